//! Whatever hosts the page: a parent window, a SCORM platform, or an exported file.

mod built_in;
mod fit;
mod keys;
mod parent;
mod saving;
mod scorm;
mod splice;
#[cfg(test)]
mod tests;
pub mod text;
pub mod wire;
mod work;

pub use built_in::{ALONE, build_in};

use crate::browser::address;
use crate::browser::sight::Sight;
use crate::components::text_button;
use crate::link::{Theme, View, mend};
use crate::state::{Action, Moment, PlayerCommand, Remote, State};
use built_in::BuiltIn;
use fit::Fit;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use messages::Locale;
use parent::Parent;
use scorm::Session;
use splice::{Answer, Splice};
use std::rc::Rc;
use text::Trouble;
use wire::{Incoming, Request};
use work::{Grade, Work};
use yew::prelude::*;

pub struct Host {
    pub built_in: BuiltIn,
    pub remote: Remote,
    /// The host's choice, which wins over the link's.
    pub theme: Option<Theme>,
    sight: Option<Sight>,
    was_on_screen: bool,
    parent: Option<Rc<Parent>>,
    session: Option<Session>,
    work: Work,
    /// The visit that the work belongs to.
    visit: u32,
    /// What the host last reported.
    saved: String,
    grade: Option<Grade>,
    moment: Option<Moment>,
    splice: Splice,
    /// The ids of SPLICE's questions for saved work that are not yet answered.
    questions: Vec<String>,
    patience: Option<Timeout>,
    /// False from the browser's `offline` event to its `online`. A page that opened offline, as in
    /// a platform's own app, has a platform that works so.
    is_online: bool,
    /// The platform's saved work, if it could not be read. It is never written over.
    unreadable: Option<String>,
    trouble: Option<Trouble>,
    send: Callback<Input>,
    commit: Option<Timeout>,
    listeners: Vec<EventListener>,
    _fit: Fit,
}

pub enum Input {
    Request(Request),
    Moment(Moment),
    Commit,
    /// A SPLICE host has taken too long to answer.
    NoAnswer,
    Online(bool),
    /// The frame has come into sight, or gone out of it.
    Sight,
    Retry,
    Leave,
}

impl Host {
    /// `open` makes the app's state from a fragment, with the browser's storage or without.
    pub fn start(send: Callback<Input>, open: fn(&str, bool) -> State) -> (Self, State) {
        let element = document().get_element_by_id("activity");
        let built_in = BuiltIn::read(&element.and_then(|it| it.text_content()).unwrap_or_default());
        let trouble = built_in.as_ref().err().cloned().map(Trouble::Version);
        let built_in = built_in.unwrap_or_default();
        let session = built_in.is_scorm.then(Session::begin).flatten();
        // A platform knows who the student is. The browser may be shared, and hold another's work.
        let mut state = open(&built_in.with(&address::fragment()), session.is_none());
        let parent = Parent::find().map(Rc::new);
        let mut host = Self {
            trouble: trouble
                .or((built_in.is_scorm && session.is_none()).then_some(Trouble::NoPlatform)),
            remote: Remote::new(send.reform(Input::Moment)),
            work: Work::on(state.task.clone()),
            visit: 0,
            saved: String::new(),
            grade: None,
            moment: None,
            splice: Splice::default(),
            questions: Vec::new(),
            patience: None,
            is_online: true,
            unreadable: None,
            commit: None,
            listeners: listen(parent.as_deref(), &send),
            _fit: Fit::start(parent.clone()),
            theme: None,
            sight: parent.is_some().then(|| Sight::new(send.reform(|()| Input::Sight))),
            was_on_screen: false,
            built_in,
            parent,
            session,
            send,
        };
        if let Some(parent) = host.parent.clone() {
            parent.withholds_events.set(state.has_browsers_work());
            host.ask_for_state(&state);
            parent.greet(state.link.settings.theme.unwrap_or_default());
            host.listeners.extend(keys::listen(parent));
        }
        host.follow(&state);
        if let Some(saved) = host.session.as_ref().map(|session| session.saved.clone()) {
            if !saved.is_empty() {
                host.restore(&saved, &mut state);
            }
            host.record(true);
        }
        (host, state)
    }

    /// Gives whether the page must be drawn again.
    pub fn receive(&mut self, input: Input, state: &mut State) -> bool {
        let trouble = self.trouble.clone();
        match input {
            Input::Request(request) => return self.carry_out(request, state),
            Input::Moment(moment) if self.moment != Some(moment) => {
                self.moment = Some(moment);
                self.parent.iter().for_each(|parent| parent.tell_moment(moment));
                if moment.is_at_end {
                    self.work.reach_last_step();
                    self.follow(state);
                }
            }
            Input::Moment(_) => {}
            Input::Sight => {
                let is_on_screen = self.sight.as_ref().is_some_and(Sight::is_on_screen);
                if std::mem::replace(&mut self.was_on_screen, is_on_screen) && !is_on_screen {
                    return self.carry_out(Request::PlayerCommand(PlayerCommand::Pause), state);
                }
            }
            Input::Commit => self.record(true),
            Input::NoAnswer => {
                self.hear_answer(Answer::Silence, state);
            }
            Input::Online(is_online) => {
                self.is_online = is_online;
                if is_online && matches!(trouble, Some(Trouble::NotSaved | Trouble::Offline)) {
                    self.retry(state);
                }
            }
            Input::Retry => self.retry(state),
            Input::Leave => {
                if let Some(session) = self.session.take() {
                    session.finish(self.is_online);
                }
            }
        }
        self.trouble != trouble
    }

    pub fn notice(&self, locale: Locale) -> Option<Html> {
        let trouble = self.trouble.as_ref()?;
        let retry = (*trouble == Trouble::NotSaved)
            .then(|| text_button(text::retry(locale), Some(self.send.reform(|()| Input::Retry))));
        Some(html! { <p class="notice" role="alert">{ trouble.say(locale) }{ retry }</p> })
    }

    /// Tells the host of whatever has changed.
    pub fn follow(&mut self, state: &State) {
        let is_new_task = std::mem::replace(&mut self.visit, state.visit) != state.visit;
        if is_new_task {
            self.work = Work::on(state.task.clone());
            self.moment = None;
            self.work.link = state.link.clone();
            self.remote.drop_steps();
        }
        let has_moved = state.link.position != self.work.link.position;
        if state.home.is_some() || self.work.is_detour(&state.link) {
            return;
        }
        if let Some(parent) = self.parent.as_ref()
            && has_moved
        {
            parent.tell_move(&state.link);
        }
        self.update(state, is_new_task, !is_new_task);
    }

    /// Opening an activity is not reported as work: that would replace what the platform has saved.
    fn update(&mut self, state: &State, is_fresh: bool, is_work: bool) {
        self.work.move_to(&state.link, state.progress_text(), state.score());
        let (saved, grade) = (self.work.write(), self.work.grade());
        if saved == self.saved && !is_fresh {
            return;
        }
        let is_regraded = std::mem::replace(&mut self.grade, grade) != grade;
        self.saved = saved;
        self.describe(is_regraded || is_fresh);
        if is_work {
            self.work_changed(state);
            self.record(is_regraded);
        }
    }

    fn carry_out(&mut self, request: Request, state: &mut State) -> bool {
        match request {
            Request::Open(link) => {
                let embed = if state.link.embed { "embed=1&" } else { "" };
                state.apply(Action::Visit([embed, &mend(link.trim_start_matches('#'))].concat()));
                self.follow(state);
            }
            Request::Restore(saved) => self.restore(&saved, state),
            Request::Describe => {
                self.describe(true);
                self.parent.iter().zip(self.moment).for_each(|(parent, at)| parent.tell_moment(at));
            }
            Request::PlayerCommand(command) if state.link.view == View::Watch => {
                self.remote.send(command)
            }
            Request::PlayerCommand(PlayerCommand::Pause) if state.link.view == View::Learn => {
                self.remote.pauses += 1
            }
            Request::Theme(theme) => self.theme = Some(theme),
            Request::Answer { id, answer } if self.questions.contains(&id) => {
                self.questions.retain(|question| *question != id);
                self.hear_answer(answer, state);
            }
            Request::Receipt { id, has_failed }
                if self.parent.as_ref().is_some_and(|parent| parent.has_sent(&id)) =>
            {
                self.note_saving(!has_failed);
            }
            Request::PlayerCommand(_) | Request::Answer { .. } | Request::Receipt { .. } => {
                return false;
            }
        }
        true
    }

    fn restore(&mut self, saved: &str, state: &mut State) {
        let Ok(progress) = self.work.restore(saved) else {
            self.unreadable = Some(saved.to_owned());
            self.trouble = Some(Trouble::Unreadable);
            return;
        };
        self.unreadable = None;
        self.trouble.take_if(|trouble| *trouble == Trouble::Unreadable);
        state.apply(Action::Resume(self.work.link.clone()));
        state.apply(Action::RestoreProgress(progress.to_owned()));
        self.visit = state.visit;
        // Moves made before a slow answer were reported, and the platform must not keep those.
        self.update(state, true, self.splice.has_reported());
    }

    fn describe(&self, with_result: bool) {
        let Some(parent) = &self.parent else { return };
        parent.tell_state(&self.work.link, &self.saved);
        if with_result && let Some(grade) = self.grade {
            parent.tell_result(grade);
        }
    }
}

fn listen(parent: Option<&Parent>, send: &Callback<Input>) -> Vec<EventListener> {
    let on_window = |kind: &'static str, input: fn() -> Input| {
        let send = send.clone();
        EventListener::new(&window(), kind, move |_| send.emit(input()))
    };
    let mut listeners = vec![
        on_window("pagehide", || Input::Leave),
        on_window("online", || Input::Online(true)),
        on_window("offline", || Input::Online(false)),
    ];
    let send = send.clone();
    listeners.extend(parent.map(|parent| parent.window.clone()).map(|parent| {
        EventListener::new(&window(), "message", move |event| {
            let request = Incoming::sent_by(&parent, event).and_then(|message| message.request());
            request.into_iter().for_each(|request| send.emit(Input::Request(request)));
        })
    }));
    listeners
}
