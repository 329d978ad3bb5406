//! Listing and counting solutions, and telling whether a position can still be finished.

use super::search::{SlotSearch, estimate_steps};
use super::{SlotRules, Slots, Way};
use crate::Encoded;
use crate::engine::{Choice, Event, Goal, Search};
use crate::puzzle_api::{Count, Instance, Job, ShortJob, SolutionList};
use serde::{Deserialize, Serialize};

const STEPS_AT_A_TIME: u64 = 30_000;
/// Some seconds' work.
const STEPS_COUNTED: u64 = 400_000_000;
const STEPS_FOR_A_HINT: u64 = 5_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The answer is a [`Count`].
    Count(Instance),
    /// The choices break no rule, and the answer is a [`Prospect`].
    CanFinish(Instance, Vec<Choice>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    /// With these further choices.
    Open(Vec<Choice>),
    /// No solution is left once this choice is made, and one was before.
    DoomedBy(Choice),
    /// There was none from the start.
    NoSolution,
    /// The search ran past its budget.
    Unknown,
}

/// Every solution, in the order of the puzzle's quickest search.
pub struct Solutions {
    slots: Box<dyn Slots>,
    start: SlotSearch,
    search: SlotSearch,
    found: u64,
    pub steps: u64,
}

impl Solutions {
    pub fn new(rules: &dyn SlotRules, instance: &Instance, fixed: &[Choice]) -> Self {
        let slots = rules.open(instance);
        let start = SlotSearch::new(slots.chooser(Way::quickest(rules.about()), fixed, Goal::All));
        Self { slots, search: start.clone(), start, found: 0, steps: 0 }
    }

    /// `None` if it has not come to one within so many steps, and `Some(None)` at the end.
    pub fn next_within(&mut self, steps: u64) -> Option<Option<&[Choice]>> {
        for _ in 0..steps {
            self.steps += 1;
            match self.search.step() {
                None => return Some(None),
                Some(Event::Solution) => {
                    self.found += 1;
                    return Some(Some(self.search.path()));
                }
                Some(_) => {}
            }
        }
        None
    }
}

impl SolutionList for Solutions {
    fn fetch(&mut self, number: u64) -> Option<Option<Vec<Choice>>> {
        if number < self.found {
            self.search = self.start.clone();
            self.found = 0;
        }
        let end = self.steps + STEPS_AT_A_TIME;
        while self.steps < end {
            let is_wanted = self.found == number;
            let solution = self.next_within(STEPS_AT_A_TIME)?;
            if is_wanted || solution.is_none() {
                return Some(solution.map(<[Choice]>::to_vec));
            }
        }
        None
    }

    fn position(&self) -> u64 {
        self.found
    }

    fn line(&self, solution: &[Choice]) -> String {
        self.slots.line(solution)
    }
}

pub(super) fn start(rules: &dyn SlotRules, question: Question) -> Box<dyn Job> {
    match question {
        Question::Count(instance) => Box::new(Counting::new(rules, &instance)),
        Question::CanFinish(instance, choices) => can_finish(rules, &instance, choices),
    }
}

struct Counting {
    solutions: Solutions,
    estimate: f64,
    count: Count,
}

impl Counting {
    fn new(rules: &dyn SlotRules, instance: &Instance) -> Self {
        let solutions = Solutions::new(rules, instance, &[]);
        let chooser = solutions.slots.chooser(Way::quickest(rules.about()), &[], Goal::All);
        let count =
            solutions.slots.known_count().map_or(Count::Running { percent: 0 }, Count::Exactly);
        Self { solutions, estimate: estimate_steps(&*chooser), count }
    }
}

impl Job for Counting {
    fn work(&mut self) -> bool {
        if !matches!(self.count, Count::Running { .. }) {
            return true;
        }
        let has_ended = self.solutions.fetch(u64::MAX).is_some();
        let Solutions { found, steps, .. } = self.solutions;
        // An estimate can be far out, so it is believed only when it is far beyond the budget.
        let is_hopeless =
            steps > STEPS_COUNTED / 20 && self.estimate > 100.0 * STEPS_COUNTED as f64;
        self.count = if has_ended {
            Count::Exactly(found)
        } else if steps > STEPS_COUNTED || is_hopeless {
            Count::TooMany
        } else {
            let share = steps as f64 / self.estimate.min(STEPS_COUNTED as f64);
            Count::Running { percent: (100.0 * share).min(99.0) as u8 }
        };
        false
    }

    fn answer(&self) -> Option<Encoded> {
        Some(Encoded::of(&self.count))
    }
}

/// It drops the latest choices one by one, until what is left can be finished.
fn can_finish(rules: &dyn SlotRules, instance: &Instance, choices: Vec<Choice>) -> Box<dyn Job> {
    let (slots, way) = (rules.open(instance), Way::quickest(rules.about()));
    let mut kept = choices.len();
    let mut search = SlotSearch::new(slots.chooser(way, &choices, Goal::All));
    let mut spent = 0;
    ShortJob::boxed(move || {
        for _ in 0..STEPS_AT_A_TIME {
            let prospect = match search.step() {
                Some(Event::Solution) if kept == choices.len() => {
                    Prospect::Open(search.path().to_vec())
                }
                Some(Event::Solution) => Prospect::DoomedBy(choices[kept]),
                Some(_) => continue,
                None if kept == 0 => Prospect::NoSolution,
                None => {
                    kept -= 1;
                    search = SlotSearch::new(slots.chooser(way, &choices[..kept], Goal::All));
                    continue;
                }
            };
            return Some(Encoded::of(&prospect));
        }
        spent += STEPS_AT_A_TIME;
        (spent > STEPS_FOR_A_HINT).then(|| Encoded::of(&Prospect::Unknown))
    })
}
