//! What an exercise asks, with every rule that is needed to answer it.

use super::text;
use crate::components::{self, rich, rose};
use crate::link::Algo;
use crate::watch;
use messages::board::pair;
use messages::{Voice, phrases, sentences};
use solver::exercise::{Kind, Method, Task};
use solver::knight::Order;
use solver::queens::Algorithm;
use yew::prelude::*;

pub fn question(voice: Voice, task: &Task) -> Html {
    let (exercise, method) = (task.exercise, task.exercise.method);
    let rules = exercise.kind.follows_search().then(|| {
        let name = watch::algo_name(voice, Algo::of(method));
        let compass = method.is_knight().then(|| {
            let moves = method.moves();
            let spoken = moves.map(|(down, across)| format!("{down:+} {across:+}")).join("; ");
            html! { <>{ rose(moves) }<span class="unseen">{ spoken_order(voice, &spoken) }</span></> }
        });
        html! { <div class="exercise-rules"><p>{ rich(&named_rule(voice, &name, &rule(voice, method))) }</p>{ compass }</div> }
    });
    html! {
        <div class="exercise-question">
            <h2>{ text::title(voice, exercise) }</h2>
            <p>{ rich(&prompt(voice, task)) }</p>
            { rules }
        </div>
    }
}

fn prompt(voice: Voice, task: &Task) -> String {
    let (method, moves) = (task.exercise.method, task.moves());
    let latest = pair(voice, task.given[task.given.len() - 1]);
    let moment = if method.is_knight() { stepped(voice, &latest) } else { placed(voice, &latest) };
    let placements = task.story(moves).iter().filter(|(_, is_lift)| !is_lift).count();
    let parts: [&str; 3] = match (task.exercise.kind, method.is_knight()) {
        (Kind::Finish, false) => {
            return finish_queens(voice, &components::text::queens(voice, moves.len() as u64));
        }
        (Kind::Finish, true) => return finish_path(voice, &moves.len()),
        (Kind::Clash, false) => return clash(voice).to_owned(),
        (Kind::Clash, true) => return illegal_jump(voice).to_owned(),
        (Kind::Trace, false) => [&moment, &trace(voice, &moves.len()), trace_queens(voice)],
        (Kind::Trace, true) => [&moment, &trace(voice, &moves.len()), trace_knight(voice)],
        (Kind::Next, false) => [next_solution(voice), move_queens(voice), ""],
        (Kind::Next, true) => [next_tour(voice), redraw_path(voice), ""],
        (Kind::Backup, false) => [&moment, stuck(voice), backup_queens(voice)],
        (Kind::Backup, true) => [&moment, stuck(voice), backup_knight(voice)],
        (Kind::Array, false) => [&moment, &array_after(voice, &placements), set_cells(voice)],
        (Kind::Array, true) => [&moment, &board_after(voice, &placements), redraw_path(voice)],
    };
    sentences(voice, &parts)
}

fn rule(voice: Voice, method: Method) -> &'static str {
    match method {
        Method::Queens(Algorithm::Scan | Algorithm::Loop) => by_rows(voice),
        Method::Queens(Algorithm::Swap) => by_swaps(voice),
        Method::Queens(Algorithm::Flags) => by_columns(voice),
        Method::Queens(Algorithm::Brute) => unpruned(voice),
        Method::Queens(Algorithm::Bits) => by_bits(voice),
        Method::Knight(Order::Clockwise | Order::Custom(_)) => in_order(voice),
        Method::Knight(Order::Warnsdorff) => fewest_unvisited(voice),
        Method::Knight(Order::Edges) => fewest_on_board(voice),
    }
}

phrases! {
    finish_queens(queens):
        "The framed queens are fixed. **Add {queens}** so that no two share a row, a column or a diagonal.",
        "带框的皇后不能移动。**再放 {queens}**，使任意两个都不同行、不同列、不同斜线。";
    finish_path(count):
        "**Take the knight through the {count} empty squares**, each once. Pick one of your earlier steps to go back to it.",
        "**让马接着走完剩下的 {count} 个空格**，每格恰好一次。点自己走过的格子可以退回那一步。";
    clash: "Exactly two of these queens attack each other. **Pick both.**", "棋盘上恰好有一对皇后互相攻击。**把这两个皇后点出来。**";
    illegal_jump:
        "The numbers are a knight’s steps, but one jump is not a knight’s move. **Pick the square it leaves and the square it lands on.**",
        "格子里的数是马的步数，其中有一跳不是“日”字。**点出这一跳的起点和落点。**";
    placed(square): "The search has just put a queen on {square}.", "搜索刚把皇后放在 {square}。";
    stepped(square): "The search has just moved the knight to {square}.", "搜索刚让马跳到 {square}。";
    trace(count): "**Make its next {count} moves.**", "**请替它做接下来的 {count} 次操作。**";
    trace_queens:
        "Pick a square to place a queen, or the latest queen to backtrack. A solution does not stop it.",
        "点空格是落子，点最后放的皇后是回溯。找到解以后也要继续。";
    trace_knight:
        "Pick a square to jump there, or the knight itself to backtrack one step. A full tour does not stop it.",
        "点空格是向前跳，点马本身是回溯一步。走满棋盘以后也要继续。";
    next_solution: "The search has just found this solution. **Which will it find next?**", "搜索刚找到这个解。**它找到的下一个解是什么？**";
    move_queens: "Pick squares to move the queens there.", "点格子把皇后挪过去，摆出这个解。";
    next_tour: "The search has just found this tour. **Which will it find next?**", "搜索刚找到这条路线。**它找到的下一条是什么？**";
    redraw_path: "Pick a step to go back to it, and move on from there.", "点某一步退回那里，再接着往下走。";
    stuck: "It cannot go on, so it backs up.", "这里走不下去了，只能回溯。";
    backup_queens:
        "**How far?** Pick the queen that will be the first to be put down again, on another square.",
        "**要退到哪里？**哪个皇后会最先换一个格子重新放下？把它点出来。";
    backup_knight:
        "**How far?** Pick the step from which the knight will next jump forward.",
        "**要退到哪里？**马下一次向前跳，是从哪一步出发？把那一格点出来。";
    array_after(count):
        "**What does the array hold just after {count} more placements?** Backtracks are not counted.",
        "**再落子 {count} 次（回溯不算）之后，数组里是什么？**";
    set_cells: "Set the cells under the board; “–” is an empty one.", "请修改棋盘下方的数组，“–”表示空。";
    board_after(count):
        "**What does the board array hold just after {count} more jumps forward?** Backtracks are not counted.",
        "**再向前跳 {count} 次（回溯不算）之后，棋盘数组里是什么？**";

    named_rule(name, rule): "**{name}.** {rule}", "**{name}：**{rule}";
    by_rows:
        "Rows are filled from the top. Each takes the leftmost safe square that it has not tried yet; with none left, the queen above is lifted.",
        "从上到下逐行放。每行取还没试过的、最靠左的安全格；没有这样的格子，就拿走上一行的皇后。";
    by_swaps:
        "Row i swaps q[i] with q[i], q[i + 1], … in turn, and keeps the first swap that is safe on the diagonals. Any other swap is undone at once, and a backtrack undoes its own.",
        "第 i 行让 q[i] 依次与 q[i]、q[i + 1]……交换，对角线不冲突就落子，冲突就立刻换回来；回溯时也要换回来。";
    by_columns:
        "Columns are filled from the left, so q[column] is a row. Each takes the highest safe square that it has not tried yet; with none left, the queen before is lifted.",
        "从左到右逐列放，q[列] 存的是行号。每列取还没试过的、最靠上的安全格；没有这样的格子，就拿走前一列的皇后。";
    unpruned:
        "Rows are filled from the top. Each takes every square from the left, safe or not, and only a full board is tested.",
        "从上到下逐行放。每行从左到右每一格都要放一次，不管是否冲突；摆满以后才检查。";
    by_bits:
        "Rows are filled from the top. Each takes its lowest free bit: the leftmost safe square that it has not tried yet.",
        "从上到下逐行放。每行取 free 最低位的 1，也就是还没试过的、最靠左的安全格。";
    in_order: "The knight tries the unvisited squares in the order shown.", "马按图中的顺序，依次试没走过的格子。";
    fewest_unvisited:
        "The knight first tries the square with the fewest unvisited squares one move beyond it. Ties go in the order shown.",
        "马先试剩余出口（再跳一步能到的空格）最少的格子；一样多时按图中的顺序。";
    fewest_on_board:
        "The knight first tries the square with the fewest moves that stay on the board, visited or not. Ties go in the order shown.",
        "马先试棋盘内出口最少的格子，不管出口是否走过；一样多时按图中的顺序。";
    spoken_order(moves): "The order, as changes of row and column: {moves}.", "顺序（行、列的变化量）：{moves}。";
}
