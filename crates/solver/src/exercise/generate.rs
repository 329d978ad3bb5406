//! From a seed to a task.
//!
//! Teachers' links hold seeds, so every number and every draw in this file is frozen. It uses only
//! [`Random`] and the searches whose steps links already pin, never the tuned solvers.

use super::film::{Film, Move};
use super::task::{moves_between, shared_length};
use super::{Exercise, Kind, Level, Method, Task};
use crate::knight::{Order, Walk, is_knight_move};
use crate::queens::conflicts;
use crate::{Random, Size, Square};

impl Exercise {
    /// Each task is cut from a solution or a run that is already in hand, so it has an answer.
    pub fn generate(self) -> Task {
        let salt = (self.kind as u64) << 2 | self.level as u64;
        let mut random = Random::new(u64::from(self.seed) << 8 | salt);
        loop {
            let drawn = match (self.kind, self.method.is_knight()) {
                (Kind::Finish, false) => self.finish_queens(&mut random),
                (Kind::Finish, true) => self.finish_path(&mut random),
                (Kind::Clash, false) => self.clash(&mut random),
                (Kind::Clash, true) => self.illegal_jump(&mut random),
                _ => self.follow_search(&mut random),
            };
            if let Some(task) = drawn {
                return task;
            }
        }
    }

    fn board(self, sides: [u16; 3]) -> Size {
        Size::square(self.level.choose(sides))
    }

    fn position(self, size: Size, given: Vec<Square>, answers: Vec<Vec<Square>>) -> Task {
        Task { exercise: self, size, fixed: given.len(), given, answers, steps: Vec::new() }
    }

    fn finish_queens(self, random: &mut Random) -> Option<Task> {
        let size = self.board([5, 7, 8]);
        let mut solutions = Film::of(Method::SCAN, size, &[])?.solutions();
        let mut given = solutions[random.below(solutions.len())].clone();
        for _ in 0..self.level.choose([3, 4, 6]) {
            given.remove(random.below(given.len()));
        }
        solutions.retain(|solution| given.iter().all(|queen| solution.contains(queen)));
        solutions.iter_mut().for_each(|solution| solution.retain(|queen| !given.contains(queen)));
        Some(self.position(size, given, solutions))
    }

    fn finish_path(self, random: &mut Random) -> Option<Task> {
        let size = self.board([5, 5, 6]);
        let mut given = random_tour(size, random)?;
        given.truncate(size.area() - self.level.choose([7, 12, 18]));
        let film = Film::of(Method::Knight(Order::Clockwise), size, &given)?;
        let endings = film.solutions().iter().map(|tour| tour[given.len()..].to_vec()).collect();
        film.has_dead_end().then(|| self.position(size, given, endings))
    }

    /// Beyond the first level no column repeats, so the clash is on a diagonal.
    fn clash(self, random: &mut Random) -> Option<Task> {
        let size = self.board([6, 8, 10]);
        let mut columns: Vec<u16> = (0..size.cols).collect();
        let mut given = Vec::new();
        for row in 0..size.rows {
            let index = random.below(columns.len());
            let repeats = self.level == Level::Easy && random.below(3) == 0;
            given.push(Square::new(row, columns[index]));
            if !repeats {
                columns.remove(index);
            }
        }
        let [clash] = conflicts(&given).collect::<Vec<_>>()[..] else { return None };
        Some(self.position(size, given, vec![vec![clash.b, clash.a]]))
    }

    /// Reversing the end of a path spoils one jump and no other.
    fn illegal_jump(self, random: &mut Random) -> Option<Task> {
        let size = self.board([5, 5, 6]);
        let mut given = random_tour(size, random)?;
        given.truncate(self.level.choose([10, 25, 36]));
        let cut = 2 + random.below(given.len() - 3);
        given[cut..].reverse();
        let (from, to) = (given[cut - 1], given[cut]);
        // A jump across half the board would be seen at a glance.
        let is_near = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) <= 3;
        (is_near && !is_knight_move(from, to))
            .then(|| self.position(size, given, vec![vec![from, to]]))
    }

    fn follow_search(self, random: &mut Random) -> Option<Task> {
        let size = self.board(match (self.method, self.kind) {
            (Method::Knight(_), _) | (Method::BRUTE, Kind::Next) => [5, 5, 6],
            (Method::BRUTE, _) => [4, 4, 5],
            (_, Kind::Next) => [5, 7, 8],
            _ => [6, 7, 8],
        });
        let mut fixed = Vec::new();
        if self.method.is_knight() {
            fixed = random_tour(size, random)?;
            fixed.truncate(size.area() - self.level.choose([9, 11, 12]));
        }
        let film = Film::of(self.method, size, &fixed)?;
        let lifts = self.level.choose([1, 1, 2]) + random.below(self.level.choose([2, 3, 3]));
        let mut scenes = Vec::new();
        for (first, made) in film.moves.iter().enumerate().filter(|(_, made)| !made.is_lift) {
            let length = self.scene_length(*made, &film.moves[first + 1..], lifts);
            scenes.extend(length.map(|length| (first, first + length)));
        }
        let (first, last) = random.pick(&scenes)?;
        let (given, scene) = (film.board_at(first), &film.moves[first..=last]);
        let moves = if self.kind == Kind::Next {
            let next = film.board_at(last);
            // Keeping nothing of the old solution would leave nothing to reason from.
            let shares = shared_length(&given, &next) > 0 || self.level != Level::Hard;
            (shares || self.method == Method::BRUTE).then(|| moves_between(&given, &next))?
        } else {
            scene[1..].iter().map(|made| made.square).collect()
        };
        let steps = scene.iter().take(moves.len()).map(|made| made.step).collect();
        Some(Task { exercise: self, size, given, fixed: fixed.len(), answers: vec![moves], steps })
    }

    /// How many of the moves `ahead` the question covers, if it can start after `placed`.
    fn scene_length(self, placed: Move, ahead: &[Move], lifts: usize) -> Option<usize> {
        if placed.solves != (self.kind == Kind::Next) {
            return None;
        }
        let placement = |count: usize| {
            let mut placements = (0..ahead.len()).filter(|&index| !ahead[index].is_lift);
            placements.nth(count - 1).map(|index| index + 1)
        };
        let length = match self.kind {
            Kind::Next => {
                // Without pruning the moves are many, but the next solution is no harder to find.
                let most = self.level.choose([18, 30, 50]);
                let length = ahead.iter().position(|made| made.solves)? + 1;
                return (length <= most || self.method == Method::BRUTE).then_some(length);
            }
            Kind::Backup => placement(1).filter(|&length| length == lifts + 1)?,
            Kind::Array => placement(self.level.choose([2, 3, 5]))?,
            _ => self.level.choose([5, 8, 12]),
        };
        let scene = ahead.get(..length)?;
        let turns_round = scene.windows(2).any(|pair| pair[0].is_lift && !pair[1].is_lift);
        let may_solve = self.kind == Kind::Trace && self.level != Level::Easy;
        // A run of backtracks, or of forced moves, would not ask for the order at all.
        let placements = scene.iter().filter(|made| !made.is_lift).count();
        let has_choice = scene.iter().any(|made| made.has_rival);
        let is_telling = match self.kind {
            Kind::Trace => has_choice && 2 * placements >= length,
            Kind::Array => has_choice,
            _ => true,
        };
        let solves = scene.iter().any(|made| made.solves);
        (turns_round && is_telling && (may_solve || !solves)).then_some(length)
    }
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
