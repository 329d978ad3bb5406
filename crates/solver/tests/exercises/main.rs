//! Exercises never change, can always be answered by picking squares, and are marked as an
//! independent textbook search would mark them.

mod textbook;

use solver::engine::{Event, Run, Target};
use solver::exercise::{Exercise, MAX_ANSWER, Mistake, Task};
use solver::puzzle_api::{Kind, Level};
use solver::puzzles::Method;
use solver::puzzles::knight::{MoveOrder, Order, Walk, is_knight_move};
use solver::puzzles::queens::{Algorithm, conflicts};
use solver::{Random, Square};
use std::fmt::Write;

fn exercises(seeds: &[u32]) -> Vec<Exercise> {
    let custom = Order::Custom(MoveOrder::new([3, 0, 6, 1, 7, 4, 2, 5]).unwrap());
    let knights = [Order::Clockwise, Order::Warnsdorff, Order::Edges, custom].map(Method::Knight);
    let mut all = Vec::new();
    for method in Algorithm::IN_ORDER.map(Method::Queens).into_iter().chain(knights) {
        let is_default =
            [Method::Queens(Algorithm::Scan), Method::Knight(Order::Warnsdorff)].contains(&method);
        for kind in Kind::ON_BOARD.into_iter().filter(|kind| kind.follows_search() || is_default) {
            for level in Level::ALL {
                all.extend(seeds.iter().map(|&seed| Exercise { kind, level, seed, method }));
            }
        }
    }
    all
}

fn tasks() -> impl Iterator<Item = Task> {
    let mut random = Random::new(7);
    let seeds: Vec<u32> = (0..25).map(|_| random.below(u32::MAX as usize) as u32).collect();
    exercises(&seeds).into_iter().map(Exercise::generate)
}

/// Teachers' links hold these seeds. If this fails, put the generator back: never the file.
#[test]
fn a_seed_gives_the_exercise_that_it_always_has() {
    let squares = |squares: &[Square]| -> String {
        squares.iter().map(|square| format!("{}{}", square.row, square.col)).collect()
    };
    let mut text = String::new();
    for exercise in exercises(&[1, u32::MAX]) {
        let (Exercise { kind, level, seed, method }, task) = (exercise, exercise.generate());
        let (given, answer) = (squares(&task.given), squares(&task.right_answer(&[])));
        let (side, fixed) = (task.instance.size.rows, task.fixed);
        writeln!(text, "{method:?} {kind:?} {level:?} {seed}: {side} {fixed} {given} {answer}")
            .unwrap();
    }
    let golden = include_str!("golden.txt");
    assert_eq!(text.lines().count(), golden.lines().count());
    text.lines().zip(golden.lines()).for_each(|(line, golden)| assert_eq!(line, golden));
}

/// The answer that picking builds on the way to `board`: lifts first, then placements.
fn enter(task: &Task, board: &[Square]) -> Vec<Square> {
    let mut answer = Vec::new();
    let is_on_course = |now: &[Square]| match task.exercise.method.by_hand().is_path() {
        true => board.starts_with(now),
        false => now.iter().all(|queen| board.contains(queen)),
    };
    while !is_on_course(&task.board(&answer)) {
        answer = task.pick(&answer, *task.board(&answer).last().unwrap()).unwrap();
    }
    for &square in board {
        if !task.board(&answer).contains(&square) {
            answer = task.pick(&answer, square).unwrap();
        }
    }
    answer
}

fn pick_each(task: &Task, squares: &[Square]) -> Vec<Square> {
    squares.iter().fold(Vec::new(), |answer, &square| task.pick(&answer, square).unwrap())
}

/// Every right answer, worked out from nothing but what the student is shown.
fn right_answers(task: &Task) -> Vec<Vec<Square>> {
    let (Exercise { kind, method, .. }, given) = (task.exercise, &task.given);
    if kind == Kind::Clash {
        let jumps = given.windows(2).filter(|pair| !is_knight_move(pair[0], pair[1]));
        let faults: Vec<[Square; 2]> = match method.by_hand().is_path() {
            true => jumps.map(|pair| [pair[0], pair[1]]).collect(),
            false => conflicts(given).map(|clash| [clash.a, clash.b]).collect(),
        };
        let [[a, b]] = faults[..] else { panic!("{faults:?} in {task:?}") };
        return vec![pick_each(task, &[a, b]), pick_each(task, &[b, a])];
    }
    let start = if method.by_hand().is_path() { &given[..task.fixed] } else { &[] };
    let states = textbook::states(method, task.instance.size, start);
    if kind == Kind::Finish {
        let finishes = |state: &&textbook::State| {
            state.is_solution && given.iter().all(|piece| state.pieces.contains(piece))
        };
        return states.iter().filter(finishes).map(|state| enter(task, &state.pieces)).collect();
    }
    let now = states.iter().position(|state| state.pieces == *given).unwrap();
    let ahead = &states[now + 1..];
    let mut placements = ahead.iter().filter(|state| !state.is_lift);
    vec![match kind {
        Kind::Trace => {
            let moves: Vec<Square> = ahead.iter().map(|state| state.square).collect();
            pick_each(task, &moves[..task.moves().len()])
        }
        Kind::Next => enter(task, &ahead.iter().find(|state| state.is_solution).unwrap().pieces),
        Kind::Backup => {
            let depth = placements.next().unwrap().pieces.len();
            pick_each(task, &[given[depth - 1 - usize::from(method.by_hand().is_path())]])
        }
        _ => {
            let asked = task.story(task.moves()).iter().filter(|(_, is_lift)| !is_lift).count();
            enter(task, &placements.nth(asked - 1).unwrap().array)
        }
    }]
}

#[test]
fn every_right_answer_can_be_entered_and_is_accepted() {
    for task in tasks() {
        let answers = right_answers(&task);
        assert!(!answers.is_empty() && task.mistake(&[]).is_some(), "{task:?}");
        for answer in answers {
            assert!(task.is_complete(&answer) && task.fits(&answer), "{answer:?} in {task:?}");
            assert_eq!(task.mistake(&answer), None, "{answer:?} in {task:?}");
        }
    }
}

#[test]
fn any_other_answer_is_rejected_with_a_reason_and_can_be_watched() {
    let mut random = Random::new(1);
    for task in tasks().step_by(3) {
        let outcome = |answer: &[Square]| {
            let is_listed = task.is_choice() || task.exercise.kind == Kind::Trace;
            let mut squares = if is_listed { answer.to_vec() } else { task.board(answer) };
            if !task.exercise.method.by_hand().is_path() && !is_listed {
                squares.sort();
            }
            squares
        };
        let right: Vec<_> = right_answers(&task).iter().map(|answer| outcome(answer)).collect();
        let mut answer = Vec::new();
        for _ in 0..200 {
            let square = task.instance.size.square_at(random.below(task.instance.size.area()));
            let Ok(next) = task.pick(&answer, square) else { continue };
            answer = next;
            assert!(answer.len() <= MAX_ANSWER && task.fits(&answer), "{answer:?} in {task:?}");
            let mistake = task.mistake(&answer);
            assert_eq!(
                mistake.is_none(),
                right.contains(&outcome(&answer)),
                "{answer:?} in {task:?}"
            );
            let is_dead_end =
                task.exercise.kind == Kind::Next && task.exercise.method.by_hand().is_path();
            if task.is_complete(&answer) && !is_dead_end {
                assert_ne!(mistake, Some(Mistake::Unfinished), "{answer:?} in {task:?}");
            }
            assert!(task.replay(&answer).is_some(), "{answer:?} in {task:?}");
        }
    }
}

#[test]
fn a_wrong_move_is_blamed_on_what_the_textbook_search_has_done() {
    for task in tasks().filter(|task| task.exercise.kind == Kind::Trace).step_by(2) {
        let method = task.exercise.method;
        let states = textbook::states(method, task.instance.size, &task.given[..task.fixed]);
        let start = states.iter().position(|state| state.pieces == task.given).unwrap();
        for made in 0..task.moves().len() {
            let (before, now) = (&task.moves()[..made], start + made);
            for square in
                task.instance.size.squares().filter(|&square| square != task.moves()[made])
            {
                let Ok(answer) = task.pick(before, square) else { continue };
                let board = task.board(&answer);
                let reached = states.iter().position(|state| state.pieces == board);
                let is_true = match task.mistake(&answer).unwrap() {
                    Mistake::Clash(..) => reached.is_none(),
                    Mistake::Tried(_) => reached.is_some_and(|at| at <= now),
                    Mistake::Skipped { .. } => reached.is_some_and(|at| at > now + 1),
                    Mistake::Untried(next) => states[now + 1].pieces.last() == Some(&next),
                    _ => false,
                };
                assert!(is_true, "{answer:?} in {task:?}");
            }
        }
    }
}

#[test]
fn the_replay_opens_on_the_moment_in_question() {
    for task in tasks().step_by(5) {
        let Exercise { kind, method, .. } = task.exercise;
        let answer = if kind == Kind::Trace { &task.moves()[..3] } else { &[] };
        let (setup, step) = task.replay(answer).unwrap();
        let snapshot = Run::new(&setup).run_to(Target::Step(step)).snapshot();
        let board = [setup.fixed(), &snapshot.path].concat();
        match kind {
            Kind::Clash if method.by_hand().is_path() => {
                assert!(Walk::new(task.instance.size, false, &task.given[..=board.len()]).is_err())
            }
            Kind::Clash => {
                assert_eq!(snapshot.event.and_then(Event::fault).unwrap().0, task.moves()[1])
            }
            _ => assert_eq!(board, task.after(answer), "{task:?}"),
        }
    }
}

#[test]
fn seeds_give_many_different_exercises() {
    for first in exercises(&[0]) {
        let mut boards: Vec<_> =
            (0..30).map(|seed| Exercise { seed, ..first }.generate().given).collect();
        boards.sort();
        boards.dedup();
        assert!(boards.len() >= 3, "{} for {first:?}", boards.len());
    }
}

#[test]
fn any_order_of_the_knights_moves_has_exercises() {
    let mut random = Random::new(3);
    for seed in 0..400 {
        let mut indices = [0, 1, 2, 3, 4, 5, 6, 7];
        (1..8).for_each(|place| indices.swap(place, random.below(place + 1)));
        let method = Method::Knight(Order::Custom(MoveOrder::new(indices).unwrap()));
        let (kind, level) =
            (random.pick(&Kind::ON_BOARD[2..]).unwrap(), random.pick(&Level::ALL).unwrap());
        let task = Exercise { kind, level, seed, method }.generate();
        assert_eq!(task.mistake(&right_answers(&task)[0]), None, "{task:?}");
    }
}
