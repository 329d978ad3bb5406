//! Output pasted with everything that a shell or an IDE printed around it.

use crate::searches::{SOUND, lists, queens, tour};
use crate::{printed, report, report_with};
use homework::{Options, Status};
use solver::{Random, Size, Square};

/// What comes before the output, and what follows it.
const CONSOLES: [(&str, &str); 9] = [
    ("$ gcc -O2 -std=c99 main.c -o main", "$ "),
    ("stu2024@lab-12:~/hw5$ gcc -O2 -std=c99 3.c", "stu2024@lab-12:~/hw5$ "),
    ("[2024001@lab-3 hw5]$ ./a.out", "[2024001@lab-3 hw5]$ "),
    (
        r#"PS D:\a1\b2> cd "d:\code\c\" ; if ($?) { g++ 3.cpp -o 3 } ; if ($?) { .\3 }"#,
        r"PS D:\a1\b2> ",
    ),
    ("", r"C:\Users\86138\repos\Project1\x64\Debug\Project1.exe (进程 18244)已退出，代码为 0。"),
    (
        r#""C:\Java\jdk1.8.0_301\bin\java.exe" "-javaagent:D:\idea_rt.jar=52731:D:\bin" -Dfile.encoding=UTF-8 Main"#,
        "",
    ),
    ("/usr/local/bin/python3.11 /home/u2/lab3/c/4.py", ""),
    ("====== RESTART: C:/Users/86138/py3/c/8.py ======", ""),
    (
        "",
        r#"[1] + Done  "/usr/bin/gdb" --tty=${DbgTerm} 0<"/tmp/In-3x4k2z1a.5b7" 1>"/tmp/Out-2c4d6e8f.1g3""#,
    ),
];

#[test]
fn a_console_changes_no_verdict() {
    let size = Size::square(5);
    let squares =
        |board: Vec<u16>| (0..).zip(board).map(|(row, col)| Square::new(row, col)).collect();
    let boards: Vec<_> = queens(6, SOUND).into_iter().map(squares).collect();
    let tours = [tour(size, Square::new(0, 0), false).unwrap()];
    let mut random = Random::new(5);
    for (before, after) in CONSOLES.into_iter().cycle().take(20 * CONSOLES.len()) {
        for (output, count) in [
            (printed::queens(&boards, &mut random), 4),
            (printed::tours(size, &tours, &mut random), 1),
        ] {
            let text = format!("{before}\n{output}\n{after}");
            let report = report(&text);
            assert_eq!(
                (report.status(), report.boards, report.claimed),
                (Status::Right, count, None),
                "{text}"
            );
        }
    }
}

#[test]
fn output_with_no_line_end_runs_into_the_prompt_and_is_still_read() {
    let listed = lists(&queens(6, SOUND));
    for prompt in ["stu@lab:~$ ", "[stu@lab hw5]$ ", r"PS D:\a1\b2> ", r"(base) PS D:\a1\b2> "] {
        assert_eq!(report(&format!("{}{prompt}", listed.trim_end())).distinct_valid, 4, "{prompt}");
        assert_eq!(report(&format!("{listed}Total: 5{prompt}")).claimed, Some(5), "{prompt}");
    }
}

#[test]
fn a_command_may_name_the_size() {
    for command in ["$ ./a.out -n 8", "$ ./8queens", r"D:\code\八皇后.exe"] {
        let report = report(&format!("{command}\n92\n"));
        assert_eq!((report.status(), report.reading.size), (Status::Right, Some(Size::square(8))));
    }
}

#[test]
fn a_second_run_counts_once_and_a_list_that_was_never_emptied_does_not() {
    let listed = lists(&queens(6, SOUND));
    let count_each = Options { count_each: true, ..Options::default() };
    for run in [
        format!("$ ./a.out\n{listed}"),
        format!("{listed}共4个解\n"),
        format!("Found 4 solutions\n{listed}"),
    ] {
        let twice = report(&run.repeat(2));
        assert_eq!(
            (twice.status(), twice.boards, twice.reading.printed_twice),
            (Status::Right, 4, 4),
            "{run}"
        );
        assert_eq!(report_with(&run.repeat(2), &count_each).boards, 8);
    }
    let never_emptied = report(&format!("{listed}共4个解\n{listed}共8个解"));
    assert_eq!(never_emptied.causes[0].bug.id(), "global-state");
    // A program that prints each board during its search and again after it gives this too.
    let repeated = report(&format!("{listed}{listed}共4个解"));
    assert_eq!((repeated.status(), repeated.causes), (Status::Wrong, vec![]));
}
