//! Writes the instructions for a module and its functions.
//!
//! A variable is a register, or a global. One that a function inside shares is a one-cell object.

mod expressions;
mod imports;
mod statements;

use super::objects::{self, BuiltIn, PythonRuntime};
use super::scope::Names;
use super::tree::{Definition, Expr, ExprKind, Statement, StatementKind};
use crate::code::{FunctionBuilder, Instruction, Place, Program, Slot};
use crate::machine::{Native, Value, natives};
use crate::syntax::{Compiled, Name, mistake, unsupported};
use program::{Language, Mistake, Span};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct Compiler {
    program: Program,
    is_library: bool,
    globals: HashMap<Name, Slot>,
    /// The globals that the student's code assigns anywhere. Other names are the library's.
    bound_globals: HashSet<Name>,
    /// Names that were imported from what we lack, and what to call each when it is used.
    refused: HashMap<Name, String>,
    /// For each module of the library, the names in it.
    modules: HashMap<Name, Vec<Name>>,
    current: Current,
}

/// The function being compiled.
#[derive(Clone, Default)]
struct Current {
    code: FunctionBuilder,
    is_module: bool,
    /// Each with whether it is shared.
    locals: HashMap<Name, (Slot, bool)>,
    /// While a class's body runs: the class, and the names that it has so far.
    class: Option<(Slot, Vec<Name>)>,
    /// For `super()`.
    base_class: Option<Expr>,
    /// What a bare `raise` throws again.
    caught: Option<Slot>,
}

/// Returns a compiler that is ready for a student's module.
pub(super) fn lower_library(library: &[Statement]) -> Compiled<Compiler> {
    let mut program = Program::new(Language::Python, Rc::new(PythonRuntime));
    for name in BuiltIn::NAMES {
        let slot = program.new_global(Value::Unset);
        program.library.insert(name.into(), slot);
    }
    program.entry = program.reserve_function();
    let mut compiler = Compiler {
        program,
        is_library: true,
        globals: HashMap::new(),
        bound_globals: HashSet::new(),
        refused: HashMap::new(),
        modules: HashMap::new(),
        current: Current { is_module: true, ..Current::default() },
    };
    compiler.statements(library)?;
    compiler.is_library = false;
    Ok(compiler)
}

pub(super) fn lower(
    mut compiler: Compiler,
    mut own: Vec<Statement>,
    size: u16,
) -> Compiled<Program> {
    let is_bare = call_bare_class(&mut own, size);
    compiler.bound_globals.extend(Names::of(&[], &own).bound);
    compiler.find_globals(&own);
    compiler.statements(&own)?;
    let nothing = compiler.program.constant(Value::Null);
    compiler.code().return_value(nothing);
    let Compiler { mut program, current, globals, .. } = compiler;
    program.functions[program.entry as usize] = current.code.finish();
    program.bare_result = globals.get("$result").copied().filter(|_slot| is_bare);
    Ok(program)
}

/// If the source only defines LeetCode's class, adds the imports and the call that LeetCode would.
fn call_bare_class(own: &mut Vec<Statement>, size: u16) -> bool {
    let does_something = |statement: &Statement| match &statement.kind {
        StatementKind::Expr(value) | StatementKind::Assign(_, value) => {
            value.has(|kind| matches!(kind, ExprKind::Call(..)))
        }
        other => !matches!(other, StatementKind::Class { .. } | StatementKind::Import { .. }),
    };
    let method = own.iter().find_map(|statement| match &statement.kind {
        StatementKind::Class { name, body, .. } if &**name == "Solution" => {
            let methods = Names::of(&[], body).bound;
            crate::run::LEETCODE_METHODS
                .into_iter()
                .find(|wanted| methods.iter().any(|method| &**method == *wanted))
        }
        _ => None,
    });
    let (Some(method), false) = (method, own.iter().any(does_something)) else { return false };
    let span = Span::default();
    for module in ["typing", "collections", "itertools", "functools", "copy"] {
        own.insert(
            0,
            StatementKind::Import {
                module: module.into(),
                member: Some("*".into()),
                name: "*".into(),
            }
            .at(span),
        );
        own.insert(
            1,
            StatementKind::Import { module: module.into(), member: None, name: module.into() }
                .at(span),
        );
    }
    let call = Expr::name(span, "Solution")
        .call(Vec::new())
        .attribute(method)
        .call(vec![ExprKind::Constant(Value::Whole(size.into())).at(span)]);
    own.push(StatementKind::Assign(vec![Expr::name(span, "$result")], call).at(span));
    true
}

impl Compiler {
    fn code(&mut self) -> &mut FunctionBuilder {
        &mut self.current.code
    }

    fn native(&mut self, native: Native, arguments: &[Slot]) -> Slot {
        self.current.code.native(&mut self.program, native, arguments)
    }

    fn none(&mut self) -> Slot {
        self.program.constant(Value::Null)
    }

    /// An attribute's name, as natives take it.
    fn attribute_id(&mut self, name: &str) -> Slot {
        let id = self.program.intern(name);
        self.program.int(id as usize)
    }

    fn is_built_in(&self, name: &str) -> bool {
        let is_in_class = self
            .current
            .class
            .as_ref()
            .is_some_and(|class| class.1.iter().any(|known| &**known == name));
        !is_in_class
            && !self.current.locals.contains_key(name)
            && (self.is_library || !self.bound_globals.contains(name))
    }

    fn variable(&mut self, name: &Name) -> Place {
        match self.current.locals.get(name) {
            Some(&(of, true)) => return Place::Field { of, field: 0, name: name.clone() },
            Some(&(slot, false)) => return Place::Slot(slot),
            None => {}
        }
        let (library, is_built_in) =
            (self.program.library.get(name).copied(), self.is_built_in(name));
        if let Some(slot) =
            if is_built_in && library.is_some() { library } else { self.globals.get(name).copied() }
        {
            return Place::Slot(slot);
        }
        let slot = self.program.new_global(Value::Unset);
        if self.is_library {
            self.program.library.insert(name.clone(), slot);
        } else {
            self.globals.insert(name.clone(), slot);
            self.program.show_global(name, slot, false);
        }
        Place::Slot(slot)
    }

    /// Compiles the function, and leaves a closure of it.
    fn function(&mut self, definition: &Definition) -> Compiled<Slot> {
        let names = &definition.names;
        if let Some(name) =
            names.nonlocals.iter().find(|name| !self.current.locals.contains_key(*name))
        {
            return mistake(definition.span, Mistake::Undeclared(format!("nonlocal {name}")));
        }
        let captured: Vec<(Name, Slot)> = names
            .free()
            .filter_map(|name| Some((name.clone(), self.current.locals.get(name)?.0)))
            .collect();
        let code = FunctionBuilder::new(&definition.name, definition.span);
        let inner =
            Current { code, base_class: self.current.base_class.clone(), ..Current::default() };
        let outer = std::mem::replace(&mut self.current, inner);
        let compiled = self.function_body(definition, &captured);
        let function = std::mem::replace(&mut self.current, outer).code.finish();
        compiled?;
        self.program.functions.push(function);

        let mut parts =
            vec![self.program.constant(Value::Function(self.program.functions.len() as u32 - 1))];
        parts.extend(captured.iter().map(|capture| capture.1));
        for (_, default) in &definition.parameters {
            parts.push(match default {
                Some(default) => self.value(default)?,
                None => self.program.constant(objects::calls::REQUIRED),
            });
        }
        Ok(self.native(natives::new_closure, &parts))
    }

    fn function_body(
        &mut self,
        definition: &Definition,
        captured: &[(Name, Slot)],
    ) -> Compiled<()> {
        let (names, count) = (&definition.names, definition.parameters.len());
        let function = &mut self.current.code.function;
        function.parameters = count;
        function.parameter_names = names.bound[..count].to_vec();
        function.positional = definition.positional;
        function.takes_rest = definition.takes_rest;
        function.takes_keywords = definition.takes_keywords;
        function.is_plain = definition.positional == count;
        function.captures = captured.len();
        // A comprehension has no name, and is part of the line that it is in.
        function.is_shown &= !definition.name.is_empty();
        let all = names.bound[..count]
            .iter()
            .chain(captured.iter().map(|capture| &capture.0))
            .chain(&names.bound[count..]);
        for name in all {
            let (slot, is_shared) = (
                self.code().register(),
                names.shared.contains(name) || !names.bound.contains(name),
            );
            self.code().name_variable(name, slot, is_shared);
            self.current.locals.insert(name.clone(), (slot, is_shared));
        }
        for name in names.bound.iter().filter(|name| names.shared.contains(*name)) {
            let (slot, first) = (self.current.locals[name].0, self.code().register());
            self.code().emit(Instruction::Copy { to: first, from: slot });
            let cell =
                self.current.code.native_at(&mut self.program, objects::calls::new_cell, first, 1);
            self.code().deliver(slot, cell);
        }
        if names.has_yield {
            self.code().emit(Instruction::Suspend);
        }
        let result = match &definition.body[..] {
            [
                Statement {
                    kind: StatementKind::Expr(Expr { kind: ExprKind::Constant(Value::Int(_)), .. }),
                    ..
                },
            ] => {
                let Some(native) = objects::natives::named(&definition.name) else {
                    return unsupported(definition.span, &definition.name);
                };
                self.current.code.native_at(&mut self.program, native, Slot(0), count)
            }
            body => self.statements(body).map(|()| self.none())?,
        };
        self.code().return_value(result);
        Ok(())
    }
}
