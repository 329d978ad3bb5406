//! Watch's keyboard shortcuts.

use super::playback::Control;
use crate::browser::dom;
use solver::engine::Target;
use yew::KeyboardEvent;

/// `speed` is the index of the present speed.
pub fn control_for(event: &KeyboardEvent, speed: usize) -> Option<Control> {
    let key = event.key();
    // A key that the focused control uses belongs to it.
    let owners = match key.as_str() {
        " " => "input:not([type=range]),select,textarea,button:not(.gutter),summary,dialog",
        "ArrowLeft" | "ArrowRight" | "Home" | "End" => "input,select,textarea,dialog,[role=tree]",
        _ => "input:not([type=range],[type=checkbox]),select,textarea,dialog",
    };
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if has_modifier || event.default_prevented() || dom::closest(event, owners).is_some() {
        return None;
    }
    Some(match key.as_str() {
        " " => Control::PlayOrPause,
        "ArrowRight" => Control::Step,
        "ArrowLeft" => Control::Back,
        "Home" => Control::Seek(Target::Step(0)),
        "End" => Control::Seek(Target::End),
        "o" | "O" => Control::Over,
        "u" | "U" => Control::Out,
        "n" | "N" => Control::NextSolution,
        "p" | "P" => Control::PreviousSolution,
        "]" => Control::NextBreakpoint,
        "[" => Control::PreviousBreakpoint,
        "+" | "=" => Control::Speed(speed + 1),
        "-" => Control::Speed(speed.saturating_sub(1)),
        _ => return None,
    })
}
