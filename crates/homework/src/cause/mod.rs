//! From a wrong answer to its bug. A bug is named only if it accounts for everything that is wrong,
//! and no other that we know of does.

mod knight;
pub(crate) mod look_at;
mod queens;
mod repeats;
mod totals;
pub(crate) mod trace;

use crate::bug::{Bug, Cause, Evidence};
use crate::judge::judgement::Judgement;
use crate::options::{Pulse, Puzzle};
use crate::report::{Finding, Status};
use crate::rules::space::Space;

pub(crate) fn diagnose(judgement: &Judgement, pulse: Pulse) -> Option<Cause> {
    let report = &judgement.report;
    // What was not read, or not printed, may be wrong in some other way.
    if report.obstacle.is_some() || report.unread_count > 0 || report.has_broken_off() {
        return None;
    }
    if report.findings.contains(&Finding::NoTourExists) {
        return Some(Cause::certain(Bug::ImpossibleStart, Evidence::SameBoards));
    }
    if report.status() != Status::Wrong {
        return None;
    }
    let space = Space::new(report.reading.puzzle, report.reading.size?, &judgement.task, pulse);
    if judgement.boards.is_empty() {
        return totals::cause(&judgement.counts, space);
    }
    if report.reading.mixed_sizes {
        return None;
    }
    if space.puzzle == Puzzle::Queens
        && report.valid < report.boards
        && let Some(cause) = queens::lax_test(judgement, space)
    {
        return Some(cause);
    }
    // The bugs that follow count each board that they print.
    let counts_its_boards = report.claimed.is_none_or(|claimed| claimed == report.boards.into());
    if !counts_its_boards {
        return None;
    }
    repeats::cause(judgement, space).or_else(|| match space.puzzle {
        Puzzle::Queens => queens::other_bug(judgement, space),
        Puzzle::Knight => knight::cause(judgement),
    })
}
