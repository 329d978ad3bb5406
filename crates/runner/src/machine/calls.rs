//! Calls, returns and generators.

use super::{
    Done, Frame, Kind, Machine, NO_GENERATOR, Stop, Value, check_size, fault, refuse, throw,
};
use crate::code::Instruction;
use program::Fault;

/// A function that a native calls cannot be paused, so it must be short.
const FUEL_FOR_A_NATIVE: i64 = 2_000_000;
const MOST_WAITING_NATIVES: usize = 40;

impl Machine {
    /// The first index of the stack above the running call's registers.
    fn stack_top(&self) -> usize {
        self.frame().base as usize + self.function_of(self.frame()).registers
    }

    /// The first `filled` registers are set already.
    pub(super) fn push_frame(&mut self, function: u32, base: usize, filled: usize, result: usize) {
        let end = base + self.program.functions[function as usize].registers;
        if self.stack.len() < end {
            self.stack.resize(end, Value::Unset);
        }
        self.stack[base + filled..end].fill(Value::Unset);
        self.calls = self.calls.wrapping_add(1);
        self.frames.push(Frame {
            function,
            next: 0,
            base: base as u32,
            result: result as u32,
            called_at: self.step,
            serial: self.calls,
            generator: NO_GENERATOR,
        });
    }

    /// Calls `function` with one argument for each parameter, and what `closure` has captured.
    pub(crate) fn enter(
        &mut self,
        function: u32,
        closure: Value,
        arguments: &[Value],
        result: usize,
    ) -> Done<()> {
        let callee = &self.program.functions[function as usize];
        if arguments.len() != callee.parameters {
            return refuse(&*callee.name);
        }
        let captures = callee.captures;
        let base = self.open_call(function, result)?;
        let captured = self.heap.cells(closure).iter().take(captures);
        for (register, value) in self.stack[base..].iter_mut().zip(arguments.iter().chain(captured))
        {
            *register = *value;
        }
        Ok(())
    }

    /// Returns where the new call's registers begin.
    fn open_call(&mut self, function: u32, result: usize) -> Done<usize> {
        let callee = &self.program.functions[function as usize];
        // The library's own calls may go a little deeper, so that the limit is met in the student's code.
        let spare = if callee.is_shown { 0 } else { 50 };
        if self.frames.len() >= self.max_depth + spare {
            return fault(Fault::TooDeep {
                function: self.most_called(),
                depth: self.max_depth as u32,
            });
        }
        let base = self.stack_top();
        check_size(base as u64 * 2)?;
        self.push_frame(function, base, 0, result);
        Ok(base)
    }

    /// The student's function that fills the top of the stack.
    fn most_called(&self) -> String {
        let shown =
            self.frames.iter().rev().take(100).filter(|frame| self.function_of(frame).is_shown);
        let recent: Vec<u32> = shown.map(|frame| frame.function).collect();
        let most = recent
            .iter()
            .max_by_key(|function| recent.iter().filter(|other| other == function).count());
        most.map(|&function| self.program.functions[function as usize].name.to_string())
            .unwrap_or_default()
    }

    pub(super) fn leave(&mut self, value: Value) -> Done<()> {
        let [.., _, frame] = self.frames[..] else { return Err(Stop::Exit.into()) };
        self.pop_frame();
        if frame.generator == NO_GENERATOR {
            self.stack[frame.result as usize] = value;
            self.last_return = (frame.serial, value);
            return Ok(());
        }
        let caller = *self.frame();
        if let Instruction::Next { target, .. } =
            self.function_of(&caller).code[caller.next as usize - 1]
        {
            self.frame_mut().next = target;
        }
        Ok(())
    }

    /// Ends the running call for good.
    pub(super) fn pop_frame(&mut self) {
        if let Some(frame) = self.frames.pop()
            && frame.generator != NO_GENERATOR
        {
            let generator = self.heap.get_mut(frame.generator);
            generator.kind = Kind::Generator { function: frame.function, next: 0, is_over: true };
            generator.cells.clear();
        }
    }

    pub(super) fn suspend(&mut self) -> Done<()> {
        let Frame { function, next, base, .. } = *self.frame();
        let registers = self.stack[base as usize..self.stack_top()].to_vec();
        let generator =
            self.heap.new_object(Kind::Generator { function, next, is_over: false }, registers);
        self.leave(generator)
    }

    pub(super) fn yield_value(&mut self, value: Value) {
        let (frame, top) = (*self.frame(), self.stack_top());
        let generator = self.heap.get_mut(frame.generator);
        generator.kind =
            Kind::Generator { function: frame.function, next: frame.next, is_over: false };
        generator.cells.extend_from_slice(&self.stack[frame.base as usize..top]);
        self.frames.pop();
        self.stack[frame.result as usize] = value;
        self.last_return = (frame.serial, value);
    }

    /// One turn of a `for` loop.
    pub(super) fn next_item(&mut self, to: usize, state: usize, exit: u32) -> Done<()> {
        let source = self.stack[state];
        let item = match self.heap.object(source).map(|object| (&object.kind, &object.cells)) {
            Some((Kind::List | Kind::Tuple, cells)) => {
                let position = self.stack[state + 1].as_integer();
                self.stack[state + 1] = Value::Whole(position + 1);
                cells.get(position as usize).copied()
            }
            Some((Kind::Generator { is_over: true, .. }, _)) => None,
            Some((Kind::Generator { .. }, cells)) if cells.is_empty() => {
                return throw("ValueError", "generator already executing");
            }
            Some((&Kind::Generator { function, next, .. }, _)) => {
                let (base, id) = (self.open_call(function, to)?, source.id().unwrap_or_default());
                let registers = &mut self.heap.get_mut(id).cells;
                self.stack[base..base + registers.len()].copy_from_slice(registers);
                registers.clear();
                self.frame_mut().next = next;
                self.frame_mut().generator = id;
                return Ok(());
            }
            _ => self.program.runtime.clone().next(self, state)?,
        };
        match item {
            Some(item) => self.stack[to] = item,
            None => self.frame_mut().next = exit,
        }
        Ok(())
    }

    /// Lets a native run a short function of the program, such as `toString`, which `begin` calls.
    /// Its lines are no steps, and no garbage is collected meanwhile.
    pub(crate) fn call_now(
        &mut self,
        begin: impl FnOnce(&mut Self, usize) -> Done<()>,
    ) -> Done<Value> {
        if self.waiting_natives >= MOST_WAITING_NATIVES {
            return fault(Fault::TooDeep {
                function: self.most_called(),
                depth: MOST_WAITING_NATIVES as u32,
            });
        }
        let (depth, step, last_return) = (self.frames.len(), self.step, self.last_return);
        // Every function has a spare register at its top.
        let result = self.stack_top() - 1;
        self.waiting_natives += 1;
        let outcome = begin(self, result).and_then(|()| self.finish_call(depth));
        self.waiting_natives -= 1;
        while self.frames.len() > depth {
            self.pop_frame();
        }
        self.step = step;
        self.last_return = last_return;
        outcome.map(|()| self.stack[result])
    }

    fn finish_call(&mut self, depth: usize) -> Done<()> {
        let (program, mut fuel) = (self.program.clone(), FUEL_FOR_A_NATIVE);
        while self.frames.len() > depth {
            if let Some(instruction) = self.run_fast(&program, u64::MAX, &mut fuel)
                && let Err(stop) = self.execute(&program, instruction, &mut fuel)
            {
                self.recover(*stop, depth)?;
            }
            fuel -= 4;
            check_size(self.heap.size as u64 / 2)?;
            if fuel <= 0
                && let Some(frame) = self.frames.get(depth)
            {
                return refuse(&*self.function_of(frame).name);
            }
        }
        Ok(())
    }
}
