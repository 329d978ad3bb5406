//! Between a link and the solver's boards and searches.

use super::{Algo, Link, Puzzle, View};
use solver::Square;
use solver::exercise::Method;
use solver::knight::{Order, Walk};
use solver::queens::{Givens, GivensError};
use solver::search::{Problem, Setup, Target};

impl Link {
    pub fn is_solved(&self) -> bool {
        match self.puzzle {
            Puzzle::Queens => {
                self.givens().is_ok_and(|all| all.fixed().len() == usize::from(all.n()))
            }
            Puzzle::Knight => self.walk().is_tour(),
        }
    }

    /// The link's puzzle and algorithm, as an exercise names them.
    pub fn method(&self) -> Method {
        self.algo.method(self.order)
    }

    /// Watch, open on `setup`. The lesson or set stays in the link, so that its tab leads back.
    pub fn watching(&self, setup: &Setup, at: Target) -> Self {
        let (method, fixed, path) = match &setup.problem {
            Problem::Queens(givens, algorithm) => {
                (Method::Queens(*algorithm), givens.fixed(), &[][..])
            }
            Problem::Knight(walk, order) => (Method::Knight(*order), &[][..], walk.path()),
            Problem::Recorded(_) => unreachable!("a recording has no link"),
        };
        let algo = Algo::of(method);
        let mut link = self.on_board(algo.puzzle(), setup.size());
        (link.view, link.algo, link.versus, link.closed) = (View::Watch, algo, None, false);
        (link.goal, link.at, link.fixed) = (setup.goal, at, fixed.to_vec());
        (link.start, link.from_position) = (path.first().copied(), path.len() > 1);
        link.position.path = path.to_vec();
        link.lesson = self.lesson;
        if let Method::Knight(Order::Custom(order)) = method {
            link.order = order;
        }
        link
    }

    /// The student's path.
    pub fn walk(&self) -> Walk {
        self.walk_along(&self.position.path)
    }

    /// The knight's first square.
    pub fn first_square(&self) -> Square {
        self.start.or(self.position.path.first().copied()).unwrap_or_default()
    }

    /// The fixed queens and the blocked squares, without the student's queens.
    pub fn puzzle_givens(&self) -> Givens {
        Givens::new(self.size.rows, &self.fixed, &self.position.blocked)
            .expect("a link's size, fixed queens and blocked squares are checked when read")
    }

    /// Everything on the queens' board, as a search would start from it.
    pub fn givens(&self) -> Result<Givens, GivensError> {
        Givens::new(self.size.rows, &self.queens(), &self.position.blocked)
    }

    /// The search that this link names. Queens in conflict are left out of it.
    pub fn setup(&self, algo: Algo) -> Setup {
        let order = match algo.method(self.order) {
            Method::Queens(algorithm) => {
                let givens = if self.from_position {
                    self.givens().unwrap_or_else(|_| self.puzzle_givens())
                } else {
                    Givens::new(self.size.rows, &self.fixed, &[])
                        .expect("a link's size and fixed queens are checked when read")
                };
                return Setup { problem: Problem::Queens(givens, algorithm), goal: self.goal };
            }
            Method::Knight(order) => order,
        };
        let continues = self.from_position && !self.position.path.is_empty();
        let walk = if continues { self.walk() } else { self.walk_along(&[self.first_square()]) };
        Setup { problem: Problem::Knight(walk, order), goal: self.goal }
    }

    fn walk_along(&self, path: &[Square]) -> Walk {
        Walk::new(self.size, self.closed, path)
            .expect("a link's size and path are checked when read")
    }
}
