//! What a teacher sets around a view, and the student cannot change.

use solver::keys::{Reader, Writer};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub struct Activity {
    pub title: String,
    pub instructions: String,
    /// The panes that Watch offers beside the board.
    pub panes: Vec<Pane>,
    pub locks: Vec<Lock>,
    /// The steps that Watch may show.
    pub steps: RangeInclusive<u64>,
    /// The last stage of help that a student with a wrong program can ask for.
    pub help: Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    Result,
    Moment,
    Line,
    Edit,
}

impl Help {
    pub const ALL: [Self; 4] = [Self::Result, Self::Moment, Self::Line, Self::Edit];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Code,
    Stack,
    Tree,
    Map,
}

/// A group of controls that is taken off the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// The puzzle and its board.
    Board,
    /// Everything else that names Watch's search.
    Algo,
    /// Play's aids and rules, and Watch's breakpoints.
    Options,
    /// Whatever leads to another view.
    View,
}

impl Pane {
    pub const ALL: [Self; 4] = [Self::Code, Self::Stack, Self::Tree, Self::Map];
}

impl Default for Activity {
    fn default() -> Self {
        Self {
            title: String::new(),
            instructions: String::new(),
            panes: Pane::ALL.to_vec(),
            locks: Vec::new(),
            steps: Self::EVERY_STEP,
            help: Help::Edit,
        }
    }
}

impl Activity {
    pub const EVERY_STEP: RangeInclusive<u64> = 0..=u64::MAX;

    pub fn read(reader: &mut Reader) -> Self {
        let from = reader.read("from").unwrap_or(0);
        Self {
            title: reader.read("title").unwrap_or_default(),
            instructions: reader.read("instructions").unwrap_or_default(),
            panes: reader.read("panes").unwrap_or_else(|| Pane::ALL.to_vec()),
            locks: reader.read("lock").unwrap_or_default(),
            help: reader.read("help").unwrap_or(Help::Edit),
            steps: from..=reader.read_if("to", |&to| to >= from).unwrap_or(u64::MAX),
        }
    }

    pub fn write(&self, writer: &mut Writer) {
        let default = Self::default();
        writer.put_unless("from", self.steps.start(), default.steps.start());
        writer.put_unless("to", self.steps.end(), default.steps.end());
        writer.put_unless("panes", &self.panes, &default.panes);
        writer.put_unless("lock", &self.locks, &default.locks);
        writer.put_unless("help", &self.help, &default.help);
        writer.put_unless("title", &self.title, &default.title);
        writer.put_unless("instructions", &self.instructions, &default.instructions);
    }
}

solver::named!(Pane { "code" => Pane::Code, "stack" => Pane::Stack, "tree" => Pane::Tree, "map" => Pane::Map });

solver::named!(Lock { "board" => Lock::Board, "algo" => Lock::Algo, "options" => Lock::Options, "view" => Lock::View });

solver::named!(Help { "result" => Help::Result, "moment" => Help::Moment, "line" => Help::Line, "edit" => Help::Edit });
