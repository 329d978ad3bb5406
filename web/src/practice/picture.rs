//! The board of an exercise, before and after marking.

use crate::components::board::{Mark, Picture, Standing, StrokeKind};
use solver::Square;
use solver::exercise::{Kind, Level, Mistake, Task};
use solver::knight::moves_from;

/// While the student works, nothing on the board says whether a move is right.
pub fn working(task: &Task, answer: &[Square], has_hints: bool) -> Picture {
    let (exercise, board) = (task.exercise, task.board(answer));
    let mut picture = position(task, answer);
    let head = board.last().filter(|_| exercise.method.is_knight() && !task.is_choice());
    if let Some(&head) = head.filter(|_| has_hints && exercise.level != Level::Hard) {
        let shows_scores = exercise.level == Level::Easy && exercise.kind.follows_search();
        for square in moves_from(task.size, head).filter(|square| !board.contains(square)) {
            let score = exercise.method.score(task.size, &board, square).filter(|_| shows_scores);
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
        Some(Mistake::Attacked(conflict)) if !shows_right => picture.add_conflict(conflict),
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
        picture = queens(task, &task.after(task.moves()));
    }
    picture
}

fn position(task: &Task, answer: &[Square]) -> Picture {
    let board = if task.is_typed() { task.given.clone() } else { task.board(answer) };
    let mut picture = match task.exercise.method.is_knight() {
        true => Picture::of_path(task.size, &board),
        false => queens(task, &board),
    };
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

fn queens(task: &Task, board: &[Square]) -> Picture {
    let (mut picture, kind) = (Picture::empty(task.size), task.exercise.kind);
    let mut add =
        |queen, standing| picture.add_queen(task.size.index(queen) as u16, queen, standing);
    for &queen in board {
        let is_fixed = kind == Kind::Finish && task.given.contains(&queen);
        add(queen, if is_fixed { Standing::Fixed } else { Standing::Placed });
    }
    for &lifted in task.given.iter().filter(|queen| kind == Kind::Next && !board.contains(queen)) {
        add(lifted, Standing::Ghost);
    }
    picture
}
