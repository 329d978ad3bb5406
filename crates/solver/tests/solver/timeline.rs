//! However the timeline gets to a step, it shows what stepping there shows.

use crate::setups::{events, knight, queens, seeded, small_setup, snapshots, totals};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use solver::engine::{
    Arrival, Breakpoints, Event, Goal, Motion, Run, Snapshot, StepKind, Target, Timeline,
};
use solver::puzzles::knight::{MoveOrder, Order};
use solver::puzzles::queens::Algorithm;
use solver::{Random, Size, Square};

/// Fractions are of the search's own total, and above 1 they overshoot it.
#[derive(Clone, Debug)]
enum Action {
    Step(f64),
    Check(f64),
    Solution(f64),
    End,
    Back,
    Over,
    Out,
    Forward(f64, Breakpoints),
    Backward(Breakpoints),
    IndexAhead(u64),
    /// Runs one slice of a move, and then drops it for a seek.
    ChangeOfMind(Breakpoints, f64),
}

fn action() -> impl Strategy<Value = Action> {
    let fraction = || 0.0..1.2;
    prop_oneof![
        fraction().prop_map(Action::Step),
        fraction().prop_map(Action::Check),
        fraction().prop_map(Action::Solution),
        Just(Action::End),
        Just(Action::Back),
        Just(Action::Over),
        Just(Action::Out),
        (fraction(), breakpoints()).prop_map(|(until, points)| Action::Forward(until, points)),
        breakpoints().prop_map(Action::Backward),
        prop_oneof![0..700u64, Just(u64::MAX)].prop_map(Action::IndexAhead),
        (breakpoints(), fraction()).prop_map(|(points, step)| Action::ChangeOfMind(points, step)),
    ]
}

fn breakpoints() -> impl Strategy<Value = Breakpoints> {
    let kinds = vec![StepKind::Check, StepKind::Place, StepKind::Solution, StepKind::Backtrack];
    let square = (0..6u16, 0..6u16).prop_map(|(row, col)| Square::new(row, col));
    (subsequence(kinds, 0..2), vec(square, 0..2), proptest::option::of(0..12usize))
        .prop_map(|(kinds, squares, depth)| Breakpoints { kinds, squares, depth })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_journey_equals_stepping(
        setup in small_setup(),
        journey in vec((action(), prop_oneof![1..5u64, 1..2000u64, Just(u64::MAX)]), 1..25),
    ) {
        let steps = snapshots(&setup);
        let mut timeline = Timeline::new(Run::new(&setup));
        for (action, budget) in journey {
            let here = timeline.position() as usize;
            let Some((motion, step, arrival)) = plan(&mut timeline, &steps, here, action) else {
                continue;
            };
            prop_assert_eq!(go(&mut timeline, motion.clone(), budget), arrival, "{:?}", motion);
            prop_assert_eq!(&timeline.snapshot(), &steps[step], "{:?} from {}", motion, here);
        }
    }
}

#[test]
fn seeking_equals_stepping_after_the_checkpoints_are_thinned() {
    let corner = Square::new(0, 0);
    let setups = [
        queens(11, Algorithm::Scan, Goal::All),
        queens(12, Algorithm::Swap, Goal::All),
        knight(Size::square(5), corner, Order::Warnsdorff, Goal::All),
    ];
    let mut random = Random::new(2);
    for setup in setups {
        let total = totals(&setup).step;
        assert!(total > 2 * 256 * 4096, "too short to be thinned: {total}");
        let mut timeline = Timeline::new(Run::new(&setup));
        let mut seen: Vec<Snapshot> = Vec::new();
        for _ in 0..30 {
            let step = random.below(total as usize) as u64;
            for back in [0, 1, 2, 5000, 5001] {
                let (target, budget) = (step.saturating_sub(back), 1 << random.below(20));
                go(&mut timeline, Motion::Seek(Target::Step(target)), budget);
                assert_eq!(timeline.position(), target);
                seen.push(timeline.snapshot());
            }
            let solutions = timeline.snapshot().counters.solutions;
            let at_solutions =
                Breakpoints { kinds: vec![StepKind::Solution], ..Default::default() };
            let on_one = timeline.snapshot().event == Some(Event::Solution);
            go(&mut timeline, Motion::Backward(at_solutions), 3000);
            let found = timeline.snapshot();
            assert_eq!(found.counters.solutions, solutions - u64::from(on_one));
            assert!(matches!(found.event, None | Some(Event::Solution)));
            seen.push(found);
        }
        seen.sort_by_key(|snapshot| snapshot.counters.step);
        let mut run = Run::new(&setup);
        for snapshot in seen {
            run.advance_to(snapshot.counters.step);
            assert_eq!(snapshot, run.snapshot());
        }
    }
}

#[test]
fn a_knights_long_run_equals_single_steps() {
    let mut random = Random::new(3);
    for (rows, cols) in [(3, 4), (5, 5), (6, 6), (8, 8), (3, 8), (8, 4), (3, 20), (32, 32)] {
        let shuffled = Order::Custom(MoveOrder::new([3, 7, 0, 5, 2, 6, 1, 4]).unwrap());
        for order in [Order::Clockwise, Order::Warnsdorff, Order::Edges, shuffled] {
            let size = Size::new(rows, cols);
            let setup = knight(size, size.square_at(random.below(size.area())), order, Goal::All);
            let (mut running, mut stepping) = (Run::new(&setup), Run::new(&setup));
            for _ in 0..25 {
                let steps = random.below(6000) as u64;
                running.advance_to(running.counters().step + steps);
                (0..steps).for_each(|_| _ = stepping.step());
                assert_eq!(running.snapshot(), stepping.snapshot(), "{setup:?}");
            }
        }
    }
}

#[test]
fn a_knights_return_is_found_from_a_later_step() {
    let setup = knight(Size::square(8), Square::new(0, 0), Order::Clockwise, Goal::First);
    let (mut timeline, mut stepping) = (Timeline::new(Run::new(&setup)), Run::new(&setup));
    let mut random = Random::new(4);
    for _ in 0..40 {
        stepping.advance_to(stepping.counters().step + random.below(300) as u64);
        let target = stepping.snapshot().step_over();
        for moment in [Target::Step(100_000), target] {
            timeline.start(Motion::Seek(moment));
            while timeline.travel(1 << 15).is_none() {}
        }
        assert_eq!(timeline.snapshot(), Run::new(&setup).run_to(target).snapshot());
    }
}

#[test]
fn the_profile_sums_up_each_span_of_steps() {
    let tours = knight(Size::square(5), Square::new(2, 2), Order::Clockwise, Goal::All);
    for setup in
        [queens(5, Algorithm::Scan, Goal::All), queens(10, Algorithm::Flags, Goal::All), tours]
    {
        let mut timeline = Timeline::new(Run::new(&setup));
        while !timeline.is_fully_indexed() {
            timeline.index_ahead(777);
        }
        assert_eq!((timeline.indexed(), timeline.position()), (totals(&setup), 0));
        let (events, profile) = (events(&setup), timeline.profile());
        assert_eq!(profile.spans.len(), events.len().div_ceil(profile.width as usize));
        let mut depth = 0;
        for (span, events) in profile.spans.iter().zip(events.chunks(profile.width as usize)) {
            let mut depths = Vec::new();
            for kind in events.iter().map(|event| event.kind()) {
                depth += u16::from(kind == StepKind::Place);
                depth -= u16::from(kind == StepKind::Backtrack);
                depths.push(depth);
            }
            assert_eq!(Some(&span.shallowest), depths.iter().min());
            assert_eq!(Some(&span.deepest), depths.iter().max());
            assert_eq!(span.has_solution, events.contains(&Event::Solution));
        }
    }
}

#[test]
fn running_back_with_no_breakpoint_retraces_nothing() {
    let mut timeline = Timeline::new(Run::new(&queens(10, Algorithm::Scan, Goal::All)));
    go(&mut timeline, Motion::Seek(Target::End), u64::MAX);
    timeline.start(Motion::Backward(Breakpoints::default()));
    assert_eq!((timeline.travel(1), timeline.position()), (Some(Arrival::RanOut), 0));
}

/// Also holds each slice to its budget.
fn go(timeline: &mut Timeline, motion: Motion, budget: u64) -> Arrival {
    timeline.start(motion);
    loop {
        let indexed = timeline.indexed().step;
        let arrival = timeline.travel(budget);
        assert!(timeline.indexed().step - indexed <= budget);
        if let Some(arrival) = arrival {
            return arrival;
        }
    }
}

/// The action's motion, and where and how it should arrive, read off the stored steps.
fn plan(
    timeline: &mut Timeline,
    steps: &[Snapshot],
    here: usize,
    action: Action,
) -> Option<(Motion, usize, Arrival)> {
    let last = steps.len() - 1;
    let (totals, now) = (steps[last].counters, &steps[here]);
    let part = |fraction: f64, total: u64| (fraction * (total + 1) as f64) as u64;
    let seek = |target: Target, from: usize, is_there: &dyn Fn(&Snapshot) -> bool| {
        let found = (from..=last).find(|&step| is_there(&steps[step]));
        let reached = found.is_some() || target == Target::End;
        let arrival = if reached { Arrival::Reached } else { Arrival::RanOut };
        (Motion::Seek(target), found.unwrap_or(last), arrival)
    };
    let to_step = |step: u64| seek(Target::Step(step), 0, &|at| at.counters.step == step);
    Some(match action {
        Action::Step(fraction) => to_step(part(fraction, totals.step)),
        Action::Back => to_step(here.saturating_sub(1) as u64),
        Action::End => seek(Target::End, 0, &|_| false),
        Action::Check(fraction) => {
            let count = part(fraction, totals.checks);
            seek(Target::Check(count), 0, &|at| at.counters.checks >= count)
        }
        Action::Solution(fraction) => {
            let count = part(fraction, totals.solutions + 1);
            seek(Target::Solution(count), 0, &|at| at.counters.solutions == count)
        }
        Action::Over => {
            let is_call = matches!(now.event, Some(Event::Place(_)));
            seek(now.step_over(), here + 1, &|at| !is_call || at.path.len() < now.path.len())
        }
        Action::Out => seek(now.step_out(), here + 1, &|at| at.path.len() < now.active_level()),
        Action::Forward(fraction, breakpoints) => {
            let until = here + part(fraction, totals.step) as usize;
            let hit = (here + 1..=until.min(last)).find(|&step| is_hit(&breakpoints, &steps[step]));
            let (step, arrival) = match hit {
                Some(step) => (step, Arrival::Breakpoint),
                None if until > last => (last, Arrival::RanOut),
                None => (until, Arrival::Reached),
            };
            (Motion::Forward { until: until as u64, breakpoints }, step, arrival)
        }
        Action::Backward(breakpoints) => {
            let hit = (0..here).rfind(|&step| is_hit(&breakpoints, &steps[step]));
            let arrival = if hit.is_some() { Arrival::Breakpoint } else { Arrival::RanOut };
            (Motion::Backward(breakpoints), hit.unwrap_or(0), arrival)
        }
        Action::IndexAhead(budget) => {
            timeline.index_ahead(budget);
            assert_eq!(timeline.snapshot(), *now);
            return None;
        }
        Action::ChangeOfMind(breakpoints, fraction) => {
            timeline.start(Motion::Backward(breakpoints));
            timeline.travel(3);
            to_step(part(fraction, totals.step))
        }
    })
}

fn is_hit(breakpoints: &Breakpoints, at: &Snapshot) -> bool {
    let Some(event) = at.event else { return false };
    breakpoints.kinds.contains(&event.kind())
        || breakpoints.squares.iter().any(|&square| event.square() == Some(square))
        || matches!(event, Event::Place(_)) && breakpoints.depth == Some(at.path.len())
}
