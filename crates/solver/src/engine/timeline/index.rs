//! The checkpoints of a search, thinned as it grows so that they never outgrow their budget.

use crate::engine::stop::Stop;
use crate::engine::{Profile, Run, Span};

const MAX_CHECKPOINTS: usize = 4096;
const MAX_BYTES: usize = 12 << 20;

pub(super) struct Index {
    /// Checkpoint `i` is at step `i * interval`.
    pub(super) checkpoints: Vec<Run>,
    interval: u64,
    bytes: usize,
    /// The furthest step so far.
    pub(super) frontier: Run,
    pub(super) profile: Profile,
}

impl Index {
    pub(super) fn new(start: Run) -> Self {
        let (checkpoints, bytes) = (vec![start.clone()], start.bytes());
        Self { checkpoints, interval: 256, bytes, frontier: start, profile: Profile::new() }
    }

    /// Moves the frontier on to `limit` at most. True when `stop` ended it.
    pub(super) fn extend(&mut self, limit: u64, stop: Stop) -> bool {
        while self.frontier.position() < limit && !self.frontier.has_ended() {
            let before = self.frontier.counters();
            // Both are powers of two, so the finer one's boundaries include the other's.
            let grain = self.interval.min(self.profile.width);
            let stretch = self.frontier.advance(limit.min((before.step / grain + 1) * grain), stop);
            let after = self.frontier.counters();
            if after.step > before.step {
                let span = Span {
                    shallowest: stretch.shallowest as u16,
                    deepest: stretch.deepest as u16,
                    has_solution: after.solutions > before.solutions,
                };
                self.profile.record(before.step, span);
                if after.step.is_multiple_of(self.interval) {
                    self.keep_frontier();
                }
            }
            if stretch.stopped {
                return true;
            }
        }
        false
    }

    fn keep_frontier(&mut self) {
        self.bytes += self.frontier.bytes();
        self.checkpoints.push(self.frontier.clone());
        if self.checkpoints.len() > MAX_CHECKPOINTS || self.bytes > MAX_BYTES {
            self.interval *= 2;
            self.checkpoints.retain(|run| run.position().is_multiple_of(self.interval));
            self.bytes = self.checkpoints.iter().map(Run::bytes).sum();
        }
    }
}

#[test]
fn checkpoints_stay_within_budget_however_long_the_search() {
    use crate::Encoded;
    use crate::engine::{Choice, Event, Goal, Search};

    #[derive(Clone)]
    struct Endless;

    impl Search for Endless {
        fn step(&mut self) -> Option<Event> {
            Some(Event::CheckBoard(None))
        }

        fn untried(&self, _: usize) -> Vec<Choice> {
            Vec::new()
        }

        fn detail(&self) -> Encoded {
            Encoded::default()
        }

        fn heap_bytes(&self) -> usize {
            10_000
        }
    }

    let mut index = Index::new(Run::of(Endless, Goal::All));
    for limit in (1..=40).map(|round| round * 100_000) {
        index.extend(limit, Stop::Never);
        assert_eq!(index.frontier.position(), limit);
        assert!(index.checkpoints.iter().map(Run::bytes).sum::<usize>() <= MAX_BYTES);
        assert_eq!(index.checkpoints.len() as u64, limit / index.interval + 1);
    }
    assert!(index.interval > 256, "the search was too short to need thinning");
}
