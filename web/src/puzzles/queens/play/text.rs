//! The words of Play for queens.

use super::game::Refusal;
use super::{Sentence, Tone};
pub(crate) use crate::puzzle_api::play::text::hint;
use crate::puzzle_api::play::{Outcome, text as common};
pub(crate) use crate::puzzles::queens::text::queens;
use messages::board::{conflict, pair};
use messages::{Locale, phrases, sentences};

/// The opening words for an outcome.
pub fn outcome(locale: Locale, outcome: &Outcome) -> String {
    match *outcome {
        Outcome::Removed(square) => removed(locale, &pair(locale, square)),
        Outcome::Blocked(square) => blocked(locale, &pair(locale, square)),
        Outcome::Unblocked(square) => unblocked(locale, &pair(locale, square)),
        Outcome::TookBack => took_back(locale).to_owned(),
        _ => common::outcome_on_grid(locale, outcome),
    }
}

pub fn refusal(locale: Locale, n: u16, refusal: Refusal) -> Sentence {
    Tone::Conflict.says(match refusal {
        Refusal::Attacked(attack) => {
            sentences(locale, &[&conflict(locale, attack), refused(locale)])
        }
        Refusal::Fixed(square) => is_fixed(locale, &pair(locale, square)),
        Refusal::OnBlocked(square) => is_blocked(locale, &pair(locale, square)),
        Refusal::Occupied(square) => is_occupied(locale, &pair(locale, square)),
        Refusal::Unreadable(typed) => {
            not_a_column(locale, &common::quoted(&typed), &locale.index(0), &locale.index(n - 1))
        }
    })
}

phrases! {
    queens_task(queens):
        "**Place {queens}** with no two in one row, column or diagonal.",
        "**放下 {queens}**，使任意两个都不同行、不同列、不同斜线。";
    first_queen: "Tap or click a square to place a queen, and again to lift her.", "点一个格子放下皇后，再点一次就拿走。";
    blocking: "Tap or click a square to block it, and again to open it.", "点一个格子把它设为障碍，再点一次就取消。";
    array: "The array q: the column of the queen in each row", "数组 q：每一行的皇后所在的列";
    shade: "Shade attacked squares", "标出受攻击的格子";
    strict: "Strict: refuse a move that conflicts", "严格模式：不允许放在有冲突的格子";
    block_tool: "Tap to block squares instead", "改为点格子设置障碍";
    queens_keys:
        "Keyboard: arrows move, Enter or Space places and lifts, Shift with an arrow moves a queen. You can also drag queens, or type columns into the array.",
        "键盘：方向键移动，回车或空格放下、拿走皇后，Shift 加方向键挪动皇后。也可以直接拖动皇后，或在数组里输入列号。";
    safe(square): "**{square} is safe.**", "**{square} 安全。**";
    removed(square): "Lifted the queen from {square}.", "已拿走 {square} 的皇后。";
    blocked(square): "{square} is now blocked.", "{square} 已设为障碍。";
    unblocked(square): "{square} is open again.", "{square} 的障碍已去掉。";
    to_go(queens): "{queens} to go.", "还差 {queens}。";
    also_attacked(queens): "Also in line with it: {queens}.", "另外还与 {queens}冲突。";
    move_one: "Move or lift one of them.", "请挪走其中一个。";
    refused: "Strict mode refused the move: try another square.", "严格模式下不能这样放，请换一个格子。";
    solved(queens):
        "**Solved!** {queens} on the board, and none attacks another.",
        "**成功了！**{queens}全部放好，互不攻击。";
    a_solution(queens):
        "**This is a solution:** {queens}, and none attacks another.",
        "**这是一个解：**{queens}互不攻击。";
    no_solution_2:
        "**2 × 2 has no solution:** a queen on any square attacks the other three. Try 4 × 4.",
        "**2 × 2 无解：**皇后放在任何一格，都会攻击其余三格。试试 4 × 4 吧。";
    no_solution_3:
        "**3 × 3 has no solution:** the middle row needs a queen. In the centre she attacks every square; at a side she leaves only two, and they share a column. Try 4 × 4.",
        "**3 × 3 无解：**中间一行必须有皇后。放在正中会攻击所有格子；放在两侧则只剩两格，而这两格同列。试试 4 × 4 吧。";
    is_fixed(square): "**The queen at {square} is fixed** as part of the puzzle. Place yours around her.", "**{square} 的皇后是题目给定的**，不能移动。请围绕它来放。";
    is_blocked(square): "**{square} is blocked**, so no queen may stand there. Pick another square.", "**{square} 是障碍格**，不能放皇后。请换一个格子。";
    is_occupied(square): "**A queen already stands on {square}.** Lift her first.", "**{square} 上已经有皇后了。**请先把它拿走。";
    not_a_column(typed, first, last):
        "**“{typed}” does not fit the array.** Each row takes one column number, from {first} to {last}.",
        "**“{typed}”填不进数组。**每行只填一个列号，范围是 {first} 到 {last}。";

    heat: "Heat map: solutions through each square", "热力图：每格还有几个解";
    counting: "Counting the solutions…", "正在统计解的个数……";
    one_extends: "way to finish from here.", "种摆法可以接着摆完。";
    many_extend: "ways to finish from here.", "种摆法可以接着摆完。";
    uncounted:
        "This position **can be finished**, but it is too large to count here. Place more queens to get a count.",
        "这个局面**可以完成**，但规模太大，这里数不过来。再放几个皇后就能看到解的个数。";
    heat_key: "Each free square shows how many put a queen there.", "空格上的数字：在那里放皇后以后还有几种。";
    heat_coming: "The heat map is on its way…", "热力图正在计算……";
    heat_too_large: "The heat map needs a few more queens on the board.", "再放几个皇后才能算出热力图。";
    thinking: "Looking for a way on…", "正在寻找出路……";
    which_row: "Which row?", "哪一行？";
    which_square: "Which square?", "哪一格？";
    way_on: "**There is a way on:** every queen on the board can stay.", "**还有解：**棋盘上的皇后都不用动。";
    look_at_row(row, squares):
        "**Look at row {row}.** No empty row has less choice: {squares} not under attack.",
        "**看看第 {row} 行。**它是可选位置最少的空行，安全的有 {squares}。";
    try_square(square): "**Try {square}.** A solution goes on from there.", "**试试 {square}。**放在那里可以继续完成。";
    way_unknown:
        "**Not known:** no solution was found from here in the time allowed, and none was ruled out. Play on, or lift a few queens.",
        "**暂时无法判断：**限定时间内没找到解，也没能证明无解。可以继续放，或先拿走几个皇后。";
    no_way_on: "**It is impossible to finish from here.**", "**这个局面已经不可能完成。**";
    take_back_fewest(queens, squares):
        "The fewest to take back is **{queens}: {squares}**.",
        "至少要拿回 **{queens}：{squares}**。";
    take_back_enough(queens, squares):
        "Taking back **{queens}** is enough, though fewer may do: {squares}.",
        "拿回这 **{queens}**就有解（不一定是最少的）：{squares}。";
    no_way_out_found: "No way out was found in the time allowed. Undo a few moves.", "限定时间内没找到退路，请撤销几步再试。";
    unsolvable:
        "This puzzle has no solution, wherever your queens go. Change the board.",
        "无论皇后怎么放，这道题都无解。请改一改棋盘。";
    list_them: "See the solutions", "查看这些解";
    take_back: "Take back", "拿回";
    took_back: "Taken back, and the way is open again.", "已拿回，现在又有解了。";

}
