//! Exercises on the knight's tour.

use super::move_diagram::move_diagram;
use super::{KNIGHT, KnightUi};
use crate::components::board::Picture;
use crate::puzzle_api::practice::{PracticeUi, placements, redraw_path, step_number, stuck, trace};
use messages::board::{illegal_move, pair};
use messages::{Locale, phrases, sentences};
use solver::Square;
use solver::exercise::Task;
use solver::puzzle_api::{Kind, Refusal, Searches};
use solver::puzzles::Method;
use solver::puzzles::knight::{Illegal, Knight, Order, Walk};
use yew::prelude::*;

impl PracticeUi for KnightUi {
    fn code_prompt(&self, locale: Locale) -> &'static str {
        code_prompt(locale)
    }

    fn exercise_picture(&self, task: &Task, path: &[Square]) -> Picture {
        Picture::of_path(&KNIGHT, task.instance.size, path)
    }

    fn prompt(&self, locale: Locale, task: &Task) -> String {
        let moment = stepped(locale, &pair(locale, task.given[task.given.len() - 1]));
        let moves = task.moves().len();
        let parts: [&str; 3] = match task.exercise.kind {
            Kind::Finish => return finish_path(locale, &moves),
            Kind::Clash => return illegal_jump(locale).to_owned(),
            Kind::Trace => [&moment, &trace(locale, &moves), trace_knight(locale)],
            Kind::Next => [next_tour(locale), redraw_path(locale), ""],
            Kind::Backup => [&moment, stuck(locale), backup_knight(locale)],
            Kind::Fix | Kind::Gap | Kind::Cut => return String::new(),
            Kind::Array => [&moment, &board_after(locale, &placements(task)), redraw_path(locale)],
        };
        sentences(locale, &parts)
    }

    fn rule(&self, locale: Locale, method: Method) -> (&'static str, Html) {
        let order = Knight::method(method.by_hand().algo(), &method.by_hand().search_keys());
        let rule = match order {
            Order::Clockwise | Order::Custom(_) => in_order(locale),
            Order::Warnsdorff => fewest_unvisited(locale),
            Order::Edges => fewest_on_board(locale),
        };
        let spoken = order.moves().map(|(down, across)| format!("{down:+} {across:+}")).join("; ");
        (
            rule,
            html! { <>{ move_diagram(order.moves()) }<span class="unseen">{ spoken_order(locale, &spoken) }</span></> },
        )
    }

    fn position(&self, locale: Locale, path: &[Square]) -> String {
        knight_at(locale, &pair(locale, path[path.len() - 1]), &path.len())
    }

    fn move_name(&self, locale: Locale, square: Square, is_lift: bool) -> String {
        let say = if is_lift { retreat } else { jump };
        say(locale, &pair(locale, square))
    }

    fn refusal(&self, locale: Locale, task: &Task, path: &[Square], refusal: Refusal) -> String {
        let Refusal::Illegal(square) = refusal else { return String::new() };
        let longer = Walk::new(task.instance.size, false, &[path, &[square]].concat());
        longer.err().map(|illegal| illegal_move(locale, illegal)).unwrap_or_default()
    }

    fn fault(&self, locale: Locale, _: &Task, from: Square, to: Square) -> String {
        illegal_move(locale, Illegal::NotAKnightMove { from, to })
    }

    fn no_fault(&self, locale: Locale, task: &Task, a: Square, b: Square) -> String {
        let (a, b) = (step_number(task, a), step_number(task, b));
        let say = if a.abs_diff(b) == 1 { legal_jump } else { not_a_jump };
        say(locale, &a, &b)
    }

    fn finished(&self, locale: Locale) -> &'static str {
        toured(locale)
    }
}

phrases! {
    code_prompt:
        "The program reads the rows and the columns, and should print every tour that starts at the top left.",
        "这个程序读入行数和列数，应当输出从左上角出发的所有周游路线。";
    finish_path(count):
        "**Take the knight through the {count} empty squares**, each once. Pick one of your earlier steps to go back to it.",
        "**让马接着走完剩下的 {count} 个空格**，每格恰好一次。点自己走过的格子可以退回那一步。";
    illegal_jump:
        "The numbers are a knight’s steps, but one jump is not a knight’s move. **Pick the square it leaves and the square it lands on.**",
        "格子里的数是马的步数，其中有一跳不是“日”字。**点出这一跳的起点和落点。**";
    stepped(square): "The search has just moved the knight to {square}.", "搜索刚让马跳到 {square}。";
    trace_knight:
        "Pick a square to jump there, or the knight itself to backtrack one step. A full tour does not stop it.",
        "点空格是向前跳，点马本身是回溯一步。走满棋盘以后也要继续。";
    next_tour: "The search has just found this tour. **Which will it find next?**", "搜索刚找到这条路线。**它找到的下一条是什么？**";
    backup_knight:
        "**How far?** Pick the step from which the knight will next jump forward.",
        "**要退到哪里？**马下一次向前跳，是从哪一步出发？把那一格点出来。";
    board_after(count):
        "**What does the board array hold just after {count} more jumps forward?** Backtracks are not counted.",
        "**再向前跳 {count} 次（回溯不算）之后，棋盘数组里是什么？**";
    in_order: "The knight tries the unvisited squares in the order shown.", "马按图中的顺序，依次试没走过的格子。";
    fewest_unvisited:
        "The knight first tries the square with the fewest unvisited squares one move beyond it. Ties go in the order shown.",
        "马先试剩余出口（再跳一步能到的空格）最少的格子；一样多时按图中的顺序。";
    fewest_on_board:
        "The knight first tries the square with the fewest moves that stay on the board, visited or not. Ties go in the order shown.",
        "马先试棋盘内出口最少的格子，不管出口是否走过；一样多时按图中的顺序。";
    spoken_order(moves): "The order, as changes of row and column: {moves}.", "顺序（行、列的变化量）：{moves}。";
    jump(square): "jump to {square}", "跳到 {square}";
    retreat(square): "back from {square}", "退出 {square}";
    knight_at(square, step): "The knight is on {square}, at step {step}.", "马在 {square}，第 {step} 步。";
    toured: "The knight has visited every square once.", "马走遍了棋盘，每格恰好一次。";
    legal_jump(a, b): "Steps {a} and {b} are a knight’s move apart.", "第 {a} 步和第 {b} 步之间正好是一个“日”字。";
    not_a_jump(a, b): "Steps {a} and {b} do not follow each other, so no jump joins them.", "第 {a} 步和第 {b} 步不相邻，它们之间没有跳跃。";
}
