//! A hand-in as text that survives a chat app: `BTLAB1-00A4R-…`.
//!
//! After the mark and the version comes Crockford's base 32 of a length, the deflated hand-in and a CRC-32.
//! Only letters and digits count, and the length says where the code ends, so anything may stand around it.

use crate::{HandIn, Student, Trouble};
use data_encoding::{Encoding, Specification};
use solver::puzzle_api::slots::typed::narrow;

/// Base 32 has no L, so no code holds this by chance.
pub const MARK: &str = "BTLAB";
const VERSION: char = '1';
const GROUP: usize = 5;
const LENGTH_BYTES: usize = 3;
const CHECK: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
const CHECK_BYTES: usize = 4;
/// Thirty programs of the largest size.
const MOST_BYTES: usize = 6_500_000;
/// What a platform's rich text box puts in at a line break. Each reaches to the next `>`.
const TAGS: [&str; 8] = ["<br", "<wbr", "<p", "</p", "<div", "</div", "<span", "</span"];

pub fn write(hand_in: &HandIn) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(
        &postcard::to_allocvec(hand_in).unwrap_or_default(),
        9,
    );
    let mut bytes = [&(packed.len() as u32).to_le_bytes()[..LENGTH_BYTES], &packed].concat();
    bytes.extend(CHECK.checksum(&bytes).to_le_bytes());
    let mut code = format!("{MARK}{VERSION}");
    for (index, digit) in base_32().encode(&bytes).chars().enumerate() {
        if index % GROUP == 0 {
            code.push('-');
        }
        code.push(digit);
    }
    code
}

/// Every code in a text, in order.
pub fn find(text: &str) -> Vec<Result<HandIn, Trouble>> {
    let (signs, encoding) = (letters_and_digits(text), base_32());
    let after_marks = signs.split(MARK).skip(1);
    let read = |rest: &str| match rest.chars().next() {
        Some(VERSION) => Some(read(&encoding, &rest[1..]).ok_or(Trouble::Damaged)),
        Some('2'..='9') => Some(Err(Trouble::Newer)),
        _ => None,
    };
    after_marks.filter_map(read).collect()
}

fn read(encoding: &Encoding, digits: &str) -> Option<HandIn> {
    // Eight digits are five whole bytes.
    let head = encoding.decode(digits.get(..8)?.as_bytes()).ok()?;
    let end = LENGTH_BYTES + u32::from_le_bytes([head[0], head[1], head[2], 0]) as usize;
    let bytes =
        encoding.decode(digits.get(..encoding.encode_len(end + CHECK_BYTES))?.as_bytes()).ok()?;
    let (body, check) = bytes.split_at(end);
    if CHECK.checksum(body).to_le_bytes() != check {
        return None;
    }
    let plain =
        miniz_oxide::inflate::decompress_to_vec_with_limit(&body[LENGTH_BYTES..], MOST_BYTES)
            .ok()?;
    let hand_in: HandIn = postcard::from_bytes(&plain).ok()?;
    // Anyone can make a code, so its name and number get the care that typed ones do.
    let student = Student::new(&hand_in.student.number, &hand_in.student.name);
    (!student.key().is_empty()).then_some(HandIn { student, ..hand_in })
}

fn base_32() -> Encoding {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    // For a code that was copied from a picture.
    specification.translate.from.push_str("OIL");
    specification.translate.to.push_str("011");
    specification.encoding().expect("there are 32 different symbols")
}

/// In capitals, and without HTML's line breaks and entities.
fn letters_and_digits(text: &str) -> String {
    let (text, mut signs, mut resume) = (narrow(text), String::new(), 0);
    for (at, letter) in text.char_indices() {
        if at < resume {
            continue;
        }
        if letter.is_ascii_alphanumeric() {
            signs.push(letter.to_ascii_uppercase());
        } else if let Some(length) = markup_at(&text[at..]) {
            resume = at + length;
        }
    }
    signs
}

fn markup_at(text: &str) -> Option<usize> {
    let (end, reach) = match text.as_bytes()[0] {
        b'<' if TAGS.iter().any(|tag| text.starts_with(tag)) => (b'>', 300),
        b'&' => (b';', 8),
        _ => return None,
    };
    text.bytes().take(reach).position(|byte| byte == end)
}
