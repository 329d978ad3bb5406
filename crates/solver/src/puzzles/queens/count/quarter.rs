//! Every way to fill a few rows, filed by the columns it takes.

use crate::puzzles::queens::field::ones;

/// One row's choices: a column's bit, and the bits of the two diagonals through that square.
pub(super) type Row = Vec<(u32, u64)>;

/// Column sets are looked up ten bits at a time.
const LOW_BITS: u32 = 10;
const LOW: usize = 1 << LOW_BITS;

pub(super) struct Quarter {
    /// The diagonals of each placement, grouped by column set in rising order.
    placements: Vec<u64>,
    starts: Vec<u32>,
    /// A column set's group is the sum of these two, for its high and its low bits.
    first_group: Vec<u32>,
    low_rank: Vec<u16>,
}

impl Quarter {
    /// `rows` choose among the lowest `cols` columns.
    pub(super) fn new(rows: &[Row], cols: u32) -> Self {
        let mut with_ones = [0u16; 33];
        let mut rank = |low: u32| {
            with_ones[low.count_ones() as usize] += 1;
            with_ones[low.count_ones() as usize] - 1
        };
        let low_rank = (0..1 << cols.min(LOW_BITS)).map(&mut rank).collect();
        let (mut groups, mut first_group) = (0, Vec::new());
        for high in 0..1u32 << cols.saturating_sub(LOW_BITS) {
            first_group.push(groups);
            let low_ones = rows.len().checked_sub(high.count_ones() as usize);
            groups += low_ones.map_or(0, |low_ones| u32::from(with_ones[low_ones]));
        }
        let mut quarter =
            Self { placements: Vec::new(), starts: Vec::new(), first_group, low_rank };

        // A counting sort: each group's end is found first, and it is filled from there down.
        let mut starts = vec![0; groups as usize + 1];
        fill(rows, 0, 0, &mut |cols, _| starts[quarter.group(cols)] += 1);
        (1..starts.len()).for_each(|group| starts[group] += starts[group - 1]);
        let mut placements = vec![0; starts[groups as usize] as usize];
        fill(rows, 0, 0, &mut |cols, diagonals| {
            let start = &mut starts[quarter.group(cols)];
            *start -= 1;
            placements[*start as usize] = diagonals;
        });
        quarter.placements = placements;
        quarter.starts = starts;
        quarter
    }

    /// The placements that take exactly `cols`, which has one bit for each row.
    #[inline(always)]
    pub(super) fn taking(&self, cols: u32) -> &[u64] {
        let group = self.group(cols);
        &self.placements[self.starts[group] as usize..self.starts[group + 1] as usize]
    }

    fn group(&self, cols: u32) -> usize {
        self.first_group[cols as usize / LOW] as usize
            + usize::from(self.low_rank[cols as usize % LOW])
    }
}

fn fill(rows: &[Row], cols: u32, diagonals: u64, found: &mut dyn FnMut(u32, u64)) {
    let Some((row, below)) = rows.split_first() else { return found(cols, diagonals) };
    let is_free =
        |&(col, lines): &(u32, u64)| u32::from((col & cols == 0) & (lines & diagonals == 0));
    let free = row.iter().rev().fold(0, |free, square| free << 1 | is_free(square));
    for (col, lines) in ones(free).map(|place| row[usize::from(place)]) {
        fill(below, cols | col, diagonals | lines, found);
    }
}
