//! The first moment at which a run departs from the rules, on the smallest board that shows one.
//!
//! A sound search may leave out squares, or let attacked ones pass for now. So a departure counts
//! only if it is of the kind that the wrong result calls for.

mod lists;
mod marks;
mod path;
mod tests_made;

use crate::board::{Board, SearchCalls};
use crate::case::{self, Case, Judged, Pulse, Verdict};
use homework::Puzzle;
use program::diagnosis::{Departure, WrongStep};
use program::{Ending, Launch};
use runner::trace::Trace;

/// Enough for a whole search of 7 queens, and for the start of any other.
const STEPS_TRACED: usize = 150_000;
/// No search of a board this small takes longer, unless it is wrong.
const STEPS_ON_SMALL_BOARD: u64 = 3_000_000;

pub(crate) struct Evidence {
    pub(crate) launch: Launch,
    /// Whether `launch` is on a smaller board than the student's.
    pub(crate) is_smaller: bool,
    pub(crate) side: Option<u16>,
    judged: Judged,
    pub(crate) trace: Trace,
    pub(crate) board: Option<Board>,
    pub(crate) found: Option<Found>,
}

pub(crate) struct Found {
    pub(crate) departure: Departure,
    /// Steps of the trace: the wrong one, and the first of those that led to it.
    pub(crate) step: usize,
    pub(crate) since: usize,
    /// The step at which it is plain, which for a loss is when the search has turned back.
    pub(crate) known_at: usize,
    /// The call of the student's test that decided it.
    pub(crate) test: Option<usize>,
}

impl Found {
    fn at(step: usize, departure: Departure) -> Self {
        Self { departure, step, since: step, known_at: step, test: None }
    }
}

/// All that a departure is looked for in.
pub(crate) struct Scene<'a> {
    trace: &'a Trace,
    calls: SearchCalls,
    board: &'a Board,
    source: &'a str,
    verdict: Verdict,
    /// How many solutions it says that it has found.
    reported: Option<u64>,
}

impl Evidence {
    pub(crate) fn gather(case: &Case, pulse: Pulse) -> Self {
        let mut smallest_wrong = None;
        let smaller = case
            .other_sides()
            .into_iter()
            .filter(|&other| Some(other) < case.side && case.judged.verdict != Verdict::Right);
        for side in smaller {
            let launch = case.launch_on(&case.launch.source, Some(side));
            let judged = case.judge(&case::run(&launch, STEPS_ON_SMALL_BOARD, pulse), Some(side));
            let is_endless = judged.verdict == Verdict::Unfinished
                && case.puzzle == Some(Puzzle::Queens)
                && side <= 5;
            // A fault that only the smaller board has is not the one that the student asked about.
            let is_new_fault =
                judged.verdict == Verdict::Stopped && case.judged.verdict != Verdict::Stopped;
            if (judged.verdict.is_wrong() && !is_new_fault)
                || is_endless
                || (judged.verdict == Verdict::Silent && case.judged.verdict == Verdict::Silent)
            {
                let evidence = Self::of(case, launch, Some(side), &judged);
                pulse();
                if evidence.found.is_some() {
                    return evidence;
                }
                smallest_wrong = smallest_wrong.or(Some(evidence));
                break;
            }
        }
        let own =
            Self::of(case, case.launch_on(&case.launch.source, None), case.side, &case.judged);
        match smallest_wrong {
            Some(smaller) if own.found.is_none() => smaller,
            _ => own,
        }
    }

    fn of(case: &Case, launch: Launch, side: Option<u16>, judged: &Judged) -> Self {
        let trace = Trace::of(&launch, STEPS_TRACED);
        let board = case.board_in(&trace, side);
        Self::with_board(case, launch, side, judged, trace, board)
    }

    pub(crate) fn with_board(
        case: &Case,
        launch: Launch,
        side: Option<u16>,
        judged: &Judged,
        trace: Trace,
        board: Option<Board>,
    ) -> Self {
        let in_search =
            board.as_ref().and_then(|board| first(&trace, board, &launch.source, judged));
        let is_answer_wrong = judged.verdict.is_wrong() && judged.verdict != Verdict::Stopped;
        let shared_rows = case
            .size_on(side)
            .filter(|_size| !judged.verdict.is_right())
            .and_then(|size| lists::shared_rows(&trace, size.rows));
        let stop =
            trace.ending.clone().filter(|ending| ending.is_wrong() && !trace.steps.is_empty());
        let found = shared_rows
            .or(in_search)
            .or_else(|| {
                Some(Found::at(trace.steps.len().saturating_sub(1), Departure::Stopped(stop?)))
            })
            .or_else(|| {
                printed(&trace, &launch, judged.first_wrong_line.filter(|_line| is_answer_wrong)?)
            });
        Self {
            is_smaller: side != case.side,
            launch,
            side,
            judged: judged.clone(),
            trace,
            board,
            found,
        }
    }

    /// The mended program shows where the board is, if the wrong one made too few moves for that.
    /// And whatever it does too is not what made the wrong one wrong.
    pub(crate) fn learn_from(&mut self, case: &Case, right_source: &str) {
        let trace = Trace::of(&case.launch_on(right_source, self.side), STEPS_TRACED);
        let Some(right) = case.board_in(&trace, self.side) else { return };
        if self.board.is_none() && self.found.is_none() {
            self.board = right.in_other_trace(&self.trace);
            self.found = self
                .board
                .as_ref()
                .and_then(|board| first(&self.trace, board, &self.launch.source, &self.judged));
            // With so few moves, writes that only set the board up can look like illegal ones.
            self.found.take_if(|found| !is_loss(&found.departure));
        }
        let again = first(&trace, &right, right_source, &self.judged);
        self.found.take_if(|found| again.is_some_and(|again| again.departure == found.departure));
    }

    pub(crate) fn wrong_step(&self, case: &Case) -> Option<WrongStep> {
        let Some(found) = &self.found else {
            let ending =
                case.outcome.ending.clone().filter(|ending| {
                    matches!(ending, Ending::Fault { .. } | Ending::Never { .. })
                })?;
            let (launch, step) = (case.launch.clone(), case.outcome.steps);
            return Some(WrongStep {
                launch,
                smaller_side: None,
                step,
                line: ending.line()?,
                departure: Departure::Stopped(ending),
                one_based: None,
            });
        };
        let is_stop = matches!(found.departure, Departure::Stopped(_));
        Some(WrongStep {
            launch: self.launch.clone(),
            smaller_side: self.side.filter(|_side| self.is_smaller),
            step: found.step as u64 + 1 + u64::from(is_stop),
            line: self.trace.steps.get(found.step)?.line,
            departure: found.departure.clone(),
            one_based: self.board.as_ref().map(Board::is_one_based),
        })
    }
}

pub(crate) fn first(trace: &Trace, board: &Board, source: &str, judged: &Judged) -> Option<Found> {
    let (verdict, report) = (judged.verdict, &judged.report);
    let reported = report.claimed.or((report.boards > 0).then_some(report.boards.into()));
    let scene = Scene { trace, calls: SearchCalls::of(trace), board, source, verdict, reported };
    if verdict == Verdict::Right || (verdict == Verdict::Unknown && board.puzzle == Puzzle::Queens)
    {
        return None;
    }
    match path::first_departure(&scene) {
        Some(found) if is_loss(&found.departure) => Some(Found {
            known_at: found.known_at,
            ..marks::not_undone(&scene, found.step).unwrap_or(found)
        }),
        Some(found) => Some(found),
        None if verdict.is_wrong() && verdict != Verdict::Stopped => lists::overwritten(&scene),
        None => None,
    }
}

/// The step that begins to print this line of the output.
fn printed(trace: &Trace, launch: &Launch, line: u32) -> Option<Found> {
    let output = case::run(launch, trace.steps.len() as u64 + 1, &mut || {}).output;
    let start: usize = output.split_inclusive('\n').take(line as usize - 1).map(str::len).sum();
    let step = trace.steps.iter().position(|step| step.printed > start)?.checked_sub(1)?;
    Some(Found::at(step, Departure::Printed(line)))
}

fn is_loss(departure: &Departure) -> bool {
    matches!(
        departure,
        Departure::QueenLeftOut(..)
            | Departure::MoveLeftOut { .. }
            | Departure::GivesUp(_)
            | Departure::NotUndone { .. }
    )
}
