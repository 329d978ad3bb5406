//! A log of `place` and `remove` lines: the student's own search, followed move by move.

use crate::boards::Board;
use crate::judge::Referee;
use crate::scan::Sheet;
use crate::table::Table;
use crate::{
    Bug, Cause, Checked, Evidence, Fault, Finding, Mark, Obstacle, Options, Puzzle, Reading,
    Report, Shape, Slip,
};
use solver::knight::{is_knight_move, moves_from};
use solver::queens::{Conflict, Line};
use solver::{MAX_SIDE, Size, Square};

#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) line: u32,
    pub(crate) is_placing: bool,
    pub(crate) square: Square,
}

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) moves: Vec<Move>,
    /// The index of the first move that goes wrong.
    pub(crate) slip: Option<usize>,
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
        .filter(|size| size.rows >= seen.rows && size.cols >= seen.cols);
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
    let mut follower = Follower {
        puzzle,
        size,
        by_columns,
        stack: Vec::new(),
        tried: vec![Vec::new()],
        solutions: 0,
        is_ascending: true,
        passed_over: None,
    };
    let slip = follower.follow(&moves);
    let report = &mut checked.report;
    report.findings.push(Finding::Log { moves: moves.len() as u32, solutions: follower.solutions });
    if let Some((at, slip)) = slip {
        report.findings.push(Finding::Slip { line: moves[at].line, slip });
        report.causes.extend(bug_behind(slip).map(|bug| Cause {
            bug,
            certain: false,
            evidence: Evidence::Logged,
        }));
    }
    checked.log = Log { moves, slip: slip.map(|(at, _)| at) };
    checked
}

/// Whether this coordinate of the placements starts at the edge and never grows by more than one.
fn descends(table: &Table, at: usize) -> bool {
    let placed = || table.rows().filter(|row| row.values[0] == 1).map(|row| row.values[at]);
    placed().next().is_some_and(|first| first <= 1)
        && placed().zip(placed().skip(1)).all(|(last, next)| next <= last + 1)
}

fn bug_behind(slip: Slip) -> Option<Bug> {
    match slip {
        Slip::MissingUndo(_) => Some(Bug::NoUndo),
        Slip::Illegal(Fault::Clash(Conflict { line: Line::Row | Line::Column, .. })) => {
            Some(Bug::NoColumnCheck)
        }
        Slip::Illegal(Fault::Jump { .. }) => Some(Bug::WrongMoveTable),
        _ => None,
    }
}

struct Follower {
    puzzle: Puzzle,
    size: Size,
    by_columns: bool,
    stack: Vec<Mark>,
    /// For each call, the squares that it has tried.
    tried: Vec<Vec<Square>>,
    solutions: u32,
    /// Whether every call so far has tried its squares in ascending order.
    is_ascending: bool,
    /// The first placement that leapt over a safe square.
    passed_over: Option<(usize, Slip)>,
}

impl Follower {
    fn follow(&mut self, moves: &[Move]) -> Option<(usize, Slip)> {
        let last_placing = moves.iter().rposition(|step| step.is_placing).unwrap_or(0);
        let mut referee = Referee::new(self.puzzle);
        let slip = moves.iter().enumerate().find_map(|(at, step)| {
            let slip = match step.is_placing {
                true => self.place(at, step.square, &mut referee),
                // A search that stops at a solution may clear the board on its way out.
                false => self.remove(step.square, at > last_placing && self.solutions > 0),
            };
            slip.map(|slip| (at, slip))
        });
        // A leap is a slip only in a search that starts from the edge and never turns back.
        let is_ordered = self.is_ascending && moves[0].square == Square::new(0, 0);
        let leap = self.passed_over.filter(|_| is_ordered && self.puzzle == Puzzle::Queens);
        leap.or(slip)
    }

    fn place(&mut self, at: usize, square: Square, referee: &mut Referee) -> Option<Slip> {
        let depth = self.stack.len();
        if let Some(top) = self.stack.last().map(|mark| mark.square) {
            let has_moved_on = match self.puzzle {
                Puzzle::Queens => {
                    usize::from(if self.by_columns { square.col } else { square.row }) < depth
                }
                Puzzle::Knight => {
                    !is_knight_move(top, square)
                        && self.open().iter().all(|open| self.tried[depth].contains(open))
                        && self.stack.iter().any(|mark| is_knight_move(mark.square, square))
                }
            };
            if has_moved_on {
                return Some(Slip::MissingUndo(top));
            }
        }
        if self.passed_over.is_none() && self.puzzle == Puzzle::Queens {
            self.passed_over =
                self.untried().filter(|&safe| safe < square).map(|safe| (at, Slip::Skipped(safe)));
        }
        self.is_ascending &= self.tried[depth].last().is_none_or(|&last| last < square);
        self.tried[depth].push(square);
        self.tried.push(Vec::new());
        let step = if self.puzzle == Puzzle::Knight { depth as u32 + 1 } else { 0 };
        self.stack.push(Mark { square, step });
        match referee.fault(Board { line: 0, size: self.size, marks: &self.stack }) {
            None => self.solutions += 1,
            Some(Fault::TooFew(_) | Fault::Unfinished { .. }) => {}
            Some(fault) => return Some(Slip::Illegal(fault)),
        }
        None
    }

    fn remove(&mut self, square: Square, is_leaving: bool) -> Option<Slip> {
        let is_on_board = self.stack.iter().any(|mark| mark.square == square);
        let Some(top) = self.stack.last().filter(|_| is_on_board) else {
            return Some(Slip::NothingToRemove(square));
        };
        if top.square != square {
            return Some(Slip::MissingUndo(top.square));
        }
        if let Some(safe) = self.untried().filter(|_| !is_leaving) {
            return Some(Slip::Skipped(safe));
        }
        self.stack.pop();
        self.tried.pop();
        // The first call may try any number of squares, and only its last one matters.
        if let [first] = &mut self.tried[..] {
            first.drain(..first.len().saturating_sub(MAX_SIDE.into()));
        }
        None
    }

    /// The squares where the running call could legally place.
    fn open(&self) -> Vec<Square> {
        let pieces = || self.stack.iter().map(|mark| mark.square);
        let depth = self.stack.len() as u16;
        match self.puzzle {
            Puzzle::Queens => {
                (0..self.size.cols)
                    .map(|at| {
                        if self.by_columns {
                            Square::new(at, depth)
                        } else {
                            Square::new(depth, at)
                        }
                    })
                    .filter(|&square| {
                        self.size.contains(square)
                            && pieces().all(|queen| Conflict::between(square, queen).is_none())
                    })
                    .collect()
            }
            Puzzle::Knight => (pieces().next_back().into_iter())
                .flat_map(|head| moves_from(self.size, head))
                .filter(|&square| pieces().all(|visited| visited != square))
                .collect(),
        }
    }

    fn untried(&self) -> Option<Square> {
        self.open().into_iter().find(|square| !self.tried[self.stack.len()].contains(square))
    }
}
