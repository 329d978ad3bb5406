//! One gesture does one thing, on the whole page.
//!
//! The second half of a double click or tap, and a key that is held, reach a control only if it is
//! the one that the first half reached, and still says the same. So Step can be pressed quickly,
//! and Submit does not run on into Next. The tap that closes a menu does not also land on a board.

use super::dom;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::document;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

const CONTROLS: &str = "label, button, a, summary, [role=gridcell], [role=option]";
/// Marks a control whose neighbour takes its place and its name, as when a row is removed.
const SINGLE_USE: &str = "[data-single-use]";
/// A phone may not count taps, so two this close in time and place are one gesture.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: i32 = 20;

#[derive(Default)]
struct Gestures {
    /// The latest click that was let through.
    first: Option<Click>,
    is_touch: bool,
    is_key_held: bool,
    has_closed_menu: bool,
}

struct Click {
    control: Control,
    time: f64,
    x: i32,
    y: i32,
}

/// An element as the reader saw it.
#[derive(PartialEq)]
struct Control {
    element: Element,
    words: [Option<String>; 3],
}

pub fn listen() -> Vec<EventListener> {
    let gestures = Rc::new(RefCell::new(Gestures::default()));
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = |kind: &'static str, receive: fn(&mut Gestures, &Event)| {
        let gestures = gestures.clone();
        EventListener::new_with_options(&document(), kind, options, move |event| {
            receive(&mut gestures.borrow_mut(), event);
        })
    };
    vec![
        listener("pointerdown", Gestures::press),
        listener("keydown", Gestures::key),
        listener("click", Gestures::click),
        EventListener::new(&document(), "focusin", |event| {
            close_menu_outside(event);
        }),
    ]
}

impl Gestures {
    fn press(&mut self, event: &Event) {
        self.is_touch = event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
        self.is_key_held = false;
        self.has_closed_menu = close_menu_outside(event);
    }

    fn key(&mut self, event: &Event) {
        // A browser's autofill sends a `keydown` that has no key.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        *self = Self { first: self.first.take(), is_key_held: key.repeat(), ..Self::default() };
        if let Some(menu) = open_menu()
            && key.key() == "Escape"
        {
            dom::focus(dom::find(&menu, "summary"));
            menu.remove_attribute("open").ok();
        }
    }

    fn click(&mut self, event: &Event) {
        let (Some(mouse), Some(control)) = (event.dyn_ref::<MouseEvent>(), control_under(event))
        else {
            return;
        };
        // A download is a click made by script.
        if !event.is_trusted() {
            return;
        }
        let click =
            Click { control, time: event.time_stamp(), x: mouse.client_x(), y: mouse.client_y() };
        let is_on_board = dom::closest(event, "[role=grid]").is_some();
        let only_closes_menu = std::mem::take(&mut self.has_closed_menu) && is_on_board;
        if only_closes_menu || self.runs_on(&click, mouse.detail()) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            self.first = Some(click);
        }
    }

    /// Whether `click` goes on with the last gesture, and would act on something new.
    fn runs_on(&self, click: &Click, count: i32) -> bool {
        let Some(first) = &self.first else { return false };
        let is_double_tap = self.is_touch
            && click.time - first.time < DOUBLE_TAP_MS
            && (click.x - first.x).abs().max((click.y - first.y).abs()) < DOUBLE_TAP_PIXELS;
        let is_same_gesture = count > 1 || is_double_tap || self.is_key_held;
        let is_single_use = matches!(first.control.element.closest(SINGLE_USE), Ok(Some(_)));
        is_same_gesture && (click.control != first.control || is_single_use)
    }
}

fn control_under(event: &Event) -> Option<Control> {
    let Some(element) = dom::closest(event, CONTROLS) else {
        return Some(Control { element: dom::closest(event, "*")?, words: Default::default() });
    };
    let words = [
        element.text_content(),
        element.get_attribute("aria-label"),
        element.get_attribute("aria-pressed"),
    ];
    Some(Control { element, words })
}

fn open_menu() -> Option<Element> {
    document().query_selector(".menu[open]").ok()?
}

/// Gives whether a menu was closed.
fn close_menu_outside(event: &Event) -> bool {
    let Some(menu) = open_menu() else { return false };
    let is_outside = dom::closest(event, ".menu[open]").is_none();
    if is_outside {
        menu.remove_attribute("open").ok();
    }
    is_outside
}
