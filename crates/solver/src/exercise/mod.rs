//! Exercises: made from a seed, answered on a board, and marked without a search.
//!
//! ```
//! use solver::exercise::Exercise;
//! use solver::keys::Value;
//!
//! let task = Exercise::parse("trace:1:7:warnsdorff").unwrap().generate();
//! assert_eq!(task.mistake(&task.right_answer(&[])), None);
//! ```

mod mark;
mod on_slots;
mod task;

pub use mark::Mistake;
pub use task::{MAX_ANSWER, Task};

use crate::Random;
use crate::keys::Value;
use crate::puzzle_api::{Kind, Level, Material};
use crate::puzzles::Method;
use serde::{Deserialize, Serialize};

/// The name of an exercise. It gives the same [`Task`] in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub kind: Kind,
    pub level: Level,
    pub seed: u32,
    pub method: Method,
}

impl Exercise {
    /// Itself, or the nearest kind that its puzzle has.
    pub fn offered(self) -> Self {
        let kinds = self.method.puzzle().rules().exercise_kinds();
        let kind = match self.kind {
            kind if kinds.contains(&kind) => kind,
            Kind::Cut => Kind::Clash,
            Kind::Clash | Kind::Backup | Kind::Fix => Kind::Cut,
            _ => Kind::Trace,
        };
        Self { kind, ..self }
    }

    /// Each task is cut from a solution or a run that is already in hand, so it has an answer.
    pub fn generate(self) -> Task {
        if self != self.offered() {
            return self.offered().generate();
        }
        let salt = (self.kind as u64) << 2 | self.level as u64;
        let mut random = Random::new(u64::from(self.seed) << 8 | salt);
        loop {
            if let Some(material) = self.method.draw_exercise(self.kind, self.level, &mut random) {
                let Material { instance, given, fixed, answers, steps, cuts, cut_after, best } =
                    material;
                return Task {
                    exercise: self,
                    instance,
                    given,
                    fixed,
                    answers,
                    steps,
                    cuts,
                    cut_after,
                    best,
                };
            }
        }
    }
}

/// `kind:level:seed:method`
impl Value for Exercise {
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(4, ':');
        let exercise = Self {
            kind: Kind::parse(parts.next()?)?,
            level: Level::parse(parts.next()?)?,
            seed: u64::parse(parts.next()?)?.try_into().ok()?,
            method: Method::parse(parts.next()?)?,
        };
        (exercise.offered() == exercise).then_some(exercise)
    }

    fn write(&self) -> String {
        let seed = u64::from(self.seed).write();
        [self.kind.write(), self.level.write(), seed, self.method.write()].join(":")
    }
}
