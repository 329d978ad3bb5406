//! How an exercise is spelled: `kind:level:seed:algo`.

use super::{Algo, Link, Puzzle, Reader, Value};
use solver::exercise::{Exercise, Kind, Level, Method};
use solver::knight::{MoveOrder, Order};

/// The most exercises in a set. Their answers must fit a platform's saved state.
pub const MAX_SET: usize = 30;
pub const DEFAULT_PASS: u16 = 60;
pub const LESSONS: u16 = 8;
const FIRST_KNIGHT_LESSON: u16 = 7;

/// The puzzle of a link that names only a lesson or an exercise.
pub(super) fn implied_puzzle(reader: &Reader) -> Puzzle {
    let exercise = reader.text("exercise").and_then(Exercise::parse);
    let lesson = reader.text("lesson").and_then(u16::parse).map(Puzzle::of_lesson);
    exercise.map(|exercise| Algo::of(exercise.method).puzzle()).or(lesson).unwrap_or_default()
}

impl Puzzle {
    pub fn first_lesson(self) -> u16 {
        if self == Self::Knight { FIRST_KNIGHT_LESSON } else { 1 }
    }

    pub fn of_lesson(number: u16) -> Self {
        if (FIRST_KNIGHT_LESSON..=LESSONS).contains(&number) { Self::Knight } else { Self::Queens }
    }
}

impl Link {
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
