//! A SCORM 1.2 session with the platform that launched the page.

use super::wire::field;
use super::work::Grade;
use gloo_utils::window;
use js_sys::{Array, Date, Function, Reflect};
use wasm_bindgen::prelude::*;

/// The most that `cmi.suspend_data` holds.
pub const ROOM: usize = 4096;
const MOST_PARENTS: usize = 50;

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const SAVED_WORK: &str = "cmi.suspend_data";

/// Each call gives `None` if the platform refused it or threw.
pub struct Session {
    api: JsValue,
    began: f64,
    /// The work of earlier sessions. Empty on a first visit.
    pub saved: String,
    /// The platform's score, which is never lowered.
    percent: u16,
}

impl Session {
    pub fn begin() -> Option<Self> {
        let own = JsValue::from(window());
        let opener = |name| api_above(field(&field(&own, name), "opener"));
        let api = api_above(own.clone()).or_else(|| opener("self")).or_else(|| opener("top"))?;
        let mut session = Self { api, began: Date::now(), saved: String::new(), percent: 0 };
        session.order("LMSInitialize", &[""])?;
        // Work that could not be read must not be written over, so that too ends the session.
        let Some(saved) = session.get(SAVED_WORK) else {
            session.order("LMSFinish", &[""]);
            return None;
        };
        let score = session.get(SCORE).unwrap_or_default();
        session.percent = score.split('.').next()?.parse().unwrap_or(0);
        session.saved = saved;
        Some(session)
    }

    /// `saved` is `None` when the platform's copy must be left as it is.
    pub fn record(&mut self, grade: Option<Grade>, saved: Option<&str>) -> Option<()> {
        let mut fields = vec![("cmi.core.exit", "suspend")];
        fields.extend(saved.map(|saved| (SAVED_WORK, saved)));
        let percent = grade.map_or(0, |grade| grade.score.percent());
        let score = percent.to_string();
        if percent >= self.percent {
            self.percent = percent;
            fields.push((STATUS, status(grade)));
            if grade.is_some_and(Grade::has_marks) {
                let (least, most) = ("cmi.core.score.min", "cmi.core.score.max");
                fields.extend([(least, "0"), (most, "100"), (SCORE, &score)]);
            }
        }
        // One refusal does not keep the other fields from being tried.
        let results = fields.iter().map(|(name, value)| self.order("LMSSetValue", &[name, value]));
        results.fold(Some(()), Option::and)
    }

    pub fn commit(&self) -> Option<()> {
        self.order("LMSCommit", &[""])
    }

    pub fn finish(self) {
        let seconds = ((Date::now() - self.began) / 1000.0) as u32;
        let time = format!("{:04}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.order("LMSSetValue", &["cmi.core.session_time", &time]);
        self.commit();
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

fn status(grade: Option<Grade>) -> &'static str {
    match grade.map(|grade| (grade.has_passed, grade.score.is_finished)) {
        Some((Some(true), _)) => "passed",
        Some((_, false)) => "incomplete",
        Some((Some(false), true)) => "failed",
        Some((None, true)) | None => "completed",
    }
}

/// A window of another origin throws when asked for its `API`, but still names its parent.
fn api_above(start: JsValue) -> Option<JsValue> {
    let windows = std::iter::successors(Some(start), |window| Some(field(window, "parent")));
    let mut apis = windows.take(MOST_PARENTS).map(|window| field(&window, "API"));
    apis.find(|api| field(api, "LMSInitialize").is_function())
}
