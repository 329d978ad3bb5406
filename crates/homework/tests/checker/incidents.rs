//! Texts that are no answer: source code, compilers' messages, crashes and judges' panels.

use crate::noise::queens_run;
use crate::properties::for_seeds;
use crate::report;
use crate::searches::{SOUND, queens};
use homework::{Obstacle, Status};

/// What a failed run ends with, its kind, and the line of the program that it names.
const FAILURES: [(&str, &str, Option<u32>); 14] = [
    ("Segmentation fault (core dumped)", "bad-memory", None),
    ("段错误 (核心已转储)", "bad-memory", None),
    ("*** stack smashing detected ***: terminated\nAborted", "bad-memory", None),
    ("Process exited after 2.1 seconds with return value 3221225477", "bad-memory", None),
    ("Process finished with exit code -1073741571 (0xC00000FD)", "stack-overflow", None),
    ("Process finished with exit code 139", "bad-memory", None),
    ("Floating point exception", "division-by-zero", None),
    ("Time Limit Exceeded", "time-out", None),
    ("超出时间限制", "time-out", None),
    (
        "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 8 out of bounds for length 8\n\tat Main.put(Main.java:17)\n\tat Main.main(Main.java:5)",
        "bad-index",
        Some(17),
    ),
    (
        "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Q.go(Q.java:9)\n\tat Q.go(Q.java:12)",
        "stack-overflow",
        Some(9),
    ),
    (
        "Traceback (most recent call last):\n  File \"q.py\", line 20, in <module>\n    solve(0)\n  File \"q.py\", line 7, in solve\n    cols[row] = c\nIndexError: list assignment index out of range",
        "bad-index",
        Some(7),
    ),
    (
        "Traceback (most recent call last):\n  File \"q.py\", line 4, in go\n    go(r)\n  [Previous line repeated 995 more times]\nRecursionError: maximum recursion depth exceeded",
        "stack-overflow",
        Some(4),
    ),
    (
        "terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector::_M_range_check",
        "bad-index",
        None,
    ),
];

fn incident(text: &str) -> Option<(&'static str, Option<u32>)> {
    report(text).incident.map(|incident| (incident.kind.id(), incident.source_line))
}

#[test]
fn a_failure_is_named_with_the_programs_line() {
    for (text, id, line) in FAILURES {
        assert_eq!(incident(text), Some((id, line)), "{text}");
        assert_eq!(report(text).status(), Status::Wrong, "{text}");
    }
}

#[test]
fn a_run_that_failed_is_never_right_and_has_no_cause() {
    let boards = queens(6, SOUND);
    for_seeds(500, |mut random| {
        let (failure, id, _) = FAILURES[random.below(FAILURES.len())];
        let text = format!("{}\n{failure}\n", queens_run(&boards, &mut random));
        let report = report(&text);
        let found = (report.status(), report.incident.map(|incident| incident.kind.id()));
        (found != (Status::Wrong, Some(id)) || !report.causes.is_empty()).then_some(text)
    });
}

#[test]
fn source_code_and_compile_errors_are_not_judged() {
    for (text, id, line) in [
        ("#include <stdio.h>\nint q[4] = {1, 3, 0, 2};\nint main() {}", "source-code", None),
        ("public class Main {\n  int[] q = {1, 3, 0, 2};\n}", "source-code", None),
        ("def solve(n):\n    return [[1, 3, 0, 2], [2, 0, 3, 1]]", "source-code", None),
        (
            "q.c:12:5: error: expected ';' before 'return'\n   12 |     return 0;\n      |     ^",
            "compile-error",
            Some(12),
        ),
        ("Main.java:8: 错误: 找不到符号\n        cnt++;\n        ^", "compile-error", Some(8)),
        (
            "  File \"q.py\", line 3\n    if ok(r, c)\n               ^\nSyntaxError: expected ':'",
            "compile-error",
            Some(3),
        ),
    ] {
        assert_eq!(incident(text), Some((id, line)), "{text}");
        assert_eq!(report(text).obstacle, Some(Obstacle::NotOutput), "{text}");
    }
}

#[test]
fn a_warning_before_a_good_run_is_noise() {
    let text = "q.c:3:9: warning: unused variable 'k'\n    3 |     int k;\n      |         ^\n1 3 0 2\n2 0 3 1";
    assert_eq!((report(text).status(), incident(text)), (Status::Right, None));
}

#[test]
fn of_a_judges_panel_only_the_output_is_judged() {
    let right = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;
    let wrong = r#"[["Q...","..Q.","...Q",".Q.."]]"#;
    for [verdict, input, output, expected] in
        [["Wrong Answer", "Input", "Output", "Expected"], ["解答错误", "输入", "输出", "预期结果"]]
    {
        for gap in ["\n", ": "] {
            let panel = |printed: &str| {
                format!(
                    "{verdict}\n{input}{gap}n = 4\n{output}{gap}{printed}\n{expected}{gap}{right}"
                )
            };
            let judged = report(&panel(wrong));
            assert_eq!((judged.status(), judged.boards, judged.valid), (Status::Wrong, 1, 0));
            let empty = report(&panel("[]"));
            assert_eq!((empty.status(), empty.valid), (Status::Wrong, 0), "{}", panel("[]"));
            // The judge may know of a fault that we cannot see.
            assert_eq!(report(&panel(right)).status(), Status::Undecided);
        }
    }
}
