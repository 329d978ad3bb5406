//! Play: solving either puzzle by hand, with every move explained.

mod array;
mod game;
mod hints;
mod history;
mod knight;
mod queens;
mod sandbox;
pub mod text;
mod typed;

pub use sandbox::Sandbox;

use crate::app::{App, ViewProps};
use crate::browser::dom;
use crate::components::{
    Icon, ReformSome, Sentence, board_size, button, icon, labelled_button, rich, status,
};
use crate::link::{Link, Lock, Position, Puzzle, View};
use game::{Game, Move, Outcome, can_clear};
use solver::Size;
use solver::search::Target;
use yew::prelude::*;

pub struct Play {
    game: Game,
    /// The board that the history belongs to, and the position that the outcome speaks of.
    board: (Puzzle, Size, Vec<solver::Square>),
    position: Position,
}

/// What a puzzle's half of the view is given.
#[derive(Clone, PartialEq, Properties)]
pub struct TableProps {
    app: App,
    outcome: Outcome,
    can_undo: bool,
    can_redo: bool,
    on_move: Callback<Move>,
}

impl Play {
    fn of(App { link, displaced, .. }: &App) -> Self {
        let (board, mut game) = ((link.puzzle, link.size, link.fixed.clone()), Game::default());
        displaced.iter().for_each(|saved| game.history.record(saved.clone()));
        Self { game, board, position: link.position.clone() }
    }
}

impl Component for Play {
    type Message = Move;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        Self::of(&context.props().app)
    }

    fn changed(&mut self, context: &Context<Self>, _: &ViewProps) -> bool {
        let fresh = Self::of(&context.props().app);
        if fresh.board != self.board {
            *self = fresh;
        } else if fresh.position != self.position {
            // A link replaced the position. Undo brings the old one back.
            self.game.history.record(std::mem::replace(&mut self.position, fresh.position));
            self.game.outcome = Outcome::Opened;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, next: Move) -> bool {
        let app = &context.props().app;
        let strict = app.settings.strict.unwrap_or_default();
        let Some(position) = self.game.play(&app.link, strict, next) else { return true };
        self.position = position.clone();
        let start = position.path.first().copied();
        app.open(Link { position, start, at: Target::Step(0), ..Link::clone(&app.link) });
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let app = context.props().app.clone();
        let on_move = context.link().callback(|next| next);
        let onkeydown = on_move.reform_some(undo_keys);
        let puzzle = app.link.puzzle;
        let props = TableProps {
            outcome: self.game.outcome.clone(),
            can_undo: self.game.history.can_undo(&app.link.position),
            can_redo: self.game.history.can_redo(),
            app,
            on_move,
        };
        let table = match puzzle {
            Puzzle::Queens => html! { <queens::QueensTable ..props /> },
            Puzzle::Knight => html! { <knight::KnightTable ..props /> },
        };
        html! { <div class="play" {onkeydown}>{ table }</div> }
    }
}

fn undo_keys(event: KeyboardEvent) -> Option<Move> {
    let is_command =
        (event.ctrl_key() || event.meta_key()) && dom::closest(&event, ".typed").is_none();
    let next = match event.key().as_str() {
        "z" | "Z" if is_command && !event.shift_key() => Move::Undo,
        "z" | "Z" | "y" if is_command => Move::Redo,
        _ => return None,
    };
    event.prevent_default();
    Some(next)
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
                        { labelled_button(Icon::Undo, text::undo(voice), act(Move::Undo, props.can_undo)) }
                        { labelled_button(Icon::Redo, text::redo(voice), act(Move::Redo, props.can_redo)) }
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
