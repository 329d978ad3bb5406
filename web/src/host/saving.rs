//! Getting the work to the platform that keeps it, and telling the student when that fails.

use super::splice::{Answer, Next};
use super::text::Trouble;
use super::{Host, Input, scorm};
use crate::state::{Action, State};
use gloo_timers::callback::Timeout;

/// A commit can block the page while it crosses the network, so quick moves share one.
const COMMIT_DELAY_MS: u32 = 1500;
/// How long a report waits for a SPLICE host's answer. The student never waits.
const PATIENCE_MS: u32 = 4000;
/// The same for work from the browser's storage, which a slow answer may show to be someone else's.
const LONG_PATIENCE_MS: u32 = 12_000;

impl Host {
    pub(super) fn ask_for_state(&mut self, state: &State) {
        let Some(parent) = &self.parent else { return };
        self.questions.push(parent.ask_for_state());
        self.splice.note_question();
        let wait = if state.has_browsers_work() { LONG_PATIENCE_MS } else { PATIENCE_MS };
        let send = self.send.clone();
        self.patience = Some(Timeout::new(wait, move || send.emit(Input::NoAnswer)));
    }

    pub(super) fn work_changed(&mut self, state: &State) {
        match self.splice.work_changed() {
            Next::Ask => self.ask_for_state(state),
            Next::Report => self.report(),
            _ => {}
        }
    }

    pub(super) fn hear_answer(&mut self, mut answer: Answer, state: &mut State) {
        self.patience = None;
        if let Some(parent) = &self.parent {
            parent.withholds_events.set(false);
        }
        if matches!(answer, Answer::Empty) && !self.is_online {
            answer = Answer::Failed;
        }
        // On a shared computer the browser holds the last student's work.
        if !matches!(answer, Answer::Silence) {
            let drops_work = state.has_browsers_work();
            state.apply(Action::LeaveBrowserStorage);
            if drops_work {
                self.splice.drop_report();
                self.follow(state);
            }
        }
        let was_unreachable = self.splice.is_unreachable();
        let is_finished = self.grade.is_some_and(|grade| grade.score.is_finished);
        let next = self.splice.receive(answer, is_finished);
        if was_unreachable || self.splice.is_unreachable() {
            self.note_saving(!self.splice.is_unreachable());
        }
        match next {
            Next::Nothing => {}
            Next::Ask => self.ask_for_state(state),
            Next::Report => self.report(),
            Next::Restore(saved) => self.restore(&saved, state),
        }
    }

    fn report(&mut self) {
        let Some(parent) = &self.parent else { return };
        let saved = self.unreadable.as_ref().unwrap_or(&self.saved);
        parent.report(self.grade, saved);
        self.splice.note_report(saved);
        // Runestone sends no receipt, so a report that is lost offline would be lost in silence.
        if self.splice.has_answered() && !self.is_online {
            self.note_saving(false);
        }
    }

    pub(super) fn retry(&mut self, state: &State) {
        self.trouble = None;
        if self.splice.is_unreachable() {
            self.ask_for_state(state);
        } else {
            self.work_changed(state);
        }
        self.record(true);
    }

    /// Hands the work to a SCORM platform, which is told to store it now or soon.
    pub(super) fn record(&mut self, commits_now: bool) {
        let Some(session) = &mut self.session else {
            // Coming back to a page that was left does not bring its session back.
            if self.built_in.is_scorm {
                self.trouble = Some(Trouble::NoPlatform);
            }
            return;
        };
        let fits = self.saved.len() <= scorm::ROOM;
        let saved = if fits { self.saved.clone() } else { self.work.write_within(scorm::ROOM) };
        let saved = self.unreadable.is_none().then_some(saved.as_str());
        let is_recorded = session.record(self.grade, saved).is_some();
        let (send, is_stored) =
            (self.send.clone(), commits_now && session.commit(self.is_online).is_some());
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

    pub(super) fn note_saving(&mut self, has_worked: bool) {
        if !has_worked {
            self.trouble = Some(if self.is_online { Trouble::NotSaved } else { Trouble::Offline });
        } else if matches!(self.trouble, Some(Trouble::NotSaved | Trouble::Offline)) {
            self.trouble = None;
        }
    }
}
