//! The app's state, and the one place that settles the link against storage.

use super::course::Course;
use super::store::{Store, StoreError};
use crate::link::{
    Activity, BadValue, Link, Lock, Position, Puzzle, Reader, Settings, Value, View,
};
use crate::practice::{self, Change, Progress, Score};
use solver::Size;
use std::rc::Rc;

const SETTINGS_RECORD: &str = "settings";
const LAST_BOARD_RECORD: &str = "last-board";

pub struct State {
    pub link: Rc<Link>,
    /// The latest link from outside, without the student's saved work.
    pub task: Rc<Link>,
    /// The reader's own choices, which the link's override.
    saved_settings: Settings,
    /// Counts the links that came from outside the page.
    pub visit: u32,
    pub notices: Vec<Notice>,
    /// In an embed, what the host asked for. The student's work is stored under it.
    activity: Option<String>,
    /// The lesson, exercise or embed that the student left in order to watch something.
    pub home: Option<Rc<Link>>,
    pub origin: String,
    /// The student's saved board, if Play opened on another position. Undo brings it back.
    pub displaced: Option<Position>,
    course: Course,
    store: Store,
    reported: Vec<StoreError>,
}

pub enum Action {
    /// A fragment from outside: the address bar, Back, or a host page.
    Visit(String),
    /// A change made in the page.
    Open(Rc<Link>),
    /// Another puzzle or size, with whatever the student last left on it.
    ChangeBoard(Puzzle, Size),
    /// Sets the preferences that are `Some`.
    Prefer(Settings),
    /// Leaves a lesson or an exercise for a board that is not the student's own.
    /// The text is the id of the element to come back to.
    Detour(Rc<Link>, String),
    Progress(Change),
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
}

impl State {
    pub fn new(store: Store, fragment: &str) -> Self {
        let mut state = Self {
            link: Rc::new(Link::new(Puzzle::default())),
            task: Rc::new(Link::new(Puzzle::default())),
            saved_settings: Settings::default(),
            visit: 0,
            notices: Vec::new(),
            activity: None,
            home: None,
            origin: String::new(),
            displaced: None,
            course: Course::default(),
            store,
            reported: Vec::new(),
        };
        let mut fragment = fragment.to_owned();
        state.load_settings(SETTINGS_RECORD);
        if fragment.is_empty() {
            state.load(LAST_BOARD_RECORD, &mut |reader| fragment = Link::read(reader).write());
        }
        state.visit(&fragment);
        state.open_progress();
        state
    }

    pub fn settings(&self) -> Settings {
        self.link.settings.or(self.saved_settings)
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

    pub fn apply(&mut self, action: Action) {
        self.displaced = None;
        match action {
            Action::Visit(fragment) => {
                self.notices.clear();
                self.visit(&fragment);
            }
            Action::Open(link)
                if let Some(home) = self.home.take_if(|home| home.view == link.view) =>
            {
                self.link = Rc::new(Link { settings: link.settings, ..Link::clone(&home) });
            }
            // An embed has no tabs to come back by, so its only other view is a detour.
            Action::Open(link)
                if self.link.embed && self.home.is_none() && link.view != self.link.view =>
            {
                self.begin_detour(link);
            }
            Action::Open(link) => {
                let before = std::mem::replace(&mut self.link, link);
                if self.link.view != View::Watch && self.link.replay.is_some() {
                    Rc::make_mut(&mut self.link).replay = None;
                }
                // Only a move by hand is the student's work. Other views put up boards of their own.
                match (before.view, self.link.view) {
                    (View::Play, View::Play) if before.position != self.link.position => {
                        self.save_board()
                    }
                    (from, View::Play) if from != View::Play => self.enter_play(),
                    _ => {}
                }
            }
            Action::ChangeBoard(puzzle, size) => {
                let mut link = self.link.on_board(puzzle, size);
                if link.embed && (self.task.puzzle, self.task.size) == (puzzle, size) {
                    let Link { fixed, start, position, .. } = Link::clone(&self.task);
                    (link.fixed, link.start, link.position) = (fixed, start, position);
                }
                let saved = self.saved_position(&link);
                if let Some(saved) = saved.filter(|saved| saved.builds_on(&link.position)) {
                    link.position = saved;
                }
                self.link = Rc::new(link);
            }
            Action::Prefer(change) => {
                // The link keeps only the keys that it already had, so a shared link does not
                // force one reader's preferences on the next.
                let link = Rc::make_mut(&mut self.link);
                link.settings = link.settings.updated(change);
                // Storage is read again, since another tab may have changed other preferences.
                let (mut saved, record) = (self.saved_settings, self.settings_record());
                self.load(&record, &mut |reader| saved = Settings::read(reader));
                self.saved_settings = change.or(self.saved_settings);
                self.report(self.store.save(&record, &|writer| change.or(saved).write(writer)));
            }
            Action::Detour(link, origin) => {
                self.origin = origin;
                self.begin_detour(link);
            }
            Action::Resume(link) => {
                (self.link, self.home, self.visit) = (link, None, self.visit + 1)
            }
            Action::Progress(change) => {
                let result = self.course.change(&mut self.store, change);
                self.report(result);
            }
            Action::RestoreProgress(text) => match self.course.restore(&self.store, text) {
                Some(result) => self.report(result),
                None => self.notices.push(Notice::PlatformState),
            },
            Action::Dismiss => self.notices.clear(),
        }
        self.open_progress();
    }

    fn enter_play(&mut self) {
        self.note_displaced();
        if let Some(saved) = self.displaced.take_if(|_| self.link.position.is_empty()) {
            let link = Rc::make_mut(&mut self.link);
            (link.start, link.position) = (saved.path.first().copied(), saved);
        }
    }

    fn note_displaced(&mut self) {
        let link = self.link.clone();
        let saved = (link.view == View::Play && !link.embed).then(|| self.saved_position(&link));
        self.displaced =
            saved.flatten().filter(|saved| !saved.is_empty() && *saved != link.position);
    }

    fn begin_detour(&mut self, mut link: Rc<Link>) {
        let Link { activity, embed, .. } = Rc::make_mut(&mut link);
        activity.steps = Activity::EVERY_STEP;
        activity.locks.extend(embed.then_some(Lock::View));
        self.home = Some(std::mem::replace(&mut self.link, link));
    }

    fn open_progress(&mut self) {
        if matches!(self.link.view, View::Learn | View::Practice) {
            self.home = None;
        }
        let sheet = practice::sheet(self.home.as_ref().unwrap_or(&self.link));
        let activity = self.activity.as_deref().unwrap_or_default();
        let result = self.course.open(&mut self.store, sheet, activity);
        self.report(result);
    }

    fn visit(&mut self, fragment: &str) {
        let mut reader = Reader::new(fragment);
        let mut link = Link::read(&mut reader);
        let linked = Position::read(&mut reader, &link);
        self.notices.extend(reader.bad.into_iter().map(Notice::BadValue));
        self.activity = link.embed.then(|| fragment.to_owned());
        if link.embed {
            self.load_settings(&self.settings_record());
        }
        let at_start = Position { path: link.start.into_iter().collect(), ..Position::default() };
        // An embed's position is its task, so work that builds on it does not disagree with it.
        let may_resume = match &linked {
            _ if link.embed && link.view != View::Play => false,
            Some(linked) => link.embed && !linked.is_empty(),
            None => true,
        };
        let given = linked.unwrap_or(at_start);
        self.task = Rc::new(Link { position: given.clone(), ..link.clone() });
        let saved = may_resume.then(|| self.saved_position(&link)).flatten();
        link.position = saved.filter(|saved| saved.builds_on(&given)).unwrap_or(given);
        self.link = Rc::new(link);
        self.home = None;
        self.visit += 1;
        self.note_displaced();
    }

    /// An embed keeps its own, so that a choice made in one changes no other.
    fn settings_record(&self) -> String {
        let own = self.activity.as_ref().map(|activity| [SETTINGS_RECORD, ":", activity].concat());
        own.unwrap_or_else(|| SETTINGS_RECORD.to_owned())
    }

    fn load_settings(&mut self, record: &str) {
        let mut settings = Settings::default();
        self.load(record, &mut |reader| settings = Settings::read(reader));
        self.saved_settings = settings.or(self.saved_settings);
    }

    fn board_record(&self, link: &Link) -> String {
        let Size { rows, cols } = link.size;
        let activity = self.activity.clone().unwrap_or_else(|| link.fixed.write());
        format!("board:{}:{rows}x{cols}:{activity}", link.puzzle.write())
    }

    fn saved_position(&mut self, link: &Link) -> Option<Position> {
        let mut position = None;
        self.load(&self.board_record(link), &mut |reader| position = Position::read(reader, link));
        position
    }

    fn save_board(&mut self) {
        let link = self.link.clone();
        self.report(
            self.store.save(&self.board_record(&link), &|writer| link.position.write(writer)),
        );
        if !link.embed {
            self.report(self.store.save(LAST_BOARD_RECORD, &|writer| {
                writer.put("puzzle", &link.puzzle);
                writer.put("n", &link.size.rows);
                writer.put("cols", &link.size.cols);
                writer.put("fixed", &link.fixed);
            }));
        }
    }

    fn load(&mut self, name: &str, read: &mut dyn FnMut(&mut Reader)) {
        let result = self.store.load(name, read);
        self.report(result);
    }

    /// Each kind of trouble is told once. An embed is often sandboxed on purpose, so there
    /// blocked storage is no news.
    fn report(&mut self, result: Result<(), StoreError>) {
        let is_expected = |error| error == StoreError::Unavailable && self.link.embed;
        if let Some(error) =
            result.err().filter(|&error| !self.reported.contains(&error) && !is_expected(error))
        {
            self.reported.push(error);
            self.notices.push(Notice::Storage(error));
        }
    }
}

#[cfg(test)]
#[path = "state_tests.rs"]
mod tests;
