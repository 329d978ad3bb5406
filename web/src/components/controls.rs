//! Buttons and form controls. They are functions, since each component type costs kilobytes of wasm.

use super::{Icon, ReformSome, icon, text};
use messages::Locale;
use std::ops::RangeInclusive;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// A button with no action looks disabled but keeps the focus, so the keyboard is not stranded
/// when its last use runs out.
pub fn button(class: &'static str, content: Html, action: Option<Callback<()>>) -> Html {
    named_button(class, None, content, action)
}

pub fn text_button(label: &str, action: Option<Callback<()>>) -> Html {
    button("", label.into(), action)
}

pub fn labelled_button(symbol: Icon, label: &str, action: Option<Callback<()>>) -> Html {
    button("", html! { <>{ icon(symbol) }{ label }</> }, action)
}

pub fn icon_button(symbol: Icon, name: &str, action: Option<Callback<()>>) -> Html {
    named_button("square", Some(name), icon(symbol), action)
}

/// `name` is the tooltip and what a screen reader says. It must include any visible words.
pub fn named_button(
    class: &'static str,
    name: Option<&str>,
    content: Html,
    action: Option<Callback<()>>,
) -> Html {
    let name = name.map(|name| AttrValue::from(name.to_owned()));
    html! {
        <button
            type="button"
            {class}
            title={name.clone()}
            aria-label={name}
            aria-disabled={action.is_none().then_some("true")}
            onclick={action.map(|action| action.reform(|_| ()))}
        >
            { content }
        </button>
    }
}

/// `name` is what a screen reader says. It must include the visible words.
pub fn named_toggle(name: &str, content: Html, is_on: bool, action: Callback<()>) -> Html {
    html! { <button type="button" aria-label={name.to_owned()} aria-pressed={is_on.to_string()} onclick={action.reform(|_| ())}>{ content }</button> }
}

pub fn toggle(class: &'static str, content: Html, is_on: bool, action: Callback<()>) -> Html {
    let pressed = if is_on { "true" } else { "false" };
    html! { <button type="button" {class} aria-pressed={pressed} onclick={action.reform(|_| ())}>{ content }</button> }
}

pub fn checkbox(label: &str, checked: bool, change: Callback<bool>) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" {checked} onchange={change.reform(move |_| !checked)} />
            { label }
        </label>
    }
}

/// A control with its caption above it. The control carries its own accessible name.
pub fn field(caption: &str, control: Html) -> Html {
    html! { <div class="field"><span>{ caption }</span>{ control }</div> }
}

pub fn input_text(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// The choices of [`select`] or [`segmented`] with their type erased, so each is compiled once.
struct Choices {
    labels: Vec<AttrValue>,
    chosen: Option<usize>,
    choose: Callback<usize>,
}

impl Choices {
    fn new<T: Copy + PartialEq + 'static>(
        options: &[(T, AttrValue)],
        value: T,
        change: &Callback<T>,
    ) -> Self {
        let values: Vec<T> = options.iter().map(|option| option.0).collect();
        Self {
            labels: options.iter().map(|option| option.1.clone()).collect(),
            chosen: values.iter().position(|&option| option == value),
            choose: change.reform(move |index: usize| values[index]),
        }
    }
}

pub fn select<T: Copy + PartialEq + 'static>(
    name: &str,
    options: &[(T, AttrValue)],
    value: T,
    change: &Callback<T>,
) -> Html {
    let Choices { labels, chosen, choose } = Choices::new(options, value, change);
    html! { <Select name={name.to_owned()} {labels} {chosen} {choose} /> }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    name: AttrValue,
    labels: Vec<AttrValue>,
    chosen: Option<usize>,
    choose: Callback<usize>,
}

#[component]
fn Select(SelectProps { name, labels, chosen, choose }: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once the reader has used a select, it ignores its options' `selected` attributes.
    let (element, index) = (node.clone(), chosen.map_or(-1, |index| index as i32));
    use_effect(move || {
        if let Some(select) =
            element.cast::<HtmlSelectElement>().filter(|select| select.selected_index() != index)
        {
            select.set_selected_index(index);
        }
    });
    let onchange = choose.reform_some(|event: Event| {
        usize::try_from(event.target_unchecked_into::<HtmlSelectElement>().selected_index()).ok()
    });
    html! {
        <select ref={node} aria-label={name} {onchange}>
            for label in labels { <option>{ label }</option> }
        </select>
    }
}

pub fn segmented<T: Copy + PartialEq + 'static>(
    name: &str,
    options: &[(T, AttrValue)],
    value: T,
    change: &Callback<T>,
) -> Html {
    segments(name, Choices::new(options, value, change))
}

fn segments(name: &str, Choices { labels, chosen, choose }: Choices) -> Html {
    let segment = |(index, label): (usize, AttrValue)| {
        let is_chosen = chosen == Some(index);
        toggle(
            "",
            label.into(),
            is_chosen,
            choose.reform_some(move |()| (!is_chosen).then_some(index)),
        )
    };
    html! {
        <span class="segmented" role="group" aria-label={name.to_owned()}>
            { for labels.into_iter().enumerate().map(segment) }
        </span>
    }
}

/// A button that opens a panel. The class `end` opens it to the left.
pub fn menu(class: &'static str, summary: Html, body: Html) -> Html {
    html! {
        <details class={classes!("menu", class)}>
            <summary>{ summary }</summary>
            <div class="panel">{ body }</div>
        </details>
    }
}

/// A number to type, between buttons for one less and one more. `unit` stands after it.
pub fn stepper(
    locale: Locale,
    name: &str,
    value: u16,
    range: RangeInclusive<u16>,
    unit: String,
    change: &Callback<u16>,
) -> Html {
    let to = |next: u16| range.contains(&next).then(|| change.reform(move |()| next));
    html! {
        <span class="stepper">
            { icon_button(Icon::Minus, &text::one_less(locale, &name), to(value.saturating_sub(1))) }
            <label>
                <NumberBox name={name.to_owned()} {value} range={range.clone()} change={change.clone()} />
                { unit }
            </label>
            { icon_button(Icon::Plus, &text::one_more(locale, &name), to(value + 1)) }
        </span>
    }
}

#[derive(PartialEq, Properties)]
struct NumberBoxProps {
    name: AttrValue,
    value: u16,
    range: RangeInclusive<u16>,
    change: Callback<u16>,
}

#[component]
fn NumberBox(NumberBoxProps { name, value, range, change }: &NumberBoxProps) -> Html {
    let (node, value, least, most) = (use_node_ref(), *value, *range.start(), *range.end());
    // A `value` in the markup would wipe out what is being typed whenever the page is redrawn.
    let input = node.clone();
    use_effect_with(value, move |value| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(&value.to_string());
        }
    });
    let onchange = change.reform_some(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let typed = input
            .value()
            .parse::<i64>()
            .map_or(value, |typed| typed.clamp(least.into(), most.into()) as u16);
        input.set_value(&typed.to_string());
        (typed != value).then_some(typed)
    });
    html! { <input ref={node} type="number" aria-label={name} min={least.to_string()} max={most.to_string()} {onchange} /> }
}
