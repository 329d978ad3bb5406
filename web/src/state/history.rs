//! Undo and redo on one board, and their stored form.

use crate::link::Link;
use solver::Square;
use solver::keys::{Reader, Value, Writer};
use solver::puzzle_api::Position;

/// Past this many moves, undo takes back one piece at a time.
const LIMIT: usize = 300;

#[derive(Clone, Default, PartialEq)]
pub struct History {
    past: Vec<Position>,
    future: Vec<Position>,
}

impl History {
    /// Notes the position that a move is leaving.
    pub fn record(&mut self, left: Position) {
        if self.past.last() != Some(&left) {
            self.past.push(left);
        }
        if self.past.len() > LIMIT {
            self.past.remove(0);
        }
        self.future.clear();
    }

    /// With no history, as on a board from a link, undo still takes back the latest piece.
    pub fn undo(&mut self, present: &Position) -> Option<Position> {
        while self.past.last() == Some(present) {
            self.past.pop();
        }
        let earlier = self.past.pop().or_else(|| without_latest(present))?;
        self.future.push(present.clone());
        Some(earlier)
    }

    pub fn redo(&mut self, present: &Position) -> Option<Position> {
        let later = self.future.pop()?;
        self.past.push(present.clone());
        Some(later)
    }

    pub fn can_undo(&self, present: &Position) -> bool {
        self.past.iter().any(|earlier| earlier != present) || without_latest(present).is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Reads the history of the board of `link`.
    pub fn read(reader: &mut Reader, link: &Link) -> Self {
        let mut positions = |key| {
            let list = unpack(reader.text(key).unwrap_or_default());
            match list {
                Some(list)
                    if list.iter().all(|position| link.rules().fits(&link.instance, position)) =>
                {
                    list
                }
                _ => {
                    reader.reject(key);
                    Vec::new()
                }
            }
        };
        Self { past: positions("past"), future: positions("future") }
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.put("past", &pack(&self.past));
        writer.put("future", &pack(&self.future));
    }
}

fn without_latest(present: &Position) -> Option<Position> {
    let mut earlier = present.clone();
    earlier.placed.pop().or_else(|| earlier.path.pop())?;
    Some(earlier)
}

/// Each position is written as its difference from the one before, since a path can be 1,024
/// squares long. `2:3,1.0:.0:_` keeps two placed pieces, adds one on (3, 1), and has no blocked square or path.
fn pack(positions: &[Position]) -> String {
    let mut text = String::new();
    let mut before = &Position::default();
    for position in positions {
        let lists = [
            pack_squares(&before.placed, &position.placed),
            pack_squares(&before.blocked, &position.blocked),
            pack_squares(&before.path, &position.path),
        ];
        text += &lists.join(".");
        text.push('_');
        before = position;
    }
    text
}

fn pack_squares(before: &[Square], squares: &[Square]) -> String {
    let kept = before.iter().zip(squares).take_while(|(a, b)| a == b).count();
    format!("{kept}:{}", squares[kept..].to_vec().write())
}

fn unpack(text: &str) -> Option<Vec<Position>> {
    let mut positions = Vec::new();
    let mut position = Position::default();
    for entry in text.split_terminator('_') {
        let mut lists = entry.split('.');
        position = Position {
            placed: unpack_squares(&position.placed, lists.next()?)?,
            blocked: unpack_squares(&position.blocked, lists.next()?)?,
            path: unpack_squares(&position.path, lists.next()?)?,
        };
        positions.push(position.clone());
    }
    Some(positions)
}

fn unpack_squares(before: &[Square], text: &str) -> Option<Vec<Square>> {
    let (kept, added) = text.split_once(':')?;
    let kept = before.get(..usize::from(u16::parse(kept)?))?;
    Some([kept, &Vec::parse(added)?].concat())
}
