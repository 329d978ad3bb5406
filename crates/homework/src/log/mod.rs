//! A log of `place` and `remove` lines: the student's own search, followed move by move.

mod follower;
mod givens;

use crate::scan::Sheet;
use crate::table::{Row, Table};
use crate::{
    Bug, Cause, Checked, Evidence, Fault, Finding, Obstacle, Options, Puzzle, Reading, Report,
    Shape, Slip, Task, cause,
};
use follower::Follower;
use solver::knight::moves_from;
use solver::queens::Conflict;
use solver::search::Course;
use solver::{MAX_SIDE, Size, Square};

/// With no diagonal test at all, a log of this length would show every kind of clash.
const TELLING_MOVES: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) line: u32,
    pub(crate) is_placing: bool,
    pub(crate) square: Square,
}

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) course: Course,
    pub(crate) moves: Vec<Move>,
    /// The first thing that goes wrong, with the index of its move.
    pub(crate) slip: Option<(usize, Slip)>,
    solutions: u32,
}

pub(crate) fn is_log(sheet: &Sheet, options: &Options) -> bool {
    let removes = sheet.moves.rows().any(|row| row.values[0] == 0);
    sheet.moves.len() >= 2
        && (sheet.has_plain_move || removes)
        && options.shape.is_none_or(|shape| shape == Shape::Log)
}

/// Of the ways to read the numbers, takes the one that stays sound the longest.
pub(crate) fn judge(sheet: &Sheet, options: &Options) -> Checked {
    let has_third = sheet.moves.rows().any(|row| row.values.len() > 3);
    let read = |serials| {
        let numbered = Numbered::of(&sheet.moves, serials);
        let has_zero = numbered.iter().any(|step| step.numbers.contains(&0));
        let one_based = options.one_based.unwrap_or(!has_zero);
        let mut best = follow(sheet, options, &numbered, one_based);
        // With a fixed queen in the corner, no move has a 0 in it.
        if options.one_based.is_none() && one_based && !options.task.fixed.is_empty() {
            best = sounder(best, follow(sheet, options, &numbered, false));
        }
        best.report.reading.serials = has_third.then_some(serials);
        best
    };
    match options.serials {
        None if has_third => sounder(read(false), read(true)),
        serials => read(serials == Some(true)),
    }
}

fn sounder(first: Checked, second: Checked) -> Checked {
    let rank = |checked: &Checked| (checked.report.obstacle.is_none(), checked.log.sound_moves());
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

fn follow(sheet: &Sheet, options: &Options, numbered: &[Numbered], one_based: bool) -> Checked {
    let task = &options.task;
    // A queens search goes at most one line deeper at a time.
    let (by_row, by_column) = (descends(numbered, 0), descends(numbered, 1));
    let is_queens =
        (by_row || by_column || task.has_givens()) && sheet.mentions != Some(Puzzle::Knight);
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
        .sizes
        .last()
        .map(|&(_, size)| size)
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
    let report = Report { reading, ..Report::default() };
    let mut checked = Checked { report, task: task.clone(), ..Checked::default() };
    let too_large = (size.rows.max(size.cols) > MAX_SIDE).then_some(Obstacle::TooLargeToReplay);
    checked.report.obstacle = too_large.or(checked.check_task(size).err());
    if checked.report.obstacle.is_some() {
        return checked;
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
    let report = &mut checked.report;
    report.findings.push(Finding::Log { moves: count, solutions: log.solutions });
    if let Some((at, slip)) = log.slip {
        report.findings.push(Finding::Slip { line: log.moves[at].line, slip });
        let logged = |bug| Cause { bug, certain: false, evidence: Evidence::Logged };
        report.causes.extend(log.bugs_behind(slip).into_iter().map(logged));
    }
    checked.log = log;
    checked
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

    fn bugs_behind(&self, slip: Slip) -> Vec<Bug> {
        match slip {
            Slip::MissingUndo(_) => vec![Bug::NoUndo],
            Slip::GivesUp(_) => vec![Bug::GreedyDeadEnd],
            Slip::Illegal(Fault::Jump { .. }) => vec![Bug::WrongMoveTable],
            Slip::Illegal(Fault::Revisit { square, .. }) if square == self.moves[0].square => {
                vec![Bug::StartRevisited]
            }
            Slip::Illegal(Fault::Clash(_)) => self.lax_tests(),
            _ => Vec::new(),
        }
    }

    /// The narrowest gaps in the safety test that would let every clash of the log pass.
    fn lax_tests(&self) -> Vec<Bug> {
        let mut bugs = cause::LAX.to_vec();
        let mut queens: Vec<Square> = Vec::new();
        for &Move { square, .. } in self.moves.iter().filter(|step| step.is_placing) {
            let depth = if self.course == Course::Columns { square.col } else { square.row };
            queens.truncate(usize::from(depth.min(MAX_SIDE)));
            for clash in queens.iter().filter_map(|&queen| Conflict::between(square, queen)) {
                bugs.retain(|bug| bug.overlooks(clash));
            }
            queens.push(square);
        }
        if bugs.len() > 1 && self.moves.len() > TELLING_MOVES {
            bugs.retain(|&bug| bug != Bug::NoDiagonalCheck);
        }
        bugs
    }
}
