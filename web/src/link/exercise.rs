//! How an exercise is spelled: `kind:level:seed:algo`.

use super::{Algo, Link, Reader, Value};
use solver::exercise::{Exercise, Kind, Level, Method};
use solver::knight::{MoveOrder, Order};

/// The most exercises in a set. Their answers must fit a platform's saved state.
pub const MAX_SET: usize = 30;
pub const DEFAULT_PASS: u16 = 60;
pub const LESSONS: u16 = 8;

impl Algo {
    /// `order` is the one that `custom` stands for.
    pub fn method(self, order: MoveOrder) -> Method {
        Method::Knight(match self {
            Self::Queens(algorithm) => return Method::Queens(algorithm),
            Self::Clockwise => Order::Clockwise,
            Self::Warnsdorff => Order::Warnsdorff,
            Self::Edges => Order::Edges,
            Self::Custom => Order::Custom(order),
        })
    }

    pub fn of(method: Method) -> Self {
        match method {
            Method::Queens(algorithm) => Self::Queens(algorithm),
            Method::Knight(Order::Clockwise) => Self::Clockwise,
            Method::Knight(Order::Warnsdorff) => Self::Warnsdorff,
            Method::Knight(Order::Edges) => Self::Edges,
            Method::Knight(Order::Custom(_)) => Self::Custom,
        }
    }
}

impl Link {
    /// The link's puzzle and algorithm, as an exercise names them.
    pub fn method(&self) -> Method {
        self.algo.method(self.order)
    }

    /// An exercise that names no algorithm takes the link's.
    pub(super) fn read_exercises(
        &self,
        reader: &mut Reader,
        key: &'static str,
        most: usize,
    ) -> Vec<Exercise> {
        let Some(names) = reader.read::<Vec<String>>(key) else { return Vec::new() };
        let parse = |name: &String| {
            Exercise::parse(name)
                .or_else(|| Exercise::parse(&[name, ":", &self.method().write()].concat()))
        };
        let set: Option<Vec<Exercise>> = names.iter().map(parse).collect();
        set.filter(|set| (1..=most).contains(&set.len())).unwrap_or_else(|| {
            reader.reject(key);
            Vec::new()
        })
    }
}

/// A custom order is written as its eight digits.
impl Value for Method {
    fn parse(text: &str) -> Option<Self> {
        let named = Algo::parse(text).filter(|&algo| algo != Algo::Custom);
        let custom = MoveOrder::parse(text).map(|order| Algo::Custom.method(order));
        named.map(|algo| algo.method(MoveOrder::BASE)).or(custom)
    }

    fn write(&self) -> String {
        match self {
            Self::Knight(Order::Custom(order)) => order.write(),
            _ => Algo::of(*self).write(),
        }
    }
}

impl Value for Exercise {
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(4, ':');
        Some(Self {
            kind: Kind::parse(parts.next()?)?,
            level: Level::parse(parts.next()?)?,
            seed: u64::parse(parts.next()?)?.try_into().ok()?,
            method: Method::parse(parts.next()?)?,
        })
    }

    fn write(&self) -> String {
        let seed = u64::from(self.seed).write();
        [self.kind.write(), self.level.write(), seed, self.method.write()].join(":")
    }
}
