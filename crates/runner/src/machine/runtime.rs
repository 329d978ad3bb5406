//! What a language decides while its program runs. The defaults are C's.

use super::{Done, Kind, Machine, Value, arithmetic, fault, refuse};
use crate::code::{Binary, Comparison, Unary};
use program::{Fault, limits};

/// A `result` is an index into the stack.
pub(crate) trait Runtime {
    fn max_depth(&self) -> usize {
        limits::DEPTH
    }

    fn binary(&self, machine: &mut Machine, operator: Binary, a: Value, b: Value) -> Done<Value> {
        machine.c_binary(operator, a, b)
    }

    fn unary(&self, machine: &mut Machine, operator: Unary, value: Value) -> Done<Value> {
        arithmetic::unary(machine, operator, value)
    }

    fn compare(&self, machine: &mut Machine, test: Comparison, a: Value, b: Value) -> Done<bool> {
        Ok(test.accepts_partial(machine.c_order(a, b)))
    }

    fn truth(&self, _: &mut Machine, value: Value) -> Done<bool> {
        Ok(arithmetic::truth(value))
    }

    fn get_item(&self, machine: &mut Machine, of: Value, index: Value) -> Done<Value> {
        machine.read(of, index.as_integer())
    }

    fn set_item(&self, machine: &mut Machine, of: Value, index: Value, value: Value) -> Done<()> {
        machine.write(of, index.as_integer(), value)
    }

    fn call(
        &self,
        machine: &mut Machine,
        callee: Value,
        arguments: Vec<Value>,
        result: usize,
    ) -> Done<()> {
        match (callee, machine.heap.object(callee).map(|object| &object.kind)) {
            (Value::Function(function), _) | (_, Some(&Kind::Closure(function))) => {
                machine.enter(function, callee, &arguments, result)
            }
            _ => fault(Fault::Null(String::new())),
        }
    }

    fn call_method(
        &self,
        machine: &mut Machine,
        name: u32,
        _arguments: Vec<Value>,
        _result: usize,
    ) -> Done<()> {
        refuse(&*machine.program.names[name as usize])
    }

    fn get_attribute(&self, machine: &mut Machine, _of: Value, name: u32) -> Done<Value> {
        refuse(&*machine.program.names[name as usize])
    }

    fn check_range(&self, _: &mut Machine, _state: usize) -> Done<()> {
        refuse("range")
    }

    /// The next item of something that is no list or generator. It is at `state` in the stack.
    fn next(&self, _: &mut Machine, _state: usize) -> Done<Option<Value>> {
        Ok(None)
    }

    /// These three are for Java's natives, which know a class only by its number.
    fn is_instance(&self, _: &Machine, _: Value, _class: usize) -> bool {
        false
    }

    fn class_name(&self, _: &Machine, _: Value) -> String {
        String::new()
    }

    fn field_place(&self, _: &Machine, _: Value, _name: &str) -> Option<usize> {
        None
    }

    /// The exception that the language throws for a fault, if it throws one.
    fn exception_for(&self, _: &mut Machine, _: &Fault) -> Option<Value> {
        None
    }

    /// An exception that the program threw itself. `None` if it only asks to exit.
    fn describe_exception(&self, _: &mut Machine, _: Value) -> Option<Fault> {
        None
    }

    /// How the language writes a value, for a variable on show. It may run code, so it is given a copy.
    fn show(&self, machine: &mut Machine, value: Value) -> Option<String>;

    /// The list inside a library's container.
    fn items_inside(&self, _: &Machine, _: Value) -> Option<Value> {
        None
    }

    /// The names and values of an object of one of the student's classes.
    fn fields(&self, machine: &Machine, value: Value) -> Vec<(String, Value)>;
}
