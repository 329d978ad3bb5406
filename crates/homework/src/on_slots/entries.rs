//! Finds the lists, the totals and the best values in a text.

use super::Printing;
use solver::puzzle_api::slots::typed::{self, is_number};

/// Words about the instance or about the run, whose numbers are no answers.
const ASIDES: [&str; 43] = [
    "input",
    "enter",
    "original",
    "given",
    "set",
    "array",
    "weight",
    "weights",
    "values",
    "capacity",
    "target",
    "sum",
    "time",
    "ms",
    "seconds",
    "checks",
    "placements",
    "nodes",
    "calls",
    "steps",
    "backtracks",
    "n",
    "m",
    "输入",
    "原始",
    "原数组",
    "原序列",
    "原排列",
    "初始",
    "待排列",
    "initial",
    "nums",
    "给定",
    "集合",
    "重量",
    "容量",
    "目标",
    "之和",
    "耗时",
    "用时",
    "秒",
    "结点",
    "节点",
];
const BEST_NAMES: [&str; 6] = ["best", "max", "maximum", "optimal", "最大", "最优"];
/// These name the best value only in a text that has none of the names above.
const VALUE_NAMES: [&str; 6] = ["value", "profit", "ans", "answer", "result", "价值"];
const COUNT_NAMES: [&str; 17] = [
    "total",
    "count",
    "number",
    "solutions",
    "subsets",
    "permutations",
    "ways",
    "colorings",
    "colourings",
    "共",
    "总",
    "个数",
    "数量",
    "方案数",
    "解数",
    "种",
    "个解",
];
const DENIALS: [&str; 9] = [
    "no solution",
    "not exist",
    "no subset",
    "impossible",
    "not possible",
    "unsolvable",
    "无解",
    "不存在",
    "没有解",
];

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) line: u32,
    pub(crate) words: Vec<String>,
    /// The number before it in its line, as in `Solution 3:` or `vertex 2 ->`.
    pub(crate) serial: Option<String>,
    /// Whether it is all that its line has.
    pub(crate) is_bare: bool,
}

#[derive(Default)]
pub(super) struct Found {
    pub(super) entries: Vec<Entry>,
    /// The last of each that the text states.
    pub(super) count: Option<u64>,
    pub(super) best: Option<u64>,
    has_named_best: bool,
}

/// Values that follow each other, with the words on both sides.
#[derive(Default)]
struct Run {
    before: Vec<String>,
    words: Vec<String>,
    after: Vec<String>,
    /// The sign that ends it, if one does.
    end: Option<char>,
}

pub(super) fn find(text: &str, printing: &dyn Printing, wants_best: bool) -> Found {
    let mut found = Found::default();
    for (line, number) in text.lines().zip(1..) {
        let lower = line.to_lowercase();
        if DENIALS.iter().any(|denial| lower.contains(denial)) {
            found.count = Some(0);
            continue;
        }
        if !printing.is_grid_row(line) {
            found.add_line(number, runs(&without_serial(line), printing), wants_best);
        }
    }
    found
}

impl Found {
    fn add_line(&mut self, line: u32, runs: Vec<Run>, wants_best: bool) {
        let (run_count, mut serial, mut has_list) = (runs.len(), None, false);
        for (place, run) in runs.into_iter().enumerate() {
            let single = match &run.words[..] {
                [word] if run.end != Some(']') => Some(word),
                _ => None,
            };
            let number = single.and_then(|word| word.parse().ok());
            let is_last = place + 1 == run_count;
            let is_heading =
                run.end == Some(':') || run.before.last().is_some_and(|word| word.ends_with('第'));
            let is_aside = serial.is_none() && has_name(&run.before, &ASIDES);
            let is_best = has_name(&run.before, &BEST_NAMES);
            let around = [&run.before[..], if is_last { &run.after } else { &[] }].concat();
            if single.is_some() && is_heading {
                serial = single.cloned();
            } else if number.is_some()
                && wants_best
                && (is_best || has_name(&run.before, &VALUE_NAMES))
                && !is_aside
            {
                if is_best || !self.has_named_best {
                    self.best = number;
                }
                self.has_named_best |= is_best;
            } else if is_aside || (single.is_some() && (has_list || has_name(&around, &ASIDES))) {
                continue;
            } else if number.is_some() && serial.is_none() && has_name(&around, &COUNT_NAMES) {
                self.count = number;
            } else if single.is_some() && !is_last {
                serial = single.cloned();
            } else if single.is_none() || serial.is_some() || around.is_empty() || wants_best {
                let is_bare = run_count == 1 && around.is_empty() && run.end.is_none();
                self.entries.push(Entry {
                    line,
                    words: run.words,
                    serial: serial.clone(),
                    is_bare,
                });
                has_list = true;
            }
        }
    }
}

/// An English name is a whole word. Chinese has no spaces, so there it is a part of one.
fn has_name(words: &[String], names: &[&str]) -> bool {
    let is_named = |word: &String| {
        names.iter().any(|name| if name.is_ascii() { word == name } else { word.contains(name) })
    };
    words.iter().any(is_named)
}

/// `3. 1 2` and `3) 1 2` as `3: 1 2`, and `x[2]` as `x`.
fn without_serial(line: &str) -> String {
    let line = typed::narrow(line).replace("->", ":").replace('→', ":");
    let rest = line.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit());
    let mut plain = match rest.strip_prefix(". ").or(rest.strip_prefix(')')) {
        Some(after) if rest.len() < line.trim_start().len() => {
            [&line[..line.len() - rest.len()], ":", after].concat()
        }
        _ => line.clone(),
    };
    let is_subscript =
        |text: &str, at: usize| text[..at].ends_with(|letter: char| letter.is_ascii_alphabetic());
    while let Some((at, _)) = plain.match_indices('[').find(|(at, _)| is_subscript(&plain, *at))
        && let Some(length) = plain[at..].find("]=").or(plain[at..].find("] ="))
    {
        plain.replace_range(at..=at + length, "");
    }
    plain
}

fn runs(line: &str, printing: &dyn Printing) -> Vec<Run> {
    let (mut runs, mut run) = (Vec::<Run>::new(), Run::default());
    let mut is_just_opened = false;
    for piece in line.split_inclusive([':', '=', '[', ']', '{', '}', '(', ')']) {
        for word in typed::words(piece) {
            if printing.is_value(&word) {
                run.words.push(word);
                run.end = None;
                continue;
            }
            if !run.words.is_empty() {
                runs.push(std::mem::take(&mut run));
            }
            run.before.push(word.to_lowercase());
        }
        run.end = match piece.chars().next_back() {
            Some(']' | '}' | ')')
                if is_just_opened
                    && (run.before.is_empty() || !piece.contains(char::is_alphabetic)) =>
            {
                Some(']')
            }
            Some(sign @ (':' | '=')) => Some(sign),
            _ => None,
        };
        is_just_opened = piece.ends_with(['[', '{', '(']);
        // Empty brackets are the empty set.
        if !run.words.is_empty() || run.end == Some(']') {
            runs.push(std::mem::take(&mut run));
        }
    }
    if let Some(last) = runs.last_mut() {
        last.after = run.before;
    }
    // `x=1 x=0 x=1` is one list.
    let is_cell = |run: &Run| {
        run.words.len() == 1
            && is_number(&run.words[0])
            && run.before.last() == runs[0].before.last()
    };
    if runs.len() > 1 && !runs[1].before.is_empty() && runs.iter().all(is_cell) {
        return vec![Run {
            words: runs.into_iter().flat_map(|run| run.words).collect(),
            ..Run::default()
        }];
    }
    runs
}
