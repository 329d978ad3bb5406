//! Sets. Programs print them and search in their order, so the table probes and grows as CPython's does.

use super::{comparing, kind, sequences, type_error};
use crate::code::Binary;
use crate::machine::{Done, Id, Kind, Machine, Value};
use program::Remark;

const SMALLEST: usize = 8;
const NEIGHBOURS: usize = 9;
/// Where a member was. An unset cell has never had one.
const REMOVED: Value = Value::Char(0);

pub(super) fn is_member(cell: Value) -> bool {
    !matches!(cell, Value::Unset | Value::Char(_))
}

pub(super) fn members(machine: &Machine, set: Value) -> Vec<Value> {
    machine.heap.cells(set).iter().copied().filter(|&cell| is_member(cell)).collect()
}

/// The members, for a program to see. Python hashes strings differently on each run.
pub(super) fn walk(machine: &mut Machine, set: Value) -> Vec<Value> {
    let all = members(machine, set);
    let is_fixed = |value: &Value| value.integer().is_some();
    let has_fixed_hash = |member: &Value| {
        is_fixed(member)
            || (matches!(kind(machine, *member), Some(Kind::Tuple))
                && machine.heap.cells(*member).iter().all(is_fixed))
    };
    if all.len() > 1 && !all.iter().all(has_fixed_hash) {
        machine.remark(Remark::HashOrder);
    }
    all
}

/// The places that are tried for a hash, without end.
fn probes(hash: i64, size: usize) -> impl Iterator<Item = usize> {
    let mask = size as u64 - 1;
    let jump = move |&(place, rest): &(u64, u64)| {
        Some(((place * 5 + 1).wrapping_add(rest >> 5) & mask, rest >> 5))
    };
    std::iter::successors(Some((hash as u64 & mask, hash as u64)), jump).flat_map(
        move |(place, _)| {
            let first = place as usize;
            first..=if first + NEIGHBOURS < size { first + NEIGHBOURS } else { first }
        },
    )
}

/// The set's id, how many members it has, and how many cells are not unset.
fn counts(machine: &Machine, set: Value) -> Done<(Id, usize, usize)> {
    match (set, kind(machine, set)) {
        (Value::Object(id), Some(&Kind::Set { used, filled, .. })) => {
            Ok((id, used as usize, filled as usize))
        }
        _ => type_error("not a set"),
    }
}

/// Whether the item is there, and its place or else the place for it.
fn find(machine: &mut Machine, set: Value, item: Value) -> Done<(bool, usize)> {
    counts(machine, set)?;
    let hash = comparing::hash(machine, item, 0)?;
    let (size, mut vacated) = (machine.heap.cells(set).len(), None);
    for place in probes(hash, size) {
        if machine.heap.cells(set).len() != size {
            break;
        }
        let cell = machine.heap.cells(set)[place];
        match cell {
            Value::Unset => return Ok((false, vacated.unwrap_or(place))),
            REMOVED => vacated = Some(place),
            member
                if comparing::are_equal(machine, member, item, 0)?
                    && machine.heap.cells(set).len() == size =>
            {
                return Ok((true, place));
            }
            _ => {}
        }
    }
    crate::machine::throw("RuntimeError", "Set changed size during iteration")
}

fn put(machine: &mut Machine, id: Id, place: usize, cell: Value) {
    let object = machine.heap.get_mut(id);
    let old = std::mem::replace(&mut object.cells[place], cell);
    if let Kind::Set { used, filled, .. } = &mut object.kind {
        *used = *used + u32::from(is_member(cell)) - u32::from(is_member(old));
        *filled += u32::from(old == Value::Unset);
    }
}

pub(super) fn contains(machine: &mut Machine, set: Value, item: Value) -> Done<bool> {
    Ok(find(machine, set, item)?.0)
}

pub(in crate::python) fn add(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (set, (is_there, place)) = (arguments[0], find(machine, arguments[0], arguments[1])?);
    if !is_there {
        let was_unset = machine.heap.cells(set)[place] == Value::Unset;
        put(machine, counts(machine, set)?.0, place, arguments[1]);
        let (_, used, filled) = counts(machine, set)?;
        if was_unset && filled * 5 >= (machine.heap.cells(set).len() - 1) * 3 {
            rebuild(machine, set, if used > 50_000 { used * 2 } else { used * 4 })?;
        }
    }
    Ok(Value::Null)
}

/// Says whether it was there.
pub(super) fn discard(machine: &mut Machine, set: Value, item: Value) -> Done<bool> {
    let (is_there, place) = find(machine, set, item)?;
    if is_there {
        put(machine, counts(machine, set)?.0, place, REMOVED);
    }
    Ok(is_there)
}

pub(super) fn clear(machine: &mut Machine, set: Value, size: usize) -> Done<()> {
    let (id, ..) = counts(machine, set)?;
    machine.heap.replace_cells(id, vec![Value::Unset; size.max(SMALLEST)]);
    if let Kind::Set { used, filled, .. } = &mut machine.heap.get_mut(id).kind {
        *used = 0;
        *filled = 0;
    }
    Ok(())
}

fn rebuild(machine: &mut Machine, set: Value, more_than: usize) -> Done<()> {
    let all = members(machine, set);
    clear(machine, set, (more_than + 1).next_power_of_two())?;
    all.into_iter().try_for_each(|member| add(machine, &[set, member]).map(drop))
}

/// It goes on from where the last one was taken.
pub(super) fn pop(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (set, (id, used, _)) = (arguments[0], counts(machine, arguments[0])?);
    walk(machine, set);
    let object = machine.heap.get_mut(id);
    let (Kind::Set { finger, .. }, 1..) = (&mut object.kind, used) else {
        return crate::machine::throw("KeyError", "'pop from an empty set'");
    };
    let size = object.cells.len();
    let place = (0..size)
        .map(|step| (*finger as usize + step) % size)
        .find(|&place| is_member(object.cells[place]))
        .unwrap_or(0);
    *finger = place as u32 + 1;
    let member = object.cells[place];
    put(machine, id, place, REMOVED);
    Ok(member)
}

pub(super) fn update(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let [set, other] = [arguments[0], arguments[1]];
    let (id, used, filled) = counts(machine, set)?;
    let more = match (kind(machine, other), counts(machine, other)) {
        (_, Ok((_, other_used, other_filled))) if other_used > 0 => {
            if (filled + other_used) * 5 >= (machine.heap.cells(set).len() - 1) * 3 {
                rebuild(machine, set, (used + other_used) * 2)?;
            }
            if filled == 0
                && other_used == other_filled
                && machine.heap.cells(set).len() == machine.heap.cells(other).len()
            {
                let cells = machine.heap.cells(other).to_vec();
                cells
                    .into_iter()
                    .enumerate()
                    .filter(|entry| is_member(entry.1))
                    .for_each(|(place, member)| put(machine, id, place, member));
                return Ok(Value::Null);
            }
            members(machine, other)
        }
        (Some(Kind::Dict(table)), _)
            if (filled + table.len()) * 5 >= (machine.heap.cells(set).len() - 1) * 3 =>
        {
            rebuild(machine, set, (used + table.len()) * 2)?;
            sequences::items(machine, other)?
        }
        _ => sequences::items(machine, other)?,
    };
    more.into_iter().try_fold(Value::Null, |_, item| add(machine, &[set, item]))
}

/// Of what can be walked, if there is an argument.
pub(in crate::python) fn from_items(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let set = machine
        .heap
        .new_object(Kind::Set { used: 0, filled: 0, finger: 0 }, vec![Value::Unset; SMALLEST]);
    if let Some(&items) = arguments.first() {
        update(machine, &[set, items])?;
    }
    Ok(set)
}

pub(super) fn is_subset(machine: &mut Machine, part: Value, whole: Value) -> Done<bool> {
    members(machine, part)
        .into_iter()
        .try_fold(true, |so_far, member| Ok(so_far && contains(machine, whole, member)?))
}

fn filtered(machine: &mut Machine, from: Value, other: Value, keeps_shared: bool) -> Done<Value> {
    let result = from_items(machine, &[])?;
    for member in members(machine, from) {
        if contains(machine, other, member)? == keeps_shared {
            add(machine, &[result, member])?;
        }
    }
    Ok(result)
}

pub(super) fn combine(machine: &mut Machine, operator: Binary, a: Value, b: Value) -> Done<Value> {
    let ((id, own, _), (_, other, _)) = (counts(machine, a)?, counts(machine, b)?);
    let class = machine.heap.get(id).class;
    // A frozenset is never changed.
    let operator = if class == Value::Null { operator } else { operator.plain() };
    let result = match operator {
        Binary::Subtract if own / 4 <= other => filtered(machine, a, b, false)?,
        Binary::And if other > own => filtered(machine, a, b, true)?,
        Binary::And => filtered(machine, b, a, true)?,
        Binary::AndInPlace => {
            let shared = combine(machine, Binary::And, a, b)?;
            *machine.heap.get_mut(id) = machine.heap.get(shared.id().unwrap_or(id)).clone();
            a
        }
        Binary::OrInPlace => update(machine, &[a, b]).map(|_| a)?,
        Binary::SubtractInPlace => {
            members(machine, b)
                .into_iter()
                .try_for_each(|member| discard(machine, a, member).map(drop))?;
            let (_, used, filled) = counts(machine, a)?;
            if filled - used > (machine.heap.cells(a).len() - 1) / 4 {
                rebuild(machine, a, used * 4)?;
            }
            a
        }
        Binary::Xor => {
            let copy = from_items(machine, &[b])?;
            for member in members(machine, a) {
                if !discard(machine, copy, member)? {
                    add(machine, &[copy, member])?;
                }
            }
            copy
        }
        _ => from_items(machine, &[a])
            .and_then(|copy| combine(machine, operator.in_place(), copy, b))?,
    };
    super::calls::with_class(machine, &[result, class])
}
