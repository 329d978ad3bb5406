//! The controls of the task, of the reading, and of a question.

use super::form::{FIRST_FEW, FIRST_GRIDS, Field, Form, PUZZLES, SHAPES};
use super::{Message, text};
use crate::components::{button, checkbox, field, input_text, select, text_button};
use homework::{Question, Reading, Report, Shape};
use messages::{Locale, homework as say};
use yew::prelude::*;

pub struct Fields<'a> {
    pub form: &'a Form,
    pub locale: Locale,
    pub send: &'a Callback<Message>,
    /// The link decides the puzzle, the size and the kind of tour.
    pub is_board_locked: bool,
}

impl Fields<'_> {
    pub fn task(&self, is_path: bool, has_table: bool) -> Html {
        let (locale, form) = (self.locale, self.form);
        let kinds: Vec<&str> = text::task_kinds(locale).split('|').collect();
        let square = if locale.one_based { "1,1" } else { "0,0" };
        // A term of the other puzzle stays on show for as long as it holds.
        let shows = |name, is_usual: bool| is_usual || !form.typed(name).is_empty();
        let terms = [
            (
                Field::FirstCount,
                text::how_many(locale),
                "3",
                form.chosen(Field::Wanted) == Some(FIRST_FEW),
            ),
            (Field::Fixed, text::fixed(locale), "2,4 5,1", shows(Field::Fixed, !is_path)),
            (Field::Blocked, text::blocked(locale), "1,3 4,4", shows(Field::Blocked, !is_path)),
            (Field::Start, text::start(locale), square, shows(Field::Start, is_path)),
            (
                Field::TaskSize,
                text::size_of_all(locale),
                "8",
                shows(Field::TaskSize, has_table) && !self.is_board_locked,
            ),
        ];
        let mut controls = vec![self.choice(Field::Wanted, text::asked_for(locale), &kinds, 0)];
        for (name, caption, example, is_shown) in terms {
            let hint = text::example(locale, &example);
            controls.push(if is_shown {
                self.typed(name, caption, &hint)
            } else {
                Html::default()
            });
        }
        let is_closed = form.chosen(Field::Closed) == Some(1);
        let closed = ((is_path || is_closed) && !self.is_board_locked)
            .then(|| self.flag(Field::Closed, text::closed(locale), false));
        controls.push(closed.unwrap_or_default());
        html! { <div class="fields">{ for controls }</div> }
    }

    /// A switch for each choice that the reading made.
    pub fn reading(&self, report: &Report) -> Html {
        let (locale, reading) = (self.locale, report.reading);
        let Reading { puzzle, shape, .. } = reading;
        let size = reading.size.map(say::size).unwrap_or_default();
        let shapes = SHAPES.map(|shape| say::shape(locale, shape));
        let bases = [false, true].map(|one_based| say::base(locale, one_based));
        let orders = [false, true].map(|column_first| say::order(locale, shape, column_first));
        let meanings = FIRST_GRIDS.map(|meaning| say::first_grid(locale, meaning));
        let is_set = |name| !self.form.typed(name).is_empty();
        let has_rows = matches!(shape, Shape::Lists | Shape::StepGrids | Shape::SquareIds);
        let first_grid = reading.first_grid.map_or(0, |meaning| meaning as usize);
        let controls = [
            (!self.is_board_locked).then(|| {
                self.choice(
                    Field::Puzzle,
                    text::puzzle(locale),
                    &PUZZLES.map(|each| say::puzzle(locale, each)),
                    puzzle as usize,
                )
            }),
            (!self.is_board_locked).then(|| self.typed(Field::Size, text::size(locale), &size)),
            is_set(Field::AnsweredStart)
                .then(|| self.typed(Field::AnsweredStart, text::own_start(locale), "")),
            Some(self.choice(Field::Shape, text::shape(locale), &shapes, shape as usize)),
            reading.one_based.map(|base| {
                self.choice(Field::OneBased, text::numbering(locale), &bases, base.into())
            }),
            reading.column_first.map(|order| {
                self.choice(Field::ColumnFirst, text::order(locale), &orders, order.into())
            }),
            reading
                .queen
                .map(|glyph| self.typed(Field::Queen, text::queen(locale), &glyph.to_string())),
            (shape == Shape::Grids || reading.first_grid.is_some()).then(|| {
                self.choice(Field::FirstGrid, text::first_grid(locale), &meanings, first_grid)
            }),
            is_set(Field::CountSizes)
                .then(|| self.typed(Field::CountSizes, text::count_sizes(locale), "")),
            (has_rows || reading.serials.is_some() || is_set(Field::Serials)).then(|| {
                self.flag(Field::Serials, text::serials(locale), reading.serials == Some(true))
            }),
            reading.ruler.map(|ruler| self.flag(Field::Ruler, text::ruler(locale), ruler)),
            (reading.printed_twice > 0 || is_set(Field::CountOnce))
                .then(|| self.flag(Field::CountOnce, text::count_once(locale), true)),
            (reading.claim_line.is_some() || is_set(Field::Claim))
                .then(|| self.flag(Field::Claim, text::claim(locale), true)),
            self.form.has_answers().then(|| {
                text_button(text::detect(locale), Some(self.send.reform(|()| Message::Detect)))
            }),
        ];
        html! { <div class="fields">{ for controls.map(Option::unwrap_or_default) }</div> }
    }

    pub fn question(&self, question: Question) -> Html {
        let locale = self.locale;
        let pick = |name: Field, label: &str, value: String| {
            button(
                "primary",
                label.into(),
                Some(self.send.reform(move |()| Message::Answer(name, value.clone()))),
            )
        };
        let puzzle = |index: usize| {
            pick(Field::Puzzle, say::puzzle(locale, PUZZLES[index]), index.to_string())
        };
        let shape = |shape: Shape| {
            pick(Field::Shape, say::shape(locale, shape), (shape as usize).to_string())
        };
        let glyph = |glyph: char| pick(Field::Queen, &glyph.to_string(), glyph.into());
        let answers = match question {
            Question::Puzzle | Question::OtherPuzzle => vec![puzzle(0), puzzle(1)],
            Question::PathOrGrid => vec![shape(Shape::SquareIds), shape(Shape::StepGrids)],
            Question::Queen(a, b) => vec![glyph(a), glyph(b)],
            Question::Marks(_) => (text::marks(locale).split('|').zip(0usize..))
                .map(|(label, index)| pick(Field::FirstGrid, label, index.to_string()))
                .collect(),
            Question::Size => self.reply(Field::Size, text::answer_size(locale), "8"),
            Question::CountSizes(_) => {
                self.reply(Field::CountSizes, text::count_sizes(locale), "4 8 6")
            }
            Question::Start => self.reply(Field::AnsweredStart, text::answer_start(locale), "1,2"),
        };
        html! { <div class="row answers">{ for answers }</div> }
    }

    /// Taken when it is complete, by Enter or by leaving it, and not at the "1" of "10".
    fn reply(&self, name: Field, caption: &str, example: &str) -> Vec<Html> {
        let onchange =
            self.send.reform(move |event: Event| Message::Answer(name, input_text(&event)));
        let input = html! {
            <input aria-label={caption.to_owned()} placeholder={text::example(self.locale, &example)} {onchange} />
        };
        let done = button("primary", text::answer(self.locale).into(), Some(Callback::noop()));
        vec![field(caption, input), done, self.complaint(name)]
    }

    fn choice(&self, name: Field, caption: &str, labels: &[&str], detected: usize) -> Html {
        let options: Vec<(usize, AttrValue)> =
            labels.iter().map(|&label| label.to_owned().into()).enumerate().collect();
        let change = self.send.reform(move |index: usize| Message::Set(name, index.to_string()));
        field(
            caption,
            select(caption, &options, self.form.chosen(name).unwrap_or(detected), &change),
        )
    }

    fn flag(&self, name: Field, label: &str, detected: bool) -> Html {
        let is_on = self.form.chosen(name).map_or(detected, |index| index == 1);
        checkbox(
            label,
            is_on,
            self.send.reform(move |is_on| Message::Set(name, usize::from(is_on).to_string())),
        )
    }

    fn typed(&self, name: Field, caption: &str, hint: &str) -> Html {
        let oninput =
            self.send.reform(move |event: InputEvent| Message::Set(name, input_text(&event)));
        let input = html! {
            <>
                <input
                    aria-label={caption.to_owned()}
                    aria-invalid={self.form.is_bad(name, self.locale).then_some("true")}
                    placeholder={hint.to_owned()}
                    value={self.form.typed(name).to_owned()}
                    {oninput}
                />
                { self.complaint(name) }
            </>
        };
        field(caption, input)
    }

    fn complaint(&self, name: Field) -> Html {
        let locale = self.locale;
        let complaint = match name {
            _ if !self.form.is_bad(name, locale) => return Html::default(),
            Field::Size | Field::TaskSize | Field::CountSizes => {
                text::bad_size(locale, &homework::MAX_SIDE)
            }
            Field::FirstCount => text::bad_count(locale).to_owned(),
            _ => text::bad_square(locale, &locale.index(0)),
        };
        html! { <span class="complaint" data-say-after="">{ complaint }</span> }
    }
}
