//! Runs each edit, and keeps those after which the program is wholly right.
//!
//! Work is counted in steps and not in seconds, so every machine finds the same edit.

mod order;
mod proof;
mod punctuation;

use crate::case::{Case, Judged, Verdict};
use crate::departure::{self, Evidence};
use crate::diff::diff;
use crate::edits::Edit;
use crate::outline::Outline;
use crate::sizes::{Sizing, size_in_source};
use homework::Puzzle;
use program::diagnosis::{Fix, Suspect};
use program::{Ending, Outcome};
use runner::Run;
use runner::trace::Trace;
use std::collections::{BTreeSet, HashMap, HashSet};

/// About ten seconds.
const ALL_STEPS: u64 = 350_000_000;
/// What compiling, one step of a trace and judging one byte cost in steps.
const COMPILING: u64 = 20_000;
const TRACING: u64 = 15;
const JUDGING: u64 = 10;
const SOON: usize = 10;
const BYTES_JUDGED_EARLY: usize = 1500;
/// Every edit gets the first budget. One that has shown no fault by its end gets the next.
const BUDGETS: [u64; 5] = [30_000, 400_000, 4_000_000, 20_000_000, 200_000_000];
/// An edit that needs more waits this many times as long again, so a likely one need not wait for all the others.
const WAITS: [usize; 4] = [2, 3, 4, 4];
const STEPS_SCREENED: [usize; 5] = [2500, 25_000, 0, 0, 0];
const STEPS_ON_OTHER_BOARDS: u64 = 6_000_000;
/// After the first proof, this much more work goes into finding a smaller edit.
const STEPS_FOR_BETTER: u64 = 5_000_000;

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
    /// It needs more too, and has come through the wrong step.
    Promising,
    /// The sides on which it is right.
    Proven(Vec<u16>),
}

#[derive(PartialEq)]
enum Screening {
    Departs,
    Passes,
    /// It makes the program's own moves up to the wrong step, and then a sound one.
    GetsPast,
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
    let edits = order::likeliest_first(case, evidence, suspects);
    search.total = edits.len() as u32;
    let is_busy = |line: u32| order::is_busy(case, evidence, line, BUDGETS[0] as usize);
    let mut fixes = search.try_all(&edits, &is_busy);
    fixes.sort_by_key(|fix| fix.0);
    fixes.into_iter().map(|fix| fix.1).collect()
}

impl Search<'_> {
    /// Each with its place among the edits.
    fn try_all(&mut self, edits: &[Edit], is_busy: &dyn Fn(u32) -> bool) -> Vec<(usize, Fix)> {
        let original = &self.case.launch.source;
        let (mut fixes, mut limit, mut seen) =
            (Vec::new(), ALL_STEPS, HashSet::from([original.clone()]));
        let mut queue: BTreeSet<(usize, usize, usize)> =
            (0..edits.len()).map(|place| (place, place, 0)).collect();
        self.run(original, self.evidence.side.filter(|_side| self.evidence.is_smaller), BUDGETS[0]);
        let mut promising = HashSet::new();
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
                Trial::NeedsMore if round + 1 < BUDGETS.len() && promising.contains(&place) => {
                    queue.insert((turn + SOON, place, round + 1));
                }
                Trial::NeedsMore if round + 1 < BUDGETS.len() => {
                    queue.insert((turn.max(place + 5) * WAITS[round], place, round + 1));
                }
                Trial::Promising => {
                    queue.insert((turn + SOON, place, round + 1));
                    promising.insert(place);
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
                            other_instances: 0,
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

    /// How the start of its search keeps the rules.
    fn screen(&mut self, source: &str, side: Option<u16>, steps: usize) -> Screening {
        let Some(known) = self.evidence.board.as_ref().filter(|_board| steps > 0) else {
            return Screening::Passes;
        };
        let trace = Trace::of(&self.case.launch_on(source, side), steps);
        self.spent += COMPILING + TRACING * trace.steps.len() as u64;
        let Some(board) = self.case.board_in(&trace, side) else {
            // A search that has made some way, and no longer reads as one, has been broken further.
            let is_broken = trace.ending.is_none()
                && known.puzzle == Puzzle::Knight
                && steps > STEPS_SCREENED[0];
            return if is_broken { Screening::Departs } else { Screening::Passes };
        };
        if departure::first(&trace, &board, source, &Judged::without_answer(Verdict::Unfinished))
            .is_some()
        {
            return Screening::Departs;
        }
        let Some(found) = self.evidence.found.as_ref().filter(|found| found.known_at < steps)
        else {
            return Screening::Passes;
        };
        let sound = known.moves.iter().take_while(|step| step.step < found.step.min(found.since));
        let begins_alike = board.moves.len() > sound.clone().count()
            && sound.zip(&board.moves).all(|(old, new)| old.square == new.square);
        if begins_alike { Screening::GetsPast } else { Screening::Passes }
    }

    fn trial(&mut self, source: &str, round: usize) -> Trial {
        let first_side = self.evidence.side.filter(|_side| self.evidence.is_smaller);
        let judged = self.run(source, first_side, BUDGETS[round]);
        if judged.verdict.is_right() {
            return self
                .prove(source, first_side.is_none().then_some(judged))
                .map_or(Trial::Fails, Trial::Proven);
        }
        let is_tiny = self.case.puzzle == Some(Puzzle::Queens)
            && self.evidence.side.is_some_and(|side| side <= 5);
        if judged.verdict != Verdict::Unfinished || (is_tiny && round > 0) {
            return Trial::Fails;
        }
        // An edit that changes nothing goes wrong where the program did.
        let as_before =
            self.evidence.found.as_ref().map_or(0, |found| found.known_at + found.known_at / 4);
        let steps =
            if round == 1 { as_before.max(STEPS_SCREENED[1]) } else { STEPS_SCREENED[round] };
        match self.screen(source, first_side, steps) {
            Screening::Departs => Trial::Fails,
            Screening::GetsPast if round == 1 => Trial::Promising,
            _ => Trial::NeedsMore,
        }
    }
}
