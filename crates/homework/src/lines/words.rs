//! What the words around a number say that it is: a total, a size, or nothing of ours.
//!
//! Words are matched in lower case with a space on each side, so an entry may ask for a whole word.

use super::sheet::Role;
use super::tokens::{Kind, Token};

const ANSWERS: &str = "solutions| ways |tours |arrangements|configurations|answers|results\
    |solution count|solution total|solutioncount|解数|解的|解法|个解|总解|方案|摆法|放法|走法|种数|方法|路径数|路线|排列|布局|情况";
const ANSWER_UNITS: &str = " solution| way| tour| arrangement| configuration| answer| result| boards \
    | 种| 组| 条| 个解| 个方案| 个不同| 个可行| 个结果| 个答案| 个本质| 个独立| 套| 解 ";
const ADJECTIVES: &str = " distinct| unique| different| possible| valid| total| fundamental| open\
    | closed| knight ' s| knight| complete| legal| correct";
const TOTALS: &str = "total |count |cnt |sum |ans |answer |result |num |found |res ) |result ) |ans ) |共 |总数 |计 |个数 \
    |数量 |数目 |答案 |结果 |找到 ";
const LINKS: &str = ": |= |→ |is |are |为 |是 |有 |了 ";
const MEASURES: &str = "time|elapsed|took|check|node| call|step|move|attempt|tries|compar|iterat\
    |backtrack|conflict|exit|return|process|memory| id |seed|时|次|步|回溯|递归|检|节点|结点|学号|进程|代码|班\
    |choice|选择|选项";
const MEASURE_UNITS: &str = " ms | s | us | ns | sec| milli| micro| nano| % | kb | mb | times \
    | check| node| call| step| move| attempt| 次| 步| 秒| 毫秒| 微秒| 纳秒";
const SYMMETRY: &str = "distinct|unique|fundamental|symmetr|不同|本质|独立|对称|等价|去重";
const SIZES: &str =
    "size|dimension|of queens|many queens| n |边长|大小|规模|皇后数|皇后个数|皇后的|输入n|阶数|维";
pub(super) const PROMPTS: &str = " enter | input |输入";
const ORDINALS: &str =
    "第 |前 |# | no | no . |solution |case |first |top |board |tour |of |/ |< |< = |> |> = |- |~ ";

fn any(list: &str, test: &dyn Fn(&str) -> bool) -> bool {
    list.split('|').any(test)
}

pub(super) fn has(text: &str, list: &str) -> bool {
    any(list, &|word| text.contains(word))
}

pub(super) fn starts(text: &str, list: &str) -> bool {
    any(list, &|word| text.starts_with(word))
}

fn ends(text: &str, list: &str) -> bool {
    any(list, &|word| text.ends_with(word))
}

fn is_digits(token: &Token) -> bool {
    !matches!(token.kind, Kind::Word | Kind::Symbol(_))
}

/// The words and symbols among the first few dozen tokens, spaced for matching.
pub(super) fn wording(line: &[char], tokens: &[Token]) -> String {
    let mut text = String::from(" ");
    for token in tokens.iter().take(48).filter(|token| !is_digits(token)) {
        text.extend(token.text(line).iter().take(48).map(char::to_ascii_lowercase));
        text.push(' ');
    }
    text
}

/// The wording since the last number.
pub(super) fn before(line: &[char], tokens: &[Token]) -> String {
    let count = tokens.iter().rev().take(24).take_while(|token| !is_digits(token)).count();
    wording(line, &tokens[tokens.len() - count..])
}

/// The wording up to the next number.
pub(super) fn after(line: &[char], tokens: &[Token]) -> String {
    wording(line, &tokens[..tokens.iter().take(8).take_while(|token| !is_digits(token)).count()])
}

fn names_answers(mut after: &str) -> bool {
    while let Some(rest) = ADJECTIVES.split('|').find_map(|word| after.strip_prefix(word)) {
        after = rest;
    }
    starts(after, ANSWER_UNITS)
}

/// Whether the tokens that follow a number say what it counts.
pub(super) fn has_unit(line: &[char], following: &[Token]) -> bool {
    if following.first().is_none_or(|token| !token.is_word()) {
        return false;
    }
    let after = after(line, following);
    // Otherwise the word leads a number of its own: `… 2 4 Solution 2: …`.
    let leads =
        following.get(1).is_some_and(|next| is_digits(next) || next.kind == Kind::Symbol(':'));
    starts(&after, " 皇后") || !leads && (names_answers(&after) || starts(&after, MEASURE_UNITS))
}

/// Whether the words before a long number say that it is a count or a measurement.
pub(super) fn is_measured(line: &[char], tokens: &[Token], index: usize) -> bool {
    if index == 0 {
        return false;
    }
    let before = before(line, &tokens[..index]);
    let sizes_first = || has(&wording(line, tokens), "queens |皇后| n = ") && line.len() < 24;
    tokens.iter().filter(|token| token.is_word()).count() > 4
        || has(&before, MEASURES)
        || has(&before, " student | name |姓名")
        || has(&before, "total|count|number|sum |共|数|计")
        || (tokens[index].text(line).len() < 6
            && !line.contains(&'第')
            && (has(&before, ANSWERS) || sizes_first()))
}

/// `ans =`, `结果：`
pub(super) fn ends_in_total(line: &[char], tokens: &[Token]) -> bool {
    ends(&subject_of(&before(line, tokens)), TOTALS)
}

/// The wording without the `:`, `=` or `is` that links it to a number.
fn subject_of(mut before: &str) -> String {
    while let Some(rest) = LINKS.split('|').find_map(|link| before.strip_suffix(link)) {
        before = rest;
    }
    format!("{} ", before.trim_end_matches(' '))
}

pub(super) enum Meaning {
    Side,
    Input,
    Figure(Role),
}

pub(super) fn meaning(
    before: &str,
    after: &str,
    whole: &str,
    follows_size: bool,
) -> Option<Meaning> {
    let (subject, is_linked) = (&subject_of(before), ends(before, LINKS));
    let total = || {
        let is_distinct = has(before, SYMMETRY) || has(after.split([',', '(']).next()?, SYMMETRY);
        Some(Meaning::Figure(if is_distinct { Role::Distinct } else { Role::Total }))
    };
    let clause = before.rsplit([',', ';', '。', '!']).next().unwrap_or(before);
    if ends(before, "第 |前 |# |first ") || starts(after, MEASURE_UNITS) {
        None
    } else if starts(after, " queen| - queen| 皇后| 个皇后| 阶") {
        (!has(before, "placed|放置了")).then_some(Meaning::Side)
    } else if ends(before, "q ( |queens ( |queen ( |solve ( |count ( ") && after.starts_with(" ) ")
    {
        Some(Meaning::Side)
    } else if names_answers(after) || after == " total " {
        total()
    } else if has(whole, PROMPTS)
        && !has(clause, ANSWERS)
        && !has(clause, "output|输出|解|total|共")
    {
        // What follows a prompt is the input, unless the input was not echoed.
        (after == " " || ends(subject, " n ")).then_some(Meaning::Input)
    } else if ends(before, ORDINALS) || starts(after, " - | ~ ") {
        None
    } else if ends(subject, " n |size |输入n |当n ")
        || (has(clause, SIZES) && !has(clause, ANSWERS) && !has(clause, "解") && !follows_size)
    {
        Some(Meaning::Side)
    } else if after.starts_with(" : ")
        || (has(clause, MEASURES)
            && (!ends(subject, ANSWERS_LAST)
                || !has(clause, ANSWERS)
                || starts(clause, " time| elapsed")))
    {
        None
    } else if counts_something_else(after) {
        Some(Meaning::Figure(Role::Vague))
    } else if ends(subject, TOTALS)
        || (has(clause, ANSWERS)
            && (is_linked || after == " ")
            && !ends(before, "解法 |方案 |摆法 |放法 |走法 |方法 |路线 "))
        || (follows_size
            && (is_linked || before == " , ")
            && (has(whole, ANSWERS) || subject.len() < 12))
    {
        total()
    } else {
        (is_linked || has(whole, "total|number|共|总|placement"))
            .then_some(Meaning::Figure(Role::Vague))
    }
}

/// `13 start squares`, `13 个起点`
fn counts_something_else(after: &str) -> bool {
    starts(
        after,
        " start| square| cell| position| row| col| test| case| 个起| 个格| 个位| 个点| 个出发",
    )
}

/// A clause that ends so is about the answers, whatever else it mentions.
const ANSWERS_LAST: &str = "solutions |found |解数 |个数 |方案数 ";
