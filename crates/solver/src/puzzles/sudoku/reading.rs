//! A grid as it is typed: its digits in one line or in rows, with any borders.

use super::Grid;
use crate::Square;
use crate::puzzle_api::Instance;
use crate::puzzle_api::slots::{Flaw, typed};
use serde::{Deserialize, Serialize};

const BLANKS: &str = "0._*?xX□·";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SudokuFlaw {
    Cells(usize),
    /// A row, from 0, with a number of cells that the others do not have.
    Row {
        row: u16,
        cells: usize,
    },
    Letter(char),
    Clash {
        digit: u8,
        cells: [Square; 2],
    },
}

impl Grid {
    pub fn of(instance: &Instance) -> Self {
        let read = Self::read(&instance.terms.get::<String>("grid").unwrap_or_default());
        read.expect("a link's grid is checked when read")
    }

    /// The cells in a line, with 0 for an empty one. `Err` is the first letter that is neither a cell nor a border.
    pub fn cells_in(line: &str) -> Result<Vec<u8>, char> {
        let mut cells = Vec::new();
        for letter in line.chars() {
            match letter {
                _ if BLANKS.contains(letter) => cells.push(0),
                '1'..='9' => cells.push(letter as u8 - b'0'),
                _ if letter.is_alphanumeric() => return Err(letter),
                _ => {}
            }
        }
        Ok(cells)
    }

    pub(super) fn read(text: &str) -> Result<Self, Flaw> {
        let mut rows = Vec::new();
        for line in typed::lines(text)? {
            // `board = [[…`
            let after_name =
                line.split_once("= ").filter(|(name, _)| name.starts_with(char::is_alphabetic));
            let cells = Self::cells_in(after_name.map_or(&line, |(_, cells)| cells));
            rows.push(cells.map_err(|letter| Flaw::own(&SudokuFlaw::Letter(letter)))?);
        }
        rows.retain(|row| !row.is_empty());
        let uneven = rows.iter().position(|row| row.len() != rows.len());
        if let (4 | 9, Some(row)) = (rows.len(), uneven) {
            return Err(Flaw::own(&SudokuFlaw::Row { row: row as u16, cells: rows[row].len() }));
        }
        let grid = Self(rows.concat());
        if ![16, 81].contains(&grid.0.len()) {
            return Err(Flaw::own(&SudokuFlaw::Cells(grid.0.len())));
        }
        for given in grid.givens() {
            let digit = typed::number(&(given.col + 1).to_string(), 0, grid.side().into())? as u8;
            if let Some(other) = grid.clashes(&[], given).first() {
                let cells = [given.row, other.row].map(|cell| grid.square(cell));
                return Err(Flaw::own(&SudokuFlaw::Clash { digit, cells }));
            }
        }
        Ok(grid)
    }
}
