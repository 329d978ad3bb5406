//! The depth-first search of a maze. A neighbour inside the grid costs one check.

use super::{Route, Strategy};
use crate::engine::{Event, Rejection, Search, Snapshot};
use crate::puzzles::Goal;
use crate::{Encoded, Random, Size, Square};
use serde::{Deserialize, Serialize};

/// The search's own data, beyond the path.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Workings {
    /// The squares that the search has left and not unmarked.
    pub left_marked: Vec<Square>,
    /// Placements so far on each square, in reading order.
    pub visits: Vec<u64>,
}

impl Workings {
    pub fn of(snapshot: &Snapshot) -> Self {
        snapshot.detail.decode().unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Free,
    Wall,
    OnPath,
    LeftMarked,
}

#[derive(Clone, Copy)]
struct Call {
    square: Square,
    /// How many of the directions it has tried.
    tried: u8,
}

#[derive(Clone)]
pub(super) struct MazeSearch {
    size: Size,
    exit: Square,
    strategy: Strategy,
    is_bounded: bool,
    /// In reading order.
    ground: Vec<Ground>,
    /// The moves made before the search began.
    moves_before: usize,
    calls: Vec<Call>,
    /// The square that the next step enters.
    accepted: Option<Square>,
    has_just_arrived: bool,
    best: Option<usize>,
    visits: Vec<u64>,
}

impl MazeSearch {
    /// The route's last square is the first placement; the squares before it stay fixed.
    pub(super) fn new(route: &Route, strategy: Strategy, goal: Goal) -> Self {
        let (maze, size) = (route.maze(), route.maze().size());
        let mut ground: Vec<Ground> = size
            .squares()
            .map(|square| if maze.is_wall(square) { Ground::Wall } else { Ground::Free })
            .collect();
        for &square in route.path() {
            ground[size.index(square)] = Ground::OnPath;
        }
        Self {
            size,
            exit: maze.exit(),
            strategy,
            is_bounded: goal == Goal::Best,
            ground,
            moves_before: route.path().len() - 1,
            calls: Vec::new(),
            accepted: Some(route.head()),
            has_just_arrived: false,
            best: None,
            visits: vec![0; size.area()],
        }
    }

    fn moves(&self) -> usize {
        self.moves_before + self.calls.len() - 1
    }

    fn enter(&mut self, square: Square) -> Event {
        self.ground[self.size.index(square)] = Ground::OnPath;
        self.visits[self.size.index(square)] += 1;
        self.has_just_arrived = square == self.exit;
        // A path stops at the exit.
        self.calls.push(Call { square, tried: if self.has_just_arrived { 4 } else { 0 } });
        Event::Place(square)
    }

    fn objection(&self, square: Square) -> Option<Rejection> {
        match self.ground[self.size.index(square)] {
            Ground::Wall => Some(Rejection::Forbidden),
            Ground::OnPath => Some(Rejection::ClashesWith(square)),
            Ground::LeftMarked => Some(Rejection::Explored),
            Ground::Free if self.best.is_some_and(|best| self.moves() + 1 >= best) => {
                Some(Rejection::Bounded)
            }
            Ground::Free => None,
        }
    }
}

impl Search for MazeSearch {
    fn step(&mut self) -> Option<Event> {
        if let Some(square) = self.accepted.take() {
            return Some(self.enter(square));
        }
        if std::mem::take(&mut self.has_just_arrived) {
            if self.is_bounded {
                self.best = Some(self.moves());
            }
            return Some(Event::Solution);
        }
        let call = self.calls.last_mut()?;
        while let Some(direction) = self.strategy.order.0.get(usize::from(call.tried)) {
            call.tried += 1;
            let next = direction.step_from(call.square);
            if self.size.contains(next) {
                let objection = self.objection(next);
                self.accepted = objection.is_none().then_some(next);
                return Some(Event::Check(next, objection));
            }
        }
        let left = self.calls.pop()?.square;
        self.ground[self.size.index(left)] =
            if self.strategy.keeps_marks { Ground::LeftMarked } else { Ground::Free };
        Some(Event::Backtrack(left))
    }

    fn untried(&self, depth: usize) -> Vec<Square> {
        let Some(caller) = depth.checked_sub(1) else {
            return if self.calls.is_empty() {
                self.accepted.into_iter().collect()
            } else {
                Vec::new()
            };
        };
        let Call { square, tried } = self.calls[caller];
        let left = self.strategy.order.0[usize::from(tried)..].iter();
        left.map(|direction| direction.step_from(square))
            .filter(|&next| self.size.contains(next))
            .collect()
    }

    fn detail(&self) -> Encoded {
        let is_left_marked =
            |&square: &Square| self.ground[self.size.index(square)] == Ground::LeftMarked;
        let left_marked = self.size.squares().filter(is_left_marked).collect();
        Encoded::of(&Workings { left_marked, visits: self.visits.clone() })
    }

    fn best(&self) -> Option<u64> {
        self.best.map(|moves| moves as u64)
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&self.calls[..]) + size_of_val(&self.ground[..]) + size_of_val(&self.visits[..])
    }
}

/// Knuth's estimate of the whole tree. Random walks soon trap themselves, so it errs on the low side.
pub(super) fn estimate_steps(route: &Route) -> f64 {
    const PROBES: u32 = 200;
    let mut random = Random::new(0);
    let mut steps = 0.0;
    for _ in 0..PROBES {
        let (mut probe, mut paths) = (route.clone(), 1.0);
        loop {
            let checks = if probe.is_out() { 1 } else { probe.maze().beside(probe.head()).count() };
            steps += paths * (checks + 2) as f64;
            let open = probe.onward();
            paths *= open.len() as f64;
            if random.pick(&open).is_none_or(|next| probe.push(next).is_err()) {
                break;
            }
        }
    }
    (steps / f64::from(PROBES)).min(f64::MAX)
}
