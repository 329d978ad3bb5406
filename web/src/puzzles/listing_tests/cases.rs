//! Searches that between them use every combination of the templates' conditions.

use crate::link::Link;
use solver::engine::Goal;
use solver::keys::Reader;
use solver::puzzles::knight::{Finding, MoveOrder, Order, Walk, find_tour};
use solver::puzzles::queens::{Algorithm, Givens};
use solver::puzzles::{Problem, Setup};
use solver::{Size, Square};

pub(crate) fn plain() -> Vec<Setup> {
    let queens = Algorithm::ALL.map(|algorithm| {
        queens(if algorithm == Algorithm::Brute { 5 } else { 8 }, &[], &[], algorithm)
    });
    let knights = orders().map(|order| knight(Size::new(3, 7), false, &[Square::new(2, 6)], order));
    with_both_goals([&queens[..], &knights].concat())
}

pub(crate) fn all() -> Vec<Setup> {
    let fixed = [Square::new(2, 6)];
    let both_ends = [Square::new(0, 2), Square::new(1, 5), Square::new(7, 3)];
    let blocked = [(0, 1), (1, 0), (3, 3), (4, 0), (4, 2)].map(|(row, col)| Square::new(row, col));
    let mut problems = Vec::new();
    for algorithm in Algorithm::ALL {
        problems.extend([
            queens(8, &both_ends, &[], algorithm),
            queens(5, &[], &blocked, algorithm),
            queens(7, &fixed, &blocked, algorithm),
        ]);
    }
    let (board, narrow) = (Size::new(6, 5), Size::new(3, 4));
    let opening = tour_opening(board, 12);
    for order in orders() {
        problems.extend([
            knight(board, false, &opening, order),
            knight(board, true, &opening, order),
            knight(narrow, true, &[Square::new(1, 0)], order),
        ]);
    }
    let extremes = Algorithm::ALL.into_iter().flat_map(extreme_queens).chain([
        knight(Size::square(1), false, &[], Order::Clockwise),
        knight(Size::square(3), false, &[], Order::Clockwise),
    ]);
    let deepest = knight(Size::square(32), false, &[], Order::Warnsdorff);

    let mut setups = [plain(), with_both_goals(problems)].concat();
    setups.extend(extremes.map(|problem| Setup { problem, goal: Goal::All }));
    let closing = knight(Size::square(6), true, &[Square::new(2, 2)], Order::Warnsdorff);
    setups.extend([deepest, closing].map(|problem| Setup { problem, goal: Goal::First }));
    setups.extend(mazes());
    setups.extend(with_slots());
    setups
}

fn mazes() -> Vec<Setup> {
    let long = "n=32&seed=3&algo=keep";
    let mut links = vec![long.to_owned(), "maze=S.X/.X./X.E".to_owned()];
    for goal in ["first", "all", "best"] {
        for search in ["", "algo=keep", "order=RULD&path=0,0;0,1;0,2&continue=1"] {
            links.push(format!("goal={goal}&{search}"));
        }
    }
    let read = |keys: &String| Link::read_whole(&mut Reader::new(&format!("puzzle=maze&{keys}")));
    links.iter().map(read).map(|link| link.setup(link.algo)).collect()
}

fn with_slots() -> Vec<Setup> {
    const EIGHT: &str =
        "weights=1,11,21,23,33,43,45,55&values=11,21,31,33,43,53,55,65&capacity=110";
    const GRAPH: &str = "edges=0-3,1-4,2-4,3-4,1-3&colours=3";
    let links = [
        "permutations&items=2,1,2,10",
        "permutations&items=b,a,b&goal=first",
        "permutations&items=1,1,1,2&choices=0,1&continue=1",
        "permutations&items=b,a,b,c&algo=swap&choices=0,3&continue=1",
        "permutations&items=1,1,2&algo=swap&off=repeats&goal=first",
        "permutations&items=1,1,2&off=repeats",
        "subsets",
        "subsets&goal=first&off=over",
        "subsets&items=1,2,3&goal=first",
        "subsets&algo=start&off=short&choices=2,0;0,1&continue=1",
        "subsets&algo=start&goal=first&off=over;short",
        "subsets&items=1,2,3&algo=start",
        "subsets&items=1,2,3&algo=start&goal=first",
        &format!("knapsack&{EIGHT}"),
        "knapsack&weights=3,5,2,1&values=9,10,7,4&capacity=7&off=capacity",
        "knapsack&weights=3,5,2,1&values=9,10,7,4&capacity=7&off=bound&choices=1,0&continue=1",
        &format!("knapsack&{EIGHT}&algo=remaining"),
        "knapsack&algo=remaining&off=capacity",
        "knapsack&algo=plain&off=capacity",
        "colouring",
        &format!("colouring&{GRAPH}&algo=degree&choices=1,2&continue=1"),
        &format!("colouring&{GRAPH}&algo=degree&goal=first"),
        "colouring&off=clash&goal=first",
        "colouring&off=clash",
        "sudoku",
        "sudoku&grid=1000000000030002&algo=forward&goal=all",
        "sudoku&grid=1000000000030002&algo=fewest&off=forward&goal=all&choices=1,1&continue=1",
        "sudoku&grid=530070000600195000098000060800060003400803001700020006060000280000419005000080079&algo=fewest",
        "sudoku&grid=1324423100002413&off=clash",
        "sudoku&grid=1324423100002413&off=clash&goal=all",
    ];
    let read = |keys: &&str| Link::read_whole(&mut Reader::new(&format!("puzzle={keys}")));
    links.iter().map(read).map(|link| link.setup(link.algo)).collect()
}

/// No solution, nothing left to place, and the widest board.
fn extreme_queens(algorithm: Algorithm) -> [Problem; 3] {
    // The classical construction for an even side that leaves 2 when divided by 6.
    let upper = (0..16).map(|row| Square::new(row, (2 * row + 15) % 32));
    let lower = upper.clone().map(|queen| Square::new(31 - queen.row, 31 - queen.col));
    let mut solution: Vec<Square> = upper.chain(lower).collect();
    solution.retain(|queen| queen.col != 31 && queen.row != 31);
    [
        queens(3, &[], &[], algorithm),
        queens(1, &[Square::new(0, 0)], &[], algorithm),
        queens(32, &solution, &[], algorithm),
    ]
}

fn orders() -> [Order; 4] {
    let custom = MoveOrder::new([3, 7, 0, 5, 1, 6, 2, 4]).unwrap();
    [Order::Clockwise, Order::Warnsdorff, Order::Edges, Order::Custom(custom)]
}

/// The first squares of a closed tour.
fn tour_opening(size: Size, length: usize) -> Vec<Square> {
    match find_tour(&Walk::new(size, true, &[Square::new(1, 2)]).unwrap()) {
        Finding::Tour(tour) => tour[..length].to_vec(),
        other => panic!("{size:?} has closed tours, not {other:?}"),
    }
}

pub(crate) fn queens(
    n: u16,
    fixed: &[Square],
    blocked: &[Square],
    algorithm: Algorithm,
) -> Problem {
    Problem::Queens(Givens::new(n, fixed, blocked).unwrap(), algorithm)
}

pub(crate) fn knight(size: Size, closed: bool, path: &[Square], order: Order) -> Problem {
    Problem::Knight(Walk::new(size, closed, path).unwrap(), order)
}

fn with_both_goals(problems: Vec<Problem>) -> Vec<Setup> {
    let both = |problem: Problem| {
        [Goal::First, Goal::All].map(|goal| Setup { problem: problem.clone(), goal })
    };
    problems.into_iter().flat_map(both).collect()
}
