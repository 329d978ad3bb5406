//! Marks a program by running it beside a right one.

use crate::Run;
use program::{Ending, Launch, Mismatch};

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
        let (right, work) = Run::new(&Launch::new(reference, launch.language, input))
            .finish_within(MOST_STEPS, pulse);
        let budget = (SLOWER * work).clamp(200_000, MOST_STEPS);
        let (own, _) = Run::new(&Launch::new(&launch.source, launch.language, input))
            .finish_within(budget, pulse);
        let (extra, missing) =
            (first_beyond(&own.output, &right.output), first_beyond(&right.output, &own.output));
        let is_same = own.ending == Some(Ending::Normally) && extra.is_none() && missing.is_none();
        (!is_same).then(|| Mismatch { input: input.clone(), ending: own.ending, extra, missing })
    })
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
