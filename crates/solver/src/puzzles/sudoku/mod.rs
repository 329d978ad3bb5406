//! Sudoku, 4 × 4 and 9 × 9. A slot is a cell in reading order, and its value is its digit less one.

mod reading;
mod search;

pub use reading::SudokuFlaw;
pub use search::{FEWEST, FORWARD, SCAN};

use crate::engine::{Choice, Goal, Rejection};
use crate::keys::OwnKeys;
use crate::puzzle_api::slots::{About, Chooser, Keys, Pruning, Reading, SlotRules, Slots, Way};
use crate::puzzle_api::{Algo, Level};
use crate::{Random, Size, Square};
use serde::{Deserialize, Serialize};

/// The reason for a cut that follows the three [`Unit`]s, as exercises number them.
pub const STARVES: u16 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sudoku;

/// The givens, in reading order, with 0 for an empty cell. No two clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid(pub Vec<u8>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Row,
    Column,
    Box,
}

impl Unit {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];
}

impl SlotRules for Sudoku {
    fn about(&self) -> &'static About {
        &About {
            id: "sudoku",
            algos: &[
                (Algo("scan"), &[Pruning::Clash]),
                (Algo("forward"), &[Pruning::Forward]),
                (Algo("fewest"), &[Pruning::Forward]),
            ],
            quickest: FEWEST,
            has_items: false,
            goals: &[Goal::First, Goal::All],
            lessons: &[14, 15],
            examples: &[
                "grid=3000040040030001",
                "grid=530070000600195000098000060800060003400803001700020006060000280000419005000080079",
                "grid=800000000003600000070090200050007000000045700000100030001000068008500010090000400",
                "grid=0000000000000000",
            ],
        }
    }

    fn read_keys(&self, keys: Keys) -> Option<Reading> {
        Some(self.read_typed(&keys("grid")?))
    }

    fn read_typed(&self, text: &str) -> Reading {
        Ok(Box::new(Grid::read(text).map_err(|flaw| flaw.of("grid"))?))
    }

    /// Givens that only keep the rules, so some draws have no solution.
    fn draw(&self, level: Level, random: &mut Random) -> Box<dyn Slots> {
        let mut grid = Grid(vec![0; 16]);
        for _ in 0..level.choose([7, 5, 4]) {
            let empty: Vec<u16> = (0..16).filter(|&cell| grid.0[usize::from(cell)] == 0).collect();
            let cell = empty[random.below(empty.len())];
            if let Some(value) = random.pick(&grid.candidates(&[], cell)) {
                grid.0[usize::from(cell)] = value as u8 + 1;
            }
        }
        Box::new(grid)
    }
}

impl Grid {
    pub fn side(&self) -> u16 {
        self.0.len().isqrt() as u16
    }

    pub fn square(&self, cell: u16) -> Square {
        Size::square(self.side()).square_at(cell.into())
    }

    /// The numbers of a cell's row, column and box.
    pub fn units(&self, cell: u16) -> [u16; 3] {
        let (Square { row, col }, boxes) = (self.square(cell), self.side().isqrt());
        [row, col, row / boxes * boxes + col / boxes]
    }

    pub fn shared_units(&self, a: u16, b: u16) -> Vec<Unit> {
        let (of_a, of_b) = (self.units(a), self.units(b));
        Unit::ALL.into_iter().filter(|&unit| of_a[unit as usize] == of_b[unit as usize]).collect()
    }

    pub fn givens(&self) -> Vec<Choice> {
        let filled = self.0.iter().zip(0..).filter(|(digit, _)| **digit > 0);
        filled.map(|(&digit, cell)| Choice::new(cell, u16::from(digit) - 1)).collect()
    }

    /// Every cell's digit, with these choices filled in.
    pub fn digits(&self, made: &[Choice]) -> Vec<u8> {
        let mut digits = self.0.clone();
        for choice in made {
            digits[usize::from(choice.row)] = choice.col as u8 + 1;
        }
        digits
    }

    /// The givens and the choices `made` that `choice` clashes with.
    pub fn clashes(&self, made: &[Choice], choice: Choice) -> Vec<Choice> {
        let mut others = [&self.givens(), made].concat();
        others.retain(|other| {
            other.col == choice.col
                && other.row != choice.row
                && !self.shared_units(other.row, choice.row).is_empty()
        });
        others
    }

    /// The values that clash with nothing in this cell.
    pub fn candidates(&self, made: &[Choice], cell: u16) -> Vec<u16> {
        let (own, mut values) = (self.units(cell), (0..self.side()).collect::<Vec<_>>());
        for (digit, other) in self.digits(made).into_iter().zip(0..) {
            if digit > 0 && other != cell && own.iter().zip(self.units(other)).any(|(a, b)| *a == b)
            {
                values.retain(|&value| value + 1 != u16::from(digit));
            }
        }
        values
    }
}

impl Slots for Grid {
    fn size(&self) -> Size {
        Size::new(self.0.len() as u16, self.side())
    }

    fn terms(&self) -> OwnKeys {
        let mut terms = OwnKeys::default();
        terms.set("grid", &self.line(&[]));
        terms
    }

    fn program_input(&self) -> String {
        self.typed()
    }

    fn shuffled(&self, random: &mut Random) -> Box<dyn Slots> {
        let side = usize::from(self.side());
        let (digits, mut rows) = (random.order(side), Vec::new());
        // Rows may change places inside a band of boxes, and so may whole bands.
        let band = side.isqrt();
        for first in random.order(band) {
            rows.extend(random.order(band).iter().map(|row| first * band + row));
        }
        let renamed =
            |&digit: &u8| if digit == 0 { 0 } else { digits[usize::from(digit) - 1] as u8 + 1 };
        Box::new(Self(
            rows.iter().flat_map(|row| &self.0[row * side..][..side]).map(renamed).collect(),
        ))
    }

    fn typed(&self) -> String {
        let rows = self
            .0
            .chunks(self.side().into())
            .map(|row| crate::puzzle_api::slots::typed::joined(row, " "));
        rows.collect::<Vec<_>>().join("\n")
    }

    fn can_hold(&self, choices: &[Choice]) -> bool {
        choices.iter().all(|choice| self.0[usize::from(choice.row)] == 0)
    }

    fn fault(&self, made: &[Choice], choice: Choice) -> Option<Rejection> {
        self.clashes(made, choice).first().copied().map(Rejection::ClashesWith)
    }

    fn is_answer(&self, choices: &[Choice]) -> bool {
        !self.digits(choices).contains(&0)
    }

    fn known_count(&self) -> Option<u64> {
        None
    }

    fn line(&self, solution: &[Choice]) -> String {
        self.digits(solution).into_iter().map(|digit| char::from(b'0' + digit)).collect()
    }

    fn chooser(&self, way: Way, fixed: &[Choice], _: Goal) -> Box<dyn Chooser> {
        Box::new(search::Filling::new(self, way, fixed))
    }

    fn reasons(&self, made: &[Choice], choice: Choice, cut: Rejection) -> Vec<u16> {
        if matches!(cut, Rejection::Starves(_)) {
            return vec![STARVES];
        }
        let clashes = self.clashes(made, choice).into_iter();
        clashes
            .flat_map(|other| self.shared_units(other.row, choice.row))
            .map(|unit| unit as u16)
            .collect()
    }
}
