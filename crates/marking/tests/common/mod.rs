use assignment::outlook::{Solving, solve};
use assignment::{Answer, Assignment, HandIn, Question, Student};
use solver::keys::Reader;

pub(crate) fn assignment(items: &str) -> Assignment {
    Assignment::read(&mut Reader::new(&format!("assignment=1:7&{items}")))
        .unwrap_or_else(|| panic!("{items}"))
}

/// With the right answer to every exercise on a board, and to every board.
pub(crate) fn right_hand_in(assignment: &Assignment, student: Student) -> HandIn {
    let answer = |index| match assignment.question_for(index, &student) {
        Question::Exercise(exercise) if !exercise.kind.is_in_code() => {
            Answer::Choices(exercise.generate().right_answer(&[]))
        }
        Question::Board { board, .. } => match solve(&board) {
            Solving::Solved(pieces) => Answer::Choices(pieces),
            other => panic!("{board:?}: {other:?}"),
        },
        _ => Answer::Blank,
    };
    let answers = (0..assignment.items.len()).map(answer).collect();
    HandIn { assignment: assignment.id(), student, changed_at: 1_800_000_000, answers }
}
