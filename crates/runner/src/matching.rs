//! Marks a program by running it beside a right one.

use crate::Run;
use program::{Ending, Launch, Mismatch, Outcome};

/// Another right program may be this many times slower.
const SLOWER: u64 = 50;
const MOST_STEPS: u64 = 20_000_000;

/// The order of the lines is free, since a search may try its choices in any order.
pub fn mismatch(
    launch: &Launch,
    reference: &str,
    inputs: &[String],
    pulse: &mut dyn FnMut(),
) -> Option<Mismatch> {
    inputs.iter().find_map(|input| {
        let right = run(&Launch::new(reference, launch.language, input), MOST_STEPS, pulse);
        let own = run(
            &Launch::new(&launch.source, launch.language, input),
            (SLOWER * right.steps).clamp(200_000, MOST_STEPS),
            pulse,
        );
        let (extra, missing) =
            (first_beyond(&own.output, &right.output), first_beyond(&right.output, &own.output));
        let is_same = own.ending == Some(Ending::Normally) && extra.is_none() && missing.is_none();
        (!is_same).then(|| Mismatch { input: input.clone(), ending: own.ending, extra, missing })
    })
}

fn run(launch: &Launch, most_steps: u64, pulse: &mut dyn FnMut()) -> Outcome {
    let mut run = Run::new(launch);
    // A slice that gets nowhere is a loop inside a library.
    for _ in 0..2 + most_steps / 10_000 {
        if run.work() || run.steps() >= most_steps {
            break;
        }
        pulse();
    }
    run.outcome(usize::MAX)
}

fn first_beyond(text: &str, other: &str) -> Option<String> {
    let mut others: Vec<&str> = other.lines().map(str::trim).collect();
    let is_beyond = |line: &&str| {
        others.iter().position(|other| other == line).map(|at| others.swap_remove(at)).is_none()
    };
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .find(is_beyond)
        .map(|line| line.chars().take(200).collect())
}
