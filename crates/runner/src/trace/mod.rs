//! A record of the start of a run: its lines, its calls, and every state of its arrays.

mod arrays;

use crate::inspect::{brief, label};
use crate::machine::Machine;
use crate::run::{SLICE_FUEL, start};
use arrays::Watcher;
use program::{Ending, Launch};
use std::rc::Rc;

/// What a cell holds if that is no number, character or truth.
pub const NO_VALUE: i32 = i32::MIN;
/// A trace ends before a recursion that has run away makes each of its steps slow.
const DEEPEST: usize = 400;

/// A step is named by its index in `steps`. The run's own number for it is one more.
#[derive(Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// In the order made. The first stands for whatever runs outside the student's functions.
    pub calls: Vec<Call>,
    pub arrays: Vec<Array>,
    /// `None` if the run goes on after the trace.
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub line: u32,
    pub call: usize,
    /// How many bytes had been printed when it began.
    pub printed: usize,
}

#[derive(Default)]
pub struct Call {
    pub function: u32,
    pub caller: usize,
    /// `place(2, 8)`
    pub label: String,
    /// Those that are whole numbers.
    pub arguments: Vec<i64>,
    pub first_step: usize,
    /// The last step that began before it returned.
    pub last_step: Option<usize>,
    /// As the language writes it, if it is a number or a truth.
    pub returned: Option<String>,
}

/// A variable or a field that holds an array, a list or a grid.
pub struct Array {
    pub name: String,
    pub states: Vec<ArrayState>,
}

pub struct ArrayState {
    /// The step that left it so.
    pub step: usize,
    /// A list of plain values is one row. Otherwise each item is a row: a list, a text or an object's fields.
    pub rows: Vec<Rc<[i32]>>,
    pub is_flat: bool,
    /// The same for as long as it is the same object.
    pub identity: u32,
    /// The same for each row that is a list.
    pub row_identities: Vec<u32>,
    /// The cell of a flat array that the step wrote last, even if its value did not change.
    pub written: Option<usize>,
}

impl Array {
    /// Its state when `step` began.
    pub fn before(&self, step: usize) -> Option<&ArrayState> {
        self.states[..self.states.partition_point(|state| state.step < step)].last()
    }
}

/// A call that has not returned: its place among the machine's frames, its serial number, and its index in the trace.
type OpenCall = (usize, u32, usize);

impl Trace {
    pub fn of(launch: &Launch, most_steps: usize) -> Self {
        let mut trace = Self { calls: vec![Call::default()], ..Self::default() };
        let mut machine = match start(launch) {
            Ok(machine) => machine,
            Err(ending) => return Self { ending: Some(ending), ..trace },
        };
        let (mut open, mut watcher) = (Vec::new(), Watcher::default());
        let mut fuel = 20 * SLICE_FUEL + 100 * most_steps as i64;
        while trace.steps.len() < most_steps
            && open.len() < DEEPEST
            && machine.run(machine.step + 1, &mut fuel)
        {
            watcher.look(&machine, trace.steps.len().saturating_sub(1), &mut trace.arrays);
            machine.heap.last_write = None;
            trace.follow_calls(&machine, &mut open);
            if machine.ending.is_some() {
                trace.ending = machine.ending;
                break;
            }
            let call = open.last().map_or(0, |call| call.2);
            trace.steps.push(Step { line: machine.line(), call, printed: machine.console.printed });
        }
        trace
    }

    fn follow_calls(&mut self, machine: &Machine, open: &mut Vec<OpenCall>) {
        let has_returned = |call: &mut OpenCall| {
            machine.frames.get(call.0).is_none_or(|frame| frame.serial != call.1)
        };
        while let Some((_, serial, index)) = open.pop_if(has_returned) {
            self.calls[index].last_step = Some(self.steps.len() - 1);
            if machine.last_return.0 == serial {
                self.calls[index].returned = brief(machine, machine.last_return.1);
            }
        }
        let first = open.last().map_or(0, |call| call.0 + 1);
        for (place, frame) in machine.frames.iter().enumerate().skip(first) {
            let function = machine.function_of(frame);
            if !function.is_shown {
                continue;
            }
            let arguments = machine.stack[frame.base as usize..].iter().take(function.parameters);
            self.calls.push(Call {
                function: frame.function,
                caller: open.last().map_or(0, |call| call.2),
                label: label(machine, frame),
                arguments: arguments.filter_map(|value| value.integer()).collect(),
                first_step: self.steps.len(),
                ..Call::default()
            });
            open.push((place, frame.serial, self.calls.len() - 1));
        }
    }
}
