//! What a program's source and input tell about the text that it printed.

use crate::options::{Options, Puzzle};
use program::{Launch, Outcome};
use solver::Size;

/// In lower case. Names in pinyin are common, and so is a program whose only hint is its test of the diagonals.
const SIGNS: [&str; 16] = [
    "queen", "皇后", "huanghou", "diag", "对角", "斜线", "abs(", "abs (", "knight", "horse",
    "骑士", "马", "tiaoma", "tour", "chess", "棋盘",
];

impl Options {
    pub fn for_program(mut self, launch: &Launch, outcome: &Outcome) -> Self {
        if outcome.is_bare_class {
            self.puzzle.get_or_insert(Puzzle::Queens);
            self.size.get_or_insert(Size::square(launch.size));
        }
        let source = launch.source.to_lowercase();
        self.may_be_other_puzzle = !SIGNS.iter().any(|sign| source.contains(sign));
        self.likely_size =
            if outcome.has_read_input { launch.input.trim().parse().ok() } else { None };
        self
    }
}
