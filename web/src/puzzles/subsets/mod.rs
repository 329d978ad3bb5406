//! Subsets in the page.

mod listing;
mod picture;
mod text;

use crate::puzzle_api::lesson_text;
use crate::puzzle_api::slots::text::{capital, not_tested, pruning, take_or_leave};
use crate::puzzle_api::slots::{Scene, SlotView, SlotsUi, items};
use messages::{Grouped, Lang, Locale, counted};
use solver::engine::{Choice, Rejection};
use solver::puzzle_api::Instance;
use solver::puzzle_api::slots::typed::{LARGEST_NUMBER, joined};
use solver::puzzle_api::slots::{Pruning, Slots, TAKE, Way, open_slots, taken, total};
use solver::puzzles::Puzzle;
use solver::puzzles::subsets::{MOST_ITEMS, START, Set};
use solver::{Encoded, Size};
use yew::prelude::*;

pub struct SubsetsUi;

struct SetView {
    set: Set,
    locale: Locale,
}

impl SlotsUi for SubsetsUi {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Subsets
    }

    fn name(&self, locale: Locale) -> &'static str {
        text::name(locale)
    }

    fn emblem(&self) -> &'static str {
        "M14 14h32v32H14zM54 14h32v32H54zm6 6v20h20V20zM14 54h32v32H14zm6 6v20h20V60zM54 54h32v32H54z"
    }

    fn algo(&self, locale: Locale, algo: u8) -> [&'static str; 2] {
        if algo == START {
            [text::start(locale), text::start_rule(locale)]
        } else {
            [text::binary(locale), text::binary_rule(locale)]
        }
    }

    fn example_names(&self, locale: Locale) -> Vec<&'static str> {
        vec![text::sum_30(locale), text::sum_31(locale), text::all_subsets(locale)]
    }

    fn how_to_type(&self, locale: Locale) -> String {
        text::how_to_type(locale, &MOST_ITEMS, &Grouped(LARGEST_NUMBER.into()))
    }

    fn program_terms(&self, locale: Locale) -> &'static str {
        text::program_terms(locale)
    }

    fn own_flaw(&self, _: Locale, _: &Encoded) -> Option<String> {
        None
    }

    fn lesson(&self, _: u16, lang: Lang) -> &'static str {
        lesson_text!(11, lang)
    }

    fn view(&self, instance: &Instance, locale: Locale) -> Box<dyn SlotView> {
        Box::new(SetView { set: Set::of(instance), locale })
    }
}

impl SetView {
    fn amount(&self, item: u16) -> u32 {
        self.set.items[usize::from(item)]
    }

    /// The sum of the items that can still be taken. A loop from a start index never goes back to one that it passed.
    fn rest(&self, way: Option<Way>, choices: &[Choice], fixed: usize) -> u32 {
        let latest =
            choices[fixed..].last().filter(|_choice| way.is_some()).map(|choice| choice.row);
        let open = open_slots(self.set.items.len(), choices).into_iter();
        open.filter(|&item| Some(item) > latest).map(|item| self.amount(item)).sum()
    }
}

impl SlotView for SetView {
    fn summary(&self) -> String {
        let items = counted(self.locale, self.set.items.len() as u64, ["item", "items", "个数"]);
        self.set.target.map_or(items.clone(), |target| text::summary(self.locale, &items, &target))
    }

    fn task(&self) -> String {
        match self.set.target {
            Some(target) => text::task(self.locale, &target),
            None => text::any_subset(self.locale, &Grouped(1 << self.set.items.len())),
        }
    }

    fn draw(&self, scene: &Scene) -> Html {
        picture::draw(self, scene)
    }

    fn drawing_size(&self) -> Size {
        items::tiles_size(self.set.items.len())
    }

    fn drawing(&self, solution: &[Choice]) -> String {
        let tile =
            |(item, amount): (usize, &u32)| (amount.to_string(), items::is_taken(solution, item));
        items::tiles(&self.set.items.iter().enumerate().map(tile).collect::<Vec<_>>())
    }

    fn slot_name(&self, item: u16) -> String {
        text::item(self.locale, &self.amount(item))
    }

    fn value_name(&self, value: u16) -> String {
        take_or_leave(self.locale, value).to_owned()
    }

    fn choice_name(&self, choice: Choice) -> String {
        let say = if choice.col == TAKE { text::take } else { text::leave };
        say(self.locale, &self.amount(choice.row))
    }

    fn explain(&self, choice: Choice, why: Rejection) -> String {
        let name = capital(&self.choice_name(choice));
        match why {
            Rejection::Over { amount, limit } => {
                text::too_much(self.locale, &name, &amount, &limit)
            }
            Rejection::Short { most, target } => {
                text::out_of_reach(self.locale, &name, &most, &target)
            }
            _ => String::new(),
        }
    }

    fn why_open(&self, way: Way, made: &[Choice], choice: Choice, _: Option<u64>) -> String {
        let (locale, after) = (self.locale, [made, &[choice]].concat());
        let Some(target) = self.set.target else { return text::no_target(locale).to_owned() };
        let sum = total(&self.set.items, &after);
        let most = sum + self.rest(Some(way), &after, made.len());
        match (way.has(Pruning::Over), way.has(Pruning::Short)) {
            (true, true) => text::within_both(locale, &sum, &target, &most),
            (true, false) => text::not_over(locale, &sum, &target),
            (false, true) => text::in_reach(locale, &most, &target),
            (false, false) => not_tested(locale).to_owned(),
        }
    }

    fn standing(&self, choices: &[Choice]) -> String {
        let sum = total(&self.set.items, choices);
        match self.set.target {
            Some(target) if sum < target => text::to_go(self.locale, &sum, &(target - sum)),
            Some(_) => text::sum_is(self.locale, &sum),
            None => text::so_far(self.locale, &self.set.line(choices)),
        }
    }

    fn achieved(&self, solution: &[Choice]) -> String {
        let amounts: Vec<u32> =
            taken(solution).into_iter().map(|item| self.set.items[item]).collect();
        let words = self.set.target.map_or(self.set.line(solution), |target| {
            format!("{} = {target}", joined(&amounts, " + "))
        });
        text::full_stop(self.locale, &words)
    }

    fn reasons(&self) -> Vec<String> {
        [Pruning::Over, Pruning::Short]
            .map(|reason| pruning(self.locale, reason)[0].to_owned())
            .to_vec()
    }

    fn call(&self, _: Way, made: &[Choice], fixed: usize) -> String {
        let open = open_slots(self.set.items.len(), &made[..fixed]);
        let passed = made[fixed..]
            .last()
            .map_or(0, |latest| open.partition_point(|&item| item <= latest.row));
        let index = (taken(&made[..fixed]).len() + passed) as u16;
        format!("solve({}, {})", self.locale.index(index), total(&self.set.items, made))
    }

    fn slot_at(&self, way: Way, fixed: &[Choice], depth: usize) -> Option<u16> {
        open_slots(self.set.items.len(), fixed)
            .get(depth)
            .copied()
            .filter(|_item| way.algo != START)
    }

    fn node_name(&self, _: Way, choice: Choice) -> String {
        if choice.col == TAKE { format!("+{}", self.amount(choice.row)) } else { "+0".to_owned() }
    }

    fn state(&self, made: &[Choice]) -> Vec<String> {
        let width = self.set.items.iter().sum::<u32>().to_string().len();
        vec![format!("{:width$}", total(&self.set.items, made))]
    }

    fn fill(&self, program: &mut listings::Program, way: Way, fixed: &[Choice]) {
        listing::fill(program, &self.set, way, fixed);
    }
}
