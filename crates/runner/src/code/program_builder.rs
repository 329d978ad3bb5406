//! A whole program, as a compiler fills it in and the machine then reads it.

use super::{Instruction, Slot};
use crate::machine::{Heap, Native, Runtime, Value};
use crate::syntax::Name;
use program::{Language, Remark};
use std::collections::HashMap;
use std::rc::Rc;

/// Where a result goes that nothing uses.
pub(crate) const DISCARD: Slot = Slot::global(0);

#[derive(Clone)]
pub(crate) struct Program {
    pub(crate) language: Language,
    pub(crate) runtime: Rc<dyn Runtime>,
    pub(crate) functions: Vec<Rc<Function>>,
    /// The function that sets the globals up and runs the student's code.
    pub(crate) entry: u32,
    /// The globals and constants at the start.
    pub(crate) statics: Vec<Value>,
    /// The literals that those constants point to.
    pub(crate) heap: Heap,
    pub(crate) natives: Vec<Native>,
    /// The student's globals.
    pub(crate) globals: Vec<Variable>,
    /// The library's globals that natives need.
    pub(crate) library: HashMap<Name, Slot>,
    pub(crate) names: Vec<Name>,
    pub(crate) remarks: Vec<(u32, Remark)>,
    /// Where the result of a bare LeetCode class is put.
    pub(crate) bare_result: Option<Slot>,
    name_ids: HashMap<Name, u32>,
    constants: HashMap<Name, Slot>,
}

#[derive(Clone, Default)]
pub(crate) struct Function {
    pub(crate) name: Name,
    pub(crate) code: Vec<Instruction>,
    /// One for each instruction.
    pub(crate) sites: Vec<Site>,
    /// What the source calls the array or object that an instruction reaches into.
    pub(crate) subjects: HashMap<u32, Name>,
    pub(crate) variables: Vec<Variable>,
    pub(crate) parameters: usize,
    pub(crate) registers: usize,
    /// Whether a call with one argument for each parameter needs no sorting out.
    pub(crate) is_plain: bool,
    /// Whether its calls are on show. The library's are not, nor are comprehensions.
    pub(crate) is_shown: bool,
    /// Python's parameters, for calls with keywords.
    pub(crate) parameter_names: Vec<Name>,
    /// How many parameters come before a `*`.
    pub(crate) positional: usize,
    pub(crate) takes_rest: bool,
    pub(crate) takes_keywords: bool,
    /// How many of a closure's cells are copied in after the arguments.
    pub(crate) captures: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub(crate) line: u32,
    /// Where an exception thrown here is caught.
    pub(crate) handler: Option<u32>,
}

#[derive(Clone)]
pub(crate) struct Variable {
    pub(crate) name: Name,
    pub(crate) slot: Slot,
    /// The instructions for which the slot holds it.
    pub(crate) scope: std::ops::Range<u32>,
    /// Whether the slot only points to the value: a reference, or a variable that a closure shares.
    pub(crate) is_indirect: bool,
}

impl Program {
    pub(crate) fn new(language: Language, runtime: Rc<dyn Runtime>) -> Self {
        Self {
            language,
            runtime,
            functions: Vec::new(),
            entry: 0,
            statics: vec![Value::Null],
            heap: Heap::default(),
            natives: Vec::new(),
            globals: Vec::new(),
            library: HashMap::new(),
            names: Vec::new(),
            remarks: Vec::new(),
            bare_result: None,
            name_ids: HashMap::new(),
            constants: HashMap::new(),
        }
    }

    pub(crate) fn is_c(&self) -> bool {
        matches!(self.language, Language::C | Language::Cpp)
    }

    pub(crate) fn new_global(&mut self, value: Value) -> Slot {
        self.statics.push(value);
        Slot::global(self.statics.len() - 1)
    }

    pub(crate) fn show_global(&mut self, name: &Name, slot: Slot, is_indirect: bool) {
        self.globals.push(Variable { name: name.clone(), slot, scope: 0..u32::MAX, is_indirect });
    }

    pub(crate) fn constant(&mut self, value: Value) -> Slot {
        self.shared_constant(format!("{value:?}"), |_| value)
    }

    pub(crate) fn int(&mut self, number: usize) -> Slot {
        self.constant(Value::Int(number as i32))
    }

    /// Equal literals are one object, as Java promises.
    pub(crate) fn text(&mut self, text: &str) -> Slot {
        self.shared_constant(format!("\"{text}"), |heap| heap.new_text(text.to_owned()))
    }

    fn shared_constant(&mut self, key: String, make: impl FnOnce(&mut Heap) -> Value) -> Slot {
        if let Some(&slot) = self.constants.get(&*key) {
            return slot;
        }
        let value = make(&mut self.heap);
        let slot = self.new_global(value);
        self.constants.insert(key.into(), slot);
        slot
    }

    pub(crate) fn intern(&mut self, name: &str) -> u32 {
        self.name_id(name).unwrap_or_else(|| {
            self.names.push(name.into());
            self.name_ids.insert(name.into(), self.names.len() as u32 - 1);
            self.names.len() as u32 - 1
        })
    }

    pub(crate) fn name_id(&self, name: &str) -> Option<u32> {
        self.name_ids.get(name).copied()
    }

    /// An index for a function that is called before it is compiled.
    pub(crate) fn reserve_function(&mut self) -> u32 {
        self.functions.push(Rc::default());
        self.functions.len() as u32 - 1
    }

    pub(crate) fn remark(&mut self, line: u32, remark: Remark) {
        if line > 0 && !self.remarks.iter().any(|known| known.1 == remark) {
            self.remarks.push((line, remark));
        }
    }
}
