//! Searches for Watch to play back: the student's own, from a log, or a broken one, from a cause.

mod logged;
mod queens;
mod recorder;
mod tours;

pub use recorder::{Replay, Seen};

use crate::judge::judgement::Judgement;
use crate::log::Log;
use crate::options::{Puzzle, Shape};

pub(crate) fn record(judgement: &Judgement, log: &Log, cause: usize) -> Option<Replay> {
    let report = &judgement.report;
    let size = report.reading.size?;
    if report.obstacle.is_some() {
        return None;
    }
    if report.reading.shape == Shape::Log {
        return Some(logged::record(log, size));
    }
    let bug = report.causes.get(cause)?.bug;
    let recorder = match report.reading.puzzle {
        Puzzle::Queens => queens::record(size.rows, bug),
        Puzzle::Knight => tours::record(judgement, bug),
    };
    Some(Replay { bug: Some(bug), ..recorder?.finish() })
}
