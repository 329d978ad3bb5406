//! Logs of programs that keep to a task, or print more or less than was asked.

use crate::report_with;
use crate::searches::{SOUND, passes, queens};
use homework::{Fault, Finding, Options, Report, Slip, Status, Task};
use solver::Square;

const N: u16 = 6;

/// A program that knows the task. It logs a fixed queen only if `logs_fixed`.
fn log(task: &Task, logs_fixed: bool, board: &mut Vec<u16>) -> String {
    let (row, mut text) = (board.len() as u16, String::new());
    let fixed = task.fixed.iter().find(|queen| queen.row == row);
    for col in (0..N).filter(|&col| row < N && fixed.is_none_or(|queen| queen.col == col)) {
        board.push(col);
        if passes(board, SOUND) && !task.blocked.contains(&Square::new(row, col)) {
            let below = log(task, logs_fixed, board);
            text += &match fixed.is_none() || logs_fixed {
                true => format!("place {row} {col}\n{below}remove {row} {col}\n"),
                false => below,
            };
        }
        board.pop();
    }
    text
}

fn plain_log() -> String {
    log(&Task::default(), true, &mut Vec::new())
}

fn judged(text: &str, task: &Task) -> Report {
    report_with(text, &Options { task: task.clone(), ..Options::default() })
}

fn solutions(report: &Report) -> Option<usize> {
    match report.findings[..] {
        [Finding::Log { solutions, .. }] => Some(solutions as usize),
        _ => None,
    }
}

#[test]
fn a_log_that_keeps_to_any_fixed_queen_or_blocked_square_is_sound() {
    let all = queens(N, SOUND);
    for square in solver::Size::square(N).squares() {
        let through =
            all.iter().filter(|board| board[usize::from(square.row)] == square.col).count();
        let fixed = Task { fixed: vec![square], ..Task::default() };
        let blocked = Task { blocked: vec![square], ..Task::default() };
        for (task, logs_fixed, expected) in [
            (&fixed, true, through),
            (&fixed, false, through),
            (&blocked, true, all.len() - through),
        ] {
            let report = judged(&log(task, logs_fixed, &mut Vec::new()), task);
            assert_eq!(solutions(&report), Some(expected), "{task:?} {logs_fixed} {report:?}");
        }
    }
}

#[test]
fn so_is_one_that_goes_by_columns() {
    for square in solver::Size::square(N).squares() {
        let task = |queen| Task { fixed: vec![queen], ..Task::default() };
        let by_rows = log(&task(square), false, &mut Vec::new());
        let turn = |line: &str| {
            let words: Vec<&str> = line.split(' ').collect();
            format!("{} {} {}\n", words[0], words[2], words[1])
        };
        let by_columns: String = by_rows.lines().map(turn).collect();
        let report = judged(&by_columns, &task(square.transposed()));
        assert_eq!(report.findings, judged(&by_rows, &task(square)).findings, "{square:?}");
    }
}

#[test]
fn a_queen_on_a_blocked_square_is_the_slip() {
    let square = Square::new(1, 2);
    let report = judged(&plain_log(), &Task { blocked: vec![square], ..Task::default() });
    let slip = Slip::Illegal(Fault::OnBlocked(square));
    assert_eq!(report.findings[1], Finding::Slip { line: 2, slip });
}

#[test]
fn a_third_number_may_come_first_or_last() {
    let plain = plain_log();
    let numbered = |write: fn(&str, &str, usize) -> String| -> String {
        let moves = plain.lines().filter_map(|line| line.split_once(' '));
        moves.enumerate().map(|(step, (word, square))| write(word, square, step)).collect()
    };
    for (text, serials) in [
        (numbered(|word, square, step| format!("{word} {square} {step}\n")), Some(false)),
        (numbered(|word, square, step| format!("{word} {step} {square}\n")), Some(true)),
        (numbered(|word, square, step| format!("{step} {word} {square}\n")), None),
        (numbered(|word, square, step| format!("{word} {square} step {step}\n")), None),
    ] {
        let report = judged(&text, &Task::default());
        assert_eq!((solutions(&report), report.reading.serials), (Some(4), serials));
    }
}

#[test]
fn a_move_with_one_number_is_reported() {
    let text = format!("{}remove 0\nBacktracks: 152\n", plain_log());
    let report = judged(&text, &Task::default());
    let unread: Vec<&str> = report.unread.iter().map(|excerpt| excerpt.text.as_str()).collect();
    assert_eq!((report.status(), unread), (Status::Undecided, vec!["remove 0"]));
}
