//! A log of `place` and `remove` lines: the student's own search, followed move by move.

mod follower;

use crate::scan::Sheet;
use crate::table::Table;
use crate::{
    Bug, Cause, Checked, Evidence, Fault, Finding, Obstacle, Options, Puzzle, Reading, Report,
    Shape, Slip, cause,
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

pub(crate) fn judge(sheet: &Sheet, options: &Options) -> Checked {
    let table = &sheet.moves;
    let axis = |at: usize| table.rows().map(move |row| row.values[at]);
    let has_zero = axis(1).chain(axis(2)).any(|index| index == 0);
    let one_based = options.one_based.unwrap_or(!has_zero);
    // A queens search goes at most one line deeper at a time.
    let (by_row, by_column) = (descends(table, 1), descends(table, 2));
    let is_queens = (by_row || by_column) && sheet.mentions != Some(Puzzle::Knight);
    let puzzle = options.puzzle.unwrap_or(if is_queens { Puzzle::Queens } else { Puzzle::Knight });
    let column_first = options.column_first.unwrap_or(false);
    let side = |at: usize| (axis(at).max().unwrap_or(0) + 1 - i32::from(one_based)).max(1) as u16;
    let (rows, cols) = if column_first { (side(2), side(1)) } else { (side(1), side(2)) };
    let seen =
        if puzzle == Puzzle::Queens { Size::square(rows.max(cols)) } else { Size::new(rows, cols) };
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
    let mut checked =
        Checked { report: Report { reading, ..Report::default() }, ..Checked::default() };
    if size.rows.max(size.cols) > MAX_SIDE {
        checked.report.obstacle = Some(Obstacle::TooLargeToReplay);
        return checked;
    }
    let index = |value: i32| u16::try_from(value - i32::from(one_based)).unwrap_or(u16::MAX);
    let moves = table.rows().map(|row| {
        let square = Square::new(index(row.values[1]), index(row.values[2]));
        Move {
            line: row.line,
            is_placing: row.values[0] == 1,
            square: if column_first { square.transposed() } else { square },
        }
    });
    let moves: Vec<Move> = moves.collect();
    let by_columns = if column_first { by_row && !by_column } else { by_column && !by_row };
    let course = match puzzle {
        Puzzle::Knight => Course::Tour,
        Puzzle::Queens if by_columns => Course::Columns,
        Puzzle::Queens => Course::Rows,
    };
    let count = moves.len() as u32;
    let log = Log::follow(moves, size, course);
    let log = log.with_unlogged_start(size).unwrap_or(log);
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
fn descends(table: &Table, at: usize) -> bool {
    let placed = || table.rows().filter(|row| row.values[0] == 1).map(|row| row.values[at]);
    placed().next().is_some_and(|first| first <= 1)
        && placed().zip(placed().skip(1)).all(|(last, next)| next <= last + 1)
}

impl Log {
    fn follow(moves: Vec<Move>, size: Size, course: Course) -> Self {
        let mut follower = Follower::new(size, course);
        let slip = follower.follow(&moves);
        Self { course, moves, slip, solutions: follower.solutions }
    }

    /// Many programs set the knight's start before the search, where it is never logged.
    fn with_unlogged_start(&self, size: Size) -> Option<Self> {
        let first = self.moves[0];
        if self.course != Course::Tour || self.solutions > 0 || !size.contains(first.square) {
            return None;
        }
        let sound_moves = |log: &Self| log.slip.map_or(usize::MAX, |(at, _)| at);
        let is_unlogged = |&square: &Square| self.moves.iter().all(|step| step.square != square);
        moves_from(size, first.square).filter(is_unlogged).find_map(|square| {
            let moves = [&[Move { square, ..first }], &self.moves[..]].concat();
            let log = Self::follow(moves, size, self.course);
            // A square that is skipped again and again may be the start, or beyond a wrong bound.
            let is_borne_out = log.solutions > 0 || log.slip.is_none();
            let gets_further = sound_moves(&log) > sound_moves(self).saturating_add(1);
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
