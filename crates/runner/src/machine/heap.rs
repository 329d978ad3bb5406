//! The objects. A copy of the heap shares each of them until one side writes to it.

use super::{Id, Value};
use num_bigint::BigInt;
use program::Cell;
use std::rc::Rc;

const FIRST_COLLECTION: usize = 40_000;
/// What an object costs besides its cells, counted in cells.
const OVERHEAD: usize = 6;

#[derive(Clone)]
pub(crate) struct Object {
    pub(crate) kind: Kind,
    pub(crate) cells: Vec<Value>,
    /// A Python object's class, a Java object's class number, or a Java array's zero.
    pub(crate) class: Value,
}

#[derive(Clone)]
#[repr(u32)]
pub(crate) enum Kind {
    /// Any array, vector or list.
    List,
    Tuple,
    /// A C++ `string`, or a C string literal.
    Chars,
    /// A cell for each field. In Python, a name and a value for each attribute.
    Record,
    Freed,
    Text {
        text: Box<str>,
        is_ascii: bool,
    },
    /// The cells are what it captured, and then the default arguments.
    Closure(u32),
    /// The cells are the registers of its call.
    Generator {
        function: u32,
        next: u32,
        is_over: bool,
    },
    Big(Box<BigInt>),
    /// The cells are keys and values by turns. The table holds each key's hash and place.
    Dict(Box<hashbrown::HashTable<(u64, u32)>>),
    /// The cells are a hash table.
    Set {
        used: u32,
        filled: u32,
        finger: u32,
    },
    /// The cells are the start, the end and the stride.
    Range,
    /// The same three, any of which may be `None`.
    Slice,
    /// Like a record. The class of a class is its base.
    Class(Box<str>),
    /// The cells are a function and its first argument.
    BoundMethod,
}

#[derive(Clone)]
pub(crate) struct Heap {
    objects: Vec<Rc<Object>>,
    free: Vec<Id>,
    /// Cells in use at the last collection, and made since.
    pub(crate) size: usize,
    next_collection: usize,
    pub(crate) last_write: Option<Cell>,
}

impl Default for Heap {
    fn default() -> Self {
        Self {
            objects: Vec::new(),
            free: Vec::new(),
            size: 0,
            next_collection: FIRST_COLLECTION,
            last_write: None,
        }
    }
}

impl Object {
    pub(crate) fn new(kind: Kind, cells: Vec<Value>) -> Self {
        Self { kind, cells, class: Value::Null }
    }

    /// Of a Python object or class.
    #[inline(always)]
    pub(crate) fn attribute(&self, name: u32) -> Option<Value> {
        self.cells
            .chunks_exact(2)
            .find(|pair| matches!(pair[0], Value::Int(id) if id as u32 == name))
            .map(|pair| pair[1])
    }

    fn size(&self) -> usize {
        let bytes = match &self.kind {
            Kind::Text { text, .. } => text.len(),
            Kind::Big(number) => number.bits() as usize / 8,
            _ => 0,
        };
        OVERHEAD + self.cells.len() + bytes / size_of::<Value>()
    }
}

impl Heap {
    #[inline(always)]
    pub(crate) fn get(&self, id: Id) -> &Object {
        &self.objects[id as usize]
    }

    #[inline(always)]
    pub(crate) fn get_mut(&mut self, id: Id) -> &mut Object {
        Rc::make_mut(&mut self.objects[id as usize])
    }

    /// While the caller keeps this, any write to the object makes a new one in its place.
    pub(crate) fn shared(&self, id: Id) -> &Rc<Object> {
        &self.objects[id as usize]
    }

    pub(crate) fn try_get(&self, id: Id) -> Option<&Object> {
        self.objects.get(id as usize).map(|object| &**object)
    }

    pub(super) fn objects(&self) -> impl Iterator<Item = &Object> {
        self.objects.iter().map(|object| &**object)
    }

    pub(crate) fn object(&self, value: Value) -> Option<&Object> {
        match value {
            Value::Object(id) => Some(self.get(id)),
            _ => None,
        }
    }

    /// None if the value is no object.
    pub(crate) fn cells(&self, value: Value) -> &[Value] {
        self.object(value).map_or(&[], |object| &object.cells)
    }

    pub(crate) fn text(&self, value: Value) -> Option<&str> {
        match &self.object(value)?.kind {
            Kind::Text { text, .. } => Some(text),
            _ => None,
        }
    }

    pub(crate) fn add(&mut self, object: Object) -> Value {
        Value::Object(self.add_shared(Rc::new(object)))
    }

    fn add_shared(&mut self, object: Rc<Object>) -> Id {
        self.size += object.size();
        match self.free.pop() {
            Some(id) => {
                self.objects[id as usize] = object;
                id
            }
            None => {
                self.objects.push(object);
                self.objects.len() as Id - 1
            }
        }
    }

    pub(crate) fn new_object(&mut self, kind: Kind, cells: Vec<Value>) -> Value {
        self.add(Object::new(kind, cells))
    }

    pub(crate) fn new_list(&mut self, cells: Vec<Value>) -> Value {
        self.new_object(Kind::List, cells)
    }

    pub(crate) fn new_tuple(&mut self, cells: Vec<Value>) -> Value {
        self.new_object(Kind::Tuple, cells)
    }

    pub(crate) fn new_text(&mut self, text: String) -> Value {
        self.new_object(Kind::Text { is_ascii: text.is_ascii(), text: text.into() }, Vec::new())
    }

    /// A new object with the same cells, which costs nothing until one of the two is written to.
    pub(crate) fn duplicate(&mut self, id: Id) -> Id {
        self.add_shared(self.objects[id as usize].clone())
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, id: Id, index: usize, value: Value) {
        self.get_mut(id).cells[index] = value;
        self.last_write = Some(Cell { object: id, index: index as u32 });
    }

    pub(crate) fn insert(&mut self, id: Id, index: usize, value: Value) {
        self.get_mut(id).cells.insert(index, value);
        self.size += 1;
        self.last_write = Some(Cell { object: id, index: index as u32 });
    }

    pub(crate) fn push(&mut self, id: Id, value: Value) {
        self.insert(id, self.get(id).cells.len(), value);
    }

    pub(crate) fn replace_cells(&mut self, id: Id, cells: Vec<Value>) {
        self.size += cells.len().saturating_sub(self.get(id).cells.len());
        self.get_mut(id).cells = cells;
    }

    pub(crate) fn release(&mut self, id: Id) {
        self.objects[id as usize] = Rc::new(Object::new(Kind::Freed, Vec::new()));
    }

    pub(crate) fn wants_collection(&self) -> bool {
        self.size > self.next_collection
    }

    /// Frees whatever the roots do not lead to.
    pub(crate) fn collect(&mut self, roots: impl Iterator<Item = Value>) {
        let mut is_live = vec![false; self.objects.len()];
        let mut pending: Vec<Id> = roots.filter_map(Value::id).collect();
        self.size = 0;
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut is_live[id as usize], true) {
                let object = &self.objects[id as usize];
                self.size += object.size();
                pending.extend(
                    object.cells.iter().chain([&object.class]).filter_map(|cell| cell.id()),
                );
            }
        }
        let freed = Rc::new(Object::new(Kind::Freed, Vec::new()));
        self.free =
            (0..self.objects.len() as Id).rev().filter(|&id| !is_live[id as usize]).collect();
        for &id in &self.free {
            self.objects[id as usize] = freed.clone();
        }
        if self.last_write.is_some_and(|cell| !is_live[cell.object as usize]) {
            self.last_write = None;
        }
        self.next_collection =
            self.size + self.size.clamp(FIRST_COLLECTION, program::limits::CELLS / 4);
    }

    /// The memory that this heap does not share with `other`.
    pub(crate) fn bytes_beyond(&self, other: Option<&Self>) -> usize {
        let is_shared = |id: usize, object: &Rc<Object>| {
            let earlier = id.checked_sub(1).map(|before| &self.objects[before]);
            let theirs = other.and_then(|other| other.objects.get(id));
            [earlier, theirs].into_iter().flatten().any(|twin| Rc::ptr_eq(twin, object))
        };
        let own = self.objects.iter().enumerate().filter(|(id, object)| !is_shared(*id, object));
        let cells: usize = own.map(|(_, object)| object.size()).sum();
        cells * size_of::<Value>()
            + self.objects.len() * size_of::<usize>()
            + self.free.len() * size_of::<Id>()
    }
}
