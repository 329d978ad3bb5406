//! Exercises that are answered in code: a short program with a slip in it, or a gap.
//!
//! A file has the right program, a line `==`, and then a line for each question: `fix LEVEL: RIGHT => WRONG`
//! or `gap LEVEL: RIGHT`. Java's file is also that of C++. Saved answers are edits of these texts, so
//! a file never changes.

use crate::Language;
use solver::exercise::Exercise;
use solver::puzzle_api::Kind;

pub const GAP: &str = "____";

#[derive(Debug, PartialEq)]
pub struct CodeTask {
    pub given: String,
    pub right: String,
    /// An answer is run on each. The first is the example.
    pub inputs: Vec<String>,
}

/// Every question of a kind and a level, in the order that seeds go through them.
pub fn tasks(Exercise { kind, level, method, .. }: Exercise, language: Language) -> Vec<CodeTask> {
    let exercises = method.puzzle().rules().code_exercises();
    let label =
        format!("{} {}: ", if kind == Kind::Fix { "fix" } else { "gap" }, level as usize + 1);
    let mut tasks = Vec::new();
    for files in exercises.programs {
        let (program, questions) =
            files[usize::from(language != Language::Python)].split_once("==\n").unwrap_or_default();
        for question in questions.lines().filter_map(|line| line.strip_prefix(&label)) {
            let question = question.replace("\\n", "\n");
            let (right, wrong) = question.split_once(" =>").unwrap_or((&question, GAP));
            let given = program.replace(right, wrong.strip_prefix(' ').unwrap_or(wrong));
            tasks.push(CodeTask {
                given: whole(&given, language),
                right: whole(program, language),
                inputs: exercises.inputs.iter().map(|&input| input.to_owned()).collect(),
            });
        }
    }
    tasks
}

pub fn task(exercise: Exercise, language: Language) -> CodeTask {
    let mut tasks = tasks(exercise, language);
    tasks.swap_remove(exercise.seed as usize % tasks.len())
}

fn whole(program: &str, language: Language) -> String {
    let (own, other) =
        if language == Language::Java { (" @java", " @cpp") } else { (" @cpp", " @java") };
    let lines = program
        .lines()
        .filter(|line| !line.ends_with(other))
        .map(|line| line.trim_end_matches(own));
    match language {
        Language::Python => program.to_owned(),
        Language::Java => {
            let members: String =
                lines.map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect();
            format!("import java.util.Scanner;\n\npublic class Main {{\n{members}}}\n")
        }
        Language::C | Language::Cpp => {
            let body: String =
                lines.map(|line| line.trim_start_matches("static ").to_owned() + "\n").collect();
            let body =
                body.replace("boolean", "bool").replace("Math.", "").replace("String", "string");
            format!("#include <cstdlib>\n#include <iostream>\nusing namespace std;\n\n{body}")
        }
    }
}
