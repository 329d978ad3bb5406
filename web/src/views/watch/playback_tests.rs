use super::*;
use crate::link::Link;
use solver::engine::{Run, Timeline};
use solver::puzzles::Puzzle;

/// A playback joined straight to a timeline, in place of the worker.
struct Rig {
    playback: Playback,
    timeline: Timeline,
}

impl Rig {
    fn new() -> Self {
        let link = Link::new(Puzzle::Queens);
        let setup = Rc::new(link.setup(link.algo));
        let mut rig =
            Self { playback: Playback::default(), timeline: Timeline::new(Run::new(&setup)) };
        let open = rig.playback.open(&[setup], Target::Step(0));
        rig.answer(Some(open));
        rig
    }

    fn answer(&mut self, command: Option<Command>) {
        match command {
            Some(Command::Go { motion, .. }) => self.timeline.start(motion),
            Some(_) => {}
            None => return,
        }
        let arrival =
            std::iter::repeat_with(|| self.timeline.travel(1 << 20)).flatten().next().unwrap();
        let profile = self.timeline.profile().clone();
        let reach =
            Reach { indexed: self.timeline.indexed(), complete: false, estimate: None, profile };
        let lanes = vec![protocol::Lane { snapshot: self.timeline.snapshot(), reach }];
        let next = self.playback.receive(Frame {
            lanes,
            travel: Travel::Arrived(arrival),
            indexing: false,
        });
        self.answer(next);
    }

    fn press(&mut self, control: Control) -> u64 {
        let command = self.playback.control(control);
        self.answer(command);
        self.playback.position()
    }

    fn tick_for(&mut self, seconds: u32) -> u64 {
        for frame in 0..=seconds * 64 {
            let command = self.playback.tick(f64::from(frame) * 1000.0 / 64.0);
            self.answer(command);
        }
        self.playback.position()
    }
}

#[test]
fn playback_keeps_to_its_speed_and_stops_at_the_end() {
    for (speed, steps) in [(0, 1 + 3), (2, 1 + 12), (6, 1 + 3000), (9, 19_924)] {
        let mut rig = Rig::new();
        rig.press(Control::Speed(speed));
        assert_eq!(rig.tick_for(1), 0, "it opens paused");
        rig.press(Control::PlayOrPause);
        assert_eq!(rig.tick_for(3), steps);
        assert_eq!(rig.playback.is_playing, steps < 19_924);
    }
}

#[test]
fn presses_made_before_the_reply_all_count() {
    let mut rig = Rig::new();
    rig.playback.control(Control::Step);
    rig.playback.control(Control::Step);
    assert_eq!(rig.press(Control::Step), 3);
}

#[test]
fn nothing_more_is_asked_while_a_reply_is_owed() {
    let mut rig = Rig::new();
    rig.press(Control::PlayOrPause);
    assert!(rig.playback.tick(0.0).is_some());
    assert!((1..100).all(|second| rig.playback.tick(f64::from(second) * 1000.0).is_none()));
}

#[test]
fn previous_solution_skips_the_one_on_show() {
    let mut rig = Rig::new();
    let first = rig.press(Control::NextSolution);
    let second = rig.press(Control::NextSolution);
    rig.press(Control::Step);
    assert_eq!([(); 2].map(|()| rig.press(Control::PreviousSolution)), [second, first]);
    assert_eq!(rig.playback.previous_solution(), 0);
}

#[test]
fn a_breakpoint_pauses_playback() {
    let mut rig = Rig::new();
    rig.press(Control::Breakpoints(Breakpoints { depth: Some(2), ..Breakpoints::default() }));
    rig.press(Control::PlayOrPause);
    assert_eq!((rig.tick_for(5), rig.playback.is_playing), (6, false));
}

#[test]
fn no_control_leaves_a_range_of_steps() {
    let mut rig = Rig::new();
    rig.playback.steps = 100..=120;
    let forward = [Control::NextSolution, Control::NextBreakpoint, Control::Seek(Target::End)];
    let back =
        [Control::PreviousSolution, Control::PreviousBreakpoint, Control::Seek(Target::Check(1))];
    for (back, forward) in back.into_iter().zip(forward) {
        let presses = [back, Control::Back, forward, Control::Step, Control::Out];
        assert_eq!(presses.map(|control| rig.press(control)), [100, 100, 120, 120, 120]);
    }
    assert_eq!(rig.press(Control::PlayOrPause), 100, "playing at the end starts again");
    assert_eq!((rig.tick_for(9), rig.playback.is_playing), (120, false));
}

#[test]
fn a_blur_is_drawn_less_often_and_keeps_its_speed() {
    let mut rig = Rig::new();
    rig.press(Control::Speed(7));
    rig.press(Control::PlayOrPause);
    let mut frames = 0;
    for tick in 0..=50 {
        let command = rig.playback.tick(f64::from(tick) * 16.0);
        frames += u32::from(command.is_some());
        rig.answer(command);
    }
    assert_eq!((frames, rig.playback.position()), (11, 1 + 8000));
}
