//! Right homework whose plainest reading would be wrong.

use crate::report;
use crate::searches::{SOUND, lists, queens, step_grid, tour};
use homework::Status;
use solver::{Size, Square};

#[test]
fn a_knights_border_is_no_part_of_the_board() {
    let size = Size::square(6);
    let path = tour(size, Square::new(0, 0), false).unwrap();
    for (border, filler) in [(1, -1), (2, -1), (2, 0), (2, 99)] {
        for copies in [1, 2] {
            let report = report(&(step_grid(size, &path, border, filler) + "\n").repeat(copies));
            let read = (report.reading.size, report.valid as usize, report.unread_count);
            assert_eq!(read, (Some(size), copies, 0), "{border} {filler}");
        }
    }
}

#[test]
fn lists_may_be_wrapped_at_two_numbers() {
    for text in ["1 3\n0 2\n\n2 0\n3 1\n", "2 4\n1 3\n3 1\n4 2\n"] {
        let report = report(text);
        assert_eq!((report.status(), report.distinct_valid), (Status::Right, 2), "{text}");
    }
}

#[test]
fn a_bare_number_is_the_total_only_if_it_could_be_a_count() {
    let all = queens(8, SOUND);
    for (listed, number, is_total) in [
        (92, 15, false),
        (92, 1043, false),
        (92, 91, true),
        (92, 184, true),
        (3, 91, true),
        (3, 1_798_219_363, false),
        (92, 1_798_219_363_512, false),
    ] {
        let report = report(&format!("{}{number}\n", lists(&all[..listed])));
        let status = if is_total { Status::Wrong } else { Status::Right };
        assert_eq!((report.claimed, report.status()), (is_total.then_some(number), status));
    }
}

#[test]
fn a_headings_number_is_no_packed_list_however_long_it_grows() {
    let boards = &queens(11, SOUND)[..1100];
    for heading in ["No. @", "Solution @", "--- @ ---", "***** @ *****", "=====@=====", "@", "解@"]
    {
        let numbered = |(board, number): (&Vec<u16>, u32)| {
            let heading = heading.replace('@', &number.to_string());
            format!("{heading}\n{}", lists(std::slice::from_ref(board)))
        };
        let report = report(&boards.iter().zip(1..).map(numbered).collect::<String>());
        assert_eq!((report.status(), report.boards), (Status::Right, 1100), "{heading}");
    }
}

#[test]
fn serial_numbers_in_brackets_may_stand_several_to_a_line() {
    let report =
        report("[ 1]: 2 4 6 1 3 5  [ 2]: 3 6 2 5 1 4  [ 3]: 4 1 5 2 6 3\n[ 4]: 5 3 1 6 4 2");
    assert_eq!((report.status(), report.boards), (Status::Right, 4));
}
