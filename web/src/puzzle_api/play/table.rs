//! The layout of Play, which each puzzle fills in.

use super::{Outcome, Turn, can_clear, text};
use crate::components::{Icon, Sentence, button, icon, labelled_button, menu, rich, status};
use crate::link::{Lock, View};
use crate::state::App;
use solver::engine::Target;
use yew::prelude::*;

/// What a puzzle's half of the view is given.
#[derive(Clone, PartialEq, Properties)]
pub struct TableProps {
    pub app: App,
    pub outcome: Outcome,
    pub on_turn: Callback<Turn>,
}

/// The parts that each puzzle fills in.
pub struct Table {
    pub task: String,
    pub board_controls: Html,
    pub board: Html,
    pub sentence: Sentence,
    pub help: Html,
    pub options: Html,
    pub keys: &'static str,
    /// Whether a search can continue from the position.
    pub can_continue: bool,
}

impl Table {
    pub fn draw(self, props: &TableProps) -> Html {
        let (app, locale) = (&props.app, props.app.locale);
        let act = |next: Turn, is_possible: bool| {
            is_possible.then(|| props.on_turn.reform(move |()| next.clone()))
        };
        let has_work = !app.link.position.is_empty();
        let watch = app.edit(move |link, ()| {
            link.view = View::Watch;
            link.from_position = has_work;
            link.at = Target::Step(0);
        });
        let watch_label =
            if has_work { text::continue_in_watch(locale) } else { text::watch_search(locale) };
        let watch_label = html! { <>{ icon(Icon::Play) }{ watch_label }</> };
        let options = html! { <div class="options">{ self.options }</div> };
        html! {
            <>
                <div class="toolbar">
                    <p class="task">{ rich(&self.task) }</p>
                    { if app.link.allows(Lock::Board) { self.board_controls } else { Html::default() } }
                    if app.link.embed { { menu("end", text::more(locale).into(), options.clone()) } }
                </div>
                <section class="card stage">{ self.board }</section>
                <section class="card side">
                    { status(&self.sentence, false) }
                    <div class="row fill">
                        { labelled_button(Icon::Undo, text::undo(locale), act(Turn::Undo, app.board.can_undo)) }
                        { labelled_button(Icon::Redo, text::redo(locale), act(Turn::Redo, app.board.can_redo)) }
                        { labelled_button(Icon::Clear, text::clear(locale), act(Turn::Clear, can_clear(&app.link))) }
                    </div>
                    <div class="play-help">{ self.help }</div>
                    if !app.link.embed { { options } }
                    { app.link.allows(Lock::View).then(|| button("primary", watch_label, self.can_continue.then_some(watch))) }
                    <p class="note keys">{ self.keys }</p>
                </section>
            </>
        }
    }
}
