//! Things to look at, where no cause can be named.

use crate::{Locale, phrases};
use homework::LookAt;

pub fn look_at_heading(locale: Locale) -> &'static str {
    heading(locale)
}

pub fn look_at(locale: Locale, part: LookAt) -> &'static str {
    match part {
        LookAt::BaseCase => base_case(locale),
        LookAt::LoopBounds => loop_bounds(locale),
        LookAt::EarlyReturn => early_return(locale),
        LookAt::TestTooLax => too_lax(locale),
        LookAt::TestTooStrict => too_strict(locale),
        LookAt::TestArguments => arguments(locale),
        LookAt::Undo => undo(locale),
        LookAt::Counter => counter(locale),
        LookAt::Reset => reset(locale),
        LookAt::SavedCopy => saved_copy(locale),
        LookAt::WhenPrinted => when_printed(locale),
        LookAt::PrintLoop => print_loop(locale),
        LookAt::MoveTable => move_table(locale),
        LookAt::BoardEdges => board_edges(locale),
        LookAt::VisitedMark => visited_mark(locale),
    }
}

phrases! {
    heading:
        "The text does not show the cause. If a program printed it, these are things to look at, not findings:",
        "单看这段文字无法确定原因。如果它是程序的输出，可以从下面几处查起（只是建议，不是结论）：";
    base_case: "Does the base case wait until the last piece is placed, and no longer?", "递归出口是否恰好在放完最后一个棋子时触发？";
    loop_bounds: "Does each loop cover every column, the first and the last too?", "循环是否覆盖了每一列，包括第一列和最后一列？";
    early_return: "Does a return or a break inside the loop end it before every choice is tried?", "循环里的 return 或 break 是否让它没试完所有选择就结束了？";
    too_lax: "Does the safety test compare the column and both diagonals, with every earlier row?", "判断能否放置时，是否和前面每一行都比较了同列和两条对角线？";
    too_strict: "Does the safety test look at the queen herself, or at rows that are not yet filled?", "判断能否放置时，是否和自己、或者和还没放的行做了比较？";
    arguments: "Are row and column, or i and j, swapped anywhere in the test?", "判断里的行和列、i 和 j 有没有写反？";
    undo: "Is everything that is marked before the recursive call cleared after it?", "递归调用前做的标记，返回后是否全部撤销了？";
    counter: "Is the counter raised once for each solution, and is it one variable that all calls share?", "计数器是否每找到一个解只加一次？各层递归改的是同一个变量吗？";
    reset: "Are the board, the results and the counter emptied before each run?", "每次求解前，棋盘、结果列表和计数器是否都清空了？";
    saved_copy: "Is a copy of the board saved, and not the board itself?", "保存的是棋盘的副本，还是棋盘本身？";
    when_printed: "Is the board printed while it is full, and not after the search has undone it?", "是在棋盘放满时打印的，还是等搜索撤销完才打印的？";
    print_loop: "Does the print loop cover the same rows and columns as the search?", "打印循环的范围和搜索用的行、列范围一致吗？";
    move_table: "Are the eight offsets all different, each a 1 with a 2?", "八个方向是否各不相同，且都是一个 1 配一个 2？";
    board_edges: "Does the bounds test allow the first and the last row and column, and nothing beyond?", "边界判断是否恰好包含第一行、第一列和最后一行、最后一列？";
    visited_mark: "Is each square tested for a visit, and is the start marked differently from an empty square?", "走之前是否判断了格子走没走过？起点的标记和空格子有区别吗？";
}
