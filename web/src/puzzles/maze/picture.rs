//! A maze on the board.

use super::text;
use crate::components::board::{Mark, Picture, PieceKind, Sign, StrokeKind};
use solver::Square;
use solver::puzzles::maze::{BadStep, Maze};

static WALKER: PieceKind = PieceKind {
    id: "walker",
    outline: "M52 12a10 10 0 1 0 .1 0zM45 36h14l13 17l-7 6l-7-9v13l10 23l-9 4l-10-20l-9 20l-9-4l13-26v-12l-9 10l-7-6z",
    name: |locale, _| text::walker(locale),
};

/// The walker is at the end of the numbered path, if there is a path.
pub fn of_path(maze: &Maze, path: &[Square]) -> Picture {
    let mut picture = Picture::of_path(&WALKER, maze.size(), path);
    picture.is_chequered = false;
    for square in maze.size().squares().filter(|&square| maze.is_wall(square)) {
        picture.mark(&[square], Mark::Wall);
    }
    picture.cell(maze.start()).sign = Some(Sign { letter: "S", name: text::start });
    picture.cell(maze.exit()).sign = Some(Sign { letter: "E", name: text::exit });
    picture
}

/// Draws a step that may not be made.
pub fn add_bad_step(picture: &mut Picture, from: Square, bad: BadStep) {
    if let BadStep::Wall(to) | BadStep::Visited { square: to, .. } | BadStep::NotBeside { to, .. } =
        bad
    {
        picture.add_stroke(StrokeKind::Attack, &[from, to]);
    }
}
