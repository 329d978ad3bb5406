//! The exercises that a link names.

use super::{Link, puzzle_of_lesson};
use solver::exercise::Exercise;
use solver::keys::{Reader, Value};
use solver::puzzles::Puzzle;

/// The most exercises in a set. Their answers must fit a platform's saved state.
pub const MAX_SET: usize = 30;
pub const DEFAULT_PASS: u16 = 60;

/// The puzzle of a link that names only a lesson or an exercise.
pub(super) fn implied_puzzle(reader: &Reader) -> Puzzle {
    let exercise = reader.text("exercise").and_then(Exercise::parse);
    let lesson = reader.text("lesson").and_then(u16::parse).map(puzzle_of_lesson);
    exercise.map(|exercise| exercise.method.puzzle()).or(lesson).unwrap_or_default()
}

impl Link {
    /// An exercise that names no algorithm takes the link's.
    pub(super) fn read_exercises(
        &self,
        reader: &mut Reader,
        key: &'static str,
        most: usize,
    ) -> Vec<Exercise> {
        let Some(names) = reader.read::<String>(key) else { return Vec::new() };
        let parse = |name: &str| {
            Exercise::parse(name)
                .or_else(|| Exercise::parse(&[name, ":", &self.exercise_method().write()].concat()))
        };
        let set: Option<Vec<Exercise>> = names.split_terminator([';', ',']).map(parse).collect();
        set.filter(|set| (1..=most).contains(&set.len())).unwrap_or_else(|| {
            reader.reject(key);
            Vec::new()
        })
    }
}
