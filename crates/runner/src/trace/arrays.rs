//! Notices each change to the arrays that the student's variables lead to.

use super::{Array, ArrayState, NO_VALUE};
use crate::code::Variable;
use crate::machine::{Frame, ITSELF, Id, Kind, Machine, Object, Value};
use std::collections::HashMap;
use std::rc::Rc;

/// Room for the largest board with a border, and for the path of a small tour.
const LONGEST_ROW: usize = 36;
const LONGEST_LIST: usize = 150;
const MOST_ARRAYS: usize = 40;

#[derive(Default)]
pub(super) struct Watcher {
    /// Indices of arrays. A variable goes by its function and its slot, and a field by its name.
    variables: HashMap<(u32, usize), usize>,
    fields: HashMap<String, usize>,
    watched: Vec<Watched>,
}

struct Watched {
    id: Id,
    /// The place and the serial number of the call in which it was last seen.
    frame: (usize, u32),
    /// The array and then its rows, as they were last read.
    kept: Vec<(Id, Rc<Object>)>,
}

impl Watcher {
    pub(super) fn look(&mut self, machine: &Machine, step: usize, arrays: &mut Vec<Array>) {
        self.find(machine, 0, &machine.program.globals, arrays);
        if let Some(place) =
            machine.frames.iter().rposition(|frame| machine.function_of(frame).is_shown)
        {
            self.find(
                machine,
                place,
                &machine.function_of(&machine.frames[place]).variables,
                arrays,
            );
        }
        for (watched, array) in self.watched.iter_mut().zip(arrays) {
            let (place, serial) = watched.frame;
            let is_alive = machine.frames.get(place).is_some_and(|frame| frame.serial == serial);
            if is_alive && watched.has_changed(machine) {
                let state = watched.read(machine, step, array.states.last());
                array.states.push(state);
            }
        }
    }

    fn find(
        &mut self,
        machine: &Machine,
        place: usize,
        variables: &[Variable],
        arrays: &mut Vec<Array>,
    ) {
        let frame: &Frame = &machine.frames[place];
        let mut seen_fields = Vec::new();
        for (number, variable) in variables.iter().enumerate() {
            let mut value = machine.stack[variable.slot.at(frame.base as usize)];
            let is_in_scope = variable.scope.contains(&frame.next.saturating_sub(1));
            if value.id().is_none() || !is_in_scope || variable.name.starts_with('$') {
                continue;
            }
            if variable.is_indirect {
                value = machine.peek(value, 0).unwrap_or(value);
            }
            let seen_in = (place, frame.serial);
            if let Some(id) = list_in(machine, value) {
                let index = *self.variables.entry((frame.function, number)).or_insert(arrays.len());
                self.see(index, &variable.name, id, seen_in, arrays);
                continue;
            }
            for (name, field) in machine.program.runtime.fields(machine, pointed_to(value)) {
                if let Some(id) = list_in(machine, field) {
                    let index = *self.fields.entry(name.clone()).or_insert(arrays.len());
                    // A search with a stack of its own holds a node and then its child. The node is the board.
                    if !seen_fields.contains(&index) {
                        seen_fields.push(index);
                        self.see(index, &name, id, seen_in, arrays);
                    }
                }
            }
        }
    }

    fn see(
        &mut self,
        index: usize,
        name: &str,
        id: Id,
        frame: (usize, u32),
        arrays: &mut Vec<Array>,
    ) {
        if let Some(watched) = self.watched.get_mut(index) {
            watched.id = id;
            watched.frame = frame;
        } else if index < MOST_ARRAYS {
            arrays.push(Array { name: name.to_owned(), states: Vec::new() });
            self.watched.push(Watched { id, frame, kept: Vec::new() });
        }
    }
}

impl Watched {
    fn has_changed(&self, machine: &Machine) -> bool {
        self.kept.first().is_none_or(|kept| kept.0 != self.id)
            || self.kept.iter().any(|(id, object)| !Rc::ptr_eq(object, machine.heap.shared(*id)))
    }

    fn read(&mut self, machine: &Machine, step: usize, before: Option<&ArrayState>) -> ArrayState {
        let (heap, cells) = (&machine.heap, &machine.heap.get(self.id).cells);
        let earlier =
            std::mem::replace(&mut self.kept, vec![(self.id, heap.shared(self.id).clone())]);
        let mut state = ArrayState {
            step,
            rows: Vec::new(),
            is_flat: cells.first().is_none_or(|cell| cell.id().is_none()),
            identity: self.id,
            row_identities: Vec::new(),
            written: heap
                .last_write
                .filter(|cell| cell.object == self.id)
                .map(|cell| cell.index as usize),
        };
        if state.is_flat {
            state.rows.push(numbers(machine, cells, LONGEST_LIST));
            return state;
        }
        for (index, &cell) in cells.iter().take(LONGEST_LIST).enumerate() {
            let list = list_in(machine, cell);
            let Some(id) = list.or(cell.id()) else { break };
            let object = heap.shared(id);
            let is_as_before =
                earlier.get(index + 1).is_some_and(|kept| Rc::ptr_eq(&kept.1, object));
            state.rows.push(
                match (before.and_then(|before| before.rows.get(index)), &object.kind) {
                    (Some(row), _) if is_as_before => row.clone(),
                    (_, Kind::Text { text, .. }) => {
                        text.chars().take(LONGEST_ROW).map(|letter| letter as i32).collect()
                    }
                    (_, Kind::Record)
                        if let fields @ [_, ..] =
                            &machine.program.runtime.fields(machine, pointed_to(cell))[..] =>
                    {
                        fields.iter().map(|field| number(machine, field.1)).collect()
                    }
                    _ => numbers(machine, &object.cells, LONGEST_ROW),
                },
            );
            state.row_identities.extend(list);
            self.kept.push((id, object.clone()));
            if index >= LONGEST_ROW && object.cells.len() > 4 {
                break;
            }
        }
        state
    }
}

fn pointed_to(value: Value) -> Value {
    if let Value::Pointer(id, ITSELF) = value { Value::Object(id) } else { value }
}

fn list_in(machine: &Machine, value: Value) -> Option<Id> {
    let is_list =
        |id: &Id| matches!(machine.heap.get(*id).kind, Kind::List | Kind::Tuple | Kind::Chars);
    let direct = value.id().filter(is_list);
    // A set or a map keeps a way of comparing beside its items, whose order is not the student's.
    if direct.is_none() && machine.program.is_c() && machine.heap.cells(pointed_to(value)).len() > 1
    {
        return None;
    }
    direct.or_else(|| {
        machine.program.runtime.items_inside(machine, pointed_to(value))?.id().filter(is_list)
    })
}

fn numbers(machine: &Machine, cells: &[Value], most: usize) -> Rc<[i32]> {
    cells.iter().take(most).map(|&cell| number(machine, cell)).collect()
}

/// A text such as `"Q "` counts as its first character that is no space.
fn number(machine: &Machine, value: Value) -> i32 {
    match machine.heap.text(value) {
        Some(text) => text.trim().chars().next().unwrap_or(' ') as i32,
        None => value.integer().map_or(NO_VALUE, |number| number as i32),
    }
}
