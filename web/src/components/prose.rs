//! Sentences and numbers on show.

use super::text;
use messages::{Grouped, Locale};
use yew::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentence {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Conflict,
    Success,
}

impl Tone {
    pub fn says(self, text: impl Into<String>) -> Sentence {
        Sentence { tone: self, text: text.into() }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Conflict => "conflict",
            Self::Success => "success",
        }
    }
}

impl Sentence {
    /// The sentence with another after it.
    pub fn then(self, locale: Locale, next: &str) -> Self {
        Self { text: messages::sentences(locale, &[&self.text, next]), ..self }
    }
}

/// One of the app's own phrases, with its `**stress**` in bold.
pub fn rich(phrase: &str) -> Html {
    let part = |(index, part): (usize, &str)| {
        if index % 2 == 1 {
            html! { <b>{ part }</b> }
        } else {
            part.into()
        }
    };
    phrase.split("**").enumerate().map(part).collect()
}

/// The sentence that explains the last move or step. `access` speaks it, unless `is_quiet`.
pub fn status(sentence: &Sentence, is_quiet: bool) -> Html {
    status_about(sentence, None, is_quiet)
}

/// The same, for a sentence that may point to a line of the student's source.
pub fn status_about(sentence: &Sentence, line: Option<u32>, is_quiet: bool) -> Html {
    html! {
        <p class={classes!("sentence", sentence.tone.class())} data-line={line.map(|line| line.to_string())} role="status" aria-live="off" data-quiet={is_quiet.then_some("")}>
            { rich(&sentence.text) }
        </p>
    }
}

/// A number with its page hook.
pub fn stat(name: impl Into<AttrValue>, value: u64) -> Html {
    html! { <b data-stat={name.into()} data-value={value.to_string()}>{ Grouped(value).to_string() }</b> }
}

pub fn worker_failure(locale: Locale) -> Html {
    html! { <p class="notice" role="alert">{ text::worker_failed(locale) }</p> }
}
