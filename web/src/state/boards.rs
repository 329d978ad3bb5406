//! The student's own position on each board, with its undo history.
//!
//! The link holds the position on show, which a link, another view or an older tab may have put
//! there. Looking at it changes nothing here. A move on it first puts the student's own position
//! into the history, so Undo always leads back to it.

use super::history::History;
use super::store::Store;
use crate::link::Link;
use solver::Square;
use solver::keys::Value;
use solver::puzzle_api::Position;

/// Every board opened since the page loaded, so that blocked storage loses nothing until a reload.
#[derive(Default)]
pub struct Boards(Vec<SavedBoard>);

pub struct SavedBoard {
    /// The end of its records' names.
    name: String,
    fixed: Vec<Square>,
    /// As the student's last move left it.
    pub own: Position,
    history: History,
    /// What storage held when last seen. If it has changed since, another tab has moved on.
    stored: Stored,
}

/// The history counts too: a board that was made and then cleared is as empty as it was before.
#[derive(Default, PartialEq)]
struct Stored {
    position: Position,
    history: History,
}

pub enum BoardChange {
    Move(Position),
    Undo,
    Redo,
}

/// How the position on show stands to the student's saved work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardStatus {
    pub can_undo: bool,
    pub can_redo: bool,
    /// The student's own moves made it.
    pub is_own: bool,
    /// It stands in the place of the student's own, which Undo brings back.
    pub hides_own: bool,
}

impl Boards {
    /// The board of `link`. `activity` is an embed's fragment.
    pub fn open(
        &mut self,
        store: &mut Store,
        link: &Link,
        activity: Option<&str>,
    ) -> &mut SavedBoard {
        let fixed = link.instance.fixed.write();
        let name = format!("{}:{}", link.board_name(), activity.unwrap_or(&fixed));
        let known = self
            .0
            .iter()
            .position(|board| board.name == name && board.fixed == link.instance.fixed);
        let index = known.unwrap_or(self.0.len());
        if known.is_none() {
            let mut board = SavedBoard {
                name,
                fixed: link.instance.fixed.clone(),
                own: Position::default(),
                history: History::default(),
                stored: Stored::default(),
            };
            board.catch_up(store, link);
            self.0.push(board);
        }
        &mut self.0[index]
    }
}

impl SavedBoard {
    /// Takes what another tab has saved. Gives whether there was anything new.
    pub fn catch_up(&mut self, store: &mut Store, link: &Link) -> bool {
        let read = |reader: &mut _| link.read_position(reader).unwrap_or_default();
        let history = store.load(&self.record("history"), |reader| History::read(reader, link));
        let Some(position) = store.load(&self.record("board"), read) else { return false };
        let stored = Stored { position, history: history.unwrap_or_default() };
        if stored == self.stored {
            return false;
        }
        self.own = stored.position.clone();
        self.history = stored.history.clone();
        self.stored = stored;
        true
    }

    pub fn status(&self, shown: &Position) -> BoardStatus {
        let hides_own = self.is_hidden_by(shown);
        BoardStatus {
            can_undo: hides_own || self.history.can_undo(shown),
            can_redo: self.own == *shown && self.history.can_redo(),
            is_own: self.own == *shown,
            hides_own,
        }
    }

    /// Gives the position that the change leads to, or `None` if there is nothing to undo or redo.
    pub fn change(
        &mut self,
        store: &mut Store,
        link: &Link,
        change: BoardChange,
    ) -> Option<Position> {
        let shown = &link.position;
        if self.is_hidden_by(shown) {
            self.history.record(self.own.clone());
        }
        self.own = match change {
            BoardChange::Move(position) => {
                self.history.record(shown.clone());
                position
            }
            BoardChange::Undo => self.history.undo(shown)?,
            BoardChange::Redo => self.history.redo(shown)?,
        };
        if store
            .save(&self.record("board"), &|writer| link.rules().write_position(&self.own, writer))
        {
            self.stored.position = self.own.clone();
            if store.save(&self.record("history"), &|writer| self.history.write(writer)) {
                self.stored.history = self.history.clone();
            }
        }
        Some(self.own.clone())
    }

    fn is_hidden_by(&self, shown: &Position) -> bool {
        !self.own.is_empty() && self.own != *shown
    }

    fn record(&self, kind: &str) -> String {
        [kind, ":", &self.name].concat()
    }
}
