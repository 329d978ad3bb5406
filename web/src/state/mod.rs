//! The app's state, and the one place that settles the link against saved work.

mod boards;
mod context;
mod course;
mod history;
mod navigation;
mod notes;
mod preferences;
mod progress;
mod remote;
mod store;
#[cfg(test)]
pub mod tests;

pub use boards::{BoardChange, BoardStatus};
pub use context::{App, ViewProps, WAY_BACK_ID};
pub use history::History;
pub use notes::Notes;
pub use progress::{Attempt, Change, EDIT_KEY, Progress, Score};
pub use remote::{Moment, PlayerCommand, Remote};
pub use store::{Store, StoreError};

use crate::browser::storage::Storage;
use crate::link::{Link, Settings, View, first_lesson};
use boards::Boards;
use course::Course;
use preferences::Preferences;
use solver::keys::BadValue;
use solver::puzzle_api::Instance;
use solver::puzzles::Puzzle;
use std::rc::Rc;

pub struct State {
    pub link: Rc<Link>,
    /// The latest link from outside, without the student's saved work.
    pub task: Rc<Link>,
    /// Counts the links that came from outside the page.
    pub visit: u32,
    pub notices: Vec<Notice>,
    /// Whether the reader came with no link and no board, and has gone nowhere yet.
    pub is_newcomer: bool,
    /// The lesson, exercise or embed that the student left in order to watch something.
    pub home: Option<Rc<Link>>,
    /// The id of the element to come back to there.
    pub origin: String,
    /// Of the board in Play.
    pub board: BoardStatus,
    pub notes: Rc<Notes>,
    /// In an embed, what the host asked for. The student's work is stored under it.
    activity: Option<String>,
    preferences: Preferences,
    boards: Boards,
    course: Course,
    store: Store,
    reported: Vec<StoreError>,
}

pub enum Action {
    /// A fragment from outside: the address bar, Back, or a host page.
    Visit(String),
    /// A change made in the page.
    Open(Rc<Link>),
    /// Another board of the same puzzle, with whatever the student last left on it.
    ChangeBoard(Instance),
    /// Another puzzle, on the board where the student left it.
    ChangePuzzle(Puzzle),
    /// Counted from 1.
    OpenLesson(u16),
    /// A move by hand in Play. Only these are the student's own work on a board.
    Board(BoardChange),
    /// Back to what an embed's teacher set up.
    StartOver,
    /// Sets the preferences that are `Some`.
    Prefer(Settings),
    /// Leaves a lesson or an exercise for a board that is not the student's own.
    /// The text is the id of the element to come back to.
    Detour(Rc<Link>, String),
    Progress(Change),
    /// A name and a value for the [`Notes`].
    Note(String, String),
    /// Another tab has written to storage.
    CatchUp,
    /// A course platform keeps the work from now on. It knows who the student is, and the browser
    /// does not, so whatever came from the browser's storage is put away.
    LeaveBrowserStorage,
    /// Where a course platform says that the student stopped. It wins over the link and storage.
    Resume(Rc<Link>),
    /// What [`State::progress_text`] gave a course platform. Empty text starts afresh.
    RestoreProgress(String),
    Dismiss,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadValue(BadValue),
    Storage(StoreError),
    PlatformState,
    OtherTab,
}

impl State {
    pub fn new(storage: Rc<dyn Storage>, fragment: &str) -> Self {
        let mut state = Self {
            link: Rc::new(Link::new(Puzzle::default())),
            task: Rc::new(Link::new(Puzzle::default())),
            visit: 0,
            notices: Vec::new(),
            is_newcomer: false,
            home: None,
            origin: String::new(),
            board: BoardStatus::default(),
            notes: Rc::default(),
            activity: None,
            preferences: Preferences::new(Store::new(storage.clone())),
            boards: Boards::default(),
            course: Course::default(),
            store: Store::new(storage),
            reported: Vec::new(),
        };
        state.apply(Action::Visit(fragment.to_owned()));
        state
    }

    pub fn settings(&self) -> Settings {
        self.link.settings.or(self.preferences.saved)
    }

    pub fn progress(&self) -> Rc<Progress> {
        self.course.progress()
    }

    /// The progress of this activity for a course platform to keep, in under 2,000 characters.
    pub fn progress_text(&self) -> String {
        self.course.text()
    }

    pub fn score(&self) -> Option<Score> {
        self.progress().score(self.home.as_ref().unwrap_or(&self.link))
    }

    /// Whether the work on show may have been left in this browser by someone else.
    pub fn has_browsers_work(&self) -> bool {
        self.store.has_read_earlier_records
    }

    pub fn apply(&mut self, action: Action) {
        self.is_newcomer &= matches!(action, Action::Prefer(_) | Action::CatchUp | Action::Dismiss);
        match action {
            Action::Visit(fragment) => self.visit(&fragment),
            Action::Open(link) => self.open(link),
            Action::ChangeBoard(instance) => self.change_instance(instance),
            Action::ChangePuzzle(puzzle) if self.link.view == View::Learn => {
                self.open_lesson(first_lesson(puzzle));
            }
            Action::ChangePuzzle(puzzle) => self.change_puzzle(puzzle),
            Action::OpenLesson(number) => self.open_lesson(number),
            Action::StartOver => self.start_over(),
            Action::Board(change) => self.change_board(change),
            Action::Prefer(change) => {
                // The link keeps only the keys that it already had, so a shared link does not
                // force one reader's preferences on the next.
                let link = Rc::make_mut(&mut self.link);
                link.settings = link.settings.updated(change);
                self.preferences.change(change, self.activity.as_deref());
            }
            Action::Detour(link, origin) => {
                self.origin = origin;
                self.begin_detour(link);
            }
            Action::Progress(change) => self.course.change(&mut self.store, change),
            Action::Note(name, value) => self.note(name, value),
            Action::CatchUp if self.link.view == View::Learn => {
                self.course.catch_up(&mut self.store);
            }
            Action::CatchUp => self.course.follow_other_tab(&mut self.store),
            Action::LeaveBrowserStorage => self.leave_browser_storage(),
            Action::Resume(link) => self.resume(link),
            Action::RestoreProgress(text) => {
                if !self.course.restore(&mut self.store, text) {
                    self.notices.push(Notice::PlatformState);
                }
            }
            Action::Dismiss => self.notices.clear(),
        }
        self.settle();
    }

    /// Brings everything that depends on the link up to date.
    fn settle(&mut self) {
        if matches!(self.link.view, View::Learn | View::Practice | View::Assignment | View::Marks) {
            self.home = None;
        }
        let sheet = progress::sheet(self.home.as_ref().unwrap_or(&self.link));
        self.course.open(&mut self.store, sheet, self.activity.as_deref().unwrap_or_default());
        match self.link.view {
            View::Learn => self.settle_lesson(),
            View::Play => self.settle_board(),
            _ => {}
        }
        self.report_storage_errors();
    }

    fn settle_board(&mut self) {
        let board = self.boards.open(&mut self.store, &self.link, self.activity.as_deref());
        self.board = board.status(&self.link.position);
        // A platform gives back a position, and no history of who made it.
        let is_resumed = self.link.embed && self.link.position != self.task.position;
        self.board.is_own |= is_resumed && self.home.is_none();
    }

    fn change_board(&mut self, change: BoardChange) {
        let board = self.boards.open(&mut self.store, &self.link, self.activity.as_deref());
        let has_other_tab_moved = board.catch_up(&mut self.store, &self.link);
        let is_other_board_kept = board.status(&self.link.position).hides_own;
        if has_other_tab_moved && is_other_board_kept && !self.notices.contains(&Notice::OtherTab) {
            self.notices.push(Notice::OtherTab);
        }
        if let Some(position) = board.change(&mut self.store, &self.link, change) {
            Rc::make_mut(&mut self.link).set_position(position);
            self.remember_board();
        }
    }

    fn note(&mut self, name: String, value: String) {
        let activity = self.activity.as_deref().unwrap_or_default();
        Rc::make_mut(&mut self.notes).set(&mut self.store, activity, name, value);
    }

    fn resume(&mut self, link: Rc<Link>) {
        self.link = link;
        self.home = None;
        self.visit += 1;
    }

    fn leave_browser_storage(&mut self) {
        if self.has_browsers_work() {
            self.boards = Boards::default();
            self.course = Course::default();
            self.notes = Rc::default();
            self.resume(self.task.clone());
        }
        self.store.close();
    }

    /// Each kind of trouble is told once. An embed is often sandboxed on purpose, so there
    /// blocked storage is no news.
    fn report_storage_errors(&mut self) {
        for error in self.preferences.store.errors.drain(..).chain(self.store.errors.drain(..)) {
            let is_expected = error == StoreError::Unavailable && self.link.embed;
            if !is_expected && !self.reported.contains(&error) {
                self.reported.push(error);
                self.notices.push(Notice::Storage(error));
            }
        }
    }
}
