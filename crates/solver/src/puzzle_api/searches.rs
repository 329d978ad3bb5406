//! A puzzle's searches. These are plain functions and no trait object, so that each wasm module
//! holds only those that it calls.

use super::{Algo, HandMethod, Instance, Job, Kind, Level, Material, Position, SolutionList};
use crate::engine::{Goal, Run};
use crate::keys::OwnKeys;
use crate::{Encoded, Random, Size, Square};

pub trait Searches {
    /// The board that a search starts from.
    type Start;
    type Method: HandMethod;

    fn method(algo: Algo, search_keys: &OwnKeys) -> Self::Method;
    /// Undoes [`HandMethod::name`].
    fn parse_method(name: &str) -> Option<Self::Method>;

    /// Goes on from as much of the position as keeps the rules.
    fn start(instance: &Instance, position: &Position) -> Self::Start;
    /// Undoes [`Self::start`].
    fn describe(start: &Self::Start) -> (Instance, Position);
    fn size(start: &Self::Start) -> Size;
    /// The pieces of step 0, which the search never moves.
    fn fixed(start: &Self::Start) -> &[Square];

    fn run(start: &Self::Start, method: Self::Method, goal: Goal) -> Run;
    /// Roughly how many steps the search has. `None` where nothing short of running it can tell.
    fn estimate_steps(start: &Self::Start, method: Self::Method, goal: Goal) -> Option<f64>;
    /// What is certain even of a search that stops at its first solution.
    fn fewest_steps(start: &Self::Start, method: Self::Method) -> f64;

    /// `None` asks for another draw. Teachers' links hold seeds, so a released draw never changes.
    fn draw_exercise(
        method: Self::Method,
        kind: Kind,
        level: Level,
        random: &mut Random,
    ) -> Option<Material>;
    /// The work behind a hint or a count. The question is of the puzzle's own type.
    fn start_job(question: &Encoded) -> Option<Box<dyn Job>>;
    fn open_list(which: &Encoded) -> Option<Box<dyn SolutionList>>;
}
