//! What a program's source, input and first moves tell about the text that it prints.

use crate::board::{Board, MoveKind};
use crate::outline::Outline;
use crate::sizes;
use homework::{Clues, Puzzle, Wanted};
use program::{Launch, Outcome};
use runner::trace::Trace;
use solver::puzzles::queens::conflicts;
use solver::{Size, Square};

/// In lower case. Names in pinyin are common, and so is a program whose only hint is its test of the diagonals.
const QUEENS_NAMES: [&str; 3] = ["queen", "皇后", "huanghou"];
const QUEENS_SIGNS: [&str; 9] =
    ["'q'", "\"q\"", "diag", "对角", "斜线", "abs(", "abs (", "chess", "棋盘"];
const KNIGHT_NAMES: [&str; 6] = ["knight", "horse", "骑士", "马", "tiaoma", "tour"];
const OTHER_NAMES: [&str; 12] = [
    "sudoku",
    "数独",
    "maze",
    "迷宫",
    "coloring",
    "colouring",
    "着色",
    "knapsack",
    "背包",
    "subset",
    "子集",
    "hamilton",
];
const STEPS_TO_START: usize = 4000;

pub fn clues(launch: &Launch, outcome: &Outcome) -> Clues {
    if outcome.is_bare_class {
        let wanted =
            if launch.source.contains("solveNQueens") { Wanted::All } else { Wanted::Count };
        return Clues {
            puzzle: Some(Puzzle::Queens),
            size: Some(Size::square(launch.size)),
            wanted: Some(wanted),
            ..Clues::default()
        };
    }
    let outline = Outline::of(&launch.source, launch.language);
    let puzzle = puzzle_of(launch, outcome, &outline);
    let size = sizes::likely_size(launch, outcome, &outline, puzzle.unwrap_or_default());
    let start = match size {
        Some(size) if puzzle == Some(Puzzle::Knight) => {
            Board::find(&Trace::of(launch, STEPS_TO_START), Puzzle::Knight, size)
                .first()
                .and_then(Board::start)
        }
        _ => None,
    };
    Clues {
        puzzle,
        size,
        is_size_guessed: !outcome.has_read_input,
        start,
        may_be_other_puzzle: puzzle.is_none(),
        wanted: None,
    }
}

fn puzzle_of(launch: &Launch, outcome: &Outcome, outline: &Outline) -> Option<Puzzle> {
    let source = outline.source.to_lowercase();
    let count =
        |signs: &[&str]| signs.iter().map(|sign| source.matches(sign).count()).sum::<usize>();
    let has_any = |signs: &[&str]| count(signs) > 0;
    let has_queens_sign = || {
        has_any(&QUEENS_SIGNS)
            || indexes_both_diagonals(outline)
            || shifts_both_ways(&source)
            || places_queens(launch, outcome, outline)
    };
    if has_move_table(outline) {
        Some(Puzzle::Knight)
    } else if count(&QUEENS_NAMES) > 0 && count(&QUEENS_NAMES) >= count(&OTHER_NAMES) {
        Some(Puzzle::Queens)
    } else if has_any(&OTHER_NAMES) {
        None
    } else if has_any(&KNIGHT_NAMES) {
        Some(Puzzle::Knight)
    } else {
        has_queens_sign().then_some(Puzzle::Queens)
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

/// `a[r + c]` and `b[r - c]`, `q[r] + gap` and `q[r] - gap`, or loops that go up to the left and up to the right.
fn indexes_both_diagonals(outline: &Outline) -> bool {
    let pairs = |sign: &str| -> Vec<(&str, &str)> {
        // `sum = sum + item` and its undoing are no diagonals.
        let is_pair = |&at: &usize| {
            let end = outline.operand(at).end;
            let is_update =
                outline.before(at) == "=" && outline.text(at.wrapping_sub(2)) == outline.text(at);
            outline.is_variable(at)
                && !is_update
                && outline.text(end) == sign
                && outline.is_variable(end + 1)
                && outline.operand(end + 1).len() == 1
        };
        outline
            .places()
            .filter(is_pair)
            .map(|at| (outline.text(at), outline.text(outline.operand(at).end + 1)))
            .collect()
    };
    let (sums, differences) = (pairs("+"), pairs("-"));
    let is_shifted = |a: &str, b: &str| {
        outline
            .places()
            .any(|at| [0, 1, 2, 3].map(|ahead| outline.text(at + ahead)) == ["-", a, "+", b])
    };
    let steps = |second: &str| {
        outline.places().any(|at| {
            [0, 1, 3, 4].map(|ahead| outline.text(at + ahead)) == ["--", ",", second, ")"]
        })
    };
    sums.iter().any(|&(a, b)| {
        differences.contains(&(a, b))
            || differences.contains(&(b, a))
            || is_shifted(a, b)
            || is_shifted(b, a)
    }) || (steps("--") && steps("++"))
}

/// The masks of the two diagonals.
fn shifts_both_ways(source: &str) -> bool {
    let packed = source.replace(' ', "");
    packed.contains(")<<1") && packed.contains(")>>1")
}

/// Another puzzle's first choices do not keep clear of each other's columns and diagonals.
fn places_queens(launch: &Launch, outcome: &Outcome, outline: &Outline) -> bool {
    let Some(size) = sizes::likely_size(launch, outcome, outline, Puzzle::Queens) else {
        return false;
    };
    Board::find(&Trace::of(launch, STEPS_TO_START), Puzzle::Queens, size).first().is_some_and(
        |board| {
            let placed = board
                .moves
                .iter()
                .filter(|step| step.kind != MoveKind::Refuse)
                .take_while(|step| step.kind == MoveKind::Place);
            let first: Vec<Square> = placed.take(4).map(|step| step.square).collect();
            first.len() >= 3 && conflicts(&first).next().is_none()
        },
    )
}
