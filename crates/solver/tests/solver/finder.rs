//! Claims that a tour does or does not exist, against exhaustive search and Schwenk's theorem.

use crate::setups::{careful_walk, seeded, totals};
use proptest::prelude::*;
use solver::engine::Goal;
use solver::puzzles::knight::{Finding, NoTour, Order, Walk, find_tour};
use solver::puzzles::{Problem, Setup};
use solver::{MAX_SIDE, Random, Size, Square};

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn findings_agree_with_exhaustive_search(
        rows in 3..=8u16,
        cols in 3..=8u16,
        closed: bool,
        left in 0..24usize,
        seed: u64,
    ) {
        let size = Size::new(rows, cols);
        let length = size.area().saturating_sub(left).max(1);
        let walk = careful_walk(size, closed, length, &mut Random::new(seed));
        prop_assert_eq!(finds_a_tour(&walk), has_a_tour(&walk));
    }
}

#[test]
fn every_start_on_a_small_board_agrees_with_exhaustive_search() {
    let sizes = (1..=12).flat_map(|rows| (1..=12).map(move |cols| Size::new(rows, cols)));
    for size in sizes.filter(|size| size.area() <= 25) {
        for closed in [false, true] {
            let mut has_any = false;
            for start in size.squares() {
                let walk = Walk::new(size, closed, &[start]).unwrap();
                let exists = has_a_tour(&walk);
                has_any |= exists;
                assert_eq!(finds_a_tour(&walk), exists, "{walk:?}");
                // Only on boards three wide can a start fail without a reason being given.
                let unexplained = !exists && NoTour::of(&walk).is_none();
                assert!(!unexplained || size.rows.min(size.cols) == 3, "{walk:?}");
                assert!(!exists || NoTour::of(&walk).is_none(), "{walk:?}");
            }
            let empty = Walk::new(size, closed, &[]).unwrap();
            assert_eq!(NoTour::of(&empty).is_none(), has_any, "{empty:?}");
            assert_eq!(finds_a_tour(&empty), has_any, "{empty:?}");
        }
    }
}

#[test]
fn closed_tours_follow_schwenks_theorem() {
    for size in Size::square(MAX_SIDE).squares().map(|far| Size::new(far.row + 1, far.col + 1)) {
        let (short, long) = (size.rows.min(size.cols), size.rows.max(size.cols));
        let impossible = size.area() % 2 == 1
            || matches!(short, 1 | 2 | 4)
            || (short == 3 && matches!(long, 4 | 6 | 8));
        assert_eq!(finds_a_tour(&Walk::new(size, true, &[]).unwrap()), !impossible, "{size:?}");
    }
}

#[test]
fn every_outer_start_on_a_board_four_wide_gets_a_tour() {
    for length in 5..=MAX_SIDE {
        for (size, turned) in [(Size::new(4, length), false), (Size::new(length, 4), true)] {
            for start in Size::new(4, length).squares().filter(|start| start.row % 3 == 0) {
                let start = if turned { start.transposed() } else { start };
                assert!(finds_a_tour(&Walk::new(size, false, &[start]).unwrap()));
            }
        }
    }
}

#[test]
fn a_sample_of_starts_on_square_boards_get_tours() {
    check_square_boards(23);
}

#[test]
#[ignore = "slow: `cargo xtask bench` runs it"]
fn every_start_on_every_square_board_gets_a_tour() {
    check_square_boards(1);
}

#[test]
fn the_opening_of_a_tour_can_be_finished() {
    let mut random = Random::new(3);
    for _ in 0..200 {
        let size = Size::new(5 + random.below(10) as u16, 6 + 2 * random.below(5) as u16);
        let start = size.square_at(random.below(size.area()));
        let Finding::Tour(mut tour) = find_tour(&Walk::new(size, true, &[start]).unwrap()) else {
            panic!("no closed tour of {size:?} from {start:?}");
        };
        tour.rotate_left(random.below(size.area()));
        let opening = &tour[..=random.below(size.area())];
        for closed in [false, true] {
            assert!(finds_a_tour(&Walk::new(size, closed, opening).unwrap()), "{opening:?}");
        }
    }
}

fn check_square_boards(stride: usize) {
    for size in (5..=MAX_SIDE).map(Size::square) {
        let even = size.area() % 2 == 0;
        for start in size.squares().step_by(stride) {
            for (closed, exists) in [(false, even || start.is_light()), (true, even)] {
                let walk = Walk::new(size, closed, &[start]).unwrap();
                assert_eq!(finds_a_tour(&walk), exists, "{size:?} {start:?} closed: {closed}");
            }
        }
    }
}

fn has_a_tour(walk: &Walk) -> bool {
    let problem = Problem::Knight(walk.clone(), Order::Clockwise);
    totals(&Setup { problem, goal: Goal::First }).solutions == 1
}

/// Checks the tour that is found, and fails if the finder gives up.
fn finds_a_tour(walk: &Walk) -> bool {
    let tour = match find_tour(walk) {
        Finding::Tour(tour) => tour,
        Finding::Impossible => return false,
        Finding::Unknown => panic!("gave up on {:?} from {:?}", walk.size(), walk.path()),
    };
    let is_move = |a: Square, b: Square| a.row.abs_diff(b.row) * a.col.abs_diff(b.col) == 2;
    assert!(tour.starts_with(walk.path()));
    assert!(tour.windows(2).all(|pair| is_move(pair[0], pair[1])));
    assert!(!walk.closed() || is_move(tour[0], tour[tour.len() - 1]));
    let mut sorted = tour;
    sorted.sort();
    assert!(sorted.into_iter().eq(walk.size().squares()));
    true
}
