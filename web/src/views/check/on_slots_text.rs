//! The words of Check for a puzzle with slots.

use crate::components::text::solutions;
use homework::on_slots::{MAX_BYTES, Notation, Report, Verdict};
use messages::{Grouped, Locale, phrases};

pub fn verdict(locale: Locale, report: &Report, is_program: bool) -> String {
    let (answers, distinct) = (Grouped(report.answers.into()), Grouped(report.distinct.into()));
    match report.verdict {
        Verdict::AllRight if report.answers == 1 => only_one(locale).to_owned(),
        Verdict::AllRight => all_right(locale, &answers),
        Verdict::OneRight => one_right(locale).to_owned(),
        Verdict::CountRight(0) => none_right(locale).to_owned(),
        Verdict::CountRight(total) => count_right(locale, &solutions(locale, total)),
        Verdict::BestRight(best) => best_right(locale, &best),
        Verdict::Faulty(_) if report.answers == 1 => no_solution(locale).to_owned(),
        Verdict::Faulty(count) => faulty(locale, &Grouped(count.into()), &answers),
        Verdict::Repeats(count) => repeats(locale, &Grouped(count.into()), &answers),
        Verdict::Missing { total } => missing(locale, &distinct, &Grouped(total)),
        Verdict::CountWrong { claimed, total } => {
            count_wrong(locale, &Grouped(claimed), &solutions(locale, total))
        }
        Verdict::NotBest { value, best } => not_best(locale, &value, &best),
        Verdict::NothingFound => nothing_found(locale).to_owned(),
        Verdict::TooLong => too_long(locale, &(MAX_BYTES / 1_000_000)),
        Verdict::OtherInstance if is_program => other_numbers(locale).to_owned(),
        Verdict::OtherInstance => other_instance(locale).to_owned(),
        Verdict::PartlyRead => partly_read(locale).to_owned(),
        Verdict::OneOf { total } => one_of(locale, &Grouped(total)),
        Verdict::AllButEmpty => all_but_empty(locale).to_owned(),
        Verdict::Uncounted => uncounted(locale).to_owned(),
    }
}

pub fn notation(locale: Locale, notation: Notation) -> String {
    match notation {
        Notation::Plain => String::new(),
        Notation::Flags => as_flags(locale).to_owned(),
        Notation::Numbers { base } => as_numbers(locale, &base),
    }
}

phrases! {
    invitation:
        "**Type or paste an answer, or paste your program.** It is judged on the puzzle shown here, so set that to yours first.",
        "**输入或粘贴答案，也可以直接粘贴程序。**判定依据的是这里显示的题目，请先把它改成你的题目。";
    counts: "Answers read: |Valid: |Different: ", "读到的答案：|合法：|互不相同：";
    all_right(count): "**Right: all {count} solutions are there.**", "**正确：{count} 个解一个不少。**";
    only_one: "**Right: this is the only solution.**", "**正确：这就是唯一的解。**";
    one_right: "**Right: this is a solution.**", "**正确：这是一个解。**";
    none_right: "**Right: there is no solution.**", "**正确：这道题无解。**";
    count_right(solutions): "**The total is right: {solutions}.**", "**总数正确：共 {solutions}。**";
    best_right(best): "**Right: the best value is {best}.**", "**正确：最优值是 {best}。**";
    no_solution: "**This is not a solution.** The picture shows why.", "**这不是一个解。**原因见图。";
    faulty(count, answers): "**Not right: {count} of the {answers} answers are no solutions.**", "**不对：{answers} 个答案里有 {count} 个不是解。**";
    repeats(count, answers): "**Not right: {count} of the {answers} answers repeat an earlier one.**", "**不对：{answers} 个答案里有 {count} 个与前面的重复。**";
    missing(count, total): "**Solutions are missing:** these are {count} of {total}.", "**漏解了：**一共有 {total} 个解，这里只有 {count} 个。";
    count_wrong(claimed, solutions): "**The total is not {claimed}:** this puzzle has {solutions}.", "**总数不是 {claimed}：**这道题有 {solutions}。";
    not_best(value, best): "**Not right: the best value is {best}**, and this answer gives {value}.", "**不对：最优值是 {best}，**而这个答案给出的是 {value}。";
    nothing_found:
        "**No answer was found in this text.** Give each solution a line, with spaces or commas between its parts.",
        "**没有读到答案。**请每行写一个解，各项之间用空格或逗号隔开。";
    too_long(megabytes): "**This text is too long to check.** The limit is {megabytes} MB.", "**文字太长，无法检查。**上限是 {megabytes} MB。";
    other_instance: "**This seems to answer another puzzle.** Set the one shown here to yours.", "**这看起来是另一道题的答案。**请把这里的题目改成你的题目。";
    other_numbers:
        "**I cannot judge this yet:** the numbers of the puzzle shown here are not in the program or its input. Set the puzzle to the program’s.",
        "**暂时无法判定：**程序和输入里都找不到这里所显示题目的数据。请把题目改成程序所用的数据。";
    partly_read: "**I cannot tell.** Nothing that I read is wrong, but I could not read all of it.", "**无法判定。**读懂的部分没有错，但有些内容没能读懂。";
    one_of(total):
        "**This is one of {total} solutions.** If all were asked for, the rest are missing. If one is enough, choose “First solution”.",
        "**这是 {total} 个解中的一个。**如果题目要求全部解，那就漏解了；如果只要一个，请选“第一个解”。";
    all_but_empty: "**Every subset is there but the empty one**, which may have been printed as an empty line.", "**除了空集，所有子集都在。**空集可能被输出成了空行。";
    uncounted: "**No answer that I read is wrong**, but the solutions are too many to tell whether all are there.", "**读到的答案都没有错，**但解太多，无法判断是否齐全。";
    as_flags: "Read as 1 or 0 for each item.", "按每项用 1 或 0 表示选或不选来理解。";
    as_numbers(base): "Read as the items’ numbers, counted from {base}.", "按从 {base} 开始的编号来理解。";
    unread: "Not read as answers:", "没能当作答案读取：";
    stray(word): "**“{word}” has no place here** in this puzzle.", "**在这道题里，“{word}”不应出现在这里。**";
    falls_short: "**This is not a solution.**", "**这不是一个解。**";
    repeats_line(line): "**The same as line {line}.**", "**与第 {line} 行重复。**";
    your_answer: "Your answer", "你的答案";
    a_missing_one: "One that is missing", "漏掉的一个解";
    a_better_one: "One with the best value", "一个最优解";
    adopt: "Take the puzzle from the program’s input", "按程序的输入设置题目";
    one_file: "Only the first file was opened. This puzzle is checked one file at a time.", "只打开了第一个文件。这类题目一次只能检查一个文件。";
}
