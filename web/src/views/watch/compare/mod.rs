//! Compare's table and chart: what two algorithms cost as the board grows.

mod chart;
mod prunings;

pub use prunings::Prunings;

use super::text;
use crate::browser::job::use_job;
use crate::components::{rich, worker_failure};
use crate::puzzle_api::watch::CostTable;
use crate::puzzles;
use messages::{Grouped, Locale, counted, sentences};
use protocol::{Cost, CostState, Reply, Request};
use solver::Size;
use solver::engine::{Counters, Goal};
use solver::keys::OwnKeys;
use solver::puzzle_api::{Algo, Position};
use solver::puzzles::{Method, Puzzle, Setup};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CostsProps {
    pub puzzle: Puzzle,
    /// The first of the two searches on show.
    pub setup: Rc<Setup>,
    pub algos: [Algo; 2],
    pub search_keys: OwnKeys,
    /// The final counters of the two searches on show, once both are known.
    pub totals: Option<[Counters; 2]>,
    pub locale: Locale,
}

/// One algorithm at one size.
#[derive(Clone, Copy)]
enum Entry {
    Pending,
    Run(Cost),
    /// Too long to run, but known exactly.
    Formula(Counters),
}

impl Entry {
    fn exact(self) -> Option<Counters> {
        match self {
            Self::Run(Cost { counters, state: CostState::Ended }) | Self::Formula(counters) => {
                Some(counters)
            }
            _ => None,
        }
    }

    fn shown(self, measure: fn(Counters) -> u64) -> String {
        match self {
            Self::Pending => "…".to_owned(),
            Self::Formula(counters) => format!("{}*", Grouped(measure(counters))),
            Self::Run(Cost { counters, state: CostState::Ended }) => {
                Grouped(measure(counters)).to_string()
            }
            Self::Run(Cost { counters, state: CostState::Running }) => {
                format!("{}…", Grouped(measure(counters)))
            }
            Self::Run(Cost { counters, state: CostState::OverBudget }) => {
                format!("≥ {}", Grouped(measure(counters)))
            }
        }
    }
}

const MEASURES: [fn(Counters) -> u64; 2] =
    [|counters| counters.checks, |counters| counters.placements];

#[component]
pub fn Costs(props: &CostsProps) -> Html {
    let CostsProps { puzzle, algos, locale, .. } = *props;
    let table = puzzles::ui(puzzle)
        .cost_table(locale, props.setup.goal)
        .expect("it is drawn only where there is a table");
    let formula = |n: u16, algo| (table.formula)(n, algo, table.goal);
    let setup = |n, algo| props.plain_setup(&table, Size::square(n), algo, table.goal);
    let cases = table.sides.clone().flat_map(|n| algos.map(|algo| (n, algo)));
    let setups = cases
        .filter(|&(n, algo)| formula(n, algo).is_none())
        .map(|(n, algo)| setup(n, algo))
        .collect();
    let job = use_job(Some(Request::Costs { setups, budget: table.budget }));
    let mut costs = match job.reply.as_deref() {
        Some(Reply::Costs(costs)) => costs.iter(),
        _ => [].iter(),
    };
    let mut entry = |n, algo| {
        formula(n, algo).map_or_else(
            || costs.next().map_or(Entry::Pending, |&cost| Entry::Run(cost)),
            Entry::Formula,
        )
    };
    let rows: Vec<(u16, [Entry; 2])> =
        table.sides.clone().map(|n| (n, algos.map(|algo| entry(n, algo)))).collect();

    let has_formula =
        rows.iter().flat_map(|row| row.1).any(|entry| matches!(entry, Entry::Formula(_)));
    let names = algos.map(|algo| puzzles::ui(puzzle).algo_name(locale, algo));
    let measure_names = [text::checks(locale), text::placements(locale)];
    let row = |(n, entries): &(u16, [Entry; 2])| {
        let cells = entries
            .iter()
            .flat_map(|entry| MEASURES.map(|measure| html! { <td>{ entry.shown(measure) }</td> }));
        let is_on_show = *props.setup == setup(*n, algos[0]);
        html! {
            <tr class={is_on_show.then_some("current")}><th scope="row">{ n }</th>{ for cells }</tr>
        }
    };
    let has_found_none = props.totals.is_some_and(|[first, _]| first.solutions == 0);
    let lack = puzzles::ui(puzzle).lack_of_solutions(locale, &props.setup, has_found_none);
    let headline =
        sentences(locale, &[lack.unwrap_or_default(), &totals(props, &table).unwrap_or_default()]);
    html! {
        <section class="card costs" tabindex="0" aria-label={text::costs(locale)}>
            if !headline.is_empty() {
                <p class="headline">{ rich(&headline) }</p>
            }
            if job.has_failed {
                { worker_failure(locale) }
            }
            { chart::chart(locale, &rows, names) }
            <table>
                <caption>{ &table.caption }{ has_formula.then(|| text::by_formula(locale)) }</caption>
                <thead>
                    <tr>
                        <th scope="col" rowspan="2">{ "n" }</th>
                        for name in names { <th scope="colgroup" colspan="2">{ name }</th> }
                    </tr>
                    <tr>for name in measure_names.repeat(2) { <th scope="col">{ name }</th> }</tr>
                </thead>
                <tbody>{ for rows.iter().map(row) }</tbody>
            </table>
        </section>
    }
}

impl CostsProps {
    fn method(&self, algo: Algo) -> Method {
        self.puzzle.method(algo, &self.search_keys)
    }

    fn plain_setup(&self, table: &CostTable, size: Size, algo: Algo, goal: Goal) -> Setup {
        self.method(algo).setup(&(table.instance)(size), &Position::default(), goal)
    }
}

fn totals(props: &CostsProps, table: &CostTable) -> Option<String> {
    let (locale, totals, size) = (props.locale, props.totals?, props.setup.size());
    let mut board = format!("{} × {}", size.rows, size.cols);
    if *props.setup != props.plain_setup(table, size, props.algos[0], props.setup.goal) {
        board = text::board_from_here(locale, &board);
    }
    let brute = props.algos.iter().position(|&algo| !props.method(algo).by_hand().prunes());
    let is_path = props.method(props.algos[0]).by_hand().is_path();
    let amounts = totals.map(|total| {
        if is_path {
            counted(locale, total.placements, text::PLACEMENTS)
        } else {
            counted(locale, total.checks, text::CHECKS)
        }
    });
    let [first, second] = props.algos.map(|algo| puzzles::ui(props.puzzle).algo_name(locale, algo));
    Some(match brute.filter(|&brute| totals[brute].checks > totals[1 - brute].checks) {
        Some(brute) => {
            text::pruning_turns(locale, &board, &Grouped(totals[brute].checks), &amounts[1 - brute])
        }
        None => text::against(locale, &board, &first, &amounts[0], &second, &amounts[1]),
    })
}
