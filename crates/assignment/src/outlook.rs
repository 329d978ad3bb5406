//! What a teacher should know of a question before setting it.

use crate::{Board, Question};
use homework::SetTask;
use program::Language;
use serde::{Deserialize, Serialize};
use solver::Square;
use solver::engine::{Event, Goal, Run};
use solver::exercise::Task;
use solver::keys::OwnKeys;
use solver::puzzle_api::{Instance, Position};
use solver::puzzles::Puzzle;

/// The size of the class that is tried.
const STUDENTS: u32 = 30;
/// A question is varied enough if a classmate's answer fits fewer than one student in this many.
const ENOUGH: u32 = 10;
const STEPS_FOR_A_BOARD: u64 = 100_000;
/// A program runs some thirty lines for each step of our search, and marking stops it after 50 million.
const STEPS_FOR_A_PROGRAM: u64 = 1_500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    Varied,
    /// A classmate's right answer fits about one student in this many.
    FitsOneIn(u32),
    NoSolution,
    /// A right program would be stopped before it ends.
    TooLong,
}

/// It draws one student's question at a time, so that a worker can do it in slices.
pub struct Survey {
    question: Question,
    drawn: Vec<Drawn>,
}

enum Drawn {
    Exercise(Task, Vec<Square>),
    Code(String),
    /// With a solution, if one was found in time.
    Board(Board, Option<Vec<Square>>),
}

impl Survey {
    pub fn new(question: Question) -> Self {
        Self { question, drawn: Vec::new() }
    }

    /// `None` until it has finished.
    pub fn work(&mut self) -> Option<Outlook> {
        let drawn = match self.question.with_seed(self.drawn.len() as u32) {
            Question::Program { task, .. } => {
                let mut run = search(task.puzzle, &task.instance, task.asked.goal());
                run.advance_to(STEPS_FOR_A_PROGRAM);
                return Some(if run.has_ended() {
                    Outlook::FitsOneIn(1)
                } else {
                    Outlook::TooLong
                });
            }
            Question::Exercise(exercise) if exercise.kind.is_in_code() => {
                Drawn::Code(program::exercise::task(exercise, Language::Python).given)
            }
            Question::Exercise(exercise) => {
                let task = exercise.generate();
                let answer = task.right_answer(&[]);
                Drawn::Exercise(task, answer)
            }
            Question::Board { board, .. } => match solve(&board) {
                Solving::Impossible => return Some(Outlook::NoSolution),
                Solving::Solved(solution) => Drawn::Board(board, Some(solution)),
                Solving::Unknown => Drawn::Board(board, None),
            },
        };
        self.drawn.push(drawn);
        (self.drawn.len() as u32 == STUDENTS).then(|| self.outlook())
    }

    fn outlook(&self) -> Outlook {
        let mut fits = 0;
        for (giver, answered) in self.drawn.iter().enumerate() {
            let takers = self.drawn.iter().enumerate().filter(|(taker, _)| *taker != giver);
            fits += takers.filter(|(_, asked)| answered.answers(asked)).count() as u32;
        }
        let pairs = STUDENTS * (STUDENTS - 1);
        if fits * ENOUGH < pairs {
            Outlook::Varied
        } else {
            Outlook::FitsOneIn((pairs + fits / 2) / fits)
        }
    }
}

impl Drawn {
    fn answers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Exercise(_, answer), Self::Exercise(task, _)) => {
                task.fits(answer) && task.mistake(answer).is_none()
            }
            (Self::Code(given), Self::Code(other)) => given == other,
            (Self::Board(_, Some(solution)), Self::Board(board, _)) => board.is_solved_by(solution),
            (Self::Board(board, None), Self::Board(other, _)) => board == other,
            _ => false,
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Solving {
    Solved(Vec<Square>),
    Impossible,
    Unknown,
}

pub fn solve(board: &Board) -> Solving {
    let goals = board.puzzle.rules().goals();
    let goal = if goals.contains(&Goal::First) { Goal::First } else { Goal::Best };
    let mut run = search(board.puzzle, &board.instance, goal);
    for _ in 0..STEPS_FOR_A_BOARD {
        match run.step() {
            // A search from a start of our choosing proves nothing of the other starts.
            None if board.instance.start.is_none() && has_free_start(board) => break,
            None => return Solving::Impossible,
            Some(Event::Solution) => {
                let mut pieces = board.instance.fixed.clone();
                pieces.extend(
                    run.path().into_iter().filter(|piece| !board.instance.fixed.contains(piece)),
                );
                if board.is_solved_by(&pieces) {
                    return Solving::Solved(pieces);
                }
            }
            Some(_) => {}
        }
    }
    Solving::Unknown
}

/// How many placements our own search makes for a task, up to `most`.
pub fn placements(task: &SetTask, most: u64) -> u64 {
    let mut run = search(task.puzzle, &task.instance, task.asked.goal());
    while run.counters().placements < most && run.step().is_some() {}
    run.counters().placements
}

fn has_free_start(board: &Board) -> bool {
    board.puzzle.rules().start_of(&Position::along(&[Square::default()])).is_some()
}

fn search(puzzle: Puzzle, instance: &Instance, goal: Goal) -> Run {
    let method = puzzle.method(puzzle.rules().default_algo(), &OwnKeys::default());
    Run::new(&method.setup(instance, &Position::along(instance.start.as_slice()), goal))
}
