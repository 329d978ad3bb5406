//! Play's board and sentence alone, for a lesson. What is played here stays out of the link.

use super::game::{self, Move, Outcome, can_clear};
use super::{knight, queens, text};
use crate::components::board::Board;
use crate::components::{Icon, Tone, labelled_button, status};
use crate::link::{Link, Puzzle};
use crate::state::{App, BoardChange, History};
use solver::Square;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SandboxProps {
    pub app: App,
    pub link: Rc<Link>,
    /// The note that keeps its pieces.
    pub name: String,
}

struct Table {
    link: Link,
    history: History,
    outcome: Outcome,
}

impl Table {
    fn open(props: &SandboxProps) -> Self {
        let mut link = Link::clone(&props.link);
        if let Some(pieces) = props.app.notes.get::<Vec<Square>>(&props.name) {
            let saved = link.playing(&pieces).position;
            if saved.fits(&link) {
                link.position = saved;
            }
        }
        Self { link, history: History::default(), outcome: Outcome::default() }
    }

    fn play(&mut self, next: Move) {
        let (outcome, change) = game::play(&self.link, false, next);
        let present = self.link.position.clone();
        self.outcome = outcome;
        self.link.position = match change {
            Some(BoardChange::Move(position)) => {
                self.history.record(present);
                position
            }
            Some(BoardChange::Undo) => self.history.undo(&present).unwrap_or(present),
            _ => present,
        };
    }
}

#[component]
pub fn Sandbox(props: &SandboxProps) -> Html {
    let shared = use_mut_ref(|| Table::open(props));
    let (table, redraw) = (shared.clone(), use_force_update());
    let (app, name) = (props.app.clone(), props.name.clone());
    let on_move = Callback::from(move |next| {
        table.borrow_mut().play(next);
        let position = table.borrow().link.position.clone();
        app.note(&name, &[position.queens, position.path].concat());
        redraw.force_update();
    });
    let (voice, Table { link, history, outcome }) = (props.app.voice, &*shared.borrow());
    let (picture, sentence, on_pick) = match link.puzzle {
        Puzzle::Queens => (
            queens::picture(link, outcome, true),
            queens::sentence(voice, link, outcome, false),
            on_move.reform(Move::ToggleQueen),
        ),
        Puzzle::Knight => {
            let walk = link.walk();
            (
                knight::picture(&walk, outcome, false),
                knight::sentence(voice, link, outcome),
                on_move.reform(move |square| knight::pick(&walk, square)),
            )
        }
    };
    let act =
        |next: Move, is_possible: bool| is_possible.then(|| on_move.reform(move |()| next.clone()));
    let class = classes!((sentence.tone == Tone::Success).then_some("won"));
    html! {
        <div>
            <div class="stage"><Board {picture} {voice} {class} {on_pick} /></div>
            <div class="beside-board">
                { status(&sentence, false) }
                <div class="row fill">
                    { labelled_button(Icon::Undo, text::undo(voice), act(Move::Undo, history.can_undo(&link.position))) }
                    { labelled_button(Icon::Clear, text::clear(voice), act(Move::Clear, can_clear(link))) }
                </div>
            </div>
        </div>
    }
}
