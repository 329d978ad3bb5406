//! The items, from a link or as they are typed.

use super::Items;
use crate::puzzle_api::Instance;
use crate::puzzle_api::slots::typed::{self, check_count, number};
use crate::puzzle_api::slots::{BadInstance, Flaw, Keys};

pub const MOST_ITEMS: usize = 12;
const LONGEST_LABEL: usize = 5;
const KEY: &str = "items";

impl Items {
    pub fn of(instance: &Instance) -> Self {
        let read = Self::from_keys(&|key| instance.terms.get(key));
        read.and_then(Result::ok).expect("a link's items are checked when read")
    }

    pub(super) fn from_keys(keys: Keys) -> Option<Result<Self, BadInstance>> {
        match keys(KEY) {
            Some(text) => Some(Self::new(labels(&text)).map_err(|flaw| flaw.of(KEY))),
            None => Some(Self::counting_to(&keys("n")?).map_err(|flaw| flaw.of("n"))),
        }
    }

    /// A list, a word of letters, or a number n for 1 to n. A judge gives the count on a line before them.
    pub(super) fn from_typed(text: &str) -> Result<Self, BadInstance> {
        Self::read(text).map_err(|flaw| flaw.of(KEY))
    }

    fn read(text: &str) -> Result<Self, Flaw> {
        let lines = typed::lines(text)?;
        let without_name =
            |line: &String| line.rsplit(['=', ':']).next().unwrap_or_default().to_owned();
        let lines: Vec<String> = lines.iter().map(without_name).collect();
        let list = |text: &str| match &labels(text)[..] {
            [word] if !text.contains(',') => word.chars().map(String::from).collect(),
            words => words.to_vec(),
        };
        let whole = lines.join(" ");
        if let [word] = &labels(&whole)[..]
            && !whole.contains(',')
            && word.len() <= 2
            && typed::is_number(word)
        {
            return Self::counting_to(word);
        }
        let rest = list(&lines[1..].join(" "));
        let has_count = !rest.is_empty() && lines[0].trim() == rest.len().to_string();
        Self::new(if has_count { rest } else { list(&whole) })
    }

    fn counting_to(word: &str) -> Result<Self, Flaw> {
        let count = number(word.trim(), 1, MOST_ITEMS as u32)?;
        Ok(Self((1..=count).map(|item| item.to_string()).collect()))
    }

    fn new(labels: Vec<String>) -> Result<Self, Flaw> {
        check_count(labels.len(), MOST_ITEMS)?;
        // A label goes into the listings and the pictures as it is.
        let is_plain = |label: &&String| {
            let unsigned = label.strip_prefix('-').unwrap_or(label);
            let length = unsigned.chars().count();
            (1..=LONGEST_LABEL).contains(&length) && unsigned.chars().all(char::is_alphanumeric)
        };
        match labels.iter().find(|label| !is_plain(label)) {
            Some(label) => Err(Flaw::own(&typed::quoted(label))),
            None => Ok(Self(labels)),
        }
    }
}

fn labels(text: &str) -> Vec<String> {
    let is_separator =
        |letter: char| letter.is_whitespace() || ",;[]{}()'\"‘’“”【】".contains(letter);
    let text = typed::narrow(text);
    text.split(is_separator).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
