//! Going from one link to another, and which saved work each one opens with.

use super::{BoardChange, Change, Notes, Notice, State};
use crate::link::{Activity, Link, Lock, View, puzzle_of_lesson};
use solver::Size;
use solver::keys::{Reader, Value, Writer};
use solver::puzzle_api::{Instance, Position};
use solver::puzzles::Puzzle;
use std::rc::Rc;

const LAST_BOARD_RECORD: &str = "last-board";

impl State {
    pub(super) fn visit(&mut self, fragment: &str) {
        let mut reader = Reader::new(fragment);
        let mut link = Link::read(&mut reader);
        let linked = link.read_position(&mut reader);
        if fragment.is_empty() {
            let last = self.store.load(LAST_BOARD_RECORD, Link::read);
            self.is_newcomer = last.is_none();
            link = last.unwrap_or(link);
        }
        self.notices = reader.bad.into_iter().map(Notice::BadValue).collect();
        self.open_activity(link.embed.then(|| fragment.to_owned()));
        // An embed's position is its task, so work that builds on it does not disagree with it.
        let may_resume = match &linked {
            _ if link.embed && link.view != View::Play => false,
            Some(linked) => link.embed && !linked.is_empty(),
            None => true,
        };
        let at_start =
            Position { path: link.instance.start.into_iter().collect(), ..Position::default() };
        link.position = linked.unwrap_or(at_start);
        self.task = Rc::new(link.clone());
        let own = self.own_position(&link);
        if may_resume && own.builds_on(&link.position) {
            link.position = own;
        }
        self.is_newcomer &= link.position.is_empty();
        self.resume(Rc::new(link));
    }

    fn open_activity(&mut self, activity: Option<String>) {
        if self.visit > 0 && activity == self.activity {
            return;
        }
        if let Some(activity) = &activity {
            self.preferences.open_embed(activity);
        }
        let notes = Notes::load(&mut self.store, activity.as_deref().unwrap_or_default());
        self.notes = Rc::new(notes.unwrap_or_default());
        self.activity = activity;
    }

    pub(super) fn open(&mut self, link: Rc<Link>) {
        if let Some(home) = self.home.take_if(|home| home.view == link.view) {
            self.link = Rc::new(Link { settings: link.settings, ..Link::clone(&home) });
            return;
        }
        // An embed has no tabs to come back by, so its only other view is a detour.
        if self.link.embed && self.home.is_none() && link.view != self.link.view {
            return self.begin_detour(link);
        }
        let before = self.link.clone();
        let mut link = Rc::unwrap_or_clone(link);
        if link.view != View::Watch {
            link.replay = None;
            link.line_step = None;
            link.program.take_if(|_program| link.program_view.is_copy);
            link.program_view = Default::default();
        }
        if !matches!(link.view, View::Watch | View::Check) {
            link.program = None;
        }
        if self.home.is_none() && !matches!(link.view, View::Assignment | View::Marks) {
            link.assignment = None;
        }
        // A step of a program means nothing to a search.
        if before.view == View::Watch && before.program.is_some() && link.view != View::Watch {
            link.at = solver::engine::Target::Step(0);
        }
        let is_back_in_play = link.view == View::Play && before.view != View::Play;
        if is_back_in_play {
            // Watch may have needed only a part of the student's board, such as its blocked squares.
            let own = self.own_position(&link);
            if link.position == before.position && own.builds_on(&link.position) {
                link.set_position(own);
            }
        }
        self.link = Rc::new(link);
        if self.link.view == View::Play && self.link.instance.terms != before.instance.terms {
            self.remember_board();
        }
    }

    /// In Play it is a move like any other, so Undo brings the student's board back.
    pub(super) fn start_over(&mut self) {
        let (task, shown) = (self.task.clone(), self.home.take().unwrap_or(self.link.clone()));
        self.link = task.clone();
        if task.view != View::Play {
            return;
        }
        // A position that a platform gave back is on show, and in no record.
        let is_same_board = shown.board_name() == task.board_name();
        let own = if is_same_board { shown.position.clone() } else { self.own_position(&task) };
        if own != task.position {
            Rc::make_mut(&mut self.link).position = own;
            self.change_board(BoardChange::Move(task.position.clone()));
        }
    }

    pub(super) fn begin_detour(&mut self, mut link: Rc<Link>) {
        let Link { activity, embed, .. } = Rc::make_mut(&mut link);
        activity.steps = Activity::EVERY_STEP;
        activity.locks.extend(embed.then_some(Lock::View));
        self.home = Some(std::mem::replace(&mut self.link, link));
    }

    /// Opens `link`, which has no position, with whatever the student last left on its board.
    fn open_board(&mut self, mut link: Link) {
        if link.embed && self.task.board_name() == link.board_name() {
            link.instance.fixed = self.task.instance.fixed.clone();
            link.instance.start = self.task.instance.start;
            link.position = self.task.position.clone();
        }
        let own = self.own_position(&link);
        if own.builds_on(&link.position) {
            link.position = own;
        }
        self.link = Rc::new(link);
    }

    pub(super) fn change_instance(&mut self, instance: Instance) {
        self.open_board(self.link.on_instance(self.link.puzzle, instance));
        // A board that the student has laid out is work, even before the first move on it.
        if self.link.rules().layout(&self.link.instance).is_some() && self.home.is_none() {
            self.remember_board();
        }
    }

    pub(super) fn change_puzzle(&mut self, puzzle: Puzzle) {
        // A detour's board is a lesson's or an exercise's, not one that the student chose.
        let left = self.home.clone().unwrap_or(self.link.clone());
        self.note(board_note(left.puzzle), board_keys(&left));
        let mut link = self.link.on_board(puzzle, Size::square(self.link.instance.size.rows));
        if let Some(last) = self.last_board_of(puzzle) {
            link.instance = last.instance;
        }
        self.open_board(link);
    }

    fn last_board_of(&mut self, puzzle: Puzzle) -> Option<Link> {
        let last = match self.notes.get::<String>(&board_note(puzzle)) {
            Some(keys) => Link::read(&mut Reader::new(&keys)),
            None if self.link.embed => return None,
            None => self.store.load(LAST_BOARD_RECORD, Link::read)?,
        };
        (last.puzzle == puzzle).then_some(last)
    }

    /// Makes the board on show the one that the page, and its puzzle, open on next time.
    pub(super) fn remember_board(&mut self) {
        if self.link.embed {
            return;
        }
        let link = self.link.clone();
        self.store.save(LAST_BOARD_RECORD, &|writer| write_board(&link, writer));
        self.note(board_note(link.puzzle), board_keys(&link));
    }

    fn own_position(&mut self, link: &Link) -> Position {
        let board = self.boards.open(&mut self.store, link, self.activity.as_deref());
        board.catch_up(&mut self.store, link);
        board.own.clone()
    }

    pub(super) fn open_lesson(&mut self, number: u16) {
        self.course.change(&mut self.store, Change::Show(usize::from(number) - 1));
        if self.link.puzzle != puzzle_of_lesson(number) {
            self.change_puzzle(puzzle_of_lesson(number));
        }
        // An embed of the whole course must not turn into an embed of one lesson.
        let link = Rc::make_mut(&mut self.link);
        link.lesson = if link.embed { None } else { Some(number) };
    }

    /// However a lesson was reached, it is the one last opened, and the header shows its puzzle.
    pub(super) fn settle_lesson(&mut self) {
        if self.link.sole_lesson().is_some() {
            return;
        }
        let number = self.progress().lesson(&self.link);
        let is_remembered = self.progress().at + 1 == usize::from(number);
        if !is_remembered || self.link.puzzle != puzzle_of_lesson(number) {
            self.open_lesson(number);
        }
    }
}

fn board_note(puzzle: Puzzle) -> String {
    ["board-", &puzzle.write()].concat()
}

fn board_keys(link: &Link) -> String {
    let mut writer = Writer::default();
    write_board(link, &mut writer);
    writer.finish()
}

fn write_board(link: &Link, writer: &mut Writer) {
    writer.put("puzzle", &link.puzzle);
    link.rules().write_size(link.instance.size, writer);
    writer.put_unless("fixed", &link.instance.fixed, &Vec::new());
    link.instance.terms.write(writer);
}
