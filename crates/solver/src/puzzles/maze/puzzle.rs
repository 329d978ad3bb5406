//! Joins the maze's search to the engine.

use super::paths::Paths;
use super::search::{self, MazeSearch};
use super::{MazePuzzle, Order, Route, Strategy, exercises, instance_of, order_of, route_of};
use crate::keys::Value;
use crate::puzzle_api::Level;
use crate::puzzles::{
    Algo, Goal, Instance, Job, Kind, Material, OwnKeys, Position, Run, Searches, SolutionList,
};
use crate::{Encoded, Random, Size, Square};

impl Searches for MazePuzzle {
    type Start = Route;
    type Method = Strategy;

    fn method(algo: Algo, search_keys: &OwnKeys) -> Strategy {
        Strategy { order: order_of(search_keys), keeps_marks: algo == Strategy::KEEP }
    }

    fn parse_method(name: &str) -> Option<Strategy> {
        Some(Strategy { order: Order::parse(name.strip_prefix("maze:")?)?, keeps_marks: false })
    }

    fn start(instance: &Instance, position: &Position) -> Route {
        route_of(instance, position)
    }

    fn describe(route: &Route) -> (Instance, Position) {
        (instance_of(route.maze()), Position::along(route.path()))
    }

    fn size(route: &Route) -> Size {
        route.maze().size()
    }

    fn fixed(route: &Route) -> &[Square] {
        &route.path()[..route.path().len() - 1]
    }

    fn run(route: &Route, strategy: Strategy, goal: Goal) -> Run {
        Run::of(MazeSearch::new(route, strategy, goal), goal)
    }

    fn estimate_steps(route: &Route, strategy: Strategy, goal: Goal) -> Option<f64> {
        let is_exhaustive = goal == Goal::All || route.maze().fewest_moves().is_none();
        (is_exhaustive && !strategy.keeps_marks).then(|| search::estimate_steps(route))
    }

    fn fewest_steps(_: &Route, _: Strategy) -> f64 {
        0.0
    }

    fn draw_exercise(
        strategy: Strategy,
        kind: Kind,
        level: Level,
        random: &mut Random,
    ) -> Option<Material> {
        match kind {
            Kind::Finish => exercises::finish(level, random),
            Kind::Clash => exercises::illegal_step(level, random),
            _ => exercises::follow_search(strategy, kind, level, random),
        }
    }

    /// The question is a maze, and the answer its [`crate::puzzle_api::Count`].
    fn start_job(question: &Encoded) -> Option<Box<dyn Job>> {
        Some(Box::new(Paths::new(question.decode()?, Order::USUAL)))
    }

    fn open_list(which: &Encoded) -> Option<Box<dyn SolutionList>> {
        let (maze, order) = which.decode()?;
        Some(Box::new(Paths::new(maze, order)))
    }
}
