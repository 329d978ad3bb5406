//! Squares, and the rules that a move on them can break.

use crate::{Locale, phrases};
use solver::puzzles::knight::{Illegal, NoTour};
use solver::puzzles::queens::{Conflict, Line};
use solver::{MAX_SIDE, Square};

/// "row 3, column 4"
pub fn square(locale: Locale, square: Square) -> String {
    row_and_column(locale, &locale.index(square.row), &locale.index(square.col))
}

/// "(3, 4)"
pub fn pair(locale: Locale, square: Square) -> String {
    format!("({},\u{a0}{})", locale.index(square.row), locale.index(square.col))
}

/// Which queen (`b`) attacks a square (`a`), along what, and the arithmetic that shows it.
pub fn conflict(locale: Locale, Conflict { a, b, line }: Conflict) -> String {
    let [a_row, a_col, b_row, b_col] =
        [a.row, a.col, b.row, b.col].map(|index| locale.index(index));
    let distances = || {
        let distance = a.row.abs_diff(b.row);
        // No-break spaces keep each side of the equation on one line.
        format!("|{a_row}\u{a0}−\u{a0}{b_row}| = |{a_col}\u{a0}−\u{a0}{b_col}| =\u{a0}{distance}")
    };
    let (along, why) = match line {
        Line::Row => (along_row(locale), both_in_row(locale, &a_row)),
        Line::Column => (along_column(locale), both_in_column(locale, &a_col)),
        Line::Diagonal => (along_diagonal(locale), distances()),
        Line::AntiDiagonal => (along_anti_diagonal(locale), distances()),
    };
    attacked(locale, &capitalised(&square(locale, a)), &along, &pair(locale, b), &why)
}

pub fn illegal_move(locale: Locale, illegal: Illegal) -> String {
    match illegal {
        Illegal::Size => side_limit(locale, &MAX_SIDE),
        Illegal::OffBoard(to) => off_board(locale, &pair(locale, to)),
        Illegal::Visited { square, step } => visited(locale, &pair(locale, square), &step),
        Illegal::NotAKnightMove { from, to } => {
            let (down, across) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
            not_a_knight_move(locale, &pair(locale, from), &pair(locale, to), &down, &across)
        }
    }
}

pub fn no_tour(locale: Locale, reason: NoTour) -> &'static str {
    match reason {
        NoTour::TooNarrow => too_narrow(locale),
        NoTour::CentreUnreachable => centre_unreachable(locale),
        NoTour::FourByFour => four_by_four(locale),
        NoTour::Exhausted => exhausted(locale),
        NoTour::WrongColour => wrong_colour(locale),
        NoTour::OddClosed => odd_closed(locale),
        NoTour::InnerStart => inner_start(locale),
        NoTour::FourWideClosed => four_wide_closed(locale),
    }
}

/// The text with its first letter in upper case, to start an English sentence.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

phrases! {
    row_and_column(row, col): "row {row}, column {col}", "第 {row} 行第 {col} 列";
    attacked(square, along, queen, why):
        "**{square} is attacked** {along} by the queen at {queen}: {why}.",
        "**{square}有冲突**：与 {queen} 的皇后{along}，{why}。";
    along_row: "along its row", "同行";
    along_column: "along its column", "同列";
    along_diagonal: "along the down-right ↘ diagonal", "同在一条主对角线（↘）上";
    along_anti_diagonal: "along the down-left ↙ diagonal", "同在一条副对角线（↙）上";
    both_in_row(row): "both are in row {row}", "都在第 {row} 行";
    both_in_column(col): "both are in column {col}", "都在第 {col} 列";

    side_limit(most): "Each side of the board must be from 1 to {most}.", "棋盘的边长必须在 1 到 {most} 之间。";
    off_board(square): "**{square} is off the board.**", "**{square} 在棋盘之外。**";
    visited(square, step):
        "**{square} was visited at step {step}**, and a tour visits each square once.",
        "**{square} 在第 {step} 步已经走过**，每个格子只能走一次。";
    not_a_knight_move(from, to, down, across):
        "**{from} to {to} is not a knight’s move**: the row changes by {down} and the column by {across}. One must change by 1 and the other by 2.",
        "**从 {from} 到 {to} 不是马步**：行差 {down}，列差 {across}。马走“日”字，必须一个差 1、另一个差 2。";

    too_narrow:
        "**This board has no tour.** With a side shorter than 3, the knight cannot reach most of the squares, wherever it starts.",
        "**这个棋盘无解。**有一条边短于 3，无论从哪里出发，大部分格子马都跳不到。";
    centre_unreachable:
        "**3 × 3 has no tour.** Every knight’s move from the centre leaves the board, so the centre can be neither entered nor left.",
        "**3 × 3 无解。**从中心格出发的每一步都会跳出棋盘，所以中心格既进不去也出不来。";
    four_by_four:
        "**4 × 4 has no tour.** Without its 4 centre squares the board falls into 6 groups that no move joins, and 4 squares can link only 5 groups into one path.",
        "**4 × 4 无解。**去掉中心 4 格后，其余格子分成互不相通的 6 组；而 4 个格子最多只能把 5 组串成一条路。";
    exhausted:
        "**This board has no such tour.** It is small enough to try every path, and every one fails. Watch the search to see it.",
        "**这个棋盘无解。**它小到可以试遍所有走法，而每一种都会失败。可以在“演示”里亲眼看看。";
    wrong_colour:
        "**No tour starts on this colour.** Every move changes colour, and this board has one more square of the corners’ colour, so a tour must start and end on that colour.",
        "**从这种颜色的格子出发无解。**马每跳一步就换一种颜色，而与角同色的格子多一个，所以起点和终点都必须与角同色。";
    odd_closed:
        "**This board has no closed tour.** Every move changes colour, so a round trip covers an even number of squares, and this board has an odd number.",
        "**这个棋盘没有闭合回路。**马每跳一步就换一种颜色，回到起点必定经过偶数个格子，而这个棋盘的格数是奇数。";
    inner_start:
        "**No tour starts on the two inner lines** of a board 4 wide. No move joins two outer squares, so from here inner and outer would have to alternate. Colours alternate too, so only outer squares of one colour would be visited.",
        "**宽为 4 的棋盘，从中间两条线出发无解。**外侧两条线上的格子互相跳不到，所以从这里出发只能内外交替；颜色也在交替，于是只能走到同一种颜色的外侧格。";
    four_wide_closed:
        "**A board 4 wide has no closed tour.** No move joins two squares of the outer lines, so inner and outer would have to alternate. Colours alternate too, so only outer squares of one colour would be visited.",
        "**宽为 4 的棋盘没有闭合回路。**外侧两条线上的格子互相跳不到，回路只能内外交替；颜色也在交替，于是只能走到同一种颜色的外侧格。";
}
