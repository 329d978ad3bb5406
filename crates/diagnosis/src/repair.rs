//! Runs each edit, and keeps those after which the program is wholly right.
//!
//! Work is counted in steps and not in seconds, so every machine finds the same edit.

use crate::board::Board;
use crate::case::{self, Case, Judged, Verdict};
use crate::departure::{self, Evidence};
use crate::diff::diff;
use crate::edits::{self, Edit};
use crate::outline::Outline;
use crate::sizes::{Sizing, size_in_source};
use homework::{Finding, Puzzle};
use program::diagnosis::{Departure, Fix, Idea, Suspect};
use program::{Ending, Fault, Launch, Mistake, Outcome, Problem};
use runner::Run;
use runner::trace::Trace;
use std::collections::{HashMap, HashSet};

/// About ten seconds.
const ALL_STEPS: u64 = 350_000_000;
/// What compiling, one step of a trace and judging one byte cost in steps.
const COMPILING: u64 = 20_000;
const TRACING: u64 = 15;
const JUDGING: u64 = 10;
const BUSY: usize = 100;
const BYTES_JUDGED_EARLY: usize = 1500;
/// Every edit gets the first budget. One that has shown no fault by its end gets the next.
const BUDGETS: [u64; 5] = [30_000, 400_000, 4_000_000, 20_000_000, 150_000_000];
/// An edit that needs more waits this many times as long again, so a likely one need not wait for all the others.
const WAITS: [usize; 4] = [2, 3, 4, 4];
const STEPS_SCREENED: [usize; 5] = [2500, 25_000, 0, 0, 0];
const STEPS_ON_OTHER_BOARDS: u64 = 6_000_000;
/// After the first proof, this much more work goes into finding a smaller edit.
const STEPS_FOR_BETTER: u64 = 5_000_000;
/// A longer source has too many edits to try.
const MOST_TOKENS: usize = 4000;

struct Search<'a> {
    case: &'a Case<'a>,
    evidence: &'a Evidence,
    spent: u64,
    /// Many edits change nothing that is printed.
    verdicts: HashMap<(String, Option<u16>), Judged>,
    progress: &'a mut dyn FnMut(u32, u32),
    /// The line and the number of calls at which the latest run stopped.
    reached: (u32, u32),
    tried: u32,
    total: u32,
}

enum Trial {
    Fails,
    NeedsMore,
    /// The sides on which it is right.
    Proven(Vec<u16>),
}

/// The best first.
pub(crate) fn search(
    case: &Case,
    evidence: &Evidence,
    suspects: &[Suspect],
    progress: &mut dyn FnMut(u32, u32),
) -> Vec<Fix> {
    let mut search = Search {
        case,
        evidence,
        spent: 0,
        verdicts: HashMap::new(),
        progress,
        reached: (0, 0),
        tried: 0,
        total: 0,
    };
    if let Some(Ending::Syntax(problem)) = &case.outcome.ending {
        return search.mend_punctuation(problem).into_iter().collect();
    }
    let mut edits = if case.outline.tokens.len() <= MOST_TOKENS {
        edits::all(&case.outline)
    } else {
        Vec::new()
    };
    let mut runs: HashMap<u32, usize> = HashMap::new();
    evidence.trace.steps.iter().for_each(|step| *runs.entry(step.line).or_default() += 1);
    let distance = |edit: &Edit| match suspects.iter().position(|suspect| suspect.line == edit.line)
    {
        Some(rank) => u32::from(rank >= 3),
        None if runs.get(&edit.line).is_some_and(|&count| count > 1) => 2,
        None => 3,
    };
    edits.sort_by_key(|edit| {
        2 * edit.cost + distance(edit) + if suits(edit.idea, evidence) { 0 } else { 3 }
    });
    let early_runs = &evidence.trace.steps[..evidence.trace.steps.len().min(BUDGETS[0] as usize)];
    search.total = edits.len() as u32;
    // The base case and the recursive call show their effect only at the first solution.
    let is_late = |line: u32| {
        case.outline.first_test_of_function(line) == [line] || case.outline.calls_itself_on(line)
    };
    let is_busy = |line: u32| {
        !is_late(line) && early_runs.iter().filter(|step| step.line == line).nth(BUSY).is_some()
    };
    let mut fixes = search.try_all(&edits, &is_busy);
    fixes.sort_by_key(|fix| fix.0);
    fixes.into_iter().map(|fix| fix.1).collect()
}

/// Whether edits of this kind are the usual cure for the wrong step.
fn suits(idea: Idea, evidence: &Evidence) -> bool {
    match evidence.found.as_ref().map(|found| &found.departure) {
        Some(Departure::NotUndone { .. }) => {
            matches!(idea, Idea::MissingUndo | Idea::Swapped | Idea::Misplaced | Idea::LeavesEarly)
        }
        Some(Departure::Revisit(_)) => {
            matches!(idea, Idea::MissingMark | Idea::MissingTest | Idea::Constant)
        }
        Some(Departure::Overwritten { .. }) => idea == Idea::Copy,
        // The search is sound, so the fault is in what it hands on.
        None if evidence.board.as_ref().is_some_and(Board::is_sound_at_first) => matches!(
            idea,
            Idea::Copy
                | Idea::ResultIgnored
                | Idea::MissingReturn
                | Idea::MissingUndo
                | Idea::Scope
        ),
        _ => true,
    }
}

impl Search<'_> {
    /// Each with its place among the edits.
    fn try_all(&mut self, edits: &[Edit], is_busy: &dyn Fn(u32) -> bool) -> Vec<(usize, Fix)> {
        let original = &self.case.launch.source;
        let (mut fixes, mut limit, mut seen) =
            (Vec::new(), ALL_STEPS, HashSet::from([original.clone()]));
        let mut queue: std::collections::BTreeSet<(usize, usize, usize)> =
            (0..edits.len()).map(|place| (place, place, 0)).collect();
        self.run(original, self.evidence.side.filter(|_side| self.evidence.is_smaller), BUDGETS[0]);
        let unedited = self.reached;
        while let Some((turn, place, round)) = queue.pop_first()
            && self.spent < limit
        {
            let (edit, source) = (&edits[place], edits[place].apply(original));
            self.tried += u32::from(round == 0);
            (self.progress)(self.tried, self.total);
            if round == 0 && (!seen.insert(source.clone()) || self.changes_size(&source)) {
                continue;
            }
            match self.trial(&source, round) {
                // Its line has run again and again, and nothing has come of it. So it goes last.
                Trial::NeedsMore
                    if round == 0 && self.reached == unedited && is_busy(edit.line) =>
                {
                    queue.insert((place + edits.len(), place, 1));
                }
                Trial::NeedsMore if round + 1 < BUDGETS.len() => {
                    queue.insert((turn.max(place + 5) * WAITS[round], place, round + 1));
                }
                Trial::Proven(sides) => {
                    limit = limit.min(self.spent + STEPS_FOR_BETTER);
                    fixes.push((
                        place,
                        Fix {
                            line: edit.line,
                            idea: edit.idea,
                            diff: diff(original, &source),
                            source,
                            sides,
                        },
                    ));
                }
                _ => {}
            }
        }
        fixes
    }

    /// An answer for another board is no answer for this one.
    fn changes_size(&self, source: &str) -> bool {
        let size_in =
            |outline: &Outline| size_in_source(outline, self.case.puzzle.unwrap_or_default());
        self.case.sizing == Sizing::Source
            && size_in(&Outline::of(source, self.case.launch.language))
                != size_in(&self.case.outline)
    }

    fn run(&mut self, source: &str, side: Option<u16>, budget: u64) -> Judged {
        let (tried, total) = (self.tried, self.total);
        let (outcome, work) = Run::new(&self.case.launch_on(source, side))
            .finish_within(budget, &mut || (self.progress)(tried, total));
        self.spent += COMPILING + work;
        self.reached = (outcome.line, outcome.calls);
        let Some(answer) = outcome.answer() else { return self.judge_unfinished(outcome, side) };
        let cost = JUDGING * answer.len() as u64;
        let judge = || {
            self.spent += cost;
            self.case.judge(&outcome, side)
        };
        self.verdicts.entry((answer, side)).or_insert_with(judge).clone()
    }

    /// A run is dropped at its first wrong board, or at the first wrong line of a table of totals.
    fn judge_unfinished(&mut self, mut outcome: Outcome, side: Option<u16>) -> Judged {
        let unfinished = self.case.judge(&outcome, side);
        let start = &outcome.output[..outcome.output.floor_char_boundary(BYTES_JUDGED_EARLY)];
        let Some(end) = start.rfind('\n').filter(|_end| unfinished.verdict == Verdict::Unfinished)
        else {
            return unfinished;
        };
        outcome.output.truncate(end);
        outcome.ending = Some(Ending::Normally);
        let so_far = self
            .verdicts
            .entry((outcome.output.clone(), side))
            .or_insert_with(|| self.case.judge(&outcome, side));
        let has_wrong_total = self.case.size.is_none()
            && so_far.report.reading.mixed_sizes
            && so_far.verdict.is_wrong();
        // The last board may be cut short.
        if so_far.report.valid + 1 < so_far.report.boards || has_wrong_total {
            Judged { verdict: Verdict::Garbled, ..unfinished }
        } else {
            unfinished
        }
    }

    /// Whether the start of its search breaks a rule or leaves out a choice.
    fn departs(&mut self, source: &str, side: Option<u16>, steps: usize) -> bool {
        let Some(known) = self.evidence.board.as_ref().filter(|_board| steps > 0) else {
            return false;
        };
        let trace = Trace::of(&self.case.launch_on(source, side), steps);
        self.spent += COMPILING + TRACING * trace.steps.len() as u64;
        let board = self.case.board_in(&trace, side);
        // A search that has made some way, and no longer reads as one, has been broken further.
        board.map_or(
            trace.ending.is_none() && known.puzzle == Puzzle::Knight && steps > STEPS_SCREENED[0],
            |board| {
                departure::first(
                    &trace,
                    &board,
                    source,
                    &Judged::without_answer(Verdict::Unfinished),
                )
                .is_some()
            },
        )
    }

    fn trial(&mut self, source: &str, round: usize) -> Trial {
        let first_side = self.evidence.side.filter(|_side| self.evidence.is_smaller);
        let judged = self.run(source, first_side, BUDGETS[round]);
        if judged.verdict == Verdict::Unfinished {
            // An edit that changes nothing goes wrong where the program did.
            let as_before =
                self.evidence.found.as_ref().map_or(0, |found| found.step + found.step / 4);
            let screened = if round == 1 {
                as_before.clamp(STEPS_SCREENED[1], 4 * STEPS_SCREENED[1])
            } else {
                STEPS_SCREENED[round]
            };
            let is_tiny = self.case.puzzle == Some(Puzzle::Queens)
                && self.evidence.side.is_some_and(|side| side <= 5)
                && round > 0;
            return if is_tiny || self.departs(source, first_side, screened) {
                Trial::Fails
            } else {
                Trial::NeedsMore
            };
        }
        if judged.verdict.is_right() {
            self.prove(source, first_side.is_none().then_some(judged))
                .map_or(Trial::Fails, Trial::Proven)
        } else {
            Trial::Fails
        }
    }

    /// `own` is the verdict on the student's own board, if that is known already.
    fn prove(&mut self, source: &str, own: Option<Judged>) -> Option<Vec<u16>> {
        let (case, mut sides) = (self.case, Vec::new());
        let mut has_failed_elsewhere = false;
        for side in case.other_sides() {
            match self.run(source, Some(side), STEPS_ON_OTHER_BOARDS).verdict {
                verdict if verdict.is_right() => sides.push(side),
                // The knight's start may not suit another board, and a greedy tour may fail on one.
                verdict if verdict.is_wrong() && case.puzzle == Some(Puzzle::Knight) => {
                    has_failed_elsewhere = true
                }
                Verdict::Unfinished if side > 6 || case.puzzle == Some(Puzzle::Knight) => {}
                Verdict::Unknown => {}
                _ => return None,
            }
        }
        let budget = BUDGETS[BUDGETS.len() - 1];
        let own = own.unwrap_or_else(|| {
            self.run(source, None, if sides.len() > 2 { STEPS_ON_OTHER_BOARDS } else { budget })
        });
        let is_too_large = own.verdict == Verdict::Unfinished && sides.len() > 2;
        let is_right =
            own.verdict.is_right() && self.says_as_much(&own) && self.still_runs(source, budget);
        // One right board or one right total can be luck, unless the search that found it keeps the rules.
        let may_be_luck = !own.is_whole() || sides.len() < 2;
        let is_wrong_elsewhere =
            has_failed_elsewhere && sides.is_empty() && case.sizing != Sizing::Source;
        if !(is_right || is_too_large)
            || is_wrong_elsewhere
            || (may_be_luck && self.departs(source, None, 60_000))
        {
            return None;
        }
        sides.extend(case.side.filter(|_side| is_right));
        sides.sort_unstable();
        Some(sides)
    }

    /// Printing less is no way to be right.
    fn says_as_much(&self, fixed: &Judged) -> bool {
        let (before, after) = (&self.case.judged.report, &fixed.report);
        let has_boards = before.boards == 0 || after.boards > 0 || after.claimed == Some(0);
        let has_claim =
            before.claimed.is_none_or(|claimed| claimed == 0) || after.claimed.is_some();
        // One board that is wrong enough reads as several.
        let was_one = before.boards <= 1 || before.valid == 0;
        let has_all = fixed.is_whole()
            || (was_one && after.boards == 1 && self.case.judged.verdict != Verdict::Some)
            || (fixed.verdict == Verdict::Some
                && before.boards == after.boards
                && self.case.judged.verdict.is_wrong());
        let is_total = |finding: &&Finding| {
            matches!(finding, Finding::ClaimRight { .. } | Finding::ClaimWrong { .. })
        };
        let has_each_size = after.findings.iter().filter(is_total).count()
            >= before.findings.iter().filter(is_total).count()
            || !before.reading.mixed_sizes
            || before.boards > 0;
        has_boards && has_claim && has_all && has_each_size
    }

    /// Nor is skipping the line that stopped it, or one that printed again and again.
    fn still_runs(&mut self, source: &str, budget: u64) -> bool {
        let (original, steps) = (&self.case.launch.source, &self.evidence.trace.steps);
        let mut printing: Vec<u32> = steps
            .windows(2)
            .filter(|pair| pair[1].printed > pair[0].printed)
            .map(|pair| pair[0].line)
            .collect();
        printing.sort_unstable();
        let repeated =
            printing.chunk_by(|a, b| a == b).filter(|same| same.len() > 1).map(|same| same[0]);
        let stopped = match self.case.outcome.ending {
            Some(Ending::Fault {
                line,
                fault: Fault::OutOfRange { .. } | Fault::Unset(_) | Fault::Null(_),
                ..
            }) => Some(line),
            _ => None,
        };
        // A line goes by its text, since the edit may have moved it.
        let new_line = |line: u32| {
            let text = original.lines().nth((line as usize).checked_sub(1)?)?.trim();
            let same = source
                .lines()
                .zip(1..)
                .filter(|(other, _)| other.trim() == text)
                .map(|(_, number)| number);
            same.min_by_key(|number: &u32| number.abs_diff(line))
        };
        let lines: Vec<u32> = repeated.chain(stopped).filter_map(new_line).collect();
        Run::new(&self.case.launch_on(source, None))
            .passes_through(&lines, budget.min(2 * STEPS_ON_OTHER_BOARDS))
    }

    /// Mends each sign that the compiler names, for as long as that is all that it finds.
    fn mend_punctuation(&mut self, first: &Problem) -> Option<Fix> {
        let (mut launch, mut problem) = (self.case.launch.clone(), first.clone());
        for _ in 0..50 {
            let (skipped, added) = match problem.mistake {
                Mistake::FullWidth { plain, .. } => (1, plain.to_string()),
                Mistake::Expected(sign) if problem.span == first.span => (0, sign),
                _ => return None,
            };
            let start: usize = launch
                .source
                .split_inclusive('\n')
                .take((problem.span.line as usize).checked_sub(1)?)
                .map(str::len)
                .sum();
            let byte = |column: u32| {
                launch.source[start..]
                    .char_indices()
                    .nth(column as usize - 1)
                    .map_or(launch.source.len(), |(at, _)| start + at)
            };
            launch.source.replace_range(
                byte(problem.span.column)..byte(problem.span.column + skipped),
                &added,
            );
            match Run::new(&launch).ending() {
                Some(Ending::Syntax(next)) => problem = next.clone(),
                _ => return self.proven_whole(launch, first.span.line),
            }
        }
        None
    }

    fn proven_whole(&mut self, launch: Launch, line: u32) -> Option<Fix> {
        let outcome = case::run(&launch, BUDGETS[BUDGETS.len() - 1], &mut || (self.progress)(0, 1));
        let options = homework::Options {
            clues: crate::clues(&launch, &outcome),
            ..self.case.options.clone()
        };
        let case = Case::new(&launch, &outcome, &options);
        let sides = case.side.into_iter().collect();
        case.judged.verdict.is_right().then(|| Fix {
            line,
            idea: Idea::Punctuation,
            diff: diff(&self.case.launch.source, &launch.source),
            source: launch.source.clone(),
            sides,
        })
    }
}
