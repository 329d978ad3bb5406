//! Which list a link names, and where its boards lead.

use crate::link::{Link, Listing};
use crate::puzzle_api::solutions::watching_all;
use crate::puzzles::queens::givens_of;
use solver::Square;
use solver::puzzle_api::{HandMethod, Position};
use solver::puzzles::queens::{Algorithm, Givens, List, Question, Symmetry};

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
        let mut givens = givens_of(link);
        if link.listing.families && has_families(link) {
            symmetries = givens.symmetries();
            return Self { list: List::Families(givens), through, symmetries };
        }
        for &queen in
            link.listing.through.iter().filter(|queen| !link.instance.fixed.contains(queen))
        {
            let queens = [givens.fixed(), &[queen]].concat();
            if let Ok(narrower) = Givens::new(givens.n(), &queens, givens.blocked()) {
                givens = narrower;
                through.push(queen);
            }
        }
        let list = List::Solutions(givens);
        Self { list, through, symmetries }
    }

    pub fn givens(&self) -> &Givens {
        let (List::Solutions(givens) | List::Families(givens)) = &self.list;
        givens
    }

    pub fn is_families(&self) -> bool {
        matches!(self.list, List::Families(_))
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
    pub fn numbering(&self, link: &Link, board: &[Square]) -> Option<Question> {
        let is_renumbered =
            self.is_families() || !self.through.is_empty() && is_watched_whole(link);
        is_renumbered.then(|| Question::Number { givens: givens_of(link), queens: board.to_vec() })
    }

    /// Watch, at the step that finds its solution `number`, counted from 1.
    pub fn watching(&self, link: &Link, number: u64) -> Link {
        let mut watch = watching_all(link, number);
        // The other methods find the solutions in another order, or far too slowly.
        if !matches!(Algorithm::named(link.algo), Algorithm::Loop | Algorithm::Bits) {
            watch.algo = Algorithm::Scan.algo();
        }
        let placed = if is_watched_whole(link) { Vec::new() } else { self.through.clone() };
        let start = Position { placed, ..link.position.clone() };
        if !start.is_empty() {
            watch.position = start;
            watch.from_position = true;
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
    link.instance.size.rows <= FAMILIES_SIDE
}

fn is_watched_whole(link: &Link) -> bool {
    link.instance.size.rows <= WATCHED_WHOLE_SIDE
}
