//! The numbers of C and Java, as a 64-bit PC computes them.

use super::{Done, Kind, Machine, Value, fault, refuse};
use crate::code::{Binary, Number, Unary};
use program::Fault;
use std::cmp::Ordering;

fn number_of(value: Value) -> Done<Number> {
    match value.number() {
        Some(number) => Ok(number),
        None if value == Value::Null => fault(Fault::Null(String::new())),
        None => refuse("(int) pointer"),
    }
}

pub(crate) fn calculate(operator: Binary, a: Value, b: Value) -> Done<Value> {
    let (left, right) = (number_of(a)?, number_of(b)?);
    let number = left.common(if operator.is_shift() { left } else { right });
    if number.is_real() {
        let (a, b) = (as_real(a, number), as_real(b, number));
        let result = match operator {
            Binary::Add => a + b,
            Binary::Subtract => a - b,
            Binary::Multiply => a * b,
            Binary::Divide => a / b,
            _ => a % b,
        };
        // A PC gives 0.0 / 0 a minus sign, where WebAssembly may not.
        let result = if result.is_nan() && !a.is_nan() && !b.is_nan() { -f64::NAN } else { result };
        return Ok(if number == Number::Float {
            Value::Float(result as f32)
        } else {
            Value::Double(result)
        });
    }
    let (a, b) = (
        Value::of_integer(number, a.as_integer()).as_integer(),
        Value::of_integer(number, b.as_integer()).as_integer(),
    );
    let is_huge = number == Number::UnsignedLong;
    let shift = b as u32 % (number.bytes() as u32 * 8);
    let bits = match operator {
        Binary::Add => a.wrapping_add(b),
        Binary::Subtract => a.wrapping_sub(b),
        Binary::Multiply => a.wrapping_mul(b),
        Binary::Divide | Binary::Remainder if b == 0 => return fault(Fault::DivisionByZero),
        Binary::Divide if is_huge => (a as u64 / b as u64) as i64,
        Binary::Remainder if is_huge => (a as u64 % b as u64) as i64,
        Binary::Divide => a.wrapping_div(b),
        Binary::Remainder => a.wrapping_rem(b),
        Binary::And => a & b,
        Binary::Or => a | b,
        Binary::Xor => a ^ b,
        Binary::ShiftLeft => a << shift,
        Binary::ShiftRight if !is_huge => a >> shift,
        _ if number == Number::Int => (a as u32 >> shift).into(),
        _ => (a as u64 >> shift) as i64,
    };
    Ok(Value::of_integer(number, bits))
}

/// The value as a `float` or a `double` would hold it.
fn as_real(value: Value, number: Number) -> f64 {
    match (value, value.integer()) {
        _ if number != Number::Float => value.real().unwrap_or_default(),
        (Value::UnsignedLong(whole), _) => (whole as f32).into(),
        (_, Some(whole)) => (whole as f32).into(),
        _ => (value.real().unwrap_or_default() as f32).into(),
    }
}

pub(crate) fn order_numbers(a: Value, b: Value) -> Option<Ordering> {
    match a.number()?.common(b.number()?) {
        number if number.is_real() => as_real(a, number).partial_cmp(&as_real(b, number)),
        Number::Unsigned => Some((a.as_integer() as u32).cmp(&(b.as_integer() as u32))),
        Number::UnsignedLong => Some((a.as_integer() as u64).cmp(&(b.as_integer() as u64))),
        _ => Some(a.as_integer().cmp(&b.as_integer())),
    }
}

pub(super) fn truth(value: Value) -> bool {
    value.real().map_or(value != Value::Null, |number| number != 0.0)
}

pub(super) fn unary(machine: &mut Machine, operator: Unary, value: Value) -> Done<Value> {
    if operator == Unary::Length {
        return match machine.heap.object(value) {
            Some(object) if matches!(object.kind, Kind::Freed) => {
                machine.forgive(Fault::Dangling(String::new()))
            }
            Some(object) => Ok(machine.program.length_value(object.cells.len())),
            None => fault(Fault::Null(String::new())),
        };
    }
    let number = number_of(value)?.common(Number::Int);
    Ok(match (operator, value) {
        (Unary::Abs, Value::Double(real)) => Value::Double(real.abs()),
        (Unary::Abs, Value::Float(real)) => Value::Float(real.abs()),
        (_, Value::Double(real)) => Value::Double(-real),
        (_, Value::Float(real)) => Value::Float(-real),
        (Unary::Abs, _) => Value::of_integer(number, value.as_integer().wrapping_abs()),
        (Unary::Invert, _) => Value::of_integer(number, !value.as_integer()),
        _ => Value::of_integer(number, value.as_integer().wrapping_neg()),
    })
}

pub(crate) fn convert(value: Value, to: Number, is_c: bool) -> Done<Value> {
    if to == Number::Bool && is_c {
        return Ok(Value::Bool(truth(value)));
    }
    let from = number_of(value)?;
    let real = as_real(value, to);
    Ok(match to {
        Number::Float => Value::Float(real as f32),
        Number::Double => Value::Double(real),
        _ if !from.is_real() => Value::of_integer(to, value.as_integer()),
        Number::UnsignedLong if real >= 0.0 => Value::UnsignedLong(real as u64),
        _ => {
            // Java clamps a number that does not fit. A PC gives C the lowest integer.
            let (clamped, lowest) = if to > Number::Int {
                (real as i64, i64::MIN)
            } else {
                ((real as i32).into(), i32::MIN.into())
            };
            let fits = real.trunc() >= lowest as f64 && real.trunc() < -(lowest as f64);
            Value::of_integer(to, if is_c && !fits { lowest } else { clamped })
        }
    })
}
