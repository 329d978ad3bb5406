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
    for heading in [
        "No. @",
        "Solution @",
        "--- @ ---",
        "***** @ *****",
        "=====@=====",
        "####\n-----@",
        "@.",
        "Solution @/2113",
        "@",
        "解@",
    ] {
        let numbered = |(board, number): (&Vec<u16>, u32)| {
            let heading = heading.replace('@', &number.to_string());
            format!("{heading}\n{}", lists(std::slice::from_ref(board)))
        };
        let report = report(&boards.iter().zip(1..).map(numbered).collect::<String>());
        let read = (report.boards, report.valid, report.unread_count);
        assert_eq!(read, (1100, 1100, 0), "{heading}");
    }
}

#[test]
fn serial_numbers_in_brackets_may_stand_several_to_a_line() {
    let report =
        report("[ 1]: 2 4 6 1 3 5  [ 2]: 3 6 2 5 1 4  [ 3]: 4 1 5 2 6 3\n[ 4]: 5 3 1 6 4 2");
    assert_eq!((report.status(), report.boards), (Status::Right, 4));
}

#[test]
fn what_stands_around_the_answers_is_no_part_of_them() {
    for (text, claimed) in [
        ("Solution 1/2 1 3 0 2\nSolution 2/2 2 0 3 1", None),
        ("Solution 1/2 1 3 0 2  Solution 2/2 2 0 3 1", None),
        ("[1] [.Q.., ...Q, Q..., ..Q.]\n[2] [..Q., Q..., ...Q, .Q..]", None),
        ("Solution 1/3/0/2\nSolution 2/0/3/1", None),
        (
            "[0][#][0][0]\n[0][0][0][#]\n[#][0][0][0]\n[0][0][#][0]\n\n[0][0][#][0]\n[#][0][0][0]\n[0][0][0][#]\n[0][#][0][0]",
            None,
        ),
        ("No,Q1,Q2,Q3,Q4\n1,2,4,1,3\n2,3,1,4,2", None),
        ("1.  2 4 1 3  2.  3 1 4 2", None),
        ("1) 2 4 1 3  2) 3 1 4 2", None),
        (
            "第1种（3ms）：x[1]=2 x[2]=4 x[3]=1 x[4]=3\n第2种（3ms）：x[1]=3 x[2]=1 x[3]=4 x[4]=2",
            None,
        ),
        ("1. 2 4 1 3. Next\n2. 3 1 4 2. Done", None),
        ("[1/2] 1 3 0 2\n[2/2] 2 0 3 1", None),
        ("4皇后的第1个解：2 4 1 3  4皇后的第2个解：3 1 4 2", None),
        ("Enter board size (4-12): 4\n(0,1) (1,3) (2,0) (3,2)\n(0,2) (1,0) (2,3) (3,1)", None),
        ("1. One\n2. All\nChoice: 2\nn: 4\n1 3 0 2\n2 0 3 1", None),
        (
            "*****第1种*****\n. * . .\n. . . *\n* . . .\n. . * .\n*****第2种*****\n. . * .\n* . . .\n. . . *\n. * . .",
            None,
        ),
        ("1) ['.Q..', '...Q', 'Q...', '..Q.']\n2) ['..Q.', 'Q...', '...Q', '.Q..']", None),
        ("1 [1][3][0][2]\n2 [2][0][3][1]", None),
        ("[0][1] [1][3] [2][0] [3][2]\n[0][2] [1][0] [2][3] [3][1]", None),
        ("Qa2 Qb4 Qc1 Qd3\nQa3 Qb1 Qc4 Qd2", None),
        ("4 solutions found.\n已找到1个解：\n1 3 5 0 2 4\n已找到2个解：\n2 5 1 4 0 3", Some(4)),
    ] {
        let report = report(text);
        let read =
            (report.status(), report.distinct_valid, report.reading.mixed_sizes, report.claimed);
        assert_eq!(read, (Status::Right, 2, false, claimed), "{text}");
    }
}

#[test]
fn a_total_with_the_digits_of_a_packed_list_is_still_a_total() {
    for footer in ["ans=2113", "结果：2113"] {
        let report = report(&format!("{}{footer}", lists(&queens(8, SOUND)[..3])));
        assert_eq!((report.status(), report.claimed), (Status::Wrong, Some(2113)), "{footer}");
    }
}

#[test]
fn the_size_may_be_typed_on_the_line_after_its_prompt() {
    let report = report("Enter the number of queens:\n8\nTotal solutions: 92");
    assert_eq!((report.status(), report.reading.size), (Status::Right, Some(Size::square(8))));
}

#[test]
fn a_path_of_bare_numbers_and_its_step_grid_are_one_tour() {
    let size = Size::new(3, 4);
    let path = tour(size, Square::new(0, 0), false).unwrap();
    let pairs: String = path.iter().map(|at| format!("{} {}\n", at.row, at.col)).collect();
    let ids: String = path.iter().map(|&at| format!("{} ", size.index(at))).collect();
    for text in [pairs, ids + "\n"] {
        let report = report(&format!("{text}{}", step_grid(size, &path, 0, 0)));
        let read = (report.status(), report.boards, report.reading.size);
        assert_eq!(read, (Status::Right, 1, Some(size)), "{text}");
    }
}

#[test]
fn queens_in_a_line_that_is_not_understood_are_reported() {
    let report = report("<1> ~ .Q..; ...Q; Q...; ..Q.\nn = 4, total = 2");
    assert_eq!((report.status(), report.unread_count), (Status::Undecided, 1));
}

#[test]
fn a_wrong_list_that_is_right_without_its_first_number_draws_a_question() {
    assert_eq!(report("[0, 2, 4, 1, 3, 5]").question(), Some(homework::Question::Size));
    assert_eq!(report("n = 5\n[0, 2, 4, 1, 3, 5]").status(), Status::Right);
    assert_eq!(report("n = 6\n[0, 2, 4, 1, 3, 5]").status(), Status::Wrong);
}

#[test]
fn a_damaged_list_among_others_is_reported_and_not_judged() {
    let report = report("1 3 5 0 2 4\n2 ? 1 4 0 3\n2 5 1 4 0 3\n3 0 4 1 5 2\n4 2 0 5 3 1\n");
    assert_eq!((report.status(), report.unread[0].line), (Status::Undecided, 2));
}
