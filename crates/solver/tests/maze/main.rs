//! The maze, against published counts and a plain recursive search.

mod exercises;
mod pasting;

use solver::engine::{Counters, Event, Goal, Run};
use solver::keys::Value;
use solver::puzzle_api::Count;
use solver::puzzles::maze::{Maze, Order, Route, Strategy, count_paths};
use solver::puzzles::{Problem, Puzzle, Setup};
use solver::{Encoded, Random, Size, Square};

fn search(
    maze: &Maze,
    order: Order,
    keeps_marks: bool,
    goal: Goal,
) -> (Vec<Vec<Square>>, Counters, Option<u64>) {
    let problem =
        Problem::Maze(Route::new(maze.clone(), &[]).unwrap(), Strategy { order, keeps_marks });
    let (mut run, mut paths) = (Run::new(&Setup { problem, goal }), Vec::new());
    while let Some(event) = run.step() {
        if event == Event::Solution {
            paths.push(run.path());
        }
    }
    (paths, run.counters(), run.snapshot().best)
}

/// Shares nothing with the solver: it works on the maze's text and the order's letters.
fn textbook(
    grid: &[Vec<char>],
    order: &str,
    path: &mut Vec<(i32, i32)>,
    found: &mut Vec<Vec<Square>>,
) {
    let letter = |(row, col): (i32, i32)| grid.get(row as usize)?.get(col as usize).copied();
    let (row, col) = path[path.len() - 1];
    if letter((row, col)) == Some('E') {
        return found
            .push(path.iter().map(|&(row, col)| Square::new(row as u16, col as u16)).collect());
    }
    for direction in order.chars() {
        let next = match direction {
            'D' => (row + 1, col),
            'U' => (row - 1, col),
            'R' => (row, col + 1),
            _ => (row, col - 1),
        };
        if matches!(letter(next), Some('.' | 'E')) && !path.contains(&next) {
            path.push(next);
            textbook(grid, order, path, found);
            path.pop();
        }
    }
}

/// Scattered walls, with the start and the exit anywhere.
fn scattered(random: &mut Random) -> Maze {
    let mut maze = Maze::open(Size::new(2 + random.below(4) as u16, 2 + random.below(4) as u16));
    let size = maze.size();
    maze.move_end(maze.start(), size.square_at(random.below(size.area())));
    maze.move_end(maze.exit(), size.square_at(random.below(size.area())));
    for square in size.squares() {
        maze.set_wall(square, random.below(4) == 0);
    }
    maze
}

#[test]
fn published_counts_and_shortest_paths() {
    let open = |side| Maze::open(Size::square(side));
    let parsed = |text| Maze::parse(text).unwrap();
    // The open grids are OEIS A007764.
    for (maze, paths, fewest) in [
        (parsed("S..X./.X.../...X./X.X../....E"), 8, Some(8)),
        (open(3), 12, Some(4)),
        (open(4), 184, Some(6)),
        (open(5), 8512, Some(8)),
        (parsed("S.X/.X./X.E"), 0, None),
    ] {
        assert_eq!(search(&maze, Order::USUAL, false, Goal::All).1.solutions, paths);
        assert_eq!(search(&maze, Order::USUAL, false, Goal::Best).2, fewest);
        assert_eq!(count_paths(&maze), Count::Exactly(paths));
    }
    let mut job = Puzzle::Maze.start_job(&Encoded::of(&open(6))).unwrap();
    while !job.work() {}
    assert_eq!(job.answer().unwrap().decode(), Some(Count::Exactly(1_262_816)));
    assert_eq!(count_paths(&open(32)), Count::TooMany);
}

#[test]
fn every_search_and_the_list_agree_with_the_textbook() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let (maze, order) = (scattered(&mut random), random.pick(&Order::all()).unwrap());
        let grid: Vec<Vec<char>> =
            maze.write().split('/').map(|row| row.chars().collect()).collect();
        let mut expected = Vec::new();
        textbook(
            &grid,
            &order.write(),
            &mut vec![(maze.start().row.into(), maze.start().col.into())],
            &mut expected,
        );
        let name = format!("{} {}", maze.write(), order.write());

        assert_eq!(search(&maze, order, false, Goal::All).0, expected, "{name}");
        let fewest = expected.iter().map(|path| path.len() as u64 - 1).min();
        let (improving, _, best) = search(&maze, order, false, Goal::Best);
        assert_eq!((best, maze.fewest_moves().map(u64::from)), (fewest, fewest), "{name}");
        assert!(improving.is_sorted_by(|earlier, later| earlier.len() > later.len()), "{name}");

        let (first, counters, _) = search(&maze, order, true, Goal::First);
        assert_eq!(first, expected[..expected.len().min(1)], "{name}");
        assert!(counters.placements <= maze.size().area() as u64, "{name}");

        let mut list = Puzzle::Maze.open_list(&Encoded::of(&(&maze, order))).unwrap();
        for number in (0..=expected.len()).chain([0]) {
            let fetched = std::iter::repeat_with(|| list.fetch(number as u64)).flatten().next();
            assert_eq!(fetched.unwrap().as_ref(), expected.get(number), "{name}");
        }
    }
}

#[test]
fn a_hint_goes_back_no_further_than_it_must() {
    let maze = Maze::parse("S..E/.XXX/....").unwrap();
    let down = [(0, 0), (1, 0), (2, 0)].map(|(row, col)| Square::new(row, col));
    assert_eq!(Route::new(maze, &down).unwrap().way_on(), Some((1, Square::new(0, 1))));
    assert_eq!(Route::new(Maze::parse("SXE").unwrap(), &[]).unwrap().way_on(), None);
}

#[test]
fn a_random_maze_of_any_size_has_a_path_and_survives_a_link() {
    let mut random = Random::new(2);
    for seed in 0..200 {
        let size = Size::new(1 + random.below(32) as u16, 1 + random.below(32) as u16);
        let maze = Maze::random(size, &mut Random::new(seed));
        assert!(maze.fewest_moves().is_some(), "{}", maze.write());
        assert_eq!(Maze::parse(&maze.write()), Some(maze));
    }
}
