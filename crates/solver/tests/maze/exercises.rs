//! Maze exercises never change, and can be answered by picking squares.

use solver::engine::{Event, Run, Target};
use solver::exercise::{Exercise, MAX_ANSWER, Task};
use solver::keys::Value;
use solver::puzzle_api::{Kind, Level};
use solver::puzzles::maze::{Maze, maze_of};
use solver::{Random, Size};

fn tasks(seeds: std::ops::Range<u32>) -> Vec<Task> {
    let mut tasks = Vec::new();
    for kind in Kind::ON_BOARD {
        for level in Level::ALL {
            for (seed, order) in seeds.clone().zip(["DRUL", "LURD", "RDLU"].into_iter().cycle()) {
                let name = format!("{}:{}:{seed}:maze:{order}", kind.write(), level.write());
                tasks.push(Exercise::parse(&name).unwrap().generate());
            }
        }
    }
    tasks
}

/// Teachers' links hold these seeds. If this fails, put the generator back: never the file.
#[test]
fn a_seed_gives_what_it_always_has() {
    let mut lines = vec![Maze::random(Size::new(8, 12), &mut Random::new(7)).write()];
    for task in tasks(1..3) {
        let (maze, answer) = (maze_of(&task.instance), task.right_answer(&[]));
        lines.push(
            [task.exercise.write(), maze.write(), task.given.write(), answer.write()].join(" "),
        );
    }
    assert_eq!(lines, include_str!("golden.txt").lines().collect::<Vec<_>>());
}

#[test]
fn the_right_answer_is_right_and_its_moves_are_the_searchs() {
    for task in tasks(0..15) {
        let (right, name) = (task.right_answer(&[]), task.exercise.write());
        assert!(task.mistake(&right).is_none() && task.is_complete(&right), "{name}");
        assert!(task.mistake(&[]).is_some(), "{name}");
        let (setup, step) = task.replay(&right).unwrap();
        if task.exercise.kind == Kind::Trace {
            let mut run = Run::new(&setup).run_to(Target::Step(step));
            let moves = std::iter::from_fn(|| run.step()).filter_map(|event| match event {
                Event::Place(square) | Event::Backtrack(square) => Some(square),
                _ => None,
            });
            assert_eq!(moves.take(right.len()).collect::<Vec<_>>(), right, "{name}");
        }
    }
}

#[test]
fn any_picks_give_an_answer_that_can_be_stored_marked_and_watched() {
    let mut random = Random::new(3);
    for task in tasks(0..6) {
        let (size, mut answer) = (task.instance.size, Vec::new());
        for _ in 0..300 {
            answer =
                task.pick(&answer, size.square_at(random.below(size.area()))).unwrap_or(answer);
            assert!(answer.len() <= MAX_ANSWER && task.fits(&answer), "{}", task.exercise.write());
            assert!(task.replay(&answer).is_some(), "{}", task.exercise.write());
        }
    }
}
