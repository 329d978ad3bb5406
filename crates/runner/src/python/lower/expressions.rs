//! Expressions.

use super::Compiler;
use crate::code::{Instruction, Label, Place, Slot, Unary};
use crate::machine::{Kind, Value, natives};
use crate::python::objects::{calls, comparing, dicts, sequences};
use crate::python::tree::{Expr, ExprKind, Relation};
use crate::syntax::{Compiled, mistake, unsupported};
use program::Mistake;

fn is_unpacked(argument: &Expr) -> bool {
    matches!(argument.kind, ExprKind::Starred(_) | ExprKind::Keyword(..))
}

impl Compiler {
    pub(super) fn value(&mut self, expr: &Expr) -> Compiled<Slot> {
        self.code().span = expr.span;
        Ok(match &expr.kind {
            ExprKind::Constant(value) => self.program.constant(*value),
            ExprKind::Text(text) => self.program.text(text),
            ExprKind::Big(number) => {
                let object =
                    self.program.heap.new_object(Kind::Big(number.clone().into()), Vec::new());
                self.program.constant(object)
            }
            ExprKind::Name(name) => match self.current.class.clone() {
                Some((class, names)) if names.contains(name) => self.get_attribute(class, name),
                _ if let Some(refusal) = self.refuse_if_missing(name) => refusal,
                _ => {
                    let place = self.variable(name);
                    self.code().load(&place)
                }
            },
            ExprKind::Attribute(of, name) => {
                let of = self.value(of)?;
                self.get_attribute(of, name)
            }
            ExprKind::Index(of, index) => {
                let (of, index) = self.pair(expr, of, index)?;
                self.code().load(&Place::Item { of, index, name: expr.spelling() })
            }
            ExprKind::Call(callee, arguments) => self.call(expr, callee, arguments)?,
            ExprKind::Unary(operator, inner) => {
                let inner = self.value(inner)?;
                self.code().unary(*operator, inner)
            }
            ExprKind::Binary(operator, left, right) => {
                let (a, b) = self.pair(expr, left, right)?;
                self.code().binary(*operator, a, b)
            }
            ExprKind::Compare(first, others) => self.comparisons(first, others)?,
            ExprKind::Logical { is_and, left, right } => {
                let (result, end) = (self.code().register(), self.code().label());
                self.value_into(result, left)?;
                self.code().emit(Instruction::JumpIf {
                    when: !is_and,
                    test: result,
                    target: end.0,
                });
                self.value_into(result, right)?;
                self.code().land(end);
                result
            }
            ExprKind::Conditional(parts) => {
                let (result, other, end) =
                    (self.code().register(), self.code().label(), self.code().label());
                self.branch(&parts[0], false, other)?;
                self.value_into(result, &parts[1])?;
                self.code().jump(end);
                self.code().land(other);
                self.value_into(result, &parts[2])?;
                self.code().land(end);
                result
            }
            ExprKind::List(items) => self.list(items)?,
            ExprKind::Tuple(items) => {
                let list = self.list(items)?;
                self.native(sequences::freeze, &[list])
            }
            ExprKind::Native(native, arguments) => {
                let first = self.in_a_row(arguments)?;
                self.current.code.native_at(&mut self.program, *native, first, arguments.len())
            }
            ExprKind::Function(definition) => self.function(definition)?,
            ExprKind::Yield(_) if self.current.is_module => {
                return mistake(expr.span, Mistake::Misplaced("yield".to_owned()));
            }
            ExprKind::Yield(inner) => {
                let from = self.value(inner)?;
                self.code().emit(Instruction::Yield { from });
                self.none()
            }
            ExprKind::Walrus(name, inner) => {
                let value = self.value(inner)?;
                self.assign(&Expr::name(expr.span, name), value)?;
                self.value(&Expr::name(expr.span, name))?
            }
            ExprKind::Starred(_) | ExprKind::Keyword(..) => {
                return mistake(expr.span, Mistake::Unexpected("*".to_owned()));
            }
        })
    }

    pub(super) fn get_attribute(&mut self, of: Slot, name: &str) -> Slot {
        let name = self.program.intern(name);
        self.code().compute(|to| Instruction::GetAttribute { to, of, name })
    }

    fn value_into(&mut self, to: Slot, expr: &Expr) -> Compiled<()> {
        let top = self.code().top;
        let value = self.value(expr)?;
        self.code().deliver(to, value);
        self.code().top = top;
        Ok(())
    }

    /// Keeps a variable's value, if working `later` out could change the variable.
    pub(super) fn keep(&mut self, slot: Slot, later: &Expr) -> Slot {
        let has_call = later.has(|kind| matches!(kind, ExprKind::Call(..) | ExprKind::Yield(_)));
        let may_change = later.has(|kind| matches!(kind, ExprKind::Walrus(..)))
            || (slot.is_global() && has_call);
        if may_change { self.code().snapshot(slot) } else { slot }
    }

    pub(super) fn pair(
        &mut self,
        whole: &Expr,
        left: &Expr,
        right: &Expr,
    ) -> Compiled<(Slot, Slot)> {
        let a = self.value(left)?;
        let pair = (self.keep(a, right), self.value(right)?);
        self.code().span = whole.span;
        Ok(pair)
    }

    /// Leaves the values in registers that follow each other, and returns the first.
    pub(super) fn in_a_row<'a>(
        &mut self,
        items: impl IntoIterator<Item = &'a Expr>,
    ) -> Compiled<Slot> {
        let first = self.code().registers(0);
        for item in items {
            let to = self.code().register();
            self.value_into(to, item)?;
        }
        Ok(first)
    }

    fn list(&mut self, items: &[Expr]) -> Compiled<Slot> {
        const MOST_AT_ONCE: usize = 32;
        let plain = items.iter().take(MOST_AT_ONCE).take_while(|item| !is_unpacked(item)).count();
        let first = self.in_a_row(&items[..plain])?;
        let list = self.current.code.native_at(&mut self.program, natives::new_list, first, plain);
        for item in &items[plain..] {
            let (add, value): (crate::machine::Native, _) = match &item.kind {
                ExprKind::Starred(inner) => (sequences::extend, self.value(inner)?),
                _ => (natives::extend_list, self.value(item)?),
            };
            self.native(add, &[list, value]);
            self.code().top = list.0 + 1;
        }
        // The list is the result, and not what the last addition gave.
        Ok(if plain == items.len() {
            list
        } else {
            self.code().compute(|to| Instruction::Move { to, from: list })
        })
    }

    fn relation(&mut self, relation: Relation, a: Slot, b: Slot) -> Slot {
        let (result, is_negated) = match relation {
            Relation::Order(test) => return self.code().compare(test, a, b),
            Relation::In { is_negated } => (self.native(comparing::is_in, &[a, b]), is_negated),
            Relation::Is { is_negated } => (self.native(comparing::is_same, &[a, b]), is_negated),
        };
        if is_negated { self.code().unary(Unary::Not, result) } else { result }
    }

    fn comparisons(&mut self, first: &Expr, others: &[(Relation, Expr)]) -> Compiled<Slot> {
        if let [(relation, second)] = others {
            let (a, b) = self.pair(first, first, second)?;
            return Ok(self.relation(*relation, a, b));
        }
        let [no, yes] = [false, true].map(|truth| self.program.constant(Value::Bool(truth)));
        let (result, end) = (self.code().register(), self.code().label());
        self.code().copy(result, no);
        self.chain(first, others, end)?;
        self.code().copy(result, yes);
        self.code().land(end);
        Ok(result)
    }

    /// `0 <= row < n`
    fn chain(
        &mut self,
        first: &Expr,
        others: &[(Relation, Expr)],
        if_false: Label,
    ) -> Compiled<()> {
        let mut a = self.value(first)?;
        for (relation, next) in others {
            let (kept, b) = (self.keep(a, next), self.value(next)?);
            let holds = self.relation(*relation, kept, b);
            self.code().jump_if(holds, false, if_false);
            a = b;
        }
        Ok(())
    }

    /// Jumps to `label` if the truth of `expr` is `when`.
    pub(super) fn branch(&mut self, expr: &Expr, when: bool, label: Label) -> Compiled<()> {
        let top = self.code().top;
        match &expr.kind {
            ExprKind::Unary(Unary::Not, inner) => self.branch(inner, !when, label)?,
            ExprKind::Compare(first, others) if !when => self.chain(first, others, label)?,
            ExprKind::Logical { is_and, left, right } => {
                let past = self.code().label();
                self.branch(left, !is_and, if *is_and == when { past } else { label })?;
                self.branch(right, when, label)?;
                self.code().land(past);
            }
            _ => {
                let test = self.value(expr)?;
                self.code().jump_if(test, when, label);
            }
        }
        self.code().top = top;
        Ok(())
    }

    /// The arguments, if `expr` calls the built-in function `name` with plain ones.
    pub(super) fn built_in_call<'a>(&self, expr: &'a Expr, name: &str) -> Option<&'a [Expr]> {
        let ExprKind::Call(callee, arguments) = &expr.kind else { return None };
        let is_it =
            matches!(&callee.kind, ExprKind::Name(own) if &**own == name) && self.is_built_in(name);
        (is_it && !arguments.iter().any(is_unpacked)).then_some(arguments)
    }

    fn call(&mut self, expr: &Expr, callee: &Expr, arguments: &[Expr]) -> Compiled<Slot> {
        for (name, operator) in [("abs", Unary::Abs), ("len", Unary::Length)] {
            if let Some([argument]) = self.built_in_call(expr, name) {
                let value = self.value(argument)?;
                return Ok(self.code().unary(operator, value));
            }
        }
        if let ExprKind::Attribute(of, name) = &callee.kind
            && self.built_in_call(of, "super").is_some()
        {
            let Some(own) = self.current.code.function.parameter_names.first() else {
                return unsupported(expr.span, "super");
            };
            let arguments = [&[Expr::name(expr.span, own)], arguments].concat();
            let base = self.current.base_class.clone().unwrap_or(Expr::name(expr.span, "object"));
            return self.value(&base.attribute(name).call(arguments));
        }
        if arguments.iter().any(is_unpacked) || arguments.len() > 250 {
            return self.call_unpacked(expr, callee, arguments);
        }
        let count = arguments.len() as u16;
        let call = if let ExprKind::Attribute(of, name) = &callee.kind {
            let first = self.in_a_row([&**of].into_iter().chain(arguments))?;
            (
                first,
                Instruction::CallMethod {
                    count: count + 1,
                    to: first,
                    first,
                    name: self.program.intern(name),
                },
            )
        } else {
            let (callee, first) = (self.value(callee)?, self.in_a_row(arguments)?);
            (first, Instruction::CallValue { count, to: first, first, callee })
        };
        self.code().span = expr.span;
        Ok(self.code().call(call.0, call.1))
    }

    /// A call with keywords or stars: its arguments go as a list and a dict.
    fn call_unpacked(&mut self, expr: &Expr, callee: &Expr, arguments: &[Expr]) -> Compiled<Slot> {
        let positional: Vec<Expr> = arguments
            .iter()
            .filter(|argument| !matches!(argument.kind, ExprKind::Keyword(..)))
            .cloned()
            .collect();
        let parts =
            [self.value(callee)?, self.list(&positional)?, self.native(dicts::from_pairs, &[])];
        for argument in arguments {
            let ExprKind::Keyword(name, value) = &argument.kind else { continue };
            let value = self.value(value)?;
            match name {
                Some(name) => {
                    let key = self.program.text(name);
                    self.native(dicts::store, &[parts[2], key, value])
                }
                None => self.native(dicts::merge, &[parts[2], value]),
            };
        }
        self.code().span = expr.span;
        let (first, callee) = (self.code().arguments(&parts), self.program.constant(calls::UNPACK));
        Ok(self.code().call(first, Instruction::CallValue { count: 3, to: first, first, callee }))
    }
}
