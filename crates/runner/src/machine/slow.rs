//! Every instruction, on any values.

use super::{Done, Kind, Machine, Stop, Value, arithmetic, fault};
use crate::code::{Binary, DISCARD, Instruction, Program, Slot, Unary};
use program::{Fault, Remark};

impl Machine {
    pub(super) fn execute(
        &mut self,
        program: &Program,
        instruction: Instruction,
        fuel: &mut i64,
    ) -> Done<()> {
        let (runtime, base) = (&*program.runtime, self.frame().base as usize);
        let (to, value) = match instruction {
            Instruction::Line | Instruction::Copy { .. } | Instruction::Jump { .. } => {
                unreachable!("the fast loop does all of these")
            }
            Instruction::Move { to, from } => (to, self.operand(from)?),
            Instruction::Add { to, a, b } => (to, self.binary(program, Binary::Add, a, b)?),
            Instruction::Subtract { to, a, b } => {
                (to, self.binary(program, Binary::Subtract, a, b)?)
            }
            Instruction::Binary { operator, to, a, b } => {
                (to, self.binary(program, operator, a, b)?)
            }
            Instruction::Unary { operator, to, from } => {
                let value = self.operand(from)?;
                match operator {
                    Unary::Not => (to, Value::Bool(!runtime.truth(self, value)?)),
                    _ => (to, runtime.unary(self, operator, value)?),
                }
            }
            Instruction::Compare { test, to, a, b } => {
                let (a, b) = (self.operand(a)?, self.operand(b)?);
                *fuel -= self.effort(a);
                (to, Value::Bool(runtime.compare(self, test, a, b)?))
            }
            Instruction::Convert { number, to, from } => {
                (to, arithmetic::convert(self.operand(from)?, number, program.is_c())?)
            }
            Instruction::AddressOf { to, variable } => {
                let call = if variable.is_global() { 0 } else { self.frame().serial };
                (to, Value::Address { index: variable.at(base) as u32, call })
            }
            Instruction::GetItem { to, of, index } => {
                let (of, index) = (self.operand(of)?, self.operand(index)?);
                (to, runtime.get_item(self, of, index)?)
            }
            Instruction::SetItem { of, index, from } => {
                let (of, index, value) =
                    (self.operand(of)?, self.operand(index)?, self.operand(from)?);
                return runtime.set_item(self, of, index, value);
            }
            Instruction::GetField { to, of, field } => {
                let of = self.operand(of)?;
                (to, self.read(of, field.into())?)
            }
            Instruction::SetField { of, field, from } => {
                let (of, value) = (self.operand(of)?, self.operand(from)?);
                // Only the cells of arrays are marked as written.
                let last_write = self.heap.last_write;
                self.write(of, field.into(), value)?;
                self.heap.last_write = last_write;
                return Ok(());
            }
            Instruction::GetAttribute { to, of, name } => {
                let of = self.operand(of)?;
                (to, runtime.get_attribute(self, of, name)?)
            }
            // The fast loop takes it up again once the bounds are plain integers.
            Instruction::NextInRange { state, .. } => {
                runtime.check_range(self, state.at(base))?;
                self.frame_mut().next -= 1;
                return Ok(());
            }
            Instruction::JumpIf { when, test, target } => {
                let test = self.operand(test)?;
                if runtime.truth(self, test)? == when {
                    self.frame_mut().next = target;
                }
                return Ok(());
            }
            Instruction::JumpIfCompare { when, test, a, b, target } => {
                let (a, b) = (self.operand(a)?, self.operand(b)?);
                *fuel -= self.effort(a);
                if runtime.compare(self, test, a, b)? == when {
                    self.frame_mut().next = target;
                }
                return Ok(());
            }
            Instruction::JumpAndLink { link, target } => {
                (link, Value::Unsigned(std::mem::replace(&mut self.frame_mut().next, target)))
            }
            Instruction::JumpBack { link } => {
                self.frame_mut().next = self.stack[link.at(base)].as_integer() as u32;
                return Ok(());
            }
            Instruction::Next { to, state, target } => {
                return self.next_item(to.at(base), state.at(base), target);
            }
            Instruction::Call { count, to, first, function } => {
                let arguments = self.arguments(first, count);
                return self.enter(function, Value::Null, &arguments, to.at(base));
            }
            Instruction::CallValue { count, to, first, callee } => {
                let (callee, arguments) = (self.operand(callee)?, self.arguments(first, count));
                *fuel -= arguments.iter().map(|&argument| self.effort(argument)).sum::<i64>();
                return runtime.call(self, callee, arguments, to.at(base));
            }
            Instruction::CallMethod { count, to, first, name } => {
                let arguments = self.arguments(first, count);
                *fuel -= self.effort(arguments[0]);
                return runtime.call_method(self, name, arguments, to.at(base));
            }
            Instruction::CallNative { count, to, first, native } => {
                // The list is used again, to spare an allocation for each call.
                let (mut arguments, first) =
                    (std::mem::take(&mut self.spare_arguments), first.at(base));
                arguments.extend(&self.stack[first..first + usize::from(count)]);
                *fuel -= arguments.iter().map(|&argument| self.effort(argument)).sum::<i64>();
                let value = program.natives[native as usize](self, &arguments)?;
                arguments.clear();
                self.spare_arguments = arguments;
                (to, value)
            }
            Instruction::Return { from } => {
                let value = self.operand(from)?;
                return self.leave(value);
            }
            Instruction::NoReturn => return self.leave_without_value(),
            Instruction::Suspend => return self.suspend(),
            Instruction::Yield { from } => {
                let value = self.operand(from)?;
                self.yield_value(value);
                return Ok(());
            }
            Instruction::Throw { from } => return Err(Stop::Throw(self.operand(from)?).into()),
            Instruction::Caught { to } => (to, self.thrown),
        };
        self.stack[to.at(base)] = value;
        Ok(())
    }

    fn operand(&mut self, slot: Slot) -> Done<Value> {
        match self.stack[slot.at(self.frame().base as usize)] {
            Value::Unset => self.forgive(Fault::Unset(self.variable_name(slot))),
            value => Ok(value),
        }
    }

    fn binary(&mut self, program: &Program, operator: Binary, a: Slot, b: Slot) -> Done<Value> {
        let (a, b) = (self.operand(a)?, self.operand(b)?);
        program.runtime.binary(self, operator, a, b)
    }

    fn arguments(&self, first: Slot, count: u16) -> Vec<Value> {
        let first = first.at(self.frame().base as usize);
        self.stack[first..first + usize::from(count)].to_vec()
    }

    /// The fuel that going through a large object may take, so that a slice of a run stays short.
    fn effort(&self, value: Value) -> i64 {
        let object = value.id().map(|id| self.heap.get(id));
        let size = object.map_or(0, |object| match &object.kind {
            Kind::Text { text, .. } => text.len(),
            Kind::Big(number) => number.bits() as usize,
            _ => object.cells.len(),
        });
        size as i64 / 32
    }

    fn leave_without_value(&mut self) -> Done<()> {
        let name = self.function_of(self.frame()).name.to_string();
        if self.frame().result as usize == DISCARD.at(0) {
            self.remark(Remark::NoReturn(name));
            return self.leave(Value::Null);
        }
        if !self.runs_on {
            return fault(Fault::NoReturn(name));
        }
        self.remark(Remark::RanOn);
        self.leave(Value::Int(0))
    }
}
