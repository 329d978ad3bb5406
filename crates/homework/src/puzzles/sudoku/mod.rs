//! Printed grids: in rows or in one line, with any borders.

use crate::on_slots::{Answer, Entry, Notation, Printing, Reading, Variant, has_run};
use solver::engine::Choice;
use solver::puzzle_api::slots::{Slots, typed};
use solver::puzzles::sudoku::Grid;

impl Printing for Grid {
    fn is_grid_row(&self, line: &str) -> bool {
        [usize::from(self.side()), self.0.len()].contains(&cells_of(&typed::narrow(line)).len())
    }

    /// A grid that has only the givens is the puzzle, printed before its solution.
    fn readings(&self, text: &str, _: &[Entry]) -> Vec<Reading> {
        let mut reading =
            Reading { notation: Notation::Plain, answers: Vec::new(), unread: Vec::new() };
        let (side, mut cells, mut first_line) = (usize::from(self.side()), Vec::new(), 0);
        for (line, number) in typed::narrow(text).lines().zip(1..) {
            let row = cells_of(line);
            if row.len() != side && row.len() != self.0.len() {
                reading.unread.extend(
                    (row.len() > 3 && row.iter().any(|&digit| digit > 0)).then_some(number),
                );
                continue;
            }
            if cells.is_empty() {
                first_line = number;
            }
            cells.extend(row);
            if cells.len() == self.0.len() {
                let grid = std::mem::take(&mut cells);
                reading.answers.extend((grid != self.0).then(|| answer(self, &grid, first_line)));
            }
        }
        reading.unread.extend((!cells.is_empty()).then_some(first_line));
        vec![reading]
    }

    fn key(&self, solution: &[Choice]) -> String {
        self.line(solution)
    }

    fn is_stated_in(&self, text: &str) -> bool {
        let cell = |letter: char| {
            if letter == '.' { Some(0) } else { letter.to_digit(10).map(|digit| digit as u8) }
        };
        has_run(&text.chars().filter_map(cell).collect::<Vec<_>>(), &self.0)
    }

    fn variants(&self) -> Vec<Variant> {
        Vec::new()
    }
}

/// Those after the line's heading, if it has one.
fn cells_of(line: &str) -> Vec<u8> {
    Grid::cells_in(line.rsplit(':').next().unwrap_or_default()).unwrap_or_default()
}

/// A digit that is too large, or that stands in the place of a given, is stray.
fn answer(puzzle: &Grid, digits: &[u8], line: u32) -> Answer {
    let mut answer = Answer { line, choices: Vec::new(), stray: None };
    for ((&digit, &given), cell) in digits.iter().zip(&puzzle.0).zip(0..) {
        if u16::from(digit) > puzzle.side() || (given > 0 && digit != given) {
            answer.stray.get_or_insert(digit.to_string());
        } else if given == 0 && digit > 0 {
            answer.choices.push(Choice::new(cell, u16::from(digit) - 1));
        }
    }
    answer
}
