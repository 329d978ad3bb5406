//! The jobs that run many programs. Each is done in one piece, and reports as it goes.

use program::Launch;
use protocol::{ProgramTask, Reply};
use worker::PROGRESS_MS;

/// For a file of the table, which has nobody to ask for more time.
const LONGEST_RUN_MS: f64 = 10_000.0;

/// `report` is given `None` only to show that the worker is alive.
pub(crate) fn run(
    launch: &Launch,
    task: ProgramTask,
    now: &dyn Fn() -> f64,
    report: &mut dyn FnMut(Option<Reply>),
) -> Option<Reply> {
    let (started, mut reported_at) = (now(), now());
    let mut is_due = || {
        let is_due = !(reported_at..reported_at + PROGRESS_MS).contains(&now());
        if is_due {
            reported_at = now();
        }
        is_due
    };
    let mut pulse = || {
        if is_due() {
            report(None);
        }
    };
    Some(match task {
        ProgramTask::Diagnose { outcome, options, wants_edit } => {
            let mut has_suspects = false;
            let diagnosis =
                diagnosis::diagnose(launch, &outcome, &options, wants_edit, &mut |so_far| {
                    let is_news =
                        !so_far.suspects.is_empty() && !std::mem::replace(&mut has_suspects, true);
                    if is_news || is_due() {
                        report(has_suspects.then(|| Reply::Diagnosed(so_far.clone().into())));
                    }
                });
            Reply::Diagnosed(diagnosis.into())
        }
        ProgramTask::Record { board } => {
            Reply::Recorded(diagnosis::replay(launch, &board, &mut pulse).map(Box::new))
        }
        ProgramTask::Judge(options) => {
            let is_out_of_time = || now() - started > LONGEST_RUN_MS;
            Reply::Judged(
                diagnosis::run_and_judge(launch, &options, &is_out_of_time, &mut |_| pulse())
                    .2
                    .into(),
            )
        }
        ProgramTask::Match { reference, inputs } => {
            Reply::Matched(runner::mismatch(launch, &reference, &inputs, &mut pulse).map(Box::new))
        }
        ProgramTask::Run { .. } | ProgramTask::Show { .. } => return None,
    })
}
