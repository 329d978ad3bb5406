//! Finds the method that an object has, and turns faults into exceptions.

use super::text;
use crate::machine::{Done, Kind, Machine, Runtime, Value, fault, refuse};
use crate::syntax::Name;
use program::Fault;
use std::collections::HashMap;

#[derive(Default)]
pub(super) struct JavaRuntime {
    pub(super) classes: Vec<RuntimeClass>,
    /// The library's classes.
    pub(super) by_name: HashMap<Name, usize>,
    /// The classes of the values that have none written in them, in the order of [`BUILT_IN`].
    pub(super) built_in: Vec<usize>,
}

pub(super) const BUILT_IN: [&str; 8] =
    ["Object", "String", "Integer", "Long", "Double", "Float", "Character", "Boolean"];

pub(super) struct RuntimeClass {
    /// As `getName` gives it.
    pub(super) name: String,
    pub(super) is_library: bool,
    /// Itself too.
    pub(super) ancestors: Vec<usize>,
    /// Selectors and their functions, sorted.
    pub(super) methods: Vec<(u32, u32)>,
    pub(super) fields: Vec<Name>,
    /// An object whose fields are all zero.
    pub(super) blank: Value,
}

impl JavaRuntime {
    fn class_of(&self, machine: &Machine, value: Value) -> &RuntimeClass {
        let built_in =
            match (value, machine.heap.object(value).map(|object| (&object.kind, object.class))) {
                (_, Some((Kind::Record | Kind::Closure(_), Value::Int(class)))) => {
                    return &self.classes[class as usize];
                }
                (_, Some((Kind::Text { .. }, _))) => 1,
                (Value::Int(_), _) => 2,
                (Value::Long(_), _) => 3,
                (Value::Double(_), _) => 4,
                (Value::Float(_), _) => 5,
                (Value::Char(_), _) => 6,
                (Value::Bool(_), _) => 7,
                _ => 0,
            };
        &self.classes[self.built_in[built_in]]
    }
}

impl Runtime for JavaRuntime {
    fn truth(&self, _: &mut Machine, value: Value) -> Done<bool> {
        match value {
            Value::Bool(truth) => Ok(truth),
            _ => fault(Fault::Null(String::new())),
        }
    }

    fn binary(
        &self,
        _: &mut Machine,
        operator: crate::code::Binary,
        a: Value,
        b: Value,
    ) -> Done<Value> {
        let result = crate::machine::calculate(operator, a, b)?;
        Ok(if matches!(a, Value::Bool(_)) { Value::Bool(result.as_integer() != 0) } else { result })
    }

    fn compare(
        &self,
        machine: &mut Machine,
        test: crate::code::Comparison,
        a: Value,
        b: Value,
    ) -> Done<bool> {
        if !test.is_equality() && (a == Value::Null || b == Value::Null) {
            return fault(Fault::Null(String::new()));
        }
        Ok(test.accepts_partial(machine.c_order(a, b)))
    }

    fn call_method(
        &self,
        machine: &mut Machine,
        selector: u32,
        arguments: Vec<Value>,
        result: usize,
    ) -> Done<()> {
        let receiver = arguments[0];
        if receiver == Value::Null {
            return fault(Fault::Null(String::new()));
        }
        let methods = &self.class_of(machine, receiver).methods;
        if let Ok(place) = methods.binary_search_by_key(&selector, |method| method.0) {
            return machine.enter(methods[place].1, Value::Null, &arguments, result);
        }
        match machine.heap.object(receiver).map(|object| &object.kind) {
            // A lambda is the one method that its interface leaves open.
            Some(&Kind::Closure(function)) => {
                machine.enter(function, receiver, &arguments[1..], result)
            }
            _ => refuse(
                machine.program.names[selector as usize]
                    .split(['(', '/'])
                    .next()
                    .unwrap_or_default(),
            ),
        }
    }

    fn is_instance(&self, machine: &Machine, value: Value, class: usize) -> bool {
        value != Value::Null && self.class_of(machine, value).ancestors.contains(&class)
    }

    fn class_name(&self, machine: &Machine, value: Value) -> String {
        self.class_of(machine, value).name.clone()
    }

    fn field_place(&self, machine: &Machine, value: Value, name: &str) -> Option<usize> {
        self.class_of(machine, value).fields.iter().rposition(|field| &**field == name)
    }

    fn exception_for(&self, machine: &mut Machine, found: &Fault) -> Option<Value> {
        let is_in_library = machine.line_of(machine.frame()) == 0;
        let (class, message) = match found {
            Fault::OutOfRange { index, length, .. } => {
                let class = if is_in_library {
                    "IndexOutOfBoundsException"
                } else {
                    "ArrayIndexOutOfBoundsException"
                };
                (class, Some(format!("Index {index} out of bounds for length {length}")))
            }
            Fault::Null(_) => ("NullPointerException", None),
            Fault::DivisionByZero => ("ArithmeticException", Some("/ by zero".to_owned())),
            Fault::TooDeep { .. } => ("StackOverflowError", None),
            Fault::Thrown { class, message } => (class.as_str(), Some(message.clone())),
            _ => return None,
        };
        let exception = machine.heap.duplicate(self.classes[*self.by_name.get(class)?].blank.id()?);
        machine.heap.get_mut(exception).cells[0] =
            message.map_or(Value::Null, |message| machine.heap.new_text(message));
        Some(Value::Object(exception))
    }

    fn describe_exception(&self, machine: &mut Machine, exception: Value) -> Option<Fault> {
        let Some(&message) = machine.heap.cells(exception).first() else {
            return Some(Fault::Null(String::new()));
        };
        let class = self.class_of(machine, exception).name.rsplit(['.', '$']).next()?.to_owned();
        Some(Fault::Thrown {
            class,
            message: machine.heap.text(message).unwrap_or_default().to_owned(),
        })
    }

    fn show(&self, machine: &mut Machine, value: Value) -> Option<String> {
        match (value, machine.heap.object(value).map(|object| &object.kind)) {
            (Value::Char(0), _) => Some("0".to_owned()),
            (Value::Char(_), _) => Some(format!("'{}'", text::of(machine, value).ok()?)),
            (_, Some(Kind::Text { text, .. })) => Some(format!("\"{text}\"")),
            (_, Some(Kind::Record)) if self.class_of(machine, value).is_library => {
                let text = text::of(machine, value).ok()?;
                Some(if text.starts_with("java.") {
                    text.rsplit('.').next()?.split('@').next()?.to_owned()
                } else {
                    text
                })
            }
            (_, Some(_)) => None,
            _ => text::of(machine, value).ok(),
        }
    }

    fn items_inside(&self, machine: &Machine, value: Value) -> Option<Value> {
        let place =
            self.class_of(machine, value).fields.iter().position(|name| &**name == "$items")?;
        machine.heap.cells(value).get(place).copied()
    }

    fn fields(&self, machine: &Machine, value: Value) -> Vec<(String, Value)> {
        let class = self.class_of(machine, value);
        let named = class.fields.iter().zip(machine.heap.cells(value));
        named
            .filter(|(name, _)| !name.starts_with('$') && !class.is_library)
            .map(|(name, cell)| (name.to_string(), *cell))
            .collect()
    }
}
