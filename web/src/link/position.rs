//! What the student has put on the board.

use super::{Link, Puzzle, Reader, Writer};
use solver::Square;
use solver::knight::Walk;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// In the order placed. They may be in conflict.
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    /// The knight's squares, always a legal path.
    pub path: Vec<Square>,
}

impl Position {
    /// Reads the position for the board of `link`. `None` when the text says nothing of one.
    pub fn read(reader: &mut Reader, link: &Link) -> Option<Self> {
        if link.puzzle == Puzzle::Knight {
            let is_legal = |path: &Vec<Square>| Walk::new(link.size, false, path).is_ok();
            return reader.read_if("path", is_legal).map(|path| Self { path, ..Self::default() });
        }
        let blocked = reader.read_if("blocked", |list: &Vec<_>| link.has_room_for(list, &[]));
        let taken = blocked.as_deref().unwrap_or_default();
        let queens = reader.read_if("queens", |list: &Vec<_>| link.has_room_for(list, taken));
        (queens.is_some() || blocked.is_some()).then(|| Self {
            queens: queens.unwrap_or_default(),
            blocked: blocked.unwrap_or_default(),
            path: Vec::new(),
        })
    }

    /// Whether it is a position on the board of `link`.
    pub fn fits(&self, link: &Link) -> bool {
        if link.puzzle == Puzzle::Knight {
            let has_only_path = self.queens.is_empty() && self.blocked.is_empty();
            return has_only_path && Walk::new(link.size, false, &self.path).is_ok();
        }
        self.path.is_empty()
            && link.has_room_for(&self.blocked, &[])
            && link.has_room_for(&self.queens, &self.blocked)
    }

    pub fn write(&self, writer: &mut Writer) {
        for (key, squares) in
            [("queens", &self.queens), ("blocked", &self.blocked), ("path", &self.path)]
        {
            writer.put_unless(key, squares, &Vec::new());
        }
    }

    /// Whether everything in `other` is still here.
    pub fn builds_on(&self, other: &Self) -> bool {
        let keeps = |own: &[Square], others: &[Square]| others.iter().all(|it| own.contains(it));
        keeps(&self.queens, &other.queens)
            && keeps(&self.blocked, &other.blocked)
            && self.path.starts_with(&other.path)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
