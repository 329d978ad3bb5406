use crate::{judge, sample, samples};
use homework::Status;
use program::diagnosis::{Departure, Idea, Note};
use program::{Language, Launch};
use solver::Square;
use solver::engine::{Entry, Event};

#[test]
fn each_bug_is_found_on_its_line_and_each_edit_gives_what_the_known_fix_gives() {
    for (launch, case) in samples() {
        let (file, verdict) = (case["file"].as_str().unwrap(), judge(&launch));
        let diagnosis = &verdict.diagnosis;
        if case["right"] == true {
            assert_eq!(
                (verdict.status(), &diagnosis.suspects[..], &diagnosis.wrong_step),
                (Status::Right, &[][..], &None),
                "{file}"
            );
            continue;
        }
        assert_eq!(verdict.status(), Status::Wrong, "{file}");
        let is_fair = |line: u32| case["lines"].as_array().unwrap().contains(&line.into());
        assert!(
            diagnosis.suspects.len() <= 3
                && diagnosis.suspects.iter().any(|suspect| is_fair(suspect.line)),
            "{file}"
        );
        let fix = diagnosis.fix.as_ref().expect(file);
        let known = launch
            .source
            .replace(case["fix"]["old"].as_str().unwrap(), case["fix"]["new"].as_str().unwrap());
        let answer = |source: &str| {
            runner::Run::new(&Launch { source: source.to_owned(), ..launch.clone() })
                .finish_within(u64::MAX, &mut || {})
                .0
                .answer()
        };
        assert_eq!(answer(&fix.source), answer(&known), "{file}");
    }
}

#[test]
fn each_kind_of_wrong_step_is_told_in_the_programs_own_terms() {
    let departure = |file: &str| judge(&sample(file)).diagnosis.wrong_step.unwrap().departure;
    let Departure::Attacked(clash, Some(test)) = departure("queens-17.java") else { panic!() };
    assert_eq!(
        (clash.a, clash.b, &*test.call, &*test.returned),
        (Square::new(2, 1), Square::new(1, 2), "anquan(3, 2)", "true")
    );
    assert_eq!(
        departure("queens-09.cpp"),
        Departure::NotUndone { cell: "you[3]".into(), square: Square::new(1, 2) }
    );
    assert_eq!(departure("queens-04.c"), Departure::QueenLeftOut(Square::new(0, 1), None));
    assert_eq!(
        departure("queens-11.py"),
        Departure::Overwritten { list: "res".into(), board: "board".into() }
    );
    assert_eq!(departure("queens-06.py"), Departure::SharedRows("qipan".into()));
    assert_eq!(
        departure("knight-04.c"),
        Departure::Jump { from: Square::new(1, 3), to: Square::new(0, 2) }
    );
    assert!(
        matches!(departure("knight-01.cpp"), Departure::MoveLeftOut { to, test: Some(_), .. } if to.row == 0)
    );
    assert!(matches!(departure("knight-06.py"), Departure::Revisit(_)));
    // Its grid counts attacks, and holds no queens.
    assert_eq!(judge(&sample("queens-24.java")).diagnosis.wrong_step, None);
}

#[test]
fn every_way_of_keeping_the_board_gives_the_textbooks_search() {
    // Placements and solutions of the row-by-row search, from n = 5 on.
    let published = [(53, 10), (152, 4), (551, 40), (2056, 92)];
    for file in
        ["queens-03.java", "queens-08.c", "queens-12.cpp", "queens-20.java", "queens-23.cpp"]
    {
        let replay = diagnosis::replay(&sample(file), "", &mut || {}).unwrap();
        let count = |test: fn(&Event) -> bool| {
            replay
                .recording
                .entries
                .iter()
                .filter(|entry| matches!(entry, Entry::Step(event) if test(event)))
                .count()
        };
        let counts = (
            count(|event| matches!(event, Event::Place(_))),
            count(|event| *event == Event::Solution),
        );
        assert_eq!(
            (counts, replay.wrong_step),
            (published[usize::from(replay.recording.size.rows) - 5], None),
            "{file}"
        );
    }
}

#[test]
fn an_edit_keeps_the_line_ends_and_full_width_signs_are_mended() {
    let mut launch = sample("knight-03.java");
    launch.source = launch.source.replace('\n', "\r\n");
    let fixed = judge(&launch).diagnosis.fix.unwrap().source;
    assert!(
        fixed.contains("zouguo[x][y] = false;\r\n") && !fixed.replace("\r\n", "").contains('\n')
    );
    let right = sample("queens-08.c");
    let typed = Launch { source: right.source.replacen(';', "；", 3), ..right.clone() };
    let fix = judge(&typed).diagnosis.fix.unwrap();
    assert_eq!((fix.idea, fix.source), (Idea::Punctuation, right.source));
}

#[test]
fn a_right_answer_by_luck_is_called_that() {
    let source = "#include <stdio.h>\nint q[6], total;\nint main() { printf(\"%d solutions of 6 queens\", 4 + q[6]); }";
    let verdict = judge(&Launch::new(source, Language::C, ""));
    assert_eq!((verdict.status(), verdict.diagnosis.notes), (Status::Wrong, vec![Note::Lucky]));
}

#[test]
fn a_dead_end_in_the_last_row_is_not_taken_for_a_finished_board() {
    let source = "\
n = 6
cols, sums, diffs, q = [False] * n, [False] * (2 * n), [False] * (2 * n), [0] * n
def place(row):
    if row == n:
        print(*q)
        return
    for col in range(n):
        if not (cols[col] or sums[row + col] or diffs[row - col + n]):
            q[row] = col
            cols[col] = sums[row + col] = diffs[row - col + n] = True
            place(row + 1)
            sums[row + col] = diffs[row - col + n] = False
place(0)
";
    let diagnosis = judge(&Launch::new(source, Language::Python, "")).diagnosis;
    let departure = diagnosis.wrong_step.unwrap().departure;
    assert!(!matches!(departure, Departure::TooEarly(_)), "{departure:?}");
    assert!(diagnosis.fix.is_some());
}
