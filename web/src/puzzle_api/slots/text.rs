//! The words that the puzzles with slots share.

use super::SlotsUi;
use messages::{Grouped, Locale, phrases};
use solver::puzzle_api::slots::{Flaw, Pruning, TAKE};

/// For the start of a sentence.
pub fn capital(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn take_or_leave(locale: Locale, value: u16) -> &'static str {
    if value == TAKE { take(locale) } else { leave(locale) }
}

/// Its name, and what it cuts.
pub fn pruning(locale: Locale, pruning: Pruning) -> [&'static str; 2] {
    let words: [fn(Locale) -> &'static str; 2] = match pruning {
        Pruning::Repeats => [repeats, repeats_idea],
        Pruning::Over => [over, over_idea],
        Pruning::Short => [short, short_idea],
        Pruning::Capacity => [capacity, capacity_idea],
        Pruning::Bound => [bound, bound_idea],
        Pruning::Clash => [clash, clash_idea],
        Pruning::Forward => [forward, forward_idea],
    };
    words.map(|say| say(locale))
}

pub fn flaw(locale: Locale, ui: &dyn SlotsUi, flaw: &Flaw) -> String {
    let quoted = crate::puzzle_api::play::text::quoted;
    match flaw {
        Flaw::Empty => empty(locale).to_owned(),
        Flaw::TooLong => too_long(locale).to_owned(),
        Flaw::Shape => shape(locale).to_owned(),
        Flaw::NotANumber(word) => not_a_number(locale, &quoted(word)),
        Flaw::OutOfRange { number, least, most } => {
            out_of_range(locale, &quoted(number), least, &Grouped((*most).into()))
        }
        Flaw::TooMany { count, most } => too_many(locale, count, most),
        Flaw::Own(own) => ui.own_flaw(locale, own).unwrap_or_default(),
    }
}

phrases! {
    take: "Take", "选";
    leave: "Leave", "不选";
    erase: "Erase", "擦除";
    did(choice): "**{choice}.**", "**{choice}。**";
    in_quotes(words): "“{words}”", "“{words}”";
    is_given(slot): "**{slot} is given**, and stays as it is.", "**{slot} 是题目给定的**，不能改动。";
    no_solution: "**This puzzle has no solution at all.**", "**这道题本身就无解。**";
    not_tested: "Its pruning is off, so nothing is ruled out here.", "剪枝已关闭，这里不排除任何选择。";
    pad_keys:
        "Keyboard: arrows move, a digit or letter fills in, and Backspace erases.",
        "键盘：方向键移动，按数字或字母填入，按退格键擦除。";
    button_keys: "Keyboard: Tab moves, Enter or Space picks.", "键盘：Tab 键移动，回车或空格选中。";

    repeats: "Skip repeats", "跳过重复元素";
    repeats_idea: "An item is cut if an equal one was tried in the same position.", "同一位置已经试过相同的元素，就剪枝。";
    over: "Too much", "超过目标";
    over_idea: "A branch is cut once its sum is over the target.", "和已经超过目标，就剪枝。";
    short: "Can’t reach it", "凑不够";
    short_idea: "A branch is cut if all the items left would not bring it to the target.", "剩下的数全选上也到不了目标，就剪枝。";
    capacity: "Constraint", "约束函数";
    capacity_idea: "Taking an item is cut if it does not fit.", "物品装不下，就剪掉“选”这一支。";
    bound: "Bound", "限界函数";
    bound_idea: "Leaving an item is cut if the bound cannot beat the best so far.", "上界不超过当前最优值，就剪掉“不选”这一支。";
    clash: "Test each choice", "逐步检查";
    clash_idea: "Without this, only a finished answer is tested.", "关掉以后，全部填完才检查。";
    forward: "Forward checking", "前向检查";
    forward_idea: "A digit is cut if it leaves another cell with no candidate.", "填入后会让别的格子没有候选数，就剪枝。";

    empty: "**Something is missing:** there is nothing to read here.", "**缺少内容：**这里没有可以读取的数据。";
    too_long: "**That text is far too long** for a puzzle of this kind.", "**这段文字太长了，**不像是这类题目的数据。";
    shape: "**I cannot tell which number is which.** Write it in one of the ways that are named below the box.", "**分不清哪个数是什么。**请按输入框下面说明的格式来写。";
    not_a_number(word): "**“{word}” is not a whole number.**", "**“{word}”不是整数。**";
    out_of_range(number, least, most): "**{number} is out of range:** it must be from {least} to {most}.", "**{number} 超出范围：**应在 {least} 到 {most} 之间。";
    too_many(count, most): "**{count} are too many:** the limit is {most}.", "**{count} 个太多了：**最多 {most} 个。";
}
