//! The machine: a stack of registers, a heap and a console. A copy of it is a checkpoint.

mod arithmetic;
mod calls;
mod console;
mod endless;
mod fast;
mod faults;
mod heap;
mod memory;
pub(crate) mod natives;
mod runtime;
mod slow;
mod value;

pub(crate) use arithmetic::{calculate, convert};
pub(crate) use heap::{Heap, Kind, Object};
pub(crate) use memory::C_ARRAY;
pub(crate) use runtime::Runtime;
pub(crate) use value::{ITSELF, Id, Value};

use crate::code::{Function, Program};
use console::Console;
use program::{Ending, Fault, Launch, Limit, Remark, limits};
use std::rc::Rc;

/// A function of a library that is written in Rust.
pub(crate) type Native = fn(&mut Machine, &[Value]) -> Done<Value>;

/// The error is boxed so that the usual result stays small.
pub(crate) type Done<T> = Result<T, Box<Stop>>;

/// Why an instruction did not finish.
#[derive(Debug)]
pub(crate) enum Stop {
    Fault(Fault),
    Throw(Value),
    /// A native needs all the items of this generator, and is tried again once it has them.
    Drain(Value),
    NeedsInput,
    Exit,
    Limit(Limit),
    Unsupported(String),
}

pub(crate) fn fault<T>(fault: Fault) -> Done<T> {
    Err(Stop::Fault(fault).into())
}

pub(crate) fn throw<T>(class: &str, message: impl Into<String>) -> Done<T> {
    fault(Fault::Thrown { class: class.to_owned(), message: message.into() })
}

pub(crate) fn refuse<T>(name: impl Into<String>) -> Done<T> {
    Err(Stop::Unsupported(name.into()).into())
}

/// Refuses a size before anything of that size is made.
pub(crate) fn check_size(cells: u64) -> Done<usize> {
    if cells > limits::CELLS as u64 {
        Err(Stop::Limit(Limit::Memory).into())
    } else {
        Ok(cells as usize)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Frame {
    pub(crate) function: u32,
    /// The index of its next instruction.
    pub(crate) next: u32,
    /// Where its registers begin in the stack.
    pub(crate) base: u32,
    /// Where in the stack its result goes.
    result: u32,
    /// The step that made the call.
    pub(crate) called_at: u64,
    /// Tells this call from others that had the same registers.
    pub(crate) serial: u32,
    /// The generator whose call this is, or else `NO_GENERATOR`.
    generator: Id,
}

const NO_GENERATOR: Id = Id::MAX;

#[derive(Clone)]
pub(crate) struct Machine {
    pub(crate) program: Rc<Program>,
    pub(crate) stack: Vec<Value>,
    pub(crate) frames: Vec<Frame>,
    pub(crate) heap: Heap,
    pub(crate) console: Console,
    /// Lines begun. The end of the run counts as one more.
    pub(crate) step: u64,
    pub(crate) ending: Option<Ending>,
    pub(crate) remarks: Vec<(u32, Remark)>,
    pub(crate) max_depth: usize,
    /// The latest call to return, and its value.
    pub(crate) last_return: (u32, Value),
    pub(crate) calls: u32,
    /// The exception on its way to a handler.
    thrown: Value,
    /// How the run ends if no handler keeps that exception.
    uncaught: Option<Ending>,
    runs_on: bool,
    random: u64,
    clock_readings: u32,
    /// How many natives are waiting for a function that they called.
    waiting_natives: usize,
    spare_arguments: Vec<Value>,
}

impl Machine {
    pub(crate) fn new(program: Program, launch: &Launch) -> Self {
        let mut machine = Self {
            stack: program.statics.clone(),
            frames: Vec::new(),
            heap: program.heap.clone(),
            console: Console::new(&launch.input, launch.waits_for_input),
            step: 0,
            ending: None,
            remarks: program.remarks.clone(),
            max_depth: program.runtime.max_depth(),
            last_return: (0, Value::Null),
            calls: 0,
            thrown: Value::Null,
            uncaught: None,
            runs_on: launch.runs_on && program.is_c(),
            random: 1,
            clock_readings: 0,
            waiting_natives: 0,
            spare_arguments: Vec::new(),
            program: Rc::new(program),
        };
        machine.push_frame(machine.program.entry, machine.stack.len(), 0, 0);
        machine
    }

    /// Runs until step `until` begins or the run ends, and says whether it got there.
    /// It stops short when `fuel` runs out, since a library's loop has no lines.
    pub(crate) fn run(&mut self, until: u64, fuel: &mut i64) -> bool {
        let program = self.program.clone();
        while self.ending.is_none() && self.step < until {
            if *fuel <= 0 {
                return false;
            }
            if let Some(instruction) = self.run_fast(&program, until, fuel) {
                let size = self.heap.size;
                if let Err(stop) = self.execute(&program, instruction, fuel) {
                    self.handle(*stop);
                }
                *fuel -= 4 + self.heap.size.saturating_sub(size) as i64 / 4;
                if self.heap.wants_collection() {
                    self.collect_garbage();
                }
            }
        }
        true
    }

    /// A copy that may do what the program never did, and so shares no output with it.
    pub(crate) fn detached(&self) -> Self {
        Self { console: Console::new("", false), ..self.clone() }
    }

    fn collect_garbage(&mut self) {
        let generators = self.frames.iter().filter(|frame| frame.generator != NO_GENERATOR);
        let others = generators
            .map(|frame| Value::Object(frame.generator))
            .chain([self.thrown, self.last_return.1]);
        self.heap.collect(self.stack.iter().copied().chain(others));
        if self.heap.size > limits::CELLS {
            self.handle(Stop::Limit(Limit::Memory));
        }
    }

    pub(crate) fn frame(&self) -> &Frame {
        self.frames.last().expect("the entry's frame is never popped")
    }

    fn frame_mut(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the entry's frame is never popped")
    }

    pub(crate) fn function_of(&self, frame: &Frame) -> &Function {
        &self.program.functions[frame.function as usize]
    }

    pub(crate) fn line_of(&self, frame: &Frame) -> u32 {
        self.function_of(frame).sites[frame.next.saturating_sub(1) as usize].line
    }

    /// The line of the student's source that is running, or that called the library.
    pub(crate) fn line(&self) -> u32 {
        self.frames
            .iter()
            .rev()
            .map(|frame| self.line_of(frame))
            .find(|&line| line > 0)
            .unwrap_or(0)
    }

    pub(crate) fn library(&self, name: &str) -> Value {
        self.program.library.get(name).map_or(Value::Null, |slot| self.stack[slot.at(0)])
    }

    pub(crate) fn remark(&mut self, remark: Remark) {
        if self.remarks.len() < 10 && !self.remarks.iter().any(|known| known.1 == remark) {
            self.remarks.push((self.line(), remark));
        }
    }

    /// The memory that this machine does not share with `other`.
    pub(crate) fn bytes_beyond(&self, other: Option<&Self>) -> usize {
        size_of::<Self>()
            + size_of_val(&self.stack[..])
            + size_of_val(&self.frames[..])
            + self.heap.bytes_beyond(other.map(|other| &other.heap))
    }
}
