//! Arrays and pointers, with every access checked.

use super::{Done, ITSELF, Id, Kind, Machine, Stop, Value, arithmetic, fault};
use crate::code::Binary;
use program::Fault;
use std::cmp::Ordering;

/// The class that tells a C array from a vector.
pub(crate) const C_ARRAY: Value = Value::Bool(true);

enum Location {
    Cell(Id, usize),
    Variable(usize),
    Itself(Id),
}

impl Machine {
    fn locate(&self, of: Value, index: i64) -> Done<Location> {
        let outside =
            |index, length| fault(Fault::OutOfRange { name: String::new(), index, length });
        let (id, offset) = match of {
            Value::Object(id) => (id, 0),
            Value::Pointer(id, offset) => (id, offset),
            Value::Address { index: at, call } if call != 0 && !self.is_running(at, call) => {
                return fault(Fault::Dangling(String::new()));
            }
            Value::Address { index: at, .. } if index == 0 => {
                return Ok(Location::Variable(at as usize));
            }
            Value::Address { .. } => return outside(index, 1),
            // The row of an array that was itself read outside its limits.
            Value::Int(0) if self.runs_on => return outside(index, 0),
            _ => return fault(Fault::Null(String::new())),
        };
        let (object, at) = (self.heap.get(id), index.saturating_add(offset.into()));
        match offset {
            _ if matches!(object.kind, Kind::Freed) => fault(Fault::Dangling(String::new())),
            ITSELF if index == 0 => Ok(Location::Itself(id)),
            ITSELF => outside(index, 1),
            _ if (0..object.cells.len() as i64).contains(&at) => {
                Ok(Location::Cell(id, at as usize))
            }
            _ if (self.runs_on || of != Value::Object(id))
                && let Some(cell) = self.in_other_row(id, at) =>
            {
                Ok(cell)
            }
            _ => outside(at, object.cells.len() as u64),
        }
    }

    /// The rows of a C array lie end to end, and programs walk a pointer through all of them.
    fn in_other_row(&self, row: Id, at: i64) -> Option<Location> {
        let width = self.heap.get(row).cells.len() as i64;
        if self.heap.get(row).class != C_ARRAY || width == 0 {
            return None;
        }
        let mut grids = self.heap.objects().filter(|object| {
            object.class == C_ARRAY && matches!(object.cells.first(), Some(Value::Object(_)))
        });
        grids.find_map(|grid| {
            let place = grid.cells.iter().position(|&cell| cell == Value::Object(row))?;
            let other =
                grid.cells.get(usize::try_from(place as i64 + at.div_euclid(width)).ok()?)?;
            Some(Location::Cell(other.id()?, at.rem_euclid(width) as usize))
        })
    }

    /// Whether the call that a variable belongs to has not yet returned.
    fn is_running(&self, index: u32, call: u32) -> bool {
        let above = self.frames.partition_point(|frame| frame.base <= index);
        above > 0 && self.frames[above - 1].serial == call
    }

    /// What is there, even if it is unset.
    pub(crate) fn peek(&self, of: Value, index: i64) -> Done<Value> {
        Ok(match self.locate(of, index)? {
            Location::Cell(id, index) => self.heap.get(id).cells[index],
            Location::Variable(index) => self.stack[index],
            Location::Itself(id) => Value::Object(id),
        })
    }

    pub(crate) fn read(&mut self, of: Value, index: i64) -> Done<Value> {
        match self.peek(of, index) {
            Ok(Value::Unset) => self.forgive(Fault::Unset(String::new())),
            Ok(value) => Ok(value),
            // A C++ string has a zero after its last character.
            Err(_) if self.is_end_of_string(of, index) => Ok(Value::Char(0)),
            Err(stop) => self.forgive_access(stop),
        }
    }

    fn is_end_of_string(&self, of: Value, index: i64) -> bool {
        self.heap.object(of).is_some_and(|object| {
            matches!(object.kind, Kind::Chars) && object.cells.len() as i64 == index
        })
    }

    pub(crate) fn write(&mut self, of: Value, index: i64, value: Value) -> Done<()> {
        match self.locate(of, index) {
            Ok(Location::Cell(id, index)) => self.heap.set(id, index, value),
            Ok(Location::Variable(index)) => self.stack[index] = value,
            Ok(Location::Itself(_)) => return super::refuse("*"),
            Err(stop) => drop(self.forgive_access(stop)?),
        }
        Ok(())
    }

    fn forgive_access(&mut self, stop: Box<Stop>) -> Done<Value> {
        match *stop {
            Stop::Fault(found @ (Fault::OutOfRange { .. } | Fault::Dangling(_))) => {
                self.forgive(found)
            }
            _ => Err(stop),
        }
    }

    /// Arithmetic on numbers and on pointers.
    pub(crate) fn c_binary(&mut self, operator: Binary, a: Value, b: Value) -> Done<Value> {
        let (id, offset) = match a {
            Value::Object(id) => (id, 0),
            Value::Pointer(id, offset) => (id, offset),
            Value::Null | Value::Address { .. } if self.program.is_c() => {
                return match b.integer() {
                    Some(0) => Ok(a),
                    Some(_) if a == Value::Null => fault(Fault::Null(String::new())),
                    Some(index) => {
                        fault(Fault::OutOfRange { name: String::new(), index, length: 1 })
                    }
                    None => Ok(Value::Long(0)),
                };
            }
            _ => return arithmetic::calculate(operator, a, b),
        };
        match (b, b.integer()) {
            (_, Some(0)) => Ok(Value::Pointer(id, offset)),
            (_, Some(index)) if offset == ITSELF => {
                fault(Fault::OutOfRange { name: String::new(), index, length: 1 })
            }
            (_, Some(distance)) => {
                let distance =
                    if operator == Binary::Add { distance } else { distance.saturating_neg() };
                let limit = i64::from(i32::MAX);
                Ok(Value::Pointer(
                    id,
                    distance.saturating_add(offset.into()).clamp(-limit, limit) as i32,
                ))
            }
            (Value::Pointer(other, start), _) if other == id => {
                Ok(Value::Long(i64::from(offset) - i64::from(start)))
            }
            (Value::Object(other), _) if other == id => Ok(Value::Long(offset.into())),
            _ => super::refuse("pointer - pointer"),
        }
    }

    /// Of numbers, pointers or references.
    pub(crate) fn c_order(&self, a: Value, b: Value) -> Option<Ordering> {
        if a.number().is_some() && b.number().is_some() {
            return arithmetic::order_numbers(a, b);
        }
        let as_pointer = |value: Value, other: Value| match (value, other) {
            (Value::Pointer(_, ITSELF), _) => value,
            // One struct can be pointed to as itself, or as a cell of its array.
            (_, Value::Pointer(_, ITSELF)) if let Ok(Value::Object(id)) = self.peek(value, 0) => {
                Value::Pointer(id, ITSELF)
            }
            (Value::Object(id), _) => Value::Pointer(id, 0),
            (Value::Int(0), _) if self.program.is_c() => Value::Null,
            _ => value,
        };
        match (as_pointer(a, b), as_pointer(b, a)) {
            (Value::Pointer(a, a_offset), Value::Pointer(b, b_offset)) => {
                Some((a, a_offset).cmp(&(b, b_offset)))
            }
            (a, b) => (a == b).then_some(Ordering::Equal),
        }
    }
}
