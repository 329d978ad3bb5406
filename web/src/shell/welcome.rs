//! What a newcomer sees: a small search under way, and three ways in.

use crate::browser::dom;
use crate::browser::job::use_job;
use crate::components::{Icon, button, icon_button, rich, status};
use crate::link::{Link, View};
use crate::puzzle_api::search_view::Stage;
use crate::puzzles;
use crate::state::ViewProps;
use crate::views::watch::{Tree, text as player};
use gloo_timers::callback::Timeout;
use messages::phrases;
use protocol::{Reply, Request};
use solver::engine::{Snapshot, Target};
use solver::keys::Reader;
use std::rc::Rc;
use yew::prelude::*;

const SEARCH: &str = "n=4&goal=first";
/// Far enough in for there to be something to see.
const FIRST_STEP: u64 = 2;
const STEP_MS: u32 = 900;
const LAST_STEP_MS: u32 = 4000;

#[component]
pub fn Welcome(ViewProps { app }: &ViewProps) -> Html {
    let locale = app.locale;
    let way_in = |class, view: View, name: &str, about: &str| {
        button(
            class,
            html! { <><b>{ name }</b><span>{ " " }{ about }</span></> },
            Some(app.edit(move |link, ()| link.view = view)),
        )
    };
    html! {
        <div class="welcome">
            <div>
                <h1 tabindex="-1">{ title(locale) }</h1>
                <p>{ rich(idea(locale)) }</p>
            </div>
            <Demonstration app={app.clone()} />
            <div class="ways-in">
                { way_in("primary", View::Learn, learn(locale), about_learn(locale)) }
                { way_in("", View::Play, try_it(locale), about_try(locale)) }
                { way_in("", View::Check, check(locale), about_check(locale)) }
                <p class="note">{ crate::views::names::way_to_marks(app) }</p>
            </div>
        </div>
    }
}

#[component]
fn Demonstration(ViewProps { app }: &ViewProps) -> Html {
    let (locale, link) = (app.locale, Link::read(&mut Reader::new(SEARCH)));
    let (ui, setup) = (puzzles::ui(link.puzzle), Rc::new(link.setup(link.algo)));
    let wanted =
        use_state(|| (FIRST_STEP, !dom::matches_media("(prefers-reduced-motion: reduce)")));
    let (step, is_playing) = *wanted;
    let job = use_job(Some(Request::Moment((*setup).clone(), Target::Step(step))));
    let memory = use_mut_ref(|| (None::<Rc<Snapshot>>, None::<Timeout>));
    let (shown, timer) = &mut *memory.borrow_mut();
    *timer = None;
    let go = Callback::from(move |next| wanted.set(next));
    if let Some(Reply::Moment(snapshot)) = job.reply.as_deref() {
        let (next, pause) =
            if snapshot.next.is_some() { (step + 1, STEP_MS) } else { (FIRST_STEP, LAST_STEP_MS) };
        let go = go.clone();
        *timer = is_playing.then(|| Timeout::new(pause, move || go.emit((next, true))));
        *shown = Some(Rc::new(snapshot.clone()));
    }
    // On a slow network the worker comes later than the page.
    let Some(snapshot) = shown.clone() else {
        return html! { <div class="card demonstration"><div class="stage">{ ui.position_board(locale, &link, Callback::noop()) }</div></div> };
    };
    let search_view = ui.search_view(&setup, locale);
    let (symbol, name) = if is_playing {
        (Icon::Pause, player::pause(locale))
    } else {
        (Icon::Play, player::play(locale))
    };
    html! {
        <div class="card demonstration">
            <div class="stage">{ search_view.draw(&snapshot, &Stage { locale, ..Stage::default() }) }</div>
            <Tree puzzle={link.puzzle} setup={&setup} snapshot={&snapshot} {locale} on_seek={go.reform(|step| (step, false))} opens_fitted=true />
            { status(&search_view.sentence(&snapshot), is_playing) }
            { icon_button(symbol, name, Some(go.reform(move |()| (step, !is_playing)))) }
        </div>
    }
}

phrases! {
    title: "See how backtracking works", "看懂回溯法";
    idea: "**Try a choice. If it leads nowhere, take it back.** Here it places four queens so that none attacks another.",
        "**先试一步，走不通就退回来换一步。**下面正在摆四个皇后，让它们互不攻击。";
    learn: "Learn it", "从头学";
    about_learn: "Short lessons, from queens to sudoku", "从八皇后到数独的短课程";
    try_it: "Try it", "动手试";
    about_try: "Place the queens yourself", "自己摆皇后，每一步都有讲解";
    check: "Check my homework", "查我的作业";
    about_check: "Run your program and find its bug", "运行你的程序，找出错在哪一行";
}
