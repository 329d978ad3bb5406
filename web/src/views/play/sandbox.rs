//! Play's board and sentence alone, for a lesson. What is played here stays out of the link.

use crate::components::{Icon, labelled_button, status};
use crate::link::{Link, Settings};
use crate::puzzle_api::play::{LessonBoard, Outcome, Turn, can_clear, take_turn, text};
use crate::puzzles;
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

struct Game {
    link: Link,
    history: History,
    outcome: Outcome,
}

impl Game {
    fn open(props: &SandboxProps) -> Self {
        let mut link = Link::clone(&props.link);
        if let Some(pieces) = props.app.notes.get::<Vec<Square>>(&props.name) {
            let saved = link.playing(&pieces).position;
            if link.rules().fits(&link.instance, &saved) {
                link.position = saved;
            }
        }
        Self { link, history: History::default(), outcome: Outcome::default() }
    }

    fn play(&mut self, next: Turn) {
        let (outcome, change) = take_turn(&self.link, Settings::default(), &next);
        let present = self.link.position.clone();
        let before = present.clone();
        self.outcome = outcome;
        self.link.position = match change {
            Some(BoardChange::Move(position)) => {
                self.history.record(present);
                position
            }
            Some(BoardChange::Undo) => self.history.undo(&present).unwrap_or(present),
            _ => present,
        };
        self.outcome.learn_change(&before, &self.link.position);
    }
}

#[component]
pub fn Sandbox(props: &SandboxProps) -> Html {
    let shared = use_mut_ref(|| Game::open(props));
    let (game, redraw) = (shared.clone(), use_force_update());
    let (app, name) = (props.app.clone(), props.name.clone());
    let on_turn = Callback::from(move |next| {
        game.borrow_mut().play(next);
        let position = game.borrow().link.position.clone();
        app.note(&name, &[position.placed, position.path].concat());
        redraw.force_update();
    });
    let (locale, Game { link, history, outcome }) = (props.app.locale, &*shared.borrow());
    let LessonBoard { board, sentence } =
        puzzles::ui(link.puzzle).lesson_board(locale, link, outcome, &on_turn);
    let act =
        |next: Turn, is_possible: bool| is_possible.then(|| on_turn.reform(move |()| next.clone()));
    html! {
        <div>
            <div class="stage">{ board }</div>
            <div class="beside-board">
                { status(&sentence, false) }
                <div class="row fill">
                    { labelled_button(Icon::Undo, text::undo(locale), act(Turn::Undo, history.can_undo(&link.position))) }
                    { labelled_button(Icon::Clear, text::clear(locale), act(Turn::Clear, can_clear(link))) }
                </div>
            </div>
        </div>
    }
}
