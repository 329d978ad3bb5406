//! A student's work on one activity: its grade, and the text that a platform keeps of it.

use crate::link::{Link, Lock, View};
use crate::state::{EDIT_KEY, Score};
use solver::keys::{Reader, Value, Writer, digest};
use solver::puzzle_api::{Instance, Position};
use std::rc::Rc;

const VERSION: u64 = 1;
/// Parts the link's keys from the progress. A link always escapes it.
const SEPARATOR: char = '|';

#[derive(Clone)]
pub struct Work {
    /// The activity as the link gave it.
    task: Rc<Link>,
    /// Where the student last was in the task's own view.
    pub link: Rc<Link>,
    /// Play's puzzle was solved, or Watch's last step seen. Playing on does not take it back.
    is_done: bool,
    /// The answers in Learn or Practice, and their score.
    progress: String,
    score: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub score: Score,
    /// `None` without a pass mark.
    pub has_passed: Option<bool>,
}

/// Saved work that is damaged, or from a newer release.
#[derive(Debug, PartialEq)]
pub struct Unreadable;

impl Grade {
    /// From 0 to 1.
    pub fn fraction(self) -> f64 {
        self.score.earned as f64 / self.score.total.max(1) as f64
    }

    pub fn has_marks(self) -> bool {
        has_marks(self.score)
    }
}

/// An activity that was only opened has none, which a gradebook tells from a score of 0.
fn has_marks(score: Score) -> bool {
    score.earned > 0 || score.is_finished
}

impl Work {
    pub fn on(task: Rc<Link>) -> Self {
        Self { link: task.clone(), task, is_done: false, progress: String::new(), score: None }
    }

    /// Whether an embed has led to another view. What happens there is no part of the work.
    pub fn is_detour(&self, link: &Link) -> bool {
        self.task.embed && link.view != self.task.view
    }

    pub fn move_to(&mut self, link: &Rc<Link>, progress: String, score: Option<Score>) {
        self.link = link.clone();
        self.progress = progress;
        self.score = score;
        let is_blocked = |piece| self.task.position.blocked.contains(piece);
        self.is_done |= link.view == View::Play
            && same_board(link, &self.task)
            && link.is_solved()
            && !link.position.placed.iter().any(is_blocked);
    }

    pub fn reach_last_step(&mut self) {
        self.is_done |= self.task.view == View::Watch && same_board(&self.link, &self.task);
    }

    /// `None` where there is nothing to mark.
    pub fn grade(&self) -> Option<Grade> {
        if matches!(self.task.view, View::Play | View::Watch) {
            let score = Score { earned: self.is_done.into(), total: 1, is_finished: self.is_done };
            return Some(Grade { score, has_passed: None });
        }
        let pass = (!self.task.set.is_empty()).then_some(self.task.pass);
        self.score.map(|score| Grade {
            score,
            has_passed: pass.map(|pass| score.passes(pass) && has_marks(score)),
        })
    }

    pub fn write(&self) -> String {
        let mut writer = Writer::default();
        writer.put("v", &VERSION);
        writer.put("done", &self.is_done);
        writer.put("task", &board_digest(&self.task));
        let link = with_keys_of(&Link::new(self.link.puzzle), &self.link);
        format!("{}&{}{SEPARATOR}{}", writer.finish(), link.write(), self.progress)
    }

    /// For a platform with little room. The marks always stay, and then the shortest edits that fit.
    pub fn write_within(&self, room: usize) -> String {
        let mut keys: Vec<&str> = self.progress.split('&').collect();
        loop {
            let text = Self { progress: keys.join("&"), ..self.clone() }.write_without_position();
            let longest = keys
                .iter()
                .enumerate()
                .filter(|(_, key)| key.starts_with(EDIT_KEY))
                .max_by_key(|(_, key)| key.len());
            match longest {
                Some((place, _)) if text.len() > room => drop(keys.remove(place)),
                _ => return text,
            }
        }
    }

    /// For a platform that has no room for the pieces.
    pub fn write_without_position(&self) -> String {
        let link = Rc::new(Link {
            position: Position::default(),
            breakpoints: Default::default(),
            ..Link::clone(&self.link)
        });
        Self { link, ..self.clone() }.write()
    }

    /// Takes up saved work, and gives its progress. A board that the teacher has since replaced is
    /// left behind.
    pub fn restore<'a>(&mut self, saved: &'a str) -> Result<&'a str, Unreadable> {
        let (keys, progress) = saved.split_once(SEPARATOR).ok_or(Unreadable)?;
        let mut reader = Reader::new(keys);
        let (version, is_done) = (reader.read("v"), reader.read("done"));
        let mut link = Link::read_whole(&mut reader);
        let is_same_task =
            reader.read("task").is_none_or(|task: u64| task == board_digest(&self.task));
        if version != Some(VERSION) || !reader.bad.is_empty() {
            return Err(Unreadable);
        }
        if is_same_task && self.could_lead_to(&link) {
            if link.position.is_empty() && same_board(&link, &self.task) {
                link.position.blocked = self.task.position.blocked.clone();
            }
            self.link = Rc::new(with_keys_of(&self.task, &link));
            self.is_done = is_done.unwrap_or_default();
        }
        Ok(progress)
    }

    fn could_lead_to(&self, link: &Link) -> bool {
        let task = &self.task;
        let search = |link: &Link| (link.algo, link.versus, link.search_keys.clone(), link.goal);
        let is_resized = link.board_name() != task.board_name();
        !self.is_detour(link)
            && (is_resized || link.instance.fixed == task.instance.fixed)
            && (task.allows(Lock::Board) || same_board(link, task))
            && (task.allows(Lock::Algo)
                || link.puzzle != task.puzzle
                || search(link) == search(task))
    }
}

/// The student's `link`, with the keys that are the teacher's taken from `task`.
fn with_keys_of(task: &Link, link: &Link) -> Link {
    let Link { activity, settings, hints, embed, set, pass, assignment, check_task, .. } =
        task.clone();
    // A platform has no room for a source.
    Link {
        activity,
        settings,
        hints,
        embed,
        set,
        pass,
        assignment,
        check_task,
        program: None,
        ..link.clone()
    }
}

fn same_board(a: &Link, b: &Link) -> bool {
    let without_start = |link: &Link| Instance { start: None, ..link.instance.clone() };
    a.puzzle == b.puzzle && without_start(a) == without_start(b)
}

/// Tells one set board from another. Saved work holds it, so its parts never change.
fn board_digest(link: &Link) -> u64 {
    let Instance { size, fixed, terms, .. } = &link.instance;
    let numbers = vec![size.rows, size.cols, (!terms.is_empty()).into(), link.lesson.unwrap_or(0)];
    let squares = [fixed, &link.position.blocked].map(Value::write).join(":");
    let mut parts = vec![link.puzzle.write(), numbers.write(), squares];
    parts.extend(link.rules().layout(&link.instance));
    digest(&parts.join(":"))
}
