//! The knight's backtracking search, in any order of candidates.

use super::batch_runner::BatchRunner;
use super::candidates::{Lister, Queue, Squares};
use super::{Walk, is_knight_move};
use crate::engine::{Event, Goal, Run, Search, Snapshot, StepBatch};
use crate::{Encoded, Random, Size, Square};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The order in which the knight tries the squares open to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Clockwise,
    /// Fewest unvisited onward moves first; ties keep the base order.
    #[default]
    Warnsdorff,
    /// Fewest onward moves on the board first, visited or not; ties keep the base order.
    Edges,
    Custom(MoveOrder),
}

/// A permutation of the indices of [`super::MOVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveOrder([u8; 8]);

impl MoveOrder {
    pub const BASE: Self = Self([0, 1, 2, 3, 4, 5, 6, 7]);

    pub fn new(indices: [u8; 8]) -> Option<Self> {
        (0..8).all(|index| indices.contains(&index)).then_some(Self(indices))
    }

    pub fn indices(self) -> [u8; 8] {
        self.0
    }
}

/// The search's own data, beyond the path.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Workings {
    /// For each call, its candidates' scores in the order tried; empty where the order has none.
    pub scores: Vec<Vec<u8>>,
    /// Placements so far on each square, in reading order.
    pub visits: Vec<u64>,
}

impl Workings {
    pub fn of(snapshot: &Snapshot) -> Self {
        snapshot.detail.decode().unwrap_or_default()
    }
}

/// Fewer steps would not repay setting a batch up.
const SHORTEST_BATCH: u32 = 64;

#[derive(Clone, Copy)]
struct Call {
    square: Square,
    untried: Queue,
}

#[derive(Clone)]
struct KnightSearch {
    size: Size,
    lister: Rc<Lister>,
    batch_runner: Option<Rc<BatchRunner>>,
    unvisited: Squares,
    calls: Vec<Call>,
    /// The square of the first call, until it is stepped on.
    pending: Option<Square>,
    /// The squares that the search has to cover.
    to_cover: usize,
    /// Where a closed tour has to return.
    home: Option<Square>,
    complete: bool,
    visits: Vec<u64>,
}

/// The walk's last square is the search's first placement; the squares before it stay fixed.
pub(crate) fn start(walk: &Walk, order: Order, goal: Goal) -> Run {
    let size = walk.size();
    let (&first, fixed) = walk.path().split_last().unwrap_or((&Square { row: 0, col: 0 }, &[]));
    let mut unvisited = Squares::all(size);
    fixed.iter().for_each(|&square| unvisited.toggle(square));
    let lister = Rc::new(Lister::new(size, order));
    let knight = KnightSearch {
        size,
        batch_runner: BatchRunner::new(size, &lister).map(Rc::new),
        lister,
        unvisited,
        calls: Vec::new(),
        pending: Some(first),
        to_cover: size.area() - fixed.len(),
        home: walk.closed().then(|| *fixed.first().unwrap_or(&first)),
        complete: false,
        visits: vec![0; size.area()],
    };
    Run::of(knight, goal)
}

impl KnightSearch {
    #[inline(always)]
    fn enter(&mut self, square: Square) {
        self.unvisited.toggle(square);
        self.calls.push(Call { square, untried: self.lister.list(square, &self.unvisited) });
    }

    #[inline(always)]
    fn arrive(&mut self, square: Square) -> Event {
        self.enter(square);
        self.visits[self.size.index(square)] += 1;
        if self.calls.len() == self.to_cover {
            self.complete = self.home.is_none_or(|home| is_knight_move(square, home));
        }
        Event::Place(square)
    }

    /// The same search as `step`, less the events. It stops short of the last square.
    #[inline(never)]
    fn run_batch(&mut self, most: u32) -> Option<StepBatch> {
        let (&Call { square, untried }, batch_runner) =
            self.calls.last().zip(self.batch_runner.as_ref())?;
        let candidates: Vec<Square> = untried.squares_from(square).collect();
        let room = (self.to_cover - self.calls.len()).checked_sub(1);
        if candidates.is_empty() {
            return None;
        }
        let limits = (most, room?);
        let mut batch =
            batch_runner.run(&candidates, self.unvisited.corner(), limits, &mut self.visits);
        batch.deepest += self.calls.len();
        for placement in &batch.placed {
            self.calls.last_mut().and_then(|call| call.untried.next_from(call.square));
            if placement.is_standing {
                self.enter(placement.square);
            }
        }
        Some(batch)
    }
}

impl Search for KnightSearch {
    #[inline(always)]
    fn step(&mut self) -> Option<Event> {
        let next = match self.calls.last_mut() {
            None => self.pending.take()?,
            Some(&mut Call { square, ref mut untried }) => match untried.next_from(square) {
                Some(next) => next,
                None if self.complete => {
                    self.complete = false;
                    return Some(Event::Solution);
                }
                None => {
                    self.calls.pop();
                    self.unvisited.toggle(square);
                    return Some(Event::Backtrack(square));
                }
            },
        };
        Some(self.arrive(next))
    }

    #[inline(always)]
    fn step_batch(&mut self, most: u32) -> Option<StepBatch> {
        (self.batch_runner.is_some() && most >= SHORTEST_BATCH)
            .then(|| self.run_batch(most))
            .flatten()
    }

    #[inline(always)]
    fn checks_on_arrival(&self) -> u64 {
        if self.calls.len() == self.to_cover { 0 } else { 8 }
    }

    fn untried(&self, depth: usize) -> Vec<Square> {
        let Some(caller) = depth.checked_sub(1) else { return self.pending.into_iter().collect() };
        let Call { square, untried } = self.calls[caller];
        untried.squares_from(square).collect()
    }

    fn detail(&self) -> Encoded {
        // Each call scored its list on arrival, so the path is lifted again to see what it saw.
        let mut unvisited = self.unvisited.clone();
        let mut scores = vec![Vec::new(); self.calls.len()];
        for (&Call { square, .. }, scores) in self.calls.iter().zip(&mut scores).rev() {
            let listed = self.lister.list(square, &unvisited).squares_from(square);
            scores.extend(listed.filter_map(|candidate| self.lister.score(candidate, &unvisited)));
            unvisited.toggle(square);
        }
        Encoded::of(&Workings { scores, visits: self.visits.clone() })
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&self.calls[..]) + size_of_val(&self.visits[..])
    }
}

/// Knuth's estimate of the whole tree, which is the same in every order. Random descents rarely
/// get deep on a large board, so there it errs on the low side.
pub(crate) fn estimate_steps(walk: &Walk) -> f64 {
    const PROBES: u32 = 1000;
    let mut random = Random::new(0);
    let mut placements = 0.0;
    for _ in 0..PROBES {
        let (mut probe, mut paths) = (walk.started(), 1.0);
        while let Some(head) = probe.head() {
            placements += paths;
            let open: Vec<Square> = probe.onward(head).collect();
            paths *= open.len() as f64;
            if random.pick(&open).is_none_or(|next| probe.push(next).is_err()) {
                break;
            }
        }
    }
    (2.0 * placements / f64::from(PROBES)).min(f64::MAX)
}
