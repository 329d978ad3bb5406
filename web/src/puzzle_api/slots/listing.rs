//! What the listings of these puzzles share.

use listings::{Language, Program, comments, template};
use solver::puzzle_api::slots::typed::joined;

/// `own` is the puzzle's template.
pub fn begin(program: &mut Program, title: &str, own: [&'static str; 2]) {
    program.set("title", title);
    program.add_template(own);
    program.add_template(template!("sort"));
    program.add_comments(comment_named);
}

pub fn set_list<T: ToString>(program: &mut Program, name: &'static str, items: &[T]) {
    program.set(name, &joined(items, ", "));
}

pub fn set_rows(program: &mut Program, name: &'static str, rows: &[Vec<u8>]) {
    let (open, close) = if program.language == Language::Python { ("[", "]") } else { ("{", "}") };
    let rows: Vec<String> =
        rows.iter().map(|row| format!("{open}{}{close},", joined(row, ", "))).collect();
    program.set(name, &rows.join("\n"));
}

/// The test's parameters, each with whether it is used. C++ warns of one that has a name and is not.
pub fn set_tested(program: &mut Program, parameters: &[(&str, bool)]) {
    let is_cpp = program.language == Language::Cpp;
    let declared = |&(name, is_used): &(&str, bool)| {
        if is_used || !is_cpp { format!("int {name}") } else { "int".to_owned() }
    };
    set_list(program, "tested", &parameters.iter().map(declared).collect::<Vec<_>>());
}

comments! {
    order_note: "the order of the decisions", "做决定的顺序";
    flags_note: "1: taken, 0: not taken", "1 表示选，0 表示不选";
    no_pruning: "no pruning", "不剪枝";
}
