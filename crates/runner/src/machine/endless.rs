//! Proves that a program never ends, by seeing it come back to a state that it was in.

use super::{Frame, Id, Kind, Machine, Value};
use std::collections::HashMap;

/// The longest cycle that is looked for, in lines.
const LONGEST_CYCLE: u64 = 5000;
/// How many cells one search for a cycle may compare.
const EFFORT: usize = 1_000_000;

impl Machine {
    pub(crate) fn repeats_itself(&self) -> bool {
        let mut later = self.clone();
        let (mut fuel, mut effort) = (200_000, EFFORT);
        while later.step < self.step + LONGEST_CYCLE
            && later.run(later.step + 1, &mut fuel)
            && later.ending.is_none()
        {
            if self.is_same_state(&later, &mut effort) {
                return true;
            }
        }
        false
    }

    /// What was printed makes no difference, and nor does where in the heap an object is.
    fn is_same_state(&self, other: &Self, effort: &mut usize) -> bool {
        let outside = |machine: &Self| {
            (machine.frames.len(), machine.console.read, machine.random, machine.clock_readings)
        };
        let place = |frame: &Frame| (frame.function, frame.next, frame.base, frame.result);
        if outside(self) != outside(other)
            || *effort == 0
            || !self.frames.iter().rev().map(place).eq(other.frames.iter().rev().map(place))
        {
            return false;
        }
        let top = self.frame().base as usize + self.function_of(self.frame()).registers;
        // Nearly always a counter differs, and that is quick to see.
        let pairs = self.stack[..top].iter().zip(&other.stack[..top]);
        let differs = |(a, b): (&Value, &Value)| a != b && a.integer().is_some();
        if let Some(distance) = pairs.rev().position(differs) {
            *effort = effort.saturating_sub(distance / 4);
            return false;
        }
        *effort = effort.saturating_sub(top);
        let mut pending: Vec<(Value, Value)> =
            self.stack[..top].iter().copied().zip(other.stack[..top].iter().copied()).collect();
        let (mut twins, mut twins_back) = (HashMap::<Id, Id>::new(), HashMap::<Id, Id>::new());
        while let Some(pair) = pending.pop() {
            let (mine, theirs) = match pair {
                (Value::Object(mine), Value::Object(theirs)) => (mine, theirs),
                (Value::Pointer(mine, a), Value::Pointer(theirs, b)) if a == b => (mine, theirs),
                (Value::Double(a), Value::Double(b)) if a.to_bits() == b.to_bits() => continue,
                (a, b) if a == b => continue,
                _ => return false,
            };
            match (twins.insert(mine, theirs), twins_back.insert(theirs, mine)) {
                (None, None) => {}
                (twin, twin_back) if twin == Some(theirs) && twin_back == Some(mine) => continue,
                _ => return false,
            }
            let (mine, theirs) = (self.heap.get(mine), other.heap.get(theirs));
            *effort = effort.saturating_sub(mine.cells.len() + 10);
            if mine.cells.len() != theirs.cells.len() || !is_same_kind(&mine.kind, &theirs.kind) {
                return false;
            }
            pending.push((mine.class, theirs.class));
            pending.extend(mine.cells.iter().copied().zip(theirs.cells.iter().copied()));
        }
        true
    }
}

fn is_same_kind(a: &Kind, b: &Kind) -> bool {
    match (a, b) {
        (Kind::Text { text: a, .. }, Kind::Text { text: b, .. }) => a == b,
        (Kind::Big(a), Kind::Big(b)) => a == b,
        (Kind::Closure(a), Kind::Closure(b)) => a == b,
        (Kind::Set { finger: a, .. }, Kind::Set { finger: b, .. }) => a == b,
        (
            Kind::Generator { function, next, .. },
            Kind::Generator { function: other, next: other_next, .. },
        ) => (function, next) == (other, other_next),
        _ => std::mem::discriminant(a) == std::mem::discriminant(b),
    }
}
