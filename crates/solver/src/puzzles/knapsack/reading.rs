//! The weights, the values and the capacity, from a link or as they are typed.

use super::Bag;
use crate::puzzle_api::Instance;
use crate::puzzle_api::slots::typed::{self, Group, LARGEST_NUMBER, amounts, number};
use crate::puzzle_api::slots::{BadInstance, Flaw, Keys};
use serde::{Deserialize, Serialize};

pub const MOST_ITEMS: usize = 20;
const WEIGHT_NAMES: [&str; 6] = ["weight", "wt", "重", "体积", "w", "size"];
const VALUE_NAMES: [&str; 7] = ["val", "profit", "price", "价", "效益", "v", "p"];
/// Books that call the weights w call the capacity W.
const CAPACITY_NAMES: [&str; 9] = ["cap", "limit", "容", "载重", "承重", "c", "m", "b", "w"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KnapsackFlaw {
    Lengths { weights: usize, values: usize },
    NoCapacity,
}

impl Bag {
    pub fn of(instance: &Instance) -> Self {
        let read = Self::from_keys(&|key| instance.terms.get(key));
        read.and_then(Result::ok).expect("a link's knapsack is checked when read")
    }

    pub(super) fn from_keys(keys: Keys) -> Option<Result<Self, BadInstance>> {
        let texts = ["weights", "values", "capacity"].map(keys);
        if texts.iter().all(Option::is_none) {
            return None;
        }
        let [weights, values, capacity] =
            texts.map(|text| typed::words(&typed::narrow(&text.unwrap_or_default())));
        Some(Self::new(&weights, &values, &capacity))
    }

    pub(super) fn from_typed(text: &str) -> Result<Self, BadInstance> {
        let mut groups = typed::groups(&typed::lines(text).map_err(|flaw| flaw.of("weights"))?);
        groups.retain(|group| !(group.is_called(&["n"]) && group.numbers.len() == 1));
        let mut take = |is_it: &dyn Fn(&Group) -> bool| {
            let place = groups.iter().position(is_it)?;
            Some(groups.remove(place).numbers)
        };
        let is_single = |group: &Group| group.numbers.len() == 1;
        let capacity = take(&|it| is_single(it) && it.is_called(&CAPACITY_NAMES[..8]))
            .or_else(|| take(&|it| is_single(it) && it.is_called(&CAPACITY_NAMES)));
        let weights = take(&|it| it.is_called(&WEIGHT_NAMES) && !it.is_called(&VALUE_NAMES));
        let values = take(&|it| it.is_called(&VALUE_NAMES) && !it.is_called(&WEIGHT_NAMES));
        let rows: Vec<&[String]> = groups.iter().map(|group| &group.numbers[..]).collect();
        match (weights, values, capacity, &rows[..]) {
            (Some(weights), Some(values), Some(capacity), _) => {
                Self::new(&weights, &values, &capacity)
            }
            (Some(weights), Some(values), None, [] | [[_]]) => {
                Self::new(&weights, &values, &rows.concat())
            }
            (None, None, Some(capacity), [weights, values]) => {
                Self::new(weights, values, &capacity)
            }
            (None, None, None, _) => Self::from_judge(&rows),
            _ => Err(Flaw::Shape.of("weights")),
        }
    }

    /// n and the capacity in either order, then a weight and a value for each item, or a line of each.
    fn from_judge(rows: &[&[String]]) -> Result<Self, BadInstance> {
        let (head, items) = match rows {
            [[first, second], items @ ..] => ([first, second], items),
            [[first], [second], items @ ..] => ([first, second], items),
            [capacity @ [_], weights, values] | [weights, values, capacity @ [_]] => {
                return Self::new(weights, values, capacity);
            }
            [weights, values] => return Self::new(weights, values, &[]),
            _ => return Err(Flaw::Shape.of("weights")),
        };
        let column =
            |place: usize| items.iter().map(|item| item[place].clone()).collect::<Vec<_>>();
        let (weights, values) = match items {
            _ if items.iter().all(|item| item.len() == 2) => (column(0), column(1)),
            [weights, values] => (weights.to_vec(), values.to_vec()),
            _ => return Err(Flaw::Shape.of("weights")),
        };
        match head.iter().position(|word| **word == weights.len().to_string()) {
            Some(count) => Self::new(&weights, &values, std::slice::from_ref(head[1 - count])),
            None => Err(Flaw::Shape.of("weights")),
        }
    }

    fn new(
        weights: &[String],
        values: &[String],
        capacity: &[String],
    ) -> Result<Self, BadInstance> {
        let weights = amounts(weights, MOST_ITEMS).map_err(|flaw| flaw.of("weights"))?;
        let values = amounts(values, MOST_ITEMS).map_err(|flaw| flaw.of("values"))?;
        if weights.len() != values.len() {
            let flaw = KnapsackFlaw::Lengths { weights: weights.len(), values: values.len() };
            return Err(Flaw::own(&flaw).of("values"));
        }
        let [capacity] = capacity else {
            return Err(Flaw::own(&KnapsackFlaw::NoCapacity).of("capacity"));
        };
        let capacity = number(capacity, 0, LARGEST_NUMBER).map_err(|flaw| flaw.of("capacity"))?;
        Ok(Self { weights, values, capacity })
    }
}
