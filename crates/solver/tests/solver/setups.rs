//! Searches to test with, named and random.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver::engine::{Counters, Event, Goal, Run, Snapshot};
use solver::puzzles::knight::{MoveOrder, Order, Walk};
use solver::puzzles::queens::{Algorithm, Givens};
use solver::puzzles::{Problem, Setup};
use solver::{Random, Size, Square};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1848);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn queens(n: u16, algorithm: Algorithm, goal: Goal) -> Setup {
    Setup { problem: Problem::Queens(Givens::none(n).unwrap(), algorithm), goal }
}

pub(crate) fn knight(size: Size, start: Square, order: Order, goal: Goal) -> Setup {
    Setup { problem: Problem::Knight(Walk::new(size, false, &[start]).unwrap(), order), goal }
}

pub(crate) fn finished(setup: &Setup) -> Run {
    let mut run = Run::new(setup);
    run.advance_to(u64::MAX);
    run
}

pub(crate) fn totals(setup: &Setup) -> Counters {
    finished(setup).counters()
}

pub(crate) fn events(setup: &Setup) -> Vec<Event> {
    let mut run = Run::new(setup);
    std::iter::from_fn(|| run.step()).collect()
}

/// One for each step, from step 0.
pub(crate) fn snapshots(setup: &Setup) -> Vec<Snapshot> {
    let mut run = Run::new(setup);
    let start = run.snapshot();
    std::iter::once(start)
        .chain(std::iter::from_fn(|| run.step().map(|_| run.snapshot())))
        .collect()
}

/// Searches of a few thousand steps at most, of every kind.
pub(crate) fn small_setup() -> impl Strategy<Value = Setup> {
    let goal = prop_oneof![Just(Goal::First), Just(Goal::All)];
    (prop_oneof![2 => small_queens(), 1 => small_knight()], goal)
        .prop_map(|(problem, goal)| Setup { problem, goal })
}

fn small_queens() -> impl Strategy<Value = Problem> {
    (0..Algorithm::ALL.len(), 1..=7u16, 0..4usize, 0..7usize, any::<u64>()).prop_map(
        |(algorithm, n, fixed, blocked, seed)| {
            let algorithm = Algorithm::ALL[algorithm];
            let n = if algorithm == Algorithm::Brute { n.min(4) } else { n };
            Problem::Queens(random_givens(n, fixed, blocked, &mut Random::new(seed)), algorithm)
        },
    )
}

fn small_knight() -> impl Strategy<Value = Problem> {
    let custom = Just([0, 1, 2, 3, 4, 5, 6, 7u8])
        .prop_shuffle()
        .prop_map(|indices| Order::Custom(MoveOrder::new(indices).unwrap()));
    let order =
        prop_oneof![Just(Order::Clockwise), Just(Order::Warnsdorff), Just(Order::Edges), custom];
    (1..=6u16, 1..=6u16, any::<bool>(), order, 0..3usize, any::<u64>()).prop_map(
        |(rows, cols, closed, order, extra, seed)| {
            let size = Size::new(rows, cols);
            let length = size.area().saturating_sub(15) + extra;
            Problem::Knight(careful_walk(size, closed, length, &mut Random::new(seed)), order)
        },
    )
}

/// Up to that many fixed queens and blocked squares.
pub(crate) fn random_givens(n: u16, fixed: usize, blocked: usize, random: &mut Random) -> Givens {
    let size = Size::square(n);
    let mut square = || size.square_at(random.below(size.area()));
    let blocked: Vec<Square> = (0..blocked).map(|_| square()).collect();
    (0..fixed).fold(Givens::new(n, &[], &blocked).unwrap(), |givens, _| {
        Givens::new(n, &[givens.fixed(), &[square()]].concat(), &blocked).unwrap_or(givens)
    })
}

/// Mostly follows Warnsdorff's rule, so that it can often be finished. It is shorter than
/// `length` if it gets stuck.
pub(crate) fn careful_walk(size: Size, closed: bool, length: usize, random: &mut Random) -> Walk {
    let mut walk = Walk::new(size, closed, &[]).unwrap();
    let mut options: Vec<Square> = size.squares().collect();
    while let Some(next) = random.pick(&options)
        && walk.path().len() < length
    {
        walk.push(next).unwrap();
        options = walk.onward(next).collect();
        let fewest = options.iter().map(|&to| walk.onward(to).count()).min();
        if random.below(8) > 0 {
            options.retain(|&to| Some(walk.onward(to).count()) == fewest);
        }
    }
    walk
}
