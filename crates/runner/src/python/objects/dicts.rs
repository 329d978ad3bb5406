//! Dicts. The cells keep the order of insertion, and a removed key leaves an unset cell.

use super::{comparing, kind, printing, type_error};
use crate::machine::{Done, Kind, Machine, Value, throw};
use hashbrown::HashTable;

pub(super) fn entries(machine: &Machine, dict: Value) -> Vec<(Value, Value)> {
    machine
        .heap
        .cells(dict)
        .chunks_exact(2)
        .filter(|pair| pair[0] != Value::Unset)
        .map(|pair| (pair[0], pair[1]))
        .collect()
}

/// The key's hash, and its place among the cells if it is there.
fn find(machine: &mut Machine, dict: Value, key: Value) -> Done<(u64, Option<usize>)> {
    // The table goes by the high bits, and small integers hash to themselves.
    let hash = (comparing::hash(machine, key, 0)? as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let Some(Kind::Dict(table)) = kind(machine, dict) else { return type_error("not a dict") };
    let candidates: Vec<usize> = table
        .iter_hash(hash)
        .filter(|entry| entry.0 == hash)
        .map(|entry| entry.1 as usize)
        .collect();
    for place in candidates {
        if let Some(&other) = machine.heap.cells(dict).get(place)
            && comparing::are_equal(machine, other, key, 0)?
            && place < machine.heap.cells(dict).len()
        {
            return Ok((hash, Some(place)));
        }
    }
    Ok((hash, None))
}

pub(super) fn get(machine: &mut Machine, dict: Value, key: Value) -> Done<Option<Value>> {
    Ok(find(machine, dict, key)?.1.map(|place| machine.heap.cells(dict)[place + 1]))
}

/// A dict, a key and a value.
pub(in crate::python) fn store(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (hash, place) = find(machine, arguments[0], arguments[1])?;
    let object = machine.heap.get_mut(arguments[0].id().unwrap_or_default());
    match (place, &mut object.kind) {
        (Some(place), _) => object.cells[place + 1] = arguments[2],
        (None, Kind::Dict(table)) => {
            table.insert_unique(hash, (hash, object.cells.len() as u32), |entry| entry.0);
            object.cells.extend(&arguments[1..3]);
            machine.heap.size += 3;
        }
        _ => {}
    }
    Ok(Value::Null)
}

pub(super) fn remove(machine: &mut Machine, dict: Value, key: Value) -> Done<Value> {
    let (hash, Some(place)) = find(machine, dict, key)? else {
        return throw("KeyError", printing::repr(machine, key)?);
    };
    let object = machine.heap.get_mut(dict.id().unwrap_or_default());
    if let Kind::Dict(table) = &mut object.kind
        && let Ok(entry) = table.find_entry(hash, |entry| entry.1 as usize == place)
    {
        entry.remove();
    }
    object.cells[place] = Value::Unset;
    let value = std::mem::replace(&mut object.cells[place + 1], Value::Unset);
    // Backtracking removes what it added last, so the cells do not pile up.
    while object.cells.pop_if(|cell| *cell == Value::Unset).is_some() {}
    Ok(value)
}

/// From a list of keys and values by turns, if there is one.
pub(in crate::python) fn from_pairs(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let dict = machine.heap.new_object(Kind::Dict(HashTable::new().into()), Vec::new());
    let cells = arguments.first().map_or(Vec::new(), |&list| machine.heap.cells(list).to_vec());
    for pair in cells.chunks_exact(2) {
        store(machine, &[dict, pair[0], pair[1]])?;
    }
    Ok(dict)
}

pub(in crate::python) fn merge(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    if !matches!(kind(machine, arguments[1]), Some(Kind::Dict(_))) {
        return type_error("argument after ** must be a mapping");
    }
    entries(machine, arguments[1])
        .into_iter()
        .try_fold(Value::Null, |_, (key, value)| store(machine, &[arguments[0], key, value]))
}

pub(super) fn are_equal(machine: &mut Machine, a: Value, b: Value, depth: usize) -> Done<bool> {
    let own = entries(machine, a);
    for &(key, value) in &own {
        match get(machine, b, key)? {
            Some(other) if comparing::are_equal(machine, value, other, depth)? => {}
            _ => return Ok(false),
        }
    }
    Ok(own.len() == entries(machine, b).len())
}
