//! When it is safe to report to a SPLICE host.
//!
//! A report replaces the work that the host keeps, so it must not go out while that work is unseen.
//! Runestone answers "no state" also when its server could not be reached. So until a host has shown
//! what it holds, it is asked again before each report.

use solver::keys::digest;

#[derive(Default)]
pub struct Splice {
    holds: Holds,
    /// Whether a question is out, and has not been given up on.
    is_waiting: bool,
    /// Whether there is work that the host has not been told of.
    owes_report: bool,
    /// Digests of the states reported, until the host has shown what it holds.
    reported: Vec<u64>,
}

/// What is known of the work that the host keeps.
#[derive(Clone, Copy, Default, PartialEq)]
enum Holds {
    #[default]
    Unknown,
    /// It does not answer, so there is nothing to wait for.
    Silent,
    MaybeNothing,
    /// It said that it could not look.
    Unreachable,
    Seen,
}

/// A host's answer to `SPLICE.getState`.
pub enum Answer {
    State(String),
    Empty,
    Failed,
    /// None came in time, or the host knows no SPLICE.
    Silence,
}

#[derive(Debug, PartialEq)]
pub enum Next {
    Nothing,
    Ask,
    Report,
    Restore(String),
}

impl Splice {
    pub fn note_question(&mut self) {
        self.is_waiting = true;
    }

    pub fn note_report(&mut self, state: &str) {
        self.owes_report = false;
        if self.holds != Holds::Seen {
            self.reported.push(digest(state));
        }
    }

    /// The work was another student's. If it has gone out, the next report must replace it.
    pub fn drop_report(&mut self) {
        self.owes_report = self.has_reported();
    }

    pub fn has_reported(&self) -> bool {
        !self.reported.is_empty()
    }

    pub fn has_answered(&self) -> bool {
        !matches!(self.holds, Holds::Unknown | Holds::Silent)
    }

    pub fn is_unreachable(&self) -> bool {
        self.holds == Holds::Unreachable
    }

    pub fn work_changed(&mut self) -> Next {
        self.owes_report = true;
        match self.holds {
            Holds::Seen | Holds::Silent => Next::Report,
            _ if self.is_waiting => Next::Nothing,
            _ => Next::Ask,
        }
    }

    /// `is_finished` says that the whole activity has been done here. That is worth more than
    /// work which cannot be seen.
    pub fn receive(&mut self, answer: Answer, is_finished: bool) -> Next {
        let is_first_answer = !self.has_answered();
        self.is_waiting = false;
        self.holds = match answer {
            _ if self.holds == Holds::Seen => Holds::Seen,
            Answer::State(state) if !self.reported.contains(&digest(&state)) => {
                self.holds = Holds::Seen;
                self.owes_report = false;
                return Next::Restore(state);
            }
            Answer::State(_) => Holds::Seen,
            Answer::Empty => Holds::MaybeNothing,
            Answer::Failed => Holds::Unreachable,
            Answer::Silence if self.is_unreachable() => Holds::Unreachable,
            Answer::Silence => Holds::Silent,
        };
        match self.holds {
            _ if !self.owes_report => Next::Nothing,
            Holds::MaybeNothing if is_first_answer => Next::Ask,
            Holds::Unreachable if !is_finished => Next::Nothing,
            _ => Next::Report,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asked() -> Splice {
        let mut splice = Splice::default();
        splice.note_question();
        splice
    }

    fn saved() -> Answer {
        Answer::State("saved".to_owned())
    }

    #[test]
    fn no_state_is_doubted_and_the_saved_work_is_not_replaced() {
        let mut splice = asked();
        assert_eq!(splice.receive(Answer::Empty, false), Next::Nothing);
        assert_eq!(splice.work_changed(), Next::Ask);
        assert_eq!(splice.receive(saved(), false), Next::Restore("saved".to_owned()));
        assert_eq!(splice.work_changed(), Next::Report);
    }

    #[test]
    fn a_move_before_the_first_answer_waits_for_two() {
        let mut splice = asked();
        assert_eq!(splice.work_changed(), Next::Nothing);
        assert_eq!(splice.receive(Answer::Empty, false), Next::Ask);
        assert_eq!(splice.receive(Answer::Empty, false), Next::Report);
    }

    #[test]
    fn asking_ends_when_the_host_shows_a_report_of_ours() {
        let mut splice = asked();
        splice.receive(Answer::Empty, false);
        for answer in [Answer::Empty, Answer::Empty, Answer::State("ours".to_owned())] {
            assert_eq!(splice.work_changed(), Next::Ask);
            assert_eq!(splice.receive(answer, false), Next::Report);
            splice.note_report("ours");
        }
        assert_eq!(splice.work_changed(), Next::Report);
    }

    #[test]
    fn a_host_that_falls_silent_is_reported_to_and_may_still_answer() {
        for answers_once in [false, true] {
            let mut splice = asked();
            if answers_once {
                splice.receive(Answer::Empty, false);
            }
            splice.work_changed();
            assert_eq!(splice.receive(Answer::Silence, false), Next::Report);
            assert_eq!(splice.work_changed(), Next::Report);
            assert_eq!(splice.receive(saved(), false), Next::Restore("saved".to_owned()));
        }
    }

    #[test]
    fn only_a_finished_activity_replaces_work_that_cannot_be_seen() {
        let mut splice = asked();
        splice.receive(Answer::Failed, false);
        assert_eq!(splice.work_changed(), Next::Ask);
        assert_eq!(splice.receive(Answer::Failed, false), Next::Nothing);
        assert_eq!(splice.receive(Answer::Silence, false), Next::Nothing);
        assert_eq!(splice.receive(Answer::Failed, true), Next::Report);
    }
}
