//! Turns templates into a listing.
//!
//! | In a template | Meaning |
//! |---|---|
//! | `== name` | Starts a section. |
//! | `$name` alone on a line | That section, or a value of several lines, at this indentation. |
//! | `$name` | A value or a comment. |
//! | `code @first @!fixed` | The line is kept only if every condition holds. |
//! | `@if first` … `@end` | The same for a block. Blocks do not nest. |
//! | `code @Place` | The line of that kind of step. |
//! | `code @counter` | A line that only keeps or prints a counter. |
//!
//! C++ shares Java's templates: a few words are respelled, and the rest is tagged `@java` or `@cpp`.

use crate::highlight::tokens;
use crate::program::Program;
use crate::{Language, Line, Listing};
use solver::engine::StepKind;

const CORE_SECTION: &str = "search";

const CPP_SPELLINGS: [(&str, &str); 8] = [
    ("static ", ""),
    ("final ", "const "),
    ("boolean", "bool"),
    ("long ", "long long "),
    ("1L ", "1LL "),
    ("int[]", "std::vector<int>"),
    ("Math.", "std::"),
    ("System.out.", "std::"),
];

pub(crate) fn fill(program: &Program) -> Listing {
    let mut listing = Listing { lines: Vec::new(), core: 0..0 };
    append(&mut listing, program, program.frame, "");
    listing
}

fn append(listing: &mut Listing, program: &Program, template: &str, indent: &str) {
    let mut in_skipped_block = false;
    for line in template.lines() {
        if let Some(directive) = line.strip_prefix('@') {
            in_skipped_block = directive.strip_prefix("if ").is_some_and(|tag| !program.holds(tag));
            continue;
        }
        let mut tags = line.split(" @");
        let code = tags.next().unwrap_or_default();
        let step = tags.clone().find_map(step_kind);
        let is_counter = tags.clone().any(|tag| tag == "counter");
        let holds = |tag| tag == "counter" || step_kind(tag).is_some() || program.holds(tag);
        if in_skipped_block || !tags.all(holds) {
            continue;
        }
        let (margin, code) = code.split_at(code.len() - code.trim_start_matches(' ').len());
        let indent = [indent, margin].concat();
        match code.strip_prefix('$').and_then(|name| Some((name, section(program, name)?))) {
            Some((name, section)) => {
                let start = listing.lines.len();
                append(listing, program, &section, &indent);
                if name == CORE_SECTION {
                    listing.core = start..listing.lines.len();
                }
            }
            None => {
                for code in substitute(program, code).split('\n') {
                    let text = if code.is_empty() { String::new() } else { indent.clone() + code };
                    listing.lines.push(Line {
                        tokens: tokens(&text, program.language),
                        step,
                        is_counter,
                    });
                }
            }
        }
    }
}

fn section(program: &Program, name: &str) -> Option<String> {
    let heading = ["== ", name, "\n"].concat();
    let (_, rest) = program.templates.iter().find_map(|template| template.split_once(&*heading))?;
    let section = rest.find("\n== ").map_or(rest, |end| &rest[..=end]).to_owned();
    let spellings = if program.language == Language::Cpp { &CPP_SPELLINGS[..] } else { &[] };
    Some(spellings.iter().fold(section, |section, &(java, cpp)| section.replace(java, cpp)))
}

fn substitute(program: &Program, code: &str) -> String {
    let mut pieces = code.split('$');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let length = piece.bytes().take_while(|&c| c.is_ascii_lowercase() || c == b'_').count();
        let (name, rest) = piece.split_at(length);
        text.push_str(program.value(name));
        text.push_str(rest);
    }
    text
}

fn step_kind(tag: &str) -> Option<StepKind> {
    match tag {
        "Check" => Some(StepKind::Check),
        "Place" => Some(StepKind::Place),
        "Solution" => Some(StepKind::Solution),
        "Backtrack" => Some(StepKind::Backtrack),
        _ => None,
    }
}
