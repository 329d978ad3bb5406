//! What can become of a position: first one way on, then how many, then through which squares.

use crate::puzzles::Job;
use crate::puzzles::queens::{
    Advice, Answer, Completion, Givens, Prospects, Way, fewest_to_take_back, find_completion,
};
use crate::{Encoded, Square};

pub(super) struct Adviser {
    givens: Givens,
    placed: Vec<Square>,
    with_heat: bool,
    stage: Stage,
    advice: Advice,
}

enum Stage {
    Completing,
    Counting(Box<Prospects>),
    DeadEnd,
}

impl Adviser {
    pub(super) fn new(givens: Givens, placed: Vec<Square>, with_heat: bool) -> Self {
        Self { givens, placed, with_heat, stage: Stage::Completing, advice: Advice::default() }
    }

    fn complete(&mut self) -> Option<Prospects> {
        let queens = [self.givens.fixed(), &self.placed].concat();
        let position = Givens::new(self.givens.n(), &queens, self.givens.blocked()).ok()?;
        self.advice.way = match find_completion(&position) {
            Completion::Found(solution) => Some(Way::On(solution)),
            Completion::Impossible => return None,
            Completion::Unknown => Some(Way::Unknown),
        };
        Some(Prospects::new(&position))
    }

    fn way_out(&self) -> Way {
        if self.placed.is_empty() || find_completion(&self.givens) == Completion::Impossible {
            return Way::Unsolvable;
        }
        Way::Back(fewest_to_take_back(&self.givens, &self.placed))
    }
}

impl Job for Adviser {
    fn work(&mut self) -> bool {
        let is_finished = match &mut self.stage {
            Stage::Completing => {
                match self.complete() {
                    Some(prospects) => self.stage = Stage::Counting(Box::new(prospects)),
                    None => self.advice.total = Some(0),
                }
                false
            }
            Stage::Counting(prospects) => {
                prospects.work();
                self.advice.total = prospects.total();
                self.advice.heat = prospects.heat().map(<[u64]>::to_vec);
                prospects.is_finished() || !self.with_heat && self.advice.total.is_some()
            }
            Stage::DeadEnd => {
                self.advice.way = Some(self.way_out());
                self.advice.heat = Some(vec![0; usize::from(self.givens.n()).pow(2)]);
                return true;
            }
        };
        // A count can prove what the search for one completion left open.
        if self.advice.total == Some(0) {
            self.stage = Stage::DeadEnd;
            self.advice.way = None;
            return false;
        }
        is_finished
    }

    fn answer(&self) -> Option<Encoded> {
        Some(Encoded::of(&Answer::Advice(self.advice.clone())))
    }
}
