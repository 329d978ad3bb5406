//! The task that the student states, and the answers to questions.

use crate::report_with;
use crate::samples::fixture;
use crate::searches::{SOUND, lists, queens, tour};
use homework::{
    Bug, Fault, Filter, Finding, FirstGrid, Options, Report, Status, Task, Wanted, check,
};
use solver::{Size, Square};

fn judged(text: &str, task: Task) -> Report {
    report_with(text, &Options { task, ..Options::default() })
}

fn status(boards: &[Vec<u16>], wanted: Wanted) -> Status {
    judged(&lists(boards), Task { wanted, ..Task::default() }).status()
}

#[test]
fn the_same_boards_are_right_or_wrong_by_what_was_asked() {
    let all = queens(8, SOUND);
    for (wanted, first_three, whole) in [
        (Wanted::Unstated, Status::Right, Status::Right),
        (Wanted::One, Status::Right, Status::Right),
        (Wanted::First(3), Status::Right, Status::Wrong),
        (Wanted::All, Status::Wrong, Status::Right),
        (Wanted::Unique, Status::Wrong, Status::Wrong),
        (Wanted::Count, Status::Wrong, Status::Wrong),
    ] {
        assert_eq!(
            (status(&all[..3], wanted), status(&all, wanted)),
            (first_three, whole),
            "{wanted:?}"
        );
    }
    assert_eq!(status(&all[4..7], Wanted::First(3)), Status::Wrong);
    assert_eq!(status(&queens(6, SOUND)[..1], Wanted::Unique), Status::Right);
}

#[test]
fn the_missing_solution_is_drawn() {
    let mut boards = queens(8, SOUND);
    let lost = boards.remove(40);
    let report = judged(&lists(&boards), Task { wanted: Wanted::All, ..Task::default() });
    let drawn = report
        .missing
        .iter()
        .map(|board| board.marks.iter().map(|mark| mark.square.col).collect::<Vec<_>>());
    assert_eq!(drawn.collect::<Vec<_>>(), [lost]);
}

#[test]
fn fixed_queens_narrow_the_task_and_settle_which_index_is_the_row() {
    let boards: Vec<_> = queens(8, SOUND).into_iter().filter(|board| board[0] == 3).collect();
    for (fixed, column_first) in [(Square::new(0, 3), false), (Square::new(3, 0), true)] {
        let task = Task { wanted: Wanted::All, fixed: vec![fixed], ..Task::default() };
        let report = judged(&format!("{}Total: 18", lists(&boards)), task);
        assert_eq!(
            (report.status(), report.reading.column_first),
            (Status::Right, Some(column_first))
        );
    }
}

#[test]
fn a_tour_is_held_to_its_start_and_to_closing() {
    let size = Size::square(6);
    let path = tour(size, Square::new(1, 1), true).unwrap();
    let fault = |text: &str, task| {
        check(text, &Options { task, ..Options::default() }).boards(Filter::All, 0, 1)[0].fault
    };
    let text = format!("{path:?}");
    assert_eq!(fault(&text, Task { start: Some(path[0]), closed: true, ..Task::default() }), None);
    assert_eq!(
        fault(&text, Task { start: Some(path[1]), ..Task::default() }),
        Some(Fault::WrongStart(path[0]))
    );
    let open = fault(&fixture("knight-tabbed-grid.txt"), Task { closed: true, ..Task::default() });
    assert!(matches!(open, Some(Fault::NotClosed { .. })));
}

#[test]
fn each_question_has_an_answer_that_settles_it() {
    let blocked = Options { first_grid: Some(FirstGrid::Blocked), ..Options::default() };
    assert_eq!(
        report_with(&fixture("queens-blocked-squares-and-count.txt"), &blocked).status(),
        Status::Right
    );
    for (sizes, status) in [([4, 8, 6, 10], Status::Right), ([4, 8, 5, 10], Status::Wrong)] {
        let options = Options { count_sizes: sizes.into(), ..Options::default() };
        assert_eq!(report_with(&fixture("queens-counts-only.txt"), &options).status(), status);
    }
    let from = |row, col| {
        judged(
            &fixture("knight-all-zeros.txt"),
            Task { start: Some(Square::new(row, col)), ..Task::default() },
        )
    };
    assert_eq!(from(0, 1).causes[0].bug, Bug::ImpossibleStart);
    assert_eq!((from(0, 0).findings, from(0, 0).causes), (vec![Finding::SolutionExists], vec![]));
}

#[test]
fn a_count_or_a_denial_is_no_answer_where_boards_are_asked_for() {
    let findings = |text: &str, n, wanted| {
        let task = Task { wanted, ..Task::default() };
        let options = Options { size: Some(Size::square(n)), task, ..Options::default() };
        let mut findings = report_with(text, &options).findings;
        findings.retain(Finding::is_fault);
        findings
    };
    for wanted in [Wanted::One, Wanted::First(3), Wanted::All] {
        assert_eq!(findings("92", 8, wanted), [Finding::NoBoards]);
        assert!(matches!(findings("No solution", 8, wanted)[..], [Finding::ClaimWrong { .. }]));
        assert_eq!(findings("No solution", 3, wanted), []);
    }
    assert_eq!(findings("92", 8, Wanted::Count), []);
    assert_eq!(findings("<1> ~ .Q..; ...Q; Q...; ..Q.\nTotal: 92", 8, Wanted::All), []);
}

#[test]
fn where_sizes_are_mixed_the_task_holds_for_each() {
    let (four, six) = (queens(4, SOUND), queens(6, SOUND));
    let both = |fours: usize, sixes: usize| [&four[..fours], &six[..sixes]].concat();
    for (boards, wanted, expected) in [
        (both(2, 4), Wanted::All, Status::Right),
        (both(2, 3), Wanted::Unstated, Status::Right),
        (both(2, 3), Wanted::First(3), Status::Right),
        (both(2, 4), Wanted::First(3), Status::Wrong),
        (both(1, 1), Wanted::Unique, Status::Right),
        (both(1, 2), Wanted::Unique, Status::Wrong),
        (both(2, 4), Wanted::Count, Status::Wrong),
    ] {
        assert_eq!(status(&boards, wanted), expected, "{wanted:?} {}", boards.len());
    }
    let counted = format!("{}Total: 2\n{}Total: 4\n", lists(&four), lists(&six));
    let report = judged(&counted, Task { wanted: Wanted::Count, ..Task::default() });
    assert_eq!(report.status(), Status::Right);
    let short = judged(&lists(&both(2, 3)), Task { wanted: Wanted::All, ..Task::default() });
    let size = Size::square(6);
    assert_eq!(short.findings, [Finding::WrongNumberAt { size, listed: 3, wanted: 4 }]);
}

#[test]
fn an_answer_printed_twice_can_be_counted_twice() {
    let text = fixture("queens-pairs-then-grid.txt");
    let once = report_with(&text, &Options::default());
    let twice = report_with(&text, &Options { count_each: true, ..Options::default() });
    assert_eq!((twice.boards, twice.reading.printed_twice), (2 * once.boards, 0));
}

#[test]
fn repeated_tours_are_not_blamed_on_a_mirror() {
    let tours = [(0, 0), (2, 2), (0, 0)]
        .map(|(row, col)| tour(Size::square(5), Square::new(row, col), false).unwrap());
    let report = judged(&tours.map(|path| format!("{path:?}\n")).concat(), Task::default());
    assert_eq!((report.status(), report.distinct_valid, report.causes), (Status::Wrong, 2, vec![]));
}

#[test]
fn a_count_of_tours_is_judged_from_the_start_that_the_text_names() {
    for (start, count, status) in [
        ("(0,0)", 304, Status::Right),
        ("(0,0)", 300, Status::Wrong),
        ("(1,1)", 304, Status::Right),
        ("(1,1)", 56, Status::Right),
        ("(1,1)", 300, Status::Undecided),
    ] {
        let text = format!("Knight's tour, 5x5, starting at {start}\nNumber of tours: {count}");
        assert_eq!(judged(&text, Task::default()).status(), status, "{text}");
    }
}

#[test]
fn what_was_not_checked_is_not_right() {
    let all =
        Options { task: Task { wanted: Wanted::All, ..Task::default() }, ..Options::default() };
    let large: Vec<u16> = (1..22).step_by(2).chain((0..22).step_by(2)).collect();
    let size = Size::square(8);
    let path = crate::searches::tour(size, Square::new(0, 0), false).unwrap();
    for text in [lists(&[large]), crate::searches::step_grid(size, &path, 0, 0)] {
        assert_eq!(report_with(&text, &Options::default()).status(), Status::Right);
        assert_ne!(report_with(&text, &all).status(), Status::Right, "{text}");
    }
    let eight = queens(8, SOUND);
    for (count, status) in [(1, Status::Right), (3, Status::Right), (88, Status::Undecided)] {
        assert_eq!(report_with(&lists(&eight[..count]), &Options::default()).status(), status);
    }
}

#[test]
fn a_half_done_placement_is_told_whether_it_can_be_finished() {
    for (text, can_finish) in [
        ("1 3 5 2 4 _ _ _", false),
        ("1 5 8 _ _ _ _ _", true),
        ("2, 4, ?, ?, ?, ?", true),
        ("1 3 _ _ _ _", false),
    ] {
        let report = report_with(text, &Options::default());
        let placed = text.matches(char::is_numeric).count() as u32;
        assert_eq!(report.findings, [Finding::HalfDone { placed, can_finish: Some(can_finish) }]);
        assert!(report.causes.is_empty() && report.look_at.is_empty(), "{text}");
    }
}

#[test]
fn a_tour_must_begin_on_the_start_that_its_text_states() {
    let size = Size::square(5);
    let path = crate::searches::tour(size, Square::new(2, 2), false).unwrap();
    let grid = crate::searches::step_grid(size, &path, 0, 0);
    for (start, status) in
        [("2, 2", Status::Right), ("3, 3", Status::Right), ("0, 4", Status::Wrong)]
    {
        let text = format!("Start: ({start})\n{grid}");
        assert_eq!(report_with(&text, &Options::default()).status(), status, "{start}");
    }
}
