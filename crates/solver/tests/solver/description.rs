//! What a search says about itself (levels, details, tree, estimate), against what it then does.

use crate::setups::{
    events, knight, queens, random_givens, seeded, small_setup, snapshots, totals,
};
use proptest::prelude::*;
use solver::engine::{Branch, Event, Goal, Outcome, Run, Snapshot, TreeNode, whole_tree};
use solver::puzzles::knight::{Order, Walk, moves_from};
use solver::puzzles::queens::{Algorithm, Conflict, Workings};
use solver::puzzles::{Problem, Setup};
use solver::{Random, Size, Square};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn untried_squares_are_the_ones_tried_later(setup in small_setup()) {
        let mut later: Vec<Vec<Square>> = Vec::new();
        // Going backward, a call is first met at its end, when it has tried everything.
        for snapshot in snapshots(&Setup { goal: Goal::All, ..setup }).iter().rev() {
            later.truncate(snapshot.levels.len());
            for (depth, level) in snapshot.levels.iter().enumerate() {
                let tried: Vec<Square> = level.tried.iter().map(|branch| branch.square).collect();
                if depth == later.len() {
                    later.push(tried.clone());
                }
                prop_assert_eq!(&[tried, level.untried.clone()].concat(), &later[depth]);
            }
        }
    }

    #[test]
    fn the_whole_tree_has_each_candidate_once(setup in small_setup()) {
        let tree = whole_tree(Run::new(&setup), usize::MAX).unwrap();
        let steps = snapshots(&setup);
        let makes_a_node = |event: &&Event| matches!(event, Event::Place(_) | Event::Check(_, Some(_)));
        prop_assert_eq!(tree.len(), events(&setup).iter().filter(makes_a_node).count());
        for node in &tree {
            let at = &steps[node.step as usize];
            prop_assert_eq!(at.event.and_then(Event::square), Some(node.square));
            prop_assert_eq!(at.active_level(), usize::from(node.depth));
            let after = steps[node.step as usize..].iter();
            let undone = if node.is_pruned { None } else { { after }.find(|later| later.path.len() < at.path.len()) };
            prop_assert_eq!(node.undone, undone.map(|later| later.counters.step));
        }
        if !tree.is_empty() {
            let solutions = tree.iter().filter(|node| node.is_solution).count();
            prop_assert_eq!(solutions as u64, totals(&setup).solutions);
            prop_assert_eq!(whole_tree(Run::new(&setup), tree.len() - 1), None);
        }
        for branch in steps.iter().step_by(7).flat_map(|at| &at.levels).flat_map(|level| &level.tried) {
            check_branch(branch, &tree);
        }
    }

    #[test]
    fn details_describe_the_board(setup in small_setup()) {
        for snapshot in snapshots(&setup) {
            check_detail(&setup, &snapshot);
        }
    }
}

#[test]
fn brute_force_on_four_queens_has_256_leaves() {
    let tree = whole_tree(Run::new(&queens(4, Algorithm::Brute, Goal::All)), 340).unwrap();
    let leaves = || tree.iter().filter(|node| node.depth == 3);
    assert_eq!(leaves().filter(|leaf| leaf.fault.is_some()).count(), 254);
    assert_eq!(leaves().filter(|leaf| leaf.is_solution).count(), 2);
}

#[test]
fn queens_estimates_are_within_a_tenth() {
    let mut random = Random::new(1);
    for algorithm in Algorithm::ALL {
        for n in if algorithm == Algorithm::Brute { 5..8 } else { 8..12 } {
            check_estimate(&queens(n, algorithm, Goal::All), 1.1);
            let problem = Problem::Queens(random_givens(n, 1, 6, &mut random), algorithm);
            check_estimate(&Setup { problem, goal: Goal::All }, 1.1);
        }
    }
    assert_eq!(queens(8, Algorithm::Scan, Goal::First).estimate_steps(), None);
}

#[test]
fn knight_estimates_are_within_a_factor_of_two() {
    for size in [Size::square(4), Size::new(4, 5), Size::new(3, 8), Size::square(5)] {
        // From this square none of these boards has a tour, except 3×8.
        let goal = if size.rows == 3 { Goal::All } else { Goal::First };
        check_estimate(&knight(size, Square::new(1, 0), Order::Clockwise, goal), 2.0);
        let problem = Problem::Knight(Walk::new(size, false, &[]).unwrap(), Order::Edges);
        check_estimate(&Setup { problem, goal: Goal::All }, 2.0);
    }
}

#[test]
fn searches_that_outlast_a_lifetime_are_estimated_as_such() {
    const STEPS_IN_A_CENTURY: f64 = 1e8 * 3.2e9;
    let tours = |side| knight(Size::square(side), Square::new(0, 0), Order::Clockwise, Goal::All);
    let queens = Algorithm::ALL.map(|algorithm| queens(32, algorithm, Goal::All));
    for setup in queens.into_iter().chain([8, 32].map(tours)) {
        let estimate = setup.estimate_steps().unwrap();
        assert!(estimate.is_finite() && estimate > STEPS_IN_A_CENTURY, "{estimate}: {setup:?}");
    }
}

fn check_estimate(setup: &Setup, factor: f64) {
    let ratio = setup.estimate_steps().unwrap() / totals(setup).step as f64;
    assert!((1.0 / factor..factor).contains(&ratio), "{ratio}: {setup:?}");
}

fn check_branch(branch: &Branch, tree: &[TreeNode]) {
    let step = branch.step + u64::from(branch.outcome == Outcome::Accepted);
    let index = tree.binary_search_by_key(&step, |node| node.step).unwrap();
    let node = tree[index];
    assert_eq!(node.square, branch.square);
    match branch.outcome {
        Outcome::Pruned(rejection) => assert_eq!(node.fault, Some((node.square, rejection))),
        Outcome::Explored { nodes, solutions } => {
            let below = tree[index + 1..].iter().take_while(|other| other.depth > node.depth);
            assert_eq!(below.clone().count() as u64, nodes);
            let found = below.chain([&node]).filter(|node| node.is_solution).count();
            assert_eq!(found as u64, solutions);
        }
        Outcome::Accepted | Outcome::OnPath => assert!(!node.is_pruned),
    }
}

fn check_detail(setup: &Setup, snapshot: &Snapshot) {
    let size = setup.size();
    let pieces = [setup.fixed(), &snapshot.path].concat();
    let taken = |length: u16, index: &dyn Fn(Square) -> u16| -> Vec<bool> {
        (0..length).map(|line| pieces.iter().any(|&queen| index(queen) == line)).collect()
    };
    let n = size.rows;
    let workings = if matches!(setup.problem, Problem::Queens(..)) {
        Workings::of(snapshot)
    } else {
        Workings::None
    };
    match (&workings, &setup.problem) {
        (Workings::Swap { array, .. }, _) => {
            assert!((0..n).all(|col| array.contains(&col)));
            let checked =
                if let Some(Event::Check(at, _)) = snapshot.event { Some(at) } else { None };
            for queen in pieces.iter().chain(&checked) {
                assert_eq!(array[usize::from(queen.row)], queen.col);
            }
        }
        (Workings::Flags { rows, sums, differences }, _) => {
            assert_eq!(*rows, taken(n, &|queen| queen.row));
            assert_eq!(*sums, taken(2 * n - 1, &|queen| queen.col + queen.row));
            assert_eq!(*differences, taken(2 * n - 1, &|queen| queen.col + n - 1 - queen.row));
        }
        (Workings::Loop { row }, _) => {
            assert_eq!(*row, (0..n).find(|&r| pieces.iter().all(|q| q.row != r)).unwrap_or(n));
        }
        (Workings::Bits(calls), _) => {
            assert_eq!(calls.len(), snapshot.levels.len());
            for (depth, (masks, queen)) in calls.iter().zip(&snapshot.path).enumerate() {
                let attacked = |col: &u16| {
                    let square = Square::new(queen.row, *col);
                    snapshot.path[..depth].iter().any(|&q| Conflict::between(q, square).is_some())
                };
                let expected: u32 = (0..n).filter(attacked).map(|col| 1 << col).sum();
                assert_eq!(masks.cols | masks.diag | masks.anti, expected);
            }
        }
        (Workings::Forward { rows }, _) => {
            let filled: Vec<u16> = snapshot.path.iter().map(|queen| queen.row).collect();
            assert!(rows.starts_with(&filled) && rows.len() <= filled.len() + 1);
        }
        (_, Problem::Knight(_, order)) => {
            let solver::puzzles::knight::Workings { scores, visits } =
                solver::puzzles::knight::Workings::of(snapshot);
            assert_eq!(visits.iter().sum::<u64>(), snapshot.counters.placements);
            assert_eq!(scores.len(), snapshot.path.len());
            for (call, (scores, level)) in scores.iter().zip(&snapshot.levels[1..]).enumerate() {
                let seen = &pieces[..=setup.fixed().len() + call];
                let score = |square| match order {
                    Order::Warnsdorff => {
                        Some(moves_from(size, square).filter(|to| !seen.contains(to)).count() as u8)
                    }
                    Order::Edges => Some(moves_from(size, square).count() as u8),
                    Order::Clockwise | Order::Custom(_) => None,
                };
                let tried = level.tried.iter().map(|branch| branch.square);
                let listed = tried.chain(level.untried.iter().copied());
                assert_eq!(*scores, listed.filter_map(score).collect::<Vec<_>>());
            }
        }
        (detail, problem) => assert!(
            matches!(problem, Problem::Queens(_, Algorithm::Scan | Algorithm::Brute)),
            "{detail:?}"
        ),
    }
}
