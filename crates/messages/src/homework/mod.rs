//! The checker's verdicts in words.

mod causes;
mod faults;
mod findings;
mod incidents;
mod look_at;
mod obstacles;
mod table;

pub use causes::{advice, bug, cause, evidence};
pub use faults::{board_verdict, fault, slip};
pub use findings::finding;
pub use incidents::{incident, silent_failures};
pub use look_at::{look_at, look_at_heading};
pub use obstacles::obstacle;
pub use table::{Row, csv, summary, table_head, table_row, unjudged_row, unread_row};

use crate::{Grouped, Lang, Locale, counted, phrases, sentences};
use homework::{Finding, FirstGrid, Obstacle, Puzzle, Report, Shape, Status};
use solver::Size;

/// The verdict in one sentence.
pub fn headline(locale: Locale, report: &Report) -> String {
    // A judge's refusal is news only where the output shows nothing wrong.
    let is_judged_wrong = report.status() == Status::Wrong && !report.has_broken_off();
    if let Some(incident) = report.incident
        && !is_judged_wrong
        && (report.has_broken_off() || report.obstacle.is_none())
    {
        return incidents::headline(locale, incident.kind).into();
    }
    if let Some(blocking) = report.obstacle {
        return obstacle(locale, blocking, report.reading.puzzle);
    }
    if let Some(leading) = leading_finding(report) {
        return finding(locale, leading, report);
    }
    match report.status() {
        Status::Right => of_right(locale, report),
        Status::Wrong => of_wrong(locale, report),
        Status::Undecided if report.unread_count > 0 => partly_read(locale).into(),
        Status::Undecided if report.boards == 0 => cannot_tell(locale).into(),
        Status::Undecided => not_all_checked(locale).into(),
    }
}

/// A finding that is the whole verdict.
fn leading_finding(report: &Report) -> Option<Finding> {
    if report.incident.is_some() {
        return None;
    }
    let has_other_fault =
        report.findings.iter().any(Finding::is_fault) || report.valid < report.boards;
    report.findings.iter().copied().find(|finding| match finding {
        Finding::HalfDone { .. } | Finding::NoTourExists => true,
        Finding::LooksIncomplete { .. } => !has_other_fault,
        _ => false,
    })
}

/// The findings that the headline has not already given.
pub fn other_findings(report: &Report) -> Vec<Finding> {
    let leading = leading_finding(report);
    report.findings.iter().copied().filter(|&finding| Some(finding) != leading).collect()
}

fn of_right(locale: Locale, report: &Report) -> String {
    for finding in &report.findings {
        if let Finding::Partial { listed, total } = *finding {
            return some_right(locale, &Grouped(listed.into()), &Grouped(total.count));
        }
    }
    match report.reading.shape {
        Shape::Log => log_right(locale).into(),
        Shape::Counts => count_right(locale).into(),
        _ => all_right(locale, &answers(locale, report.reading.puzzle, report.boards.into())),
    }
}

fn of_wrong(locale: Locale, report: &Report) -> String {
    let first_fault = report.findings.iter().find(|finding| finding.is_fault());
    if let (Some(first), Some(size)) = (report.lone_fault, report.reading.size) {
        return sentences(locale, &[one_wrong(locale), &fault(locale, first, size)]);
    }
    match report.reading.shape {
        Shape::Log => log_wrong(locale).into(),
        Shape::Counts if first_fault == Some(&Finding::NoBoards) => only_a_count(locale).into(),
        Shape::Counts => count_wrong(locale).into(),
        _ if report.valid == report.boards => set_wrong(locale).into(),
        _ => {
            let boards = answers(locale, report.reading.puzzle, report.boards.into());
            some_wrong(locale, &Grouped((report.boards - report.valid).into()), &boards)
        }
    }
}

/// The locale that numbers rows and columns as the text's own squares do.
pub fn in_own_numbering(locale: Locale, report: &Report) -> Locale {
    match report.reading.one_based {
        Some(one_based) if report.reading.shape != Shape::StepGrids => {
            Locale { one_based, ..locale }
        }
        _ => locale,
    }
}

/// "92 boards, 8×8, lists of positions, 0-based, index = row"
pub fn reading(locale: Locale, report: &Report) -> String {
    let reading = report.reading;
    let mut parts: Vec<String> = vec![puzzle(locale, reading.puzzle).into()];
    parts
        .extend((report.boards > 0).then(|| answers(locale, reading.puzzle, report.boards.into())));
    parts.extend(reading.size.map(|largest| match reading.mixed_sizes {
        true => sizes_up_to(locale, &size(largest)),
        false => size(largest),
    }));
    let words = [
        Some(shape(locale, reading.shape)),
        reading.one_based.map(|one_based| base(locale, one_based)),
        reading.column_first.map(|column_first| order(locale, reading.shape, column_first)),
        reading.serials.and_then(|serials| match serials {
            true => Some(serials_skipped(locale)),
            false => (reading.shape == Shape::Log).then(|| last_skipped(locale)),
        }),
        reading.ruler.filter(|&ruler| ruler).map(|_| ruler_skipped(locale)),
        reading.first_grid.map(|meaning| first_grid(locale, meaning)),
        (reading.printed_twice > 0).then(|| printed_twice(locale)),
        (reading.frames > 0).then(|| frames_skipped(locale)),
    ];
    parts.extend(words.into_iter().flatten().map(String::from));
    parts.extend(reading.queen.map(|glyph| queen_is(locale, &glyph)));
    parts
        .extend(reading.start.map(|start| starting_on(locale, &crate::board::pair(locale, start))));
    parts.extend(reading.claim_line.map(|line| total_on_line(locale, &line)));
    let parts = parts.join(if locale.lang == Lang::En { ", " } else { "，" });
    if reading.by_validity { read_by_validity(locale, &parts) } else { read_as(locale, &parts) }
}

/// Whether the report has a reading to show.
pub fn has_reading(report: &Report) -> bool {
    report.boards > 0 || matches!(report.obstacle, None | Some(Obstacle::BadTask))
}

/// What stands above the lines that were not understood.
pub fn unread(locale: Locale, count: u32) -> String {
    unread_lines(locale, &counted(locale, count.into(), ["line", "lines", "行"]))
}

pub fn line(locale: Locale, line: u32) -> String {
    line_number(locale, &line)
}

pub fn size(size: Size) -> String {
    format!("{}×{}", size.rows, size.cols)
}

pub fn puzzle(locale: Locale, puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Queens => queens(locale),
        Puzzle::Knight => knight(locale),
    }
}

pub fn shape(locale: Locale, shape: Shape) -> &'static str {
    match shape {
        Shape::Lists => lists(locale),
        Shape::Pairs => pairs(locale),
        Shape::Algebraic => algebraic(locale),
        Shape::Grids => grids(locale),
        Shape::StepGrids => step_grids(locale),
        Shape::SquareIds => square_ids(locale),
        Shape::Counts => counts(locale),
        Shape::Log => log(locale),
    }
}

pub fn base(locale: Locale, one_based: bool) -> &'static str {
    if one_based { from_one(locale) } else { from_zero(locale) }
}

pub fn order(locale: Locale, shape: Shape, column_first: bool) -> &'static str {
    match (shape, column_first) {
        (Shape::Lists, false) => index_is_row(locale),
        (Shape::Lists, true) => index_is_column(locale),
        (_, false) => row_then_column(locale),
        (_, true) => column_then_row(locale),
    }
}

pub fn first_grid(locale: Locale, meaning: FirstGrid) -> &'static str {
    match meaning {
        FirstGrid::Answer => first_is_answer(locale),
        FirstGrid::Fixed => first_is_fixed(locale),
        FirstGrid::Blocked => first_is_blocked(locale),
    }
}

fn answers(locale: Locale, puzzle: Puzzle, count: u64) -> String {
    match puzzle {
        Puzzle::Queens => counted(locale, count, ["board", "boards", "个棋盘"]),
        Puzzle::Knight => counted(locale, count, ["tour", "tours", "条路线"]),
    }
}

phrases! {
    all_right(boards): "**Correct**: {boards}, and nothing wrong.", "**正确**：共 {boards}，没有发现问题。";
    some_right(listed, total): "**{listed} of {total}, all correct.**", "**列出了 {total} 个解中的 {listed} 个，全部正确。**";
    some_wrong(wrong, boards): "**Wrong: {wrong} of {boards}.**", "**有错：{boards}中有 {wrong} 个不对。**";
    one_wrong: "**This is not a solution.**", "**这不是一个正确的解。**";
    set_wrong: "**Each board is right, but the answer as a whole is not.**", "**每个解本身都对，但整体结果有问题。**";
    count_right: "**The count is correct.**", "**解的个数正确。**";
    count_wrong: "**The count is wrong.**", "**解的个数不对。**";
    only_a_count: "**The count is here, but not the solutions.**", "**只有解的个数，没有给出解。**";
    log_right: "**Every move in the log is sound.**", "**日志中的每一步都没有问题。**";
    log_wrong: "**The search goes wrong.**", "**搜索过程有错。**";
    partly_read:
        "**Some lines were not understood.** Nothing is wrong in the rest.",
        "**有些行没能读懂**，其余部分没有发现问题。";
    not_all_checked:
        "**Each board is right, but the answer as a whole could not be confirmed.**",
        "**每个解本身都对，但整体结果无法确认。**";
    cannot_tell: "**This count cannot be checked.**", "**无法核对这个数。**";
    unread_lines(lines):
        "Not understood, and so not checked: {lines}. Look for a missing or stray character, or change how the text is read.",
        "有 {lines}看起来是数据，但没能读懂，所以没有检查。请看看是否多了或少了字符，或者点“识别得不对？”修改。";
    line_number(line): "Line {line}", "原文第 {line} 行";

    read_as(parts): "Read as: {parts}.", "识别为：{parts}。";
    read_by_validity(parts):
        "Read as: {parts}. Other readings were tried; this one makes everything valid.",
        "识别为：{parts}。也试过别的理解方式，只有这一种全部正确。";
    queens: "N queens", "N 皇后";
    knight: "Knight’s tour", "马踏棋盘";
    sizes_up_to(size): "several sizes up to {size}", "多种大小（最大 {size}）";
    lists: "lists of positions", "位置序列";
    pairs: "coordinate pairs", "坐标对";
    algebraic: "chess squares (a1 at the bottom left)", "国际象棋记法（a1 在左下角）";
    grids: "drawn grids", "字符棋盘";
    step_grids: "grids of step numbers", "步数矩阵";
    square_ids: "a path of square ids", "格子编号序列";
    counts: "the count only", "只有解的个数";
    log: "a log of moves", "搜索日志";
    from_zero: "0-based", "从 0 开始";
    from_one: "1-based", "从 1 开始";
    index_is_row: "index = row", "下标是行";
    index_is_column: "index = column", "下标是列";
    row_then_column: "row first", "先行后列";
    column_then_row: "column first", "先列后行";
    serials_skipped: "first number of each line skipped", "每行第一个数是序号";
    last_skipped: "last number of each line skipped", "忽略每行最后一个数";
    ruler_skipped: "ruler line skipped", "跳过标尺行";
    first_is_answer: "first grid is an answer", "第一个棋盘是答案";
    first_is_fixed: "first grid shows fixed queens", "第一个棋盘是预先放好的皇后";
    first_is_blocked: "first grid shows blocked squares", "第一个棋盘是禁放的格子";
    printed_twice: "answers printed twice count once", "同一个解打印两遍只算一次";
    frames_skipped: "pictures of the search at work skipped", "跳过搜索过程中的棋盘";
    queen_is(glyph): "queen = {glyph}", "{glyph} 表示皇后";
    starting_on(square): "start {square}", "起点 {square}";
    total_on_line(line): "total on line {line}", "总数在原文第 {line} 行";
}
