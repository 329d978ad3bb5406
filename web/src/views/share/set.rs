//! Composing a set of exercises.

use super::draft::Field;
use super::inputs::{Form, group, note, row};
use super::text;
use crate::components::{Icon, icon_button, labelled_button, select, text_button};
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
        let rows = set.iter().enumerate().map(|(index, exercise)| {
            let set = self.edit(Rc::new(move |draft, exercise| draft.link.set[index] = exercise));
            let remove = self.edit(Rc::new(move |draft, ()| draft.remove(index)));
            html! { <li>{ self.exercise(index + 1, *exercise, set) }{ self.remove_button(index + 1, Some(remove)) }</li> }
        });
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

    /// The kind, the level and the algorithm.
    pub fn exercise(&self, number: usize, exercise: Exercise, set: Callback<Exercise>) -> Html {
        let locale = self.app.locale;
        let kinds = exercise.method.puzzle().rules().exercise_kinds();
        let kinds: Vec<(Kind, AttrValue)> =
            kinds.iter().map(|&kind| (kind, practice::text::kind(locale, kind).into())).collect();
        let levels = Level::ALL.map(|level| (level, practice::text::level(locale, level).into()));
        let (methods, names) = self.methods(&exercise);
        let methods: Vec<(Method, AttrValue)> =
            methods.into_iter().zip(names.into_iter().map(AttrValue::from)).collect();
        html! {
            <>
                { select(&text::kind_of(locale, &number), &kinds, exercise.kind, &set.reform(move |kind| Exercise { kind, ..exercise })) }
                { select(&text::level_of(locale, &number), &levels, exercise.level, &set.reform(move |level| Exercise { level, ..exercise })) }
                { select(&text::method_of(locale, &number), &methods, exercise.method, &set.reform(move |method| Exercise { method, ..exercise }.offered())) }
            </>
        }
    }

    pub fn remove_button(&self, number: usize, remove: Option<Callback<()>>) -> Html {
        html! { <span data-single-use="">{ icon_button(Icon::Close, &text::remove(self.app.locale, &number), remove) }</span> }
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
