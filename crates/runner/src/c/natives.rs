//! Making, copying and freeing C's arrays and structs.

use super::stdio;
use crate::machine::{
    C_ARRAY, Done, ITSELF, Kind, Machine, Native, Object, Value, check_size, fault, natives, refuse,
};
use program::{Fault, Remark};

/// The native behind a function that the library declares and does not define.
pub(super) fn named(name: &str) -> Option<Native> {
    Some(match name {
        "malloc" => {
            |machine, arguments| allocate(machine, Vec::new(), arguments[0].as_integer(), false)
        }
        "calloc" => |machine, arguments| {
            allocate(
                machine,
                Vec::new(),
                arguments[0].as_integer().saturating_mul(arguments[1].as_integer()),
                true,
            )
        },
        "realloc" => |machine, arguments| {
            let cells = arguments[0].id().map(|id| machine.heap.get(id).cells.clone());
            free(machine, arguments)?;
            allocate(machine, cells.unwrap_or_default(), arguments[1].as_integer(), false)
        },
        "free" => free,
        "isEmpty" => |_, _| fault(Fault::Empty(String::new())),
        "fail" => |machine, arguments| {
            let [class, message] = [0, 1].map(|index| stdio::text_at(machine, arguments[index]));
            crate::machine::throw(&class?, message?)
        },
        "refuse" => |machine, arguments| refuse(stdio::text_at(machine, arguments[0])?),
        "openFile" => |machine, arguments| {
            let name = stdio::text_at(machine, arguments[0])?;
            machine.remark(Remark::File(name));
            Ok(Value::Null)
        },
        "data" => {
            |_, arguments| Ok(arguments[0].id().map_or(Value::Null, |id| Value::Pointer(id, 0)))
        }
        "resize" => resize,
        _ => return stdio::named(name).or_else(|| natives::named(name)),
    })
}

/// Memory from `malloc` has no type yet, so its class is its size: negated if it is to be zeroed.
fn allocate(machine: &mut Machine, cells: Vec<Value>, bytes: i64, is_zeroed: bool) -> Done<Value> {
    check_size(bytes as u64 / 64)?;
    let class = Value::Long(if is_zeroed { -bytes } else { bytes });
    Ok(first_cell(machine.heap.add(Object { kind: Kind::List, cells, class })))
}

fn first_cell(object: Value) -> Value {
    object.id().map_or(Value::Null, |id| Value::Pointer(id, 0))
}

/// A `void *`, the size of the type that it now points to, and that type unset and zeroed.
pub(super) fn give_type(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    if let Value::Pointer(id, _) = arguments[0]
        && let Value::Long(bytes) = machine.heap.get(id).class
    {
        let count = bytes.abs() / arguments[1].as_integer().max(1);
        resize(
            machine,
            &[Value::Object(id), Value::Long(count), arguments[if bytes < 0 { 3 } else { 2 }]],
        )?;
        machine.heap.get_mut(id).class = Value::Null;
    }
    Ok(arguments[0])
}

pub(super) fn free(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    match arguments[0] {
        Value::Null => {}
        Value::Pointer(id, _) if matches!(machine.heap.get(id).kind, Kind::Freed) => {
            machine.forgive(Fault::Dangling(String::new()))?;
        }
        Value::Pointer(id, 0 | ITSELF) => machine.heap.release(id),
        _ => return crate::machine::throw("free()", "invalid pointer"),
    }
    Ok(Value::Null)
}

/// A sequence, its new length, and what to fill new cells with copies of.
fn resize(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (length, Some(id)) = (arguments[1].as_integer(), arguments[0].id()) else {
        return Ok(Value::Null);
    };
    if length < 0 {
        return fault(Fault::Thrown {
            class: "length_error".to_owned(),
            message: length.to_string(),
        });
    }
    let length = check_size(length as u64)?;
    machine.heap.get_mut(id).cells.truncate(length);
    for _ in machine.heap.get(id).cells.len()..length {
        let cell = copy_value(machine, arguments[2])?;
        machine.heap.get_mut(id).cells.push(cell);
        machine.heap.size += 1;
    }
    Ok(arguments[0])
}

/// A length, and what to fill the cells with copies of.
pub(super) fn new_array(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let array = machine.heap.add(Object { kind: Kind::List, cells: Vec::new(), class: C_ARRAY });
    resize(machine, &[array, arguments[0], arguments[1]])
}

/// A class's number, and then the fields.
pub(super) fn new_record(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    Ok(machine.heap.add(Object {
        kind: Kind::Record,
        cells: arguments[1..].to_vec(),
        class: arguments[0],
    }))
}

pub(super) fn new_string(machine: &mut Machine, _: &[Value]) -> Done<Value> {
    Ok(machine.heap.new_object(Kind::Chars, Vec::new()))
}

pub(super) fn pointer_to(_: &mut Machine, arguments: &[Value]) -> Done<Value> {
    Ok(arguments[0].id().map_or(Value::Null, |id| Value::Pointer(id, ITSELF)))
}

/// A new function, and a closure whose captures it takes over.
pub(super) fn rebind(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let all = [&arguments[..1], machine.heap.cells(arguments[1])].concat();
    natives::new_closure(machine, &all)
}

pub(super) fn copy(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    copy_value(machine, arguments[0])
}

/// The object that a cell owns. A closure is shared instead.
fn owned(machine: &Machine, value: Value) -> Option<u32> {
    match value {
        Value::Object(id) if !matches!(machine.heap.get(id).kind, Kind::Closure(_)) => Some(id),
        _ => None,
    }
}

fn copy_value(machine: &mut Machine, value: Value) -> Done<Value> {
    let Some(original) = owned(machine, value) else { return Ok(value) };
    let top = machine.heap.duplicate(original);
    let mut pending = vec![top];
    while let Some(id) = pending.pop() {
        check_size(machine.heap.size as u64 * 3 / 4)?;
        let object = machine.heap.get(id);
        // The cells of a sequence are all of one type.
        if !matches!(object.kind, Kind::Record)
            && !matches!(object.cells.first(), Some(Value::Object(_)))
        {
            continue;
        }
        for index in 0..object.cells.len() {
            if let Some(inner) = owned(machine, machine.heap.get(id).cells[index]) {
                let twin = machine.heap.duplicate(inner);
                machine.heap.get_mut(id).cells[index] = Value::Object(twin);
                pending.push(twin);
            }
        }
    }
    Ok(Value::Object(top))
}

/// Assigns to a struct or a container where it is, so that references into it stay good.
pub(super) fn assign(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let mut pending = vec![(arguments[0], copy_value(machine, arguments[1])?)];
    while let Some((Value::Object(to), Value::Object(from))) = pending.pop() {
        let (old, mut cells) = (&machine.heap.get(to).cells, machine.heap.get(from).cells.clone());
        for (old, new) in old.iter().zip(&mut cells) {
            if owned(machine, *old).is_some() && owned(machine, *new).is_some() {
                pending.push((*old, std::mem::replace(new, *old)));
            }
        }
        machine.heap.replace_cells(to, cells);
    }
    Ok(arguments[0])
}

/// The first `count` cells from a pointer on, going into rows `depth` deep.
fn leaves(
    machine: &mut Machine,
    pointer: Value,
    count: Value,
    depth: Value,
) -> Done<Vec<(Value, i64)>> {
    let count = check_size(count.as_integer() as u64)?;
    let mut found = Vec::with_capacity(count);
    let mut next = 0;
    while found.len() < count {
        let mut level = vec![(pointer, next)];
        for _ in 0..depth.as_integer() {
            let rows: Vec<Value> =
                level.iter().map(|&(of, index)| machine.peek(of, index)).collect::<Done<_>>()?;
            let cells_of = |&row: &Value| {
                (0..machine.heap.cells(row).len().max(1) as i64).map(move |index| (row, index))
            };
            level = rows.iter().flat_map(cells_of).collect();
        }
        found.extend(level);
        next += 1;
    }
    found.truncate(count);
    Ok(found)
}

/// `memset`: a pointer, a count of cells, how deep they lie, and their value.
pub(super) fn set_cells(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    for (of, index) in leaves(machine, arguments[0], arguments[1], arguments[2])? {
        put(machine, of, index, arguments[3])?;
    }
    machine.heap.last_write = None;
    Ok(arguments[0])
}

/// `memcpy`: a pointer, a count of cells, how deep they lie, and the same two for the source.
pub(super) fn copy_cells(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let mut values = Vec::new();
    for (of, index) in leaves(machine, arguments[3], arguments[1], arguments[4])? {
        let value = machine.peek(of, index).or_else(|_| machine.read(of, index))?;
        values.push(copy_value(machine, value)?);
    }
    for ((of, index), value) in
        leaves(machine, arguments[0], arguments[1], arguments[2])?.into_iter().zip(values)
    {
        put(machine, of, index, value)?;
    }
    Ok(arguments[0])
}

fn put(machine: &mut Machine, of: Value, index: i64, value: Value) -> Done<()> {
    if owned(machine, value).is_none() {
        return machine.write(of, index, value);
    }
    let target = machine.read(of, index)?;
    assign(machine, &[target, value]).map(drop)
}
