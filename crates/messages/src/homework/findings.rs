//! Facts about the answer as a whole.

use super::{size, slip};
use crate::board::pair;
use crate::{Grouped, Locale, phrases};
use homework::{Finding, Puzzle, Report, Total};

pub fn finding(locale: Locale, finding: Finding, report: &Report) -> String {
    let figure = |total: Total| match total.published {
        true => published(locale, &Grouped(total.count)),
        false => Grouped(total.count).to_string(),
    };
    let number = |count: u32| Grouped(count.into());
    match finding {
        Finding::Complete(total) => complete(locale, &figure(total)),
        Finding::CompleteFrom(start, total) => {
            complete_from(locale, &pair(locale, start), &figure(total))
        }
        Finding::CompleteUnique(total) => complete_unique(locale, &figure(total)),
        Finding::Partial { listed, total } => partial(locale, &number(listed), &figure(total)),
        Finding::Missing { count, total } => missing(locale, &Grouped(count), &figure(total)),
        Finding::LooksIncomplete { size: board, listed, total } => {
            incomplete(locale, &size(board), &number(listed), &figure(total))
        }
        Finding::TotalUnknown => total_unknown(locale).into(),
        Finding::OrderUnchecked => order_unchecked(locale).into(),
        Finding::HalfDone { placed, can_finish: Some(true) } => can_finish(locale, &placed),
        Finding::HalfDone { placed, can_finish: Some(false) } => cannot_finish(locale, &placed),
        Finding::HalfDone { placed, can_finish: None } => may_finish(locale, &placed),
        Finding::OtherStart { line, first, is_certain } => {
            let other = other_start(locale, &line, &pair(locale, first));
            if is_certain { other } else { unless_numbered(locale, &other) }
        }
        Finding::ZeroMayBeStart => zero_may_be_start(locale).into(),
        Finding::NoTourExists => no_tour(locale).into(),
        Finding::Repeats { count, line, first_line } => {
            repeats(locale, &number(count), &line, &first_line)
        }
        Finding::Twins { count, line, first_line } => {
            twins(locale, &number(count), &line, &first_line)
        }
        Finding::WrongNumber { listed, wanted } => {
            wrong_number(locale, &Grouped(wanted), &number(listed))
        }
        Finding::WrongNumberAt { size: board, listed, wanted } => {
            on_board(locale, &size(board), &wrong_number(locale, &Grouped(wanted), &number(listed)))
        }
        Finding::NoBoards => no_boards(locale).into(),
        Finding::NotTheFirst => not_the_first(locale).into(),
        Finding::ClaimRight { size: board, claimed, published } => {
            claim_right(locale, &size(board), &figure(Total { count: claimed, published }))
        }
        Finding::ClaimWrong { size: board, claimed, total } => {
            let wrong = claim_wrong(locale, &size(board), &Grouped(claimed), &figure(total));
            // Only a task that leaves solutions out can make a smaller total right.
            let may_be_narrowed = report.reading.puzzle == Puzzle::Queens && claimed < total.count;
            if may_be_narrowed { state_givens(locale, &wrong) } else { wrong }
        }
        Finding::ClaimUnchecked { claimed } => claim_unchecked(locale, &Grouped(claimed)),
        Finding::SolutionExists => solution_exists(locale).into(),
        Finding::NoClaim => no_claim(locale).into(),
        Finding::Log { moves, solutions } => log(locale, &number(moves), &number(solutions)),
        Finding::Slip { line, slip: first } => on_line(
            locale,
            &line,
            &slip(locale, first, report.reading.size.unwrap_or(solver::Size::square(1))),
        ),
    }
}

phrases! {
    published(count): "{count} (published)", "{count}（文献值）";
    complete(total): "Complete: every solution is here, {total} in all.", "解是完整的：全部 {total} 个都在。";
    complete_from(start, total):
        "Complete for the start {start}: every tour from there is here, {total} in all.",
        "从 {start} 出发的路线是完整的：全部 {total} 条都在。";
    complete_unique(total):
        "Complete up to rotation and reflection: one of each kind, {total} in all.",
        "不计旋转和翻转，解是完整的：{total} 类各有一个。";
    partial(listed, total):
        "Different solutions listed: {listed} of {total}.",
        "全部 {total} 个解中，列出了 {listed} 个不同的解。";
    missing(count, total):
        "**Missing: {count} of {total}.**",
        "**全部 {total} 个解中漏了 {count} 个。**";
    incomplete(size, listed, total):
        "**{size} has {total} solutions, and only {listed} are here.** If all were asked for, some are missing. If not, state the task.",
        "**{size} 共有 {total} 个解，这里只有 {listed} 个。**如果题目要求全部解，那就漏解了；否则请说明题目要求。";
    order_unchecked:
        "The board is too large to check here that these are the first solutions.",
        "棋盘太大，无法在这里核对这些是不是最先得到的解。";
    can_finish(placed):
        "**Sound so far, and it can be finished.** Queens placed: {placed}, and none attacks another.",
        "**到目前为止没有错，而且可以放完。**已放的 {placed} 个皇后互不攻击。";
    cannot_finish(placed):
        "**Sound so far, but it cannot be finished.** Queens placed: {placed}, and none attacks another, but no solution has them all. Take the last one back.",
        "**到目前为止没有冲突，但已经放不完了。**已放的 {placed} 个皇后互不攻击，可是没有一个解同时包含它们。请撤回最后一个再试。";
    may_finish(placed):
        "**Sound so far.** Queens placed: {placed}, and none attacks another. The board is too large to tell here whether it can be finished.",
        "**到目前为止没有错。**已放的 {placed} 个皇后互不攻击。棋盘太大，无法在这里判断能否放完。";
    other_start(line, first):
        "**The tour begins on {first}, not on the start that line {line} states.**",
        "**路线从 {first} 出发，不是原文第 {line} 行写的起点。**";
    unless_numbered(other):
        "{other} That is fine only if the program counts rows from the bottom, or inside a border.",
        "{other}除非程序是从下往上数行，或者棋盘外面留了边。";
    zero_may_be_start:
        "The 0 was read as a square that is never reached. If it is your start, the fault is the first move: it is no knight’s move.",
        "这里把 0 当作没走到的格子。如果 0 是你的起点，那么错在第一步：它不是马步。";
    no_tour: "**There is no tour to find**, so the program itself may be right.", "**这种情况本来就无解**，程序本身可能没有错。";
    total_unknown:
        "There are too many solutions to count here, so completeness was not checked.",
        "解太多，无法在这里数完，所以没有检查是否完整。";
    repeats(count, line, first):
        "**Repeats: {count}.** The first is on line {line}, and repeats line {first}.",
        "**有 {count} 个重复的解。**第一个在原文第 {line} 行，与第 {first} 行相同。";
    twins(count, line, first):
        "**Rotations or reflections of an earlier board: {count}.** The first is on line {line}, and matches line {first}.",
        "**有 {count} 个解是前面某个解的旋转或翻转。**第一个在原文第 {line} 行，与第 {first} 行等价。";
    wrong_number(wanted, listed):
        "**The task asks for {wanted}**, and the text has {listed} different right ones.",
        "**题目要求 {wanted} 个解**，而文本中不同的正确解有 {listed} 个。";
    on_board(size, what): "{size}: {what}", "{size}：{what}";
    no_boards:
        "The task asks for solutions, and none was read. Print each one when it is found, or set the task to only the count.",
        "题目要求给出解，但文本中没有读到。请在找到解时把它打印出来，或者把题目改为只求个数。";
    not_the_first:
        "**These are not the first solutions** that a search in order finds. Check which ones are printed.",
        "**这些不是按顺序搜索最先得到的解。**请检查打印的是哪几个。";
    claim_right(size, total): "The stated total for {size} is right: {total}.", "{size} 的总数正确：{total}。";
    claim_wrong(size, claimed, total):
        "**The stated total for {size} is {claimed}, but it should be {total}.**",
        "**{size} 的总数写的是 {claimed}，应为 {total}。**";
    state_givens(wrong):
        "{wrong} If the task has fixed or blocked squares, state them.",
        "{wrong}如果题目有预先放好或禁放的格子，请先说明。";
    claim_unchecked(claimed):
        "The stated total, {claimed}, was not checked: there are too many to count here.",
        "没有核对总数 {claimed}：解太多，无法在这里数完。";
    solution_exists:
        "**A tour does exist**, and the program did not show one.",
        "**其实有解**，但程序没有给出。";
    no_claim: "**The task asks for the count**, and the text states none.", "**题目要求解的个数**，但文本中没有给出。";
    log(moves, solutions):
        "Moves in the log: {moves}. Solutions reached while it is sound: {solutions}.",
        "日志共 {moves} 步，在没有出错的部分找到了 {solutions} 个解。";
    on_line(line, what): "Line {line}: {what}", "原文第 {line} 行：{what}";
}
