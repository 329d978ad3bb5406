//! What the student has said of the task and of how to read the text, and the options that it makes.

use homework::{FirstGrid, MAX_SIDE, Options, Puzzle, Shape, Task, Wanted};
use messages::Voice;
use solver::{Size, Square};

/// The task comes first, then what holds for a whole batch of files, then the reading of one text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Wanted,
    FirstCount,
    Fixed,
    Blocked,
    Start,
    Closed,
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
    CountSizes,
}

pub const PUZZLES: [Puzzle; 2] = [Puzzle::Queens, Puzzle::Knight];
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
#[derive(Clone, Default)]
pub struct Form([String; Field::CountSizes as usize + 1]);

impl Form {
    pub fn typed(&self, field: Field) -> &str {
        &self.0[field as usize]
    }

    pub fn set(&mut self, field: Field, value: String) {
        self.0[field as usize] = value;
    }

    /// Empties this field and all after it.
    pub fn clear_from(&mut self, field: Field) {
        self.0[field as usize..].iter_mut().for_each(String::clear);
    }

    pub fn is_set_from(&self, field: Field) -> bool {
        self.0[field as usize..].iter().any(|value| !value.is_empty())
    }

    pub fn chosen(&self, field: Field) -> Option<usize> {
        self.numbers(field).first().map(|&index| index as usize)
    }

    /// Whether something was typed that cannot be used.
    pub fn is_bad(&self, field: Field, voice: Voice) -> bool {
        let is_usable = match field {
            Field::Size => self.size().is_some(),
            Field::Fixed | Field::Blocked => self.squares(field, voice).is_some(),
            Field::Start => self.squares(field, voice).is_some_and(|squares| squares.len() == 1),
            Field::FirstCount => matches!(self.numbers(field)[..], [1..=u32::MAX]),
            Field::CountSizes => self.sides(field).is_some(),
            _ => true,
        };
        !is_usable && !self.typed(field).trim_ascii().is_empty()
    }

    pub fn options(&self, voice: Voice) -> Options {
        let flag = |field| self.chosen(field).map(|index| index == 1);
        let squares = |field| self.squares(field, voice).unwrap_or_default();
        let few = self.numbers(Field::FirstCount).first().copied().filter(|&count| count > 0);
        let few = Wanted::First(few.unwrap_or(USUAL_FEW));
        let wanted =
            [Wanted::Unstated, Wanted::One, few, Wanted::All, Wanted::Unique, Wanted::Count];
        Options {
            puzzle: self.chosen(Field::Puzzle).map(|index| PUZZLES[index]),
            size: self.size(),
            shape: self.chosen(Field::Shape).map(|index| SHAPES[index]),
            one_based: flag(Field::OneBased),
            column_first: flag(Field::ColumnFirst),
            queen: self.typed(Field::Queen).trim_ascii().chars().next(),
            serials: flag(Field::Serials),
            ruler: flag(Field::Ruler),
            first_grid: self.chosen(Field::FirstGrid).map(|index| FIRST_GRIDS[index]),
            count_each: flag(Field::CountOnce) == Some(false),
            ignore_claim: flag(Field::Claim) == Some(false),
            count_sizes: self.sides(Field::CountSizes).unwrap_or_default(),
            task: Task {
                wanted: wanted[self.chosen(Field::Wanted).unwrap_or(0)],
                fixed: squares(Field::Fixed),
                blocked: squares(Field::Blocked),
                start: squares(Field::Start).first().copied(),
                closed: flag(Field::Closed) == Some(true),
            },
        }
    }

    /// The options for every file of a batch.
    pub fn shared_options(&self, voice: Voice) -> Options {
        let Options { puzzle, size, task, .. } = self.options(voice);
        Options { puzzle, size, task, ..Options::default() }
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

    fn size(&self) -> Option<Size> {
        match self.sides(Field::Size)?[..] {
            [side] => Some(Size::square(side)),
            [rows, cols] => Some(Size::new(rows, cols)),
            _ => None,
        }
    }

    fn squares(&self, field: Field, voice: Voice) -> Option<Vec<Square>> {
        let numbers = self.numbers(field);
        let index = |number: &u32| u16::try_from(number.checked_sub(voice.one_based.into())?).ok();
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
    let voice = Voice { one_based: true, ..Voice::default() };
    let mut form = Form::default();
    form.set(Field::Fixed, "（１，2） 3,4".into());
    form.set(Field::Size, "5×6".into());
    let options = form.options(voice);
    assert_eq!(options.task.fixed, [Square::new(0, 1), Square::new(2, 3)]);
    assert_eq!(options.size, Some(Size::new(5, 6)));
    for (field, typed) in [
        (Field::Start, "0,1"),
        (Field::Blocked, "1,2 3"),
        (Field::Fixed, "a1 b3"),
        (Field::Size, "1001"),
    ] {
        form.set(field, typed.into());
        assert!(form.is_bad(field, voice), "{typed}");
    }
    assert_eq!(form.options(voice), Options::default());
}
