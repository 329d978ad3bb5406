//! Exercises on mazes. Teachers' links hold seeds, so every number and every draw here is frozen.

use super::{Maze, MazePuzzle, Order, Route, Strategy, instance_of};
use crate::puzzle_api::{Level, RecordedRun, Scenes, Searches};
use crate::puzzles::{Goal, Kind, Material};
use crate::{Random, Size};

/// An answer may take a whole path back and lay another, and must fit the 24 moves that are stored.
const LONGEST_REDRAWN: usize = 13;
const LONGEST_WALKED: usize = 25;
const PLAIN: Strategy = Strategy { order: Order::USUAL, keeps_marks: false };

pub(super) fn finish(level: Level, random: &mut Random) -> Option<Material> {
    let maze = Maze::random(Size::square(level.choose([5, 6, 7])), random);
    let recorded_run = record(&maze, PLAIN, LONGEST_WALKED)?;
    let endings = recorded_run.solutions().iter().map(|path| path[1..].to_vec()).collect();
    recorded_run
        .has_dead_end()
        .then(|| Material::position(instance_of(&maze), vec![maze.start()], endings))
}

/// A path with one square left out, so that it cuts a corner or leaps.
pub(super) fn illegal_step(level: Level, random: &mut Random) -> Option<Material> {
    let maze = Maze::random(Size::square(level.choose([5, 7, 8])), random);
    let mut paths = record(&maze, PLAIN, usize::MAX)?.solutions();
    let mut given = paths.swap_remove(random.below(paths.len()));
    let gap = 2 + random.below(given.len() - 3);
    given.remove(gap);
    let (from, to) = (given[gap - 1], given[gap]);
    let is_diagonal = from.row != to.row && from.col != to.col;
    (is_diagonal || level == Level::Easy)
        .then(|| Material::position(instance_of(&maze), given, vec![vec![from, to]]))
}

pub(super) fn follow_search(
    strategy: Strategy,
    kind: Kind,
    level: Level,
    random: &mut Random,
) -> Option<Material> {
    let maze =
        Maze::random(level.choose([Size::new(4, 4), Size::new(4, 5), Size::new(5, 5)]), random);
    let recorded_run = record(&maze, Strategy { keeps_marks: false, ..strategy }, LONGEST_REDRAWN)?;
    Scenes { kind, level, prunes: true }.draw(&recorded_run, instance_of(&maze), 1, random)
}

/// `None` if a walk in the maze can have more than `longest` squares.
fn record(maze: &Maze, strategy: Strategy, longest: usize) -> Option<RecordedRun> {
    let run = MazePuzzle::run(&Route::new(maze.clone(), &[]).ok()?, strategy, Goal::All);
    let recorded_run = RecordedRun::of(run, &[], true)?;
    let mut depth = 0;
    for made in &recorded_run.moves {
        depth = if made.is_lift { depth - 1 } else { depth + 1 };
        if depth > longest {
            return None;
        }
    }
    Some(recorded_run)
}
