//! Exercises on the knight's tour.
//!
//! Teachers' links hold seeds, so every number and every draw in this file is frozen. It uses only
//! [`Random`] and the searches whose steps links already pin, never the tuned solvers.

use super::{Knight, Order, Walk, is_knight_move};
use crate::puzzle_api::{Level, RecordedRun, Scenes, Searches};
use crate::puzzles::{Goal, Instance, Kind, Material};
use crate::{Random, Size, Square};

pub(super) fn finish(level: Level, random: &mut Random) -> Option<Material> {
    let size = Size::square(level.choose([5, 5, 6]));
    let mut given = random_tour(size, random)?;
    given.truncate(size.area() - level.choose([7, 12, 18]));
    let recorded_run = record(Order::Clockwise, size, &given)?;
    let endings =
        recorded_run.solutions().iter().map(|tour| tour[given.len()..].to_vec()).collect();
    recorded_run.has_dead_end().then(|| Material::position(Instance::plain(size), given, endings))
}

/// Reversing the end of a path spoils one jump and no other.
pub(super) fn illegal_jump(level: Level, random: &mut Random) -> Option<Material> {
    let size = Size::square(level.choose([5, 5, 6]));
    let mut given = random_tour(size, random)?;
    given.truncate(level.choose([10, 25, 36]));
    let cut = 2 + random.below(given.len() - 3);
    given[cut..].reverse();
    let (from, to) = (given[cut - 1], given[cut]);
    // A jump across half the board would be seen at a glance.
    let is_near = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) <= 3;
    (is_near && !is_knight_move(from, to))
        .then(|| Material::position(Instance::plain(size), given, vec![vec![from, to]]))
}

pub(super) fn follow_search(
    order: Order,
    kind: Kind,
    level: Level,
    random: &mut Random,
) -> Option<Material> {
    let size = Size::square(level.choose([5, 5, 6]));
    let mut fixed = random_tour(size, random)?;
    fixed.truncate(size.area() - level.choose([9, 11, 12]));
    let scenes = Scenes { kind, level, prunes: true };
    scenes.draw(&record(order, size, &fixed)?, Instance::plain(size), fixed.len(), random)
}

fn record(order: Order, size: Size, path: &[Square]) -> Option<RecordedRun> {
    let walk = Walk::new(size, false, path).ok()?;
    RecordedRun::of(Knight::run(&walk, order, Goal::All), Knight::fixed(&walk), true)
}

/// Warnsdorff's rule with random ties. `None` when it runs into a dead end.
fn random_tour(size: Size, random: &mut Random) -> Option<Vec<Square>> {
    let mut walk = Walk::new(size, false, &[size.square_at(random.below(size.area()))]).ok()?;
    while !walk.is_full() {
        let exits = |square: Square| walk.onward(square).count();
        let mut open: Vec<Square> = walk.onward(walk.head()?).collect();
        let fewest = open.iter().map(|&square| exits(square)).min()?;
        open.retain(|&square| exits(square) == fewest);
        walk.push(random.pick(&open)?).ok()?;
    }
    Some(walk.path().to_vec())
}
