//! The state that lives in the URL fragment. `docs/links.md` is its reference.

mod activity;
mod algo;
mod breakpoints;
mod exercise;
mod fields;
mod listing;
mod mend;
mod position;
mod search;
mod settings;
#[cfg(test)]
mod tests;
mod value;

pub use activity::{Activity, Lock, Pane};
pub use algo::Algo;
pub use exercise::{DEFAULT_PASS, LESSONS, MAX_SET};
pub use fields::{BadValue, Reader, Writer};
pub use listing::Listing;
pub use mend::mend;
pub use position::Position;
pub use settings::{Settings, Theme};
pub use value::{Value, digest};

use solver::exercise::Exercise;
use solver::knight::MoveOrder;
use solver::queens::{Algorithm, Givens};
use solver::search::{Breakpoints, Goal, Target};
use solver::{MAX_SIDE, Size, Square};

const DEFAULT_SIDE: u16 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub puzzle: Puzzle,
    pub view: View,
    pub size: Size,
    pub algo: Algo,
    /// The second algorithm in Compare.
    pub versus: Option<Algo>,
    pub order: MoveOrder,
    pub goal: Goal,
    pub closed: bool,
    pub start: Option<Square>,
    pub at: Target,
    pub breakpoints: Breakpoints,
    /// Queens that belong to the puzzle, and that the student cannot move.
    pub fixed: Vec<Square>,
    pub position: Position,
    /// Whether Watch continues from the position.
    pub from_position: bool,
    /// Whether Play may give hints.
    pub hints: bool,
    pub listing: Listing,
    /// Counted from 1.
    pub lesson: Option<u16>,
    /// The exercise on show in free practice.
    pub exercise: Option<Exercise>,
    /// A teacher's exercises, and the percentage of them that passes.
    pub set: Vec<Exercise>,
    pub pass: u16,
    /// What Watch plays in place of a search of its own. It is too long to be written down.
    pub replay: Option<std::rc::Rc<homework::Replay>>,
    pub embed: bool,
    pub settings: Settings,
    pub activity: Activity,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Puzzle {
    #[default]
    Queens,
    Knight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Play,
    Watch,
    Solutions,
    Learn,
    Practice,
    Check,
}

impl Link {
    pub fn new(puzzle: Puzzle) -> Self {
        let (algo, goal) = match puzzle {
            Puzzle::Queens => (Algo::Queens(Algorithm::Scan), Goal::All),
            Puzzle::Knight => (Algo::Warnsdorff, Goal::First),
        };
        Self {
            puzzle,
            view: View::default(),
            size: Size::square(DEFAULT_SIDE),
            algo,
            versus: None,
            order: MoveOrder::BASE,
            goal,
            closed: false,
            start: None,
            at: Target::Step(0),
            breakpoints: Breakpoints::default(),
            fixed: Vec::new(),
            position: Position::default(),
            from_position: false,
            hints: true,
            listing: Listing::default(),
            lesson: None,
            exercise: None,
            set: Vec::new(),
            pass: DEFAULT_PASS,
            replay: None,
            embed: false,
            settings: Settings::default(),
            activity: Activity::default(),
        }
    }

    /// Reads everything but the position, which storage may have to supply.
    pub fn read(reader: &mut Reader) -> Self {
        let mut link = Self::new(reader.read("puzzle").unwrap_or(exercise::implied_puzzle(reader)));
        link.view = reader.read("view").unwrap_or_default();
        if reader.read("replay") == Some(true) {
            link.view = View::Check;
        }
        let mut side = |key| reader.read_if(key, |side: &u16| (1..=MAX_SIDE).contains(side));
        let n = side("n").unwrap_or(DEFAULT_SIDE);
        link.size = Size::square(n);
        if link.puzzle == Puzzle::Knight {
            link.size = Size::new(side("rows").unwrap_or(n), side("cols").unwrap_or(n));
            link.start = reader.read_if("start", |&start| link.size.contains(start));
            link.closed = reader.read("closed").unwrap_or_default();
            link.order = reader.read("order").unwrap_or(link.order);
        } else {
            let at_peace = |fixed: &Vec<_>| {
                link.has_room_for(fixed, &[]) && Givens::new(n, fixed, &[]).is_ok()
            };
            link.fixed = reader.read_if("fixed", at_peace).unwrap_or_default();
        }
        let algos = link.puzzle.algos();
        let mut algo = |key| reader.read_if(key, |algo| algos.contains(algo));
        (link.algo, link.versus) = (algo("algo").unwrap_or(link.algo), algo("vs"));
        link.goal = reader.read("goal").unwrap_or(link.goal);
        link.at = reader.read("at").unwrap_or(link.at);
        link.breakpoints = breakpoints::read(reader, link.size);
        link.from_position = reader.read("continue").unwrap_or_default();
        link.hints = reader.read("hints").unwrap_or(link.hints);
        link.listing = Listing::read(reader, &link);
        link.lesson = reader.read_if("lesson", |lesson| (1..=LESSONS).contains(lesson));
        link.exercise = link.read_exercises(reader, "exercise", 1).pop();
        link.set = link.read_exercises(reader, "set", MAX_SET);
        link.pass = reader.read_if("pass", |&pass| pass <= 100).unwrap_or(link.pass);
        link.embed = reader.read("embed").unwrap_or_default();
        link.settings = Settings::read(reader);
        link.activity = Activity::read(reader);
        link
    }

    /// Reads the position too.
    pub fn read_whole(reader: &mut Reader) -> Self {
        let link = Self::read(reader);
        Self { position: Position::read(reader, &link).unwrap_or_default(), ..link }
    }

    /// The fragment, without its `#`.
    pub fn write(&self) -> String {
        let default = Self::new(self.puzzle);
        let mut writer = Writer::default();
        writer.put("puzzle", &self.puzzle);
        writer.put("view", &self.view);
        if self.size.rows == self.size.cols {
            writer.put("n", &self.size.rows);
        } else {
            writer.put("rows", &self.size.rows);
            writer.put("cols", &self.size.cols);
        }
        writer.put_unless("algo", &self.algo, &default.algo);
        writer.put_some("vs", &self.versus);
        writer.put_unless("order", &self.order, &default.order);
        writer.put_unless("goal", &self.goal, &default.goal);
        writer.put_unless("closed", &self.closed, &false);
        writer.put_some("start", &self.start);
        writer.put_unless("fixed", &self.fixed, &default.fixed);
        self.position.write(&mut writer);
        writer.put_unless("continue", &self.from_position, &false);
        writer.put_unless("hints", &self.hints, &default.hints);
        self.listing.write(&mut writer);
        writer.put_unless("at", &self.at, &default.at);
        breakpoints::write(&self.breakpoints, &mut writer);
        writer.put_some("lesson", &self.lesson);
        writer.put_some("exercise", &self.exercise);
        writer.put_unless("set", &self.set, &default.set);
        writer.put_unless("pass", &self.pass, &default.pass);
        writer.put_unless("replay", &self.replay.is_some(), &false);
        writer.put_unless("embed", &self.embed, &false);
        self.settings.write(&mut writer);
        self.activity.write(&mut writer);
        writer.finish()
    }

    /// The same view of another puzzle or size, with nothing on the board.
    pub fn on_board(&self, puzzle: Puzzle, size: Size) -> Self {
        let fresh = Self {
            view: self.view,
            size,
            hints: self.hints,
            set: self.set.clone(),
            pass: self.pass,
            embed: self.embed,
            settings: self.settings,
            activity: self.activity.clone(),
            ..Self::new(puzzle)
        };
        if puzzle != self.puzzle {
            return fresh;
        }
        let Self { algo, versus, order, goal, closed, lesson, exercise, .. } = *self;
        Self { algo, versus, order, goal, closed, lesson, exercise, ..fresh }
    }

    /// Play, with these queens or this path on the board.
    pub fn playing(&self, pieces: &[Square]) -> Self {
        let mut position = self.position.clone();
        if self.puzzle == Puzzle::Knight {
            position.path = pieces.to_vec();
        } else {
            position.queens =
                pieces.iter().copied().filter(|queen| !self.fixed.contains(queen)).collect();
            position.blocked.retain(|square| !pieces.contains(square));
        }
        let mut link = Self { view: View::Play, ..self.clone() };
        link.set_position(position);
        link
    }

    /// Changes the position, and drops whatever was about the old one: a step of the search from
    /// it, a filter by its queens, and a place in the list that it gave.
    pub fn set_position(&mut self, position: Position) {
        if position == self.position {
            return;
        }
        let before = self.clone();
        self.start = position.path.first().copied();
        self.position = position;
        self.from_position = false;
        let has_new_start = self.first_square() != before.first_square();
        if before.from_position || has_new_start {
            self.at = Target::Step(0);
        }
        self.listing.through.retain(|queen| self.position.queens.contains(queen));
        if has_new_start
            || self.listing.through != before.listing.through
            || self.position.blocked != before.position.blocked
        {
            self.listing.number = 1;
            self.listing.member = 1;
        }
    }

    /// Whether the teacher has left this group of controls to the student.
    pub fn allows(&self, lock: Lock) -> bool {
        !self.activity.locks.contains(&lock)
    }

    /// An embed that names a lesson shows no other.
    pub fn sole_lesson(&self) -> Option<u16> {
        self.lesson.filter(|_| self.embed)
    }

    /// Whether a teacher's set of exercises is on show.
    pub fn is_set(&self) -> bool {
        self.view == View::Practice && !self.set.is_empty()
    }

    /// The fixed queens, then the student's.
    pub fn queens(&self) -> Vec<Square> {
        [&self.fixed[..], &self.position.queens].concat()
    }

    /// Whether the squares are on the board, all different, and neither fixed nor `taken`.
    fn has_room_for(&self, squares: &[Square], taken: &[Square]) -> bool {
        squares.iter().enumerate().all(|(index, square)| {
            let is_used =
                [&squares[..index], &self.fixed, taken].iter().any(|list| list.contains(square));
            self.size.contains(*square) && !is_used
        })
    }
}
