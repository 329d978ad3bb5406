//! A puzzle's picture, with the keys that give a value to the selected slot.

use super::{SlotPages, text};
use crate::browser::dom;
use crate::components::{Icon, icon, named_button};
use messages::Locale;
use solver::engine::{Choice, Rejection};
use solver::puzzle_api::Instance;
use solver::puzzle_api::slots::{Way, value_of};
use web_sys::Element;
use yew::prelude::*;

/// What a picture shows.
#[derive(Clone, Default, PartialEq)]
pub struct Scene {
    pub choices: Vec<Choice>,
    /// How many of the first of them cannot be changed.
    pub fixed: usize,
    /// A choice that is being tested or suggested, and why it fails.
    pub trial: Option<(Choice, Option<Rejection>)>,
    /// The slot that is being worked on.
    pub current: Option<u16>,
    /// The search that is on show, and its best value so far.
    pub way: Option<Way>,
    pub best: Option<u64>,
    /// Whether it may show what the student is to work out: clashes, candidates and bounds.
    pub has_aids: bool,
    pub on_pick: Option<Callback<Choice>>,
}

impl Scene {
    pub fn of(choices: &[Choice]) -> Self {
        Self { choices: choices.to_vec(), has_aids: true, ..Self::default() }
    }

    pub fn value(&self, slot: u16) -> Option<u16> {
        value_of(&self.choices, slot)
    }

    pub fn tried_in(&self, slot: u16) -> Option<u16> {
        self.trial.filter(|(choice, _)| choice.row == slot).map(|(choice, _)| choice.col)
    }

    pub fn is_cut(&self) -> bool {
        matches!(self.trial, Some((_, Some(_))))
    }

    /// The classes that every picture gives a slot.
    pub fn classes(&self, slot: u16) -> Classes {
        let is_blamed = match self.trial {
            Some((choice, Some(_))) if choice.row == slot => true,
            Some((_, Some(Rejection::ClashesWith(other)))) => other.row == slot,
            Some((_, Some(Rejection::Starves(starved)))) => starved == slot,
            _ => false,
        };
        classes!(
            value_of(&self.choices[..self.fixed], slot).map(|_| "fixed"),
            (self.current == Some(slot)).then_some("current"),
            self.tried_in(slot).map(|_| "tried"),
            is_blamed.then_some("conflict"),
        )
    }

    /// With a pad, one slot is the picture's tab stop.
    pub fn tab_index(&self, slot: u16) -> Option<&'static str> {
        self.on_pick.as_ref().map(|_| if self.current == Some(slot) { "0" } else { "-1" })
    }
}

#[derive(PartialEq, Properties)]
pub struct SlotBoardProps {
    pub pages: SlotPages,
    pub instance: Instance,
    pub locale: Locale,
    pub scene: Scene,
}

#[component]
pub fn SlotBoard(SlotBoardProps { pages, instance, locale, scene }: &SlotBoardProps) -> Html {
    let (selection, frame) = (use_state(|| None::<u16>), use_node_ref());
    let ((slots, view), locale) = (pages.open(instance, *locale), *locale);
    let class = classes!("slots", pages.about().id);
    let Some(((keys, stride), on_pick)) = view.pad().zip(scene.on_pick.clone()) else {
        return html! { <div {class}>{ view.draw(scene) }</div> };
    };
    let count = instance.size.rows;
    let is_free =
        |&slot: &u16| scene.value(slot).is_none() && slots.can_hold(&[Choice::new(slot, 0)]);
    let selected = selection.filter(|&slot| slot < count).or((0..count).find(is_free)).unwrap_or(0);
    let select = selection.setter();
    let pick = on_pick.reform(move |value| {
        select.set(Some(selected));
        Choice::new(selected, value)
    });
    let (present, values) = (scene.value(selected), keys.len() as u16);
    let select = selection.setter();
    let select_under = Callback::from(move |event: Event| {
        let slot = dom::closest(&event, "[data-slot]")
            .and_then(|it| dom::number_attribute(&it, "data-slot"));
        slot.into_iter().for_each(|slot| select.set(Some(slot as u16)));
    });
    let (root, typed) = (frame.clone(), pick.clone());
    let onkeydown = move |event: KeyboardEvent| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let key = event.key();
        if let Some(slot) = moved(&key, selected, stride, count) {
            dom::focus(
                root.cast::<Element>()
                    .and_then(|root| dom::find(&root, &format!("[data-slot='{slot}']"))),
            );
        } else if let Some(value) = typed_value(&key, present).filter(|&value| value < values) {
            typed.emit(value);
        } else {
            return;
        }
        event.prevent_default();
    };
    let key = |(face, value): (Html, u16)| {
        let name = text::capital(&view.choice_name(Choice::new(selected, value)));
        named_button("", Some(&name), face, Some(pick.reform(move |()| value)))
    };
    let erase = present.map(|value| pick.reform(move |()| value));
    html! {
        <div class={classes!(class, "padded")} ref={frame} {onkeydown}>
            <div onclick={select_under.reform(Into::into)} onfocusin={select_under.reform(Into::into)}>
                { view.draw(&Scene { current: Some(selected), ..scene.clone() }) }
            </div>
            <div class="slot-pad" role="group" aria-label={view.slot_name(selected)}>
                { for keys.into_iter().zip(0..).map(key) }
                { named_button("", Some(text::erase(locale)), icon(Icon::Close), erase) }
            </div>
        </div>
    }
}

fn moved(key: &str, slot: u16, stride: u16, count: u16) -> Option<u16> {
    let target = match key {
        "ArrowLeft" => slot.checked_sub(1),
        "ArrowRight" => Some(slot + 1),
        "ArrowUp" => slot.checked_sub(stride),
        "ArrowDown" => Some(slot + stride),
        _ => return None,
    };
    Some(target.filter(|&target| target < count).unwrap_or(slot))
}

/// Values count from 1 or from A. Picking the one that is there erases it.
fn typed_value(key: &str, present: Option<u16>) -> Option<u16> {
    match key.to_ascii_lowercase().as_bytes() {
        [digit @ b'1'..=b'9'] => Some(u16::from(digit - b'1')),
        [letter @ b'a'..=b'f'] => Some(u16::from(letter - b'a')),
        b"0" | b"backspace" | b"delete" => present,
        _ => None,
    }
}
