//! Solutions for the knight's tour.

mod counter;
mod text;

use crate::components::board::{Board, Counted, Picture};
use crate::link::{Link, Listing, Lock};
use crate::puzzle_api::solutions::progress::Progress;
use crate::puzzle_api::solutions::{
    Counter, Counts, Gallery, ListWords, Renumbering, SolutionsUi, chooser_card, drawing,
    step_grids_format, watching_all,
};
use crate::puzzles::knight::KnightUi;
use crate::state::App;
use counter::TourCounter;
use messages::board::{no_tour, pair};
use messages::{Locale, sentences};
use protocol::List;
use solver::puzzle_api::Searches;
use solver::puzzles::Puzzle;
use solver::puzzles::knight::{Knight, NoTour, Walk, walk};
use solver::{Encoded, Format, Square};
use yew::prelude::*;

impl SolutionsUi for KnightUi {
    fn gallery(&self, link: &Link) -> Box<dyn Gallery> {
        Box::new(TourGallery(link.clone()))
    }

    fn counter(&self, on_change: Callback<()>) -> Box<dyn Counter> {
        Box::new(TourCounter::new(on_change))
    }
}

struct TourGallery(Link);

impl TourGallery {
    fn start(&self) -> Walk {
        walk(&self.0.instance, &[self.0.first_square()])
    }
}

impl Gallery for TourGallery {
    fn list(&self) -> List {
        let order = Knight::method(self.0.algo, &self.0.search_keys);
        List {
            puzzle: Puzzle::Knight,
            size: self.0.instance.size,
            which: Encoded::of(&(self.start(), order)),
        }
    }

    fn words(&self, locale: Locale) -> ListWords {
        ListWords {
            name: text::tour_list(locale),
            noun: ["tour", "tours", "条路线"],
            entry: text::tour_number,
            about: text::about_tours(locale),
            too_large: text::too_many_tours(locale).to_owned(),
            scope: text::starting_at(locale, &pair(locale, self.0.first_square())),
            why_empty: NoTour::of(&self.start()).map(|reason| no_tour(locale, reason)),
        }
    }

    fn draw(&self, tour: &[Square], with_steps: bool) -> String {
        let mut svg = drawing::chequer(self.0.instance.size);
        drawing::add_path(&mut svg, tour, with_steps);
        drawing::svg(self.0.instance.size, &svg)
    }

    fn caption(&self, _: Locale, _: &[Square]) -> Option<String> {
        None
    }

    fn group(&self, _: Locale, _: &[Square]) -> Option<Vec<(&'static str, Vec<Square>)>> {
        None
    }

    fn is_grouped(&self) -> bool {
        false
    }

    fn is_walked(&self) -> bool {
        true
    }

    fn file_name(&self) -> &'static str {
        "knight"
    }

    fn formats(&self, locale: Locale) -> Vec<(Format, AttrValue)> {
        step_grids_format(locale)
    }

    fn grouping(&self, _: &App) -> Option<Html> {
        None
    }

    fn chooser(&self, app: &App, counts: &Counts, _: Callback<String>) -> Option<Html> {
        let (link, locale, known) = (&self.0, app.locale, &counts.by_square);
        let mut picture = Picture::empty(link.instance.size);
        let values: Vec<u64> = known.iter().map(|count| count.unwrap_or(0)).collect();
        picture.add_counts(&values, Counted::Solutions, &|square| {
            known[link.instance.size.index(square)].is_some()
        });
        picture.band = Some((link.first_square(), link.first_square()));
        let choose = app.edit(|link, start| {
            link.instance.start = Some(start);
            link.listing = Listing::default();
        });
        let on_pick = link.allows(Lock::Board).then_some(choose);
        let how = if on_pick.is_some() { text::start_how(locale) } else { "" };
        let key = if known.is_empty() { "" } else { text::start_key(locale) };
        let body = html! {
            <>
                <Board {picture} {locale} class="still" {on_pick} />
                <p class="note">{ sentences(locale, &[how, key]) }</p>
            </>
        };
        Some(chooser_card(text::start_title(locale), counts.progress != Progress::TooLarge, body))
    }

    fn renumbering(&self, _: &[Square]) -> Option<Renumbering> {
        None
    }

    fn watching(&self, number: u64) -> Link {
        watching_all(&self.0, number)
    }
}
