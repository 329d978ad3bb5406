//! Truth, equality, order, membership and hashes.

use super::attributes::{special, type_name};
use super::{calls, dicts, kind, numbers, sequences, sets, type_error};
use crate::code::Comparison;
use crate::machine::{Done, Kind, Machine, Value, throw};
use program::limits;

pub(super) fn check_depth(depth: usize) -> Done<()> {
    if depth > limits::NESTING / 2 {
        throw("RecursionError", "maximum recursion depth exceeded")
    } else {
        Ok(())
    }
}

pub(super) fn truth(machine: &mut Machine, value: Value) -> Done<bool> {
    match kind(machine, value) {
        None => Ok(value.real().is_some_and(|number| number != 0.0)),
        Some(Kind::Record) => match special(machine, value, "__bool__")
            .or_else(|| special(machine, value, "__len__"))
        {
            Some(method) => Ok(calls::now(machine, method, &[value])?.as_integer() != 0),
            None => Ok(true),
        },
        Some(
            Kind::List
            | Kind::Tuple
            | Kind::Text { .. }
            | Kind::Dict(_)
            | Kind::Set { .. }
            | Kind::Range,
        ) => Ok(sequences::length(machine, value)? > 0),
        Some(_) => Ok(true),
    }
}

/// As containers compare their items: a thing is always equal to itself.
pub(super) fn are_equal(machine: &mut Machine, a: Value, b: Value, depth: usize) -> Done<bool> {
    match (a, b) {
        (Value::Whole(a), Value::Whole(b)) => Ok(a == b),
        _ => Ok(a == b || compare(machine, Comparison::Equal, a, b, depth)?),
    }
}

pub(super) fn compare(
    machine: &mut Machine,
    test: Comparison,
    a: Value,
    b: Value,
    depth: usize,
) -> Done<bool> {
    if let Some(ordering) = numbers::order(machine, a, b) {
        return Ok(test.accepts_partial(ordering));
    }
    check_depth(depth)?;
    let equality = |is_equal: bool| Ok(is_equal == (test == Comparison::Equal));
    match (kind(machine, a), kind(machine, b)) {
        (Some(Kind::Text { text: a, .. }), Some(Kind::Text { text: b, .. })) => {
            Ok(test.accepts(a.cmp(b)))
        }
        (Some(Kind::List), Some(Kind::List)) | (Some(Kind::Tuple), Some(Kind::Tuple)) => {
            compare_items(machine, test, a, b, depth + 1)
        }
        (Some(Kind::Set { .. }), Some(Kind::Set { .. })) => {
            let ordering = match (sets::is_subset(machine, a, b)?, sets::is_subset(machine, b, a)?)
            {
                (false, false) => None,
                (is_within, is_around) => Some(is_around.cmp(&is_within)),
            };
            Ok(test.accepts_partial(ordering))
        }
        (Some(Kind::Dict(_)), Some(Kind::Dict(_))) if test.is_equality() => {
            equality(dicts::are_equal(machine, a, b, depth + 1)?)
        }
        (Some(Kind::Range), Some(Kind::Range)) if test.is_equality() => {
            equality(sequences::items(machine, a)? == sequences::items(machine, b)?)
        }
        _ => match compare_by_method(machine, test, a, b)? {
            Some(result) => Ok(result),
            None if test.is_equality() => equality(a == b),
            None => type_error(format!(
                "'{}' not supported between instances of '{}' and '{}'",
                test.sign(),
                type_name(machine, a),
                type_name(machine, b)
            )),
        },
    }
}

fn compare_items(
    machine: &mut Machine,
    test: Comparison,
    a: Value,
    b: Value,
    depth: usize,
) -> Done<bool> {
    let mut index = 0;
    while let (Some(&left), Some(&right)) =
        (machine.heap.cells(a).get(index), machine.heap.cells(b).get(index))
    {
        if !are_equal(machine, left, right, depth)? {
            return if test.is_equality() {
                Ok(test == Comparison::Unequal)
            } else {
                compare(machine, test, left, right, depth)
            };
        }
        index += 1;
    }
    Ok(test.accepts(machine.heap.cells(a).len().cmp(&machine.heap.cells(b).len())))
}

fn compare_by_method(
    machine: &mut Machine,
    test: Comparison,
    a: Value,
    b: Value,
) -> Done<Option<bool>> {
    let (direct, mirrored) = match test {
        Comparison::Less => ("__lt__", "__gt__"),
        Comparison::Greater => ("__gt__", "__lt__"),
        Comparison::AtMost => ("__le__", "__ge__"),
        Comparison::AtLeast => ("__ge__", "__le__"),
        Comparison::Equal | Comparison::Unequal => ("__eq__", "__eq__"),
    };
    for (name, arguments) in [(direct, [a, b]), (mirrored, [b, a])] {
        if let Some(method) = special(machine, arguments[0], name) {
            let result = calls::now(machine, method, &arguments)?;
            return Ok(Some(truth(machine, result)? != (test == Comparison::Unequal)));
        }
    }
    Ok(None)
}

/// `is`. Whether two equal strings or large numbers are one object is up to the interpreter.
pub(in crate::python) fn is_same(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let [a, b] = [arguments[0], arguments[1]];
    match (machine.heap.text(a), machine.heap.text(b), a) {
        (Some(left), Some(right), _) if left == right && left.len() <= 1 => Ok(Value::Bool(true)),
        (.., Value::Whole(..-5 | 257..) | Value::Double(_)) if a == b => {
            crate::machine::refuse("1000 is 1000")
        }
        _ => Ok(Value::Bool(a == b)),
    }
}

/// The item, and then the container.
pub(in crate::python) fn is_in(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let [item, all] = [arguments[0], arguments[1]];
    Ok(Value::Bool(match kind(machine, all) {
        Some(Kind::Set { .. }) => sets::contains(machine, all, item)?,
        Some(Kind::Dict(_)) => dicts::get(machine, all, item)?.is_some(),
        Some(Kind::Text { text, .. }) => match machine.heap.text(item) {
            Some(part) => text.contains(part),
            None => {
                return type_error(format!(
                    "'in <string>' requires string as left operand, not {}",
                    type_name(machine, item)
                ));
            }
        },
        Some(Kind::Range) if let Value::Whole(number) = item => {
            let [start, _, stride] =
                [0, 1, 2].map(|index| i128::from(machine.heap.cells(all)[index].as_integer()));
            let distance = i128::from(number) - start;
            distance % stride == 0
                && (0..sequences::length(machine, all)?.into()).contains(&(distance / stride))
        }
        Some(Kind::Record) if let Some(method) = special(machine, all, "__contains__") => {
            let result = calls::now(machine, method, &[all, item])?;
            truth(machine, result)?
        }
        _ => {
            let items = sequences::items(machine, all)?;
            position(machine, &items, item)?.is_some()
        }
    }))
}

pub(super) fn position(
    machine: &mut Machine,
    items: &[Value],
    wanted: Value,
) -> Done<Option<usize>> {
    for (index, &item) in items.iter().enumerate() {
        if are_equal(machine, item, wanted, 0)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// CPython's own for integers and tuples of them, since the order of a set follows from it.
pub(super) fn hash(machine: &mut Machine, value: Value, depth: usize) -> Done<i64> {
    check_depth(depth)?;
    let hash = match (value, kind(machine, value)) {
        (Value::Double(number), _) if number.fract() != 0.0 || number.abs() > 1e18 => {
            number.to_bits() as i64
        }
        (Value::Double(number), _) => number as i64,
        (_, None) => value.as_integer() % numbers::HASH_MODULUS,
        (_, Some(Kind::Big(number))) => {
            i64::try_from(&**number % numbers::HASH_MODULUS).unwrap_or_default()
        }
        (_, Some(Kind::Text { text, .. })) => {
            text.bytes().fold(0, |hash: i64, byte| hash.wrapping_mul(1_000_003) ^ i64::from(byte))
        }
        (_, Some(Kind::Tuple)) => hash_tuple(machine, value, depth + 1)?,
        (_, Some(Kind::Set { .. })) if type_name(machine, value) == "frozenset" => {
            sets::members(machine, value).into_iter().try_fold(0, |sum: i64, member| {
                Ok::<_, Box<_>>(sum.wrapping_add(hash(machine, member, depth + 1)?))
            })?
        }
        _ if let Some(method) = special(machine, value, "__hash__") => {
            calls::now(machine, method, &[value])?.as_integer()
        }
        (_, Some(kind))
            if matches!(kind, Kind::List | Kind::Dict(_) | Kind::Set { .. })
                || special(machine, value, "__eq__").is_some() =>
        {
            return type_error(format!("unhashable type: '{}'", type_name(machine, value)));
        }
        _ => value.id().unwrap_or_default().into(),
    };
    Ok(if hash == -1 { -2 } else { hash })
}

/// The rounds of xxHash.
fn hash_tuple(machine: &mut Machine, tuple: Value, depth: usize) -> Done<i64> {
    const PRIMES: [u64; 3] =
        [11_400_714_785_074_694_791, 14_029_467_366_897_019_727, 2_870_177_450_012_600_261];
    let (mut sum, length) = (PRIMES[2], machine.heap.cells(tuple).len());
    for index in 0..length {
        let lane = hash(machine, machine.heap.cells(tuple)[index], depth)? as u64;
        sum =
            sum.wrapping_add(lane.wrapping_mul(PRIMES[1])).rotate_left(31).wrapping_mul(PRIMES[0]);
    }
    Ok(sum.wrapping_add(length as u64 ^ (PRIMES[2] ^ 3_527_539)) as i64)
}
