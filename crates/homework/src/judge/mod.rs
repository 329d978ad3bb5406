//! The verdict on each board and on the answer as a whole.

mod claims;
mod referee;
mod set;
mod sizes;

pub(crate) use referee::Referee;

use crate::boards::{Boards, Turn};
use crate::read::Candidate;
use crate::scan::{Role, Sheet};
use crate::totals::Space;
use crate::{
    Bug, Cause, Checked, Evidence, Finding, FirstGrid, MAX_SIDE, Obstacle, Options, Puzzle,
    Question, Report, Shape, Status, Task, cause,
};
use solver::knight::{self, NoTour, Walk};
use solver::queens::conflicts;
use solver::{Size, Square};
use std::collections::HashMap;

/// The verdict on one board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    Wrong,
    /// The same as the right board at this index.
    Repeat(u32),
}

pub(crate) fn judge(sheet: &Sheet, candidate: Candidate, options: &Options) -> Checked {
    let Candidate { reading, boards, question, .. } = candidate;
    let report =
        Report { reading, obstacle: question.map(Obstacle::Question), ..Report::default() };
    let mut checked = Checked { report, boards, task: options.task.clone(), ..Checked::default() };
    if let Err(obstacle) = checked.settle(sheet, options) {
        let report = &mut checked.report;
        report.obstacle = report.obstacle.or(Some(obstacle));
    }
    if checked.report.obstacle.is_some() {
        let Report { obstacle, reading, boards, claimed, .. } = checked.report;
        checked.report = Report { obstacle, reading, boards, claimed, ..Report::default() };
        checked.verdicts.clear();
    }
    checked
}

impl Checked {
    fn settle(&mut self, sheet: &Sheet, options: &Options) -> Result<(), Obstacle> {
        let size = self.boards.largest();
        self.report.reading.size = size;
        self.report.boards = self.boards.len() as u32;
        if size.is_some_and(|size| size.rows.max(size.cols) > MAX_SIDE) {
            return Err(Obstacle::TooLarge);
        }
        self.take_first_grid(sheet, options)?;
        if self.boards.is_empty() {
            return claims::judge_counts(self, sheet, options);
        }
        if let Some(chosen) = options.size.filter(|_| !self.report.reading.mixed_sizes) {
            self.fit_to(chosen);
        }
        self.orient(options);
        let size = self.boards.largest().unwrap_or(Size::square(1));
        self.report.reading.size = Some(size);
        self.report.reading.mixed_sizes = self.boards.iter().any(|board| board.size != size);
        self.check_task(size)?;
        self.judge_boards();
        let is_untouched = self.boards.len() == 1 && self.boards.get(0).marks.len() <= 1;
        if self.report.reading.puzzle == Puzzle::Knight && is_untouched && self.report.valid == 0 {
            let start =
                self.task.start.or(self.boards.get(0).marks.first().map(|mark| mark.square));
            if !self.has_tour(sheet, size, start)? {
                let cause = Cause {
                    bug: Bug::ImpossibleStart,
                    certain: true,
                    evidence: Evidence::SameBoards,
                };
                self.report.causes.push(cause);
                self.report.reading.start =
                    start.or_else(|| printed_starts(sheet, size).into_iter().flatten().next());
            } else {
                self.report.findings.push(Finding::SolutionExists);
            }
            return Ok(());
        }
        let task = self.task.clone();
        let space = Space {
            puzzle: self.report.reading.puzzle,
            size,
            task: &task,
            start: task.start,
            bug: None,
        };
        set::judge(self, sheet, options, space);
        if self.report.status() == Status::Wrong {
            self.report.causes = cause::diagnose(self, space);
        }
        Ok(())
    }

    /// A first grid that is only partly filled may be the task, echoed.
    fn take_first_grid(&mut self, sheet: &Sheet, options: &Options) -> Result<(), Obstacle> {
        let reading = &mut self.report.reading;
        if self.boards.is_empty() || reading.shape != Shape::Grids {
            return Ok(());
        }
        let first = self.boards.get(0);
        let marks: Vec<Square> = first.marks.iter().map(|mark| mark.square).collect();
        let n = usize::from(first.size.rows);
        let is_named = reading.queen.is_some_and(|glyph| crate::scan::is_queen(glyph as i32));
        let mut referee = Referee::new(Puzzle::Queens);
        let is_rest_valid = self.boards.len() > 1
            && self.boards.iter().skip(1).all(|board| referee.fault(board).is_none());
        let has_count = sheet
            .figures
            .iter()
            .any(|figure| figure.line > first.line && figure.role != Role::Vague);
        let is_odd = marks.len() + 1 < n || (!is_named && marks.len() != n);
        let is_kept = |square: &Square| {
            self.boards.iter().all(|board| board.marks.iter().any(|mark| mark.square == *square))
        };
        reading.first_grid = match options.first_grid {
            Some(chosen) => Some(chosen),
            None if is_rest_valid && marks.len() < n && marks.iter().all(is_kept) => {
                Some(FirstGrid::Fixed)
            }
            None if self.boards.len() == 1
                && !marks.is_empty()
                && is_odd
                && (has_count || (!is_named && marks.len() < n)) =>
            {
                return Err(Obstacle::Question(Question::Marks(reading.queen.unwrap_or('*'))));
            }
            None => None,
        };
        match reading.first_grid {
            Some(FirstGrid::Fixed) => self.task.fixed.extend(marks),
            Some(FirstGrid::Blocked) => self.task.blocked.extend(marks),
            _ => return Ok(()),
        }
        self.boards.keep(1..self.boards.len());
        self.report.boards = self.boards.len() as u32;
        Ok(())
    }

    /// A picture has a size of its own, but is judged on the board that the student names.
    fn fit_to(&mut self, size: Size) {
        let is_turned = |own: Size| own == Size::new(size.cols, size.rows);
        if self.boards.iter().any(|board| board.size != size && !is_turned(board.size)) {
            let mut boards = Boards::default();
            self.boards
                .iter()
                .for_each(|board| boards.push(crate::boards::Board { size, ..board }));
            self.boards = boards;
        }
    }

    /// Which number is the row matters only when the task names squares.
    fn orient(&mut self, options: &Options) {
        if self.report.reading.column_first.is_none() {
            return;
        }
        let mut referee = Referee::new(self.report.reading.puzzle);
        let mut valid = |boards: &Boards| {
            boards
                .iter()
                .filter(|&board| referee.fault_in_task(board, &self.task).is_none())
                .count()
        };
        let names_squares = self.task.has_givens() || self.task.start.is_some();
        let is_open = options.column_first.is_none()
            && names_squares
            && valid(&self.boards) < self.boards.len();
        if is_open || options.column_first == Some(true) {
            self.boards.transpose();
            if is_open && valid(&self.boards) < self.boards.len() {
                return self.boards.transpose();
            }
            self.report.reading.column_first = Some(true);
            self.report.reading.by_validity |= is_open;
        }
    }

    pub(crate) fn check_task(&self, size: Size) -> Result<(), Obstacle> {
        let Task { fixed, blocked, start, .. } = &self.task;
        let is_sound = match self.report.reading.puzzle {
            Puzzle::Queens => {
                fixed.iter().chain(blocked).all(|&square| size.contains(square))
                    && conflicts(fixed).next().is_none()
            }
            Puzzle::Knight => start.is_none_or(|start| size.contains(start)),
        };
        if is_sound { Ok(()) } else { Err(Obstacle::BadTask) }
    }

    pub(crate) fn first_wrong(&self) -> Option<crate::boards::Board<'_>> {
        let index = self.verdicts.iter().position(|&verdict| verdict == Verdict::Wrong)?;
        Some(self.boards.get(index))
    }

    fn judge_boards(&mut self) {
        let mut referee = Referee::new(self.report.reading.puzzle);
        for (board, index) in self.boards.iter().zip(0..) {
            let verdict = match referee.fault_in_task(board, &self.task) {
                Some(_) => Verdict::Wrong,
                None => match *self.seen.entry(board.key(Turn::NONE)).or_insert(index) {
                    first if first == index => Verdict::Right,
                    first => Verdict::Repeat(first),
                },
            };
            self.report.valid += u32::from(verdict != Verdict::Wrong);
            self.verdicts.push(verdict);
        }
        self.report.distinct_valid = self.seen.len() as u32;
    }

    /// Asks for the start where the answer depends on it. The text's own start may count from 0 or 1.
    fn has_tour(&self, sheet: &Sheet, size: Size, start: Option<Square>) -> Result<bool, Obstacle> {
        let has_tour = |path: &[Square]| {
            let walk = Walk::new(size, self.task.closed, path).ok()?;
            Some(
                NoTour::of(&walk).is_none()
                    && knight::find_tour(&walk) != knight::Finding::Impossible,
            )
        };
        if has_tour(&[]) == Some(false) {
            return Ok(false);
        }
        let printed = printed_starts(sheet, size).map(|start| has_tour(&[start?]));
        // Every square of a board with an even area and no short side starts a tour.
        let is_anywhere = size.area().is_multiple_of(2) && size.rows.min(size.cols) > 4;
        match (start, printed) {
            (Some(start), _) => Ok(has_tour(&[start]).unwrap_or(is_anywhere || start.is_light())),
            (_, [Some(a), Some(b)]) if a == b => Ok(a),
            (_, [Some(only), None] | [None, Some(only)]) => Ok(only),
            _ if is_anywhere => Ok(true),
            _ => Err(Obstacle::Question(Question::Start)),
        }
    }
}

/// The start that the text names, if it counts from 0 and if it counts from 1.
fn printed_starts(sheet: &Sheet, size: Size) -> [Option<Square>; 2] {
    [0, 1].map(|base| {
        let (row, col) = sheet.start?;
        let start = Square::new(u16::try_from(row - base).ok()?, u16::try_from(col - base).ok()?);
        size.contains(start).then_some(start)
    })
}

/// The key of each right board, with the index of its first appearance.
pub(crate) type Seen = HashMap<u64, u32>;
