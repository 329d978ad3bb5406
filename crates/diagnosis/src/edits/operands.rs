//! One number or variable for another, one more or less, and two in the wrong order.

use super::Editor;
use crate::outline::Kind;
use program::diagnosis::Idea;
use std::ops::Range;

const MOST_OTHER_VARIABLES: usize = 10;
const OUTSIDE_CALLS: [&str; 5] = ["scanf", "scanf_s", "cin", "input", "Scanner"];

impl Editor<'_> {
    pub(super) fn change_operand(&mut self, index: usize, at: usize) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        if statement.kind == Kind::Function
            || statement.head.clone().any(|at| OUTSIDE_CALLS.contains(&outline.text(at)))
        {
            return;
        }
        if let Some(number) = outline.number(at) {
            self.change_number(index, at, number);
        } else if let Some(variable) =
            self.variable(at).filter(|_variable| !outline.is_declaration(at))
        {
            self.change_variable(index, &variable);
        } else if outline.text(at) == "[" || outline.text(at) == "(" {
            self.swap_neighbours(at);
            self.change_pair(at);
        }
    }

    /// `n`, `self.n` or `this.n`.
    fn variable(&self, at: usize) -> Option<Range<usize>> {
        let outline = self.outline;
        if ["self", "this"].contains(&outline.text(at))
            && outline.is_variable(at + 2)
            && [".", "->"].contains(&outline.text(at + 1))
        {
            return Some(at..at + 3);
        }
        (outline.is_variable(at) && !["self", "this"].contains(&outline.text(at.wrapping_sub(2))))
            .then_some(at..at + 1)
    }

    fn is_array(&self, name: &str) -> bool {
        let (outline, last) = (self.outline, name.rsplit(['.', '>']).next().unwrap_or(name));
        outline.places().any(|at| {
            outline.text(at) == last
                && (["[", "."].contains(&outline.text(at + 1))
                    || (outline.text(at + 1) == "=" && ["{", "["].contains(&outline.text(at + 2)))
                    || (outline.before(at) == "in" && outline.text(at + 1) != "("))
        })
    }

    /// The variables that the function around `at` uses, the nearest first.
    pub(super) fn variables_near(&self, at: usize, are_arrays: bool) -> Vec<String> {
        let outline = self.outline;
        let function = outline.statement_at(at).and_then(|index| outline.function_of(index));
        let mut places: Vec<usize> =
            function.map_or(outline.places(), |function| function.tokens.clone()).collect();
        places.sort_by_key(|place| place.abs_diff(at));
        // An array from outside that the function never uses may be the one that it should.
        let is_outside = |&place: &usize| {
            are_arrays
                && outline
                    .statement_at(place)
                    .is_some_and(|index| outline.function_of(index).is_none())
        };
        places.extend(outline.places().filter(|&place| outline.is_name(place)).filter(is_outside));
        let mut names: Vec<String> = Vec::new();
        for variable in places
            .into_iter()
            .filter(|&place| outline.before(place) != ".")
            .filter_map(|place| self.variable(place))
        {
            let name = outline.spelling(&variable).to_owned();
            if names.len() < MOST_OTHER_VARIABLES
                && !names.contains(&name)
                && self.is_array(&name) == are_arrays
            {
                names.push(name);
            }
        }
        names
    }

    /// What loops run up to and are never the counter of, the nearest first.
    pub(super) fn size_names(&self, at: usize) -> Vec<String> {
        let outline = self.outline;
        let is_bound = |&place: &usize| {
            (["<", "<="].contains(&outline.before(place))
                && !outline.text(place + 1).starts_with('<'))
                || outline.text(place.wrapping_sub(2)) == "range"
        };
        let mut places: Vec<usize> = outline
            .places()
            .filter(is_bound)
            .filter(|&place| {
                self.variable(place).is_some()
                    || outline.text(place) == "len"
                    || outline.number(place) > Some(3)
            })
            .collect();
        places.sort_by_key(|place| place.abs_diff(at));
        let mut names: Vec<String> = Vec::new();
        for name in
            places.into_iter().map(|place| outline.spelling(&outline.operand(place)).to_owned())
        {
            if names.len() < 3 && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    fn change_number(&mut self, index: usize, at: usize, number: i64) {
        let outline = self.outline;
        let is_negative = outline.before(at) == "-" && !outline.ends_value(at.wrapping_sub(2));
        let (token, number) =
            if is_negative { (at - 1..at + 1, -number) } else { (at..at + 1, number) };
        if outline.is_in_table(token.start)
            && !outline.statements[index].head.clone().any(|at| outline.text(at) == "range")
        {
            for other in [-2, -1, 1, 2].into_iter().filter(|&other| other != number) {
                self.replace(Idea::MoveTable, 2, &token, &other.to_string());
            }
            return;
        }
        if ["+", "-"].contains(&outline.before(token.start)) {
            let bytes = outline.bytes(&(at - 2..at - 1)).end..outline.bytes(&token).end;
            self.add(Idea::OffByOne, 1, at, vec![(bytes, String::new())]);
        }
        for other in [number - 1, number + 1] {
            self.replace(Idea::Constant, 2, &token, &other.to_string());
            self.replace_each(
                Idea::Constant,
                3,
                &token,
                &other.to_string(),
                outline.statements[index].head.clone(),
            );
        }
        let is_room = outline.before(at) == "["
            && (outline.is_declaration(at.wrapping_sub(2))
                || outline.text(at.wrapping_sub(3)) == "new");
        if number > 3 {
            self.replace(
                if is_room { Idea::ArraySize } else { Idea::Constant },
                3,
                &token,
                &(2 * number).to_string(),
            );
        }
        if is_room {
            self.replace_each(
                Idea::ArraySize,
                3,
                &(at - 1..at + 2),
                &format!("[{}]", 2 * number),
                outline.places(),
            );
        }
        for other in self
            .variables_near(at, false)
            .into_iter()
            .take(if number > 3 { 0 } else { 4 })
            .chain(self.size_names(at))
        {
            self.replace(Idea::OtherVariable, if number > 3 { 3 } else { 5 }, &token, &other);
        }
    }

    fn change_variable(&mut self, index: usize, variable: &Range<usize>) {
        let (outline, at) = (self.outline, variable.start);
        let (name, head) = (outline.spelling(variable), outline.statements[index].head.clone());
        let is_array = self.is_array(name);
        let others = if outline.before(at) == "." {
            self.fields()
        } else {
            self.variables_near(at, is_array)
        };
        for other in others.iter().filter(|other| *other != name) {
            self.replace(Idea::OtherVariable, 3, variable, other);
            self.replace_each(Idea::OtherVariable, 4, variable, other, head.clone());
        }
        // A loop that should stop at another variable, and so needs the other comparison too.
        if let Some(other_sign) = [["<=", "<"], ["<", "<="]]
            .iter()
            .find(|signs| signs[0] == outline.before(at))
            .map(|signs| signs[1])
        {
            for other in others.iter().filter(|other| *other != name && !is_array) {
                self.replace(
                    Idea::OtherVariable,
                    4,
                    &(at - 1..variable.end),
                    &format!("{other_sign} {other}"),
                );
            }
        }
        let value = outline.operand(at);
        let (spelling, next) = (outline.spelling(&value), outline.text(value.end));
        if ["++", "--"].contains(&next) || ["++", "--"].contains(&outline.before(at)) {
            // `place(row++)`
            let whole =
                if ["++", "--"].contains(&next) { at..value.end + 1 } else { at - 1..value.end };
            if ["(", ","].contains(&outline.before(whole.start))
                && outline.statements[index].kind != Kind::Loop
            {
                self.replace(Idea::OffByOne, 1, &whole, &format!("{spelling} + 1"));
            }
            return;
        }
        if ["=", "+=", "-=", "in"].contains(&next)
            || [".", "for"].contains(&outline.before(at))
            || (is_array && value == *variable)
        {
            return;
        }
        for sign in ["+", "-"] {
            let shifted = format!("{spelling} {sign} 1");
            self.replace(
                Idea::OffByOne,
                if is_array {
                    4
                } else {
                    2 + u32::from(["==", "<", ">", "<=", ">="].contains(&next))
                },
                &value,
                &shifted,
            );
            self.replace_each(Idea::OffByOne, 3, &value, &shifted, head.clone());
        }
        if self.size_names(at).iter().any(|size| size == spelling) {
            for larger in [
                format!("2 * {spelling}"),
                format!("{spelling} * {spelling}"),
                format!("2 * {spelling} + 1"),
                format!("{spelling} * {spelling} - 1"),
            ] {
                let idea = if ["[", "*", "("].contains(&outline.before(at))
                    && outline.statements[index].kind == Kind::Simple
                {
                    Idea::ArraySize
                } else {
                    Idea::Constant
                };
                self.replace(idea, 3, &value, &larger);
                self.replace_each(idea, 3, &value, &larger, head.clone());
                if let Some(&next) = outline
                    .siblings(index)
                    .iter()
                    .find(|&&other| other > index)
                    .filter(|_next| idea == Idea::ArraySize)
                {
                    self.replace_each(
                        idea,
                        3,
                        &value,
                        &larger,
                        at..outline.statements[next].head.end,
                    );
                }
            }
            self.replace(Idea::Constant, 5, &value, "8");
        }
        if outline.before(at) == "=" || outline.before(at) == "(" {
            self.replace(Idea::Constant, 4, &value, "0");
            self.replace(Idea::Constant, 5, &value, "1");
        }
    }

    fn fields(&self) -> Vec<String> {
        let outline = self.outline;
        let mut names: Vec<String> = outline
            .places()
            .filter(|&at| outline.before(at) == "." && outline.is_variable(at))
            .map(|at| outline.text(at).to_owned())
            .collect();
        names.sort();
        names.dedup();
        names.truncate(MOST_OTHER_VARIABLES);
        names
    }

    /// Two plain variables side by side, as arguments or as a grid's indices.
    fn pair_at(&self, at: usize) -> Option<[usize; 2]> {
        let outline = self.outline;
        let second = at + if outline.text(at + 1) == "," { 2 } else { 3 };
        let is_pair = (outline.text(at + 1) == ","
            || (outline.text(at + 1) == "]" && outline.text(at + 2) == "["))
            && [",", ")", "]"].contains(&outline.text(second + 1));
        (is_pair
            && [at, second]
                .iter()
                .all(|&place| outline.is_variable(place) && !self.is_array(outline.text(place))))
        .then_some([at, second])
    }

    /// One square for another: the old one for the new, or a row's cell for a column's.
    fn change_pair(&mut self, open: usize) {
        let outline = self.outline;
        let function = outline
            .statement_at(open)
            .and_then(|index| outline.function_of(index))
            .map_or(outline.places(), |function| function.tokens.clone());
        let mut known: Vec<[String; 2]> = function
            .filter_map(|at| self.pair_at(at))
            .map(|pair| pair.map(|at| outline.text(at).to_owned()))
            .collect();
        known.sort();
        known.dedup();
        known.truncate(MOST_OTHER_VARIABLES);
        let pairs: Vec<[usize; 2]> =
            (open + 1..outline.closing(open)).filter_map(|at| self.pair_at(at)).take(4).collect();
        for pair in pairs {
            let [first, second] = pair.map(|at| outline.text(at).to_owned());
            let mut others = known.clone();
            for other in self
                .variables_near(open, false)
                .into_iter()
                .take(if outline.text(open) == "[" { 5 } else { 0 })
            {
                others.extend([[other.clone(), first.clone()], [second.clone(), other]]);
            }
            for names in others
                .into_iter()
                .filter(|names| names[0] != first && names[1] != second && names[0] != names[1])
            {
                let changes = pair
                    .into_iter()
                    .zip(names)
                    .map(|(at, name)| (outline.bytes(&(at..at + 1)), name));
                self.add(Idea::OtherVariable, 3, open, changes.collect());
            }
        }
    }

    /// Two arguments, or the two indices of a grid.
    fn swap_neighbours(&mut self, open: usize) {
        let (outline, close) = (self.outline, self.outline.closing(open));
        let mut parts = outline.split(&(open + 1..close), &[","]);
        if outline.text(open) == "[" && outline.text(close + 1) == "[" {
            parts.push(close + 2..outline.closing(close + 1));
        }
        for pair in parts.windows(2).take(6).filter(|pair| {
            outline.number(pair[0].end.wrapping_sub(1)).is_none() || pair[0].len() > 2
        }) {
            let changes = [(&pair[0], &pair[1]), (&pair[1], &pair[0])]
                .map(|(old, new)| (outline.bytes(old), outline.spelling(new).to_owned()));
            self.add(Idea::Swapped, 2, open, changes.to_vec());
        }
    }
}
