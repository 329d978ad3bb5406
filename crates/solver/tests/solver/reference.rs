//! Published counts (OEIS A000170 and A165134), and the counts of the textbook programs.

use crate::setups::{finished, knight, queens, totals};
use solver::engine::Goal::{All, First};
use solver::engine::{Event, Run};
use solver::puzzles::Setup;
use solver::puzzles::knight::Order::{self, Clockwise, Edges, Warnsdorff};
use solver::puzzles::queens::Algorithm::{self, Bits, Brute, Flags, Loop, Scan, Swap};
use solver::{Size, Square};

const CORNER: Square = Square::new(0, 0);
const TOTALS: [u64; 15] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365_596, 2_279_184];

#[test]
fn whole_queens_searches() {
    for (n, solutions, placements, checks, swap_checks) in [
        (4, 2, 16, 60, 32),
        (6, 4, 152, 894, 356),
        (8, 92, 2056, 15_720, 5508),
        (10, 724, 35_538, 348_150, 110_004),
    ] {
        for (algorithm, checks) in [
            (Scan, checks),
            (Flags, checks),
            (Loop, checks),
            (Swap, swap_checks),
            (Bits, placements),
        ] {
            let found = totals(&queens(n, algorithm, All));
            assert_eq!(
                [found.solutions, found.checks, found.placements, found.backtracks],
                [solutions, checks, placements, placements],
                "{algorithm:?} {n}"
            );
        }
    }
    assert_eq!(totals(&queens(8, Scan, All)).step, 19_924);
}

#[test]
fn brute_force_tests_every_board() {
    for (n, solutions, checks) in [(4, 2, 256), (6, 4, 46_656), (8, 92, 16_777_216)] {
        let found = totals(&queens(n, Brute, All));
        assert_eq!([found.solutions, found.checks], [solutions, checks]);
    }
}

#[test]
fn queens_totals() {
    for algorithm in [Scan, Swap, Flags, Loop, Bits] {
        check_totals(algorithm, 11);
    }
    check_totals(Bits, 13);
}

#[test]
#[ignore = "slow: `cargo xtask bench` runs it"]
fn queens_totals_to_fifteen() {
    check_totals(Bits, 15);
}

#[test]
fn first_and_last_solutions_of_eight_queens() {
    let first = [0, 4, 7, 5, 2, 6, 1, 3];
    for algorithm in [Scan, Loop, Bits, Swap] {
        let found = solutions(&queens(8, algorithm, All));
        assert_eq!(columns(&found[0]), first, "{algorithm:?}");
        assert_eq!(columns(&found[91]), [7, 3, 0, 2, 5, 1, 6, 4], "{algorithm:?}");
    }
    let rows = finished(&queens(8, Flags, First)).path().into_iter().map(|queen| queen.row);
    assert!(rows.eq(first));
    let scan = totals(&queens(8, Scan, First));
    assert_eq!([scan.checks, scan.placements, scan.solutions], [876, 113, 1]);
    assert_eq!(totals(&queens(8, Swap, First)).checks, 344);
}

#[test]
fn solutions_through_each_square() {
    let found = solutions(&queens(8, Scan, All));
    let through = |row: usize| {
        [0, 1, 2, 3, 4, 5, 6, 7].map(|col| found.iter().filter(|q| q[row].col == col).count())
    };
    assert_eq!(through(0), [4, 8, 16, 18, 18, 16, 8, 4]);
    assert_eq!(through(1), [8, 16, 14, 8, 8, 14, 16, 8]);
}

#[test]
fn placements_to_the_first_tour() {
    for (order, expected) in
        [(Clockwise, [288, 177_048]), (Warnsdorff, [25, 36]), (Edges, [25, 47])]
    {
        let placements =
            |side| totals(&knight(Size::square(side), CORNER, order, First)).placements;
        assert_eq!([5, 6].map(placements), expected, "{order:?}");
    }
    check_first_tour_of_8x8(Warnsdorff, 64, [1, 16, 27, 22, 3, 18, 43, 46]);
    check_first_tour_of_8x8(Edges, 1952, [1, 16, 37, 32, 3, 18, 47, 22]);
}

#[test]
#[ignore = "slow: `cargo xtask bench` runs it"]
fn clockwise_tour_of_8x8() {
    check_first_tour_of_8x8(Clockwise, 251_825_408, [1, 8, 11, 16, 3, 18, 13, 64]);
}

#[test]
fn tours_by_start() {
    let (corner, inner) = ([304, 0, 56, 0, 304], [0, 56, 0, 56, 0]);
    assert_eq!(tours(5, 5), [corner, inner, [56, 0, 64, 0, 56], inner, corner].concat());
    assert_eq!(tours(3, 4), [[2, 0, 0, 2], [4, 0, 0, 4], [2, 0, 0, 2]].concat());
    let outer = [32, 7, 4, 7, 32];
    assert_eq!(tours(4, 5), [outer, [0; 5], [0; 5], outer].concat());
    for (rows, cols) in [(1, 2), (1, 9), (2, 2), (2, 9), (3, 3), (3, 5), (3, 6), (4, 4)] {
        assert_eq!(tours(rows, cols).iter().sum::<u64>(), 0, "{rows}x{cols}");
    }
}

#[test]
fn a_failed_search_ends_on_an_empty_board() {
    let run = finished(&knight(Size::square(4), CORNER, Clockwise, First));
    assert_eq!(run.path(), []);
    assert_eq!(run.counters().backtracks, run.counters().placements);
}

fn check_totals(algorithm: Algorithm, largest: u16) {
    for (n, expected) in (1..=largest).zip(TOTALS) {
        assert_eq!(totals(&queens(n, algorithm, All)).solutions, expected, "{algorithm:?} {n}");
    }
}

fn check_first_tour_of_8x8(order: Order, placements: u64, top_row: [usize; 8]) {
    let run = finished(&knight(Size::square(8), CORNER, order, First));
    assert_eq!(run.counters().placements, placements);
    assert_eq!(run.counters().checks, 8 * (placements - 1));
    for (col, step) in (0..).zip(top_row) {
        assert_eq!(run.path()[step - 1], Square::new(0, col));
    }
}

fn tours(rows: u16, cols: u16) -> Vec<u64> {
    let size = Size::new(rows, cols);
    size.squares().map(|start| totals(&knight(size, start, Clockwise, All)).solutions).collect()
}

fn solutions(setup: &Setup) -> Vec<Vec<Square>> {
    let mut run = Run::new(setup);
    let mut found = Vec::new();
    while let Some(event) = run.step() {
        found.extend((event == Event::Solution).then(|| run.path()));
    }
    found
}

fn columns(queens: &[Square]) -> Vec<u16> {
    queens.iter().map(|queen| queen.col).collect()
}
