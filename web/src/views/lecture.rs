//! Lecture mode: one or two panes on the whole screen, for a clicker and the back of a hall.

use crate::components::{Icon, Sentence, Tone, button, icon, named_button, status, toggle};
use crate::state::App;
use gloo_events::EventListener;
use gloo_utils::document;
use messages::{Locale, phrases};
use yew::prelude::*;

/// It is on for as long as it exists.
pub struct Lecture {
    /// The places of the panes on show, with the latest chosen last.
    shown: Vec<usize>,
    pub asks_the_class: bool,
    /// Whether the question is up, so that the next press reveals the answer.
    is_asking: bool,
    _leaving: EventListener,
}

#[derive(Clone, Copy)]
pub enum Input {
    Begin,
    End,
    Pane(usize),
    Ask,
}

/// What a key means here. `Step` is a clicker's, and says whether it goes forward.
pub enum Key {
    Own(Input),
    Step(bool),
}

/// An embed cannot take the screen from its host.
pub fn key(lecture: Option<&Lecture>, app: &App, event: &KeyboardEvent) -> Option<Key> {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_typing = crate::browser::dom::closest(
        event,
        "input:not([type=range],[type=checkbox]),select,textarea,dialog",
    )
    .is_some();
    if has_modifier || is_typing || app.link.embed {
        return None;
    }
    Some(match (event.key().as_str(), lecture.is_some()) {
        ("Escape", true) => Key::Own(Input::End),
        ("PageDown", true) => Key::Step(true),
        ("PageUp", true) => Key::Step(false),
        _ if app.settings.shortcuts == Some(false) => return None,
        ("l" | "L", false) => Key::Own(Input::Begin),
        ("l" | "L", true) => Key::Own(Input::End),
        ("a" | "A", true) => Key::Own(Input::Ask),
        (digit @ ("1" | "2" | "3" | "4"), true) => {
            Key::Own(Input::Pane(usize::from(digit.as_bytes()[0] - b'1')))
        }
        _ => return None,
    })
}

/// `usual` are the panes that it begins with, out of `count`.
pub fn update(
    lecture: &mut Option<Lecture>,
    input: Input,
    usual: &[usize],
    count: usize,
    send: Callback<Input>,
) {
    match (input, lecture.as_mut()) {
        (Input::Begin, _) => *lecture = Some(Lecture::begin(usual, send)),
        (Input::End, _) => *lecture = None,
        (Input::Pane(place), Some(lecture)) if place < count => lecture.toggle(place),
        (Input::Ask, Some(lecture)) => {
            lecture.asks_the_class ^= true;
            lecture.is_asking = lecture.asks_the_class;
        }
        _ => {}
    }
}

pub fn opener(app: &App, send: &Callback<Input>) -> Html {
    let content = html! { <>{ icon(Icon::Screen) }{ lecture(app.locale) }</> };
    html! {
        if !app.link.embed {
            { named_button("quiet wide-only", Some(lecture_key(app.locale)), content, Some(send.reform(|()| Input::Begin))) }
        }
    }
}

impl Lecture {
    fn begin(usual: &[usize], send: Callback<Input>) -> Self {
        // Where full screen is refused, it fills the window.
        gloo_utils::document_element().request_fullscreen().ok();
        let leaving = EventListener::new(&document(), "fullscreenchange", move |_| {
            if document().fullscreen_element().is_none() {
                send.emit(Input::End);
            }
        });
        Self { shown: usual.to_vec(), asks_the_class: false, is_asking: false, _leaving: leaving }
    }

    fn toggle(&mut self, place: usize) {
        if !self.shown.contains(&place) {
            self.shown.push(place);
            if self.shown.len() > 2 {
                self.shown.remove(0);
            }
        } else if self.shown.len() > 1 {
            self.shown.retain(|&other| other != place);
        }
    }

    /// Told of each move. While it asks the class, every other step forward only puts the question.
    pub fn allows_move(&mut self, is_step_forward: bool) -> bool {
        self.is_asking = is_step_forward && self.asks_the_class && !self.is_asking;
        !self.is_asking
    }

    pub fn draw(&self, locale: Locale, parts: Parts, send: &Callback<Input>) -> Html {
        let Parts { panes, sentence, question, buttons, counters, is_still, is_under_way } = parts;
        let choice = |(place, (name, _)): (usize, &(&str, Html))| {
            toggle(
                "quiet",
                (*name).into(),
                self.shown.contains(&place),
                send.reform(move |()| Input::Pane(place)),
            )
        };
        let pane = |(place, (_, pane)): (usize, &(&str, Html))| {
            let is_shown = self.shown.contains(&place) || panes.len() == 1;
            is_shown.then(|| html! { <div key={place}>{ pane.clone() }</div> })
        };
        let sentence = if self.is_asking {
            Some(Tone::Plain.says(question.as_deref().unwrap_or(what_next(locale))))
        } else {
            sentence
        };
        html! {
            <div class={classes!("lecture", is_still.then_some("still"), self.is_asking.then_some("asking"))}>
                <div class="lecture-panes">{ for panes.iter().enumerate().filter_map(pane) }</div>
                if let Some(sentence) = &sentence { { status(sentence, is_under_way) } }
                <div class="lecture-bar">
                    { buttons }
                    { counters }
                    if panes.len() > 1 {
                        <span class="row" role="group" aria-label={which_panes(locale)}>{ for panes.iter().enumerate().map(choice) }</span>
                    }
                    { toggle("quiet", ask(locale).into(), self.asks_the_class, send.reform(|()| Input::Ask)) }
                    { button("quiet", leave(locale).into(), Some(send.reform(|()| Input::End))) }
                </div>
            </div>
        }
    }
}

impl Drop for Lecture {
    fn drop(&mut self) {
        if document().fullscreen_element().is_some() {
            document().exit_fullscreen();
        }
    }
}

/// What a view gives a lecture to show.
pub struct Parts {
    pub panes: Vec<(&'static str, Html)>,
    pub sentence: Option<Sentence>,
    /// For the class, where there is a better one than "What happens next?".
    pub question: Option<String>,
    pub buttons: Html,
    pub counters: Html,
    /// Whether steps go by too quickly to animate.
    pub is_still: bool,
    pub is_under_way: bool,
}

phrases! {
    lecture: "Lecture", "讲课模式";
    lecture_key: "Lecture (L)", "讲课模式（L）";
    which_panes: "One or two panes to show", "显示一个或两个面板";
    ask: "Ask the class", "课堂提问";
    what_next: "**What happens next?**", "**下一步会发生什么？**";
    leave: "Leave", "退出";
}
