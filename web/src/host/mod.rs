//! Whatever hosts the page: a parent window, a SCORM platform, or an exported file.

mod built_in;
mod parent;
mod remote;
mod scorm;
#[cfg(test)]
mod tests;
pub mod text;
pub mod wire;
mod work;

pub use built_in::build_in;
pub use remote::{Cue, Moment, Remote};

use crate::app::{Action, State};
use crate::browser::address;
use crate::browser::dom::SizeWatcher;
use crate::components::text_button;
use crate::link::View;
use built_in::BuiltIn;
use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use gloo_utils::{document, window};
use messages::Voice;
use parent::Parent;
use scorm::Session;
use std::rc::Rc;
use text::Trouble;
use wire::{Incoming, Request};
use work::{Grade, Work};
use yew::prelude::*;

/// A commit can block the page while it crosses the network, so quick moves share one.
const COMMIT_DELAY_MS: u32 = 1500;

pub struct Host {
    pub built_in: BuiltIn,
    pub remote: Remote,
    parent: Option<Rc<Parent>>,
    session: Option<Session>,
    work: Work,
    /// The visit that the work belongs to.
    visit: u32,
    /// What the host last heard.
    saved: String,
    grade: Option<Grade>,
    moment: Option<Moment>,
    has_reported: bool,
    /// The id of SPLICE's question for saved work, until it is answered.
    question: Option<String>,
    /// Whether that question failed, so that the platform may hold work that was never seen.
    has_missed_state: bool,
    /// The platform's saved work, if it could not be read. It is never written over.
    unreadable: Option<String>,
    trouble: Option<Trouble>,
    send: Callback<Input>,
    commit: Option<Timeout>,
    _listeners: Vec<EventListener>,
    _size: Option<(Option<SizeWatcher>, Interval)>,
}

pub enum Input {
    Request(Request),
    Moment(Moment),
    Commit,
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
            has_reported: false,
            question: parent.as_ref().map(|parent| parent.greet()),
            has_missed_state: false,
            unreadable: None,
            commit: None,
            _listeners: listen(parent.as_deref(), &send),
            _size: parent.clone().map(Parent::watch_size),
            built_in,
            parent,
            session,
            send,
        };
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
    pub fn hear(&mut self, input: Input, state: &mut State) -> bool {
        let trouble = self.trouble.clone();
        match input {
            Input::Request(request) => return self.obey(request, state),
            Input::Moment(moment) if self.moment != Some(moment) => {
                self.moment = Some(moment);
                self.parent.iter().for_each(|parent| parent.tell_moment(moment));
                if moment.is_at_end {
                    self.work.reach_last_step();
                    self.follow(state);
                }
            }
            Input::Moment(_) => {}
            Input::Commit => self.record(true),
            Input::Retry if self.has_missed_state && !self.has_reported => {
                self.trouble = None;
                self.question = self.parent.as_ref().map(|parent| parent.ask_for_state());
            }
            Input::Retry => {
                self.trouble = None;
                self.report();
                self.record(true);
            }
            Input::Leave => self.session.take().into_iter().for_each(Session::finish),
        }
        self.trouble != trouble
    }

    pub fn notice(&self, voice: Voice) -> Option<Html> {
        let trouble = self.trouble.as_ref()?;
        let retry = (*trouble == Trouble::NotSaved)
            .then(|| text_button(text::retry(voice), Some(self.send.reform(|()| Input::Retry))));
        Some(html! { <p class="notice" role="alert">{ trouble.say(voice) }{ retry }</p> })
    }

    /// Tells the host of whatever has changed.
    pub fn follow(&mut self, state: &State) {
        let is_new_task = std::mem::replace(&mut self.visit, state.visit) != state.visit;
        if is_new_task {
            (self.work, self.moment) = (Work::on(state.task.clone()), None);
            self.work.link = state.link.clone();
            self.remote.drop_steps();
        }
        let has_moved = state.link.position != self.work.link.position;
        if state.home.is_some() || self.work.is_detour(&state.link) {
            return;
        }
        if let Some(parent) = self.parent.as_ref().filter(|_| has_moved) {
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
            self.report();
            self.record(is_regraded);
        }
    }

    fn obey(&mut self, request: Request, state: &mut State) -> bool {
        match request {
            Request::Open(link) => {
                let embed = if state.link.embed { "embed=1&" } else { "" };
                state.apply(Action::Visit([embed, link.trim_start_matches('#')].concat()));
                self.follow(state);
            }
            Request::Restore(saved) => self.restore(&saved, state),
            Request::Describe => {
                self.describe(true);
                self.parent.iter().zip(self.moment).for_each(|(parent, at)| parent.tell_moment(at));
            }
            Request::Cue(cue) if state.link.view == View::Watch => self.remote.send(cue),
            Request::Answer { id, state: saved, has_failed }
                if self.parent.as_ref().is_some_and(|parent| parent.has_sent(&id)) =>
            {
                let is_state = self.question.take_if(|question| *question == id).is_some();
                let had_missed =
                    is_state && std::mem::replace(&mut self.has_missed_state, has_failed);
                match saved {
                    _ if has_failed || !is_state => self.note_saving(!has_failed),
                    Some(saved) => self.restore(&saved, state),
                    // The platform lacks what was held back, or marks that this browser has kept.
                    None if had_missed || self.grade.is_some_and(Grade::has_marks) => self.report(),
                    None => {}
                }
            }
            Request::Cue(_) | Request::Answer { .. } => return false,
        }
        true
    }

    fn restore(&mut self, saved: &str, state: &mut State) {
        let Ok(progress) = self.work.restore(saved) else {
            (self.unreadable, self.trouble) = (Some(saved.to_owned()), Some(Trouble::Unreadable));
            return;
        };
        self.unreadable = None;
        self.trouble.take_if(|trouble| *trouble == Trouble::Unreadable);
        state.apply(Action::Resume(self.work.link.clone()));
        state.apply(Action::RestoreProgress(progress.to_owned()));
        self.visit = state.visit;
        // Moves made before a slow answer were reported, and the platform must not keep those.
        self.update(state, true, self.has_reported);
    }

    fn describe(&self, with_result: bool) {
        let Some(parent) = &self.parent else { return };
        parent.tell_state(&self.work.link, &self.saved);
        self.grade.filter(|_| with_result).into_iter().for_each(|grade| parent.tell_result(grade));
    }

    fn report(&mut self) {
        if self.has_missed_state && !self.has_reported && !self.grade.is_some_and(Grade::has_marks)
        {
            return;
        }
        self.has_reported = true;
        if let Some(parent) = &self.parent {
            parent.report(self.grade, self.unreadable.as_ref().unwrap_or(&self.saved));
        }
    }

    /// Hands the work to a SCORM platform, which is told to store it now or soon.
    fn record(&mut self, commits_now: bool) {
        let Some(session) = &mut self.session else {
            // Coming back to a page that was left does not bring its session back.
            if self.built_in.is_scorm {
                self.trouble = Some(Trouble::NoPlatform);
            }
            return;
        };
        let fits = self.saved.len() <= scorm::ROOM;
        let saved = if fits { self.saved.clone() } else { self.work.write_without_position() };
        let saved = self.unreadable.is_none().then_some(saved.as_str());
        let is_recorded = session.record(self.grade, saved).is_some();
        let (send, is_stored) = (self.send.clone(), commits_now && session.commit().is_some());
        self.commit =
            (!commits_now).then(|| Timeout::new(COMMIT_DELAY_MS, move || send.emit(Input::Commit)));
        if commits_now || !is_recorded {
            self.note_saving(is_recorded && is_stored);
        }
        self.trouble.take_if(|trouble| *trouble == Trouble::TooLarge);
        if !fits {
            self.trouble.get_or_insert(Trouble::TooLarge);
        }
    }

    fn note_saving(&mut self, has_worked: bool) {
        if !has_worked {
            self.trouble = Some(Trouble::NotSaved);
        } else if self.trouble == Some(Trouble::NotSaved) {
            self.trouble = None;
        }
    }
}

fn listen(parent: Option<&Parent>, send: &Callback<Input>) -> Vec<EventListener> {
    let (leave, send) = (send.clone(), send.clone());
    let mut listeners =
        vec![EventListener::new(&window(), "pagehide", move |_| leave.emit(Input::Leave))];
    listeners.extend(parent.map(|parent| parent.window.clone()).map(|parent| {
        EventListener::new(&window(), "message", move |event| {
            let request = Incoming::sent_by(&parent, event).and_then(|message| message.request());
            request.into_iter().for_each(|request| send.emit(Input::Request(request)));
        })
    }));
    listeners
}
