//! Between a link and the search that it names.

use super::{Link, View};
use solver::Square;
use solver::engine::Target;
use solver::keys::OwnKeys;
use solver::puzzle_api::slots::PRUNING_OFF;
use solver::puzzle_api::{Algo, Instance, Position};
use solver::puzzles::{Method, Setup};

impl Link {
    pub fn is_solved(&self) -> bool {
        self.rules().is_solved(&self.instance, &self.position)
    }

    pub fn method(&self) -> Method {
        self.puzzle.method(self.algo, &self.search_keys)
    }

    /// The link's method, or the nearest that an exercise can ask about.
    pub fn exercise_method(&self) -> Method {
        let algos = self.rules().exercise_algos();
        let algo = if algos.contains(&self.algo) { self.algo } else { algos[0] };
        self.puzzle.method(algo, &self.pruned_keys())
    }

    /// The search's keys, with no pruning switched off.
    pub fn pruned_keys(&self) -> OwnKeys {
        self.search_keys.without(PRUNING_OFF)
    }

    /// Compare's second search always prunes, so that it shows what pruning saves.
    pub fn rival_setup(&self, algo: Algo) -> Setup {
        Self { search_keys: self.pruned_keys(), ..self.clone() }.setup(algo)
    }

    /// Watch, open on `setup`. The lesson or set stays in the link, so that its tab leads back.
    pub fn watching(&self, setup: &Setup, at: Target) -> Self {
        let (method, instance, position) = setup.describe().expect("a recording has no link");
        Self {
            view: View::Watch,
            algo: method.by_hand().algo(),
            versus: None,
            search_keys: method.by_hand().search_keys(),
            goal: setup.goal,
            at,
            from_position: position.path.len() > 1 || !position.placed.is_empty(),
            position,
            lesson: self.lesson,
            ..self.on_instance(method.puzzle(), instance)
        }
    }

    /// Where a path begins, in a puzzle that lets the student choose.
    pub fn first_square(&self) -> Square {
        self.chosen_start().unwrap_or_default()
    }

    pub fn setup(&self, algo: Algo) -> Setup {
        let instance = Instance { start: self.chosen_start(), ..self.instance.clone() };
        let position = if self.from_position { &self.position } else { &Position::default() };
        self.puzzle.method(algo, &self.search_keys).setup(&instance, position, self.goal)
    }

    /// Whether there is a position to go on from. A lone start is none.
    pub fn has_position(&self) -> bool {
        !self.position.is_empty() && self.position.path.len() != 1
    }

    fn chosen_start(&self) -> Option<Square> {
        self.instance.start.or(self.rules().start_of(&self.position))
    }
}
