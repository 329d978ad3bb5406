//! Questions about a line: what stands around it, and what it depends on.

use super::{Kind, Outline, Statement};

impl Outline<'_> {
    fn first_line(&self, statement: &Statement) -> u32 {
        self.line(statement.tokens.start)
    }

    /// The innermost that begins on the line.
    fn statement_on(&self, line: u32) -> Option<usize> {
        self.statements.iter().rposition(|statement| self.first_line(statement) == line)
    }

    pub(crate) fn has_on_line(&self, line: u32, kind: Kind) -> bool {
        self.statements
            .iter()
            .any(|statement| statement.kind == kind && self.first_line(statement) == line)
    }

    pub(crate) fn calls_itself_on(&self, line: u32) -> bool {
        (0..self.statements.len()).any(|index| {
            self.first_line(&self.statements[index]) == line && self.is_recursive(index)
        })
    }

    pub(crate) fn first_line_inside(&self, line: u32) -> Option<u32> {
        let &first = self.statements[self.statement_on(line)?].body.first()?;
        Some(self.first_line(&self.statements[first]))
    }

    /// The innermost first.
    pub(crate) fn enclosing(&self, line: u32, kind: Kind) -> Vec<u32> {
        let around = self.statement_on(line).into_iter().flat_map(|index| self.outwards(index));
        around
            .map(|index| &self.statements[index])
            .filter(|outer| outer.kind == kind)
            .map(|outer| self.first_line(outer))
            .collect()
    }

    /// The tests that the line is inside, and those before it that skip it, the nearest first.
    pub(crate) fn guards(&self, line: u32) -> Vec<u32> {
        let mut guards = Vec::new();
        for index in self.statement_on(line).into_iter().flat_map(|index| self.outwards(index)) {
            let statement = &self.statements[index];
            if statement.kind != Kind::Loop && self.condition(statement).is_some() {
                guards.push(self.first_line(statement));
            }
            let skips = |earlier: &&Statement| {
                earlier.kind == Kind::If
                    && earlier
                        .tokens
                        .clone()
                        .any(|at| ["continue", "break"].contains(&self.text(at)))
            };
            let earlier = self
                .siblings(index)
                .into_iter()
                .rev()
                .filter(|&other| other < index)
                .map(|other| &self.statements[other]);
            guards.extend(earlier.filter(skips).map(|guard| self.first_line(guard)));
        }
        guards
    }

    /// The loops and tests of the functions that the line calls.
    pub(crate) fn tests_called_on(&self, line: u32) -> Vec<u32> {
        let is_called = |function: &Statement| {
            self.places().any(|at| {
                self.line(at) == line
                    && self.text(at) == self.function_name(function)
                    && self.text(at + 1) == "("
            })
        };
        let is_test = |&index: &usize| {
            matches!(self.statements[index].kind, Kind::If | Kind::Loop)
                && self.function_of(index).is_some_and(|function| {
                    is_called(function) && !function.tokens.clone().any(|at| self.line(at) == line)
                })
        };
        (0..self.statements.len())
            .filter(is_test)
            .map(|index| self.first_line(&self.statements[index]))
            .collect()
    }

    /// In a recursive search, that is the base case.
    pub(crate) fn first_test_of_function(&self, line: u32) -> Vec<u32> {
        let body = self
            .statement_on(line)
            .and_then(|index| self.function_of(index))
            .into_iter()
            .flat_map(|function| &function.body);
        body.map(|&index| &self.statements[index])
            .filter(|inner| inner.kind == Kind::If)
            .take(1)
            .map(|test| self.first_line(test))
            .collect()
    }

    /// The lines that declare or assign the variables of this line: for each, the nearest before it and the first.
    pub(crate) fn definitions_used_on(&self, line: u32) -> Vec<u32> {
        let (mut nearest, mut first) = (Vec::new(), Vec::new());
        for used in self.places().rev().filter(|&at| self.line(at) == line && self.is_variable(at))
        {
            let is_definition = |&at: &usize| {
                self.text(at) == self.text(used)
                    && self.line(at) != line
                    && (["=", "+=", "in"].contains(&self.text(at + 1)) || self.is_declaration(at))
            };
            nearest.extend((0..used).rev().find(is_definition).map(|at| self.line(at)));
            first.extend(self.places().find(is_definition).map(|at| self.line(at)));
        }
        [nearest, first].concat()
    }

    /// Whether a type stands before the name, or before the list that it is in.
    pub(crate) fn is_declaration(&self, at: usize) -> bool {
        let follows_type = |at: usize| {
            at > 0
                && self.is_word(at - 1)
                && !["return", "else", "new", "case"].contains(&self.before(at))
                || self.before(at) == "]"
        };
        let opens_with_type = || {
            let Some(statement) = self.statement_at(at).map(|index| &self.statements[index]) else {
                return false;
            };
            follows_type(statement.head.start + 1)
                && self.is_word(statement.head.start + 1)
                && self.split(&statement.head, &[","]).iter().any(|part| part.start == at)
        };
        !self.is_python()
            && self.is_name(at)
            && (follows_type(at) || (self.before(at) == "," && opens_with_type()))
    }

    /// The lines with a knight's `-2` or `-1` in a list.
    pub(crate) fn move_tables(&self) -> Vec<u32> {
        let mut lines: Vec<u32> = self
            .places()
            .filter(|&at| self.text(at) == "-" && self.is_in_table(at))
            .map(|at| self.line(at))
            .collect();
        lines.dedup();
        lines
    }

    /// The same, unless they hold each of -2, -1, 1 and 2 equally often.
    pub(crate) fn uneven_move_tables(&self) -> Vec<u32> {
        let lines = self.move_tables();
        let count = |text: &str| {
            let is_entry = |&at: &usize| lines.contains(&self.line(at)) && self.is_in_table(at);
            self.places()
                .filter(is_entry)
                .filter(|&at| self.spelling(&(at..at + text.len())) == text)
                .count()
        };
        if count("-1") == count("-2") && count("-1") == 4 && (count("1") == count("2")) {
            Vec::new()
        } else {
            lines
        }
    }

    /// Whether a small number begins here, with another beside it.
    pub(crate) fn is_in_table(&self, at: usize) -> bool {
        let digit = at + usize::from(self.text(at) == "-");
        let is_long = || {
            let head =
                self.statement_at(at).map_or(0..0, |index| self.statements[index].head.clone());
            head.filter(|&other| self.number(other).is_some()).count() >= 7
        };
        let is_listed = ["{", "[", "(", ","].contains(&self.before(at))
            && ["}", "]", ")", ","].contains(&self.text(digit + 1));
        let has_neighbour = (self.before(at) == "," && self.number(at.wrapping_sub(2)).is_some())
            || (self.text(digit + 1) == ","
                && (self.text(digit + 2) == "-" || self.number(digit + 2).is_some()));
        self.number(digit).is_some_and(|number| number <= 3)
            && is_listed
            && has_neighbour
            && is_long()
    }
}
