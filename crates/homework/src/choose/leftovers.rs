//! What no reading accounts for is either noise of a known kind, or is reported with its line.

use super::answer::Answer;
use crate::lines::glyphs::is_queen;
use crate::lines::sheet::{Pictures, Role, Scrap};
use crate::options::Puzzle;
use crate::rules::space::published;
use crate::shapes::rulers::is_ruler;
use crate::table::{HEADING, Row, Table};
use crate::tally::is_uniform;

/// A size or a start is typed as at most this many numbers to a line, on at most this many lines.
const MOST_TYPED: usize = 3;

pub(super) struct Leftovers {
    pub(super) pictures: Pictures,
    pub(super) numbers: Table,
    pub(super) pairs: Table,
    pub(super) squares: Table,
    /// Whether some lists are written with nothing between their digits.
    pub(super) has_packed: bool,
}

impl Leftovers {
    pub(super) fn unread(&self, answer: &Answer) -> Vec<u32> {
        let mut unread = answer.notes.unread.clone();
        unread.extend(self.drawn_rows());
        let has_answer = !answer.boards.is_empty() || !answer.notes.figures.is_empty();
        let is_ruler = |row: &Row| !answer.boards.is_empty() && is_ruler(&row.values);
        let numbers: Vec<Row> = self.numbers.rows().filter(|row| !is_ruler(row)).collect();
        let is_all_typed = has_answer && numbers.len() <= 2 * MOST_TYPED;
        for row in &numbers {
            if !(is_all_typed && is_typed_input(row, answer)) {
                unread.push(row.line);
            }
        }
        for table in [&self.pairs, &self.squares] {
            // One or two squares are a start, an end or a size.
            if !has_answer || table.values().count() > 4 {
                unread.extend(table.all().map(|row| table.line(row)));
            }
        }
        unread.extend(self.damaged_digits(answer));
        unread.extend(second_thoughts(answer));
        unread
    }

    /// Rows with a queen in them, and stacks of patterned rows. Rules and ornaments are noise.
    fn drawn_rows(&self) -> Vec<u32> {
        let rows = &self.pictures.rows;
        let is_patterned = |row: usize| {
            let cells = &self.pictures.look(row).cells;
            cells.len() >= 4 && !is_uniform(cells)
        };
        let is_under = |row: usize| {
            (1..rows.len()).contains(&row)
                && rows.gap(row) < HEADING
                && is_patterned(row)
                && is_patterned(row - 1)
        };
        let is_data = |&row: &usize| {
            let look = self.pictures.look(row);
            let mut glyphs = look.cells.iter().copied().chain(look.text.iter().map(|&c| c as i32));
            // `q` may have been typed to quit.
            let has_queen = glyphs.any(is_queen) && look.cells != ['q' as i32];
            has_queen || (is_under(row) && is_under(row + 1))
        };
        rows.all().filter(is_data).map(|row| rows.line(row)).collect()
    }

    /// The lines of digits among the boards that are neither a serial number nor a total.
    fn damaged_digits(&self, Answer { boards, notes, .. }: &Answer) -> Vec<u32> {
        let Some(size) = boards.largest() else { return Vec::new() };
        let (top, bottom) = (boards.line(0), boards.line(boards.len() - 1));
        let is_damaged = |&&Scrap { line, digits, value }: &&Scrap| {
            let is_beside = line + 1 == top || line == bottom + 1;
            let is_like_a_board =
                self.has_packed && digits.abs_diff(size.rows.into()) <= 1 && value > 99_999;
            let is_serial =
                value <= boards.len() as u64 && digits <= 2 * (value.max(1).ilog10() as usize + 1);
            ((top..bottom).contains(&line) || (is_beside && is_like_a_board))
                && !is_serial
                && (4..=20).all(|n| published(n) != Some(value))
        };
        notes.scraps.iter().filter(is_damaged).map(|scrap| scrap.line).collect()
    }
}

/// A few numbers before the boards or after them: a size, a start, or `-1 -1` to quit.
fn is_typed_input(row: &Row, Answer { boards, reading, .. }: &Answer) -> bool {
    let Some(size) = boards.largest() else { return row.values.len() <= MOST_TYPED };
    match row.values[..] {
        // A knight's program may take its size and its start on one line.
        [_, _] | [_, _, _] | [_, _, _, _] if reading.puzzle == Puzzle::Knight => {
            row.values.len() != size.cols.into()
                && row.values.iter().all(|&value| value <= size.rows.max(size.cols).into())
        }
        // Three may be the end of a list whose start has scrolled out of the console.
        [first, _, _] => row.line < boards.line(0) && first == size.rows.into(),
        [first, second] => row.line < boards.line(0) || (first == second && first <= 0),
        _ => false,
    }
}

/// Lines in which the program takes its boards back: "no solution", or an error after the last.
fn second_thoughts(Answer { boards, notes, reading, .. }: &Answer) -> Vec<u32> {
    let last_board = boards.len().checked_sub(1).map(|index| boards.line(index));
    let Some(last_answer) = last_board.max(notes.figures.last().map(|figure| figure.line)) else {
        return Vec::new();
    };
    let mut lines: Vec<u32> =
        notes.complaints.iter().copied().filter(|&line| line > last_answer).collect();
    if let Some(last_board) = last_board {
        let is_another_run = |line: u32| {
            let mut others = notes
                .sizes
                .iter()
                .map(|size| size.0)
                .chain(notes.starts.iter().map(|start| start.0));
            reading.puzzle == Puzzle::Knight && boards.len() > 1
                || others.any(|at| (last_board..=line).contains(&at))
        };
        let denials = notes.figures(Role::Denial).map(|denial| denial.line);
        lines.extend(denials.filter(|&line| line > last_board && !is_another_run(line)));
    }
    lines
}
