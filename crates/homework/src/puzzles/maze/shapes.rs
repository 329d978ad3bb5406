//! The ways in which programs print a path: squares, directions, or a grid of step numbers.

use super::Judged;
use crate::text::clean;
use serde::{Deserialize, Serialize};
use solver::Square;
use solver::puzzles::maze::{Direction, Maze};

const DENIALS: [&str; 8] =
    ["no path", "no way", "no route", "not found", "没有通路", "没有路径", "无路", "找不到"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    Squares { one_based: bool, column_first: bool, from_exit: bool },
    Directions,
    StepGrids,
}

pub(super) struct Written {
    pub(super) line: u32,
    /// Never empty.
    pub(super) squares: Vec<Square>,
}

/// Each line of the text, sorted by what it holds. The `u32` is its number.
#[derive(Default)]
pub(super) struct Printed {
    squares: Vec<(u32, [i32; 2])>,
    directions: Vec<(u32, Vec<Direction>)>,
    grid_rows: Vec<(u32, Vec<i32>)>,
    /// The numbers in lines of words.
    remarks: Vec<(u32, Vec<i32>)>,
    /// Rows of a drawing other than the maze itself.
    drawings: Vec<u32>,
    pub(super) says_none: bool,
}

impl Printed {
    pub(super) fn of(text: &str, maze: &Maze, console_lines: &[u32]) -> Self {
        let mut printed = Self::default();
        for (text, line) in clean::lines(text).zip(1..) {
            if !console_lines.contains(&line) {
                printed.take(
                    &text.replace('（', "(").replace('）', ")").replace('，', ","),
                    line,
                    maze,
                );
            }
        }
        printed
    }

    fn take(&mut self, text: &str, line: u32, maze: &Maze) {
        self.says_none |= text.trim() == "-1"
            || DENIALS.iter().any(|denial| text.to_lowercase().contains(denial));
        // A heading before the path may name its two ends.
        let text = match text.split_once([':', '：']) {
            Some((heading, path))
                if names_an_end(heading)
                    && squares_in(heading).len() == 2
                    && squares_in(path).len() > 2 =>
            {
                path
            }
            _ => text,
        };
        let (all, squares, directions) = (numbers(text), squares_in(text), directions_in(text));
        let has_words = text.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
        let marks = text.chars().filter(|letter| !letter.is_whitespace()).count();
        let width = usize::from(maze.size().cols);
        if is_row_of(maze, text) || text.trim() == "-1" {
            // The program has echoed its input, or has found nothing.
        } else if !has_words
            && all.len() == width
            && width > 3
            && !text.contains('(')
            && squares.len() * 2 != width
        {
            self.grid_rows.push((line, all));
        } else if !(squares.is_empty() || (has_words && squares.len() <= 2 && names_an_end(text))) {
            self.squares.extend(squares.into_iter().map(|square| (line, square)));
        } else if !directions.is_empty() {
            self.directions.extend(directions.into_iter().map(|path| (line, path)));
        } else if !has_words && all.len() == width {
            self.grid_rows.push((line, all));
        } else if !has_words && all.len() == 2 {
            self.squares.push((line, [all[0], all[1]]));
        } else if marks == width && text.contains(['#', '*', '.']) {
            self.drawings.push(line);
        } else if squares.is_empty() {
            self.remarks.push((line, all));
        }
    }

    /// The more usual first.
    pub(super) fn readings(&self) -> Vec<Reading> {
        if self.squares.len() > 1 {
            let nth = |bits: u8| Reading::Squares {
                one_based: bits & 1 != 0,
                from_exit: bits & 2 != 0,
                column_first: bits & 4 != 0,
            };
            (0..8).map(nth).collect()
        } else if !self.directions.is_empty() {
            vec![Reading::Directions]
        } else if !self.grid_rows.is_empty() {
            vec![Reading::StepGrids]
        } else {
            Vec::new()
        }
    }

    pub(super) fn paths(&self, reading: Reading, maze: &Maze) -> Vec<Written> {
        match reading {
            Reading::Squares { one_based, column_first, from_exit } => {
                let mut paths = self.square_paths(one_based, column_first);
                if from_exit {
                    paths.iter_mut().for_each(|path| path.squares.reverse());
                }
                paths
            }
            Reading::Directions => self
                .directions
                .iter()
                .map(|(line, moves)| follow(maze.start(), *line, moves))
                .collect(),
            Reading::StepGrids => self
                .grid_rows
                .chunks(maze.size().rows.into())
                .filter_map(|rows| step_grid(maze, rows))
                .collect(),
        }
    }

    /// A path begins wherever the text's first square comes again, unless a step leads there.
    fn square_paths(&self, one_based: bool, column_first: bool) -> Vec<Written> {
        let index = |number: i32| {
            u16::try_from(number.saturating_sub(one_based.into())).unwrap_or(u16::MAX)
        };
        let mut paths: Vec<Written> = Vec::new();
        let mut last_line = 0;
        for &(line, numbers) in &self.squares {
            let square = Square::new(index(numbers[0]), index(numbers[1]));
            let square = if column_first { square.transposed() } else { square };
            let is_step = |path: &Written| {
                line == last_line
                    && Direction::between(path.squares[path.squares.len() - 1], square).is_some()
            };
            match paths.last_mut() {
                Some(path) if numbers != self.squares[0].1 || is_step(path) => {
                    path.squares.push(square)
                }
                _ => paths.push(Written { line, squares: vec![square] }),
            }
            last_line = line;
        }
        paths
    }

    /// The lines that the paths do not account for. A number in a remark must be one that they bear
    /// out: a side, a serial number, their count, or the length of one.
    pub(super) fn unread(&self, maze: &Maze, paths: &[Judged]) -> Vec<u32> {
        let size = maze.size();
        let mut lines = self.drawings.clone();
        let reading = self.readings().first().copied();
        if !matches!(reading, Some(Reading::Squares { .. })) {
            lines.extend(self.squares.iter().map(|&(line, _)| line));
        }
        if reading != Some(Reading::Directions) {
            lines.extend(self.directions.iter().map(|(line, _)| *line));
        }
        for rows in self.grid_rows.chunks(size.rows.into()) {
            if reading != Some(Reading::StepGrids) || step_grid(maze, rows).is_none() {
                lines.extend(rows.iter().map(|(line, _)| *line));
            }
        }
        for (line, numbers) in &self.remarks {
            let before = paths.partition_point(|path| path.line < *line);
            let beside = &paths[before.saturating_sub(1)..paths.len().min(before + 1)];
            let mut known = vec![paths.len()];
            known.extend(
                beside.iter().flat_map(|path| [path.path.len(), path.path.len().saturating_sub(1)]),
            );
            if before < paths.len() {
                known.push(before + 1);
            }
            if before == 0 {
                known.extend([size.rows, size.cols].map(usize::from));
            }
            if numbers.iter().any(|&number| !known.contains(&(number as usize))) {
                lines.push(*line);
            }
        }
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}

fn numbers(text: &str) -> Vec<i32> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    let number = |word: &str| word.trim_end_matches('-').parse().ok();
    words.filter_map(number).collect()
}

/// `(2, 3)`, `[2, 3]`, `(2, 3, 1)` with a direction last, or `2,3`.
fn squares_in(text: &str) -> Vec<[i32; 2]> {
    let has_brackets = text.contains(['(', '[']);
    let groups: Vec<&str> = if has_brackets {
        text.split(['(', '['])
            .skip(1)
            .filter_map(|rest| Some(rest.split_once([')', ']'])?.0))
            .collect()
    } else {
        text.split([' ', '>', '→', ';', ':']).filter(|word| word.contains(',')).collect()
    };
    let square = |group: &str| match numbers(group)[..] {
        [row, col] => Some([row, col]),
        [row, col, _] if has_brackets => Some([row, col]),
        _ => None,
    };
    groups.into_iter().filter_map(square).collect()
}

/// `DDRR` or `下下右右`, each word a path; or `D -> D -> R`, the whole line one.
fn directions_in(text: &str) -> Vec<Vec<Direction>> {
    let direction = |letter| {
        Direction::ALL
            .into_iter()
            .zip(["D下↓", "R右→", "U上↑", "L左←"])
            .find(|(_, letters)| letters.contains(letter))
            .map(|(direction, _)| direction)
    };
    let words = text.split(|letter: char| !letter.is_alphabetic() && direction(letter).is_none());
    let paths: Vec<Vec<Direction>> = words
        .filter(|word| !word.is_empty())
        .filter_map(|word| word.chars().map(direction).collect())
        .collect();
    match paths.iter().map(Vec::len).max() {
        Some(1) if paths.len() > 1 => vec![paths.concat()],
        Some(2..) => paths,
        _ => Vec::new(),
    }
}

fn names_an_end(text: &str) -> bool {
    let text = text.to_lowercase();
    ["start", "exit", "goal", "from", "从", "入口", "出口", "起点", "终点"]
        .iter()
        .any(|word| text.contains(word))
}

/// Whether the line draws a row of the maze's walls, in `#` and `.`.
fn is_row_of(maze: &Maze, text: &str) -> bool {
    let marks: Vec<char> = text.chars().filter(|letter| !letter.is_whitespace()).collect();
    let is_drawn = |square: Square, mark: char| {
        if maze.is_wall(square) { "#X".contains(mark) } else { ".SE".contains(mark) }
    };
    let draws =
        |row| marks.iter().zip(0..).all(|(&mark, col)| is_drawn(Square::new(row, col), mark));
    marks.len() == usize::from(maze.size().cols) && (0..maze.size().rows).any(draws)
}

fn follow(start: Square, line: u32, moves: &[Direction]) -> Written {
    let mut squares = vec![start];
    for direction in moves {
        squares.push(direction.step_from(squares[squares.len() - 1]));
    }
    Written { line, squares }
}

/// `None` unless the steps are 1, 2, 3 and so on, each once.
fn step_grid(maze: &Maze, rows: &[(u32, Vec<i32>)]) -> Option<Written> {
    let numbers = rows.iter().flat_map(|(_, numbers)| numbers.iter().copied());
    let mut steps: Vec<(i32, Square)> =
        numbers.zip(maze.size().squares()).filter(|&(step, _)| step > 0).collect();
    steps.sort_unstable();
    let is_numbered =
        steps.len() > 1 && steps.iter().zip(1..).all(|(&(step, _), place)| step == place);
    let is_whole = rows.len() == usize::from(maze.size().rows);
    (is_whole && is_numbered).then(|| Written {
        line: rows[0].0,
        squares: steps.into_iter().map(|(_, square)| square).collect(),
    })
}
