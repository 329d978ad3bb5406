//! Play: solving either puzzle by hand, with every move explained.

mod array;
mod game;
mod hints;
mod knight;
mod queens;
mod sandbox;
pub mod text;
mod typed;
mod typing;

pub use sandbox::Sandbox;

use crate::browser::dom;
use crate::components::{Icon, Sentence, board_size, button, icon, labelled_button, rich, status};
use crate::link::{Lock, Puzzle, View};
use crate::state::{Action, App, ViewProps};
use game::{Move, Outcome, can_clear};
use gloo_events::{EventListener, EventListenerOptions};
use solver::search::Target;
use wasm_bindgen::JsCast;
use yew::prelude::*;

pub struct Play {
    outcome: Outcome,
    /// Whether the next change of position is the one that `outcome` speaks of.
    awaits_move: bool,
    /// On the whole page, since the focus is nowhere after a button has led here.
    _undo_keys: EventListener,
}

/// What a puzzle's half of the view is given.
#[derive(Clone, PartialEq, Properties)]
pub struct TableProps {
    app: App,
    outcome: Outcome,
    on_move: Callback<Move>,
}

impl Component for Play {
    type Message = Move;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        let on_move = context.link().callback(|next| next);
        let options = EventListenerOptions::enable_prevent_default();
        let page = gloo_utils::document();
        let undo_keys = EventListener::new_with_options(&page, "keydown", options, move |event| {
            if let Some(next) = event.dyn_ref().and_then(undo_key) {
                event.prevent_default();
                on_move.emit(next);
            }
        });
        Self { outcome: opening(&context.props().app), awaits_move: false, _undo_keys: undo_keys }
    }

    fn changed(&mut self, context: &Context<Self>, old: &ViewProps) -> bool {
        let app = &context.props().app;
        let (link, before) = (&app.link, &old.app.link);
        let is_same_board = link.puzzle == before.puzzle && link.size == before.size;
        let has_changed =
            !is_same_board || link.fixed != before.fixed || link.position != before.position;
        if !std::mem::take(&mut self.awaits_move) && has_changed {
            self.outcome = opening(app);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, next: Move) -> bool {
        let app = &context.props().app;
        if next == Move::Undo && !app.board.can_undo || next == Move::Redo && !app.board.can_redo {
            return false;
        }
        let (outcome, change) =
            game::play(&app.link, app.settings.strict.unwrap_or_default(), next);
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
            on_move: context.link().callback(|next| next),
        };
        let table = match props.app.link.puzzle {
            Puzzle::Queens => html! { <queens::QueensTable ..props /> },
            Puzzle::Knight => html! { <knight::KnightTable ..props /> },
        };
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

fn undo_key(event: &KeyboardEvent) -> Option<Move> {
    let has_own_undo = dom::closest(event, ".typed, dialog").is_some();
    if has_own_undo || !(event.ctrl_key() || event.meta_key()) {
        return None;
    }
    match event.key().as_str() {
        "z" | "Z" if !event.shift_key() => Some(Move::Undo),
        "z" | "Z" | "y" => Some(Move::Redo),
        _ => None,
    }
}

/// The parts that each puzzle fills in.
struct Table {
    task: String,
    board: Html,
    sentence: Sentence,
    help: Html,
    options: Html,
    keys: &'static str,
    /// Whether a search can continue from the position.
    can_continue: bool,
}

impl Table {
    fn draw(self, props: &TableProps) -> Html {
        let (app, voice) = (&props.app, props.app.voice);
        let act = |next: Move, is_possible: bool| {
            is_possible.then(|| props.on_move.reform(move |()| next.clone()))
        };
        let has_work = !app.link.position.is_empty();
        let watch = app.edit(move |link, ()| {
            (link.view, link.from_position, link.at) = (View::Watch, has_work, Target::Step(0));
        });
        let watch_label =
            if has_work { text::continue_in_watch(voice) } else { text::watch_search(voice) };
        let watch_label = html! { <>{ icon(Icon::Play) }{ watch_label }</> };
        html! {
            <>
                <div class="toolbar">
                    <p class="task">{ rich(&self.task) }</p>
                    { board_size(app) }
                </div>
                <section class="card stage">{ self.board }</section>
                <section class="card side">
                    { status(&self.sentence, false) }
                    <div class="row fill">
                        { labelled_button(Icon::Undo, text::undo(voice), act(Move::Undo, app.board.can_undo)) }
                        { labelled_button(Icon::Redo, text::redo(voice), act(Move::Redo, app.board.can_redo)) }
                        { labelled_button(Icon::Clear, text::clear(voice), act(Move::Clear, can_clear(&app.link))) }
                    </div>
                    { self.help }
                    <div class="options">{ self.options }</div>
                    { app.link.allows(Lock::View).then(|| button("primary", watch_label, self.can_continue.then_some(watch))) }
                    <p class="note keys">{ self.keys }</p>
                </section>
            </>
        }
    }
}
