//! Ties the steps of a listing's run to the steps of the search that it makes.

use crate::machine::Machine;
use crate::run::SLICE_FUEL;
use program::Marks;

/// The run is gone through from its start each time, which takes some 50 ms for this many steps.
const MOST_STEPS: u64 = 1_000_000;

/// Runs until `has_arrived` holds for the step of the run and that of the search, and returns the two.
pub(crate) fn follow(
    mut machine: Machine,
    marks: &Marks,
    has_arrived: &dyn Fn(u64, u64) -> bool,
) -> Option<(u64, u64)> {
    let mut search_step = 0;
    // By depth. A swap is also undone after a failed test, and that is no backtrack.
    let mut standing: Vec<u32> = Vec::new();
    while !has_arrived(machine.step, search_step) {
        if machine.step >= MOST_STEPS || machine.ending.is_some() {
            return None;
        }
        let (line, depth) =
            (if machine.step == 0 { 0 } else { machine.line() }, machine.frames.len());
        standing.resize(standing.len().max(depth + 1), 0);
        if line == marks.place {
            standing[depth] += 1;
            search_step += 1;
        } else if line == marks.undo && standing[depth] > 0 {
            standing[depth] -= 1;
            search_step += 1;
        } else if marks.others.contains(&line) {
            search_step += 1;
        }
        let next = machine.step + 1;
        while !machine.run(next, &mut { SLICE_FUEL }) && machine.ending.is_none() {}
    }
    Some((machine.step, search_step))
}
