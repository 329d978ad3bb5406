//! Solving a puzzle with slots by hand.

use super::{Scene, SlotPages, SlotView, menu, text};
use crate::browser::job::use_job;
use crate::components::{Sentence, Tone, segmented, text_button, worker_failure};
use crate::link::{Link, Lock};
use crate::puzzle_api::PuzzleUi;
use crate::puzzle_api::play::text::{hint, outcome as opening_words};
use crate::puzzle_api::play::{Aid, LessonBoard, Outcome, PlayUi, Table, TableProps, Turn};
use messages::{Locale, phrases};
use protocol::Request;
use solver::Encoded;
use solver::engine::{Choice, Goal};
use solver::puzzle_api::Position;
use solver::puzzle_api::slots::{Prospect, Question, Slots, TAKE};
use std::rc::Rc;
use yew::prelude::*;

impl PlayUi for SlotPages {
    fn table(&self, table: TableProps) -> Html {
        html! { <SlotTable key={self.about().id} pages={*self} {table} /> }
    }

    fn lesson_board(
        &self,
        locale: Locale,
        link: &Link,
        outcome: &Outcome,
        on_turn: &Callback<Turn>,
    ) -> LessonBoard {
        let (slots, view) = self.open(&link.instance, locale);
        let scene =
            Scene { on_pick: Some(self.picker(on_turn)), ..Scene::of(&link.position.placed) };
        LessonBoard {
            board: self.board(&link.instance, locale, scene),
            sentence: sentence(locale, &*slots, &*view, &link.position.placed, outcome),
        }
    }

    fn aids(&self) -> Vec<Aid> {
        Vec::new()
    }
}

impl SlotPages {
    fn picker(self, on_turn: &Callback<Turn>) -> Callback<Choice> {
        on_turn.reform(move |choice: Choice| {
            Turn::Make(Rc::new(move |link, _| {
                let (slots, made) = (self.rules().open(&link.instance), &link.position.placed);
                let placed = slots.with_choice(made, choice);
                let outcome = match (made.contains(&choice), placed.contains(&choice)) {
                    (true, _) => Outcome::Removed(choice),
                    (false, true) => Outcome::Placed(choice),
                    (false, false) => return Err(Encoded::of(&choice)),
                };
                Ok((outcome, Position { placed, ..Position::default() }))
            }))
        })
    }
}

#[derive(PartialEq, Properties)]
struct SlotTableProps {
    pages: SlotPages,
    table: TableProps,
}

/// The position that the student has asked about, and whether they want a move too.
type Asked = (Question, bool);

#[component]
fn SlotTable(SlotTableProps { pages, table }: &SlotTableProps) -> Html {
    let (TableProps { app, outcome, on_turn }, pages) = (table, *pages);
    let (locale, link, made) = (app.locale, &app.link, &app.link.position.placed);
    let (slots, view) = pages.open(&link.instance, locale);
    let (wants_to_draw, asked) = (use_state(|| false), use_state(|| None::<Asked>));
    let question = Question::CanFinish(link.instance.clone(), made.clone());
    let wants_move = asked.as_ref().filter(|asked| asked.0 == question).map(|asked| asked.1);
    let job = use_job(wants_move.map(|_| Request::Puzzle(link.puzzle, Encoded::of(&question))));
    let prospect: Option<Prospect> = job.decoded();

    let is_sound = slots.first_fault(made).is_none();
    let mut sentence = sentence(locale, &*slots, &*view, made, outcome);
    let mut scene = Scene { on_pick: Some(pages.picker(on_turn)), ..Scene::of(made) };
    let wants_best = link.goal == Goal::Best;
    let mut label = if wants_best { can_reach_best(locale) } else { can_finish(locale) };
    if let Some(prospect) = &prospect {
        sentence = outlook(locale, &*view, prospect, wants_best);
    }
    if let Some(Prospect::Open(rest)) = &prospect {
        label = hint(locale);
        let next = rest
            .iter()
            .find(|choice| pages.about().has_items && choice.col == TAKE)
            .or(rest.first());
        if let (Some(&next), Some(true)) = (next, wants_move) {
            sentence = Tone::Plain.says(try_this(locale, &view.choice_name(next)));
            scene.trial = Some((next, None));
        }
    }
    let is_open = matches!(prospect, Some(Prospect::Open(_)));
    let ask = Callback::from(move |()| asked.set(Some((question.clone(), is_open))));

    let editor = pages.0.editor().filter(|_editor| link.allows(Lock::Board));
    let modes = editor.as_ref().map(|editor| {
        let [solve, draw] = (editor.modes)(locale);
        let set_mode = wants_to_draw.setter();
        segmented(
            mode(locale),
            &[(false, solve.into()), (true, draw.into())],
            *wants_to_draw,
            &(move |is_on| set_mode.set(is_on)).into(),
        )
    });
    let (board, help) = match editor.filter(|_editor| *wants_to_draw) {
        Some(editor) => {
            sentence = Tone::Plain.says((editor.how_to)(locale));
            ((editor.draw)(app), menu::previous_button(app))
        }
        None => {
            let may_ask = is_sound && !slots.is_answer(made);
            let help = html! {
                <>
                    if link.hints { { text_button(label, may_ask.then_some(ask)) } }
                    if job.has_failed { { worker_failure(locale) } }
                </>
            };
            (pages.board(&link.instance, locale, scene), help)
        }
    };
    Table {
        task: view.task(),
        board_controls: html! { <>{ modes.unwrap_or_default() }{ pages.board_controls(app) }</> },
        board,
        sentence,
        help,
        options: Html::default(),
        keys: if view.pad().is_some() { text::pad_keys(locale) } else { text::button_keys(locale) },
        can_continue: is_sound,
    }
    .draw(table)
}

fn sentence(
    locale: Locale,
    slots: &dyn Slots,
    view: &dyn SlotView,
    made: &[Choice],
    outcome: &Outcome,
) -> Sentence {
    let lead = match outcome {
        Outcome::Refused(choice) if let Some(Choice { row, .. }) = choice.decode() => {
            return Tone::Plain.says(text::is_given(locale, &text::capital(&view.slot_name(row))));
        }
        Outcome::Placed(choice) => text::did(locale, &text::capital(&view.choice_name(*choice))),
        Outcome::Removed(choice) => took_back(locale, &view.choice_name(*choice)),
        other => opening_words(locale, other, &|choice| view.choice_name(choice)),
    };
    // The latest choice is the one that the student is thinking of.
    let latest =
        made.split_last().and_then(|(&last, before)| Some((last, slots.fault(before, last)?)));
    if let Some((choice, why)) = latest.or(slots.first_fault(made)) {
        let lead = if *outcome == Outcome::Placed(choice) { "" } else { &lead };
        return Tone::Conflict.says(lead).then(locale, &view.explain(choice, why));
    }
    match (slots.is_answer(made), outcome.is_students_own()) {
        (true, true) => Tone::Success.says(solved(locale)).then(locale, &view.achieved(made)),
        (true, false) => Tone::Plain
            .says(a_solution(locale))
            .then(locale, &view.achieved(made))
            .then(locale, &lead),
        (false, _) => Tone::Plain.says(lead).then(locale, &view.standing(made)),
    }
}

fn outlook(locale: Locale, view: &dyn SlotView, prospect: &Prospect, wants_best: bool) -> Sentence {
    match prospect {
        Prospect::Open(_) if wants_best => Tone::Plain.says(best_in_reach(locale)),
        Prospect::Open(_) => Tone::Plain.says(still_open(locale)),
        Prospect::DoomedBy(choice) => {
            let say = if wants_best { best_lost } else { doomed };
            Tone::Conflict.says(say(locale, &view.choice_name(*choice)))
        }
        Prospect::NoSolution => Tone::Plain.says(text::no_solution(locale)),
        Prospect::Unknown => Tone::Plain.says(cannot_tell(locale)),
    }
}

phrases! {
    mode: "What a tap does", "点击的作用";
    took_back(choice): "**Taken back:** {choice}.", "**已撤销：**{choice}。";
    solved: "**Solved!**", "**完成了！**";
    a_solution: "**This is a solution.**", "**这是一个解。**";
    can_finish: "Can I still finish?", "还能完成吗？";
    can_reach_best: "Can I still reach the best?", "还能达到最优吗？";
    still_open: "**Yes,** this can still be finished.", "**能，**从这里还可以完成。";
    best_in_reach: "**Yes,** the best value is still in reach.", "**能，**还有办法达到最优价值。";
    doomed(choice): "**No.** It could still be finished until this choice: {choice}. Take it back.", "**不能了。**在“{choice}”之前还是有解的，请撤销这一步。";
    best_lost(choice): "**No.** The best value was in reach until this choice: {choice}. Take it back.", "**不能了。**在“{choice}”之前还能达到最优，请撤销这一步。";
    cannot_tell: "**I cannot tell yet:** too much is still open. Make some more choices, and ask again.", "**现在还判断不了：**可能性太多。再做几步选择，然后再问。";
    try_this(choice): "**Try this:** {choice}.", "**可以试试：**{choice}。";
}
