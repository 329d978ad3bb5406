//! What a student has done in one activity, and its stored form. `docs/practice.md` describes it.

use crate::link::{COURSE_LESSONS, Link, MAX_SET, View, first_lesson};
use program::SourceEdit;
use solver::Square;
use solver::exercise::{Exercise, MAX_ANSWER};
use solver::keys::{Reader, Value, Writer, digest};
use solver::puzzle_api::{Kind, Level};

/// A right and a tried count for each kind and level. The list grows by this much for each puzzle.
const TALLIES_A_PUZZLE: usize = 2 * Kind::ON_BOARD.len() * Level::ALL.len();
const CODE_TALLIES_A_PUZZLE: usize = 2 * Kind::IN_CODE.len() * Level::ALL.len();
/// With its answer's index after it.
pub const EDIT_KEY: &str = "edit-";

/// The work on a set, on the lessons, or in free practice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The exercise of a set that is on show. One past the last is the result.
    pub at: usize,
    /// By exercise or by lesson. Free practice has one.
    attempts: Vec<Attempt>,
    /// In free practice, the exercise that the attempt belongs to.
    pub exercise: Option<Exercise>,
    tallies: Vec<u16>,
    code_tallies: Vec<u16>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub answer: Vec<Square>,
    /// The answer to an exercise in code.
    pub edit: Option<SourceEdit>,
    /// `None` until it is handed in.
    pub is_right: Option<bool>,
}

pub enum Change {
    Show(usize),
    /// An attempt that is handed in stays as it is, whatever another tab sends.
    Answer(usize, Attempt),
    AnswerFree(Exercise, Attempt),
    Retry(usize),
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub earned: usize,
    pub total: usize,
    pub is_finished: bool,
}

impl Score {
    /// Rounded down, so that only a perfect score is 100.
    pub fn percent(self) -> u16 {
        (100 * self.earned / self.total.max(1)) as u16
    }

    pub fn passes(self, pass: u16) -> bool {
        self.percent() >= pass
    }
}

/// Names what the progress of `link` is progress in: `lessons`, `free`, or a hash of the set.
pub fn sheet(link: &Link) -> String {
    if link.view == View::Learn {
        return "lessons".to_owned();
    }
    if link.set.is_empty() {
        return "free".to_owned();
    }
    digest(&link.set.write()).write()
}

impl Progress {
    pub fn attempt(&self, index: usize) -> Attempt {
        self.attempts.get(index).cloned().unwrap_or_default()
    }

    pub fn free_attempt(&self, exercise: Exercise) -> Attempt {
        if self.exercise == Some(exercise) { self.attempt(0) } else { Attempt::default() }
    }

    /// How many exercises like this one were right, and how many were handed in.
    pub fn tally(&self, exercise: Exercise) -> [u16; 2] {
        let tallies = if exercise.kind.is_in_code() { &self.code_tallies } else { &self.tallies };
        [0, 1].map(|part| tallies.get(tally_index(exercise) + part).copied().unwrap_or(0))
    }

    /// The lesson on show, from 1: the link's, else the one last opened, else the puzzle's first.
    pub fn lesson(&self, link: &Link) -> u16 {
        let last_opened = (self.at as u16).saturating_add(1);
        match link.lesson {
            Some(number) => number,
            None if self.at > 0 && link.lessons_on_offer().contains(&last_opened) => last_opened,
            None if link.lessons_on_offer().contains(&first_lesson(link.puzzle)) => {
                first_lesson(link.puzzle)
            }
            None => 1,
        }
    }

    /// A set has a score, and so have the lessons. An embedded lesson counts alone.
    pub fn score(&self, link: &Link) -> Option<Score> {
        let range = match (link.view, link.sole_lesson()) {
            (View::Learn, Some(lesson)) => usize::from(lesson) - 1..lesson.into(),
            (View::Learn, None) => 0..COURSE_LESSONS.into(),
            _ if link.set.is_empty() => return None,
            _ => 0..link.set.len(),
        };
        let count = |mark| range.clone().filter(|&at| self.attempt(at).is_right == mark).count();
        let (earned, total) = (count(Some(true)), range.len());
        // A lesson can be tried until it is right.
        let is_finished = if link.view == View::Learn { earned == total } else { count(None) == 0 };
        Some(Score { earned, total, is_finished })
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Show(index) => self.at = index,
            Change::Answer(index, _) if self.attempt(index).is_right.is_some() => {}
            Change::Answer(index, attempt) => self.set(index, attempt),
            Change::AnswerFree(exercise, _) if self.free_attempt(exercise).is_right.is_some() => {}
            Change::AnswerFree(exercise, attempt) => {
                if let Some(is_right) = attempt.is_right {
                    let (tallies, each) = if exercise.kind.is_in_code() {
                        (&mut self.code_tallies, CODE_TALLIES_A_PUZZLE)
                    } else {
                        (&mut self.tallies, TALLIES_A_PUZZLE)
                    };
                    // Room for queens and the knight at least, as the released format has.
                    let puzzles = (tally_index(exercise) / each + 1).max(2);
                    tallies.resize(tallies.len().max(each * puzzles), 0);
                    let counts = tallies[tally_index(exercise)..].iter_mut();
                    for (count, gain) in counts.zip([is_right.into(), 1]) {
                        *count = count.saturating_add(gain);
                    }
                }
                self.exercise = Some(exercise);
                self.set(0, attempt);
            }
            Change::Retry(index) => self.set(index, Attempt::default()),
            Change::Restart => *self = Self::default(),
        }
    }

    fn set(&mut self, index: usize, attempt: Attempt) {
        self.attempts.resize(self.attempts.len().max(index + 1), Attempt::default());
        self.attempts[index] = attempt;
    }

    pub fn read(reader: &mut Reader) -> Self {
        let attempts = reader.read_if("answers", |list: &Vec<_>| list.len() <= MAX_SET);
        let tallies =
            reader.read_if("tally", |list: &Vec<_>| list.len().is_multiple_of(TALLIES_A_PUZZLE));
        let code_tallies = reader.read_if("code-tally", |list: &Vec<_>| {
            list.len().is_multiple_of(CODE_TALLIES_A_PUZZLE)
        });
        let mut attempts: Vec<Attempt> = attempts.unwrap_or_default();
        for (index, attempt) in attempts.iter_mut().enumerate() {
            let stored = reader.text(&format!("{EDIT_KEY}{index}")).map(SourceEdit::parse);
            if stored == Some(None) {
                reader.reject("answers");
            }
            attempt.edit = stored.flatten();
        }
        Self {
            code_tallies: code_tallies.unwrap_or_default(),
            at: reader.read("at").unwrap_or(0u16).into(),
            attempts,
            exercise: reader.read("exercise"),
            tallies: tallies.unwrap_or_default(),
        }
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.put_unless("at", &(self.at as u16), &0);
        writer.put_some("exercise", &self.exercise);
        writer.put_unless("answers", &self.attempts, &Vec::new());
        writer.put_unless("tally", &self.tallies, &Vec::new());
        writer.put_unless("code-tally", &self.code_tallies, &Vec::new());
        for (index, attempt) in self.attempts.iter().enumerate() {
            writer.put_some(&format!("{EDIT_KEY}{index}"), &attempt.edit);
        }
    }
}

fn tally_index(Exercise { kind, level, method, .. }: Exercise) -> usize {
    // No puzzle has both of these, so they share a place.
    let kind = if kind == Kind::Cut { Kind::Clash } else { kind };
    let kinds: &[Kind] = if kind.is_in_code() { &Kind::IN_CODE } else { &Kind::ON_BOARD };
    let row = method.puzzle() as usize * kinds.len() + kind as usize - kinds[0] as usize;
    2 * (row * Level::ALL.len() + level as usize)
}

const RADIX: u32 = 36;
const MARKS: [(&str, Option<bool>); 3] = [("o", None), ("r", Some(true)), ("w", Some(false))];

/// Open, right or wrong, then two digits in base 36 for each choice: `r0213`.
impl Value for Attempt {
    fn parse(text: &str) -> Option<Self> {
        let (mark, digits) = text.split_at_checked(1)?;
        let digit = |byte: &u8| Some(char::from(*byte).to_digit(RADIX)? as u16);
        let square = |pair: &[u8]| Some(Square::new(digit(&pair[0])?, digit(pair.get(1)?)?));
        let answer: Vec<Square> = digits.as_bytes().chunks(2).map(square).collect::<Option<_>>()?;
        let is_right = MARKS.iter().find(|pair| pair.0 == mark)?.1;
        (answer.len() <= MAX_ANSWER).then_some(Self { answer, edit: None, is_right })
    }

    fn write(&self) -> String {
        let mark = MARKS.iter().find(|pair| pair.1 == self.is_right).map_or("", |pair| pair.0);
        let digits = self.answer.iter().flat_map(|square| [square.row, square.col]);
        mark.chars()
            .chain(digits.filter_map(|digit| char::from_digit(digit.into(), RADIX)))
            .collect()
    }
}
