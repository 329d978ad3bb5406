//! Play's board and sentence alone, for a lesson. What is played here stays out of the link.

use super::game::{Game, Move, can_clear};
use super::{knight, queens, text};
use crate::components::board::Board;
use crate::components::{Icon, Tone, labelled_button, status};
use crate::link::{Link, Puzzle};
use messages::Voice;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SandboxProps {
    pub voice: Voice,
    pub link: Rc<Link>,
}

#[component]
pub fn Sandbox(SandboxProps { voice, link: start }: &SandboxProps) -> Html {
    let shared = use_mut_ref(|| (Link::clone(start), Game::default()));
    let (table, redraw) = (shared.clone(), use_force_update());
    let on_move = Callback::from(move |next| {
        let mut table = table.borrow_mut();
        let (link, game) = &mut *table;
        if let Some(position) = game.play(link, false, next) {
            link.position = position;
        }
        drop(table);
        redraw.force_update();
    });
    let (voice, (link, game)) = (*voice, &*shared.borrow());
    let (picture, sentence, on_pick) = match link.puzzle {
        Puzzle::Queens => (
            queens::picture(link, &game.outcome, true),
            queens::sentence(voice, link, &game.outcome),
            on_move.reform(Move::ToggleQueen),
        ),
        Puzzle::Knight => {
            let walk = link.walk();
            (
                knight::picture(&walk, &game.outcome, false),
                knight::sentence(voice, link, &game.outcome),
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
                    { labelled_button(Icon::Undo, text::undo(voice), act(Move::Undo, game.history.can_undo(&link.position))) }
                    { labelled_button(Icon::Clear, text::clear(voice), act(Move::Clear, can_clear(link))) }
                </div>
            </div>
        </div>
    }
}
