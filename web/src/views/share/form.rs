//! The teacher's choices.

use super::draft::Field;
use super::inputs::{Form, group, note, row};
use super::text;
use crate::components::{Icon, field, labelled_button, named_button};
use crate::link::{Help, Pane, Settings, Theme, View};
use crate::puzzle_api::check::Checking;
use crate::puzzles;
use crate::views::learn::Lesson;
use crate::views::names::{self, VIEWS};
use crate::views::{board_controls, watch};
use messages::Lang;
use solver::keys::Value;
use solver::puzzle_api::Position;
use solver::puzzles::Puzzle;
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
            View::Assignment => vec![self.assignment()],
            View::Play => vec![row(vec![board_controls(&self.app)]), self.position(), self.aids()],
            View::Watch if self.draft.link.program.is_some() => {
                vec![row(vec![self.number(Field::At, "1")]), self.complaint(&[Field::At])]
            }
            View::Watch => {
                vec![
                    row(vec![watch::choices(&self.app)]),
                    self.position(),
                    self.steps(),
                    self.panes(),
                ]
            }
            View::Check => vec![
                row(vec![board_controls(&self.app)]),
                self.check_task(),
                self.help(),
                self.complaint(&[Field::Position]),
            ],
            _ => vec![row(vec![board_controls(&self.app)]), self.complaint(&[Field::Position])],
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
        let (locale, link) = (self.app.locale, &self.draft.link);
        let offered = [VIEWS, &[View::Assignment]].concat();
        let views: Vec<&str> = offered.iter().map(|&view| names::view(locale, view)).collect();
        let chosen = offered.iter().position(|&view| view == link.view);
        let view = self.choice(
            text::view(locale),
            &views,
            chosen,
            Rc::new(move |draft, index| draft.show(offered[index])),
        );
        let puzzle = self.choice(
            names::puzzle_choice(locale),
            &Puzzle::ALL.iter().map(|&puzzle| names::puzzle(locale, puzzle)).collect::<Vec<_>>(),
            Some(link.puzzle as usize),
            Rc::new(|draft, index| draft.change_puzzle(Puzzle::ALL[index])),
        );
        row(vec![
            view,
            if matches!(link.view, View::Learn | View::Assignment) {
                Html::default()
            } else {
                puzzle
            },
        ])
    }

    fn words(&self) -> Html {
        let (locale, activity) = (self.app.locale, &self.draft.link.activity);
        let title = self.line(
            text::title(locale),
            &activity.title,
            "",
            false,
            Rc::new(|draft, typed| draft.link.activity.title = typed),
        );
        let instructions = html! {
            <textarea
                rows="2"
                aria-label={text::instructions(locale)}
                value={activity.instructions.clone()}
                oninput={self.typed(Rc::new(|draft, typed| draft.link.activity.instructions = typed))}
            />
        };
        [title, field(text::instructions(locale), instructions)].into_iter().collect()
    }

    fn check_task(&self) -> Html {
        let (locale, link) = (self.app.locale, &self.draft.link);
        if !matches!(puzzles::ui(link.puzzle).checking(), Checking::ByReader(_)) {
            return Html::default();
        }
        let task = crate::views::check::task_sentence(locale, &link.check_task);
        note(if task.is_empty() { text::no_task(locale) } else { &task })
    }

    fn help(&self) -> Html {
        let locale = self.app.locale;
        if matches!(puzzles::ui(self.draft.link.puzzle).checking(), Checking::Own(_)) {
            return Html::default();
        }
        let stages = [text::help_result, text::help_moment, text::help_line, text::help_edit]
            .map(|name| name(locale));
        let chosen = self.draft.link.activity.help as usize;
        self.choice(
            text::help(locale),
            &stages,
            Some(chosen),
            Rc::new(|draft, index| draft.link.activity.help = Help::ALL[index]),
        )
    }

    fn lesson(&self) -> Html {
        let locale = self.app.locale;
        let names: Vec<String> = crate::link::all_lessons()
            .into_iter()
            .map(|number| format!("{number}. {}", Lesson::new(number, locale.lang).title))
            .collect();
        let names: Vec<&str> = [text::all_lessons(locale)]
            .into_iter()
            .chain(names.iter().map(String::as_str))
            .collect();
        let chosen = self.draft.link.lesson.unwrap_or(0).into();
        self.choice(
            text::lesson(locale),
            &names,
            Some(chosen),
            Rc::new(|draft, index| draft.link.lesson = (index > 0).then_some(index as u16)),
        )
    }

    fn position(&self) -> Html {
        let (locale, link) = (self.app.locale, &self.draft.link);
        let clear = self.edit(Rc::new(|draft, ()| {
            draft.link.position = Position::default();
            draft.link.instance.fixed.clear();
            draft.link.instance.start = None;
        }));
        let can_fix = !link.method().by_hand().is_path()
            && link.rules().as_slots().is_none()
            && link.view == View::Play;
        let fix = can_fix.then(|| {
            self.check(
                text::fix_queens(locale),
                self.draft.is_fixed,
                Rc::new(|draft, is_on| draft.is_fixed = is_on),
            )
        });
        html! {
            <>
                <details>
                    <summary>{ text::position_of(locale, &link.pieces().len()) }</summary>
                    { puzzles::ui(link.puzzle).position_board(locale, link, self.edit(Rc::new(|draft, square| draft.pick(square)))) }
                    { row(vec![labelled_button(Icon::Clear, text::clear(locale), Some(clear)), fix.unwrap_or_default()]) }
                </details>
                { self.complaint(&[Field::Position]) }
            </>
        }
    }

    fn aids(&self) -> Html {
        let (locale, link) = (self.app.locale, &self.draft.link);
        let option = |label, setting: fn(&mut Settings) -> &mut Option<bool>| {
            let is_on = setting(&mut link.settings.clone()).unwrap_or_default();
            self.check(
                label,
                is_on,
                Rc::new(move |draft, is_on| *setting(&mut draft.link.settings) = Some(is_on)),
            )
        };
        let mut aids = vec![self.check(
            text::hints(locale),
            link.hints,
            Rc::new(|draft, is_on| draft.link.hints = is_on),
        )];
        for aid in puzzles::ui(link.puzzle).aids() {
            let is_shown = link.hints || !aid.is_hint;
            aids.push(if is_shown {
                option((aid.label)(locale), aid.setting)
            } else {
                Html::default()
            });
        }
        group(text::aids(locale), aids)
    }

    fn steps(&self) -> Html {
        let (locale, step) = (self.app.locale, self.preview.step);
        let fields = [(Field::At, "0"), (Field::From, "0"), (Field::To, "")];
        let steps = fields.map(|(field, example)| {
            let take =
                self.edit(Rc::new(move |draft, ()| draft.numbers[field as usize] = step.write()));
            let name = text::take_step_for(locale, &step, &text::field(locale, field));
            let button =
                named_button("", Some(&name), text::take_step(locale, &step).into(), Some(take));
            row(vec![self.number(field, example), button])
        });
        let remarks =
            [self.complaint(&fields.map(|(field, _)| field)), note(text::steps_note(locale))];
        group(text::steps(locale), steps.into_iter().chain(remarks).collect())
    }

    fn panes(&self) -> Html {
        let (locale, link) = (self.app.locale, &self.draft.link);
        let panes = Pane::ALL
            .into_iter()
            .filter(|&pane| pane != Pane::Map || watch::extras(locale, link.puzzle).map.is_some());
        let boxes = panes.map(|pane| {
            let is_on = link.activity.panes.contains(&pane);
            self.check(
                watch::pane_name(locale, link.puzzle, pane),
                is_on,
                Rc::new(move |draft, is_on| include(&mut draft.link.activity.panes, pane, is_on)),
            )
        });
        group(text::panes(locale), boxes.collect())
    }

    fn locks(&self) -> Html {
        let (locale, link) = (self.app.locale, &self.draft.link);
        let boxes = self.draft.locks().iter().map(|&lock| {
            let label = text::lock(locale, lock, link.view);
            self.check(
                label,
                !link.allows(lock),
                Rc::new(move |draft, is_on| include(&mut draft.link.activity.locks, lock, is_on)),
            )
        });
        if self.draft.locks().is_empty() {
            Html::default()
        } else {
            group(text::locks(locale), boxes.collect())
        }
    }

    fn reading(&self) -> Html {
        use names::{from_one, from_zero, numbering, theme, theme_dark, theme_light};
        let (locale, settings) = (self.app.locale, self.draft.link.settings);
        let own = text::students_own(locale);
        row(vec![
            self.choice(
                text::language(locale),
                &[own, "English", "中文"],
                LANGS.iter().position(|&lang| lang == settings.lang),
                Rc::new(|draft, index| draft.link.settings.lang = LANGS[index]),
            ),
            self.choice(
                theme(locale),
                &[own, theme_light(locale), theme_dark(locale)],
                THEMES.iter().position(|&theme| theme == settings.theme).or(Some(0)),
                Rc::new(|draft, index| draft.link.settings.theme = THEMES[index]),
            ),
            self.choice(
                numbering(locale),
                &[own, from_zero(locale), from_one(locale)],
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
