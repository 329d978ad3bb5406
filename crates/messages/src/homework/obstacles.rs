//! Why there is no verdict yet.

use crate::{Grouped, Locale, phrases};
use homework::{MAX_BYTES, MAX_SIDE, Obstacle, Puzzle, Question};

pub fn obstacle(locale: Locale, obstacle: Obstacle, puzzle: Puzzle) -> String {
    let question = match obstacle {
        Obstacle::Question(question) => question,
        Obstacle::Empty => return empty(locale).into(),
        Obstacle::TooLong => return too_long(locale, &(MAX_BYTES >> 20)),
        Obstacle::Binary => return binary(locale).into(),
        Obstacle::TooLarge => return too_large(locale, &Grouped(MAX_SIDE.into())),
        Obstacle::TooLargeToReplay => return too_large_to_replay(locale, &solver::MAX_SIDE),
        Obstacle::NotSquare => return not_square(locale).into(),
        Obstacle::NothingFound | Obstacle::NotOutput => return nothing_found(locale).into(),
        Obstacle::BadTask if puzzle == Puzzle::Knight => return bad_start(locale).into(),
        Obstacle::BadTask => return bad_givens(locale).into(),
    };
    match question {
        Question::OtherPuzzle => crate::program::not_judged(locale).into(),
        Question::Puzzle => which_puzzle(locale).into(),
        Question::Size => which_size(locale).into(),
        Question::PathOrGrid => path_or_grid(locale).into(),
        Question::Queen(a, b) => which_glyph(locale, &a, &b),
        Question::Marks(glyph) => which_marks(locale, &glyph),
        Question::CountSizes(count) => which_sizes(locale, &count),
        Question::Start => which_start(locale).into(),
    }
}

phrases! {
    empty: "**The text is empty.** Give the checker what your program printed.", "**没有内容。**请提供程序的输出。";
    too_long(limit):
        "**The text is over the limit of {limit} MB.** Print fewer boards, or only the count.",
        "**文本超过了 {limit} MB 的上限。**请少打印一些解，或者只打印解的个数。";
    binary:
        "**This is a binary file, or UTF-16 without a byte order mark.** Use what the program printed, saved as UTF-8, and not the program, a picture or a Word or Excel file.",
        "**这是二进制文件，或者是不带 BOM 的 UTF-16。**请把程序打印出的文字存为 UTF-8，不要用程序本身、截图或 Word、Excel 文件。";
    too_large(limit):
        "**The board is outside the limit**: each side must be from 1 to {limit}. Run the program with another size.",
        "**棋盘大小超出范围**：边长必须在 1 到 {limit} 之间。请换一个大小再运行程序。";
    too_large_to_replay(limit):
        "**A log can be followed on boards up to {limit}×{limit}.** Run the program on a smaller board.",
        "**日志回放最大支持 {limit}×{limit} 的棋盘。**请用小一些的棋盘再运行一次。";
    not_square: "**A queens board is square.** Give one number as its size.", "**N 皇后的棋盘是正方形。**棋盘大小只需填一个数。";
    nothing_found:
        "**No board or count was found in this text.** Use all that the program printed when it ran.",
        "**没有在文本中找到棋盘或解的个数。**请提供程序运行后的完整输出。";
    bad_start: "**The task’s start square is off this board.** Change the start or the size.", "**题目给的起点不在棋盘上。**请修改起点或棋盘大小。";
    bad_givens:
        "**The task does not fit this board**: a square is off it, or two fixed queens attack each other. Change the task or the size.",
        "**题目条件与棋盘不符**：有格子在棋盘之外，或者预先放好的皇后互相攻击。请修改条件或棋盘大小。";
    which_puzzle: "**Is this N queens or the knight’s tour?** The text could be either.", "**这是 N 皇后还是马踏棋盘？**从文本看不出来。";
    which_size: "**Which board size is this for?** The text does not say.", "**棋盘是多大的？**文本里没有写。";
    path_or_grid:
        "**Are these numbers the squares in the order visited, or the step number of each square?**",
        "**这些数是依次走过的格子编号，还是每个格子上的步数？**";
    which_glyph(a, b): "**Which is the queen, {a} or {b}?**", "**哪个符号表示皇后，{a} 还是 {b}？**";
    which_marks(glyph):
        "**Are the “{glyph}” marks queens or blocked squares?** They do not make a full placement.",
        "**“{glyph}”表示皇后，还是禁放的格子？**它们不构成一个完整的摆法。";
    which_sizes(count):
        "**Which n is each count for?** The text has {count} counts and no board size.",
        "**每个数分别对应哪个 n？**文本里有 {count} 个数，但没有棋盘大小。";
    which_start:
        "**Which square does the knight start on?** The number of tours depends on it, and from some squares there is none.",
        "**马从哪个格子出发？**路线的条数与起点有关，从有些格子出发本来就无解。";
}
