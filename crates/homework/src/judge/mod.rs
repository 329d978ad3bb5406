//! The verdict on each board and on the answer as a whole.

mod claims;
mod counts;
mod coverage;
mod first_grid;
pub(crate) mod judgement;
mod one_board;
mod order;
mod sizes;
mod starts;

use crate::boards::{Board, Turn};
use crate::choose::answer::Answer;
use crate::lines::sheet::Notes;
use crate::options::{MAX_SIDE, Options, Pulse, Puzzle, Wanted};
use crate::report::{Finding, Obstacle, Report};
use crate::rules::referee::{Referee, check_task};
use crate::rules::space::Space;
use judgement::{Judgement, Verdict};
use solver::Size;

const PULSE_BOARDS: u32 = 1 << 14;

pub(crate) fn judge(answer: Answer, options: &Options, pulse: Pulse) -> Judgement {
    let Answer { reading, boards, question, notes, .. } = answer;
    let mut judgement = Judgement {
        report: Report { reading, ..Report::default() },
        boards,
        task: options.task.clone(),
        ..Judgement::default()
    };
    let outcome = settle(&mut judgement, &notes, options, pulse);
    let obstacle = question.map(Obstacle::Question).or(outcome.err());
    if obstacle.is_some() {
        let Report { reading, boards, claimed, .. } = judgement.report;
        judgement.report = Report { obstacle, reading, boards, claimed, ..Report::default() };
        judgement.verdicts.clear();
    }
    judgement
}

fn settle(
    judgement: &mut Judgement,
    notes: &Notes,
    options: &Options,
    pulse: Pulse,
) -> Result<(), Obstacle> {
    let size = judgement.boards.largest();
    judgement.report.reading.size = size;
    judgement.report.boards = judgement.boards.len() as u32;
    if size.is_some_and(|size| size.rows.max(size.cols) > MAX_SIDE) {
        return Err(Obstacle::TooLarge);
    }
    first_grid::take(judgement, notes, options)?;
    if judgement.boards.is_empty() {
        return counts::judge(judgement, notes, options, pulse);
    }
    if let Some(chosen) = options.size {
        fit_to(judgement, chosen);
    }
    orient(judgement, options);
    let size = judgement.boards.largest().unwrap_or(Size::square(1));
    let reading = &mut judgement.report.reading;
    reading.size = Some(size);
    reading.mixed_sizes = judgement.boards.sizes().any(|other| other != size);
    let task = judgement.task.clone();
    let space = Space::new(reading.puzzle, size, &task, pulse);
    check_task(space.puzzle, size, &task)?;
    judge_boards(judgement, pulse);
    if one_board::judge(judgement, notes, options, space)? {
        return Ok(());
    }
    judgement.report.findings.extend(starts::other_start(judgement, notes));
    judge_set(judgement, notes, options, space);
    Ok(())
}

/// A picture has a size of its own, but is judged on the board that the student names.
fn fit_to(judgement: &mut Judgement, size: Size) {
    let turned = Size::new(size.cols, size.rows);
    if judgement.boards.sizes().any(|own| own != size && own != turned) {
        judgement.boards = judgement.boards.iter().map(|board| Board { size, ..board }).collect();
    }
}

/// Which number is the row matters only when the task names squares.
fn orient(judgement: &mut Judgement, options: &Options) {
    let Judgement { report, boards, task, .. } = judgement;
    if report.reading.column_first.is_none() {
        return;
    }
    let mut referee = Referee::new(report.reading.puzzle);
    let mut is_right = |board: Board| referee.fault_in_task(&board, task).is_none();
    let column_first = options.column_first.unwrap_or_else(|| {
        (task.has_givens() || task.start.is_some())
            && !boards.iter().all(&mut is_right)
            && boards.iter().map(Board::transposed).all(&mut is_right)
    });
    if column_first {
        *boards = boards.iter().map(Board::transposed).collect();
        report.reading.column_first = Some(true);
        report.reading.by_validity |= options.column_first.is_none();
    }
}

fn judge_boards(judgement: &mut Judgement, pulse: Pulse) {
    let Judgement { report, boards, verdicts, seen, task, .. } = judgement;
    let mut referee = Referee::new(report.reading.puzzle);
    for (board, index) in boards.iter().zip(0u32..) {
        if index.is_multiple_of(PULSE_BOARDS) {
            pulse();
        }
        if referee.fault_in_task(&board, task).is_some() {
            verdicts.push(Verdict::Wrong);
            continue;
        }
        let first = *seen.entry(board.key(Turn::NONE)).or_insert(index);
        verdicts.push(if first == index { Verdict::Right } else { Verdict::Repeat(first) });
        report.valid += 1;
    }
    report.distinct_valid = seen.len() as u32;
}

/// Repeats, gaps and totals.
fn judge_set(judgement: &mut Judgement, notes: &Notes, options: &Options, mut space: Space) {
    judgement.report.findings.extend(coverage::repeats(judgement));
    if judgement.report.reading.mixed_sizes {
        judgement.report.findings.extend(sizes::coverage(judgement, space));
        claims::judge_each(judgement, notes, options, space);
    } else {
        let mut claim = claims::pick(judgement, notes, options, space);
        let is_total = |space: Space| {
            claim.is_some_and(|claim| space.total().is_some_and(|total| total.count == claim.value))
        };
        if space.puzzle == Puzzle::Knight && space.start.is_none() && !is_total(space) {
            space.start = space.shared_start(judgement.boards.iter());
            claim = claim.or_else(|| claims::pick(judgement, notes, options, space));
        }
        coverage::judge(judgement, space, claim.map(|claim| claim.value));
        if let Some(claim) = claim {
            claims::judge(&mut judgement.report, claim, space);
        }
    }
    if space.task.wanted == Wanted::Count && judgement.report.claimed.is_none() {
        judgement.report.findings.push(Finding::NoClaim);
    }
}
