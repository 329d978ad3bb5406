//! Reads dropped files in the worker, one after another, so that only one is in memory at a time.

use crate::browser::file_jobs::FileJobs;
use crate::browser::incoming::{self, Files};
use assignment::{Content, Submission, Trouble, limits};
use protocol::{FileRequest, Reply};
use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;
use web_sys::File;
use yew::Callback;

pub struct Intake {
    /// The first is being read.
    waiting: VecDeque<(String, Option<File>)>,
    found: Vec<Submission>,
    done: usize,
    jobs: FileJobs,
    /// Cleared by Cancel, so that a file that was on its way is not taken for the next one.
    is_wanted: Rc<Cell<bool>>,
    on_read: Callback<Vec<Submission>>,
}

impl Intake {
    pub fn new(on_read: Callback<Vec<Submission>>) -> Self {
        Self {
            waiting: VecDeque::new(),
            found: Vec::new(),
            done: 0,
            jobs: FileJobs::default(),
            is_wanted: Rc::new(Cell::new(true)),
            on_read,
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// How many files are read, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.done + self.waiting.len())
    }

    pub fn add(&mut self, files: Files) {
        let was_busy = self.is_busy();
        self.waiting.extend(files);
        if !was_busy {
            self.read_first();
        }
    }

    /// Takes what one file held. After the last, it gives what all of them did.
    pub fn take(&mut self, found: Vec<Submission>) -> Option<Vec<Submission>> {
        self.waiting.pop_front()?;
        self.found.extend(found);
        self.done += 1;
        if self.is_busy() {
            self.read_first();
            return None;
        }
        self.done = 0;
        Some(std::mem::take(&mut self.found))
    }

    /// Gives what was read so far, and how many files were not.
    pub fn cancel(&mut self) -> (Vec<Submission>, usize) {
        self.is_wanted.set(false);
        self.jobs.cancel();
        let stopped = std::mem::replace(self, Self::new(self.on_read.clone()));
        (stopped.found, stopped.waiting.len())
    }

    fn read_first(&self) {
        let Some((path, file)) = self.waiting.front().cloned() else { return };
        let own_path = path.clone();
        let refuse = self.on_read.reform(move |trouble| {
            vec![Submission {
                path: own_path.clone(),
                row: None,
                content: Content::Trouble(trouble),
            }]
        });
        let file = match file {
            None => return refuse.emit(Trouble::NotOpened),
            Some(file) if file.size() > limits::FILE_BYTES as f64 => {
                return refuse.emit(Trouble::TooLarge);
            }
            Some(file) => file,
        };
        let (on_read, broken) = (self.on_read.clone(), refuse.clone());
        let on_reply = Callback::from(move |reply| match reply {
            Some(Reply::Submissions(found)) => on_read.emit(found),
            _ => broken.emit(Trouble::Broken),
        });
        let (jobs, is_wanted) = (self.jobs.clone(), self.is_wanted.clone());
        incoming::read(
            &file,
            Callback::from(move |bytes| match bytes {
                _ if !is_wanted.get() => {}
                Some(_) => {
                    jobs.ask(bytes, FileRequest::Submissions(path.clone()), on_reply.clone())
                }
                None => refuse.emit(Trouble::NotOpened),
            }),
        );
    }
}

pub fn read_roster(files: Files, jobs: &FileJobs, done: Callback<Option<Reply>>) {
    let Some((_, Some(file))) = files.into_iter().next() else { return };
    if file.size() > limits::FILE_BYTES as f64 {
        return done.emit(Some(Reply::Roster(Err(Trouble::TooLarge))));
    }
    let jobs = jobs.clone();
    incoming::read(
        &file,
        Callback::from(move |bytes| match bytes {
            Some(_) => jobs.ask(bytes, FileRequest::Roster, done.clone()),
            None => done.emit(None),
        }),
    );
}
