//! Marks an answer, names its first mistake, and finds the moment of the search that shows it.

use super::Task;
use crate::Square;
use crate::engine::{Goal, Rejection};
use crate::keys::OwnKeys;
use crate::puzzle_api::{Kind, Position, shared_length, toggled};
use crate::puzzles::{Method, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Mistake {
    /// Nothing is wrong so far, but the answer stops short.
    Unfinished,
    /// The first piece may not stand together with the second.
    Clash(Square, Square),
    /// No solution is left once a piece stands on `made`. One was, with a piece on `better`.
    Doomed { made: Square, better: Square },
    /// The two pieces picked break no rule.
    Innocent(Square, Square),
    /// The search has been down this branch already.
    Tried(Square),
    /// `right` comes before `made` in the search's order.
    Skipped { made: Square, right: Square },
    /// A backtrack, though this candidate is still to be tried.
    Untried(Square),
    /// The search backs up past this piece, since it has no candidate left.
    Exhausted(Square),
    /// A rule forbids this choice, or the search cuts it.
    RuledOut(Square, Rejection),
    /// The running call does not try this choice at all.
    NoCandidate(Square),
    /// It is the right branch, but is cut for another reason.
    OtherReason,
    /// The array differs first at this index, or the path at this depth.
    Differs { index: u16, made: Option<Square>, right: Option<Square> },
}

impl Task {
    /// `None` for any right answer.
    pub fn mistake(&self, answer: &[Square]) -> Option<Mistake> {
        if let Some(on_slots) = self.on_slots() {
            return on_slots.mistake(answer);
        }
        let right = self.right_answer(answer);
        let is_right = match self.exercise.kind {
            Kind::Trace => answer == right,
            _ if self.is_path() && !self.is_choice() => self.board(answer) == self.board(&right),
            _ => toggled(right.clone(), answer).is_empty(),
        };
        (!is_right).then(|| self.diagnose(answer, &right).unwrap_or(Mistake::Unfinished))
    }

    /// Where several are right, the one that agrees with `answer` for longest.
    pub fn right_answer(&self, answer: &[Square]) -> Vec<Square> {
        let moves = self.moves();
        match self.exercise.kind {
            Kind::Finish => {
                let closest = self.answers.iter().max_by_key(|right| self.agreed(answer, right));
                closest.cloned().unwrap_or_default()
            }
            Kind::Clash | Kind::Trace | Kind::Cut => moves.to_vec(),
            // The last piece lifted is the one that moves. A path goes on from the step before.
            Kind::Backup => {
                let kept = self.given.len() + 1 - moves.len();
                vec![self.given[kept - usize::from(self.is_path())]]
            }
            Kind::Next | Kind::Array => self.answer_for(&self.entries(&self.after(moves))),
            Kind::Fix | Kind::Gap => Vec::new(),
        }
    }

    /// How many of the first squares of `answer` belong to `right`.
    pub fn agreed(&self, answer: &[Square], right: &[Square]) -> usize {
        if self.exercise.kind == Kind::Finish && !self.is_path() {
            return answer.iter().take_while(|piece| right.contains(piece)).count();
        }
        shared_length(answer, right)
    }

    /// The search to watch after `answer`, and the step to open it at.
    pub fn replay(&self, answer: &[Square]) -> Option<(Setup, u64)> {
        if let Some(on_slots) = self.on_slots() {
            return Some(on_slots.replay(answer));
        }
        let (method, right) = (self.exercise.method, self.right_answer(answer));
        let agreed = self.agreed(answer, &right);
        let first_step = u64::from(self.is_path());
        match self.exercise.kind {
            Kind::Finish => {
                let is_doomed = matches!(self.mistake(answer), Some(Mistake::Doomed { .. }));
                let pieces = self.board(&answer[..if is_doomed { agreed + 1 } else { 0 }]);
                Some((self.setup(method, &pieces, Goal::First)?, first_step))
            }
            Kind::Clash if self.is_path() => {
                let legal = self.given.iter().position(|&square| square == right[1])?;
                Some((self.setup(method, &self.given[..legal], Goal::First)?, first_step))
            }
            // With the other pieces fixed, the search comes to the guilty square and rejects it.
            Kind::Clash => {
                let others = self.after(&right[1..]);
                let plain = method
                    .puzzle()
                    .method(method.puzzle().rules().default_algo(), &OwnKeys::default());
                Some((self.setup(plain, &others, Goal::First)?, u64::from(right[1].col) + 1))
            }
            kind => {
                let made = if kind == Kind::Trace && agreed < right.len() { agreed } else { 0 };
                Some((self.setup(method, &self.given[..self.fixed], Goal::All)?, self.steps[made]))
            }
        }
    }

    /// The search that starts with `pieces` on the board. `None` when they break the rules.
    fn setup(&self, method: Method, pieces: &[Square], goal: Goal) -> Option<Setup> {
        let (rules, instance) = (method.puzzle().rules(), &self.instance);
        let position = rules.with_pieces(instance, &Position::default(), pieces);
        let is_usable = rules.fits(instance, &position) && rules.is_sound(instance, &position);
        is_usable.then(|| method.setup(instance, &position, goal))
    }

    fn diagnose(&self, answer: &[Square], right: &[Square]) -> Option<Mistake> {
        let (first, agreed) = (*answer.first()?, self.agreed(answer, right));
        let board = self.board(answer);
        match self.exercise.kind {
            Kind::Finish => self.attack(&board).or_else(|| {
                let made = *answer.get(agreed)?;
                let better = if self.is_path() {
                    right.get(agreed)
                } else {
                    right.iter().find(|piece| piece.row == made.row)
                };
                Some(Mistake::Doomed { made, better: *better? })
            }),
            Kind::Fix | Kind::Gap | Kind::Cut => None,
            Kind::Clash => Some(Mistake::Innocent(first, *answer.get(1)?)),
            Kind::Trace => {
                let path = self.board(&answer[..agreed]);
                Some(self.wrong_turn(&path, *answer.get(agreed)?, *right.get(agreed)?))
            }
            Kind::Backup => {
                let depth = |piece| self.given.iter().position(|&given| given == piece);
                let is_too_deep = depth(first) > depth(right[0]);
                let next = *self.moves().last()?;
                Some(if is_too_deep { Mistake::Exhausted(first) } else { Mistake::Untried(next) })
            }
            Kind::Next => self.attack(&board).or_else(|| {
                let (made, right) = (self.slots(answer), self.slots(right));
                let depth = made.iter().zip(&right).position(|(made, right)| made != right)?;
                let path: Vec<Square> = right[..depth].iter().flatten().copied().collect();
                Some(self.wrong_turn(&path, made[depth]?, right[depth]?))
            }),
            Kind::Array => {
                let mut slots = self.slots(answer).into_iter().zip(self.slots(right)).zip(0..);
                let ((made, right), index) = slots.find(|((made, right), _)| made != right)?;
                Some(Mistake::Differs { index, made, right })
            }
        }
    }

    fn attack(&self, board: &[Square]) -> Option<Mistake> {
        self.method().clash(board).map(|(later, earlier)| Mistake::Clash(later, earlier))
    }

    /// The piece at each depth after `answer`.
    fn slots(&self, answer: &[Square]) -> Vec<Option<Square>> {
        let (board, method) = (self.board(answer), self.method());
        if self.is_path() {
            return (0..self.instance.size.area()).map(|depth| board.get(depth).copied()).collect();
        }
        let on_line = |line| board.iter().copied().find(|&piece| method.upright(piece).row == line);
        (0..self.instance.size.rows).map(on_line).collect()
    }

    /// Why `made` is not the search's move after `path`. A square of the path is a backtrack.
    fn wrong_turn(&self, path: &[Square], made: Square, right: Square) -> Mistake {
        let method = self.method();
        let rank = |square| method.rank(self.instance.size, path, square);
        let attack = if method.prunes() { self.attack(&[path, &[made]].concat()) } else { None };
        match attack {
            _ if path.contains(&made) => Mistake::Untried(right),
            Some(attack) => attack,
            None if path.contains(&right) || rank(made) < rank(right) => Mistake::Tried(made),
            None => Mistake::Skipped { made, right },
        }
    }
}
