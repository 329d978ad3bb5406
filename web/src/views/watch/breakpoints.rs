//! The debugger's panel: breakpoints, and going to a step.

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
use yew::prelude::*;

/// Adds `item` to the list, or takes it out if it is there.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(index) => drop(list.remove(index)),
        None => list.push(item),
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
}

/// A component, so that its list of up to 1,024 depths is not made again at every step.
#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let PanelProps { set, deepest, is_comparing, control, on_change, .. } = props;
    let locale = props.locale;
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
        <section class="breakpoints" aria-label={text::breakpoints(locale)}>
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
            </p>
        </section>
    }
}
