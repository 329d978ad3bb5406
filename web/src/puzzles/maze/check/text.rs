//! The words of Check for the maze.

use crate::puzzles::maze::text::{bad_step, moves};
use homework::puzzles::maze::{Fault, Judged, Reading, Report, Verdict};
use messages::board::pair;
use messages::{Locale, counted, homework as say, phrases, sentences};
use solver::engine::Goal;

pub fn verdict(locale: Locale, report: &Report, goal: Goal) -> String {
    let paths = |count: u64| counted(locale, count, ["path", "paths", "条路径"]);
    let listed = paths(report.paths.into());
    match report.verdict {
        Verdict::Right if goal == Goal::Best => right_shortest(locale).to_owned(),
        Verdict::Right if goal == Goal::All || report.paths > 1 => right_all(locale, &listed),
        Verdict::Right => right_one(locale).to_owned(),
        Verdict::RightlyNone => rightly_none(locale).to_owned(),
        Verdict::Incident(incident) => {
            let headline = say::headline(
                locale,
                &homework::Report { incident: Some(incident), ..Default::default() },
            );
            sentences(locale, &[&headline, &say::incident(locale, incident)])
        }
        Verdict::NothingFound => nothing_found(locale).to_owned(),
        Verdict::WrongPaths if let (1, [lone]) = (report.paths, &report.shown[..]) => {
            path_verdict(locale, lone)
        }
        Verdict::WrongPaths => some_wrong(locale, &(report.paths - report.valid), &listed),
        Verdict::Repeats => repeats(locale).to_owned(),
        Verdict::PathExists => path_exists(locale).to_owned(),
        Verdict::NotShortest { moves: made, fewest } => {
            not_shortest(locale, &moves(locale, made as usize), &moves(locale, fewest as usize))
        }
        Verdict::Missing { total } => missing(locale, &listed, &paths(total)),
        Verdict::LooksIncomplete { total } => incomplete(locale, &listed, &paths(total)),
        Verdict::TotalUnknown => total_unknown(locale).to_owned(),
        Verdict::PartlyRead => partly_read(locale).to_owned(),
    }
}

pub fn path_verdict(locale: Locale, judged: &Judged) -> String {
    match (judged.fault, judged.path.last()) {
        (Some(Fault::Step(bad)), _) => bad_step(locale, bad),
        (Some(Fault::Repeats(line)), _) => same_as(locale, &line),
        (Some(Fault::StopsShort), Some(&last)) => stops_short(locale, &pair(locale, last)),
        _ => a_path(locale, &moves(locale, judged.path.len().saturating_sub(1))),
    }
}

pub fn reading(locale: Locale, reading: Reading) -> String {
    let mut parts = Vec::new();
    match reading {
        Reading::Squares { one_based, column_first, from_exit } => {
            parts.push(say::base(locale, one_based));
            parts.push(say::order(locale, homework::Shape::Pairs, column_first));
            parts.extend(from_exit.then(|| backwards(locale)));
        }
        Reading::Directions => parts.push(directions(locale)),
        Reading::StepGrids => parts.push(say::shape(locale, homework::Shape::StepGrids)),
    }
    read_as(locale, &parts.join(crate::puzzles::maze::text::comma(locale)))
}

phrases! {
    your_output: "What your program printed", "程序的输出";
    paste_here: "Such as (0,0) (1,0) (2,0), or DDRR, or a grid of step numbers.", "例如 (0,0) (1,0) (2,0)，或 DDRR，或标有步数的矩阵。";
    task: "What was asked for", "要求输出";
    asked_for(goal): "Asked for: {goal}.", "要求输出：{goal}。";
    invitation:
        "**Is your path right?** Put your own maze in with the Maze menu, and paste what your program printed.",
        "**你的路径对吗？**先在“迷宫”菜单里换成你的迷宫，再把程序的输出粘贴进来。";
    checking: "Checking…", "正在检查……";
    too_long(limit): "**This text is too long.** The limit is {limit} MB.", "**文本太长了**，上限是 {limit} MB。";
    read: "Read ", "读到 ";
    valid: "Right ", "正确 ";
    distinct: "Right and different ", "正确且不重复 ";
    read_as(parts): "Read as: {parts}.", "识别为：{parts}。";
    backwards: "from the exit back", "从出口往回写";
    directions: "directions from the start", "从入口出发的方向序列";
    unread(lines): "These lines were not understood, or hold a number that the paths do not bear out: {lines}.", "这些行没能读懂，或者其中的数与路径对不上：{lines}。";

    right_one: "**Correct:** the path leads from the start to the exit.", "**正确：**这条路径从入口通到了出口。";
    right_all(paths): "**Correct:** {paths}, and the maze has no other.", "**正确：**共 {paths}，没有遗漏。";
    right_shortest: "**Correct:** no path is shorter.", "**正确：**没有更短的路径了。";
    rightly_none: "**Correct:** this maze has no path.", "**正确：**这个迷宫确实没有通路。";
    nothing_found:
        "**No path was found in this text.** Print it as squares, as the letters D, R, U and L, or as a grid of step numbers.",
        "**这段文字里没有找到路径。**请把它打印成坐标序列、由 D R U L 组成的方向串，或标有步数的矩阵。";
    some_wrong(wrong, paths): "**Wrong: {wrong} of {paths}.**", "**有错：{paths}中有 {wrong} 条不对。**";
    repeats: "**Each path is right, but some are printed more than once.**", "**每条路径都对，但有的重复输出了。**";
    path_exists: "**The text says that there is no path, and this maze has one.**", "**输出说没有通路，但这个迷宫是有通路的。**";
    not_shortest(moves, fewest): "**This is not the shortest path.** It has {moves}, and the shortest has {fewest}.", "**这不是最短路径。**它有 {moves}，而最短的只要 {fewest}。";
    missing(listed, total): "**Some paths are missing.** The text has {listed}, and the maze has {total}.", "**漏了一些路径。**输出里有 {listed}，而迷宫共有 {total}。";
    incomplete(listed, total): "**Each path is right, but they are not all.** The text has {listed}, and the maze has {total}.", "**每条路径都对，但不是全部。**输出里有 {listed}，而迷宫共有 {total}。";
    total_unknown: "**Each path is right**, but the maze has too many to tell whether these are all.", "**每条路径都对**，但迷宫的路径太多，无法确认是否齐全。";
    partly_read: "**Some lines were not understood.** Nothing is wrong in the rest.", "**有些行没能读懂**，其余部分没有发现问题。";
    a_path(moves): "A path of {moves}.", "路径正确，共 {moves}。";
    same_as(line): "**This is the path of line {line} again.**", "**与原文第 {line} 行的路径相同。**";
    stops_short(square): "**The path stops on {square}**, short of the exit.", "**路径停在 {square}**，还没有到出口。";
}
