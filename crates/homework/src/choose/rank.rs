//! The rule that chooses between readings.

use crate::lines::sheet::Role;
use crate::options::Puzzle;
use crate::report::Question;
use crate::rules::space::published;
use crate::shapes::likeness::Likeness;
use crate::shapes::offer::Offer;

/// A few wrong boards can all be right in some other layout.
const MOST_RIGHT_BY_CHANCE: usize = 3;

/// Compared from the first field to the last. Of equals, the one offered first wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Homework is wrong only when no plausible reading makes it right.
    is_right: bool,
    /// The text or the task does not name the other puzzle.
    may_be_the_puzzle: bool,
    likeness: Likeness,
    /// The lines that it accounts for.
    lines: usize,
    /// The text gives this size, or its total.
    has_named_size: bool,
    /// There are as many boards as there are solutions.
    has_full_count: bool,
    right_boards: usize,
}

impl Rank {
    fn of(offer: &Offer) -> Self {
        let size = offer.boards.largest();
        let total = match (offer.reading.puzzle, size) {
            (Puzzle::Queens, Some(size)) => published(size.rows),
            _ => None,
        };
        let claimed = offer.clues.notes.figures(Role::Total).next_back().map(|claim| claim.value);
        Self {
            is_right: offer.is_right(),
            may_be_the_puzzle: offer
                .clues
                .puzzle()
                .is_none_or(|named| named == offer.reading.puzzle),
            likeness: offer.likeness(),
            lines: offer.lines.len().saturating_sub(offer.unread.len()),
            has_named_size: size.is_some() && size == offer.clues.size()
                || total.is_some() && total == claimed,
            has_full_count: total == Some(offer.boards.len() as u64),
            right_boards: offer.right_boards(),
        }
    }
}

/// The best reading. Where another puzzle or shape ranks the same, it carries a question.
pub(super) fn best(offers: Vec<Offer>) -> Option<Offer> {
    let mut ranked: Vec<(Rank, Offer)> =
        offers.into_iter().filter(is_plausible).map(|offer| (Rank::of(&offer), offer)).collect();
    // An unusual layout does not overrule a usual one that has the size which the text names.
    let has_plain_reading = ranked.iter().any(|(rank, offer)| {
        !offer.is_unusual && rank.has_named_size && rank.likeness >= Likeness::Close
    });
    if has_plain_reading {
        ranked.retain(|(rank, offer)| !offer.is_unusual || rank.has_named_size);
    }
    let top = ranked.iter().map(|(rank, _)| *rank).max()?;
    let place = ranked.iter().position(|(rank, _)| *rank == top)?;
    let (_, mut best) = ranked.remove(place);
    if best.is_right() {
        let is_rival = |(rank, offer): &&(Rank, Offer)| {
            !offer.is_unusual && rank.likeness >= Likeness::Near && rank.lines >= top.lines
        };
        best.reading.by_validity = ranked[..place].iter().any(|offer| is_rival(&offer));
        // `0 2 4 1 3 5` is a wrong board of 6, or a right board of 5 after an unused slot 0.
        let may_be_chance = best.is_unusual
            && best.reading.puzzle == Puzzle::Queens
            && best.boards.len() <= MOST_RIGHT_BY_CHANCE
            && !(top.has_named_size || top.has_full_count);
        let mut rivals = ranked.iter().filter(is_rival);
        if may_be_chance && rivals.any(|(_, rival)| rival.boards.largest() != best.boards.largest())
        {
            best.question = Some(Question::Size);
        }
        return Some(best);
    }
    for (_, rival) in ranked.iter().filter(|(rank, _)| *rank == top) {
        if rival.reading.puzzle != best.reading.puzzle {
            best.question = Some(Question::Puzzle);
        } else if rival.reading.shape != best.reading.shape && best.reading.puzzle == Puzzle::Knight
        {
            best.question.get_or_insert(Question::PathOrGrid);
        }
    }
    Some(best)
}

fn is_plausible(offer: &Offer) -> bool {
    if offer.boards.is_empty() {
        // It may still know which line of a board is damaged.
        return !offer.is_unusual && (1..offer.lines.len()).contains(&offer.unread.len());
    }
    let options = offer.clues.options;
    let is_chosen =
        options.shape.is_some() || options.size.is_some() || options.one_based.is_some();
    !offer.is_refuted() && (offer.likeness() > Likeness::Unlike || is_chosen)
}
