//! English and Chinese sentences for typed facts, shared by the page and the command.
//!
//! `**` marks the part of a sentence to stress. The page draws it bold; [`plain`] drops it.

pub mod board;
pub mod homework;
pub mod marks;
pub mod program;

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

solver::named!(Lang { "en" => Lang::En, "zh" => Lang::Zh });

/// How the reader wants things said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale {
    pub lang: Lang,
    /// Whether rows and columns are counted from 1.
    pub one_based: bool,
}

impl Locale {
    /// A row or column as the reader numbers it.
    pub fn index(self, index: u16) -> u16 {
        index + u16::from(self.one_based)
    }
}

/// Declares one function a phrase, taking a [`Locale`] and the named values.
///
/// A phrase that lacks a language, or a value in either language, does not compile.
///
/// ```
/// messages::phrases! {
///     undo: "Undo", "撤销";
///     step(number): "Step {number}", "第 {number} 步";
/// }
/// let locale = messages::Locale { lang: messages::Lang::Zh, one_based: false };
/// assert_eq!((undo(locale), step(locale, &3).as_str()), ("撤销", "第 3 步"));
/// ```
#[macro_export]
macro_rules! phrases {
    ($($name:ident $(($($value:ident),+))?: $en:literal, $zh:literal;)*) => {
        $($crate::phrases!(@one $name $(($($value),+))? $en $zh);)*
    };
    (@one $name:ident $en:literal $zh:literal) => {
        pub(crate) fn $name(locale: $crate::Locale) -> &'static str {
            match locale.lang {
                $crate::Lang::En => $en,
                $crate::Lang::Zh => $zh,
            }
        }
    };
    (@one $name:ident ($($value:ident),+) $en:literal $zh:literal) => {
        pub(crate) fn $name(locale: $crate::Locale, $($value: &dyn std::fmt::Display),+) -> String {
            match locale.lang {
                $crate::Lang::En => format!($en, $($value = $value),+),
                $crate::Lang::Zh => format!($zh, $($value = $value),+),
            }
        }
    };
}

/// A count with its digits in groups of three, as both languages print it: 15,720.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grouped(pub u64);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            small @ 0..1000 => write!(f, "{small}"),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// A count with its noun, given as English singular, English plural, and Chinese with its measure word.
pub fn counted(locale: Locale, count: u64, [one, many, zh]: [&str; 3]) -> String {
    let noun = match locale.lang {
        Lang::En if count == 1 => one,
        Lang::En => many,
        Lang::Zh => zh,
    };
    format!("{} {noun}", Grouped(count))
}

/// Sentences one after another, with the space that English needs and Chinese does not.
pub fn sentences(locale: Locale, parts: &[&str]) -> String {
    let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    parts.join(if locale.lang == Lang::En { " " } else { "" })
}

/// A sentence without its stress marks.
pub fn plain(sentence: &str) -> String {
    sentence.replace("**", "")
}

#[test]
fn counts_are_grouped_and_take_the_right_noun() {
    let noun = ["check", "checks", "次检查"];
    let chinese = Locale { lang: Lang::Zh, one_based: false };
    assert_eq!(counted(Locale::default(), 1, noun), "1 check");
    assert_eq!(counted(Locale::default(), 16_007_016, noun), "16,007,016 checks");
    assert_eq!(counted(chinese, 1000, noun), "1,000 次检查");
}
