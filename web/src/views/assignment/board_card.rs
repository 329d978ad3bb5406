//! A board to solve by hand. For the teacher, it replays the answer piece by piece.

use super::question::{Mode, QuestionProps, title};
use super::text;
use crate::components::{Icon, Tone, icon_button, labelled_button, rich, status};
use crate::link::Link;
use crate::puzzle_api::play::{LessonBoard, Outcome, Turn, take_turn, text as play_text};
use crate::puzzles;
use crate::state::BoardChange;
use crate::views::practice::EXERCISE_ID;
use assignment::{Answer, Board, Help};
use solver::Square;
use solver::engine::Goal;
use solver::puzzle_api::Position;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BoardCardProps {
    pub board: Board,
    pub asked: QuestionProps,
}

#[derive(Default)]
pub struct BoardCard {
    outcome: Outcome,
    /// For Undo.
    earlier: Vec<Answer>,
    /// In a replay, how many of the last pieces are off the board.
    taken_back: usize,
}

pub enum Message {
    Turn(Turn),
    TakeBack(usize),
}

/// Play's link for a board with an answer on it.
pub fn board_link(board: &Board, answer: &[Square]) -> Link {
    let position = board.position(answer).or_else(|| board.position(&[])).unwrap_or_default();
    Link { instance: board.instance.clone(), position, hints: false, ..Link::new(board.puzzle) }
}

impl Component for BoardCard {
    type Message = Message;
    type Properties = BoardCardProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let BoardCardProps { board, asked } = context.props();
        let turn = match message {
            Message::Turn(turn) if asked.is_open() => turn,
            Message::Turn(_) => return false,
            Message::TakeBack(count) => {
                self.taken_back = count;
                return true;
            }
        };
        let (outcome, change) =
            take_turn(&board_link(board, asked.answer.choices()), Default::default(), &turn);
        self.outcome = outcome;
        match change {
            Some(BoardChange::Move(position)) => {
                let pieces = [position.placed, position.path].concat();
                self.earlier.push(asked.answer.clone());
                // The start is part of the question, so a move that takes it away only clears the board.
                let is_blank = pieces.is_empty()
                    || pieces == board.instance.start.as_slice()
                    || board.position(&pieces).is_none();
                if is_blank && board.instance.start.is_some() {
                    self.outcome = Outcome::Opened;
                }
                asked.change(if is_blank { Answer::Blank } else { Answer::Choices(pieces) });
            }
            Some(BoardChange::Undo) => {
                if let Some(answer) = self.earlier.pop() {
                    let [before, after] =
                        [&asked.answer, &answer].map(|it| Position::along(it.choices()));
                    self.outcome.learn_change(&before, &after);
                    asked.change(answer);
                }
            }
            _ => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (BoardCardProps { board, asked }, send) =
            (context.props(), context.link().callback(|message| message));
        let (locale, ui, pieces) =
            (asked.app.locale, puzzles::ui(board.puzzle), asked.answer.choices());
        let shown = pieces.len().saturating_sub(self.taken_back);
        let LessonBoard { board: picture, mut sentence } = ui.lesson_board(
            locale,
            &board_link(board, &pieces[..shown]),
            &self.outcome,
            &send.reform(Message::Turn),
        );
        // Anyone can see that a board is solved, but not that a load is the best.
        let is_secret = matches!(asked.mode, Mode::Answering { help: Help::None, .. })
            && board.puzzle.rules().default_goal() == Goal::Best;
        if is_secret && !pieces.is_empty() && sentence.tone != Tone::Conflict {
            sentence = Tone::Plain.says(text::choice_is_kept(locale));
        }
        let act = |turn: Turn, is_possible: bool| {
            is_possible.then(|| send.reform(move |()| Message::Turn(turn.clone())))
        };
        let take_back = |count: Option<usize>| {
            count
                .filter(|&count| count <= pieces.len())
                .map(|count| send.reform(move |()| Message::TakeBack(count)))
        };
        let buttons = match &asked.mode {
            Mode::Answering { onward, .. } => html! {
                <>
                    <div class="row fill">{ onward.clone() }</div>
                    <div class="row fill">
                        { labelled_button(Icon::Undo, play_text::undo(locale), act(Turn::Undo, !self.earlier.is_empty())) }
                        { labelled_button(Icon::Clear, play_text::clear(locale), act(Turn::Clear, !pieces.is_empty())) }
                    </div>
                </>
            },
            Mode::Reviewing(_) => html! {
                <div class="row">
                    { icon_button(Icon::Restart, text::first_move(locale), take_back((shown > 0).then_some(pieces.len()))) }
                    { icon_button(Icon::Back, text::move_before(locale), take_back(Some(self.taken_back + 1))) }
                    { icon_button(Icon::Forward, text::move_after(locale), take_back(self.taken_back.checked_sub(1))) }
                    <span>{ shown }{ " / " }{ pieces.len() }</span>
                </div>
            },
        };
        let title = title(locale, &asked.question);
        html! {
            <section id={EXERCISE_ID} class="card exercise" tabindex="-1" aria-label={title.clone()}>
                <div>
                    <div class="exercise-question"><h2>{ title }</h2><p data-say-first="">{ rich(&ui.task(locale, &board.instance)) }</p></div>
                    <div class="stage">{ picture }</div>
                    <div class="beside-board">{ status(&sentence, false) }{ buttons }</div>
                </div>
            </section>
        }
    }
}
