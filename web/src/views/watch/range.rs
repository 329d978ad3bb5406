//! Keeps playback within the teacher's range of steps.

use super::playback::Playback;
use protocol::{Frame, Travel};
use solver::engine::Target;

impl Playback {
    pub(super) fn confined(&self, target: Target) -> Target {
        let (first, last) = (*self.steps.start(), *self.steps.end());
        match target {
            Target::Step(step) => Target::Step(step.clamp(first, last)),
            Target::End if last < u64::MAX => Target::Step(last),
            _ => target,
        }
    }

    /// Where a solution or a breakpoint lies is known only once the search gets there.
    pub(super) fn edge_crossed_by(&self, frame: &Frame) -> Option<u64> {
        let snapshots = || frame.lanes.iter().map(|lane| &lane.snapshot);
        let step = snapshots().map(|snapshot| snapshot.counters.step).max()?;
        let goes_on = snapshots().any(|snapshot| snapshot.next.is_some());
        match frame.travel {
            Travel::Retracing => None,
            _ if step > *self.steps.end() => Some(*self.steps.end()),
            Travel::Arrived(_) if step < *self.steps.start() && goes_on => {
                Some(*self.steps.start())
            }
            _ => None,
        }
    }
}
