//! Heat maps, solutions by number, families, tours and files.

mod positions;

use positions::{config, givens, naive_solutions};
use proptest::prelude::*;
use solver::engine::{Goal, Run, StepKind};
use solver::puzzle_api::SolutionList;
use solver::puzzles::knight::{Census, MoveOrder, Order, Tours, Walk};
use solver::puzzles::queens::{Catalogue, Families, Givens, Prospects, Symmetry, Walker};
use solver::puzzles::{Problem, Setup};
use solver::{Format, Random, Size, Square};

fn until_known<T>(work: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(work).flatten().next().unwrap()
}

/// Reads `solutions` in order and at random, and one past its end.
fn check_shelf(mut solutions: impl SolutionList, expected: &[Vec<Square>]) {
    let mut random = Random::new(2);
    let jumps: Vec<_> = (0..12).map(|_| random.below(expected.len())).collect();
    let runs = jumps.into_iter().flat_map(|first| first..first + 3);
    for number in (0..40).chain([expected.len() + 9000, expected.len()]).chain(runs) {
        let board = until_known(|| solutions.fetch(number as u64));
        assert_eq!(board.as_ref(), expected.get(number), "number {number}");
    }
}

fn prospects(givens: &Givens) -> Prospects {
    let mut prospects = Prospects::new(givens);
    while !prospects.is_finished() {
        prospects.work();
    }
    prospects
}

fn check_heat(givens: &Givens, solutions: impl Iterator<Item = Vec<Square>>) {
    let size = Size::square(givens.n());
    let mut heat = vec![0; size.area()];
    let total =
        solutions.map(|queens| queens.iter().for_each(|&q| heat[size.index(q)] += 1)).count();
    let prospects = prospects(givens);
    assert_eq!((prospects.total(), prospects.heat()), (Some(total as u64), Some(&heat[..])));
}

fn census(rows: u16, cols: u16, closed: bool) -> Vec<u64> {
    let mut census = Census::new(Size::new(rows, cols), closed, Square::new(rows - 1, 0));
    while !census.is_finished() {
        census.work();
        assert!((0.0..=1.0).contains(&census.fraction_done()));
    }
    census.counts().iter().map(|count| count.unwrap()).collect()
}

#[test]
fn the_heat_map_of_eight_queens_is_the_published_one() {
    let prospects = prospects(&Givens::none(8).unwrap());
    assert_eq!(
        prospects.heat().unwrap()[..16],
        [4, 8, 16, 18, 18, 16, 8, 4, 8, 16, 14, 8, 8, 14, 16, 8]
    );
}

#[test]
fn a_heat_map_too_large_to_walk_is_counted_square_by_square() {
    let givens = Givens::new(14, &[], &[Square::new(2, 2)]).unwrap();
    check_heat(&givens, Walker::new(&givens));
}

#[test]
fn a_board_too_large_to_count_claims_nothing() {
    let prospects = prospects(&Givens::none(24).unwrap());
    assert_eq!((prospects.total(), prospects.heat()), (None, None));
}

#[test]
fn far_solutions_are_reached_and_numbered_by_counting() {
    let filtered = Givens::new(14, &[Square::new(1, 5)], &[Square::new(0, 0)]);
    for givens in [Givens::none(13).unwrap(), filtered.unwrap()] {
        let all: Vec<_> = Walker::new(&givens).collect();
        check_shelf(Catalogue::new(&givens), &all);
        let mut catalogue = Catalogue::new(&givens);
        for number in [0, 1, all.len() / 3, all.len() - 1] {
            assert_eq!(until_known(|| catalogue.number_of(&all[number])), number as u64);
        }
    }
}

#[test]
fn families_are_listed_by_their_first_member() {
    for (n, published) in [(1, 1), (3, 0), (8, 12), (13, 9233)] {
        let givens = Givens::none(n).unwrap();
        let leads =
            |queens: &Vec<Square>| Symmetry::ALL.iter().all(|s| *queens <= s.of_solution(queens));
        let firsts: Vec<_> = Walker::new(&givens).filter(leads).collect();
        assert_eq!(firsts.len(), published);
        check_shelf(Families::new(&givens), &firsts);
    }
}

#[test]
fn tours_by_start_are_the_published_ones() {
    assert_eq!(census(1, 1, false), [1]);
    assert_eq!(census(4, 4, false), [0; 16]);
    assert_eq!(census(3, 4, false), [2, 0, 0, 2, 4, 0, 0, 4, 2, 0, 0, 2]);
    assert_eq!(census(4, 5, false)[..10], [32, 7, 4, 7, 32, 0, 0, 0, 0, 0]);
    assert_eq!(census(5, 5, false)[..13], [304, 0, 56, 0, 304, 0, 56, 0, 56, 0, 56, 0, 64]);
    assert_eq!(census(6, 6, false).iter().sum::<u64>(), 6_637_920);
    assert_eq!(census(6, 6, true), [2 * 9862; 36]);
}

#[test]
fn tours_come_in_the_order_of_the_watched_search() {
    let custom = Order::Custom(MoveOrder::new([3, 1, 4, 0, 5, 2, 7, 6]).unwrap());
    let (corner, onward) = (Square::new(0, 0), Square::new(1, 2));
    let cases = [
        (Size::new(4, 5), false, vec![corner], Order::Clockwise),
        (Size::square(5), false, vec![Square::new(2, 2)], Order::Warnsdorff),
        (Size::square(5), false, vec![corner, onward], Order::Edges),
        (Size::new(3, 7), false, vec![corner], custom),
        (Size::new(3, 10), true, vec![corner], Order::Warnsdorff),
    ];
    for (size, closed, path, order) in cases {
        let walk = Walk::new(size, closed, &path).unwrap();
        let setup = Setup { problem: Problem::Knight(walk.clone(), order), goal: Goal::All };
        let (mut run, mut tours) = (Run::new(&setup), Vec::new());
        while let Some(event) = run.step() {
            if event.kind() == StepKind::Solution {
                tours.push([setup.fixed(), &run.path()].concat());
            }
        }
        assert!(!tours.is_empty());
        check_shelf(Tours::new(&walk, order), &tours);
    }
}

#[test]
fn large_boards_list_tours_too() {
    let size = Size::square(12);
    let mut tours = Tours::new(&Walk::new(size, false, &[]).unwrap(), Order::Warnsdorff);
    let tour = until_known(|| tours.fetch(500)).unwrap();
    assert!(Walk::new(size, false, &tour).unwrap().is_tour());
}

fn file(format: Format, size: Size, boards: &[Vec<Square>]) -> String {
    let mut text = format.head(size);
    boards.iter().zip(0..).for_each(|(board, number)| format.write(&mut text, size, number, board));
    text += format.tail();
    assert_eq!(text.len() as u64, format.bytes(size, boards.len() as u64), "{format:?}");
    text
}

#[test]
fn files_have_the_usual_shapes_and_the_stated_length() {
    let expected = [
        (Format::Lists { one_based: false }, "1 3 0 2\n2 0 3 1\n"),
        (Format::Csv { one_based: true }, "row1,row2,row3,row4\n2,4,1,3\n3,1,4,2\n"),
        (Format::Grids, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"),
        (
            Format::LeetCode,
            "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],\n[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]\n",
        ),
    ];
    for (format, text) in expected {
        let of = |n| {
            file(
                format,
                Size::square(n),
                &Walker::new(&Givens::none(n).unwrap()).collect::<Vec<_>>(),
            )
        };
        assert_eq!(of(4), text);
        assert!(of(3).len() < of(10).len());
    }
    let size = Size::new(3, 4);
    let mut tours = Tours::new(&Walk::new(size, false, &[]).unwrap(), Order::Clockwise);
    let both = [0, 1].map(|number| until_known(|| tours.fetch(number)).unwrap());
    assert!(file(Format::Steps, size, &both).starts_with(" 1  4  7 10\n"));
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn heat_maps_and_numbers_match_a_naive_search(givens in givens(1..=8)) {
        let all = naive_solutions(&givens);
        check_shelf(Catalogue::new(&givens), &all);
        check_heat(&givens, all.into_iter());
    }
}
