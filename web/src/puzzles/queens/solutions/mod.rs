//! Solutions for queens.

mod counter;
mod pool;
mod schedule;
mod source;
mod text;

use crate::components::board::{Board, Counted, Mark, Picture, Standing};
use crate::components::{segmented, text_button};
use crate::link::{Link, Listing};
use crate::puzzle_api::solutions::{
    Counter, Counts, Gallery, ListWords, Renumbering, SolutionsUi, chooser_card, drawing,
};
use crate::puzzles::queens::{QUEEN, QueensUi, ask, givens_of};
use crate::state::App;
use counter::QueensCounter;
use messages::board::pair;
use messages::{Locale, sentences};
use solver::puzzle_api::Instance;
use solver::puzzles::Puzzle;
use solver::puzzles::queens::{Answer, List, MAX_COUNTED};
use solver::{Encoded, Format, Square};
use source::{Source, has_families};
use std::fmt::Write;
use yew::prelude::*;

impl SolutionsUi for QueensUi {
    fn gallery(&self, link: &Link) -> Box<dyn Gallery> {
        Box::new(QueensGallery { source: Source::of(link), link: link.clone() })
    }

    fn counter(&self, on_change: Callback<()>) -> Box<dyn Counter> {
        Box::new(QueensCounter::new(on_change))
    }
}

struct QueensGallery {
    link: Link,
    source: Source,
}

impl QueensGallery {
    fn scope(&self, locale: Locale) -> String {
        let squares: Vec<_> =
            self.source.through.iter().map(|&square| pair(locale, square)).collect();
        let filter = if squares.is_empty() {
            String::new()
        } else {
            text::only_through(locale, &squares.join(" "))
        };
        let givens = if givens_of(&self.link).is_empty() { "" } else { text::with_givens(locale) };
        sentences(locale, &[&filter, givens])
    }

    fn filter_picture(&self, known: &[Option<u64>]) -> Picture {
        let Instance { size, fixed, .. } = &self.link.instance;
        let mut picture = Picture::empty(*size);
        let queens = [&fixed[..], &self.source.through].concat();
        let counts: Vec<u64> = known.iter().map(|count| count.unwrap_or(0)).collect();
        picture.add_counts(&counts, Counted::Solutions, &|square| {
            counts[size.index(square)] > 0 && !queens.contains(&square)
        });
        for (&queen, key) in queens.iter().zip(0..) {
            let standing = if fixed.contains(&queen) { Standing::Fixed } else { Standing::Placed };
            picture.add_piece(&QUEEN, key, queen, standing);
        }
        picture.mark(&self.link.position.blocked, Mark::Blocked);
        picture
    }
}

impl Gallery for QueensGallery {
    fn list(&self) -> protocol::List {
        protocol::List {
            puzzle: Puzzle::Queens,
            size: self.link.instance.size,
            which: Encoded::of(&self.source.list),
        }
    }

    fn words(&self, locale: Locale) -> ListWords {
        let words = ListWords {
            name: text::solution_list(locale),
            noun: ["solution", "solutions", "个解"],
            entry: text::solution_number,
            about: text::in_search_order(locale),
            too_large: text::too_many_solutions(locale, &MAX_COUNTED),
            scope: self.scope(locale),
            why_empty: None,
        };
        let List::Families(givens) = &self.source.list else { return words };
        ListWords {
            name: text::family_list(locale),
            noun: ["family", "families", "类解"],
            entry: text::family_number,
            about: if givens.is_empty() {
                text::about_families(locale)
            } else {
                text::about_given_families(locale)
            },
            ..words
        }
    }

    /// The queens are one element, which a browser lays out several times as fast as one for each.
    fn draw(&self, queens: &[Square], _: bool) -> String {
        let size = self.link.instance.size;
        let mut svg = drawing::chequer(size) + "<path d='";
        for Square { row, col } in queens {
            _ = write!(svg, "M{col}00 {row}00{}", QUEEN.outline);
        }
        drawing::svg(size, &(svg + "'/>"))
    }

    /// "0 4 7 5 2 6 1 3"
    fn caption(&self, locale: Locale, queens: &[Square]) -> Option<String> {
        let columns: Vec<String> =
            queens.iter().map(|queen| locale.index(queen.col).to_string()).collect();
        Some(columns.join(" "))
    }

    fn group(&self, locale: Locale, board: &[Square]) -> Option<Vec<(&'static str, Vec<Square>)>> {
        let named = |(symmetry, board)| (text::symmetry(locale, symmetry), board);
        self.is_grouped().then(|| self.source.members(board).into_iter().map(named).collect())
    }

    fn is_grouped(&self) -> bool {
        self.source.is_families()
    }

    fn is_walked(&self) -> bool {
        self.source.is_families()
    }

    fn file_name(&self) -> &'static str {
        match self.source.list {
            List::Solutions(_) if self.source.through.is_empty() => "queens",
            List::Solutions(_) => "queens-filtered",
            List::Families(_) => "queens-families",
        }
    }

    fn formats(&self, locale: Locale) -> Vec<(Format, AttrValue)> {
        vec![
            (Format::Lists { one_based: false }, text::lists_from(locale, &0).into()),
            (Format::Lists { one_based: true }, text::lists_from(locale, &1).into()),
            (Format::Grids, text::grids(locale).into()),
            (Format::LeetCode, "LeetCode 51 (JSON)".into()),
            (
                Format::Csv { one_based: locale.one_based },
                text::csv_from(locale, &locale.index(0)).into(),
            ),
        ]
    }

    fn grouping(&self, app: &App) -> Option<Html> {
        let locale = app.locale;
        let groupings = [(false, text::all(locale).into()), (true, text::families(locale).into())];
        let group =
            app.edit(|link, families| link.listing = Listing { families, ..Listing::default() });
        has_families(&self.link)
            .then(|| segmented(text::grouping(locale), &groupings, self.is_grouped(), &group))
    }

    fn chooser(&self, app: &App, counts: &Counts, complain: Callback<String>) -> Option<Html> {
        let (locale, picture) = (app.locale, self.filter_picture(&counts.by_square));
        let (source, page) = (self.source.clone(), app.clone());
        let on_pick = Callback::from(move |square| match source.toggled(&page.link, square) {
            Some(listing) => page.open(Link { listing, ..Link::clone(&page.link) }),
            None => complain.emit(text::cannot_filter(locale, &pair(locale, square))),
        });
        let key = if counts.by_square.is_empty() { "" } else { text::filter_key(locale) };
        let clear = app.edit(|link, ()| link.listing = Listing::default());
        let body = html! {
            <>
                <Board {picture} {locale} class="still" {on_pick} />
                <p class="note">{ sentences(locale, &[text::filter_how(locale), key]) }</p>
                { text_button(text::clear_filter(locale), (!self.source.through.is_empty()).then_some(clear)) }
            </>
        };
        Some(chooser_card(text::filter_title(locale), false, body))
    }

    fn renumbering(&self, board: &[Square]) -> Option<Renumbering> {
        Some(Renumbering {
            request: ask(&self.source.numbering(&self.link, board)?),
            read: |job| match job.decoded()? {
                Answer::Number(before) => Some(before + 1),
                _ => None,
            },
        })
    }

    fn watching(&self, number: u64) -> Link {
        self.source.watching(&self.link, number)
    }
}
