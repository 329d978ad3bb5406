//! The items, and their running sum against the target.

use super::{SetView, text};
use crate::puzzle_api::slots::Scene;
use crate::puzzle_api::slots::items::{self, Card, share};
use solver::puzzle_api::slots::total;
use yew::prelude::*;

pub(super) fn draw(view: &SetView, scene: &Scene) -> Html {
    let (locale, set) = (view.locale, &view.set);
    let card = |(&amount, item): (&u32, u16)| Card {
        item,
        name: amount.to_string(),
        face: html! { <b>{ amount }</b> },
    };
    let tried: Vec<_> =
        scene.choices.iter().copied().chain(scene.trial.map(|trial| trial.0)).collect();
    let (sum, rest) =
        (total(&set.items, &scene.choices), view.rest(scene.way, &tried, scene.fixed));
    let whole = set.target.map_or(set.items.iter().sum(), |target| {
        (target + target / 3).max(total(&set.items, &tried))
    });
    let is_over = scene.has_aids && set.target.is_some_and(|target| sum > target);
    let piece = |(item, class): (u16, Classes)| html! { <i key={item} {class} style={share(view.amount(item), whole)}>{ view.amount(item) }</i> };
    html! {
        <>
            { items::cards(locale, scene, set.items.iter().zip(0..).map(card).collect()) }
            <div class={classes!("running-sum", is_over.then_some("conflict"))}>
                <p>{ text::sum(locale) }<b data-sum={sum.to_string()}>{ sum }</b></p>
                <div class="gauge" aria-hidden="true">
                    <div>{ for items::load(scene).into_iter().map(piece) }</div>
                    if scene.has_aids {
                        <span class="reach" style={share((total(&set.items, &tried) + rest).min(whole), whole)} />
                    }
                    if let Some(target) = set.target {
                        <span class="goal-line" style={share(target, whole)}><small>{ text::target(locale, &target) }</small></span>
                    }
                </div>
                if scene.has_aids && set.target.is_some() {
                    <p class="note reach-key">{ text::rest(locale, &rest) }</p>
                }
            </div>
        </>
    }
}
