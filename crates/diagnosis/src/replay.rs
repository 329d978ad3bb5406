//! The student's search as a recording, for Watch to play on a board.

use crate::board::{Board, Move, MoveKind, SearchCalls};
use crate::case::{self, Case};
use crate::departure::Evidence;
use homework::{Options, Puzzle, Replay, Seen};
use program::Launch;
use runner::trace::{Call, Trace};
use solver::Square;
use solver::engine::{Course, Entry, Event, Recording, Rejection};
use solver::puzzles::queens::Conflict;

/// Enough for all the solutions of 8 queens, in most programs.
const STEPS_RECORDED: usize = 600_000;
const STEPS_JUDGED: u64 = 20_000_000;

/// `name` is the variable to take for the board, if it can be read as one. `None` if no variable can.
pub fn replay(launch: &Launch, name: &str, pulse: &mut dyn FnMut()) -> Option<Replay> {
    let outcome = case::run(launch, STEPS_JUDGED, pulse);
    let options = Options { clues: crate::clues(launch, &outcome), ..Options::default() };
    let case = Case::new(launch, &outcome, &options);
    let trace = Trace::of(launch, STEPS_RECORDED);
    pulse();
    let mut boards = Board::find(&trace, case.puzzle?, case.size?);
    if let Some(chosen @ 1..) = boards.iter().position(|board| board.name == name) {
        boards[..=chosen].rotate_right(1);
        boards[0].follow(&trace, &SearchCalls::of(&trace), usize::MAX);
    }
    let names = boards.iter().map(|board| board.name.clone()).collect();
    let evidence = Evidence::with_board(
        &case,
        launch.clone(),
        case.side,
        &case.judged,
        trace,
        Some(boards.into_iter().next()?),
    );
    let (board, trace) = (evidence.board.as_ref()?, &evidence.trace);
    let wrong_step =
        if evidence.standing(&case).is_wrong() { evidence.wrong_step(&case) } else { None };
    let events = events(board, &tested_squares(trace, board));
    let program_steps: Vec<u64> = events.iter().map(|event| event.1 as u64 + 1).collect();
    let course = match board.puzzle {
        Puzzle::Knight => Course::Tour,
        Puzzle::Queens if board.goes_by_columns() => Course::Columns,
        Puzzle::Queens => Course::Rows,
    };
    let entries = events.iter().map(|event| Entry::Step(event.0)).collect();
    Some(Replay {
        recording: Recording { size: board.size, course, entries }.into(),
        wrong_step: wrong_step.as_ref().map(|wrong| step_showing(&events, wrong)),
        bug: None,
        slip: None,
        lines: events.iter().map(|event| trace.steps[event.1].line).collect(),
        slip_line: None,
        is_cut: trace.ending.is_none(),
        seen: Some(Seen {
            boards: names,
            one_based: board.is_one_based(),
            program_steps,
            wrong_step,
        }),
    })
}

/// The step of the recording after which the board shows what went wrong.
fn step_showing(events: &[(Event, usize)], wrong: &program::diagnosis::WrongStep) -> u64 {
    use program::diagnosis::Departure;
    let before = events.iter().take_while(|event| event.1 as u64 + 1 < wrong.step).count();
    let shows = |event: &(Event, usize)| match (&wrong.departure, event.0) {
        (
            Departure::Attacked(Conflict { a: square, .. }, _)
            | Departure::Jump { to: square, .. }
            | Departure::Revisit(square),
            Event::Place(placed),
        ) => placed == *square,
        (Departure::NotUndone { square, .. }, Event::Backtrack(lifted)) => lifted == *square,
        _ => false,
    };
    (before + events[before..].iter().take(4).position(shows).map_or(0, |more| more + 1)) as u64
}

/// The queens that a program tests before it writes them. Its placements show which arguments of the test name the square.
fn tested_squares(trace: &Trace, board: &Board) -> Vec<(usize, Square)> {
    let placements = || board.moves.iter().filter(|step| step.kind == MoveKind::Place).take(8);
    let test_before = |step: &Move| {
        trace.calls[..trace.calls.partition_point(|call| call.first_step <= step.written_at)]
            .iter()
            .rev()
            .find(|call| call.returned.is_some())
    };
    let place_of = |axis: usize| {
        (0..6).find(|&place| {
            placements().all(|step| {
                test_before(step).and_then(|call| call.arguments.get(place))
                    == Some(&board.indices(step.square)[axis])
            })
        })
    };
    let (Some(test), Some(col_place), Puzzle::Queens) =
        (placements().next().and_then(test_before), place_of(1), board.puzzle)
    else {
        return Vec::new();
    };
    let col_base = board.indices(Square::new(0, 0))[1];
    let tested = |call: &Call| {
        let before =
            board.moves[..board.moves.partition_point(|step| step.step < call.first_step)].last();
        let row = before.map_or(0, |last| last.level + usize::from(last.kind == MoveKind::Place));
        let square =
            Square::new(row as u16, u16::try_from(call.arguments.get(col_place)? - col_base).ok()?);
        board.size.contains(square).then_some((call.first_step - 1, square))
    };
    trace.calls[1..]
        .iter()
        .filter(|call| call.function == test.function && call.first_step > 0)
        .filter_map(tested)
        .collect()
}

/// Each with its step of the trace. They end where a piece is put off the board.
fn events(board: &Board, tested: &[(usize, Square)]) -> Vec<(Event, usize)> {
    let (mut events, mut path) = (Vec::new(), Vec::<Square>::new());
    let check = |path: &[Square], square: Square| {
        let attacker = path.iter().rev().find(|&&queen| Conflict::between(square, queen).is_some());
        Event::Check(square, attacker.map(|&queen| Rejection::ClashesWith(queen)))
    };
    let writes_first = board.moves.iter().any(|step| step.kind == MoveKind::Refuse);
    let mut tested = tested.iter().filter(|_test| !writes_first).peekable();
    for step in board.moves.iter().take_while(|step| board.size.contains(step.square)) {
        while let Some(&(at, square)) = tested.next_if(|test| test.0 <= step.step) {
            events.push((check(&path, board.as_drawn(square)), at));
        }
        let square = board.as_drawn(step.square);
        if writes_first && step.kind != MoveKind::Lift {
            events.push((check(&path, square), step.written_at));
        }
        match step.kind {
            MoveKind::Refuse => {}
            MoveKind::Place => {
                events.push((Event::Place(square), step.step));
                path.push(square);
                if board.is_solution(&path) {
                    events.push((Event::Solution, step.step));
                }
            }
            MoveKind::Lift => {
                events.push((Event::Backtrack(square), step.step));
                path.pop();
            }
        }
    }
    events
}
