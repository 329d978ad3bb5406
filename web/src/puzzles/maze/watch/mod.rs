//! Watch for the maze.

mod search;
mod text;

use super::{MazeUi, listing};
use crate::components::{Sentence, Tone, select};
use crate::link::Link;
use crate::puzzle_api::search_view::SearchView;
use crate::puzzle_api::watch::{CostTable, Extras, WatchUi};
use crate::state::App;
use listings::{Language, Program};
use messages::Locale;
use search::MazeView;
use solver::Size;
use solver::engine::Goal;
use solver::puzzle_api::{Algo, Instance};
use solver::puzzles::maze::{Maze, Order, Strategy, instance_of, order_of, set_order};
use solver::puzzles::{Problem, Setup};
use yew::prelude::*;

/// Placements. It admits every path of the open 6 × 6 grid.
const BUDGET: u64 = 25_000_000;

impl WatchUi for MazeUi {
    fn search_view<'a>(&self, setup: &'a Setup, locale: Locale) -> Box<dyn SearchView + 'a> {
        let Problem::Maze(route, strategy) = &setup.problem else {
            unreachable!("each puzzle is given only its own searches")
        };
        Box::new(MazeView { setup, maze: route.maze(), strategy: *strategy, locale })
    }

    fn listing(&self, setup: &Setup, language: Language, locale: Locale) -> listings::Listing {
        let mut program = Program::new(setup.goal, language, locale);
        if let Problem::Maze(route, strategy) = &setup.problem {
            listing::fill(&mut program, route, *strategy, setup.goal);
        }
        program.listing()
    }

    fn goal_name(&self, locale: Locale, goal: Goal) -> &'static str {
        match goal {
            Goal::First => text::one_path(locale),
            Goal::All => text::all_paths(locale),
            Goal::Best => text::shortest_path(locale),
        }
    }

    fn search_controls(&self, app: &App) -> Option<Html> {
        let arrows = |order: Order| {
            order.0.map(|direction| ["↓", "→", "↑", "←"][direction as usize]).join(" ")
        };
        let orders: Vec<(Order, AttrValue)> =
            Order::all().into_iter().map(|order| (order, arrows(order).into())).collect();
        let change = app.restart(|link, order| set_order(&mut link.search_keys, order));
        Some(select(text::order(app.locale), &orders, order_of(&app.link.search_keys), &change))
    }

    fn about_checks(&self, locale: Locale, _: Algo) -> Option<&'static str> {
        Some(text::about_checks(locale))
    }

    fn warning(&self, locale: Locale, link: &Link) -> Option<Sentence> {
        let keeps_marks = link.algo == Strategy::KEEP || link.versus == Some(Strategy::KEEP);
        (keeps_marks && link.goal != Goal::First)
            .then(|| Tone::Plain.says(text::marks_hide_paths(locale)))
    }

    fn extras(&self, locale: Locale, _: Algo) -> Extras {
        Extras { heat: Some(text::heat(locale)), ..Extras::default() }
    }

    fn rival(&self, algo: Algo) -> Algo {
        if algo == Strategy::KEEP { Strategy::UNMARK } else { Strategy::KEEP }
    }

    fn cost_table(&self, locale: Locale, goal: Goal) -> Option<CostTable> {
        // On an open grid one path is found at once, so the table shows the case in which marks matter.
        let (instance, caption): (fn(Size) -> Instance, _) = match goal {
            Goal::First => (walled_off, text::walled_costs(locale)),
            Goal::All | Goal::Best => {
                (|size| instance_of(&Maze::open(size)), text::open_costs(locale))
            }
        };
        Some(CostTable {
            sides: 3..=6,
            instance,
            goal,
            budget: BUDGET,
            formula: |_, _, _| None,
            caption: caption.to_owned(),
        })
    }

    fn lack_of_solutions(
        &self,
        locale: Locale,
        setup: &Setup,
        has_found_none: bool,
    ) -> Option<&'static str> {
        match &setup.problem {
            Problem::Maze(route, _) if route.maze().fewest_moves().is_none() => {
                Some(super::text::no_path(locale))
            }
            _ => has_found_none.then(|| text::none_from_here(locale)),
        }
    }
}

/// An open grid whose exit is walled in.
fn walled_off(size: Size) -> Instance {
    let mut maze = Maze::open(size);
    for square in maze.beside(maze.exit()) {
        maze.set_wall(square, true);
    }
    instance_of(&maze)
}
