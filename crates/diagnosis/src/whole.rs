//! All that a grader wants of one source, with nobody there to ask.

use crate::Progress;
use homework::{Checked, Obstacle, Options, ProgramVerdict};
use program::diagnosis::Diagnosis;
use program::{Ending, Launch, Limit, Outcome, limits};

/// `is_out_of_time` is asked often. A loop inside a library has no lines, so lines alone would not stop every program.
pub fn run_and_judge(
    launch: &Launch,
    options: &Options,
    is_out_of_time: &dyn Fn() -> bool,
    progress: Progress,
) -> (Outcome, Checked, ProgramVerdict) {
    let mut run = runner::Run::new(launch);
    while !run.work() {
        progress(&Diagnosis::default());
        if run.steps() >= limits::STEPS || is_out_of_time() {
            run.give_up();
        }
    }
    let outcome = run.outcome(usize::MAX);
    let ending = outcome.ending.clone().unwrap_or(Ending::Limit { line: 0, limit: Limit::Steps });
    let options = Options { clues: crate::clues(launch, &outcome), ..options.clone() };
    let checked = match outcome.answer() {
        Some(answer) => homework::check(&answer, &options),
        None => Checked::refused(Obstacle::Empty),
    };
    let lacked_input = outcome.has_read_input
        && launch.input.is_empty()
        && checked.report().status() != homework::Status::Right;
    let diagnosis = if lacked_input {
        Diagnosis::default()
    } else {
        crate::diagnose(launch, &outcome, &options, true, progress)
    };
    let verdict = ProgramVerdict {
        language: launch.language,
        ending,
        lacked_input,
        report: checked.report().clone(),
        diagnosis,
    };
    (outcome, checked, verdict)
}
