//! Typing into the array one key at a time, so that `0, 4, 7` and `[10 2]` do what pasting them does.

use super::game::Move;
use super::typed::array_entry;
use crate::components::narrow;
use crate::puzzle_api::play::typed::SEPARATORS;
use messages::Locale;

/// The cell that has the focus.
#[derive(Clone)]
pub struct Cell {
    pub locale: Locale,
    pub n: u16,
    pub row: u16,
    /// Of the queens in its row.
    pub columns: Vec<u16>,
}

/// What has been typed since the focus came to a cell.
#[derive(Default)]
pub struct Typing {
    row: u16,
    typed: String,
    /// Whether `typed` is not yet a move: "1" may be on its way to "12".
    is_waiting: bool,
    /// The row's columns before `typed` began.
    before: Vec<u16>,
}

#[derive(Default)]
pub struct Reaction {
    pub moves: Vec<Move>,
    /// Whether the focus goes on to the next row.
    pub goes_on: bool,
}

impl Cell {
    pub fn text(&self) -> String {
        let numbers = self.columns.iter().map(|&col| self.locale.index(col).to_string());
        numbers.collect::<Vec<_>>().join("/")
    }

    fn entry(&self, text: &str) -> Move {
        array_entry(self.locale, self.n, self.row, text)
    }

    fn last_number(&self) -> u16 {
        self.locale.index(self.n - 1)
    }
}

impl Typing {
    pub fn shown_in(&self, cell: &Cell) -> String {
        if self.is_waiting && self.row == cell.row { self.typed.clone() } else { cell.text() }
    }

    /// `is_alone` says that the key took the place of the cell's text.
    pub fn key(&mut self, cell: &Cell, key: &str, is_alone: bool) -> Reaction {
        let key = narrow(key);
        if SEPARATORS.contains(&key) {
            // Only the first separator after a number counts.
            return Reaction { moves: Vec::new(), goes_on: !self.typed.is_empty() };
        }
        // Where every column is one digit, another digit is a correction.
        if is_alone || cell.last_number() < 10 || self.typed.len() != 1 {
            *self = Self { row: cell.row, before: cell.columns.clone(), ..Self::default() };
        }
        let was_waiting = self.is_waiting;
        self.typed += &key;
        let tens = self.typed.parse::<u16>().unwrap_or(0);
        self.is_waiting = (1..=cell.last_number() / 10).contains(&tens);
        if self.is_waiting {
            return Reaction::default();
        }
        let entry = cell.entry(&self.typed);
        let mut moves = Vec::new();
        if matches!(entry, Move::Unreadable(_)) && !was_waiting && cell.columns != self.before {
            // The first digit of "25" has already moved the queen.
            moves.push(Move::Undo);
        }
        moves.push(entry);
        Reaction { moves, goes_on: false }
    }

    /// An input method is still putting `text` together.
    pub fn compose(&mut self, cell: &Cell, text: String) -> Reaction {
        *self = Self { row: cell.row, typed: text, is_waiting: true, before: cell.columns.clone() };
        Reaction::default()
    }

    /// The cell's whole text was pasted over or deleted.
    pub fn replace(&mut self, cell: &Cell, text: &str) -> Reaction {
        *self = Self::default();
        Reaction { moves: vec![cell.entry(text)], goes_on: false }
    }

    pub fn leave(&mut self, cell: &Cell) -> Reaction {
        let left = std::mem::take(self);
        let moves = if left.is_waiting { vec![cell.entry(&left.typed)] } else { Vec::new() };
        Reaction { moves, goes_on: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle_api::play::{Outcome, take_turn};
    use crate::state::Action;
    use crate::state::tests::Memory;

    /// Each row's column, and whether the last move was refused.
    fn type_in(n: u16, keys: &str) -> (Vec<u16>, bool) {
        let mut state = Memory::default().open(&format!("n={n}"));
        let (mut typing, mut row, mut is_refused) = (Typing::default(), 0, false);
        for key in keys.chars().chain([' ']) {
            let queens = state.link.pieces().into_iter().filter(|queen| queen.row == row);
            let columns = queens.map(|queen| queen.col).collect();
            let cell = Cell { locale: Locale::default(), n, row, columns };
            let mut reaction = typing.key(&cell, &key.to_string(), false);
            if reaction.goes_on {
                reaction = typing.leave(&cell);
                row = (row + 1).min(n - 1);
            }
            for next in reaction.moves {
                let (outcome, change) = take_turn(&state.link, state.settings(), &next.turn());
                is_refused = matches!(outcome, Outcome::Refused(_));
                change.into_iter().for_each(|change| state.apply(Action::Board(change)));
            }
        }
        let mut queens = state.link.pieces();
        queens.sort();
        assert!(queens.iter().zip(0..).all(|(queen, row)| queen.row == row), "{queens:?}");
        (queens.iter().map(|queen| queen.col).collect(), is_refused)
    }

    #[test]
    fn an_array_is_typed_as_programs_print_it() {
        for keys in ["0, 4, 7, 5", "0 4 7 5", "[0,4,7,5]", "０，４，７，５", "{ 0 ,  4 ; 7、5 }"]
        {
            assert_eq!(type_in(8, keys), (vec![0, 4, 7, 5], false), "{keys}");
        }
        assert_eq!(type_in(12, "1, 11, 5, 10"), (vec![1, 11, 5, 10], false));
        assert_eq!(type_in(8, "3 25"), (vec![3, 5], false));
    }

    #[test]
    fn a_number_past_the_last_column_places_nothing() {
        for keys in ["25", "12", "99"] {
            assert_eq!(type_in(12, keys), (vec![], true), "{keys}");
        }
    }
}
