//! Judges a text against a task that a teacher has set in full, on any puzzle.

use crate::on_slots::{self, Verdict};
use crate::options::{BoardTask, Options, Puzzle, Task, Wanted};
use crate::puzzles::{self, maze};
use crate::report::{Report, Status};
use program::{Language, Launch};
use serde::{Deserialize, Serialize};
use solver::engine::Goal;
use solver::puzzle_api::Instance;
use solver::puzzles::{Puzzle as AnyPuzzle, knight, maze::maze_of};

/// What is to be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Asked {
    All,
    One,
    Count,
    Best,
}

solver::named!(Asked { "all" => Asked::All, "one" => Asked::One, "count" => Asked::Count, "best" => Asked::Best });

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetTask {
    pub puzzle: AnyPuzzle,
    pub instance: Instance,
    pub asked: Asked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TaskReport {
    Read(Box<Report>),
    OnSlots(Box<on_slots::Report>),
    Maze(maze::Verdict),
    /// Solutions were asked for, and the text has only their number.
    OnlyCount,
    /// Their number was asked for, and the text only lists them.
    NoCount,
}

impl Asked {
    /// The puzzle's usual task comes first.
    pub fn offered(puzzle: AnyPuzzle) -> Vec<Self> {
        let mut offered = Vec::new();
        for goal in [puzzle.rules().default_goal()].iter().chain(puzzle.rules().goals()) {
            let asked: &[Self] = match goal {
                Goal::First => &[Self::One],
                Goal::Best => &[Self::Best],
                Goal::All if puzzle == AnyPuzzle::Maze => &[Self::All],
                Goal::All => &[Self::All, Self::Count],
            };
            if !offered.contains(&asked[0]) {
                offered.extend(asked);
            }
        }
        offered
    }

    pub fn goal(self) -> Goal {
        match self {
            Self::All | Self::Count => Goal::All,
            Self::One => Goal::First,
            Self::Best => Goal::Best,
        }
    }
}

impl SetTask {
    /// `None` for a puzzle that neither the reader nor a diagnosis knows.
    pub fn options(&self) -> Option<Options> {
        let puzzle = match self.puzzle {
            AnyPuzzle::Queens => Puzzle::Queens,
            AnyPuzzle::Knight => Puzzle::Knight,
            AnyPuzzle::Maze => return None,
            puzzle => {
                let board =
                    BoardTask { puzzle, instance: self.instance.clone(), goal: self.asked.goal() };
                return Some(Options { board: Some(board), ..Options::default() });
            }
        };
        let wanted = match self.asked {
            Asked::All => Wanted::All,
            Asked::Count => Wanted::Count,
            Asked::One | Asked::Best => Wanted::One,
        };
        let task = Task {
            wanted,
            fixed: self.instance.fixed.clone(),
            blocked: Vec::new(),
            start: (puzzle == Puzzle::Knight).then(|| self.instance.start.unwrap_or_default()),
            closed: knight::is_closed(&self.instance),
        };
        Some(Options {
            puzzle: Some(puzzle),
            size: Some(self.instance.size),
            task,
            ..Options::default()
        })
    }

    /// A program as it is run for this task.
    pub fn launch(&self, language: Language, source: &str) -> Launch {
        let input = self.puzzle.rules().program_input(&self.instance) + "\n";
        Launch { size: self.instance.size.rows, ..Launch::new(source, language, &input) }
    }

    pub fn judge(&self, text: &str) -> TaskReport {
        let Some(options) = self.options() else {
            let homework = maze::Homework {
                maze: maze_of(&self.instance),
                goal: self.asked.goal(),
                text: text.to_owned(),
            };
            return TaskReport::Maze(maze::check(&homework).verdict);
        };
        let Some(judge) = options.board.as_ref().and_then(puzzles::judge) else {
            return TaskReport::Read(crate::check(text, &options).report().clone().into());
        };
        let mut report = judge.of_text(text);
        match (self.asked, report.verdict) {
            (Asked::All | Asked::One, Verdict::CountRight(1..)) if report.answers == 0 => {
                return TaskReport::OnlyCount;
            }
            (Asked::Count, Verdict::AllRight) if report.claimed.is_none() => {
                return TaskReport::NoCount;
            }
            // With the task stated, there is no doubt that the rest are wanted.
            (Asked::All, Verdict::OneOf { total }) => report.verdict = Verdict::Missing { total },
            _ => {}
        }
        TaskReport::OnSlots(report.into())
    }
}

impl TaskReport {
    pub fn status(&self) -> Status {
        match self {
            Self::Read(report) => report.status(),
            Self::OnSlots(report) => report.verdict.status(),
            Self::Maze(verdict) => verdict.status(),
            Self::OnlyCount => Status::Wrong,
            Self::NoCount => Status::Undecided,
        }
    }
}
