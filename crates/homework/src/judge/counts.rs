//! A text with totals and no boards.

use super::claims::{self, MOST_COUNTS};
use super::judgement::{Count, Judgement};
use super::starts;
use crate::lines::sheet::{Figure, Notes, Role};
use crate::options::{Options, Pulse, Puzzle, Shape, Wanted};
use crate::report::{Finding, Obstacle, Question, Report};
use crate::rules::broken_totals::size_of_broken_total;
use crate::rules::referee::check_task;
use crate::rules::space::{Space, published};
use solver::{Size, Square};

pub(super) fn judge(
    judgement: &mut Judgement,
    notes: &Notes,
    options: &Options,
    pulse: Pulse,
) -> Result<(), Obstacle> {
    let Judgement { report, task, counts, .. } = judgement;
    let puzzle = options
        .puzzle
        .or(notes.puzzle)
        .or(task.puzzle())
        .or(options.clues.puzzle)
        .unwrap_or_default();
    // The size of a first grid that showed the task.
    let drawn = report.reading.size;
    report.reading.puzzle = puzzle;
    report.reading.shape = Shape::Counts;
    let (figures, echoed) = figures(notes, options, puzzle, options.size.or(drawn), pulse);
    if figures.is_empty() || figures.len() > MOST_COUNTS || options.ignore_claim {
        return Err(Obstacle::NothingFound);
    }
    let is_alone = figures.len() == 1;
    for (index, &claim) in figures.iter().enumerate() {
        let stated = (options.count_sizes.get(index).copied().map(Size::square))
            .or(if is_alone { options.size } else { None })
            .or(drawn)
            .or(size_in_text(notes, claim, is_alone))
            .or(options.size)
            .or(echoed);
        let size = match stated {
            // A total that only a broken search gives is wrong for every n, so there is no need to ask.
            None if is_alone && puzzle == Puzzle::Queens => {
                size_of_broken_total(claim.value, pulse).map(Size::square)
            }
            stated => stated,
        };
        let Some(size) = size.filter(|size| puzzle == Puzzle::Knight || size.rows == size.cols)
        else {
            if !is_alone {
                return Err(Obstacle::Question(Question::CountSizes(figures.len() as u32)));
            }
            report.claimed = Some(claim.value);
            return Err(Obstacle::Question(Question::Size));
        };
        let reading = &mut report.reading;
        reading.mixed_sizes |= reading.size.is_some_and(|other| other != size);
        reading.size = reading.size.filter(|other| other.area() > size.area()).or(Some(size));
        check_task(puzzle, size, task)?;
        judge_count(report, notes, claim, Space::new(puzzle, size, task, pulse))?;
        counts.push(Count { size, is_size_stated: stated.is_some(), claimed: claim.value });
    }
    // A number that no word calls a total may count something else.
    if figures[0].role == Role::Vague && report.findings.iter().any(Finding::is_fault) {
        report.claimed = None;
        return Err(Obstacle::NothingFound);
    }
    let wants_boards = !matches!(task.wanted, Wanted::Unstated | Wanted::Count);
    if wants_boards && figures.iter().any(|claim| claim.value > 0) {
        report.findings.push(Finding::NoBoards);
    }
    Ok(())
}

/// The figures that are totals, and the n that was typed in before them.
fn figures(
    notes: &Notes,
    options: &Options,
    puzzle: Puzzle,
    size: Option<Size>,
    pulse: Pulse,
) -> (Vec<Figure>, Option<Size>) {
    let is_worded = |figure: &Figure| !matches!(figure.role, Role::Vague | Role::Bare);
    let worded: Vec<Figure> = notes.figures.iter().copied().filter(is_worded).collect();
    let bare: Vec<Figure> = notes.figures(Role::Bare).collect();
    let vague: Vec<Figure> = notes.figures(Role::Vague).collect();
    let typed = match bare.first() {
        Some(&Figure { value: n @ 4..=20, line, .. }) if puzzle == Puzzle::Queens => {
            Some((n as u16, line))
        }
        _ => None,
    };
    match (&worded[..], &bare[..], typed) {
        ([count], [_], Some((n, line))) if line < count.line => (worded, Some(Size::square(n))),
        ([_, ..], ..) => (worded, None),
        ([], [_, count], Some((n, _)))
            if options.count_sizes.len() < 2
                && ((published(n) == Some(count.value) && count.value > 20)
                    || size == Some(Size::square(n))
                    || size_of_broken_total(count.value, pulse) == Some(n)) =>
        {
            (vec![*count], Some(Size::square(n)))
        }
        ([], [_, ..], _) => (bare, None),
        _ => match notes.empty_lists[..] {
            [line] => (vec![Figure { line, value: 0, role: Role::Denial }], None),
            _ if vague.len() == 1 => (vague, None),
            _ => (Vec::new(), None),
        },
    }
}

fn size_in_text(notes: &Notes, claim: Figure, is_alone: bool) -> Option<Size> {
    // One size does not serve several bare numbers.
    if claim.role == Role::Bare && !is_alone && notes.sizes.len() < 2 {
        return None;
    }
    // The number after a prompt was noted both as a size and as a figure.
    let is_other = |size: &Size| claim.role != Role::Vague || u64::from(size.rows) != claim.value;
    let first = if is_alone { notes.sizes.first().map(|&(_, size)| size) } else { None };
    notes.size_before(claim.line).filter(is_other).or(first.filter(is_other))
}

fn judge_count(
    report: &mut Report,
    notes: &Notes,
    claim: Figure,
    mut space: Space,
) -> Result<(), Obstacle> {
    if space.puzzle == Puzzle::Knight && claim.value == 0 {
        report.claimed = Some(0);
        report.findings.push(if starts::has_tour(notes, space)? {
            Finding::SolutionExists
        } else {
            Finding::ClaimRight { size: space.size, claimed: 0, published: false }
        });
        return Ok(());
    }
    let is_from_one_start = space.puzzle == Puzzle::Knight
        && space.start.is_none()
        && space.total().is_some_and(|total| total.count > claim.value);
    if is_from_one_start && claim.role != Role::Vague {
        let start = counted_start(notes, space, claim.value);
        space.start = Some(start.ok_or(Obstacle::Question(Question::Start))?);
        report.reading.start = start;
    }
    claims::judge(report, claim, space);
    Ok(())
}

/// The start that the text names, where it is not in doubt or the count bears it out.
fn counted_start(notes: &Notes, space: Space, claimed: u64) -> Option<Square> {
    let gives_count = |&start: &Square| {
        Space { start: Some(start), ..space }.total().is_some_and(|total| total.count == claimed)
    };
    match starts::stated(notes, space.size) {
        // On a square board, it makes no difference which number is the row.
        [Some(only), None] | [None, Some(only)] if space.size.rows == space.size.cols => Some(only),
        starts => starts.into_iter().flatten().find(gives_count),
    }
}
