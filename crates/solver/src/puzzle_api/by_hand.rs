//! What it takes to follow a search by hand, and to mark that.

use super::{Algo, Instance};
use crate::keys::OwnKeys;
use crate::{Size, Square};

/// A puzzle's method of search. Its pieces either make a path, each a move from the one before, or
/// stand one for each variable.
pub trait HandMethod {
    /// The value of a link's `algo`.
    fn algo(&self) -> Algo;
    /// The link's other keys that name it.
    fn search_keys(&self) -> OwnKeys;
    /// How an exercise's name ends. Released spellings never change.
    fn name(&self) -> String;
    fn is_path(&self) -> bool;
    /// Whether it tests each candidate, and not only a full board.
    fn prunes(&self) -> bool;
    /// Turns a square into (variable, value), and back again.
    fn upright(&self, square: Square) -> Square;
    /// The program's array while `path` is on the board.
    fn array(&self, size: Size, path: &[Square]) -> Vec<Square>;
    /// Of two candidates after `path`, the one with the lower rank is tried first.
    fn rank(&self, size: Size, path: &[Square], square: Square) -> usize;
    /// The number by which it sorts a candidate, if it sorts them.
    fn score(&self, size: Size, path: &[Square], square: Square) -> Option<usize>;
    /// The squares to which `path` can go on. Empty where the pieces make no path.
    fn onward(&self, instance: &Instance, path: &[Square]) -> Vec<Square>;
    /// Two pieces that may not stand together, the later one first.
    fn clash(&self, pieces: &[Square]) -> Option<(Square, Square)>;
}

/// Why a pick is no move at all. It costs the student nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Fixed(Square),
    NoPiece(Square),
    /// The path cannot go on to this square.
    Illegal(Square),
    /// Only this piece, the latest, can be taken back.
    NotLatest(Square),
    /// The next choice is for this variable.
    OtherLine(u16),
    /// All the moves asked for are made.
    Enough,
}
