//! The total that a text states beside its boards.

use super::judgement::Judgement;
use crate::lines::sheet::{Figure, Notes, Role};
use crate::options::{Options, Puzzle, Wanted};
use crate::report::{Finding, Report, Total};
use crate::rules::broken_totals::is_broken_total;
use crate::rules::space::Space;

/// More counts than this are no table of totals.
pub(super) const MOST_COUNTS: usize = 64;
/// Unix time has been past this since 2001.
const TIMESTAMPS: u64 = 1_000_000_000;

/// The figure that states the total of a list of boards.
pub(super) fn pick(
    judgement: &Judgement,
    notes: &Notes,
    options: &Options,
    space: Space,
) -> Option<Figure> {
    if options.ignore_claim {
        return None;
    }
    let listed = judgement.boards.len() as u64;
    let last = |role: Role| {
        if numbers_boards(notes, role, 1, listed) {
            notes.figures(role).next()
        } else if numbers_boards(notes, role, 0, listed) {
            None
        } else {
            notes.figures(role).next_back()
        }
    };
    last(Role::Total).or(last(Role::Distinct)).or_else(|| unlabelled(judgement, notes, space))
}

/// "count = 1", "count = 2", … numbers the boards, perhaps after the total.
fn numbers_boards(notes: &Notes, role: Role, skipped: usize, listed: u64) -> bool {
    listed > 1 && notes.figures(role).skip(skipped).map(|figure| figure.value).eq(1..=listed)
}

/// A number above or below the boards that no word calls a total.
fn unlabelled(
    Judgement { report, boards, .. }: &Judgement,
    notes: &Notes,
    space: Space,
) -> Option<Figure> {
    let listed = boards.len() as u64;
    let (top, bottom) = (boards.line(0), boards.line(boards.len() - 1));
    let are_serials = numbers_boards(notes, Role::Bare, 0, listed);
    let inputs = notes.figures(Role::Bare).take_while(|figure| figure.line < top).count();
    let is_outside = |figure: &Figure| match figure.role {
        Role::Bare if are_serials => false,
        Role::Bare if figure.line < top => figure.value != space.size.rows.into() && inputs <= 2,
        Role::Bare => figure.line > bottom,
        role => role == Role::Vague,
    };
    let outside: Vec<Figure> =
        notes.figures.iter().copied().filter(is_outside).take(MOST_COUNTS).collect();
    if outside.is_empty() {
        return None;
    }
    let total = space.total().map(|total| total.count);
    // Beside right boards, their own number may be the k of "the first k".
    let is_spoiled = report.distinct_valid < report.boards || space.puzzle == Puzzle::Knight;
    let fits = |figure: &&Figure| {
        Some(figure.value) == total || (figure.value == listed && listed > 1 && is_spoiled)
    };
    // A bare number may as well be a time. Under a complete list, a miscount stays near the truth.
    let could_count = |value: u64| match total {
        Some(total) if total == report.distinct_valid.into() => {
            (total / 2..=total * 2).contains(&value)
                || (value.is_multiple_of(total) && value <= 10 * total)
                || is_broken_total(value, space.size.rows, space.pulse)
        }
        _ => value < TIMESTAMPS.max(2 * total.unwrap_or(0)),
    };
    let is_footer = |figure: &&Figure| {
        space.puzzle == Puzzle::Queens
            && figure.role == Role::Bare
            && figure.line > bottom
            && could_count(figure.value)
    };
    outside.iter().find(fits).or(outside.iter().find(is_footer)).copied()
}

pub(super) fn judge(report: &mut Report, claim: Figure, space: Space) {
    let (claimed, size) = (claim.value, space.size);
    report.claimed = Some(claimed);
    report.reading.claim_line = Some(claim.line);
    let is_unique = space.task.wanted == Wanted::Unique;
    let total = if is_unique { space.unique_total() } else { space.total() };
    // "Found 1 solution" counts what was printed, where the program stops early or has to.
    let stops_early = match space.task.wanted {
        Wanted::One | Wanted::First(_) => true,
        Wanted::Unstated => claimed == 1 || total.is_none(),
        _ => false,
    };
    let is_right = |total: &Total| total.count == claimed;
    let right =
        total.filter(is_right).or_else(|| other_total(report, claim, space).filter(is_right));
    let finding = match (right, total) {
        (Some(Total { published, .. }), _) => Finding::ClaimRight { size, claimed, published },
        _ if stops_early && claimed > 0 && claimed == report.boards.into() => return,
        (_, Some(total)) => Finding::ClaimWrong { size, claimed, total },
        _ => Finding::ClaimUnchecked { claimed },
    };
    report.findings.push(finding);
}

/// A total may count every solution under a list of one of each kind, or the other way round.
fn other_total(report: &Report, claim: Figure, space: Space) -> Option<Total> {
    let lists_kinds =
        report.findings.iter().any(|finding| matches!(finding, Finding::CompleteUnique(_)));
    match space.task.wanted {
        Wanted::Unique if report.boards > 0 => space.total(),
        Wanted::Unique => None,
        _ if claim.role == Role::Distinct || lists_kinds => space.unique_total(),
        _ => None,
    }
}

/// Where sizes are mixed, each total belongs to the size named before it, or else to the boards
/// above it.
pub(super) fn judge_each(
    judgement: &mut Judgement,
    notes: &Notes,
    options: &Options,
    space: Space,
) {
    let Judgement { report, boards, .. } = judgement;
    if options.ignore_claim {
        return;
    }
    let heads_boards =
        notes.figures(Role::Total).next().is_some_and(|first| first.line < boards.line(0));
    for claim in notes.figures(Role::Total).take(MOST_COUNTS) {
        let above = (0..boards.len()).take_while(|&index| boards.line(index) < claim.line).count();
        let beside = if heads_boards { above } else { above.wrapping_sub(1) };
        match notes.size_before(claim.line).or(boards.sizes().nth(beside)) {
            Some(size) if size.rows == size.cols || space.puzzle == Puzzle::Knight => {
                let own = boards.iter().filter(|board| board.size == size);
                judge(report, claim, Space { size, start: space.shared_start(own), ..space });
            }
            _ => report.findings.push(Finding::ClaimUnchecked { claimed: claim.value }),
        }
    }
}
