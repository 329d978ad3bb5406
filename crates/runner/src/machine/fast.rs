//! The loop that runs the common instructions on the common values. `slow.rs` does all the rest,
//! and must give the same results.

use super::{Frame, Kind, Machine, NO_GENERATOR, Value};
use crate::code::{Binary, Instruction, Program, Unary};
use std::cmp::Ordering;

impl Machine {
    /// Returns the first instruction that it cannot do, or `None` at step `until` or out of fuel.
    #[inline(never)]
    pub(super) fn run_fast(
        &mut self,
        program: &Program,
        until: u64,
        fuel: &mut i64,
    ) -> Option<Instruction> {
        let frame = *self.frame();
        let mut code = &program.functions[frame.function as usize].code[..];
        let (mut next, mut base) = (frame.next as usize, frame.base as usize);
        let (mut step, mut fuel_left) = (self.step, *fuel);
        let (stack, heap, frames) = (&mut self.stack[..], &mut self.heap, &mut self.frames);

        let is_stuck = loop {
            let mut instruction = &code[next];
            next += 1;
            // A third of all instructions. A plain branch costs less than a turn through the `match`.
            if let Instruction::Line = instruction {
                step += 1;
                if step >= until {
                    break false;
                }
                instruction = &code[next];
                next += 1;
            }
            match *instruction {
                Instruction::Line => next -= 1,
                Instruction::Move { to, from } => match stack[from.at(base)] {
                    Value::Unset => break true,
                    value => stack[to.at(base)] = value,
                },
                Instruction::Copy { to, from } => stack[to.at(base)] = stack[from.at(base)],
                // Each arm stores its own kind of value. One store after them all is much slower.
                Instruction::Add { to, a, b } => match (&stack[a.at(base)], &stack[b.at(base)]) {
                    (&Value::Int(a), &Value::Int(b)) => {
                        stack[to.at(base)] = Value::Int(a.wrapping_add(b))
                    }
                    (&Value::Whole(a), &Value::Whole(b)) if let Some(sum) = a.checked_add(b) => {
                        stack[to.at(base)] = Value::Whole(sum)
                    }
                    // A C array is passed as a pointer to its first cell.
                    (&Value::Object(id), Value::Int(0)) => {
                        stack[to.at(base)] = Value::Pointer(id, 0)
                    }
                    _ => break true,
                },
                Instruction::Subtract { to, a, b } => {
                    match (&stack[a.at(base)], &stack[b.at(base)]) {
                        (&Value::Int(a), &Value::Int(b)) => {
                            stack[to.at(base)] = Value::Int(a.wrapping_sub(b))
                        }
                        (&Value::Whole(a), &Value::Whole(b))
                            if let Some(rest) = a.checked_sub(b) =>
                        {
                            stack[to.at(base)] = Value::Whole(rest)
                        }
                        _ => break true,
                    }
                }
                Instruction::Binary { operator, to, a, b } => {
                    match (&stack[a.at(base)], &stack[b.at(base)]) {
                        (&Value::Int(a), &Value::Int(b))
                            if let Some(result) = ints(operator, a, b) =>
                        {
                            stack[to.at(base)] = Value::Int(result)
                        }
                        (&Value::Whole(a), &Value::Whole(b))
                            if let Some(result) = wholes(operator, a, b) =>
                        {
                            stack[to.at(base)] = Value::Whole(result)
                        }
                        _ => break true,
                    }
                }
                Instruction::Unary { operator, to, from } => {
                    match (operator, &stack[from.at(base)]) {
                        (Unary::Abs, &Value::Int(number)) => {
                            stack[to.at(base)] = Value::Int(number.wrapping_abs())
                        }
                        (Unary::Abs, &Value::Whole(number)) if number != i64::MIN => {
                            stack[to.at(base)] = Value::Whole(number.abs())
                        }
                        (Unary::Not, &Value::Bool(truth)) => {
                            stack[to.at(base)] = Value::Bool(!truth)
                        }
                        (Unary::Length, &Value::Object(id))
                            if matches!(heap.get(id).kind, Kind::List | Kind::Chars) =>
                        {
                            stack[to.at(base)] = program.length_value(heap.get(id).cells.len());
                        }
                        _ => break true,
                    }
                }
                Instruction::Compare { test, to, a, b } => {
                    match order(&stack[a.at(base)], &stack[b.at(base)]) {
                        Some(ordering) => stack[to.at(base)] = Value::Bool(test.accepts(ordering)),
                        None => break true,
                    }
                }
                Instruction::Convert { number, to, from } => match stack[from.at(base)] {
                    Value::Int(bits) | Value::Char(bits) => {
                        stack[to.at(base)] = Value::of_integer(number, bits.into())
                    }
                    _ => break true,
                },
                Instruction::GetItem { to, of, index } => {
                    let Some((id, index)) = cell(&stack[of.at(base)], &stack[index.at(base)])
                    else {
                        break true;
                    };
                    let object = heap.get(id);
                    match (&object.kind, object.cells.get(index)) {
                        (_, None | Some(Value::Unset)) => break true,
                        (Kind::List | Kind::Tuple | Kind::Chars, Some(&value)) => {
                            stack[to.at(base)] = value
                        }
                        _ => break true,
                    }
                }
                Instruction::SetItem { of, index, from } => {
                    let Some((id, index)) = cell(&stack[of.at(base)], &stack[index.at(base)])
                    else {
                        break true;
                    };
                    let (object, value) = (heap.get(id), stack[from.at(base)]);
                    if !matches!(object.kind, Kind::List | Kind::Chars)
                        || index >= object.cells.len()
                        || matches!(value, Value::Unset)
                    {
                        break true;
                    }
                    heap.set(id, index, value);
                }
                Instruction::GetField { to, of, field } => {
                    let Value::Object(id) = stack[of.at(base)] else { break true };
                    match heap.get(id).cells.get(field as usize) {
                        None | Some(Value::Unset) => break true,
                        Some(&value) => stack[to.at(base)] = value,
                    }
                }
                Instruction::GetAttribute { to, of, name } => {
                    let Some(object @ super::Object { kind: Kind::Record, .. }) =
                        heap.object(stack[of.at(base)])
                    else {
                        break true;
                    };
                    match object.attribute(name) {
                        Some(value) => stack[to.at(base)] = value,
                        None => break true,
                    }
                }
                Instruction::Next { to, state, target } => {
                    let at = state.at(base);
                    let [Value::Object(id), Value::Whole(position)] = stack[at..at + 2] else {
                        break true;
                    };
                    match (&heap.get(id).kind, heap.get(id).cells.get(position as usize)) {
                        (Kind::List | Kind::Tuple, Some(&item)) => {
                            stack[at + 1] = Value::Whole(position + 1);
                            stack[to.at(base)] = item;
                        }
                        (Kind::List | Kind::Tuple, None) => next = target as usize,
                        _ => break true,
                    }
                }
                Instruction::Jump { target } => {
                    next = target as usize;
                    fuel_left -= 1;
                    if fuel_left <= 0 {
                        break false;
                    }
                }
                Instruction::JumpIf { when, test, target } => {
                    let truth = match stack[test.at(base)] {
                        Value::Bool(truth) => truth,
                        Value::Int(number) => number != 0,
                        Value::Whole(number) => number != 0,
                        _ => break true,
                    };
                    if truth == when {
                        next = target as usize;
                    }
                }
                Instruction::JumpIfCompare { when, test, a, b, target } => {
                    let Some(ordering) = order(&stack[a.at(base)], &stack[b.at(base)]) else {
                        break true;
                    };
                    if test.accepts(ordering) == when {
                        next = target as usize;
                    }
                }
                Instruction::NextInRange { to, state, target } => {
                    let at = state.at(base);
                    let [Value::Whole(number), Value::Whole(end), Value::Whole(stride)] =
                        stack[at..at + 3]
                    else {
                        break true;
                    };
                    if stride == 0 {
                        break true;
                    }
                    if if stride > 0 { number < end } else { number > end } {
                        stack[at] = Value::Whole(number.saturating_add(stride));
                        stack[to.at(base)] = Value::Whole(number);
                    } else {
                        next = target as usize;
                    }
                }
                Instruction::Call { count, to, first, .. }
                | Instruction::CallValue { count, to, first, .. } => {
                    let (index, captured) = match *instruction {
                        Instruction::Call { function, .. } => (function, &[][..]),
                        Instruction::CallValue { callee, .. }
                            if let Value::Object(id) = stack[callee.at(base)]
                                && let Kind::Closure(function) = heap.get(id).kind =>
                        {
                            (function, &heap.get(id).cells[..])
                        }
                        _ => break true,
                    };
                    let (function, new_base) = (&program.functions[index as usize], first.at(base));
                    let fits = new_base + function.registers <= stack.len()
                        && frames.len() < self.max_depth;
                    if !fits
                        || !function.is_plain
                        || function.parameters != count as usize
                        || fuel_left <= 0
                    {
                        break true;
                    }
                    let own =
                        &mut stack[new_base + function.parameters..new_base + function.registers];
                    for (place, register) in own.iter_mut().enumerate() {
                        *register =
                            if place < function.captures { captured[place] } else { Value::Unset };
                    }
                    let caller = frames.len() - 1;
                    frames[caller].next = next as u32;
                    self.calls = self.calls.wrapping_add(1);
                    frames.push(Frame {
                        function: index,
                        next: 0,
                        base: new_base as u32,
                        result: to.at(base) as u32,
                        called_at: step,
                        serial: self.calls,
                        generator: NO_GENERATOR,
                    });
                    code = &function.code;
                    next = 0;
                    base = new_base;
                    fuel_left -= 1;
                }
                Instruction::Return { from } => {
                    let value = stack[from.at(base)];
                    let [.., caller, returning] = frames[..] else { break true };
                    if returning.generator != NO_GENERATOR
                        || matches!(value, Value::Unset)
                        || self.waiting_natives > 0
                    {
                        break true;
                    }
                    stack[returning.result as usize] = value;
                    self.last_return = (returning.serial, value);
                    frames.pop();
                    code = &program.functions[caller.function as usize].code;
                    next = caller.next as usize;
                    base = caller.base as usize;
                }
                _ => break true,
            }
        };
        self.frame_mut().next = next as u32;
        self.step = step;
        *fuel = fuel_left;
        is_stuck.then(|| code[next - 1])
    }
}

#[inline(always)]
fn ints(operator: Binary, a: i32, b: i32) -> Option<i32> {
    match operator {
        Binary::Multiply => Some(a.wrapping_mul(b)),
        Binary::Divide => a.checked_div(b),
        Binary::Remainder => a.checked_rem(b),
        Binary::And => Some(a & b),
        Binary::Or => Some(a | b),
        Binary::Xor => Some(a ^ b),
        Binary::ShiftLeft => Some(a.wrapping_shl(b as u32)),
        Binary::ShiftRight => Some(a.wrapping_shr(b as u32)),
        _ => None,
    }
}

#[inline(always)]
fn wholes(operator: Binary, a: i64, b: i64) -> Option<i64> {
    match operator {
        Binary::AddInPlace => a.checked_add(b),
        Binary::SubtractInPlace => a.checked_sub(b),
        Binary::Multiply => a.checked_mul(b),
        Binary::FloorDivide if b > 0 => Some(a.div_euclid(b)),
        Binary::Remainder if b > 0 => Some(a.rem_euclid(b)),
        Binary::And | Binary::AndInPlace => Some(a & b),
        Binary::Or | Binary::OrInPlace => Some(a | b),
        Binary::Xor => Some(a ^ b),
        _ => None,
    }
}

#[inline(always)]
fn order(a: &Value, b: &Value) -> Option<Ordering> {
    match (a, b) {
        (Value::Int(a), Value::Int(b)) => Some(a.cmp(b)),
        (Value::Whole(a), Value::Whole(b)) => Some(a.cmp(b)),
        (Value::Char(a), Value::Char(b)) => Some(a.cmp(b)),
        (Value::Bool(a), Value::Bool(b)) => Some(a.cmp(b)),
        // `i < v.size()`
        (&Value::Int(a), Value::UnsignedLong(b)) => Some((i64::from(a) as u64).cmp(b)),
        _ => None,
    }
}

/// The object and the cell that an index reaches. A negative one becomes too large for any object.
#[inline(always)]
fn cell(of: &Value, index: &Value) -> Option<(u32, usize)> {
    let index = match *index {
        Value::Int(index) => index,
        Value::Whole(index) => i32::try_from(index).ok()?,
        _ => return None,
    };
    match *of {
        Value::Object(id) => Some((id, index as usize)),
        Value::Pointer(id, offset) => Some((id, offset.checked_add(index)? as usize)),
        _ => None,
    }
}

impl Program {
    /// A length, in the type that the language gives it.
    #[inline(always)]
    pub(crate) fn length_value(&self, length: usize) -> Value {
        match self.language {
            program::Language::Python => Value::Whole(length as i64),
            program::Language::Java => Value::Int(length as i32),
            _ => Value::UnsignedLong(length as u64),
        }
    }
}
