//! The words of Solutions.

use crate::components;
pub(super) use crate::components::text::close;
use crate::puzzle_api::solutions::progress::Progress;
use crate::puzzle_api::solutions::{Gallery, ListWords};
use messages::{Grouped, Locale, counted, phrases, sentences};

/// The sentence beside the counts.
pub fn standing(locale: Locale, words: &ListWords, progress: Progress, len: Option<u64>) -> String {
    if let Some(why) = words.why_empty {
        return why.to_owned();
    }
    let state = match progress {
        _ if len == Some(0) => there_is_none(locale).to_owned(),
        Progress::Estimating => estimating(locale).to_owned(),
        Progress::Asking { seconds: None, .. } => not_counted(locale).to_owned(),
        Progress::Asking { percent, seconds: Some(seconds) } => {
            would_take(locale, &duration(locale, seconds), &percent)
        }
        Progress::Running { percent, seconds: None } => counting(locale, &percent),
        Progress::Running { percent, seconds: Some(seconds) } => {
            counting_with_time(locale, &percent, &duration(locale, seconds))
        }
        Progress::TooLarge => words.too_large.clone(),
        Progress::Failed => String::new(),
        Progress::Done => words.about.to_owned(),
    };
    sentences(locale, &[&state, &words.scope])
}

fn duration(locale: Locale, seconds: u64) -> String {
    match seconds {
        ..100 => counted(locale, seconds.max(1), ["second", "seconds", "秒"]),
        100..6000 => counted(locale, (seconds + 30) / 60, ["minute", "minutes", "分钟"]),
        _ => counted(locale, (seconds + 1800) / 3600, ["hour", "hours", "小时"]),
    }
}

pub fn group_heading(locale: Locale, words: &ListWords, number: u64, members: usize) -> String {
    let members = components::text::solutions(locale, members as u64);
    format!("{} · {members}", (words.entry)(locale, &Grouped(number + 1)))
}

pub fn handout_title(
    locale: Locale,
    gallery: &dyn Gallery,
    first: u64,
    count: u64,
    len: Option<u64>,
) -> String {
    let size = gallery.list().size;
    let of = len.map_or(String::new(), |len| format!(" / {}", Grouped(len)));
    let (name, from, to) = (gallery.words(locale).name, Grouped(first + 1), Grouped(first + count));
    format!("{} · {name} {from}–{to}{of}", components::text::board(locale, &size.rows, &size.cols))
}

/// Where boards are reached by counting whole subtrees, the search's place says nothing.
pub fn seeking(locale: Locale, is_walked: bool, sought: u64, passed: u64) -> String {
    let is_walking = passed < sought && is_walked;
    let reached = if is_walking { passed_so_far(locale, &Grouped(passed)) } else { String::new() };
    sentences(locale, &[&looking_for(locale, &Grouped(sought + 1)), &reached])
}

phrases! {
    estimating: "Timing a small part of the count…", "正在试算一小部分，估计用时……";
    not_counted: "**Not counted yet.** Counting may take a while, and you can cancel it.", "**还没有统计。**统计可能要花一些时间，可以随时取消。";
    would_take(time, percent):
        "**The count needs about {time}** on this device, with {percent}% done. Count now?",
        "**在这台设备上大约还要 {time}**（已完成 {percent}%）。现在统计吗？";
    counting(percent): "Counting: {percent}%…", "正在统计：{percent}%……";
    counting_with_time(percent, time): "Counting: {percent}%, about {time} left.", "正在统计：{percent}%，大约还要 {time}。";
    there_is_none: "**There is no solution:** every possibility has been ruled out.", "**无解：**所有可能都已排除。";

    go_to: "Go to number", "跳到第几个";
    go: "Go", "跳转";
    no_such_number(last): "There is no such number in this list. Type one from 1 to {last}.", "列表里没有这个序号，请输入 1 到 {last} 之间的整数。";
    empty_list: "This list is empty. Try another board.", "列表是空的，请换一个棋盘试试。";
    looking_for(number): "Looking for number {number}…", "正在寻找第 {number} 个……";
    passed_so_far(count): "{count} passed so far.", "已经过 {count} 个。";
    searching_name: "Searching", "正在搜索";
    search_stopped: "The search for more boards is stopped.", "已停止寻找更多的解。";
    go_on: "Go on", "继续";

    found_as(number): "The whole search finds it as **solution {number}**.", "它是完整搜索找到的**第 {number} 个解**。";
    watch_found: "Watch it being found", "看它是怎么找到的";
    open_in_play: "Open in Play", "在“动手”中打开";

    save_or_print: "Save or print", "保存、打印";
    format: "File format", "文件格式";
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
