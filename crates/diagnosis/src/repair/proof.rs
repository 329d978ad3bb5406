//! What an edit has to show before it is called certain.

use super::{BUDGETS, STEPS_ON_OTHER_BOARDS, Screening, Search};
use crate::case::{Judged, Verdict};
use crate::sizes::Sizing;
use homework::{Finding, Puzzle};
use program::{Ending, Fault};
use runner::Run;

const STEPS_HELD_TO_RULES: usize = 60_000;

impl Search<'_> {
    /// `own` is the verdict on the student's own board, if that is known already.
    pub(super) fn prove(&mut self, source: &str, own: Option<Judged>) -> Option<Vec<u16>> {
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
                // Something else in the source, such as a row of dots, was written for the one size.
                Verdict::Stopped
                    if case.sizing == Sizing::Source
                        && case.judged.verdict != Verdict::Stopped
                        && self
                            .run(&case.launch.source, Some(side), STEPS_ON_OTHER_BOARDS)
                            .verdict
                            == Verdict::Stopped => {}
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
            || (may_be_luck && self.screen(source, None, STEPS_HELD_TO_RULES) == Screening::Departs)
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
}
