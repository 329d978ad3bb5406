use crate::judge;
use homework::Status;
use program::diagnosis::{Departure, Note};
use program::{Language, Launch};

/// A program with these columns to try, this test, this for a full board, and this at its end.
fn queens(columns: &str, test: &str, full: &str, end: &str) -> Launch {
    let source = format!(
        "n = int(input())
found = []
def safe(q):
    return all(a != b and abs(a - b) != j - i for j, b in enumerate(q) for i, a in enumerate(q[:j]))
def queens(q):
    if len(q) == n:
        {full}
        return
    for col in {columns}:
        q.append(col)
        if {test}:
            queens(q)
        q.pop()
queens([])
{end}
"
    );
    Launch::new(&source, Language::Python, "6")
}

const KEEP: &str = "found.append(q[:])";
const COUNT: &str = "print(len(found), 'solutions')";

#[test]
fn sound_pruning_another_order_and_stopping_early_are_no_faults() {
    for launch in [
        queens("reversed(range(n))", "safe(q)", KEEP, COUNT),
        queens(
            "range(n)",
            "safe(q) and (len(q) == n or any(safe(q + [c]) for c in range(n)))",
            KEEP,
            COUNT,
        ),
        queens(
            "range(n if q else n // 2)",
            "safe(q)",
            "print(*q); print(*[n - 1 - c for c in q])",
            "",
        ),
        queens("range(n)", "len(set(q)) == len(q)", "if safe(q): print(*q)", ""),
        queens("range(n)", "safe(q) and not found", KEEP, "print(*found[0])"),
        queens("range(n)", "safe(q) and len(found) < 2", KEEP, "for q in found: print(*q)"),
    ] {
        let verdict = judge(&launch);
        assert_eq!(
            (verdict.status(), verdict.diagnosis.suspects),
            (Status::Right, Vec::new()),
            "{}",
            launch.source
        );
    }
}

#[test]
fn a_sound_search_is_not_blamed_for_a_wrong_total() {
    for (columns, test, full) in [
        ("range(n if q else n // 2)", "safe(q)", KEEP),
        ("range(n)", "len(set(q)) == len(q)", "if safe(q): found.append(q[:])"),
    ] {
        let diagnosis =
            judge(&queens(columns, test, full, "print(3 * len(found), 'solutions')")).diagnosis;
        assert!(diagnosis.standing.is_wrong());
        assert_eq!(diagnosis.wrong_step, None, "{test}");
    }
}

#[test]
fn an_edit_that_only_prints_less_proves_nothing() {
    let wrong = queens(
        "range(n)",
        "safe(q[-2:]) and len(set(q)) == len(q) and safe(q[-3:])",
        "print(*q)",
        "",
    );
    let diagnosis = judge(&wrong).diagnosis;
    assert!(matches!(diagnosis.wrong_step.unwrap().departure, Departure::Attacked(..)));
    if let Some(fix) = diagnosis.fix {
        assert_eq!(
            judge(&Launch { source: fix.source, input: "7".into(), ..wrong }).report.distinct_valid,
            40
        );
    }
}

#[test]
fn a_right_program_is_told_what_is_worth_knowing() {
    let notes = |launch: Launch| judge(&launch).diagnosis.notes;
    assert_eq!(notes(queens("range(n)", "safe(q)", KEEP, COUNT)), [Note::AlsoRight(vec![4, 5])]);
    assert_eq!(
        notes(queens(
            "range(n if q else n // 2)",
            "safe(q)",
            KEEP,
            "print(2 * len(found), 'solutions')"
        )),
        [Note::WrongAt(5)]
    );
    let every_board = notes(queens(
        "range(n)",
        "True",
        "if len(set(q)) == n and safe(q): found.append(q[:])",
        COUNT,
    ));
    assert!(
        matches!(every_board.last(), Some(Note::Wasteful { times: 10.., side: 6 })),
        "{every_board:?}"
    );
}

#[test]
fn a_constant_that_is_one_more_than_the_side_blames_nobody() {
    let source = "#include <stdio.h>\n#define N 9\nint queens[N];\nint main() { printf(\"92\"); }";
    assert_eq!(judge(&Launch::new(source, Language::C, "")).status(), Status::Undecided);
}

#[test]
fn another_puzzle_or_an_unknown_shape_blames_nobody() {
    let sudoku = "def sudoku(r, c):\n    print(*[(r + c + i) % 9 + 1 for i in range(9)], abs(r - c) * '')\nfor r in range(9): sudoku(r, 0)";
    let knights =
        "def knights():\n    print('K K K K\\n. . . .\\n. . . .\\n. . . .\\n')\nknights()";
    let joined = queens("range(n)", "safe(q)", "print(*[f'{r}{c}' for r, c in enumerate(q)])", "");
    for launch in [
        Launch::new(sudoku, Language::Python, ""),
        Launch::new(knights, Language::Python, ""),
        joined,
    ] {
        let verdict = judge(&launch);
        assert_eq!(
            (verdict.status(), verdict.diagnosis.suspects),
            (Status::Undecided, Vec::new()),
            "{}",
            launch.source
        );
    }
}
