//! What each of several searches costs, within a budget.

use super::{Job, Work};
use protocol::{Cost, CostState, Reply};
use solver::engine::Run;
use solver::puzzles::Setup;

const STEPS_AT_A_TIME: u64 = 1 << 15;

pub(super) struct Costs {
    waiting: std::vec::IntoIter<Setup>,
    running: Option<Run>,
    finished: Vec<Cost>,
    budget: u64,
}

impl Costs {
    pub(super) fn new(setups: Vec<Setup>, budget: u64) -> Self {
        Self { waiting: setups.into_iter(), running: None, finished: Vec::new(), budget }
    }
}

impl Job for Costs {
    fn work(&mut self) -> Work {
        let next =
            self.running.take().or_else(|| self.waiting.next().map(|setup| Run::new(&setup)));
        let Some(mut run) = next else {
            return Work::Done(Reply::Costs(std::mem::take(&mut self.finished)));
        };
        // A step is at most one placement, so this stops on the first placement past the budget.
        let left = (self.budget - run.counters().placements).saturating_add(1);
        run.advance_to(run.counters().step + left.min(STEPS_AT_A_TIME));
        let counters = run.counters();
        if counters.placements > self.budget {
            self.finished.push(Cost { counters, state: CostState::OverBudget });
        } else if run.has_ended() {
            self.finished.push(Cost { counters, state: CostState::Ended });
        } else {
            self.running = Some(run);
        }
        Work::More
    }

    fn progress(&self) -> Option<Reply> {
        let running = self
            .running
            .iter()
            .map(|run| Cost { counters: run.counters(), state: CostState::Running });
        Some(Reply::Costs(self.finished.iter().copied().chain(running).collect()))
    }
}
