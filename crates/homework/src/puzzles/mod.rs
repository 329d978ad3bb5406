//! The one list of puzzles whose output has shapes of its own, and is judged on a given board.

mod colouring;
mod knapsack;
pub mod maze;
mod permutations;
mod subsets;
mod sudoku;

use crate::on_slots::{Homework, Judge, Printing};
use crate::options::BoardTask;
use solver::Encoded;
use solver::puzzles::Puzzle;
use solver::puzzles::colouring::Graph;
use solver::puzzles::knapsack::Bag;
use solver::puzzles::permutations::Items;
use solver::puzzles::subsets::Set;
use solver::puzzles::sudoku::Grid;

/// The question and the answer are of the puzzle's own types.
pub fn check_on_board(puzzle: Puzzle, question: &Encoded) -> Option<Encoded> {
    if puzzle == Puzzle::Maze {
        return Some(Encoded::of(&maze::check(&question.decode()?)));
    }
    let Homework { task, text, program } = question.decode()?;
    let judge = judge(&task)?;
    Some(Encoded::of(&match program {
        Some([source, input]) => judge.of_program(&text, &source, &input),
        None => judge.of_text(&text),
    }))
}

/// `None` unless the puzzle has slots.
pub fn judge(task: &BoardTask) -> Option<Judge> {
    let instance = &task.instance;
    let printing: Box<dyn Printing> = match task.puzzle {
        Puzzle::Queens | Puzzle::Knight | Puzzle::Maze => return None,
        Puzzle::Permutations => Box::new(Items::of(instance)),
        Puzzle::Subsets => Box::new(Set::of(instance)),
        Puzzle::Knapsack => Box::new(Bag::of(instance)),
        Puzzle::Colouring => Box::new(Graph::of(instance)),
        Puzzle::Sudoku => Box::new(Grid::of(instance)),
    };
    Some(Judge::new(task, task.puzzle.rules().as_slots()?, printing))
}
