//! Writes one function: hands out registers and labels, and finds the way out of loops.

use super::{
    Binary, Comparison, Function, Instruction, Number, Program, Site, Slot, Unary, Variable,
};
use crate::machine::Native;
use crate::syntax::{Compiled, Name, mistake};
use program::{Mistake, Span};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label(pub(crate) u32);

/// Something that can be read and assigned to. The name is as the source spells it, for messages.
#[derive(Clone, Debug)]
pub(crate) enum Place {
    Slot(Slot),
    Item { of: Slot, index: Slot, name: Name },
    Field { of: Slot, field: u32, name: Name },
}

/// A statement that `break`, `continue` or `return` may have to leave.
#[derive(Clone)]
enum Enclosing {
    Breakable { name: Option<Name>, exit: Label, again: Option<Label>, takes_bare_break: bool },
    Finally { block: Label, link: Slot, saved: Slot },
}

#[derive(Clone, Default)]
pub(crate) struct FunctionBuilder {
    pub(crate) function: Function,
    /// Where in the source the next instruction comes from.
    pub(crate) span: Span,
    pub(crate) handler: Option<Label>,
    /// What the next call is made on, for a fault inside the library.
    pub(crate) subject: Option<Name>,
    /// Registers are handed out like a stack. This is the first free one.
    pub(crate) top: i32,
    labels: Vec<u32>,
    /// The latest instruction that a jump can land on.
    landing: usize,
    /// Its line and its instruction.
    latest_step: Option<(u32, usize)>,
    enclosing: Vec<Enclosing>,
}

impl FunctionBuilder {
    pub(crate) fn new(name: &str, span: Span) -> Self {
        let function = Function {
            name: name.into(),
            is_plain: true,
            is_shown: span.line > 0,
            ..Function::default()
        };
        Self { function, span, ..Self::default() }
    }

    pub(crate) fn finish(mut self) -> Rc<Function> {
        for target in self.function.code.iter_mut().filter_map(Instruction::target) {
            *target = self.labels[*target as usize];
        }
        for handler in self.function.sites.iter_mut().filter_map(|site| site.handler.as_mut()) {
            *handler = self.labels[*handler as usize];
        }
        Rc::new(self.function)
    }

    pub(crate) fn emit(&mut self, instruction: Instruction) {
        self.function.code.push(instruction);
        self.function
            .sites
            .push(Site { line: self.span.line, handler: self.handler.map(|label| label.0) });
    }

    /// Begins a step, unless the source is a library's or the step before runs straight on in the same line.
    pub(crate) fn line(&mut self, span: Span) {
        self.span = span;
        let is_same_line =
            self.latest_step.is_some_and(|(line, at)| line == span.line && self.landing <= at);
        if span.line > 0 && !is_same_line {
            self.latest_step = Some((span.line, self.function.code.len()));
            self.emit(Instruction::Line);
        }
    }

    pub(crate) fn here(&self) -> u32 {
        self.function.code.len() as u32
    }

    pub(crate) fn registers(&mut self, count: usize) -> Slot {
        let first = Slot(self.top);
        self.top += count as i32;
        // A call with no arguments still has a result.
        self.function.registers = self.function.registers.max(self.top as usize + 1);
        first
    }

    pub(crate) fn register(&mut self) -> Slot {
        self.registers(1)
    }

    pub(crate) fn name_variable(&mut self, name: &Name, slot: Slot, is_indirect: bool) {
        let scope = self.here()..u32::MAX;
        self.function.variables.push(Variable { name: name.clone(), slot, scope, is_indirect });
    }

    /// Frees the registers from `top` on, and ends the variables in them.
    pub(crate) fn close_scope(&mut self, top: i32) {
        let end = self.here();
        for variable in self.function.variables.iter_mut().rev() {
            if variable.slot.0 >= top && variable.scope.end == u32::MAX {
                variable.scope.end = end;
            }
        }
        self.top = top;
    }

    pub(crate) fn is_temporary(&self, slot: Slot) -> bool {
        let holds_it =
            |variable: &Variable| variable.slot == slot && variable.scope.end == u32::MAX;
        !slot.is_global() && !self.function.variables.iter().any(holds_it)
    }

    /// Emits an instruction that writes to a new register.
    pub(crate) fn compute(&mut self, make: impl FnOnce(Slot) -> Instruction) -> Slot {
        let to = self.register();
        self.emit(make(to));
        to
    }

    pub(crate) fn binary(&mut self, operator: Binary, a: Slot, b: Slot) -> Slot {
        self.compute(|to| match operator {
            Binary::Add => Instruction::Add { to, a, b },
            Binary::Subtract => Instruction::Subtract { to, a, b },
            _ => Instruction::Binary { operator, to, a, b },
        })
    }

    pub(crate) fn unary(&mut self, operator: Unary, from: Slot) -> Slot {
        self.compute(|to| Instruction::Unary { operator, to, from })
    }

    pub(crate) fn compare(&mut self, test: Comparison, a: Slot, b: Slot) -> Slot {
        self.compute(|to| Instruction::Compare { test, to, a, b })
    }

    pub(crate) fn convert(&mut self, number: Number, from: Slot) -> Slot {
        self.compute(|to| Instruction::Convert { number, to, from })
    }

    /// The value as it is now, safe from later changes to the variable that holds it.
    pub(crate) fn snapshot(&mut self, from: Slot) -> Slot {
        if self.is_temporary(from) {
            from
        } else {
            self.compute(|to| Instruction::Move { to, from })
        }
    }

    pub(crate) fn copy(&mut self, to: Slot, from: Slot) {
        if to != from {
            self.emit(Instruction::Move { to, from });
        }
    }

    /// Like `copy`, for a `from` that is not read again: what computed it can write to `to` at once.
    pub(crate) fn deliver(&mut self, to: Slot, from: Slot) {
        if !self.redirect(to, from) {
            self.copy(to, from);
        }
    }

    pub(crate) fn redirect(&mut self, to: Slot, from: Slot) -> bool {
        if self.landing < self.function.code.len()
            && self.is_temporary(from)
            && let Some(destination) =
                self.function.code.last_mut().and_then(Instruction::destination)
            && *destination == from
        {
            *destination = to;
            return true;
        }
        false
    }

    pub(crate) fn load(&mut self, place: &Place) -> Slot {
        match *place {
            Place::Slot(slot) => slot,
            Place::Item { of, index, ref name } => {
                self.about(name);
                self.compute(|to| Instruction::GetItem { to, of, index })
            }
            Place::Field { of, field, ref name } => {
                self.about(name);
                self.compute(|to| Instruction::GetField { to, of, field })
            }
        }
    }

    /// Returns where the value can be read afterwards.
    pub(crate) fn store(&mut self, place: &Place, from: Slot) -> Slot {
        match *place {
            Place::Slot(to) => {
                self.deliver(to, from);
                return to;
            }
            Place::Item { of, index, ref name } => {
                self.about(name);
                self.emit(Instruction::SetItem { of, index, from });
            }
            Place::Field { of, field, ref name } => {
                self.about(name);
                self.emit(Instruction::SetField { of, field, from });
            }
        }
        from
    }

    /// Names what the next instruction reaches into.
    pub(crate) fn about(&mut self, name: &Name) {
        if self.span.line > 0 {
            self.function.subjects.insert(self.here(), name.clone());
        }
    }

    /// Copies values to the top, where a call expects them.
    pub(crate) fn arguments(&mut self, values: &[Slot]) -> Slot {
        let first = self.registers(values.len());
        for (index, &value) in values.iter().enumerate() {
            self.copy(first.plus(index), value);
        }
        first
    }

    /// Emits a call whose arguments begin at `first`, which is also where its result is left.
    pub(crate) fn call(&mut self, first: Slot, instruction: Instruction) -> Slot {
        self.emit(instruction);
        self.top = first.0;
        self.register()
    }

    pub(crate) fn call_function(&mut self, function: u32, values: &[Slot]) -> Slot {
        let first = self.arguments(values);
        self.call(
            first,
            Instruction::Call { count: values.len() as u16, to: first, first, function },
        )
    }

    pub(crate) fn native_at(
        &mut self,
        program: &mut Program,
        native: Native,
        first: Slot,
        count: usize,
    ) -> Slot {
        self.call(first, Instruction::call_native(&mut program.natives, native, first, count))
    }

    pub(crate) fn native(
        &mut self,
        program: &mut Program,
        native: Native,
        values: &[Slot],
    ) -> Slot {
        let first = self.arguments(values);
        self.native_at(program, native, first, values.len())
    }

    pub(crate) fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() as u32 - 1)
    }

    pub(crate) fn land(&mut self, label: Label) {
        self.labels[label.0 as usize] = self.here();
        self.landing = self.function.code.len();
    }

    pub(crate) fn jump(&mut self, label: Label) {
        self.emit(Instruction::Jump { target: label.0 });
    }

    /// Jumps if the truth of `test` is `when`. A comparison that has just computed it does the jump itself.
    pub(crate) fn jump_if(&mut self, test: Slot, when: bool, label: Label) {
        if self.landing < self.function.code.len()
            && self.is_temporary(test)
            && let Some(last) = self.function.code.last_mut()
            && let Instruction::Compare { test: comparison, to, a, b } = *last
            && to == test
        {
            *last = Instruction::JumpIfCompare { when, test: comparison, a, b, target: label.0 };
            return;
        }
        self.emit(Instruction::JumpIf { when, test, target: label.0 });
    }

    /// A loop has `again`, and a switch has not.
    pub(crate) fn enter_breakable(
        &mut self,
        name: Option<Name>,
        exit: Label,
        again: Option<Label>,
    ) {
        self.enclosing.push(Enclosing::Breakable { name, exit, again, takes_bare_break: true });
    }

    pub(crate) fn enter_named_block(&mut self, name: Name, exit: Label) {
        self.enclosing.push(Enclosing::Breakable {
            name: Some(name),
            exit,
            again: None,
            takes_bare_break: false,
        });
    }

    pub(crate) fn leave_breakable(&mut self) {
        self.enclosing.pop();
    }

    pub(crate) fn break_or_continue(
        &mut self,
        is_break: bool,
        wanted: Option<&Name>,
    ) -> Compiled<()> {
        for index in (0..self.enclosing.len()).rev() {
            match self.enclosing[index] {
                Enclosing::Finally { block, link, .. } => {
                    self.emit(Instruction::JumpAndLink { link, target: block.0 })
                }
                Enclosing::Breakable { ref name, exit, again, takes_bare_break } => {
                    let is_meant =
                        if wanted.is_some() { name.as_ref() == wanted } else { takes_bare_break };
                    if is_meant && let Some(label) = if is_break { Some(exit) } else { again } {
                        self.jump(label);
                        return Ok(());
                    }
                }
            }
        }
        mistake(
            self.span,
            Mistake::Misplaced(if is_break { "break" } else { "continue" }.to_owned()),
        )
    }

    pub(crate) fn return_value(&mut self, mut from: Slot) {
        for index in (0..self.enclosing.len()).rev() {
            if let Enclosing::Finally { block, link, saved } = self.enclosing[index] {
                self.copy(saved, from);
                self.emit(Instruction::JumpAndLink { link, target: block.0 });
                from = saved;
            }
        }
        self.emit(Instruction::Return { from });
    }

    /// What follows is guarded by a `finally`, until `begin_finally`.
    pub(crate) fn guard(&mut self) -> Guard {
        let (block, link, saved) = (self.label(), self.register(), self.register());
        let guard = Guard {
            block,
            link,
            saved,
            on_throw: self.label(),
            end: self.label(),
            outer: self.handler,
        };
        self.enclosing.push(Enclosing::Finally { block, link, saved });
        self.handler = Some(guard.on_throw);
        guard
    }

    pub(crate) fn begin_finally(&mut self, guard: &Guard) {
        let run_block = Instruction::JumpAndLink { link: guard.link, target: guard.block.0 };
        self.enclosing.pop();
        self.handler = guard.outer;
        self.emit(run_block);
        self.jump(guard.end);
        self.land(guard.on_throw);
        self.emit(Instruction::Caught { to: guard.saved });
        self.emit(run_block);
        self.emit(Instruction::Throw { from: guard.saved });
        self.land(guard.block);
    }

    pub(crate) fn end_finally(&mut self, guard: &Guard) {
        self.emit(Instruction::JumpBack { link: guard.link });
        self.land(guard.end);
    }
}

pub(crate) struct Guard {
    block: Label,
    link: Slot,
    /// The value being returned, or the exception being thrown, while the block runs.
    saved: Slot,
    on_throw: Label,
    end: Label,
    outer: Option<Label>,
}
