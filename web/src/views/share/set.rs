//! Composing a set of exercises.

use super::draft::Field;
use super::inputs::{Form, group, note, row};
use super::text;
use crate::components::{Icon, icon_button, labelled_button, text_button};
use crate::link::MAX_SET;
use crate::puzzles;
use crate::views::practice;
use solver::exercise::Exercise;
use solver::puzzle_api::{Kind, Level};
use solver::puzzles::{Method, Puzzle};
use std::rc::Rc;
use yew::prelude::*;

impl Form<'_> {
    pub fn exercises(&self) -> Html {
        let (locale, set) = (self.app.locale, &self.draft.link.set);
        let add = self.edit(Rc::new(|draft, ()| {
            let Some(&last) = draft.link.set.last() else {
                return draft.add(Kind::Finish, Level::Easy);
            };
            let kinds = last.method.puzzle().rules().exercise_kinds();
            let place = kinds.iter().position(|&kind| kind == last.kind).unwrap_or(0);
            draft.add(kinds[(place + 1) % kinds.len()], last.level);
        }));
        let reseed = self.edit(Rc::new(|draft, ()| draft.reseed()));
        let rows = set.iter().enumerate().map(|(index, exercise)| self.exercise(index, exercise));
        let parts = vec![
            html! { <ol class="share-set">{ for rows }</ol> },
            row(vec![
                labelled_button(
                    Icon::Plus,
                    text::add_exercise(locale),
                    (set.len() < MAX_SET).then_some(add),
                ),
                text_button(text::reseed(locale), (!set.is_empty()).then_some(reseed)),
            ]),
            if set.is_empty() {
                note(text::free_practice(locale))
            } else {
                self.number(Field::Pass, "")
            },
            self.complaint(&[Field::Pass]),
        ];
        group(text::exercises(locale), parts)
    }

    fn exercise(&self, index: usize, exercise: &Exercise) -> Html {
        let (locale, number) = (self.app.locale, index + 1);
        let kinds = exercise.method.puzzle().rules().exercise_kinds();
        let kind = self.pick(
            &text::kind_of(locale, &number),
            &kinds.iter().map(|&kind| practice::text::kind(locale, kind)).collect::<Vec<_>>(),
            kinds.iter().position(|&kind| kind == exercise.kind),
            Rc::new(move |draft, kind| draft.link.set[index].kind = kinds[kind]),
        );
        let level = self.pick(
            &text::level_of(locale, &number),
            &Level::ALL.map(|level| practice::text::level(locale, level)),
            Some(exercise.level as usize),
            Rc::new(move |draft, level| draft.link.set[index].level = Level::ALL[level]),
        );
        let (methods, names) = self.methods(exercise);
        let method = self.pick(
            &text::method_of(locale, &number),
            &names.iter().map(String::as_str).collect::<Vec<_>>(),
            methods.iter().position(|&method| method == exercise.method),
            Rc::new(move |draft, method| {
                draft.link.set[index] =
                    Exercise { method: methods[method], ..draft.link.set[index] }.offered();
            }),
        );
        let remove = self.edit(Rc::new(move |draft, ()| draft.remove(index)));
        let remove = icon_button(Icon::Close, &text::remove(locale, &number), Some(remove));
        html! { <li>{ kind }{ level }{ method }<span data-single-use="">{ remove }</span></li> }
    }

    /// Each algorithm, or each puzzle where the algorithm makes no difference.
    fn methods(&self, exercise: &Exercise) -> (Vec<Method>, Vec<String>) {
        let (locale, own) = (self.app.locale, exercise.method);
        let (mut methods, mut names) = (Vec::new(), Vec::new());
        for &puzzle in Puzzle::ALL {
            let (ui, keys) = (puzzles::ui(puzzle), &self.draft.link.pruned_keys());
            let mut offered: Vec<Method> = puzzle
                .rules()
                .exercise_algos()
                .iter()
                .map(|&algo| puzzle.method(algo, keys))
                .collect();
            let is_like_own = |method: &Method| {
                method.puzzle() == own.puzzle() && method.by_hand().algo() == own.by_hand().algo()
            };
            let place_of_own = offered.iter().position(is_like_own);
            if let Some(place) = place_of_own {
                offered[place] = own;
            }
            if !exercise.kind.follows_search() {
                methods.push(offered[place_of_own.unwrap_or(0)]);
                names.push(ui.name(locale).to_owned());
                continue;
            }
            for method in offered {
                methods.push(method);
                names.push(
                    [ui.name(locale), " · ", ui.algo_name(locale, method.by_hand().algo())]
                        .concat(),
                );
            }
        }
        (methods, names)
    }
}
