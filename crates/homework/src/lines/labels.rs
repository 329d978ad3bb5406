//! The rule for headings: words, and a number that is set off from the answer by `:`, `.`, `)`, `#`
//! or `第`, name an answer and are no part of it.

use super::glyphs::{is_number, is_padding, is_queen, trimmed};
use super::tokens::{Kind, Token, symbol};
use crate::text::clean::{has_word, is_closer, is_letter, is_space};

/// `解1000`, `1000.` and `***第1种***` have as few kinds of glyph as a row.
pub(super) fn is_heading(line: &[char]) -> bool {
    let is_serial = |mark: &char, digits: &[char]| {
        !is_queen(*mark as i32) && is_number(digits) && digits[0] != '0'
    };
    let is_name = |&c: &char| is_letter(c) && !is_queen(c as i32);
    match trimmed(line, is_space) {
        line if is_ruled_number(line) => true,
        [mark, digits @ ..] if is_serial(mark, digits) => true,
        [digits @ .., mark] if is_serial(mark, digits) => true,
        [a, b, inner @ .., y, z] if a == b && b == y && y == z && !is_letter(*a) => {
            inner.iter().any(is_name) && inner.iter().any(char::is_ascii_digit)
        }
        _ => false,
    }
}

/// `-----12` or `*** 2 ***`. A 1 may be a queen.
fn is_ruled_number(line: &[char]) -> bool {
    let [rule, second, third, ..] = *line else { return false };
    if rule != second || rule != third || !matches!(rule, '-' | '=' | '*' | '#' | '~') {
        return false;
    }
    let number = trimmed(line, |c| c == rule || is_space(c));
    is_number(number) && !matches!(number, ['1'] | ['0', ..])
}

/// The line without a remark after its data: `// answer 1`, `# first`, `<- queen`.
pub(super) fn without_comment(line: &[char]) -> &[char] {
    let is_mark = |four: &[char]| match *four {
        [' ' | ',', '/', '/', _] | [' ', '<', '-', ' ' | '-'] => true,
        [' ', '#' | '←', ' ', first] => is_letter(first),
        _ => false,
    };
    let Some(at) = line.windows(4).position(is_mark) else { return line };
    let (data, remark) = line.split_at(at);
    let has_data = data.iter().any(|&c| !is_space(c)) && !has_word(data);
    if has_data && (has_word(remark) || remark[1] == '/') { data } else { line }
}

/// Where a board in brackets begins, after `1)`, `#1` or `[1]`.
fn after_serial(line: &[char]) -> Option<usize> {
    let is_furniture = |c: char| is_padding(c) || c == '#';
    let digits =
        line.iter().position(|&c| !is_furniture(c)).filter(|&at| line[at].is_ascii_digit())?;
    let end = digits + line[digits..].iter().take_while(|c| c.is_ascii_digit()).count();
    let gap = line[end..].iter().position(|&c| !is_space(c) && !is_closer(c))?;
    // `[0][#]` is two squares.
    let is_square = line[end + gap..].iter().take(5).any(|&c| is_closer(c));
    (line[end + gap] == '[' && !is_square).then_some(end + gap)
}

/// What follows a prompt or a label such as `Solution 1:` or `board =`.
pub(super) fn after_label(line: &[char]) -> usize {
    let ends_label = |at: usize| match line[at] {
        ':' | '?' => true,
        '=' => at > 0 && line[at - 1] != '=' && line.get(at + 1) != Some(&'='),
        _ => false,
    };
    let Some(first) = line.iter().position(|&c| is_letter(c) || c.is_ascii_digit()) else {
        return 0;
    };
    let label = (first..line.len()).rev().find(|&at| ends_label(at));
    let is_worded = |&at: &usize| {
        let is_name =
            line[first..at].iter().filter(|&&c| is_letter(c) || c.is_ascii_digit()).count() > 1
                || line[first].is_ascii_digit();
        has_word(&line[..at]) || (is_name && (first..at).all(|at| !ends_label(at)))
    };
    match label.filter(is_worded) {
        Some(at) if !line[..at].contains(&'Q') || has_word(&line[..at]) => at + 1,
        // A word before a bracket: `array([[…`, `Solution 1 [".Q..", …`.
        _ => line
            .iter()
            .position(|&c| c == '[')
            .filter(|&at| has_word(&line[..at]))
            .or_else(|| after_serial(line))
            .unwrap_or(0),
    }
}

/// Whether the number at `index` names the answer that follows:
/// `3:`, `#3`, `第3`, `No. 3`, `3.`, `3)`, `3/92`.
pub(super) fn is_label(
    line: &[char],
    tokens: &[Token],
    index: usize,
    is_first: bool,
    depth: usize,
) -> bool {
    let before = index.checked_sub(1).map(|before| tokens[before].text(line));
    let after = symbol(tokens, index + 1);
    let is_no = |word: &[char]| matches!(word, ['N' | 'n', 'o' | 'O']);
    // Where a line opens with `1.` or `1)`, later answers on it may too.
    let is_like_first = tokens[0].number().is_some()
        && symbol(tokens, 1) == after
        && symbol(tokens, 3) != after
        && tokens.get(index + 2).is_some_and(|next| !next.is_word());
    let leads = (is_first || is_like_first) && depth == 0 && index + 2 < tokens.len();
    after == Some(':')
        || (after == Some('/') && is_out_of(tokens, index))
        || (before == Some(&['/']) && index > 1 && is_out_of(tokens, index - 2))
        || (before == Some(&['o', 'f']) && index > 1 && tokens[index - 2].number().is_some())
        || matches!(before, Some([.., '第']))
        || (before == Some(&['.']) && index > 1 && is_no(tokens[index - 2].text(line)))
        || (before == Some(&['#']) && tokens[index].start <= tokens[index - 1].end + 1)
        || (leads && after == Some(')'))
        || (leads && after == Some('.') && !tokens[index + 1].spaced)
            && symbol(tokens, index + 3) != Some('.')
}

/// Whether the number at `index` is the 3 of `Solution 3/92` or `[3/92]`, and no part of `3/1/4/2`.
fn is_out_of(tokens: &[Token], index: usize) -> bool {
    let mut following = tokens.iter().skip(index + 3).take(5).take_while(|token| !token.is_word());
    (tokens[..index].last().is_some_and(Token::is_word)
        || (index == 1 && symbol(tokens, 0).is_some()))
        && following.all(|token| token.kind != Kind::Symbol('/'))
}
