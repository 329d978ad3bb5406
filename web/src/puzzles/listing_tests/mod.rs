//! Every listing is well formed, compiles, and prints what the solver finds.

pub mod cases;
mod lessons;
pub mod running;

use listings::{Language, Listing, Token};
use messages::{Lang, Locale};
use solver::engine::{Counters, Event, Run, StepKind};
use solver::puzzles::{Problem, Setup};

const CHINESE: Locale = Locale { lang: Lang::Zh, one_based: true };

pub fn listing(setup: &Setup, language: Language, locale: Locale) -> Listing {
    let (method, ..) = setup.describe().unwrap();
    super::ui(method.puzzle()).listing(setup, language, locale)
}

#[test]
fn python_programs_agree_with_the_solver() {
    check_programs(Language::Python);
}

#[test]
fn java_programs_agree_with_the_solver() {
    check_programs(Language::Java);
}

#[test]
fn cpp_programs_agree_with_the_solver() {
    check_programs(Language::Cpp);
}

#[test]
fn each_kind_of_step_has_one_line_in_the_core() {
    use StepKind::*;
    for (setup, listing) in every_listing(Locale::default()) {
        let has_checks = !matches!(setup.problem, Problem::Knight(..));
        for (kind, lines) in [(Check, has_checks.into()), (Place, 1), (Solution, 1), (Backtrack, 1)]
        {
            for range in [0..listing.lines.len(), listing.core.clone()] {
                let found = listing.lines[range].iter().filter(|line| line.step == Some(kind));
                assert_eq!(found.count(), lines, "{kind:?} in\n{}", listing.text());
            }
        }
    }
}

#[test]
fn every_puzzles_first_listing_has_the_same_four_parts() {
    for link in solver::puzzles::Puzzle::ALL.iter().map(|&puzzle| crate::link::Link::new(puzzle)) {
        for (language, locale) in
            Language::ALL.into_iter().zip([Locale::default(), CHINESE].into_iter().cycle())
        {
            let listing = listing(&link.setup(link.algo), language, locale);
            let search = listing.lines[listing.core.clone()]
                .iter()
                .take_while(|line| !line.text().is_empty());
            let mut parts: Vec<usize> = search.filter_map(|line| line.part(locale)).collect();
            parts.sort_unstable();
            assert_eq!(parts, [0, 1, 2, 3], "{}", listing.text());
        }
    }
}

#[test]
fn the_core_is_narrow_enough_for_the_code_pane() {
    for (_, listing) in every_listing(Locale::default()) {
        for line in listing.text().lines().take(listing.core.end).skip(listing.core.start) {
            assert!(line.len() <= 64, "{line}");
        }
    }
}

#[test]
fn the_locale_changes_every_comment_and_nothing_else() {
    for ((_, english), (_, chinese)) in every_listing(Locale::default()).zip(every_listing(CHINESE))
    {
        assert_eq!(english.core, chinese.core);
        let tokens = |listing: Listing| listing.lines.into_iter().flat_map(|line| line.tokens);
        for (english, chinese) in tokens(english).zip(tokens(chinese)) {
            assert!(english.1.is_ascii(), "{english:?}");
            assert_eq!(english == chinese, english.0 != Token::Comment, "{english:?}");
        }
    }
}

#[test]
fn a_plain_search_shows_no_code_for_anything_else() {
    for setup in cases::plain() {
        for language in Language::ALL {
            let text = listing(&setup, language, Locale::default()).text().to_lowercase();
            for word in ["fixed", "blocked", "allowed", "closes", "path", "recursionlimit"] {
                assert!(!text.contains(word), "{word} in\n{text}");
            }
        }
    }
}

fn every_listing(locale: Locale) -> impl Iterator<Item = (Setup, Listing)> {
    cases::all().into_iter().flat_map(move |setup| {
        Language::ALL.map(|language| (setup.clone(), listing(&setup, language, locale)))
    })
}

fn check_programs(language: Language) {
    let setups = cases::all();
    let locales = [Locale::default(), CHINESE].into_iter().cycle();
    let texts: Vec<String> = (setups.iter().zip(locales))
        .map(|(setup, locale)| listing(setup, language, locale).text())
        .collect();
    let Some(outputs) = running::outputs("listings", language, &texts) else { return };
    assert_eq!(outputs.len(), setups.len());
    for ((setup, text), output) in setups.iter().zip(&texts).zip(outputs) {
        let (mut expected, counters) = solution_lines(setup);
        expected.push(format!("solutions: {}", counters.solutions));
        expected.push(format!("checks: {}", counters.checks));
        expected.push(format!("placements: {}", counters.placements));
        assert_eq!(printed_lines(&output), expected, "from\n{text}");
        assert_eq!(printed_in_the_page(text), output, "from\n{text}");
    }
}

/// What "Edit and run" gives.
fn printed_in_the_page(text: &str) -> String {
    assert!(program::is_source(text));
    let mut run =
        runner::Run::new(&program::Launch::new(text, program::Language::detect(text), ""));
    while !run.work() {}
    assert_eq!(run.ending(), Some(&program::Ending::Normally), "from\n{text}");
    run.outcome(usize::MAX).output
}

fn printed_lines(output: &str) -> Vec<String> {
    output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

fn solution_lines(setup: &Setup) -> (Vec<String>, Counters) {
    let size = setup.size();
    let mut run = Run::new(setup);
    let mut lines = Vec::new();
    let joined =
        |numbers: &[usize]| numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
    while let Some(event) = run.step() {
        if event != Event::Solution {
            continue;
        }
        let mut pieces = [setup.fixed(), &run.path()].concat();
        if let Problem::Queens(_, algorithm) = setup.problem {
            if algorithm == solver::puzzles::queens::Algorithm::Flags {
                pieces.iter_mut().for_each(|queen| *queen = queen.transposed());
            }
            pieces.sort();
            lines.push(joined(&pieces.iter().map(|queen| queen.col.into()).collect::<Vec<_>>()));
        } else if let Some((method, instance, _)) = setup.describe()
            && let Some(rules) = method.puzzle().rules().as_slots()
        {
            let line = rules.open(&instance).line(&pieces);
            match setup.problem {
                Problem::Subsets(..) => lines.push(line.replace('{', "[").replace('}', "]")),
                Problem::Sudoku(..) => {
                    let digits: Vec<usize> =
                        line.bytes().map(|digit| usize::from(digit - b'0')).collect();
                    lines
                        .extend(digits.chunks(size.cols.into()).map(joined).chain([String::new()]));
                }
                _ => lines.push(line),
            }
        } else if let Problem::Maze(..) = setup.problem {
            let squares: Vec<String> =
                pieces.iter().map(|square| format!("({},{})", square.row, square.col)).collect();
            lines.push(squares.join(" "));
        } else {
            let mut board = vec![0; size.area()];
            pieces.iter().zip(1..).for_each(|(&square, step)| board[size.index(square)] = step);
            lines.extend(board.chunks(size.cols.into()).map(joined).chain([String::new()]));
        }
    }
    if let Problem::Knapsack(..) = setup.problem {
        lines.push(format!("best: {}", run.snapshot().best.unwrap()));
    }
    (lines, run.counters())
}

#[test]
fn line_by_line_a_listing_makes_the_steps_of_its_search() {
    for (setup, listing) in every_listing(Locale::default()) {
        let (launch, marks) = crate::views::program::listing::runnable(&listing);
        assert!(
            !launch.source.contains("placements") && !launch.source.contains("checks"),
            "{}",
            launch.source
        );
        let mut timeline = runner::Timeline::new(&launch);
        timeline.marks = Some(marks);
        let mut go = |motion| {
            timeline.go(motion);
            while !timeline.work() {}
            timeline.moment().expect(&launch.source)
        };
        let steps = Run::new(&setup).run_to(solver::engine::Target::Step(60)).counters().step;
        let early = go(program::Motion::SearchStep(steps));
        assert_eq!(early.search_step, Some(steps), "{}", launch.source);
        let all = solution_lines(&setup).1.step;
        if all < 2000 {
            let last = go(program::Motion::To(u64::MAX));
            assert_eq!(last.search_step.is_some(), last.step <= 1_000_000);
            // The loop's last `return` finds no solution, on the line that would.
            let has_loop = launch.source.contains("return row == n");
            let extra = last.search_step.map_or(0, |made| made - all);
            assert!(extra <= u64::from(has_loop), "{extra} in\n{}", launch.source);
            assert_eq!(last.ending, Some(program::Ending::Normally));
        }
    }
}
