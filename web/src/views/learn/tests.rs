use super::lesson::{Block, Lesson};
use crate::link::{all_lessons, puzzle_of_lesson};
use messages::Lang;
use solver::Size;
use solver::engine::{Counters, Event, Run, Snapshot};
use solver::keys::Reader;

const ROOM: &str = "puzzle=maze&maze=S...E/.XXXX/....X/....X/....X";
const BAG: &str =
    "puzzle=knapsack&weights=1,11,21,23,33,43,45,55&values=11,21,31,33,43,53,55,65&capacity=110";
const GRAPH: &str = "puzzle=colouring&edges=0-3,1-4,2-5,3-4,3-5,3-6,4-5,4-6,5-6";
const SUDOKU: &str = "puzzle=sudoku&grid=800000000003600000070090200050007000000045700000100030001000068008500010090000400";

fn moment(fragment: &str) -> Snapshot {
    let mut reader = Reader::new(fragment);
    let link = crate::link::Link::read_whole(&mut reader);
    assert_eq!(reader.bad, [], "{fragment}");
    Run::new(&link.setup(link.algo)).run_to(link.at).snapshot()
}

fn count(fragment: &str) -> Counters {
    moment(&format!("at=end&{fragment}")).counters
}

fn paragraphs(number: u16, lang: Lang) -> Vec<&'static str> {
    let text = |block: Block| if let Block::Paragraph(text) = block { Some(text) } else { None };
    Lesson::new(number, lang).blocks.into_iter().filter_map(text).collect()
}

/// The numbers of two digits or more, in the order written.
fn numbers(paragraph: &str) -> Vec<u64> {
    let words = paragraph.split(|letter: char| !letter.is_ascii_digit() && letter != ',');
    words
        .filter_map(|word| word.replace(',', "").parse().ok())
        .filter(|&number| number > 9)
        .collect()
}

#[test]
fn both_languages_have_the_same_paragraphs_boards_code_and_numbers() {
    for number in all_lessons() {
        let [en, zh] = [Lang::En, Lang::Zh].map(|lang| Lesson::new(number, lang));
        let is_chinese = |text: &str| text.chars().any(|letter| ('一'..='鿿').contains(&letter));
        assert!(is_chinese(zh.title) && !is_chinese(en.title) && !en.title.is_empty());
        assert_eq!(en.blocks.len(), zh.blocks.len(), "lesson {number}");
        for pair in en.blocks.iter().zip(&zh.blocks) {
            match pair {
                (Block::Paragraph(en), Block::Paragraph(zh)) => {
                    assert!(is_chinese(zh) && !is_chinese(en), "{zh}");
                    let [mut en, mut zh] = [en, zh].map(|text| numbers(text));
                    en.sort();
                    zh.sort();
                    assert_eq!(en, zh, "{pair:?}");
                }
                (en, zh) => assert_eq!(en, zh),
            }
        }
    }
}

#[test]
fn every_lesson_is_well_formed_has_a_live_board_and_ends_in_an_exercise() {
    for number in all_lessons() {
        for text in [Lang::En, Lang::Zh].into_iter().flat_map(|lang| paragraphs(number, lang)) {
            assert!(!text.starts_with(['@', '#']) && !text.contains('\n'), "{text}");
            assert_eq!(text.matches('`').count() % 2, 0, "{text}");
            assert!(text.split('`').all(|part| part.matches("**").count() % 2 == 0), "{text}");
        }
        let blocks = Lesson::new(number, Lang::En).blocks;
        let Some(Block::Exercise(exercise)) = blocks.last() else { panic!("lesson {number}") };
        assert_eq!(exercise.method.puzzle(), puzzle_of_lesson(number));
        let mut boards = 0;
        for block in blocks {
            if let Block::Board(fragment) | Block::Search(fragment, _) = block {
                // The worker runs a lesson's search from its start for every step.
                assert!(count(&format!("{fragment}&at=end")).step < 500_000, "{fragment}");
                boards += 1;
            }
            if let Block::Function(fragment, index) = block {
                let link = crate::link::Link::read(&mut Reader::new(fragment));
                for language in listings::Language::ALL {
                    let listing = crate::puzzles::ui(link.puzzle).listing(
                        &link.setup(link.algo),
                        language,
                        Default::default(),
                    );
                    assert!(listing.functions().nth(index).unwrap().len() > 2, "{fragment}");
                }
            }
        }
        assert!(boards > 0, "lesson {number}");
    }
}

#[test]
fn the_numbers_that_lessons_state_are_the_solvers() {
    let eight = count("n=8");
    let (four, unpruned) = (count("n=4"), count("n=4&algo=brute"));
    let tour = |side, algo| count(&format!("puzzle=knight&n={side}&algo={algo}")).placements;
    let all_tours = |algo| count(&format!("puzzle=knight&n=5&goal=all&algo={algo}"));
    let any_eight_squares = (0..8).fold(1, |ways, taken| ways * (64 - taken) / (taken + 1));
    let light = Size::square(5).squares().filter(|square| square.is_light()).count() as u64;
    let (posed, gauss, one_a_row) = (1848, 1850, 8u64.pow(8));
    let (gauss_count, magazine_count) = (76, 40);
    let work = |link: &str, algo: &str| count(&format!("{link}&algo={algo}")).placements;
    let stated: [&[u64]; _] = [
        &[
            posed,
            gauss,
            gauss_count,
            magazine_count,
            eight.solutions,
            any_eight_squares,
            64,
            count("goal=first").placements,
        ],
        &[any_eight_squares, one_a_row],
        &[count("n=4&goal=first").checks],
        &[
            unpruned.checks,
            unpruned.placements,
            four.placements,
            four.checks,
            eight.checks,
            one_a_row,
        ],
        &[eight.solutions, eight.placements, eight.checks, count("algo=swap").checks],
        &[count("algo=loop").checks],
        &[tour(5, "clockwise"), 25, light, 25 - light],
        &[
            tour(5, "clockwise"),
            tour(6, "clockwise"),
            tour(6, "warnsdorff"),
            tour(8, "edges"),
            tour(8, "warnsdorff"),
            all_tours("warnsdorff").solutions,
        ],
        &[count(ROOM).placements, count(&format!("{ROOM}&algo=keep")).placements],
        &[
            (1..=10).product(),
            count("puzzle=permutations&items=1,1,2,2,3").solutions,
            count("puzzle=permutations&items=1,1,2,2,3&off=repeats").solutions,
        ],
        &[work("puzzle=subsets", "binary&off=over;short"), work("puzzle=subsets", "binary")],
        &[
            work(BAG, "plain"),
            work(BAG, "remaining"),
            work(BAG, "fractional"),
            moment(&format!("{BAG}&at=end")).best.unwrap(),
        ],
        &[
            3u64.pow(4),
            count("puzzle=colouring").solutions,
            work(GRAPH, "scan"),
            work(GRAPH, "degree"),
        ],
        &[work(SUDOKU, "scan"), work(SUDOKU, "forward"), work(SUDOKU, "fewest")],
        &[],
        &[],
        &[],
        &[],
    ];
    assert_eq!(stated.len(), all_lessons().len());
    for (number, stated) in (1..).zip(stated) {
        assert_eq!(numbers(&paragraphs(number, Lang::En).join(" ")), stated, "lesson {number}");
    }

    assert_eq!((four.solutions, unpruned.solutions), (2, 2));
    for algo in ["swap", "flags", "bits"] {
        let refined = count(&format!("algo={algo}"));
        assert_eq!((refined.solutions, refined.placements), (eight.solutions, eight.placements));
    }
    assert_eq!(count("algo=loop"), eight);
    assert_eq!(count("puzzle=maze&goal=all").solutions, 8);
    assert_eq!(count("puzzle=maze&goal=all&algo=keep").solutions, 1);
    assert_eq!(count("puzzle=knight&n=6").backtracks, 0);
    assert_eq!(all_tours("clockwise"), all_tours("warnsdorff"));
}

#[test]
fn the_knights_lesson_opens_on_its_first_dead_end() {
    let search = |block| if let Block::Search(fragment, _) = block { Some(fragment) } else { None };
    let shown = moment(Lesson::new(7, Lang::En).blocks.into_iter().find_map(search).unwrap());
    assert!(shown.counters.backtracks == 0 && matches!(shown.next, Some(Event::Backtrack(_))));
}
