//! Exercises never change, can be answered by picking, and agree with the search that they are about.

use super::puzzles;
use solver::engine::{Choice, Event, Run, Target};
use solver::exercise::{Exercise, Mistake, Task};
use solver::keys::{OwnKeys, Value, Writer};
use solver::puzzle_api::{Kind, Level};

fn exercises(seeds: std::ops::Range<u32>) -> Vec<Exercise> {
    let mut all = Vec::new();
    for puzzle in puzzles() {
        for method in
            puzzle.rules().algos().into_iter().map(|algo| puzzle.method(algo, &OwnKeys::default()))
        {
            for (&kind, level) in puzzle
                .rules()
                .exercise_kinds()
                .iter()
                .flat_map(|kind| Level::ALL.map(|level| (kind, level)))
            {
                all.extend(seeds.clone().map(|seed| Exercise { kind, level, seed, method }));
            }
        }
    }
    all
}

fn tasks(kind: Kind) -> impl Iterator<Item = Task> {
    exercises(0..8)
        .into_iter()
        .filter(move |exercise| exercise.kind == kind)
        .map(Exercise::generate)
}

fn picked(task: &Task, picks: &[Choice]) -> Vec<Choice> {
    picks.iter().fold(Vec::new(), |answer, &choice| task.pick(&answer, choice).unwrap())
}

/// Teachers' links hold these seeds. If this fails, put the generator back: never the file.
#[test]
fn a_seed_gives_the_exercise_that_it_always_has() {
    let line = |exercise: Exercise| {
        assert_eq!(Exercise::parse(&exercise.write()), Some(exercise));
        let (task, mut writer) = (exercise.generate(), Writer::default());
        task.instance.terms.write(&mut writer);
        format!(
            "{} {} {} {}\n",
            exercise.write(),
            writer.finish(),
            task.given.write(),
            task.moves().to_vec().write()
        )
    };
    let text: String = exercises(1..2).into_iter().map(line).collect();
    assert_eq!(text, include_str!("golden.txt"));
}

#[test]
fn a_puzzle_has_only_its_own_kinds() {
    assert_eq!(
        [Exercise::parse("cut:1:1:scan"), Exercise::parse("array:1:1:sudoku:scan")],
        [None, None]
    );
}

#[test]
fn any_way_to_finish_is_right_and_stopping_short_is_not() {
    for task in tasks(Kind::Finish) {
        let answer = picked(&task, task.moves());
        assert!(task.fits(&answer) && task.is_complete(&answer), "{task:?}");
        assert_eq!(
            (task.mistake(&answer), task.mistake(&[])),
            (None, Some(Mistake::Unfinished)),
            "{task:?}"
        );
        assert!(task.pick(&answer, task.given[0]).is_err());
    }
}

#[test]
fn a_trace_is_the_searchs_own_moves_and_any_other_move_is_wrong() {
    for task in tasks(Kind::Trace) {
        let answer = picked(&task, task.moves());
        assert_eq!(task.mistake(&answer), None);
        let (setup, step) = task.replay(&[]).unwrap();
        let mut run = Run::new(&setup).run_to(Target::Step(step));
        assert_eq!((run.path(), run.snapshot().best), (task.given.clone(), task.best));
        let moves = std::iter::from_fn(|| run.step())
            .filter(|event| matches!(event, Event::Place(_) | Event::Backtrack(_)));
        assert_eq!(moves.filter_map(Event::square).take(answer.len()).collect::<Vec<_>>(), answer);
        for (at, other) in (0..answer.len())
            .flat_map(|at| task.instance.size.squares().map(move |other| (at, other)))
        {
            let Ok(wrong) = task.pick(&answer[..at], other) else { continue };
            assert!(task.fits(&wrong));
            assert_eq!(
                matches!(task.mistake(&wrong), None | Some(Mistake::Unfinished)),
                other == answer[at]
            );
        }
    }
}

#[test]
fn a_cut_needs_both_its_branch_and_its_reason() {
    for task in tasks(Kind::Cut) {
        let [branch, reason] = task.moves()[..] else { panic!("{task:?}") };
        assert_eq!(task.mistake(&[branch, reason]), None);
        assert_eq!(
            task.mistake(&[branch, Choice::new(reason.row + 1, 0)]),
            Some(Mistake::OtherReason)
        );
        assert!(task.mistake(&[Choice::new(branch.row, branch.col ^ 1), reason]).is_some());
        let (setup, step) = task.replay(&[]).unwrap();
        let snapshot = Run::new(&setup).run_to(Target::Step(step)).snapshot();
        assert_eq!(snapshot.event, Some(Event::Check(branch, Some(task.cuts[0].2))));
        assert_eq!(snapshot.path, task.cut_after);
    }
}
