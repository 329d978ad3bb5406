//! The debugger's panel: breakpoints, going to a step, and the keys.

use super::playback::Control;
use super::text;
use crate::components::{
    Icon, ReformSome, checkbox, field, icon, input_text, labelled_button, menu, named_button,
    select,
};
use crate::link::Value;
use messages::Voice;
use messages::board::pair;
use solver::Square;
use solver::search::{Breakpoints, StepKind, Target};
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
    pub is_comparing: bool,
    pub voice: Voice,
    pub control: Callback<Control>,
}

/// A component, so that its list of up to 1,024 depths is not made again at every step.
#[component]
pub fn Panel(PanelProps { set, deepest, is_comparing, voice, control }: &PanelProps) -> Html {
    let voice = *voice;
    let with = |edit: &dyn Fn(&mut Breakpoints)| {
        let mut changed = set.clone();
        edit(&mut changed);
        Control::Breakpoints(changed)
    };
    let act = |action: Control| control.reform(move |()| action.clone());
    let kind = |(kind, label): (StepKind, &str)| {
        checkbox(
            label,
            set.kinds.contains(&kind),
            act(with(&|set| toggle(&mut set.kinds, kind))).reform(|_| ()),
        )
    };
    let square = |&square: &Square| {
        let (name, remove) =
            (pair(voice, square), act(with(&|set| toggle(&mut set.squares, square))));
        named_button(
            "",
            Some(&text::remove_breakpoint(voice, &name)),
            html! { <>{ &name }{ icon(Icon::Close) }</> },
            Some(remove),
        )
    };
    let depths: Vec<(usize, AttrValue)> = (0..=*deepest)
        .map(|depth| {
            (depth, if depth == 0 { text::off(voice).into() } else { depth.to_string().into() })
        })
        .collect();
    let kept = set.clone();
    let set_depth = control.reform(move |depth| {
        Control::Breakpoints(Breakpoints { depth: (depth > 0).then_some(depth), ..kept.clone() })
    });
    let go_to = control.reform_some(|event: Event| {
        Target::parse(&input_text(&event).trim().replace(',', "")).map(Control::Seek)
    });
    let is_armed = set.count() > 0;
    let body = html! {
        <>
            <div class="row fill">
                { labelled_button(Icon::Back, text::run_back(voice), is_armed.then(|| act(Control::PreviousBreakpoint))) }
                { labelled_button(Icon::Forward, text::run_on(voice), is_armed.then(|| act(Control::NextBreakpoint))) }
            </div>
            { for [(StepKind::Backtrack, text::on_backtrack(voice)), (StepKind::Solution, text::on_solution(voice))].map(kind) }
            <div class="row">
                { field(text::at_depth(voice), select(text::at_depth(voice), &depths, set.depth.unwrap_or(0), &set_depth)) }
                <label class="field">
                    <span>{ text::go_to_step(voice) }</span>
                    <input type="number" min="0" onchange={go_to} />
                </label>
            </div>
            <p class="note">{ if *is_comparing { text::how_to_break_two(voice) } else { text::how_to_break(voice) } }</p>
            <div class="row">
                { for set.squares.iter().map(square) }
                if is_armed {
                    { labelled_button(Icon::Clear, text::clear_breakpoints(voice), Some(act(Control::Breakpoints(Breakpoints::default())))) }
                }
            </div>
            <p class="note keys">{ text::keys(voice) }</p>
        </>
    };
    let summary = html! { <>{ text::breakpoints(voice) }{ is_armed.then(|| html! { <span class="badge">{ set.count() }</span> }) }</> };
    menu("end up", summary, body)
}
