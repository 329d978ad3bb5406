//! The class's marks: what was found, with the teacher's corrections over it.

use crate::{Assignment, Class, Mark, Paper, Remark, Row, Standing, Work};
use homework::Status;
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

pub type Marks = HashMap<Rc<Paper>, Rc<Mark>>;
/// By [`Row::id`].
pub type Corrections = HashMap<String, Correction>;

/// The marks table stores it in postcard's encoding, so it never changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    /// For each question, in hundredths of a mark.
    pub marks: Vec<Option<u32>>,
    pub comment: String,
    /// Whether this hand-in counts, and not the student's latest.
    pub is_chosen: bool,
}

#[derive(Clone, Copy)]
pub struct Gradebook<'a> {
    pub assignment: &'a Assignment,
    pub class: &'a Class,
    pub marks: &'a Marks,
    pub corrections: &'a Corrections,
}

/// One student's answer to one question.
#[derive(Debug, Default)]
pub struct Cell<'a> {
    /// `None` if it is blank, or still to be marked.
    pub marked: Option<(&'a Rc<Paper>, &'a Mark)>,
    pub status: Option<Status>,
    pub is_waiting: bool,
    pub is_corrected: bool,
    /// In hundredths of a mark.
    pub earned: u32,
}

impl Cell<'_> {
    pub fn needs_a_look(&self) -> bool {
        self.status == Some(Status::Undecided) && !self.is_corrected
    }
}

impl<'a> Gradebook<'a> {
    /// Whether the teacher must decide on an answer, or on whose work it is.
    pub fn needs_a_look(&self, row: &'a Row) -> bool {
        let doubts_student =
            |remark: &Remark| matches!(remark, Remark::NotOnRoster | Remark::RosterName(_));
        let is_in_doubt = row.remarks.iter().any(doubts_student)
            || self.cells(row).iter().any(Cell::needs_a_look);
        row.standing == Standing::Counted && is_in_doubt
    }

    /// Each once.
    pub fn unmarked(&self) -> Vec<Rc<Paper>> {
        let mut seen = HashSet::new();
        let papers = self.class.rows.iter().flat_map(|row| row.papers.iter().flatten());
        papers
            .filter(|&paper| !self.marks.contains_key(paper) && seen.insert(paper))
            .cloned()
            .collect()
    }

    /// The wrong programs that are on show, and whose bug has not been looked for.
    pub fn undiagnosed(&self) -> Vec<Rc<Paper>> {
        let mut seen = HashSet::new();
        let cells = self.class.rows.iter().flat_map(|row| self.cells(row));
        let wrong =
            cells.filter(|cell| cell.status == Some(Status::Wrong)).filter_map(|cell| cell.marked);
        wrong
            .filter(|&(paper, mark)| mark.awaits_diagnosis() && seen.insert(paper))
            .map(|(paper, _)| paper.clone())
            .collect()
    }

    pub fn cells(&self, row: &'a Row) -> Vec<Cell<'a>> {
        (0..self.assignment.items.len()).map(|question| self.cell(row, question)).collect()
    }

    /// In hundredths of a mark. `None` while a part is unmarked, and for a row with neither work nor a correction.
    pub fn total(&self, row: &'a Row) -> Option<u32> {
        let cells = self.cells(row);
        let has_marks = !row.papers.is_empty() || cells.iter().any(|cell| cell.is_corrected);
        (has_marks && !cells.iter().any(|cell| cell.is_waiting))
            .then(|| cells.iter().map(|cell| cell.earned).sum())
    }

    pub fn comment(&self, row: &Row) -> &'a str {
        self.corrections.get(&row.id).map_or("", |correction| &correction.comment)
    }

    fn cell(&self, row: &'a Row, question: usize) -> Cell<'a> {
        let papers = row.papers.get(question).map_or(&[][..], Vec::as_slice);
        let marked: Option<Vec<_>> =
            papers.iter().map(|paper| Some((paper, &**self.marks.get(paper)?))).collect();
        let mut cell = Cell { is_waiting: marked.is_none(), ..Cell::default() };
        cell.marked = marked
            .unwrap_or_default()
            .into_iter()
            .min_by_key(|&(paper, mark)| (precedence(paper, mark), mark.status()));
        cell.status = cell.marked.map(|(paper, mark)| match mark.status() {
            Status::Wrong if self.may_answer_another(paper) => Status::Undecided,
            status => status,
        });
        let corrected =
            self.corrections.get(&row.id).and_then(|correction| *correction.marks.get(question)?);
        let full = 100 * u32::from(self.assignment.items[question].marks);
        cell.is_corrected = corrected.is_some();
        cell.earned =
            corrected.unwrap_or(if cell.status == Some(Status::Right) { full } else { 0 });
        cell
    }

    /// A loose file does not say which task it is for.
    fn may_answer_another(&self, paper: &Paper) -> bool {
        let tasks = self.assignment.items.iter().filter(|item| item.question.is_program());
        !matches!(paper.work, Work::Answer(_)) && tasks.count() > 1
    }
}

/// The lowest decides. A right output must not cover for a wrong program.
fn precedence(paper: &Paper, mark: &Mark) -> u8 {
    match paper.work {
        Work::Answer(_) => 0,
        Work::File(..) if mark.run.is_some() => 1,
        Work::Report(_) if mark.run.is_some() => 2,
        _ => 3,
    }
}
