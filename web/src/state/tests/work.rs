//! The student's board can always be got back, and nothing outlives the position that it was about.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver::Size;
use solver::engine::Target;
use solver::keys::{Reader, Value};
use solver::puzzle_api::Position;
use solver::puzzles::knight::{is_closed, set_closed};

const FOUR: &str = "0,0;1,4;2,7;3,5";
const SOLUTION: &str = "0,1;1,3;2,5;3,7;4,2;5,0;6,6;7,4";

fn squares(text: &str) -> Vec<Square> {
    Vec::parse(text).unwrap()
}

fn move_to(state: &mut State, keys: &str) -> Position {
    let position = state.link.read_position(&mut Reader::new(keys)).unwrap_or_default();
    state.apply(Action::Board(BoardChange::Move(position.clone())));
    position
}

fn open_in_play(state: &mut State, pieces: &str) {
    state.apply(Action::Open(Rc::new(state.link.playing(&squares(pieces)))));
}

fn undo(state: &mut State) -> Position {
    state.apply(Action::Board(BoardChange::Undo));
    state.link.position.clone()
}

fn comes_back(state: &mut State, wanted: &Position) -> bool {
    while state.link.position != *wanted && state.board.can_undo {
        undo(state);
    }
    state.link.position == *wanted
}

#[test]
fn undo_and_redo_outlast_other_views_and_a_restart() {
    let memory = Memory::default();
    let mut state = memory.open("");
    let own = move_to(&mut state, &format!("queens={FOUR}&blocked=7,7"));
    move_to(&mut state, "");
    show(&mut state, View::Solutions);
    show(&mut state, View::Play);
    assert!(state.link.position.is_empty() && state.board.can_undo);
    assert_eq!(undo(&mut memory.open("")), own);
    let mut restarted = memory.open("");
    restarted.apply(Action::Board(BoardChange::Redo));
    assert!(restarted.link.position.is_empty());
}

#[test]
fn without_storage_the_board_and_its_history_outlast_other_boards() {
    let mut state = Memory { is_blocked: true, ..Memory::default() }.open("");
    let own = move_to(&mut state, &format!("queens={FOUR}"));
    move_to(&mut state, "queens=5,5");
    state.apply(Action::ChangeBoard(Instance::plain(Size::square(5))));
    state.apply(Action::ChangeBoard(Instance::plain(Size::square(8))));
    assert_eq!(undo(&mut state), own);
}

#[test]
fn a_board_from_elsewhere_is_only_shown_until_a_move_and_undo_leads_back() {
    let memory = Memory::default();
    let mut state = memory.open("");
    let own = move_to(&mut state, &format!("queens={FOUR}"));
    show(&mut state, View::Solutions);
    open_in_play(&mut state, SOLUTION);
    assert!(state.board.hides_own && !state.board.is_own);
    assert_eq!(memory.open("").link.position, own);
    move_to(&mut state, "queens=0,1");
    let mut restarted = memory.open("");
    assert_eq!(undo(&mut restarted).placed, squares(SOLUTION));
    assert_eq!(undo(&mut restarted), own);

    // Check opens a board as a detour.
    let from_check = restarted.link.playing(&squares(SOLUTION));
    restarted.apply(Action::Detour(Rc::new(from_check), String::new()));
    move_to(&mut restarted, "");
    assert!(comes_back(&mut memory.open(""), &own));
}

#[test]
fn a_search_from_the_blocked_squares_alone_leaves_the_queens_in_play() {
    let mut state = Memory::default().open("");
    let own = move_to(&mut state, &format!("queens={FOUR}&blocked=7,7"));
    let watch = Link::read_whole(&mut Reader::new("view=watch&blocked=7,7&continue=1&at=9"));
    state.apply(Action::Open(Rc::new(watch)));
    show(&mut state, View::Play);
    assert_eq!(state.link.position, own);
}

#[test]
fn a_move_in_an_older_tab_keeps_both_boards_and_says_so() {
    let memory = Memory::default();
    let (mut older, mut newer) = (memory.open(""), memory.open(""));
    let theirs = move_to(&mut newer, &format!("queens={FOUR}"));
    let ours = move_to(&mut older, "queens=7,7");
    assert_eq!((&older.notices[..], &newer.notices[..]), (&[Notice::OtherTab][..], &[][..]));
    let mut restarted = memory.open("");
    assert_eq!(restarted.link.position, ours);
    assert!(comes_back(&mut restarted, &theirs));
}

#[test]
fn each_puzzle_reopens_on_its_own_board_and_a_closed_tour_stays_closed() {
    let memory = Memory::default();
    let mut state = memory.open("");
    let queens = move_to(&mut state, &format!("queens={FOUR}"));
    state.apply(Action::ChangePuzzle(Puzzle::Knight));
    state.apply(Action::ChangeBoard(Instance::plain(Size::new(5, 6))));
    let path = move_to(&mut state, "path=0,0;1,2");
    let mut closed = Link::clone(&state.link);
    set_closed(&mut closed.instance, true);
    state.apply(Action::Open(Rc::new(closed)));
    for mut state in [memory.open(""), state] {
        assert!(is_closed(&state.link.instance) && state.link.position == path);
        state.apply(Action::ChangePuzzle(Puzzle::Queens));
        assert_eq!((state.link.instance.size, &state.link.position), (Size::square(8), &queens));
        state.apply(Action::ChangePuzzle(Puzzle::Knight));
        assert!(is_closed(&state.link.instance) && state.link.position == path);
    }
}

#[test]
fn a_step_and_a_filter_go_with_the_position_that_they_were_about() {
    let mut state = Memory::default().open("view=watch&queens=0,1&continue=1&at=40");
    open_in_play(&mut state, "0,1;1,3");
    assert_eq!((state.link.at, state.link.from_position), (Target::Step(0), false));

    let mut state = Memory::default().open("view=watch&at=40");
    open_in_play(&mut state, "0,0;1,2");
    assert_eq!(state.link.at, Target::Step(40), "the search is still the same");

    let mut state = Memory::default().open(&format!("queens={FOUR}&through={FOUR}&number=2"));
    move_to(&mut state, "");
    assert_eq!(state.link.listing, Default::default());
}

#[test]
fn queens_in_conflict_leave_the_blocked_squares_in_the_search() {
    let setup = |keys| {
        let link = Memory::default().open(keys).link;
        link.setup(link.algo)
    };
    assert_eq!(setup("queens=0,0;1,1&blocked=2,2&continue=1"), setup("blocked=2,2&continue=1"));
}

#[test]
fn notes_outlast_a_restart_and_two_tabs_keep_each_others() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.open(""), memory.open(""));
    first.apply(Action::Note("a".to_owned(), "1;2".to_owned()));
    second.apply(Action::Note("b".to_owned(), "x&y=z".to_owned()));
    let notes = memory.open("").notes;
    assert_eq!((notes.get("a"), notes.get("b")), (Some(vec![1u64, 2]), Some("x&y=z".to_owned())));
}

#[test]
fn a_damaged_history_is_reported_and_the_board_is_still_saved() {
    for history in ["v=1&past=9:.0:.0:_", "v=1&past=0:8,8.0:.0:_", "v=1&future=0:_", "v=2"] {
        let memory = Memory::default();
        memory.set("backtrack-lab:history:queens:8x8:", history);
        let mut state = memory.open("");
        place(&mut state);
        assert_eq!(state.notices, [Notice::Storage(StoreError::Unreadable)]);
        assert_eq!(memory.get("backtrack-lab:history:queens:8x8:").as_deref(), Some(history));
        assert_eq!(memory.open("").link.position.placed, QUEEN);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn every_board_made_by_hand_in_either_tab_can_be_got_back(
        actions in prop::collection::vec((0..2usize, 0..9u8, 0..8u16, 0..8u16), 1..40),
    ) {
        let memory = Memory::default();
        let mut tabs = [memory.open(""), memory.open("")];
        let mut made = Vec::new();
        for (tab, action, row, col) in actions {
            let state = &mut tabs[tab];
            let is_on_board = state.link.view == View::Play && state.link.puzzle == Puzzle::Queens
                && state.link.instance.size == Size::square(8);
            match action {
                0..=2 if is_on_board => {
                    let keys = format!("queens={row},{col};{},0&blocked={},1", (row + 1) % 8, (row + 2) % 8);
                    made.push(move_to(state, if action == 0 { "" } else { &keys }));
                }
                3 => show(state, [View::Play, View::Watch, View::Learn][usize::from(row % 3)]),
                4 if is_on_board => open_in_play(state, SOLUTION),
                5 => state.apply(Action::ChangePuzzle(Puzzle::ALL[usize::from(row % 2)])),
                6 => state.apply(Action::ChangeBoard(Instance::plain(Size::square(7 + row % 2)))),
                7 => state.apply(Action::Visit(format!("queens={row},{col}"))),
                _ => *state = memory.open(""),
            }
        }
        let mut state = memory.open("n=8");
        for position in made.iter().rev().filter(|position| !position.is_empty()) {
            prop_assert!(comes_back(&mut state, position), "{position:?}");
        }
    }
}

#[test]
fn a_link_cut_at_any_length_opens_and_spares_saved_work() {
    let memory = Memory::default();
    let own = move_to(&mut memory.open("n=10"), "queens=3,3");
    for link in [
        "puzzle=queens&view=watch&n=10&algo=flags&vs=bits&fixed=0,0&queens=1,2&blocked=5,5&continue=1&at=solution:12",
        "puzzle=knight&view=watch&rows=5&cols=6&algo=custom&order=76543210&closed=1&path=0,0;1,2;2,4&continue=1&break-at=4,5",
    ] {
        for length in 1..=link.len() {
            let opened = memory.open(&link[..length]).link;
            assert_eq!(opened.setup(opened.algo).size(), opened.instance.size);
        }
    }
    assert_eq!(memory.open("").link.position, own);
}

#[test]
fn start_over_can_be_undone_even_on_a_board_that_a_platform_gave_back() {
    let mut state = Memory::default().open("view=play&n=5&queens=0,0&embed=1");
    let resumed = state.link.playing(&[Square::new(0, 0), Square::new(1, 2)]);
    state.apply(Action::Resume(resumed.clone().into()));
    state.apply(Action::StartOver);
    assert_eq!(state.link.position, state.task.position);
    state.apply(Action::Board(BoardChange::Undo));
    assert_eq!(state.link.position, resumed.position);
}
