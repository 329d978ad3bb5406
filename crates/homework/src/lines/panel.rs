//! A judge's panel. Its Output is the student's answer, and its Expected is not.

use crate::text::clean::{is_letter, is_space};

/// Within each list, a longer heading comes before one that it starts with.
const EXPECTED: &str = "expected output|expected answer|expected result|expected|correct answer\
    |correct output|jury's answer|sample output|预期结果|预期输出|期望输出|期望结果|期望答案|正确答案\
    |正确输出|标准答案|样例输出|输出样例|参考答案";
const OUTPUT: &str = "your output|your answer|actual output|participant's output|program output\
    |output|actual|received|but got|got|你的输出|您的输出|你的答案|实际输出|实际结果|用户输出|程序输出|输出";
const INPUT: &str = "last executed input|input|最后执行的输入|输入";
/// What the program printed beside the answer that it returned.
const DEBUGGING: &str = "stdout|标准输出";
const CHATTER: [&str; 6] = ["cases passed", "测试用例", "beats", "击败", "submitted at", "提交于"];

#[derive(Default)]
pub(super) struct Panel {
    is_in_other_section: bool,
    has_input: bool,
    hides_this_line: bool,
}

impl Panel {
    /// Whether a line too short to hold a word may be a heading, as `输出` is.
    pub(super) fn may_head(&self, text: &[char]) -> bool {
        text.iter().take(4).any(|&c| c == '输')
    }

    /// The part of a line of words that is to be read. `words` is the line in lower case.
    pub(super) fn output_in<'a>(&mut self, text: &'a [char], words: &str) -> &'a [char] {
        if heading(words, OUTPUT).is_some() {
            self.is_in_other_section = false;
        } else if heading(words, INPUT).is_some() {
            self.is_in_other_section = false;
            self.has_input = true;
        } else if let Some(rest) = heading(words, EXPECTED) {
            self.is_in_other_section = rest.is_empty();
            // `Expected 92, got 90`
            if let Some(at) = start_of_output(text) {
                return &text[at..];
            }
            self.hides_this_line = true;
        } else if self.has_input && heading(words, DEBUGGING) == Some("") {
            self.is_in_other_section = true;
        } else if CHATTER.iter().any(|phrase| words.contains(phrase)) {
            self.hides_this_line = true;
        }
        text
    }

    pub(super) fn hides_line(&mut self) -> bool {
        std::mem::take(&mut self.hides_this_line) || self.is_in_other_section
    }
}

/// What follows the heading, if the line starts with one of these.
fn heading<'a>(words: &'a str, headings: &str) -> Option<&'a str> {
    let is_decoration =
        |c: char| is_space(c) || matches!(c, ':' | '-' | '=' | '*' | '[' | ']' | '#');
    let words = words.trim_start_matches(is_decoration);
    let rest = headings.split('|').find_map(|heading| words.strip_prefix(heading))?;
    if rest.trim_start_matches(' ').starts_with(is_letter) {
        return None;
    }
    Some(if rest.chars().all(|c| is_decoration(c) && c != '[') { "" } else { rest })
}

fn start_of_output(text: &[char]) -> Option<usize> {
    let names = [&['g', 'o', 't'][..], &['a', 'c', 't', 'u', 'a', 'l'], &['实', '际']];
    let starts_name = |at: usize| {
        let rest = || text[at..].iter().map(char::to_ascii_lowercase);
        names.iter().any(|name| rest().take(name.len()).eq(name.iter().copied()))
    };
    (0..text.len()).find(|&at| starts_name(at))
}
