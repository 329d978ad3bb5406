//! The binary operators, on everything but two numbers.

use super::attributes::{special, type_name};
use super::{calls, formatting, kind, numbers, sequences, sets, type_error};
use crate::code::Binary;
use crate::machine::{Done, Kind, Machine, Value, check_size};

pub(super) fn binary(machine: &mut Machine, written: Binary, a: Value, b: Value) -> Done<Value> {
    let (operator, is_in_place) = (written.plain(), written.plain() != written);
    if let Some(result) = numbers::binary(machine, operator, a, b) {
        return result;
    }
    match (operator, kind(machine, a), kind(machine, b)) {
        (Binary::Add, Some(Kind::Text { text: a, .. }), Some(Kind::Text { text: b, .. })) => {
            check_size((a.len() + b.len()) as u64 / 4)?;
            let joined = [&**a, &**b].concat();
            Ok(machine.heap.new_text(joined))
        }
        (Binary::Add, Some(Kind::List), _) if is_in_place => {
            sequences::extend(machine, &[a, b]).map(|_| a)
        }
        (Binary::Add, Some(same @ Kind::List), Some(Kind::List))
        | (Binary::Add, Some(same @ Kind::Tuple), Some(Kind::Tuple)) => {
            let (same, cells) =
                (same.clone(), [machine.heap.cells(a), machine.heap.cells(b)].concat());
            Ok(machine.heap.new_object(same, cells))
        }
        (Binary::Multiply, Some(Kind::List | Kind::Tuple | Kind::Text { .. }), None)
            if let Some(count) = b.integer() =>
        {
            repeat(machine, a, count)
        }
        (Binary::Multiply, None, Some(Kind::List | Kind::Tuple | Kind::Text { .. }))
            if let Some(count) = a.integer() =>
        {
            repeat(machine, b, count)
        }
        (Binary::Remainder, Some(Kind::Text { .. }), _) => formatting::percent(machine, a, b),
        (
            Binary::Subtract | Binary::And | Binary::Or | Binary::Xor,
            Some(Kind::Set { .. }),
            Some(Kind::Set { .. }),
        ) => sets::combine(machine, written, a, b),
        (Binary::Subtract | Binary::And | Binary::Or, Some(Kind::Dict(_)), Some(Kind::Dict(_))) => {
            crate::machine::refuse(format!("dict {} dict", operator.sign()))
        }
        _ => {
            let name = [
                (Binary::Add, "__add__"),
                (Binary::Subtract, "__sub__"),
                (Binary::Multiply, "__mul__"),
            ]
            .into_iter()
            .find(|entry| entry.0 == operator);
            match name.and_then(|name| special(machine, a, name.1)) {
                Some(method) => calls::now(machine, method, &[a, b]),
                None if special(machine, a, "_is_partial").is_some() => {
                    crate::machine::refuse(format!("{} {}", type_name(machine, a), operator.sign()))
                }
                None => type_error(format!(
                    "unsupported operand type(s) for {}: '{}' and '{}'",
                    operator.sign(),
                    type_name(machine, a),
                    type_name(machine, b)
                )),
            }
        }
    }
}

fn repeat(machine: &mut Machine, sequence: Value, count: i64) -> Done<Value> {
    let count = count.max(0) as u64;
    if let Some(text) = machine.heap.text(sequence) {
        check_size((text.len() as u64).saturating_mul(count) / 4)?;
        return Ok(machine.heap.new_text(text.repeat(count as usize)));
    }
    check_size((machine.heap.cells(sequence).len() as u64).saturating_mul(count))?;
    let cells = machine.heap.cells(sequence).repeat(count as usize);
    Ok(machine.heap.new_object(kind(machine, sequence).cloned().unwrap_or(Kind::List), cells))
}
