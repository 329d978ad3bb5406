//! A student's name and number, and when two spellings of them mean the same.

use serde::{Deserialize, Serialize};
use solver::puzzle_api::slots::typed::narrow;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Student {
    /// Either is empty where a file's name does not give it.
    pub number: String,
    pub name: String,
}

impl Student {
    pub const LONGEST_NUMBER: usize = 30;
    pub const LONGEST_NAME: usize = 60;

    pub fn new(number: &str, name: &str) -> Self {
        let number = narrow(number).split_whitespace().collect::<String>();
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let shortened = |text: &str, most| {
            text.chars().filter(|letter| !letter.is_control()).take(most).collect()
        };
        Self {
            number: shortened(&number, Self::LONGEST_NUMBER),
            name: shortened(&name, Self::LONGEST_NAME),
        }
    }

    /// The number's digits and Latin letters, without the leading zeros that a spreadsheet drops.
    /// It seeds the questions, so it never changes.
    pub fn key(&self) -> String {
        let signs: String =
            narrow(&self.number).chars().filter(char::is_ascii_alphanumeric).collect();
        let zeros = signs.len() - signs.trim_start_matches('0').len();
        signs[zeros.min(signs.len().saturating_sub(1))..].to_ascii_uppercase()
    }

    pub fn has_number(&self) -> bool {
        self.key().contains(|sign: char| sign.is_ascii_digit())
    }

    /// The same for a name in any case, and with the family name first or last.
    pub(crate) fn name_key(&self) -> String {
        let mut words = std::collections::BTreeMap::<String, usize>::new();
        let spaced: String = self
            .name
            .chars()
            .map(|letter| if is_chinese(letter) { format!(" {letter} ") } else { letter.into() })
            .collect();
        for word in
            spaced.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
        {
            *words.entry(word.to_ascii_lowercase()).or_default() += 1;
        }
        words.iter().map(|(word, &count)| format!("{word} ").repeat(count)).collect()
    }

    pub(crate) fn has_name_of(&self, other: &Self) -> bool {
        !self.name.is_empty() && self.name_key() == other.name_key()
    }
}

pub(crate) fn is_chinese(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{323af}')
}
