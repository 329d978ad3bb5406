//! A test that lacks a part, or has one too many.

use super::Editor;
use crate::outline::{Kind, Statement};
use program::diagnosis::Idea;
use std::ops::Range;

const JOINS: [&str; 4] = ["&&", "||", "and", "or"];

impl Editor<'_> {
    pub(super) fn change_condition(&mut self, index: usize) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        let returned =
            statement.head.start + 1..statement.head.end - usize::from(!outline.is_python());
        let is_test = |tokens: &Range<usize>| {
            tokens.clone().any(|at| {
                JOINS.contains(&outline.text(at)) || ["==", "!=", "!"].contains(&outline.text(at))
            })
        };
        let returned =
            (outline.first_word(index) == "return" && is_test(&returned)).then_some(returned);
        let Some(mut condition) = outline.condition(statement).or(returned) else { return };
        if outline.text(condition.start) == "("
            && outline.closing(condition.start) + 1 == condition.end
        {
            condition = condition.start + 1..condition.end - 1;
        }
        let (parts, text) = (outline.split(&condition, &JOINS), outline.spelling(&condition));
        if statement.kind != Kind::Loop {
            let negated = if outline.operand(condition.start) == condition {
                text.to_owned()
            } else {
                format!("({text})")
            };
            self.replace(
                Idea::Logic,
                3,
                &condition,
                &format!("{}{negated}", self.word("not ", "!")),
            );
        }
        for pair in parts.windows(2) {
            let (first, second) = (outline.bytes(&pair[0]), outline.bytes(&pair[1]));
            self.add(
                Idea::ExtraTest,
                4,
                pair[0].start,
                vec![(first.start..second.start, String::new())],
            );
            self.add(
                Idea::ExtraTest,
                4,
                pair[1].start,
                vec![(first.end..second.end, String::new())],
            );
        }
        if let [first, .., last] = &parts[..] {
            // The test of an array has to come after that of its index.
            let join = outline.text(first.end);
            let rest = outline.spelling(&(first.end + 1..last.end));
            self.replace(
                Idea::Misplaced,
                3,
                &condition,
                &format!("{rest} {join} {}", outline.spelling(first)),
            );
        }
        let (and, or) = (self.word("and", "&&"), self.word("or", "||"));
        for [refuses, accepts] in self.missing_tests(index, &condition, &parts) {
            self.replace(Idea::MissingTest, 4, &condition, &format!("{text} {or} {refuses}"));
            self.replace(Idea::MissingTest, 4, &condition, &format!("{text} {and} {accepts}"));
        }
        for [refuses, accepts] in self.missing_bounds(&condition) {
            self.replace(Idea::MissingTest, 4, &condition, &format!("{refuses} {or} {text}"));
            self.replace(Idea::MissingTest, 4, &condition, &format!("{accepts} {and} {text}"));
        }
    }

    /// Each as a test that refuses the square, and as one that accepts it.
    fn missing_tests(
        &self,
        index: usize,
        condition: &Range<usize>,
        parts: &[Range<usize>],
    ) -> Vec<[String; 2]> {
        let outline = self.outline;
        let equal = |a: &str, b: &str| [format!("{a} == {b}"), format!("{a} != {b}")];
        let mut tests = Vec::new();
        // The same test with its signs turned: the other diagonal.
        for part in parts
            .iter()
            .filter(|part| (**part).clone().any(|at| ["+", "-"].contains(&outline.text(at))))
        {
            let text = outline.spelling(part);
            tests.extend(
                [text.replace('-', "+"), text.replace('+', "-")]
                    .map(|turned| [turned.clone(), turned]),
            );
        }
        let scalars = self.variables_near(condition.start, false);
        let in_loop =
            outline.outwards(index).any(|outer| outline.statements[outer].kind == Kind::Loop);
        let earlier = condition.clone().filter(|&at| {
            in_loop
                && outline.text(at + 1) == "["
                && outline.text(at + 3) == "]"
                && outline.is_variable(at + 2)
        });
        for at in earlier.take(2) {
            let start = if outline.before(at) == "." { at - 2 } else { at };
            let (array, counter, queen) = (
                outline.spelling(&(start..at + 1)),
                outline.text(at + 2),
                outline.spelling(&(start..at + 4)),
            );
            for row in scalars.iter().filter(|name| *name != counter).take(4) {
                for col in scalars
                    .iter()
                    .filter(|name| *name != counter && *name != row)
                    .take(3)
                    .cloned()
                    .chain([format!("{array}[{row}]")])
                {
                    tests.push(equal(queen, &col));
                    tests.push(equal(
                        &format!("{}({queen} - {col})", self.abs()),
                        &format!("{row} - {counter}"),
                    ));
                }
            }
        }
        // Whatever the function marks, it should also test.
        let function = outline.function_of(index);
        for other in (0..outline.statements.len()).filter(|&other| {
            outline.function_of(other).map(|outer| outer.head.start)
                == function.map(|outer| outer.head.start)
        }) {
            tests.extend(self.tests_of_mark(&outline.statements[other], condition));
        }
        for grid in self.grids() {
            for pair in self.coordinates(condition).windows(2) {
                let cell = format!("{grid}[{}][{}]", pair[0], pair[1]);
                tests.push([cell.clone(), format!("{}{cell}", self.word("not ", "!"))]);
                tests.extend(
                    ["0", "-1"]
                        .map(|blank| [format!("{cell} != {blank}"), format!("{cell} == {blank}")]),
                );
            }
        }
        tests
    }

    fn tests_of_mark(&self, statement: &Statement, condition: &Range<usize>) -> Vec<[String; 2]> {
        let outline = self.outline;
        let target = outline.operand(statement.head.start);
        let text = outline.spelling(&target);
        if statement.kind != Kind::Simple || outline.spelling(condition).contains(text) {
            return Vec::new();
        }
        if let Some((set, item)) = text.split_once(".add(").or(text.split_once(".insert(")) {
            let item = item.strip_suffix(')').unwrap_or(item);
            let test = match outline.language {
                program::Language::Python => {
                    return vec![[format!("{item} in {set}"), format!("{item} not in {set}")]];
                }
                program::Language::Java => format!("{set}.contains({item})"),
                _ => format!("{set}.count({item})"),
            };
            return vec![[test.clone(), format!("!{test}")]];
        }
        if outline.text(target.end) != "=" || !text.ends_with(']') {
            return Vec::new();
        }
        let not = format!("{}{text}", self.word("not ", "!"));
        vec![
            [text.to_owned(), not.clone()],
            [not, text.to_owned()],
            [format!("{text} != 0"), format!("{text} == 0")],
        ]
    }

    /// Arrays that are given two indices.
    pub(super) fn grids(&self) -> Vec<String> {
        let outline = self.outline;
        let is_grid = |&at: &usize| {
            outline.is_name(at)
                && outline.text(at + 1) == "["
                && outline.text(outline.closing(at + 1) + 1) == "["
                && outline.text(outline.operand(at).end) == "="
        };
        let spelled = |at: usize| {
            outline
                .spelling(&(if outline.before(at) == "." { at - 2 } else { at }..at + 1))
                .to_owned()
        };
        let mut grids: Vec<String> = outline.places().filter(is_grid).map(spelled).collect();
        grids.sort();
        grids.dedup();
        grids.truncate(3);
        grids
    }

    /// The variables that a test compares with something, in order.
    fn coordinates(&self, condition: &Range<usize>) -> Vec<String> {
        let (outline, sizes) = (self.outline, self.size_names(condition.start));
        let scalars = self.variables_near(condition.start, false);
        let mut names: Vec<String> = Vec::new();
        for name in condition.clone().map(|at| outline.text(at).to_owned()) {
            if scalars.contains(&name) && !names.contains(&name) && sizes.first() != Some(&name) {
                names.push(name);
            }
        }
        names.truncate(3);
        names
    }

    fn missing_bounds(&self, condition: &Range<usize>) -> Vec<[String; 2]> {
        let (mut each, mut lower, mut upper) = (Vec::new(), Vec::new(), Vec::new());
        if !condition.clone().any(|at| ["[", "<", ">=", "<=", ">"].contains(&self.outline.text(at)))
        {
            return each;
        }
        for name in self.coordinates(condition) {
            lower.push([format!("{name} < 0"), format!("{name} >= 0")]);
            each.push([format!("{name} < 1"), format!("{name} >= 1")]);
            for size in self.size_names(condition.start).into_iter().take(1) {
                upper.push([format!("{name} >= {size}"), format!("{name} < {size}")]);
                each.push([format!("{name} > {size}"), format!("{name} <= {size}")]);
            }
        }
        for bounds in [lower, upper] {
            if let [a, b, ..] = &bounds[..] {
                each.push([
                    format!("{} {} {}", a[0], self.word("or", "||"), b[0]),
                    format!("{} {} {}", a[1], self.word("and", "&&"), b[1]),
                ]);
            }
            each.extend(bounds);
        }
        each
    }
}
