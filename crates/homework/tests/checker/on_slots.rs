//! Answers to the puzzles with slots, as people type them and as programs print them.

use homework::BoardTask;
use homework::on_slots::{Fault, Judge, Verdict};
use proptest::prelude::*;
use solver::keys::Reader;
use solver::puzzles::Puzzle;

fn judge(link: &str) -> Judge {
    let mut reader = Reader::new(link);
    let puzzle: Puzzle = reader.read("puzzle").unwrap();
    let goal = reader.read("goal").unwrap_or(puzzle.rules().default_goal());
    homework::puzzles::judge(&BoardTask {
        puzzle,
        instance: puzzle.rules().read_instance(&mut reader),
        goal,
    })
    .unwrap()
}

fn check(link: &str, cases: &[(Verdict, &[&str])]) {
    let judge = judge(link);
    for (verdict, texts) in cases {
        for text in texts.iter().flat_map(|text| {
            [text.to_string(), format!("\u{feff}{}\r\n", text.replace('\n', " \r\n"))]
        }) {
            let report = judge.of_text(&text);
            assert_eq!(report.verdict, *verdict, "{text}\n{report:?}");
        }
    }
}

#[test]
fn permutations() {
    check(
        "puzzle=permutations",
        &[
            (
                Verdict::AllRight,
                &[
                    "1 2 3\n1 3 2\n2 1 3\n2 3 1\n3 1 2\n3 2 1",
                    "123\n132\n213\n231\n321\n312\n6",
                    "[[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]",
                    "Enter the items: 1 2 3\n1. 1 2 3\n2. 1 3 2\n3. 2 1 3\n4. 2 3 1\n5. 3 1 2\n6. 3 2 1\nTotal: 6",
                    "第1种：1，2，3\n第2种：1，3，2\n第3种：2，1，3\n第4种：2，3，1\n第5种：3，1，2\n第6种：3，2，1\n共有6种排列",
                    "123 132 213 231 312 321",
                ],
            ),
            (Verdict::CountRight(6), &["6", "There are 6 permutations."]),
            (Verdict::CountWrong { claimed: 27, total: 6 }, &["27"]),
            (Verdict::Missing { total: 6 }, &["1 2 3\n1 3 2"]),
            (Verdict::OneOf { total: 6 }, &["1 2 3"]),
            (Verdict::Faulty(1), &["1 2 3\n1 1 2"]),
            (Verdict::Repeats(1), &["1 2 3\n1 3 2\n1 2 3"]),
            (Verdict::PartlyRead, &["1 2 3\n1 3 2\n2 1 3\n2 3 1\n3 1 2\n3 2 1\n1 2"]),
            (Verdict::OtherInstance, &["4 5 6\n4 6 5"]),
            (Verdict::NothingFound, &["hello"]),
        ],
    );
    check(
        "puzzle=permutations&items=a,a,c",
        &[
            (
                Verdict::AllRight,
                &["aac\naca\ncaa\n3", "('a', 'a', 'c')\n('a', 'c', 'a')\n('c', 'a', 'a')"],
            ),
            (Verdict::Repeats(1), &["aac\naac\naca\ncaa"]),
        ],
    );
}

#[test]
fn subsets() {
    check(
        "puzzle=subsets",
        &[
            (
                Verdict::AllRight,
                &[
                    "5 10 15\n5 12 13\n12 18",
                    "{ 15, 10, 5 }\n{ 13, 12, 5 }\n{ 18, 12 }\n3 subsets",
                    "5+10+15=30\n5+12+13=30\n12+18=30",
                    "Set: 5 10 12 13 15 18\nTarget sum: 30\nSubset 1: [5, 10, 15] (sum = 30)\nSubset 2: [5, 12, 13]\nSubset 3: [12, 18]",
                    "1 1 0 0 1 0\n1 0 1 1 0 0\n0 0 1 0 0 1",
                    "110010\n101100\n001001",
                    "x[1]=1 x[2]=1 x[3]=0 x[4]=0 x[5]=1 x[6]=0\nx[1]=1 x[2]=0 x[3]=1 x[4]=1 x[5]=0 x[6]=0\nx[1]=0 x[2]=0 x[3]=1 x[4]=0 x[5]=0 x[6]=1",
                    "1 2 5\n1 3 4\n3 6",
                    "[5, 10, 15]\n[5, 12, 13]\n[12, 18]\nsolutions: 3\nchecks: 50\nplacements: 30",
                ],
            ),
            (
                Verdict::Faulty(1),
                &["5 10 15\n5 12 13\n12 18\n5 10", "5 10 15\n15 15", "5 10 15\n13 18"],
            ),
            (Verdict::Missing { total: 3 }, &["5 10 15\n12 18"]),
            (Verdict::CountWrong { claimed: 0, total: 3 }, &["No Solution!", "无解"]),
        ],
    );
    check(
        "puzzle=subsets&items=2,2,3&target=5",
        &[(Verdict::AllRight, &["2 3", "2 3\n2 3"]), (Verdict::Repeats(1), &["2 3\n2 3\n3 2"])],
    );
    check(
        "puzzle=subsets&items=1,2",
        &[
            (Verdict::AllRight, &["[[], [1], [1, 2], [2]]", "{}\n{1}\n{2}\n{1,2}"]),
            (Verdict::AllButEmpty, &["1 2\n1\n2\n"]),
        ],
    );
    check("puzzle=subsets&items=2,4&target=5", &[(Verdict::CountRight(0), &["No solution", "0"])]);
}

#[test]
fn an_echoed_input_is_no_answer() {
    let five = "原数组: [1, 2, 3]\n1 3 2\n2 1 3\n2 3 1\n3 1 2\n3 2 1";
    check(
        "puzzle=permutations",
        &[
            (Verdict::Missing { total: 6 }, &[five]),
            (Verdict::AllRight, &[&format!("{five}\n1 2 3")]),
        ],
    );
}

#[test]
fn knapsack() {
    check(
        "puzzle=knapsack",
        &[
            (
                Verdict::BestRight(50),
                &[
                    "50",
                    "0 1 1",
                    "50\n0 1 1",
                    "最大价值为：50\n选择的物品：2 3\n总重量：30",
                    "Maximum value = 50\nItems: [1, 2]",
                    "1 0 0\n0 1 1\nbest: 50\nsolutions: 2\nchecks: 12",
                    "Total value: 50, total weight: 30\nitem 2\nitem 3",
                    "[False, True, True]",
                    "最大价值：50，总重量：30",
                    "best: 50, weight: 30",
                ],
            ),
            (
                Verdict::NotBest { value: 45, best: 50 },
                &[
                    "45",
                    "1 0 0",
                    "最大价值:45 剩余物品价值:50",
                    "best value: 45\n1 0 0",
                    "best: 50\n1 0 0",
                ],
            ),
            (Verdict::NotBest { value: 95, best: 50 }, &["95"]),
            (Verdict::Faulty(1), &["1 1 1"]),
        ],
    );
    // 1 2 is the best load if the items count from 0, but this program counts from 1 and says so by its total.
    check(
        "puzzle=knapsack",
        &[(Verdict::NotBest { value: 70, best: 50 }, &["max value: 70\nitems: 1 2"])],
    );
}

#[test]
fn colouring() {
    check(
        "puzzle=colouring&goal=first",
        &[
            (
                Verdict::OneRight,
                &[
                    "1 2 1 2",
                    "0 1 0 2",
                    "ABAB",
                    "red green red blue",
                    "Solution exists: 1 2 1 2",
                    "红 绿 红 绿",
                    "Vertex 0 -> Color 1\nVertex 1 -> Color 2\nVertex 2 -> Color 1\nVertex 3 -> Color 2",
                ],
            ),
            (Verdict::Faulty(1), &["1 2 2 1", "1 2 1 2\n1 2 3 4", "1 2 1 2\n1 2 3 0"]),
            // It is right if there are four colours.
            (Verdict::OtherInstance, &["1 2 3 4"]),
        ],
    );
    check(
        "puzzle=colouring&colours=2&edges=0-1,1-2",
        &[(Verdict::AllRight, &["1 2 1\n2 1 2\n2"]), (Verdict::CountRight(2), &["2"])],
    );
    check(
        "puzzle=colouring&colours=2&edges=0-1,1-2,0-2",
        &[(Verdict::CountRight(0), &["Solution does not exist"])],
    );
}

#[test]
fn sudoku() {
    let link = "puzzle=sudoku&grid=0004003001002000";
    check(
        link,
        &[
            (
                Verdict::OneRight,
                &[
                    "1324423131422413",
                    "1 3 2 4\n4 2 3 1\n3 1 4 2\n2 4 1 3",
                    "Puzzle:\n...4\n..3.\n.1..\n2...\nSolved:\n1 3 | 2 4\n4 2 | 3 1\n----+----\n3 1 | 4 2\n2 4 | 1 3",
                ],
            ),
            (Verdict::Faulty(1), &["1324423131422431", "1324423131422410"]),
            (Verdict::OtherInstance, &["1234341221434321"]),
            (Verdict::CountWrong { claimed: 0, total: 2 }, &["No solution exists"]),
        ],
    );
    assert!(matches!(
        judge(link).of_text("1324423131422410").shown[0].fault,
        Some(Fault::FallsShort)
    ));
}

#[test]
fn a_program_with_numbers_of_its_own_is_not_called_wrong() {
    let verdict = |source, input| judge("puzzle=knapsack").of_program("90", source, input).verdict;
    assert_eq!(verdict("w = [1, 2]; v = [40, 50]; c = 30", ""), Verdict::OtherInstance);
    assert_eq!(
        verdict("read()", "3 30\n16 45\n15 25\n15 25"),
        Verdict::NotBest { value: 90, best: 50 }
    );
    assert_eq!(
        judge("puzzle=subsets").of_program("3", "print(3)", "").verdict,
        Verdict::OtherInstance
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: proptest::test_runner::RngSeed::Fixed(17), ..ProptestConfig::default() })]

    #[test]
    fn no_text_makes_a_judge_panic(text in "([0-5]{1,4}|[xA第]|total|[ ,\n]{1,2}|[-=.:()\\[\\]]){0,30}") {
        for puzzle in ["permutations", "subsets", "knapsack", "colouring", "sudoku"] {
            let report = judge(&format!("puzzle={puzzle}")).of_text(&text);
            prop_assert!(report.distinct <= report.valid && report.valid <= report.answers);
        }
    }
}
