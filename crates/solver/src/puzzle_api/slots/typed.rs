//! Reading an instance that was typed or pasted: its words and numbers, and what can be wrong with it.

use serde::{Deserialize, Serialize};

/// A text beyond this is no instance of any puzzle.
const MOST_BYTES: usize = 20_000;
/// Sums of such numbers fit a program's `int`.
pub const LARGEST_NUMBER: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadInstance {
    /// The link's key that is at fault.
    pub key: &'static str,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    Empty,
    TooLong,
    /// It is none of the shapes that the puzzle reads.
    Shape,
    NotANumber(String),
    OutOfRange {
        number: String,
        least: u32,
        most: u32,
    },
    TooMany {
        count: usize,
        most: usize,
    },
    /// What the puzzle alone can put in words.
    Own(crate::Encoded),
}

impl Flaw {
    pub fn of(self, key: &'static str) -> BadInstance {
        BadInstance { key, flaw: self }
    }

    pub fn own(flaw: &impl Serialize) -> Self {
        Self::Own(crate::Encoded::of(flaw))
    }
}

/// Numbers that follow each other in a line, and the word before them in lower case.
#[derive(Debug, PartialEq)]
pub struct Group {
    pub label: String,
    pub numbers: Vec<String>,
}

/// Typed text, with a Chinese keyboard's full-width forms made plain.
pub fn narrow(text: &str) -> String {
    let plain = |letter: char| match letter {
        '！'..='～' => char::from((letter as u32 - 0xfee0) as u8),
        '、' | '\u{3000}' | '\u{feff}' | '\u{a0}' => ' ',
        other => other,
    };
    text.chars().map(plain).collect()
}

/// The lines that say something, made plain.
pub fn lines(text: &str) -> Result<Vec<String>, Flaw> {
    if text.len() > MOST_BYTES {
        return Err(Flaw::TooLong);
    }
    let text = narrow(text);
    let said = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let lines: Vec<String> = said.map(str::to_owned).collect();
    if lines.is_empty() { Err(Flaw::Empty) } else { Ok(lines) }
}

/// The runs of letters and of digits. A number keeps its sign and its decimals, so that it can be refused.
pub fn words(line: &str) -> Vec<String> {
    let letters: Vec<char> = line.chars().collect();
    let is_digit = |at: usize| letters.get(at).is_some_and(char::is_ascii_digit);
    let (mut words, mut word) = (Vec::new(), String::new());
    for (at, &letter) in letters.iter().enumerate() {
        let is_sign = letter == '-' && word.is_empty() && is_digit(at + 1);
        let is_point = letter == '.' && is_number(&word) && is_digit(at + 1);
        let is_part = letter.is_alphanumeric() || is_sign || is_point;
        // Chinese has no spaces, so `容量30` is two words, where `x1` is one.
        let is_new = letter.is_ascii() != word.is_ascii();
        if (!is_part || is_new) && !word.is_empty() {
            words.push(std::mem::take(&mut word));
        }
        if is_part {
            word.push(letter);
        }
    }
    words.extend((!word.is_empty()).then_some(word));
    words
}

pub fn is_number(word: &str) -> bool {
    word.trim_start_matches('-').starts_with(|letter: char| letter.is_ascii_digit())
}

/// A label on a line by itself belongs to the numbers of the next.
pub fn groups(lines: &[String]) -> Vec<Group> {
    let (mut groups, mut label) = (Vec::<Group>::new(), String::new());
    for line in lines {
        let mut is_open = false;
        for word in words(line) {
            if !is_number(&word) {
                label =
                    if is_open { word.to_lowercase() } else { label + " " + &word.to_lowercase() };
                is_open = false;
            } else if let Some(group) = groups.last_mut().filter(|_group| is_open) {
                group.numbers.push(word);
            } else {
                groups.push(Group { label: std::mem::take(&mut label), numbers: vec![word] });
                is_open = true;
            }
        }
    }
    groups
}

impl Group {
    /// A name of one letter has to be a whole word.
    pub fn is_called(&self, names: &[&str]) -> bool {
        let has = |name: &&str| match name.len() {
            1 => self.label.split(' ').any(|word| word == *name),
            _ => self.label.contains(name),
        };
        names.iter().any(has)
    }
}

pub fn number(word: &str, least: u32, most: u32) -> Result<u32, Flaw> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Flaw::NotANumber(quoted(word)));
    }
    let number = word.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| Flaw::OutOfRange { number: quoted(word), least, most })
}

/// From one to `most` positive numbers.
pub fn amounts(words: &[String], most: usize) -> Result<Vec<u32>, Flaw> {
    check_count(words.len(), most)?;
    words.iter().map(|word| number(word, 1, LARGEST_NUMBER)).collect()
}

pub fn check_count(count: usize, most: usize) -> Result<(), Flaw> {
    match count {
        0 => Err(Flaw::Empty),
        _ if count > most => Err(Flaw::TooMany { count, most }),
        _ => Ok(()),
    }
}

/// Enough of a word to find it by.
pub fn quoted(word: &str) -> String {
    word.chars().take(20).collect()
}

pub fn joined<T: ToString>(items: &[T], separator: &str) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(separator)
}
