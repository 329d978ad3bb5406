//! Seeded properties: what is printed reads back the same, and nothing makes the reader panic.

use crate::samples::all_texts;
use crate::{printed, report, searches};
use homework::{Filter, Finding, Obstacle, Options, Puzzle, Shape, Status, check};
use solver::{Format, Random, Size, Square};

/// `trial` says what went wrong, if anything did.
pub(crate) fn for_seeds(count: u64, trial: impl Fn(Random) -> Option<String>) {
    let failed = |seed| trial(Random::new(seed)).map(|why| format!("seed {seed}: {why}"));
    let failures: Vec<String> = (0..count).filter_map(failed).collect();
    assert!(
        failures.is_empty(),
        "{} failed:\n{}",
        failures.len(),
        failures[..failures.len().min(6)].join("\n")
    );
}

pub(crate) fn squares(columns: &[u16]) -> Vec<Square> {
    columns.iter().zip(0..).map(|(&col, row)| Square::new(row, col)).collect()
}

fn misreading(text: &str, puzzle: Puzzle, boards: &[Vec<Square>]) -> Option<String> {
    let checked = check(text, &Options::default());
    let mut read: Vec<Vec<Square>> = (checked.boards(Filter::All, 0, usize::MAX).iter())
        .map(|board| board.drawing.marks.iter().map(|mark| mark.square).collect())
        .collect();
    if puzzle == Puzzle::Queens {
        read.iter_mut().for_each(|queens| queens.sort());
    }
    let report = checked.report();
    let found =
        (report.obstacle, report.reading.puzzle, report.unread_count, report.claimed, &read[..]);
    (found != (None, puzzle, 0, None, boards))
        .then(|| format!("{:?} {:?} {text:?}", report.obstacle, report.reading.size))
}

#[test]
fn any_queens_boards_in_any_shape_read_back_the_same() {
    let solutions: Vec<_> = (4..=9).map(|n| searches::queens(n, searches::SOUND)).collect();
    for_seeds(4000, |mut random| {
        let pool = &solutions[random.below(solutions.len())];
        let is_sloppy = random.below(3) == 0;
        let mut boards: Vec<_> =
            (0..=random.below(12)).map(|_| pool[random.below(pool.len())].clone()).collect();
        // The first board stays right: a text of wrong boards alone may fairly draw a question.
        for board in boards.iter_mut().skip(1).take(if is_sloppy { usize::MAX } else { 0 }) {
            let (row, n) = (random.below(board.len()), board.len());
            board[row] = random.below(n) as u16;
        }
        let boards: Vec<_> = boards.iter().map(|board| squares(board)).collect();
        misreading(&printed::queens(&boards, &mut random), Puzzle::Queens, &boards)
    });
}

#[test]
fn wrong_boards_in_any_shape_are_never_called_right() {
    for_seeds(6000, |mut random| {
        let n = 4 + random.below(6);
        let is_permutation = random.below(3) > 0;
        let mut boards = Vec::new();
        for _ in 0..=random.below(3) {
            let mut board: Vec<u16> = (0..n as u16).collect();
            (1..n).for_each(|last| board.swap(last, random.below(last + 1)));
            if !is_permutation {
                board[random.below(n)] = random.below(n) as u16;
            }
            boards.push(board);
        }
        let is_solution = |board: &Vec<u16>| {
            (1..=n).all(|rows| searches::passes(&board[..rows], searches::SOUND))
        };
        if boards.iter().all(is_solution) {
            return None;
        }
        let boards: Vec<_> = boards.iter().map(|board| squares(board)).collect();
        let text = printed::queens(&boards, &mut random);
        (report(&text).status() == Status::Right).then(|| format!("{text:?}"))
    });
}

#[test]
fn tours_with_two_steps_swapped_are_never_called_right() {
    for_seeds(600, |mut random| {
        let size = Size::square(5 + random.below(4) as u16);
        let mut path = searches::tour(size, Square::new(0, 0), false).unwrap();
        // Neighbouring steps have different colours, so the swap always breaks a move.
        let step = random.below(path.len() - 1);
        path.swap(step, step + 1);
        let text = printed::tours(size, &[path], &mut random);
        (report(&text).status() == Status::Right).then(|| format!("{text:?}"))
    });
}

#[test]
fn any_tours_in_any_shape_read_back_the_same() {
    let tours = |size: Size| {
        size.squares()
            .filter(|start| start.is_light())
            .filter_map(|start| searches::tour(size, start, false))
            .collect::<Vec<_>>()
    };
    let pools = [(5, 5), (6, 6), (8, 8), (5, 6), (7, 5)]
        .map(|(rows, cols)| Size::new(rows, cols))
        .map(|size| (size, tours(size)));
    for_seeds(600, |mut random| {
        let (size, pool) = &pools[random.below(pools.len())];
        let paths: Vec<_> =
            (0..=random.below(3)).map(|_| pool[random.below(pool.len())].clone()).collect();
        misreading(&printed::tours(*size, &paths, &mut random), Puzzle::Knight, &paths)
    });
}

#[test]
fn every_export_of_solutions_reads_back_as_complete() {
    let exported = |format: Format, size, boards: &[Vec<Square>]| {
        let mut text = format.head(size);
        boards
            .iter()
            .zip(0..)
            .for_each(|(board, number)| format.write(&mut text, size, number, board));
        report(&(text + format.tail()))
    };
    let numbered =
        [false, true].map(|one_based| [Format::Lists { one_based }, Format::Csv { one_based }]);
    for n in [1, 4, 5, 6, 7, 8, 9, 10] {
        let boards: Vec<_> =
            searches::queens(n, searches::SOUND).iter().map(|board| squares(board)).collect();
        // A lone "0" or "1" is a count, until the size is stated.
        let lists = if n > 1 { numbered.as_flattened() } else { &[] }.iter();
        for &format in lists.chain(&[Format::Grids, Format::LeetCode]) {
            let report = exported(format, Size::square(n), &boards);
            assert!(
                matches!(report.findings[..], [Finding::Complete(_)]),
                "{n} {format:?}: {report:?}"
            );
            assert_eq!((report.status(), report.boards as usize), (Status::Right, boards.len()));
        }
    }
    let size = Size::new(3, 4);
    let tours = [[0, 6, 8, 1, 7, 9, 2, 4, 10, 3, 5, 11], [0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 4]];
    let report =
        exported(Format::Steps, size, &tours.map(|ids| ids.map(|id| size.square_at(id)).to_vec()));
    assert!(matches!(report.findings[..], [Finding::CompleteFrom(..)]), "{report:?}");
}

/// Mangled outputs reach far deeper into the reader than random bytes do.
#[test]
fn no_text_and_no_choice_makes_the_checker_panic() {
    let texts = all_texts();
    let splinters = [
        "\n",
        " ",
        "0",
        "-1",
        "99999999999999999999",
        "Q",
        "[",
        "]",
        ",",
        "|",
        "\t",
        ":",
        "a1",
        "\u{1b}[",
        "place 0 0\n",
        "\n\n",
        "40",
    ];
    for_seeds(3000, |mut random| {
        let mut bytes = texts[random.below(texts.len())].clone().into_bytes();
        for _ in 0..=random.below(6) {
            let (at, length) = (random.below(bytes.len() + 1), random.below(4));
            let patch = match random.below(8) {
                0 => vec![random.below(256) as u8],
                1 => texts[random.below(texts.len())].clone().into_bytes(),
                2 => bytes.split_off(at).into_iter().take(length).collect(),
                _ => splinters[random.below(splinters.len())].into(),
            };
            bytes.splice(at..bytes.len().min(at + length), patch);
        }
        let text = String::from_utf8_lossy(&bytes);
        let options = if random.below(2) == 0 { Options::default() } else { choices(&mut random) };
        let outcome = std::panic::catch_unwind(|| {
            let checked = check(&text, &options);
            let (report, listed) = (checked.report(), checked.boards(Filter::All, 0, usize::MAX));
            assert!(report.distinct_valid <= report.valid && report.valid <= report.boards);
            assert!(report.obstacle.is_some() || listed.len() == report.boards as usize);
            let has_no_tour = report.findings.contains(&Finding::NoTourExists);
            assert!(report.causes.is_empty() || report.status() == Status::Wrong || has_no_tour);
            checked.replay(0);
        });
        outcome.err().map(|_| format!("{text:?} {options:?}"))
    });
}

fn choices(random: &mut Random) -> Options {
    let mut flag = || random.pick(&[None, None, Some(false), Some(true)]).unwrap();
    let mut options = Options {
        one_based: flag(),
        column_first: flag(),
        serials: flag(),
        ruler: flag(),
        ..Options::default()
    };
    let shapes = [
        Shape::Lists,
        Shape::Pairs,
        Shape::Grids,
        Shape::StepGrids,
        Shape::SquareIds,
        Shape::Counts,
        Shape::Log,
    ];
    let mut side = || 1 + random.below(7) as u16;
    let (size, square) = (Size::new(side(), side()), Square::new(side() - 1, side() - 1));
    match random.below(7) {
        0 => options.size = Some(size),
        1 => options.size = Some(Size::square(size.rows)),
        2 => options.shape = random.pick(&shapes),
        3 => options.puzzle = random.pick(&[Puzzle::Queens, Puzzle::Knight]),
        4 => options.task.fixed = vec![square],
        5 => options.task.start = Some(square),
        _ => {
            options.task.wanted =
                random.pick(&[homework::Wanted::All, homework::Wanted::First(2)]).unwrap()
        }
    }
    options
}

#[test]
fn limits_are_named_and_the_largest_board_is_checked() {
    let evens_then_odds = |n: u16| (1..n).step_by(2).chain((0..n).step_by(2)).collect::<Vec<_>>();
    assert_eq!(report(&searches::lists(&[evens_then_odds(1000)])).valid, 1);
    assert_eq!(
        report(&searches::lists(&[evens_then_odds(1002)])).obstacle,
        Some(Obstacle::TooLarge)
    );
    assert_eq!(report(&"1".repeat(homework::MAX_BYTES + 1)).obstacle, Some(Obstacle::TooLong));
    for_seeds(50, |mut random| {
        let bytes: Vec<u8> = (0..2000).map(|_| random.below(256) as u8).collect();
        let obstacle = report(&String::from_utf8_lossy(&bytes)).obstacle;
        (obstacle != Some(Obstacle::Binary)).then(|| format!("{obstacle:?}"))
    });
}
