//! Arithmetic and assignment.

use super::overloads::Call;
use super::types::{INT, Type};
use super::{Argument, Compiler, Symbol, Typed};
use crate::c::natives;
use crate::code::{Binary, Number, Place, Unary};
use crate::curly::{Expr, ExprKind, Lowering};
use crate::machine::{self, Value};
use crate::syntax::{Compiled, unsupported};
use program::Mistake;

impl Compiler {
    pub(super) fn bad_operands<T>(&self, sign: &str, types: &[&Type]) -> Compiled<T> {
        let texts: Vec<String> = types.iter().map(|ty| self.type_text(ty)).collect();
        if types.iter().any(|ty| self.is_library_class(ty)) {
            return unsupported(self.span(), &format!("operator{sign}({})", texts.join(", ")));
        }
        self.fail(Mistake::BadOperands { operator: sign.to_owned(), types: texts.join(", ") })
    }

    /// An operator on an object: a method of it, or a function of the student's or the library's.
    pub(super) fn overloaded(
        &mut self,
        sign: &str,
        first: Typed,
        others: &[Argument],
    ) -> Compiled<Typed> {
        let name = format!("operator{sign}");
        let member =
            if let Type::Class(class) = first.ty { self.member(class, &name) } else { None };
        let mut overloads: Vec<usize> = Vec::new();
        for symbol in [member, self.globals.get(&*name), self.library.get(&*name)] {
            if let Some(Symbol::Functions(found)) = symbol {
                overloads.extend(found);
            }
        }
        let call = Call {
            overloads: &overloads,
            explicit: &[],
            receiver: Some(Argument::Value(first.clone())),
            arguments: others,
        };
        match self.choose(&call, true)? {
            Some(choice) => self.call_choice(choice),
            None => {
                let types = others.iter().filter_map(|other| {
                    if let Argument::Value(value) = other { Some(&value.ty) } else { None }
                });
                self.bad_operands(sign, &[&first.ty].into_iter().chain(types).collect::<Vec<_>>())
            }
        }
    }

    /// As gcc does, it reads a cell before a call on the right, and a plain variable after it.
    pub(super) fn operands(
        &mut self,
        expr: &Expr,
        left: &Expr,
        right: &Expr,
    ) -> Compiled<(Typed, Typed)> {
        let mut a = self.expression(left)?;
        if !a.ty.is_object() {
            a = self.decay(&a);
        }
        let b = self.expression(right)?;
        self.code().span = expr.span;
        Ok((a, b))
    }

    pub(super) fn binary(
        &mut self,
        expr: &Expr,
        operator: Binary,
        left: &Expr,
        right: &Expr,
    ) -> Compiled<Typed> {
        let (a, b) = self.operands(expr, left, right)?;
        if matches!(a.ty, Type::Class(_)) || matches!(b.ty, Type::Class(_)) {
            self.code().subject = Some(right.spelling());
            return self.overloaded(operator.sign(), a, &[Argument::Value(b)]);
        }
        self.arithmetic(operator, &a, &b)
    }

    fn arithmetic(&mut self, operator: Binary, a: &Typed, b: &Typed) -> Compiled<Typed> {
        let takes_reals =
            matches!(operator, Binary::Add | Binary::Subtract | Binary::Multiply | Binary::Divide);
        let ty = match (a.ty.decayed(), b.ty.decayed()) {
            _ if operator == Binary::ShiftRightUnsigned => {
                return self.fail(Mistake::Unexpected(">".to_owned()));
            }
            (Type::Number(left), Type::Number(right))
                if takes_reals || !left.common(right).is_real() =>
            {
                Type::Number(left.common(if operator.is_shift() { left } else { right }))
            }
            (ty @ Type::Pointer(_), index)
                if index.is_integer() && matches!(operator, Binary::Add | Binary::Subtract) =>
            {
                ty
            }
            (index, Type::Pointer(_)) if index.is_integer() && operator == Binary::Add => {
                return self.arithmetic(operator, b, a);
            }
            (Type::Pointer(_), Type::Pointer(_)) if operator == Binary::Subtract => {
                Type::Number(Number::Long)
            }
            _ => return self.bad_operands(operator.sign(), &[&a.ty, &b.ty]),
        };
        if let (Some(a), Some(b)) = (a.constant, b.constant)
            && let Ok(value) = machine::calculate(operator, a, b)
        {
            return Ok(self.constant(ty, value));
        }
        let (a, b) = (self.load(a), self.load(b));
        Ok(Typed::value(ty, self.code().binary(operator, a, b)))
    }

    pub(super) fn prefix(&mut self, expr: &Expr, sign: char, inner: &Expr) -> Compiled<Typed> {
        if sign == '*' && matches!(&inner.kind, ExprKind::Name(name) if &**name == "this") {
            return self.this("this");
        }
        let value = self.expression(inner)?;
        match (sign, &value.ty) {
            ('*' | '&', Type::Function(_)) => Ok(value),
            ('&', _)
                if value.is_lvalue
                    || value.constant.is_some()
                    || matches!(inner.kind, ExprKind::Name(_)) =>
            {
                Ok(Typed::value(value.ty.clone().pointer(), self.address(&value)))
            }
            ('&', _) => self.fail(Mistake::NotAssignable),
            (_, Type::Class(_)) => self.overloaded(&sign.to_string(), value, &[]),
            ('*', ty) if let Some(item) = ty.pointee() => Ok(Typed::at(
                item.clone(),
                Place::Item {
                    of: self.load(&value),
                    index: self.program.int(0),
                    name: expr.spelling(),
                },
            )),
            ('+', &Type::Number(number)) => {
                self.convert(&value, &Type::Number(number.common(Number::Int)), false)
            }
            ('-', Type::Number(_)) if value.constant.is_some() => {
                let minus_one = self.number(Value::Int(-1));
                self.arithmetic(Binary::Multiply, &value, &minus_one)
            }
            ('-' | '~', &Type::Number(number)) if sign == '-' || !number.is_real() => {
                let (operator, from) =
                    (if sign == '-' { Unary::Negate } else { Unary::Invert }, self.load(&value));
                Ok(Typed::value(
                    Type::Number(number.common(Number::Int)),
                    self.code().unary(operator, from),
                ))
            }
            _ => self.bad_operands(&sign.to_string(), &[&value.ty]),
        }
    }

    pub(super) fn count(
        &mut self,
        operator: Binary,
        is_prefix: bool,
        target: &Expr,
    ) -> Compiled<Typed> {
        let (target, one) = (self.expression(target)?, self.number(Value::Int(1)));
        if let Type::Class(_) = target.ty {
            let marker = if is_prefix { Vec::new() } else { vec![Argument::Value(one)] };
            return self.overloaded(&operator.sign().repeat(2), target, &marker);
        }
        if is_prefix {
            let sum = self.arithmetic(operator, &target, &one)?;
            return self.store(target, Argument::Value(sum));
        }
        let before = self.load(&target);
        let before = Typed::value(target.ty.clone(), self.code().snapshot(before));
        let sum = self.arithmetic(operator, &before, &one)?;
        self.store(target, Argument::Value(sum))?;
        Ok(before)
    }

    /// C++ works the right side out first. In C, gcc finds the place first.
    pub(super) fn assign(
        &mut self,
        expr: &Expr,
        operator: Option<Binary>,
        target: &Expr,
        value: &Expr,
    ) -> Compiled<Typed> {
        // `total += count(…)` with no value in `total` is reported here, and not deep inside the call.
        if operator.is_some() && matches!(target.kind, ExprKind::Name(_)) && value.may_write() {
            let variable = self.expression(target)?;
            self.read_now(&variable);
        }
        let early_target = if self.is_cpp() || operator.is_some() {
            None
        } else {
            Some(self.fixed_place(target, value)?)
        };
        let mut value = self.argument(value)?;
        if let Argument::Value(typed) = &value
            && early_target.is_none()
            && target.may_write()
        {
            value = Argument::Value(self.read_now(typed));
        }
        let target = early_target.map_or_else(|| self.expression(target), Ok)?;
        self.code().span = expr.span;
        match (operator, &value) {
            (Some(operator), _) if matches!(target.ty, Type::Class(_)) => {
                self.overloaded(&format!("{}=", operator.sign()), target, &[value])
            }
            (Some(operator), Argument::Value(value)) => {
                let result = self.arithmetic(operator, &target, value)?;
                self.store(target, Argument::Value(result))
            }
            _ => self.store(target, value),
        }
    }

    /// A place that stays the same while `later` is worked out.
    fn fixed_place(&mut self, target: &Expr, later: &Expr) -> Compiled<Typed> {
        let mut target = self.expression(target)?;
        if let Place::Item { index, .. } = &mut target.place
            && later.may_write()
        {
            *index = self.code().snapshot(*index);
        }
        Ok(target)
    }

    /// The value as it is now, whatever is assigned afterwards.
    pub(super) fn read_now(&mut self, value: &Typed) -> Typed {
        if value.ty.is_object() || value.constant.is_some() {
            return value.clone();
        }
        let slot = self.load(value);
        Typed::value(value.ty.clone(), self.code().snapshot(slot))
    }

    fn store(&mut self, target: Typed, value: Argument) -> Compiled<Typed> {
        if !target.is_lvalue || matches!(target.ty, Type::Array(..)) {
            return self.fail(Mistake::NotAssignable);
        }
        if let Type::Class(_) = target.ty {
            let value = match value {
                // `text = 'Q'` is allowed, though no string is made of a character.
                Argument::Value(Typed { ty: Type::Number(Number::Char), .. })
                    if self.type_text(&target.ty) == "string" =>
                {
                    Argument::List(vec![value])
                }
                _ => value,
            };
            let arguments =
                [self.pass(value, &target.ty.clone().by_reference())?, self.load(&target)];
            return Ok(Typed::at(
                target.ty,
                Place::Slot(self.native(natives::assign, &[arguments[1], arguments[0]])),
            ));
        }
        let value = self.create_from(&target.ty, value)?;
        let stored = self.code().store(&target.place, value);
        Ok(if matches!(target.place, Place::Slot(_)) {
            target
        } else {
            Typed::value(target.ty, stored)
        })
    }

    pub(super) fn int(&mut self, number: usize) -> Typed {
        self.constant(INT, Value::Int(number as i32))
    }
}
