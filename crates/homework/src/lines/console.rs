//! What a shell or an IDE prints around a program's output. Its paths and flags are full of digits.

use crate::text::clean::has_word;

const BANNERS: [&str; 6] = ["[Running] ", "[Done] ", "[1] + Done", "> Task :", "PS /", ".\\"];

/// Where the console's own text begins. It follows the last output directly if that has no line end.
pub(super) fn start(line: &[char]) -> Option<usize> {
    if is_command(line) {
        return Some(0);
    }
    [windows_path(line), unix_prompt(line)].into_iter().flatten().min()
}

/// The part that may name a puzzle or a size: what was typed, or the program's own file name.
/// The folders before it hold people's names.
pub(super) fn command(console: &[char]) -> &[char] {
    let start = console.iter().rposition(|c| matches!(c, '\\' | '/' | '>' | '$' | '%'));
    &console[start.map_or(0, |at| at + 1)..]
}

fn begins(line: &[char], text: &str) -> bool {
    line.iter().copied().take(text.len()).eq(text.chars())
}

/// `$ gcc -O2 main.c`, `/usr/bin/python3.11 hw5.py`, or a line of an editor's runner.
fn is_command(line: &[char]) -> bool {
    match line {
        ['$', ' ', 'a'..='z', ..] => has_word(line),
        ['$' | '%', ' ', '.', '/', ..] | ['.', '/', ..] => true,
        ['/', name @ ..] => name.get(..3).is_some_and(has_word),
        _ => BANNERS.iter().any(|banner| begins(line, banner)),
    }
}

/// `PS D:\code> …`, or a path that leads its line or names a program.
fn windows_path(line: &[char]) -> Option<usize> {
    let is_drive =
        |three: &[char]| matches!(three, ['A'..='Z', ':', '\\' | '/'] | ['a'..='z', ':', '\\']);
    let (before, path) = line.split_at(line.windows(3).position(is_drive)?);
    let before =
        before.strip_suffix(&['"']).or(before.strip_suffix(&['P', 'S', ' '])).unwrap_or(before);
    let names_program =
        (0..path.len()).any(|at| begins(&path[at..], ".exe") || begins(&path[at..], ".py"));
    (before.is_empty() || path.contains(&'>') || names_program).then_some(before.len())
}

/// `stu@lab:~/hw5$ …`, `[stu@lab hw5]$ …` or `stu@mac hw5 % …`.
fn unix_prompt(line: &[char]) -> Option<usize> {
    let at = line.iter().position(|&c| c == '@')?;
    let user =
        line[..at].iter().rev().take_while(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
    let name = at - user.count();
    let is_prompt = name < at
        && has_word(&line[name..])
        && line[at..].iter().any(|c| matches!(c, '$' | '#' | '%'));
    let start = match line[..name] {
        [.., '['] => name - 1,
        // In `92stu@lab`, the digits are the program's. A name of digits alone is a student's number.
        _ => name + line[name..at].iter().position(char::is_ascii_alphabetic).unwrap_or(0),
    };
    is_prompt.then_some(start)
}
