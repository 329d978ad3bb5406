//! The debugger's panel: breakpoints, going to a step, and the keys.

use super::playback::Control;
use super::text;
use crate::components::{
    Icon, ReformSome, checkbox, icon, input_text, labelled_button, named_button, select,
};
use messages::Locale;
use messages::board::pair;
use solver::Square;
use solver::engine::{Breakpoints, StepKind, Target};
use solver::keys::Value;
use web_sys::Element;
use yew::prelude::*;

/// Adds `item` to the list, or takes it out if it is there.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(index) => drop(list.remove(index)),
        None => list.push(item),
    }
}

pub fn opener(locale: Locale, count: usize, is_open: bool, show: &Callback<bool>) -> Html {
    html! {
        <button type="button" aria-expanded={is_open.to_string()} onclick={show.reform(move |_| !is_open)}>
            { text::breakpoints(locale) }
            if count > 0 { <span class="badge">{ count }</span> }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct PanelProps {
    pub set: Breakpoints,
    /// The most pieces that the search can place.
    pub deepest: usize,
    pub has_squares: bool,
    pub is_comparing: bool,
    pub locale: Locale,
    pub control: Callback<Control>,
    pub on_change: Callback<Breakpoints>,
    /// In an embed, scrolling would move the host's page.
    pub may_scroll: bool,
}

/// A component, so that its list of up to 1,024 depths is not made again at every step.
#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let PanelProps { set, deepest, is_comparing, control, on_change, .. } = props;
    let (locale, node) = (props.locale, use_node_ref());
    let (panel, may_scroll) = (node.clone(), props.may_scroll);
    use_effect_with((), move |()| {
        if let Some(panel) = panel.cast::<Element>()
            && may_scroll
        {
            reveal(&panel);
        }
    });
    let with = |edit: &dyn Fn(&mut Breakpoints)| {
        let mut changed = set.clone();
        edit(&mut changed);
        on_change.reform(move |()| changed.clone())
    };
    let act = |action: Control| control.reform(move |()| action.clone());
    let kind = |(kind, label): (StepKind, &str)| {
        checkbox(
            label,
            set.kinds.contains(&kind),
            with(&|set| toggle(&mut set.kinds, kind)).reform(|_| ()),
        )
    };
    let square = |&square: &Square| {
        let (name, remove) = (pair(locale, square), with(&|set| toggle(&mut set.squares, square)));
        named_button(
            "",
            Some(&text::remove_breakpoint(locale, &name)),
            html! { <>{ &name }{ icon(Icon::Close) }</> },
            Some(remove),
        )
    };
    let depths: Vec<(usize, AttrValue)> = (0..=*deepest)
        .map(|depth| {
            (depth, if depth == 0 { text::off(locale).into() } else { depth.to_string().into() })
        })
        .collect();
    let kept = set.clone();
    let set_depth = on_change
        .reform(move |depth| Breakpoints { depth: (depth > 0).then_some(depth), ..kept.clone() });
    let go_to = control.reform_some(|event: Event| {
        Target::parse(&input_text(&event).trim().replace(',', "")).map(Control::Seek)
    });
    let is_armed = set.count() > 0;
    html! {
        <section ref={node} class="card breakpoints" aria-label={text::breakpoints(locale)}>
            <div class="row fill">
                { labelled_button(Icon::Back, text::run_back(locale), is_armed.then(|| act(Control::PreviousBreakpoint))) }
                { labelled_button(Icon::Forward, text::run_on(locale), is_armed.then(|| act(Control::NextBreakpoint))) }
            </div>
            { for [(StepKind::Backtrack, text::on_backtrack(locale)), (StepKind::Solution, text::on_solution(locale))].map(kind) }
            <label class="beside">
                { text::at_depth(locale) }
                { select(text::at_depth(locale), &depths, set.depth.unwrap_or(0), &set_depth) }
            </label>
            <label class="beside">
                { text::go_to_step(locale) }
                <input type="number" min="0" onchange={go_to} />
            </label>
            { for set.squares.iter().map(square) }
            if is_armed {
                { labelled_button(Icon::Clear, text::clear_breakpoints(locale), Some(with(&|set| *set = Breakpoints::default()))) }
            }
            <p class="note">
                { if !props.has_squares { text::how_to_break_on_line(locale) } else if *is_comparing { text::how_to_break_two(locale) } else { text::how_to_break(locale) } }
                <span class="keys">{ " " }{ text::keys(locale) }</span>
            </p>
        </section>
    }
}

/// Scrolls just far enough to show the panel's first controls, so that the board stays in sight.
fn reveal(panel: &Element) {
    const FIRST_CONTROLS_HEIGHT: f64 = 100.0;
    let bottom = panel.get_bounding_client_rect().top() + FIRST_CONTROLS_HEIGHT;
    let hidden = bottom - f64::from(gloo_utils::document_element().client_height());
    gloo_utils::window().scroll_by_with_x_and_y(0.0, hidden.max(0.0));
}
