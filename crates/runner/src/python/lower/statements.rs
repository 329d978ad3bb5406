//! Statements.

use super::Compiler;
use super::imports::MODULE;
use crate::code::{Binary, Instruction, Place, Slot};
use crate::machine::Value;
use crate::python::objects::{attributes, sequences};
use crate::python::tree::{Expr, ExprKind, Handler, Statement, StatementKind};
use crate::syntax::{Compiled, Name, mistake, unsupported};
use program::{Mistake, Span};

/// Special methods that our objects call. A class with any other would behave differently here.
const SPECIAL_METHODS: &str = "__init__ __str__ __repr__ __eq__ __ne__ __lt__ __le__ __gt__ __ge__ __hash__ __len__
    __bool__ __iter__ __contains__ __getitem__ __setitem__ __call__ __add__ __sub__ __mul__ __slots__ __missing__";

impl Compiler {
    pub(super) fn statements(&mut self, statements: &[Statement]) -> Compiled<()> {
        for statement in statements {
            let top = self.code().top;
            self.statement(statement)?;
            self.code().top = top;
        }
        Ok(())
    }

    fn statement(&mut self, statement: &Statement) -> Compiled<()> {
        let span = statement.span;
        match &statement.kind {
            StatementKind::Global(_)
            | StatementKind::Nonlocal(_)
            | StatementKind::Expr(Expr { kind: ExprKind::Text(_), .. }) => return Ok(()),
            StatementKind::While(..) | StatementKind::For { .. } => {}
            // A comprehension takes a step for each turn of its loops, and no more.
            _ if self.current.code.function.name.is_empty() && !self.current.is_module => {
                self.code().span = span
            }
            _ => self.code().line(span),
        }
        match &statement.kind {
            StatementKind::Expr(expr) => drop(self.value(expr)?),
            StatementKind::Assign(targets, value) => self.assignment(targets, value)?,
            StatementKind::Update(target, operator, value) => {
                self.update(target, *operator, value)?
            }
            StatementKind::Delete(targets) => {
                targets.iter().try_for_each(|target| self.delete(target))?
            }
            StatementKind::If(test, body, otherwise) => {
                let (other, end) = (self.code().label(), self.code().label());
                self.branch(test, false, other)?;
                self.statements(body)?;
                if !otherwise.is_empty() {
                    self.code().jump(end);
                }
                self.code().land(other);
                self.statements(otherwise)?;
                self.code().land(end);
            }
            StatementKind::While(test, body, otherwise) => {
                let (top, over) = (self.code().label(), self.code().label());
                self.code().land(top);
                self.code().line(span);
                self.branch(test, false, over)?;
                self.loop_body(top, over, body, otherwise, None)?;
            }
            StatementKind::For { target, source, body, otherwise } => {
                self.for_loop(span, target, source, body, otherwise)?
            }
            StatementKind::Try { body, handlers, otherwise, finally } => {
                let guard = (!finally.is_empty()).then(|| self.code().guard());
                self.try_except(body, handlers, otherwise)?;
                if let Some(guard) = guard {
                    self.code().begin_finally(&guard);
                    self.statements(finally)?;
                    self.code().end_finally(&guard);
                }
            }
            StatementKind::Class { name, base, body } => {
                self.class(span, name, base.as_ref(), body)?
            }
            StatementKind::Import { module, member, name } => {
                self.import(module, member.as_ref(), name)?
            }
            StatementKind::Return(_) if self.current.is_module => {
                return mistake(span, Mistake::Misplaced("return".to_owned()));
            }
            StatementKind::Return(value) => {
                let value = self.value(value)?;
                self.code().return_value(value);
            }
            StatementKind::Raise(exception) => {
                let from = match (exception, self.current.caught) {
                    (Some(exception), _) => self
                        .value(exception)
                        .map(|value| self.native(attributes::as_exception, &[value]))?,
                    (None, Some(caught)) => caught,
                    (None, None) => return unsupported(span, "raise"),
                };
                self.code().emit(Instruction::Throw { from });
            }
            StatementKind::Break => self.code().break_or_continue(true, None)?,
            StatementKind::Continue => self.code().break_or_continue(false, None)?,
            StatementKind::Global(_) | StatementKind::Nonlocal(_) | StatementKind::Pass => {}
        }
        Ok(())
    }

    fn assignment(&mut self, targets: &[Expr], value: &Expr) -> Compiled<()> {
        // `a, b = b, a` needs no tuple.
        if let ([Expr { kind: ExprKind::Tuple(places), .. }], ExprKind::Tuple(values)) =
            (targets, &value.kind)
            && places.len() == values.len()
            && !places.iter().chain(values).any(|part| matches!(part.kind, ExprKind::Starred(_)))
        {
            let first = self.in_a_row(values)?;
            return places
                .iter()
                .enumerate()
                .try_for_each(|(index, place)| self.assign(place, first.plus(index)));
        }
        let mut value = self.value(value)?;
        if let [target] = targets {
            return self.assign(target, value);
        }
        value = self.code().snapshot(value);
        targets.iter().try_for_each(|target| {
            let copy = self.code().compute(|to| Instruction::Move { to, from: value });
            self.assign(target, copy)
        })
    }

    /// `from` is not read afterwards.
    pub(super) fn assign(&mut self, target: &Expr, from: Slot) -> Compiled<()> {
        match &target.kind {
            ExprKind::Name(name) if let Some((class, names)) = &mut self.current.class => {
                let class = *class;
                names.push(name.clone());
                if !self.is_library
                    && name.starts_with("__")
                    && name.ends_with("__")
                    && !crate::syntax::is_among(name, SPECIAL_METHODS)
                {
                    return unsupported(target.span, name);
                }
                self.set_attribute(class, name, from);
            }
            ExprKind::Name(name) => {
                let place = self.variable(name);
                self.code().store(&place, from);
            }
            ExprKind::Attribute(of, name) => {
                let of = self.value(of)?;
                self.set_attribute(of, name, from);
            }
            ExprKind::Index(of, index) => {
                let (from, (of, index)) = (self.keep(from, target), self.pair(target, of, index)?);
                self.code().store(&Place::Item { of, index, name: target.spelling() }, from);
            }
            ExprKind::Tuple(parts) | ExprKind::List(parts) => {
                let star = parts.iter().position(|part| matches!(part.kind, ExprKind::Starred(_)));
                let arguments = [
                    from,
                    self.program.int(parts.len()),
                    star.map_or(self.none(), |star| self.program.int(star)),
                ];
                let items = self.native(sequences::unpack, &arguments);
                for (index, part) in parts.iter().enumerate() {
                    let index = self.program.int(index);
                    let item =
                        self.code().compute(|to| Instruction::GetItem { to, of: items, index });
                    self.assign(
                        if let ExprKind::Starred(inner) = &part.kind { inner } else { part },
                        item,
                    )?;
                }
            }
            _ => return mistake(target.span, Mistake::NotAssignable),
        }
        Ok(())
    }

    fn set_attribute(&mut self, of: Slot, name: &str, from: Slot) {
        let name = self.attribute_id(name);
        self.native(attributes::set, &[of, name, from]);
    }

    fn update(&mut self, target: &Expr, operator: Binary, value: &Expr) -> Compiled<()> {
        let combine = |this: &mut Self, old: Slot| {
            let (old, operand) = (this.keep(old, value), this.value(value)?);
            Ok::<_, Box<program::Ending>>(this.code().binary(operator.in_place(), old, operand))
        };
        match &target.kind {
            ExprKind::Index(of, index) => {
                let (of, index) = self.pair(target, of, index)?;
                let place = Place::Item {
                    of: self.keep(of, value),
                    index: self.keep(index, value),
                    name: target.spelling(),
                };
                let old = self.code().load(&place);
                let new = combine(self, old)?;
                self.code().store(&place, new);
            }
            ExprKind::Attribute(of, name) => {
                let of = self.value(of)?;
                let old = self.get_attribute(of, name);
                let new = combine(self, old)?;
                self.set_attribute(of, name, new);
            }
            ExprKind::Name(_) => {
                let old = self.value(target)?;
                let new = combine(self, old)?;
                self.assign(target, new)?;
            }
            _ => return mistake(target.span, Mistake::NotAssignable),
        }
        Ok(())
    }

    fn delete(&mut self, target: &Expr) -> Compiled<()> {
        match &target.kind {
            ExprKind::Tuple(parts) => return parts.iter().try_for_each(|part| self.delete(part)),
            ExprKind::Index(of, index) => {
                let (of, index) = self.pair(target, of, index)?;
                self.native(sequences::delete, &[of, index]);
            }
            ExprKind::Name(name) if let Place::Slot(to) = self.variable(name) => {
                let from = self.program.constant(Value::Unset);
                self.code().emit(Instruction::Copy { to, from });
            }
            _ => return unsupported(target.span, "del"),
        }
        Ok(())
    }

    fn for_loop(
        &mut self,
        span: Span,
        target: &Expr,
        source: &Expr,
        body: &[Statement],
        otherwise: &[Statement],
    ) -> Compiled<()> {
        let (top, over) = (self.code().label(), self.code().label());
        self.code().line(span);
        let bounds =
            self.built_in_call(source, "range").filter(|bounds| (1..=3).contains(&bounds.len()));
        let number = |number| ExprKind::Constant(Value::Whole(number)).at(span);
        let state = match bounds {
            Some([end]) => self.in_a_row([&number(0), end, &number(1)])?,
            Some([start, end]) => self.in_a_row([start, end, &number(1)])?,
            Some(all) => self.in_a_row(all)?,
            None => self.in_a_row([source, &number(0)])?,
        };
        let variable = if let (ExprKind::Name(name), None) = (&target.kind, &self.current.class) {
            Some(self.variable(name))
        } else {
            None
        };
        let to = if let Some(Place::Slot(slot)) = variable { slot } else { self.code().register() };
        self.code().span = span;
        self.code().land(top);
        self.code().emit(if bounds.is_some() {
            Instruction::NextInRange { to, state, target: over.0 }
        } else {
            Instruction::Next { to, state, target: over.0 }
        });
        if !matches!(variable, Some(Place::Slot(_))) {
            self.assign(target, to)?;
        }
        self.loop_body(top, over, body, otherwise, Some(span))
    }

    /// A `for` takes a step on its own line, `header`, before each turn but the first.
    fn loop_body(
        &mut self,
        top: crate::code::Label,
        over: crate::code::Label,
        body: &[Statement],
        otherwise: &[Statement],
        header: Option<Span>,
    ) -> Compiled<()> {
        let (again, exit) = (self.code().label(), self.code().label());
        self.code().enter_breakable(None, exit, Some(again));
        self.statements(body)?;
        self.code().leave_breakable();
        self.code().land(again);
        if let Some(span) = header {
            self.code().line(span);
        }
        self.code().jump(top);
        self.code().land(over);
        self.statements(otherwise)?;
        self.code().land(exit);
        Ok(())
    }

    fn try_except(
        &mut self,
        body: &[Statement],
        handlers: &[Handler],
        otherwise: &[Statement],
    ) -> Compiled<()> {
        let (on_throw, end, exception) =
            (self.code().label(), self.code().label(), self.code().register());
        let outer = self.code().handler.replace(on_throw);
        self.statements(body)?;
        self.code().handler = outer;
        self.statements(otherwise)?;
        self.code().jump(end);
        self.code().land(on_throw);
        self.code().emit(Instruction::Caught { to: exception });
        let caught_outside = self.current.caught.replace(exception);
        for handler in handlers {
            let next = self.code().label();
            self.code().line(handler.span);
            if let Some(class) = &handler.class {
                let class = self.value(class)?;
                let matches = self.native(attributes::is_instance, &[exception, class]);
                self.code().jump_if(matches, false, next);
            }
            if let Some(name) = &handler.name {
                let copy = self.code().compute(|to| Instruction::Move { to, from: exception });
                self.assign(&Expr::name(handler.span, name), copy)?;
            }
            self.statements(&handler.body)?;
            self.code().jump(end);
            self.code().land(next);
        }
        self.current.caught = caught_outside;
        self.code().emit(Instruction::Throw { from: exception });
        self.code().land(end);
        Ok(())
    }

    fn class(
        &mut self,
        span: Span,
        name: &Name,
        base: Option<&Expr>,
        body: &[Statement],
    ) -> Compiled<()> {
        let parent = match base {
            Some(base) => self.value(base)?,
            None if self.is_library && &**name == "object" => self.none(),
            None => self.program.library["object"],
        };
        let label = self.program.text(name);
        let class = self.native(attributes::new_class, &[label, parent]);
        let outer = (
            self.current.class.replace((class, Vec::new())),
            std::mem::replace(&mut self.current.base_class, base.cloned()),
        );
        self.statements(body)?;
        let members = std::mem::replace(&mut self.current.class, outer.0).map(|class| class.1);
        self.current.base_class = outer.1;
        if let (Some(module), true) = (name.strip_prefix(MODULE), self.is_library) {
            self.modules.insert(module.into(), members.unwrap_or_default());
        }
        let copy = self.code().compute(|to| Instruction::Move { to, from: class });
        self.assign(&Expr::name(span, name), copy)
    }
}
