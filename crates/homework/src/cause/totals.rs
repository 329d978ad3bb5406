//! Broken queens searches, known by what they count.

use crate::bug::{Bug, Cause, Evidence};
use crate::judge::judgement::Count;
use crate::rules::broken_totals::{COUNTED_BUGS, gives_total};
use crate::rules::space::Space;

/// Many bugs lead to each small total.
const LEAST_TELLING: u64 = 20;

/// The one bug that gives every total of the text.
pub(super) fn cause(counts: &[Count], space: Space) -> Option<Cause> {
    let of = |count: &Count| Space { size: count.size, ..space };
    let totals: Option<Vec<u64>> =
        counts.iter().map(|count| Some(of(count).total()?.count)).collect();
    let totals = totals?;
    let wrong = || counts.iter().zip(&totals).filter(|(count, total)| count.claimed != **total);
    // A counter that is added to twice doubles the total.
    let is_telling = |(count, &total): (&Count, &u64)| {
        count.claimed >= LEAST_TELLING && count.claimed != total + 1 && count.claimed != 2 * total
    };
    let (shown, _) = wrong().find(|&pair| is_telling(pair))?;
    let gives_all =
        |&bug: &Bug| counts.iter().all(|count| gives_total(of(count), bug, count.claimed));
    let mut bugs: Vec<Bug> = COUNTED_BUGS.into_iter().filter(gives_all).collect();
    let mut sum = 0u64;
    let is_running_sum = counts.iter().zip(&totals).all(|(count, &total)| {
        sum = sum.saturating_add(total);
        count.claimed == sum
    });
    if is_running_sum {
        bugs.push(Bug::GlobalState);
    }
    let [bug] = bugs[..] else { return None };
    let certain = counts.iter().all(|count| count.is_size_stated);
    Some(Cause { bug, certain, evidence: Evidence::SameTotal(shown.claimed) })
}
