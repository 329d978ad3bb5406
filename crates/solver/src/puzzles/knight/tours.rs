//! Every tour that continues a walk, in the order that the watched search finds them.
//!
//! Branches that provably hold no tour are cut. On boards of up to 64 squares, the number of tours
//! from each (visited squares, knight) is remembered, so whole subtrees are counted without a visit.

use super::{MOVES, MoveOrder, NoTour, Order, Walk, is_knight_move};
use crate::puzzles::SolutionList;
use crate::{Size, Square};

const SLICE: u32 = 40_000;
/// A newer count replaces an older one in its slot, so the memory stays at 16 MB.
const MEMO_BITS: u32 = 20;
/// Smaller subtrees are quicker to search than to look up.
const MEMO_FROM: usize = 9;

pub struct Tours {
    walk: Walk,
    order: Order,
    cells: Vec<Cell>,
    calls: Vec<Call>,
    /// Unvisited squares with at most one unvisited neighbour, weighed by `Cell::weight_as_end`.
    loose_ends: u32,
    unvisited: usize,
    /// One bit a square, where the board is small enough.
    visited: u64,
    /// Tours passed so far.
    passed: u64,
    memo: Vec<Known>,
}

struct Cell {
    /// In the order's base order.
    moves: [u16; 8],
    move_count: u8,
    /// Unvisited neighbours.
    degree: u8,
    visited: bool,
    /// 1 if a tour may end here, else 2: one such square is already one too many.
    weight_as_end: u8,
}

impl Cell {
    fn moves(&self) -> &[u16] {
        &self.moves[..self.move_count.into()]
    }

    fn looseness(&self) -> u32 {
        u32::from(!self.visited & (self.degree <= 1)) * u32::from(self.weight_as_end)
    }
}

struct Call {
    at: u16,
    /// The next to try is the last.
    untried: [u16; 8],
    untried_count: u8,
    passed_before: u64,
}

#[derive(Clone, Copy, Default)]
struct Known {
    visited: u64,
    /// The count, above six bits for the knight's square.
    tours_and_square: u64,
}

impl Tours {
    /// An empty walk starts in the top-left corner.
    pub fn new(walk: &Walk, order: Order) -> Self {
        let mut walk = walk.clone();
        if walk.path().is_empty() {
            _ = walk.push(Square::default());
        }
        let slots = match walk.size().area() {
            area @ ..=64 => 1 << MEMO_BITS.min(area as u32 / 2 + 2),
            _ => 0,
        };
        let (cells, calls, memo) = (Vec::new(), Vec::new(), vec![Known::default(); slots]);
        let mut tours = Self {
            walk,
            order,
            cells,
            calls,
            loose_ends: 0,
            unvisited: 0,
            visited: 0,
            passed: 0,
            memo,
        };
        tours.restart();
        tours
    }

    /// Works towards the number of tours for a few milliseconds. `None` means "call again".
    pub fn count(&mut self) -> Option<u64> {
        self.fetch(u64::MAX).map(|_| self.passed)
    }

    /// Roughly how much of the search lies behind, from 0 to 1, if sibling subtrees are alike.
    pub fn fraction_done(&self) -> f32 {
        let (mut ahead, mut share) = (0.0, 1.0);
        for (depth, call) in self.calls.iter().enumerate().take(8) {
            let earlier = |cell: &&u16| self.calls[..depth].iter().any(|call| call.at == **cell);
            let moves = self.cells[usize::from(call.at)].moves().iter();
            share /= moves.filter(|cell| !earlier(cell)).count().max(1) as f32;
            ahead += share * f32::from(call.untried_count);
        }
        1.0 - ahead
    }

    fn restart(&mut self) {
        let (size, path) = (self.walk.size(), self.walk.path().to_vec());
        let base = if let Order::Custom(moves) = self.order { moves } else { MoveOrder::BASE };
        let ends_light = path[0].is_light() == (size.area() % 2 == 1);
        let cell = |square: Square| {
            let may_end = square.is_light() == ends_light
                && (!self.walk.closed() || is_knight_move(square, path[0]));
            let (moves, move_count) = moves_in_order(size, square, base);
            let weight_as_end = 2 - u8::from(may_end);
            Cell { moves, move_count, degree: move_count, visited: false, weight_as_end }
        };
        self.cells = size.squares().map(cell).collect();
        self.loose_ends = self.cells.iter().map(Cell::looseness).sum();
        self.unvisited = size.area();
        self.visited = 0;
        self.passed = 0;
        self.calls.clear();
        let (&head, fixed) = path.split_last().expect("the walk has a start");
        fixed.iter().for_each(|&square| self.mark(size.index(square) as u16, true));
        if NoTour::of(&self.walk).is_none() {
            // A caller whose only move is to the knight's square.
            let at = size.index(head) as u16;
            self.calls.push(Call { at, untried: [at; 8], untried_count: 1, passed_before: 0 });
        }
    }

    #[inline]
    fn mark(&mut self, at: u16, visited: bool) {
        let change = if visited { -1 } else { 1 };
        self.unvisited = self.unvisited.wrapping_add_signed(change.into());
        self.visited ^= 1 << (at % 64);
        let mut edit = |cell: &mut Cell, visited: bool, change: i8| {
            self.loose_ends -= cell.looseness();
            cell.visited = visited;
            cell.degree = cell.degree.wrapping_add_signed(change);
            self.loose_ends += cell.looseness();
        };
        let cell = &mut self.cells[usize::from(at)];
        edit(cell, visited, 0);
        for next in cell.moves.into_iter().take(cell.move_count.into()) {
            let cell = &mut self.cells[usize::from(next)];
            edit(cell, cell.visited, change);
        }
    }

    /// A loose end that is not stepped on next has to be the tour's last square.
    fn call(&self, at: u16) -> Call {
        let mut call = Call { at, untried: [0; 8], untried_count: 0, passed_before: self.passed };
        let score = |cell: u16| match self.order {
            Order::Warnsdorff => self.cells[usize::from(cell)].degree,
            Order::Edges => self.cells[usize::from(cell)].move_count,
            _ => 0,
        };
        for &next in self.cells[usize::from(at)].moves() {
            let cell = &self.cells[usize::from(next)];
            if cell.visited || self.loose_ends - cell.looseness() > 1 {
                continue;
            }
            let mut place = usize::from(call.untried_count);
            while place > 0 && score(call.untried[place - 1]) <= score(next) {
                call.untried[place] = call.untried[place - 1];
                place -= 1;
            }
            call.untried[place] = next;
            call.untried_count += 1;
        }
        call
    }

    /// Where the count from `at` is kept, with `visited` including it.
    fn slot(&self, visited: u64, at: u16) -> Option<usize> {
        let hash = (visited ^ u64::from(at) << 58).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let worthwhile = !self.memo.is_empty() && self.unvisited >= MEMO_FROM;
        worthwhile.then(|| (hash >> (64 - self.memo.len().ilog2())) as usize)
    }

    fn recall(&self, at: u16) -> Option<u64> {
        let visited = self.visited | 1 << (at % 64);
        let known = self.memo[self.slot(visited, at)?];
        let same = known.visited == visited && known.tours_and_square % 64 == at.into();
        same.then_some(known.tours_and_square / 64)
    }

    fn tour(&self, last: u16) -> Vec<Square> {
        let (size, path) = (self.walk.size(), self.walk.path());
        let searched = self.calls[1..].iter().map(|call| call.at).chain([last]);
        let searched = searched.map(|cell| size.square_at(cell.into()));
        path[..path.len() - 1].iter().copied().chain(searched).collect()
    }
}

impl SolutionList for Tours {
    fn fetch(&mut self, number: u64) -> Option<Option<Vec<Square>>> {
        if number < self.passed {
            self.restart();
        }
        for _ in 0..SLICE {
            let depth = self.calls.len();
            let Some(call) = self.calls.last_mut() else { return Some(None) };
            if call.untried_count == 0 {
                let (at, tours) = (call.at, self.passed - call.passed_before);
                self.calls.pop();
                if depth > 1 {
                    let visited = self.visited;
                    self.mark(at, false);
                    if let Some(slot) = self.slot(visited, at) {
                        self.memo[slot] =
                            Known { visited, tours_and_square: tours * 64 + u64::from(at) };
                    }
                }
                continue;
            }
            call.untried_count -= 1;
            let next = call.untried[usize::from(call.untried_count)];
            if self.unvisited == 1 {
                self.passed += u64::from(self.cells[usize::from(next)].weight_as_end == 1);
                if self.passed > number {
                    return Some(Some(self.tour(next)));
                }
            } else if let Some(tours) =
                self.recall(next).filter(|tours| self.passed + tours <= number)
            {
                self.passed += tours;
            } else {
                self.mark(next, true);
                self.calls.push(self.call(next));
            }
        }
        None
    }

    fn position(&self) -> u64 {
        self.passed
    }
}

fn moves_in_order(size: Size, from: Square, order: MoveOrder) -> ([u16; 8], u8) {
    let (mut moves, mut count) = ([0; 8], 0);
    for (down, across) in order.indices().map(|index| MOVES[usize::from(index)]) {
        let to =
            Square::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(across));
        if size.contains(to) {
            moves[count] = size.index(to) as u16;
            count += 1;
        }
    }
    (moves, count as u8)
}
