//! Forward checking: each row keeps the squares that are left to it, and the row with the fewest goes next.

use super::plan::{Plan, SIDE};
use super::recursion::Method;
use crate::Square;
use crate::engine::Rejection;
use crate::puzzles::queens::Workings;

/// For each row, a bit for each column that no queen attacks.
type Left = [u32; SIDE];

#[derive(Clone)]
struct Call {
    left: Left,
    /// A bit for each row that has no queen.
    open_rows: u32,
    /// The row that it fills, and the columns that it has yet to try.
    row: u16,
    untried: u32,
    col: u16,
}

#[derive(Clone)]
pub(super) struct Forward(Vec<Call>);

/// The places of a mask's bits, from the lowest.
fn bits(mask: u32) -> impl Iterator<Item = u16> {
    (0..SIDE as u16).filter(move |place| mask >> place & 1 == 1)
}

impl Call {
    fn new(left: Left, open_rows: u32) -> Self {
        let row = bits(open_rows).min_by_key(|&row| left[usize::from(row)].count_ones());
        let untried = row.map_or(0, |row| left[usize::from(row)]);
        Self { left, open_rows, row: row.unwrap_or(0), untried, col: 0 }
    }

    /// What is left of another row once this call's queen stands in `col`.
    fn left_after(&self, col: u16, row: u16) -> u32 {
        let (bit, distance) = (1u32 << col, row.abs_diff(self.row));
        self.left[usize::from(row)] & !(bit | bit << distance | bit >> distance)
    }

    fn other_rows(&self) -> u32 {
        self.open_rows & !(1 << self.row)
    }

    fn starved_row(&self, col: u16) -> Option<u16> {
        bits(self.other_rows()).find(|&row| self.left_after(col, row) == 0)
    }

    fn below(&self, col: u16) -> Self {
        let mut left = [0; SIDE];
        for row in bits(self.other_rows()) {
            left[usize::from(row)] = self.left_after(col, row);
        }
        Self::new(left, self.other_rows())
    }
}

impl Method for Forward {
    fn new(plan: &Plan) -> Self {
        let mut left = [0; SIDE];
        for &row in &plan.rows {
            left[usize::from(row)] = plan.allowed(row);
        }
        Self(vec![Call::new(left, plan.rows.iter().map(|row| 1u32 << row).sum())])
    }

    fn check_next(&mut self, _: &Plan, depth: usize) -> Option<(Square, Option<Rejection>)> {
        let call = &mut self.0[depth];
        call.col = bits(call.untried).next()?;
        call.untried &= call.untried - 1;
        Some((Square::new(call.row, call.col), call.starved_row(call.col).map(Rejection::Starves)))
    }

    fn place(&mut self, _: &Plan, depth: usize, square: Square) {
        self.0.push(self.0[depth].below(square.col));
    }

    fn undo(&mut self, _: &Plan, depth: usize) -> Square {
        self.0.pop();
        Square::new(self.0[depth].row, self.0[depth].col)
    }

    fn untried(&self, _: &Plan, depth: usize) -> Vec<Square> {
        bits(self.0[depth].untried).map(|col| Square::new(self.0[depth].row, col)).collect()
    }

    fn detail(&self, _: &Plan, _: usize) -> Workings {
        let calls = self.0.iter().filter(|call| call.open_rows != 0);
        Workings::Forward { rows: calls.map(|call| call.row).collect() }
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

/// The steps that one random descent stands for, as in Knuth's estimate.
pub(super) fn probe(plan: &Plan, random: &mut crate::Random) -> f64 {
    let (mut call, mut calls, mut steps) = (Forward::new(plan).0.remove(0), 1.0, 0.0);
    loop {
        let safe: Vec<u16> =
            bits(call.untried).filter(|&col| call.starved_row(col).is_none()).collect();
        let is_solution = call.open_rows == 0;
        steps += calls
            * (call.untried.count_ones() as usize + 2 * safe.len() + usize::from(is_solution))
                as f64;
        let Some(col) = random.pick(&safe) else { return steps };
        calls *= safe.len() as f64;
        call = call.below(col);
    }
}
