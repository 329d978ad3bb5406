//! The stages of a check, in their order.

use crate::checked::Checked;
use crate::incident::Incident;
use crate::judge::judgement::Judgement;
use crate::lines::sheet::Role;
use crate::options::{MAX_BYTES, MAX_SIDE, Options, Pulse, Puzzle, Shape, Wanted};
use crate::report::{Excerpt, Finding, Obstacle, Question, Report, Status};
use crate::rules::referee::Referee;
use crate::text::{clean, decode};
use crate::{cause, choose, judge, lines, log};
use solver::Size;

const UNREAD_SHOWN: usize = 20;
const EXCERPT_CHARS: usize = 100;

pub fn check(text: &str, options: &Options) -> Checked {
    check_with_pulse(text, options, &|| {})
}

pub fn check_with_pulse(text: &str, options: &Options, pulse: Pulse) -> Checked {
    let (checked, clues) = (with_clues(text, options.clone(), pulse), options.clues);
    // Permutations and sudoku rows look like wrong placements of queens.
    if clues.may_be_other_puzzle
        && options.puzzle.is_none()
        && checked.report().status() != Status::Right
    {
        return Checked::refused(Obstacle::Question(Question::OtherPuzzle));
    }
    checked
}

/// Answers the reader's questions with what the program that printed the text has told.
fn with_clues(text: &str, mut options: Options, pulse: Pulse) -> Checked {
    let (clues, check) = (options.clues, |options: &Options| check_as_told(text, options, pulse));
    if let Some(wanted) = clues.wanted {
        options.puzzle = options.puzzle.or(clues.puzzle);
        if options.task.wanted == Wanted::Unstated {
            options.task.wanted = wanted;
        }
        // A reader that is told the size passes over a column too many, which a judge does not.
        let as_drawn = check(&Options { size: None, ..options.clone() });
        if as_drawn.report().valid < as_drawn.report().boards
            && as_drawn.report().reading.size.map(Size::area) > clues.size.map(Size::area)
        {
            return as_drawn;
        }
        options.size = options.size.or(clues.size);
    }
    let mut checked = check(&options);
    let is_misread = checked.report().status() == Status::Wrong
        && Some(checked.report().reading.puzzle) != clues.puzzle;
    if (is_misread || checked.report().question() == Some(Question::Puzzle))
        && clues.puzzle.is_some()
        && options.puzzle.is_none()
    {
        options.puzzle = clues.puzzle;
        checked = check(&options);
    }
    let report = checked.report();
    let lacks_size = matches!(report.question(), Some(Question::Size | Question::CountSizes(1)));
    // The size of a lone wrong total is only a guess from the bugs that are known.
    let is_lone_total = report.reading.shape == Shape::Counts
        && !report.reading.mixed_sizes
        && report.status() == Status::Wrong;
    let is_unread = report.obstacle == Some(Obstacle::NothingFound) && report.unread_count > 0;
    if let (true, None, Some(size)) =
        (lacks_size || is_lone_total || is_unread, options.size, clues.size)
    {
        // A program that counts from 1 may name the length of its arrays, which is one more than the side.
        let mut smaller =
            Options { size: Some(Size::new(size.rows - 1, size.cols - 1)), ..options.clone() };
        smaller.task.start = smaller.task.start.or(clues.start);
        if clues.is_size_guessed
            && lacks_size
            && report.claimed > Some(1)
            && check(&smaller).report().status() == Status::Right
        {
            return checked;
        }
        options.size = Some(size);
        let sized = check(&options);
        // Lines that made no sense before may still be in a shape that the reader does not know.
        if !is_unread || sized.report().status() != Status::Wrong || sized.report().boards == 0 {
            checked = sized;
        }
    }
    // Whatever the words around it, a lone number that is the total is meant as the total.
    let numbers: Vec<&str> = text
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|number| !number.is_empty())
        .take(2)
        .collect();
    if let (Some(Obstacle::NothingFound), [total], Some(size)) =
        (checked.report().obstacle, &numbers[..], options.size.or(clues.size))
    {
        let mut alone = Options { size: Some(size), ..options.clone() };
        alone.task.start = alone.task.start.or(clues.start);
        let counted = check_as_told(
            &format!(
                "{}{total}",
                "\n".repeat(text.lines().take_while(|line| !line.contains(total)).count())
            ),
            &alone,
            pulse,
        );
        if clues.puzzle.is_some()
            && counted.report().status() == Status::Right
            && counted.report().claimed > Some(1)
        {
            return counted;
        }
    }
    if checked.report().question() == Some(Question::Start) && clues.start.is_some() {
        options.task.start = clues.start;
        checked = check(&options);
    }
    checked
}

fn check_as_told(text: &str, options: &Options, pulse: Pulse) -> Checked {
    let mut options = options.clone();
    if options.size.is_some_and(|size| size.rows != size.cols) {
        options.puzzle.get_or_insert(Puzzle::Knight);
    }
    if let Some(obstacle) = refusal(text, &options) {
        return Checked::refused(obstacle);
    }
    let sheet = lines::classify(text, pulse);
    let incident = sheet.notes.incident;
    if incident.is_some_and(|incident| incident.kind.is_no_run()) {
        let mut checked = Checked::refused(Obstacle::NotOutput);
        checked.judgement.report.incident = incident;
        return checked;
    }
    let mut checked = Checked::default();
    if log::is_log(&sheet, &options) {
        (checked.judgement.report, checked.log) = log::judge(&sheet, &options, pulse);
        let unread = [sheet.notes.unread, sheet.moves.halves].concat();
        add_doubts(&mut checked.judgement.report, text, unread, incident);
    } else {
        let mut answer = choose::choose(sheet, &options, pulse);
        let mut unread = std::mem::take(&mut answer.unread);
        let vague: Vec<u32> = answer.notes.figures(Role::Vague).map(|figure| figure.line).collect();
        checked.judgement = judge::judge(answer, &options, pulse);
        if checked.report().obstacle == Some(Obstacle::NothingFound) {
            unread.extend(vague);
        }
        add_doubts(&mut checked.judgement.report, text, unread, incident);
        if !options.is_verdict_only {
            let cause = cause::diagnose(&checked.judgement, pulse);
            checked.judgement.report.causes.extend(cause);
        }
    }
    let judgement = &mut checked.judgement;
    judgement.report.look_at = cause::look_at::suggest(judgement).to_vec();
    add_lone_fault(judgement);
    checked
}

fn refusal(text: &str, options: &Options) -> Option<Obstacle> {
    let sides = options.size.iter().flat_map(|size| [size.rows, size.cols]);
    let mut sides = sides.chain(options.count_sizes.iter().copied());
    let is_oblong = options.size.is_some_and(|size| size.rows != size.cols);
    // Chinese grows by half when GBK is decoded, so characters are counted and not bytes.
    if text.len() > MAX_BYTES && text.chars().count() > MAX_BYTES {
        Some(Obstacle::TooLong)
    } else if text.trim_ascii().is_empty() {
        Some(Obstacle::Empty)
    } else if decode::is_binary(text) {
        Some(Obstacle::Binary)
    } else if sides.any(|side| side == 0 || side > MAX_SIDE) {
        Some(Obstacle::TooLarge)
    } else if is_oblong && options.puzzle == Some(Puzzle::Queens) {
        Some(Obstacle::NotSquare)
    } else {
        None
    }
}

/// Adds the lines that were not understood, and any sign that the run failed.
fn add_doubts(report: &mut Report, text: &str, mut unread: Vec<u32>, incident: Option<Incident>) {
    report.incident = incident;
    unread.sort_unstable();
    unread.dedup();
    report.unread_count = unread.len() as u32;
    let mut lines = clean::lines(text).zip(1..);
    for &number in unread.iter().take(UNREAD_SHOWN) {
        if let Some((text, line)) = lines.find(|&(_, line)| line == number) {
            let printable = text.chars().map(|c| if c.is_control() { ' ' } else { c });
            report.unread.push(Excerpt { line, text: printable.take(EXCERPT_CHARS).collect() });
        }
    }
    // What seems to be lacking may be in those lines, or may have been still to come.
    if !unread.is_empty() || report.has_broken_off() {
        report.findings.retain(|finding| !Finding::is_lack(finding));
        report.missing.clear();
    }
}

fn add_lone_fault(Judgement { report, boards, task, verdicts, .. }: &mut Judgement) {
    if verdicts.len() == 1 {
        report.lone_fault = Referee::new(report.reading.puzzle).fault_in_task(&boards.get(0), task);
    }
}
