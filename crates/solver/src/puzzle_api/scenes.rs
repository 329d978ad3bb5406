//! Cuts a question about a search out of a recorded run. Every number and draw here is frozen.

use super::recorded_run::Move;
use super::{Instance, Kind, Level, Material, RecordedRun, moves_between, shared_length};
use crate::Random;

pub(crate) struct Scenes {
    pub(crate) kind: Kind,
    pub(crate) level: Level,
    pub(crate) prunes: bool,
}

impl Scenes {
    /// `fixed` counts the pieces that the student cannot lift.
    pub(crate) fn draw(
        &self,
        recorded_run: &RecordedRun,
        instance: Instance,
        fixed: usize,
        random: &mut Random,
    ) -> Option<Material> {
        let lifts = self.level.choose([1, 1, 2]) + random.below(self.level.choose([2, 3, 3]));
        let mut scenes = Vec::new();
        for (first, made) in recorded_run.moves.iter().enumerate().filter(|(_, made)| !made.is_lift)
        {
            let length = self.scene_length(*made, &recorded_run.moves[first + 1..], lifts);
            scenes.extend(length.map(|length| (first, first + length)));
        }
        let (first, last) = random.pick(&scenes)?;
        let (given, scene) = (recorded_run.board_at(first), &recorded_run.moves[first..=last]);
        let moves = if self.kind == Kind::Next {
            let next = recorded_run.board_at(last);
            // Keeping nothing of the old solution would leave nothing to reason from.
            let shares = shared_length(&given, &next) > 0 || self.level != Level::Hard;
            (shares || !self.prunes).then(|| moves_between(&given, &next))?
        } else {
            scene[1..].iter().map(|made| made.square).collect()
        };
        let steps = scene.iter().take(moves.len()).map(|made| made.step).collect();
        Some(Material { fixed, steps, ..Material::position(instance, given, vec![moves]) })
    }

    /// How many of the moves `ahead` the question covers, if it can start after `placed`.
    fn scene_length(&self, placed: Move, ahead: &[Move], lifts: usize) -> Option<usize> {
        if placed.solves != (self.kind == Kind::Next) {
            return None;
        }
        let placement = |count: usize| {
            let mut placements = (0..ahead.len()).filter(|&index| !ahead[index].is_lift);
            placements.nth(count - 1).map(|index| index + 1)
        };
        let length = match self.kind {
            Kind::Next => {
                // Without pruning the moves are many, but the next solution is no harder to find.
                let most = self.level.choose([18, 30, 50]);
                let length = ahead.iter().position(|made| made.solves)? + 1;
                return (length <= most || !self.prunes).then_some(length);
            }
            Kind::Backup => placement(1).filter(|&length| length == lifts + 1)?,
            Kind::Array => placement(self.level.choose([2, 3, 5]))?,
            _ => self.level.choose([5, 8, 12]),
        };
        let scene = ahead.get(..length)?;
        let turns_round = scene.windows(2).any(|pair| pair[0].is_lift && !pair[1].is_lift);
        let may_solve = self.kind == Kind::Trace && self.level != Level::Easy;
        // A run of backtracks, or of forced moves, would not ask for the order at all.
        let placements = scene.iter().filter(|made| !made.is_lift).count();
        let has_choice = scene.iter().any(|made| made.has_rival);
        let is_telling = match self.kind {
            Kind::Trace => has_choice && 2 * placements >= length,
            Kind::Array => has_choice,
            _ => true,
        };
        let solves = scene.iter().any(|made| made.solves);
        (turns_round && is_telling && (may_solve || !solves)).then_some(length)
    }
}
