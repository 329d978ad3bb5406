//! Natives that more than one language has.

use super::{Done, Kind, Machine, Native, Stop, Value, fault};
use program::{Fault, Remark};

/// What the clock says at the first step: the start of 2025.
const FIRST_SECOND: f64 = 1_735_689_600.0;
const STEPS_A_SECOND: f64 = 1e8;

pub(crate) fn named(name: &str) -> Option<Native> {
    Some(match name {
        "exit" => |_, _| Err(Stop::Exit.into()),
        "seconds" => |machine, _| Ok(Value::Double(seconds(machine))),
        "now" => |machine, _| Ok(Value::Double(FIRST_SECOND + seconds(machine))),
        "random" => |machine, _| Ok(Value::Double(random(machine))),
        "hashOrder" => |machine, _| {
            machine.remark(Remark::HashOrder);
            Ok(Value::Null)
        },
        "peekByte" => |machine, arguments| {
            let byte = machine.console.peek(arguments[0].as_integer() as usize)?;
            Ok(Value::Int(byte.map_or(-1, i32::from)))
        },
        "readByte" => |machine, _| {
            let byte = machine.console.peek(0)?;
            machine.console.read += usize::from(byte.is_some());
            Ok(Value::Int(byte.map_or(-1, i32::from)))
        },
        "sqrt" => |_, arguments| real(arguments, f64::sqrt),
        "cbrt" => |_, arguments| real(arguments, f64::cbrt),
        "floor" => |_, arguments| real(arguments, f64::floor),
        "ceil" => |_, arguments| real(arguments, f64::ceil),
        "round" => |_, arguments| real(arguments, f64::round),
        "rint" => |_, arguments| real(arguments, f64::round_ties_even),
        "trunc" => |_, arguments| real(arguments, f64::trunc),
        "exp" => |_, arguments| real(arguments, f64::exp),
        "log" => |_, arguments| real(arguments, f64::ln),
        "log2" => |_, arguments| real(arguments, f64::log2),
        "log10" => |_, arguments| real(arguments, f64::log10),
        "sin" => |_, arguments| real(arguments, f64::sin),
        "cos" => |_, arguments| real(arguments, f64::cos),
        "tan" => |_, arguments| real(arguments, f64::tan),
        "asin" => |_, arguments| real(arguments, f64::asin),
        "acos" => |_, arguments| real(arguments, f64::acos),
        "atan" => |_, arguments| real(arguments, f64::atan),
        "pow" => |_, arguments| reals(arguments, f64::powf),
        "atan2" => |_, arguments| reals(arguments, f64::atan2),
        "hypot" => |_, arguments| reals(arguments, f64::hypot),
        "fmod" => |_, arguments| reals(arguments, |a, b| a % b),
        "insertCell" => insert_cell,
        "removeCells" => remove_cells,
        _ => return None,
    })
}

fn real(arguments: &[Value], function: fn(f64) -> f64) -> Done<Value> {
    Ok(Value::Double(function(arguments[0].real().unwrap_or(f64::NAN))))
}

fn reals(arguments: &[Value], function: fn(f64, f64) -> f64) -> Done<Value> {
    let [a, b] = [0, 1].map(|index| arguments[index].real().unwrap_or(f64::NAN));
    Ok(Value::Double(function(a, b)))
}

/// The clock counts steps, so that every run of a program is the same.
fn seconds(machine: &mut Machine) -> f64 {
    machine.remark(Remark::Clock);
    machine.clock_readings = machine.clock_readings.wrapping_add(1);
    machine.step as f64 / STEPS_A_SECOND
}

/// From 0 up to 1.
fn random(machine: &mut Machine) -> f64 {
    machine.remark(Remark::Random);
    machine.random = machine.random.wrapping_add(1);
    const RANGE: usize = 1 << 31;
    solver::Random::new(machine.random).below(RANGE) as f64 / RANGE as f64
}

/// The list, a place in it or just past it, and a value.
fn insert_cell(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (index, length) = (arguments[1].as_integer(), machine.heap.cells(arguments[0]).len());
    match arguments[0] {
        Value::Object(id) if (0..=length as i64).contains(&index) => {
            machine.heap.insert(id, index as usize, arguments[2])
        }
        _ => return fault(Fault::OutOfRange { name: String::new(), index, length: length as u64 }),
    }
    Ok(Value::Null)
}

/// The list, the first place to go, and the first to stay.
fn remove_cells(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (start, end) = (arguments[1].as_integer(), arguments[2].as_integer());
    let length = machine.heap.cells(arguments[0]).len();
    match arguments[0] {
        Value::Object(id) if 0 <= start && start <= end && end <= length as i64 => {
            machine.heap.get_mut(id).cells.drain(start as usize..end as usize);
            Ok(Value::Null)
        }
        _ if length == 0 => fault(Fault::Empty(String::new())),
        _ => fault(Fault::OutOfRange { name: String::new(), index: start, length: length as u64 }),
    }
}

pub(crate) fn new_list(machine: &mut Machine, cells: &[Value]) -> Done<Value> {
    Ok(machine.heap.new_list(cells.to_vec()))
}

/// Adds the other arguments to the list that is the first.
pub(crate) fn extend_list(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    if let Value::Object(id) = arguments[0] {
        machine.heap.size += arguments.len();
        machine.heap.get_mut(id).cells.extend(&arguments[1..]);
    }
    Ok(arguments[0])
}

/// A function, and then what it captures.
pub(crate) fn new_closure(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let Value::Function(function) = arguments[0] else {
        unreachable!("the compiler passes a function")
    };
    Ok(machine.heap.new_object(Kind::Closure(function), arguments[1..].to_vec()))
}
