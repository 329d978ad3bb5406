//! A first grid that is only partly filled may be the task, echoed.

use super::judgement::Judgement;
use crate::lines::glyphs::is_queen;
use crate::lines::sheet::{Notes, Role};
use crate::options::{FirstGrid, Options, Puzzle, Shape};
use crate::report::{Obstacle, Question};
use crate::rules::referee::Referee;
use solver::Square;

pub(super) fn take(
    judgement: &mut Judgement,
    notes: &Notes,
    options: &Options,
) -> Result<(), Obstacle> {
    if judgement.boards.is_empty() || judgement.report.reading.shape != Shape::Grids {
        return Ok(());
    }
    let meaning = match options.first_grid {
        Some(chosen) => Some(chosen),
        None => detect(judgement, notes)?,
    };
    let Judgement { report, boards, task, .. } = judgement;
    report.reading.first_grid = meaning;
    match meaning {
        Some(FirstGrid::Fixed) => task.fixed.extend(boards.get(0).squares()),
        Some(FirstGrid::Blocked) => task.blocked.extend(boards.get(0).squares()),
        Some(FirstGrid::Answer) | None => return Ok(()),
    }
    *boards = boards.iter().skip(1).collect();
    report.boards = boards.len() as u32;
    Ok(())
}

fn detect(
    Judgement { report, boards, .. }: &Judgement,
    notes: &Notes,
) -> Result<Option<FirstGrid>, Obstacle> {
    let first = boards.get(0);
    let marks: Vec<Square> = first.squares().collect();
    let n = usize::from(first.size.rows);
    let mut referee = Referee::new(Puzzle::Queens);
    if boards.len() > 1 {
        let are_fixed = marks.len() < n
            && boards.iter().skip(1).all(|board| {
                let keeps = |&mark: &Square| board.squares().any(|queen| queen == mark);
                marks.iter().all(keeps) && referee.fault(&board).is_none()
            });
        return Ok(if are_fixed { Some(FirstGrid::Fixed) } else { None });
    }
    let glyph = report.reading.queen.unwrap_or('*');
    let has_count =
        notes.figures.iter().any(|figure| figure.line > first.line && figure.role != Role::Vague);
    // Queens fill the rows from the top, and blocked squares lie anywhere.
    let is_begun = marks.iter().zip(0..).all(|(mark, row)| mark.row == row);
    let is_doubtful = if is_queen(glyph as i32) {
        has_count && marks.len() + 1 < n
    } else {
        (has_count && marks.len() != n) || (marks.len() < n && !is_begun)
    };
    if is_doubtful && !marks.is_empty() {
        return Err(Obstacle::Question(Question::Marks(glyph)));
    }
    Ok(None)
}
