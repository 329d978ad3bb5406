//! What every view is given: the state to draw, and the way to change it.

use super::{Action, BoardStatus, Notes, Progress, Remote};
use crate::browser::dom;
use crate::link::{Link, Settings};
use messages::Locale;
use solver::Square;
use solver::engine::Target;
use solver::keys::Value;
use std::rc::Rc;
use yew::prelude::*;

/// The button that ends a detour.
pub const WAY_BACK_ID: &str = "way-back";

#[derive(Clone, PartialEq)]
pub struct App {
    pub link: Rc<Link>,
    pub settings: Settings,
    pub locale: Locale,
    /// Changes when a link comes from outside the page, even an identical one.
    pub visit: u32,
    pub progress: Rc<Progress>,
    pub board: BoardStatus,
    pub notes: Rc<Notes>,
    pub dispatch: Callback<Action>,
    pub remote: Remote,
}

#[derive(PartialEq, Properties)]
pub struct ViewProps {
    pub app: App,
}

impl App {
    /// The link as of this instant. While Watch plays, `link` has the step at which it set out.
    pub fn live_link(&self) -> Link {
        let at = self.remote.passing_step.get().map_or(self.link.at, Target::Step);
        Link { at, ..Link::clone(&self.link) }
    }

    pub fn open(&self, link: Link) {
        self.dispatch.emit(Action::Open(Rc::new(link)));
    }

    /// A callback that opens the current link, changed by `edit`.
    pub fn edit<T: 'static>(&self, edit: impl Fn(&mut Link, T) + 'static) -> Callback<T> {
        let app = self.clone();
        Callback::from(move |value| {
            let mut link = app.live_link();
            edit(&mut link, value);
            app.open(link);
        })
    }

    /// A change that makes it another search, which opens at its start.
    pub fn restart<T: 'static>(&self, edit: impl Fn(&mut Link, T) + 'static) -> Callback<T> {
        self.edit(move |link, value| {
            edit(link, value);
            link.at = Target::Step(0);
        })
    }

    /// A callback that has the search begin on another square.
    pub fn choose_start(&self) -> Callback<Square> {
        self.restart(|link, start| {
            link.instance.start = Some(start);
            link.from_position = false;
        })
    }

    /// A callback that opens `link` with a way back to the element whose id is `origin`.
    pub fn detour(&self, link: Link, origin: String) -> Callback<()> {
        let link = Rc::new(link);
        self.dispatch.reform(move |()| {
            dom::focus_soon(WAY_BACK_ID.to_owned());
            Action::Detour(link.clone(), origin.clone())
        })
    }

    /// A callback that sets one preference.
    pub fn prefer<T: 'static>(&self, field: fn(&mut Settings) -> &mut Option<T>) -> Callback<T> {
        self.dispatch.reform(move |value| {
            let mut change = Settings::default();
            *field(&mut change) = Some(value);
            Action::Prefer(change)
        })
    }

    pub fn note(&self, name: &str, value: &impl Value) {
        self.dispatch.emit(Action::Note(name.to_owned(), value.write()));
    }
}
