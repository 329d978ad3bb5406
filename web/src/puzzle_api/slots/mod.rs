//! The page of a puzzle with slots. Such a puzzle gives its words and its picture, and the rest is made here.

mod board;
pub mod items;
pub mod listing;
mod menu;
mod play;
mod search_view;
mod solutions;
pub mod text;
mod watch;

pub use board::{Scene, SlotBoard};
pub use menu::change_instance;

use super::PuzzleUi;
use super::check::{CheckUi, Checking};
use super::practice::Practising;
use crate::link::Link;
use crate::state::App;
use messages::{Lang, Locale};
use solver::engine::{Choice, Rejection};
use solver::keys::BadValue;
use solver::puzzle_api::slots::{About, SlotRules, Slots, Way};
use solver::puzzle_api::{Algo, Instance};
use solver::puzzles::Puzzle;
use solver::{Encoded, Size};
use yew::prelude::*;

pub trait SlotsUi {
    fn puzzle(&self) -> Puzzle;
    fn name(&self, locale: Locale) -> &'static str;
    /// As for [`PuzzleUi::emblem`].
    fn emblem(&self) -> &'static str;
    /// An algorithm's name, and its rule in enough detail to follow it by hand.
    fn algo(&self, locale: Locale, algo: u8) -> [&'static str; 2];
    /// One for each of [`About::examples`].
    fn example_names(&self, locale: Locale) -> Vec<&'static str>;
    /// The shapes in which an instance can be typed, and the limits.
    fn how_to_type(&self, locale: Locale) -> String;
    /// As for [`PuzzleUi::program_terms`].
    fn program_terms(&self, locale: Locale) -> &'static str;
    fn own_flaw(&self, locale: Locale, flaw: &Encoded) -> Option<String>;
    fn lesson(&self, number: u16, lang: Lang) -> &'static str;
    /// Where an instance can be drawn by hand.
    fn editor(&self) -> Option<Editor> {
        None
    }
    fn view(&self, instance: &Instance, locale: Locale) -> Box<dyn SlotView>;
}

pub struct Editor {
    /// The names of the two modes: solving, and drawing.
    pub modes: fn(Locale) -> [&'static str; 2],
    pub how_to: fn(Locale) -> &'static str,
    pub draw: fn(&App) -> Html,
}

/// One instance, in one language.
pub trait SlotView {
    /// A few words for the button that changes it.
    fn summary(&self) -> String;
    fn task(&self) -> String;
    fn draw(&self, scene: &Scene) -> Html;
    /// Where a pick is a slot and then a value: each value's key, and how many slots stand in a row.
    fn pad(&self) -> Option<(Vec<Html>, u16)> {
        None
    }
    /// The size of a solution's drawing, at 100 units to one.
    fn drawing_size(&self) -> Size;
    /// SVG text for [`super::solutions::drawing::svg`].
    fn drawing(&self, solution: &[Choice]) -> String;

    fn slot_name(&self, slot: u16) -> String;
    fn value_name(&self, value: u16) -> String;
    /// It begins in lower case, as in "take 12".
    fn choice_name(&self, choice: Choice) -> String;
    /// Why a choice is ruled out, with the numbers.
    fn explain(&self, choice: Choice, why: Rejection) -> String;
    /// Why a choice passes its test, when `made` stand.
    fn why_open(&self, way: Way, made: &[Choice], choice: Choice, best: Option<u64>) -> String;
    /// How far choices that break no rule have come.
    fn standing(&self, choices: &[Choice]) -> String;
    fn achieved(&self, solution: &[Choice]) -> String;
    /// The reasons for a cut, as [`Slots::reasons`] numbers them.
    fn reasons(&self) -> Vec<String>;

    /// The listing's call that runs when `made` stand, of which `fixed` stood before the search.
    fn call(&self, way: Way, made: &[Choice], fixed: usize) -> String;
    /// The slot that the calls at this depth fill, if they all fill the same.
    fn slot_at(&self, way: Way, fixed: &[Choice], depth: usize) -> Option<u16>;
    /// A few characters that tell a node of the tree from its siblings.
    fn node_name(&self, way: Way, choice: Choice) -> String;
    /// A few short lines for a node of the tree, or none if they would not fit. See `Sketch::Lines`.
    fn state(&self, made: &[Choice]) -> Vec<String>;
    /// A word for the tree, on how a choice clashes with an earlier one.
    fn clash_name(&self, _choice: Choice, _other: Choice) -> &'static str {
        ""
    }
    fn fill(&self, program: &mut listings::Program, way: Way, fixed: &[Choice]);
}

/// Makes a [`PuzzleUi`] of a [`SlotsUi`].
#[derive(Clone, Copy)]
pub struct SlotPages(pub &'static dyn SlotsUi);

impl PartialEq for SlotPages {
    fn eq(&self, other: &Self) -> bool {
        self.0.puzzle() == other.0.puzzle()
    }
}

impl SlotPages {
    pub fn rules(self) -> &'static dyn SlotRules {
        self.0.puzzle().rules().as_slots().expect("only a puzzle with slots has these pages")
    }

    pub fn about(self) -> &'static About {
        self.rules().about()
    }

    pub fn open(self, instance: &Instance, locale: Locale) -> (Box<dyn Slots>, Box<dyn SlotView>) {
        (self.rules().open(instance), self.0.view(instance, locale))
    }

    pub fn board(self, instance: &Instance, locale: Locale, scene: Scene) -> Html {
        html! { <SlotBoard pages={self} instance={instance.clone()} {locale} {scene} /> }
    }

    /// An algorithm with all of its pruning.
    pub fn way(self, algo: Algo) -> Way {
        Way::named(self.about(), algo, &Default::default())
    }
}

impl PuzzleUi for SlotPages {
    fn name(&self, locale: Locale) -> &'static str {
        self.0.name(locale)
    }

    fn emblem(&self) -> &'static str {
        self.0.emblem()
    }

    fn algo_name(&self, locale: Locale, algo: Algo) -> &'static str {
        self.0.algo(locale, self.way(algo).algo)[0]
    }

    fn board_controls(&self, app: &App) -> Html {
        html! { <menu::InstanceMenu key={self.about().id} pages={*self} app={app.clone()} /> }
    }

    fn why_bad(&self, locale: Locale, bad: &BadValue) -> Option<String> {
        Some(text::flaw(locale, self.0, &bad.cause.as_ref()?.decode()?))
    }

    fn lesson(&self, number: u16, lang: Lang) -> &'static str {
        self.0.lesson(number, lang)
    }

    fn position_board(&self, locale: Locale, link: &Link, on_pick: Callback<Choice>) -> Html {
        self.board(
            &link.instance,
            locale,
            Scene { on_pick: Some(on_pick), ..Scene::of(&link.position.placed) },
        )
    }

    fn pick_position(&self, link: &mut Link, choice: Choice) {
        link.position.placed =
            self.rules().open(&link.instance).with_choice(&link.position.placed, choice);
    }

    fn task(&self, locale: Locale, instance: &Instance) -> String {
        self.0.view(instance, locale).task()
    }

    fn program_terms(&self, locale: Locale) -> &'static str {
        self.0.program_terms(locale)
    }

    fn practising(&self) -> Practising {
        Practising::OnSlots(*self)
    }
}

impl CheckUi for SlotPages {
    fn checking(&self) -> Checking {
        Checking::OnSlots(*self)
    }
}
