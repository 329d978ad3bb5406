//! What is worth knowing about a program that gives the right answer.

use crate::board::MoveKind;
use crate::case::{self, Case, Pulse, Verdict};
use crate::departure::Evidence;
use crate::sizes::Sizing;
use homework::Puzzle;
use program::diagnosis::{Note, Standing};
use program::{Ending, Launch};
use runner::trace::Trace;
use solver::engine::{Goal, Run, Target};
use solver::puzzles::queens::{Algorithm, Givens};
use solver::puzzles::{Problem, Setup};

const MOST_STEPS: u64 = 5_000_000;
const WASTEFUL: u64 = 10;
/// Trying every arrangement begins to cost ten times as much on about this board.
const SIDE_FOR_COST: u16 = 6;
const STEPS_FOR_COST: usize = 400_000;

pub(crate) fn notes(
    case: &Case,
    evidence: &Evidence,
    standing: Standing,
    pulse: Pulse,
) -> Vec<Note> {
    if let Some(Ending::Fault { can_run_on: true, .. }) = case.outcome.ending {
        let lucky = Launch { runs_on: true, ..case.launch.clone() };
        let is_lucky =
            case.judge(&case::run(&lucky, 4 * MOST_STEPS, pulse), None).verdict.is_right();
        return if is_lucky { vec![Note::Lucky] } else { Vec::new() };
    }
    if standing != Standing::Right {
        return Vec::new();
    }
    let mut notes: Vec<Note> = other_sizes(case, pulse).into_iter().collect();
    notes.extend(cost(case, evidence));
    notes
}

fn other_sizes(case: &Case, pulse: Pulse) -> Option<Note> {
    if case.sizing == Sizing::Fixed {
        return case.size.map(|_| Note::OneSizeOnly);
    }
    let mut right = Vec::new();
    for side in case.other_sides() {
        let outcome =
            case::run(&case.launch_on(&case.launch.source, Some(side)), MOST_STEPS, pulse);
        if outcome.steps == case.outcome.steps {
            return Some(Note::OneSizeOnly);
        }
        let judged = case.judge(&outcome, Some(side));
        // Whatever else it prints may read as a board of this size and not of its own.
        let has_stray_board = judged.verdict == Verdict::Garbled && judged.is_whole();
        match judged.verdict {
            _ if has_stray_board => {}
            verdict if verdict.is_right() => right.push(side),
            // The knight's start may not suit another board.
            verdict if verdict.is_wrong() && case.puzzle == Some(Puzzle::Queens) => {
                return Some(Note::WrongAt(side));
            }
            _ => {}
        }
    }
    (!right.is_empty()).then_some(Note::AlsoRight(right))
}

/// The part of the run that was traced is enough to show that it makes at least so many attempts.
fn cost(case: &Case, evidence: &Evidence) -> Option<Note> {
    let side = if case.sizing == Sizing::Fixed { case.side? } else { SIDE_FOR_COST };
    if case.puzzle != Some(Puzzle::Queens)
        || case.judged.verdict != Verdict::Right
        || side > 8
        || evidence.trace.steps.is_empty()
    {
        return None;
    }
    let trace = Trace::of(&case.launch_on(&case.launch.source, Some(side)), STEPS_FOR_COST);
    let board = case.board_in(&trace, Some(side))?;
    let attempts = board.moves.iter().filter(|step| step.kind != MoveKind::Lift).count() as u64;
    let goal = if case.judged.is_whole() { Goal::All } else { Goal::First };
    let textbook =
        Setup { problem: Problem::Queens(Givens::none(side).ok()?, Algorithm::Scan), goal };
    let times = attempts / Run::new(&textbook).run_to(Target::End).counters().checks.max(1);
    (times >= WASTEFUL).then_some(Note::Wasteful { times: times as u32, side })
}
