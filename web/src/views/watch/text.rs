//! The player's words.

use crate::link::Pane;
pub(super) use crate::puzzle_api::watch::first_solution;
use messages::{Grouped, Locale, counted, phrases};
use solver::puzzles::Puzzle;

pub const CHECKS: [&str; 3] = ["check", "checks", "次检查"];
pub const PLACEMENTS: [&str; 3] = ["placement", "placements", "次放置"];

/// About what a laptop does, and the figure that the sentences quote.
const STEPS_A_SECOND: f64 = 1e8;

pub fn pane(locale: Locale, puzzle: Puzzle, pane: Pane) -> &'static str {
    match pane {
        Pane::Code => code(locale),
        Pane::Stack => stack_tab(locale),
        Pane::Tree => tree_tab(locale),
        Pane::Map => super::extras(locale, puzzle).map.map_or("", |map| map.name),
    }
}

pub fn speed_name(locale: Locale, speed: Option<u32>) -> String {
    match speed {
        Some(1_000_000) => million_a_second(locale).to_owned(),
        Some(speed) => counted(locale, speed.into(), ["step/s", "steps/s", "步/秒"]),
        None => fastest(locale).to_owned(),
    }
}

pub fn speed_is(locale: Locale, speed: Option<u32>) -> String {
    match speed {
        Some(speed) => {
            so_many_a_second(locale, &counted(locale, speed.into(), ["step", "steps", "步"]))
        }
        None => at_full_speed(locale).to_owned(),
    }
}

pub fn endless(locale: Locale, steps: f64) -> String {
    beyond_a_lifetime(locale, &roughly(steps), &duration(locale, steps))
}

pub fn toward_end(locale: Locale, steps: f64, done: u64) -> String {
    let left = steps - done as f64;
    if left <= 0.0 {
        return searching(locale).to_owned();
    }
    running_to_end(
        locale,
        &((done as f64 / steps * 100.0) as u32),
        &roughly(steps),
        &duration(locale, left),
    )
}

fn duration(locale: Locale, steps: f64) -> String {
    let seconds = steps / STEPS_A_SECOND;
    let (unit, name) = [
        (3.15e7, years(locale)),
        (86_400.0, days(locale)),
        (3600.0, hours(locale)),
        (60.0, minutes(locale)),
    ]
    .into_iter()
    .find(|&(unit, _)| seconds >= 2.0 * unit)
    .unwrap_or((1.0, self::seconds(locale)));
    format!("{} {name}", roughly((seconds / unit).max(2.0)))
}

/// One significant digit, which is all that an estimate has.
fn roughly(value: f64) -> String {
    let (mut digit, mut exponent) = (value, 0);
    while digit >= 9.5 && exponent < 308 {
        digit /= 10.0;
        exponent += 1;
    }
    let digit = (digit + 0.5) as u64;
    if exponent < 12 {
        return Grouped(digit * 10u64.pow(exponent)).to_string();
    }
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    format!("{digit} × 10{}", exponent.to_string().bytes().filter_map(raised).collect::<String>())
}

/// Each entry is the class that draws its symbol, and its name.
pub fn board_key(locale: Locale) -> [(&'static str, &'static str); 3] {
    [
        ("key pruned", key_pruned(locale)),
        ("key explored", key_explored(locale)),
        ("key free", key_free(locale)),
    ]
}

phrases! {
    algorithm: "Algorithm", "算法";
    second_algorithm: "Second algorithm", "对比的算法";
    goal: "Search for", "求解目标";
    compare: "Compare", "对比";
    stop_comparing: "Stop comparing", "结束对比";
    from_my_position: "From my position", "从我的局面继续";
    open_in_play: "Open in Play", "从这里自己试";

    best: "Best so far: ", "目前最优：";
    about_checks: "How checks are counted", "检查次数怎么算";


    transport: "Playback", "播放控制";
    restart: "Restart", "回到开头";
    back: "Back", "后退";
    play: "Run", "播放";
    pause: "Pause", "暂停";
    so_many_a_second(steps): "Speed: {steps} a second.", "速度：每秒 {steps}。";
    at_full_speed: "Speed: as fast as possible.", "速度：最快。";
    at_step(step): "Step {step}.", "第 {step} 步。";
    named(name, sentence): "{name}: {sentence}", "{name}：{sentence}";
    step: "Step", "单步";
    go_to_end: "Go to the end", "跳到结尾";
    more: "More", "更多";
    over: "Finish this branch", "搜完这个分支";
    out: "Back up a level", "搜完这一层";
    step_over: "Finish this branch: run until this choice is undone", "搜完这个分支：一直运行到这个选择被撤销";
    step_out: "Back up a level: run until the choice before it is undone", "搜完这一层：一直运行到上一层的选择被撤销";
    next_solution: "Next solution", "下一个解";
    previous_solution: "Previous solution", "上一个解";
    speed: "Speed", "速度";
    million_a_second: "1M steps/s", "百万步/秒";
    fastest: "Fastest", "最快";
    timeline: "Timeline", "时间轴";
    step_label: "Step ", "步数 ";
    step_of(step, total): "Step {step} of {total}", "第 {step} 步，共 {total} 步";
    indexing(steps): "{steps} so far…", "已算到 {steps}……";
    more_than(steps): "more than {steps}", "超过 {steps}";

    ok: "OK", "知道了";
    at_breakpoint: "Stopped at a breakpoint.", "已停在断点处。";
    no_earlier_hit: "No breakpoint was hit before, so this is the start.", "前面没有命中任何断点，已回到开头。";
    no_later_hit: "No breakpoint was hit after that, so this is the end.", "后面没有命中任何断点，已到达结尾。";
    past_the_end: "The search ends before that, so this is its last step.", "搜索在那之前就结束了，这里是最后一步。";
    retracing: "Going there from a checkpoint…", "正在从检查点赶往目标……";
    searching: "Searching. How far it is cannot be known in advance, and it may be very far.", "正在搜索。还要多久无法预知，可能会非常久。";
    running_to_end(percent, steps, time):
        "Running to the end: about {percent}% of some {steps} steps, with roughly {time} to go on a laptop.",
        "正在运行到结尾：全程约 {steps} 步，已完成约 {percent}%，普通电脑大约还要 {time}。";
    beyond_a_lifetime(steps, time):
        "**This search will not end in a lifetime.** It has an estimated {steps} steps or more: some {time} at 100 million steps a second. You can still run it, or choose a smaller board.",
        "**这次搜索一辈子也跑不完。**估计至少有 {steps} 步，即使每秒一亿步也要约 {time}。你仍然可以播放它，或换一个小一些的棋盘。";
    years: "years", "年";
    days: "days", "天";
    hours: "hours", "小时";
    minutes: "minutes", "分钟";
    seconds: "seconds", "秒";

    breakpoints: "Breakpoints", "断点";
    run_back: "Previous breakpoint", "上一个断点";
    run_on: "Next breakpoint", "下一个断点";
    on_backtrack: "Stop at every backtrack", "每次回溯时停下";
    on_solution: "Stop at every solution", "每找到一个解时停下";
    at_depth: "Stop at depth", "到达深度时停下";
    off: "Off", "不设";
    go_to_step: "Go to step", "跳到第几步";
    how_to_break: "To stop on a square, pick it on the board. To stop on a line, pick its number in the code.",
        "点棋盘上的格子，或点代码左侧的行号，也能设置断点。";
    how_to_break_on_line: "To stop on a line, pick its number in the code.", "点代码左侧的行号，也能设置断点。";
    how_to_break_two: "To stop on a square, pick it on a board. Breakpoints follow the first search, and the second once the first has ended.",
        "点棋盘上的格子也能设置断点。断点跟随第一个搜索；它结束后改为跟随第二个。";
    remove_breakpoint(square): "Remove the breakpoint on {square}", "去掉 {square} 的断点";
    clear_breakpoints: "Clear all", "全部清除";
    break_on_line(number): "Breakpoint on line {number}", "在第 {number} 行设断点";
    keys:
        "Keys: Space run, ← → step, L lecture, O finish the branch, U back up, P N solutions, [ ] breakpoints, − + speed, Home, End.",
        "快捷键：空格 播放，← → 单步，L 讲课模式，O 搜完分支，U 搜完这一层，P N 上/下一个解，[ ] 上/下一个断点，− + 调速，Home，End。";

    panes: "Pane", "面板";
    will_it_pass(choice): "**Next it tests {choice}. Will that pass?**", "**下一步检查 {choice}，能通过吗？**";
    board_tab: "Board", "棋盘";
    line_by_line: "Line by line", "逐行执行";
    code: "Code", "代码";
    language: "Programming language", "编程语言";
    edit_and_run: "Edit and run", "修改并运行";
    whole_program: "Whole program", "完整程序";
    copy_program: "Copy the whole program", "复制完整程序";
    download_program: "Download the whole program", "下载完整程序";
    copied: "The whole program is on the clipboard.", "完整程序已复制到剪贴板。";
    not_copied: "This page may not use the clipboard. Select the program below and copy it.", "本页无法使用剪贴板，请选中下面的程序手动复制。";
    code_counts_from_zero: "The code counts from 0, so its numbers are one less than the board’s.", "代码从 0 开始计数，所以比棋盘上的编号小 1。";
    check_passes: "→ passes", "→ 通过";
    check_fails: "→ fails", "→ 不通过";
    stack_tab: "Stack", "调用栈";
    no_calls: "No call is running.", "还没有正在运行的调用。";
    more_calls: "Show deeper calls", "显示更多调用";
    scores_key: "small number: moves left", "小字：下一步能走的格数";

    tree_tab: "Tree", "搜索树";
    key_explored: "explored", "已搜索";
    key_pruned: "pruned", "已剪枝";
    key_free: "still safe", "暂时安全";
    preparing: "Getting the search ready…", "正在准备搜索……";

    costs: "How the work grows with the board", "棋盘越大，步数涨得多快";
    checks: "checks", "检查";
    placements: "placements", "放置";
    chart: "A chart of the table below, on a logarithmic scale", "下表的对数坐标图";
    by_formula: " * From the formula nⁿ, not from a run.", "带 * 的数由公式 nⁿ 算出，没有实际运行。";
    board_from_here(board): "{board} from this start", "{board}（从当前局面出发）";
    pruning_turns(board, boards, checks):
        "On {board}, pruning turns **{boards} full boards** into **{checks}**.",
        "在 {board} 的棋盘上，剪枝把 **{boards} 种摆法**减少到 **{checks}**。";
    against(board, first, first_cost, second, second_cost):
        "On {board}, “{first}” takes **{first_cost}**, and “{second}” takes **{second_cost}**.",
        "在 {board} 的棋盘上，“{first}”用了 **{first_cost}**，“{second}”用了 **{second_cost}**。";
}

#[test]
fn estimates_keep_one_digit() {
    assert_eq!([7.4, 96.0, 23_456.0, 4.6e24].map(roughly), ["7", "100", "20,000", "5 × 10²⁴"]);
    assert_eq!(duration(Locale::default(), 3.6e12), "10 hours");
}
