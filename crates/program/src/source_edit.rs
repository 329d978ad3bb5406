//! A student's change to the program of an exercise, small enough for a course platform to keep.

use crate::Language;
use serde::{Deserialize, Serialize};
use solver::keys::Value;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SourceEdit {
    pub language: Language,
    /// How many bytes of the given program stay at its start, and at its end.
    kept: [usize; 2],
    between: String,
}

impl SourceEdit {
    /// `None` if nothing is changed.
    pub fn of(language: Language, given: &str, edited: &str) -> Option<Self> {
        let same = |pairs: &mut dyn Iterator<Item = (char, char)>| {
            pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum::<usize>()
        };
        let start = same(&mut given.chars().zip(edited.chars()));
        let end = same(&mut given[start..].chars().rev().zip(edited[start..].chars().rev()));
        (given != edited).then(|| Self {
            language,
            kept: [start, end],
            between: edited[start..edited.len() - end].to_owned(),
        })
    }

    pub fn apply(&self, given: &str) -> String {
        let [start, end] = self.kept;
        [
            given.get(..start).unwrap_or(given),
            &self.between,
            given.get(given.len().saturating_sub(end)..).unwrap_or_default(),
        ]
        .concat()
    }
}

/// `language:start:end:text`
impl Value for SourceEdit {
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(4, ':');
        let language = Language::of_id(parts.next()?)?;
        let kept = [parts.next()?.parse().ok()?, parts.next()?.parse().ok()?];
        Some(Self { language, kept, between: parts.next()?.to_owned() })
    }

    fn write(&self) -> String {
        format!("{}:{}:{}:{}", self.language.id(), self.kept[0], self.kept[1], self.between)
    }
}

#[test]
fn any_change_comes_back_from_its_stored_form() {
    let given = "aa = 1 # 皇后\n";
    for edited in ["", "aaa = 1 # 皇后\n", "aa = 1 # 皇帝\n", "a", "aa = 1 # 皇后\n: &;|\n"] {
        let edit = SourceEdit::of(Language::Java, given, edited).unwrap();
        assert_eq!(SourceEdit::parse(&edit.write()).unwrap().apply(given), edited);
    }
    assert_eq!(SourceEdit::of(Language::Java, given, given), None);
}
