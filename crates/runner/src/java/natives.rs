//! The methods that the library declares `native`, and what the compiler calls for `new` and `+`.

use super::text;
use crate::code::Binary;
use crate::machine::{
    Done, Kind, Machine, Native, Object, Value, calculate, check_size, fault, natives, refuse,
    throw,
};
use program::{Fault, Remark};

pub(super) fn named(name: &str) -> Option<Native> {
    Some(match name {
        "print" => |machine, arguments| {
            let text = string(machine, arguments[0])?.to_owned();
            machine.console.print(text.as_bytes()).map(|()| Value::Null)
        },
        "readLine" => |machine, _| {
            Ok(machine.console.read_line()?.map_or(Value::Null, |line| machine.heap.new_text(line)))
        },
        "openFile" => |machine, arguments| {
            machine.remark(Remark::File(string(machine, arguments[0])?.to_owned()));
            Ok(Value::Null)
        },
        "refuse" => |machine, arguments| refuse(string(machine, arguments[0])?),
        "identity" => |_, arguments| {
            Ok(Value::Int(
                arguments[0].id().unwrap_or(0).wrapping_mul(0x9e37_79b9) as i32 & i32::MAX,
            ))
        },
        "className" => |machine, arguments| {
            Ok(machine.heap.new_text(machine.program.runtime.class_name(machine, arguments[0])))
        },
        "bits" => {
            |_, arguments| Ok(Value::Long(arguments[0].real().unwrap_or_default().to_bits() as i64))
        }
        "isArray" => |machine, arguments| {
            Ok(Value::Bool(
                machine
                    .heap
                    .object(arguments[0])
                    .is_some_and(|object| matches!(object.kind, Kind::List)),
            ))
        },
        "resized" => resized,
        "toText" => |machine, arguments| {
            text::of(machine, arguments[0]).map(|text| machine.heap.new_text(text))
        },
        "format" => |machine, arguments| {
            let (pattern, values) = (
                string(machine, arguments[0])?.to_owned(),
                machine.heap.cells(arguments[1]).to_vec(),
            );
            text::format(machine, &pattern, &values).map(|text| machine.heap.new_text(text))
        },
        "parseReal" => |machine, arguments| {
            Ok(string(machine, arguments[0])?.trim().parse().map_or(Value::Null, Value::Double))
        },
        "length" => |machine, arguments| Ok(Value::Int(length(machine, arguments[0])? as i32)),
        "charAt" => char_at,
        "substring" => substring,
        "isSame" => |machine, arguments| {
            Ok(Value::Bool(machine.heap.text(arguments[0]) == machine.heap.text(arguments[1])))
        },
        "toUpperCase" => |machine, arguments| {
            Ok(machine.heap.new_text(string(machine, arguments[0])?.to_uppercase()))
        },
        "toLowerCase" => |machine, arguments| {
            Ok(machine.heap.new_text(string(machine, arguments[0])?.to_lowercase()))
        },
        "toCharArray" => |machine, arguments| {
            let cells = string(machine, arguments[0])?
                .encode_utf16()
                .map(|unit| Value::Char(unit.into()))
                .collect();
            Ok(machine.heap.add(Object { kind: Kind::List, cells, class: Value::Char(0) }))
        },
        "fromChars" => |machine, arguments| {
            let units: Vec<u16> = machine
                .heap
                .cells(arguments[0])
                .iter()
                .map(|cell| cell.as_integer() as u16)
                .collect();
            Ok(machine.heap.new_text(String::from_utf16_lossy(&units)))
        },
        "appendAll" => |machine, arguments| {
            let all = [&arguments[..1], machine.heap.cells(arguments[1])].concat();
            natives::extend_list(machine, &all)
        },
        _ => return natives::named(name),
    })
}

fn string(machine: &Machine, value: Value) -> Done<&str> {
    machine.heap.text(value).map_or_else(|| fault(Fault::Null(String::new())), Ok)
}

fn is_ascii(machine: &Machine, value: Value) -> bool {
    matches!(
        machine.heap.object(value).map(|object| &object.kind),
        Some(Kind::Text { is_ascii: true, .. })
    )
}

fn length(machine: &Machine, value: Value) -> Done<usize> {
    let text = string(machine, value)?;
    Ok(if is_ascii(machine, value) { text.len() } else { text.encode_utf16().count() })
}

fn char_at(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (text, index) = (string(machine, arguments[0])?, arguments[1].as_integer() as usize);
    let unit = if is_ascii(machine, arguments[0]) {
        text.as_bytes().get(index).map(|&byte| byte.into())
    } else {
        text.encode_utf16().nth(index)
    };
    match unit {
        Some(unit) => Ok(Value::Char(unit.into())),
        None => throw(
            "StringIndexOutOfBoundsException",
            format!("String index out of range: {}", arguments[1].as_integer()),
        ),
    }
}

fn substring(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (start, end, length) =
        (arguments[1].as_integer(), arguments[2].as_integer(), length(machine, arguments[0])?);
    if start < 0 || start > end || end > length as i64 {
        return throw(
            "StringIndexOutOfBoundsException",
            format!("begin {start}, end {end}, length {length}"),
        );
    }
    let (text, range) = (string(machine, arguments[0])?, start as usize..end as usize);
    let part = if is_ascii(machine, arguments[0]) {
        text[range].to_owned()
    } else {
        String::from_utf16_lossy(&text.encode_utf16().collect::<Vec<_>>()[range])
    };
    Ok(machine.heap.new_text(part))
}

fn array_length(length: Value) -> Done<usize> {
    match length.as_integer() {
        length @ ..0 => throw("NegativeArraySizeException", length.to_string()),
        length => check_size(length as u64),
    }
}

/// A copy of an array, with another length.
pub(super) fn resized(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let Some(mut array) = machine.heap.object(arguments[0]).cloned() else {
        return fault(Fault::Null(String::new()));
    };
    array.cells.resize(array_length(arguments[1])?, array.class);
    Ok(machine.heap.add(array))
}

/// What the innermost cells begin as, and then the lengths from the outside in.
pub(super) fn new_array(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let lengths: Vec<usize> =
        arguments[1..].iter().map(|&length| array_length(length)).collect::<Done<_>>()?;
    check_size(
        lengths.iter().fold(1, |cells: u64, &length| cells.saturating_mul(length.max(1) as u64)),
    )?;
    Ok(nested_array(machine, arguments[0], &lengths))
}

fn nested_array(machine: &mut Machine, zero: Value, lengths: &[usize]) -> Value {
    let (cells, class) = match lengths {
        [length] => (vec![zero; *length], zero),
        _ => (
            (0..lengths[0]).map(|_| nested_array(machine, zero, &lengths[1..])).collect(),
            Value::Null,
        ),
    };
    machine.heap.add(Object { kind: Kind::List, cells, class })
}

/// A copy of a class's blank object.
pub(super) fn new_instance(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    Ok(arguments[0].id().map_or(Value::Null, |blank| Value::Object(machine.heap.duplicate(blank))))
}

/// The number of its interface, and then as for any closure.
pub(super) fn new_lambda(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let closure = natives::new_closure(machine, &arguments[1..])?;
    if let Some(id) = closure.id() {
        machine.heap.get_mut(id).class = arguments[0];
    }
    Ok(closure)
}

/// `+` where one side may be a string. The third argument says whether one is known to be.
pub(super) fn add(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    if arguments[2] == Value::Bool(false)
        && arguments.iter().all(|&value| machine.heap.text(value).is_none())
    {
        return calculate(Binary::Add, arguments[0], arguments[1]);
    }
    let joined = text::of(machine, arguments[0])? + &text::of(machine, arguments[1])?;
    check_size(joined.len() as u64 / 4)?;
    Ok(machine.heap.new_text(joined))
}

/// `==` on two boxed numbers. Java keeps one box for each small number, and we keep no boxes at all.
pub(super) fn is_same_box(_: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let is_small = arguments[0].integer().is_some_and(|number| (-128..128).contains(&number));
    if arguments[0] == arguments[1] && arguments[0].number().is_some() && !is_small {
        return refuse("Integer == Integer");
    }
    Ok(Value::Bool(arguments[0] == arguments[1]))
}

pub(super) fn is_instance(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    Ok(Value::Bool(machine.program.runtime.is_instance(
        machine,
        arguments[0],
        arguments[1].as_integer() as usize,
    )))
}

pub(super) fn cast(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    if arguments[0] == Value::Null || is_instance(machine, arguments)? == Value::Bool(true) {
        return Ok(arguments[0]);
    }
    throw("ClassCastException", machine.program.runtime.class_name(machine, arguments[0]))
}

/// A field, by name, of a value whose type the compiler did not know.
pub(super) fn field_named(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let name = string(machine, arguments[1])?;
    let place = machine.program.runtime.field_place(machine, arguments[0], name);
    match (machine.heap.object(arguments[0]), place) {
        (Some(object), Some(place)) => Ok(object.cells[place]),
        (Some(object), None) if name == "length" => Ok(Value::Int(object.cells.len() as i32)),
        (None, _) => fault(Fault::Null(String::new())),
        _ => refuse(name),
    }
}
