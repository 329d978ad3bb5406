//! The messages between a frame and its host, as plain objects. `docs/messages.md` is their reference.

use super::splice::Answer;
use crate::link::Theme;
use crate::state::PlayerCommand;
use js_sys::{Object, Reflect};
use solver::engine::Target;
use solver::keys::Value;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Window};

pub const READY: &str = "backtrack-lab.ready";
pub const OPEN: &str = "backtrack-lab.open";
pub const PLAYBACK: &str = "backtrack-lab.playback";
pub const RESIZE: &str = "lti.frameResize";

/// The field of a SPLICE state object that holds the saved work.
const STATE_FIELD: &str = "backtrackLab";

/// What a host asked for.
pub enum Request {
    Open(String),
    Restore(String),
    Describe,
    Theme(Theme),
    PlayerCommand(PlayerCommand),
    /// A SPLICE host's answer to the question with this id.
    Answer {
        id: String,
        answer: Answer,
    },
    /// Its answer to the report with this id.
    Receipt {
        id: String,
        has_failed: bool,
    },
}

/// A message that came from the expected window. Nothing in it is trusted.
pub struct Incoming(JsValue);

impl Incoming {
    pub fn sent_by(sender: &Window, event: &Event) -> Option<Self> {
        let event: &MessageEvent = event.unchecked_ref();
        Object::is(&event.source()?.into(), sender).then(|| Self(event.data()))
    }

    pub fn text(&self, name: &str) -> Option<String> {
        field(&self.0, name).as_string()
    }

    pub fn count(&self, name: &str) -> Option<u64> {
        let number = field(&self.0, name).as_f64()?;
        (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
    }

    /// `None` for a message that is malformed, or meant for someone else.
    pub fn request(&self) -> Option<Request> {
        let state = || field(&field(&self.0, "state"), STATE_FIELD).as_string();
        let error = field(&self.0, "error");
        // Canvas answers so to every message that it does not know. It was never going to save.
        let is_unsupported = field(&error, "code") == "unsupported_subject";
        Some(match self.text("subject")?.as_str() {
            "SPLICE.getState.response" => {
                let answer = match state() {
                    _ if is_unsupported => Answer::Silence,
                    _ if error.is_truthy() => Answer::Failed,
                    Some(state) => Answer::State(state),
                    None => Answer::Empty,
                };
                Request::Answer { id: self.text("message_id")?, answer }
            }
            "SPLICE.reportScoreAndState.response" if !is_unsupported => {
                Request::Receipt { id: self.text("message_id")?, has_failed: error.is_truthy() }
            }
            OPEN => Request::Open(self.text("link")?),
            "backtrack-lab.restore" => Request::Restore(state()?),
            "backtrack-lab.describe" => Request::Describe,
            "backtrack-lab.theme" => Request::Theme(Theme::parse(&self.text("theme")?)?),
            "backtrack-lab.play" => Request::PlayerCommand(PlayerCommand::Play),
            "backtrack-lab.pause" => Request::PlayerCommand(PlayerCommand::Pause),
            "backtrack-lab.step" => Request::PlayerCommand(PlayerCommand::Step),
            "backtrack-lab.back" => Request::PlayerCommand(PlayerCommand::Back),
            "backtrack-lab.seek" => {
                let step = self.count("at").map(Target::Step);
                Request::PlayerCommand(PlayerCommand::Seek(
                    step.or_else(|| Target::parse(&self.text("at")?))?,
                ))
            }
            "backtrack-lab.speed" => {
                Request::PlayerCommand(PlayerCommand::Speed(self.count("stepsPerSecond")?))
            }
            _ => return None,
        })
    }
}

/// `undefined` when `object` is none, or lacks the field.
pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).ok();
    }
    object.into()
}

/// A count as a plain number. A `u64` would become a `BigInt`, which a host cannot put in JSON.
pub fn number(count: u64) -> JsValue {
    (count as f64).into()
}

/// Saved work as the object that SPLICE hosts store.
pub fn state(saved: &str) -> JsValue {
    object(&[(STATE_FIELD, saved.into())])
}

/// Any origin may receive it: a sandboxed frame has none to name, and an embed does not know its host's.
pub fn post(to: &Window, subject: &str, fields: &[(&str, JsValue)]) {
    to.post_message(&object(&[&[("subject", subject.into())], fields].concat()), "*").ok();
}
