use super::built_in::{BuiltIn, build_in};
use super::work::{Unreadable, Work};
use crate::link::Link;
use crate::state::Action;
use crate::state::tests::Memory;
use solver::keys::Reader;
use std::rc::Rc;

const ACTIVITY_V1: &str = include_str!("../../tests/fixtures/activity-v1.txt");
const PLAY_V1: &str = include_str!("../../tests/fixtures/state-play-v1.txt");
const WITH_TASK_V1: &str = include_str!("../../tests/fixtures/state-play-task-v1.txt");
const SOLVED: &str = "n=4&queens=0,1;1,3;2,0;3,2";

fn embed(keys: &str) -> Rc<Link> {
    Rc::new(Link::read_whole(&mut Reader::new(&[keys, "&embed=1"].concat())))
}

fn worked(task: &str, links: &[&str]) -> Work {
    let mut work = Work::on(embed(task));
    links.iter().for_each(|link| work.move_to(&embed(link), "v=1&of=free".to_owned(), None));
    work
}

fn percent(work: &Work) -> Option<u16> {
    work.grade().map(|grade| grade.score.percent())
}

#[test]
fn only_the_board_that_was_set_scores_and_the_score_stays() {
    assert_eq!(percent(&worked("n=4", &["n=4&queens=0,0;1,1;2,2;3,3"])), Some(0));
    assert_eq!(percent(&worked("n=4", &["n=1&queens=0,0"])), Some(0));
    assert_eq!(percent(&worked("n=4&fixed=0,2", &[SOLVED])), Some(0));
    assert_eq!(percent(&worked("n=4&blocked=0,1", &[SOLVED])), Some(0));
    assert_eq!(percent(&worked("n=4&blocked=0,0", &[SOLVED])), Some(100));
    assert_eq!(percent(&worked("n=4", &[SOLVED, "n=4"])), Some(100));
    assert_eq!(percent(&worked("view=practice", &["view=practice"])), None);
}

#[test]
fn saved_work_keeps_its_first_format_and_takes_the_teachers_keys_from_the_link() {
    assert_eq!(
        worked("n=4&title=Old", &[&[SOLVED, "&title=Old"].concat()]).write(),
        WITH_TASK_V1.trim()
    );
    for saved in [PLAY_V1, WITH_TASK_V1] {
        let mut work = worked("n=4&title=New&hints=0", &[]);
        assert_eq!(work.restore(saved.trim()), Ok("v=1&of=free"));
        assert_eq!(work.link, embed(&[SOLVED, "&title=New&hints=0"].concat()));
        assert_eq!(percent(&work), Some(100));
    }
}

#[test]
fn work_on_a_board_that_the_teacher_replaced_is_left_behind() {
    let unreachable =
        ["n=5&lock=board", "n=4&fixed=0,2", "n=4&view=watch"].map(|task| (task, PLAY_V1));
    let changed = ["n=5", "n=4&blocked=0,1"].map(|task| (task, WITH_TASK_V1));
    for (task, saved) in unreachable.into_iter().chain(changed) {
        let mut work = worked(task, &[]);
        assert!(work.restore(saved).is_ok());
        assert_eq!((&work.link, percent(&work)), (&embed(task), Some(0)), "{task}");
    }
}

#[test]
fn a_score_follows_the_student_to_another_size_but_not_to_another_task() {
    let saved = worked("n=4", &[SOLVED, "n=6"]).write();
    for (task, link, score) in [("n=4", "n=6", 100), ("n=6", "n=6", 0), ("n=5", "n=5", 0)] {
        let mut work = worked(task, &[]);
        assert!(work.restore(&saved).is_ok());
        assert_eq!((&work.link, percent(&work)), (&embed(link), Some(score)), "{task}");
    }
}

#[test]
fn the_teachers_lesson_and_blocked_squares_come_from_the_link() {
    let lesson = worked("view=learn&lesson=3", &[]).write();
    let boardless = worked("n=4&blocked=1,1", &[]).write_without_position();
    for (task, saved) in [("view=learn&lesson=4", lesson), ("n=4&blocked=1,1", boardless)] {
        let mut work = worked(task, &[]);
        assert!(work.restore(&saved).is_ok());
        assert_eq!(work.link, embed(task));
    }
}

#[test]
fn damaged_or_newer_work_is_refused() {
    let cut_off = (0..PLAY_V1.find('|').unwrap()).map(|length| &PLAY_V1[..length]);
    for saved in cut_off.chain(["v=2&n=4|", "v=1&n=4&queens=9,9|", "|"]) {
        assert_eq!(worked("n=4", &[]).restore(saved), Err(Unreadable), "{saved}");
    }
}

#[test]
fn an_export_keeps_its_first_format_and_replaces_an_earlier_one() {
    let keys = BuiltIn::read(ACTIVITY_V1).unwrap().with("");
    let shell = include_str!("../../../index.html");
    let earlier = build_in(shell, &embed("title=%3C/script%3E"), true);
    let element = |keys: &str| format!("id=\"activity\">{keys}</script>");
    assert_eq!(
        build_in(&earlier, &embed(&keys), false),
        shell.replace(&element(""), &element(ACTIVITY_V1.trim()))
    );
}

#[test]
fn platform_states_of_release_846d439_resume_with_their_scores() {
    let states = include_str!("../../tests/fixtures/846d439/platform-states.json");
    for case in serde_json::from_str::<Vec<serde_json::Value>>(states).unwrap() {
        let text = |key: &str| case[key].as_str().unwrap();
        let mut state = Memory::default().open(text("task"));
        let mut work = Work::on(state.task.clone());
        let progress = work.restore(text("state")).unwrap();
        state.apply(Action::Resume(work.link.clone()));
        state.apply(Action::RestoreProgress(progress.to_owned()));
        work.move_to(&state.link, state.progress_text(), state.score());
        assert_eq!((state.link.write(), work.write()), (text("link").into(), text("state").into()));
        assert_eq!(case["score"], work.grade().map_or(0.0, |grade| grade.fraction()));
    }
}

#[test]
fn activities_exported_by_release_846d439_open_whole() {
    for text in include_str!("../../tests/fixtures/846d439/activities.txt").lines() {
        let built_in = BuiltIn::read(text).unwrap();
        let state = Memory::default().open(&built_in.with(""));
        let link = state.link.write();
        let lost = text.split('&').filter(|key| !link.split('&').any(|kept| kept == *key));
        let own_keys: &[&str] = if built_in.is_scorm { &["v=1", "scorm=1.2"] } else { &["v=1"] };
        assert_eq!(lost.collect::<Vec<_>>(), own_keys);
        assert_eq!(state.notices, []);
    }
}

#[test]
fn where_room_is_short_the_marks_stay_and_so_do_the_edits_that_fit() {
    let mut work = worked("view=practice&set=fix:1:1;gap:1:1", &[]);
    let progress =
        format!("v=1&answers=r;w&edit-0=java:5:5:{}&edit-1=java:5:5:n", "x".repeat(5000));
    work.move_to(&work.link.clone(), progress, None);
    assert!(work.write_within(4000).ends_with("|v=1&answers=r;w&edit-1=java:5:5:n"));
    assert!(work.write_within(10).ends_with("|v=1&answers=r;w"));
}
