//! Items that are taken or left: their cards, and a gauge for a sum.

use super::{Scene, text};
use crate::components::named_toggle;
use messages::Locale;
use solver::Size;
use solver::engine::Choice;
use solver::puzzle_api::slots::{LEAVE, TAKE, value_of};
use std::fmt::Write;
use yew::prelude::*;

pub struct Card {
    pub item: u16,
    /// What a screen reader calls it.
    pub name: String,
    pub face: Html,
}

pub fn cards(locale: Locale, scene: &Scene, cards: Vec<Card>) -> Html {
    let count = cards.len();
    let card = |Card { item, name, face }: Card| {
        let value = scene.value(item).or(scene.tried_in(item));
        let state = value.map(|value| if value == TAKE { "taken" } else { "left" });
        let button = |on_pick: &Callback<Choice>, value: u16| {
            let label = text::take_or_leave(locale, value);
            let pick = on_pick.reform(move |()| Choice::new(item, value));
            named_toggle(
                &format!("{label} {name}"),
                label.into(),
                scene.value(item) == Some(value),
                pick,
            )
        };
        html! {
            <li key={item} class={classes!(scene.classes(item), state)} data-slot={item.to_string()} data-value={scene.value(item).map(|value| value.to_string())}>
                <div class="item-face">{ face }</div>
                if let Some(on_pick) = &scene.on_pick {
                    <div class="item-keys">{ button(on_pick, TAKE) }{ button(on_pick, LEAVE) }</div>
                } else {
                    <small>{ value.map_or("?", |value| text::take_or_leave(locale, value)) }</small>
                }
            </li>
        }
    };
    let class = classes!(
        "item-cards",
        (count > 8).then_some("many"),
        scene.on_pick.is_some().then_some("pickable")
    );
    html! { <ul {class}>{ for cards.into_iter().map(card) }</ul> }
}

/// The items that are taken, in the order taken, and last the one that is being tried.
pub fn load(scene: &Scene) -> Vec<(u16, Classes)> {
    let taken = scene
        .choices
        .iter()
        .filter(|choice| choice.col == TAKE)
        .map(|choice| (choice.row, Classes::new()));
    let tried = scene.trial.filter(|(choice, _)| choice.col == TAKE);
    taken
        .chain(tried.map(|(choice, cut)| (choice.row, classes!("tried", cut.map(|_| "conflict")))))
        .collect()
}

/// A style that makes an element `amount` long, where `whole` fills the gauge.
pub fn share(amount: u32, whole: u32) -> String {
    format!("--share:{:.4}", f64::from(amount) / f64::from(whole.max(1)))
}

/// Tiles stand in rows of about this many.
pub fn tiles_size(count: usize) -> Size {
    let cols = if count <= 4 { count } else { count.div_ceil(count.div_ceil(5)) };
    Size::new(count.div_ceil(cols) as u16, cols as u16)
}

/// Each label with whether its tile is filled. A label holds only letters, digits and `-` or `/`.
pub fn tiles(labels: &[(String, bool)]) -> String {
    let (size, mut svg) = (
        tiles_size(labels.len()),
        String::from("<g font-family='sans-serif' text-anchor='middle'>"),
    );
    for ((label, is_filled), at) in labels.iter().zip(size.squares()) {
        let (fill, ink) = if *is_filled { ("#234bb8", "#fff") } else { ("none", "#6b6556") };
        let font = (130 / label.chars().count().max(1)).min(46);
        let (x, y) = (100 * usize::from(at.col), 100 * usize::from(at.row));
        _ = write!(
            svg,
            "<rect x='{}' y='{}' width='84' height='84' rx='14' fill='{fill}' stroke='#cfbb98' stroke-width='3'/>\
             <text x='{}' y='{}' font-size='{font}' fill='{ink}'>{label}</text>",
            x + 8,
            y + 8,
            x + 50,
            y + 50 + font / 3
        );
    }
    svg + "</g>"
}

pub fn is_taken(choices: &[Choice], item: usize) -> bool {
    value_of(choices, item as u16) == Some(TAKE)
}
