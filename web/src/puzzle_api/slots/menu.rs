//! The menu that changes the instance: an example, or one that is typed or pasted.

use super::{SlotPages, text};
use crate::components::{Icon, button, labelled_button, menu, rich, text_button};
use crate::link::Link;
use crate::state::{Action, App};
use messages::phrases;
use solver::keys::{Reader, Value, Writer};
use solver::puzzle_api::Instance;
use solver::puzzle_api::slots::Flaw;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

const MOST_EARLIER: usize = 12;

fn note_name(link: &Link) -> String {
    ["earlier-", &link.puzzle.write()].concat()
}

/// Each as its link keys, the latest last.
fn earlier(app: &App) -> Vec<String> {
    let note: String = app.notes.get(&note_name(&app.link)).unwrap_or_default();
    note.split_terminator('|').map(str::to_owned).collect()
}

/// Opens another instance, and keeps the one on show for "Previous".
pub fn change_instance(app: &App, instance: Instance) {
    if instance == app.link.instance {
        return;
    }
    let (mut earlier, mut writer) = (earlier(app), Writer::default());
    app.link.instance.terms.write(&mut writer);
    earlier.push(writer.finish());
    earlier.drain(..earlier.len().saturating_sub(MOST_EARLIER));
    app.note(&note_name(&app.link), &earlier.join("|"));
    app.dispatch.emit(Action::ChangeBoard(instance));
}

pub(super) fn previous_button(app: &App) -> Html {
    let (mut earlier, page) = (earlier(app), app.clone());
    let go_back = earlier.pop().map(|keys| {
        Callback::from(move |()| {
            page.note(&note_name(&page.link), &earlier.join("|"));
            page.dispatch.emit(Action::ChangeBoard(
                page.link.rules().read_instance(&mut Reader::new(&keys)),
            ));
        })
    });
    labelled_button(Icon::Undo, previous(app.locale), go_back)
}

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub pages: SlotPages,
    pub app: App,
}

/// What has been typed over an instance's text, and why it could not be used.
#[derive(Clone)]
struct Typing {
    over: Instance,
    text: String,
    flaw: Option<Flaw>,
}

#[component]
pub fn InstanceMenu(MenuProps { pages, app }: &MenuProps) -> Html {
    let (pages, locale, instance) = (*pages, app.locale, &app.link.instance);
    let (slots, view) = pages.open(instance, locale);
    let state = use_state(|| None::<Typing>);
    let untouched = Typing { over: instance.clone(), text: slots.typed(), flaw: None };
    let typing =
        state.as_ref().filter(|typing| typing.over == *instance).cloned().unwrap_or(untouched);
    let (set_typing, over) = (state.setter(), instance.clone());
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        set_typing.set(Some(Typing { over: over.clone(), text, flaw: None }));
    };
    let (page, typed) = (app.clone(), typing.clone());
    let take = Callback::from(move |()| match pages.rules().read_typed(&typed.text) {
        Ok(read) => {
            state.set(None);
            // A drawn graph keeps its places while its text is unchanged.
            if read.typed() != slots.typed() {
                change_instance(&page, read.instance());
            }
        }
        Err(bad) => state.set(Some(Typing { flaw: Some(bad.flaw), ..typed.clone() })),
    });
    let example = |(index, name): (usize, &str)| {
        let page = app.clone();
        text_button(
            name,
            Some(
                (move |()| change_instance(&page, pages.rules().example(index).instance())).into(),
            ),
        )
    };
    let rows = typing.text.lines().count().clamp(3, 10).to_string();
    let body = html! {
        <div class="instance-menu">
            <div class="row" role="group" aria-label={examples(locale)}>
                { for pages.0.example_names(locale).into_iter().enumerate().map(example) }
            </div>
            <textarea {rows} spellcheck="false" autocapitalize="off" aria-label={your_own(locale)} aria-invalid={typing.flaw.is_some().then_some("true")} value={typing.text} {oninput} />
            if let Some(flaw) = &typing.flaw {
                <p class="notice" role="alert"><span>{ rich(&text::flaw(locale, pages.0, flaw)) }</span></p>
            }
            <div class="row fill">{ button("primary", use_it(locale).into(), Some(take)) }{ previous_button(app) }</div>
            <p class="note">{ pages.0.how_to_type(locale) }</p>
        </div>
    };
    menu("instance", view.summary().into(), body)
}

phrases! {
    examples: "Examples", "例题";
    your_own: "Type or paste your own", "输入或粘贴自己的题目";
    use_it: "Use this", "使用";
    previous: "Previous", "上一个";
}
