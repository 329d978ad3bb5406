//! Integers of any size, and floats.

use super::attributes::type_name;
use super::{kind, type_error};
use crate::code::{Binary, Unary};
use crate::machine::{Done, Kind, Machine, Stop, Value, fault, refuse, throw};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};
use program::{Fault, Limit};
use std::cmp::Ordering;

pub(super) const HASH_MODULUS: i64 = (1 << 61) - 1;
/// Arithmetic on longer numbers could not be paused.
const MOST_BITS: u64 = 300_000;

pub(super) fn big(machine: &Machine, value: Value) -> Option<BigInt> {
    match kind(machine, value) {
        Some(Kind::Big(number)) => Some((**number).clone()),
        _ => value.integer().map(BigInt::from),
    }
}

pub(super) fn real(machine: &Machine, value: Value) -> Option<f64> {
    if let Some(Kind::Big(number)) = kind(machine, value) { number.to_f64() } else { value.real() }
}

pub(super) fn whole(machine: &mut Machine, number: BigInt) -> Done<Value> {
    check_bits(number.bits())?;
    Ok(number.to_i64().map_or_else(
        || machine.heap.new_object(Kind::Big(number.into()), Vec::new()),
        Value::Whole,
    ))
}

fn check_bits(bits: u64) -> Done<()> {
    if bits > MOST_BITS { Err(Stop::Limit(Limit::Memory).into()) } else { Ok(()) }
}

/// `None` unless both are numbers. NaN has no order.
pub(super) fn order(machine: &Machine, a: Value, b: Value) -> Option<Option<Ordering>> {
    if let (Some(a), Some(b)) = (a.integer(), b.integer()) {
        return Some(Some(a.cmp(&b)));
    }
    let rough = real(machine, a)?.partial_cmp(&real(machine, b)?);
    let exact = |value: Value| big(machine, value).or_else(|| BigInt::from_f64(value.real()?));
    Some(match (rough, exact(a), exact(b)) {
        (Some(Ordering::Equal), Some(a), Some(b)) => Some(a.cmp(&b)),
        _ => rough,
    })
}

pub(super) fn unary(machine: &mut Machine, operator: Unary, value: Value) -> Done<Value> {
    match (operator, value, big(machine, value)) {
        (Unary::Abs, Value::Double(number), _) => Ok(Value::Double(number.abs())),
        (Unary::Negate, Value::Double(number), _) => Ok(Value::Double(-number)),
        (Unary::Abs, _, Some(number)) => whole(machine, number.abs()),
        (Unary::Negate, _, Some(number)) => whole(machine, -number),
        (_, _, Some(number)) => whole(machine, !number),
        _ => type_error(format!("bad operand type: '{}'", type_name(machine, value))),
    }
}

/// `None` unless both are numbers that the operator takes.
pub(super) fn binary(
    machine: &mut Machine,
    operator: Binary,
    a: Value,
    b: Value,
) -> Option<Done<Value>> {
    let (left, right) = (real(machine, a)?, real(machine, b)?);
    if right == 0.0 && matches!(operator, Binary::Divide | Binary::FloorDivide | Binary::Remainder)
    {
        return Some(fault(Fault::DivisionByZero));
    }
    match (a, b, operator) {
        (Value::Bool(a), Value::Bool(b), Binary::And) => return Some(Ok(Value::Bool(a & b))),
        (Value::Bool(a), Value::Bool(b), Binary::Or) => return Some(Ok(Value::Bool(a | b))),
        (Value::Bool(a), Value::Bool(b), Binary::Xor) => return Some(Ok(Value::Bool(a ^ b))),
        (Value::Whole(a), Value::Whole(b @ 0..64), Binary::ShiftRight) => {
            return Some(Ok(Value::Whole(a >> b)));
        }
        (Value::Whole(a), Value::Whole(b @ 0..64), Binary::ShiftLeft) if a << b >> b == a => {
            return Some(Ok(Value::Whole(a << b)));
        }
        _ => {}
    }
    let gives_float = operator == Binary::Divide || (operator == Binary::Power && right < 0.0);
    match (big(machine, a), big(machine, b)) {
        (Some(a), Some(b)) if !gives_float => {
            Some(integers(operator, a, b).and_then(|number| whole(machine, number)))
        }
        (Some(a), Some(b)) if operator == Binary::Divide && a.bits().max(b.bits()) > 53 => {
            Some(Ok(Value::Double(quotient(a, b))))
        }
        _ => floats(operator, left, right),
    }
}

/// Rounded once, as CPython does. The last bit records whether anything was left over.
fn quotient(a: BigInt, b: BigInt) -> f64 {
    let shift = (b.bits() + 64).saturating_sub(a.bits());
    let (whole, rest) = (a.abs() << shift).div_rem(&b.abs());
    let magnitude = (whole | BigInt::from(!rest.is_zero())).to_f64().unwrap_or(f64::INFINITY)
        * 0.5_f64.powi(shift as i32);
    if a.is_negative() == b.is_negative() { magnitude } else { -magnitude }
}

fn integers(operator: Binary, a: BigInt, b: BigInt) -> Done<BigInt> {
    let count = b.to_u64().unwrap_or(u64::MAX);
    Ok(match operator {
        Binary::Add => a + b,
        Binary::Subtract => a - b,
        Binary::Multiply => a * b,
        Binary::FloorDivide => a.div_floor(&b),
        Binary::Remainder => a.mod_floor(&b),
        Binary::And => a & b,
        Binary::Or => a | b,
        Binary::Xor => a ^ b,
        Binary::Power if a.bits() <= 1 => {
            a.pow(if b.is_zero() { 0 } else { 2 - u32::from(b.is_odd()) })
        }
        Binary::Power => {
            check_bits((a.bits() - 1).saturating_mul(count)).map(|()| a.pow(count as u32))?
        }
        _ if b.is_negative() => return throw("ValueError", "negative shift count"),
        Binary::ShiftLeft if a.is_zero() => a,
        Binary::ShiftLeft => check_bits(count).map(|()| a << count)?,
        _ => a >> count.min(MOST_BITS + 1),
    })
}

fn floats(operator: Binary, a: f64, b: f64) -> Option<Done<Value>> {
    // The remainder has the divisor's sign.
    let wraps = a % b != 0.0 && (a % b < 0.0) != (b < 0.0);
    Some(Ok(Value::Double(match operator {
        Binary::Add => a + b,
        Binary::Subtract => a - b,
        Binary::Multiply => a * b,
        Binary::Divide => a / b,
        Binary::Remainder if wraps => a % b + b,
        Binary::Remainder => (a % b).copysign(b),
        Binary::FloorDivide => {
            (((a - a % b) / b).round() - f64::from(u8::from(wraps))).copysign(a / b)
        }
        Binary::Power if a == 0.0 && b < 0.0 => return Some(fault(Fault::DivisionByZero)),
        Binary::Power if a < 0.0 && b.fract() != 0.0 && b.is_finite() => {
            return Some(refuse("complex"));
        }
        Binary::Power if a.powf(b).is_infinite() && a.is_finite() && b.is_finite() => {
            return Some(throw("OverflowError", "Numerical result out of range"));
        }
        Binary::Power => a.powf(b),
        _ => return None,
    })))
}

/// `int(value, base)`
pub(super) fn to_int(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (value, base) = (arguments[0], arguments[1].as_integer().clamp(2, 36) as u32);
    let number = match (value, machine.heap.text(value)) {
        (_, Some(text)) => {
            check_bits(text.len() as u64 * 3)?;
            let prefix = [(2, "0b"), (8, "0o"), (16, "0x")]
                .into_iter()
                .find(|entry| entry.0 == base)
                .map_or("", |entry| entry.1);
            let digits = text.trim().strip_prefix(prefix).unwrap_or(text.trim());
            match BigInt::parse_bytes(digits.as_bytes(), base) {
                Some(number) => number,
                None => {
                    return throw(
                        "ValueError",
                        format!(
                            "invalid literal for int() with base {base}: {}",
                            super::printing::repr(machine, value)?
                        ),
                    );
                }
            }
        }
        (Value::Double(number), _) if number.is_nan() => {
            return throw("ValueError", "cannot convert float NaN to integer");
        }
        (Value::Double(number), _) => BigInt::from_f64(number).map_or_else(
            || throw("OverflowError", "cannot convert float infinity to integer"),
            Ok,
        )?,
        _ => match big(machine, value) {
            Some(number) => number,
            None => {
                return type_error(format!(
                    "int() argument must be a string, a bytes-like object or a real number, not '{}'",
                    type_name(machine, value)
                ));
            }
        },
    };
    whole(machine, number)
}

pub(super) fn to_float(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    match (
        real(machine, arguments[0]),
        machine.heap.text(arguments[0]).map(|text| text.trim().parse()),
    ) {
        (Some(number), _) | (_, Some(Ok(number))) => Ok(Value::Double(number)),
        (_, Some(Err(_))) => throw(
            "ValueError",
            format!(
                "could not convert string to float: {}",
                super::printing::repr(machine, arguments[0])?
            ),
        ),
        _ => type_error(format!("must be real number, not {}", type_name(machine, arguments[0]))),
    }
}
