//! Lines of plain characters, whatever the console, editor or input method did to them.

const CONTROL_PICTURES: u32 = 0x2400;
const NUMPY_INTEGER: [char; 8] = ['n', 'p', '.', 'i', 'n', 't', '6', '4'];

/// Splits at LF, CRLF, a lone CR and the CR CR LF of a twice-translated file.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| {
        line.trim_end_matches('\r').split(['\r', '\u{85}', '\u{2028}', '\u{2029}'])
    })
}

/// Adds the line to `out`, without escapes and invisible characters, and in ASCII where it can be.
pub(crate) fn append(line: &str, out: &mut Vec<char>) {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'>' | b'(' | b'\\'))
    {
        return out.extend(line.bytes().map(char::from));
    }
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
            // A Windows console draws these as faces and suits, and programs use them as queens.
            '\u{1}'..='\u{6}' | '\u{b}' | '\u{e}'..='\u{19}' | '\u{1e}' | '\u{1f}' => {
                out.extend(char::from_u32(CONTROL_PICTURES + c as u32));
            }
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

pub(crate) fn is_opener(c: char) -> bool {
    matches!(c, '(' | '[' | '{' | '<')
}

pub(crate) fn is_closer(c: char) -> bool {
    matches!(c, ')' | ']' | '}' | '>')
}

pub(crate) fn is_space(c: char) -> bool {
    c == ' ' || c == '\t'
}

/// Latin, Greek, Cyrillic, kana, Han and Hangul, without the size of Unicode's own tables.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ԯ' | 'ぁ'..='鿿' | '가'..='힣')
}

/// Whether the line has three different letters in a row, as no row of a board has.
pub(crate) fn has_word(line: &[char]) -> bool {
    line.windows(3).any(|three| {
        three.iter().all(|&c| is_letter(c))
            && three[0] != three[1]
            && three[1] != three[2]
            && three[0] != three[2]
    })
}

/// The start of the line in lower case, without the space around it, for matching phrases.
pub(crate) fn lower_case(line: &[char]) -> String {
    let start = line.iter().copied().skip_while(|&c| is_space(c)).take(300);
    let mut words: String = start.map(|c| c.to_ascii_lowercase()).collect();
    words.truncate(words.trim_ascii_end().len());
    words
}
