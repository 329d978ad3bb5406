//! The search on a board of up to 8 × 8 in a fixed order, as a loop with no branch to mispredict.
//!
//! A square is `8 * row + col`, and a set of them is one word. Each placement pushes all its
//! candidates at once, so backtracking is only a pop that comes from a shallower call.

use super::candidates::Lister;
use super::moves_from;
use crate::engine::{BatchPlacement, StepBatch};
use crate::{Size, Square};

const SIDE: u16 = 8;
const SQUARES: usize = 64;
/// Eight candidates for each call.
const ROOM: usize = 8 * SQUARES;
const EVERY_BYTE: u64 = u64::MAX / 0xff;
/// Added to a waiting square, since the move to it may be as low as minus this.
const BIAS: u8 = 17;

pub(super) struct BatchRunner {
    size: Size,
    reach: [u64; SQUARES],
    /// For each result of [`around`]: the open moves, a byte each with the first one highest, and
    /// how many they are.
    moves: [(u64, u8); 1024],
}

impl BatchRunner {
    pub(super) fn new(size: Size, lister: &Lister) -> Option<Self> {
        if size.rows.max(size.cols) > SIDE || lister.is_sorted() {
            return None;
        }
        let mut reach = [0; SQUARES];
        size.squares().for_each(|from| reach[id(from)] = set_of(moves_from(size, from)));
        let middle = Square::new(2, 2);
        let moves = std::array::from_fn(|around| {
            let offset = |to| (id(to) + usize::from(BIAS) - id(middle)) as u64;
            let open = lister.unsorted(around).squares_from(middle);
            open.fold((0, 0), |(bytes, count), to| (bytes << 8 | offset(to), count + 1))
        });
        Some(Self { size, reach, moves })
    }

    /// Searches below `candidates` for `most` steps at most, with fewer than `room` pieces standing
    /// on the way to each placement. It ends on a placement, and `deepest` counts only its own pieces.
    pub(super) fn run(
        &self,
        candidates: &[Square],
        unvisited: u64,
        (most, room): (u32, usize),
        visits: &mut [u64],
    ) -> StepBatch {
        let (mut waiting, mut depths) = ([0u8; ROOM + 8], [0u8; ROOM + 8]);
        for (slot, &square) in waiting.iter_mut().zip(candidates.iter().rev()) {
            *slot = id(square) as u8 + BIAS;
        }
        // By depth: the squares open to that call, and where its placed end.
        let (mut open, mut ends) = ([unvisited; SQUARES + 1], [0u16; SQUARES + 1]);
        let (mut prints, mut counts) = ([(0u8, 0u32); ROOM], [0u32; SQUARES]);
        let (mut top, mut placements, mut standing, mut deepest) = (candidates.len(), 0, 0, 0);
        while let Some(below) = top.checked_sub(1).map(|below| below % ROOM) {
            let depth = usize::from(depths[below]) % SQUARES;
            if depth >= room || 2 * placements - depth as u32 >= most {
                break;
            }
            let here = usize::from(waiting[below].wrapping_sub(BIAS)) % SQUARES;
            let rest = open[depth] & !(1 << here);
            let (moves, count) = self.moves[around(rest & self.reach[here], here)];
            standing = depth + 1;
            let squares = moves + here as u64 * EVERY_BYTE;
            waiting[below..below + 8].copy_from_slice(&squares.to_le_bytes());
            depths[below..below + 8].copy_from_slice(&(standing as u64 * EVERY_BYTE).to_le_bytes());
            top = below + usize::from(count);
            open[standing] = rest;

            let end = ends[depth];
            prints[usize::from(end) % ROOM] = (here as u8, placements);
            ends[depth] = end + 1;
            ends[standing] = end + 1;
            counts[here] += 1;
            placements += 1;
            deepest = deepest.max(standing);
        }
        for (visits, square) in visits.iter_mut().zip(self.size.squares()) {
            *visits += u64::from(counts[id(square)]);
        }
        let mut placed = Vec::with_capacity(ends[standing].into());
        for (depth, &end) in (0..).zip(&ends[..standing]) {
            for (index, &(here, before)) in (1..=end).zip(&prints).skip(placed.len()) {
                placed.push(BatchPlacement {
                    square: Square::new(u16::from(here) / SIDE, u16::from(here) % SIDE),
                    steps_before: 2 * before - depth,
                    placements_before: before,
                    is_standing: index == end,
                });
            }
        }
        let (steps, checks) = (2 * placements - standing as u32, 8 * u64::from(placements));
        StepBatch { steps, placements, checks, deepest, placed }
    }
}

fn id(square: Square) -> usize {
    usize::from(SIDE * square.row + square.col)
}

fn set_of(squares: impl Iterator<Item = Square>) -> u64 {
    squares.fold(0, |set, square| set | 1 << id(square))
}

/// As `Squares::around`, for a set that holds only squares a move from `here`.
#[inline(always)]
fn around(set: u64, here: usize) -> usize {
    // Two rows up and two columns left is now bit 0.
    let turned = set.rotate_right(here as u32 + 64 - 18);
    let folded = (turned | turned >> 8) as usize;
    folded & 0x1f | folded >> 19 & 0x3e0
}
