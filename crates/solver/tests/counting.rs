//! The counter and the completion finder, against published numbers and a naive search.

mod positions;

use positions::{config, givens, naive_solutions};
use proptest::prelude::*;
use solver::puzzles::queens::{
    Completion, Counter, Givens, Symmetry, Tally, Walker, conflicts, fewest_to_take_back,
    find_completion,
};
use solver::{Random, Size, Square};

fn count(givens: &Givens) -> (u64, u64) {
    let mut counter = Counter::new(givens).unwrap();
    let tally = (0..counter.units()).fold(Tally::default(), |sum, unit| sum + counter.count(unit));
    (tally.total, tally.unique())
}

fn solves(givens: &Givens, queens: &[Square]) -> bool {
    queens.len() == usize::from(givens.n())
        && Givens::new(givens.n(), queens, givens.blocked()).is_ok()
        && givens.fixed().iter().all(|queen| queens.contains(queen))
}

#[test]
fn totals_are_a000170_and_a002562() {
    let totals = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];
    let unique = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053];
    for (n, published) in (1..).zip(totals.into_iter().zip(unique)) {
        assert_eq!(count(&Givens::none(n).unwrap()), published, "n = {n}");
    }
    assert!(Counter::new(&Givens::none(21).unwrap()).is_none());
}

#[test]
fn units_can_be_shared_in_any_order() {
    let givens = Givens::new(15, &[], &[Square::new(0, 1), Square::new(0, 13)]).unwrap();
    let mut counters = [(); 2].map(|()| Counter::new(&givens).unwrap());
    let units = counters[0].units();
    assert!(units > 1);
    let shared = (0..units).rev().map(|unit| counters[unit as usize % 2].count(unit).total);
    let through_one = count(&Givens::new(15, &[Square::new(0, 1)], &[]).unwrap()).0;
    assert_eq!(shared.sum::<u64>(), 2_279_184 - 2 * through_one);
    assert_eq!(counters[0].count(units), Tally::default());
}

#[test]
fn part_filled_large_boards_match_the_plain_search() {
    let mut random = Random::new(1);
    for n in 16..=20 {
        let Completion::Found(mut queens) = find_completion(&Givens::none(n).unwrap()) else {
            panic!("no solution for n = {n}")
        };
        (0..13).for_each(|_| _ = queens.remove(random.below(queens.len())));
        let givens = Givens::new(n, &queens, &[]).unwrap();
        assert_eq!(count(&givens).0, Walker::new(&givens).count() as u64, "{givens:?}");
    }
}

#[test]
fn every_size_is_completed_around_a_queen() {
    for n in 7..=32 {
        let givens = Givens::new(n, &[Square::new(n - 1, 1)], &[Square::new(0, 0)]).unwrap();
        let Completion::Found(queens) = find_completion(&givens) else { panic!("n = {n}") };
        assert!(solves(&givens, &queens));
    }
}

#[test]
fn what_cannot_be_proven_is_called_unknown() {
    // Sixteen rows share fifteen columns: impossible, by an argument that the search lacks.
    let walled = |square: &Square| square.row % 2 == 1 && (square.col % 2 == 1 || square.col == 0);
    let blocked: Vec<_> = Size::square(32).squares().filter(walled).collect();
    assert_eq!(find_completion(&Givens::new(32, &[], &blocked).unwrap()), Completion::Unknown);
}

#[test]
fn the_latest_move_is_taken_back_when_any_would_do() {
    let placed = [Square::new(0, 1), Square::new(0, 2)];
    let advice = fewest_to_take_back(&Givens::none(4).unwrap(), &placed).unwrap();
    assert_eq!((advice.queens, advice.fewest), (vec![placed[1]], true));
}

#[test]
fn a_dead_end_on_the_largest_board_has_a_way_out() {
    let mut placed = Vec::new();
    for square in Size::square(32).squares() {
        placed.push(square);
        if conflicts(&placed).next().is_some() {
            placed.pop();
        }
    }
    let advice = fewest_to_take_back(&Givens::none(32).unwrap(), &placed).unwrap();
    placed.retain(|queen| !advice.queens.contains(queen));
    assert!(placed.len() > 12);
    assert!(matches!(
        find_completion(&Givens::new(32, &placed, &[]).unwrap()),
        Completion::Found(_)
    ));
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn the_walker_lists_what_a_naive_search_does(givens in givens(1..=8)) {
        prop_assert_eq!(Walker::new(&givens).collect::<Vec<_>>(), naive_solutions(&givens));
    }

    #[test]
    fn the_counter_matches_the_walker(givens in givens(1..=12)) {
        prop_assert_eq!(count(&givens).0, Walker::new(&givens).count() as u64);
    }

    #[test]
    fn symmetric_positions_count_their_families(
        n in 4..=11u16,
        seeds in prop::collection::vec((0..11u16, 0..11u16), 0..3),
        generators in prop::collection::vec(prop::sample::select(&Symmetry::ALL[..]), 1..4),
    ) {
        let mut blocked: Vec<_> = seeds.iter().map(|(row, col)| Square::new(row % n, col % n)).collect();
        for symmetry in generators.iter().cycle().take(12) {
            blocked.extend(blocked.clone().iter().map(|&square| symmetry.of_square(n.into(), square)));
            blocked.sort();
            blocked.dedup();
        }
        let keeps = |symmetry: &Symmetry| {
            blocked.iter().all(|&square| blocked.contains(&symmetry.of_square(n.into(), square)))
        };
        let group: Vec<_> = Symmetry::ALL.into_iter().filter(keeps).collect();
        let givens = Givens::new(n, &[], &blocked).unwrap();
        let all: Vec<_> = Walker::new(&givens).collect();
        let least = all.iter().filter(|&queens| group.iter().all(|s| *queens <= s.of_solution(queens)));
        prop_assert_eq!(count(&givens), (all.len() as u64, least.count() as u64));
    }

    #[test]
    fn a_completion_is_found_exactly_when_one_exists(givens in givens(1..=12)) {
        match find_completion(&givens) {
            Completion::Found(queens) => prop_assert!(solves(&givens, &queens)),
            other => prop_assert_eq!((other, Walker::new(&givens).next()), (Completion::Impossible, None)),
        }
    }

    #[test]
    fn no_fewer_queens_would_do(givens in givens(4..=9), seed: u64, tries in 0..12) {
        let (size, mut random) = (Size::square(givens.n()), Random::new(seed));
        let mut placed: Vec<_> = (0..tries).map(|_| size.square_at(random.below(size.area()))).collect();
        placed.sort();
        placed.dedup();
        let lifted = |solution: Vec<Square>| placed.iter().filter(|q| !solution.contains(q)).count();
        let advice = fewest_to_take_back(&givens, &placed);
        prop_assert_eq!(
            advice.as_ref().map(|advice| (advice.queens.len(), advice.fewest)),
            Walker::new(&givens).map(lifted).min().map(|least| (least, true))
        );
        if let Some(advice) = advice {
            placed.retain(|queen| !advice.queens.contains(queen));
            prop_assert!(Walker::new(&givens).any(|all| placed.iter().all(|q| all.contains(q))));
        }
    }
}
