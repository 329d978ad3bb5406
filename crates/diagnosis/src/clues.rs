//! What a program's source, input and first moves tell about the text that it prints.

use crate::board::Board;
use crate::outline::Outline;
use crate::sizes;
use homework::{Clues, Puzzle, Wanted};
use program::{Launch, Outcome};
use runner::trace::Trace;

/// In lower case. Names in pinyin are common, and so is a program whose only hint is its test of the diagonals.
const QUEENS_NAMES: [&str; 3] = ["queen", "皇后", "huanghou"];
const QUEENS_SIGNS: [&str; 9] =
    ["'q'", "\"q\"", "diag", "对角", "斜线", "abs(", "abs (", "chess", "棋盘"];
const KNIGHT_NAMES: [&str; 6] = ["knight", "horse", "骑士", "马", "tiaoma", "tour"];
const STEPS_TO_START: usize = 4000;

pub fn clues(launch: &Launch, outcome: &Outcome) -> Clues {
    if outcome.is_bare_class {
        let wanted =
            if launch.source.contains("solveNQueens") { Wanted::All } else { Wanted::Count };
        return Clues {
            puzzle: Some(Puzzle::Queens),
            side: Some(launch.size),
            wanted: Some(wanted),
            ..Clues::default()
        };
    }
    let outline = Outline::of(&launch.source, launch.language);
    let Some(puzzle) = puzzle_of(&outline) else {
        let side = sizes::likely_side(launch, outcome, &outline, Puzzle::Queens);
        return Clues { may_be_other_puzzle: true, side, ..Clues::default() };
    };
    let side = sizes::likely_side(launch, outcome, &outline, puzzle);
    // A program that has printed a tour has shown its start.
    let lacks_start = puzzle == Puzzle::Knight && outcome.output.lines().count() < 5;
    let start = match side {
        Some(side) if lacks_start => Board::find(&Trace::of(launch, STEPS_TO_START), puzzle, side)
            .first()
            .and_then(Board::start),
        _ => None,
    };
    Clues { puzzle: Some(puzzle), side, start, ..Clues::default() }
}

fn puzzle_of(outline: &Outline) -> Option<Puzzle> {
    let source = outline.source.to_lowercase();
    let has_any = |signs: &[&str]| signs.iter().any(|sign| source.contains(sign));
    if has_any(&QUEENS_NAMES) {
        Some(Puzzle::Queens)
    } else if has_any(&KNIGHT_NAMES) || has_move_table(outline) {
        Some(Puzzle::Knight)
    } else if has_any(&QUEENS_SIGNS) || indexes_both_diagonals(outline) || shifts_both_ways(&source)
    {
        Some(Puzzle::Queens)
    } else {
        None
    }
}

/// The eight moves have a -2 four times, and a slip leaves three.
fn has_move_table(outline: &Outline) -> bool {
    let count = |number: &str| {
        outline
            .places()
            .filter(|&at| outline.text(at) == "-" && outline.text(at + 1) == number)
            .count()
    };
    count("2") >= 3 && count("1") >= 3
}

/// `a[r + c]` and `b[r - c …]`, or the same sums in a set.
fn indexes_both_diagonals(outline: &Outline) -> bool {
    let pairs = |sign: &str| -> Vec<(&str, &str)> {
        let is_pair = |&at: &usize| {
            outline.text(at + 1) == sign && outline.is_variable(at) && outline.is_variable(at + 2)
        };
        outline
            .places()
            .filter(is_pair)
            .map(|at| (outline.text(at), outline.text(at + 2)))
            .collect()
    };
    let differences = pairs("-");
    pairs("+").iter().any(|&(a, b)| differences.contains(&(a, b)) || differences.contains(&(b, a)))
}

/// The masks of the two diagonals.
fn shifts_both_ways(source: &str) -> bool {
    let packed = source.replace(' ', "");
    packed.contains(")<<1") && packed.contains(")>>1")
}
