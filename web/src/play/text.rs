//! Play's words.

use super::game::{Outcome, Refusal};
pub(super) use crate::components::text::{clear, undo};
use crate::components::{Sentence, Tone};
use crate::link::{Link, Puzzle};
use messages::board::{conflict, illegal_move, pair};
use messages::{Voice, phrases};

/// The opening words for an outcome that reads the same in both puzzles.
pub fn outcome(voice: Voice, outcome: &Outcome) -> String {
    match *outcome {
        Outcome::Removed(square) => removed(voice, &pair(voice, square)),
        Outcome::Blocked(square) => blocked(voice, &pair(voice, square)),
        Outcome::Unblocked(square) => unblocked(voice, &pair(voice, square)),
        Outcome::TookBack => took_back(voice).to_owned(),
        Outcome::Undone => undone(voice).to_owned(),
        Outcome::Redone => redone(voice).to_owned(),
        Outcome::Cleared => cleared(voice).to_owned(),
        Outcome::Given { hides_own: true } => own_is_kept(voice).to_owned(),
        Outcome::Followed => followed(voice).to_owned(),
        Outcome::Opened
        | Outcome::Given { .. }
        | Outcome::Placed(_)
        | Outcome::WentBack
        | Outcome::Refused(_) => String::new(),
    }
}

pub fn refusal(voice: Voice, link: &Link, refusal: &Refusal) -> Sentence {
    let [first, last_row, last_col] =
        [0, link.size.rows - 1, link.size.cols - 1].map(|index| voice.index(index));
    let (why, advice) = match refusal {
        Refusal::Attacked(attack) => (conflict(voice, *attack), refused(voice)),
        Refusal::Fixed(square) => (is_fixed(voice, &pair(voice, *square)), ""),
        Refusal::OnBlocked(square) => (is_blocked(voice, &pair(voice, *square)), ""),
        Refusal::Occupied(square) => (is_occupied(voice, &pair(voice, *square)), ""),
        Refusal::Knight(illegal) => (illegal_move(voice, *illegal), pick_marked(voice)),
        Refusal::Unreadable(typed) => {
            // The sentence is drawn with `**` as its stress mark, which typed text must not trigger.
            let typed: String = typed
                .chars()
                .take(40)
                .map(|letter| if letter == '*' { '∗' } else { letter })
                .collect();
            match link.puzzle {
                Puzzle::Queens => (not_a_column(voice, &typed, &first, &last_col), ""),
                Puzzle::Knight => (not_a_square(voice, &typed, &first, &last_row, &last_col), ""),
            }
        }
    };
    Tone::Conflict.says(why).then(voice, advice)
}

phrases! {
    redo: "Redo", "重做";
    undone: "Undone.", "已撤销。";
    redone: "Redone.", "已重做。";
    cleared: "Cleared. Undo brings the board back.", "已清空，点“撤销”可以恢复。";
    own_is_kept: "Undo brings your own board back.", "点“撤销”可以回到你自己的棋盘。";
    followed: "The computer finished it; Undo goes back.", "这是计算机走完的，点“撤销”可以退回。";
    watch_search: "Watch the computer solve it", "看计算机怎么解";
    continue_in_watch: "Watch the search from here", "从这个局面继续搜索";

    queens_task(queens):
        "**Place {queens}** with no two in one row, column or diagonal.",
        "**放下 {queens}**，使任意两个都不同行、不同列、不同斜线。";
    first_queen: "Tap or click a square to place a queen, and again to lift her.", "点一个格子放下皇后，再点一次就拿走。";
    blocking: "Tap or click a square to block it, and again to open it.", "点一个格子把它设为障碍，再点一次就取消。";
    array: "The array q: the column of the queen in each row", "数组 q：每一行的皇后所在的列";
    shade: "Shade attacked squares", "标出受攻击的格子";
    strict: "Strict: refuse a move that conflicts", "严格模式：不允许有冲突的落子";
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
    one_extends: "solution extends this position.", "个解包含当前局面。";
    many_extend: "solutions extend this position.", "个解包含当前局面。";
    uncounted:
        "This position **can be finished**, but it is too large to count here. Place more queens to get a count.",
        "这个局面**可以完成**，但规模太大，这里数不过来。再放几个皇后就能看到解的个数。";
    heat_key: "Each free square shows how many use it.", "空格上的数字表示其中有几个解用到该格。";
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
    hint: "Hint", "提示";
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
