mod course;
mod released;
mod work;

use super::*;
use messages::Lang;
use solver::{Size, Square};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// A browser's storage. Each state opened on it is a tab.
#[derive(Clone, Default)]
pub struct Memory {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    is_blocked: bool,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.is_blocked {
            self.items.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        !self.is_blocked
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

impl Memory {
    pub fn open(&self, fragment: &str) -> State {
        State::new(Rc::new(self.clone()), fragment)
    }
}

const QUEEN: [Square; 1] = [Square::new(1, 2)];

fn place(state: &mut State) {
    state.apply(Action::Board(BoardChange::Move(state.link.playing(&QUEEN).position)));
}

/// As a tab of the header does.
fn show(state: &mut State, view: View) {
    state.apply(Action::Open(Rc::new(Link { view, ..Link::clone(&state.link) })));
}

#[test]
fn the_link_wins_and_storage_fills_in() {
    let memory = Memory::default();
    place(&mut memory.open("n=6"));
    assert_eq!(memory.open("n=6&queens=0,0").link.position.placed, [Square::new(0, 0)]);
    assert_eq!(memory.open("n=6&queens=").link.position.placed, []);
    assert_eq!(memory.open("n=7").link.position.placed, []);
    for fragment in ["n=6", ""] {
        let link = memory.open(fragment).link;
        assert_eq!((link.instance.size.rows, &link.position.placed[..]), (6, &QUEEN[..]));
    }
}

#[test]
fn each_size_and_each_embed_keeps_its_own_board() {
    let memory = Memory::default();
    let mut state = memory.open("n=6");
    place(&mut state);
    state.apply(Action::ChangeBoard(Instance::plain(Size::square(5))));
    assert!(state.link.position.is_empty());
    state.apply(Action::ChangeBoard(Instance::plain(Size::square(6))));
    assert_eq!(state.link.position.placed, QUEEN);

    assert!(memory.open("n=6&embed=1").link.position.is_empty());
    place(&mut memory.open("n=6&embed=1"));
    assert_eq!(memory.open("n=6&embed=1").link.position.placed, QUEEN);
    assert!(memory.open("n=6&embed=1&strict=1").link.position.is_empty());
}

#[test]
fn an_embed_gets_its_task_back_with_its_size() {
    let mut state = Memory::default().open("n=6&fixed=0,1&blocked=5,5&embed=1");
    let task = state.link.clone();
    for side in [7, 6] {
        state.apply(Action::ChangeBoard(Instance::plain(Size::square(side))));
    }
    assert_eq!(state.link, task);
}

#[test]
fn squares_that_the_student_blocked_are_no_part_of_the_task() {
    let memory = Memory::default();
    memory.set("backtrack-lab:board:queens:4x4:n=4&embed=1", "v=1&blocked=1,2");
    let state = memory.open("n=4&embed=1");
    assert_eq!(state.link.position.blocked, QUEEN);
    assert!(state.task.position.is_empty());
}

#[test]
fn a_damaged_or_newer_record_is_reported_and_left_untouched() {
    for record in ["v=2&queens=0,0", "v=1&queens=0,", "\u{0}{]"] {
        let memory = Memory::default();
        memory.set("backtrack-lab:board:queens:8x8:", record);
        let mut state = memory.open("n=8");
        place(&mut state);
        assert_eq!(state.notices, [Notice::Storage(StoreError::Unreadable)]);
        assert_eq!(memory.get("backtrack-lab:board:queens:8x8:").as_deref(), Some(record));
        assert_eq!(state.link.position.placed, QUEEN);
    }
}

#[test]
fn blocked_storage_only_turns_saving_off() {
    let mut state = Memory { is_blocked: true, ..Memory::default() }.open("");
    place(&mut state);
    state.apply(Action::Prefer(Settings { lang: Some(Lang::Zh), ..Settings::default() }));
    assert_eq!(state.notices, [Notice::Storage(StoreError::Unavailable)]);
    assert_eq!(
        (&state.link.position.placed[..], state.settings().lang),
        (&QUEEN[..], Some(Lang::Zh))
    );
}

#[test]
fn preferences_are_saved_but_stay_out_of_links_that_lack_them() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.open("lang=en"), memory.open("n=5"));
    first.apply(Action::Prefer(Settings {
        lang: Some(Lang::Zh),
        strict: Some(true),
        ..Settings::default()
    }));
    second.apply(Action::Prefer(Settings { shade: Some(true), ..Settings::default() }));
    assert_eq!(first.link.write(), "puzzle=queens&view=play&n=8&lang=zh");
    let settings = memory.open("lang=en").settings();
    assert_eq!(
        (settings.lang, settings.strict, settings.shade),
        (Some(Lang::En), Some(true), Some(true))
    );
}
