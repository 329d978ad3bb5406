//! The shell: header, notices and the current view.

mod figure_bar;
mod header;
mod puzzle_picker;
mod text;
mod way_back;
mod welcome;

use crate::browser::address::{self, Address, Change};
use crate::browser::storage::BrowserStorage;
use crate::browser::{dom, gestures};
use crate::components::{Icon, icon_button, rich};
use crate::host::{self, Host};
use crate::link::{Link, Settings, View};
use crate::puzzles;
use crate::state::{Action, App, Notice, PlayerCommand, State};
use crate::views::assignment::AssignmentView;
use crate::views::check::Check;
use crate::views::marks::MarksView;
use crate::views::names;
use crate::views::play::Play;
use crate::views::program::ProgramWatch;
use crate::views::skip::skip_link;
use crate::views::solutions::Solutions;
use crate::views::watch::{ProgramOnBoard, Watch};
use gloo_events::EventListener;
use gloo_utils::{document, window};
use messages::{Lang, Locale};
use solver::keys::Value;
use std::rc::Rc;
use yew::prelude::*;

pub struct Root {
    state: State,
    host: Host,
    address: Address,
    browser_lang: Lang,
    /// Check, an assignment and the marks table stay mounted from their first showing on, and so keep their work.
    shown: Vec<View>,
    dispatch: Callback<Action>,
    _listeners: Vec<EventListener>,
}

pub enum Message {
    Page(Action),
    Host(host::Input),
    FullscreenChanged,
}

impl Component for Root {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let dispatch = context.link().callback(Message::Page);
        let open = |fragment: &str, is_on| {
            let storage = if is_on { BrowserStorage::Local } else { BrowserStorage::Off };
            State::new(Rc::new(storage), fragment)
        };
        let (host, state) = Host::start(context.link().callback(Message::Host), open);
        let (visit, built_in) = (dispatch.clone(), host.built_in.clone());
        let mut listeners = gestures::listen();
        let catch_up = dispatch.clone();
        listeners.push(EventListener::new(&window(), "storage", move |_| {
            catch_up.emit(Action::CatchUp);
        }));
        listeners.push(EventListener::new(&window(), "hashchange", move |_| {
            visit.emit(Action::Visit(built_in.with(&address::fragment())));
        }));
        let redraw = context.link().callback(|()| Message::FullscreenChanged);
        listeners
            .push(EventListener::new(&document(), "fullscreenchange", move |_| redraw.emit(())));
        crate::access::start();
        let is_chinese = window().navigator().language().is_some_and(|tag| tag.starts_with("zh"));
        Self {
            state,
            host,
            address: Address::default(),
            browser_lang: if is_chinese { Lang::Zh } else { Lang::En },
            shown: Vec::new(),
            dispatch,
            _listeners: listeners,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let action = match message {
            Message::Page(action) => action,
            Message::Host(input) => return self.host.receive(input, &mut self.state),
            Message::FullscreenChanged => return true,
        };
        let task = &self.state.task;
        let is_search =
            task.view == View::Watch && task.program.is_none() && task.line_step.is_none();
        if matches!(action, Action::StartOver) && is_search {
            self.host.remote.send(PlayerCommand::Seek(task.at));
        }
        let (before, was_newcomer) = (self.state.link.clone(), self.state.is_newcomer);
        let is_visit = matches!(action, Action::Visit(_));
        if matches!(action, Action::CatchUp) {
            // Another tab's work is that tab's to report, and most of it concerns nothing on show.
            let progress = self.state.progress();
            self.state.apply(action);
            return self.state.progress() != progress;
        }
        self.state.apply(action);
        self.host.follow(&self.state);
        let link = &self.state.link;
        if is_visit {
            self.address.cancel();
        } else if (*link != before || was_newcomer != self.state.is_newcomer) && !link.embed {
            // A frame shares its host's Back button, and must not add to it.
            let is_top = dom::parent_window().is_none();
            let page = |link: &Link| (link.puzzle, link.view, link.line_step.is_some());
            let is_new_page = page(link) != page(&before) || was_newcomer;
            if is_new_page {
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            let change = if is_new_page && is_top {
                Change::Page
            } else if **link
                == (Link { at: link.at, line_step: link.line_step, ..Link::clone(&before) })
            {
                Change::Step
            } else {
                Change::Work
            };
            self.address.show(link.write(), change);
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let app = self.app();
        let instructions = &app.link.activity.instructions;
        let is_mounted = |view| app.link.view == view || self.shown.contains(&view);
        let view = match app.link.view {
            _ if self.state.is_newcomer => html! { <welcome::Welcome app={app.clone()} /> },
            View::Play => html! { <Play app={app.clone()} /> },
            View::Watch if app.link.program.is_some() && app.link.program_view.board.is_some() => {
                html! { <ProgramOnBoard app={app.clone()} /> }
            }
            View::Watch if app.link.program.is_some() || app.link.line_step.is_some() => {
                html! { <ProgramWatch app={app.clone()} /> }
            }
            View::Watch => html! { <Watch app={app.clone()} /> },
            View::Solutions => html! { <Solutions app={app.clone()} /> },
            View::Check | View::Assignment | View::Marks => Html::default(),
            View::Learn => crate::views::learn::learn(&app),
            View::Practice => crate::views::practice::practice(&app),
        };
        html! {
            <div class={classes!("app", app.link.embed.then_some("embed"))}>
                { (!self.state.is_newcomer).then(|| skip_link(app.locale, app.link.view)) }
                { (!app.link.embed).then(|| header::header(&app, self.state.is_newcomer)) }
                <main>
                    if !self.state.is_newcomer {
                    <h1 tabindex="-1" class={if app.link.activity.title.is_empty() { "unseen" } else { "title" }}>
                        { names::page_title(app.locale, &app.link) }
                    </h1>
                    }
                    if !instructions.is_empty() {
                        <p class="instructions">{ instructions }</p>
                    }
                    { self.host.notice(app.locale) }
                    { self.notices(app.locale) }
                    { self.state.home.as_ref().map(|home| way_back::way_back(&app, home.view, &self.state.origin)).unwrap_or_default() }
                    { view }
                    if is_mounted(View::Check) { <Check app={app.clone()} /> }
                    if is_mounted(View::Assignment) { <AssignmentView app={app.clone()} /> }
                    if is_mounted(View::Marks) { <MarksView app={app.clone()} /> }
                    // Yew loses its place if the last child after a component is removed, so this one stays.
                    <div class="figure-bar">
                        if app.link.embed { { figure_bar::buttons(&app, &self.state.task, self.host.built_in.is_scorm) } }
                    </div>
                </main>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if !self.shown.contains(&self.state.link.view) {
            self.shown.push(self.state.link.view);
        }
        let locale = self.locale();
        let theme = self.host.theme.or(self.state.settings().theme).unwrap_or_default();
        dom::set_root_attribute("lang", if locale.lang == Lang::Zh { "zh-CN" } else { "en" });
        dom::set_root_attribute("data-theme", &theme.write());
        document().set_title(&names::page_title(locale, &self.state.link));
    }
}

impl Root {
    fn locale(&self) -> Locale {
        let Settings { lang, one_based, .. } = self.state.settings();
        Locale { lang: lang.unwrap_or(self.browser_lang), one_based: one_based.unwrap_or_default() }
    }

    fn app(&self) -> App {
        App {
            link: self.state.link.clone(),
            settings: self.state.settings(),
            locale: self.locale(),
            visit: self.state.visit,
            progress: self.state.progress(),
            board: self.state.board,
            notes: self.state.notes.clone(),
            dispatch: self.dispatch.clone(),
            remote: self.host.remote.clone(),
        }
    }

    fn notices(&self, locale: Locale) -> Option<Html> {
        let dismiss = self.dispatch.reform(|()| Action::Dismiss);
        (!self.state.notices.is_empty()).then(|| {
            html! {
                <div class="notice" role="alert">
                    <div>
                        for notice in &self.state.notices {
                            <p>{ text::notice(locale, notice, self.host.built_in.is_present()) }</p>
                            if let Notice::BadValue(bad) = notice && let Some(why) = puzzles::ui(self.state.link.puzzle).why_bad(locale, bad) {
                                <p>{ rich(&why) }</p>
                            }
                        }
                    </div>
                    { icon_button(Icon::Close, text::dismiss(locale), Some(dismiss)) }
                </div>
            }
        })
    }
}
