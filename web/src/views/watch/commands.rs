//! Lets a host page drive the player and follow it.

use super::Watch;
use super::playback::{Control, SPEEDS};
use crate::state::{Moment, PlayerCommand, Remote};
use protocol::Travel;

impl Watch {
    pub(super) fn take_commands(&mut self, remote: &Remote) {
        while let Some(command) =
            remote.next_command(self.playback.is_playing || !self.playback.is_travelling())
        {
            self.control(match command {
                PlayerCommand::Play | PlayerCommand::Pause
                    if self.playback.is_playing == (command == PlayerCommand::Play) =>
                {
                    continue;
                }
                PlayerCommand::Play | PlayerCommand::Pause => Control::PlayOrPause,
                PlayerCommand::Step => Control::Step,
                PlayerCommand::Back => Control::Back,
                PlayerCommand::Seek(target) => Control::Seek(target),
                PlayerCommand::Speed(wanted) => {
                    let is_too_slow = |speed: &&u32| u64::from(**speed) < wanted;
                    Control::Speed(SPEEDS.iter().flatten().filter(is_too_slow).count())
                }
            });
        }
    }

    /// Steps passed on the way to another are not reported.
    pub(super) fn report(&self, remote: &Remote) {
        let playback = &self.playback;
        let is_on_show =
            !playback.is_travelling() || playback.is_playing && playback.travel == Travel::Running;
        let furthest = playback
            .lanes
            .iter()
            .map(|lane| lane.snapshot.counters)
            .find(|counters| counters.step == playback.position());
        if let Some(counters) = furthest
            && is_on_show
        {
            let (is_playing, is_at_end) = (playback.is_playing, playback.is_at_end());
            remote.report.emit(Moment { counters, is_playing, is_at_end });
        }
    }
}
