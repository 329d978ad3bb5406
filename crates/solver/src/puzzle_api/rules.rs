//! What the page needs to know of a puzzle in order to keep links and saved work. Nothing here
//! searches, so the page carries no search.

use super::slots::SlotRules;
use super::{CodeExercises, Instance, Kind, Position};
use crate::engine::Goal;
use crate::keys::{OwnKeys, Reader, Writer};
use crate::{MAX_SIDE, Random, Size, Square};

pub(crate) const DEFAULT_SIDE: u16 = 8;

/// An algorithm's name in a link. It means something only together with its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Algo(pub &'static str);

pub trait Rules {
    /// The value of a link's `puzzle`.
    fn id(&self) -> &'static str;
    /// Some if its answer gives a value to each of some slots, and is no set of squares on a board.
    fn as_slots(&self) -> Option<&dyn SlotRules> {
        None
    }
    fn algos(&self) -> Vec<Algo>;
    fn default_algo(&self) -> Algo;
    /// Those that exercises can ask about.
    fn exercise_algos(&self) -> Vec<Algo>;
    fn exercise_kinds(&self) -> &'static [Kind];
    fn code_exercises(&self) -> CodeExercises;
    /// A board like this one and about as hard, for one student. Hand-ins are marked against it, so a released draw never changes.
    fn vary(&self, instance: &Instance, random: &mut Random) -> Instance;
    /// What a student's program reads in an assignment. Squares count from 0. A released layout never changes.
    fn program_input(&self, instance: &Instance) -> String;
    fn goals(&self) -> &'static [Goal];
    fn default_goal(&self) -> Goal;
    /// Saved progress holds these numbers, so each always stays with its lesson.
    fn lessons(&self) -> &'static [u16];

    /// A value that cannot be used is reported to the reader, and its default is taken.
    fn read_instance(&self, reader: &mut Reader) -> Instance;
    /// Writes the keys that give the size, unless the instance's terms do.
    fn write_size(&self, size: Size, writer: &mut Writer);
    /// The keys besides `algo` and `goal` that name a search.
    fn read_search_keys(&self, reader: &mut Reader) -> OwnKeys;
    /// An empty board with the same terms, as near to `size` as they allow.
    fn resized(&self, instance: &Instance, size: Size) -> Instance;
    /// What tells apart two boards of one size whose saved work must not be mixed up.
    fn layout(&self, instance: &Instance) -> Option<String>;
    /// The most choices that a search can have made at once.
    fn deepest(&self, size: Size) -> usize;
    /// Whether a list may be narrowed to the solutions that make these choices.
    fn can_filter_by(&self, instance: &Instance, choices: &[Square]) -> bool;

    /// `None` when the text says nothing of a position.
    fn read_position(&self, reader: &mut Reader, instance: &Instance) -> Option<Position>;
    fn write_position(&self, position: &Position, writer: &mut Writer);
    /// Whether it is a position on this board.
    fn fits(&self, instance: &Instance, position: &Position) -> bool;
    /// The start that a position chooses, where a student may choose one.
    fn start_of(&self, position: &Position) -> Option<Square>;
    /// The position with these pieces on the board, the fixed ones among them.
    fn with_pieces(&self, instance: &Instance, position: &Position, pieces: &[Square]) -> Position;
    /// Whether nothing in the position breaks a rule, so that a search can go on from it.
    fn is_sound(&self, instance: &Instance, position: &Position) -> bool;
    fn is_solved(&self, instance: &Instance, position: &Position) -> bool;
}

pub(crate) fn read_side(reader: &mut Reader, key: &'static str) -> Option<u16> {
    reader.read_if(key, |side: &u16| (1..=MAX_SIDE).contains(side))
}

pub(crate) fn write_sides(size: Size, writer: &mut Writer) {
    if size.rows == size.cols {
        writer.put("n", &size.rows);
    } else {
        writer.put("rows", &size.rows);
        writer.put("cols", &size.cols);
    }
}
