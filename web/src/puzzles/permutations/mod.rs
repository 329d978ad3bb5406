//! Permutations in the page.

mod listing;
mod picture;
mod text;

use crate::puzzle_api::lesson_text;
use crate::puzzle_api::play::text::quoted;
use crate::puzzle_api::slots::{Scene, SlotView, SlotsUi, items};
use messages::{Grouped, Lang, Locale, counted};
use solver::engine::{Choice, Rejection};
use solver::puzzle_api::Instance;
use solver::puzzle_api::slots::{Pruning, Slots, Way};
use solver::puzzles::Puzzle;
use solver::puzzles::permutations::{Items, MOST_ITEMS, SWAP};
use solver::{Encoded, Size};
use yew::prelude::*;

pub struct PermutationsUi;

struct ItemsView {
    items: Items,
    locale: Locale,
}

impl SlotsUi for PermutationsUi {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Permutations
    }

    fn name(&self, locale: Locale) -> &'static str {
        text::name(locale)
    }

    fn emblem(&self) -> &'static str {
        "M6 56h26v30H6zM37 56h26v30H37zm5 5v20h16V61zM68 56h26v30H68zM16 50c2-42 56-44 66-14l9-3l-9 21l-19-13l10-3c-8-22-46-20-48 12z"
    }

    fn algo(&self, locale: Locale, algo: u8) -> [&'static str; 2] {
        if algo == SWAP {
            [text::swap(locale), text::swap_rule(locale)]
        } else {
            [text::used(locale), text::used_rule(locale)]
        }
    }

    fn example_names(&self, locale: Locale) -> Vec<&'static str> {
        vec!["1 2 3", "A B C D", text::with_repeats(locale)]
    }

    fn how_to_type(&self, locale: Locale) -> String {
        text::how_to_type(locale, &MOST_ITEMS)
    }

    fn program_terms(&self, locale: Locale) -> &'static str {
        text::program_terms(locale)
    }

    fn own_flaw(&self, locale: Locale, flaw: &Encoded) -> Option<String> {
        Some(text::bad_label(locale, &quoted(&flaw.decode::<String>()?)))
    }

    fn lesson(&self, _: u16, lang: Lang) -> &'static str {
        lesson_text!(10, lang)
    }

    fn view(&self, instance: &Instance, locale: Locale) -> Box<dyn SlotView> {
        Box::new(ItemsView { items: Items::of(instance), locale })
    }
}

impl SlotView for ItemsView {
    fn summary(&self) -> String {
        counted(self.locale, self.items.0.len() as u64, ["item", "items", "个元素"])
    }

    fn task(&self) -> String {
        text::task(self.locale, &Grouped(self.items.known_count().unwrap_or(0)))
    }

    fn draw(&self, scene: &Scene) -> Html {
        picture::draw(self, scene)
    }

    fn drawing_size(&self) -> Size {
        items::tiles_size(self.items.0.len())
    }

    fn drawing(&self, solution: &[Choice]) -> String {
        items::tiles(
            &solution.iter().map(|choice| (self.value_name(choice.col), true)).collect::<Vec<_>>(),
        )
    }

    fn slot_name(&self, slot: u16) -> String {
        text::slot(self.locale, &self.locale.index(slot))
    }

    /// Equal items are told apart by primes.
    fn value_name(&self, item: u16) -> String {
        let label = self.items.label(item);
        let twins =
            self.items.0[..usize::from(item)].iter().filter(|other| *other == label).count();
        label.to_owned()
            + &"′".repeat(twins.min(3))
            + &if twins > 3 { twins.to_string() } else { String::new() }
    }

    fn choice_name(&self, choice: Choice) -> String {
        text::put(self.locale, &self.value_name(choice.col), &self.slot_name(choice.row))
    }

    fn explain(&self, choice: Choice, why: Rejection) -> String {
        let item = self.value_name(choice.col);
        match why {
            Rejection::Repeats(twin) => text::repeats(
                self.locale,
                &item,
                &self.value_name(twin.col),
                &self.slot_name(choice.row),
            ),
            Rejection::ClashesWith(earlier) => {
                text::in_use(self.locale, &item, &self.slot_name(earlier.row))
            }
            _ => String::new(),
        }
    }

    fn why_open(&self, way: Way, _: &[Choice], choice: Choice, _: Option<u64>) -> String {
        let item = self.value_name(choice.col);
        let has_twin =
            self.items.0.iter().filter(|label| *label == self.items.label(choice.col)).count() > 1;
        if has_twin && way.has(Pruning::Repeats) {
            text::first_of_its_kind(self.locale, &item)
        } else {
            text::is_free(self.locale, &item)
        }
    }

    fn standing(&self, choices: &[Choice]) -> String {
        let left = self.items.0.len() - choices.len();
        text::left(self.locale, &counted(self.locale, left as u64, ["item", "items", "个元素"]))
    }

    fn achieved(&self, solution: &[Choice]) -> String {
        let (rank, total) = (self.items.rank(solution), self.items.known_count().unwrap_or(0));
        text::ranked(self.locale, &self.items.line(solution), &Grouped(rank), &Grouped(total))
    }

    fn reasons(&self) -> Vec<String> {
        vec![
            text::reason_in_use(self.locale).to_owned(),
            text::reason_repeat(self.locale).to_owned(),
        ]
    }

    fn call(&self, _: Way, made: &[Choice], _: usize) -> String {
        format!("solve({})", self.locale.index(made.len() as u16))
    }

    fn slot_at(&self, _: Way, fixed: &[Choice], depth: usize) -> Option<u16> {
        Some((fixed.len() + depth) as u16)
    }

    fn node_name(&self, _: Way, choice: Choice) -> String {
        self.value_name(choice.col)
    }

    fn state(&self, made: &[Choice]) -> Vec<String> {
        let width = self.items.0.iter().map(|label| label.chars().count()).max().unwrap_or(1);
        let slot = |slot| {
            format!(
                "{:width$}",
                made.get(slot).map_or("_", |choice: &Choice| self.items.label(choice.col))
            )
        };
        let slots: Vec<String> = (0..self.items.0.len()).map(slot).collect();
        let is_narrow = self.items.0.iter().all(|label| label.is_ascii());
        let per_line = if is_narrow { (8 / width).max(1) } else { 1 };
        let lines: Vec<String> = slots
            .chunks(per_line)
            .map(|line| line.join(if width > 1 { " " } else { "" }))
            .collect();
        if lines.len() > 4 { Vec::new() } else { lines }
    }

    fn clash_name(&self, _: Choice, _: Choice) -> &'static str {
        text::cut_used(self.locale)
    }

    fn fill(&self, program: &mut listings::Program, way: Way, fixed: &[Choice]) {
        listing::fill(program, &self.items, way, fixed);
    }
}
