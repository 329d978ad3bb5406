//! An algorithm with some of its pruning switched off, and following one by hand.

use super::{About, SlotRules};
use crate::keys::{OwnKeys, Value};
use crate::puzzle_api::{Algo, HandMethod, Instance};
use crate::{Size, Square};
use serde::{Deserialize, Serialize};

/// The link's key that lists the kinds of pruning that are switched off.
pub const PRUNING_OFF: &str = "off";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pruning {
    /// An item equal to one that was tried in the same slot.
    Repeats,
    Over,
    Short,
    Capacity,
    Bound,
    Clash,
    Forward,
}

crate::named!(Pruning {
    "repeats" => Pruning::Repeats,
    "over" => Pruning::Over,
    "short" => Pruning::Short,
    "capacity" => Pruning::Capacity,
    "bound" => Pruning::Bound,
    "clash" => Pruning::Clash,
    "forward" => Pruning::Forward,
});

/// A way to search. It means something only together with its puzzle's [`About`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    /// A place in [`About::algos`].
    pub algo: u8,
    /// A bit for each kind of pruning that it does.
    prunings: u8,
}

impl Way {
    pub fn new(about: &About, algo: u8, off: &[Pruning]) -> Self {
        let on = about.algos[usize::from(algo)].1.iter().filter(|pruning| !off.contains(pruning));
        Self { algo, prunings: on.map(|&pruning| 1 << pruning as u8).sum() }
    }

    pub fn named(about: &About, algo: Algo, search_keys: &OwnKeys) -> Self {
        let place = about.algos.iter().position(|known| known.0 == algo).unwrap_or(0);
        Self::new(about, place as u8, &search_keys.get::<Vec<_>>(PRUNING_OFF).unwrap_or_default())
    }

    pub fn quickest(about: &About) -> Self {
        Self::new(about, about.quickest, &[])
    }

    pub fn has(self, pruning: Pruning) -> bool {
        self.prunings >> pruning as u8 & 1 == 1
    }

    /// What its algorithm would do, and it does not.
    pub fn off(self, about: &About) -> Vec<Pruning> {
        let all = about.algos[usize::from(self.algo)].1.iter().copied();
        all.filter(|&pruning| !self.has(pruning)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlotMethod<P> {
    pub(super) puzzle: P,
    pub way: Way,
}

/// Only the names count here. These puzzles' exercises are marked from the search's own record.
impl<P: SlotRules> HandMethod for SlotMethod<P> {
    fn algo(&self) -> Algo {
        self.puzzle.about().algos[usize::from(self.way.algo)].0
    }

    fn search_keys(&self) -> OwnKeys {
        let mut keys = OwnKeys::default();
        keys.set_unless(PRUNING_OFF, &self.way.off(self.puzzle.about()), &Vec::new());
        keys
    }

    /// Exercises always prune.
    fn name(&self) -> String {
        [self.puzzle.about().id, ":", self.algo().0].concat()
    }

    fn is_path(&self) -> bool {
        false
    }

    fn prunes(&self) -> bool {
        self.way.prunings != 0
    }

    fn upright(&self, choice: Square) -> Square {
        choice
    }

    fn array(&self, _: Size, path: &[Square]) -> Vec<Square> {
        path.to_vec()
    }

    fn rank(&self, _: Size, _: &[Square], choice: Square) -> usize {
        choice.col.into()
    }

    fn score(&self, _: Size, _: &[Square], _: Square) -> Option<usize> {
        None
    }

    fn onward(&self, _: &Instance, _: &[Square]) -> Vec<Square> {
        Vec::new()
    }

    fn clash(&self, _: &[Square]) -> Option<(Square, Square)> {
        None
    }
}

/// The kinds of pruning in a link's value, if the puzzle has them all.
pub(super) fn parse_off(about: &About, text: &str) -> Option<Vec<Pruning>> {
    let mut off = Vec::<Pruning>::parse(&text.replace(',', ";"))?;
    off.sort_by_key(|&pruning| pruning as u8);
    off.dedup();
    let is_known = |pruning: &Pruning| about.algos.iter().any(|algo| algo.1.contains(pruning));
    off.iter().all(is_known).then_some(off)
}
