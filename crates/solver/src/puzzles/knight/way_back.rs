//! How far a walk that cannot be finished must be taken back.

use super::{Finding, Walk, find_tour};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WayBack {
    /// A tour begins with this many squares of the walk. 0 if none was found even from its start.
    pub keep: usize,
    /// Whether it is proven that no tour begins with one square more.
    pub is_longest: bool,
}

/// Bisects the walk. Each round is one search, so that a worker can answer in between.
pub struct WayBackSearch {
    walk: Walk,
    found: WayBack,
    /// The shortest beginning that gave no tour.
    failed: usize,
}

impl WayBackSearch {
    /// It must be proven that `walk` cannot be finished.
    pub fn new(walk: Walk) -> Self {
        Self { failed: walk.path().len(), found: WayBack { keep: 0, is_longest: true }, walk }
    }

    /// `None` while more rounds are needed.
    pub fn round(&mut self) -> Option<WayBack> {
        if self.found.keep + 1 >= self.failed {
            return Some(self.found);
        }
        let length = (self.found.keep + self.failed) / 2;
        let beginning =
            Walk::new(self.walk.size(), self.walk.closed(), &self.walk.path()[..length])
                .expect("the beginning of a legal path is legal");
        match find_tour(&beginning) {
            Finding::Tour(_) => self.found.keep = length,
            finding => {
                self.failed = length;
                self.found.is_longest = finding == Finding::Impossible;
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Random, Size, Square};

    /// Plain backtracking, which shares nothing with the finder.
    fn can_finish(walk: &Walk) -> bool {
        let moves: Vec<Square> = walk.onward(walk.head().unwrap()).collect();
        walk.is_tour()
            || moves.into_iter().any(|square| {
                let mut longer = walk.clone();
                longer.push(square).unwrap();
                can_finish(&longer)
            })
    }

    #[test]
    fn the_way_back_keeps_the_longest_beginning_that_has_a_tour() {
        let (size, mut random) = (Size::new(3, 7), Random::new(1));
        let mut kept = Vec::new();
        for start in size.squares() {
            let mut walk = Walk::new(size, false, &[start]).unwrap();
            loop {
                let moves: Vec<Square> = walk.onward(walk.head().unwrap()).collect();
                if moves.is_empty() {
                    break;
                }
                walk.push(moves[random.below(moves.len())]).unwrap();
            }
            let beginning = |length: usize| Walk::new(size, false, &walk.path()[..length]).unwrap();
            let keep = (1..=walk.path().len()).take_while(|&at| can_finish(&beginning(at))).count();
            let mut search = WayBackSearch::new(walk.clone());
            let found = std::iter::repeat_with(|| search.round()).flatten().next();
            assert_eq!(found, Some(WayBack { keep, is_longest: true }), "{:?}", walk.path());
            kept.push(keep);
        }
        assert!(kept.contains(&0) && kept.iter().any(|&keep| keep > 1), "{kept:?}");
    }
}
