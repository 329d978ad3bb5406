//! How a student's program ended, in a first-year's words.

pub mod diagnosis;
mod faults;
mod ideas;
mod mistakes;
pub mod verdict;

use crate::{Grouped, Locale, phrases, sentences};
use ::program::{Ending, Language, Limit, Remark, limits};

/// The student's own text, set off from ours. Two stars in a row must not turn into stress.
pub fn quoted(text: &str) -> String {
    let short: String = text
        .chars()
        .take(200)
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .collect();
    format!("“{}”", short.replace("**", "*\u{2060}*\u{2060}"))
}

pub fn ending(locale: Locale, language: Language, ending: &Ending) -> String {
    let line = ending.line().unwrap_or(0);
    let (lead, why) = match ending {
        Ending::Normally => (ended(locale).to_owned(), String::new()),
        Ending::Syntax(problem) if line == 0 => {
            (cannot_start(locale).to_owned(), mistakes::explain(locale, &problem.mistake))
        }
        Ending::Syntax(problem) => (
            has_mistake(locale, &line, &problem.span.column),
            mistakes::explain(locale, &problem.mistake),
        ),
        Ending::Fault { fault, .. } => {
            (stopped(locale, &line), faults::explain(locale, language, fault))
        }
        Ending::Never { .. } => (never(locale, &line), never_why(locale).to_owned()),
        Ending::NeedsInput { .. } => (waits(locale, &line), String::new()),
        Ending::Unsupported { name, .. } if line == 0 => {
            (lacks(locale, &quoted(name)), not_yours(locale).to_owned())
        }
        Ending::Unsupported { name, .. } => {
            (lacks_on(locale, &line, &quoted(name)), not_yours(locale).to_owned())
        }
        Ending::Limit { limit: which, .. } => {
            (limit(locale, *which), if line > 0 { was_on(locale, &line) } else { String::new() })
        }
    };
    sentences(locale, &[&lead, &why])
}

fn limit(locale: Locale, limit: Limit) -> String {
    match limit {
        Limit::Source => long_source(locale, &(limits::SOURCE_BYTES / 1000)),
        Limit::Input => long_input(locale, &(limits::INPUT_BYTES / 1_000_000)),
        Limit::Nesting => nested(locale, &limits::NESTING),
        Limit::Memory => memory(locale, &Grouped(limits::CELLS as u64)),
        Limit::Output => output(locale, &(limits::OUTPUT_BYTES / 1_000_000)),
        Limit::Steps => steps(locale).to_owned(),
    }
}

pub fn remark(locale: Locale, line: u32, remark: &Remark) -> String {
    let text = match remark {
        Remark::Lax(spelling) => lax(locale, &quoted(spelling)),
        Remark::NoReturn(function) => no_return(locale, &quoted(function)),
        Remark::Random => random(locale).to_owned(),
        Remark::Clock => clock(locale).to_owned(),
        Remark::HashOrder => hash_order(locale).to_owned(),
        Remark::File(name) => file(locale, &quoted(name)),
        Remark::Doctests => doctests(locale).to_owned(),
        Remark::RanOn => ran_on(locale).to_owned(),
    };
    on_line(locale, &line, &text)
}

/// For output that is not a right answer to either puzzle, from a program that mentions neither.
pub(crate) fn not_judged(locale: Locale) -> &'static str {
    unknown_puzzle(locale)
}

phrases! {
    ended: "**The program has ended.**", "**程序运行结束。**";
    cannot_start: "**The program cannot start.**", "**程序无法启动。**";
    has_mistake(line, column): "**There is a mistake on line {line}, column {column}.**", "**第 {line} 行第 {column} 列有错误。**";
    stopped(line): "**The program stopped on line {line}.**", "**程序在第 {line} 行出错停止。**";
    never(line): "**The program never ends:** it goes round and round through line {line}.", "**程序陷入了死循环**，反复经过第 {line} 行。";
    never_why:
        "It came back with every variable just as it was before. Look for what should have changed on the way round.",
        "转了一圈之后，所有变量都和上一次完全相同。请找一找每一圈本该改变的是什么。";
    waits(line): "**The program is waiting for input** on line {line}.", "**程序正在等待输入**（第 {line} 行）。";
    lacks(name): "**Backtrack Lab cannot run {name}.**", "**回溯实验室还不能运行{name}。**";
    lacks_on(line, name): "**Backtrack Lab cannot run {name}**, on line {line}.", "**回溯实验室还不能运行第 {line} 行的{name}。**";
    not_yours:
        "That does not mean that your program is wrong. Run it with your own compiler, and check what it prints.",
        "这并不说明你的程序有错。请用自己的编译器运行，再把输出拿来检查。";
    was_on(line): "It was on line {line}.", "当时在第 {line} 行。";
    long_source(limit): "**The source is too long.** The limit is {limit} KB.", "**源代码太长**，上限是 {limit} KB。";
    long_input(limit): "**The input is too long.** The limit is {limit} MB.", "**输入太长**，上限是 {limit} MB。";
    nested(limit):
        "**The source is nested too deeply.** The limit is {limit} levels of brackets, blocks and operators.",
        "**代码嵌套太深。**括号、语句块和运算符最多嵌套 {limit} 层。";
    memory(limit):
        "**The program needs too much memory.** The limit is {limit} values. Look for a huge array, or a list that only grows.",
        "**程序占用的内存太多**，最多只能存 {limit} 个值。请看看是否有过大的数组，或只增不减的列表。";
    output(limit):
        "**The program prints too much.** The limit is {limit} MB. Look for a loop that prints without end, or try a smaller n.",
        "**程序的输出太多**，上限是 {limit} MB。请看看是否在循环里不停地打印，或换一个较小的 n。";
    steps:
        "**The program is slow, and was stopped.** It may be right. Try a smaller board.",
        "**程序运行太慢，已被中止。**它不一定有错，可以换个小一点的棋盘试试。";
    unknown_puzzle:
        "**The program has ended, and its answer is not judged.** It does not look like N queens or the knight’s tour. If it is one of them, say which.",
        "**程序运行结束，结果未作评判。**它看起来不是 N 皇后或马踏棋盘；如果是，请指明是哪一个。";

    on_line(line, text): "Line {line}: {text}", "第 {line} 行：{text}";
    lax(spelling): "only some compilers accept {spelling} here.", "这里的{spelling}只有部分编译器接受。";
    no_return(function):
        "{function} ends without returning a value. Nothing uses it here, but some compilers make such a program crash.",
        "{function}结束时没有返回值。这里没有用到它，但在有些编译器上程序会因此崩溃。";
    random: "random numbers here are not those of your own computer.", "这里的随机数和你自己电脑上的不一样。";
    clock: "the clock here counts steps, so times are not those of your own computer.", "这里的时钟按步数计时，所以用时和你自己电脑上的不一样。";
    hash_order:
        "the language leaves an order or an address open here, so your own run may print something else.",
        "语言没有规定这里的顺序或地址，你自己运行的结果可能不同。";
    file(name):
        "there are no files here. {name} is the input when it is read, and the output when it is written.",
        "这里没有文件。读{name}就是读输入框，写它就是写到输出。";
    doctests: "the examples in docstrings are not run here, so one that fails prints nothing.", "这里不运行文档字符串里的示例，所以示例不通过也不会有输出。";
    ran_on:
        "the program ran on past a fault, with 0 for what it read. Your own compiler may give something else, so fix the fault.",
        "程序越过错误继续运行，读到的值按 0 处理。你自己的编译器可能给出别的结果，请先改正这个错误。";
}
