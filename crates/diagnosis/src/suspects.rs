//! The lines that had a part in the wrong step, the likeliest first.

use crate::board::SearchCalls;
use crate::case::Case;
use crate::departure::{Evidence, Found};
use crate::outline::{Kind, Outline};
use program::diagnosis::{Departure, Reason, Suspect};

/// The line at which a wrong program stopped.
pub(crate) fn stop(case: &Case) -> Option<Suspect> {
    let line = case.outcome.ending.as_ref().filter(|ending| ending.is_wrong())?.line()?;
    Some(Suspect { line, reason: Reason::Stops })
}

pub(crate) fn distinct(suspects: impl Iterator<Item = Suspect>) -> Vec<Suspect> {
    let mut kept: Vec<Suspect> = Vec::new();
    for suspect in suspects {
        if suspect.line > 0 && kept.iter().all(|other| other.line != suspect.line) {
            kept.push(suspect);
        }
    }
    kept
}

fn all(reason: Reason, lines: impl IntoIterator<Item = u32>) -> Vec<Suspect> {
    lines.into_iter().map(|line| Suspect { line, reason }).collect()
}

pub(crate) fn lines(case: &Case, evidence: &Evidence) -> Vec<Suspect> {
    let (outline, trace) = (&case.outline, &evidence.trace);
    let calls = SearchCalls::of(trace);
    let recursive = calls
        .all
        .iter()
        .skip(1)
        .map(|&call| trace.steps[trace.calls[call].first_step - 1].line)
        .next();
    let written = evidence
        .board
        .as_ref()
        .and_then(|board| board.moves.last())
        .map(|last| trace.steps[last.written_at].line);
    // The line that takes the search one level deeper, and what stands around it.
    let onward = recursive.or(written).unwrap_or(0);
    let (tests, loops) = (outline.guards(onward), outline.enclosing(onward, Kind::Loop));
    let base_case = outline.first_test_of_function(onward);
    let of_departure = match &evidence.found {
        Some(found) => of_departure(outline, evidence, found, [&tests, &loops, &base_case]),
        None if let Some(board) = &evidence.board => {
            let recording = base_case
                .iter()
                .flat_map(|&line| outline.first_line_inside(line))
                .filter(|_line| board.has_been_full());
            let start = calls
                .all
                .first()
                .and_then(|&call| trace.calls[call].first_step.checked_sub(1))
                .map(|step| trace.steps[step].line);
            all(
                Reason::Reports,
                base_case.iter().copied().chain(recording).chain([onward]).chain(start),
            )
        }
        // No search was seen to get anywhere, and its test is the usual reason.
        None => {
            let inside = tests.iter().flat_map(|&line| outline.tests_called_on(line));
            let used = tests.iter().flat_map(|&line| outline.definitions_used_on(line)).take(1);
            [
                all(Reason::Decides, inside),
                all(Reason::Decides, tests.clone()),
                all(Reason::Sets, used),
                all(Reason::Marks, [onward]),
            ]
            .concat()
        }
    };
    let stop = stop(case).into_iter().flat_map(|stop| {
        [vec![stop], all(Reason::Sets, outline.definitions_used_on(stop.line))].concat()
    });
    let others = [
        all(Reason::Decides, tests),
        all(Reason::Chooses, loops),
        all(Reason::Reports, base_case),
        all(Reason::Marks, [onward]),
    ];
    let is_stop = evidence
        .found
        .as_ref()
        .is_none_or(|found| matches!(found.departure, Departure::Stopped(_)));
    let (first, second): (Vec<Suspect>, Vec<Suspect>) =
        if is_stop { (stop.collect(), of_departure) } else { (of_departure, stop.collect()) };
    distinct(first.into_iter().chain(second).chain(others.concat()))
}

fn of_departure(
    outline: &Outline,
    evidence: &Evidence,
    found: &Found,
    [tests, loops, base_case]: [&[u32]; 3],
) -> Vec<Suspect> {
    let steps = &evidence.trace.steps;
    let line_of = |step: usize| steps.get(step).map_or(0, |step| step.line);
    let line = line_of(found.step);
    // The latest first, since the last branch taken is the one that decided.
    let run: Vec<u32> = (found.since..=found.step).rev().take(300).map(line_of).collect();
    let run_of =
        |kind: Kind| run.iter().copied().filter(move |&line| outline.has_on_line(line, kind));
    let groups = match (&found.departure, found.test) {
        (Departure::Attacked(..), Some(_)) => vec![
            all(Reason::Decides, run_of(Kind::If).filter(|line| !tests.contains(line)).take(2)),
            all(Reason::Decides, [line]),
            all(Reason::Decides, run_of(Kind::Loop)),
        ],
        (Departure::Revisit(square), _)
            if let Some(start) = evidence
                .board
                .as_ref()
                .and_then(|board| board.moves.first())
                .filter(|first| first.square == *square) =>
        {
            vec![all(Reason::Marks, [line_of(start.step)]), all(Reason::Decides, tests.to_vec())]
        }
        (Departure::Attacked(..) | Departure::Revisit(_), _) => vec![
            all(Reason::Decides, tests.to_vec()),
            all(Reason::Decides, run_of(Kind::If)),
            all(Reason::Marks, [line]),
        ],
        (Departure::Jump { .. }, _) => vec![
            all(Reason::Chooses, outline.uneven_move_tables()),
            all(Reason::Sets, run.iter().flat_map(|&line| outline.definitions_used_on(line))),
            all(Reason::Chooses, outline.move_tables()),
        ],
        (Departure::OffBoard(_), _) => {
            vec![all(Reason::Chooses, loops.to_vec()), all(Reason::Decides, tests.to_vec())]
        }
        (Departure::QueenLeftOut(..) | Departure::MoveLeftOut { .. }, Some(_)) => vec![
            all(Reason::Decides, outline.guards(line)),
            all(Reason::Decides, [line]),
            all(Reason::Decides, outline.enclosing(line, Kind::Loop)),
        ],
        (Departure::QueenLeftOut(..) | Departure::MoveLeftOut { .. }, None) => vec![
            all(Reason::Chooses, outline.uneven_move_tables()),
            all(Reason::Chooses, loops.to_vec()),
            all(Reason::Decides, tests.to_vec()),
            all(Reason::Chooses, outline.move_tables()),
            all(Reason::Chooses, [line]),
        ],
        (Departure::GivesUp(_), _) => {
            vec![all(Reason::Chooses, [line]), all(Reason::Chooses, loops.to_vec())]
        }
        (Departure::NotUndone { .. }, _) => vec![all(Reason::Marks, [line, line_of(found.since)])],
        (Departure::TooEarly(_), _) => vec![all(Reason::Reports, base_case.to_vec())],
        (Departure::Overwritten { .. }, _) => vec![all(Reason::Reports, [line])],
        (Departure::SharedRows(_), _) => vec![all(Reason::Sets, [line_of(found.since)])],
        (Departure::Printed(_), _) => vec![
            all(Reason::Reports, [line]),
            all(Reason::Reports, outline.enclosing(line, Kind::Loop)),
            all(Reason::Reports, base_case.to_vec()),
        ],
        (Departure::Stopped(_), _) => vec![
            all(Reason::Decides, outline.enclosing(line, Kind::Loop)),
            all(Reason::Reports, base_case.to_vec()),
        ],
    };
    groups.concat()
}
