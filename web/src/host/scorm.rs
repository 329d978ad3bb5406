//! A SCORM 1.2 session with the platform that launched the page.

use super::wire::field;
use super::work::Grade;
use gloo_utils::window;
use js_sys::{Array, Date, Function, Reflect};
use solver::keys::Reader;
use wasm_bindgen::prelude::*;

/// What `cmi.suspend_data` holds, less the keys that are added to it here.
pub const ROOM: usize = 4096 - 32;
const MOST_PARENTS: usize = 50;

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const SAVED_WORK: &str = "cmi.suspend_data";
const EXIT: &str = "cmi.core.exit";
/// How far a score is from its [`near_value`]. Moodle keeps five decimals, so to it they are equal.
const NUDGE: f64 = 0.000_001;

/// Each call gives `None` if the platform refused it or threw.
pub struct Session {
    api: JsValue,
    began: f64,
    /// The work of earlier sessions. Empty on a first visit.
    pub saved: String,
    /// The platform's score, which is never lowered.
    best: u16,
    /// The platform's status. Another try does not take a pass back.
    status: String,
    fields: Vec<Field>,
}

struct Field {
    name: &'static str,
    value: String,
    /// Whether a commit that worked has carried this value.
    is_stored: bool,
    /// Whether a commit that failed has. The platform may then think that it was sent.
    was_lost: bool,
}

impl Session {
    pub fn begin() -> Option<Self> {
        let own = JsValue::from(window());
        let opener = |name| api_above(field(&field(&own, name), "opener"));
        let api = api_above(own.clone()).or_else(|| opener("self")).or_else(|| opener("top"))?;
        let mut session = Self {
            api,
            began: Date::now(),
            saved: String::new(),
            best: 0,
            status: String::new(),
            fields: Vec::new(),
        };
        session.order("LMSInitialize", &[""])?;
        // Work that could not be read must not be written over, so that too ends the session.
        let Some(saved) = session.get(SAVED_WORK) else {
            session.order("LMSFinish", &[""]);
            return None;
        };
        // Open edX gives back neither score nor status, so the saved work carries them too.
        let mut keys = Reader::new(saved.split('|').next()?);
        let score = session.get(SCORE).and_then(|score| score.parse::<f64>().ok());
        let score = (score.unwrap_or(0.0) + 2.0 * NUDGE) as u16;
        session.best = score.max(keys.read("best").unwrap_or(0)).min(100);
        session.status = match keys.read("passed") {
            Some(true) => "passed".to_owned(),
            _ => session.get(STATUS).unwrap_or_default(),
        };
        session.saved = saved;
        Some(session)
    }

    /// `saved` is `None` when the platform's copy must be left as it is.
    pub fn record(&mut self, grade: Option<Grade>, saved: Option<&str>) -> Option<()> {
        // A gradebook shows a missing score as 0, so a view with nothing to mark earns 100.
        let percent = grade.map_or(100, |grade| grade.score.percent());
        let status = status(grade);
        self.best = self.best.max(percent);
        self.status = match (self.status.as_str(), status) {
            ("passed", _) => "passed",
            ("completed", "incomplete") => "completed",
            _ => status,
        }
        .to_owned();

        let mut fields = vec![(EXIT, "suspend".to_owned())];
        if let Some(mut saved) = saved.map(str::to_owned) {
            if self.best > percent {
                saved = with_key(&saved, &format!("best={}", self.best));
            }
            if self.status == "passed" && status != "passed" {
                saved = with_key(&saved, "passed=1");
            }
            fields.push((SAVED_WORK, saved));
        }
        if grade.is_none_or(Grade::has_marks) {
            fields.push(("cmi.core.score.min", "0".to_owned()));
            fields.push(("cmi.core.score.max", "100".to_owned()));
            fields.push((SCORE, self.best.to_string()));
        }
        // Last, since Open edX publishes the score that it has when the status is set.
        fields.push((STATUS, self.status.clone()));

        // One refusal does not keep the other fields from being tried.
        let mut result = Some(());
        for (name, value) in fields {
            result = self.set(name, value).and(result);
        }
        result
    }

    fn set(&mut self, name: &'static str, value: String) -> Option<()> {
        let result = self.order("LMSSetValue", &[name, &value]);
        let earlier = self.fields.iter().position(|field| field.name == name);
        let field = match earlier.map(|index| self.fields.remove(index)) {
            Some(field) if field.value == value => field,
            _ => Field { name, value, is_stored: false, was_lost: false },
        };
        self.fields.push(field);
        result
    }

    /// Offline, Moodle hands the values to a beacon that goes nowhere, and answers that it worked.
    pub fn commit(&mut self, is_online: bool) -> Option<()> {
        if is_online && self.fields.iter().any(|field| field.was_lost) {
            self.commit_near_values()?;
        }
        let has_worked = self.order("LMSCommit", &[""]).is_some() && is_online;
        for field in &mut self.fields {
            field.is_stored |= has_worked;
            field.was_lost = !field.is_stored;
        }
        has_worked.then_some(())
    }

    /// Moodle sends only values that changed since its last attempt, failed or not. Committing
    /// others first makes it send the lost ones again.
    fn commit_near_values(&self) -> Option<()> {
        let lost = || self.fields.iter().filter(|field| field.was_lost);
        for field in lost() {
            self.order("LMSSetValue", &[field.name, &near_value(field)]);
        }
        let result = self.order("LMSCommit", &[""]);
        for field in lost() {
            self.order("LMSSetValue", &[field.name, &field.value]);
        }
        result
    }

    pub fn finish(mut self, is_online: bool) {
        let seconds = ((Date::now() - self.began) / 1000.0) as u32;
        let time = format!("{:04}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.order("LMSSetValue", &["cmi.core.session_time", &time]);
        self.commit(is_online);
        self.order("LMSFinish", &[""]);
    }

    fn get(&self, name: &str) -> Option<String> {
        let value = self.call("LMSGetValue", &[name])?;
        (self.call("LMSGetLastError", &[])? == "0").then_some(value)
    }

    fn order(&self, method: &str, arguments: &[&str]) -> Option<()> {
        (self.call(method, arguments)? == "true").then_some(())
    }

    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let method: Function = field(&self.api, method).unchecked_into();
        let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
        let answer = Reflect::apply(&method, &self.api, &arguments).ok()?;
        // The standard says strings, but platforms also answer with booleans, numbers and null.
        Some(Array::of1(&answer).join("").into())
    }
}

/// `passed` in the middle of a set would bring the student back to a review, or to a blank attempt.
fn status(grade: Option<Grade>) -> &'static str {
    let Some(grade) = grade else { return "completed" };
    match grade.has_passed {
        _ if !grade.score.is_finished => "incomplete",
        Some(true) => "passed",
        Some(false) => "failed",
        None => "completed",
    }
}

/// Another value that does no harm if it is the last to arrive.
fn near_value(field: &Field) -> String {
    match (field.name, field.value.as_str()) {
        (SAVED_WORK, saved) => with_key(saved, "again=1"),
        (STATUS, "incomplete") => "browsed".to_owned(),
        (STATUS, _) => "incomplete".to_owned(),
        (EXIT, _) => String::new(),
        (_, "100") => "99.999999".to_owned(),
        (_, score) => format!("{score}.000001"),
    }
}

/// Saved work with one more key after its version.
fn with_key(saved: &str, key: &str) -> String {
    saved.replacen('&', &format!("&{key}&"), 1)
}

/// A window of another origin throws when asked for its `API`, but still names its parent.
fn api_above(start: JsValue) -> Option<JsValue> {
    let windows = std::iter::successors(Some(start), |window| Some(field(window, "parent")));
    let mut apis = windows.take(MOST_PARENTS).map(|window| field(&window, "API"));
    apis.find(|api| field(api, "LMSInitialize").is_function())
}
