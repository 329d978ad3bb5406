//! The tree of the latest calls. No trace is kept, so the latest steps are run again to find them.

use crate::machine::{Frame, Machine, Value};
use crate::run::{Running, SLICE_FUEL};
use program::Call;

const STEPS_LOOKED_BACK: u64 = 1500;
const MOST_FINISHED: usize = 50;
const MOST_OPEN: usize = 40;

/// A number or a truth. Anything larger would crowd the tree.
pub(crate) fn brief(machine: &Machine, value: Value) -> Option<String> {
    match value {
        Value::Bool(truth) if machine.program.language == program::Language::Python => {
            Some(if truth { "True" } else { "False" }.to_owned())
        }
        Value::Bool(truth) => Some(truth.to_string()),
        Value::Char(code @ 32..127) => Some(format!("'{}'", code as u8 as char)),
        Value::Double(_) | Value::Float(_) => {
            value.real().map(|number| format!("{:?}", number as f32))
        }
        _ => value.integer().map(|number| number.to_string()),
    }
}

/// `place(board, 2)`: a parameter that holds more than a number goes by its name.
pub(crate) fn label(machine: &Machine, frame: &Frame) -> String {
    let function = machine.function_of(frame);
    let parameters = function
        .variables
        .iter()
        .take(function.parameters)
        .filter(|variable| !["this", "self"].contains(&&*variable.name));
    let text = |variable: &crate::code::Variable| {
        let value = machine.stack[variable.slot.at(frame.base as usize)];
        let value =
            if variable.is_indirect { machine.peek(value, 0).unwrap_or(value) } else { value };
        brief(machine, value).unwrap_or_else(|| variable.name.to_string())
    };
    format!("{}({})", function.name, parameters.map(text).collect::<Vec<_>>().join(", "))
}

#[derive(Default)]
struct Tree {
    calls: Vec<Call>,
    /// For each call that has not returned: its place among the frames, its serial number, and its place in `calls`.
    open: Vec<(usize, u32, usize)>,
}

impl Tree {
    fn follow(&mut self, machine: &Machine) {
        let has_returned = |&mut (place, serial, _): &mut (usize, u32, usize)| {
            machine.frames.get(place).is_none_or(|frame| frame.serial != serial)
        };
        while let Some((_, serial, call)) = self.open.pop_if(has_returned) {
            let value = if machine.last_return.0 == serial {
                brief(machine, machine.last_return.1)
            } else {
                None
            };
            self.calls[call].returned = Some(value.unwrap_or_default());
            self.calls[call].returned_at = machine.step;
        }
        let first = self
            .open
            .last()
            .map_or(0, |open| open.0 + 1)
            .max(machine.frames.len().saturating_sub(MOST_OPEN));
        for (place, frame) in machine
            .frames
            .iter()
            .enumerate()
            .skip(first)
            .filter(|(_, frame)| machine.function_of(frame).is_shown)
        {
            self.calls.push(Call {
                label: label(machine, frame),
                depth: self.open.len() as u32,
                step: frame.called_at + 1,
                returned: None,
                returned_at: 0,
                from_line: place
                    .checked_sub(1)
                    .map_or(0, |caller| machine.line_of(&machine.frames[caller])),
            });
            self.open.push((place, frame.serial, self.calls.len() - 1));
        }
    }
}

pub(super) fn recent(running: &Running, machine: &Machine) -> Vec<Call> {
    let (start, mut tree, mut fuel) =
        (machine.step.saturating_sub(STEPS_LOOKED_BACK), Tree::default(), 20 * SLICE_FUEL);
    let mut past = running.checkpoints.before(start).clone();
    let mut until = start;
    while until < machine.step && past.run(until, &mut fuel) {
        tree.follow(&past);
        until += 1;
    }
    tree.follow(machine);
    // From the latest backwards: what is still open, the last few that finished, and whatever those are inside.
    let (mut kept, mut finished, mut needed_below) = (Vec::new(), 0, 0);
    for call in tree.calls.into_iter().rev() {
        finished += usize::from(call.returned.is_some());
        if (call.returned.is_none() || finished <= MOST_FINISHED || call.depth < needed_below)
            && kept.len() < MOST_FINISHED + MOST_OPEN
        {
            needed_below = call.depth;
            kept.push(call);
        }
    }
    kept.reverse();
    kept
}
