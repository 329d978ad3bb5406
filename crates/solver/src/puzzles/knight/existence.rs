//! Boards and starts that have no tour, by an argument and without a search.

use super::Walk;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoTour {
    /// One or two squares wide: most squares can never be reached.
    TooNarrow,
    /// No move enters or leaves the centre of 3×3.
    CentreUnreachable,
    /// Without its four centre squares 4×4 falls into six pieces, and a path can join only five.
    FourByFour,
    /// 3×5 and 3×6, and closed tours on 3×4 and 3×8: every path fails.
    Exhausted,
    /// Moves alternate colours, so with an odd area a tour starts on the commoner colour.
    WrongColour,
    /// A closed tour alternates colours, so it needs an even area.
    OddClosed,
    /// With a side of 4, a tour starts and ends on the two outer lines, which no move joins.
    InnerStart,
    /// For the same reason, no tour with a side of 4 closes.
    FourWideClosed,
}

impl NoTour {
    /// `None` does not promise a tour: a few starts on boards three wide fail only by search.
    pub fn of(walk: &Walk) -> Option<Self> {
        let size = walk.size();
        let start = walk.path().first();
        let odd = size.area() % 2 == 1;
        let inner = |side: u16, line: u16| side == 4 && matches!(line, 1 | 2);
        match (size.rows.min(size.cols), size.rows.max(size.cols)) {
            (1, 1) => walk.closed().then_some(Self::OddClosed),
            (1 | 2, _) => Some(Self::TooNarrow),
            (3, 3) => Some(Self::CentreUnreachable),
            (4, 4) => Some(Self::FourByFour),
            _ if odd && walk.closed() => Some(Self::OddClosed),
            _ if odd && start.is_some_and(|start| !start.is_light()) => Some(Self::WrongColour),
            (3, 5 | 6) => Some(Self::Exhausted),
            (3, 4 | 8) if walk.closed() => Some(Self::Exhausted),
            (4, _) if walk.closed() => Some(Self::FourWideClosed),
            _ => start
                .filter(|start| inner(size.rows, start.row) || inner(size.cols, start.col))
                .map(|_| Self::InnerStart),
        }
    }
}
