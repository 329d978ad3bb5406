//! The lessons' numbers. Each is its lesson's name for good, in links and in saved progress.

use super::Link;
use solver::puzzles::Puzzle;

/// Lessons 1 to 8 are the course that an activity of "all lessons" shows and marks. Later ones are
/// extra, so that a finished course stays finished.
pub const COURSE_LESSONS: u16 = 8;

pub fn all_lessons() -> Vec<u16> {
    let exists =
        |number: &u16| Puzzle::ALL.iter().any(|puzzle| puzzle.rules().lessons().contains(number));
    (1..).take_while(exists).collect()
}

pub fn first_lesson(puzzle: Puzzle) -> u16 {
    puzzle.rules().lessons()[0]
}

pub fn puzzle_of_lesson(number: u16) -> Puzzle {
    let has_it = |puzzle: &Puzzle| puzzle.rules().lessons().contains(&number);
    Puzzle::ALL.iter().copied().find(has_it).unwrap_or_default()
}

impl Link {
    /// An embed is marked on the course, so it shows no more than that.
    pub fn lessons_on_offer(&self) -> Vec<u16> {
        let mut lessons = all_lessons();
        if self.embed {
            lessons.retain(|&number| number <= COURSE_LESSONS);
        }
        lessons
    }
}
