//! A position's solutions by number, in search order, with none of them stored.

use super::field::Field;
use super::prospects::Sum;
use super::{Givens, Symmetry, Walker};
use crate::Square;
use crate::puzzles::SolutionList;

/// Solutions this near are walked to; further ones are reached by counting whole subtrees.
const WALK_WITHIN: u64 = 2_000;
/// A subtree with no more open rows than this is quicker to walk than to count.
const WALK_ROWS: u32 = 10;
const WALK_SLICE: u32 = 200_000;

/// Every solution of a position.
pub struct Catalogue {
    field: Field,
    walker: Walker,
    /// The number of the solution that the walker finds next.
    next: u64,
    /// The number that the walker was last set up for.
    aimed_at: u64,
    /// The sizes of the subtrees counted so far.
    sizes: Vec<(Field, u64)>,
    counting: Option<(Field, Box<Sum>)>,
}

impl Catalogue {
    pub fn new(givens: &Givens) -> Self {
        let field = Field::new(givens);
        let walker = Walker::over(field);
        Self { field, walker, next: 0, aimed_at: 0, sizes: Vec::new(), counting: None }
    }

    /// Works towards the number, from 0, of a solution. `None` until it is known: call again.
    /// For a board that is no solution, it is the number of solutions before it.
    pub fn number_of(&mut self, queens: &[Square]) -> Option<u64> {
        let (mut field, mut before) = (self.field, 0);
        for &queen in queens {
            if field.open_rows.count_ones() <= WALK_ROWS || Sum::new(field).is_none() {
                break;
            }
            for square in field.squares_in(queen.row).take_while(|&square| square < queen) {
                before += self.size_of(field.with(square))?;
            }
            if !field.allows(queen) {
                return Some(before);
            }
            field = field.with(queen);
        }
        Some(before + Walker::over(field).take_while(|found| found[..] < *queens).count() as u64)
    }

    /// Starts the walker at the last subtree boundary before `number`. `None` while counting.
    fn aim(&mut self, number: u64) -> Option<()> {
        let (mut field, mut before) = (self.field, 0);
        let mut path = Vec::new();
        'rows: for row in 0..field.n as u16 {
            if field.open_rows.count_ones() <= WALK_ROWS || field.n > super::MAX_COUNTED.into() {
                break;
            }
            for square in field.squares_in(row) {
                let near = number - before < WALK_WITHIN;
                let size = if near { u64::MAX } else { self.size_of(field.with(square))? };
                if number - before < size {
                    path.push(square);
                    field = field.with(square);
                    continue 'rows;
                }
                before += size;
            }
            // Past the last solution: start beyond the last column.
            path.push(Square::new(row, field.n as u16));
            break;
        }
        self.walker = Walker::starting_at(self.field, &path);
        self.next = before;
        Some(())
    }

    /// `None` while it is being counted.
    fn size_of(&mut self, subtree: Field) -> Option<u64> {
        if let Some(&(_, size)) = self.sizes.iter().find(|(known, _)| *known == subtree) {
            return Some(size);
        }
        if self.counting.as_ref().is_none_or(|(field, _)| *field != subtree) {
            self.counting = Sum::new(subtree).map(|sum| (subtree, sum));
        }
        let size = self.counting.as_mut()?.1.work()?;
        self.counting = None;
        self.sizes.push((subtree, size));
        // One count a call keeps the caller's slice short.
        None
    }
}

impl SolutionList for Catalogue {
    fn fetch(&mut self, number: u64) -> Option<Option<Vec<Square>>> {
        let far = number > self.next + WALK_WITHIN && number != self.aimed_at;
        if number < self.next || far {
            self.aim(number)?;
            self.aimed_at = number;
        }
        let mut budget = WALK_SLICE;
        while self.walker.advance(&mut budget) {
            self.next += 1;
            if self.next > number {
                self.aimed_at = 0;
                return Some(Some(self.walker.queens().collect()));
            }
        }
        self.walker.is_done().then_some(None)
    }

    fn position(&self) -> u64 {
        self.next
    }
}

/// The first solution of each family: those that the position's symmetries carry to each other.
pub struct Families {
    symmetries: Vec<Symmetry>,
    walker: Walker,
    next: u64,
    /// The walker as it stood before every `BOOKMARK`-th family.
    bookmarks: Vec<Walker>,
}

const BOOKMARK: u64 = 4096;

impl Families {
    pub fn new(givens: &Givens) -> Self {
        let walker = Walker::new(givens);
        Self { symmetries: givens.symmetries(), bookmarks: vec![walker.clone()], walker, next: 0 }
    }
}

impl SolutionList for Families {
    fn fetch(&mut self, number: u64) -> Option<Option<Vec<Square>>> {
        let nearest = (number / BOOKMARK).min(self.bookmarks.len() as u64 - 1);
        if !(nearest * BOOKMARK..=number).contains(&self.next) {
            self.walker = self.bookmarks[nearest as usize].clone();
            self.next = nearest * BOOKMARK;
        }
        let mut budget = WALK_SLICE;
        while self.walker.advance(&mut budget) {
            let queens: Vec<Square> = self.walker.queens().collect();
            if self.symmetries[1..].iter().all(|symmetry| queens <= symmetry.of_solution(&queens)) {
                self.next += 1;
                if self.next == self.bookmarks.len() as u64 * BOOKMARK {
                    self.bookmarks.push(self.walker.clone());
                }
                if self.next > number {
                    return Some(Some(queens));
                }
            }
        }
        self.walker.is_done().then_some(None)
    }

    fn position(&self) -> u64 {
        self.next
    }
}
