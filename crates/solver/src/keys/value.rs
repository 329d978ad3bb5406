//! How each kind of value is spelled in a link. Released spellings never change.

use crate::Square;
use crate::engine::{Goal, StepKind, Target};

pub trait Value: Sized {
    fn parse(text: &str) -> Option<Self>;
    fn write(&self) -> String;
}

/// Implements [`Value`] for a type whose every value has a name.
#[macro_export]
macro_rules! named {
    ($type:ty { $($name:literal => $value:expr),+ $(,)? }) => {
        impl $crate::keys::Value for $type {
            fn parse(text: &str) -> Option<Self> {
                [$(($name, $value)),+].into_iter().find(|pair| pair.0 == text).map(|pair| pair.1)
            }

            fn write(&self) -> String {
                let pair = [$(($name, $value)),+].into_iter().find(|pair| pair.1 == *self);
                pair.map_or("", |pair| pair.0).to_owned()
            }
        }
    };
}

named!(bool { "0" => false, "1" => true });
named!(Goal { "first" => Goal::First, "all" => Goal::All, "best" => Goal::Best });
named!(StepKind {
    "check" => StepKind::Check,
    "place" => StepKind::Place,
    "solution" => StepKind::Solution,
    "backtrack" => StepKind::Backtrack,
});

impl Value for String {
    fn parse(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }

    fn write(&self) -> String {
        self.clone()
    }
}

impl Value for u64 {
    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for u16 {
    fn parse(text: &str) -> Option<Self> {
        u64::parse(text)?.try_into().ok()
    }

    fn write(&self) -> String {
        u64::from(*self).write()
    }
}

impl Value for Square {
    fn parse(text: &str) -> Option<Self> {
        let (row, col) = text.split_once(',')?;
        Some(Self::new(u16::parse(row.trim())?, u16::parse(col.trim())?))
    }

    fn write(&self) -> String {
        format!("{},{}", self.row, self.col)
    }
}

impl<T: Value> Value for Vec<T> {
    fn parse(text: &str) -> Option<Self> {
        // Squares hold commas themselves, so a comma separates only what fails to parse otherwise.
        let list = text.split_terminator(';').map(T::parse).collect::<Option<_>>();
        list.or_else(|| {
            text.split_terminator([';', ',']).map(|item| T::parse(item.trim())).collect()
        })
    }

    fn write(&self) -> String {
        self.iter().map(T::write).collect::<Vec<_>>().join(";")
    }
}

impl Value for Target {
    fn parse(text: &str) -> Option<Self> {
        match text.split_once(':') {
            Some(("check", count)) => u64::parse(count).filter(|&count| count > 0).map(Self::Check),
            Some(("solution", count)) => {
                u64::parse(count).filter(|&count| count > 0).map(Self::Solution)
            }
            None if text == "end" => Some(Self::End),
            _ => u64::parse(text).map(Self::Step),
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Step(step) | Self::Return { placed: step, .. } => step.write(),
            Self::Check(count) => format!("check:{count}"),
            Self::Solution(count) => format!("solution:{count}"),
            Self::End => "end".to_owned(),
        }
    }
}

/// FNV-1a. Saved work holds its results, so it never changes.
pub fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
