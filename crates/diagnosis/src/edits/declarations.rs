//! Whose variable it is, what it holds at first, and whether it is a copy.

use super::Editor;
use crate::outline::Kind;
use program::Language;
use program::diagnosis::Idea;

const STORING: [&str; 3] = ["append", "add", "yield"];

impl Editor<'_> {
    pub(super) fn change_declaration(&mut self, index: usize) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        for at in statement.head.clone() {
            let is_declared = outline.is_declaration(at) && statement.kind == Kind::Simple;
            match outline.text(at) {
                "static"
                    if statement.kind == Kind::Simple && outline.function_of(index).is_some() =>
                {
                    self.replace(Idea::SharedVariable, 2, &(at..at + 2), outline.text(at + 1))
                }
                "for" if outline.text(at + 3) == "=" => self.replace(
                    Idea::SharedVariable,
                    1,
                    &(at + 2..at + 3),
                    &format!("int {}", outline.text(at + 2)),
                ),
                "*" if outline.is_python() && outline.before(at) == "]" => self.separate_rows(at),
                ">" | "string" if statement.kind == Kind::Function => {
                    self.replace(Idea::Copy, 3, &(at..at + 1), &format!("{}&", outline.text(at)))
                }
                "int" if statement.kind == Kind::Function && outline.language == Language::Cpp => {
                    self.replace(Idea::Copy, 3, &(at..at + 1), "int&")
                }
                "&" if statement.kind == Kind::Function => {
                    self.replace(Idea::Copy, 3, &(at..at + 1), " ")
                }
                word if STORING.contains(&word) => self.copy(at + 1 + usize::from(word != "yield")),
                "=" if outline.is_variable(at + 1) => self.copy(at + 1),
                _ if is_declared => self.give_first_value(index, at),
                _ => {}
            }
        }
        if statement.kind == Kind::Simple {
            self.set_again_in_loop(index);
        }
        if statement.kind == Kind::Function {
            self.change_scope(index);
        }
    }

    /// A starting value that is given once, and is needed in each round of a later loop.
    fn set_again_in_loop(&mut self, index: usize) {
        let (outline, head) = (self.outline, &self.outline.statements[index].head);
        let is_start = |&at: &usize| {
            outline.text(at + 1) == "=" && outline.is_name(at) && !outline.is_variable(at + 2)
        };
        for at in head.clone().filter(is_start) {
            let Some(setting) = outline.split(&(at..head.end), &[",", ";"]).into_iter().next()
            else {
                continue;
            };
            let loops = outline
                .siblings(index)
                .into_iter()
                .filter(|&other| other > index)
                .map(|other| &outline.statements[other]);
            for later in loops.filter(|later| {
                later.kind == Kind::Loop
                    && later.tokens.clone().any(|other| outline.text(other) == outline.text(at))
            }) {
                if let Some(&first) = later.body.first() {
                    self.add(
                        Idea::FirstValue,
                        3,
                        outline.statements[first].head.start,
                        self.insert(first, false, &self.as_statement(outline.spelling(&setting))),
                    );
                }
            }
        }
    }

    fn give_first_value(&mut self, index: usize, name: usize) {
        let (outline, declared) = (self.outline, self.outline.operand(name));
        let text = outline.spelling(&declared);
        if [";", ","].contains(&outline.text(declared.end)) {
            for value in if declared.len() > 1 { &["{0}"][..] } else { &["0", "1"] } {
                self.replace(Idea::FirstValue, 1, &declared, &format!("{text} = {value}"));
            }
        } else if outline.text(declared.end) == "=" && outline.function_of(index).is_some() {
            // It hides the variable that was meant.
            self.replace(
                Idea::Scope,
                3,
                &(outline.statements[index].head.start..declared.end),
                text,
            );
        }
        if outline.text(declared.end + 1) == "malloc" && outline.text(declared.end + 2) == "(" {
            self.replace(Idea::FirstValue, 2, &(declared.end + 1..declared.end + 3), "calloc(1, ");
        }
    }

    /// `[row] * n`, where the row is a list.
    fn separate_rows(&mut self, star: usize) {
        let outline = self.outline;
        let Some(open) = (star.saturating_sub(30)..star)
            .find(|&at| outline.text(at) == "[" && outline.closing(at) + 1 == star)
        else {
            return;
        };
        let count = outline.operand(star + 1);
        let rows = format!(
            "[{} for _ in range({})]",
            outline.spelling(&(open + 1..star - 1)),
            outline.spelling(&count)
        );
        self.replace(Idea::SharedRows, 1, &(open..count.end), &rows);
    }

    fn copy(&mut self, start: usize) {
        let (outline, value) = (self.outline, self.outline.operand(start));
        let text = outline.spelling(&value);
        let name =
            text.trim_end_matches("[:]").trim_end_matches(".copy()").trim_end_matches(".clone()");
        let name =
            name.strip_prefix("list(").and_then(|inner| inner.strip_suffix(')')).unwrap_or(name);
        let copies = match outline.language {
            _ if !outline.is_word(start) || outline.text(start) == "new" => Vec::new(),
            Language::Python => vec![format!("{name}[:]"), format!("[row[:] for row in {name}]")],
            Language::Java => vec![format!("new ArrayList<>({name})"), format!("{name}.clone()")],
            Language::C | Language::Cpp => Vec::new(),
        };
        for copy in copies {
            self.replace(
                Idea::Copy,
                if outline.before(start) == "=" { 4 } else { 1 },
                &value,
                &copy,
            );
        }
    }

    /// A variable that the function changes is to be its own, or else the one outside.
    fn change_scope(&mut self, index: usize) {
        let (outline, function) = (self.outline, &self.outline.statements[index]);
        let Some(&first) = function.body.first() else { return };
        let is_changed = |&at: &usize| {
            outline.is_variable(at)
                && outline.before(at) != "."
                && ["=", "+=", "++"].contains(&outline.text(at + 1))
        };
        let mut names: Vec<&str> =
            function.tokens.clone().filter(is_changed).map(|at| outline.text(at)).collect();
        names.sort_unstable();
        names.dedup();
        let at = outline.statements[first].head.start;
        for name in names.iter().take(12) {
            if outline.is_python() {
                self.add(Idea::Scope, 2, at, self.insert(first, false, &format!("global {name}")));
                self.add(
                    Idea::Scope,
                    2,
                    at,
                    self.insert(first, false, &format!("nonlocal {name}")),
                );
            } else {
                self.add(
                    Idea::SharedVariable,
                    2,
                    at,
                    self.insert(first, false, &format!("int {name};")),
                );
            }
        }
        let is_outside = |name: &&&str| {
            !function
                .tokens
                .clone()
                .any(|at| outline.text(at) == **name && outline.is_declaration(at))
        };
        let shared: Vec<&str> = names.iter().filter(is_outside).copied().collect();
        for pair in shared.windows(2).filter(|_pair| !outline.is_python()) {
            self.add(
                Idea::SharedVariable,
                3,
                at,
                self.insert(first, false, &format!("int {};", pair.join(", "))),
            );
        }
    }
}
