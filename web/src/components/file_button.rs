//! A button, and the hidden input that it opens.

use super::text_button;
use crate::browser::incoming::{self, Files};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choosing {
    File,
    Files,
    Folder,
}

pub fn file_button(
    id: &'static str,
    label: &str,
    choosing: Choosing,
    arrive: Callback<Files>,
) -> Html {
    let onchange = arrive.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let chosen = incoming::listed(input.files());
        // The same file may be chosen again after it has been rewritten.
        input.set_value("");
        chosen
    });
    let choose = Callback::from(move |()| {
        if let Some(input) = gloo_utils::document().get_element_by_id(id) {
            input.unchecked_into::<HtmlElement>().click();
        }
    });
    html! {
        <>
            <input {id} type="file" multiple={choosing != Choosing::File} hidden=true webkitdirectory={choosing == Choosing::Folder} {onchange} />
            { text_button(label, Some(choose)) }
        </>
    }
}
