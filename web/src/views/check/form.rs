//! What the student has said of the task and of how to read the text, and the options that it makes.

use super::readers::reader_of;
use crate::link::{Link, Lock};
use homework::{FirstGrid, MAX_SIDE, Options, Puzzle, Shape, Task, Wanted};
use messages::Locale;
use solver::{Size, Square};

/// The task holds for every text. From `Puzzle` on come the answers, which belong to one text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Wanted,
    FirstCount,
    Fixed,
    Blocked,
    Start,
    Closed,
    TaskSize,
    Puzzle,
    Size,
    Shape,
    OneBased,
    ColumnFirst,
    Queen,
    Serials,
    Ruler,
    FirstGrid,
    CountOnce,
    Claim,
    AnsweredStart,
    /// Whether that start was typed counting from 1.
    StartOneBased,
    CountSizes,
}

/// The name under which each field is stored. Released names never change.
pub const NAMES: [(Field, &str); FIELDS] = [
    (Field::Wanted, "wanted"),
    (Field::FirstCount, "first"),
    (Field::Fixed, "fixed"),
    (Field::Blocked, "blocked"),
    (Field::Start, "start"),
    (Field::Closed, "closed"),
    (Field::TaskSize, "task-size"),
    (Field::Puzzle, "puzzle"),
    (Field::Size, "size"),
    (Field::Shape, "shape"),
    (Field::OneBased, "base"),
    (Field::ColumnFirst, "column-first"),
    (Field::Queen, "queen"),
    (Field::Serials, "serials"),
    (Field::Ruler, "ruler"),
    (Field::FirstGrid, "first-grid"),
    (Field::CountOnce, "count-once"),
    (Field::Claim, "claim"),
    (Field::AnsweredStart, "own-start"),
    (Field::StartOneBased, "own-start-base"),
    (Field::CountSizes, "count-sizes"),
];
const FIELDS: usize = Field::CountSizes as usize + 1;
const FIRST_ANSWER: usize = Field::Puzzle as usize;

pub const PUZZLES: [Puzzle; 2] = Puzzle::ALL;
pub const FIRST_GRIDS: [FirstGrid; 3] = [FirstGrid::Answer, FirstGrid::Fixed, FirstGrid::Blocked];
pub const SHAPES: [Shape; 8] = [
    Shape::Lists,
    Shape::Pairs,
    Shape::Algebraic,
    Shape::Grids,
    Shape::StepGrids,
    Shape::SquareIds,
    Shape::Counts,
    Shape::Log,
];
/// The place of "the first k" among the kinds of task.
pub const FIRST_FEW: usize = 2;
const USUAL_FEW: u32 = 3;

/// Each field as typed, or as the index of its choice. An empty one is left to detection.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form([String; FIELDS]);

impl Form {
    pub fn typed(&self, field: Field) -> &str {
        &self.0[field as usize]
    }

    pub fn set(&mut self, field: Field, value: String) {
        self.0[field as usize] = value;
    }

    /// This form's task, with the answers of another.
    pub fn with_answers(&self, other: &Self) -> Self {
        let mut form = self.clone();
        form.0[FIRST_ANSWER..].clone_from_slice(&other.0[FIRST_ANSWER..]);
        form
    }

    pub fn task(&self) -> Self {
        self.with_answers(&Self::default())
    }

    pub fn answers(&self) -> Self {
        Self::default().with_answers(self)
    }

    pub fn has_answers(&self) -> bool {
        self.0[FIRST_ANSWER..].iter().any(|value| !value.is_empty())
    }

    pub fn chosen(&self, field: Field) -> Option<usize> {
        self.numbers(field).first().map(|&index| index as usize)
    }

    /// Whether something was typed that cannot be used.
    pub fn is_bad(&self, field: Field, locale: Locale) -> bool {
        let is_usable = match field {
            Field::Size | Field::TaskSize => self.size(field).is_some(),
            Field::Fixed | Field::Blocked => self.squares(field, locale).is_some(),
            Field::Start | Field::AnsweredStart => {
                self.squares(field, locale).is_some_and(|squares| squares.len() == 1)
            }
            Field::FirstCount => matches!(self.numbers(field)[..], [1..=u32::MAX]),
            Field::CountSizes => self.sides(field).is_some(),
            _ => true,
        };
        !is_usable && !self.typed(field).trim_ascii().is_empty()
    }

    /// A link that locks its board decides the puzzle, the size and the kind of tour.
    pub fn options(&self, locale: Locale, link: &Link) -> Options {
        if link.rules().as_slots().is_some() {
            let task = homework::BoardTask {
                puzzle: link.puzzle,
                instance: link.instance.clone(),
                goal: link.goal,
            };
            return Options { board: Some(task), ..Options::default() };
        }
        let mut options = self.typed_options(locale);
        if !link.allows(Lock::Board)
            && let Some(reader) = reader_of(link.puzzle)
        {
            options.puzzle = Some(reader.reader_puzzle());
            options.size = Some(link.instance.size);
            reader.demand(&link.instance, &mut options.task);
        }
        options
    }

    pub fn stated_task(&self, locale: Locale) -> Task {
        self.task().typed_options(locale).task
    }

    fn typed_options(&self, locale: Locale) -> Options {
        let square = |field| self.squares(field, locale)?.first().copied();
        let flag = |field| self.chosen(field).map(|index| index == 1);
        let squares = |field| self.squares(field, locale).unwrap_or_default();
        let few = self.numbers(Field::FirstCount).first().copied().filter(|&count| count > 0);
        let few = Wanted::First(few.unwrap_or(USUAL_FEW));
        let wanted =
            [Wanted::Unstated, Wanted::One, few, Wanted::All, Wanted::Unique, Wanted::Count];
        Options {
            board: None,
            clues: Default::default(),
            is_verdict_only: false,
            puzzle: self.pick(Field::Puzzle, &PUZZLES),
            size: self.size(Field::Size).or(self.size(Field::TaskSize)),
            shape: self.pick(Field::Shape, &SHAPES),
            one_based: flag(Field::OneBased),
            column_first: flag(Field::ColumnFirst),
            queen: self.typed(Field::Queen).trim_ascii().chars().next(),
            serials: flag(Field::Serials),
            ruler: flag(Field::Ruler),
            first_grid: self.pick(Field::FirstGrid, &FIRST_GRIDS),
            count_each: flag(Field::CountOnce) == Some(false),
            ignore_claim: flag(Field::Claim) == Some(false),
            count_sizes: self.sides(Field::CountSizes).unwrap_or_default(),
            task: Task {
                wanted: self.pick(Field::Wanted, &wanted).unwrap_or_default(),
                fixed: squares(Field::Fixed),
                blocked: squares(Field::Blocked),
                start: square(Field::AnsweredStart).or(square(Field::Start)),
                closed: flag(Field::Closed) == Some(true),
            },
        }
    }

    fn pick<T: Copy>(&self, field: Field, choices: &[T]) -> Option<T> {
        choices.get(self.chosen(field)?).copied()
    }

    /// The whole numbers in a field, whatever parts them. A Chinese keyboard may type them wide.
    fn numbers(&self, field: Field) -> Vec<u32> {
        let digit = |c: char| {
            c.to_digit(10).or((c as u32).checked_sub('０' as u32).filter(|&digit| digit < 10))
        };
        let words = self.typed(field).split(|c| digit(c).is_none()).filter(|word| !word.is_empty());
        let value = |word: &str| {
            word.chars()
                .filter_map(digit)
                .fold(0u32, |value, digit| value.saturating_mul(10).saturating_add(digit))
        };
        words.map(value).collect()
    }

    fn sides(&self, field: Field) -> Option<Vec<u16>> {
        let sides = self.numbers(field);
        let fits =
            !sides.is_empty() && sides.iter().all(|side| (1..=MAX_SIDE.into()).contains(side));
        fits.then(|| sides.iter().map(|&side| side as u16).collect())
    }

    fn size(&self, field: Field) -> Option<Size> {
        match self.sides(field)?[..] {
            [side] => Some(Size::square(side)),
            [rows, cols] => Some(Size::new(rows, cols)),
            _ => None,
        }
    }

    fn squares(&self, field: Field, locale: Locale) -> Option<Vec<Square>> {
        let numbers = self.numbers(field);
        let one_based = match field {
            Field::AnsweredStart => self.chosen(Field::StartOneBased) == Some(1),
            _ => locale.one_based,
        };
        let index = |number: &u32| u16::try_from(number.checked_sub(one_based.into())?).ok();
        let mut squares = Vec::new();
        for pair in numbers.chunks(2) {
            squares.push(Square::new(index(&pair[0])?, index(pair.get(1)?)?));
        }
        // A chess square such as `a1` would lose its letter.
        let has_letters = self.typed(field).bytes().any(|byte| byte.is_ascii_alphabetic());
        (!squares.is_empty() && !has_letters).then_some(squares)
    }
}

#[test]
fn typed_fields_follow_the_readers_numbering_and_bad_ones_are_flagged() {
    let locale = Locale { one_based: true, ..Locale::default() };
    let mut form = Form::default();
    form.set(Field::Fixed, "（１，2） 3,4".into());
    form.set(Field::Size, "5×6".into());
    let options = form.typed_options(locale);
    assert_eq!(options.task.fixed, [Square::new(0, 1), Square::new(2, 3)]);
    assert_eq!(options.size, Some(Size::new(5, 6)));
    for (field, typed) in [
        (Field::Start, "0,1"),
        (Field::Blocked, "1,2 3"),
        (Field::Fixed, "a1 b3"),
        (Field::Size, "1001"),
    ] {
        form.set(field, typed.into());
        assert!(form.is_bad(field, locale), "{typed}");
    }
    assert_eq!(form.typed_options(locale), Options::default());
}

#[test]
fn an_answer_overrules_the_task_and_is_no_part_of_it() {
    let mut form = Form::default();
    form.set(Field::TaskSize, "6".into());
    form.set(Field::Size, "5".into());
    form.set(Field::AnsweredStart, "1,2".into());
    form.set(Field::StartOneBased, "1".into());
    let own = form.typed_options(Locale::default());
    assert_eq!((own.size, own.task.start), (Some(Size::square(5)), Some(Square::new(0, 1))));
    let shared = form.task().typed_options(Locale::default());
    assert_eq!(shared, Options { size: Some(Size::square(6)), ..Options::default() });
    assert_eq!(form.task().with_answers(&form.answers()), form);
}
