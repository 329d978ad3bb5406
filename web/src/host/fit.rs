//! Makes an embed and its frame the same height. The host is asked first. If it keeps the frame as
//! it is, the board gives way: the styles add `--spare` to its room.

use super::parent::Parent;
use crate::browser::dom::{self, SizeWatcher};
use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use gloo_utils::{body, document, document_element, window};
use js_sys::Date;
use std::cell::Cell;
use std::rc::Rc;

/// A browser does not draw a frame that is out of sight, so there only a timer notices a change.
const CHECK_MS: u32 = 500;
/// How long a host has to resize the frame.
const ANSWER_MS: u32 = 200;
/// More than any board can give up.
const LEAST_SPARE: f64 = -400.0;
const PRECISION: f64 = 3.0;

/// It works until it is dropped.
pub struct Fit {
    _watcher: Option<SizeWatcher>,
    _resizing: EventListener,
    _timer: Interval,
}

#[derive(Default)]
struct Fitter {
    parent: Option<Rc<Parent>>,
    /// The frame's width and height and the content's height, as they were last left.
    settled: Cell<[f64; 3]>,
    /// The height that the content would like, and when the host was told.
    wanted: Cell<(f64, f64)>,
    is_frame_fixed: Cell<bool>,
}

impl Fit {
    pub fn start(parent: Option<Rc<Parent>>) -> Self {
        let fitter = Rc::new(Fitter { parent, ..Fitter::default() });
        // A size must not be changed from within its own watcher.
        let check = move || fitter.check_after(0);
        let on_resize = check.clone();
        Self {
            _watcher: SizeWatcher::new(&body(), Box::new(check.clone())),
            _resizing: EventListener::new(&window(), "resize", move |_| on_resize()),
            _timer: Interval::new(CHECK_MS, check),
        }
    }
}

impl Fitter {
    fn check_after(self: &Rc<Self>, delay_ms: u32) {
        let fitter = self.clone();
        Timeout::new(delay_ms, move || fitter.check()).forget();
    }

    fn check(self: &Rc<Self>) {
        let is_embed = dom::find(&body(), ".embed").is_some();
        if !is_embed && self.parent.is_none() {
            return;
        }
        let [width, frame_height, height] = sizes();
        // A frame in a hidden tab has no size, and must not be shrunk to that.
        let has_no_size = width == 0.0 || height == 0.0;
        if has_no_size
            || [width, frame_height, height] == self.settled.get()
            || dom::matches_media("print")
        {
            return;
        }
        let wanted = height_with(0.0);
        let host = self.parent.as_ref().filter(|_host| document().fullscreen_element().is_none());
        if let Some(host) = host
            && self.wanted.get().0 != wanted
        {
            self.wanted.set((wanted, Date::now()));
            host.tell_height(wanted);
        }
        let may_answer = host.is_some() && Date::now() < self.wanted.get().1 + f64::from(ANSWER_MS);
        if (wanted..=wanted + 1.0).contains(&frame_height) || !is_embed {
            self.is_frame_fixed.set(false);
        } else if may_answer && !self.is_frame_fixed.get() {
            return self.check_after(ANSWER_MS);
        } else {
            self.is_frame_fixed.set(true);
            fill(frame_height);
        }
        self.settled.set(sizes());
    }
}

/// The window's own size would change with a pinch on an iPhone.
fn sizes() -> [f64; 3] {
    let root = document_element();
    [root.client_width().into(), root.client_height().into(), content_height()]
}

fn content_height() -> f64 {
    body().get_bounding_client_rect().height().ceil()
}

fn height_with(spare: f64) -> f64 {
    dom::set_root_attribute("style", &format!("--spare:{}px", spare as i32));
    content_height()
}

/// Gives the board the most room with which the content fits, or comes nearest to fitting.
fn fill(frame_height: f64) {
    let limit = frame_height.max(height_with(LEAST_SPARE));
    let (mut fits, mut too_much) = (LEAST_SPARE, frame_height);
    while too_much - fits > PRECISION {
        let middle = f64::midpoint(fits, too_much);
        if height_with(middle) <= limit {
            fits = middle;
        } else {
            too_much = middle;
        }
    }
    height_with(fits);
}
