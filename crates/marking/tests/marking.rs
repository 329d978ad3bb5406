//! Right answers earn their marks on every puzzle, and nothing else does.

mod common;

use assignment::outlook::{Outlook, Survey};
use assignment::{Answer, Assignment, Doubt, Finding, Mark, Paper, Question, Student, Work};
use common::{assignment, right_hand_in};
use homework::Status::{self, Right, Undecided, Wrong};
use program::{Language, SourceEdit};
use solver::keys::{Reader, Value, Writer, digest};
use solver::puzzles::Puzzle;
use solver::{Random, Square};

const QUEENS: &str = "\
def count(q):
    if len(q) == n:
        return 1
    safe = [c for c in range(n) if all(c != x and abs(c - x) != len(q) - r for r, x in enumerate(q))]
    return sum(count(q + [c]) for c in safe)

n = int(input())
print('Total:', count([]))
";

fn mark(assignment: &Assignment, student: &Student, work: Work) -> Mark {
    let paper = Paper { question: 0, seed: assignment.seed_for(0, student), work };
    marking::mark(&assignment.items[0].question, &paper, false, &mut || {})
}

fn student(number: u32) -> Student {
    Student::new(&(2_026_000 + number).to_string(), "")
}

/// A board and every kind of exercise on a board, for each puzzle.
fn every_question() -> Vec<String> {
    let mut questions = Vec::new();
    for &puzzle in Puzzle::ALL {
        let size = if puzzle.rules().as_slots().is_none() { "&q1.n=7" } else { "" };
        questions.push(format!("q1.board={}{size}", puzzle.write()));
        let method = puzzle.method(puzzle.rules().exercise_algos()[0], &Default::default()).write();
        let kinds = puzzle.rules().exercise_kinds().iter().filter(|kind| !kind.is_in_code());
        questions.extend(kinds.map(|kind| format!("q1.exercise={}:1:0:{method}", kind.write())));
    }
    questions
}

#[test]
fn right_answers_are_right_and_the_questions_never_change() {
    let mut asked = String::new();
    for keys in every_question() {
        let assignment = assignment(&keys);
        let mut writer = Writer::default();
        assignment.write(&mut writer);
        let written = writer.finish();
        assert_eq!(Assignment::read(&mut Reader::new(&written)).as_ref(), Some(&assignment));
        asked += &written;
        for student in (0..3).map(student) {
            let answer = right_hand_in(&assignment, student.clone()).answers.remove(0);
            assert_eq!(
                mark(&assignment, &student, Work::Answer(answer)).finding,
                Finding::Right,
                "{keys}"
            );
            match assignment.question_for(0, &student) {
                Question::Board { board, .. } => {
                    let mut writer = Writer::default();
                    board.instance.terms.write(&mut writer);
                    asked += &[
                        writer.finish(),
                        board.instance.fixed.write(),
                        Vec::from_iter(board.instance.start).write(),
                    ]
                    .concat();
                    asked += &board.puzzle.rules().program_input(&board.instance);
                }
                Question::Exercise(exercise) => asked += &exercise.write(),
                Question::Program { .. } => unreachable!(),
            }
        }
    }
    assert_eq!(digest(&asked), 9_822_633_417_187_634_083);
}

/// Anyone can make a code, so the marker gets answers that the page would never build.
#[test]
fn made_up_answers_are_marked_without_a_panic() {
    let mut random = Random::new(1);
    for keys in every_question() {
        let (assignment, student) = (assignment(&keys), student(1));
        let right = right_hand_in(&assignment, student.clone()).answers.remove(0);
        for _ in 0..12 {
            let mut answer = right.choices()[..random.below(right.choices().len() + 1)].to_vec();
            let far = [3, 8, 60_000][random.below(3)];
            answer.extend(
                (0..=random.below(4))
                    .map(|_| Square::new(random.below(far) as u16, random.below(far) as u16)),
            );
            let is_off_board = answer.iter().any(|square| square.row > 1000 || square.col > 1000);
            let status =
                mark(&assignment, &student, Work::Answer(Answer::Choices(answer.clone()))).status();
            assert!(status == Wrong || !is_off_board, "{keys}: {answer:?}");
        }
        assert_eq!(
            mark(&assignment, &student, Work::Answer(Answer::Source(Language::C, "1".into())))
                .finding,
            Finding::DoesNotFit
        );
    }
}

#[test]
fn a_varied_board_has_as_many_solutions_as_the_teachers() {
    use solver::puzzle_api::slots::Solutions;
    for puzzle in Puzzle::ALL {
        let Some(slots) = puzzle.rules().as_slots() else { continue };
        let count = |instance| {
            let mut list = Solutions::new(slots, &instance, &[]);
            std::iter::from_fn(|| list.next_within(u64::MAX / 2)?.map(|_solution| ())).count()
        };
        let own = slots.example(0).instance();
        for seed in 0..4 {
            assert_eq!(
                count(puzzle.rules().vary(&own, &mut Random::new(seed))),
                count(own.clone()),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn a_classmates_answers_seldom_fit_and_share_is_told_where_they_do() {
    let outlook = |keys: &str| {
        let mut survey = Survey::new(assignment(keys).items.remove(0).question);
        std::iter::repeat_with(|| survey.work()).flatten().next().unwrap()
    };
    for keys in [
        "q1.exercise=trace:2:0:scan",
        "q1.board=queens&q1.n=8",
        "q1.board=knight&q1.n=6",
        "q1.board=maze&q1.n=9",
    ] {
        let assignment = assignment(keys);
        let copied = Work::Answer(right_hand_in(&assignment, student(0)).answers.remove(0));
        let fits = (1..=40)
            .filter(|&number| mark(&assignment, &student(number), copied.clone()).status() == Right)
            .count();
        assert!(fits <= 4, "{keys}: {fits}");
        assert_eq!(outlook(keys), Outlook::Varied, "{keys}");
    }
    // Four queens have two solutions, and each fixed queen belongs to one.
    assert_eq!(outlook("q1.board=queens&q1.n=4"), Outlook::FitsOneIn(2));
    assert_eq!(outlook("q1.board=queens&q1.varies=0"), Outlook::FitsOneIn(1));
    assert_eq!(outlook("q1.board=permutations"), Outlook::FitsOneIn(1));
    assert_eq!(outlook("q1.exercise=gap:1:0:warnsdorff"), Outlook::FitsOneIn(1));
    assert_eq!(outlook("q1.board=queens&q1.n=3"), Outlook::NoSolution);
    assert_eq!(outlook("q1.program=queens&q1.n=14"), Outlook::TooLong);
}

#[test]
fn an_exercise_in_code_is_run_again() {
    let (assignment, student) = (assignment("q1.exercise=fix:2:0:scan"), student(3));
    let Question::Exercise(exercise) = assignment.question_for(0, &student) else { panic!() };
    let task = program::exercise::task(exercise, Language::Java);
    for (edited, status) in
        [(task.right.clone(), Right), (task.given.clone() + "\n", Wrong), ("class".into(), Wrong)]
    {
        let edit = SourceEdit::of(Language::Java, &task.given, &edited).unwrap();
        assert_eq!(mark(&assignment, &student, Work::Answer(Answer::Edit(edit))).status(), status);
    }
}

fn check(keys: &str, work: Work, status: Status) -> Mark {
    let mark = mark(&assignment(keys), &student(0), work.clone());
    assert_eq!(mark.status(), status, "{keys} {work:?}: {:?} {:?}", mark.finding, mark.doubt);
    mark
}

fn python(source: &str) -> Work {
    Work::Answer(Answer::Source(Language::Python, source.into()))
}

#[test]
fn a_program_is_held_to_the_whole_task() {
    let (count, all) = ("q1.program=queens&q1.n=6&q1.print=count", "q1.program=queens&q1.n=6");
    check(count, python(QUEENS), Right);
    check(all, python(QUEENS), Wrong);
    check(count, python(&QUEENS.replace("int(input())", "8")), Wrong);
    assert_eq!(check(count, python("print(4)"), Undecided).doubt, Some(Doubt::NoSearch(2)));
    assert_eq!(
        check(&format!("{count}&q1.languages=cpp;java"), python(QUEENS), Undecided).doubt,
        Some(Doubt::Language(Language::Python))
    );
    assert_eq!(check(all, python("n = 6"), Wrong).finding, Finding::PrintsNothing);
    check(all, python("while True:\n    pass"), Wrong);
    check(all, python("import numpy\nprint(numpy.zeros(6))"), Undecided);

    let output = Work::File(None, "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2\n".into());
    check(all, output.clone(), Right);
    check(&format!("{all}&q1.languages=java"), output, Undecided);
    check(all, Work::File(None, "2 4 6 1 3 5\n".into()), Wrong);

    let report = format!("实验三 回溯法\n一、源程序\n{QUEENS}\n二、运行结果\n4\n三、心得 (略)\n");
    check(count, Work::Report(report.clone()), Right);
    assert_eq!(
        check(count, Work::Report(report.replace("abs", "int")), Undecided).doubt,
        Some(Doubt::FromReport)
    );
}

/// Each reads the input as the question describes it.
#[test]
fn a_program_for_each_other_puzzle_reads_its_input_and_is_judged() {
    let programs = include_str!("programs.txt");
    for block in programs.split("### ").skip(1) {
        let (keys, rest) = block.split_once('\n').unwrap();
        let (slip, source) = rest.split_once('\n').unwrap();
        let (right, wrong) = slip.split_once(" => ").unwrap();
        check(keys, python(source), Right);
        check(keys, python(&source.replace(right, wrong)), Wrong);
    }
    check("q1.program=permutations", Work::File(None, "6".into()), Wrong);
    check("q1.program=permutations", Work::File(None, "1 2 3".into()), Wrong);
    check("q1.program=permutations&q1.print=count", Work::File(None, "6".into()), Right);
}
