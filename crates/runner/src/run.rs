//! A program's run from its start, with the checkpoints that let any step of it be opened again.

use crate::machine::{Kind, Machine, Value};
use crate::{c, java, python};
use program::{Ending, Language, Launch, Limit, Outcome, Returned, limits};
use solver::engine::{Checkpoint, Checkpoints};

/// The methods of LeetCode's problems 51 and 52.
pub(crate) const LEETCODE_METHODS: [&str; 2] = ["solveNQueens", "totalNQueens"];

/// One slice of work: about a millisecond.
pub(crate) const SLICE_STEPS: u64 = 40_000;
pub(crate) const SLICE_FUEL: i64 = 100_000;

const FIRST_INTERVAL: u64 = 32_768;
const CHECKPOINT_BYTES: usize = 40 << 20;

pub struct Run {
    /// The error is why it would not compile.
    pub(crate) state: Result<Running, Ending>,
}

pub(crate) struct Running {
    /// The furthest step so far.
    pub(crate) frontier: Machine,
    pub(crate) checkpoints: Checkpoints<Machine>,
    /// The step at which to look for an endless loop again.
    next_probe: u64,
}

impl Checkpoint for Machine {
    fn position(&self) -> u64 {
        self.step
    }

    fn bytes_beyond(&self, earlier: Option<&Self>) -> usize {
        Machine::bytes_beyond(self, earlier)
    }
}

pub(crate) fn start(launch: &Launch) -> Result<Machine, Ending> {
    for (text, most, limit) in [
        (&launch.source, limits::SOURCE_BYTES, Limit::Source),
        (&launch.input, limits::INPUT_BYTES, Limit::Input),
    ] {
        if text.len() > most {
            return Err(Ending::Limit { line: 0, limit });
        }
    }
    let source = launch.source.replace("\r\n", "\n").replace('\r', "\n");
    let program = match launch.language {
        Language::C | Language::Cpp => c::compile(launch, &source),
        Language::Java => java::compile(launch, &source),
        Language::Python => python::compile(launch, &source),
    };
    Ok(Machine::new(program.map_err(|ending| *ending)?, launch))
}

impl Run {
    pub fn new(launch: &Launch) -> Self {
        let running = |frontier: Machine| Running {
            checkpoints: Checkpoints::new(frontier.clone(), FIRST_INTERVAL, CHECKPOINT_BYTES),
            frontier,
            next_probe: SLICE_STEPS,
        };
        Self { state: start(launch).map(running) }
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.state.as_ref().map_or_else(Some, |running| running.frontier.ending.as_ref())
    }

    pub fn steps(&self) -> u64 {
        self.state.as_ref().map_or(0, |running| running.frontier.step)
    }

    /// Runs for about a millisecond, and says whether the run has ended.
    pub fn work(&mut self) -> bool {
        if let Ok(running) = &mut self.state {
            running.extend();
        }
        self.ending().is_some()
    }

    /// For a run that will never be stepped through. Work inside a library counts toward `most_steps` too.
    /// Gives the outcome and that work.
    pub fn finish_within(mut self, most_steps: u64, pulse: &mut dyn FnMut()) -> (Outcome, u64) {
        let work = self.work_within(most_steps, pulse);
        (self.outcome(usize::MAX), work)
    }

    /// The same, and a run that is then going round in a circle is known never to end.
    pub fn settle_within(mut self, most_steps: u64, pulse: &mut dyn FnMut()) -> Outcome {
        self.work_within(most_steps, pulse);
        if let Ok(Running { frontier, .. }) = &mut self.state
            && frontier.ending.is_none()
            && frontier.repeats_itself()
        {
            frontier.ending = Some(Ending::Never { line: frontier.line() });
        }
        self.outcome(usize::MAX)
    }

    fn work_within(&mut self, most_steps: u64, pulse: &mut dyn FnMut()) -> u64 {
        let mut work = 0;
        while let Ok(Running { frontier, .. }) = &mut self.state
            && frontier.ending.is_none()
            && work < most_steps
        {
            let (before, mut fuel) = (frontier.step, SLICE_FUEL);
            frontier.run(before + SLICE_STEPS.min(most_steps - work), &mut fuel);
            work += (frontier.step - before).max((SLICE_FUEL - fuel) as u64 / 2).max(1);
            pulse();
        }
        work
    }

    /// Runs until each of `lines` has been run, and says whether that happened by `last_step`.
    pub fn passes_through(&mut self, lines: &[u32], last_step: u64) -> bool {
        let Ok(Running { frontier, .. }) = &mut self.state else { return false };
        let mut unseen = lines.to_vec();
        while !unseen.is_empty() && frontier.ending.is_none() && frontier.step < last_step {
            if !frontier.run(frontier.step + 1, &mut { SLICE_FUEL }) {
                break;
            }
            let line = frontier.line();
            unseen.retain(|&other| other != line);
        }
        unseen.is_empty()
    }

    /// Ends the run where it is, as one that has had all its time.
    pub fn give_up(&mut self) {
        if let Ok(Running { frontier, .. }) = &mut self.state {
            frontier.end(Ending::Limit { line: frontier.line(), limit: Limit::Steps });
        }
    }

    /// Its output has at most the last `most_bytes` bytes.
    pub fn outcome(&self, most_bytes: usize) -> Outcome {
        let ending = self.ending().cloned();
        let Ok(Running { frontier: machine, .. }) = &self.state else {
            return Outcome { ending, ..Outcome::default() };
        };
        let result = machine.program.bare_result.filter(|_slot| ending == Some(Ending::Normally));
        Outcome {
            steps: machine.step,
            calls: machine.calls,
            line: machine.line(),
            output: String::from_utf8_lossy(
                &machine.console.output(machine.console.printed.saturating_sub(most_bytes)),
            )
            .into_owned(),
            is_bare_class: machine.program.bare_result.is_some(),
            returned: result.map(|slot| returned(machine, machine.stack[slot.at(0)], 0)),
            typed_at: machine.console.typed_at.to_vec(),
            has_read_input: machine.console.has_read,
            remarks: machine.remarks.clone(),
            ending,
        }
    }
}

impl Running {
    pub(crate) fn extend(&mut self) {
        let (machine, mut fuel) = (&mut self.frontier, SLICE_FUEL);
        let goal = machine.step + SLICE_STEPS;
        while machine.ending.is_none() && machine.step < goal {
            let interval = self.checkpoints.interval();
            let next_checkpoint = (machine.step / interval + 1) * interval;
            if !machine.run(next_checkpoint.min(goal).min(self.next_probe), &mut fuel) {
                return;
            }
            if machine.step == next_checkpoint {
                self.checkpoints.keep(machine);
            }
            if machine.step == self.next_probe && machine.ending.is_none() {
                self.next_probe *= 2;
                if machine.repeats_itself() {
                    // No copy that is run again would end here, so this step is the last and no other is added.
                    machine.ending = Some(Ending::Never { line: machine.line() });
                }
            }
        }
    }
}

fn returned(machine: &Machine, value: Value, depth: usize) -> Returned {
    let value = machine.program.runtime.items_inside(machine, value).unwrap_or(value);
    match machine.heap.object(value).map(|object| (&object.kind, &object.cells)) {
        Some((Kind::Text { text, .. }, _)) => Returned::Text(text.to_string()),
        Some((Kind::Chars, cells)) => Returned::Text(
            String::from_utf8_lossy(
                &cells.iter().map(|cell| cell.as_integer() as u8).collect::<Vec<_>>(),
            )
            .into_owned(),
        ),
        // A board is three lists deep at most, and a list that holds itself has no end.
        Some((Kind::List | Kind::Tuple, cells))
            if depth < 3 && (depth == 0 || cells.len() <= 64) =>
        {
            Returned::List(cells.iter().map(|&cell| returned(machine, cell, depth + 1)).collect())
        }
        _ => value.integer().map_or(Returned::Nothing, Returned::Number),
    }
}
