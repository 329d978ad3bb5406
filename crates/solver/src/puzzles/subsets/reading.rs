//! The items and the target, from a link or as they are typed.

use super::Set;
use crate::puzzle_api::Instance;
use crate::puzzle_api::slots::typed::{self, Group, LARGEST_NUMBER, amounts, number};
use crate::puzzle_api::slots::{BadInstance, Flaw, Keys};

pub const MOST_ITEMS: usize = 20;
const TARGET_NAMES: [&str; 10] = ["target", "sum", "目标", "和", "m", "c", "t", "d", "k", "x"];

impl Set {
    pub fn of(instance: &Instance) -> Self {
        let read = Self::from_keys(&|key| instance.terms.get(key));
        read.and_then(Result::ok).expect("a link's items are checked when read")
    }

    pub(super) fn from_keys(keys: Keys) -> Option<Result<Self, BadInstance>> {
        let (items, target) = (keys("items"), keys("target"));
        if items.is_none() && target.is_none() {
            return None;
        }
        let items = typed::words(&typed::narrow(&items.unwrap_or_default()));
        Some(Self::new(&items, target.as_deref()))
    }

    /// A list, with the target named or on a line of its own. A judge begins with n, or n and the target.
    pub(super) fn from_typed(text: &str) -> Result<Self, BadInstance> {
        let mut groups = typed::groups(&typed::lines(text).map_err(|flaw| flaw.of("items"))?);
        groups.retain(|group| !(group.is_called(&["n"]) && group.numbers.len() == 1));
        let is_target = |group: &Group| group.numbers.len() == 1 && group.is_called(&TARGET_NAMES);
        let named = groups.iter().position(is_target).map(|place| groups.remove(place));
        let rows: Vec<&[String]> = groups.iter().map(|group| &group.numbers[..]).collect();
        let counts = |count: &String, items: &[String]| *count == items.len().to_string();
        match (&rows[..], named) {
            (_, Some(target)) => Self::new(&rows.concat(), Some(&target.numbers[0])),
            ([items], None) => Self::new(items, None),
            ([[count, target], ..], None) if counts(count, &rows[1..].concat()) => {
                Self::new(&rows[1..].concat(), Some(target))
            }
            ([[count], items], None) if counts(count, items) => Self::new(items, None),
            ([[count], items, [target]] | [[count], [target], items], None)
                if counts(count, items) =>
            {
                Self::new(items, Some(target))
            }
            ([items, [target]] | [[target], items], None) => Self::new(items, Some(target)),
            _ => Err(Flaw::Shape.of("items")),
        }
    }

    fn new(items: &[String], target: Option<&str>) -> Result<Self, BadInstance> {
        let items = amounts(items, MOST_ITEMS).map_err(|flaw| flaw.of("items"))?;
        let target = target.map(|word| number(word.trim(), 1, MOST_ITEMS as u32 * LARGEST_NUMBER));
        Ok(Self { items, target: target.transpose().map_err(|flaw| flaw.of("target"))? })
    }
}
