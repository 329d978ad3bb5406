//! Exercises on queens.

use super::text::queens;
use super::{QUEEN, QueensUi};
use crate::components::board::{Picture, Standing};
use crate::puzzle_api::practice::{PracticeUi, placements, stuck, trace};
use messages::board::{conflict, pair};
use messages::{Locale, phrases, sentences};
use solver::Square;
use solver::exercise::Task;
use solver::puzzle_api::{Kind, Refusal};
use solver::puzzles::Method;
use solver::puzzles::queens::{Algorithm, Conflict};
use yew::prelude::*;

impl PracticeUi for QueensUi {
    fn code_prompt(&self, locale: Locale) -> &'static str {
        code_prompt(locale)
    }

    fn exercise_picture(&self, task: &Task, board: &[Square]) -> Picture {
        let (mut picture, kind) = (Picture::empty(task.instance.size), task.exercise.kind);
        let mut add = |queen, standing| {
            picture.add_piece(&QUEEN, task.instance.size.index(queen) as u16, queen, standing)
        };
        for &queen in board {
            let is_fixed = kind == Kind::Finish && task.given.contains(&queen);
            add(queen, if is_fixed { Standing::Fixed } else { Standing::Placed });
        }
        for &lifted in
            task.given.iter().filter(|queen| kind == Kind::Next && !board.contains(queen))
        {
            add(lifted, Standing::Ghost);
        }
        picture
    }

    fn prompt(&self, locale: Locale, task: &Task) -> String {
        let moment = placed(locale, &pair(locale, task.given[task.given.len() - 1]));
        let moves = task.moves().len();
        let parts: [&str; 3] = match task.exercise.kind {
            Kind::Finish => return finish_queens(locale, &queens(locale, moves as u64)),
            Kind::Clash => return clash(locale).to_owned(),
            Kind::Trace => [&moment, &trace(locale, &moves), trace_queens(locale)],
            Kind::Next => [next_solution(locale), move_queens(locale), ""],
            Kind::Backup => [&moment, stuck(locale), backup_queens(locale)],
            Kind::Fix | Kind::Gap | Kind::Cut => return String::new(),
            Kind::Array => [&moment, &array_after(locale, &placements(task)), set_cells(locale)],
        };
        sentences(locale, &parts)
    }

    fn rule(&self, locale: Locale, method: Method) -> (&'static str, Html) {
        let rule = match Algorithm::named(method.by_hand().algo()) {
            Algorithm::Scan | Algorithm::Loop => by_rows(locale),
            Algorithm::Swap => by_swaps(locale),
            Algorithm::Flags => by_columns(locale),
            Algorithm::Brute => unpruned(locale),
            Algorithm::Bits => by_bits(locale),
            Algorithm::Forward => super::watch::text::forward_idea(locale),
        };
        (rule, Html::default())
    }

    fn position(&self, locale: Locale, pieces: &[Square]) -> String {
        on_board(locale, &queens(locale, pieces.len() as u64))
    }

    fn move_name(&self, locale: Locale, square: Square, is_lift: bool) -> String {
        let say = if is_lift { lift } else { place };
        say(locale, &pair(locale, square))
    }

    fn refusal(&self, locale: Locale, task: &Task, _: &[Square], refusal: Refusal) -> String {
        let Refusal::OtherLine(line) = refusal else { return String::new() };
        let say = if task.exercise.method == Method::Queens(Algorithm::Flags) {
            next_column
        } else {
            next_row
        };
        say(locale, &locale.index(line))
    }

    fn fault(&self, locale: Locale, _: &Task, earlier: Square, later: Square) -> String {
        Conflict::between(later, earlier).map(|clash| conflict(locale, clash)).unwrap_or_default()
    }

    fn no_fault(&self, locale: Locale, _: &Task, a: Square, b: Square) -> String {
        at_peace(
            locale,
            &pair(locale, a),
            &pair(locale, b),
            &a.row.abs_diff(b.row),
            &a.col.abs_diff(b.col),
        )
    }

    fn finished(&self, locale: Locale) -> &'static str {
        at_rest(locale)
    }
}

phrases! {
    code_prompt:
        "The program reads n, and should print every solution of n queens, each as its columns.",
        "这个程序读入 n，应当输出 n 皇后的所有解，每行是一个解的各个列号。";
    finish_queens(queens):
        "The framed queens are fixed. **Add {queens}** so that no two share a row, a column or a diagonal.",
        "带框的皇后不能移动。**再放 {queens}**，使任意两个都不同行、不同列、不同斜线。";
    clash: "Exactly two of these queens attack each other. **Pick both.**", "棋盘上恰好有一对皇后互相攻击。**把这两个皇后点出来。**";
    placed(square): "The search has just put a queen on {square}.", "搜索刚把皇后放在 {square}。";
    trace_queens:
        "Pick a square to place a queen, or the latest queen to backtrack. A solution does not stop it.",
        "点空格是放皇后，点最后放的皇后是回溯。找到解以后也要继续。";
    next_solution: "The search has just found this solution. **Which will it find next?**", "搜索刚找到这个解。**它找到的下一个解是什么？**";
    move_queens: "Pick squares to move the queens there.", "点格子把皇后挪过去，摆出这个解。";
    backup_queens:
        "**How far?** Pick the queen that will be the first to be put down again, on another square.",
        "**要退到哪里？**哪个皇后会最先换一个格子重新放下？把它点出来。";
    array_after(count):
        "**What does the array hold just after {count} more placements?** Backtracks are not counted.",
        "**再放置 {count} 次（回溯不算）之后，数组里是什么？**";
    set_cells: "Set the cells under the board; “–” is an empty one.", "请修改棋盘下方的数组，“–”表示空。";
    by_rows:
        "Rows are filled from the top. Each takes the leftmost safe square that it has not tried yet; with none left, the queen above is lifted.",
        "从上到下逐行放。每行取还没试过的、最靠左的安全格；没有这样的格子，就拿走上一行的皇后。";
    by_swaps:
        "Row i swaps q[i] with q[i], q[i + 1], … in turn, and keeps the first swap that is safe on the diagonals. Any other swap is undone at once, and a backtrack undoes its own.",
        "第 i 行让 q[i] 依次与 q[i]、q[i + 1]……交换，对角线不冲突就保留，冲突就立刻换回来；回溯时也要换回来。";
    by_columns:
        "Columns are filled from the left, so q[column] is a row. Each takes the highest safe square that it has not tried yet; with none left, the queen before is lifted.",
        "从左到右逐列放，q[列] 存的是行号。每列取还没试过的、最靠上的安全格；没有这样的格子，就拿走前一列的皇后。";
    unpruned:
        "Rows are filled from the top. Each takes every square from the left, safe or not, and only a full board is tested.",
        "从上到下逐行放。每行从左到右每一格都要放一次，不管是否冲突；摆满以后才检查。";
    by_bits:
        "Rows are filled from the top. Each takes its lowest free bit: the leftmost safe square that it has not tried yet.",
        "从上到下逐行放。每行取 free 最低位的 1，也就是还没试过的、最靠左的安全格。";
    place(square): "place {square}", "放下 {square}";
    lift(square): "lift {square}", "拿走 {square}";
    on_board(queens): "{queens} on the board.", "棋盘上有 {queens}。";
    next_row(row): "**The search is filling row {row}.** Pick a square there, or lift the latest queen.", "**现在轮到第 {row} 行。**请在这一行放皇后，或拿走最后放的皇后。";
    next_column(col): "**The search is filling column {col}.** Pick a square there, or lift the latest queen.", "**现在轮到第 {col} 列。**请在这一列放皇后，或拿走最后放的皇后。";
    at_rest: "No queen attacks another.", "任意两个皇后都互不攻击。";
    at_peace(a, b, rows, cols):
        "{a} and {b} are at peace: their rows differ by {rows} and their columns by {cols}. A clash needs a difference of 0, or two equal ones.",
        "{a} 和 {b} 并不冲突：行差 {rows}，列差 {cols}。只有某个差为 0，或两个差相等，才会冲突。";
}
