//! The last screen: the code, and a file of it.

use super::text;
use crate::browser::files;
use crate::components::text::{copied, not_copied};
use crate::components::{Icon, button, icon, rich};
use crate::views::practice::EXERCISE_ID;
use assignment::{Answer, HandIn, code};
use messages::Locale;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HandingInProps {
    pub locale: Locale,
    pub hand_in: HandIn,
    /// How many questions there are.
    pub count: usize,
    pub title: String,
    pub on_show: Callback<usize>,
}

#[component]
pub fn HandingIn(
    HandingInProps { locale, hand_in, count, title, on_show }: &HandingInProps,
) -> Html {
    let (locale, code, outcome) = (*locale, code::write(hand_in), use_state(|| ""));
    let person = messages::marks::person(&hand_in.student);
    let blank = |index: usize| {
        button(
            "",
            text::numbered(locale, &(index + 1)).into(),
            Some(on_show.reform(move |()| index)),
        )
    };
    let blanks: Vec<Html> =
        (0..*count).filter(|&index| *hand_in.answer(index) == Answer::Blank).map(blank).collect();

    let (said, text_to_copy) = (outcome.setter(), code.clone());
    let tell = Callback::from(move |has_worked| {
        said.set(if has_worked { copied(locale) } else { not_copied(locale) })
    });
    let copy = Callback::from(move |()| files::copy(&text_to_copy, tell.clone()));
    let (said, file) = (outcome.setter(), format!("{title}\n{person}\n\n{code}\n"));
    let name = files::name_from(&format!("{person} {title}")) + ".txt";
    let save = Callback::from(move |()| {
        files::download(&name, "text/plain", file.as_bytes());
        said.set(text::if_no_download(locale));
    });
    let has_source = hand_in.has_source();
    let copy = button(
        if has_source { "" } else { "primary" },
        html! { <>{ icon(Icon::Copy) }{ text::copy_code(locale) }</> },
        Some(copy),
    );
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        <section id={EXERCISE_ID} class="card set-result handing-in" tabindex="-1" aria-label={text::hand_in(locale)}>
            if !blanks.is_empty() { <div class="row notice"><span>{ text::still_blank(locale) }</span>{ blanks }</div> }
            <p>{ rich(if has_source { text::send_file(locale) } else { text::send_code(locale) }) }</p>
            <textarea readonly=true rows="5" aria-label={text::your_code(locale)} data-hand-in="" value={code} {onfocus} />
            <div class="row fill">
                if has_source { { button("primary", html! { <>{ icon(Icon::Download) }{ text::save_file(locale) }</> }, Some(save)) } }
                { copy }
            </div>
            <p class="note" aria-live="polite">{ *outcome }</p>
            <p class="note">{ text::after_changes(locale) }</p>
        </section>
    }
}
