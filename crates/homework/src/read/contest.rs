//! Weighs the readings of one family of rows against each other.

use super::Candidate;
use crate::boards::Board;
use crate::judge::Referee;
use crate::scan::Sheet;
use crate::{Fault, Options, Pulse, Puzzle, Question, Shape};
use solver::Size;
use solver::knight::is_knight_move;

/// Plausibility runs from 0 to this, which a valid board has.
const VALID: i64 = 1000;
/// Below this, a reading explains nothing.
const LEAST: i64 = 150;
/// Readings closer than this are not told apart without asking.
const MARGIN: i64 = 60;

pub(super) struct Contest<'a> {
    pub(super) sheet: &'a Sheet,
    pub(super) options: &'a Options,
    /// Added to every reading that is offered, until it is changed.
    pub(super) handicap: i64,
    pulse: Pulse<'a>,
    best: Option<(i64, Candidate)>,
    losers: Vec<(i64, Puzzle, Shape)>,
}

impl<'a> Contest<'a> {
    pub(super) fn new(sheet: &'a Sheet, options: &'a Options, pulse: Pulse<'a>) -> Self {
        Self { sheet, options, pulse, handicap: 0, best: None, losers: Vec::new() }
    }

    /// Whether a reading of this kind could still win.
    pub(super) fn wants(&self, puzzle: Puzzle, shape: Shape) -> bool {
        self.options.allows(puzzle, shape) && !self.is_settled()
    }

    pub(super) fn is_settled(&self) -> bool {
        self.best.as_ref().is_some_and(|(_, best)| best.is_clean())
    }

    /// The size that the student chose, or else the last that the text mentions.
    pub(super) fn stated_size(&self) -> Option<Size> {
        self.options.size.or(self.sheet.sizes.last().map(|&(_, size)| size))
    }

    /// `prior` says how usual the layout is, and counts only while some board is wrong.
    pub(super) fn offer(&mut self, mut candidate: Candidate, prior: i64) {
        let crate::Reading { puzzle, shape, .. } = candidate.reading;
        if candidate.boards.is_empty() || !self.wants(puzzle, shape) {
            return;
        }
        (self.pulse)();
        let mut referee = Referee::new(puzzle);
        let (mut sum, mut valid) = (0, 0);
        for board in candidate.boards.iter() {
            let fault = referee.fault(board);
            valid += usize::from(fault.is_none());
            sum += fault.map_or(VALID, |fault| plausibility(puzzle, board, fault));
        }
        candidate.is_valid = valid == candidate.boards.len();
        let mention = match self.sheet.mentions {
            Some(mentioned) if mentioned == puzzle => 100,
            Some(_) => -100,
            None => 0,
        };
        // A whole line that is a right answer is no accident, as a piece cut from a path may be.
        let boards = &candidate.boards;
        let is_borne_out =
            valid > 0 && boards.len() > 1 && boards.get(0).line != boards.get(1).line;
        let prior = prior + if is_borne_out { 200 } else { 0 };
        let mean = sum / (candidate.boards.len() + candidate.unread.len()) as i64;
        let score =
            if candidate.is_clean() { 2 * VALID } else { mean + prior + self.handicap + mention };
        match &self.best {
            Some((best, _)) if *best >= score => self.losers.push((score, puzzle, shape)),
            _ => {
                let beaten = self.best.replace((score, candidate));
                let loser =
                    |(score, old): (i64, Candidate)| (score, old.reading.puzzle, old.reading.shape);
                self.losers.extend(beaten.map(loser));
            }
        }
    }

    pub(super) fn winner(self) -> Option<Candidate> {
        let Options { shape, size, one_based, serials, .. } = self.options;
        let is_chosen = shape.is_some() || size.is_some() || one_based.or(*serials).is_some();
        let (score, mut best) = self.best.filter(|&(score, _)| score >= LEAST || is_chosen)?;
        for (rival, puzzle, shape) in self.losers {
            let is_close = score - rival < MARGIN && !best.is_valid;
            if puzzle != best.reading.puzzle && is_close {
                best.question = Some(Question::Puzzle);
            } else if puzzle == Puzzle::Knight && shape != best.reading.shape && is_close {
                best.question = best.question.or(Some(Question::PathOrGrid));
            }
            best.reading.by_validity = best.is_clean();
        }
        Some(best)
    }
}

/// How much a wrong board looks like the work of a program for this puzzle.
fn plausibility(puzzle: Puzzle, board: Board, fault: Fault) -> i64 {
    let marks = board.marks;
    if puzzle == Puzzle::Knight && marks.len() <= 1 {
        return 400;
    } else if puzzle == Puzzle::Knight {
        let is_legal = |step: &&[crate::Mark]| is_knight_move(step[0].square, step[1].square);
        let legal = marks.windows(2).filter(is_legal).count() as i64;
        // Even a broken search seldom returns to a square, as queens read as a path do.
        let visited = distinct(&mut marks.iter().map(|mark| board.size.index(mark.square)));
        let fresh = (100 * visited / marks.len().min(MOST_DISTINCT)) as i64;
        return (100 + 1200 * legal / (marks.len() as i64 - 1).max(1)).min(900) * fresh / 100;
    }
    let n = usize::from(board.size.rows);
    match fault {
        Fault::OffBoard(_) => 100,
        Fault::Blank => 400,
        Fault::TooFew(_) if marks.len() + 1 == n => 550,
        Fault::TooMany(_) => 300,
        _ if marks.len() != n => 200,
        _ if distinct(&mut marks.iter().map(|mark| mark.square.col.into())) == n => 600,
        _ => 400,
    }
}

const MOST_DISTINCT: usize = 1024;

/// How many different numbers there are, modulo [`MOST_DISTINCT`].
fn distinct(numbers: &mut dyn Iterator<Item = usize>) -> usize {
    let mut seen = [0u64; MOST_DISTINCT / 64];
    numbers.for_each(|number| seen[number % MOST_DISTINCT / 64] |= 1 << (number % 64));
    seen.iter().map(|bits| bits.count_ones() as usize).sum()
}
