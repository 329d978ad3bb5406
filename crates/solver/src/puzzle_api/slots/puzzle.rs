//! Joins these puzzles' search to the engine.

use super::search::{SlotSearch, estimate_steps};
use super::{Chooser, SlotMethod, SlotRules, Solutions, Way, exercises, jobs, link};
use crate::engine::{Choice, Goal, Run};
use crate::keys::OwnKeys;
use crate::puzzle_api::{
    Algo, Instance, Job, Kind, Level, Material, Position, Searches, SolutionList,
};
use crate::{Encoded, Random, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlotStart {
    pub instance: Instance,
    /// The student's choices, from which the search goes on.
    pub fixed: Vec<Choice>,
}

impl SlotStart {
    fn chooser(&self, rules: &dyn SlotRules, way: Way, goal: Goal) -> Box<dyn Chooser> {
        rules.open(&self.instance).chooser(way, &self.fixed, goal)
    }
}

impl<P: SlotRules + Default + 'static> Searches for P {
    type Start = SlotStart;
    type Method = SlotMethod<P>;

    fn method(algo: Algo, search_keys: &OwnKeys) -> SlotMethod<P> {
        let puzzle = P::default();
        SlotMethod { way: Way::named(puzzle.about(), algo, search_keys), puzzle }
    }

    fn parse_method(name: &str) -> Option<SlotMethod<P>> {
        let about = P::default().about();
        let name = name.strip_prefix(about.id)?.strip_prefix(':')?;
        let (algo, _) = about.algos.iter().find(|(algo, _)| algo.0 == name)?;
        Some(Self::method(*algo, &OwnKeys::default()))
    }

    /// A position that breaks a rule is left out.
    fn start(instance: &Instance, position: &Position) -> SlotStart {
        let slots = <dyn SlotRules>::open(&P::default(), instance);
        let is_sound = slots.first_fault(&position.placed).is_none();
        let fixed = if is_sound { position.placed.clone() } else { Vec::new() };
        SlotStart { instance: instance.clone(), fixed }
    }

    fn describe(start: &SlotStart) -> (Instance, Position) {
        (start.instance.clone(), link::position(&start.fixed))
    }

    fn size(start: &SlotStart) -> Size {
        start.instance.size
    }

    fn fixed(start: &SlotStart) -> &[Choice] {
        &start.fixed
    }

    fn run(start: &SlotStart, method: SlotMethod<P>, goal: Goal) -> Run {
        Run::of(SlotSearch::new(start.chooser(&method.puzzle, method.way, goal)), goal)
    }

    fn estimate_steps(start: &SlotStart, method: SlotMethod<P>, goal: Goal) -> Option<f64> {
        (goal == Goal::All)
            .then(|| estimate_steps(&*start.chooser(&method.puzzle, method.way, goal)))
    }

    fn fewest_steps(_: &SlotStart, _: SlotMethod<P>) -> f64 {
        0.0
    }

    fn draw_exercise(
        method: SlotMethod<P>,
        kind: Kind,
        level: Level,
        random: &mut Random,
    ) -> Option<Material> {
        exercises::draw(&method.puzzle, method.way.algo, kind, level, random)
    }

    fn start_job(question: &Encoded) -> Option<Box<dyn Job>> {
        Some(jobs::start(&P::default(), question.decode()?))
    }

    /// A list goes by its instance.
    fn open_list(which: &Encoded) -> Option<Box<dyn SolutionList>> {
        Some(Box::new(Solutions::new(&P::default(), &which.decode()?, &[])))
    }
}
