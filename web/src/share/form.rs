//! The teacher's choices.

use super::draft::Field;
use super::inputs::{Form, group, note, row};
use super::text;
use crate::components::board::{Board, Mark, Picture};
use crate::components::names::{self, VIEWS};
use crate::components::{Icon, board_size, field, labelled_button, named_button};
use crate::learn::Lesson;
use crate::link::{LESSONS, Pane, Position, Puzzle, Settings, Theme, Value, View};
use crate::watch;
use messages::Lang;
use std::rc::Rc;
use yew::prelude::*;

const LANGS: [Option<Lang>; 3] = [None, Some(Lang::En), Some(Lang::Zh)];
const THEMES: [Option<Theme>; 3] = [None, Some(Theme::Light), Some(Theme::Dark)];
const BASES: [Option<bool>; 3] = [None, Some(false), Some(true)];

impl Form<'_> {
    pub fn choices(&self) -> Html {
        let view = match self.draft.link.view {
            View::Learn => vec![self.lesson()],
            View::Practice => vec![self.exercises()],
            View::Play => vec![row(vec![board_size(&self.app)]), self.position(), self.aids()],
            View::Watch => {
                vec![
                    row(vec![watch::choices(&self.app)]),
                    self.position(),
                    self.steps(),
                    self.panes(),
                ]
            }
            _ => vec![row(vec![board_size(&self.app)]), self.complaint(&[Field::Position])],
        };
        // Yew matches a list from its end, so only one of fixed length keeps the focus in place.
        Html::from_iter([
            self.subject(),
            self.words(),
            Html::from_iter(view),
            self.locks(),
            self.reading(),
        ])
    }

    fn subject(&self) -> Html {
        let (voice, link) = (self.app.voice, &self.draft.link);
        let views: Vec<&str> = VIEWS.iter().map(|&view| names::view(voice, view)).collect();
        let chosen = VIEWS.iter().position(|&view| view == link.view);
        let view = self.choice(
            text::view(voice),
            &views,
            chosen,
            Rc::new(|draft, index| draft.show(VIEWS[index])),
        );
        let puzzle = self.choice(
            names::puzzle_choice(voice),
            &Puzzle::ALL.map(|puzzle| names::puzzle(voice, puzzle)),
            Some(link.puzzle as usize),
            Rc::new(|draft, index| draft.change_puzzle(Puzzle::ALL[index])),
        );
        row(vec![view, if link.view == View::Learn { Html::default() } else { puzzle }])
    }

    fn words(&self) -> Html {
        let (voice, activity) = (self.app.voice, &self.draft.link.activity);
        let title = self.line(
            text::title(voice),
            &activity.title,
            "",
            false,
            Rc::new(|draft, typed| draft.link.activity.title = typed),
        );
        let instructions = html! {
            <textarea
                rows="2"
                aria-label={text::instructions(voice)}
                value={activity.instructions.clone()}
                oninput={self.typed(Rc::new(|draft, typed| draft.link.activity.instructions = typed))}
            />
        };
        [title, field(text::instructions(voice), instructions)].into_iter().collect()
    }

    fn lesson(&self) -> Html {
        let voice = self.app.voice;
        let names: Vec<String> = (1..=LESSONS)
            .map(|number| format!("{number}. {}", Lesson::new(number, voice.lang).title))
            .collect();
        let names: Vec<&str> = [text::all_lessons(voice)]
            .into_iter()
            .chain(names.iter().map(String::as_str))
            .collect();
        let chosen = self.draft.link.lesson.unwrap_or(0).into();
        self.choice(
            text::lesson(voice),
            &names,
            Some(chosen),
            Rc::new(|draft, index| draft.link.lesson = (index > 0).then_some(index as u16)),
        )
    }

    fn position(&self) -> Html {
        let (voice, link) = (self.app.voice, &self.draft.link);
        let is_queens = link.puzzle == Puzzle::Queens;
        let mut picture = match is_queens {
            true => Picture::of_queens(link.size.rows, &link.queens()),
            false => Picture::of_path(link.size, &link.position.path),
        };
        picture.mark(&link.position.blocked, Mark::Blocked);
        let clear = self.edit(Rc::new(|draft, ()| {
            (draft.link.position, draft.link.fixed, draft.link.start) =
                (Position::default(), Vec::new(), None);
        }));
        let fix = (is_queens && link.view == View::Play).then(|| {
            self.check(
                text::fix_queens(voice),
                self.draft.is_fixed,
                Rc::new(|draft, is_on| draft.is_fixed = is_on),
            )
        });
        html! {
            <>
                <details>
                    <summary>{ text::position_of(voice, &picture.pieces.len().max(link.position.path.len())) }</summary>
                    <Board {picture} {voice} on_pick={self.edit(Rc::new(|draft, square| draft.pick(square)))} />
                    { row(vec![labelled_button(Icon::Clear, text::clear(voice), Some(clear)), fix.unwrap_or_default()]) }
                </details>
                { self.complaint(&[Field::Position]) }
            </>
        }
    }

    fn aids(&self) -> Html {
        let (voice, link) = (self.app.voice, &self.draft.link);
        let option = |label, setting: fn(&mut Settings) -> &mut Option<bool>| {
            let is_on = setting(&mut link.settings.clone()).unwrap_or_default();
            self.check(
                label,
                is_on,
                Rc::new(move |draft, is_on| *setting(&mut draft.link.settings) = Some(is_on)),
            )
        };
        let mut aids = vec![self.check(
            text::hints(voice),
            link.hints,
            Rc::new(|draft, is_on| draft.link.hints = is_on),
        )];
        match link.puzzle {
            Puzzle::Queens => aids.extend([
                option(crate::play::text::shade(voice), |settings| &mut settings.shade),
                option(crate::play::text::strict(voice), |settings| &mut settings.strict),
                if link.hints {
                    option(crate::play::text::heat(voice), |settings| &mut settings.heat)
                } else {
                    Html::default()
                },
            ]),
            Puzzle::Knight if !link.hints => aids.push(Html::default()),
            Puzzle::Knight => {
                aids.push(option(crate::play::text::onward(voice), |settings| &mut settings.onward))
            }
        }
        group(text::aids(voice), aids)
    }

    fn steps(&self) -> Html {
        let (voice, step) = (self.app.voice, self.preview.step);
        let fields = [(Field::At, "0"), (Field::From, "0"), (Field::To, "")];
        let steps = fields.map(|(field, example)| {
            let take =
                self.edit(Rc::new(move |draft, ()| draft.numbers[field as usize] = step.write()));
            let name = text::take_step_for(voice, &step, &text::field(voice, field));
            let button =
                named_button("", Some(&name), text::take_step(voice, &step).into(), Some(take));
            row(vec![self.number(field, example), button])
        });
        let remarks =
            [self.complaint(&fields.map(|(field, _)| field)), note(text::steps_note(voice))];
        group(text::steps(voice), steps.into_iter().chain(remarks).collect())
    }

    fn panes(&self) -> Html {
        let (voice, link) = (self.app.voice, &self.draft.link);
        let panes = Pane::ALL
            .into_iter()
            .filter(|&pane| pane != Pane::Map || link.puzzle == Puzzle::Knight);
        let boxes = panes.map(|pane| {
            let is_on = link.activity.panes.contains(&pane);
            self.check(
                watch::pane_name(voice, pane),
                is_on,
                Rc::new(move |draft, is_on| include(&mut draft.link.activity.panes, pane, is_on)),
            )
        });
        group(text::panes(voice), boxes.collect())
    }

    fn locks(&self) -> Html {
        let (voice, link) = (self.app.voice, &self.draft.link);
        let boxes = self.draft.locks().iter().map(|&lock| {
            let label = text::lock(voice, lock, link.view);
            self.check(
                label,
                !link.allows(lock),
                Rc::new(move |draft, is_on| include(&mut draft.link.activity.locks, lock, is_on)),
            )
        });
        if self.draft.locks().is_empty() {
            Html::default()
        } else {
            group(text::locks(voice), boxes.collect())
        }
    }

    fn reading(&self) -> Html {
        use names::{from_one, from_zero, numbering, theme, theme_dark, theme_light};
        let (voice, settings) = (self.app.voice, self.draft.link.settings);
        let own = text::students_own(voice);
        row(vec![
            self.choice(
                text::language(voice),
                &[own, "English", "中文"],
                LANGS.iter().position(|&lang| lang == settings.lang),
                Rc::new(|draft, index| draft.link.settings.lang = LANGS[index]),
            ),
            self.choice(
                theme(voice),
                &[own, theme_light(voice), theme_dark(voice)],
                THEMES.iter().position(|&theme| theme == settings.theme).or(Some(0)),
                Rc::new(|draft, index| draft.link.settings.theme = THEMES[index]),
            ),
            self.choice(
                numbering(voice),
                &[own, from_zero(voice), from_one(voice)],
                BASES.iter().position(|&base| base == settings.one_based),
                Rc::new(|draft, index| draft.link.settings.one_based = BASES[index]),
            ),
        ])
    }
}

fn include<T: PartialEq>(list: &mut Vec<T>, item: T, is_in: bool) {
    list.retain(|other| *other != item);
    list.extend(is_in.then_some(item));
}
