//! Exercises on mazes.

use super::{MazeUi, picture, text};
use crate::components::board::Picture;
use crate::puzzle_api::practice::{PracticeUi, placements, redraw_path, step_number, stuck, trace};
use messages::board::pair;
use messages::{Locale, phrases, sentences};
use solver::Square;
use solver::exercise::Task;
use solver::puzzle_api::{Kind, Refusal};
use solver::puzzles::Method;
use solver::puzzles::maze::{BadStep, Route, maze_of, order_of};
use yew::prelude::*;

impl PracticeUi for MazeUi {
    fn code_prompt(&self, locale: Locale) -> &'static str {
        code_prompt(locale)
    }

    fn exercise_picture(&self, task: &Task, path: &[Square]) -> Picture {
        picture::of_path(&maze_of(&task.instance), path)
    }

    fn prompt(&self, locale: Locale, task: &Task) -> String {
        let moment = entered(locale, &pair(locale, task.given[task.given.len() - 1]));
        let parts: [&str; 3] = match task.exercise.kind {
            Kind::Finish => return finish(locale).to_owned(),
            Kind::Clash => return illegal_step(locale).to_owned(),
            Kind::Trace => [&moment, &trace(locale, &task.moves().len()), how_to_trace(locale)],
            Kind::Next => [next_path(locale), redraw_path(locale), ""],
            Kind::Backup => [&moment, stuck(locale), how_far(locale)],
            Kind::Fix | Kind::Gap | Kind::Cut => return String::new(),
            Kind::Array => [&moment, &path_after(locale, &placements(task)), redraw_path(locale)],
        };
        sentences(locale, &parts)
    }

    fn rule(&self, locale: Locale, method: Method) -> (&'static str, Html) {
        let order = text::order(locale, order_of(&method.by_hand().search_keys()));
        (search_rule(locale), html! { <p class="maze-order">{ order }</p> })
    }

    fn position(&self, locale: Locale, path: &[Square]) -> String {
        you_are_on(
            locale,
            &pair(locale, path[path.len() - 1]),
            &text::moves(locale, path.len() - 1),
        )
    }

    fn move_name(&self, locale: Locale, square: Square, is_lift: bool) -> String {
        let say = if is_lift { leave } else { enter };
        say(locale, &pair(locale, square))
    }

    fn refusal(&self, locale: Locale, task: &Task, path: &[Square], refusal: Refusal) -> String {
        let Refusal::Illegal(square) = refusal else { return String::new() };
        let longer = Route::new(maze_of(&task.instance), &[path, &[square]].concat());
        longer.err().map(|bad| text::bad_step(locale, bad)).unwrap_or_default()
    }

    fn fault(&self, locale: Locale, _: &Task, from: Square, to: Square) -> String {
        text::bad_step(locale, BadStep::NotBeside { from, to })
    }

    fn no_fault(&self, locale: Locale, task: &Task, a: Square, b: Square) -> String {
        let (a, b) = (step_number(task, a), step_number(task, b));
        let say = if a.abs_diff(b) == 1 { legal_step } else { not_a_step };
        say(locale, &a, &b)
    }

    fn finished(&self, locale: Locale) -> &'static str {
        is_out(locale)
    }
}

phrases! {
    code_prompt:
        "The program reads a maze of 0 (free) and 1 (wall), and should print every path from the top left to the bottom right.",
        "这个程序读入一个迷宫（0 是通路，1 是墙），应当输出从左上角到右下角的所有路径。";
    finish: "**Walk from S to E**, on no square twice. Pick one of your earlier squares to go back to it.", "**从入口 S 走到出口 E**，同一格不能走两次。点自己走过的格子可以退回那里。";
    illegal_step:
        "The numbers are a path, but one move is not one square up, down, left or right. **Pick the square it leaves and the square it lands on.**",
        "格子里的数是一条路径，其中有一步不是向上、下、左、右走一格。**点出这一步的起点和落点。**";
    entered(square): "The search has just entered {square}.", "搜索刚走进 {square}。";
    how_to_trace:
        "Pick a square to enter it, or the walker to backtrack one move. Reaching the exit does not stop it.",
        "点空格是向前走，点小人本身是回溯一步。到达出口以后也要继续。";
    next_path: "The search has just found this path. **Which will it find next?**", "搜索刚找到这条路径。**它找到的下一条是什么？**";
    how_far: "**How far?** Pick the square from which it will next move forward.", "**要退到哪里？**下一次向前走是从哪一格出发？把那一格点出来。";
    path_after(count):
        "**What is the path just after {count} more moves forward?** Backtracks are not counted.",
        "**再向前走 {count} 步（回溯不算）之后，路径是什么样的？**";
    search_rule:
        "The search enters the first square that is free, off its path and not yet tried from here. It backs up at the exit, and when none is left. It looks in this order:",
        "搜索走进第一个不是墙、不在路径上、而且从这里还没试过的格子；到了出口或无路可试就回溯。试探的顺序是：";
    you_are_on(square, moves): "You are on {square}, after {moves}.", "现在在 {square}，已走 {moves}。";
    enter(square): "enter {square}", "走进 {square}";
    leave(square): "back from {square}", "退出 {square}";
    legal_step(a, b): "Squares {a} and {b} are side by side.", "第 {a} 格和第 {b} 格是相邻的。";
    not_a_step(a, b): "Squares {a} and {b} do not follow each other, so no move joins them.", "第 {a} 格和第 {b} 格不是前后两格，它们之间没有走法。";
    is_out: "The path leads from the start to the exit.", "这条路径从入口通到了出口。";
}
