//! The maze's words that several views share.

use messages::board::pair;
use messages::{Locale, phrases};
use solver::MAX_SIDE;
use solver::puzzles::maze::{BadMaze, BadStep, Direction, Order};

pub fn moves(locale: Locale, count: usize) -> String {
    messages::counted(locale, count as u64, ["move", "moves", "步"])
}

pub fn direction(locale: Locale, direction: Direction) -> &'static str {
    match direction {
        Direction::Down => down(locale),
        Direction::Right => right(locale),
        Direction::Up => up(locale),
        Direction::Left => left(locale),
    }
}

/// "down, right, up, left"
pub fn order(locale: Locale, order: Order) -> String {
    order.0.map(|each| direction(locale, each)).join(comma(locale))
}

pub fn bad_step(locale: Locale, bad: BadStep) -> String {
    match bad {
        BadStep::NotTheStart(square) => not_the_start(locale, &pair(locale, square)),
        BadStep::Outside => outside(locale).to_owned(),
        BadStep::NotBeside { from, to } => {
            not_beside(locale, &pair(locale, from), &pair(locale, to))
        }
        BadStep::Wall(square) => wall(locale, &pair(locale, square)),
        BadStep::Visited { square, step } => visited(locale, &pair(locale, square), &step),
        BadStep::PastTheExit => past_the_exit(locale).to_owned(),
    }
}

pub fn bad_maze(locale: Locale, cause: BadMaze) -> String {
    match cause {
        BadMaze::Empty => no_rows(locale).to_owned(),
        BadMaze::TooLarge => too_large(locale, &MAX_SIDE),
        BadMaze::Ragged { row, squares, expected } => ragged(locale, &row, &squares, &expected),
        BadMaze::Unknown { row, letter } => unknown(locale, &row, &letter),
        BadMaze::NoStart => no_start(locale).to_owned(),
        BadMaze::NoExit => no_exit(locale).to_owned(),
        BadMaze::TwoStarts => two_starts(locale).to_owned(),
        BadMaze::TwoExits => two_exits(locale).to_owned(),
        BadMaze::CornersDiffer => corners_differ(locale).to_owned(),
    }
}

phrases! {
    name: "Maze", "迷宫";
    unmark: "Unmark on the way back", "回溯时取消标记";
    keep_marks: "Keep the marks", "保留标记";
    walker: "you are here", "当前位置";
    start: "start", "入口";
    exit: "exit", "出口";
    down: "down", "下";
    right: "right", "右";
    up: "up", "上";
    left: "left", "左";
    comma: ", ", "、";
    no_path: "**This maze has no path:** walls cut the exit off from the start.", "**这个迷宫没有通路：**墙把入口和出口隔开了。";

    not_the_start(square): "**The path begins on {square}**, which is not the start S.", "**路径从 {square} 开始**，而那里不是入口 S。";
    outside: "**This step leaves the maze.**", "**这一步走出了迷宫的边界。**";
    not_beside(from, to):
        "**{to} is not beside {from}.** A move goes one square up, down, left or right.",
        "**{to} 与 {from} 不相邻。**每步只能向上、下、左、右走一格。";
    wall(square): "**{square} is a wall.**", "**{square} 是墙。**";
    visited(square, step):
        "**{square} is square {step} of the path already**, and a path visits no square twice.",
        "**{square} 已经是路径上的第 {step} 格**，同一格不能走两次。";
    past_the_exit: "**The path has reached the exit**, and stops there.", "**已经到达出口**，路径到此为止。";

    no_rows: "**There is no maze in this text.** Write one row on each line.", "**这段文字里没有迷宫。**请每行写迷宫的一行。";
    too_large(most): "**This maze is too large.** The limit is {most} × {most}.", "**迷宫太大了**，最大是 {most} × {most}。";
    ragged(row, squares, expected):
        "**The rows differ in length:** row {row} from the top has {squares} squares, and the first has {expected}.",
        "**各行长短不一：**从上数第 {row} 行有 {squares} 格，而第一行有 {expected} 格。";
    unknown(row, letter):
        "**Row {row} from the top has “{letter}”**, which is no square. Use # or 1 for a wall, and . or 0 for a free square.",
        "**从上数第 {row} 行有“{letter}”**，无法识别。请用 # 或 1 表示墙，用 . 或 0 表示通道。";
    no_start: "**This maze has no start.** Write S on one square.", "**这个迷宫没有入口。**请在一个格子上写 S。";
    no_exit: "**This maze has no exit.** Write E on one square.", "**这个迷宫没有出口。**请在一个格子上写 E。";
    two_starts: "**This maze has more than one start.** Keep one S.", "**这个迷宫有不止一个入口。**请只保留一个 S。";
    two_exits: "**This maze has more than one exit.** Keep one E.", "**这个迷宫有不止一个出口。**请只保留一个 E。";
    corners_differ:
        "**This maze has no start and no exit**, and its corners are not both free. Write S and E on their squares.",
        "**这个迷宫没有标出入口和出口**，左上角和右下角也不都是通道。请在相应的格子上写 S 和 E。";
    program_terms:
        "The input is the rows and the columns, the maze with 1 for a wall, and then the row and column of the start and of the exit, from 0. Print a path on a line, as its squares or as the letters D, R, U and L.",
        "输入是行数和列数、迷宫（1 是墙），最后是入口和出口的行号、列号（从 0 开始）。一条路径输出一行，可以是坐标序列，也可以是由 D R U L 组成的方向串。";
}
