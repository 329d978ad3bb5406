//! How C's values are shown.

use crate::format::real_digits;
use crate::machine::{Kind, Machine, Runtime, Value};
use crate::syntax::Name;

/// For each class, the names of its fields.
#[derive(Default)]
pub(super) struct CRuntime {
    pub(super) fields: Vec<Vec<Name>>,
}

impl CRuntime {
    fn names_of(&self, machine: &Machine, value: Value) -> &[Name] {
        match machine.heap.object(value).map(|object| object.class) {
            Some(Value::Int(class)) => &self.fields[class as usize],
            _ => &[],
        }
    }
}

impl Runtime for CRuntime {
    fn show(&self, machine: &mut Machine, value: Value) -> Option<String> {
        Some(match value {
            Value::Null => "NULL".to_owned(),
            Value::Bool(truth) => truth.to_string(),
            Value::Char(code @ 32..127) => format!("'{}'", code as u8 as char),
            Value::UnsignedLong(number) => number.to_string(),
            Value::Float(_) | Value::Double(_) => {
                let real = value.real()?;
                format!(
                    "{}{}",
                    if real < 0.0 { "-" } else { "" },
                    real_digits(real.abs(), 'g', 6, false)
                )
            }
            Value::Object(id) if matches!(machine.heap.get(id).kind, Kind::Chars) => {
                let bytes: Vec<u8> = machine
                    .heap
                    .get(id)
                    .cells
                    .iter()
                    .take(200)
                    .map(|cell| cell.as_integer() as u8)
                    .collect();
                format!("\"{}\"", String::from_utf8_lossy(&bytes))
            }
            _ => value.integer()?.to_string(),
        })
    }

    fn items_inside(&self, machine: &Machine, value: Value) -> Option<Value> {
        let place = self.names_of(machine, value).iter().position(|name| &**name == "__items")?;
        machine.heap.cells(value).get(place).copied()
    }

    fn fields(&self, machine: &Machine, value: Value) -> Vec<(String, Value)> {
        let named = self.names_of(machine, value).iter().zip(machine.heap.cells(value));
        named
            .filter(|(name, _)| !name.starts_with("__"))
            .map(|(name, cell)| (name.to_string(), *cell))
            .collect()
    }
}
