//! The runner against the real compilers, and against programs that are wrong or hostile.

mod endings;
mod fuzz;
mod generated;
mod real;
mod samples;
mod stepping;

use program::{Language, Launch, Outcome};
use std::path::{Path, PathBuf};

fn run_to_end(launch: &Launch) -> Outcome {
    let mut run = runner::Run::new(launch);
    while !run.work() {
        assert!(run.steps() < 200_000_000, "it does not end:\n{}", launch.source);
    }
    run.outcome(usize::MAX)
}

fn run(language: Language, source: &str, input: &str) -> Outcome {
    run_to_end(&Launch::new(source, language, input))
}

fn test_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)
}

fn read(name: &str) -> String {
    std::fs::read_to_string(test_file(name)).unwrap()
}
