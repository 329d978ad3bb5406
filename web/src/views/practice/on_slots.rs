//! An exercise of a puzzle with slots: its question, its picture, and what is said of the answer.

use super::card::Sheet;
use super::{feedback, question};
use crate::components::{Sentence, Tone, field, select};
use crate::puzzle_api::slots::text::{capital, in_quotes, is_given};
use crate::puzzle_api::slots::{Scene, SlotPages, SlotView};
use messages::{Locale, phrases, plain, sentences};
use solver::engine::Choice;
use solver::exercise::{Mistake, Task};
use solver::puzzle_api::slots::Way;
use solver::puzzle_api::{Kind, Refusal};
use yew::prelude::*;

pub(super) struct OnSlots<'a> {
    sheet: &'a Sheet<'a>,
    task: &'a Task,
    locale: Locale,
    pages: SlotPages,
    view: Box<dyn SlotView>,
    way: Way,
}

impl<'a> OnSlots<'a> {
    pub(super) fn new(sheet: &'a Sheet<'a>, pages: SlotPages) -> Self {
        let Sheet { task, locale, .. } = *sheet;
        Self {
            sheet,
            task,
            locale,
            pages,
            view: pages.0.view(&task.instance, locale),
            way: pages.way(task.method().algo()),
        }
    }

    fn named(&self, choice: Choice) -> String {
        in_quotes(self.locale, &self.view.choice_name(choice))
    }

    pub(super) fn question(&self) -> Html {
        let (locale, task) = (self.locale, self.task);
        let best = task.best.map(|best| best_is(locale, &best)).unwrap_or_default();
        let moment = task
            .given
            .last()
            .map(|&latest| just_made(locale, &self.named(latest)))
            .unwrap_or_default();
        let prompt = match task.exercise.kind {
            Kind::Finish => sentences(locale, &[&self.view.task(), some_are_given(locale)]),
            Kind::Trace => sentences(
                locale,
                &[
                    &moment,
                    &best,
                    &crate::puzzle_api::practice::trace(locale, &task.moves().len()),
                    how_to_trace(locale),
                ],
            ),
            _ => sentences(locale, &[&moment, &best, which_is_cut(locale)]),
        };
        let [name, rule] = self.pages.0.algo(locale, self.way.algo);
        question::laid_out(
            locale,
            task.exercise,
            &prompt,
            task.exercise.kind.follows_search().then_some((name, rule, Html::default())),
        )
    }

    /// `on_pick` is there until the answer is handed in.
    pub(super) fn board(&self, on_pick: Option<Callback<Choice>>) -> Html {
        let (task, kind, is_marked) = (self.task, self.task.exercise.kind, on_pick.is_none());
        let shown = if is_marked {
            super::picture::shown_answer(task, self.sheet.answer, self.sheet.shows_right())
        } else {
            self.sheet.answer.to_vec()
        };
        let mut scene = Scene {
            fixed: task.fixed,
            way: kind.follows_search().then_some(self.way),
            best: task.best,
            has_aids: is_marked,
            ..Scene::of(&task.board(&shown))
        };
        if kind != Kind::Cut {
            return self.pages.board(&task.instance, self.locale, Scene { on_pick, ..scene });
        }
        if is_marked && shown == task.moves() {
            scene.choices.clone_from(&task.cut_after);
            scene.trial = task.cuts.first().map(|cut| (cut.1, Some(cut.2)));
        } else {
            scene.current = shown.first().map(|choice| choice.row);
        }
        html! { <>{ self.pages.board(&task.instance, self.locale, scene) }{ on_pick.map(|_| self.cut_fields()).unwrap_or_default() }</> }
    }

    /// The slot, its value and the reason. Each leads to the next.
    fn cut_fields(&self) -> Html {
        let (locale, answer, size) = (self.locale, self.sheet.answer, self.task.instance.size);
        let (choice, reason) = (answer.first().copied(), answer.get(1).map(|reason| reason.row));
        let options = |names: Vec<String>| {
            (0..)
                .map(Some)
                .zip(names.iter().map(|name| capital(name).into()))
                .collect::<Vec<(Option<u16>, AttrValue)>>()
        };
        let (before, set) = (choice.unwrap_or_default(), self.sheet.answer_setter());
        let with = move |choice: Choice, reason: Option<u16>| {
            [choice].into_iter().chain(reason.map(|it| Choice::new(it, 0))).collect()
        };
        let slots = options((0..size.rows).map(|slot| self.view.slot_name(slot)).collect());
        let values = options((0..size.cols).map(|value| self.view.value_name(value)).collect());
        let set_slot = set.reform(move |slot: Option<u16>| {
            with(Choice::new(slot.unwrap_or(0), before.col), reason)
        });
        let set_value = set.reform(move |value: Option<u16>| {
            with(Choice::new(before.row, value.unwrap_or(0)), reason)
        });
        html! {
            <div class="cut-answer">
                { field(at_slot(locale), select(at_slot(locale), &slots, choice.map(|it| it.row), &set_slot)) }
                { field(the_value(locale), select(the_value(locale), &values, choice.map(|it| it.col), &set_value)) }
                { field(why(locale), select(why(locale), &options(self.view.reasons()), reason, &set.reform(move |reason| with(before, reason)))) }
            </div>
        }
    }

    fn story(&self, moves: &[Choice]) -> String {
        let tell = |(choice, is_undone)| {
            if is_undone {
                undo(self.locale, &self.named(choice))
            } else {
                self.view.choice_name(choice)
            }
        };
        self.task
            .story(moves)
            .into_iter()
            .map(tell)
            .collect::<Vec<_>>()
            .join(semicolon(self.locale))
    }

    pub(super) fn so_far(&self) -> Sentence {
        let (locale, task, answer) = (self.locale, self.task, self.sheet.answer);
        let [at_first, at_last] = self.sheet.prompts();
        let done = match (task.exercise.kind, answer.last()) {
            (_, None) => return Tone::Plain.says(at_first),
            (Kind::Trace, _) => feedback::moves_made(
                locale,
                &answer.len(),
                &task.moves().len(),
                &self.story(answer),
            ),
            (Kind::Cut, _) => feedback::picked(locale, &self.view.choice_name(answer[0])),
            (_, Some(&latest)) => feedback::picked(locale, &self.view.choice_name(latest)),
        };
        Tone::Plain.says(done).then(locale, if task.is_complete(answer) { at_last } else { "" })
    }

    pub(super) fn refusal(&self, refusal: Refusal) -> Sentence {
        Tone::Plain.says(match refusal {
            Refusal::Fixed(choice) | Refusal::Illegal(choice) => {
                is_given(self.locale, &capital(&self.view.slot_name(choice.row)))
            }
            Refusal::NotLatest(latest) => only_latest(self.locale, &self.named(latest)),
            _ => feedback::enough(self.locale).to_owned(),
        })
    }

    pub(super) fn verdict(&self) -> Sentence {
        let (locale, task, answer) = (self.locale, self.task, self.sheet.answer);
        let mistake = task.mistake(answer);
        let solution = match (task.exercise.kind, task.cuts.first(), mistake) {
            (Kind::Finish, _, None) => self.view.achieved(&task.board(answer)),
            (Kind::Finish, ..) => feedback::compare(locale).to_owned(),
            (Kind::Cut, Some(cut), _) => plain(&self.view.explain(cut.1, cut.2)),
            (.., None) => feedback::same_moves(locale).to_owned(),
            _ => feedback::search_does(locale, &self.story(task.moves())),
        };
        let Some(mistake) = mistake else {
            return Tone::Success.says(feedback::right(locale)).then(locale, &solution);
        };
        Tone::Conflict.says(self.first_mistake(mistake)).then(locale, &solution)
    }

    pub(super) fn first_mistake(&self, mistake: Mistake) -> String {
        let lead = feedback::lead(self.locale, self.task, self.sheet.answer, mistake);
        sentences(self.locale, &[&lead, &self.explain(mistake)])
    }

    fn explain(&self, mistake: Mistake) -> String {
        let (locale, kind) = (self.locale, self.task.exercise.kind);
        match mistake {
            Mistake::Unfinished if kind == Kind::Finish => {
                self.view.standing(&self.task.board(self.sheet.answer))
            }
            Mistake::RuledOut(choice, why) => plain(&self.view.explain(choice, why)),
            Mistake::Skipped { right, .. } if kind == Kind::Cut => {
                next_cut_is(locale, &self.named(right))
            }
            Mistake::Skipped { made, right } => {
                comes_first(locale, &self.named(made), &self.named(right))
            }
            Mistake::Tried(choice) => feedback::tried(locale, &self.named(choice)),
            Mistake::Untried(choice) => feedback::untried(locale, &self.named(choice)),
            Mistake::NoCandidate(choice) => no_candidate(locale, &self.named(choice)),
            Mistake::OtherReason => other_reason(locale).to_owned(),
            _ => String::new(),
        }
    }

    pub(super) fn keys(&self) -> &'static str {
        use crate::puzzle_api::slots::text::{button_keys, pad_keys};
        if self.view.pad().is_some() && self.task.exercise.kind != Kind::Cut {
            pad_keys(self.locale)
        } else {
            button_keys(self.locale)
        }
    }
}

phrases! {
    some_are_given: "The choices that are already made stay.", "已经做出的选择不能改。";
    just_made(choice): "The search has just chosen {choice}.", "搜索刚做出选择：{choice}。";
    best_is(best): "Its best value so far is {best}.", "当前最优值是 {best}。";
    how_to_trace:
        "A move makes a choice that passes the test, or takes the latest back: pick that one again. A solution does not stop it.",
        "一次操作是做出一个通过检查的选择，或者撤销最后一个选择（再点它一次）。找到解以后也要继续。";
    which_is_cut: "**Which branch will it cut next, and why?**", "**接下来第一个被剪掉的是哪个分支？为什么？**";
    at_slot: "Where", "在哪里";
    the_value: "Which choice", "哪个选择";
    why: "Why it is cut", "剪枝的原因";
    undo(choice): "undo {choice}", "撤销{choice}";
    semicolon: "; ", "；";
    only_latest(choice): "**A backtrack takes back only the latest choice**, which is {choice}.", "**回溯只能撤销最后一个选择，**也就是{choice}。";
    next_cut_is(choice): "The next to be cut is {choice}.", "接下来被剪掉的是{choice}。";
    comes_first(made, right): "The search tries {right} before {made}.", "搜索先试{right}，还轮不到{made}。";
    no_candidate(choice): "The call that is running does not try {choice}.", "当前这层调用不会尝试{choice}。";
    other_reason: "That is the branch, but it is cut for another reason.", "分支找对了，但原因不对。";
}
