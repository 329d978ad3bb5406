//! Totals that the text states, with or without boards.

use super::printed_starts;
use crate::scan::{Figure, Role, Sheet};
use crate::totals::{Space, published};
use crate::{Checked, Finding, Obstacle, Options, Puzzle, Question, Shape, Total, Wanted, cause};
use solver::{Size, Square};

/// More counts than this are no table of totals.
const MOST_COUNTS: usize = 64;
/// Unix time has been past this since 2001.
const TIMESTAMPS: u64 = 1_000_000_000;

/// The figure that states the total of a list of boards.
pub(super) fn pick(
    sheet: &Sheet,
    checked: &Checked,
    space: Space,
    options: &Options,
) -> Option<Figure> {
    let figures = || sheet.figures.iter().copied().filter(|_| !options.ignore_claim);
    let listed = checked.boards.len() as u64;
    let with = |role: Role| figures().filter(move |figure| figure.role == role);
    // "count = 1", "count = 2", … numbers the boards, perhaps after the total.
    let is_serial_after = |role: Role, skipped: usize| {
        listed > 1 && with(role).skip(skipped).map(|figure| figure.value).eq(1..=listed)
    };
    let is_serial = |role: Role| is_serial_after(role, 0);
    let last = |role: Role| match is_serial_after(role, 1) {
        true => with(role).next(),
        false => with(role).next_back().filter(|_| !is_serial(role)),
    };
    if let Some(stated) = last(Role::Total).or(last(Role::Distinct)) {
        return Some(stated);
    }
    let (top, bottom) =
        (checked.boards.get(0).line, checked.boards.get(checked.boards.len() - 1).line);
    let inputs = with(Role::Bare).take_while(|figure| figure.line < top).count();
    let is_outside = |figure: &Figure| match figure.role {
        Role::Bare if figure.line < top => {
            figure.value != space.size.rows.into() && !is_serial(Role::Bare) && inputs <= 2
        }
        Role::Bare => figure.line > bottom && !is_serial(Role::Bare),
        role => role == Role::Vague,
    };
    let outside: Vec<Figure> = figures().filter(is_outside).take(MOST_COUNTS).collect();
    let total = if outside.is_empty() { None } else { space.total().map(|total| total.count) };
    // Beside right boards, their own number may be the k of "the first k".
    let is_spoiled =
        checked.report.distinct_valid < checked.report.boards || space.puzzle == Puzzle::Knight;
    let fits = |figure: &&Figure| {
        Some(figure.value) == total || (figure.value == listed && listed > 1 && is_spoiled)
    };
    // A bare number may as well be a time. Under a complete list, a miscount stays near the truth.
    let could_count = |value: u64| match total {
        Some(total) if total == checked.report.distinct_valid.into() => {
            (total / 2..=total * 2).contains(&value)
                || value.is_multiple_of(total) && value <= 10 * total
                || cause::is_broken_total(value, space.size.rows)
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

pub(super) fn judge(checked: &mut Checked, claim: Figure, space: Space) {
    let report = &mut checked.report;
    let (claimed, size) = (claim.value, space.size);
    report.claimed = Some(claimed);
    report.reading.claim_line = Some(claim.line);
    // "Found 1 solution" counts what was printed, where the task was to stop early.
    let stops_early = match space.task.wanted {
        Wanted::One | Wanted::First(_) => true,
        Wanted::Unstated => claimed == 1,
        _ => false,
    };
    let is_right = |total: &Total| total.count == claimed;
    let is_unique = space.task.wanted == Wanted::Unique;
    let total = if is_unique { space.unique_total() } else { space.total() };
    let may_be_unique = claim.role == Role::Distinct
        || report.findings.iter().any(|finding| matches!(finding, Finding::CompleteUnique(_)));
    let other = || match () {
        _ if is_unique => space.total().filter(|_| report.boards > 0),
        _ if may_be_unique => space.unique_total(),
        _ => None,
    };
    let finding = match (total.filter(is_right).or_else(|| other().filter(is_right)), total) {
        (Some(Total { published, .. }), _) => Finding::ClaimRight { size, claimed, published },
        _ if stops_early && claimed > 0 && claimed == report.boards.into() => return,
        (_, Some(total)) => Finding::ClaimWrong { size, claimed, total },
        _ => Finding::ClaimUnchecked { claimed },
    };
    report.findings.push(finding);
}

/// Where sizes are mixed, each total belongs to the size named before it.
pub(super) fn judge_each(checked: &mut Checked, sheet: &Sheet, options: &Options) {
    let task = checked.task.clone();
    let totals =
        sheet.figures.iter().filter(|figure| figure.role == Role::Total && !options.ignore_claim);
    for &claim in totals.take(MOST_COUNTS) {
        if let Some(size) = size_before(sheet, claim.line).filter(|size| size.rows == size.cols) {
            let puzzle = checked.report.reading.puzzle;
            judge(
                checked,
                claim,
                Space { puzzle, size, task: &task, start: task.start, bug: None },
            );
        }
    }
}

fn size_before(sheet: &Sheet, line: u32) -> Option<Size> {
    sheet.sizes.iter().rfind(|&&(at, _)| at <= line).map(|&(_, size)| size)
}

/// A text with no boards.
pub(super) fn judge_counts(
    checked: &mut Checked,
    sheet: &Sheet,
    options: &Options,
) -> Result<(), Obstacle> {
    let puzzle = options.puzzle.or(sheet.mentions).unwrap_or_default();
    let drawn = checked.report.reading.size;
    let reading = &mut checked.report.reading;
    (reading.puzzle, reading.shape) = (puzzle, Shape::Counts);
    let with = |wanted: &dyn Fn(Role) -> bool| -> Vec<Figure> {
        sheet.figures.iter().copied().filter(|figure| wanted(figure.role)).collect()
    };
    let mut counts = with(&|role| !matches!(role, Role::Vague | Role::Bare));
    let mut echoed = None;
    if counts.is_empty() {
        counts = with(&|role| role == Role::Bare);
        // The n that was typed in, and then its count.
        if let [n @ Figure { value: 4..=20, .. }, count] = counts[..]
            && puzzle == Puzzle::Queens
            && options.count_sizes.len() < 2
            && (published(n.value as u16) == Some(count.value) && count.value > 20
                || options.size.or(drawn) == Some(Size::square(n.value as u16))
                || cause::size_of_broken_total(count.value) == Some(n.value as u16))
        {
            echoed = Some(Size::square(n.value as u16));
            counts = vec![count];
        }
    } else if let ([n @ Figure { value: 4..=20, .. }], [count]) =
        (&with(&|role| role == Role::Bare)[..], &counts[..])
    {
        // A prompt with its answer on the next line.
        echoed = (puzzle == Puzzle::Queens && n.line < count.line)
            .then_some(Size::square(n.value as u16));
    }
    let vague = with(&|role| role == Role::Vague);
    if counts.is_empty() && vague.len() == 1 {
        counts = vague;
    }
    if let ([], [line]) = (&counts[..], &sheet.empty_lists[..]) {
        counts.push(Figure { line: *line, value: 0, role: Role::Denial });
    }
    if counts.is_empty() || counts.len() > MOST_COUNTS || options.ignore_claim {
        return Err(Obstacle::NothingFound);
    }
    let task = checked.task.clone();
    let (mut judged, mut are_sizes_stated) = (Vec::new(), true);
    for (index, &claim) in counts.iter().enumerate() {
        let is_alone = counts.len() == 1;
        let own = size_before(sheet, claim.line)
            .filter(|_| is_alone || claim.role != Role::Bare || sheet.sizes.len() > 1);
        let is_no_echo =
            |size: &Size| claim.role != Role::Vague || u64::from(size.rows) != claim.value;
        let only = sheet.sizes.first().filter(|_| is_alone).map(|&(_, size)| size);
        // A total that only a broken search gives is wrong for every n, so there is no need to ask.
        let telltale = || {
            cause::size_of_broken_total(claim.value)
                .filter(|_| is_alone && puzzle == Puzzle::Queens)
        };
        let named = options.count_sizes.get(index).copied().map(Size::square);
        let stated = named
            .or(options.size.filter(|_| is_alone))
            .or(drawn)
            .or(own.filter(is_no_echo))
            .or(options.size)
            .or(echoed)
            .or(only.filter(is_no_echo));
        let Some(size) = stated.or_else(|| telltale().map(Size::square)) else {
            checked.report.claimed = is_alone.then_some(claim.value);
            return Err(Obstacle::Question(if is_alone {
                Question::Size
            } else {
                Question::CountSizes(counts.len() as u32)
            }));
        };
        let reading = &mut checked.report.reading;
        reading.mixed_sizes |= reading.size.is_some_and(|other| other != size);
        reading.size = reading.size.filter(|other| other.area() > size.area()).or(Some(size));
        if puzzle == Puzzle::Queens && size.rows != size.cols {
            return Err(Obstacle::Question(Question::Size));
        }
        checked.check_task(size)?;
        let mut space = Space { puzzle, size, task: &task, start: task.start, bug: None };
        if puzzle == Puzzle::Knight && claim.value == 0 {
            let none = Finding::ClaimRight { size, claimed: 0, published: false };
            let has_tour = checked.has_tour(sheet, size, task.start)?;
            checked.report.claimed = Some(0);
            checked.report.findings.push(if has_tour { Finding::SolutionExists } else { none });
            continue;
        }
        if puzzle == Puzzle::Knight
            && task.start.is_none()
            && space.total().is_some_and(|total| total.count > claim.value)
        {
            let start = counted_start(sheet, space, claim.value);
            space.start = Some(start.ok_or(Obstacle::Question(Question::Start))?);
            checked.report.reading.start = start;
        }
        judge(checked, claim, space);
        let is_wrong = checked.report.findings.last().is_some_and(Finding::is_fault);
        judged.push(cause::Count { space, claimed: claim.value, is_wrong });
        are_sizes_stated &= stated.is_some();
    }
    checked.report.causes = cause::of_counts(&judged, are_sizes_stated);
    let wants_boards = !matches!(task.wanted, Wanted::Unstated | Wanted::Count);
    if wants_boards && counts.iter().any(|claim| claim.value > 0) {
        checked.report.findings.push(Finding::NoBoards);
    }
    Ok(())
}

/// The start that the text names, where it is not in doubt or the count bears it out.
fn counted_start(sheet: &Sheet, space: Space, claimed: u64) -> Option<Square> {
    let starts = printed_starts(sheet, space.size);
    let gives_count = |&start: &Square| {
        Space { start: Some(start), ..space }.total().is_some_and(|total| total.count == claimed)
    };
    match starts {
        // On a square board, it makes no difference which number is the row.
        [Some(only), None] | [None, Some(only)] if space.size.rows == space.size.cols => Some(only),
        _ => starts.into_iter().flatten().find(gives_count),
    }
}
