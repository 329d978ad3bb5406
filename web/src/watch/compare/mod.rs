//! Compare's table and chart: what two algorithms cost as the board grows.

mod chart;

use super::text;
use crate::browser::job::use_job;
use crate::components::{rich, worker_failure};
use crate::link::{Algo, Link, Puzzle};
use messages::board::no_tour;
use messages::{Grouped, Voice, counted, sentences};
use protocol::{Cost, CostState, Reply, Request};
use solver::Size;
use solver::knight::{MoveOrder, NoTour};
use solver::queens::Algorithm;
use solver::search::{Counters, Goal, Problem, Setup};
use std::rc::Rc;
use yew::prelude::*;

/// Placements. The first admits `brute` at n = 8, and the second `clockwise` on 8 × 8.
const QUEENS_BUDGET: u64 = 25_000_000;
const KNIGHT_BUDGET: u64 = 300_000_000;

#[derive(PartialEq, Properties)]
pub struct CostsProps {
    pub puzzle: Puzzle,
    /// The first of the two searches on show.
    pub setup: Rc<Setup>,
    pub algos: [Algo; 2],
    pub order: MoveOrder,
    /// The final counters of the two searches on show, once both are known.
    pub totals: Option<[Counters; 2]>,
    pub voice: Voice,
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
    let CostsProps { puzzle, algos, voice, .. } = *props;
    let (sides, goal, budget) = match puzzle {
        Puzzle::Queens => (4..=10, props.setup.goal, QUEENS_BUDGET),
        Puzzle::Knight => (5..=8, Goal::First, KNIGHT_BUDGET),
    };
    let formula = |n: u16, algo| {
        (algo == Algo::Queens(Algorithm::Brute) && goal == Goal::All && n > 8)
            .then(|| all_boards(n))
    };
    let setup = |n, algo| {
        Link { size: Size::square(n), goal, order: props.order, ..Link::new(puzzle) }.setup(algo)
    };
    let cases = sides.clone().flat_map(|n| algos.map(|algo| (n, algo)));
    let setups = cases
        .filter(|&(n, algo)| formula(n, algo).is_none())
        .map(|(n, algo)| setup(n, algo))
        .collect();
    let job = use_job(Some(Request::Costs { setups, budget }));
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
        sides.map(|n| (n, algos.map(|algo| entry(n, algo)))).collect();

    let caption = match (puzzle, goal) {
        (Puzzle::Knight, _) => text::knight_costs(voice, &Grouped(budget)),
        (_, Goal::First) => text::first_costs(voice, &Grouped(budget)),
        (_, Goal::All) => text::all_costs(voice).to_owned(),
    };
    let has_formula =
        rows.iter().flat_map(|row| row.1).any(|entry| matches!(entry, Entry::Formula(_)));
    let names = algos.map(|algo| text::algo(voice, algo));
    let measure_names = [text::checks(voice), text::placements(voice)];
    let row = |(n, entries): &(u16, [Entry; 2])| {
        let cells = entries
            .iter()
            .flat_map(|entry| MEASURES.map(|measure| html! { <td>{ entry.shown(measure) }</td> }));
        let is_on_show = *props.setup == setup(*n, algos[0]);
        html! {
            <tr class={is_on_show.then_some("current")}><th scope="row">{ n }</th>{ for cells }</tr>
        }
    };
    let headline =
        sentences(voice, &[&lack_of_solutions(props), &totals(props).unwrap_or_default()]);
    html! {
        <section class="card costs" tabindex="0" aria-label={text::costs(voice)}>
            if !headline.is_empty() {
                <p class="headline">{ rich(&headline) }</p>
            }
            if job.has_failed {
                { worker_failure(voice) }
            }
            { chart::chart(voice, &rows, names) }
            <table>
                <caption>{ caption }{ has_formula.then(|| text::by_formula(voice)) }</caption>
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

/// Without pruning there are nⁿ full boards, and n + n² + … + nⁿ placements.
fn all_boards(n: u16) -> Counters {
    let level = |depth: u16| u64::from(n).pow(depth.into());
    Counters { checks: level(n), placements: (1..=n).map(level).sum(), ..Counters::default() }
}

/// Empty unless it is known that the searches on show find nothing.
fn lack_of_solutions(props: &CostsProps) -> String {
    let voice = props.voice;
    if let Problem::Knight(walk, _) = &props.setup.problem
        && let Some(reason) = NoTour::of(walk)
    {
        return no_tour(voice, reason).to_owned();
    }
    match (props.totals, props.puzzle) {
        (Some([first, _]), Puzzle::Queens) if first.solutions == 0 => text::none_exists(voice),
        (Some([first, _]), Puzzle::Knight) if first.solutions == 0 => text::no_tour_exists(voice),
        _ => "",
    }
    .to_owned()
}

fn totals(props: &CostsProps) -> Option<String> {
    let (voice, totals, size) = (props.voice, props.totals?, props.setup.size());
    let mut board = format!("{} × {}", size.rows, size.cols);
    let plain =
        Link { size, goal: props.setup.goal, order: props.order, ..Link::new(props.puzzle) };
    if *props.setup != plain.setup(props.algos[0]) {
        board = text::board_from_here(voice, &board);
    }
    let brute = props.algos.iter().position(|&algo| algo == Algo::Queens(Algorithm::Brute));
    let amounts = totals.map(|total| match props.puzzle {
        Puzzle::Queens => counted(voice, total.checks, text::CHECKS),
        Puzzle::Knight => counted(voice, total.placements, text::PLACEMENTS),
    });
    let [first, second] = props.algos.map(|algo| text::algo(voice, algo));
    Some(match brute.filter(|&brute| totals[brute].checks > totals[1 - brute].checks) {
        Some(brute) => {
            text::pruning_turns(voice, &board, &Grouped(totals[brute].checks), &amounts[1 - brute])
        }
        None => text::against(voice, &board, &first, &amounts[0], &second, &amounts[1]),
    })
}

#[test]
fn the_formula_agrees_with_the_search() {
    let link = Link { size: Size::square(5), ..Link::new(Puzzle::Queens) };
    let mut run = solver::search::Run::new(&link.setup(Algo::Queens(Algorithm::Brute)));
    run.advance_to(u64::MAX);
    assert_eq!(
        MEASURES.map(|measure| measure(all_boards(5))),
        MEASURES.map(|measure| measure(run.counters()))
    );
}
