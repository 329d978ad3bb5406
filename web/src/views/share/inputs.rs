//! The dialog's kinds of field, each bound to a part of the draft.

use super::draft::{Draft, Field};
use super::preview::Preview;
use super::{Message, text};
use crate::components::{checkbox, field, input_text, select};
use crate::state::App;
use std::rc::Rc;
use yew::prelude::*;

pub struct Form<'a> {
    /// Its link is the draft's.
    pub app: App,
    pub draft: &'a Draft,
    pub fault: Option<Field>,
    pub preview: &'a Preview,
    pub outlooks: crate::browser::job::Job,
    pub send: Callback<Message>,
}

/// Boxed, so that each kind of field is compiled once.
pub type Edit<T> = Rc<dyn Fn(&mut Draft, T)>;

impl Form<'_> {
    pub fn edit<T: 'static>(&self, edit: Edit<T>) -> Callback<T> {
        self.send.reform(move |value| {
            let edit = edit.clone();
            Message::Edit(Box::new(move |draft| edit(draft, value)))
        })
    }

    pub fn check(&self, label: &str, is_on: bool, edit: Edit<bool>) -> Html {
        checkbox(label, is_on, self.edit(edit))
    }

    /// A select with no caption.
    pub fn pick(
        &self,
        name: &str,
        labels: &[&str],
        chosen: Option<usize>,
        edit: Edit<usize>,
    ) -> Html {
        let options: Vec<(usize, AttrValue)> =
            labels.iter().map(|&label| label.to_owned().into()).enumerate().collect();
        select(name, &options, chosen.unwrap_or(usize::MAX), &self.edit(edit))
    }

    pub fn choice(
        &self,
        name: &str,
        labels: &[&str],
        chosen: Option<usize>,
        edit: Edit<usize>,
    ) -> Html {
        field(name, self.pick(name, labels, chosen, edit))
    }

    pub fn line(
        &self,
        name: &str,
        value: &str,
        example: &'static str,
        is_bad: bool,
        edit: Edit<String>,
    ) -> Html {
        let input = html! {
            <input
                value={value.to_owned()}
                placeholder={example}
                aria-label={name.to_owned()}
                aria-invalid={is_bad.then_some("true")}
                autocomplete="off"
                oninput={self.typed(edit)}
            />
        };
        field(name, input)
    }

    pub fn number(&self, number: Field, example: &'static str) -> Html {
        let (name, index) = (text::field(self.app.locale, number), number as usize);
        let edit = Rc::new(move |draft: &mut Draft, typed| draft.numbers[index] = typed);
        self.line(name, &self.draft.numbers[index], example, self.fault == Some(number), edit)
    }

    pub fn typed(&self, edit: Edit<String>) -> Callback<InputEvent> {
        self.edit(edit).reform(|event: InputEvent| input_text(&event))
    }

    /// Why the draft cannot be handed out, if one of these fields is the cause.
    pub fn complaint(&self, fields: &[Field]) -> Html {
        let fault = self.fault.filter(|fault| fields.contains(fault));
        fault.map(|fault| warning(&text::fault(self.app.locale, fault))).unwrap_or_default()
    }
}

pub fn group(name: &str, content: Vec<Html>) -> Html {
    html! { <fieldset><legend>{ name }</legend>{ content }</fieldset> }
}

pub fn row(content: Vec<Html>) -> Html {
    html! { <div class="row">{ content }</div> }
}

pub fn note(text: &str) -> Html {
    html! { <p class="note">{ text }</p> }
}

pub fn warning(text: &str) -> Html {
    html! { <p class="notice" role="alert">{ text }</p> }
}
