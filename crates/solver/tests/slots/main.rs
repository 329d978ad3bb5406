//! The puzzles with slots, against published numbers and against brute force.

mod brute_force;
mod exercises;
mod typing;

use solver::Encoded;
use solver::engine::{Choice, Counters, Event, Goal, Rejection, Run, Target};
use solver::keys::Reader;
use solver::puzzle_api::Count;
use solver::puzzle_api::slots::{Prospect, Question, Slots};
use solver::puzzles::{Puzzle, Setup};

const PETERSEN: &str =
    "puzzle=colouring&edges=0-1,1-2,2-3,3-4,4-0,0-5,1-6,2-7,3-8,4-9,5-7,7-9,9-6,6-8,8-5";
const INKALA: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

fn puzzles() -> impl Iterator<Item = Puzzle> {
    Puzzle::ALL.iter().copied().filter(|puzzle| puzzle.rules().as_slots().is_some())
}

fn search(link: &str) -> (Setup, Box<dyn Slots>) {
    let mut reader = Reader::new(link);
    let puzzle: Puzzle = reader.read("puzzle").unwrap();
    let rules = puzzle.rules();
    let instance = rules.read_instance(&mut reader);
    let algo = reader
        .text("algo")
        .map(|name| rules.algos().into_iter().find(|algo| algo.0 == name).unwrap());
    let method =
        puzzle.method(algo.unwrap_or(rules.default_algo()), &rules.read_search_keys(&mut reader));
    let position = rules.read_position(&mut reader, &instance).unwrap_or_default();
    let goal = reader.read("goal").unwrap_or(rules.default_goal());
    assert_eq!(reader.bad, [], "{link}");
    (method.setup(&instance, &position, goal), rules.as_slots().unwrap().open(&instance))
}

/// Each solution's line, and the counters at the end.
fn solve(link: &str) -> (Vec<String>, Counters) {
    let (setup, slots) = search(link);
    let (mut run, mut lines) = (Run::new(&setup), Vec::new());
    while let Some(event) = run.step() {
        if event == Event::Solution {
            lines.push(slots.line(&[setup.fixed(), &run.path()].concat()));
        }
    }
    (lines, run.counters())
}

fn best(link: &str) -> Option<u64> {
    Run::new(&search(link).0).run_to(Target::End).snapshot().best
}

fn ask<T: serde::de::DeserializeOwned>(link: &str, question: fn(&Setup) -> Question) -> T {
    let (setup, _) = search(link);
    let mut job =
        setup.describe().unwrap().0.puzzle().start_job(&Encoded::of(&question(&setup))).unwrap();
    while !job.work() {}
    job.answer().unwrap().decode().unwrap()
}

fn count(link: &str) -> Count {
    ask(link, |setup| Question::Count(setup.describe().unwrap().1))
}

fn prospect(link: &str) -> Prospect {
    ask(link, |setup| Question::CanFinish(setup.describe().unwrap().1, setup.fixed().to_vec()))
}

#[test]
fn every_algorithm_gives_the_published_counts() {
    let cases = [
        ("puzzle=permutations&items=1,1,2,2,3", 30),
        ("puzzle=permutations&n=6", 720),
        ("puzzle=subsets&items=5,10,12,13,15,18&target=30", 3),
        ("puzzle=subsets&items=11,13,24,7&target=31", 2),
        ("puzzle=subsets&items=1,2,3,4,5", 32),
        ("puzzle=colouring&edges=0-1,1-2,2-3,3-0&colours=3", 18),
        (&format!("{PETERSEN}&colours=3"), 120),
        (&format!("{PETERSEN}&colours=2"), 0),
        ("puzzle=sudoku&grid=0000000000000000&goal=all", 288),
    ];
    for (link, total) in cases {
        assert_eq!(count(link), Count::Exactly(total), "{link}");
        for algo in search(link).0.describe().unwrap().0.puzzle().rules().algos() {
            assert_eq!(
                solve(&format!("{link}&algo={}", algo.0)).1.solutions,
                total,
                "{link} {algo:?}"
            );
        }
    }
    assert_eq!(solve("puzzle=permutations&items=1,1,2,2,3&off=repeats").1.solutions, 120);
    assert_eq!(count("puzzle=permutations&n=12"), Count::Exactly(479_001_600));
}

#[test]
fn the_knapsacks_and_the_hard_sudoku_have_their_published_answers() {
    for algo in ["fractional", "remaining", "plain"] {
        assert_eq!(best(&format!("puzzle=knapsack&algo={algo}")), Some(50));
        let eight = "weights=1,11,21,23,33,43,45,55&values=11,21,31,33,43,53,55,65&capacity=110";
        assert_eq!(best(&format!("puzzle=knapsack&{eight}&algo={algo}")), Some(159));
    }
    let (solutions, _) = solve(&format!("puzzle=sudoku&grid={INKALA}&algo=fewest&goal=all"));
    assert_eq!((solutions.len(), &solutions[0][..9]), (1, "812753649"));
    assert_eq!(solve(&format!("puzzle=sudoku&grid={INKALA}")).0, solutions);
}

#[test]
fn marking_gives_dictionary_order_and_swapping_does_not() {
    assert_eq!(
        solve("puzzle=permutations&items=10,9,1").0,
        ["1 9 10", "1 10 9", "9 1 10", "9 10 1", "10 1 9", "10 9 1"]
    );
    assert_eq!(solve("puzzle=permutations&algo=swap").0[4..], ["3 2 1", "3 1 2"]);
    assert_eq!(solve("puzzle=subsets&items=1,2").0, ["{1, 2}", "{1}", "{2}", "{}"]);
    assert_eq!(solve("puzzle=subsets&items=1,2&algo=start").0, ["{}", "{1}", "{1, 2}", "{2}"]);
}

#[test]
fn a_cut_carries_its_numbers() {
    let cuts = |link: &str| {
        let mut run = Run::new(&search(link).0);
        std::iter::from_fn(|| run.step())
            .filter_map(Event::fault)
            .map(|(_, why)| why)
            .collect::<Vec<_>>()
    };
    // 5 + 10 + 12 + 13, and 24 with nothing after 7.
    assert_eq!(cuts("puzzle=subsets")[0], Rejection::Over { amount: 40, limit: 30 });
    assert!(
        cuts("puzzle=subsets&items=11,13,24,7&target=31")
            .contains(&Rejection::Short { most: 7, target: 31 })
    );
    // Without the first two items, only the last is left.
    assert_eq!(cuts("puzzle=knapsack").last(), Some(&Rejection::NoBetter { bound: 25, best: 50 }));
    assert_eq!(
        cuts("puzzle=permutations&items=1,1&algo=swap"),
        [Rejection::Repeats(Choice::new(0, 0))]
    );
}

#[test]
fn a_hint_names_the_choice_that_lost_the_game() {
    assert_eq!(prospect("puzzle=knapsack&choices=0,0"), Prospect::DoomedBy(Choice::new(0, 0)));
    assert_eq!(
        prospect("puzzle=knapsack&choices=1,0"),
        Prospect::Open(vec![Choice::new(0, 1), Choice::new(2, 0)])
    );
    assert_eq!(
        prospect("puzzle=subsets&choices=0,0;5,0;1,1"),
        Prospect::DoomedBy(Choice::new(5, 0))
    );
    assert_eq!(prospect(&format!("{PETERSEN}&colours=2&choices=0,0")), Prospect::NoSolution);
}

#[test]
fn a_count_that_would_take_hours_is_refused() {
    assert_eq!(count("puzzle=colouring&vertices=20&colours=6"), Count::TooMany);
}

#[test]
fn an_estimate_is_near_the_truth() {
    for link in [
        "puzzle=permutations&n=7",
        &format!("{PETERSEN}&colours=4"),
        "puzzle=subsets&items=1,2,3,4,5,6,7,8,9&algo=start",
    ] {
        let (setup, steps) = (search(link).0, solve(link).1.step as f64);
        assert_eq!(setup.goal, Goal::All);
        assert!((0.5..2.0).contains(&(setup.estimate_steps().unwrap() / steps)), "{link}");
    }
}
