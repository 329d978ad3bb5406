//! What is wrong with one board, or with one move of a log.

use crate::board::{conflict, illegal_move, pair};
use crate::{Locale, phrases, sentences};
use homework::{Fault, Judged, Slip};
use solver::Size;
use solver::puzzles::knight::Illegal;

pub fn board_verdict(locale: Locale, board: &Judged) -> String {
    match (board.fault, board.repeats) {
        (Some(first), _) => fault(locale, first, board.drawing.size),
        (_, Some(line)) => repeats(locale, &line),
        _ => right(locale).into(),
    }
}

pub fn fault(locale: Locale, fault: Fault, size: Size) -> String {
    let at = |square| pair(locale, square);
    match fault {
        Fault::Blank => blank(locale).into(),
        Fault::OffBoard(place) => off_board(locale, &place, &super::size(size)),
        Fault::Clash(clash) => conflict(locale, clash),
        Fault::SameSquare(square) => same_square(locale, &at(square)),
        Fault::TooFew(count) => too_few(locale, &count, &size.rows),
        Fault::TooMany(count) => too_many(locale, &count, &size.rows),
        Fault::OnBlocked(square) => on_blocked(locale, &at(square)),
        Fault::FixedMissing(square) => fixed_missing(locale, &at(square)),
        Fault::Jump { step, from, to } => {
            let why = illegal_move(locale, Illegal::NotAKnightMove { from, to });
            sentences(locale, &[&at_step(locale, &step), &why])
        }
        Fault::Revisit { step, square } => revisit(locale, &step, &at(square)),
        Fault::StepMissing(step) => step_missing(locale, &step),
        Fault::StepTwice { step, a, b } => step_twice(locale, &step, &at(a), &at(b)),
        Fault::Unfinished { visited, last } => {
            unfinished(locale, &at(last), &visited, &size.area())
        }
        Fault::WrongStart(square) => wrong_start(locale, &at(square)),
        Fault::NotClosed { first, last } => not_closed(locale, &at(last), &at(first)),
    }
}

pub fn slip(locale: Locale, slip: Slip, size: Size) -> String {
    match slip {
        Slip::Illegal(illegal) => {
            sentences(locale, &[illegal_placement(locale), &fault(locale, illegal, size)])
        }
        Slip::MissingUndo(square) => missing_undo(locale, &pair(locale, square)),
        Slip::NothingToRemove(square) => nothing_to_remove(locale, &pair(locale, square)),
        Slip::GivesUp(square) => gives_up(locale, &pair(locale, square)),
        Slip::Skipped(square) => skipped(locale, &pair(locale, square)),
    }
}

phrases! {
    right: "Right.", "正确。";
    repeats(line): "**A repeat** of the board on line {line}.", "与原文第 {line} 行的解**重复**。";
    blank: "**The board is blank.**", "**棋盘是空的。**";
    off_board(place, size): "**Position number {place} is off the {size} board.**", "**第 {place} 个位置超出了 {size} 的棋盘。**";
    same_square(square): "**Two queens stand on {square}.**", "**{square} 上放了两个皇后。**";
    too_few(count, n): "**Too few queens**: {count}, where {n} are needed.", "**皇后少了**：应有 {n} 个，只有 {count} 个。";
    too_many(count, n): "**Too many queens**: {count}, where {n} are needed.", "**皇后多了**：应有 {n} 个，却有 {count} 个。";
    on_blocked(square): "**A queen stands on the blocked square {square}.**", "**皇后放在了禁放的格子 {square} 上。**";
    fixed_missing(square): "**The fixed queen at {square} is missing.**", "**缺少预先放在 {square} 的皇后。**";
    at_step(step): "Step {step}:", "第 {step} 步：";
    revisit(step, square): "**Step {step} returns to {square}**, which was already visited.", "**第 {step} 步又回到了 {square}**，这个格子已经走过。";
    step_missing(step): "**Step {step} is missing** from the board.", "棋盘上**找不到第 {step} 步**。";
    step_twice(step, a, b): "**Step {step} appears twice**, at {a} and at {b}.", "**第 {step} 步出现了两次**，分别在 {a} 和 {b}。";
    unfinished(last, visited, area):
        "**The knight stops at {last}** after {visited} of {area} squares.",
        "**马停在了 {last}**，{area} 个格子只走了 {visited} 个。";
    wrong_start(square): "**The tour starts at {square}**, not on the task’s start square.", "**路线从 {square} 出发**，不是题目要求的起点。";
    not_closed(last, first):
        "**The tour is not closed**: its end {last} is no knight’s move from its start {first}.",
        "**路线没有闭合**：从终点 {last} 一步跳不回起点 {first}。";
    illegal_placement: "Illegal placement.", "这一步放得不合法。";
    missing_undo(square):
        "**Missing undo**: the search moves on while the piece on {square} is still there. Take it back right after the recursive call returns.",
        "**少了一次撤销**：{square} 上的棋子还没拿走，搜索就继续了。递归调用返回后应立即撤销。";
    nothing_to_remove(square):
        "**Nothing stands on {square}**, yet it is cleared. The undo must clear the square that was just placed.",
        "**{square} 上没有棋子**，却被撤销了。撤销的应该正是刚才放下的那个格子。";
    gives_up(square):
        "**The knight is stuck on {square}, and the program gives up.** A backtracking search would take this move back and try the next.",
        "**马在 {square} 无路可走，程序就此放弃。**有回溯的话，这时应撤销这一步，再试下一个候选。";
    skipped(square):
        "**The safe square {square} is skipped.** Check the loop’s bounds, an early return, and marks that were never cleared.",
        "**漏掉了可以放的格子 {square}。**请检查循环的边界、是否提前 return，以及是否有标记没有清除。";
}
