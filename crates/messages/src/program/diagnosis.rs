//! The first wrong step of a program, the lines to look at, and what is worth knowing.

use super::{ideas, on_line, quoted};
use crate::board::{capitalised, conflict, illegal_move, pair, square};
use crate::{Lang, Locale, phrases, sentences};
use ::program::diagnosis::{Departure, Fix, Note, Reason, Suspect, Test, WrongStep};
use solver::puzzles::knight::Illegal;

/// Squares are numbered as the student's program numbers them.
pub fn wrong_step(locale: Locale, wrong: &WrongStep) -> String {
    let locale = Locale { one_based: wrong.one_based.unwrap_or(locale.one_based), ..locale };
    let said = |test: &Option<Test>| {
        test.as_ref()
            .map(|test| returned(locale, &quoted(&test.call), &test.returned))
            .unwrap_or_default()
    };
    let parts = match &wrong.departure {
        Departure::Attacked(clash, test) => {
            vec![said(test), conflict(locale, *clash), goes_on(locale).to_owned()]
        }
        Departure::OffBoard(at) => {
            vec![illegal_move(locale, Illegal::OffBoard(*at)), put_there(locale).to_owned()]
        }
        Departure::QueenLeftOut(at, test) => {
            vec![said(test), queen_left_out(locale, &square(locale, *at))]
        }
        Departure::MoveLeftOut { from, to, test } => {
            vec![said(test), move_left_out(locale, &pair(locale, *from), &pair(locale, *to))]
        }
        Departure::GivesUp(at) => vec![gives_up(locale, &square(locale, *at))],
        Departure::NotUndone { cell, square: at } => {
            vec![not_undone(locale, &quoted(cell), &square(locale, *at))]
        }
        Departure::Jump { from, to } => {
            vec![illegal_move(locale, Illegal::NotAKnightMove { from: *from, to: *to })]
        }
        Departure::Revisit(at) => vec![revisit(locale, &pair(locale, *at))],
        Departure::TooEarly(placed) => vec![too_early(locale, placed)],
        Departure::Overwritten { list, board } => {
            vec![overwritten(locale, &quoted(list), &quoted(board))]
        }
        Departure::SharedRows(grid) => vec![shared_rows(locale, &quoted(grid))],
        Departure::Printed(line) => vec![printed(locale, line)],
        Departure::Stopped(ending) => return super::ending(locale, wrong.launch.language, ending),
    };
    let parts: Vec<&str> = parts.iter().map(String::as_str).collect();
    on_line(locale, &wrong.line, &sentences(locale, &parts))
}

/// The board that the wrong step is shown on, if it is not the student's own.
pub fn smaller_board(locale: Locale, wrong: &WrongStep) -> String {
    wrong.smaller_side.map(|side| on_smaller_board(locale, &side)).unwrap_or_default()
}

pub fn suspect(locale: Locale, suspect: Suspect) -> String {
    let why = match suspect.reason {
        Reason::Fixed(idea) => ideas::explain(locale, idea),
        Reason::AlsoFixed => also_fixed(locale),
        Reason::Stops => stops(locale),
        Reason::Decides => decides(locale),
        Reason::Chooses => chooses(locale),
        Reason::Marks => marks(locale),
        Reason::Sets => sets(locale),
        Reason::Reports => reports(locale),
    };
    on_line(locale, &suspect.line, &capitalised(why))
}

pub fn proof(locale: Locale, fix: &Fix) -> String {
    if fix.other_instances > 0 {
        proven_on_others(locale, &fix.other_instances)
    } else if fix.sides.is_empty() {
        proven(locale).to_owned()
    } else {
        proven_on(locale, &listed(locale, &fix.sides))
    }
}

pub fn note(locale: Locale, note: &Note) -> String {
    match note {
        Note::AlsoRight(sides) => also_right(locale, &listed(locale, sides)),
        Note::WrongAt(side) => wrong_at(locale, side),
        Note::OneSizeOnly => one_size(locale).to_owned(),
        Note::Wasteful { times, side } => wasteful(locale, times, side),
        Note::Lucky => lucky(locale).to_owned(),
    }
}

pub fn loses_solutions(locale: Locale) -> &'static str {
    loses(locale)
}

fn listed(locale: Locale, sides: &[u16]) -> String {
    sides.iter().map(u16::to_string).collect::<Vec<_>>().join(if locale.lang == Lang::Zh {
        "、"
    } else {
        ", "
    })
}

phrases! {
    loses:
        "**The program does not give the whole answer.** There are solutions that it never reports.",
        "**程序没有给出完整的答案。**有些解确实存在，它却没有输出。";
    returned(call, value): "{call} returned {value}.", "{call}返回了 {value}。";
    goes_on: "The search goes on with a queen there all the same.", "搜索却把皇后放在这里，继续往下走了。";
    put_there: "The search puts a piece there all the same.", "搜索却把棋子放到了那里。";
    queen_left_out(square):
        "**The search never goes on from {square}.** That square is safe, and leads to a solution.",
        "**搜索没有从{square}往下走。**这个格子是安全的，而且往下走有解。";
    move_left_out(from, to):
        "**The knight turns back from {from} without going to {to}**, which is free and a knight’s move away.",
        "**马从 {from} 退了回去，却没有试过 {to}**。那个格子还空着，而且正好是一个马步。";
    gives_up(square): "**The search stops with choices left.** It has not tried {square}.", "**还有没试过的选择，搜索就停了。**{square}还没有试过。";
    not_undone(cell, square):
        "**{cell} keeps its mark** when the search turns back from {square}. Later steps take that place to be in use.",
        "搜索从{square}退回时，**{cell}的标记没有撤销**，后面的步骤会以为那个位置还被占着。";
    revisit(square): "**The knight lands on {square} a second time.**", "**马第二次跳到了 {square}。**";
    too_early(placed): "**The search takes the board to be finished after {placed} placements.** The last one is never made.", "**才放了 {placed} 次，搜索就当作已经完成了**，最后一次从来没有放过。";
    overwritten(list, board):
        "**{list} is given {board} itself, and not a copy.** When the search goes on, the saved solution changes with it.",
        "**存进{list}的是{board}本身，而不是副本。**搜索继续进行时，存好的解也跟着变了。";
    shared_rows(grid): "**One write changes every row of {grid}.** Its rows are one and the same list.", "**只写了一格，{grid}的每一行却都变了。**它的各行其实是同一个列表。";
    printed(line): "**The first wrong board is printed here**, from line {line} of the output on.", "**第一个错误的棋盘在这里打印出来**（从输出的第 {line} 行开始）。";
    on_smaller_board(side): "This is with n = {side}, the smallest board that shows it.", "这里取 n = {side}，是能看出问题的最小棋盘。";

    also_fixed: "another edit, here, also gives the right answer.", "改这一行也能得到正确答案。";
    stops: "the program stops here.", "程序停在这一行。";
    decides: "it helps to decide whether a square is taken.", "它参与决定一个格子能不能用。";
    chooses: "it chooses what is tried next.", "它决定接下来试什么。";
    marks: "a mark is made here, or should be undone near here.", "这里做了标记，或者应该在附近撤销标记。";
    sets: "it sets a value that the wrong step uses.", "出错的那一步用到了这里设定的值。";
    reports: "it decides when a board is finished, or how it is reported.", "它决定什么时候算找到解，或者怎样输出。";
    proven: "With this edit the program was run again, and its answer was right.", "改动后重新运行过，答案正确。";
    proven_on_others(count): "With this edit the program was run again. Its answer was right for these numbers, and for {count} more with one number changed.", "改动后重新运行过：这组数据的答案正确，另外改动一个数得到的 {count} 组数据也都正确。";
    proven_on(sides): "With this edit the program was run again, and its answer was right for n = {sides}.", "改动后重新运行过，n = {sides} 时答案都正确。";

    also_right(sides): "It is also right for n = {sides}.", "n = {sides} 时它也是对的。";
    wrong_at(side): "**It is right for this n, and wrong for n = {side}.** Run it with that.", "**这个 n 的结果是对的，但 n = {side} 时不对。**请用那个值再运行一次。";
    one_size: "It was tried for this n only, since it takes no other.", "它不能换别的 n，所以只验证了这一个。";
    wasteful(times, side):
        "**It tries at least {times} times as many squares as it needs to** (n = {side}). Test each queen as she is placed, and not only the full board.",
        "**它尝试的格子数至少是必要的 {times} 倍**（n = {side}）。每放一个皇后就检查，不要等摆满了才检查。";
    lucky:
        "**It may print the right answer on your computer, and that is luck.** Another compiler or another n can give something else.",
        "**在你的电脑上它也许能输出正确答案，但那只是运气。**换个编译器或换个 n，结果就可能不同。";
}
