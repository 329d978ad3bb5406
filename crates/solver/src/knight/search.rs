//! The knight's backtracking search, in any order of candidates.

use super::candidates::{Lister, Queue, Squares};
use super::{Walk, is_knight_move};
use crate::search::{Dash, Detail, Event, Footprint, Goal, Run, Search};
use crate::{Random, Size, Square};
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

/// A dash has fixed arrays, for this many calls below the one that it starts in.
const DASH_DEPTH: usize = 32;
/// Fewer steps would not repay setting those arrays up.
const SHORTEST_DASH: u32 = 64;

#[derive(Clone, Copy, Default)]
struct Call {
    square: Square,
    untried: Queue,
}

#[derive(Clone)]
struct Knight {
    size: Size,
    lister: Rc<Lister>,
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
    let knight = Knight {
        size,
        lister: Rc::new(Lister::new(size, order)),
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

impl Knight {
    #[inline(always)]
    fn arrive(&mut self, square: Square) -> Event {
        self.unvisited.toggle(square);
        self.visits[self.size.index(square)] += 1;
        self.calls.push(Call { square, untried: self.lister.list(square, &self.unvisited) });
        if self.calls.len() == self.to_cover {
            self.complete = self.home.is_none_or(|home| is_knight_move(square, home));
        }
        Event::Place(square)
    }
}

impl Search for Knight {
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

    /// The same search as `step`, less the events. It stops short of the last square.
    #[inline(never)]
    fn dash(&mut self, most: u32) -> Option<Dash> {
        let room = (self.to_cover - self.calls.len()).min(DASH_DEPTH).checked_sub(1)?;
        let mut call = self.calls.pop_if(|_| most >= SHORTEST_DASH)?;
        let (lister, visits) = (&*self.lister, &mut self.visits[..]);
        let mut callers = [(Call::default(), 0); DASH_DEPTH];
        let mut prints = [Footprint::default(); 8 * DASH_DEPTH];
        let (mut steps, mut depth, mut deepest, mut printed) = (0, 0, 0, 0);
        while steps < most && depth < room {
            if let Some(square) = call.untried.next_from(call.square) {
                let print = &mut prints[printed % (8 * DASH_DEPTH)];
                (print.square, print.steps_before) = (square, steps);
                print.placements_before = (steps + depth as u32) / 2;
                callers[depth % DASH_DEPTH] = (call, printed);
                (depth, printed) = (depth + 1, printed + 1);
                deepest = deepest.max(depth);
                self.unvisited.toggle(square);
                visits[self.size.index(square)] += 1;
                call = Call { square, untried: lister.list(square, &self.unvisited) };
            } else if depth > 0 {
                self.unvisited.toggle(call.square);
                depth -= 1;
                (call, printed) = callers[depth % DASH_DEPTH];
                printed += 1;
            } else {
                break;
            }
            steps += 1;
        }
        let deepest = self.calls.len() + 1 + deepest;
        for &(caller, print) in &callers[..depth] {
            self.calls.push(caller);
            prints[print].is_standing = true;
        }
        self.calls.push(call);
        let placements = (steps + depth as u32) / 2;
        let (checks, footprints) = (8 * u64::from(placements), prints[..printed].to_vec());
        Some(Dash { steps, placements, checks, deepest, footprints })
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

    fn detail(&self) -> Detail {
        // Each call scored its list on arrival, so the path is lifted again to see what it saw.
        let mut unvisited = self.unvisited.clone();
        let mut scores = vec![Vec::new(); self.calls.len()];
        for (&Call { square, .. }, scores) in self.calls.iter().zip(&mut scores).rev() {
            let listed = self.lister.list(square, &unvisited).squares_from(square);
            scores.extend(listed.filter_map(|candidate| self.lister.score(candidate, &unvisited)));
            unvisited.toggle(square);
        }
        Detail::Knight { scores, visits: self.visits.clone() }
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
