//! What happens when an instruction stops: a handler takes over, or the run ends.

use super::{Done, Machine, Stop, Value, fault};
use crate::code::{DISCARD, Slot, Variable};
use program::{Ending, Fault, Remark};

impl Machine {
    pub(super) fn handle(&mut self, stop: Stop) {
        let Err(stop) = self.recover(stop, 0) else { return };
        let line = self.line();
        let ending = match *stop {
            Stop::Fault(fault) => self.ending_of(fault),
            Stop::Throw(exception) => self.ending_of_exception(exception),
            Stop::NeedsInput => Ending::NeedsInput { line },
            Stop::Exit => Ending::Normally,
            Stop::Limit(limit) => Ending::Limit { line, limit },
            Stop::Unsupported(name) => Ending::Unsupported { line, name },
            Stop::Drain(_) => unreachable!("recovering drains the generator"),
        };
        self.end(ending);
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            self.ending = Some(ending);
            self.step += 1;
        }
    }

    /// Carries on if it can, with no handler below the call at `floor`.
    pub(super) fn recover(&mut self, stop: Stop, floor: usize) -> Done<()> {
        let runtime = self.program.runtime.clone();
        if let Stop::Drain(generator) = stop {
            let caller = self.frames.len() - 1;
            return match runtime.call(self, self.library("_drain"), vec![generator], DISCARD.at(0))
            {
                Ok(()) => {
                    self.frames[caller].next -= 1;
                    Ok(())
                }
                Err(stop) => self.recover(*stop, floor),
            };
        }
        let handler_in = |depth: usize| {
            let frame = &self.frames[depth];
            Some((
                depth,
                self.function_of(frame).sites[frame.next.saturating_sub(1) as usize].handler?,
            ))
        };
        let Some((depth, handler)) = (floor..self.frames.len()).rev().find_map(handler_in) else {
            return Err(stop.into());
        };
        let (exception, ending) = match stop {
            Stop::Throw(exception) => (exception, self.ending_of_exception(exception)),
            Stop::Fault(ref found) if let Some(exception) = runtime.exception_for(self, found) => {
                (exception, self.ending_of(found.clone()))
            }
            _ => return Err(stop.into()),
        };
        self.thrown = exception;
        self.uncaught = Some(ending);
        while self.frames.len() > depth + 1 {
            self.pop_frame();
        }
        self.frame_mut().next = handler;
        Ok(())
    }

    fn ending_of_exception(&mut self, exception: Value) -> Ending {
        match &self.uncaught {
            // It is thrown on by a handler that did not want it.
            Some(ending) if exception == self.thrown => ending.clone(),
            _ => match self.program.runtime.clone().describe_exception(self, exception) {
                Some(fault) => self.ending_of(fault),
                None => Ending::Normally,
            },
        }
    }

    fn ending_of(&self, mut fault: Fault) -> Ending {
        let can_run_on = matches!(
            fault,
            Fault::NoReturn(_) | Fault::OutOfRange { .. } | Fault::Unset(_) | Fault::Dangling(_)
        );
        match &mut fault {
            Fault::Unset(name) | Fault::Empty(name) if name.is_empty() => {
                name.push_str(self.subject())
            }
            Fault::OutOfRange { name, .. } | Fault::Dangling(name) | Fault::Null(name)
                if name.is_empty() =>
            {
                name.push_str(container_of(self.subject()));
            }
            _ => {}
        }
        Ending::Fault {
            line: self.line(),
            fault,
            can_run_on: can_run_on && self.program.is_c() && !self.runs_on,
        }
    }

    /// What the student's running instruction reaches for, as the source spells it.
    fn subject(&self) -> &str {
        let frame = self.frames.iter().rev().find(|frame| self.line_of(frame) > 0);
        let subject = frame
            .and_then(|frame| self.function_of(frame).subjects.get(&frame.next.saturating_sub(1)));
        subject.map_or("", |subject| subject)
    }

    /// A fault that real C would not notice. When running on, the value read is 0.
    pub(crate) fn forgive(&mut self, found: Fault) -> Done<Value> {
        if !self.runs_on {
            return fault(found);
        }
        self.remark(Remark::RanOn);
        Ok(Value::Int(0))
    }

    pub(super) fn variable_name(&self, slot: Slot) -> String {
        let frame = self.frame();
        if self.line_of(frame) == 0 {
            return String::new();
        }
        let variables = self.function_of(frame).variables.iter().rev().chain(&self.program.globals);
        let is_it = |variable: &&Variable| {
            variable.slot == slot && variable.scope.contains(&(frame.next - 1))
        };
        variables
            .into_iter()
            .find(is_it)
            .map(|variable| variable.name.to_string())
            .unwrap_or_default()
    }
}

/// `board[row]` of `board[row][col]`, and `node` of `node->next` or `*node`.
fn container_of(subject: &str) -> &str {
    let mut open = 0;
    for (at, letter) in subject.char_indices().rev() {
        open += i32::from(letter == ']') - i32::from(letter == '[');
        if open == 0 && "[.>".contains(letter) {
            return subject[..at].trim_end_matches('-');
        }
    }
    subject.trim_start_matches('*')
}
