//! The 0-1 knapsack in the page.

mod listing;
mod picture;
mod text;

use crate::puzzle_api::lesson_text;
use crate::puzzle_api::slots::text::{capital, not_tested, take_or_leave};
use crate::puzzle_api::slots::{Scene, SlotView, SlotsUi, items};
use messages::{Grouped, Lang, Locale, counted};
use solver::engine::{Choice, Rejection};
use solver::puzzle_api::Instance;
use solver::puzzle_api::slots::typed::LARGEST_NUMBER;
use solver::puzzle_api::slots::{Pruning, TAKE, Way, total};
use solver::puzzles::Puzzle;
use solver::puzzles::knapsack::{Bag, FRACTIONAL, KnapsackFlaw, MOST_ITEMS, REMAINING};
use solver::{Encoded, Size};
use yew::prelude::*;

pub struct KnapsackUi;

struct BagView {
    bag: Bag,
    locale: Locale,
}

impl SlotsUi for KnapsackUi {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Knapsack
    }

    fn name(&self, locale: Locale) -> &'static str {
        text::name(locale)
    }

    fn emblem(&self) -> &'static str {
        "M34 26c0-24 32-24 32 0c12 2 16 10 16 20v36q0 8-8 8H26q-8 0-8-8V46c0-10 4-18 16-20zm7 0h18c0-14-18-14-18 0zM32 56v22h36V56z"
    }

    fn algo(&self, locale: Locale, algo: u8) -> [&'static str; 2] {
        match algo {
            FRACTIONAL => [text::fractional(locale), text::fractional_rule(locale)],
            REMAINING => [text::remaining(locale), text::remaining_rule(locale)],
            _ => [text::plain(locale), text::plain_rule(locale)],
        }
    }

    fn example_names(&self, locale: Locale) -> Vec<&'static str> {
        vec![text::three(locale), text::four(locale), text::eight(locale)]
    }

    fn how_to_type(&self, locale: Locale) -> String {
        text::how_to_type(locale, &MOST_ITEMS, &Grouped(LARGEST_NUMBER.into()))
    }

    fn program_terms(&self, locale: Locale) -> &'static str {
        text::program_terms(locale)
    }

    fn own_flaw(&self, locale: Locale, flaw: &Encoded) -> Option<String> {
        Some(match flaw.decode()? {
            KnapsackFlaw::Lengths { weights, values } => text::lengths(locale, &weights, &values),
            KnapsackFlaw::NoCapacity => text::no_capacity(locale).to_owned(),
        })
    }

    fn lesson(&self, _: u16, lang: Lang) -> &'static str {
        lesson_text!(12, lang)
    }

    fn view(&self, instance: &Instance, locale: Locale) -> Box<dyn SlotView> {
        Box::new(BagView { bag: Bag::of(instance), locale })
    }
}

impl BagView {
    /// The weight and the value of a load.
    fn load(&self, choices: &[Choice]) -> (u32, u32) {
        (total(&self.bag.weights, choices), total(&self.bag.values, choices))
    }

    fn bound(&self, way: Way, choices: &[Choice]) -> u32 {
        let (weight, value) = self.load(choices);
        self.bag.bound(way.algo, weight, value, &self.bag.order(way.algo, choices))
    }
}

impl SlotView for BagView {
    fn summary(&self) -> String {
        let items =
            counted(self.locale, self.bag.weights.len() as u64, ["item", "items", "件物品"]);
        text::summary(self.locale, &items, &self.bag.capacity)
    }

    fn task(&self) -> String {
        text::task(self.locale, &self.bag.capacity)
    }

    fn draw(&self, scene: &Scene) -> Html {
        picture::draw(self, scene)
    }

    fn drawing_size(&self) -> Size {
        items::tiles_size(self.bag.weights.len())
    }

    fn drawing(&self, solution: &[Choice]) -> String {
        let tile = |item: usize| {
            (
                format!("{}/{}", self.bag.weights[item], self.bag.values[item]),
                items::is_taken(solution, item),
            )
        };
        items::tiles(&(0..self.bag.weights.len()).map(tile).collect::<Vec<_>>())
    }

    fn slot_name(&self, item: u16) -> String {
        text::item(self.locale, &self.locale.index(item))
    }

    fn value_name(&self, value: u16) -> String {
        take_or_leave(self.locale, value).to_owned()
    }

    fn choice_name(&self, choice: Choice) -> String {
        let say = if choice.col == TAKE { text::take } else { text::leave };
        say(self.locale, &self.slot_name(choice.row))
    }

    fn explain(&self, choice: Choice, why: Rejection) -> String {
        match why {
            Rejection::Over { amount, limit } => {
                text::too_heavy(self.locale, &capital(&self.slot_name(choice.row)), &amount, &limit)
            }
            Rejection::NoBetter { bound, best } => {
                text::bounded(self.locale, &self.slot_name(choice.row), &bound, &best)
            }
            _ => String::new(),
        }
    }

    fn why_open(&self, way: Way, made: &[Choice], choice: Choice, best: Option<u64>) -> String {
        let (locale, after) = (self.locale, [made, &[choice]].concat());
        match best {
            _ if choice.col == TAKE && way.has(Pruning::Capacity) => {
                text::fits(locale, &self.load(&after).0, &self.bag.capacity)
            }
            _ if choice.col == TAKE => not_tested(locale).to_owned(),
            _ if !way.has(Pruning::Bound) => text::no_bound(locale).to_owned(),
            Some(best) => text::promising(locale, &self.bound(way, &after), &best),
            None => text::no_best_yet(locale).to_owned(),
        }
    }

    fn standing(&self, choices: &[Choice]) -> String {
        let (weight, value) = self.load(choices);
        text::load(self.locale, &weight, &self.bag.capacity, &value)
    }

    fn achieved(&self, solution: &[Choice]) -> String {
        let (weight, value) = self.load(solution);
        text::is_best(self.locale, &value, &weight)
    }

    fn reasons(&self) -> Vec<String> {
        vec![text::reason_heavy(self.locale).to_owned(), text::reason_bound(self.locale).to_owned()]
    }

    fn call(&self, _: Way, made: &[Choice], fixed: usize) -> String {
        let (weight, value) = self.load(made);
        format!("solve({}, {weight}, {value})", self.locale.index((made.len() - fixed) as u16))
    }

    fn slot_at(&self, way: Way, fixed: &[Choice], depth: usize) -> Option<u16> {
        self.bag.order(way.algo, fixed).get(depth).copied()
    }

    fn node_name(&self, _: Way, choice: Choice) -> String {
        u8::from(choice.col == TAKE).to_string()
    }

    fn state(&self, made: &[Choice]) -> Vec<String> {
        let (weight, value) = self.load(made);
        let width = self.bag.values.iter().sum::<u32>().to_string().len();
        vec![
            format!("{}{weight:width$}", text::weight_short(self.locale)),
            format!("{}{value:width$}", text::value_short(self.locale)),
        ]
    }

    fn fill(&self, program: &mut listings::Program, way: Way, fixed: &[Choice]) {
        listing::fill(program, &self.bag, way, fixed);
    }
}
