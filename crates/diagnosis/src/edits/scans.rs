//! A whole loop that a test of queens lacks.

use super::Editor;
use crate::outline::Kind;
use program::diagnosis::Idea;

impl Editor<'_> {
    /// A test of the row before becomes one of every row before.
    pub(super) fn scan_all_rows(&mut self, index: usize) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        let is_row_before = |&at: &usize| {
            outline.is_variable(at) && outline.text(at + 1) == "-" && outline.text(at + 2) == "1"
        };
        let Some(at) = statement.head.clone().find(is_row_before) else { return };
        let (row, start) = (outline.text(at), statement.tokens.start);
        let next = outline
            .siblings(index)
            .into_iter()
            .find(|&other| other > index)
            .map(|other| &outline.statements[other]);
        let (counter, test, end) = match (statement.kind, next) {
            (Kind::If, _) => {
                let test = outline
                    .spelling(&statement.tokens)
                    .replace(outline.spelling(&(at..at + 3)), "r");
                (
                    "r",
                    test.replace("== 1", &format!("== {row} - r"))
                        .replace("==1", &format!("== {row} - r")),
                    statement.tokens.end,
                )
            }
            (Kind::Simple, Some(test)) if outline.before(at) == "=" && test.kind == Kind::If => {
                (outline.text(at - 2), outline.spelling(&test.tokens).to_owned(), test.tokens.end)
            }
            _ => return,
        };
        let inside = self.line_inside(start);
        let test = test.replace(&format!("{}{}", self.newline(), self.indent(start)), &inside);
        for first in [0, 1] {
            let head = if outline.is_python() {
                format!("for {counter} in range({first}, {row}):")
            } else {
                format!("for (int {counter} = {first}; {counter} < {row}; {counter}++)")
            };
            self.replace(
                Idea::MissingTest,
                4,
                &(start..end),
                &format!("{}{inside}{test}", head.replace("range(0, ", "range(")),
            );
        }
    }

    /// The start of a new line, one level further in than the token's.
    fn line_inside(&self, at: usize) -> String {
        let indent = self.indent(at);
        format!("{}{indent}{}", self.newline(), if indent.contains('\t') { "\t" } else { "    " })
    }

    /// A loop that walks one diagonal of a grid gets a twin that walks the other, or the column.
    pub(super) fn mirror_scan(&mut self, index: usize) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        let text = |at: usize| outline.text(at);
        if outline
            .siblings(index)
            .iter()
            .any(|&other| other > index && outline.statements[other].kind == Kind::Loop)
        {
            return;
        }
        let Some(grid) = statement
            .tokens
            .clone()
            .find(|&at| text(at + 1) == "[" && text(outline.closing(at + 1) + 1) == "[")
        else {
            return;
        };
        let Some(exit) = statement
            .tokens
            .clone()
            .find(|&at| text(at) == "return")
            .and_then(|at| outline.statement_at(at))
        else {
            return;
        };
        let Some(function) =
            outline.function_of(index).filter(|_function| statement.kind == Kind::Loop)
        else {
            return;
        };
        let start = if outline.before(grid) == "." { grid - 2 } else { grid };
        let cell = outline.operand(start);
        let compared = if ["==", "!="].contains(&text(cell.end)) {
            format!(" {}", outline.spelling(&(cell.end..outline.operand(cell.end + 1).end)))
        } else {
            String::new()
        };
        let (name, exit) = (
            outline.spelling(&(start..grid + 1)),
            outline.spelling(&outline.statements[exit].tokens),
        );
        let parameters: Vec<&str> = function
            .head
            .clone()
            .filter(|&at| {
                [",", ")"].contains(&text(at + 1)) && outline.is_name(at) && text(at) != name
            })
            .map(text)
            .collect();
        let length = match outline.language {
            program::Language::Python => vec![format!("len({name})")],
            program::Language::Java => vec![format!("{name}.length")],
            _ => self.size_names(grid),
        };
        for (pair, size) in
            parameters.windows(2).flat_map(|pair| length.iter().map(move |size| (pair, size)))
        {
            for [down, across] in [[-1, 1], [-1, -1], [-1, 0], [1, -1], [0, -1]] {
                let scan = self.scan(
                    [pair[0], pair[1]],
                    [down, across],
                    size,
                    &format!("{name}[@r][@c]{compared}"),
                    exit,
                    statement.tokens.start,
                );
                self.add(
                    Idea::MissingTest,
                    5,
                    statement.tokens.end - 1,
                    self.insert(index, true, &scan),
                );
            }
        }
    }

    /// A loop that tests the squares from `square` on in one direction. `test` names each as `[@r][@c]`.
    fn scan(
        &self,
        square: [&str; 2],
        direction: [i32; 2],
        size: &str,
        test: &str,
        exit: &str,
        beside: usize,
    ) -> String {
        let moved = |axis: usize| {
            format!("{}{}", square[axis], [" - d", "", " + d"][(direction[axis] + 1) as usize])
        };
        let bound = |axis: usize| match direction[axis] {
            0 => None,
            1 => Some(format!("{} < {size}", moved(axis))),
            _ => Some(format!("{} >= 0", moved(axis))),
        };
        let bounds = [0, 1]
            .into_iter()
            .filter_map(bound)
            .collect::<Vec<_>>()
            .join(self.word(" and ", " && "));
        let test = test.replace("@r", &moved(0)).replace("@c", &moved(1));
        let next = self.line_inside(beside);
        if self.outline.is_python() {
            format!("for d in range(1, {size}):{next}if {bounds} and {test}: {exit}")
        } else {
            format!("for (int d = 1; {bounds}; d++){next}if ({test}) {exit}")
        }
    }
}
