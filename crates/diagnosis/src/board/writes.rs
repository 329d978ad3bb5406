//! Reads the changes of one array as pieces that are put down and taken away.

use super::SearchCalls;
use homework::Puzzle;
use runner::trace::{Array, ArrayState, NO_VALUE};
use solver::{Size, Square};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// `q[row] = col`
    Columns,
    /// The same, where the columns are swapped into place.
    Permutation,
    /// A list that grows and shrinks, of columns or of pairs.
    Stack,
    Grid,
    GridByColumns,
    /// `board[row * n + col]`
    FlatGrid,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub(super) layout: Layout,
    pub(super) row_base: i32,
    pub(super) col_base: i32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Write {
    pub(super) step: usize,
    pub(super) change: Change,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    /// `level` is how many pieces come before it, if the array says.
    Put {
        square: Square,
        level: Option<usize>,
    },
    Clear(Square),
    /// Only this many pieces are left.
    Keep(usize),
}

impl Reading {
    pub(super) fn all(array: &Array, puzzle: Puzzle) -> Vec<Self> {
        let is_flat = array.states.iter().all(|state| state.is_flat);
        let is_growing = array.states.windows(2).any(|pair| length(&pair[0]) != length(&pair[1]));
        let layouts: &[Layout] = match (puzzle, is_flat, is_growing) {
            (Puzzle::Queens, true, true) => &[Layout::Stack, Layout::Columns],
            (Puzzle::Queens, true, false) => &[Layout::Permutation, Layout::Columns],
            (Puzzle::Queens, false, _) => &[Layout::Grid, Layout::GridByColumns, Layout::Stack],
            (Puzzle::Knight, true, _) => &[Layout::FlatGrid],
            (Puzzle::Knight, false, _) => &[Layout::Grid, Layout::Stack],
        };
        let bases: &[[i32; 2]] = match puzzle {
            Puzzle::Queens => &[[0, 0], [1, 1], [0, 1], [1, 0]],
            // Some keep a border of two squares.
            Puzzle::Knight => &[[0, 0], [1, 1], [2, 2]],
        };
        let with_bases = |&layout: &Layout| {
            bases.iter().map(move |&[row_base, col_base]| Self { layout, row_base, col_base })
        };
        layouts.iter().flat_map(with_bases).collect()
    }

    pub(super) fn is_usual(self) -> bool {
        self.row_base == self.col_base
    }

    /// A square one past the edge counts, since a loop that runs too far puts a piece there.
    pub(super) fn square(self, row: i32, col: i32, size: Size) -> Option<Square> {
        let index = |number: i32, base: i32, side: u16| {
            u16::try_from(number.checked_sub(base)?).ok().filter(|&index| index <= side)
        };
        Some(Square::new(
            index(row, self.row_base, size.rows)?,
            index(col, self.col_base, size.cols)?,
        ))
    }
}

fn length(state: &ArrayState) -> usize {
    if state.is_flat { state.rows[0].len() } else { state.rows.len() }
}

/// The writes before step `end`.
pub(super) fn read(
    array: &Array,
    reading: Reading,
    size: Size,
    calls: &SearchCalls,
    end: usize,
) -> Vec<Write> {
    let states = &array.states[..array.states.partition_point(|state| state.step < end)];
    // What comes before the search sets the board up.
    let first = calls
        .entries
        .first()
        .map_or(0, |entry| states.partition_point(|state| state.step < entry.0).saturating_sub(1));
    let states = &states[first..];
    match reading.layout {
        Layout::Columns => columns(states, reading, size, calls.entries.is_empty()),
        Layout::Permutation => permutation(array, reading, size, calls, end),
        Layout::Stack => stack(states, reading, size),
        Layout::FlatGrid if reading.row_base > 0 => Vec::new(),
        Layout::FlatGrid => {
            let folded = |state: &ArrayState| ArrayState {
                rows: state.rows[0]
                    .chunks(size.cols.into())
                    .take(size.rows.into())
                    .map(Into::into)
                    .collect(),
                is_flat: false,
                row_identities: Vec::new(),
                ..*state
            };
            grid(
                &states.iter().map(folded).collect::<Vec<_>>(),
                reading,
                size,
                calls.entries.is_empty(),
            )
        }
        Layout::Grid | Layout::GridByColumns => {
            grid(states, reading, size, calls.entries.is_empty())
        }
    }
}

fn put_column(reading: Reading, index: usize, value: i32, size: Size) -> Option<Change> {
    let level =
        index.checked_sub(reading.row_base as usize).filter(|&level| level < size.rows.into())?;
    Some(match reading.square(index as i32, value, size) {
        Some(square) => Change::Put { square, level: Some(level) },
        None => Change::Keep(level),
    })
}

fn columns(states: &[ArrayState], reading: Reading, size: Size, is_loop: bool) -> Vec<Write> {
    let mut writes = Vec::new();
    let is_arrangement =
        |row: &[i32]| (reading.col_base..).take(size.rows.into()).all(|col| row.contains(&col));
    for (number, state) in states.iter().enumerate() {
        let (before, after) = (&states[number.saturating_sub(1)].rows[0], &state.rows[0]);
        let is_written = |&index: &usize| {
            before.get(index) != Some(&after[index]) || (number > 0 && state.written == Some(index))
        };
        let mut written: Vec<usize> = (0..after.len()).filter(is_written).collect();
        // A program that goes through all arrangements writes a whole one at a time.
        if is_loop && is_arrangement(after) && (number == 0 || written.len() > 1) {
            written = (written.first().copied().unwrap_or(0)..after.len()).collect();
        }
        let changes =
            written.into_iter().filter_map(|index| put_column(reading, index, after[index], size));
        writes.extend(changes.map(|change| Write { step: state.step, change }));
    }
    writes
}

/// A swap writes two places, so only the depth of the next call tells which was meant.
fn permutation(
    array: &Array,
    reading: Reading,
    size: Size,
    calls: &SearchCalls,
    end: usize,
) -> Vec<Write> {
    let row_at = |step: usize| {
        array.before(step + 1).and_then(|state| {
            state.rows[0].get(reading.row_base as usize..)?.get(..size.rows.into())
        })
    };
    let holds_each =
        |row: &[i32]| (0..i32::from(size.rows)).all(|col| row.contains(&(col + reading.col_base)));
    if !calls.entries.first().and_then(|entry| row_at(entry.0)).is_some_and(holds_each) {
        return Vec::new();
    }
    let write = |&(step, depth): &(usize, usize)| {
        let (level, state) = (depth.checked_sub(1)?, array.before(step)?);
        let index = level + reading.row_base as usize;
        Some(Write {
            step: step - 1,
            change: put_column(reading, index, *state.rows[0].get(index)?, size)?,
        })
    };
    calls.entries.iter().take_while(|entry| entry.0 < end).filter_map(write).collect()
}

fn stack(states: &[ArrayState], reading: Reading, size: Size) -> Vec<Write> {
    let squares = |state: &ArrayState| -> Vec<Option<Square>> {
        if state.is_flat {
            return state.rows[0]
                .iter()
                .zip(reading.row_base..)
                .map(|(&col, row)| reading.square(row, col, size))
                .collect();
        }
        state
            .rows
            .iter()
            .map(|row| {
                if let [row, col] | [row, col, _] = row[..] {
                    reading.square(row, col, size)
                } else {
                    None
                }
            })
            .collect()
    };
    let (mut writes, mut before) = (Vec::new(), Vec::new());
    for state in states {
        let Some(after): Option<Vec<Square>> = squares(state).into_iter().collect() else {
            return Vec::new();
        };
        let same = before.iter().zip(&after).take_while(|(a, b)| a == b).count();
        // A set keeps its items in order, and so grows in the middle.
        if after.len() == before.len() + 1
            && same < before.len()
            && after[same + 1..]
                .iter()
                .map(|square| square.col)
                .eq(before[same..].iter().map(|square: &Square| square.col))
        {
            return Vec::new();
        }
        if same < before.len() {
            writes.push(Write { step: state.step, change: Change::Keep(same) });
        }
        for (level, &square) in after.iter().enumerate().skip(same) {
            writes.push(Write {
                step: state.step,
                change: Change::Put { square, level: Some(level) },
            });
        }
        before = after;
    }
    writes
}

/// The least of them, if several are as common.
pub(crate) fn commonest(values: impl Iterator<Item = i32>) -> Option<i32> {
    let mut counts: BTreeMap<i32, usize> = BTreeMap::new();
    for value in values.filter(|&value| value != NO_VALUE) {
        *counts.entry(value).or_default() += 1;
    }
    counts.into_iter().rev().max_by_key(|entry| entry.1).map(|entry| entry.0)
}

fn grid(states: &[ArrayState], reading: Reading, size: Size, is_loop: bool) -> Vec<Write> {
    let (top, left) = (reading.row_base as usize, reading.col_base as usize);
    let (rows, cols) = (usize::from(size.rows), usize::from(size.cols));
    let cell = |state: &ArrayState, row: usize, col: usize| {
        state.rows.get(row).and_then(|cells| cells.get(col)).copied().filter(|_cell| !state.is_flat)
    };
    let inside = |state: &ArrayState| -> Vec<i32> {
        (0..rows * cols).filter_map(|at| cell(state, top + at / cols, left + at % cols)).collect()
    };
    // A board that a loop has just wiped is the last one with a single value. Otherwise the search begins with the first.
    let is_wiped = |state: &ArrayState| inside(state).windows(2).all(|pair| pair[0] == pair[1]);
    let first = if is_loop {
        states
            .iter()
            .take(3 * rows * cols)
            .rposition(is_wiped)
            .filter(|&at| at <= (rows + 4) * (cols + 4) + 1)
    } else {
        None
    };
    let states = &states[first.unwrap_or(0)..];
    let Some(blank) = states.iter().find_map(|state| commonest(inside(state).into_iter())) else {
        return Vec::new();
    };
    let (mut writes, mut before) = (Vec::new(), None);
    for state in states {
        let mut changes = Vec::new();
        for row in top..=top + rows {
            if before.is_some_and(|before: &ArrayState| before.rows.get(row) == state.rows.get(row))
            {
                continue;
            }
            for col in left..=left + cols {
                let value = |state: &ArrayState| {
                    cell(state, row, col).filter(|&value| value != NO_VALUE).unwrap_or(blank)
                };
                let is_outside = row == top + rows || col == left + cols;
                let Some(square) = reading.square(row as i32, col as i32, size) else { continue };
                let square = if reading.layout == Layout::GridByColumns {
                    square.transposed()
                } else {
                    square
                };
                match before.map_or(blank, value) {
                    old if old == value(state) || (is_outside && before.is_none()) => {}
                    _ if value(state) == blank => changes.insert(0, Change::Clear(square)),
                    _ => changes.push(Change::Put { square, level: None }),
                }
            }
        }
        writes.extend(changes.into_iter().map(|change| Write { step: state.step, change }));
        before = Some(state);
    }
    writes
}
