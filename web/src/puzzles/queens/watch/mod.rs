//! Watch for queens.

mod data;
mod recorded;
mod search;
mod sentence;
pub mod text;

use super::listing;
use crate::components::{Sentence, Tone};
use crate::link::Link;
use crate::puzzle_api::recorded::Recorded;
use crate::puzzle_api::search_view::SearchView;
use crate::puzzle_api::watch::{CostTable, Extras, WatchUi, usual_goal_name};
use crate::puzzles::queens::QueensUi;
use crate::state::App;
use listings::{Language, Program};
use messages::board::conflict;
use messages::{Grouped, Locale};
use recorded::RecordedQueens;
use search::QueensSearch;
use solver::engine::{Counters, Goal};
use solver::puzzle_api::{Algo, HandMethod, Instance};
use solver::puzzles::queens::{Algorithm, GivensError, givens_with_queens};
use solver::puzzles::{Problem, Setup};
use yew::prelude::*;

/// Placements. It admits `brute` at n = 8.
const BUDGET: u64 = 25_000_000;

impl WatchUi for QueensUi {
    fn search_view<'a>(&self, setup: &'a Setup, locale: Locale) -> Box<dyn SearchView + 'a> {
        match &setup.problem {
            Problem::Queens(givens, algorithm) => {
                Box::new(QueensSearch::new(givens, *algorithm, setup.goal, locale))
            }
            Problem::Recorded(recording) => {
                Box::new(Recorded { rules: Box::new(RecordedQueens(recording)), locale })
            }
            _ => unreachable!("each puzzle is given only its own searches"),
        }
    }

    fn listing(&self, setup: &Setup, language: Language, locale: Locale) -> listings::Listing {
        let mut program = Program::new(setup.goal, language, locale);
        if let Problem::Queens(givens, algorithm) = &setup.problem {
            listing::fill(&mut program, givens, *algorithm);
        }
        program.listing()
    }

    fn goal_name(&self, locale: Locale, goal: Goal) -> &'static str {
        usual_goal_name(locale, goal)
    }

    fn search_controls(&self, _: &App) -> Option<Html> {
        None
    }

    fn about_checks(&self, locale: Locale, algo: Algo) -> Option<&'static str> {
        match Algorithm::named(algo) {
            Algorithm::Flags => Some(text::flags_checks(locale)),
            Algorithm::Brute => Some(text::brute_checks(locale)),
            Algorithm::Bits => Some(text::bits_checks(locale)),
            Algorithm::Forward => Some(text::forward_checks(locale)),
            Algorithm::Scan | Algorithm::Swap | Algorithm::Loop => None,
        }
    }

    fn warning(&self, locale: Locale, link: &Link) -> Option<Sentence> {
        match givens_with_queens(&link.instance, &link.position) {
            Err(GivensError::Clash(clash)) if link.from_position => Some(
                Tone::Conflict
                    .says(conflict(locale, clash))
                    .then(locale, text::cannot_continue(locale)),
            ),
            _ => None,
        }
    }

    fn extras(&self, _: Locale, algo: Algo) -> Extras {
        Extras { has_first_button: Algorithm::named(algo) == Algorithm::Loop, ..Extras::default() }
    }

    fn rival(&self, algo: Algo) -> Algo {
        if matches!(Algorithm::named(algo), Algorithm::Brute | Algorithm::Forward) {
            Algorithm::Scan.algo()
        } else {
            Algorithm::Brute.algo()
        }
    }

    fn cost_table(&self, locale: Locale, goal: Goal) -> Option<CostTable> {
        let caption = if goal == Goal::All {
            text::all_costs(locale).to_owned()
        } else {
            text::first_costs(locale, &Grouped(BUDGET))
        };
        Some(CostTable {
            sides: 4..=10,
            instance: Instance::plain,
            goal,
            budget: BUDGET,
            formula,
            caption,
        })
    }

    fn lack_of_solutions(
        &self,
        locale: Locale,
        _: &Setup,
        has_found_none: bool,
    ) -> Option<&'static str> {
        has_found_none.then(|| text::none_exists(locale))
    }
}

fn formula(n: u16, algo: Algo, goal: Goal) -> Option<Counters> {
    let is_too_long = Algorithm::named(algo) == Algorithm::Brute && goal == Goal::All && n > 8;
    is_too_long.then(|| all_boards(n))
}

/// Without pruning there are nⁿ full boards, and n + n² + … + nⁿ placements.
fn all_boards(n: u16) -> Counters {
    let level = |depth: u16| u64::from(n).pow(depth.into());
    Counters { checks: level(n), placements: (1..=n).map(level).sum(), ..Counters::default() }
}

#[test]
fn the_formula_agrees_with_the_search() {
    let link = Link::read(&mut solver::keys::Reader::new("n=5&algo=brute"));
    let mut run = solver::engine::Run::new(&link.setup(link.algo));
    run.advance_to(u64::MAX);
    let (expected, found) = (all_boards(5), run.counters());
    assert_eq!((expected.checks, expected.placements), (found.checks, found.placements));
}
