//! Joins the queens' searches to the engine.

use super::{
    Algorithm, Catalogue, Families, Givens, List, Queens, exercises, jobs, link, searches,
};
use crate::puzzle_api::{HandMethod, Level};
use crate::puzzles::{
    Algo, Goal, Instance, Job, Kind, Material, OwnKeys, Position, Run, Searches, SolutionList,
};
use crate::{Encoded, Random, Size, Square};

impl Searches for Queens {
    type Start = Givens;
    type Method = Algorithm;

    fn method(algo: Algo, _: &OwnKeys) -> Algorithm {
        Algorithm::named(algo)
    }

    fn parse_method(name: &str) -> Option<Algorithm> {
        Algorithm::IN_ORDER.into_iter().find(|algorithm| algorithm.algo().0 == name)
    }

    /// Queens in conflict are left out.
    fn start(instance: &Instance, position: &Position) -> Givens {
        link::givens_with_queens(instance, position)
            .unwrap_or_else(|_| link::givens(instance, position))
    }

    fn describe(givens: &Givens) -> (Instance, Position) {
        let instance =
            Instance { fixed: givens.fixed().to_vec(), ..Instance::plain(Self::size(givens)) };
        (instance, Position { blocked: givens.blocked().to_vec(), ..Position::default() })
    }

    fn size(givens: &Givens) -> Size {
        Size::square(givens.n())
    }

    fn fixed(givens: &Givens) -> &[Square] {
        givens.fixed()
    }

    fn run(givens: &Givens, algorithm: Algorithm, goal: Goal) -> Run {
        searches::start(givens, algorithm, goal)
    }

    fn estimate_steps(givens: &Givens, algorithm: Algorithm, goal: Goal) -> Option<f64> {
        (goal == Goal::All).then(|| searches::estimate_steps(givens, algorithm))
    }

    /// Brute force tests every board whose first two queens share column 0 before it tests any other.
    fn fewest_steps(givens: &Givens, algorithm: Algorithm) -> f64 {
        if algorithm != Algorithm::Brute {
            return 0.0;
        }
        let free_rows = i32::from(givens.n()) - givens.fixed().len() as i32;
        f64::from(givens.n()).powi(free_rows - 2).floor()
    }

    fn draw_exercise(
        algorithm: Algorithm,
        kind: Kind,
        level: Level,
        random: &mut Random,
    ) -> Option<Material> {
        match kind {
            Kind::Finish => exercises::finish(level, random),
            Kind::Clash => exercises::clash(level, random),
            _ => exercises::follow_search(algorithm, kind, level, random),
        }
    }

    fn start_job(question: &Encoded) -> Option<Box<dyn Job>> {
        Some(jobs::start(question.decode()?))
    }

    fn open_list(which: &Encoded) -> Option<Box<dyn SolutionList>> {
        Some(match which.decode()? {
            List::Solutions(givens) => Box::new(Catalogue::new(&givens)),
            List::Families(givens) => Box::new(Families::new(&givens)),
        })
    }
}
