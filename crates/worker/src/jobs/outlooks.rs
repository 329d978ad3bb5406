//! Tries each question of an assignment on a class.

use super::{Job, Work};
use assignment::Question;
use assignment::outlook::{Outlook, Survey};
use protocol::Reply;

pub(super) struct Outlooks {
    surveys: Vec<Survey>,
    found: Vec<Outlook>,
}

impl Outlooks {
    pub(super) fn new(questions: Vec<Question>) -> Self {
        Self { surveys: questions.into_iter().map(Survey::new).collect(), found: Vec::new() }
    }
}

impl Job for Outlooks {
    fn work(&mut self) -> Work {
        let Some(survey) = self.surveys.get_mut(self.found.len()) else {
            return Work::Done(Reply::Outlooks(self.found.clone()));
        };
        self.found.extend(survey.work());
        Work::More
    }

    fn progress(&self) -> Option<Reply> {
        Some(Reply::Outlooks(self.found.clone()))
    }
}
