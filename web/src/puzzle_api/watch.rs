//! A puzzle's part in Watch.

use super::search_view::SearchView;
use crate::components::{self, Sentence, Tone};
use crate::link::Link;
use crate::state::App;
use listings::Language;
use messages::{Locale, phrases};
use solver::Size;
use solver::engine::{Counters, Goal, Snapshot};
use solver::puzzle_api::{Algo, Instance};
use solver::puzzles::{Method, Setup};
use yew::prelude::*;

pub trait WatchUi {
    /// `setup` is one of this puzzle's searches, or a recording of one.
    fn search_view<'a>(&self, setup: &'a Setup, locale: Locale) -> Box<dyn SearchView + 'a>;
    fn listing(&self, setup: &Setup, language: Language, locale: Locale) -> listings::Listing;
    /// What to call a search, where its algorithm's name does not say it all.
    fn search_name(&self, _locale: Locale, _method: Method) -> Option<String> {
        None
    }
    fn goal_name(&self, locale: Locale, goal: Goal) -> &'static str;
    /// The controls for the link's `search_keys`, where its algorithms use any.
    fn search_controls(&self, app: &App) -> Option<Html>;
    /// How this algorithm's checks are counted, where that is not obvious.
    fn about_checks(&self, locale: Locale, algo: Algo) -> Option<&'static str>;
    /// What the student should know of the search that the link names.
    fn warning(&self, locale: Locale, link: &Link) -> Option<Sentence>;
    fn extras(&self, locale: Locale, algo: Algo) -> Extras;

    /// The comparison that teaches most.
    fn rival(&self, algo: Algo) -> Algo;
    /// The table that Compare shows beside two searches for this goal. Without one, it shows what each pruning saves.
    fn cost_table(&self, locale: Locale, goal: Goal) -> Option<CostTable>;
    /// That the search finds nothing, and why. `has_found_none` once it has been run to its end.
    fn lack_of_solutions(
        &self,
        locale: Locale,
        setup: &Setup,
        has_found_none: bool,
    ) -> Option<&'static str>;
}

/// The parts of Watch that only some puzzles have.
#[derive(Default)]
pub struct Extras {
    pub map: Option<ExtraPane>,
    /// The label of a switch that shows how often each square was visited.
    pub heat: Option<&'static str>,
    /// The invitation to pick another start.
    pub pick_start: Option<&'static str>,
    /// Whether "first solution" is a button, because the algorithm has such an operation.
    pub has_first_button: bool,
    /// Whether its picture is no grid with marks and breakpoints on its squares.
    pub has_no_squares: bool,
}

pub struct ExtraPane {
    pub name: &'static str,
    pub draw: fn(&App) -> Html,
}

pub struct CostTable {
    pub sides: std::ops::RangeInclusive<u16>,
    /// The plain board of each size.
    pub instance: fn(Size) -> Instance,
    pub goal: Goal,
    /// A run is cut off after this many placements.
    pub budget: u64,
    /// The cost of a search that is too long to run, where it is known exactly.
    pub formula: fn(u16, Algo, Goal) -> Option<Counters>,
    pub caption: String,
}

pub fn usual_goal_name(locale: Locale, goal: Goal) -> &'static str {
    if goal == Goal::All { all_solutions(locale) } else { first_solution(locale) }
}

/// The last step's sentence, with the result of the whole search after it.
pub fn ending(locale: Locale, last: Sentence, snapshot: &Snapshot, goal: Goal) -> Sentence {
    let (tone, result) = match (snapshot.counters.solutions, goal) {
        (0, _) => (Tone::Plain, over_with_none(locale).to_owned()),
        (_, Goal::First) => (Tone::Success, stops_at_first(locale).to_owned()),
        (_, Goal::Best) => (Tone::Success, over_with_best(locale).to_owned()),
        (count, Goal::All) => {
            (Tone::Success, over_with(locale, &components::text::solutions(locale, count)))
        }
    };
    // A last check that failed is still a conflict, whatever the search found before.
    let tone = if last.tone == Tone::Conflict { Tone::Plain } else { tone };
    Sentence { tone, ..last }.then(locale, &result)
}

phrases! {
    first_solution: "First solution", "第一个解";
    all_solutions: "All solutions", "全部解";
    press_play: "**Press Run, or Step.**", "**点“播放”或“单步”开始。**";
    over_with(solutions): "**The search is over: {solutions}.**", "**搜索结束，共 {solutions}。**";
    over_with_none: "**The search is over: there is no solution.**", "**搜索结束：无解。**";
    stops_at_first: "One is enough, so the search stops here.", "只要一个解，搜索到此结束。";
    call_stack: "Call stack", "调用栈";
    over_with_best: "**The search is over:** the last solution that it found is the best.", "**搜索结束：**最后找到的那个解就是最优解。";
}
