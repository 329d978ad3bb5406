//! Lines of plain characters, whatever the console, editor or input method did to them.

const NUMPY_INTEGER: [char; 8] = ['n', 'p', '.', 'i', 'n', 't', '6', '4'];

/// Splits at LF, CRLF, a lone CR and the CR CR LF of a twice-translated file.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| {
        line.trim_end_matches('\r').split(['\r', '\u{85}', '\u{2028}', '\u{2029}'])
    })
}

/// Adds the line to `out`, without escapes and invisible characters, and in ASCII where it can be.
pub(super) fn append(line: &str, out: &mut Vec<char>) {
    let mut chars = line.chars();
    while let Some(c) = chars.next() {
        match c {
            // An old Windows console shows the escape character as an arrow.
            '\u{1b}' | '←' | '␛' if chars.as_str().starts_with('[') => {
                chars.by_ref().skip(1).find(char::is_ascii_alphabetic);
            }
            '>' if matches!(out.last(), Some('-' | '=')) => {
                while out.pop_if(|last| matches!(last, '-' | '=')).is_some() {}
                out.push('→');
            }
            // NumPy 2 writes `np.int64(3)` for a number in a list.
            '(' if out.ends_with(&NUMPY_INTEGER) => {
                out.truncate(out.len() - NUMPY_INTEGER.len());
                out.extend(chars.by_ref().take_while(|&c| c != ')'));
            }
            // A board's line ends, as `repr` shows them.
            'n' if out.last() == Some(&'\\')
                && out.iter().take(4).any(|&c| c == '\'' || c == '"') =>
            {
                out.pop();
                out.push(',');
            }
            ' '..='~' | '\t' => out.push(c),
            '…' | '⋯' => out.extend(['.'; 3]),
            '\0'..='\u{9f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' => {}
            _ => out.push(plain(c)),
        }
    }
}

fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '【' | '〔' | '「' | '⟨' | '〈' | '《' => '[',
        '】' | '〕' | '」' | '⟩' | '〉' | '》' => ']',
        '、' => ',',
        '−' | '–' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '⇒' | '➔' | '➜' | '⟶' => '→',
        _ => c,
    }
}

pub(super) fn is_opener(c: char) -> bool {
    matches!(c, '(' | '[' | '{' | '<')
}

pub(super) fn is_closer(c: char) -> bool {
    matches!(c, ')' | ']' | '}' | '>')
}

pub(super) fn is_space(c: char) -> bool {
    c == ' ' || c == '\t'
}

/// Latin, Greek, Cyrillic, kana, Han and Hangul, without the size of Unicode's own tables.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ԯ' | 'ぁ'..='鿿' | '가'..='힣')
}

/// Whether the line has three different letters in a row, as no row of a board has.
pub(super) fn has_word(line: &[char]) -> bool {
    line.windows(3).any(|three| {
        three.iter().all(|&c| is_letter(c))
            && three[0] != three[1]
            && three[1] != three[2]
            && three[0] != three[2]
    })
}

/// Text holds no NUL, and few control characters or bytes that failed to decode.
pub fn is_binary(text: &str) -> bool {
    let (mut seen, mut odd) = (0, 0);
    for c in text.chars().take(8192) {
        seen += 1;
        odd += match c {
            '\0' => 8,
            '\u{1}'..='\u{6}' | '\u{e}'..='\u{19}' | '\u{1c}'..='\u{1f}' => 2,
            '\u{fffd}' => usize::from(seen > 512),
            _ => 0,
        };
    }
    odd > 8 && odd * 8 > seen
}
