//! Every exercise in code is wrong as it is given, and its right program gives the published numbers.

use super::on_grid;
use listings::Language;
use program::{Ending, Launch};
use solver::exercise::Exercise;
use solver::keys::{Value, digest};
use solver::puzzle_api::{Kind, Level};

/// A method of each puzzle, and how many solutions each of its inputs has.
const COUNTS: [(&str, &[usize]); 3] =
    [("scan", &[4, 2, 10, 40, 1]), ("warnsdorff", &[2, 2, 8, 32]), ("maze:DRUL", &[7, 12, 38, 1])];

#[test]
fn each_question_is_wrong_as_given_and_never_changes() {
    let mut all_texts = String::new();
    for (method, counts) in COUNTS {
        let first = Exercise::parse(&format!("fix:1:0:{method}")).unwrap();
        let exercises = on_grid(first.method.puzzle()).code_exercises();
        let inputs: Vec<String> = exercises.inputs.iter().map(|&input| input.to_owned()).collect();
        for (language, runs_as) in Language::ALL.into_iter().zip([
            program::Language::Python,
            program::Language::Java,
            program::Language::Cpp,
        ]) {
            for (kind, level) in
                Kind::IN_CODE.into_iter().flat_map(|kind| Level::ALL.map(|level| (kind, level)))
            {
                let tasks = exercises.tasks(Exercise { kind, level, ..first }, language);
                assert_eq!(
                    tasks.len(),
                    exercises.tasks(Exercise { kind, level, ..first }, Language::Python).len()
                );
                assert!(!tasks.is_empty());
                for task in tasks {
                    let mismatch = runner::mismatch(
                        &Launch::new(&task.given, runs_as, ""),
                        &task.right,
                        &inputs,
                        &mut || {},
                    );
                    let ending = mismatch.unwrap_or_else(|| panic!("{}", task.given)).ending;
                    assert!(
                        kind == Kind::Gap || !matches!(ending, Some(Ending::Syntax(_))),
                        "{}",
                        task.given
                    );
                    assert_eq!(
                        task.given.matches("____").count(),
                        usize::from(kind == Kind::Gap),
                        "{}",
                        task.given
                    );
                    all_texts += &task.given;
                }
            }
            let rights = exercises.tasks(first, language).into_iter().map(|task| task.right);
            for right in rights.collect::<std::collections::BTreeSet<String>>() {
                let count = |input: &String| {
                    let mut run = runner::Run::new(&Launch::new(&right, runs_as, input));
                    while !run.work() {}
                    run.outcome(usize::MAX).output.lines().count()
                };
                assert_eq!(inputs.iter().map(count).collect::<Vec<_>>(), counts, "{right}");
            }
        }
    }
    assert_eq!(digest(&all_texts), 11_456_217_150_135_520_291);
}
