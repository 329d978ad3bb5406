//! The parts of literals that the languages share.

use program::Language;

pub(crate) struct NumberLiteral {
    /// Without a base's prefix, separators or the suffix.
    pub(crate) digits: String,
    pub(crate) radix: u32,
    pub(crate) is_real: bool,
    /// In lower case: `ull`, `f`.
    pub(crate) suffix: String,
}

impl NumberLiteral {
    pub(crate) fn split(text: &str) -> Self {
        let text = text.to_ascii_lowercase().replace(['_', '\''], "");
        let (radix, rest) = match text.get(..2) {
            Some("0x") => (16, &text[2..]),
            Some("0b") => (2, &text[2..]),
            Some("0o") => (8, &text[2..]),
            _ => (10, &text[..]),
        };
        let suffixes: &[char] = if radix == 16 { &['u', 'l'] } else { &['u', 'l', 'f', 'd', 'j'] };
        let digits = rest.trim_end_matches(suffixes);
        let suffix = rest[digits.len()..].to_owned();
        let is_real = radix == 10 && (digits.contains(['.', 'e']) || suffix.contains(['f', 'd']));
        let is_octal = radix == 10 && !is_real && digits.len() > 1 && digits.starts_with('0');
        Self { digits: digits.to_owned(), radix: if is_octal { 8 } else { radix }, is_real, suffix }
    }
}

/// The bytes that the inside of a quoted literal stands for. Only in C need they not be UTF-8.
pub(crate) fn unescape(inside: &str, language: Language) -> Option<Vec<u8>> {
    let is_c = matches!(language, Language::C | Language::Cpp);
    let mut bytes = Vec::new();
    let mut rest = inside;
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        let letter = escape.chars().next()?;
        rest = &escape[letter.len_utf8()..];
        let code = match letter {
            '\n' => continue,
            'n' => 10,
            't' => 9,
            'r' => 13,
            'b' => 8,
            'f' => 12,
            '\\' | '\'' | '"' => letter as u32,
            '0'..='7' => {
                rest = escape;
                take_digits(&mut rest, 8, 3)?
            }
            'u' => take_digits(&mut rest, 16, 4)?,
            _ if language == Language::Java => return None,
            'a' => 7,
            'v' => 11,
            'e' if is_c => 27,
            'x' => take_digits(&mut rest, 16, 2)?,
            'U' => take_digits(&mut rest, 16, 8)?,
            _ if is_c => letter as u32,
            _ => {
                bytes.push(b'\\');
                letter as u32
            }
        };
        if is_c && (letter == 'x' || letter.is_ascii_digit()) {
            bytes.push(code as u8);
        } else {
            bytes.extend(char::from_u32(code)?.to_string().bytes());
        }
    }
    bytes.extend(rest.bytes());
    Some(bytes)
}

fn take_digits(rest: &mut &str, radix: u32, most: usize) -> Option<u32> {
    let length = rest.chars().take(most).take_while(|letter| letter.is_digit(radix)).count();
    let (digits, after) = rest.split_at(length);
    *rest = after;
    u32::from_str_radix(digits, radix).ok()
}
