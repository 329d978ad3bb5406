//! The page around this frame: what it is told, in SPLICE's messages and in our own.

use super::wire::{self, number};
use super::work::Grade;
use crate::browser::dom;
use crate::link::{Link, Theme};
use crate::state::Moment;
use js_sys::{Array, Math};
use solver::Square;
use solver::keys::Value;
use std::cell::Cell;
use wasm_bindgen::JsValue;
use web_sys::{KeyboardEvent, Window};

const API_VERSION: u64 = 1;

pub struct Parent {
    pub window: Window,
    /// Starts every message's id. It is random, so two embeds never take each other's answers.
    name: String,
    sent: Cell<u32>,
    /// Keeps SPLICE's events back while the work on show may be another student's.
    pub withholds_events: Cell<bool>,
}

impl Parent {
    /// `None` for a page that is not in a frame.
    pub fn find() -> Option<Self> {
        let window = dom::parent_window()?;
        let name = format!("backtrack-lab-{}-", (Math::random() * 1e15) as u64);
        Some(Self { window, name, sent: Cell::new(0), withholds_events: Cell::new(false) })
    }

    pub fn greet(&self, theme: Theme) {
        self.post(
            wire::READY,
            &[("version", number(API_VERSION)), ("theme", theme.write().into())],
        );
    }

    /// Gives the question's id. Its answer may never come.
    pub fn ask_for_state(&self) -> String {
        self.post("SPLICE.getState", &[])
    }

    pub fn has_sent(&self, id: &str) -> bool {
        id.starts_with(&self.name)
    }

    /// No width is told, since some hosts would pin the frame to it.
    pub fn tell_height(&self, height: f64) {
        self.post(wire::RESIZE, &[("height", height.into())]);
    }

    pub fn tell_key(&self, event: &KeyboardEvent) {
        self.post(
            "backtrack-lab.key",
            &[("key", event.key().into()), ("keyCode", event.key_code().into())],
        );
    }

    pub fn tell_state(&self, link: &Link, saved: &str) {
        let fields = [("link", link.write().into()), ("state", wire::state(saved))];
        self.post("backtrack-lab.state", &fields);
    }

    pub fn report(&self, grade: Option<Grade>, saved: &str) {
        let score = grade.map_or(0.0, Grade::fraction);
        let fields = [("score", score.into()), ("state", wire::state(saved))];
        self.post("SPLICE.reportScoreAndState", &fields);
    }

    pub fn tell_result(&self, grade: Grade) {
        let fields = [
            ("score", grade.fraction().into()),
            ("earned", grade.score.earned.into()),
            ("total", grade.score.total.into()),
            ("finished", grade.score.is_finished.into()),
            ("passed", grade.has_passed.map_or(JsValue::NULL, JsValue::from)),
        ];
        self.tell_event("result", &fields);
    }

    pub fn tell_move(&self, link: &Link) {
        let pair = |square: &Square| Array::of2(&square.row.into(), &square.col.into());
        let pieces: Array = link.pieces().iter().map(pair).collect();
        self.tell_event("move", &[("pieces", pieces.into()), ("solved", link.is_solved().into())]);
    }

    pub fn tell_moment(&self, Moment { counters, is_playing, is_at_end }: Moment) {
        let fields = [
            ("step", number(counters.step)),
            ("checks", number(counters.checks)),
            ("placements", number(counters.placements)),
            ("backtracks", number(counters.backtracks)),
            ("solutions", number(counters.solutions)),
            ("playing", is_playing.into()),
            ("atEnd", is_at_end.into()),
        ];
        self.post(wire::PLAYBACK, &fields);
    }

    fn tell_event(&self, name: &str, fields: &[(&str, JsValue)]) {
        self.post(&["backtrack-lab.", name].concat(), fields);
        if !self.withholds_events.get() {
            self.post("SPLICE.sendEvent", &[("name", name.into()), ("data", wire::object(fields))]);
        }
    }

    fn post(&self, subject: &str, fields: &[(&str, JsValue)]) -> String {
        let id = format!("{}{}", self.name, self.sent.replace(self.sent.get() + 1));
        wire::post(&self.window, subject, &[&[("message_id", (&id).into())], fields].concat());
        id
    }
}
