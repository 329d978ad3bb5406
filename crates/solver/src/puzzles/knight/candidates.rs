//! Lists a knight's candidates in a search's order, without a loop over the eight moves.

use super::{MOVES, MoveOrder, Order};
use crate::{Size, Square};

/// A set of squares, a word to a row. A border two wide spares every move a bounds test.
#[derive(Clone)]
pub(super) struct Squares([u64; crate::MAX_SIDE as usize + 4]);

impl Squares {
    pub(super) fn all(size: Size) -> Self {
        let mut squares = Self([0; _]);
        size.squares().for_each(|square| squares.toggle(square));
        squares
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, Square { row, col }: Square) {
        self.0[usize::from(row % crate::MAX_SIDE) + 2] ^= 4 << col;
    }

    /// The members in the first eight rows and columns, a byte to a row.
    pub(super) fn corner(&self) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|row| (self.0[row + 2] >> 2) as u8))
    }

    /// The members that are a move from `square`: five columns above it, and then five below.
    #[inline(always)]
    fn around(&self, Square { row, col }: Square) -> usize {
        let seen =
            |down: usize| (self.0[usize::from(row % crate::MAX_SIDE) + down] >> col) as usize;
        let (far, near) = (0b01010, 0b10001);
        seen(0) & far | seen(1) & near | (seen(3) & near | seen(4) & far) << 5
    }
}

/// Moves still to try, as four-bit entries of `move + 1` with the next one lowest.
#[derive(Clone, Copy)]
pub(super) struct Queue(u32);

impl Queue {
    fn of(moves: impl DoubleEndedIterator<Item = u8>) -> Self {
        Self(moves.rfold(0, |queue, index| queue << 4 | (u32::from(index) + 1)))
    }

    #[inline(always)]
    fn next_move(&mut self) -> Option<u8> {
        let index = (self.0 as u8 & 0xf).checked_sub(1)?;
        self.0 >>= 4;
        Some(index)
    }

    #[inline(always)]
    pub(super) fn next_from(&mut self, from: Square) -> Option<Square> {
        self.next_move().map(|index| moved(from, index))
    }

    pub(super) fn squares_from(mut self, from: Square) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || self.next_from(from))
    }
}

#[inline(always)]
fn moved(Square { row, col }: Square, index: u8) -> Square {
    let (down, across) = MOVES[usize::from(index % 8)];
    Square::new(row.wrapping_add_signed(down), col.wrapping_add_signed(across))
}

/// An order on one board. It never changes, so checkpoints share it.
pub(super) struct Lister {
    order: Order,
    board: Squares,
    /// The queue for each result of [`Squares::around`].
    queues: [Queue; 1024],
}

impl Lister {
    pub(super) fn new(size: Size, order: Order) -> Self {
        let moves = if let Order::Custom(moves) = order { moves } else { MoveOrder::BASE };
        let queues = std::array::from_fn(|around| {
            let is_open = |&index: &u8| {
                let (down, across) = MOVES[usize::from(index)];
                around >> (across + if down < 0 { 2 } else { 7 }) & 1 == 1
            };
            Queue::of(moves.indices().into_iter().filter(is_open))
        });
        Self { order, board: Squares::all(size), queues }
    }

    #[inline(always)]
    pub(super) fn list(&self, from: Square, unvisited: &Squares) -> Queue {
        let queue = self.unsorted(unvisited.around(from));
        if self.is_sorted() && queue.0 > 0xf { self.sorted(from, queue, unvisited) } else { queue }
    }

    #[inline(always)]
    pub(super) fn unsorted(&self, around: usize) -> Queue {
        self.queues[around]
    }

    #[inline(always)]
    pub(super) fn is_sorted(&self) -> bool {
        matches!(self.order, Order::Warnsdorff | Order::Edges)
    }

    /// `None` in the orders that do not sort.
    pub(super) fn score(&self, candidate: Square, unvisited: &Squares) -> Option<u8> {
        let counted = match self.order {
            Order::Warnsdorff => unvisited,
            Order::Edges => &self.board,
            Order::Clockwise | Order::Custom(_) => return None,
        };
        Some(counted.around(candidate).count_ones() as u8)
    }

    #[inline(never)]
    fn sorted(&self, from: Square, mut queue: Queue, unvisited: &Squares) -> Queue {
        let mut keys = [0u8; 8];
        let mut count = 0;
        while let Some(index) = queue.next_move() {
            let key = self.score(moved(from, index), unvisited).unwrap_or(0) << 4 | index;
            let place = keys[..count].partition_point(|&other| other < key);
            keys.copy_within(place..count, place + 1);
            keys[place] = key;
            count += 1;
        }
        Queue::of(keys[..count].iter().map(|key| key & 0xf))
    }
}
