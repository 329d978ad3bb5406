//! The board of an exercise, before and after marking.

use crate::components::board::{Mark, Picture, StrokeKind};
use crate::puzzles;
use solver::Square;
use solver::exercise::{Mistake, Task};
use solver::puzzle_api::{Kind, Level};

/// While the student works, nothing on the board says whether a move is right.
pub fn working(task: &Task, answer: &[Square], has_hints: bool) -> Picture {
    let (exercise, board) = (task.exercise, task.board(answer));
    let mut picture = position(task, answer);
    if has_hints && exercise.level != Level::Hard && !task.is_choice() {
        let shows_scores = exercise.level == Level::Easy && exercise.kind.follows_search();
        for square in task.method().onward(&task.instance, &board) {
            let score = if shows_scores {
                task.method().score(task.instance.size, &board, square)
            } else {
                None
            };
            picture.mark(&[square], Mark::Legal);
            picture.cell(square).count = score.map(|score| score as u64);
        }
    }
    picture
}

/// The student's answer or the right one. A run by hand stops at the move where the two part.
pub fn shown_answer(task: &Task, answer: &[Square], shows_right: bool) -> Vec<Square> {
    let right = task.right_answer(answer);
    let agreed = task.agreed(answer, &right);
    let mut shown = if shows_right { right } else { answer.to_vec() };
    if task.exercise.kind == Kind::Trace {
        shown.truncate(agreed + 1);
    }
    shown
}

pub fn marked(task: &Task, answer: &[Square], shows_right: bool) -> Picture {
    let (kind, mistake) = (task.exercise.kind, task.mistake(answer));
    let (shown, is_right) =
        (shown_answer(task, answer, shows_right), shows_right || mistake.is_none());
    let mut picture = position(task, &shown);
    match mistake {
        Some(Mistake::Clash(a, b)) if !shows_right => picture.add_clash(a, b),
        Some(Mistake::Doomed { made, better: right } | Mistake::Skipped { made, right }) => {
            picture.mark(&[if shows_right { right } else { made }], Mark::Picked)
        }
        Some(Mistake::Tried(made)) if !shows_right => picture.mark(&[made], Mark::Picked),
        _ => {}
    }
    if is_right && kind == Kind::Clash {
        picture.add_stroke(StrokeKind::Attack, &shown);
    } else if is_right && kind == Kind::Backup {
        let next = task.moves()[task.moves().len() - 1];
        picture.add_stroke(StrokeKind::Guide, &[shown[0], next]);
        picture.mark(&[next], Mark::Legal);
    } else if is_right && task.is_typed() {
        picture = draw(task, &task.after(task.moves()));
    }
    picture
}

fn position(task: &Task, answer: &[Square]) -> Picture {
    let board = if task.is_typed() { task.given.clone() } else { task.board(answer) };
    let mut picture = draw(task, &board);
    if task.is_choice() {
        picture.mark(answer, Mark::Picked);
    }
    // Only the part of a path that can change is drawn. All of it would be a tangle, and would give
    // an illegal jump away.
    for stroke in &mut picture.strokes {
        stroke.squares.drain(..task.fixed - 1);
    }
    picture
}

fn draw(task: &Task, pieces: &[Square]) -> Picture {
    puzzles::on_grid(task.exercise.method.puzzle()).exercise_picture(task, pieces)
}
