//! Tiles that move from a row of items into a row of slots.

use super::{ItemsView, text};
use crate::puzzle_api::slots::{Scene, SlotView};
use solver::engine::{Choice, Rejection};
use solver::puzzles::permutations::{SWAP, swapped};
use yew::prelude::*;

pub(super) fn draw(view: &ItemsView, scene: &Scene) -> Html {
    let (locale, count) = (view.locale, view.items.0.len());
    // The lower row is the program's own array.
    let (array, caption) = match scene.way {
        Some(way) if way.algo == SWAP => (swapped(count, &scene.choices), text::swap_row(locale)),
        Some(_) => (view.items.sorted(), text::used_row(locale)),
        None => ((0..count as u16).collect(), text::items_row(locale)),
    };
    let tile = |item: u16| {
        let placed = scene.choices.iter().find(|choice| choice.col == item).copied();
        let is_tried = scene.trial.is_some_and(|(choice, _)| choice.col == item);
        let is_twin =
            matches!(scene.trial, Some((_, Some(Rejection::Repeats(twin)))) if twin.col == item);
        let column = placed
            .map_or(array.iter().position(|&other| other == item).unwrap_or(0), |choice| {
                choice.row.into()
            });
        let class = classes!(
            "tile",
            placed.map(|_| "placed"),
            is_tried.then_some("tried"),
            ((is_tried && scene.is_cut()) || is_twin).then_some("conflict"),
        );
        let (label, style) = (
            view.value_name(item),
            format!("--column:{column};--letters:{}", view.value_name(item).chars().count()),
        );
        let name = placed.map_or(label.clone(), |choice| view.choice_name(choice));
        let choice = placed.unwrap_or(Choice::new(scene.choices.len() as u16, item));
        html! {
            if let Some(on_pick) = &scene.on_pick {
                <button type="button" {class} {style} data-item={item.to_string()} aria-label={name} aria-pressed={placed.is_some().to_string()} onclick={on_pick.reform(move |_| choice)}>{ label }</button>
            } else {
                <span {class} {style} data-item={item.to_string()} role="img" aria-label={name}>{ label }</span>
            }
        }
    };
    let slot = |slot: u16| {
        html! {
            <div class={scene.classes(slot)} data-slot={slot.to_string()} data-value={scene.value(slot).map(|item| item.to_string())}>
                <small>{ locale.index(slot) }</small>
                { scene.tried_in(slot).map(|item| view.value_name(item)) }
            </div>
        }
    };
    html! {
        <div class="arrangement" style={format!("--count:{count}")}>
            <p class="note">{ text::slots_row(locale) }</p>
            <div class="tile-slots" aria-hidden="true">{ for (0..count as u16).map(slot) }</div>
            <div class="tile-homes" aria-hidden="true">for &item in &array { <div>{ view.value_name(item) }</div> }</div>
            <p class="note">{ caption }</p>
            { for (0..count as u16).map(tile) }
        </div>
    }
}
