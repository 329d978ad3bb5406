//! The outcome of a check.

use crate::judge::judgement::{Judgement, Verdict};
use crate::log::Log;
use crate::replay::{self, Replay};
use crate::report::{Judged, Obstacle, Report};
use crate::rules::referee::Referee;

/// A report, and the boards or the log behind it.
#[derive(Default)]
pub struct Checked {
    pub(crate) judgement: Judgement,
    pub(crate) log: Log,
}

/// Which of the boards to list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Filter {
    #[default]
    All,
    /// Wrong or repeated.
    Faulty,
}

impl Checked {
    pub fn refused(obstacle: Obstacle) -> Self {
        let mut checked = Self::default();
        checked.judgement.report = Report::refused(obstacle);
        checked
    }

    pub fn report(&self) -> &Report {
        &self.judgement.report
    }

    /// At most `count` boards, after the first `skip` that pass the filter.
    pub fn boards(&self, filter: Filter, skip: usize, count: usize) -> Vec<Judged> {
        let Judgement { report, boards, verdicts, task, .. } = &self.judgement;
        let mut referee = Referee::new(report.reading.puzzle);
        let passes = |&index: &usize| filter == Filter::All || verdicts[index] != Verdict::Right;
        let judged = (0..verdicts.len()).filter(passes).skip(skip).take(count).map(|index| {
            let board = boards.get(index);
            Judged {
                number: index as u32 + 1,
                line: board.line,
                drawing: board.drawing(),
                fault: referee.fault_in_task(&board, task),
                repeats: match verdicts[index] {
                    Verdict::Repeat(first) => Some(boards.line(first as usize)),
                    _ => None,
                },
            }
        });
        judged.collect()
    }

    /// The logged search, or else the search with the bug of the cause at this index.
    pub fn replay(&self, cause: usize) -> Option<Replay> {
        replay::record(&self.judgement, &self.log, cause)
    }
}
