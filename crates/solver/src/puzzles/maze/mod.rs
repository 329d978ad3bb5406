//! The maze: paths from a start to an exit that visit no square twice.

mod exercises;
mod grid_text;
mod layout;
mod link;
mod method;
mod paths;
mod puzzle;
mod random;
mod route;
mod search;

pub use grid_text::{BadMaze, Pasted};
pub use layout::{Direction, Maze};
pub use link::{instance_of, maze_of, order_of, route_of, set_order};
pub use method::{Order, Strategy};
pub use paths::count_paths;
pub use route::{BadStep, Route};
pub use search::Workings;

pub struct MazePuzzle;
