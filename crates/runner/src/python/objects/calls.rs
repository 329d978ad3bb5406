//! Calls: which argument goes to which parameter, and what calling a class does.

use super::attributes::{self, lineage, special, type_name};
use super::{BuiltIn, dicts, kind, sets, type_error};
use crate::code::DISCARD;
use crate::machine::{Done, Kind, Machine, Value};

/// Calling this with a callee, a list and a dict calls that callee with their contents.
pub(in crate::python) const UNPACK: Value = Value::Function(u32::MAX);
/// The default of a parameter that has none.
pub(in crate::python) const REQUIRED: Value = Value::Char(0);

type Keywords = Vec<(Value, Value)>;

pub(super) fn call(
    machine: &mut Machine,
    mut callee: Value,
    mut arguments: Vec<Value>,
    mut keywords: Keywords,
    result: usize,
) -> Done<()> {
    if callee == UNPACK {
        callee = arguments[0];
        keywords = dicts::entries(machine, arguments[2]);
        arguments = machine.heap.cells(arguments[1]).to_vec();
    }
    // A method's function may be a method again, but not without end.
    for _ in 0..program::limits::NESTING {
        match kind(machine, callee) {
            Some(&Kind::Closure(function)) => {
                let bound = bind(machine, callee, function, arguments, keywords)?;
                return machine.enter(function, callee, &bound, result);
            }
            Some(Kind::BoundMethod) => {
                arguments.insert(0, machine.heap.cells(callee)[1]);
                callee = machine.heap.cells(callee)[0];
            }
            Some(Kind::Class(_)) => return construct(machine, callee, arguments, keywords, result),
            _ if let Some(method) = special(machine, callee, "__call__") => {
                arguments.insert(0, std::mem::replace(&mut callee, method))
            }
            _ => break,
        }
    }
    type_error(format!("'{}' object is not callable", type_name(machine, callee)))
}

/// For a short function that a native needs the result of.
pub(super) fn now(machine: &mut Machine, callee: Value, arguments: &[Value]) -> Done<Value> {
    machine
        .call_now(|machine, result| call(machine, callee, arguments.to_vec(), Vec::new(), result))
}

/// The library makes its own types with a plain function called `_make`.
fn construct(
    machine: &mut Machine,
    class: Value,
    mut arguments: Vec<Value>,
    keywords: Keywords,
    result: usize,
) -> Done<()> {
    let own = |name: &str| machine.heap.object(class)?.attribute(machine.program.name_id(name)?);
    if let Some(make) =
        own("_make").filter(|&make| matches!(kind(machine, make), Some(Kind::Closure(_))))
    {
        return call(machine, make, arguments, keywords, result);
    }
    let is_a = |built_in: BuiltIn| {
        lineage(machine, class).any(|(base, _)| base == built_in.class(machine))
    };
    let object = match (is_a(BuiltIn::Dict), is_a(BuiltIn::Set), is_a(BuiltIn::List)) {
        (true, ..) => dicts::from_pairs(machine, &[])?,
        (_, true, _) => sets::from_items(machine, &[])?,
        (.., true) => machine.heap.new_list(Vec::new()),
        _ => machine.heap.new_object(Kind::Record, Vec::new()),
    };
    with_class(machine, &[object, class])?;
    arguments.insert(0, object);
    match special(machine, object, "__init__") {
        Some(initialize) if matches!(kind(machine, initialize), Some(Kind::Closure(_))) => {
            call(machine, initialize, arguments, keywords, DISCARD.at(0))?
        }
        _ => {
            return type_error(format!(
                "{}() cannot be called",
                attributes::class_name(machine, class)
            ));
        }
    }
    machine.stack[result] = object;
    Ok(())
}

/// Gives a new list, tuple, dict or set a class of the library's.
pub(super) fn with_class(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    if let Value::Object(id) = arguments[0] {
        machine.heap.get_mut(id).class = arguments[1];
    }
    Ok(arguments[0])
}

/// One value for each parameter.
fn bind(
    machine: &mut Machine,
    closure: Value,
    function: u32,
    mut values: Vec<Value>,
    keywords: Keywords,
) -> Done<Vec<Value>> {
    let program = machine.program.clone();
    let function = &program.functions[function as usize];
    if function.is_plain && keywords.is_empty() && values.len() == function.parameters {
        return Ok(values);
    }
    let (name, given) = (&function.name, values.len());
    let rest = values.split_off(function.positional.min(given));
    if !rest.is_empty() && !function.takes_rest {
        return type_error(format!(
            "{name}() takes {} positional arguments but {given} were given",
            function.positional
        ));
    }
    let named = function.parameters
        - usize::from(function.takes_rest)
        - usize::from(function.takes_keywords);
    values.resize(named, Value::Unset);
    let mut others = Vec::new();
    for (key, value) in keywords {
        let word = machine.heap.text(key).unwrap_or_default();
        match function.parameter_names[..named].iter().position(|parameter| &**parameter == word) {
            Some(place) if values[place] == Value::Unset => values[place] = value,
            Some(_) => {
                return type_error(format!("{name}() got multiple values for argument '{word}'"));
            }
            None if function.takes_keywords => others.extend([key, value]),
            None if !function.is_shown => {
                return crate::machine::refuse(format!("{name}({word}=…)"));
            }
            None => {
                return type_error(format!("{name}() got an unexpected keyword argument '{word}'"));
            }
        }
    }
    for (place, value) in values.iter_mut().enumerate().filter(|(_, value)| **value == Value::Unset)
    {
        *value = machine.heap.cells(closure)[function.captures + place];
        if *value == REQUIRED {
            return type_error(format!(
                "{name}() missing required argument: '{}'",
                function.parameter_names[place]
            ));
        }
    }
    if function.takes_rest {
        values.push(machine.heap.new_tuple(rest));
    }
    if function.takes_keywords {
        let pairs = machine.heap.new_list(others);
        values.push(dicts::from_pairs(machine, &[pairs])?);
    }
    Ok(values)
}

/// Holds a variable that a function inside shares.
pub(in crate::python) fn new_cell(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    Ok(machine.heap.new_list(arguments.to_vec()))
}
