//! The words of Play for the knight.

pub(crate) use crate::puzzle_api::play::text::{hint, outcome_on_grid};

use messages::phrases;

phrases! {
    knight_task: "**Visit every square once**, moving as a knight.", "**让马按“日”字走遍棋盘**，每格恰好一次。";
    closed_task: "**Visit every square once**, and end one knight’s move from the start.", "**让马走遍棋盘**，每格恰好一次，最后还能一步跳回起点。";
    choose_start: "Tap or click any square to start there.", "点任意一个格子作为起点。";
    onward: "Show each move’s onward count", "显示每个落点的出口数";
    type_move: "Or type row, column", "或输入“行, 列”";
    go: "Move", "走";
    knight_keys:
        "Keyboard: arrows move, Enter or Space jumps there. Pick an earlier step to go back to it.",
        "键盘：方向键移动，回车或空格跳到该格。点走过的格子可以退回那一步。";
    stepped(step, square): "**Step {step}: {square}.**", "**第 {step} 步：{square}。**";
    went_back(square, step):
        "**{square} was visited at step {step}**, so the knight went back to that step. Undo returns.",
        "**{square} 在第 {step} 步走过**，马已退回那一步，点“撤销”可以恢复。";
    squares_to_go(squares): "{squares} to go: pick a marked one.", "还剩 {squares}，请选一个带标记的格子。";
    pick_marked: "Pick a marked square.", "请选一个带标记的格子。";
    dead_end(squares):
        "**Dead end:** every move from here is visited, with {squares} left. Undo, or pick an earlier step.",
        "**走进死路了：**能跳到的格子都已走过，还剩 {squares}。请撤销，或点前面的某一步退回去。";
    cut_off(square):
        "**{square} is cut off:** every way to it is visited. Undo, or pick an earlier step.",
        "**{square} 被孤立了：**通往它的格子都已走过。请撤销，或点前面的某一步退回去。";
    no_way_home:
        "**The tour can no longer close:** every square one move from the start is used. Undo, or pick an earlier step.",
        "**已经回不到起点了：**能跳回起点的格子都已走过。请撤销，或点前面的某一步退回去。";
    does_not_close:
        "**Every square is visited, but the tour is not closed:** the last square is not one move from the first. Go back and try another ending.",
        "**格子都走遍了，但没有闭合：**终点不能一步跳回起点。请退回去换一种收尾。";
    toured(squares): "**A full tour!** {squares}, each visited once.", "**周游成功！**{squares}全部走到，每格恰好一次。";
    a_tour(squares): "**This is a full tour:** {squares}, each visited once.", "**这是一条完整的周游路线：**{squares}，每格恰好一次。";
    tour_closes: "It is closed, too: one more move returns to the start.", "而且是闭合的：再跳一步就回到起点。";
    find_tour: "Find me a tour", "帮我走完";
    looking: "Looking for a tour…", "正在寻找走法……";
    hint_move(square): "**Try {square}.** A full tour goes on from there.", "**试试 {square}。**从那里可以走完全程。";
    hint_unknown:
        "**Not known:** no tour was found from here in the time allowed, and none was ruled out. Play on, or go back a few steps and ask again.",
        "**暂时无法判断：**限定时间内没找到走法，也没能证明无解。可以继续走，或退回几步再问。";
    no_tour_from_here: "**No tour from here:** every way on is proven to fail.", "**从这里已经无解：**所有走法都已被排除。";
    looking_back: "Looking for how far to go back…", "正在寻找该退回哪一步……";
    go_back_to(step, square):
        "Go back to **step {step}, {square}**: it is the last from which a tour goes on.",
        "请退回**第 {step} 步 {square}**：这是最后一个还能走完全程的位置。";
    going_back_is_enough(step, square):
        "Going back to **step {step}, {square}** is enough, though a later step may do.",
        "退回**第 {step} 步 {square}** 就一定能走完（也许不必退这么多）。";
    no_tour_from_start: "No tour begins on your first square. Clear the board and start elsewhere.", "从你的起点出发不存在周游路线。请清空棋盘，换一个起点。";
    no_way_back_found: "No way out was found in the time allowed. Go back a long way and ask again.", "限定时间内没找到退路，请多退几步再问。";
    not_a_square(typed, first, last_row, last_col):
        "**“{typed}” is not a square.** Type a row from {first} to {last_row}, then a column from {first} to {last_col}.",
        "**“{typed}”不是棋盘上的格子。**请先输入行号（{first} 到 {last_row}），再输入列号（{first} 到 {last_col}）。";
}
