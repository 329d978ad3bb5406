//! The link keys of the knight's tour, and what a position is.

use super::{Knight, MoveOrder, Order, Walk};
use crate::Random;
use crate::keys::{Reader, Writer};
use crate::puzzle_api::CodeExercises;
use crate::puzzle_api::{DEFAULT_SIDE, HandMethod, read_side, write_sides};
use crate::puzzles::{Algo, Goal, Instance, Kind, OwnKeys, Position, Rules, Value};
use crate::{Size, Square};

const ALGOS: &[Algo] = &[Algo("clockwise"), Algo("warnsdorff"), Algo("edges"), Algo("custom")];

pub fn is_closed(instance: &Instance) -> bool {
    instance.terms.get("closed").unwrap_or(false)
}

pub fn set_closed(instance: &mut Instance, is_closed: bool) {
    instance.terms.set_unless("closed", &is_closed, &false);
}

/// The order that `custom` stands for.
pub fn move_order(search_keys: &OwnKeys) -> MoveOrder {
    search_keys.get("order").unwrap_or(MoveOrder::BASE)
}

pub fn set_move_order(search_keys: &mut OwnKeys, order: MoveOrder) {
    search_keys.set_unless("order", &order, &MoveOrder::BASE);
}

pub fn walk(instance: &Instance, path: &[Square]) -> Walk {
    Walk::new(instance.size, is_closed(instance), path)
        .expect("a link's size and path are checked when read")
}

impl Value for MoveOrder {
    fn parse(text: &str) -> Option<Self> {
        let digits: [u8; 8] = text.as_bytes().try_into().ok()?;
        Self::new(digits.map(|digit| digit.wrapping_sub(b'0')))
    }

    fn write(&self) -> String {
        self.indices().iter().map(|index| char::from(b'0' + index)).collect()
    }
}

impl Rules for Knight {
    fn id(&self) -> &'static str {
        "knight"
    }

    fn algos(&self) -> Vec<Algo> {
        ALGOS.to_vec()
    }

    fn default_algo(&self) -> Algo {
        Order::Warnsdorff.algo()
    }

    fn exercise_algos(&self) -> Vec<Algo> {
        ALGOS.to_vec()
    }

    fn exercise_kinds(&self) -> &'static [Kind] {
        &Kind::ON_GRID
    }

    fn code_exercises(&self) -> CodeExercises {
        CodeExercises {
            programs: &[[
                include_str!("programs/tours.py.txt"),
                include_str!("programs/tours.java.txt"),
            ]],
            inputs: &["3 4", "4 3", "3 7", "4 5"],
        }
    }

    /// With both sides at least 5, a tour begins on every square, or on an odd board on each of the corners' colour.
    fn vary(&self, instance: &Instance, random: &mut Random) -> Instance {
        let size = instance.size;
        if size.rows.min(size.cols) < 5 {
            return instance.clone();
        }
        let has_tour = |start: &Square| {
            size.area().is_multiple_of(2) || (start.row + start.col).is_multiple_of(2)
        };
        let starts: Vec<Square> = size.squares().filter(has_tour).collect();
        Instance { start: random.pick(&starts), ..instance.clone() }
    }

    fn program_input(&self, instance: &Instance) -> String {
        let Size { rows, cols } = instance.size;
        let sides = if rows == cols { rows.to_string() } else { format!("{rows} {cols}") };
        let start = instance.start.unwrap_or_default();
        format!("{sides}\n{} {}", start.row, start.col)
    }

    fn goals(&self) -> &'static [Goal] {
        &[Goal::First, Goal::All]
    }

    fn default_goal(&self) -> Goal {
        Goal::First
    }

    fn lessons(&self) -> &'static [u16] {
        &[7, 8]
    }

    fn read_instance(&self, reader: &mut Reader) -> Instance {
        let n = read_side(reader, "n").unwrap_or(DEFAULT_SIDE);
        let size = Size::new(
            read_side(reader, "rows").unwrap_or(n),
            read_side(reader, "cols").unwrap_or(n),
        );
        let mut instance = Instance::plain(size);
        instance.start = reader.read_if("start", |&start| size.contains(start));
        set_closed(&mut instance, reader.read("closed").unwrap_or(false));
        instance
    }

    fn write_size(&self, size: Size, writer: &mut Writer) {
        write_sides(size, writer);
    }

    fn read_search_keys(&self, reader: &mut Reader) -> OwnKeys {
        let mut keys = OwnKeys::default();
        set_move_order(&mut keys, reader.read("order").unwrap_or(MoveOrder::BASE));
        keys
    }

    fn resized(&self, instance: &Instance, size: Size) -> Instance {
        Instance { terms: instance.terms.clone(), ..Instance::plain(size) }
    }

    /// An open and a closed tour share their saved path.
    fn layout(&self, _: &Instance) -> Option<String> {
        None
    }

    fn deepest(&self, size: Size) -> usize {
        size.area()
    }

    fn can_filter_by(&self, _: &Instance, squares: &[Square]) -> bool {
        squares.is_empty()
    }

    fn read_position(&self, reader: &mut Reader, instance: &Instance) -> Option<Position> {
        let is_legal = |path: &Vec<Square>| Walk::new(instance.size, false, path).is_ok();
        Some(Position::along(&reader.read_if("path", is_legal)?))
    }

    fn write_position(&self, position: &Position, writer: &mut Writer) {
        writer.put_unless("path", &position.path, &Vec::new());
    }

    fn fits(&self, instance: &Instance, position: &Position) -> bool {
        *position == Position::along(&position.path)
            && Walk::new(instance.size, false, &position.path).is_ok()
    }

    fn start_of(&self, position: &Position) -> Option<Square> {
        position.path.first().copied()
    }

    fn with_pieces(&self, _: &Instance, _: &Position, path: &[Square]) -> Position {
        Position::along(path)
    }

    fn is_sound(&self, _: &Instance, _: &Position) -> bool {
        true
    }

    fn is_solved(&self, instance: &Instance, position: &Position) -> bool {
        walk(instance, &position.path).is_tour()
    }
}
