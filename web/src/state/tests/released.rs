//! What release 846d439 linked to and stored opens as it did there.

use super::*;
use serde_json::Value;
use solver::engine::Run;
use solver::exercise::Exercise;

const SET: &str = "set=clash:1:1;clash:2:1;clash:3:1";

fn released_storage() -> Memory {
    let records = include_str!("../../../tests/fixtures/846d439/local-storage.json");
    let records = serde_json::from_str(records).unwrap();
    Memory { items: Rc::new(RefCell::new(records)), is_blocked: false }
}

#[test]
fn links_give_their_counters() {
    let links = include_str!("../../../tests/fixtures/846d439/counters.json");
    for case in serde_json::from_str::<Vec<Value>>(links).unwrap() {
        let state = Memory::default().open(case["link"].as_str().unwrap());
        let at = Run::new(&state.link.setup(state.link.algo)).run_to(state.link.at).counters();
        let counters = [at.step, at.checks, at.placements, at.backtracks, at.solutions];
        assert_eq!(
            (Value::from(counters), state.notices),
            (case["counters"].clone(), vec![]),
            "{case}"
        );
    }
}

#[test]
fn boards_and_preferences_open() {
    for (fragment, keys) in [
        ("", "puzzle=queens&view=play&n=6&queens=0,1;1,3&blocked=5,5"),
        ("fixed=0,3", "puzzle=queens&view=play&n=8&fixed=0,3&queens=1,5"),
        ("n=5&embed=1", "puzzle=queens&view=play&n=5&queens=4,4&embed=1"),
        ("puzzle=knight&rows=5&cols=6", "puzzle=knight&view=play&rows=5&cols=6&path=0,0;1,2;2,4"),
    ] {
        let state = released_storage().open(fragment);
        assert_eq!((state.link.write().as_str(), &state.notices[..]), (keys, &[][..]));
        let settings = state.settings();
        assert_eq!((settings.lang, settings.strict), (Some(Lang::Zh), Some(true)));
        assert_eq!(settings.shade, state.link.embed.then_some(true));
    }
    let mut state = released_storage().open("puzzle=knight");
    state.apply(Action::ChangePuzzle(Puzzle::Queens));
    assert_eq!(state.link.position.placed.len(), 2);
}

#[test]
fn progress_opens() {
    for (fragment, text) in [
        (format!("view=practice&{SET}"), "v=1&of=18423267535364403160&at=1&answers=r2030;o01"),
        (format!("view=practice&embed=1&{SET}"), "v=1&of=18423267535364403160&answers=w"),
        ("view=learn".to_owned(), "v=1&of=lessons&at=2&answers=o;o;w"),
    ] {
        assert_eq!(released_storage().open(&fragment).progress_text(), text);
    }
}

#[test]
fn every_place_of_the_tally_keeps_its_meaning() {
    let tallies = include_str!("../../../tests/fixtures/846d439/tallies.json");
    let tallies: Vec<(String, u16, u16)> = serde_json::from_str(tallies).unwrap();
    let progress = released_storage().open("view=practice").progress();
    assert_eq!(tallies.len(), 36);
    for (name, right, tried) in tallies {
        assert_eq!(
            progress.tally(<Exercise as solver::keys::Value>::parse(&name).unwrap()),
            [right, tried],
            "{name}"
        );
    }
}
