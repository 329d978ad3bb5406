//! Every exercise in code is wrong as it is given, and its right program gives the published numbers.

use program::{Ending, Language, Launch, exercise};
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
        let inputs = exercise::task(first, Language::Python).inputs;
        for language in [Language::Python, Language::Java, Language::Cpp] {
            for (kind, level) in
                Kind::IN_CODE.into_iter().flat_map(|kind| Level::ALL.map(|level| (kind, level)))
            {
                let tasks = exercise::tasks(Exercise { kind, level, ..first }, language);
                assert_eq!(
                    tasks.len(),
                    exercise::tasks(Exercise { kind, level, ..first }, Language::Python).len()
                );
                assert!(!tasks.is_empty());
                for task in tasks {
                    let mismatch = runner::mismatch(
                        &Launch::new(&task.given, language, ""),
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
            let rights = exercise::tasks(first, language).into_iter().map(|task| task.right);
            for right in rights.collect::<std::collections::BTreeSet<String>>() {
                let count = |input: &String| {
                    let mut run = runner::Run::new(&Launch::new(&right, language, input));
                    while !run.work() {}
                    run.outcome(usize::MAX).output.lines().count()
                };
                assert_eq!(inputs.iter().map(count).collect::<Vec<_>>(), counts, "{right}");
            }
        }
    }
    assert_eq!(digest(&all_texts), 11_456_217_150_135_520_291);
}
