//! Has workers mark every paper, and then look for the bugs of the wrong programs, which takes far longer.

use super::ledger::Ledger;
use crate::browser::job::WorkerJob;
use assignment::{Finding, Mark, Paper};
use protocol::{MarkRequest, Reply, Request};
use std::collections::VecDeque;
use std::rc::Rc;
use yew::Callback;

/// Each holds a runner of its own, so more would cost a phone its memory.
const WORKERS: usize = 2;
/// Papers that run no program go several to a message.
const PAPERS_A_MESSAGE: usize = 20;

pub struct Marker {
    lanes: Vec<Lane>,
    waiting: VecDeque<Rc<Paper>>,
    total: usize,
    pub is_diagnosing: bool,
    on_change: Callback<()>,
}

struct Lane {
    job: WorkerJob,
    papers: Vec<Rc<Paper>>,
}

impl Marker {
    pub fn new(on_change: Callback<()>) -> Self {
        Self {
            lanes: Vec::new(),
            waiting: VecDeque::new(),
            total: 0,
            is_diagnosing: false,
            on_change,
        }
    }

    /// How many papers are done, and how many there are. `None` at rest.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let left =
            self.waiting.len() + self.lanes.iter().map(|lane| lane.papers.len()).sum::<usize>();
        (left > 0).then(|| (self.total - left, self.total))
    }

    pub fn cancel(&mut self) {
        *self = Self::new(self.on_change.clone());
    }

    pub fn start(&mut self, ledger: &mut Ledger) {
        self.cancel();
        self.waiting = ledger.book().unmarked().into();
        self.total = self.waiting.len();
        self.go_on(ledger);
    }

    /// Takes the marks that have come, and gives idle workers more.
    pub fn go_on(&mut self, ledger: &mut Ledger) {
        for lane in &mut self.lanes {
            lane.take_marks(ledger, self.is_diagnosing);
        }
        if self.progress().is_none() && !self.is_diagnosing {
            self.is_diagnosing = true;
            self.waiting = ledger.book().undiagnosed().into();
            self.total = self.waiting.len();
        }
        if self.progress().is_none() {
            return self.cancel();
        }
        self.lanes.resize_with(WORKERS, || Lane {
            job: WorkerJob::new(self.on_change.clone()),
            papers: Vec::new(),
        });
        let question = |paper: &Paper| &ledger.assignment.items[paper.question].question;
        for lane in self.lanes.iter_mut().filter(|lane| lane.papers.is_empty()) {
            let light = self
                .waiting
                .iter()
                .take(PAPERS_A_MESSAGE)
                .take_while(|paper| !question(paper).runs_programs())
                .count();
            lane.papers = self.waiting.drain(..light.max(1).min(self.waiting.len())).collect();
            let papers = lane
                .papers
                .iter()
                .map(|paper| (question(paper).clone(), Paper::clone(paper)))
                .collect();
            if !lane.papers.is_empty() {
                lane.job.ask(Some(Request::Mark(
                    MarkRequest { papers, wants_diagnosis: self.is_diagnosing }.into(),
                )));
            }
        }
    }
}

impl Lane {
    fn take_marks(&mut self, ledger: &mut Ledger, is_diagnosing: bool) {
        let job = self.job.job();
        let marks = match job.reply.as_deref() {
            Some(Reply::Marked(marks)) => marks.clone(),
            // The mark stands, with no bug to its name.
            _ if job.has_failed && is_diagnosing => {
                let undiagnosed = |paper| Mark {
                    diagnosis: Some(Box::default()),
                    ..Mark::clone(&ledger.marks[paper])
                };
                self.papers.iter().map(undiagnosed).collect()
            }
            _ if job.has_failed => vec![Mark::of(Finding::Failed); self.papers.len()],
            _ => return,
        };
        ledger.marks.extend(self.papers.drain(..).zip(marks.into_iter().map(Rc::new)));
    }
}
