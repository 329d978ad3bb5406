//! Where no bug can be named: the parts of a program that most often lead to what is wrong.

use crate::bug::LookAt::{self, *};
use crate::judge::judgement::Judgement;
use crate::options::Puzzle;
use crate::report::{Fault, Finding, Obstacle, Report, Slip};
use crate::rules::referee::Referee;

const NOTHING_FOUND: &[LookAt] = &[BaseCase, TestTooStrict, Undo, Counter];

pub(crate) fn suggest(judgement: &Judgement) -> &'static [LookAt] {
    let report = &judgement.report;
    if !report.causes.is_empty() || report.has_broken_off() {
        return &[];
    }
    let puzzle = report.reading.puzzle;
    let fault = judgement
        .first_wrong()
        .and_then(|board| Referee::new(puzzle).fault_in_task(&board, &judgement.task));
    match (fault, puzzle) {
        _ if report.reading.has_open_places => &[],
        _ if report.findings.contains(&Finding::SolutionExists) => of_answer(report),
        (Some(fault), Puzzle::Queens) => of_queens(fault),
        (Some(fault), Puzzle::Knight) => of_tour(fault),
        (None, _) => of_answer(report),
    }
}

fn of_queens(fault: Fault) -> &'static [LookAt] {
    match fault {
        Fault::Blank => &[SavedCopy, WhenPrinted, TestTooStrict],
        Fault::Clash(_) | Fault::SameSquare(_) => &[TestTooLax, TestArguments, Undo],
        Fault::TooFew(_) => &[BaseCase, PrintLoop, WhenPrinted],
        Fault::TooMany(_) => &[Undo, Reset],
        Fault::OffBoard(_) => &[LoopBounds, PrintLoop],
        _ => &[],
    }
}

fn of_tour(fault: Fault) -> &'static [LookAt] {
    match fault {
        Fault::Blank => &[SavedCopy, WhenPrinted, BaseCase],
        Fault::Jump { .. } => &[MoveTable, Undo, PrintLoop],
        Fault::Revisit { .. } | Fault::StepMissing(_) | Fault::StepTwice { .. } => {
            &[VisitedMark, Undo]
        }
        Fault::Unfinished { .. } => &[BaseCase, EarlyReturn, BoardEdges, PrintLoop],
        Fault::OffBoard(_) => &[BoardEdges],
        _ => &[],
    }
}

fn of_answer(report: &Report) -> &'static [LookAt] {
    let is_knight = report.reading.puzzle == Puzzle::Knight;
    let too_few: &[LookAt] = if is_knight {
        &[MoveTable, BoardEdges, EarlyReturn]
    } else {
        &[LoopBounds, EarlyReturn, TestTooStrict, Undo]
    };
    if matches!(report.obstacle, Some(Obstacle::Empty | Obstacle::NothingFound)) {
        return &[];
    }
    for finding in &report.findings {
        return match *finding {
            Finding::Slip { slip: Slip::Illegal(fault), .. } if is_knight => of_tour(fault),
            Finding::Slip { slip: Slip::Illegal(fault), .. } => of_queens(fault),
            Finding::SolutionExists => &[MoveTable, BoardEdges, BaseCase, WhenPrinted],
            Finding::Repeats { .. } => &[Reset, SavedCopy],
            Finding::Missing { .. } | Finding::LooksIncomplete { .. } => too_few,
            Finding::ClaimWrong { .. } if report.boards > 0 => &[Counter, Reset],
            Finding::ClaimWrong { claimed: 0, .. } => NOTHING_FOUND,
            Finding::ClaimWrong { claimed, total, .. } if claimed < total.count => too_few,
            Finding::ClaimWrong { .. } if is_knight => &[MoveTable, Counter, Reset],
            Finding::ClaimWrong { .. } => &[TestTooLax, Counter, Reset],
            _ => continue,
        };
    }
    &[]
}
