//! What the words around a number say that it is: a total, a size, a start, or nothing of ours.
//!
//! Words are matched in lower case with a space on each side, so an entry may ask for a whole word.

use super::tokens::{self, Kind, Token};
use super::{Family, Figure, Role, Scanner};
use crate::table::HEADING;
use crate::{MAX_SIDE, Puzzle};
use solver::Size;

const ANSWERS: &str = "solutions| ways |tours |arrangements|configurations|answers|results\
    |solution count|solution total|solutioncount|解数|解的|解法|个解|总解|方案|摆法|放法|走法|种数|方法|路径数|路线";
const ANSWER_UNITS: &str = " solution| way| tour| arrangement| configuration| answer| result\
    | 种| 组| 条| 个解| 个方案| 个不同| 个可行| 个结果| 个答案| 个本质| 个独立| 套| 解 ";
const ADJECTIVES: &str = " distinct| unique| different| possible| valid| total| fundamental| open\
    | closed| knight ' s| knight| complete| legal| correct";
const TOTALS: &str = "total |count |cnt |sum |ans |answer |result |num |found |共 |总数 |计 |个数 \
    |数量 |数目 |答案 |结果 |找到 ";
const LINKS: &str = ": |= |→ |is |are |为 |是 |有 |了 ";
const MEASURES: &str = "time|elapsed|took|check|node| call|step|move|attempt|tries|compar|iterat\
    |backtrack|conflict|exit|return|process|memory| id |seed|时|次|步|回溯|递归|检|节点|结点|学号|进程|代码|班";
const MEASURE_UNITS: &str = " ms | s | us | ns | sec| milli| micro| nano| % | kb | mb | times \
    | check| node| call| step| move| attempt| 次| 步| 秒| 毫秒| 微秒| 纳秒";
const SYMMETRY: &str = "distinct|unique|fundamental|symmetr|不同|本质|独立|对称|等价|去重";
const SIZES: &str =
    "size|dimension|of queens|many queens| n |边长|大小|规模|皇后数|皇后个数|皇后的|输入n|阶数|维";
const ORDINALS: &str =
    "第 |前 |# | no | no . |solution |case |first |top |board |tour |of |/ |< |< = |> |> = |- |~ ";
const DENIALS: &str = "no solution|not exist|no tour|impossible|no valid|not found|not possible\
    |no knight|无解|没有解|不存在|没有找到|未找到|找不到";
const STARTS: &str = "start|initial|begin|起点|起始|初始|出发";
const PLACES: &str = " place | placed | placing | put | push | visit | 放";
const REMOVES: &str =
    " remove | removed | removing | undo | pop | unplace | backtrack| 撤| 移除| 回溯| 拿";

fn any(list: &str, test: &dyn Fn(&str) -> bool) -> bool {
    list.split('|').any(test)
}

fn has(text: &str, list: &str) -> bool {
    any(list, &|word| text.contains(word))
}

fn starts(text: &str, list: &str) -> bool {
    any(list, &|word| text.starts_with(word))
}

fn ends(text: &str, list: &str) -> bool {
    any(list, &|word| text.ends_with(word))
}

fn is_digits(token: &Token) -> bool {
    !matches!(token.kind, Kind::Word | Kind::Symbol(_))
}

/// The words and symbols among the first few dozen tokens, spaced for matching.
fn wording(line: &[char], tokens: &[Token]) -> String {
    let mut text = String::from(" ");
    for token in tokens.iter().take(48).filter(|token| !is_digits(token)) {
        text.extend(token.text(line).iter().take(48).map(char::to_ascii_lowercase));
        text.push(' ');
    }
    text
}

/// The wording since the last number.
fn before(line: &[char], tokens: &[Token]) -> String {
    let count = tokens.iter().rev().take(24).take_while(|token| !is_digits(token)).count();
    wording(line, &tokens[tokens.len() - count..])
}

/// The wording up to the next number.
fn after(line: &[char], tokens: &[Token]) -> String {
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
    if following.first().is_none_or(|token| token.kind != Kind::Word) {
        return false;
    }
    let after = after(line, following);
    // Otherwise the word leads a number of its own: `… 2 4 Solution 2: …`.
    let leads =
        following.get(1).is_some_and(|next| is_digits(next) || next.kind == Kind::Symbol(':'));
    !leads && (names_answers(&after) || starts(&after, MEASURE_UNITS))
}

/// Whether the words before a long number say that it is a count or a measurement.
pub(super) fn is_measured(line: &[char], tokens: &[Token], index: usize) -> bool {
    if index == 0 {
        return false;
    }
    let before = before(line, &tokens[..index]);
    let sizes_first = || has(&wording(line, tokens), "queens |皇后| n = ") && line.len() < 24;
    has(&before, MEASURES)
        || has(&before, "total|count|number|sum |共|数|计")
        || (tokens[index].text(line).len() < 6 && (has(&before, ANSWERS) || sizes_first()))
}

enum Meaning {
    Side,
    Figure(Role),
}

fn meaning(before: &str, after: &str, whole: &str, follows_size: bool) -> Option<Meaning> {
    let mut subject = before;
    while let Some(rest) = LINKS.split('|').find_map(|link| subject.strip_suffix(link)) {
        subject = rest;
    }
    let is_linked = subject.len() < before.len();
    let subject = &format!("{} ", subject.trim_end_matches(' '));
    let total = || {
        let is_distinct = has(before, SYMMETRY) || has(after.split([',', '(']).next()?, SYMMETRY);
        Some(Meaning::Figure(if is_distinct { Role::Distinct } else { Role::Total }))
    };
    let clause = before.rsplit([',', ';', '。', '!']).next().unwrap_or(before);
    if ends(before, "第 |前 |# |first ") || starts(after, MEASURE_UNITS) {
        None
    } else if starts(after, " queen| - queen| 皇后| 个皇后| 阶") {
        (!has(before, "placed|放置了")).then_some(Meaning::Side)
    } else if names_answers(after) {
        total()
    } else if ends(before, ORDINALS) || starts(after, " - | ~ ") {
        None
    } else if ends(subject, " n |size |输入n |当n ")
        || (has(clause, SIZES) && !has(clause, ANSWERS) && !has(clause, "解") && !follows_size)
    {
        Some(Meaning::Side)
    } else if has(clause, MEASURES) && !(has(clause, ANSWERS) && ends(subject, ANSWERS_LAST)) {
        None
    } else if after.starts_with(" : ") {
        None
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
        has(whole, "total|number|共|总|placement").then_some(Meaning::Figure(Role::Vague))
    }
}

/// A clause that ends so is about the answers, whatever else it mentions.
const ANSWERS_LAST: &str = "solutions |found |解数 |个数 |方案数 ";

impl Scanner {
    /// A line that gives a move, the start, or one square in words. Whether that is all it gives.
    pub(super) fn read_statement(&mut self, line: &[char], tokens: &mut [Token]) -> bool {
        if !tokens.iter().any(|token| token.kind == Kind::Word) {
            return false;
        }
        let at: Vec<usize> =
            (0..tokens.len()).filter(|&at| tokens[at].number().is_some()).collect();
        let [.., first, second] = at[..] else { return false };
        let value =
            |index: usize| tokens[index].number().map_or(0, |n| n.clamp(-9999, 9999) as i32);
        let (row, col) = (value(first), value(second));
        let whole = wording(line, tokens);
        let is_placing = starts(&whole, PLACES);
        if at.len() <= 3 && (is_placing || starts(&whole, REMOVES)) {
            self.sheet.moves.push(self.line, &[is_placing.into(), row, col]);
            if tokens.iter().filter(|token| token.kind == Kind::Word).count() == 1 {
                self.sheet.has_plain_move = true;
                return true;
            }
        }
        if has(&whole, STARTS) && at.len() <= 5 && second - first <= 4 && !has(&whole, "→") {
            let is_size = matches!(tokens[first + 1].text(line), ['x' | '*' | '×']);
            if !is_size {
                self.sheet.start = Some((row, col));
                tokens[first].kind = Kind::Measure;
                tokens[second].kind = Kind::Measure;
                self.read_prose(line, tokens, false);
                return true;
            }
        }
        let is_indexed = whole.contains(" [ ] = ") && at.len().is_multiple_of(2);
        let names_column = has(&whole, " col | column |列| y = | y : | c ");
        let is_worded = at
            .windows(2)
            .all(|two| tokens[two[0]..two[1]].iter().any(|token| token.kind == Kind::Word));
        if !(is_indexed || (names_column && is_worded))
            || has(&whole, "enter|input|size|输入|棋盘|rows|solutions|total|共")
        {
            return false;
        }
        let is_column_first =
            whole.find(" col").zip(whole.find(" row")).is_some_and(|(c, r)| c < r);
        for pair in at[at.len() % 2..].chunks_exact(2) {
            let (a, b) = (value(pair[0]), value(pair[1]));
            self.push(Family::Pairs, &if is_column_first { [b, a] } else { [a, b] });
        }
        true
    }

    /// A prompt that shares its line with the first row of a grid.
    pub(super) fn read_label(&mut self, label: &[char]) {
        let mut tokens = Vec::new();
        tokens::split(label, &mut tokens);
        self.read_prose(label, &tokens, true);
    }

    pub(super) fn read_prose(&mut self, line: &[char], tokens: &[Token], has_data: bool) {
        let count = |test: fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
        let words = count(|token| token.kind == Kind::Word);
        let numbers = join_thousands(line, tokens);
        if !has_data {
            self.part(if words + numbers.len() > 0 { HEADING } else { 1 });
        }
        let is_loose = |&&(_, _, end): &&(u64, usize, usize)| {
            tokens.get(end).is_none_or(|next| !matches!(next.kind, Kind::Symbol(':' | ')' | '.')))
        };
        let loose = numbers.iter().filter(is_loose).count();
        let debris = loose + count(|token| token.kind == Kind::Measure);
        if debris >= 3 + usize::from(!has_data) && debris > words * 2 {
            self.sheet.unread.push(self.line);
        } else if words > 0 {
            self.read_figures(line, tokens, &numbers);
        } else if let ([(value, start, end)], false) = (&numbers[..], has_data) {
            let is_padding = |token: &Token| matches!(token.kind, Kind::Symbol(',' | ';' | '"'));
            if tokens[..*start].iter().chain(&tokens[*end..]).all(is_padding) {
                self.sheet.figures.push(Figure {
                    line: self.line,
                    value: *value,
                    role: Role::Bare,
                });
            }
        } else if let ([(key, ..), (value, ..)], false) = (&numbers[..], has_data) {
            // `8: 92`, or `0: 4`.
            self.sheet.numbers.push(self.line, &[*key, *value].map(|n| n.min(1 << 30) as i32));
        }
    }

    fn read_figures(&mut self, line: &[char], tokens: &[Token], numbers: &[(u64, usize, usize)]) {
        let skeleton = || line.iter().copied().filter(|c| !c.is_ascii_digit());
        if skeleton().eq(self.idle_heading.iter().copied()) {
            return;
        }
        let known = (self.sheet.figures.len(), self.sheet.sizes.len());
        let whole = wording(line, tokens);
        if has(&whole, "queen|皇后") {
            self.sheet.mentions = Some(Puzzle::Queens);
        } else if has(&whole, "knight| tour|horse|马|骑士") {
            self.sheet.mentions = Some(Puzzle::Knight);
        }
        let named = ["四皇后|four queens", "", "六皇后|six queens", "", "八皇后|eight queens"];
        if let Some(at) = named.iter().position(|name| !name.is_empty() && has(&whole, name)) {
            self.sheet.sizes.push((self.line, Size::square(at as u16 + 4)));
        }
        let side = |value: u64| (1..=MAX_SIDE.into()).contains(&value).then_some(value as u16);
        let mut rest = numbers.iter().take(16).peekable();
        while let Some(&(value, start, end)) = rest.next() {
            let (before, after) = (before(line, &tokens[..start]), after(line, &tokens[end..]));
            let follows_size = self.sheet.sizes.len() > known.1;
            if matches!(&after[..], " x " | " * " | " × " | " by " | " 行 ")
                && let Some(&(cols, ..)) = rest.next()
            {
                let size = side(value).zip(side(cols)).map(|(rows, cols)| Size::new(rows, cols));
                self.sheet.sizes.extend(size.map(|size| (self.line, size)));
                continue;
            }
            match meaning(&before, &after, &whole, follows_size) {
                Some(Meaning::Side) => {
                    self.sheet.sizes.extend(side(value).map(|n| (self.line, Size::square(n))));
                }
                Some(Meaning::Figure(role)) => {
                    self.sheet.figures.push(Figure { line: self.line, value, role });
                }
                None => {}
            }
        }
        if has(&whole, DENIALS) && self.sheet.figures.len() == known.0 {
            self.sheet.figures.push(Figure { line: self.line, value: 0, role: Role::Denial });
        }
        if known == (self.sheet.figures.len(), self.sheet.sizes.len()) && !numbers.is_empty() {
            self.idle_heading = skeleton().collect();
        }
    }
}

/// Each number that is left, with the tokens that it spans: 15,720 is one.
fn join_thousands(line: &[char], tokens: &[Token]) -> Vec<(u64, usize, usize)> {
    let mut numbers: Vec<(u64, usize, usize)> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let Some(value) = token.number().and_then(|n| u64::try_from(n).ok()) else { continue };
        match numbers.last_mut() {
            Some((high, _, end)) if *end + 1 == index && is_thousands(line, &tokens[*end..]) => {
                *high = high.saturating_mul(1000).saturating_add(value);
                *end = index + 1;
            }
            _ => numbers.push((value, index, index + 1)),
        }
    }
    numbers
}

/// Whether the tokens begin with a comma and three digits.
pub(super) fn is_thousands(line: &[char], tokens: &[Token]) -> bool {
    matches!(tokens, [comma, group, ..]
        if comma.kind == Kind::Symbol(',') && !group.spaced && group.text(line).len() == 3)
}
