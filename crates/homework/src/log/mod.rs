//! A log of `place` and `remove` lines: the student's own search, followed move by move.

mod bugs;
mod follower;
mod givens;
pub(crate) mod moves;

use crate::bug::{Cause, Evidence};
use crate::lines::sheet::{Notes, Role, Sheet};
use crate::options::{Options, Pulse, Puzzle, Shape, Task, Wanted};
use crate::report::{Finding, Obstacle, Reading, Report, Slip};
use crate::rules::referee::check_task;
use crate::rules::space::Space;
use crate::table::{Row, Table};
use follower::Follower;
use moves::Move;
use solver::engine::Course;
use solver::puzzles::knight::moves_from;
use solver::{MAX_SIDE, Size, Square};

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) course: Course,
    pub(crate) moves: Vec<Move>,
    /// The first thing that goes wrong, with the index of its move.
    pub(crate) slip: Option<(usize, Slip)>,
    solutions: u32,
}

pub(crate) fn is_log(sheet: &Sheet, options: &Options) -> bool {
    let removes = sheet.moves.rows.rows().any(|row| row.values[0] == 0);
    sheet.moves.rows.len() >= 2
        && (sheet.moves.has_plain_one || removes)
        && options.shape.is_none_or(|shape| shape == Shape::Log)
}

/// Of the ways to read the numbers, takes the one that stays sound the longest.
pub(crate) fn judge(sheet: &Sheet, options: &Options, pulse: Pulse) -> (Report, Log) {
    let has_third = sheet.moves.rows.rows().any(|row| row.values.len() > 3);
    let read = |serials| {
        pulse();
        let numbered = Numbered::of(&sheet.moves.rows, serials);
        let has_zero = numbered.iter().any(|step| step.numbers.contains(&0));
        let one_based = options.one_based.unwrap_or(!has_zero);
        let mut best = follow(sheet, options, &numbered, one_based);
        // With a fixed queen in the corner, no move has a 0 in it.
        if options.one_based.is_none() && one_based && !options.task.fixed.is_empty() {
            best = sounder(best, follow(sheet, options, &numbered, false));
        }
        best.0.reading.serials = has_third.then_some(serials);
        best
    };
    let (mut report, log) = match options.serials {
        None if has_third => sounder(read(false), read(true)),
        serials => read(serials == Some(true)),
    };
    if let (Some(size), None, None) = (report.reading.size, report.obstacle, log.slip) {
        let space = Space::new(report.reading.puzzle, size, &options.task, pulse);
        let start = if log.course == Course::Tour { Some(log.moves[0].square) } else { None };
        judge_total(&mut report, &log, &sheet.notes, options, Space { start, ..space });
    }
    (report, log)
}

/// A sound log may still stop early, or miscount what it found.
fn judge_total(report: &mut Report, log: &Log, notes: &Notes, options: &Options, space: Space) {
    let found = u64::from(log.solutions);
    if options.task.wanted == Wanted::All {
        match space.total() {
            None => report.findings.push(Finding::TotalUnknown),
            Some(total) if found < total.count => {
                report.findings.push(Finding::Missing { count: total.count - found, total });
            }
            Some(_) => {}
        }
    }
    let Some(claim) = notes.figures(Role::Total).next_back() else { return };
    if options.ignore_claim || claim.value == found {
        return;
    }
    report.claimed = Some(claim.value);
    report.reading.claim_line = Some(claim.line);
    let (size, claimed) = (space.size, claim.value);
    report.findings.push(match space.total() {
        None => Finding::ClaimUnchecked { claimed },
        Some(total) if total.count == claimed => {
            Finding::ClaimRight { size, claimed, published: total.published }
        }
        Some(total) => Finding::ClaimWrong { size, claimed, total },
    });
}

fn sounder(first: (Report, Log), second: (Report, Log)) -> (Report, Log) {
    let rank = |(report, log): &(Report, Log)| (report.obstacle.is_none(), log.sound_moves());
    if rank(&second) > rank(&first) { second } else { first }
}

/// A move as the text numbers it.
struct Numbered {
    line: u32,
    is_placing: bool,
    numbers: [i32; 2],
}

impl Numbered {
    /// Of three numbers, the first or else the last is a step or a depth.
    fn of(table: &Table, serials: bool) -> Vec<Self> {
        let read = |Row { line, values, .. }| {
            let first = if serials { values.len() - 2 } else { 1 };
            Self { line, is_placing: values[0] == 1, numbers: [values[first], values[first + 1]] }
        };
        table.rows().map(read).collect()
    }
}

fn follow(
    sheet: &Sheet,
    options: &Options,
    numbered: &[Numbered],
    one_based: bool,
) -> (Report, Log) {
    let task = &options.task;
    // A queens search goes at most one line deeper at a time.
    let (by_row, by_column) = (descends(numbered, 0), descends(numbered, 1));
    let is_queens = (by_row || by_column || task.has_givens())
        && sheet.notes.puzzle.or(task.puzzle()) != Some(Puzzle::Knight);
    let puzzle = options.puzzle.unwrap_or(if is_queens { Puzzle::Queens } else { Puzzle::Knight });
    let column_first = options.column_first.unwrap_or(false);
    let side = |at: usize| {
        let largest = numbered.iter().map(|step| step.numbers[at]).max().unwrap_or(0);
        (largest + 1 - i32::from(one_based)).max(1) as u16
    };
    let (rows, cols) = if column_first { (side(1), side(0)) } else { (side(0), side(1)) };
    let given = task.fixed.iter().chain(&task.blocked).map(|square| square.row.max(square.col));
    let n = given.map(|index| index.saturating_add(1)).fold(rows.max(cols), u16::max);
    let seen = if puzzle == Puzzle::Queens { Size::square(n) } else { Size::new(rows, cols) };
    let stated = sheet
        .notes
        .last_size()
        .filter(|size| size.rows >= seen.rows && size.cols >= seen.cols)
        .filter(|size| puzzle == Puzzle::Knight || size.rows == size.cols);
    let size = options.size.or(stated).unwrap_or(seen);
    let reading = Reading {
        puzzle,
        size: Some(size),
        shape: Shape::Log,
        one_based: Some(one_based),
        column_first: Some(column_first),
        ..Reading::default()
    };
    let mut report = Report { reading, ..Report::default() };
    report.obstacle = if size.rows.max(size.cols) > MAX_SIDE {
        Some(Obstacle::TooLargeToReplay)
    } else {
        check_task(puzzle, size, task).err()
    };
    if report.obstacle.is_some() {
        return (report, Log::default());
    }
    let index = |value: i32| u16::try_from(value - i32::from(one_based)).unwrap_or(u16::MAX);
    let moves = numbered.iter().map(|&Numbered { line, is_placing, numbers }| {
        let square = Square::new(index(numbers[0]), index(numbers[1]));
        Move { line, is_placing, square: if column_first { square.transposed() } else { square } }
    });
    let moves: Vec<Move> = moves.collect();
    let by_columns = if column_first { by_row && !by_column } else { by_column && !by_row };
    let course = match puzzle {
        Puzzle::Knight => Course::Tour,
        Puzzle::Queens if by_columns => Course::Columns,
        Puzzle::Queens => Course::Rows,
    };
    let count = moves.len() as u32;
    let log = if puzzle == Puzzle::Queens && !task.fixed.is_empty() {
        // Passing over a fixed queen's line hides which way the search goes, so both are tried.
        let [rows, columns] = [Course::Rows, Course::Columns].map(|course| {
            Log::follow(givens::with_fixed_queens(&moves, &task.fixed, course), size, course, task)
        });
        if columns.sound_moves() > rows.sound_moves() { columns } else { rows }
    } else {
        let log = Log::follow(moves, size, course, task);
        log.with_unlogged_start(size, task).unwrap_or(log)
    };
    report.findings.push(Finding::Log { moves: count, solutions: log.solutions });
    if let Some((at, slip)) = log.slip {
        report.findings.push(Finding::Slip { line: log.moves[at].line, slip });
        if let Some(bug) = bugs::behind(slip, &log.moves, size, log.course) {
            report.causes.push(Cause { bug, certain: false, evidence: Evidence::Logged });
        }
    }
    (report, log)
}

/// Whether this coordinate of the placements starts at the edge and never grows by more than one.
fn descends(moves: &[Numbered], at: usize) -> bool {
    let placed = || moves.iter().filter(|step| step.is_placing).map(|step| step.numbers[at]);
    placed().next().is_some_and(|first| first <= 1)
        && placed().zip(placed().skip(1)).all(|(last, next)| next <= last + 1)
}

impl Log {
    fn follow(moves: Vec<Move>, size: Size, course: Course, task: &Task) -> Self {
        let mut follower = Follower::new(size, course, task);
        let slip = follower.follow(&moves);
        Self { course, moves, slip, solutions: follower.solutions }
    }

    fn sound_moves(&self) -> usize {
        self.slip.map_or(usize::MAX, |(at, _)| at)
    }

    /// Many programs set the knight's start before the search, where it is never logged.
    fn with_unlogged_start(&self, size: Size, task: &Task) -> Option<Self> {
        let first = self.moves[0];
        if self.course != Course::Tour || self.solutions > 0 || !size.contains(first.square) {
            return None;
        }
        let is_unlogged = |&square: &Square| self.moves.iter().all(|step| step.square != square);
        moves_from(size, first.square).filter(is_unlogged).find_map(|square| {
            let moves = [&[Move { square, ..first }], &self.moves[..]].concat();
            let log = Self::follow(moves, size, self.course, task);
            // A square that is skipped again and again may be the start, or beyond a wrong bound.
            let is_borne_out = log.solutions > 0 || log.slip.is_none();
            let gets_further = log.sound_moves() > self.sound_moves().saturating_add(1);
            (is_borne_out && (gets_further || log.solutions > 0)).then_some(log)
        })
    }

    pub(crate) fn lacks_undo(&self) -> bool {
        matches!(self.slip, Some((_, Slip::MissingUndo(_))))
    }
}
