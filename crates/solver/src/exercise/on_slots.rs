//! Answering and marking an exercise of a puzzle with slots.
//!
//! To finish, an answer is the student's choices. To follow the search, each choice is made, or taken back
//! if it stands. For a cut, it is the choice and then `(reason, 0)`.

use super::{MAX_ANSWER, Mistake, Task};
use crate::Square;
use crate::engine::{Choice, Goal};
use crate::keys::OwnKeys;
use crate::puzzle_api::slots::{SlotRules, Slots, Way, value_of};
use crate::puzzle_api::{Kind, Position, Refusal, shared_length};
use crate::puzzles::Setup;

pub(super) struct OnSlots<'a> {
    task: &'a Task,
    rules: &'static dyn SlotRules,
    slots: Box<dyn Slots>,
}

impl Task {
    pub(super) fn on_slots(&self) -> Option<OnSlots<'_>> {
        let rules = self.exercise.method.puzzle().rules().as_slots()?;
        Some(OnSlots { task: self, rules, slots: rules.open(&self.instance) })
    }
}

impl OnSlots<'_> {
    fn kind(&self) -> Kind {
        self.task.exercise.kind
    }

    fn can_show(&self, choices: &[Choice]) -> bool {
        let position = Position { placed: choices.to_vec(), ..Position::default() };
        self.task.exercise.method.puzzle().rules().fits(&self.task.instance, &position)
    }

    /// What the search would try after these choices.
    fn candidates(&self, path: &[Choice]) -> Vec<Choice> {
        let way = Way::named(self.rules.about(), self.task.method().algo(), &OwnKeys::default());
        let (mut chooser, mut candidates) = (self.slots.chooser(way, &[], Goal::Best), Vec::new());
        path.iter().for_each(|&choice| chooser.place(choice));
        chooser.choose(&mut candidates);
        candidates
    }

    pub(super) fn fits(&self, answer: &[Square]) -> bool {
        if self.kind() == Kind::Cut {
            let is_known = |&choice: &Choice| self.task.instance.size.contains(choice);
            return answer.len() <= 2 && answer.first().is_none_or(is_known);
        }
        let board = self.task.board(answer);
        self.can_show(&board) && board.starts_with(&self.task.given[..self.task.fixed])
    }

    pub(super) fn is_complete(&self, answer: &[Square]) -> bool {
        match self.kind() {
            Kind::Cut => answer.len() == 2,
            Kind::Trace => answer.len() == self.task.moves().len(),
            _ if self.rules.about().has_items => !answer.is_empty(),
            _ => self.slots.is_answer(&self.task.board(answer)),
        }
    }

    pub(super) fn pick(&self, answer: &[Square], choice: Choice) -> Result<Vec<Square>, Refusal> {
        match self.kind() {
            Kind::Cut => Ok([&[choice], answer.get(1..).unwrap_or_default()].concat()),
            Kind::Trace => self.follow(answer, choice),
            _ if value_of(&self.task.given, choice.row).is_some() => Err(Refusal::Fixed(choice)),
            _ => {
                let mut board = self.slots.with_choice(&self.task.board(answer), choice);
                let own = board.split_off(self.task.given.len().min(board.len()));
                if board != self.task.given || own.len() > MAX_ANSWER {
                    return Err(Refusal::Fixed(choice));
                }
                Ok(own)
            }
        }
    }

    fn follow(&self, answer: &[Square], choice: Choice) -> Result<Vec<Square>, Refusal> {
        if answer.len() >= self.task.moves().len() {
            return Err(Refusal::Enough);
        }
        let path = self.task.board(answer);
        let longer = [answer, &[choice]].concat();
        if path.last() == Some(&choice) {
            return Ok(longer);
        }
        if let (Some(&latest), Some(_)) = (path.last(), value_of(&path, choice.row)) {
            return Err(Refusal::NotLatest(latest));
        }
        if self.can_show(&self.task.board(&longer)) {
            Ok(longer)
        } else {
            Err(Refusal::Illegal(choice))
        }
    }

    pub(super) fn mistake(&self, answer: &[Square]) -> Option<Mistake> {
        let task = self.task;
        if self.kind() == Kind::Finish {
            let board = task.board(answer);
            return match self.slots.first_fault(&board) {
                Some((choice, why)) => Some(Mistake::RuledOut(choice, why)),
                None => (!self.slots.is_answer(&board)).then_some(Mistake::Unfinished),
            };
        }
        let agreed = shared_length(answer, task.moves());
        let &right = task.moves().get(agreed)?;
        let Some(&made) = answer.get(agreed) else { return Some(Mistake::Unfinished) };
        if self.kind() == Kind::Cut {
            return Some(if agreed == 0 {
                Mistake::Skipped { made, right }
            } else {
                Mistake::OtherReason
            });
        }
        let path = task.board(&answer[..agreed]);
        let candidates = self.candidates(&path);
        let place = |choice| candidates.iter().position(|&other| other == choice);
        let cut = task.cuts.iter().find(|cut| (cut.0, cut.1) == (agreed, made));
        Some(match (cut, place(made)) {
            _ if path.contains(&made) => Mistake::Untried(right),
            (Some(cut), _) => Mistake::RuledOut(made, cut.2),
            (None, None) => Mistake::NoCandidate(made),
            (None, Some(own)) if place(right).is_none_or(|next| own < next) => Mistake::Tried(made),
            _ => Mistake::Skipped { made, right },
        })
    }

    pub(super) fn replay(&self, answer: &[Square]) -> (Setup, u64) {
        let (task, goals) = (self.task, self.rules.about().goals);
        let goal = if goals.contains(&Goal::All) { Goal::All } else { Goal::Best };
        let (placed, step) = match self.kind() {
            Kind::Finish => (task.given.clone(), 0),
            Kind::Trace => {
                (Vec::new(), task.steps[shared_length(answer, task.moves()) % task.steps.len()])
            }
            _ => (Vec::new(), task.steps[0]),
        };
        let position = Position { placed, ..Position::default() };
        (task.exercise.method.setup(&task.instance, &position, goal), step)
    }
}

#[cfg(test)]
mod tests {
    use crate::Random;
    use crate::keys::OwnKeys;
    use crate::puzzle_api::Level;
    use crate::puzzles::Puzzle;

    /// The generator draws until it succeeds, so a kind that a search never gives would hang the page.
    #[test]
    fn every_kind_of_exercise_is_found_within_a_few_draws() {
        for puzzle in Puzzle::ALL.iter().filter(|puzzle| puzzle.rules().as_slots().is_some()) {
            for algo in puzzle.rules().algos() {
                let method = puzzle.method(algo, &OwnKeys::default());
                for &kind in puzzle.rules().exercise_kinds() {
                    for level in Level::ALL {
                        let mut random = Random::new(1);
                        let draws =
                            (0..1000).map(|_| method.draw_exercise(kind, level, &mut random));
                        let found = draws.flatten().take(10).count();
                        assert_eq!(found, 10, "{puzzle:?} {algo:?} {kind:?} {level:?}");
                    }
                }
            }
        }
    }
}
