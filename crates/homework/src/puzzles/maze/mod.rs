//! Judges the paths that a program printed for a given maze.

mod shapes;

pub use shapes::Reading;

use crate::incident::Incident;
use crate::lines;
use crate::lines::sheet::Role;
use crate::report::Status;
use serde::{Deserialize, Serialize};
use shapes::{Printed, Written};
use solver::Square;
use solver::engine::Goal;
use solver::puzzle_api::Count;
use solver::puzzles::maze::{BadStep, Maze, Route, count_paths};
use std::collections::HashMap;

/// The longest text that is checked.
pub const MAX_BYTES: usize = 2_000_000;
const MOST_SHOWN: usize = 6;

#[derive(Serialize, Deserialize)]
pub struct Homework {
    pub maze: Maze,
    /// What was asked for.
    pub goal: Goal,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    pub reading: Option<Reading>,
    pub paths: u32,
    pub valid: u32,
    pub distinct_valid: u32,
    /// The first few wrong or repeated paths, or else the first few.
    pub shown: Vec<Judged>,
    /// The first few lines that were not understood.
    pub unread: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Right,
    RightlyNone,
    Incident(Incident),
    NothingFound,
    WrongPaths,
    Repeats,
    /// The text says that there is no path, and there is one.
    PathExists,
    NotShortest {
        moves: u32,
        fewest: u32,
    },
    Missing {
        total: u64,
    },
    /// One path was asked for, and the text has several and not all.
    LooksIncomplete {
        total: u64,
    },
    TotalUnknown,
    PartlyRead,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    pub line: u32,
    /// As far as it keeps the rules.
    pub path: Vec<Square>,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    Step(BadStep),
    StopsShort,
    /// It is the path on this earlier line.
    Repeats(u32),
}

impl Verdict {
    pub fn status(self) -> Status {
        match self {
            Self::Right | Self::RightlyNone => Status::Right,
            Self::Incident(incident) if incident.kind.is_failure() => Status::Wrong,
            Self::WrongPaths
            | Self::Repeats
            | Self::PathExists
            | Self::NotShortest { .. }
            | Self::Missing { .. } => Status::Wrong,
            _ => Status::Undecided,
        }
    }
}

pub fn check(homework: &Homework) -> Report {
    let maze = &homework.maze;
    let notes = lines::classify(&homework.text, &|| {}).notes;
    let printed = Printed::of(&homework.text, maze, &notes.console_lines);
    let (reading, mut paths) = best_reading(&printed, maze);
    mark_repeats(&mut paths);
    let count = |is_counted: fn(&Option<Fault>) -> bool| {
        paths.iter().filter(|path| is_counted(&path.fault)).count() as u32
    };
    let mut report = Report {
        verdict: Verdict::NothingFound,
        reading,
        paths: paths.len() as u32,
        valid: count(|fault| matches!(fault, None | Some(Fault::Repeats(_)))),
        distinct_valid: count(Option::is_none),
        shown: Vec::new(),
        unread: printed.unread(maze, &paths),
    };
    let says_none = notes.figures(Role::Denial).next().is_some() || printed.says_none;
    report.verdict = match notes.incident {
        Some(incident) => Verdict::Incident(incident),
        None if paths.is_empty() && !(says_none && report.unread.is_empty()) => {
            Verdict::NothingFound
        }
        None if paths.is_empty() && maze.fewest_moves().is_none() => Verdict::RightlyNone,
        None if report.valid < report.paths => Verdict::WrongPaths,
        None if says_none => Verdict::PathExists,
        None if report.distinct_valid < report.valid && homework.goal != Goal::Best => {
            Verdict::Repeats
        }
        None if !report.unread.is_empty() => Verdict::PartlyRead,
        None => of_right_paths(homework, &paths),
    };
    if report.verdict == Verdict::WrongPaths || report.verdict == Verdict::Repeats {
        paths.retain(|path| path.fault.is_some());
    }
    report.shown = paths.into_iter().take(MOST_SHOWN).collect();
    report.unread.truncate(MOST_SHOWN);
    report
}

fn of_right_paths(Homework { maze, goal, .. }: &Homework, paths: &[Judged]) -> Verdict {
    if *goal == Goal::Best {
        // A program may print each improvement, so its answer is its last path.
        let moves = paths[paths.len() - 1].path.len() as u32 - 1;
        let fewest = maze.fewest_moves().map_or(moves, u32::from);
        return if moves == fewest {
            Verdict::Right
        } else {
            Verdict::NotShortest { moves, fewest }
        };
    }
    if *goal == Goal::First && paths.len() == 1 {
        return Verdict::Right;
    }
    match count_paths(maze) {
        Count::Exactly(total) if total == paths.len() as u64 => Verdict::Right,
        Count::Exactly(total) if *goal == Goal::All => Verdict::Missing { total },
        Count::Exactly(total) => Verdict::LooksIncomplete { total },
        _ => Verdict::TotalUnknown,
    }
}

/// The reading with the most right paths, then the most legal steps. Of equals, the more usual.
fn best_reading(printed: &Printed, maze: &Maze) -> (Option<Reading>, Vec<Judged>) {
    let mut best = (None, Vec::new());
    let mut best_score = None;
    for reading in printed.readings() {
        let paths: Vec<Judged> =
            printed.paths(reading, maze).iter().map(|path| judge(maze, path)).collect();
        let right = paths.iter().filter(|path| path.fault.is_none()).count();
        let score = Some((right, paths.iter().map(|path| path.path.len()).sum::<usize>()));
        if score > best_score {
            best_score = score;
            best = (Some(reading), paths);
        }
    }
    best
}

fn judge(maze: &Maze, Written { line, squares }: &Written) -> Judged {
    let judged = |path: &[Square], fault| Judged { line: *line, path: path.to_vec(), fault };
    let mut route = match Route::new(maze.clone(), &squares[..1]) {
        Ok(route) => route,
        Err(bad) => return judged(&[], Some(Fault::Step(bad))),
    };
    for &square in &squares[1..] {
        if let Err(bad) = route.push(square) {
            return judged(route.path(), Some(Fault::Step(bad)));
        }
    }
    judged(route.path(), if route.is_out() { None } else { Some(Fault::StopsShort) })
}

fn mark_repeats(paths: &mut [Judged]) {
    let mut first_lines: HashMap<Vec<Square>, u32> = HashMap::new();
    for judged in paths.iter_mut().filter(|judged| judged.fault.is_none()) {
        match first_lines.get(&judged.path) {
            Some(&line) => judged.fault = Some(Fault::Repeats(line)),
            None => _ = first_lines.insert(judged.path.clone(), judged.line),
        }
    }
}
