//! Python's objects, as the program runs.

pub(super) mod attributes;
pub(super) mod calls;
pub(super) mod comparing;
pub(super) mod dicts;
pub(super) mod formatting;
pub(super) mod natives;
mod numbers;
mod operators;
mod printing;
pub(super) mod sequences;
pub(super) mod sets;

use crate::code::{Binary, Comparison, Unary};
use crate::machine::{Done, Kind, Machine, Object, Runtime, Value, throw};
use program::Fault;

pub(super) struct PythonRuntime;

/// The classes that Rust needs. Each is the global after the one before it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BuiltIn {
    Int = 1,
    Bool,
    Float,
    Str,
    List,
    Tuple,
    Dict,
    Set,
    Range,
    None,
    Function,
    Generator,
    Type,
    StaticMethod,
    ClassMethod,
    Property,
    Exception,
}

impl BuiltIn {
    pub(super) const NAMES: [&str; 17] = [
        "int",
        "bool",
        "float",
        "str",
        "list",
        "tuple",
        "dict",
        "set",
        "range",
        "NoneType",
        "function",
        "generator",
        "type",
        "staticmethod",
        "classmethod",
        "property",
        "BaseException",
    ];

    fn class(self, machine: &Machine) -> Value {
        machine.stack[self as usize]
    }
}

fn kind(machine: &Machine, value: Value) -> Option<&Kind> {
    machine.heap.object(value).map(|object| &object.kind)
}

fn type_error<T>(message: impl Into<String>) -> Done<T> {
    throw("TypeError", message)
}

impl Runtime for PythonRuntime {
    fn max_depth(&self) -> usize {
        1000
    }

    fn binary(&self, machine: &mut Machine, operator: Binary, a: Value, b: Value) -> Done<Value> {
        operators::binary(machine, operator, a, b)
    }

    fn unary(&self, machine: &mut Machine, operator: Unary, value: Value) -> Done<Value> {
        if operator == Unary::Length {
            sequences::length(machine, value).map(Value::Whole)
        } else {
            numbers::unary(machine, operator, value)
        }
    }

    fn compare(&self, machine: &mut Machine, test: Comparison, a: Value, b: Value) -> Done<bool> {
        comparing::compare(machine, test, a, b, 0)
    }

    fn truth(&self, machine: &mut Machine, value: Value) -> Done<bool> {
        comparing::truth(machine, value)
    }

    fn get_item(&self, machine: &mut Machine, of: Value, index: Value) -> Done<Value> {
        sequences::get(machine, of, index)
    }

    fn set_item(&self, machine: &mut Machine, of: Value, index: Value, value: Value) -> Done<()> {
        sequences::set(machine, of, index, value)
    }

    fn call(
        &self,
        machine: &mut Machine,
        callee: Value,
        arguments: Vec<Value>,
        result: usize,
    ) -> Done<()> {
        calls::call(machine, callee, arguments, Vec::new(), result)
    }

    fn call_method(
        &self,
        machine: &mut Machine,
        name: u32,
        mut arguments: Vec<Value>,
        result: usize,
    ) -> Done<()> {
        let (callee, first) = attributes::find(machine, arguments[0], name)?;
        match first {
            Some(first) => arguments[0] = first,
            None => drop(arguments.remove(0)),
        }
        calls::call(machine, callee, arguments, Vec::new(), result)
    }

    fn get_attribute(&self, machine: &mut Machine, of: Value, name: u32) -> Done<Value> {
        attributes::get(machine, of, name)
    }

    fn check_range(&self, machine: &mut Machine, state: usize) -> Done<()> {
        let bounds = sequences::range_bounds(machine, &machine.stack[state..state + 3])?;
        machine.stack[state..state + 3].copy_from_slice(&bounds.map(Value::Whole));
        Ok(())
    }

    fn next(&self, machine: &mut Machine, state: usize) -> Done<Option<Value>> {
        sequences::next(machine, state)
    }

    fn exception_for(&self, machine: &mut Machine, fault: &Fault) -> Option<Value> {
        let (class, message) = match fault {
            Fault::OutOfRange { .. } => ("IndexError", "list index out of range".to_owned()),
            Fault::Empty(_) => ("IndexError", "pop from empty list".to_owned()),
            Fault::Unset(name) => ("NameError", format!("name '{name}' is not defined")),
            Fault::DivisionByZero => ("ZeroDivisionError", "division by zero".to_owned()),
            Fault::TooDeep { .. } => {
                ("RecursionError", "maximum recursion depth exceeded".to_owned())
            }
            Fault::Thrown { class, message } => (class.as_str(), message.clone()),
            _ => return None,
        };
        let cells = vec![
            Value::Int(machine.program.name_id("_message")? as i32),
            machine.heap.new_text(message),
        ];
        Some(machine.heap.add(Object { kind: Kind::Record, cells, class: machine.library(class) }))
    }

    fn describe_exception(&self, machine: &mut Machine, exception: Value) -> Option<Fault> {
        let class = attributes::type_name(machine, exception);
        (class != "SystemExit").then(|| Fault::Thrown {
            class,
            message: printing::text(machine, exception).unwrap_or_default(),
        })
    }

    fn show(&self, machine: &mut Machine, value: Value) -> Option<String> {
        match kind(machine, value) {
            Some(
                Kind::Closure(_) | Kind::Class(_) | Kind::BoundMethod | Kind::Record | Kind::List,
            ) => None,
            Some(Kind::Generator { .. }) => Some("generator".to_owned()),
            _ if machine.heap.cells(value).len() > 1000 => Some("{…}".to_owned()),
            _ => printing::repr(machine, value).ok(),
        }
    }

    fn fields(&self, machine: &Machine, value: Value) -> Vec<(String, Value)> {
        let named = |pair: &[Value]| {
            (machine.program.names[pair[0].as_integer() as usize].to_string(), pair[1])
        };
        if matches!(kind(machine, value), Some(Kind::Record)) {
            machine.heap.cells(value).chunks_exact(2).map(named).collect()
        } else {
            Vec::new()
        }
    }
}
