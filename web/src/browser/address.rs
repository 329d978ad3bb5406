//! The URL fragment.

use gloo_timers::callback::Timeout;
use gloo_utils::window;
use js_sys::Date;
use wasm_bindgen::JsValue;

/// Safari throws after 100 history changes in 30 seconds. A burst of 40, then two a second, stays
/// under that.
const BURST_MS: f64 = 40.0 * SPACING_MS;
const SPACING_MS: f64 = 500.0;

pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.trim_start_matches('#').to_owned()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// Gets its own entry for Back.
    Page,
    Work,
    /// Only Watch's step. Each costs the browser as much as a frame, so scrubbing writes only its end.
    Step,
}

#[derive(Default)]
pub struct Address {
    /// When the changes made so far will have been paid off.
    busy_until: f64,
    delayed: Option<Timeout>,
    delayed_until: f64,
}

impl Address {
    pub fn show(&mut self, fragment: String, change: Change) {
        self.cancel();
        let now = Date::now();
        let is_due = match change {
            Change::Page => true,
            Change::Work => self.busy_until < now + BURST_MS,
            Change::Step => self.busy_until < now + 3.0 * SPACING_MS && self.delayed_until < now,
        };
        if is_due {
            self.busy_until = self.busy_until.max(now) + SPACING_MS;
            write(&fragment, change == Change::Page);
        } else {
            self.delayed_until = now + SPACING_MS;
            self.delayed = Some(Timeout::new(SPACING_MS as u32, move || write(&fragment, false)));
        }
    }

    /// Drops a delayed change, which would overwrite a fragment that has since come from outside.
    pub fn cancel(&mut self) {
        self.delayed = None;
    }
}

fn write(fragment: &str, is_new_page: bool) {
    let Ok(history) = window().history() else { return };
    let url = format!("#{fragment}");
    // A sandbox may refuse. The page works on without an address.
    let _ = if is_new_page {
        history.push_state_with_url(&JsValue::NULL, "", Some(&url))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&url))
    };
}
