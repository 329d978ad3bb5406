//! Composing a set of exercises.

use super::draft::Field;
use super::inputs::{Form, group, note, row};
use super::text;
use crate::components::names;
use crate::components::{Icon, icon_button, labelled_button, text_button};
use crate::link::{Algo, MAX_SET, Puzzle};
use crate::{practice, watch};
use solver::exercise::{Exercise, Kind, Level, Method};
use std::rc::Rc;
use yew::prelude::*;

impl Form<'_> {
    pub fn exercises(&self) -> Html {
        let (voice, set) = (self.app.voice, &self.draft.link.set);
        let add = self.edit(Rc::new(|draft, ()| {
            let last = draft.link.set.last().map(|last| (last.kind as usize + 1, last.level));
            let (kind, level) = last.unwrap_or((0, Level::Easy));
            draft.add(Kind::ALL[kind % Kind::ALL.len()], level);
        }));
        let reseed = self.edit(Rc::new(|draft, ()| draft.reseed()));
        let rows = set.iter().enumerate().map(|(index, exercise)| self.exercise(index, exercise));
        let parts = vec![
            html! { <ol class="share-set">{ for rows }</ol> },
            row(vec![
                labelled_button(
                    Icon::Plus,
                    text::add_exercise(voice),
                    (set.len() < MAX_SET).then_some(add),
                ),
                text_button(text::reseed(voice), (!set.is_empty()).then_some(reseed)),
            ]),
            if set.is_empty() {
                note(text::free_practice(voice))
            } else {
                self.number(Field::Pass, "")
            },
            self.complaint(&[Field::Pass]),
        ];
        group(text::exercises(voice), parts)
    }

    fn exercise(&self, index: usize, exercise: &Exercise) -> Html {
        let (voice, number) = (self.app.voice, index + 1);
        let kind = self.pick(
            &text::kind_of(voice, &number),
            &Kind::ALL.map(|kind| practice::text::kind(voice, kind)),
            Some(exercise.kind as usize),
            Rc::new(move |draft, kind| draft.link.set[index].kind = Kind::ALL[kind]),
        );
        let level = self.pick(
            &text::level_of(voice, &number),
            &Level::ALL.map(|level| practice::text::level(voice, level)),
            Some(exercise.level as usize),
            Rc::new(move |draft, level| draft.link.set[index].level = Level::ALL[level]),
        );
        let (methods, names) = self.methods(exercise);
        let method = self.pick(
            &text::method_of(voice, &number),
            &names.iter().map(String::as_str).collect::<Vec<_>>(),
            methods.iter().position(|&method| method == exercise.method),
            Rc::new(move |draft, method| draft.link.set[index].method = methods[method]),
        );
        let remove = self.edit(Rc::new(move |draft, ()| draft.remove(index)));
        let remove = icon_button(Icon::Close, &text::remove(voice, &number), Some(remove));
        html! { <li>{ kind }{ level }{ method }<span data-single-use="">{ remove }</span></li> }
    }

    /// Each algorithm, or each puzzle where the algorithm makes no difference.
    fn methods(&self, exercise: &Exercise) -> (Vec<Method>, Vec<String>) {
        let (voice, own) = (self.app.voice, Algo::of(exercise.method));
        let (mut methods, mut names) = (Vec::new(), Vec::new());
        for puzzle in Puzzle::ALL {
            let (algos, name) = (puzzle.algos(), names::puzzle(voice, puzzle));
            let only = if algos.contains(&own) { own } else { algos[0] };
            for algo in algos.into_iter().filter(|&algo| algo != Algo::Custom || algo == own) {
                if exercise.kind.follows_search() {
                    names.push([name, " · ", watch::algo_name(voice, algo)].concat());
                } else if algo == only {
                    names.push(name.to_owned());
                } else {
                    continue;
                }
                methods.push(if algo == own {
                    exercise.method
                } else {
                    algo.method(self.draft.link.order)
                });
            }
        }
        (methods, names)
    }
}
