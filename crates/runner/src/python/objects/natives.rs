//! The natives behind the library's functions whose body is `...`.

use super::attributes::{self, type_name};
use super::{
    calls, comparing, dicts, formatting, kind, numbers, printing, sequences, sets, type_error,
};
use crate::machine::{Done, Kind, Machine, Native, Value, check_size, natives, refuse, throw};
use program::{Remark, limits};

pub(in crate::python) fn named(name: &str) -> Option<Native> {
    of_the_language(name)
        .or_else(|| of_containers(name))
        .or_else(|| of_strings(name))
        .or_else(|| natives::named(name.trim_start_matches('_')))
}

fn of_the_language(name: &str) -> Option<Native> {
    Some(match name {
        "isinstance" => attributes::is_instance,
        "issubclass" => |machine, arguments| {
            Ok(Value::Bool(attributes::is_subclass(machine, arguments[0], arguments[1])))
        },
        "repr" => formatting::repr_native,
        "format" => formatting::format,
        "hash" => |machine, arguments| comparing::hash(machine, arguments[0], 0).map(Value::Whole),
        "id" => |_, arguments| {
            Ok(Value::Whole(arguments[0].id().map_or(arguments[0].as_integer(), i64::from)))
        },
        "_type_of" => |machine, arguments| Ok(attributes::class_of(machine, arguments[0])),
        "_with_class" => calls::with_class,
        "_duplicate" => |machine, arguments| {
            Ok(arguments[0]
                .id()
                .map_or(arguments[0], |id| Value::Object(machine.heap.duplicate(id))))
        },
        "_attribute_names" => |machine, arguments| {
            let names = machine
                .program
                .runtime
                .fields(machine, arguments[0])
                .into_iter()
                .map(|field| machine.heap.new_text(field.0))
                .collect();
            Ok(machine.heap.new_list(names))
        },
        "_get_attribute" => {
            |machine, arguments| match machine.program.name_id(string(machine, arguments[1])?) {
                Some(name) => attributes::get(machine, arguments[0], name),
                None => throw("AttributeError", string(machine, arguments[1])?),
            }
        }
        "_set_attribute" => {
            |machine, arguments| match machine.program.name_id(string(machine, arguments[1])?) {
                Some(name) => {
                    attributes::set(machine, &[arguments[0], Value::Int(name as i32), arguments[2]])
                }
                // No code spells this name, so nothing can ask for it.
                None => Ok(Value::Null),
            }
        }
        "_int" => numbers::to_int,
        "_float" => numbers::to_float,
        "_keep" => |machine, arguments| {
            machine.heap.replace_cells(
                arguments[0].id().unwrap_or_default(),
                machine.heap.cells(arguments[1]).to_vec(),
            );
            Ok(Value::Null)
        },
        "_refuse" => |machine, arguments| refuse(string(machine, arguments[0])?),
        "_write" => |machine, arguments| {
            let text = string(machine, arguments[0])?.to_owned();
            machine.console.print(text.as_bytes()).map(|()| Value::Null)
        },
        "_read_line" => |machine, _| {
            Ok(machine.console.read_line()?.map_or(Value::Null, |line| machine.heap.new_text(line)))
        },
        "_open_file" => |machine, arguments| {
            let name = printing::text(machine, arguments[0])?;
            machine.remark(Remark::File(name));
            Ok(Value::Null)
        },
        "_note_doctests" => |machine, _| {
            machine.remark(Remark::Doctests);
            Ok(Value::Null)
        },
        "setrecursionlimit" => |machine, arguments| {
            machine.max_depth = arguments[0].as_integer().clamp(10, limits::DEPTH as i64) as usize;
            Ok(Value::Null)
        },
        _ => return None,
    })
}

fn of_containers(name: &str) -> Option<Native> {
    Some(match name {
        "_list" => |machine, arguments| {
            sequences::items(machine, arguments[0]).map(|items| machine.heap.new_list(items))
        },
        "_tuple" => |machine, arguments| {
            sequences::items(machine, arguments[0]).map(|items| machine.heap.new_tuple(items))
        },
        "_range" => |machine, arguments| {
            let bounds = sequences::range_bounds(machine, arguments)?;
            Ok(machine.heap.new_object(Kind::Range, bounds.map(Value::Whole).into()))
        },
        "append" => |machine, arguments| {
            machine.heap.push(sequences::list_id(machine, arguments[0])?, arguments[1]);
            Ok(Value::Null)
        },
        "extend" => sequences::extend,
        "pop" => sequences::delete,
        "_sort_by" => sequences::sort_by,
        "_position" => |machine, arguments| {
            let items = sequences::items(machine, arguments[0])?;
            Ok(comparing::position(machine, &items, arguments[1])?
                .map_or(Value::Null, |place| Value::Whole(place as i64)))
        },
        "get" => |machine, arguments| {
            Ok(dicts::get(machine, arguments[0], arguments[1])?.unwrap_or(arguments[2]))
        },
        "_set" => sets::from_items,
        "add" => sets::add,
        "_discard" => {
            |machine, arguments| sets::discard(machine, arguments[0], arguments[1]).map(Value::Bool)
        }
        "_update" => sets::update,
        "_pop_any" => sets::pop,
        "_clear_set" => {
            |machine, arguments| sets::clear(machine, arguments[0], 0).map(|()| Value::Null)
        }
        _ => return None,
    })
}

fn string(machine: &Machine, value: Value) -> Done<&str> {
    machine.heap.text(value).map_or_else(
        || type_error(format!("expected str instance, {} found", type_name(machine, value))),
        Ok,
    )
}

fn new_text(machine: &mut Machine, text: String) -> Done<Value> {
    check_size(text.len() as u64 / 4)?;
    Ok(machine.heap.new_text(text))
}

fn has_only(machine: &Machine, arguments: &[Value], test: fn(char) -> bool) -> Done<Value> {
    let text = string(machine, arguments[0])?;
    Ok(Value::Bool(!text.is_empty() && text.chars().all(test)))
}

fn of_strings(name: &str) -> Option<Native> {
    Some(match name {
        "_str" => |machine, arguments| {
            printing::text(machine, arguments[0]).and_then(|text| new_text(machine, text))
        },
        "_fields" => formatting::fields,
        "join" => |machine, arguments| {
            let items = sequences::items(machine, arguments[1])?;
            let (separator, parts) = (
                string(machine, arguments[0])?,
                items.iter().map(|&item| string(machine, item)).collect::<Done<Vec<&str>>>()?,
            );
            check_size(
                parts.iter().map(|part| (part.len() + separator.len()) as u64).sum::<u64>() / 4,
            )?;
            new_text(machine, parts.join(separator))
        },
        "_split" => split,
        "upper" => {
            |machine, arguments| new_text(machine, string(machine, arguments[0])?.to_uppercase())
        }
        "lower" => {
            |machine, arguments| new_text(machine, string(machine, arguments[0])?.to_lowercase())
        }
        "isdigit" => |machine, arguments| {
            has_only(machine, arguments, |letter| {
                letter.is_ascii_digit() || ('０'..='９').contains(&letter)
            })
        },
        "isalpha" => |machine, arguments| has_only(machine, arguments, char::is_alphabetic),
        "isalnum" => |machine, arguments| has_only(machine, arguments, char::is_alphanumeric),
        "isspace" => |machine, arguments| has_only(machine, arguments, char::is_whitespace),
        "ord" => {
            |machine, arguments| match string(machine, arguments[0])?.chars().collect::<Vec<_>>()[..]
            {
                [letter] => Ok(Value::Whole((letter as u32).into())),
                _ => type_error("ord() expected a character"),
            }
        }
        "chr" => |machine, arguments| match arguments[0]
            .integer()
            .and_then(|code| char::from_u32(code.try_into().ok()?))
        {
            Some(letter) => new_text(machine, letter.into()),
            None if kind(machine, arguments[0]).is_some() => type_error("an integer is required"),
            None => throw("ValueError", "chr() arg not in range(0x110000)"),
        },
        _ => return None,
    })
}

/// A text, a separator or `None`, and the most cuts or a negative number.
fn split(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (mut rest, most) = (
        string(machine, arguments[0])?,
        usize::try_from(arguments[2].as_integer()).unwrap_or(usize::MAX - 1),
    );
    let mut parts: Vec<String> = Vec::new();
    if arguments[1] == Value::Null {
        while !rest.trim_start().is_empty() {
            let (part, after) = rest
                .trim_start()
                .split_once(char::is_whitespace)
                .filter(|_cut| parts.len() < most)
                .unwrap_or((rest.trim_start(), ""));
            parts.push(part.to_owned());
            rest = after;
        }
    } else {
        match string(machine, arguments[1])? {
            "" => return throw("ValueError", "empty separator"),
            separator => parts.extend(rest.splitn(most + 1, separator).map(str::to_owned)),
        }
    }
    let parts = parts.into_iter().map(|part| machine.heap.new_text(part)).collect();
    Ok(machine.heap.new_list(parts))
}
