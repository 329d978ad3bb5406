//! A recording for Watch, and the recorder that makes it.

use crate::bug::Bug;
use crate::options::Puzzle;
use crate::report::Slip;
use serde::{Deserialize, Serialize};
use solver::engine::{Course, Entry, Event, Goal, Recording, Run};
use solver::puzzles::{Problem, Setup};
use solver::{Size, Square};
use std::sync::Arc;

/// A broken search is recorded this far. Its first wrong step comes long before.
const MOST_STEPS: u64 = 300_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub recording: Arc<Recording>,
    /// The first step that goes wrong.
    pub wrong_step: Option<u64>,
    /// The bug that the search was given. `None` for the student's own search.
    pub bug: Option<Bug>,
    pub slip: Option<Slip>,
    /// For the student's own search, the line of the text that each step comes from.
    pub lines: Vec<u32>,
    /// The line of the slip, which is not that of a step if the move could not be made at all.
    pub slip_line: Option<u32>,
    /// Whether the search goes on after the recording ends.
    pub is_cut: bool,
    /// Set if the search was seen in a running program. `lines` are then those of its source.
    pub seen: Option<Seen>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    /// The variable that was taken for the board, and then the others that could be.
    pub boards: Vec<String>,
    pub one_based: bool,
    /// The program's own step for each step of the search.
    pub program_steps: Vec<u64>,
    pub wrong_step: Option<program::diagnosis::WrongStep>,
}

impl Replay {
    pub fn puzzle(&self) -> Puzzle {
        if self.recording.course == Course::Tour { Puzzle::Knight } else { Puzzle::Queens }
    }

    pub fn setup(&self) -> Setup {
        Setup { problem: Problem::Recorded(self.recording.clone()), goal: Goal::All }
    }
}

pub(super) struct Recorder {
    pub(super) recording: Recording,
    /// The pieces of the calls that are running.
    pub(super) path: Vec<Square>,
    pub(super) steps: u64,
    pub(super) wrong: Option<(u64, Option<Slip>)>,
    pub(super) is_cut: bool,
}

impl Recorder {
    pub(super) fn new(size: Size, course: Course) -> Self {
        let recording = Recording { size, course, entries: Vec::new() };
        Self { recording, path: Vec::new(), steps: 0, wrong: None, is_cut: false }
    }

    pub(super) fn step(&mut self, event: Event) {
        match event {
            Event::Place(square) => self.path.push(square),
            Event::Backtrack(_) => _ = self.path.pop(),
            _ => {}
        }
        self.recording.entries.push(Entry::Step(event));
        self.steps += 1;
    }

    /// Returns from the running call and leaves its piece behind.
    pub(super) fn abandon(&mut self) {
        if let Some(square) = self.path.pop() {
            self.recording.entries.push(Entry::Abandon(square));
            self.steps += 1;
            self.blame(Some(Slip::MissingUndo(square)));
        }
    }

    /// Takes the latest step for the first wrong one, unless there is one already.
    pub(super) fn blame(&mut self, slip: Option<Slip>) {
        self.wrong.get_or_insert((self.steps, slip));
    }

    pub(super) fn has_room(&mut self) -> bool {
        self.is_cut = self.steps >= MOST_STEPS;
        !self.is_cut
    }

    /// A sound search in a program whose bug lies in what it keeps or prints.
    pub(super) fn follow(&mut self, setup: &Setup, bug: Bug) {
        let middle = setup.size().cols / 2;
        for is_second_run in [false, true] {
            let mut run = Run::new(setup);
            while let Some(event) = run.step()
                && self.has_room()
            {
                match (bug, event) {
                    (Bug::MirrorDuplicates, Event::Check(Square { row: 0, col }, _))
                        if col > middle =>
                    {
                        break;
                    }
                    (Bug::NoUndo, Event::Backtrack(_)) => self.abandon(),
                    _ => self.step(event),
                }
                let goes_wrong = match (bug, event) {
                    (Bug::StoredWithoutCopy, Event::Backtrack(_)) => run.counters().solutions > 0,
                    (Bug::MirrorDuplicates, Event::Solution) => self.path[0].col == middle,
                    (Bug::GlobalState, Event::Solution) => is_second_run,
                    (Bug::OffByOnePrint, Event::Solution) => true,
                    _ => false,
                };
                if goes_wrong {
                    self.blame(None);
                }
            }
            if bug != Bug::GlobalState || is_second_run {
                break;
            }
            while let Some(&top) = self.path.last() {
                self.step(Event::Backtrack(top));
            }
        }
    }

    pub(super) fn finish(self) -> Replay {
        Replay {
            recording: Arc::new(self.recording),
            wrong_step: self.wrong.map(|(step, _)| step),
            bug: None,
            slip: self.wrong.and_then(|(_, slip)| slip),
            lines: Vec::new(),
            slip_line: None,
            is_cut: self.is_cut,
            seen: None,
        }
    }
}
