//! The words of Solutions.

use super::progress::Progress;
use super::source::Source;
use crate::components;
pub(super) use crate::components::text::close;
use crate::link::Link;
use messages::board::pair;
use messages::{Grouped, Voice, counted, phrases, sentences};
use protocol::List;
use solver::queens::{MAX_COUNTED, Symmetry};

/// The sentence beside the counts.
pub fn standing(
    voice: Voice,
    link: &Link,
    source: &Source,
    progress: Progress,
    len: Option<u64>,
) -> String {
    let state = match (progress, &source.list) {
        _ if len == Some(0) => there_is_none(voice).to_owned(),
        (Progress::Estimating, _) => estimating(voice).to_owned(),
        (Progress::Asking { seconds: None, .. }, _) => not_counted(voice).to_owned(),
        (Progress::Asking { percent, seconds: Some(seconds) }, _) => {
            would_take(voice, &duration(voice, seconds), &percent)
        }
        (Progress::Running { percent, seconds: None }, _) => counting(voice, &percent),
        (Progress::Running { percent, seconds: Some(seconds) }, _) => {
            counting_with_time(voice, &percent, &duration(voice, seconds))
        }
        (Progress::TooLarge, List::Tours(..)) => too_many_tours(voice).to_owned(),
        (Progress::TooLarge, _) => too_many_solutions(voice, &MAX_COUNTED),
        (Progress::Failed, _) => String::new(),
        (Progress::Done, List::Solutions(_)) => in_search_order(voice).to_owned(),
        (Progress::Done, List::Families(givens)) if givens.is_empty() => {
            about_families(voice).to_owned()
        }
        (Progress::Done, List::Families(_)) => about_given_families(voice).to_owned(),
        (Progress::Done, List::Tours(..)) => about_tours(voice).to_owned(),
    };
    sentences(voice, &[&state, &subject(voice, link, source)])
}

/// What narrows the list, if anything does.
pub fn subject(voice: Voice, link: &Link, source: &Source) -> String {
    if source.is_tours() {
        return starting_at(voice, &pair(voice, link.first_square()));
    }
    let squares: Vec<_> = source.through.iter().map(|&square| pair(voice, square)).collect();
    let filter =
        if squares.is_empty() { String::new() } else { only_through(voice, &squares.join(" ")) };
    let has_givens = !(link.fixed.is_empty() && link.position.blocked.is_empty());
    sentences(voice, &[&filter, if has_givens { with_givens(voice) } else { "" }])
}

fn duration(voice: Voice, seconds: u64) -> String {
    match seconds {
        ..100 => counted(voice, seconds.max(1), ["second", "seconds", "秒"]),
        100..6000 => counted(voice, (seconds + 30) / 60, ["minute", "minutes", "分钟"]),
        _ => counted(voice, (seconds + 1800) / 3600, ["hour", "hours", "小时"]),
    }
}

pub fn entries(voice: Voice, list: &List, count: u64) -> String {
    match list {
        List::Solutions(_) => components::text::solutions(voice, count),
        List::Families(_) => counted(voice, count, ["family", "families", "类解"]),
        List::Tours(..) => counted(voice, count, ["tour", "tours", "条路线"]),
    }
}

pub fn list_name(voice: Voice, list: &List) -> &'static str {
    match list {
        List::Solutions(_) => solution_list(voice),
        List::Families(_) => family_list(voice),
        List::Tours(..) => tour_list(voice),
    }
}

/// `number` counts from 0.
pub fn entry_name(voice: Voice, list: &List, number: u64) -> String {
    let name = match list {
        List::Solutions(_) => solution_number,
        List::Families(_) => family_number,
        List::Tours(..) => tour_number,
    };
    name(voice, &Grouped(number + 1))
}

pub fn family_heading(voice: Voice, number: u64, members: usize) -> String {
    let members = components::text::solutions(voice, members as u64);
    format!("{} · {members}", family_number(voice, &Grouped(number + 1)))
}

pub fn handout_title(
    voice: Voice,
    list: &List,
    first: u64,
    count: u64,
    len: Option<u64>,
) -> String {
    let size = list.size();
    let of = len.map_or(String::new(), |len| format!(" / {}", Grouped(len)));
    let (name, from, to) = (list_name(voice, list), Grouped(first + 1), Grouped(first + count));
    format!("{} · {name} {from}–{to}{of}", components::text::board(voice, &size.rows, &size.cols))
}

/// Solutions are reached by counting whole subtrees, so there the search's place says nothing.
pub fn seeking(voice: Voice, list: &List, sought: u64, passed: u64) -> String {
    let is_walking = passed < sought && !matches!(list, List::Solutions(_));
    let reached = if is_walking { passed_so_far(voice, &Grouped(passed)) } else { String::new() };
    sentences(voice, &[&looking_for(voice, &Grouped(sought + 1)), &reached])
}

pub fn symmetry(voice: Voice, symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => as_found(voice),
        Symmetry::QuarterTurn => turned_90(voice),
        Symmetry::HalfTurn => turned_180(voice),
        Symmetry::ThreeQuarterTurn => turned_270(voice),
        Symmetry::Mirror => mirrored(voice),
        Symmetry::Flip => flipped(voice),
        Symmetry::Diagonal => across_diagonal(voice),
        Symmetry::AntiDiagonal => across_anti_diagonal(voice),
    }
}

phrases! {
    total: "solutions", "解的总数";
    total_of_one: "solution", "解的总数";
    unique: "up to symmetry", "本质不同的解";
    from_start: "from this start", "从该起点出发";
    from_all: "from all starts", "所有起点合计";
    estimating: "Timing a small part of the count…", "正在试算一小部分，估计用时……";
    not_counted: "**Not counted yet.** Counting may take a while, and you can cancel it.", "**还没有统计。**统计可能要花一些时间，可以随时取消。";
    would_take(time, percent):
        "**The count needs about {time}** on this device, with {percent}% done. Count now?",
        "**在这台设备上大约还要 {time}**（已完成 {percent}%）。现在统计吗？";
    counting(percent): "Counting: {percent}%…", "正在统计：{percent}%……";
    counting_with_time(percent, time): "Counting: {percent}%, about {time} left.", "正在统计：{percent}%，大约还要 {time}。";
    count_now: "Count", "开始统计";
    counting_name: "Counting", "统计进度";
    too_many_solutions(most):
        "**Too large to count here:** the limit is {most} × {most}. The gallery still lists solutions from the first on.",
        "**规模太大，这里数不过来：**最多统计到 {most} × {most}。仍然可以从第一个解开始往后浏览。";
    too_many_tours:
        "**Too many tours to count here:** try 5 × 5 or 6 × 6. The gallery still lists them from the first on.",
        "**路线太多，这里数不过来：**可以试试 5 × 5 或 6 × 6。仍然可以从第一条开始往后浏览。";
    there_is_none: "**There is no solution:** every possibility has been ruled out.", "**无解：**所有可能都已排除。";
    in_search_order: "Counted on this device. They are listed in the order that a row-by-row search finds them.", "结果由这台设备现场算出，按逐行搜索找到的先后顺序排列。";
    about_families:
        "Turning or reflecting a solution gives a solution. Those that turn into each other are one **family**: 8 boards, or fewer if a turn leaves one unchanged.",
        "把一个解旋转或翻转，得到的仍是解。能互相变成的解算作**一类**：通常有 8 个；如果旋转后与自身重合，就少于 8 个。";
    about_given_families:
        "Solutions are one **family** if a turn or reflection that leaves the puzzle unchanged carries one to the other.",
        "如果某种旋转或翻转不改变题目，却能把一个解变成另一个，它们就算作**一类**。";
    about_tours: "Listed in the order that Watch finds them. A tour and its reverse count as two.", "按“演示”中找到的先后顺序排列，同一条路线正走、反走算两条。";
    starting_at(square): "The knight starts on {square}.", "马从 {square} 出发。";
    only_through(squares): "Only those with a queen on **{squares}**.", "只看 **{squares}** 上有皇后的解。";
    with_givens: "This board’s fixed queens and blocked squares apply.", "已计入棋盘上的固定皇后和障碍格。";

    grouping: "Grouping", "排列方式";
    all: "All", "全部";
    families: "By symmetry", "按对称分类";
    go_to: "Go to number", "跳到第几个";
    go: "Go", "跳转";
    no_such_number(last): "There is no such number in this list. Type one from 1 to {last}.", "列表里没有这个序号，请输入 1 到 {last} 之间的整数。";
    empty_list: "This list is empty. Try another board.", "列表是空的，请换一个棋盘试试。";
    solution_list: "Solutions", "解";
    family_list: "Families", "解的分类";
    tour_list: "Tours", "路线";
    solution_number(number): "Solution {number}", "第 {number} 个解";
    family_number(number): "Family {number}", "第 {number} 类";
    tour_number(number): "Tour {number}", "第 {number} 条路线";
    as_found: "Original", "原图";
    turned_90: "Turn 90°", "旋转 90°";
    turned_180: "Turn 180°", "旋转 180°";
    turned_270: "Turn 270°", "旋转 270°";
    mirrored: "Left–right", "左右翻转";
    flipped: "Up–down", "上下翻转";
    across_diagonal: "Across ↘", "沿 ↘ 翻转";
    across_anti_diagonal: "Across ↙", "沿 ↙ 翻转";
    looking_for(number): "Looking for number {number}…", "正在寻找第 {number} 个……";
    passed_so_far(count): "{count} passed so far.", "已经过 {count} 个。";
    searching_name: "Searching", "正在搜索";
    search_stopped: "The search for more boards is stopped.", "已停止寻找更多的解。";
    go_on: "Go on", "继续";

    filter_title: "Filter by a queen", "按皇后位置筛选";
    filter_how: "Pick a square to keep only the solutions with a queen there.", "点一个格子，只看那里有皇后的解。";
    filter_key: "Each number is how many there are.", "格子上的数字就是这样的解的个数。";
    clear_filter: "Clear the filter", "清除筛选";
    cannot_filter(square):
        "{square} cannot be a filter: it is blocked, or a fixed queen holds or attacks it. Pick another square.",
        "不能按 {square} 筛选：它是障碍格，或已被固定的皇后占据、攻击。请换一个格子。";
    start_title: "Start square", "起点";
    start_how: "Pick a square to see the tours that start there.", "点一个格子，查看从那里出发的路线。";
    start_key: "Each number counts the tours from its square.", "格子上的数字就是路线的条数。";
    found_as(number): "The whole search finds it as **solution {number}**.", "它是完整搜索找到的**第 {number} 个解**。";
    watch_found: "Watch it being found", "看它是怎么找到的";
    open_in_play: "Open in Play", "在“动手”中打开";

    save_or_print: "Save or print", "保存、打印";
    format: "File format", "文件格式";
    lists_from(base): "Lists of columns, from {base}", "列号序列（从 {base} 开始）";
    csv_from(base): "CSV, from {base}", "CSV 表格（从 {base} 开始）";
    grids: "Grids of Q and dots", "Q 和点组成的棋盘";
    step_grids: "Grids of step numbers", "标有步数的棋盘";
    file_size(entries, size): "{entries}: **{size}**.", "共 {entries}，文件大小 **{size}**。";
    too_large_to_check(limit): "That is more than the {limit} MB that Check can read back.", "超过了“查作业”能读取的上限 {limit} MB。";
    too_large_to_save(limit):
        "That is **too large to save**: the limit is {limit}. Narrow the list, or choose a smaller board.",
        "**文件太大，无法保存**：上限是 {limit}。请缩小范围，或换一个小一些的棋盘。";
    count_first: "A list can be saved only once it is counted, so that its size is known.", "统计完成、知道文件大小之后才能保存。";
    save_file: "Save the file", "保存文件";
    writing(name, percent): "Writing {name}: {percent}%", "正在生成 {name}：{percent}%";
    saved(name):
        "{name} is ready. If no download began, this site blocks them: open the page in a tab of its own.",
        "{name} 已生成。如果没有开始下载，说明所在网站禁止下载，请在单独的标签页中打开本页。";
    print: "Print a handout", "打印讲义";
}
