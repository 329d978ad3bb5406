//! Each mark before the recursive call needs its undo after it, and each undo its mark.

use super::Editor;
use crate::outline::{Kind, Statement};
use program::diagnosis::Idea;

/// A method that adds, and the call that takes away again. `@` is the list and `#` the item.
const UNDOING: [(&str, &[&str]); 7] = [
    ("append", &["@.pop()"]),
    ("push", &["@.pop()"]),
    ("push_back", &["@.pop_back()"]),
    ("emplace_back", &["@.pop_back()"]),
    ("addLast", &["@.removeLast()"]),
    ("add", &["@.remove(@.size() - 1)", "@.remove(#)"]),
    ("insert", &["@.erase(#)"]),
];

impl Editor<'_> {
    /// `index` is a statement that may hold a recursive call.
    pub(super) fn add_undo_or_mark(&mut self, index: usize) {
        let outline = self.outline;
        self.mark_start(index);
        let Some(function) =
            outline.function_of(index).filter(|_function| self.outline.is_recursive(index))
        else {
            return;
        };
        let is_change = |&other: &usize| {
            outline.statements[other].kind == Kind::Simple
                && function.tokens.contains(&outline.statements[other].head.start)
                && other != index
        };
        // After the call, after what is around it, and before the function gives up.
        let mut places: Vec<(usize, bool)> = outline
            .outwards(index)
            .take_while(|&outer| outline.statements[outer].kind != Kind::Function)
            .map(|outer| (self.end_of_chain(outer), true))
            .collect();
        places.extend(
            outline
                .siblings(index)
                .into_iter()
                .filter(|&other| other > index)
                .map(|other| (self.end_of_chain(other), true)),
        );
        places
            .extend(function.body.last().map(|&last| (last, outline.first_word(last) != "return")));
        let is_return = |&other: &usize| {
            outline.first_word(other) == "return"
                && function.tokens.contains(&outline.statements[other].head.start)
        };
        places.extend((0..index).filter(is_return).map(|other| (other, false)));
        let (mut all_undos, mut last_mark) = (Vec::new(), None);
        for other in (0..outline.statements.len()).filter(is_change) {
            let inverses = self.inverses(&outline.statements[other], other > index);
            for inverse in &inverses {
                let text = self.as_statement(inverse);
                if other > index {
                    self.add(
                        Idea::MissingMark,
                        3,
                        outline.statements[index].head.start,
                        self.insert(index, false, &text),
                    );
                    self.add(
                        Idea::MissingMark,
                        4,
                        outline.statements[function.body[0]].head.start,
                        self.insert(function.body[0], false, &text),
                    );
                } else {
                    // What nothing in the function takes back is the likeliest of all.
                    let packed = |text: &str| text.replace(' ', "");
                    let is_undone = inverse
                        == outline.spelling(&outline.operand(outline.statements[other].head.start))
                        || inverses.iter().any(|inverse| {
                            packed(outline.spelling(&function.tokens)).contains(&packed(inverse))
                        });
                    self.undo_at(
                        &places,
                        if is_undone || inverses.len() > 2 { 2 } else { 0 },
                        &text,
                    );
                }
            }
            if other < index && outline.statements[other].parent == outline.statements[index].parent
            {
                all_undos.extend(inverses.first().map(|inverse| self.as_statement(inverse)));
                last_mark = Some(other);
            }
        }
        if let Some(mark) = last_mark.filter(|_mark| all_undos.len() > 1) {
            let between =
                format!("{}{}", self.newline(), self.indent(outline.statements[mark].head.start));
            self.undo_at(&places, 3, &all_undos.join(&between));
            self.undo_at(&places, 4, &all_undos[1..].join(&between));
        }
    }

    fn undo_at(&mut self, places: &[(usize, bool)], cost: u32, text: &str) {
        for (rank, &(place, is_after)) in places.iter().enumerate() {
            let tokens = &self.outline.statements[place].tokens;
            let at = if is_after { tokens.end - 1 } else { tokens.start };
            self.add(
                Idea::MissingUndo,
                cost + u32::from(rank > 0),
                at,
                self.insert(place, is_after, text),
            );
        }
    }

    /// Statements that would take this one back, the likeliest first.
    fn inverses(&self, statement: &Statement, is_undo: bool) -> Vec<String> {
        let outline = self.outline;
        let end = statement.head.end - usize::from(outline.text(statement.head.end - 1) == ";");
        let (whole, target) = (statement.head.start..end, outline.operand(statement.head.start));
        let (text, name) = (outline.spelling(&whole), outline.spelling(&target));
        if text.to_lowercase().contains("swap")
            || (outline.text(target.end) == "," && text.contains('='))
        {
            return vec![text.to_owned()];
        }
        let called =
            outline.text(target.start + if outline.text(target.start) == "self" { 2 } else { 0 });
        if target == whole && text.ends_with(')') && outline.is_declared_here(called) {
            // A helper that swaps undoes itself, and one that marks is told with what.
            let (start, last) = text.rsplit_once(',').unwrap_or((text, ""));
            let is_told = ["1", "true", "True"].contains(&last.trim_matches([' ', ')']));
            let told = ["0", "-1", self.truth(false)].map(|value| format!("{start}, {value})"));
            return if is_told { told.to_vec() } else { vec![text.to_owned()] };
        }
        for (method, undoings) in UNDOING {
            if let Some((list, item)) = text.split_once(&format!(".{method}(")) {
                let item = item.strip_suffix(')').unwrap_or(item);
                return undoings
                    .iter()
                    .map(|undoing| undoing.replace('@', list).replace('#', item))
                    .collect();
            }
        }
        for [sign, opposite] in [
            ["++", "--"],
            ["--", "++"],
            ["+=", "-="],
            ["-=", "+="],
            ["|=", "^="],
            ["^=", "^="],
            [".remove(", ".add("],
        ] {
            if text.contains(sign) && outline.text(target.end) != "=" {
                return vec![text.replacen(sign, opposite, 1)];
            }
        }
        let Some(value) =
            outline.split(&whole, &["="]).pop().filter(|value| value.start > whole.start)
        else {
            return Vec::new();
        };
        let (assigned, old) = (
            &outline.source[outline.bytes(&whole).start..outline.bytes(&value).start],
            outline.spelling(&value),
        );
        if target == whole || outline.is_word(target.end) {
            return Vec::new();
        }
        if !name.ends_with(']') {
            return Vec::new();
        }
        let usual = if is_undo {
            [self.truth(true), "1", "'Q'", self.truth(false)]
        } else {
            [self.truth(false), "0", "-1", self.truth(true)]
        };
        let letters = outline.places().map(|at| outline.text(at)).filter(|text| {
            text.len() == 3 && text.ends_with(['\'', '"']) && old.ends_with(['\'', '"'])
        });
        let mut values: Vec<&str> = Vec::new();
        let is_number = !["true", "false", "True", "False"].contains(&old);
        let numbers =
            usual.into_iter().filter(|value| is_number != value.starts_with(['t', 'f', 'T', 'F']));
        for value in letters.take(12).chain(numbers).filter(|&value| value != old) {
            if !values.contains(&value) {
                values.push(value);
            }
        }
        values.into_iter().map(|value| format!("{assigned}{value}")).collect()
    }

    /// The knight's first square is marked by whoever starts the search.
    fn mark_start(&mut self, index: usize) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        if statement.kind == Kind::Function
            || self.outline.is_recursive(index)
            || outline.move_tables().is_empty()
        {
            return;
        }
        for call in statement
            .head
            .clone()
            .filter(|&at| outline.text(at + 1) == "(" && outline.is_declared_here(outline.text(at)))
        {
            let arguments = outline.split(&(call + 2..outline.closing(call + 1)), &[","]);
            for pair in arguments.windows(2).take(3) {
                for grid in self.grids() {
                    for value in ["1", "0", self.truth(true)] {
                        let mark = format!(
                            "{grid}[{}][{}] = {value}",
                            outline.spelling(&pair[0]),
                            outline.spelling(&pair[1])
                        );
                        self.add(
                            Idea::MissingMark,
                            1,
                            call,
                            self.insert(index, false, &self.as_statement(&mark)),
                        );
                    }
                }
            }
        }
    }
}
