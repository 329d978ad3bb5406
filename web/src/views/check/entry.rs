//! One file of the teacher's table, and its verdict.

use super::form::Form;
use super::intake::Refusal;
use super::text;
use homework::{ProgramVerdict, Report, Status};
use messages::homework::{self as say, Row};
use messages::{Lang, Locale};
use std::rc::Rc;
use web_sys::File;

#[derive(Default)]
pub struct Entry {
    /// Entries are numbered in the order in which they came.
    pub id: u32,
    /// The id of the first file that came together with this one.
    pub first_of_drop: u32,
    pub name: String,
    pub content: Content,
    /// Of the text as it came, once it has been read.
    pub digest: Option<u64>,
    pub is_edited: bool,
    /// What the teacher has said about this file alone.
    pub answers: Form,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Default)]
pub enum Content {
    /// Read again when the task changes, so that a class's texts are never all in memory.
    File(File),
    Text(Rc<String>),
    /// A folder would not give it up.
    Unlisted,
    /// The page was reloaded, and there had been no room to keep the text.
    #[default]
    Lost,
}

/// A row's words in both languages, so that it can stand after its text is lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The digest of the task for which it holds.
    pub task: u64,
    pub status: Status,
    pub english: Row,
    pub chinese: Row,
}

#[derive(Clone, Copy)]
pub enum Outcome<'a> {
    Output(&'a Report),
    Program(&'a ProgramVerdict),
    Refused(Refusal),
    /// Its worker kept dying.
    NotRun,
}

impl Verdict {
    pub fn new(task: u64, locale: Locale, outcome: Outcome) -> Self {
        let cells = |lang| {
            let locale = Locale { lang, ..locale };
            match outcome {
                Outcome::Output(report) => say::table_row(locale, "", report),
                Outcome::Program(verdict) => messages::program::verdict::row(locale, "", verdict),
                Outcome::NotRun => say::unread_row(
                    locale,
                    "",
                    messages::plain(super::program_text::failed(locale)),
                ),
                Outcome::Refused(why) => {
                    say::unread_row(locale, "", messages::plain(&text::refusal(locale, why)))
                }
            }
        };
        let status = match outcome {
            Outcome::Output(report) => report.status(),
            Outcome::Program(verdict) => verdict.status(),
            Outcome::Refused(_) | Outcome::NotRun => Status::Undecided,
        };
        Self { task, status, english: cells(Lang::En), chinese: cells(Lang::Zh) }
    }
}

impl Entry {
    pub fn verdict_for(&self, task: u64) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|verdict| verdict.task == task)
    }

    pub fn is_waiting(&self, task: u64) -> bool {
        self.verdict_for(task).is_none() && !matches!(self.content, Content::Lost)
    }

    /// Files that come together are different files, however alike they are.
    pub fn is_repeated_by(&self, later: &Self) -> bool {
        let may_be_same = self.digest.is_none() && matches!(self.content, Content::Lost);
        self.id < later.first_of_drop
            && self.name == later.name
            && !self.is_edited
            && (self.digest == later.digest || may_be_same)
    }
}
