//! The order in which edits are tried: small ones near the wrong step first.

use crate::board::Board;
use crate::case::Case;
use crate::departure::Evidence;
use crate::edits::{self, Edit};
use program::diagnosis::{Departure, Idea, Suspect};
use std::collections::HashMap;

/// A longer source has too many edits to try.
const MOST_TOKENS: usize = 4000;
const BUSY: usize = 100;

pub(super) fn likeliest_first(case: &Case, evidence: &Evidence, suspects: &[Suspect]) -> Vec<Edit> {
    let mut edits = if case.outline.tokens.len() <= MOST_TOKENS {
        edits::all(&case.outline)
    } else {
        Vec::new()
    };
    let mut runs: HashMap<u32, usize> = HashMap::new();
    for step in &evidence.trace.steps {
        *runs.entry(step.line).or_default() += 1;
    }
    let distance = |edit: &Edit| {
        let unsuited = if suits(edit.idea, evidence) { 0 } else { 3 };
        match suspects.iter().position(|suspect| suspect.line == edit.line) {
            Some(rank) if evidence.found.is_none() => u32::from(rank >= 3),
            Some(rank) => u32::from(rank >= 3) + unsuited,
            None if runs.get(&edit.line).is_some_and(|&count| count > 1) => 2 + unsuited,
            None => 3 + unsuited,
        }
    };
    edits.sort_by_cached_key(|edit| 2 * edit.cost + distance(edit));
    edits
}

/// Whether an edit of the line would have shown its effect within the first `steps`.
pub(super) fn is_busy(case: &Case, evidence: &Evidence, line: u32, steps: usize) -> bool {
    // The base case and the recursive call show theirs only at the first solution.
    let is_late =
        case.outline.first_test_of_function(line) == [line] || case.outline.calls_itself_on(line);
    !is_late
        && evidence
            .trace
            .steps
            .iter()
            .take(steps)
            .filter(|step| step.line == line)
            .nth(BUSY)
            .is_some()
}

/// Whether edits of this kind are the usual cure for the wrong step.
fn suits(idea: Idea, evidence: &Evidence) -> bool {
    match evidence.found.as_ref().map(|found| &found.departure) {
        Some(Departure::NotUndone { .. }) => {
            matches!(idea, Idea::MissingUndo | Idea::Swapped | Idea::Misplaced | Idea::LeavesEarly)
        }
        Some(Departure::Revisit(_)) => {
            matches!(idea, Idea::MissingMark | Idea::MissingTest | Idea::Constant)
        }
        Some(Departure::Overwritten { .. }) => idea == Idea::Copy,
        // The search is sound, so the fault is in what it hands on.
        None if evidence.board.as_ref().is_some_and(Board::is_sound_at_first) => matches!(
            idea,
            Idea::Copy
                | Idea::ResultIgnored
                | Idea::MissingReturn
                | Idea::MissingUndo
                | Idea::Scope
        ),
        _ => true,
    }
}
