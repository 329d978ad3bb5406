//! Holds a student's run against the rules of the puzzle, and proves an edit that makes it right.
//!
//! The work goes one way: `clues` → `case` → `board` → `departure` → `suspects` → `edits` → `repair`.
//! docs/diagnosis.md has the rules.

mod board;
mod case;
mod clues;
mod departure;
mod diff;
mod edits;
mod notes;
mod on_slots;
mod outline;
mod repair;
mod replay;
mod sizes;
mod suspects;
mod whole;

pub use clues::clues;
pub use replay::replay;
pub use whole::run_and_judge;

use case::{Case, Verdict};
use departure::Evidence;
use homework::Options;
use program::diagnosis::{Departure, Diagnosis, Reason, Standing, Suspect};
use program::{Ending, Launch, Outcome};

const MOST_SUSPECTS: usize = 3;

/// Told all that is known so far, every few milliseconds.
pub type Progress<'a> = &'a mut dyn FnMut(&Diagnosis);

/// `outcome` is that of the whole run of `launch`, and `options` has its clues.
pub fn diagnose(
    launch: &Launch,
    outcome: &Outcome,
    options: &Options,
    wants_edit: bool,
    progress: Progress,
) -> Diagnosis {
    if let Some(task) = &options.board {
        return on_slots::diagnose(launch, outcome, task, wants_edit, progress);
    }
    let case = Case::new(launch, outcome, options);
    let mut diagnosis = Diagnosis { standing: case.standing(), ..Diagnosis::default() };
    if case.is_out_of_reach() {
        diagnosis.suspects.extend(suspects::stop(&case));
        return diagnosis;
    }
    let mut evidence = Evidence::gather(&case, &mut || progress(&diagnosis));
    diagnosis.board = evidence.board.as_ref().map(|board| board.name.clone());
    diagnosis.is_board_clear = evidence.board.is_some();
    diagnosis.standing = evidence.standing(&case);
    diagnosis.notes =
        notes::notes(&case, &evidence, diagnosis.standing, &mut || progress(&diagnosis));
    if matches!(diagnosis.standing, Standing::Right | Standing::Unknown) {
        return diagnosis;
    }
    let lines = suspects::lines(&case, &evidence);
    if diagnosis.standing.is_wrong() {
        diagnosis.wrong_step = evidence.wrong_step(&case);
        diagnosis.suspects = lines.iter().copied().take(MOST_SUSPECTS).collect();
    }
    progress(&diagnosis);
    if !wants_edit || !case.may_be_edited(&evidence) {
        return diagnosis;
    }
    let mut fixes = repair::search(&case, &evidence, &lines, &mut |tried, total| {
        diagnosis.progress = (tried, total);
        progress(&diagnosis);
    })
    .into_iter();
    let Some(fix) = fixes.next() else {
        if case.may_print_twice_on_purpose(&evidence) {
            diagnosis.wrong_step = None;
            diagnosis.suspects.clear();
        }
        return diagnosis;
    };
    if !diagnosis.standing.is_wrong() {
        diagnosis.standing = Standing::LosesSolutions;
    }
    evidence.learn_from(&case, &fix.source);
    diagnosis.board = evidence.board.as_ref().map(|board| board.name.clone());
    diagnosis.wrong_step = evidence.wrong_step(&case);
    let proven = Suspect { line: fix.line, reason: Reason::Fixed(fix.idea) };
    let others = fixes.map(|other| Suspect { line: other.line, reason: Reason::AlsoFixed });
    diagnosis.suspects = suspects::distinct([proven].into_iter().chain(others).chain(lines));
    diagnosis.suspects.truncate(MOST_SUSPECTS);
    diagnosis.fix = Some(fix);
    diagnosis
}

impl Evidence {
    /// The run can prove what the output alone leaves open.
    fn standing(&self, case: &Case) -> Standing {
        let is_lossy = self
            .board
            .as_ref()
            .is_some_and(|board| self.trace.ending.is_some() && !board.has_been_full());
        let has_departed = self
            .found
            .as_ref()
            .is_some_and(|found| !matches!(found.departure, Departure::Stopped(_)));
        let is_illegal = self.found.as_ref().is_some_and(|found| {
            matches!(found.departure, Departure::Jump { .. } | Departure::Revisit(_))
        });
        match case.judged.verdict {
            // Whatever it has printed, the path that it took for a tour is none.
            Verdict::Unknown
                if is_illegal
                    && self.trace.ending.is_some()
                    && self.board.as_ref().is_some_and(|board| !board.is_sound_at_first()) =>
            {
                Standing::LosesSolutions
            }
            _ if case.standing() == Standing::Unknown
                && case.judged.verdict != Verdict::Incomplete =>
            {
                Standing::Unknown
            }
            Verdict::Silent if is_lossy && has_departed => Standing::LosesSolutions,
            Verdict::Unfinished if has_departed => Standing::LosesSolutions,
            // It may mean to print only some, so nothing but an edit that gives them all settles it.
            Verdict::Some | Verdict::Incomplete if has_departed => Standing::Doubtful,
            _ => case.standing(),
        }
    }
}

impl Case<'_> {
    /// A right program that is only slow could be made quick by an edit, and must not be blamed for that.
    fn may_be_edited(&self, evidence: &Evidence) -> bool {
        self.judged.verdict != Verdict::Unfinished
            || evidence.standing(self).is_wrong()
            || evidence.is_smaller
            || (self.puzzle == Some(homework::Puzzle::Queens)
                && self.sizing == sizes::Sizing::Fixed
                && self.side <= Some(8)
                && self.side.is_some())
            || evidence.board.as_ref().is_some_and(board::Board::has_been_full)
    }

    /// A sound search may show a board as it is finished, and again at the end.
    fn may_print_twice_on_purpose(&self, evidence: &Evidence) -> bool {
        let is_only_printed = evidence
            .found
            .as_ref()
            .is_some_and(|found| matches!(found.departure, Departure::Printed(_)));
        is_only_printed
            && self.judged.verdict == Verdict::TooMany
            && self.judged.report.claimed.is_none()
            && self.judged.report.distinct_valid == 1
    }

    fn is_out_of_reach(&self) -> bool {
        let has_not_run = matches!(
            self.outcome.ending,
            Some(Ending::Unsupported { .. } | Ending::NeedsInput { .. })
        );
        has_not_run || self.puzzle.is_none()
    }
}
