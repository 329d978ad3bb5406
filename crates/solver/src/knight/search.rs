//! The knight's backtracking search, in any order of candidates.

use super::{MOVES, Walk, is_knight_move};
use crate::search::{Detail, Event, Goal, Run, Search};
use crate::{Random, Size, Square};
use serde::{Deserialize, Serialize};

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

/// A permutation of the indices of [`MOVES`].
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

/// The board lies in a grid with a border two cells wide, so no move needs a bounds test.
const STRIDE: usize = 64;
const CELLS: usize = STRIDE * STRIDE;
const ON_BOARD: u8 = 1;
const UNVISITED: u8 = 2;

fn cell(square: Square) -> usize {
    usize::from(square.row + 2) * STRIDE + usize::from(square.col + 2)
}

fn square(cell: usize) -> Square {
    Square::new((cell / STRIDE - 2) as u16, (cell % STRIDE - 2) as u16)
}

#[derive(Clone)]
struct Grid {
    cells: [u8; CELLS],
    offsets: [isize; 8],
    /// The flag that a candidate's onward squares are counted by, in the orders that sort.
    scored_by: Option<u8>,
}

/// Moves still to try, as four-bit entries of `move + 1` with the next one lowest.
type Queue = u32;

/// The queue of each set of open directions. Building one on arrival takes unpredictable branches.
static QUEUES: [Queue; 256] = {
    let (mut queues, mut open) = ([0; 256], 1_usize);
    while open < 256 {
        queues[open] = queues[open & (open - 1)] << 4 | (open.trailing_zeros() + 1);
        open += 1;
    }
    queues
};

impl Grid {
    #[inline(always)]
    fn target(&self, from: usize, direction: usize) -> usize {
        from.wrapping_add_signed(self.offsets[direction % 8]) % CELLS
    }

    fn score(&self, at: usize) -> Option<u8> {
        let flag = self.scored_by?;
        Some(
            (0..8)
                .map(|direction| u8::from(self.cells[self.target(at, direction)] & flag != 0))
                .sum(),
        )
    }

    #[inline(always)]
    fn candidates(&self, from: usize) -> Queue {
        let open = (0..8).fold(0, |open, direction| {
            open | (self.cells[self.target(from, direction)] / UNVISITED) << direction
        });
        let queue = QUEUES[usize::from(open)];
        if self.scored_by.is_some() && queue > 0xf { self.sorted(from, queue) } else { queue }
    }

    fn sorted(&self, from: usize, queue: Queue) -> Queue {
        let mut keys = [0u8; 8];
        let mut count = 0;
        for direction in directions(queue) {
            let key = self.score(self.target(from, direction)).unwrap_or(0) << 4 | direction as u8;
            let place = keys[..count].partition_point(|&other| other < key);
            keys.copy_within(place..count, place + 1);
            keys[place] = key;
            count += 1;
        }
        keys[..count].iter().rev().fold(0, |queue, key| queue << 4 | (Queue::from(key & 0xf) + 1))
    }
}

fn directions(queue: Queue) -> impl Iterator<Item = usize> {
    (0..8).map_while(move |place| ((queue >> (4 * place) & 0xf) as usize).checked_sub(1))
}

#[derive(Clone, Copy)]
struct Call {
    cell: u16,
    untried: Queue,
}

#[derive(Clone)]
struct Knight {
    size: Size,
    grid: Grid,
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
    let mut cells = [0; CELLS];
    size.squares().for_each(|square| cells[cell(square)] = ON_BOARD | UNVISITED);
    fixed.iter().for_each(|&square| cells[cell(square)] = ON_BOARD);
    let (moves, scored_by) = match order {
        Order::Clockwise => (MoveOrder::BASE, None),
        Order::Warnsdorff => (MoveOrder::BASE, Some(UNVISITED)),
        Order::Edges => (MoveOrder::BASE, Some(ON_BOARD)),
        Order::Custom(moves) => (moves, None),
    };
    let offsets = moves.0.map(|index| {
        let (down, across) = MOVES[usize::from(index)];
        isize::from(down) * STRIDE as isize + isize::from(across)
    });
    let knight = Knight {
        size,
        grid: Grid { cells, offsets, scored_by },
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
    fn arrive(&mut self, at: usize) -> Event {
        let here = square(at);
        self.grid.cells[at % CELLS] = ON_BOARD;
        self.visits[self.size.index(here)] += 1;
        self.calls.push(Call { cell: at as u16, untried: self.grid.candidates(at) });
        self.complete = self.calls.len() == self.to_cover
            && self.home.is_none_or(|home| is_knight_move(here, home));
        Event::Place(here)
    }
}

impl Search for Knight {
    #[inline(always)]
    fn step(&mut self) -> Option<Event> {
        let next = match self.calls.last_mut() {
            None => cell(self.pending.take()?),
            Some(call) if call.untried != 0 => {
                let direction = (call.untried & 0xf) as usize - 1;
                call.untried >>= 4;
                self.grid.target(call.cell.into(), direction)
            }
            Some(_) if self.complete => {
                self.complete = false;
                return Some(Event::Solution);
            }
            Some(call) => {
                let at = usize::from(call.cell);
                self.calls.pop();
                self.grid.cells[at % CELLS] = ON_BOARD | UNVISITED;
                return Some(Event::Backtrack(square(at)));
            }
        };
        Some(self.arrive(next))
    }

    #[inline(always)]
    fn checks_on_arrival(&self) -> u64 {
        if self.calls.len() == self.to_cover { 0 } else { 8 }
    }

    fn untried(&self, depth: usize) -> Vec<Square> {
        let Some(caller) = depth.checked_sub(1) else { return self.pending.into_iter().collect() };
        let Call { cell, untried } = self.calls[caller];
        directions(untried)
            .map(|direction| square(self.grid.target(cell.into(), direction)))
            .collect()
    }

    fn detail(&self) -> Detail {
        // Each call scored its list on arrival, so the path is lifted again to see what it saw.
        let mut grid = self.grid.clone();
        let mut scores = vec![Vec::new(); self.calls.len()];
        for (call, scores) in self.calls.iter().zip(&mut scores).rev() {
            let at = usize::from(call.cell);
            let listed = directions(grid.candidates(at));
            scores.extend(listed.filter_map(|direction| grid.score(grid.target(at, direction))));
            grid.cells[at] = ON_BOARD | UNVISITED;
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
