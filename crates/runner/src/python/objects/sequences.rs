//! Lists, tuples, strings and ranges: indexing, slicing and walking.

use super::attributes::{special, type_name};
use super::{calls, comparing, dicts, kind, printing, sets, type_error};
use crate::code::Comparison;
use crate::machine::{Done, Kind, Machine, Stop, Value, check_size, fault, refuse, throw};
use program::Fault;

pub(super) fn length(machine: &mut Machine, value: Value) -> Done<i64> {
    let cells = machine.heap.cells(value);
    Ok(match kind(machine, value) {
        Some(Kind::List | Kind::Tuple) => cells.len() as i64,
        Some(Kind::Text { text, is_ascii }) => {
            (if *is_ascii { text.len() } else { text.chars().count() }) as i64
        }
        Some(Kind::Dict(table)) => table.len() as i64,
        Some(Kind::Set { used, .. }) => (*used).into(),
        Some(Kind::Range) => {
            count(cells[0].as_integer(), cells[1].as_integer(), cells[2].as_integer())
        }
        _ if let Some(method) = special(machine, value, "__len__") => {
            calls::now(machine, method, &[value])?.as_integer()
        }
        _ => {
            return type_error(format!(
                "object of type '{}' has no len()",
                type_name(machine, value)
            ));
        }
    })
}

fn count(start: i64, end: i64, stride: i64) -> i64 {
    let (distance, stride) = (
        (i128::from(end) - i128::from(start)) * i128::from(stride.signum()),
        i128::from(stride).abs(),
    );
    ((distance + stride - 1) / stride).clamp(0, i64::MAX.into()) as i64
}

fn index_value(machine: &Machine, value: Value) -> Done<i64> {
    match value.integer() {
        Some(number) => Ok(number),
        None if matches!(kind(machine, value), Some(Kind::Big(_))) => refuse("range(2 ** 63)"),
        None => type_error(format!(
            "'{}' object cannot be interpreted as an integer",
            type_name(machine, value)
        )),
    }
}

pub(super) fn range_bounds(machine: &Machine, values: &[Value]) -> Done<[i64; 3]> {
    let bounds = [
        index_value(machine, values[0])?,
        index_value(machine, values[1])?,
        index_value(machine, values[2])?,
    ];
    if bounds[2] == 0 { throw("ValueError", "range() arg 3 must not be zero") } else { Ok(bounds) }
}

/// Everything in something that can be walked. A generator is first run to its end, as ordinary steps.
pub(super) fn items(machine: &mut Machine, value: Value) -> Done<Vec<Value>> {
    match kind(machine, value) {
        Some(Kind::List | Kind::Tuple) => Ok(machine.heap.cells(value).to_vec()),
        Some(Kind::Set { .. }) => Ok(sets::walk(machine, value)),
        Some(Kind::Dict(_)) => {
            Ok(dicts::entries(machine, value).into_iter().map(|entry| entry.0).collect())
        }
        Some(Kind::Text { text, .. }) => {
            check_size(text.len() as u64 * 4)?;
            Ok(text.clone().chars().map(|letter| machine.heap.new_text(letter.into())).collect())
        }
        Some(Kind::Range) => {
            let length = check_size(length(machine, value)? as u64)?;
            (0..length).map(|index| item_at(machine, value, index as i64)).collect()
        }
        // Draining leaves its items in the generator's cells.
        Some(Kind::Generator { is_over: true, .. }) => Ok(value
            .id()
            .map_or(Vec::new(), |id| std::mem::take(&mut machine.heap.get_mut(id).cells))),
        Some(Kind::Generator { .. }) => Err(Stop::Drain(value).into()),
        _ if special(machine, value, "__iter__").is_some() => {
            calls::now(machine, machine.library("_items_of"), &[value])
                .map(|list| machine.heap.cells(list).to_vec())
        }
        _ => type_error(format!("'{}' object is not iterable", type_name(machine, value))),
    }
}

/// A loop's next item, from what is no list. A string or an object is first turned into one.
pub(super) fn next(machine: &mut Machine, state: usize) -> Done<Option<Value>> {
    let (source, position) = (machine.stack[state], machine.stack[state + 1].as_integer());
    match kind(machine, source) {
        Some(Kind::Range) => {
            machine.stack[state + 1] = Value::Whole(position + 1);
            if position < length(machine, source)? {
                item_at(machine, source, position).map(Some)
            } else {
                Ok(None)
            }
        }
        // The high half of the position remembers the size.
        Some(container @ (Kind::Set { .. } | Kind::Dict(_))) => {
            let (is_set, size) = (matches!(container, Kind::Set { .. }), length(machine, source)?);
            if position > 0 && position >> 32 != size {
                return throw(
                    "RuntimeError",
                    if is_set {
                        "Set changed size during iteration"
                    } else {
                        "dictionary changed size during iteration"
                    },
                );
            }
            if is_set && position == 0 {
                sets::walk(machine, source);
            }
            let (first, stride) = (position as u32 as usize, if is_set { 1 } else { 2 });
            let cells = machine.heap.cells(source);
            let found =
                (first..cells.len()).step_by(stride).find(|&place| sets::is_member(cells[place]));
            machine.stack[state + 1] =
                Value::Whole(size << 32 | found.map_or(0, |place| place + stride) as i64);
            Ok(found.map(|place| cells[place]))
        }
        _ => {
            let all = items(machine, source)?;
            let first = all.first().copied();
            machine.stack[state] = machine.heap.new_list(all);
            machine.stack[state + 1] = Value::Whole(1);
            Ok(first)
        }
    }
}

/// `index` is within the sequence.
fn item_at(machine: &mut Machine, sequence: Value, index: i64) -> Done<Value> {
    let cells = machine.heap.cells(sequence);
    Ok(match kind(machine, sequence) {
        Some(Kind::Range) => Value::Whole(
            cells[0].as_integer().wrapping_add(index.wrapping_mul(cells[2].as_integer())),
        ),
        Some(Kind::Text { text, is_ascii }) => {
            let letter = if *is_ascii {
                Some(char::from(text.as_bytes()[index as usize]))
            } else {
                text.chars().nth(index as usize)
            };
            machine.heap.new_text(letter.into_iter().collect())
        }
        _ => cells[index as usize],
    })
}

/// Counts a negative index from the end.
fn place(machine: &mut Machine, sequence: Value, index: Value) -> Done<i64> {
    let Some(index) = index.integer() else {
        return type_error(format!(
            "{} indices must be integers or slices, not {}",
            type_name(machine, sequence),
            type_name(machine, index)
        ));
    };
    let length = length(machine, sequence)?;
    if !(-length..length).contains(&index) {
        return fault(Fault::OutOfRange { name: String::new(), index, length: length as u64 });
    }
    Ok(if index < 0 { index + length } else { index })
}

/// The first place, the stride, and how many places.
fn slice_places(machine: &mut Machine, sequence: Value, slice: Value) -> Done<[i64; 3]> {
    let length = length(machine, sequence)?;
    let part = |index: usize| match machine.heap.cells(slice)[index] {
        Value::Null => Ok(None),
        value => value.integer().map_or_else(
            || type_error("slice indices must be integers or None"),
            |number| Ok(Some(number)),
        ),
    };
    let stride = part(2)?.unwrap_or(1);
    if stride == 0 {
        return throw("ValueError", "slice step cannot be zero");
    }
    let (lowest, highest) = if stride > 0 { (0, length) } else { (-1, length - 1) };
    let within = |bound: i64| {
        (if bound < 0 { bound.saturating_add(length) } else { bound }).clamp(lowest, highest)
    };
    let start = part(0)?.map_or(if stride > 0 { lowest } else { highest }, within);
    let end = part(1)?.map_or(if stride > 0 { highest } else { lowest }, within);
    Ok([start, stride, count(start, end, stride)])
}

fn is_slice(machine: &Machine, value: Value) -> bool {
    matches!(kind(machine, value), Some(Kind::Slice))
}

pub(super) fn get(machine: &mut Machine, of: Value, index: Value) -> Done<Value> {
    match kind(machine, of) {
        Some(Kind::List | Kind::Tuple | Kind::Text { .. } | Kind::Range)
            if is_slice(machine, index) =>
        {
            get_slice(machine, of, index)
        }
        Some(Kind::List | Kind::Tuple | Kind::Text { .. } | Kind::Range) => {
            place(machine, of, index).and_then(|place| item_at(machine, of, place))
        }
        Some(Kind::Dict(_)) => {
            match (dicts::get(machine, of, index)?, special(machine, of, "__missing__")) {
                (Some(value), _) => Ok(value),
                (None, Some(method)) => calls::now(machine, method, &[of, index]),
                (None, None) => throw("KeyError", printing::repr(machine, index)?),
            }
        }
        // `list[int]` is a type.
        Some(Kind::Class(_)) => Ok(of),
        _ if let Some(method) = special(machine, of, "__getitem__") => {
            calls::now(machine, method, &[of, index])
        }
        _ => type_error(format!("'{}' object is not subscriptable", type_name(machine, of))),
    }
}

fn get_slice(machine: &mut Machine, of: Value, slice: Value) -> Done<Value> {
    let [start, stride, count] = slice_places(machine, of, slice)?;
    let places = (0..count).map(|step| (start + step * stride) as usize);
    let cells = machine.heap.cells(of);
    Ok(match kind(machine, of) {
        Some(Kind::Text { text, .. }) => {
            let letters: Vec<char> = text.chars().collect();
            machine.heap.new_text(places.map(|place| letters[place]).collect())
        }
        Some(Kind::Range) => {
            let (first, own_stride) = (cells[0].as_integer(), cells[2].as_integer());
            let bound =
                |place: i64| Value::Whole(first.saturating_add(place.saturating_mul(own_stride)));
            let cells = vec![
                bound(start),
                bound(start.saturating_add(count.saturating_mul(stride))),
                Value::Whole(stride.saturating_mul(own_stride)),
            ];
            machine.heap.new_object(Kind::Range, cells)
        }
        same => machine.heap.new_object(
            same.cloned().unwrap_or(Kind::List),
            places.map(|place| cells[place]).collect(),
        ),
    })
}

pub(super) fn set(machine: &mut Machine, of: Value, index: Value, value: Value) -> Done<()> {
    match (of, kind(machine, of)) {
        (Value::Object(id), Some(Kind::List)) if is_slice(machine, index) => {
            let (new, [start, stride, count]) =
                (items(machine, value)?, slice_places(machine, of, index)?);
            let mut cells = machine.heap.cells(of).to_vec();
            if stride == 1 {
                cells.splice(start as usize..(start + count) as usize, new);
            } else if new.len() as i64 == count {
                (0..count)
                    .zip(new)
                    .for_each(|(step, item)| cells[(start + step * stride) as usize] = item);
            } else {
                return throw(
                    "ValueError",
                    format!(
                        "attempt to assign sequence of size {} to extended slice of size {count}",
                        new.len()
                    ),
                );
            }
            machine.heap.replace_cells(id, cells);
        }
        (Value::Object(id), Some(Kind::List)) => {
            let place = place(machine, of, index)?;
            machine.heap.set(id, place as usize, value);
        }
        (_, Some(Kind::Dict(_))) => _ = dicts::store(machine, &[of, index, value])?,
        _ if let Some(method) = special(machine, of, "__setitem__") => {
            calls::now(machine, method, &[of, index, value])?;
        }
        _ => {
            return type_error(format!(
                "'{}' object does not support item assignment",
                type_name(machine, of)
            ));
        }
    }
    Ok(())
}

/// Returns the item, unless it is a slice that goes.
pub(in crate::python) fn delete(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let [of, index] = [arguments[0], arguments[1]];
    match (of, kind(machine, of)) {
        (Value::Object(id), Some(Kind::List)) if is_slice(machine, index) => {
            let [start, stride, count] = slice_places(machine, of, index)?;
            let cells = &mut machine.heap.get_mut(id).cells;
            (0..count).for_each(|step| cells[(start + step * stride) as usize] = Value::Unset);
            cells.retain(|&cell| cell != Value::Unset);
            Ok(Value::Null)
        }
        (_, Some(Kind::List)) if machine.heap.cells(of).is_empty() => {
            fault(Fault::Empty(String::new()))
        }
        (Value::Object(id), Some(Kind::List)) => place(machine, of, index)
            .map(|place| machine.heap.get_mut(id).cells.remove(place as usize)),
        (_, Some(Kind::Dict(_))) => dicts::remove(machine, of, index),
        _ => {
            type_error(format!("'{}' object doesn't support item deletion", type_name(machine, of)))
        }
    }
}

pub(in crate::python) fn new_slice(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    Ok(machine.heap.new_object(Kind::Slice, arguments.to_vec()))
}

/// Turns a new list into a tuple.
pub(in crate::python) fn freeze(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    if let Value::Object(id) = arguments[0] {
        machine.heap.get_mut(id).kind = Kind::Tuple;
    }
    Ok(arguments[0])
}

pub(super) fn list_id(machine: &Machine, value: Value) -> Done<u32> {
    match (value, kind(machine, value)) {
        (Value::Object(id), Some(Kind::List)) => Ok(id),
        _ => type_error(format!("'{}' object is not a list", type_name(machine, value))),
    }
}

pub(in crate::python) fn extend(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (id, more) = (list_id(machine, arguments[0])?, items(machine, arguments[1])?);
    machine.heap.size += more.len();
    machine.heap.get_mut(id).cells.extend(more);
    Ok(Value::Null)
}

/// A value, how many targets it is for, and which of them has a star. Returns one item for each.
pub(in crate::python) fn unpack(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (wanted, star) = (arguments[1].as_integer() as usize, arguments[2].integer());
    if star.is_none()
        && matches!(kind(machine, arguments[0]), Some(Kind::Tuple))
        && machine.heap.cells(arguments[0]).len() == wanted
    {
        return Ok(arguments[0]);
    }
    let mut all = items(machine, arguments[0])?;
    if all.len() + usize::from(star.is_some()) < wanted {
        return throw(
            "ValueError",
            format!("not enough values to unpack (expected {wanted}, got {})", all.len()),
        );
    }
    if let Some(star) = star.map(|star| star as usize) {
        let gathered = all.drain(star..star + all.len() + 1 - wanted).collect();
        all.insert(star, machine.heap.new_list(gathered));
    } else if all.len() > wanted {
        return throw("ValueError", format!("too many values to unpack (expected {wanted})"));
    }
    Ok(machine.heap.new_tuple(all))
}

/// A list, and a list of its keys. A merge sort, since a comparison can fail or contradict itself.
pub(super) fn sort_by(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let mut pairs: Vec<(Value, Value)> = machine
        .heap
        .cells(arguments[1])
        .iter()
        .copied()
        .zip(machine.heap.cells(arguments[0]).iter().copied())
        .collect();
    let mut run = 1;
    while run < pairs.len() {
        let mut merged = Vec::with_capacity(pairs.len());
        for both in pairs.chunks(2 * run) {
            let (mut left, mut right) = both.split_at(run.min(both.len()));
            while let (Some(a), Some(b)) = (left.first(), right.first()) {
                let side = if comparing::compare(machine, Comparison::Less, b.0, a.0, 0)? {
                    &mut right
                } else {
                    &mut left
                };
                merged.extend(side.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        pairs = merged;
        run *= 2;
    }
    Ok(machine.heap.new_list(pairs.into_iter().map(|pair| pair.1).collect()))
}
