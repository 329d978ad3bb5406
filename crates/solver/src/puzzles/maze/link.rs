//! The link keys of the maze, and what a position is.

use super::{Maze, MazePuzzle, Order, Route, Strategy};
use crate::keys::{Reader, Value, Writer};
use crate::puzzle_api::CodeExercises;
use crate::puzzle_api::{DEFAULT_SIDE, read_side};
use crate::puzzles::{Algo, Goal, Instance, Kind, OwnKeys, Position, Rules};
use crate::{Random, Size, Square};

const FIRST_MAZE: &str = "S..X./.X.../...X./X.X../....E";

pub fn instance_of(maze: &Maze) -> Instance {
    let mut instance = Instance::plain(maze.size());
    instance.terms.set("maze", maze);
    instance
}

pub fn maze_of(instance: &Instance) -> Maze {
    instance.terms.get("maze").expect("a link's maze is checked when read")
}

pub fn route_of(instance: &Instance, position: &Position) -> Route {
    Route::new(maze_of(instance), &position.path).expect("a link's path is checked when read")
}

pub fn order_of(search_keys: &OwnKeys) -> Order {
    search_keys.get("order").unwrap_or(Order::USUAL)
}

pub fn set_order(search_keys: &mut OwnKeys, order: Order) {
    search_keys.set_unless("order", &order, &Order::USUAL);
}

/// The random maze that a link names by its size or its seed.
fn read_random(reader: &mut Reader) -> Option<Maze> {
    let n = read_side(reader, "n");
    let (rows, cols) = (read_side(reader, "rows").or(n), read_side(reader, "cols").or(n));
    let seed: Option<u64> = reader.read("seed");
    if rows.is_none() && cols.is_none() && seed.is_none() {
        return None;
    }
    let size = Size::new(rows.unwrap_or(DEFAULT_SIDE), cols.unwrap_or(DEFAULT_SIDE));
    Some(Maze::random(size, &mut Random::new(seed.unwrap_or(1))))
}

impl Rules for MazePuzzle {
    fn id(&self) -> &'static str {
        "maze"
    }

    fn algos(&self) -> Vec<Algo> {
        vec![Strategy::UNMARK, Strategy::KEEP]
    }

    fn default_algo(&self) -> Algo {
        Strategy::UNMARK
    }

    fn exercise_algos(&self) -> Vec<Algo> {
        vec![Strategy::UNMARK]
    }

    fn exercise_kinds(&self) -> &'static [Kind] {
        &Kind::ON_GRID
    }

    fn code_exercises(&self) -> CodeExercises {
        CodeExercises {
            programs: &[[
                include_str!("programs/paths.py.txt"),
                include_str!("programs/paths.java.txt"),
            ]],
            inputs: &[
                "3 4\n0 0 0 0\n0 1 0 0\n0 0 0 0",
                "3 3\n0 0 0\n0 0 0\n0 0 0",
                "4 3\n0 0 0\n0 0 0\n0 0 0\n0 0 0",
                "2 3\n0 1 0\n0 0 0",
            ],
        }
    }

    fn vary(&self, instance: &Instance, random: &mut Random) -> Instance {
        instance_of(&Maze::random(instance.size, random))
    }

    fn program_input(&self, instance: &Instance) -> String {
        let (maze, Size { rows, cols }) = (maze_of(instance), instance.size);
        let mut lines = vec![format!("{rows} {cols}")];
        for row in 0..rows {
            let cell = |col| if maze.is_wall(Square::new(row, col)) { "1" } else { "0" };
            lines.push((0..cols).map(cell).collect::<Vec<_>>().join(" "));
        }
        let (start, exit) = (maze.start(), maze.exit());
        lines.push(format!("{} {} {} {}", start.row, start.col, exit.row, exit.col));
        lines.join("\n")
    }

    fn goals(&self) -> &'static [Goal] {
        &[Goal::First, Goal::All, Goal::Best]
    }

    fn default_goal(&self) -> Goal {
        Goal::First
    }

    fn lessons(&self) -> &'static [u16] {
        &[9]
    }

    fn read_instance(&self, reader: &mut Reader) -> Instance {
        let maze =
            reader.read("maze").or_else(|| read_random(reader)).or_else(|| Maze::parse(FIRST_MAZE));
        instance_of(&maze.expect("the first maze is well formed"))
    }

    fn write_size(&self, _: Size, _: &mut Writer) {}

    fn read_search_keys(&self, reader: &mut Reader) -> OwnKeys {
        let mut keys = OwnKeys::default();
        set_order(&mut keys, reader.read("order").unwrap_or(Order::USUAL));
        keys
    }

    /// A maze has its own size.
    fn resized(&self, instance: &Instance, _: Size) -> Instance {
        instance.clone()
    }

    fn layout(&self, instance: &Instance) -> Option<String> {
        instance.terms.get("maze")
    }

    fn deepest(&self, size: Size) -> usize {
        size.area()
    }

    fn can_filter_by(&self, _: &Instance, squares: &[Square]) -> bool {
        squares.is_empty()
    }

    fn read_position(&self, reader: &mut Reader, instance: &Instance) -> Option<Position> {
        let is_legal = |path: &Vec<Square>| self.fits(instance, &Position::along(path));
        Some(Position::along(&reader.read_if("path", is_legal)?))
    }

    fn write_position(&self, position: &Position, writer: &mut Writer) {
        writer.put_unless("path", &position.path, &Vec::new());
    }

    fn fits(&self, instance: &Instance, position: &Position) -> bool {
        *position == Position::along(&position.path)
            && Route::new(maze_of(instance), &position.path).is_ok()
    }

    fn start_of(&self, _: &Position) -> Option<Square> {
        None
    }

    fn with_pieces(&self, _: &Instance, _: &Position, path: &[Square]) -> Position {
        Position::along(path)
    }

    fn is_sound(&self, _: &Instance, _: &Position) -> bool {
        true
    }

    fn is_solved(&self, instance: &Instance, position: &Position) -> bool {
        route_of(instance, position).is_out()
    }
}
