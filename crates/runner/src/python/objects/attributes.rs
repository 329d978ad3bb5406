//! Classes and attributes. An object's cells are names and values by turns.

use super::{BuiltIn, calls, kind, type_error};
use crate::machine::{Done, Kind, Machine, Object, Value, refuse, throw};
use crate::syntax::is_among;
use program::limits;

/// Methods of the built-in types that we lack. Any other name that is missing is the student's mistake.
const MISSING: &str = "casefold encode expandtabs format_map isascii isidentifier isprintable istitle maketrans translate
    rpartition rsplit rindex as_integer_ratio conjugate denominator numerator from_bytes to_bytes real imag hex send throw
    close start stop step mro";

pub(super) fn class_of(machine: &Machine, value: Value) -> Value {
    let built_in = match (value, machine.heap.object(value)) {
        (_, Some(Object { kind: Kind::Class(_), .. })) => BuiltIn::Type,
        (_, Some(Object { kind: Kind::Closure(_) | Kind::BoundMethod, .. })) => BuiltIn::Function,
        (_, Some(&Object { class: class @ Value::Object(_), .. })) => return class,
        (_, Some(object)) => match object.kind {
            Kind::List => BuiltIn::List,
            Kind::Text { .. } => BuiltIn::Str,
            Kind::Dict(_) => BuiltIn::Dict,
            Kind::Set { .. } => BuiltIn::Set,
            Kind::Range => BuiltIn::Range,
            Kind::Big(_) => BuiltIn::Int,
            Kind::Generator { .. } => BuiltIn::Generator,
            _ => BuiltIn::Tuple,
        },
        (Value::Whole(_), _) => BuiltIn::Int,
        (Value::Bool(_), _) => BuiltIn::Bool,
        (Value::Double(_), _) => BuiltIn::Float,
        _ => BuiltIn::None,
    };
    built_in.class(machine)
}

pub(super) fn class_name(machine: &Machine, class: Value) -> String {
    if let Some(Kind::Class(name)) = kind(machine, class) {
        name.to_string()
    } else {
        String::new()
    }
}

pub(super) fn type_name(machine: &Machine, value: Value) -> String {
    class_name(machine, class_of(machine, value))
}

/// A class, and then its bases.
pub(super) fn lineage(machine: &Machine, class: Value) -> impl Iterator<Item = (Value, &Object)> {
    let with_object = |class| Some((class, machine.heap.object(class)?));
    std::iter::successors(with_object(class), move |(_, object)| with_object(object.class))
}

fn in_class(machine: &Machine, class: Value, name: u32) -> Option<Value> {
    lineage(machine, class).find_map(|(_, class)| class.attribute(name))
}

/// A method such as `__eq__`, of an object whose class is not a built-in type.
pub(super) fn special(machine: &Machine, value: Value, name: &str) -> Option<Value> {
    let object = machine
        .heap
        .object(value)
        .filter(|object| !matches!(object.kind, Kind::Class(_) | Kind::Closure(_)))?;
    object.class.id()?;
    in_class(machine, object.class, machine.program.name_id(name)?)
}

/// The attribute and, if it is a method, what to give it first.
pub(super) fn find(machine: &mut Machine, of: Value, name: u32) -> Done<(Value, Option<Value>)> {
    let (class, object) = (class_of(machine, of), machine.heap.object(of));
    let own = match object {
        Some(record @ Object { kind: Kind::Record, .. }) => record.attribute(name),
        // A function keeps its attributes where an object keeps its class.
        Some(Object { kind: Kind::Closure(_), class, .. }) => {
            machine.heap.object(*class).and_then(|record| record.attribute(name))
        }
        _ => None,
    };
    if let Some(value) = own {
        return Ok((value, None));
    }
    let is_class = class == BuiltIn::Type.class(machine);
    let Some(found) = in_class(machine, if is_class { of } else { class }, name) else {
        return Ok((missing(machine, of, name)?, None));
    };
    let wrapped = machine.heap.cells(found).get(1).copied().unwrap_or(Value::Null);
    Ok(match class_of(machine, found) {
        wrapper if wrapper == BuiltIn::Function.class(machine) => {
            (found, (!is_class).then_some(of))
        }
        wrapper if wrapper == BuiltIn::StaticMethod.class(machine) => (wrapped, None),
        wrapper if wrapper == BuiltIn::ClassMethod.class(machine) => {
            (wrapped, Some(if is_class { of } else { class }))
        }
        wrapper if wrapper == BuiltIn::Property.class(machine) && !is_class => {
            (calls::now(machine, wrapped, &[of])?, None)
        }
        _ => (found, None),
    })
}

fn missing(machine: &mut Machine, of: Value, name: u32) -> Done<Value> {
    let (name, owner) = (machine.program.names[name as usize].clone(), class_name(machine, of));
    match (&*name, kind(machine, of)) {
        ("__class__", _) => Ok(class_of(machine, of)),
        ("__name__", Some(Kind::Class(_))) => Ok(machine.heap.new_text(owner)),
        ("__name__", Some(&Kind::Closure(function))) => {
            Ok(machine.heap.new_text(machine.program.functions[function as usize].name.to_string()))
        }
        _ if let Some(module) = owner.strip_prefix("_module_") => {
            refuse(format!("{module}.{name}"))
        }
        _ if name.starts_with("__")
            || is_among(&name, MISSING)
            || special(machine, of, "_is_partial").is_some() =>
        {
            refuse(format!("{}.{name}", type_name(machine, of)))
        }
        _ => throw(
            "AttributeError",
            format!("'{}' object has no attribute '{name}'", type_name(machine, of)),
        ),
    }
}

pub(super) fn get(machine: &mut Machine, of: Value, name: u32) -> Done<Value> {
    Ok(match find(machine, of, name)? {
        (function, Some(first)) => {
            machine.heap.new_object(Kind::BoundMethod, vec![function, first])
        }
        (value, None) => value,
    })
}

/// The object, the name's number, and the value.
pub(in crate::python) fn set(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (name, value) = (arguments[1], arguments[2]);
    let id = match (arguments[0], kind(machine, arguments[0])) {
        (Value::Object(id), Some(Kind::Record | Kind::Class(_))) => id,
        (Value::Object(id), Some(Kind::Closure(_))) => {
            if machine.heap.get(id).class == Value::Null {
                machine.heap.get_mut(id).class = machine.heap.new_object(Kind::Record, Vec::new());
            }
            machine.heap.get(id).class.id().unwrap_or(id)
        }
        _ if machine
            .heap
            .object(arguments[0])
            .is_some_and(|object| object.class != Value::Null) =>
        {
            return refuse(format!("{}.x = …", type_name(machine, arguments[0])));
        }
        (other, _) => {
            let name = &machine.program.names[name.as_integer() as usize];
            return throw(
                "AttributeError",
                format!("'{}' object has no attribute '{name}'", type_name(machine, other)),
            );
        }
    };
    let cells = &mut machine.heap.get_mut(id).cells;
    match cells.chunks_exact_mut(2).find(|pair| pair[0] == name) {
        Some(pair) => pair[1] = value,
        None => cells.extend([name, value]),
    }
    Ok(Value::Null)
}

/// Its name and its base.
pub(in crate::python) fn new_class(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (name, base) = (machine.heap.text(arguments[0]).unwrap_or_default().into(), arguments[1]);
    let is_class = base == Value::Null || matches!(kind(machine, base), Some(Kind::Class(_)));
    let is_sealed = [BuiltIn::Int, BuiltIn::Float, BuiltIn::Str, BuiltIn::Tuple, BuiltIn::Type]
        .iter()
        .any(|sealed| sealed.class(machine) == base);
    if !is_class
        || (is_sealed && machine.line_of(machine.frame()) > 0)
        || lineage(machine, base).count() > limits::NESTING
    {
        return refuse(format!("class {name}({})", class_name(machine, base)));
    }
    Ok(machine.heap.add(Object { kind: Kind::Class(name), cells: Vec::new(), class: base }))
}

pub(super) fn is_subclass(machine: &Machine, class: Value, wanted: Value) -> bool {
    lineage(machine, class).any(|(base, _)| {
        base == wanted
            || (matches!(kind(machine, wanted), Some(Kind::Tuple))
                && machine.heap.cells(wanted).contains(&base))
    })
}

pub(in crate::python) fn is_instance(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    Ok(Value::Bool(is_subclass(machine, class_of(machine, arguments[0]), arguments[1])))
}

/// What `raise` throws, given an exception or its class.
pub(in crate::python) fn as_exception(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let exception = if matches!(kind(machine, arguments[0]), Some(Kind::Class(_))) {
        calls::now(machine, arguments[0], &[])?
    } else {
        arguments[0]
    };
    if !is_subclass(machine, class_of(machine, exception), BuiltIn::Exception.class(machine)) {
        return type_error("exceptions must derive from BaseException");
    }
    Ok(exception)
}
