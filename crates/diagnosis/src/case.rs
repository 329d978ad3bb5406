//! One program with its task, and the verdict on any run of it or of an edited copy.

use crate::board::Board;
use crate::outline::Outline;
use crate::sizes::Sizing;
use homework::{Filter, Finding, Obstacle, Options, Puzzle, Question, Report, Status};
use program::diagnosis::Standing;
use program::{Ending, Launch, Limit, Outcome};
use runner::Run;
use runner::trace::Trace;
use solver::puzzles::knight::{NoTour, Walk};
use solver::{MAX_SIDE, Size};

/// Called often during long work.
pub(crate) type Pulse<'a> = &'a mut dyn FnMut();

pub(crate) struct Case<'a> {
    pub(crate) launch: &'a Launch,
    pub(crate) outcome: &'a Outcome,
    pub(crate) options: &'a Options,
    pub(crate) outline: Outline<'a>,
    pub(crate) puzzle: Option<Puzzle>,
    /// `None` if it is unknown, or if the program goes through several.
    pub(crate) size: Option<Size>,
    /// The same, for a square board.
    pub(crate) side: Option<u16>,
    pub(crate) sizing: Sizing,
    pub(crate) judged: Judged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Every solution, their number, or the only one that the program prints.
    Right,
    /// Several right boards, where nothing says that all are wanted.
    Some,
    /// The same, and so many that all were probably meant.
    Incomplete,
    TooMany,
    TooFew,
    /// Its boards are wrong in some other way.
    Garbled,
    /// It would not compile, met a fault, or never ends.
    Stopped,
    /// It ended with no board and no count.
    Silent,
    Unfinished,
    Unknown,
}

#[derive(Clone)]
pub(crate) struct Judged {
    pub(crate) verdict: Verdict,
    pub(crate) report: Report,
    /// The line of the output on which the first wrong board begins.
    pub(crate) first_wrong_line: Option<u32>,
}

impl Verdict {
    pub(crate) fn is_wrong(self) -> bool {
        matches!(self, Self::TooMany | Self::TooFew | Self::Garbled | Self::Stopped)
    }

    pub(crate) fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::Some)
    }
}

impl Judged {
    pub(crate) fn without_answer(verdict: Verdict) -> Self {
        Self { verdict, report: Report::refused(Obstacle::Empty), first_wrong_line: None }
    }

    /// Whether it accounts for every solution, by listing or by counting them.
    pub(crate) fn is_whole(&self) -> bool {
        self.report.findings.iter().any(|finding| {
            matches!(
                finding,
                Finding::Complete(_)
                    | Finding::CompleteFrom(..)
                    | Finding::CompleteUnique(_)
                    | Finding::ClaimRight { .. }
            )
        })
    }
}

impl<'a> Case<'a> {
    pub(crate) fn new(launch: &'a Launch, outcome: &'a Outcome, options: &'a Options) -> Self {
        let judged = judge(outcome, options);
        let (reading, outline) =
            (judged.report.reading, Outline::of(&launch.source, launch.language));
        let has_solutions = judged.report.obstacle.is_none() && judged.report.valid > 0;
        let is_wrong_syntax = matches!(outcome.ending, Some(Ending::Syntax(_)));
        let puzzle =
            options.puzzle.or(has_solutions.then_some(reading.puzzle)).or(options.clues.puzzle);
        let (likely, read) = (options.clues.size, reading.size);
        let size = options.size.or(if has_solutions { read } else { likely.or(read) });
        let has_several = judged.report.obstacle.is_none()
            && reading.mixed_sizes
            && (has_solutions || judged.report.boards == 0);
        let size = size.filter(|size| {
            !has_several && size.rows.min(size.cols) > 0 && size.rows.max(size.cols) <= MAX_SIDE
        });
        let side = size.filter(|size| size.rows == size.cols).map(|size| size.rows);
        let is_tied_to_board = !options.task.fixed.is_empty() || !options.task.blocked.is_empty();
        let sizing = match puzzle.zip(side) {
            Some((puzzle, side)) if !is_tied_to_board && !is_wrong_syntax => {
                Sizing::of(launch, outcome, &outline, puzzle, side)
            }
            _ => Sizing::Fixed,
        };
        Self { launch, outcome, options, outline, puzzle, size, side, sizing, judged }
    }

    /// As far as the output goes.
    pub(crate) fn standing(&self) -> Standing {
        match self.judged.verdict {
            verdict if verdict.is_wrong() => Standing::Wrong,
            verdict if verdict.is_right() => Standing::Right,
            Verdict::Silent | Verdict::Unfinished if !self.has_no_solution() => Standing::Doubtful,
            _ => Standing::Unknown,
        }
    }

    /// The other boards that the program can be run on, the smallest first.
    pub(crate) fn other_sides(&self) -> Vec<u16> {
        let Some(side) = self.side.filter(|_side| self.sizing != Sizing::Fixed) else {
            return Vec::new();
        };
        let sides = match self.puzzle {
            Some(Puzzle::Knight) => vec![5, 6, 8],
            // A program's arrays may have no room for a board much larger than its own.
            _ => (4..=side.clamp(6, 8)).collect(),
        };
        sides.into_iter().filter(|&other| other != side).collect()
    }

    /// `side` is `None` for the board that the student ran.
    pub(crate) fn launch_on(&self, source: &str, side: Option<u16>) -> Launch {
        let launch = Launch {
            source: source.to_owned(),
            waits_for_input: false,
            runs_on: false,
            ..self.launch.clone()
        };
        match self.side.zip(side) {
            Some((from, to)) => self.sizing.resize(&launch, from, to),
            None => launch,
        }
    }

    pub(crate) fn size_on(&self, side: Option<u16>) -> Option<Size> {
        side.map(Size::square).or(self.size)
    }

    /// The board as the variable that reads best as one shows it.
    pub(crate) fn board_in(&self, trace: &Trace, side: Option<u16>) -> Option<Board> {
        Board::find(trace, self.puzzle?, self.size_on(side)?).into_iter().next()
    }

    /// A right program can say so in any words.
    fn has_no_solution(&self) -> bool {
        let Some(size) = self.size else { return false };
        match self.puzzle {
            Some(Puzzle::Knight) => Walk::new(size, false, self.options.clues.start.as_slice())
                .is_ok_and(|walk| NoTour::of(&walk).is_some()),
            _ => (2..=3).contains(&size.rows),
        }
    }

    pub(crate) fn judge(&self, outcome: &Outcome, side: Option<u16>) -> Judged {
        let mut options = Options { puzzle: self.puzzle, ..self.options.clone() };
        options.size = self.size_on(side).or(options.size);
        judge(outcome, &options)
    }
}

pub(crate) fn run(launch: &Launch, most_steps: u64, pulse: Pulse) -> Outcome {
    Run::new(launch).finish_within(most_steps, pulse).0
}

fn judge(outcome: &Outcome, options: &Options) -> Judged {
    let Some(answer) = outcome.answer() else {
        let verdict = match &outcome.ending {
            Some(ending) if ending.is_wrong() => Verdict::Stopped,
            None
            | Some(Ending::Limit { limit: Limit::Steps | Limit::Output | Limit::Memory, .. }) => {
                Verdict::Unfinished
            }
            Some(_) => Verdict::Unknown,
        };
        return Judged::without_answer(verdict);
    };
    let checked = homework::check(&answer, &Options { is_verdict_only: true, ..options.clone() });
    let first_wrong_line = checked.boards(Filter::Faulty, 0, 1).first().map(|board| board.line);
    Judged {
        verdict: verdict(checked.report(), &answer),
        report: checked.report().clone(),
        first_wrong_line,
    }
}

fn verdict(report: &Report, answer: &str) -> Verdict {
    let has = |test: fn(&Finding) -> bool| report.findings.iter().any(test);
    let is_partial = has(|finding| matches!(finding, Finding::Partial { .. }))
        && (report.boards > 1 || report.claimed.is_some());
    let is_counted = has(|finding| matches!(finding, Finding::ClaimRight { .. }));
    match report.status() {
        Status::Right if is_partial && !is_counted => Verdict::Some,
        Status::Right => Verdict::Right,
        Status::Wrong
            if has(
                |finding| matches!(finding, Finding::ClaimWrong { claimed, total, .. } if *claimed > total.count),
            ) =>
        {
            Verdict::TooMany
        }
        Status::Wrong if report.valid < report.boards => Verdict::Garbled,
        Status::Wrong if has(|finding| matches!(finding, Finding::Repeats { .. })) => {
            Verdict::TooMany
        }
        Status::Wrong => Verdict::TooFew,
        Status::Undecided if has(|finding| matches!(finding, Finding::LooksIncomplete { .. })) => {
            Verdict::Incomplete
        }
        Status::Undecided if has(|finding| matches!(finding, Finding::HalfDone { .. })) => {
            Verdict::Silent
        }
        // A longer text may be an answer in a shape that the reader does not know.
        Status::Undecided
            if matches!(
                report.obstacle,
                Some(
                    Obstacle::Empty | Obstacle::NothingFound | Obstacle::Question(Question::Start)
                )
            ) && answer.trim().lines().count() < 4 =>
        {
            Verdict::Silent
        }
        Status::Undecided => Verdict::Unknown,
    }
}
