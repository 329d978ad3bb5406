//! Compare's table for a puzzle with slots: what each algorithm costs on this instance, and what each kind of pruning saves.

use super::{CostsProps, Entry, MEASURES};
use crate::browser::job::use_job;
use crate::components::{rich, worker_failure};
use crate::puzzle_api::slots::text::pruning;
use crate::puzzles;
use crate::views::watch::text;
use messages::{counted, phrases, sentences};
use protocol::{Reply, Request};
use solver::keys::OwnKeys;
use solver::puzzle_api::Algo;
use solver::puzzle_api::slots::{PRUNING_OFF, Pruning};
use yew::prelude::*;

/// Placements.
const BUDGET: u64 = 3_000_000;

#[component]
pub fn Prunings(props: &CostsProps) -> Html {
    let (locale, puzzle, ui) = (props.locale, props.puzzle, puzzles::ui(props.puzzle));
    let mut cases: Vec<(Algo, Vec<Pruning>)> = Vec::new();
    for &(algo, prunings) in puzzle.rules().as_slots().map_or(&[][..], |rules| rules.about().algos)
    {
        cases.push((algo, Vec::new()));
        cases.extend(prunings.iter().map(|&pruning| (algo, vec![pruning])));
        cases.extend((prunings.len() > 1).then(|| (algo, prunings.to_vec())));
    }
    let setup = |(algo, off): &(Algo, Vec<Pruning>)| {
        let (mut keys, (_, instance, position)) = (OwnKeys::default(), props.setup.describe()?);
        keys.set(PRUNING_OFF, off);
        Some(puzzle.method(*algo, &keys).setup(&instance, &position, props.setup.goal))
    };
    let setups: Vec<_> = cases.iter().filter_map(setup).collect();
    let on_show = setups.iter().position(|setup| *setup == *props.setup);
    let job = use_job(Some(Request::Costs { setups, budget: BUDGET }));
    let entry = |place: usize| match job.reply.as_deref() {
        Some(Reply::Costs(costs)) if let Some(&cost) = costs.get(place) => Entry::Run(cost),
        _ => Entry::Pending,
    };
    let row = |(place, (algo, off)): (usize, &(Algo, Vec<Pruning>))| {
        let name = match off[..] {
            [] => ui.algo_name(locale, *algo).to_owned(),
            [one] => without(locale, &pruning(locale, one)[0]),
            _ => without_any(locale).to_owned(),
        };
        html! {
            <tr class={classes!(off.is_empty().then_some("whole"), (on_show == Some(place)).then_some("current"))}>
                <th scope="row">{ name }</th>
                for measure in MEASURES { <td>{ entry(place).shown(measure) }</td> }
            </tr>
        }
    };
    let has_found_none = props.totals.is_some_and(|[first, _]| first.solutions == 0);
    let lack = ui.lack_of_solutions(locale, &props.setup, has_found_none).unwrap_or_default();
    let totals = props.totals.map(|totals| {
        let [first, second] =
            totals.map(|total| counted(locale, total.placements, text::PLACEMENTS));
        against(locale, &first, &second)
    });
    html! {
        <section class="card costs pruning-costs" tabindex="0" aria-label={text::costs(locale)}>
            <p class="headline">{ rich(&sentences(locale, &[lack, &totals.unwrap_or_default()])) }</p>
            if job.has_failed { { worker_failure(locale) } }
            <table>
                <caption>{ caption(locale) }</caption>
                <thead>
                    <tr>for name in [text::algorithm(locale), text::checks(locale), text::placements(locale)] { <th scope="col">{ name }</th> }</tr>
                </thead>
                <tbody>{ for cases.iter().enumerate().map(row) }</tbody>
            </table>
        </section>
    }
}

phrases! {
    without(name): "without “{name}”", "关掉“{name}”";
    without_any: "with no pruning", "完全不剪枝";
    against(first, second): "The first search makes **{first}**, and the second **{second}**.", "第一个搜索共 **{first}**，第二个共 **{second}**。";
    caption: "Each whole search, on these numbers.", "在这道题上搜索到底的代价。";
}
