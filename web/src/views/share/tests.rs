use super::draft::{Draft, Field};
use super::export::Reach;
use crate::browser::files::name_from;
use crate::link::{Link, Settings, View};
use solver::Square;
use solver::keys::Reader;
use solver::puzzles::Puzzle;

fn draft(keys: &str) -> Draft {
    let link = Link::read_whole(&mut Reader::new(keys));
    Draft::of(&link, Settings::default(), String::new(), 0)
}

fn keys(draft: &Draft) -> Result<String, Field> {
    draft.activity().map(|link| link.write())
}

#[test]
fn an_activity_that_is_shared_again_is_unchanged() {
    for link in [
        "puzzle=queens&view=play&n=6&fixed=0,1&blocked=2,2&hints=0&embed=1&strict=1&title=T",
        "puzzle=queens&view=play&n=6&fixed=0,1&queens=1,3&embed=1",
        "puzzle=queens&view=watch&n=6&fixed=0,1&embed=1",
        "puzzle=knight&view=watch&rows=5&cols=6&algo=edges&start=0,1&path=0,1;2,2&continue=1\
            &at=check:4&embed=1&lang=zh&from=2&to=9&panes=&lock=board;view",
        "puzzle=queens&view=practice&n=8&set=trace:2:7:swap&pass=80&embed=1",
        "puzzle=queens&view=solutions&n=9&fixed=0,1&through=2,5&families=1&number=2&embed=1",
        "puzzle=queens&view=learn&n=8&lesson=3&embed=1",
    ] {
        assert_eq!(keys(&draft(link)).as_deref(), Ok(link));
    }
}

#[test]
fn another_view_takes_only_its_own_keys_and_forgets_none() {
    let mut draft = draft("view=watch&n=5&algo=bits&to=9&lock=algo;options");
    let watch = keys(&draft);
    draft.link.view = View::Play;
    let play = "puzzle=queens&view=play&n=5&embed=1&strict=0&shade=0&heat=0&lock=options";
    assert_eq!(keys(&draft).as_deref(), Ok(play));
    draft.link.view = View::Watch;
    assert_eq!(keys(&draft), watch);
}

#[test]
fn a_composed_set_outlasts_a_change_of_page() {
    let mut earlier = draft("view=practice&set=trace:2:7:swap");
    earlier.numbers[Field::Pass as usize] = "８０".to_owned();
    let page = Link::read_whole(&mut Reader::new("puzzle=knight"));
    let mut later = draft("puzzle=knight").with_work_of(earlier, &page);
    later.link.view = View::Practice;
    assert!(keys(&later).unwrap().contains("&set=trace:2:7:swap&pass=80&"));
}

#[test]
fn trying_the_other_puzzle_loses_neither_the_set_nor_the_board() {
    let set = "view=practice&set=trace:2:7:swap;next:1:7:edges;array:1:9:bits";
    for link in [set, "view=watch&n=6&algo=bits&fixed=0,1&at=9&break=solution"] {
        let mut draft = draft(link);
        let before = keys(&draft);
        draft.change_puzzle(Puzzle::Knight);
        assert!(draft.link.set.iter().all(|exercise| exercise.method.puzzle() == Puzzle::Knight));
        draft.change_puzzle(Puzzle::Queens);
        assert_eq!(keys(&draft), before);
    }
    let mut draft = draft(set);
    draft.change_puzzle(Puzzle::Knight);
    draft.remove(0);
    draft.change_puzzle(Puzzle::Queens);
    assert!(keys(&draft).unwrap().contains("&set=next:1:7:edges;array:1:9:bits&"));
}

#[test]
fn an_empty_pass_mark_is_not_taken_for_zero() {
    let mut draft = draft("view=practice");
    draft.numbers[Field::Pass as usize] = " ".to_owned();
    assert_eq!(keys(&draft), Err(Field::Pass));
}

#[test]
fn a_knights_path_stays_legal() {
    let mut draft = draft("puzzle=knight&n=5");
    for (row, col) in [(0, 0), (1, 1), (1, 2), (2, 4), (2, 4)] {
        draft.pick(Square::new(row, col));
    }
    assert_eq!(draft.link.position.path, [Square::new(0, 0), Square::new(1, 2)]);
}

#[test]
fn addresses_are_told_apart() {
    for (address, reach) in [
        ("https://example.org", Reach::Web),
        ("http://localhost.example.org", Reach::Web),
        ("http://127.0.0.1", Reach::Loopback),
        ("http://127.8.0.1", Reach::Loopback),
        ("http://[::1]", Reach::Loopback),
        ("http://lab.localhost", Reach::Loopback),
        ("file://", Reach::Nowhere),
    ] {
        let (protocol, host) = address.split_once("//").unwrap();
        assert_eq!(Reach::of_parts(protocol, host), reach, "{address}");
    }
}

#[test]
fn a_file_is_named_after_its_title() {
    assert_eq!(name_from("../Week 3: 八皇后?"), "Week-3-八皇后");
    assert_eq!(name_from("Problème n° 3, задача"), "Problème-n-3-задача");
    assert_eq!(name_from("<>"), "backtrack-lab");
}

#[test]
fn all_lessons_open_on_the_first_whichever_was_on_show() {
    let page = Link::read(&mut Reader::new("view=learn&puzzle=knight"));
    let activity = Draft::of(&page, Settings::default(), String::new(), 0).activity().unwrap();
    assert_eq!(crate::state::Progress::default().lesson(&activity), 1);
}
