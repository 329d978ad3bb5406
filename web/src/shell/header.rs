//! The header: puzzle, views, language and settings.

use super::puzzle_picker::puzzle_picker;
use super::text;
use crate::components::{CROWN, Icon, checkbox, field, icon, menu, segmented};
use crate::link::{Link, Lock, Theme, View};
use crate::state::App;
use crate::views::names::{self, VIEWS};
use crate::views::pictures::{Subject, save_buttons};
use crate::views::share::Share;
use messages::Lang;
use yew::prelude::*;

pub fn header(app: &App, is_newcomer: bool) -> Html {
    let locale = app.locale;
    // Each language is named in itself, so a reader who is lost in the other can find it.
    let (other, tag, name) = match locale.lang {
        Lang::En => (Lang::Zh, "zh-CN", "中文"),
        Lang::Zh => (Lang::En, "en", "English"),
    };
    let change_lang = app.prefer(|settings| &mut settings.lang).reform(move |_| other);
    let has_puzzle_choice = app.link.allows(Lock::Board) && !app.link.mixes_puzzles();
    html! {
        <header>
            <span class="brand">
                <svg viewBox="0 0 100 100" aria-hidden="true"><path d={CROWN} /></svg>
                <b>{ names::app_name(locale) }</b>
            </span>
            { has_puzzle_choice.then(|| puzzle_picker(app)) }
            if app.link.allows(Lock::View) {
                <nav>{ for VIEWS.iter().map(|&view| tab(app, view, app.link.view == view && !is_newcomer)) }</nav>
            }
            <span class="header-end">
                <button class="quiet" lang={tag} onclick={change_lang}>{ name }</button>
                { settings(app) }
                <Share app={app.clone()} />
            </span>
        </header>
    }
}

fn tab(app: &App, view: View, is_current: bool) -> Html {
    let href = format!("#{}", Link { view, assignment: None, ..Link::clone(&app.link) }.write());
    let open = app.edit(move |link, ()| link.view = view);
    let onclick = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            open.emit(());
        }
    };
    html! {
        <a {href} {onclick} aria-current={is_current.then_some("page")}>
            { names::view(app.locale, view) }
        </a>
    }
}

fn settings(app: &App) -> Html {
    let locale = app.locale;
    let bases = [(false, names::from_zero(locale).into()), (true, names::from_one(locale).into())];
    let themes = [
        (Theme::Auto, text::theme_auto(locale).into()),
        (Theme::Light, names::theme_light(locale).into()),
        (Theme::Dark, names::theme_dark(locale).into()),
    ];
    let (numbering, theme) = (names::numbering(locale), names::theme(locale));
    let set_base = app.prefer(|settings| &mut settings.one_based);
    let set_theme = app.prefer(|settings| &mut settings.theme);
    let set_shortcuts = app.prefer(|settings| &mut settings.shortcuts);
    let summary = html! { <>{ icon(Icon::Sliders) }<span class="unseen">{ text::settings(locale) }</span></> };
    let body = html! {
        <>
            { field(numbering, segmented(numbering, &bases, locale.one_based, &set_base)) }
            { field(theme, segmented(theme, &themes, app.settings.theme.unwrap_or_default(), &set_theme)) }
            { checkbox(text::shortcuts(locale), app.settings.shortcuts.unwrap_or(true), set_shortcuts) }
            if !matches!(app.link.view, View::Watch | View::Solutions) { { save_buttons(locale, Subject::Board) } }
        </>
    };
    menu("end plain", summary, body)
}
