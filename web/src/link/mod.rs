//! The state that lives in the URL fragment. `docs/links.md` is its reference.

mod activity;
mod breakpoints;
mod check_task;
mod exercise;
mod lessons;
mod listing;
mod mend;
mod program;
mod search;
mod settings;
#[cfg(test)]
mod tests;

pub use activity::{Activity, Help, Lock, Pane};
pub use exercise::{DEFAULT_PASS, MAX_SET};
pub use lessons::{COURSE_LESSONS, all_lessons, first_lesson, puzzle_of_lesson};
pub use listing::Listing;
pub use mend::mend;
pub use program::{LARGEST_CALL, ProgramView};
pub use settings::{Settings, Theme};

use assignment::Assignment;
use solver::engine::{Breakpoints, Goal, Target};
use solver::exercise::Exercise;
use solver::keys::{OwnKeys, Reader, Value, Writer, digest};
use solver::puzzle_api::{Algo, Instance, Position, Rules};
use solver::puzzles::Puzzle;
use solver::{Size, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub puzzle: Puzzle,
    pub view: View,
    pub instance: Instance,
    pub algo: Algo,
    /// The second algorithm in Compare.
    pub versus: Option<Algo>,
    /// The puzzle's own keys that name a search.
    pub search_keys: OwnKeys,
    pub goal: Goal,
    pub at: Target,
    /// Set while Watch runs its listing line by line: the step of that run, or 0 for where the search is `at`.
    pub line_step: Option<u64>,
    pub breakpoints: Breakpoints,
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
    pub assignment: Option<std::rc::Rc<Assignment>>,
    /// What Check holds a text to, for queens and the knight.
    pub check_task: homework::Task,
    /// What Watch plays in place of a search of its own. It is too long to be written down.
    pub replay: Option<std::rc::Rc<homework::Replay>>,
    /// A student's program: Watch steps through it, and Check takes it into the editor.
    pub program: Option<std::rc::Rc<::program::Launch>>,
    pub program_view: ProgramView,
    pub embed: bool,
    pub settings: Settings,
    pub activity: Activity,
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
    /// These two have no tab.
    Assignment,
    Marks,
}

impl Link {
    pub fn new(puzzle: Puzzle) -> Self {
        let rules = puzzle.rules();
        Self {
            puzzle,
            view: View::default(),
            instance: rules.read_instance(&mut Reader::new("")),
            algo: rules.default_algo(),
            versus: None,
            search_keys: OwnKeys::default(),
            goal: rules.default_goal(),
            at: Target::Step(0),
            line_step: None,
            breakpoints: Breakpoints::default(),
            position: Position::default(),
            from_position: false,
            hints: true,
            listing: Listing::default(),
            lesson: None,
            exercise: None,
            set: Vec::new(),
            pass: DEFAULT_PASS,
            assignment: None,
            check_task: homework::Task::default(),
            replay: None,
            program: None,
            program_view: ProgramView::default(),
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
        let rules = link.rules();
        link.instance = rules.read_instance(reader);
        link.search_keys = rules.read_search_keys(reader);
        link.algo = link.read_algo(reader, "algo").unwrap_or(link.algo);
        link.versus = link.read_algo(reader, "vs");
        link.goal =
            reader.read_if("goal", |goal| rules.goals().contains(goal)).unwrap_or(link.goal);
        link.at = reader.read("at").unwrap_or(link.at);
        link.line_step = reader.read("line-step");
        link.breakpoints = breakpoints::read(reader, link.instance.size);
        link.from_position = reader.read("continue").unwrap_or_default();
        link.hints = reader.read("hints").unwrap_or(link.hints);
        link.listing = Listing::read(reader, &link);
        link.lesson = reader.read_if("lesson", |lesson| all_lessons().contains(lesson));
        link.exercise = link.read_exercises(reader, "exercise", 1).pop();
        link.set = link.read_exercises(reader, "set", MAX_SET);
        link.pass = reader.read_if("pass", |&pass| pass <= 100).unwrap_or(link.pass);
        link.assignment = Assignment::read(reader).map(Into::into);
        link.check_task = check_task::read(reader);
        link.program = program::read(reader).map(Into::into);
        link.program_view = ProgramView::read(reader);
        link.embed = reader.read("embed").unwrap_or_default();
        link.settings = Settings::read(reader);
        link.activity = Activity::read(reader);
        link
    }

    /// Reads the position too.
    pub fn read_whole(reader: &mut Reader) -> Self {
        let link = Self::read(reader);
        Self { position: link.read_position(reader).unwrap_or_default(), ..link }
    }

    /// A position on this link's board. `None` when the text says nothing of one.
    pub fn read_position(&self, reader: &mut Reader) -> Option<Position> {
        self.rules().read_position(reader, &self.instance)
    }

    pub fn rules(&self) -> &'static dyn Rules {
        self.puzzle.rules()
    }

    /// The fragment, without its `#`.
    pub fn write(&self) -> String {
        let default = Self::new(self.puzzle);
        let mut writer = Writer::default();
        writer.put("puzzle", &self.puzzle);
        writer.put("view", &self.view);
        self.rules().write_size(self.instance.size, &mut writer);
        writer.put_unless("algo", &self.algo.0.to_owned(), &default.algo.0.to_owned());
        writer.put_some("vs", &self.versus.map(|algo| algo.0.to_owned()));
        self.search_keys.write(&mut writer);
        writer.put_unless("goal", &self.goal, &default.goal);
        self.instance.terms.write(&mut writer);
        writer.put_some("start", &self.instance.start);
        writer.put_unless("fixed", &self.instance.fixed, &Vec::new());
        self.rules().write_position(&self.position, &mut writer);
        writer.put_unless("continue", &self.from_position, &false);
        writer.put_unless("hints", &self.hints, &default.hints);
        self.listing.write(&mut writer);
        writer.put_unless("at", &self.at, &default.at);
        writer.put_some("line-step", &self.line_step);
        breakpoints::write(&self.breakpoints, &mut writer);
        writer.put_some("lesson", &self.lesson);
        writer.put_some("exercise", &self.exercise);
        writer.put_unless("set", &self.set, &default.set);
        writer.put_unless("pass", &self.pass, &default.pass);
        writer.put_unless("replay", &self.replay.is_some(), &false);
        writer.put_unless("embed", &self.embed, &false);
        self.settings.write(&mut writer);
        self.activity.write(&mut writer);
        check_task::write(&self.check_task, &mut writer);
        if let Some(assignment) = &self.assignment {
            assignment.write(&mut writer);
        }
        if let Some(launch) = &self.program {
            self.program_view.write(&mut writer);
            program::write(launch, &mut writer);
        }
        writer.finish()
    }

    /// The same view of another puzzle or size, with nothing on the board.
    pub fn on_board(&self, puzzle: Puzzle, size: Size) -> Self {
        let like = if puzzle == self.puzzle { self } else { &Self::new(puzzle) };
        self.on_instance(puzzle, puzzle.rules().resized(&like.instance, size))
    }

    /// The same view of another board, with nothing on it.
    pub fn on_instance(&self, puzzle: Puzzle, instance: Instance) -> Self {
        let fresh = Self {
            view: self.view,
            instance,
            hints: self.hints,
            set: self.set.clone(),
            pass: self.pass,
            assignment: self.assignment.clone(),
            embed: self.embed,
            settings: self.settings,
            activity: self.activity.clone(),
            ..Self::new(puzzle)
        };
        if puzzle != self.puzzle {
            return fresh;
        }
        let Self { algo, versus, goal, lesson, exercise, .. } = *self;
        Self {
            algo,
            versus,
            search_keys: self.search_keys.clone(),
            goal,
            lesson,
            exercise,
            check_task: self.check_task.clone(),
            ..fresh
        }
    }

    /// Play, with these pieces on the board.
    pub fn playing(&self, pieces: &[Square]) -> Self {
        let position = self.rules().with_pieces(&self.instance, &self.position, pieces);
        let mut link = Self { view: View::Play, ..self.clone() };
        link.set_position(position);
        link
    }

    /// Changes the position, and drops whatever was about the old one: a step of the search from
    /// it, a filter by its pieces, and a place in the list that it gave.
    pub fn set_position(&mut self, position: Position) {
        if position == self.position {
            return;
        }
        let before = self.clone();
        self.instance.start = self.rules().start_of(&position);
        self.position = position;
        self.from_position = false;
        let has_new_start = self.first_square() != before.first_square();
        if before.from_position || has_new_start {
            self.at = Target::Step(0);
        }
        self.listing.through.retain(|piece| self.position.placed.contains(piece));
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

    /// Whether a student can get to run a program from here.
    pub fn may_run_programs(&self) -> bool {
        let has_code = self.view == View::Practice
            && (self.set.is_empty() || self.set.iter().any(|exercise| exercise.kind.is_in_code()));
        !self.embed
            || has_code
            || matches!(self.view, View::Check | View::Marks)
            || self
                .assignment
                .iter()
                .flat_map(|assignment| &assignment.items)
                .any(|item| item.question.runs_programs())
            || self.program.is_some()
            || self.line_step.is_some()
    }

    /// An embed that names a lesson shows no other.
    pub fn sole_lesson(&self) -> Option<u16> {
        if self.embed { self.lesson } else { None }
    }

    /// Whether what is on show names its own puzzles, so that the link's means nothing.
    pub fn mixes_puzzles(&self) -> bool {
        self.is_set() || matches!(self.view, View::Assignment | View::Marks)
    }

    /// Whether a teacher's set of exercises is on show.
    pub fn is_set(&self) -> bool {
        self.view == View::Practice && !self.set.is_empty()
    }

    /// Everything on the board: the fixed pieces, then the student's.
    pub fn pieces(&self) -> Vec<Square> {
        [&self.instance.fixed[..], &self.position.placed, &self.position.path].concat()
    }

    /// Names the board among those of all puzzles, but for its fixed pieces. Stored records hold it.
    pub fn board_name(&self) -> String {
        let Size { rows, cols } = self.instance.size;
        let name = format!("{}:{rows}x{cols}", self.puzzle.write());
        match self.rules().layout(&self.instance) {
            Some(layout) => format!("{name}-{}", digest(&layout)),
            None => name,
        }
    }

    fn read_algo(&self, reader: &mut Reader, key: &'static str) -> Option<Algo> {
        let find = |name: &String| self.rules().algos().into_iter().find(|algo| algo.0 == name);
        find(&reader.read_if(key, |name| find(name).is_some())?)
    }
}

solver::named!(View {
    "play" => View::Play,
    "watch" => View::Watch,
    "solutions" => View::Solutions,
    "check" => View::Check,
    "learn" => View::Learn,
    "practice" => View::Practice,
    "assignment" => View::Assignment,
    "marks" => View::Marks,
});
