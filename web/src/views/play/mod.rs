//! Play: solving a puzzle by hand, with every move explained.

mod sandbox;

pub use sandbox::Sandbox;

use crate::browser::dom;
use crate::puzzle_api::play::{Outcome, TableProps, Turn, take_turn};
use crate::puzzles;
use crate::state::{Action, App, ViewProps};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

pub struct Play {
    outcome: Outcome,
    /// Whether the next change of position is the one that `outcome` speaks of.
    awaits_move: bool,
    /// On the whole page, since the focus is nowhere after a button has led here.
    _undo_keys: EventListener,
}

impl Component for Play {
    type Message = Turn;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        let on_turn = context.link().callback(|next| next);
        let options = EventListenerOptions::enable_prevent_default();
        let page = gloo_utils::document();
        let undo_keys = EventListener::new_with_options(&page, "keydown", options, move |event| {
            if let Some(next) = event.dyn_ref().and_then(undo_key) {
                event.prevent_default();
                on_turn.emit(next);
            }
        });
        Self { outcome: opening(&context.props().app), awaits_move: false, _undo_keys: undo_keys }
    }

    fn changed(&mut self, context: &Context<Self>, old: &ViewProps) -> bool {
        let app = &context.props().app;
        let (link, before) = (&app.link, &old.app.link);
        let is_same_board = link.board_name() == before.board_name();
        let has_changed = !is_same_board
            || link.instance.fixed != before.instance.fixed
            || link.position != before.position;
        if std::mem::take(&mut self.awaits_move) {
            self.outcome.learn_change(&before.position, &link.position);
        } else if has_changed {
            self.outcome = opening(app);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, next: Turn) -> bool {
        let app = &context.props().app;
        if matches!(next, Turn::Undo) && !app.board.can_undo
            || matches!(next, Turn::Redo) && !app.board.can_redo
        {
            return false;
        }
        let (outcome, change) = take_turn(&app.link, app.settings, &next);
        self.outcome = outcome;
        let Some(change) = change else { return true };
        self.awaits_move = true;
        app.dispatch.emit(Action::Board(change));
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = TableProps {
            app: context.props().app.clone(),
            outcome: self.outcome.clone(),
            on_turn: context.link().callback(|next| next),
        };
        let table = puzzles::ui(props.app.link.puzzle).table(props);
        html! { <div class="play">{ table }</div> }
    }
}

/// What to say of a position that no move has just made.
fn opening(app: &App) -> Outcome {
    if app.board.is_own {
        Outcome::Opened
    } else {
        Outcome::Given { hides_own: app.board.hides_own }
    }
}

fn undo_key(event: &KeyboardEvent) -> Option<Turn> {
    let has_own_undo = dom::closest(event, ".typed, dialog").is_some();
    if has_own_undo || !(event.ctrl_key() || event.meta_key()) {
        return None;
    }
    match event.key().as_str() {
        "z" | "Z" if !event.shift_key() => Some(Turn::Undo),
        "z" | "Z" | "y" => Some(Turn::Redo),
        _ => None,
    }
}
