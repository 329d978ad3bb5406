//! Watch for the knight's tour.

mod move_order;
mod recorded;
mod search;
mod start_map;
pub mod text;

use super::listing;
use crate::components::Sentence;
use crate::link::Link;
use crate::puzzle_api::recorded::Recorded;
use crate::puzzle_api::search_view::SearchView;
use crate::puzzle_api::watch::{CostTable, ExtraPane, Extras, WatchUi, usual_goal_name};
use crate::puzzles::knight::KnightUi;
use crate::state::App;
use listings::{Language, Program};
use messages::board::no_tour;
use messages::{Grouped, Locale};
use recorded::RecordedTour;
use search::KnightSearch;
use solver::engine::Goal;
use solver::puzzle_api::{Algo, HandMethod, Instance};
use solver::puzzles::knight::{MoveOrder, NoTour, Order};
use solver::puzzles::{Problem, Setup};
use start_map::StartMap;
use yew::prelude::*;

/// Placements. It admits `clockwise` on 8 × 8.
const BUDGET: u64 = 300_000_000;

impl WatchUi for KnightUi {
    fn search_view<'a>(&self, setup: &'a Setup, locale: Locale) -> Box<dyn SearchView + 'a> {
        match &setup.problem {
            Problem::Knight(walk, order) => {
                Box::new(KnightSearch { walk, order: *order, setup, locale })
            }
            Problem::Recorded(recording) => {
                Box::new(Recorded { rules: Box::new(RecordedTour(recording.size)), locale })
            }
            _ => unreachable!("each puzzle is given only its own searches"),
        }
    }

    fn listing(&self, setup: &Setup, language: Language, locale: Locale) -> listings::Listing {
        let mut program = Program::new(setup.goal, language, locale);
        if let Problem::Knight(walk, order) = &setup.problem {
            listing::fill(&mut program, walk, *order);
        }
        program.listing()
    }

    fn goal_name(&self, locale: Locale, goal: Goal) -> &'static str {
        usual_goal_name(locale, goal)
    }

    fn search_controls(&self, app: &App) -> Option<Html> {
        let custom = Order::Custom(MoveOrder::BASE).algo();
        let is_used = app.link.algo == custom || app.link.versus == Some(custom);
        is_used.then(|| move_order::editor(app))
    }

    fn about_checks(&self, locale: Locale, _: Algo) -> Option<&'static str> {
        Some(text::knight_checks(locale))
    }

    fn warning(&self, _: Locale, _: &Link) -> Option<Sentence> {
        None
    }

    fn extras(&self, locale: Locale, _: Algo) -> Extras {
        Extras {
            has_no_squares: false,
            map: Some(ExtraPane {
                name: text::map(locale),
                draw: |app| html! { <StartMap app={app.clone()} /> },
            }),
            heat: Some(text::heat(locale)),
            pick_start: Some(text::pick_start(locale)),
            has_first_button: false,
        }
    }

    fn rival(&self, algo: Algo) -> Algo {
        if algo == Order::Warnsdorff.algo() {
            Order::Clockwise.algo()
        } else {
            Order::Warnsdorff.algo()
        }
    }

    fn cost_table(&self, locale: Locale, _: Goal) -> Option<CostTable> {
        Some(CostTable {
            sides: 5..=8,
            instance: Instance::plain,
            goal: Goal::First,
            budget: BUDGET,
            formula: |_, _, _| None,
            caption: text::knight_costs(locale, &Grouped(BUDGET)),
        })
    }

    fn lack_of_solutions(
        &self,
        locale: Locale,
        setup: &Setup,
        has_found_none: bool,
    ) -> Option<&'static str> {
        if let Problem::Knight(walk, _) = &setup.problem
            && let Some(reason) = NoTour::of(walk)
        {
            return Some(no_tour(locale, reason));
        }
        has_found_none.then(|| text::no_tour_exists(locale))
    }
}
