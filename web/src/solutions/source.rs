//! Which list a link names, and where its boards lead.

use crate::link::{Algo, Link, Listing, Position, Puzzle, View};
use protocol::{List, Query};
use solver::Square;
use solver::queens::{Algorithm, Givens, Symmetry};
use solver::search::{Goal, Problem, Target};

/// On larger boards Watch could not reach a late solution, so it starts from the filter's queens.
const WATCHED_WHOLE_SIDE: u16 = 16;
/// Above this, finding a family member's place in the search takes too long to wait for.
const FAMILIES_SIDE: u16 = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub list: List,
    /// The filter's queens that fit the puzzle and each other.
    pub through: Vec<Square>,
    /// The turns and reflections that a family is made by.
    symmetries: Vec<Symmetry>,
}

impl Source {
    pub fn of(link: &Link) -> Self {
        let (mut through, mut symmetries) = (Vec::new(), vec![Symmetry::Identity]);
        let whole = Link { from_position: false, ..link.clone() };
        let list = match whole.setup(link.algo).problem {
            Problem::Knight(walk, order) => List::Tours(walk, order),
            Problem::Recorded(_) => unreachable!("no link names a recording"),
            Problem::Queens(..) if link.listing.families && has_families(link) => {
                symmetries = link.puzzle_givens().symmetries();
                List::Families(link.puzzle_givens())
            }
            Problem::Queens(..) => {
                let mut givens = link.puzzle_givens();
                for &queen in
                    link.listing.through.iter().filter(|queen| !link.fixed.contains(queen))
                {
                    let queens = [givens.fixed(), &[queen]].concat();
                    if let Ok(narrower) = Givens::new(givens.n(), &queens, givens.blocked()) {
                        givens = narrower;
                        through.push(queen);
                    }
                }
                List::Solutions(givens)
            }
        };
        Self { list, through, symmetries }
    }

    pub fn is_families(&self) -> bool {
        matches!(self.list, List::Families(_))
    }

    pub fn is_tours(&self) -> bool {
        matches!(self.list, List::Tours(..))
    }

    /// The different boards that one entry of the list stands for, itself first.
    pub fn members(&self, board: &[Square]) -> Vec<(Symmetry, Vec<Square>)> {
        let mut members = vec![(Symmetry::Identity, board.to_vec())];
        for &symmetry in &self.symmetries[1..] {
            let image = symmetry.of_solution(board);
            if members.iter().all(|member| member.1 != image) {
                members.push((symmetry, image));
            }
        }
        members
    }

    /// What to ask, if a board's number in this list is not its number in Watch.
    pub fn numbering(&self, link: &Link, board: &[Square]) -> Option<Query> {
        let is_renumbered =
            self.is_families() || !self.through.is_empty() && is_watched_whole(link);
        is_renumbered
            .then(|| Query::Number { givens: link.puzzle_givens(), queens: board.to_vec() })
    }

    /// Watch, at the step that finds its solution `number`, counted from 1.
    pub fn watching(&self, link: &Link, number: u64) -> Link {
        let mut watch = link.clone();
        (watch.view, watch.goal, watch.at) = (View::Watch, Goal::All, Target::Solution(number));
        (watch.versus, watch.from_position) = (None, false);
        if link.puzzle == Puzzle::Queens {
            // The other methods find the solutions in another order, or far too slowly.
            if !matches!(link.algo, Algo::Queens(Algorithm::Loop | Algorithm::Bits)) {
                watch.algo = Algo::Queens(Algorithm::Scan);
            }
            let queens = if is_watched_whole(link) { Vec::new() } else { self.through.clone() };
            let start = Position { queens, ..link.position.clone() };
            if !start.is_empty() {
                (watch.position, watch.from_position) = (start, true);
            }
        }
        watch
    }

    /// The filter with `square` added or removed. A new queen replaces those that it attacks.
    pub fn toggled(&self, link: &Link, square: Square) -> Option<Listing> {
        let mut through = self.through.clone();
        through.retain(|&queen| queen != square);
        let is_new = through.len() == self.through.len();
        through.splice(..0, is_new.then_some(square));
        let wished = Link { listing: Listing { through, ..Listing::default() }, ..link.clone() };
        let through = Self::of(&wished).through;
        (through.contains(&square) == is_new).then(|| Listing { through, ..Listing::default() })
    }
}

pub fn has_families(link: &Link) -> bool {
    link.puzzle == Puzzle::Queens && link.size.rows <= FAMILIES_SIDE
}

fn is_watched_whole(link: &Link) -> bool {
    link.size.rows <= WATCHED_WHOLE_SIDE
}
