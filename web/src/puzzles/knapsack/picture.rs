//! The items, the bag that fills up, and its value beside the bound and the best so far.

use super::{BagView, text};
use crate::puzzle_api::slots::items::{self, Card, share};
use crate::puzzle_api::slots::{Scene, SlotView};
use solver::puzzle_api::slots::Pruning;
use solver::puzzles::knapsack::FRACTIONAL;
use yew::prelude::*;

pub(super) fn draw(view: &BagView, scene: &Scene) -> Html {
    let (locale, bag) = (view.locale, &view.bag);
    let is_sorted = scene.way.is_some_and(|way| way.algo == FRACTIONAL);
    let order =
        scene.way.map_or((0..bag.weights.len() as u16).collect(), |way| bag.order(way.algo, &[]));
    let card = |item: u16| {
        let (weight, value) = (bag.weights[usize::from(item)], bag.values[usize::from(item)]);
        let rate = format!("{:.2}", f64::from(value) / f64::from(weight));
        let face = html! {
            <>
                <small>{ view.slot_name(item) }</small>
                <span>{ text::weight_short(locale) }<b>{ weight }</b></span>
                <span>{ text::value_short(locale) }<b>{ value }</b></span>
                if is_sorted { <small>{ "v/w " }{ rate.trim_end_matches('0').trim_end_matches('.') }</small> }
            </>
        };
        Card { item, name: view.slot_name(item), face }
    };
    let (weight, value) = view.load(&scene.choices);
    let tried: Vec<_> =
        scene.choices.iter().copied().chain(scene.trial.map(|trial| trial.0)).collect();
    let height = bag.capacity.max(view.load(&tried).0);
    let piece = |(item, class): (u16, Classes)| {
        let amount = bag.weights[usize::from(item)];
        html! { <i key={item} {class} style={share(amount, height)}>{ amount }</i> }
    };
    let bounding = scene.way.filter(|way| way.has(Pruning::Bound) && scene.has_aids);
    let most = bounding.map_or(bag.values.iter().sum(), |way| view.bound(way, &[]));
    let row = |class: &'static str, name: &str, amount: Option<u32>| {
        html! {
            <div {class}>
                <p>{ name }<b>{ amount.map_or("–".to_owned(), |amount| amount.to_string()) }</b></p>
                <div class="gauge" aria-hidden="true"><div><i style={share(amount.unwrap_or(0).min(most), most)} /></div></div>
            </div>
        }
    };
    html! {
        <>
            { items::cards(locale, scene, order.into_iter().map(card).collect()) }
            <div class="packing">
                <div class={classes!("bag", (scene.has_aids && weight > bag.capacity).then_some("conflict"))}>
                    <div aria-hidden="true">
                        { for items::load(scene).into_iter().map(piece) }
                        <span style={share(bag.capacity, height)} />
                    </div>
                    <p>{ text::weight(locale) }<b data-sum={weight.to_string()}>{ weight }</b>{ " / " }{ bag.capacity }</p>
                </div>
                <div class="worth">
                    { row("worth-now", text::value(locale), Some(value)) }
                    if let Some(way) = bounding {
                        { row("worth-bound", text::bound(locale), Some(view.bound(way, &tried))) }
                    }
                    if scene.way.is_some() {
                        { row("worth-best", text::best(locale), scene.best.map(|best| best as u32)) }
                    }
                </div>
            </div>
        </>
    }
}
