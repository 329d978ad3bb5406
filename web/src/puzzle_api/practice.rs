//! A puzzle's part in exercises. Building and marking an answer is the same for all.

use crate::components::board::Picture;
use messages::{Locale, phrases};
use solver::Square;
use solver::exercise::Task;
use solver::puzzle_api::Refusal;
use solver::puzzles::Method;
use yew::prelude::*;

pub enum Practising {
    OnGrid(&'static dyn PracticeUi),
    OnSlots(super::slots::SlotPages),
}

pub trait PracticeUi {
    /// The exercise's board with these pieces on it.
    fn exercise_picture(&self, task: &Task, pieces: &[Square]) -> Picture;
    /// What the exercise asks.
    fn prompt(&self, locale: Locale, task: &Task) -> String;
    /// The algorithm's rule, in enough detail to follow it by hand, and a diagram if that helps.
    fn rule(&self, locale: Locale, method: Method) -> (&'static str, Html);
    /// Says back what is on the board.
    fn position(&self, locale: Locale, pieces: &[Square]) -> String;
    /// A placement or a backtrack, in a few words.
    fn move_name(&self, locale: Locale, square: Square, is_lift: bool) -> String;
    /// Why a pick is no move, for the refusals that depend on the puzzle's rules.
    fn refusal(&self, locale: Locale, task: &Task, pieces: &[Square], refusal: Refusal) -> String;
    /// The rule that `later` breaks together with `earlier`.
    fn fault(&self, locale: Locale, task: &Task, earlier: Square, later: Square) -> String;
    /// Why two picked pieces break no rule.
    fn no_fault(&self, locale: Locale, task: &Task, a: Square, b: Square) -> String;
    /// What a finished board has achieved.
    fn finished(&self, locale: Locale) -> &'static str;
    /// What the programs of its exercises in code are meant to read and print.
    fn code_prompt(&self, locale: Locale) -> &'static str;
}

/// How many of the search's moves in a task are placements.
pub fn placements(task: &Task) -> usize {
    task.story(task.moves()).iter().filter(|(_, is_lift)| !is_lift).count()
}

/// The step number of a square of the task's path.
pub fn step_number(task: &Task, square: Square) -> usize {
    task.given.iter().take_while(|&&other| other != square).count() + 1
}

phrases! {
    trace(count): "**Make its next {count} moves.**", "**请替它做接下来的 {count} 次操作。**";
    stuck: "It cannot go on, so it backs up.", "这里走不下去了，只能回溯。";
    redraw_path: "Pick a step to go back to it, and move on from there.", "点某一步退回那里，再接着往下走。";
}
