//! Causes, against searches that really have the bug.

use crate::report;
use crate::searches::{SOUND, Test, lists, queens};

pub(crate) const LAX: [(&str, Test); 5] = [
    ("no-column-check", |down, across| across.abs() == down),
    ("no-diagonal-check", |_, across| across == 0),
    ("one-diagonal-missing", |down, across| across == 0 || across == down),
    ("one-diagonal-missing", |down, across| across == 0 || across == -down),
    ("adjacent-diagonal-only", |down, across| across == 0 || (down == 1 && across.abs() == 1)),
];

fn causes(text: &str) -> Vec<(&'static str, bool)> {
    report(text).causes.iter().map(|cause| (cause.bug.id(), cause.certain)).collect()
}

#[test]
fn a_whole_broken_output_is_certain_and_a_part_of_it_only_likely() {
    for (id, test) in LAX {
        for n in 5..=7 {
            let boards = queens(n, test);
            assert_eq!(causes(&lists(&boards)), [(id, true)], "{n}");
            let some: Vec<_> = boards.into_iter().skip(1).step_by(2).collect();
            let named = causes(&lists(&some));
            assert!(
                named.contains(&(id, false)) && named.iter().all(|&(_, certain)| !certain),
                "{n} {id} {named:?}"
            );
        }
    }
}

#[test]
fn the_published_totals_of_broken_searches_name_their_bugs() {
    let totals = [
        (2113, "one-diagonal-missing"),
        (5242, "adjacent-diagonal-only"),
        (40320, "no-diagonal-check"),
        (48042, "no-column-check"),
    ];
    for (total, id) in totals {
        assert_eq!(causes(&format!("n = 8\n{total} solutions")), [(id, true)]);
        assert_eq!(causes(&total.to_string()), [(id, false)], "the size is only a guess");
    }
    assert_eq!(causes("n = 8, total = 184"), [("global-state", false)]);
    assert_eq!(causes("n = 8, total = 91"), []);
}

#[test]
fn right_homework_has_no_cause_however_little_of_it_is_listed() {
    for n in 4..=8 {
        let boards = queens(n, SOUND);
        for count in 1..=boards.len() {
            let text = format!("{}Total: {}", lists(&boards[..count]), boards.len());
            assert_eq!(
                (report(&text).status(), causes(&text)),
                (homework::Status::Right, vec![]),
                "{text}"
            );
        }
    }
}
