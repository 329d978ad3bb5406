use super::*;
use protocol::{CostState, Frame, Travel};
use solver::engine::{Arrival, Breakpoints, Goal, Motion, Target};
use solver::puzzles::queens::{Algorithm, Givens};
use solver::puzzles::{Problem, Setup};
use std::cell::Cell;

/// A handler under a clock that gains a millisecond each time it is read.
#[derive(Default)]
struct Bench {
    handler: Handler,
    clock: Cell<f64>,
    reports: Vec<Report>,
    is_hidden: bool,
}

impl Bench {
    fn slice(&mut self) -> bool {
        let now = || self.clock.replace(self.clock.get() + 1.0);
        self.handler.run_slice(&now, &mut |report| self.reports.push(report))
    }

    fn ask(&mut self, request: Request) {
        self.handler.receive(self.handler.id + 1, request);
        self.slice();
    }

    fn command(&mut self, command: Command) -> Frame {
        self.ask(Request::Watch { command, may_index: !self.is_hidden });
        match self.reports.pop() {
            Some(Report { reply: Some(Reply::Frame(frame)), .. }) => frame,
            other => panic!("expected a frame, got {other:?}"),
        }
    }

    fn settle(&mut self, command: Command) -> Frame {
        let mut frame = self.command(command);
        while matches!(frame.travel, Travel::Running | Travel::Retracing) {
            frame = self.command(Command::Peek);
        }
        frame
    }

    fn steps_after(&mut self, lead: usize, motion: Motion) -> Vec<u64> {
        let frame = self.settle(Command::Go { lead, motion });
        frame.lanes.iter().map(|lane| lane.snapshot.counters.step).collect()
    }
}

fn queens(n: u16, algorithm: Algorithm) -> Setup {
    Setup { problem: Problem::Queens(Givens::none(n).unwrap(), algorithm), goal: Goal::All }
}

#[test]
fn a_search_opens_at_the_moment_asked_for() {
    let open = Command::Open { setups: vec![queens(8, Algorithm::Scan)], at: Target::Solution(1) };
    let frame = Bench::default().settle(open);
    assert_eq!(frame.lanes[0].snapshot.counters.checks, 876);
    assert_eq!(frame.travel, Travel::Arrived(Arrival::Reached));
}

#[test]
fn only_a_page_in_sight_is_indexed_for() {
    let mut bench = Bench { is_hidden: true, ..Bench::default() };
    let indexed = |frame: Frame| (frame.indexing, frame.lanes[0].reach.indexed.step);
    bench.settle(Command::Open { setups: vec![queens(16, Algorithm::Scan)], at: Target::Step(0) });
    assert!(!bench.slice());
    assert_eq!(indexed(bench.command(Command::Peek)), (false, 0));
    bench.is_hidden = false;
    assert!(bench.command(Command::Peek).indexing && bench.slice());
    bench.is_hidden = true;
    let stopped = indexed(bench.command(Command::Peek));
    assert!(!bench.slice() && stopped.1 > 0);
    assert_eq!(indexed(bench.command(Command::Peek)), (false, stopped.1));
}

#[test]
fn a_running_search_sends_nothing_unasked_and_can_be_stopped() {
    let mut bench = Bench::default();
    bench.settle(Command::Open { setups: vec![queens(20, Algorithm::Scan)], at: Target::Step(0) });
    let motion = Motion::Forward { until: u64::MAX, breakpoints: Breakpoints::default() };
    assert_eq!(bench.command(Command::Go { lead: 0, motion }).travel, Travel::Running);
    assert!((0..10).all(|_| bench.slice()));
    assert_eq!(bench.reports, []);
    assert_eq!(bench.steps_after(0, Motion::Seek(Target::Step(77))), [77]);
}

#[test]
fn the_end_of_an_endless_search_is_refused() {
    let first_by_force = Setup { goal: Goal::First, ..queens(17, Algorithm::Brute) };
    for setup in [queens(32, Algorithm::Scan), first_by_force] {
        let frame = Bench::default().settle(Command::Open { setups: vec![setup], at: Target::End });
        assert!(matches!(frame.travel, Travel::Endless(_)));
        assert_eq!(frame.lanes[0].snapshot.counters.step, 0);
    }
}

#[test]
fn two_lanes_keep_to_one_step_until_the_shorter_ends() {
    let (short, long) = (3 * 2056 + 92, 19_924);
    for (algorithms, ends) in [
        ([Algorithm::Bits, Algorithm::Scan], [short, long]),
        ([Algorithm::Scan, Algorithm::Bits], [long, short]),
    ] {
        let mut bench = Bench::default();
        let setups = algorithms.map(|algorithm| queens(8, algorithm)).to_vec();
        bench.settle(Command::Open { setups, at: Target::Step(0) });
        assert_eq!(bench.steps_after(0, Motion::Seek(Target::End)), ends);
        assert_eq!(bench.steps_after(1, Motion::Seek(Target::Step(500))), [500, 500]);
        let play = Motion::Forward { until: 9000, breakpoints: Breakpoints::default() };
        assert_eq!(bench.steps_after(0, play), ends.map(|end| end.min(9000)));
        let at_first = bench.steps_after(0, Motion::Seek(Target::Solution(1)));
        assert_eq!(at_first[0], at_first[1]);
    }
}

#[test]
fn costs_stop_exactly_at_their_budget() {
    for (budget, state) in [(2056, CostState::Ended), (2055, CostState::OverBudget)] {
        let mut bench = Bench::default();
        bench.ask(Request::Costs { setups: vec![queens(8, Algorithm::Swap)], budget });
        while bench.slice() {}
        let Some(Report { reply: Some(Reply::Costs(costs)), busy: false, .. }) =
            bench.reports.pop()
        else {
            panic!("no final costs");
        };
        assert_eq!((costs[0].state, costs[0].counters.placements), (state, 2056));
    }
}

#[test]
fn a_long_job_reports_progress_until_it_is_cancelled() {
    let mut bench = Bench::default();
    bench.ask(Request::Costs { setups: vec![queens(20, Algorithm::Bits)], budget: u64::MAX });
    assert!((0..30).all(|_| bench.slice()));
    assert!(matches!(bench.reports[..], [Report { id: 1, busy: true, reply: Some(_) }, ..]));
    bench.ask(Request::Cancel);
    assert_eq!(bench.reports.pop(), Some(Report { id: 2, reply: None, busy: false }));
    assert!(!bench.slice());
}
