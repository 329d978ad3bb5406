//! A variable as text, as a row of cells, or as a grid.

use crate::code;
use crate::machine::{Frame, ITSELF, Id, Kind, Machine, Value};
use program::{Cell, Language, Row, Shown, Variable};

const MOST_CELLS: usize = 32;
const MOST_ROWS: usize = 16;
const LONGEST_TEXT: usize = 60;

/// Showing a value can run the program's own code, so it has a machine to itself.
pub(super) struct Viewer(Machine);

impl Viewer {
    pub(super) fn new(machine: &Machine) -> Self {
        Self(machine.detached())
    }

    pub(super) fn value_of(&self, variable: &code::Variable, frame: &Frame) -> Value {
        let value = self.0.stack[variable.slot.at(frame.base as usize)];
        if variable.is_indirect { self.0.peek(value, 0).unwrap_or(Value::Unset) } else { value }
    }

    /// An object of one of the student's classes is shown as its fields.
    pub(super) fn variables(&mut self, variable: &code::Variable, frame: &Frame) -> Vec<Variable> {
        let value = self.value_of(variable, frame);
        let fields = self.fields(value);
        let has_rows = fields.iter().any(|field| self.list(field.1).is_some());
        let named = match has_rows || ["this", "self"].contains(&&*variable.name) {
            true => fields
                .into_iter()
                .map(|(name, value)| (format!("{}.{name}", variable.name), value))
                .collect(),
            false => vec![(variable.name.to_string(), value)],
        };
        named
            .into_iter()
            .filter_map(|(name, value)| Some(Variable { name, shown: self.shown(value)? }))
            .collect()
    }

    /// What a pointer to one thing points to.
    fn followed(&self, value: Value) -> Value {
        match value {
            Value::Pointer(id, offset) if offset != 0 || self.0.heap.get(id).cells.len() == 1 => {
                self.0.peek(value, 0).unwrap_or(value)
            }
            Value::Address { .. } => self.0.peek(value, 0).unwrap_or(value),
            _ => value,
        }
    }

    fn fields(&self, value: Value) -> Vec<(String, Value)> {
        self.0.program.runtime.fields(&self.0, self.followed(value))
    }

    fn list(&self, value: Value) -> Option<Id> {
        let value = self.followed(value);
        let id = match self.0.program.runtime.items_inside(&self.0, value).unwrap_or(value) {
            Value::Pointer(_, ITSELF) => return None,
            other => other.id()?,
        };
        matches!(self.0.heap.get(id).kind, Kind::List).then_some(id)
    }

    fn shown(&mut self, value: Value) -> Option<Shown> {
        let Some(id) = self.list(value) else {
            let is_hidden = value == Value::Unset && self.0.program.language == Language::Python;
            return self.text(value, 0).filter(|_text| !is_hidden).map(Shown::Text);
        };
        let cells = &self.0.heap.get(id).cells;
        let as_row = |&cell: &Value| {
            self.list(cell)
                .or(cell.id().filter(|&id| matches!(self.0.heap.get(id).kind, Kind::Chars)))
        };
        let (length, rows) = (
            cells.len() as u32,
            cells.iter().take(MOST_ROWS).map(as_row).collect::<Option<Vec<Id>>>(),
        );
        Some(match rows {
            Some(rows) if length > 0 => {
                Shown::Grid { rows: rows.into_iter().map(|row| self.row(row)).collect(), length }
            }
            _ => Shown::Row(self.row(id)),
        })
    }

    fn row(&mut self, id: Id) -> Row {
        let all = &self.0.heap.get(id).cells;
        let (length, first): (u32, Vec<Value>) =
            (all.len() as u32, all.iter().take(MOST_CELLS).copied().collect());
        let written =
            self.0.heap.last_write.filter(|cell| cell.object == id).map(|cell| cell.index);
        let mut cell_text = |cell: Value| match self.text(cell, 1) {
            _ if cell == Value::Unset => String::new(),
            // In a cell, one character needs no quotes.
            Some(text) if text.chars().count() == 3 && text.starts_with('\'') => {
                text.chars().skip(1).take(1).collect()
            }
            text => text.unwrap_or("…".to_owned()),
        };
        Row {
            cells: first.into_iter().map(&mut cell_text).collect(),
            length,
            first: Cell { object: id, index: 0 },
            written,
        }
    }

    /// `None` for a function or a class.
    pub(super) fn text(&mut self, value: Value, depth: usize) -> Option<String> {
        let (runtime, fields) = (self.0.program.runtime.clone(), self.fields(value));
        let text = match (self.list(value), self.followed(value)) {
            (_, Value::Unset) => "?".to_owned(),
            (Some(_), _) if depth > 1 => "[…]".to_owned(),
            (Some(id), _) => {
                let cells: Vec<Value> =
                    self.0.heap.get(id).cells.iter().take(12).copied().collect();
                let more = if self.0.heap.get(id).cells.len() > cells.len() { ", …" } else { "" };
                format!("[{}{more}]", self.joined(cells, depth))
            }
            _ if !fields.is_empty() && depth > 1 => "{…}".to_owned(),
            _ if !fields.is_empty() => format!(
                "{{{}}}",
                self.joined(fields.into_iter().take(8).map(|field| field.1).collect(), depth)
            ),
            (_, Value::Pointer(..) | Value::Address { .. }) => "→ ?".to_owned(),
            (_, target) if target != value => format!("→ {}", runtime.show(&mut self.0, target)?),
            _ => runtime.show(&mut self.0, value)?,
        };
        Some(if text.chars().count() > LONGEST_TEXT {
            text.chars().take(LONGEST_TEXT).chain(['…']).collect()
        } else {
            text
        })
    }

    fn joined(&mut self, values: Vec<Value>, depth: usize) -> String {
        values
            .into_iter()
            .map(|value| self.text(value, depth + 1).unwrap_or("…".to_owned()))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
