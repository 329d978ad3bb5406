//! Finds the variable that holds the board: the one whose changes read best as a search.

mod calls;
mod moves;
mod writes;

pub(crate) use calls::SearchCalls;
pub(crate) use moves::{Move, MoveKind};
pub(crate) use writes::commonest;

use homework::Puzzle;
use runner::trace::Trace;
use solver::puzzles::knight::{Walk, is_knight_move};
use solver::{Size, Square};
use std::collections::HashSet;
use writes::{Change, Layout, Reading, Write};

/// Readings are compared on this many states of an array, and only the best is followed to the end.
const STATES_COMPARED: usize = 400;

pub(crate) struct Board {
    pub(crate) name: String,
    /// Its index in the trace.
    pub(crate) array: usize,
    pub(crate) puzzle: Puzzle,
    pub(crate) size: Size,
    reading: Reading,
    /// A queen's row is her level in the search here, even if the program goes by columns.
    pub(crate) moves: Vec<Move>,
    score: i64,
}

impl Board {
    /// The best reading of each variable that has one, the best first. Only the first is followed to the end.
    pub(crate) fn find(trace: &Trace, puzzle: Puzzle, size: Size) -> Vec<Self> {
        let calls = SearchCalls::of(trace);
        let mut boards: Vec<Self> = Vec::new();
        for (array, states) in trace.arrays.iter().enumerate() {
            for reading in Reading::all(states, puzzle) {
                let mut board = Self {
                    name: states.name.clone(),
                    array,
                    puzzle,
                    size,
                    reading,
                    moves: Vec::new(),
                    score: 0,
                };
                board.follow(trace, &calls, STATES_COMPARED);
                if board.score > 0 {
                    boards.push(board);
                }
            }
        }
        boards.sort_by_key(|board| -board.score);
        let mut names = HashSet::new();
        boards.retain(|board| names.insert(board.name.clone()));
        if let Some(best) = boards.first_mut() {
            best.follow(trace, &calls, usize::MAX);
        }
        boards
    }

    pub(crate) fn follow(&mut self, trace: &Trace, calls: &SearchCalls, most_states: usize) {
        let states = &trace.arrays[self.array].states;
        let end = states.get(most_states).map_or(trace.steps.len(), |state| state.step);
        let mut writes: Vec<Write> =
            writes::read(&trace.arrays[self.array], self.reading, self.size, calls, end);
        if let Some(start) = self.unmarked_start(trace, calls, &writes) {
            writes.insert(0, start);
        }
        let (moves, misfits) = moves::of(trace, calls, &writes, self, end);
        self.moves = moves;
        // A loop that fills a grid and never clears a cell is only setting it up.
        let is_filling = self.is_grid()
            && calls.all.is_empty()
            && writes.len() > self.full_length()
            && writes.iter().all(|write| matches!(write.change, Change::Put { .. }));
        self.score =
            if is_filling && self.puzzle == Puzzle::Queens { 0 } else { self.rate(misfits) };
    }

    /// The knight stands on the square that the first call names, even if nothing marks it.
    fn unmarked_start(
        &self,
        trace: &Trace,
        calls: &SearchCalls,
        writes: &[Write],
    ) -> Option<Write> {
        let (call, first) = (&trace.calls[*calls.all.first()?], writes.first()?);
        let Change::Put { square: marked, level: None } = first.change else { return None };
        let named: Vec<Square> = call
            .arguments
            .windows(2)
            .filter_map(|pair| self.reading.square(pair[0] as i32, pair[1] as i32, self.size))
            .collect();
        let square = *named.iter().find(|&&start| is_knight_move(start, marked))?;
        let is_unmarked = self.puzzle == Puzzle::Knight
            && first.step > call.first_step
            && !named.contains(&marked);
        is_unmarked.then(|| Write {
            step: call.first_step.saturating_sub(1),
            change: Change::Put { square, level: None },
        })
    }

    /// The same variable, read in the same way, in another run.
    pub(crate) fn in_other_trace(&self, trace: &Trace) -> Option<Self> {
        let arrays = trace.arrays.iter().enumerate().filter(|(_, array)| array.name == self.name);
        let (array, _) = arrays.max_by_key(|(_, array)| array.states.len())?;
        let mut board = Self { name: self.name.clone(), array, moves: Vec::new(), ..*self };
        board.follow(trace, &SearchCalls::of(trace), usize::MAX);
        Some(board)
    }

    /// Above 0 only if the moves look like a search of this puzzle. A wrong search still does.
    fn rate(&self, mut misfits: usize) -> i64 {
        let (mut path, mut seen, mut fits, mut deepest) = (Vec::new(), HashSet::new(), 0, 0);
        for step in &self.moves {
            match step.kind {
                MoveKind::Place => {
                    let is_on_board = self.size.contains(step.square);
                    let is_jump = self.puzzle == Puzzle::Knight
                        && path.last().is_some_and(|&from| !is_knight_move(from, step.square));
                    if is_on_board && !is_jump {
                        fits += 1
                    } else {
                        misfits += 1
                    }
                    seen.insert(step.square.col);
                    path.push(step.square);
                    deepest = deepest.max(path.len());
                }
                MoveKind::Lift => drop(path.pop()),
                MoveKind::Refuse => {}
            }
        }
        // An array of flags reads as queens that are all in one column.
        let is_varied = seen.len() >= 2 || (self.is_grid() && deepest > 2);
        if !is_varied
            || deepest < 2
            || fits < misfits * if self.puzzle == Puzzle::Queens { 4 } else { 2 }
        {
            return 0;
        }
        // A variable that is only copied or printed has few moves. Beyond that, more moves prove nothing.
        let share = 100 * fits / (fits + misfits);
        (10 * share + 20 * fits.min(20) + 10 * seen.len() + usize::from(self.reading.is_usual()))
            as i64
    }

    pub(crate) fn full_length(&self) -> usize {
        if self.puzzle == Puzzle::Knight { self.size.area() } else { self.size.rows.into() }
    }

    pub(crate) fn has_been_full(&self) -> bool {
        self.moves
            .iter()
            .any(|step| step.kind == MoveKind::Place && step.level + 1 == self.full_length())
    }

    /// Whether its first full board, if it has come to one, is a solution.
    pub(crate) fn is_sound_at_first(&self) -> bool {
        let mut path = Vec::new();
        for step in self.moves.iter().filter(|step| step.kind == MoveKind::Place) {
            path.truncate(step.level);
            path.push(step.square);
            if path.len() == self.full_length() {
                return self.is_solution(&path);
            }
        }
        true
    }

    pub(crate) fn start(&self) -> Option<Square> {
        self.moves.first().map(|first| first.square)
    }

    pub(crate) fn is_one_based(&self) -> bool {
        self.reading.row_base == 1
    }

    pub(crate) fn goes_by_columns(&self) -> bool {
        self.reading.layout == Layout::GridByColumns
    }

    /// Where a square of `moves` is on the student's board.
    pub(crate) fn as_drawn(&self, square: Square) -> Square {
        if self.goes_by_columns() { square.transposed() } else { square }
    }

    /// The student's own numbers for a square of `moves`.
    pub(crate) fn indices(&self, square: Square) -> [i64; 2] {
        [
            i64::from(square.row) + self.reading.row_base as i64,
            i64::from(square.col) + self.reading.col_base as i64,
        ]
    }

    pub(crate) fn is_solution(&self, path: &[Square]) -> bool {
        path.len() == self.full_length()
            && match self.puzzle {
                Puzzle::Queens => solver::puzzles::queens::conflicts(path).next().is_none(),
                Puzzle::Knight => Walk::new(self.size, false, path).is_ok(),
            }
    }

    pub(crate) fn is_grid(&self) -> bool {
        matches!(self.reading.layout, Layout::Grid | Layout::GridByColumns)
    }
}
