//! Exercises on queens.
//!
//! Teachers' links hold seeds, so every number and every draw in this file is frozen. It uses only
//! [`Random`] and the searches whose steps links already pin, never the tuned solvers.

use super::{Algorithm, Givens, Queens, conflicts};
use crate::puzzle_api::{HandMethod, Level, RecordedRun, Scenes, Searches};
use crate::puzzles::{Goal, Instance, Kind, Material};
use crate::{Random, Size, Square};

pub(super) fn finish(level: Level, random: &mut Random) -> Option<Material> {
    let size = Size::square(level.choose([5, 7, 8]));
    let mut solutions = record(Algorithm::Scan, size)?.solutions();
    let mut given = solutions[random.below(solutions.len())].clone();
    for _ in 0..level.choose([3, 4, 6]) {
        given.remove(random.below(given.len()));
    }
    solutions.retain(|solution| given.iter().all(|queen| solution.contains(queen)));
    solutions.iter_mut().for_each(|solution| solution.retain(|queen| !given.contains(queen)));
    Some(Material::position(Instance::plain(size), given, solutions))
}

/// Beyond the first level no column repeats, so the clash is on a diagonal.
pub(super) fn clash(level: Level, random: &mut Random) -> Option<Material> {
    let size = Size::square(level.choose([6, 8, 10]));
    let mut columns: Vec<u16> = (0..size.cols).collect();
    let mut given = Vec::new();
    for row in 0..size.rows {
        let index = random.below(columns.len());
        let repeats = level == Level::Easy && random.below(3) == 0;
        given.push(Square::new(row, columns[index]));
        if !repeats {
            columns.remove(index);
        }
    }
    let [clash] = conflicts(&given).collect::<Vec<_>>()[..] else { return None };
    Some(Material::position(Instance::plain(size), given, vec![vec![clash.b, clash.a]]))
}

pub(super) fn follow_search(
    algorithm: Algorithm,
    kind: Kind,
    level: Level,
    random: &mut Random,
) -> Option<Material> {
    let size = Size::square(level.choose(match (algorithm, kind) {
        (Algorithm::Brute, Kind::Next) => [5, 5, 6],
        (Algorithm::Brute, _) => [4, 4, 5],
        (_, Kind::Next) => [5, 7, 8],
        _ => [6, 7, 8],
    }));
    let scenes = Scenes { kind, level, prunes: algorithm.prunes() };
    scenes.draw(&record(algorithm, size)?, Instance::plain(size), 0, random)
}

fn record(algorithm: Algorithm, size: Size) -> Option<RecordedRun> {
    let run = Queens::run(&Givens::none(size.rows).ok()?, algorithm, Goal::All);
    RecordedRun::of(run, &[], false)
}
