//! Runs a search ahead, and keeps its checkpoints and its profile.

use crate::engine::stop::Stop;
use crate::engine::{Checkpoint, Checkpoints, Profile, Run, Span};

const FIRST_INTERVAL: u64 = 256;
const MAX_BYTES: usize = 12 << 20;

pub(super) struct Index {
    pub(super) checkpoints: Checkpoints<Run>,
    /// The furthest step so far.
    pub(super) frontier: Run,
    pub(super) profile: Profile,
}

impl Index {
    pub(super) fn new(start: Run) -> Self {
        let checkpoints = Checkpoints::new(start.clone(), FIRST_INTERVAL, MAX_BYTES);
        Self { checkpoints, frontier: start, profile: Profile::new() }
    }

    /// Moves the frontier on to `limit` at most. True when `stop` ended it.
    pub(super) fn extend(&mut self, limit: u64, stop: Stop) -> bool {
        while self.frontier.position() < limit && !self.frontier.has_ended() {
            let before = self.frontier.counters();
            // Both are powers of two, so the finer one's boundaries include the other's.
            let grain = self.checkpoints.interval().min(self.profile.width);
            let stretch = self.frontier.advance(limit.min((before.step / grain + 1) * grain), stop);
            let after = self.frontier.counters();
            if after.step > before.step {
                let span = Span {
                    shallowest: stretch.shallowest as u16,
                    deepest: stretch.deepest as u16,
                    has_solution: after.solutions > before.solutions,
                };
                self.profile.record(before.step, span);
                if after.step.is_multiple_of(self.checkpoints.interval()) {
                    self.checkpoints.keep(&self.frontier);
                }
            }
            if stretch.stopped {
                return true;
            }
        }
        false
    }
}

impl Checkpoint for Run {
    fn position(&self) -> u64 {
        Run::position(self)
    }

    fn bytes_beyond(&self, _: Option<&Self>) -> usize {
        self.bytes()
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
        assert!(index.checkpoints.all().iter().map(Run::bytes).sum::<usize>() <= MAX_BYTES);
        assert_eq!(index.checkpoints.all().len() as u64, limit / index.checkpoints.interval() + 1);
    }
    assert!(index.checkpoints.interval() > 256, "the search was too short to need thinning");
}
