//! `str` and `repr`.

use super::attributes::{class_name, special, type_name};
use super::{calls, comparing, dicts, kind, sets, type_error};
use crate::format::split_exponent;
use crate::machine::{Done, Kind, Machine, Value, check_size, throw};

pub(super) fn text(machine: &mut Machine, value: Value) -> Done<String> {
    match (machine.heap.text(value), special(machine, value, "__str__")) {
        (Some(text), _) => Ok(text.to_owned()),
        (_, Some(method)) => from_method(machine, method, value),
        _ => repr(machine, value),
    }
}

fn from_method(machine: &mut Machine, method: Value, value: Value) -> Done<String> {
    let result = calls::now(machine, method, &[value])?;
    machine.heap.text(result).map_or_else(
        || type_error(format!("__str__ returned non-string (type {})", type_name(machine, result))),
        |text| Ok(text.to_owned()),
    )
}

pub(super) fn repr(machine: &mut Machine, value: Value) -> Done<String> {
    repr_inside(machine, value, &mut Vec::new())
}

fn repr_inside(machine: &mut Machine, value: Value, around: &mut Vec<Value>) -> Done<String> {
    if let Some(method) = special(machine, value, "__repr__") {
        return from_method(machine, method, value);
    }
    let cells = machine.heap.cells(value).to_vec();
    let mut joined = |machine: &mut Machine, items: Vec<Value>, is_dict: bool| {
        if around.contains(&value) {
            return Ok("...".to_owned());
        }
        comparing::check_depth(around.len())?;
        around.push(value);
        let mut text = String::new();
        for (index, item) in items.into_iter().enumerate() {
            text += if index == 0 {
                ""
            } else if is_dict && index % 2 == 1 {
                ": "
            } else {
                ", "
            };
            text += &repr_inside(machine, item, around)?;
            check_size(text.len() as u64 / 2)?;
        }
        around.pop();
        Done::Ok(text)
    };
    Ok(match (value, kind(machine, value)) {
        (Value::Bool(truth), _) => if truth { "True" } else { "False" }.to_owned(),
        (Value::Whole(number), _) => number.to_string(),
        (Value::Double(number), _) => float(number),
        (_, None) => "None".to_owned(),
        (_, Some(Kind::Big(number))) if number.bits() > 14_284 => {
            return throw(
                "ValueError",
                "Exceeds the limit (4300 digits) for integer string conversion",
            );
        }
        (_, Some(Kind::Big(number))) => number.to_string(),
        (_, Some(Kind::Text { text, .. })) => quoted(text),
        (_, Some(Kind::List)) => format!("[{}]", joined(machine, cells, false)?),
        (_, Some(Kind::Tuple)) if cells.len() == 1 => {
            format!("({},)", joined(machine, cells, false)?)
        }
        (_, Some(Kind::Tuple)) => format!("({})", joined(machine, cells, false)?),
        (_, Some(Kind::Set { used: 0, .. })) => "set()".to_owned(),
        (_, Some(Kind::Set { .. })) => {
            let members = sets::walk(machine, value);
            format!("{{{}}}", joined(machine, members, false)?)
        }
        (_, Some(Kind::Dict(_))) => {
            let items = dicts::entries(machine, value)
                .into_iter()
                .flat_map(|(key, value)| [key, value])
                .collect();
            format!("{{{}}}", joined(machine, items, true)?)
        }
        (_, Some(Kind::Range)) => format!(
            "range({})",
            joined(
                machine,
                cells[..if cells[2] == Value::Whole(1) { 2 } else { 3 }].to_vec(),
                false
            )?
        ),
        (_, Some(Kind::Class(name))) if machine.library(name) == value => {
            format!("<class '{name}'>")
        }
        (_, Some(Kind::Class(_))) => format!("<class '__main__.{}'>", class_name(machine, value)),
        _ => {
            machine.remark(program::Remark::HashOrder);
            format!(
                "<{} object at 0x{:012x}>",
                type_name(machine, value),
                value.id().unwrap_or_default()
            )
        }
    })
}

pub(super) fn float(number: f64) -> String {
    let (mantissa, exponent) = split_exponent(&format!("{number:e}"));
    match exponent {
        _ if number.is_nan() => "nan".to_owned(),
        -4..16 if number.fract() == 0.0 => format!("{number}.0"),
        -4..16 => number.to_string(),
        _ => format!("{mantissa}e{exponent:+03}"),
    }
}

fn quoted(text: &str) -> String {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let escaped = |letter: char| match letter {
        '\n' | '\t' | '\r' | '\\' => letter.escape_default().to_string(),
        '\u{3000}' => "\\u3000".to_owned(),
        _ if letter == quote => format!("\\{letter}"),
        _ if letter.is_control() || letter == '\u{a0}' => format!("\\x{:02x}", letter as u32),
        _ => letter.to_string(),
    };
    format!("{quote}{}{quote}", text.chars().map(escaped).collect::<String>())
}
