//! Instances as books and judges give them.

use super::puzzles;
use proptest::prelude::*;
use solver::keys::Writer;
use solver::puzzle_api::Level;
use solver::puzzle_api::slots::{Flaw, PLACES};
use solver::puzzles::Puzzle;
use solver::puzzles::colouring::ColouringFlaw;
use solver::puzzles::knapsack::KnapsackFlaw;
use solver::puzzles::sudoku::SudokuFlaw;
use solver::{Random, Square};

/// As link keys.
fn read(puzzle: Puzzle, text: &str) -> Result<String, Flaw> {
    let mut writer = Writer::default();
    puzzle
        .rules()
        .as_slots()
        .unwrap()
        .read_typed(text)
        .map_err(|bad| bad.flaw)?
        .terms()
        .write(&mut writer);
    Ok(writer.finish())
}

fn check(puzzle: Puzzle, keys: &str, texts: &[&str]) {
    for text in texts {
        for saved in [text.to_string(), format!("\u{feff}{}\r\n\r\n", text.replace('\n', " \r\n"))]
        {
            assert_eq!(read(puzzle, &saved).as_deref(), Ok(keys), "{saved}");
        }
    }
}

#[test]
fn each_way_of_writing_an_instance_gives_the_same() {
    check(
        Puzzle::Permutations,
        "items=1,2,3",
        &["1 2 3", "[1,2,3]", "１，２、３", "3", "3\n1 2 3", "nums = [1, 2, 3]", "123", "1\n2\n3"],
    );
    check(
        Puzzle::Permutations,
        "items=a,a,c,c",
        &["aacc", "4\naacc", "['a', 'a', 'c', 'c']", "\"aacc\""],
    );
    check(
        Puzzle::Subsets,
        "items=2,2,6,5,4&target=10",
        &[
            "5 10\n2 2 6 5 4",
            "2, 2, 6, 5, 4\n10",
            "S = {2，2，6，5，4}，c = 10",
            "n=5, M=10, W=(2,2,6,5,4)",
            "5\n2 2 6 5 4\n10",
            "candidates = [2,2,6,5,4], target = 10",
            "集合：2 2 6 5 4\n目标和：10",
            "5 10\n2\n2\n6\n5\n4",
        ],
    );
    check(Puzzle::Subsets, "items=1,2,3", &["1 2 3", "3\n1 2 3", "nums = [1,2,3]"]);
    check(
        Puzzle::Knapsack,
        "capacity=30&values=45,25,25&weights=16,15,15",
        &[
            "n=3, w=[16,15,15], p=[45,25,25], c=30",
            "3 30\n16 45\n15 25\n15 25",
            "30 3\n16 45\n15 25\n15 25",
            "3 30\n16 15 15\n45 25 25",
            "价值：45、25、25\n重量：16、15、15\n背包容量：３０",
            "val = {45, 25, 25}; wt = {16, 15, 15}; W = 30",
            "16 15 15\n45 25 25\n30",
            "weights\n16 15 15\nvalues\n45 25 25\ncapacity\n30",
        ],
    );
    check(
        Puzzle::Colouring,
        "colours=3&edges=0-1,0-3,1-2,2-3",
        &[
            "0-1, 1-2, 2-3, 3-0",
            "1 2\n2 3\n3 4\n4 1",
            "4 4 3\n1 2\n2 3\n3 4\n4 1",
            "4 4\n0 1\n1 2\n2 3\n3 0",
            "A-B B-C C-D D-A",
            "0 1 0 1\n1 0 1 0\n0 1 0 1\n1 0 1 0",
            "[[0,1,0,1],[1,0,1,0],[0,1,0,1],[1,0,1,0]]",
            "4 3\n0101\n1010\n0101\n1010",
            "(v1，v2)，(v2，v3)，(v3，v4)，(v4，v1)",
            "edges = [[0,1],[1,2],[2,3],[3,0]]\nm = 3",
            "0 1 0 1\n0 0 1 0\n0 0 0 1\n0 0 0 0",
        ],
    );
    check(
        Puzzle::Colouring,
        "colours=2&edges=0-1&vertices=3",
        &["3 1 2\n1 2", "n = 3, m = 2\n0-1", "颜色数：2\n0 1 0\n1 0 0\n0 0 0"],
    );
    check(
        Puzzle::Sudoku,
        "grid=0004003001002000",
        &[
            "0004003001002000",
            "...4\n..3.\n.1..\n2...",
            "0 0 | 0 4\n0 0 | 3 0\n----+----\n0 1 | 0 0\n2 0 | 0 0",
            "board = [[\".\",\".\",\".\",\"4\"],[\".\",\".\",\"3\",\".\"],[\".\",\"1\",\".\",\".\"],[\"2\",\".\",\".\",\".\"]]",
            "０００４ ００３０ ０１００ ２０００",
        ],
    );
}

#[test]
fn bad_input_names_its_cause() {
    let range =
        |number: &str, least, most| Flaw::OutOfRange { number: number.to_owned(), least, most };
    let cases = [
        (Puzzle::Permutations, " \n", Flaw::Empty),
        (Puzzle::Permutations, "abcdefghijklm", Flaw::TooMany { count: 13, most: 12 }),
        (Puzzle::Permutations, "<b>, a", Flaw::own(&"<b>")),
        (Puzzle::Subsets, "1 -2 3\n4", range("-2", 1, 100_000)),
        (Puzzle::Subsets, "1 2.5 3", Flaw::NotANumber("2.5".to_owned())),
        (Puzzle::Subsets, "1 2 3\n4 5 6", Flaw::Shape),
        (Puzzle::Subsets, &"1 ".repeat(50_000), Flaw::TooLong),
        (
            Puzzle::Knapsack,
            "w = 1 2 3\nv = 4 5\nc = 6",
            Flaw::own(&KnapsackFlaw::Lengths { weights: 3, values: 2 }),
        ),
        (Puzzle::Knapsack, "w = 1 2 3\nv = 4 5 6", Flaw::own(&KnapsackFlaw::NoCapacity)),
        (Puzzle::Colouring, "0-1, 2-2", Flaw::own(&ColouringFlaw::Loop("2".to_owned()))),
        (Puzzle::Colouring, "0-1, 2", Flaw::own(&ColouringFlaw::HalfEdge("2".to_owned()))),
        (Puzzle::Colouring, "0 1 1\n1 0 0\n0 0 0", Flaw::own(&ColouringFlaw::OneWay(0, 2))),
        (Puzzle::Colouring, "0-25", range("25", 0, 19)),
        (Puzzle::Sudoku, "123", Flaw::own(&SudokuFlaw::Cells(3))),
        (
            Puzzle::Sudoku,
            "0000\n000\n00000\n0000",
            Flaw::own(&SudokuFlaw::Row { row: 1, cells: 3 }),
        ),
        (Puzzle::Sudoku, "5000000000000000", range("5", 0, 4)),
        (
            Puzzle::Sudoku,
            "1000010000000000",
            Flaw::own(&SudokuFlaw::Clash {
                digit: 1,
                cells: [Square::new(0, 0), Square::new(1, 1)],
            }),
        ),
    ];
    for (puzzle, text, flaw) in cases {
        assert_eq!(read(puzzle, text), Err(flaw), "{text}");
    }
}

#[test]
fn an_instance_reads_back_from_its_own_text() {
    for rules in puzzles().map(|puzzle| puzzle.rules().as_slots().unwrap()) {
        let examples = (0..rules.about().examples.len()).map(|index| rules.example(index));
        for slots in examples.chain(
            (0..200).map(|seed| rules.draw(Level::ALL[seed % 3], &mut Random::new(seed as u64))),
        ) {
            assert_eq!(
                rules.read_typed(&slots.typed()).ok().map(|read| read.terms()),
                Some(slots.terms().without(PLACES)),
                "{}",
                slots.typed()
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: proptest::test_runner::RngSeed::Fixed(17), ..ProptestConfig::default() })]

    #[test]
    fn no_text_makes_a_reader_panic_and_what_is_read_fits_a_link(text in "([0-4]{1,2}|[wvcnmA]|[ ,\n]{1,2}|[-=.\\[\\]]|重){0,24}") {
        for rules in puzzles().map(|puzzle| puzzle.rules().as_slots().unwrap()) {
            if let Ok(slots) = rules.read_typed(&text) {
                prop_assert_eq!(rules.open(&slots.instance()).terms(), slots.terms());
            }
        }
    }
}
