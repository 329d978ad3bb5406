//! A position cut across the middle. Once the columns are dealt to the two halves, only diagonals
//! connect them, so a half is known by one word with a bit for each diagonal that it takes.

use super::join::Join;
use super::quarter::{Quarter, Row};
use crate::Square;
use crate::puzzles::queens::Symmetry;
use crate::puzzles::queens::field::{Field, SIDE, ones};

pub(super) struct Halves {
    top: Half,
    bottom: Half,
    /// The open columns, numbered from 0.
    all_cols: u32,
    /// The sets of columns that the top half can be dealt, and how many such sets each stands for.
    deals: Vec<(u32, u32)>,
    /// The diagonals that cross both halves are this many lowest bits, the most contested highest.
    shared: u32,
    join: Join,
}

impl Halves {
    pub(super) fn new(field: &Field) -> Self {
        let rows: Vec<u16> = ones(field.open_rows).collect();
        let (top, bottom) = rows.split_at(rows.len() / 2);
        let (above, below) = (squares_on_lines(field, top), squares_on_lines(field, bottom));
        let (mut bits, mut shared) = ([0; LINES], 0);
        for contest in 1..=SIDE * SIDE / 4 {
            for line in (0..LINES).filter(|&line| above[line] * below[line] == contest) {
                bits[line] = 1 << shared;
                shared += 1;
            }
        }
        Self {
            top: Half::new(field, top, bits, shared),
            bottom: Half::new(field, bottom, bits, shared),
            all_cols: (1 << rows.len()) - 1,
            deals: deals(field),
            shared,
            join: Join::new(),
        }
    }

    /// The solutions in every `stride`-th deal from `first` on.
    pub(super) fn count(&mut self, first: u32, stride: u32) -> u64 {
        let mut total = 0;
        for &(cols, weight) in self.deals.iter().skip(first as usize).step_by(stride as usize) {
            let tops = self.top.taking(cols);
            if !tops.is_empty() {
                let bottoms = self.bottom.taking(self.all_cols ^ cols);
                total += u64::from(weight) * self.join.disjoint_pairs(bottoms, tops, self.shared);
            }
        }
        total
    }
}

/// One deal from each set that mirroring and flipping carry to each other, with that set's size.
fn deals(field: &Field) -> Vec<(u32, u32)> {
    let cols = field.open_cols.count_ones();
    let symmetries = Symmetry::keeping(field);
    let mirrors = symmetries.contains(&Symmetry::Mirror)
        && field.open_cols.reverse_bits() >> (SIDE - field.n) == field.open_cols;
    let flips = symmetries.contains(&Symmetry::Flip)
        && field.open_rows.reverse_bits() >> (SIDE - field.n) == field.open_rows
        && cols.is_multiple_of(2);
    let mirror =
        |deal: u32| if mirrors { deal.reverse_bits().unbounded_shr(32 - cols) } else { deal };
    let flip = |deal: u32| if flips { deal ^ ((1 << cols) - 1) } else { deal };
    let weigh = |deal: u32| {
        let images = [deal, mirror(deal), flip(deal), mirror(flip(deal))];
        let unmoved = images.iter().filter(|&&image| image == deal).count() as u32;
        images.iter().all(|&image| deal <= image).then_some((deal, 4 / unmoved))
    };
    subsets(cols, cols / 2).filter_map(weigh).collect()
}

fn subsets(of: u32, size: u32) -> impl Iterator<Item = u32> {
    (0..1u32 << of).filter(move |set| set.count_ones() == size)
}

/// Diagonals of both directions share one numbering.
const LINES: usize = 4 * SIDE;

fn lines(Square { row, col }: Square) -> [usize; 2] {
    let (row, col) = (usize::from(row), usize::from(col));
    [row + col, 3 * SIDE + row - col]
}

fn squares_on_lines(field: &Field, rows: &[u16]) -> [usize; LINES] {
    let mut squares = [0; LINES];
    for &row in rows {
        field.squares_in(row).flat_map(lines).for_each(|line| squares[line] += 1);
    }
    squares
}

/// A half is in turn two quarters, whose placements are listed once for all deals.
struct Half {
    upper: Quarter,
    lower: Quarter,
    /// The ways to pick the upper quarter's columns from the half's.
    picks: Vec<u32>,
    found: Vec<u64>,
}

impl Half {
    /// `bits` has the shared diagonals. Those that only this half needs get the bits from `next` on.
    fn new(field: &Field, rows: &[u16], mut bits: [u64; LINES], mut next: u32) -> Self {
        let squares = squares_on_lines(field, rows);
        for line in 0..LINES {
            if bits[line] == 0 && squares[line] > 1 {
                bits[line] = 1u64.checked_shl(next).expect("a half has at most 64 diagonals");
                next += 1;
            }
        }
        let choice = |square: Square| {
            let col = (field.open_cols & ((1 << square.col) - 1)).count_ones();
            (1 << col, lines(square).iter().fold(0, |both, &line| both | bits[line]))
        };
        let rows: Vec<Row> =
            rows.iter().map(|&row| field.squares_in(row).map(choice).collect()).collect();
        let (upper, lower) = rows.split_at(rows.len() / 2);
        let cols = field.open_cols.count_ones();
        Self {
            upper: Quarter::new(upper, cols),
            lower: Quarter::new(lower, cols),
            picks: subsets(rows.len() as u32, upper.len() as u32).collect(),
            found: Vec::new(),
        }
    }

    /// The diagonals of every placement that takes exactly `cols`.
    fn taking(&mut self, cols: u32) -> &mut [u64] {
        // Every subset of `cols`, in rising order, so that a pick is an index.
        let mut subsets = [0u32; 1 << 10];
        for (place, col) in ones(cols).enumerate() {
            let (without, with) = subsets.split_at_mut(1 << place);
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | 1 << col);
        }
        let mut len = 0;
        for &pick in &self.picks {
            let picked = subsets[pick as usize];
            let (uppers, lowers) = (self.upper.taking(picked), self.lower.taking(cols ^ picked));
            let most = len + uppers.len() * lowers.len();
            if self.found.len() < most {
                self.found.resize(most, 0);
            }
            len += combine(uppers, lowers, &mut self.found[len..]);
        }
        &mut self.found[..len]
    }
}

/// Every pair is written and only those that fit are kept, since a branch could not be predicted.
fn combine(uppers: &[u64], lowers: &[u64], found: &mut [u64]) -> usize {
    let mut len = 0;
    for &upper in uppers {
        for &lower in lowers {
            found[len] = upper | lower;
            len += usize::from(upper & lower == 0);
        }
    }
    len
}
