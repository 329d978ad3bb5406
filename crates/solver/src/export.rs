//! Solutions as text, in the shapes that students' programs and online judges print.

use crate::{Size, Square};
use serde::{Deserialize, Serialize};
use std::fmt::Write;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// A line for each solution, with the column of each row's queen.
    Lists { one_based: bool },
    /// `Q` and `.`, with a blank line between boards.
    Grids,
    /// The answer to LeetCode 51: a JSON array of boards, each an array of row strings.
    LeetCode,
    /// A header, then the same numbers as `Lists`.
    Csv { one_based: bool },
    /// Knight's tours as grids of step numbers from 1, with a blank line between them.
    Steps,
    /// A line for each solution, which its list writes.
    Lines,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::LeetCode => "json",
            Self::Csv { .. } => "csv",
            _ => "txt",
        }
    }

    /// What comes before the first board.
    pub fn head(self, size: Size) -> String {
        let mut text = String::new();
        match self {
            Self::LeetCode => text.push('['),
            Self::Csv { one_based } => {
                for row in 0..size.rows {
                    let end = if row + 1 < size.rows { ',' } else { '\n' };
                    _ = write!(text, "row{}{end}", row + u16::from(one_based));
                }
            }
            _ => {}
        }
        text
    }

    /// Appends the board that has `number` others before it.
    pub fn write(self, text: &mut String, size: Size, number: u64, board: &[Square]) {
        let row = |text: &mut String, queen: &Square| {
            text.extend((0..size.cols).map(|col| if col == queen.col { 'Q' } else { '.' }));
        };
        match self {
            Self::Lists { one_based } | Self::Csv { one_based } => {
                for queen in board {
                    _ = write!(text, "{}", queen.col + u16::from(one_based));
                    text.push(if matches!(self, Self::Csv { .. }) { ',' } else { ' ' });
                }
                text.pop();
                text.push('\n');
            }
            Self::Grids => {
                text.push_str(if number > 0 { "\n" } else { "" });
                for queen in board {
                    row(text, queen);
                    text.push('\n');
                }
            }
            Self::LeetCode => {
                text.push_str(if number > 0 { ",\n[" } else { "[" });
                for queen in board {
                    text.push('"');
                    row(text, queen);
                    text.push_str("\",");
                }
                text.pop();
                text.push(']');
            }
            Self::Lines => {}
            Self::Steps => {
                text.push_str(if number > 0 { "\n" } else { "" });
                let mut steps = vec![0; size.area()];
                board.iter().zip(1..).for_each(|(&square, step)| steps[size.index(square)] = step);
                let width = size.area().ilog10() as usize + 1;
                for (square, step) in size.squares().zip(steps) {
                    let end = if square.col + 1 < size.cols { ' ' } else { '\n' };
                    _ = write!(text, "{step:width$}{end}");
                }
            }
        }
    }

    /// What comes after the last board.
    pub fn tail(self) -> &'static str {
        if self == Self::LeetCode { "]\n" } else { "" }
    }

    /// The exact length of a file. Every board holds the same numbers in some order, so any will do.
    pub fn bytes(self, size: Size, boards: u64) -> u64 {
        let sample: Vec<Square> = size
            .squares()
            .filter(|square| self == Self::Steps || square.row == square.col)
            .collect();
        let length = |number| {
            let mut text = String::new();
            self.write(&mut text, size, number, &sample);
            text.len() as u64
        };
        let frame = (self.head(size).len() + self.tail().len()) as u64;
        frame + boards.min(1) * length(0) + boards.saturating_sub(1) * length(1)
    }
}
