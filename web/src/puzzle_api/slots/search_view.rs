//! How the search of a puzzle with slots is drawn and told.

use super::{Scene, SlotPages, SlotView, text};
use crate::components::{Sentence, Tone};
use crate::puzzle_api::search_view::{Call, Candidate, SearchView, Sketch, Stage, candidates};
use crate::puzzle_api::watch::{call_stack, ending, press_play};
use messages::{Grouped, Locale, phrases, plain};
use solver::Square;
use solver::engine::{Choice, Event, Rejection, Snapshot};
use solver::puzzle_api::slots::{Slots, Way};
use solver::puzzles::Setup;
use yew::prelude::*;

pub(super) struct SlotSearchView<'a> {
    pub pages: SlotPages,
    pub setup: &'a Setup,
    pub way: Way,
    pub slots: Box<dyn Slots>,
    pub view: Box<dyn SlotView>,
    pub locale: Locale,
}

impl SlotSearchView<'_> {
    fn made(&self, path: &[Choice]) -> Vec<Choice> {
        [self.setup.fixed(), path].concat()
    }

    fn placement(&self, snapshot: &Snapshot, choice: Choice) -> String {
        let (locale, made) = (self.locale, self.made(&snapshot.path));
        let is_dead_end = matches!(snapshot.next, Some(Event::Backtrack(_)));
        // With the pruning off, a broken rule comes out only here.
        let state = match self.slots.first_fault(&made).filter(|_fault| is_dead_end) {
            Some((faulty, why)) => plain(&self.view.explain(faulty, why)),
            None if snapshot.next == Some(Event::Solution) => String::new(),
            None => self.view.standing(&made),
        };
        let next = match snapshot.best {
            _ if !is_dead_end => {
                recurse(locale, &self.view.call(self.way, &made, self.setup.fixed().len()))
            }
            Some(best) if self.slots.first_fault(&made).is_none() => no_better(locale, &best),
            _ => dead_end(locale).to_owned(),
        };
        let lead = text::did(locale, &text::capital(&self.view.choice_name(choice)));
        messages::sentences(locale, &[&lead, &state, &next])
    }

    fn call(&self, snapshot: &Snapshot, depth: usize) -> Call {
        let level = &snapshot.levels[depth];
        let labelled =
            |(choice, state)| Candidate { label: Some(self.node_name(choice)), score: None, state };
        let candidates: Vec<_> = candidates(level, snapshot.counters.step).collect();
        let slot = candidates.first().map(|first| first.0.row);
        let is_one_slot = candidates.iter().all(|candidate| Some(candidate.0.row) == slot);
        Call {
            depth,
            name: self.view.call(
                self.way,
                &self.made(&snapshot.path[..depth]),
                self.setup.fixed().len(),
            ),
            variables: slot
                .filter(|_slot| is_one_slot)
                .map(|slot| self.view.slot_name(slot))
                .unwrap_or_default(),
            candidates: candidates.into_iter().map(labelled).collect(),
            is_running: depth == snapshot.active_level(),
        }
    }
}

impl SearchView for SlotSearchView<'_> {
    fn draw(&self, snapshot: &Snapshot, _: &Stage) -> Html {
        let scene = Scene {
            fixed: self.setup.fixed().len(),
            trial: match snapshot.event {
                Some(Event::Check(choice, cut)) => Some((choice, cut)),
                _ => None,
            },
            current: snapshot.event.and_then(Event::square).map(|choice| choice.row),
            way: Some(self.way),
            best: snapshot.best,
            ..Scene::of(&self.made(&snapshot.path))
        };
        // A picture that takes its values from a pad is square, and the others are rows of items.
        let shape = self.view.pad().is_none().then_some("wide");
        html! { <div class={classes!("slots", self.pages.about().id, shape)}>{ self.view.draw(&scene) }</div> }
    }

    fn sentence(&self, snapshot: &Snapshot) -> Sentence {
        let (locale, view, made) = (self.locale, &self.view, self.made(&snapshot.path));
        let sentence = match snapshot.event {
            None => Tone::Plain
                .says(press_play(locale))
                .then(locale, self.pages.0.algo(locale, self.way.algo)[1]),
            Some(Event::Check(choice, Some(why))) => {
                Tone::Conflict.says(view.explain(choice, why)).then(locale, is_cut(locale))
            }
            Some(Event::Check(choice, None)) => Tone::Plain
                .says(test(locale, &view.choice_name(choice)))
                .then(locale, &view.why_open(self.way, &made, choice, snapshot.best)),
            Some(Event::Place(choice)) => Tone::Plain.says(self.placement(snapshot, choice)),
            Some(Event::Backtrack(choice)) => {
                Tone::Plain.says(undo(locale, &view.choice_name(choice)))
            }
            Some(_) if snapshot.best.is_some() => {
                Tone::Success.says(new_best(locale)).then(locale, &view.standing(&made))
            }
            Some(_) => Tone::Success
                .says(found(locale, &Grouped(snapshot.counters.solutions)))
                .then(locale, &view.achieved(&made)),
        };
        match snapshot.best {
            _ if snapshot.next.is_some() => sentence,
            Some(best) => {
                Tone::Success.says(sentence.text).then(locale, &over_with_best(locale, &best))
            }
            None => ending(locale, sentence, snapshot, self.setup.goal),
        }
    }

    fn data(&self, _: &Snapshot, _: &Callback<Option<[Square; 2]>>) -> (Html, u8) {
        (Html::default(), 0)
    }

    fn calls(&self, snapshot: &Snapshot, most: usize) -> (&'static str, Vec<Call>) {
        let depths = (0..=snapshot.active_level()).rev().take(most);
        (call_stack(self.locale), depths.map(|depth| self.call(snapshot, depth)).collect())
    }

    fn level_name(&self, depth: usize) -> String {
        match self.view.slot_at(self.way, self.setup.fixed(), depth) {
            Some(slot) => self.view.slot_name(slot),
            None => level(self.locale, &(depth + 1)),
        }
    }

    fn node_name(&self, choice: Choice) -> String {
        self.view.node_name(self.way, choice)
    }

    fn choice_name(&self, choice: Choice) -> String {
        text::in_quotes(self.locale, &self.view.choice_name(choice))
    }

    fn clash_name(&self, choice: Choice, other: Choice) -> &'static str {
        self.view.clash_name(choice, other)
    }

    fn sketch(&self, path: &[Choice]) -> Option<Sketch> {
        Some(self.view.state(&self.made(path))).filter(|lines| !lines.is_empty()).map(Sketch::Lines)
    }

    fn unpruned_choices(&self, path: &[Choice]) -> Vec<Choice> {
        let mut chooser = self.slots.chooser(self.way, self.setup.fixed(), self.setup.goal);
        let mut choices = Vec::new();
        path.iter().for_each(|&choice| chooser.place(choice));
        chooser.choose(&mut choices);
        choices
    }

    fn explain(&self, choice: Choice, why: Rejection) -> String {
        self.view.explain(choice, why)
    }
}

phrases! {
    level(number): "choice {number}", "第 {number} 层";
    test(choice): "**Test:** {choice}.", "**检查：**{choice}。";
    is_cut: "This branch is cut.", "剪掉这个分支。";
    recurse(call): "On to {call}.", "进入 {call}。";
    dead_end: "Nothing is left to choose, and this is no solution.", "已经没有可选的了，而这不是一个解。";
    no_better(best): "That does not beat the best so far, {best}.", "没有超过目前的最优值 {best}。";
    undo(choice): "**Backtrack:** the call returns, and “{choice}” is undone.", "**回溯：**调用返回，撤销“{choice}”。";
    found(number): "**Solution {number}.**", "**第 {number} 个解。**";
    new_best: "**The best so far.**", "**目前的最优解。**";
    over_with_best(best): "**The search is over: the best value is {best}.**", "**搜索结束：最优值是 {best}。**";
}
