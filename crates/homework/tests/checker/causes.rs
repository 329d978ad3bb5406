//! Causes, against searches that really have the bug.

use crate::searches::{SOUND, Test, lists, queens, step_grid, tour_by};
use crate::{report, report_with};
use homework::{Options, Task};
use solver::puzzles::knight::{MOVES, is_knight_move};
use solver::{Size, Square};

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
fn a_whole_broken_output_is_certain_and_a_part_picked_from_it_has_no_cause() {
    for (id, test) in LAX {
        for n in 5..=7 {
            let boards = queens(n, test);
            assert_eq!(causes(&lists(&boards)), [(id, true)], "{n}");
            let some: Vec<_> = boards.into_iter().skip(1).step_by(2).collect();
            assert_eq!(causes(&lists(&some)), [], "{n} {id}");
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
    for text in ["n = 8, total = 184", "n = 8, total = 91", "n = 8: 0", "n = 17: 1000 solutions"] {
        assert_eq!(causes(text), [], "{text}");
    }
}

#[test]
fn the_first_boards_and_the_total_together_are_certain() {
    for (id, test) in LAX {
        let boards = queens(7, test);
        let [first, rest] = [lists(&boards[..3]), format!("Total: {}", boards.len())];
        assert_eq!(causes(&format!("{first}{rest}")), [(id, true)]);
        assert!(causes(&format!("{first}Total: 41")).is_empty());
    }
}

#[test]
fn a_cause_of_several_totals_is_named_only_if_it_gives_them_all() {
    let table = |totals: &[usize]| -> String {
        (4..).zip(totals).map(|(n, total)| format!("N = {n}: {total} solutions\n")).collect()
    };
    for (id, test) in LAX {
        let totals = [4, 5, 6, 7].map(|n| queens(n, test).len());
        assert_eq!(causes(&table(&totals)), [(id, true)]);
    }
    assert_eq!(causes(&table(&[2, 12, 16, 56, 148])), [("global-state", true)]);
    assert_eq!(causes(&table(&[2, 12, 4, 46, 92])), [("mirror-duplicates", true)]);
    assert_eq!(causes(&table(&[2, 12, 4, 40, 92])), []);
    assert_eq!(causes(&table(&[2, 12])), []);
}

#[test]
fn tours_saved_without_a_copy_keep_their_first_column() {
    let untouched = step_grid(Size::square(5), &[Square::new(2, 2)], 0, 0) + "\n";
    let text = format!("Found 64 tours\n{}", untouched.repeat(64));
    assert_eq!(report(&text).reading.size, Some(Size::square(5)));
    assert_eq!(causes(&text), [("stored-without-copy", false)]);
}

#[test]
fn a_start_that_was_overwritten_is_named_even_if_the_grid_is_a_tour_from_elsewhere() {
    let text = "24 5 14 9 22\n13 8 23 4 15\n18 1 6 21 10\n7 12 19 16 3\n0 17 2 11 20";
    let task = Task { start: Some(Square::new(0, 0)), ..Task::default() };
    assert_eq!(causes(text), []);
    let report = report_with(text, &Options { task, ..Options::default() });
    assert_eq!(report.causes[0].bug.id(), "start-revisited");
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

#[test]
fn a_mistyped_offset_that_the_tour_uses_twice_is_named() {
    let size = Size::square(5);
    let mut wrong_tours = 0;
    for (start, entry) in
        size.squares().step_by(12).flat_map(|start| (0..8).map(move |entry| (start, entry)))
    {
        for (down, across) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let mut moves = MOVES;
            moves[entry] = (moves[entry].0 + down, moves[entry].1 + across);
            let mut path = vec![start];
            let is_tour = tour_by(size, &moves, &mut path);
            let jumps = path.windows(2).filter(|step| !is_knight_move(step[0], step[1])).count();
            if is_tour && jumps > 0 {
                wrong_tours += 1;
                let named = causes(&step_grid(size, &path, 0, 0));
                // A single jump can look just like a missing undo.
                let expected = if jumps > 1 { vec![("wrong-move-table", false)] } else { vec![] };
                assert_eq!(named, expected, "{path:?}");
            }
        }
    }
    assert!(wrong_tours > 10, "{wrong_tours}");
}

/// A knight that takes the first move that `allows`, and never backs up.
fn first_fit(size: Size, start: Square, allows: &dyn Fn(&[Square], Square) -> bool) -> Vec<Square> {
    let mut path = vec![start];
    while path.len() < size.area() {
        let from = path[path.len() - 1];
        let moved = |&(down, across): &(i16, i16)| {
            Square::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(across))
        };
        match MOVES.iter().map(moved).find(|&to| size.contains(to) && allows(&path, to)) {
            Some(to) => path.push(to),
            None => break,
        }
    }
    path
}

#[test]
fn knights_that_never_back_up_or_never_look_are_named_or_left_unnamed() {
    let size = Size::square(8);
    let pairs = |path: &[Square]| -> String {
        path.iter().map(|at| format!("({},{}) ", at.row, at.col)).collect()
    };
    let mut named = [0, 0];
    for start in size.squares() {
        let stuck = first_fit(size, start, &|path, to| !path.contains(&to));
        let circling = first_fit(size, start, &|_, _| true);
        let outputs = [
            ("never-backs-up", step_grid(size, &stuck, 0, 0)),
            ("no-visited-test", format!("8x8 knight\n{}", pairs(&circling))),
        ];
        for (index, (id, text)) in outputs.into_iter().enumerate() {
            let found = causes(&text);
            assert!(found.iter().all(|cause| cause.0 == id), "{found:?}\n{text}");
            named[index] += found.len();
        }
    }
    assert!(named.iter().all(|&count| count > size.area() / 2), "{named:?}");
}
