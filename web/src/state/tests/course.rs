use super::*;
use crate::link::MAX_SET;
use solver::exercise::{Exercise, MAX_ANSWER};
use solver::keys::Value;

const SET: &str = "view=practice&set=clash:1:1;trace:2:17:warnsdorff;next:3:5:swap";
const FIXTURE: &str = include_str!("../../../tests/fixtures/progress-v1.txt");

fn attempt(text: &str) -> Attempt {
    Attempt::parse(text).unwrap()
}

fn answer(state: &mut State, index: usize, text: &str) {
    state.apply(Action::Progress(Change::Answer(index, attempt(text))));
}

fn score(earned: usize, total: usize, is_finished: bool) -> Option<Score> {
    Some(Score { earned, total, is_finished })
}

fn records() -> impl Iterator<Item = (&'static str, &'static str)> {
    FIXTURE.lines().map(|line| line.split_once(' ').unwrap())
}

fn exercise() -> Exercise {
    Exercise::parse("trace:2:17:warnsdorff").unwrap()
}

#[test]
fn the_first_format_is_written_as_it_was_released() {
    let memory = Memory::default();
    let mut state = memory.open(SET);
    for (index, text) in ["r0213", "w", "o44"].into_iter().enumerate() {
        answer(&mut state, index, text);
    }
    state.apply(Action::Progress(Change::Show(2)));
    answer(&mut memory.open("view=learn"), 1, "r0213");
    let free = Change::AnswerFree(exercise(), attempt("r0213"));
    memory.open("view=practice").apply(Action::Progress(free));
    let items = memory.items.borrow();
    let written: String = items.iter().map(|(key, value)| format!("{key} {value}\n")).collect();
    assert_eq!(written, FIXTURE);
}

#[test]
fn the_first_format_is_still_read() {
    let memory = Memory::default();
    records().for_each(|(key, value)| assert!(memory.set(key, value)));
    let state = memory.open(SET);
    assert_eq!((state.score(), state.progress().at), (score(1, 3, false), 2));
    assert_eq!(state.progress().attempt(0).answer, [Square::new(0, 2), Square::new(1, 3)]);
    assert_eq!(memory.open("view=learn").score(), score(1, 8, false));
    assert_eq!(memory.open("view=practice").progress().tally(exercise()), [1, 1]);
    for other in [format!("{SET}&embed=1"), SET.replace("17", "18")] {
        assert_eq!(memory.open(&other).score(), score(0, 3, false));
    }
}

#[test]
fn damaged_or_newer_progress_is_reported_and_left_untouched() {
    let key = records().next().unwrap().0;
    for record in ["v=2&answers=r02", "v=1&answers=r021", "v=1&answers=x", "v=1&answers=中", "{]"]
    {
        let memory = Memory::default();
        memory.set(key, record);
        let mut state = memory.open(SET);
        answer(&mut state, 0, "r");
        answer(&mut state, 1, "r");
        assert_eq!(state.notices, [Notice::Storage(StoreError::Unreadable)]);
        assert_eq!((memory.get(key).as_deref(), state.score()), (Some(record), score(2, 3, false)));
    }
}

#[test]
fn two_tabs_keep_each_others_answers_and_the_first_mark_stands() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.open(SET), memory.open(SET));
    answer(&mut first, 0, "w");
    answer(&mut second, 1, "r");
    answer(&mut second, 0, "r");
    answer(&mut first, 2, "r");
    assert_eq!(memory.open(SET).score(), score(2, 3, true));
}

#[test]
fn without_storage_progress_outlives_a_detour_and_other_views() {
    let mut state = Memory { is_blocked: true, ..Memory::default() }.open(SET);
    answer(&mut state, 0, "r");
    let home = state.link.clone();
    let (setup, _) = exercise().generate().replay(&[]).unwrap();
    let watch = Rc::new(home.watching(&setup, solver::engine::Target::Step(1)));
    assert_eq!(watch.setup(watch.algo), setup);
    state.apply(Action::Detour(watch.clone(), String::new()));
    assert_eq!(state.score(), score(1, 3, false));
    state.apply(Action::Open(Rc::new(Link { view: View::Practice, ..Link::clone(&watch) })));
    assert_eq!(state.link, home);
    state.apply(Action::Visit("view=learn".to_owned()));
    state.apply(Action::Visit(SET.to_owned()));
    assert_eq!(state.score(), score(1, 3, false));
}

#[test]
fn a_platforms_state_wins_if_it_belongs_to_the_set() {
    let mut elsewhere = Memory::default().open(SET);
    answer(&mut elsewhere, 2, "r");
    let mut state = Memory::default().open(SET);
    answer(&mut state, 0, "w");
    state.apply(Action::RestoreProgress(elsewhere.progress_text()));
    assert_eq!(state.progress(), elsewhere.progress());

    let mut changed = Memory::default().open(&SET.replace("17", "18"));
    changed.apply(Action::RestoreProgress(elsewhere.progress_text()));
    assert_eq!((changed.score(), changed.notices.len()), (score(0, 3, false), 0));

    state.apply(Action::RestoreProgress("v=2&answers=new".to_owned()));
    answer(&mut state, 0, "r");
    assert_eq!(state.notices, [Notice::PlatformState]);
    assert_eq!(
        (state.progress_text(), state.score()),
        ("v=2&answers=new".into(), score(2, 3, false))
    );
}

#[test]
fn the_longest_progress_fits_a_platform() {
    let set = |count| format!("view=practice&set={}", vec!["next:3:1"; count].join(";"));
    let mut state = Memory::default().open(&set(MAX_SET));
    (0..MAX_SET)
        .for_each(|index| answer(&mut state, index, &format!("w{}", "55".repeat(MAX_ANSWER))));
    assert!(state.progress_text().len() < 2000 && state.score() == score(0, MAX_SET, true));
    assert_eq!(Memory::default().open(&set(MAX_SET + 1)).notices.len(), 1);
}

#[test]
fn an_exercise_without_an_algorithm_takes_the_links_and_a_bad_one_is_named() {
    let link = Memory::default()
        .open("puzzle=knight&algo=custom&order=76543210&set=trace:1:5;clash:3:0:bits&pass=80")
        .link;
    assert!(link.write().ends_with("&set=trace:1:5:76543210;clash:3:0:bits&pass=80"));
    for bad in [
        "set=trace:4:1",
        "set=trace:1",
        "set=sudoku:1:1",
        "set=trace:1:4294967296",
        "set=",
        "pass=101",
        "lesson=99",
        "exercise=next:1:1:custom",
    ] {
        let notices = Memory::default().open(bad).notices;
        assert!(
            matches!(&notices[..], [Notice::BadValue(BadValue { key, .. })] if bad.starts_with(key)),
            "{bad}"
        );
    }
}

#[test]
fn a_stale_tab_follows_the_other_and_never_jumps_away_from_a_click() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.open(SET), memory.open(SET));
    first.apply(Action::Progress(Change::Show(2)));
    answer(&mut second, 0, "o11");
    assert_eq!((second.progress().at, second.progress().attempt(0)), (0, attempt("o11")));
    answer(&mut first, 0, "r11");
    second.apply(Action::CatchUp);
    assert_eq!(second.progress(), first.progress());
}

#[test]
fn a_lesson_of_the_other_puzzle_keeps_the_set() {
    let mut state = Memory::default().open(&format!("{SET}&pass=80"));
    answer(&mut state, 0, "r");
    show(&mut state, View::Learn);
    state.apply(Action::OpenLesson(7));
    assert_eq!(state.link.puzzle, Puzzle::Knight);
    show(&mut state, View::Practice);
    assert_eq!((state.score(), state.link.pass), (score(1, 3, false), 80));
}

#[test]
fn learn_reopens_on_the_lesson_last_opened() {
    let lesson = |state: &State| (state.progress().lesson(&state.link), state.link.puzzle);
    for (number, puzzle) in [(4, Puzzle::Queens), (8, Puzzle::Knight)] {
        let memory = Memory::default();
        memory.open(&format!("view=learn&lesson={number}"));
        assert_eq!(lesson(&memory.open("view=learn")), (number, puzzle));
        let mut restarted = memory.open("");
        show(&mut restarted, View::Learn);
        assert_eq!(lesson(&restarted), (number, puzzle));

        memory.open("view=learn&embed=1").apply(Action::OpenLesson(number));
        assert_eq!(lesson(&memory.open("view=learn&embed=1")), (number, puzzle));
    }
    let mut state = Memory::default().open("puzzle=knight&view=learn");
    assert_eq!(lesson(&state), (7, Puzzle::Knight));
    state.apply(Action::ChangePuzzle(Puzzle::Queens));
    assert_eq!(lesson(&state), (1, Puzzle::Queens));
}

#[test]
fn once_a_platform_keeps_the_work_the_browsers_is_put_away_and_none_is_left_there() {
    let (memory, embed) = (Memory::default(), format!("{SET}&embed=1"));
    let mut alone = memory.open(&embed);
    answer(&mut alone, 0, "r");
    let stored = memory.items.borrow().clone();
    let mut next = memory.open(&embed);
    next.apply(Action::LeaveBrowserStorage);
    assert_eq!(next.score(), score(0, 3, false));
    answer(&mut next, 1, "r");
    assert_eq!(*memory.items.borrow(), stored);

    // Work done before a slow answer is this student's own.
    alone.apply(Action::LeaveBrowserStorage);
    assert_eq!((alone.score(), memory.items.borrow().len()), (score(1, 3, false), 0));
}
