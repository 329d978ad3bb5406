//! The activity being composed, as the teacher left each field.

use crate::components::narrow;
use crate::link::{Activity, Link, Listing, Lock, Pane, Settings, View};
use crate::puzzles;
use assignment::Assignment;
use solver::engine::Target;
use solver::exercise::Exercise;
use solver::keys::Value;
use solver::puzzle_api::{Instance, Kind, Level};
use solver::puzzles::Puzzle;
use solver::{Size, Square};
use std::rc::Rc;

const FIRST_SET: [(Kind, Level); 5] = [
    (Kind::Clash, Level::Easy),
    (Kind::Finish, Level::Easy),
    (Kind::Trace, Level::Easy),
    (Kind::Backup, Level::Medium),
    (Kind::Array, Level::Medium),
];

#[derive(Clone)]
pub struct Draft {
    /// It keeps the choices of every view, so that trying another view loses none.
    pub link: Link,
    /// Whether students may not move the position's pieces.
    pub is_fixed: bool,
    /// What was typed for each [`Field`] that is a number.
    pub numbers: [String; 4],
    /// Where the page is hosted.
    pub address: String,
    /// Whether the link opens the whole app.
    pub has_header: bool,
    pub seed: u32,
    /// Whether the teacher has had the set on show. Until then it only follows the page's puzzle.
    pub has_composed_set: bool,
    /// Whether the file last opened held no assignment.
    pub has_refused_file: bool,
    /// The link as it was when each other puzzle was last left, so that going back loses nothing.
    other_puzzles: Vec<Link>,
}

/// A field that can hold something unusable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    At,
    From,
    To,
    Pass,
    Position,
}

impl Draft {
    /// Starts from what the page shows.
    pub fn of(link: &Link, settings: Settings, address: String, seed: u32) -> Self {
        // The teacher's aids go along, but students keep their own language and theme.
        let settings = Settings { lang: None, theme: None, shortcuts: None, ..settings };
        let mut link = Link { settings: link.settings.or(settings), ..link.clone() };
        // A search from the start leaves the position out, and must still have the fixed pieces.
        let has_position = link.view != View::Watch || link.from_position;
        let is_fixed =
            has_position && !link.instance.fixed.is_empty() && link.position.placed.is_empty();
        if is_fixed {
            link.position.placed = std::mem::take(&mut link.instance.fixed);
        }
        let (steps, every) = (&link.activity.steps, Activity::EVERY_STEP);
        let unless =
            |step: &u64, default| if step == default { String::new() } else { step.write() };
        let (from, to) = (unless(steps.start(), every.start()), unless(steps.end(), every.end()));
        let numbers = [link.at.write(), from, to, link.pass.write()];
        let has_composed_set = link.view == View::Practice;
        let mut draft = Self {
            link,
            is_fixed,
            numbers,
            address,
            has_header: false,
            seed,
            has_composed_set,
            has_refused_file: false,
            other_puzzles: Vec::new(),
        };
        if matches!(draft.link.view, View::Assignment | View::Marks) {
            draft.show(View::Assignment);
        }
        if draft.link.set.is_empty() {
            FIRST_SET.into_iter().for_each(|(kind, level)| draft.add(kind, level));
        }
        draft
    }

    /// Keeps what was composed in an earlier draft, when the page has since moved on to `page`.
    pub fn with_work_of(mut self, earlier: Self, page: &Link) -> Self {
        let is_composed = earlier.has_composed_set || page.puzzle == earlier.link.puzzle;
        if page.set.is_empty() && is_composed {
            let pass = Field::Pass as usize;
            self.link.set = earlier.link.set;
            self.numbers[pass] = earlier.numbers[pass].clone();
            self.has_composed_set = earlier.has_composed_set;
        }
        if page.assignment.is_none() {
            self.link.assignment = earlier.link.assignment.or(self.link.assignment);
        }
        let (activity, Activity { title, instructions, .. }) =
            (&mut self.link.activity, earlier.link.activity);
        if activity.title.is_empty() && activity.instructions.is_empty() {
            activity.title = title;
            activity.instructions = instructions;
        }
        Self { address: earlier.address, ..self }
    }

    pub fn add(&mut self, kind: Kind, level: Level) {
        let method = self.link.set.last().map_or(self.link.exercise_method(), |last| last.method);
        self.seed += 1;
        self.link.set.push(Exercise { kind, level, seed: self.seed, method }.offered());
    }

    pub fn remove(&mut self, index: usize) {
        self.link.set.remove(index);
        for other in self.other_puzzles.iter_mut().filter(|other| index < other.set.len()) {
            other.set.remove(index);
        }
    }

    pub fn reseed(&mut self) {
        for exercise in &mut self.link.set {
            self.seed += 1;
            exercise.seed = self.seed;
        }
    }

    /// Takes a change that one of the page's own controls made.
    pub fn open(&mut self, link: Link) {
        if link.at != self.link.at || link.board_name() != self.link.board_name() {
            self.numbers[Field::At as usize] = link.at.write();
        }
        self.link = link;
    }

    pub fn show(&mut self, view: View) {
        self.link.view = view;
        self.has_composed_set |= view == View::Practice;
        if view == View::Assignment && self.link.assignment.is_none() {
            self.link.assignment =
                Some(super::first_assignment::on_page(&self.link, self.seed).into());
        }
    }

    pub fn edit_assignment(&mut self, edit: &dyn Fn(&mut Assignment)) {
        self.has_refused_file = false;
        if let Some(assignment) = &mut self.link.assignment {
            edit(Rc::make_mut(assignment));
        }
    }

    /// Goes on from an exported assignment.
    pub fn reopen(&mut self, exported: Option<Link>) {
        self.has_refused_file = exported.is_none();
        if let Some(Link { assignment, activity, settings, .. }) = exported {
            self.link = Link { assignment, activity, settings, ..self.link.clone() };
        }
    }

    /// The exercises change puzzle too, and take up the algorithms that they last had in it.
    pub fn change_puzzle(&mut self, puzzle: Puzzle) {
        if puzzle == self.link.puzzle {
            return;
        }
        let left = self.link.clone();
        let fresh = left.on_board(puzzle, Size::square(left.instance.size.rows));
        let earlier = match self.other_puzzles.iter().position(|other| other.puzzle == puzzle) {
            Some(index) => self.other_puzzles.remove(index),
            None => Link { set: Vec::new(), ..fresh },
        };
        let mut set = left.set.clone();
        for (index, exercise) in set.iter_mut().enumerate() {
            exercise.method =
                earlier.set.get(index).map_or(earlier.exercise_method(), |old| old.method);
            exercise.kind = earlier
                .set
                .get(index)
                .filter(|_old| exercise.offered() != *exercise)
                .map_or(exercise.kind, |old| old.kind);
            *exercise = exercise.offered();
        }
        let Link { view, hints, settings, activity, assignment, .. } = left.clone();
        self.open(Link { view, hints, settings, activity, assignment, set, ..earlier });
        self.other_puzzles.push(left);
    }

    /// A click on the position's board: it takes away what is there, or else adds a piece.
    pub fn pick(&mut self, square: Square) {
        puzzles::ui(self.link.puzzle).pick_position(&mut self.link, square);
        self.link.from_position = true;
        self.link.listing = Listing::default();
    }

    pub fn locks(&self) -> &'static [Lock] {
        match self.link.view {
            View::Play => &[Lock::Board, Lock::Options, Lock::View],
            View::Watch if self.link.program.is_some() => &[Lock::View],
            View::Watch => &[Lock::Board, Lock::Algo, Lock::Options, Lock::View],
            View::Learn | View::Practice | View::Assignment => &[],
            _ => &[Lock::Board, Lock::View],
        }
    }

    /// The embed, with only the keys that its view reads. The error is the first unusable field.
    pub fn activity(&self) -> Result<Link, Field> {
        let draft = &self.link;
        // A course opens on its puzzle's first lesson, and the whole course must open on lesson 1.
        let is_course = draft.view == View::Learn && draft.lesson.is_none();
        let puzzle = if is_course || draft.view == View::Assignment {
            Puzzle::default()
        } else {
            draft.puzzle
        };
        let mut link = Link { view: draft.view, embed: true, ..Link::new(puzzle) };
        let Activity { title, instructions, locks, .. } = &draft.activity;
        link.activity.title = title.trim().to_owned();
        link.activity.instructions = instructions.trim().to_owned();
        link.activity.locks =
            self.locks().iter().copied().filter(|lock| locks.contains(lock)).collect();
        let Settings { lang, theme, one_based, code, .. } = draft.settings;
        link.settings = Settings { lang, theme, one_based, ..Settings::default() };
        match draft.view {
            View::Learn => link.lesson = draft.lesson,
            View::Assignment | View::Marks => link.assignment = draft.assignment.clone(),
            View::Practice if draft.set.is_empty() => {
                link.exercise = draft.exercise;
                link.algo = draft.algo;
                link.search_keys = draft.search_keys.clone();
            }
            View::Practice => {
                link.set = draft.set.clone();
                let pass = u64::parse(&self.typed(Field::Pass)).ok_or(Field::Pass)?;
                link.pass =
                    u16::try_from(pass).ok().filter(|&pass| pass <= 100).ok_or(Field::Pass)?;
            }
            View::Play => {
                self.put_position(&mut link)?;
                link.hints = draft.hints;
                // A locked option must not fall back on the student's own preference.
                let unset = (!link.allows(Lock::Options)).then_some(false);
                let mut chosen = draft.settings;
                for aid in puzzles::ui(draft.puzzle).aids() {
                    *(aid.setting)(&mut link.settings) = (aid.setting)(&mut chosen).or(unset);
                }
            }
            View::Watch if draft.program.is_some() => {
                link.program = draft.program.clone();
                link.program_view.board = draft.program_view.board.clone();
                link.activity.help = draft.activity.help;
                link.at = Value::parse(&self.typed(Field::At)).ok_or(Field::At)?;
            }
            View::Watch => {
                self.put_position(&mut link)?;
                self.put_search(&mut link)?;
                link.settings.code = code;
            }
            View::Solutions => {
                self.put_position(&mut link)?;
                link.position.placed.clear();
                link.listing = draft.listing.clone();
                link.algo = draft.algo;
                link.search_keys = draft.search_keys.clone();
            }
            View::Check => {
                link.instance = Instance { fixed: Vec::new(), ..draft.instance.clone() };
                link.goal = draft.goal;
                link.check_task = draft.check_task.clone();
                link.activity.help = draft.activity.help;
            }
        }
        Ok(link)
    }

    fn put_position(&self, link: &mut Link) -> Result<(), Field> {
        let draft = &self.link;
        link.instance = draft.instance.clone();
        let is_watch = draft.view == View::Watch;
        if is_watch && !draft.from_position {
            return Ok(());
        }
        link.position = draft.position.clone();
        link.from_position = is_watch && !link.position.is_empty();
        if (is_watch || self.is_fixed) && !link.rules().is_sound(&link.instance, &link.position) {
            return Err(Field::Position);
        }
        if self.is_fixed && link.rules().as_slots().is_none() {
            link.instance.fixed.append(&mut link.position.placed);
        }
        Ok(())
    }

    fn put_search(&self, link: &mut Link) -> Result<(), Field> {
        let draft = &self.link;
        link.algo = draft.algo;
        link.versus = draft.versus;
        link.search_keys = draft.search_keys.clone();
        link.goal = draft.goal;
        link.line_step = draft.line_step.map(|_step| 0);
        link.breakpoints = draft.breakpoints.clone();
        link.activity.panes =
            Pane::ALL.into_iter().filter(|pane| draft.activity.panes.contains(pane)).collect();
        let at = self.typed(Field::At);
        link.at =
            if at.is_empty() { Target::Step(0) } else { Target::parse(&at).ok_or(Field::At)? };
        let (from, to) = (self.number(Field::From, 0)?, self.number(Field::To, u64::MAX)?);
        link.activity.steps = from..=to;
        if from <= to { Ok(()) } else { Err(Field::To) }
    }

    fn typed(&self, field: Field) -> String {
        narrow(&self.numbers[field as usize]).trim().to_owned()
    }

    fn number(&self, field: Field, blank: u64) -> Result<u64, Field> {
        let text = self.typed(field);
        if text.is_empty() { Ok(blank) } else { u64::parse(&text).ok_or(field) }
    }
}
