//! Facts about the answer as a whole.

use super::{size, slip};
use crate::board::pair;
use crate::{Grouped, Voice, phrases};
use homework::{Finding, Puzzle, Report, Total};

pub fn finding(voice: Voice, finding: Finding, report: &Report) -> String {
    let figure = |total: Total| match total.published {
        true => published(voice, &Grouped(total.count)),
        false => Grouped(total.count).to_string(),
    };
    let number = |count: u32| Grouped(count.into());
    match finding {
        Finding::Complete(total) => complete(voice, &figure(total)),
        Finding::CompleteFrom(start, total) => {
            complete_from(voice, &pair(voice, start), &figure(total))
        }
        Finding::CompleteUnique(total) => complete_unique(voice, &figure(total)),
        Finding::Partial { listed, total } => partial(voice, &number(listed), &figure(total)),
        Finding::Missing { count, total } => missing(voice, &Grouped(count), &figure(total)),
        Finding::TotalUnknown => total_unknown(voice).into(),
        Finding::Repeats { count, line, first_line } => {
            repeats(voice, &number(count), &line, &first_line)
        }
        Finding::Twins { count, line, first_line } => {
            twins(voice, &number(count), &line, &first_line)
        }
        Finding::WrongNumber { listed, wanted } => {
            wrong_number(voice, &Grouped(wanted), &number(listed))
        }
        Finding::WrongNumberAt { size: board, listed, wanted } => {
            on_board(voice, &size(board), &wrong_number(voice, &Grouped(wanted), &number(listed)))
        }
        Finding::NoBoards => no_boards(voice).into(),
        Finding::NotTheFirst => not_the_first(voice).into(),
        Finding::ClaimRight { size: board, claimed, published } => {
            claim_right(voice, &size(board), &figure(Total { count: claimed, published }))
        }
        Finding::ClaimWrong { size: board, claimed, total } => {
            let wrong = claim_wrong(voice, &size(board), &Grouped(claimed), &figure(total));
            // Only a task that leaves solutions out can make a smaller total right.
            let may_be_narrowed = report.reading.puzzle == Puzzle::Queens && claimed < total.count;
            if may_be_narrowed { state_givens(voice, &wrong) } else { wrong }
        }
        Finding::ClaimUnchecked { claimed } => claim_unchecked(voice, &Grouped(claimed)),
        Finding::SolutionExists => solution_exists(voice).into(),
        Finding::NoClaim => no_claim(voice).into(),
        Finding::Log { moves, solutions } => log(voice, &number(moves), &number(solutions)),
        Finding::Slip { line, slip: first } => on_line(
            voice,
            &line,
            &slip(voice, first, report.reading.size.unwrap_or(solver::Size::square(1))),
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
        "**Missing: {count} of {total}.** Check the loops’ bounds, and that the search goes on after a solution.",
        "**全部 {total} 个解中漏了 {count} 个。**请检查循环的边界，以及找到一个解后是否继续搜索。";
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
        "**A tour does exist**, and the program did not show one. Check the eight moves, the bounds, and that it stops undoing once the board is full.",
        "**其实有解**，但程序没有给出。请检查八个方向、边界判断，以及走满棋盘后是否还在撤销。";
    no_claim: "**The task asks for the count**, and the text states none.", "**题目要求解的个数**，但文本中没有给出。";
    log(moves, solutions):
        "Moves in the log: {moves}. Solutions reached while it is sound: {solutions}.",
        "日志共 {moves} 步，在没有出错的部分找到了 {solutions} 个解。";
    on_line(line, what): "Line {line}: {what}", "原文第 {line} 行：{what}";
}
