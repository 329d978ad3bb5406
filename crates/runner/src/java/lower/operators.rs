//! Arithmetic, comparison and assignment.

use super::types::{BOOLEAN, INT, Type};
use super::{Compiler, Typed};
use crate::code::{Binary, Comparison, Number, Place, Unary};
use crate::curly::{Expr, ExprKind, Lowering};
use crate::java::natives;
use crate::machine::{self, Value};
use crate::syntax::{Compiled, unsupported};
use program::Mistake;

impl Compiler {
    pub(super) fn bad_operands<T>(&self, sign: &str, types: &[&Type]) -> Compiled<T> {
        let texts: Vec<String> = types.iter().map(|ty| self.type_text(ty)).collect();
        self.fail(Mistake::BadOperands { operator: sign.to_owned(), types: texts.join(", ") })
    }

    pub(super) fn arithmetic(&mut self, operator: Binary, a: &Typed, b: &Typed) -> Compiled<Typed> {
        let string = self.library_type("String");
        let (is_text, is_unknown) =
            (a.ty == string || b.ty == string, a.ty == Type::Unknown || b.ty == Type::Unknown);
        if operator == Binary::Add
            && (is_text || is_unknown)
            && a.ty != Type::Void
            && b.ty != Type::Void
        {
            let arguments =
                [self.load(a), self.load(b), self.program.constant(Value::Bool(is_text))];
            return Ok(Typed::new(
                if is_text { string } else { Type::Unknown },
                self.native(natives::add, &arguments),
            ));
        }
        let needs_integers = operator.is_shift() || operator.is_bitwise();
        let ty = match (self.number_in(&a.ty), self.number_in(&b.ty)) {
            _ if is_unknown => Type::Unknown,
            (Some(Number::Bool), Some(Number::Bool)) if operator.is_bitwise() => BOOLEAN,
            (Some(left), Some(right))
                if left.min(right) > Number::Bool
                    && !(needs_integers && left.common(right).is_real()) =>
            {
                Type::Number(left.common(if operator.is_shift() { left } else { right }))
            }
            _ => return self.bad_operands(operator.sign(), &[&a.ty, &b.ty]),
        };
        if let (Some(a), Some(b), false) = (a.constant, b.constant, ty == BOOLEAN)
            && let Ok(value) = machine::calculate(operator, a, b)
        {
            return Ok(self.constant(ty, value));
        }
        let (a, b) = (self.load(a), self.load(b));
        Ok(Typed::new(ty, self.code().binary(operator, a, b)))
    }

    pub(super) fn prefix(&mut self, sign: char, inner: &Expr) -> Compiled<Typed> {
        let value = self.value(inner)?;
        let ty = match self.number_in(&value.ty) {
            Some(number) if number > Number::Bool && !(sign == '~' && number.is_real()) => {
                Type::Number(number.common(Number::Int))
            }
            _ if value.ty == Type::Unknown => Type::Unknown,
            _ => return self.bad_operands(&sign.to_string(), &[&value.ty]),
        };
        if sign == '+' || (sign == '-' && value.constant.is_some()) {
            let factor = self.constant(INT, Value::Int(if sign == '+' { 1 } else { -1 }));
            return self.arithmetic(Binary::Multiply, &value, &factor);
        }
        let from = self.load(&value);
        Ok(Typed::new(
            ty,
            self.code().unary(if sign == '-' { Unary::Negate } else { Unary::Invert }, from),
        ))
    }

    pub(super) fn compare(
        &mut self,
        test: Comparison,
        left: &Expr,
        right: &Expr,
    ) -> Compiled<Typed> {
        let (a, b) = (self.value_before(left, std::slice::from_ref(right))?, self.value(right)?);
        let numbers = (self.number_in(&a.ty), self.number_in(&b.ty));
        let has_primitive = matches!(a.ty, Type::Number(_)) || matches!(b.ty, Type::Number(_));
        let is_valid = match numbers {
            _ if a.ty == Type::Unknown || b.ty == Type::Unknown => true,
            (Some(Number::Bool), Some(other)) | (Some(other), Some(Number::Bool)) => {
                other == Number::Bool && test.is_equality()
            }
            (Some(_), Some(_)) => true,
            _ => {
                test.is_equality()
                    && (!has_primitive
                        || self.is_assignable(&a.ty, &b.ty, true)
                        || self.is_assignable(&b.ty, &a.ty, true))
            }
        };
        if !is_valid {
            return self.bad_operands(test.sign(), &[&a.ty, &b.ty]);
        }
        let [a, b] = [&a, &b].map(|value| match self.number_in(&value.ty) {
            Some(number) if has_primitive => self.convert(value, number),
            _ => self.load(value),
        });
        if test.is_equality() && !has_primitive && numbers.0.is_some() && numbers.1.is_some() {
            let (is_same, yes) = (
                self.native(natives::is_same_box, &[a, b]),
                self.program.constant(Value::Bool(true)),
            );
            return Ok(Typed::new(BOOLEAN, self.code().compare(test, is_same, yes)));
        }
        Ok(Typed::new(BOOLEAN, self.code().compare(test, a, b)))
    }

    /// A place that stays the same while `later` is worked out.
    fn target(&mut self, expr: &Expr, later: Option<&Expr>) -> Compiled<Typed> {
        if !matches!(expr.kind, ExprKind::Name(_) | ExprKind::Member(..) | ExprKind::Index(..)) {
            return self.fail(Mistake::NotAssignable);
        }
        let (mut target, must_keep) = (self.place(expr)?, later.is_some_and(Expr::may_write));
        match &mut target.place {
            Place::Slot(slot) if self.current.code.is_temporary(*slot) => {
                return if target.ty == Type::Unknown {
                    unsupported(expr.span, &format!("{} = …", expr.spelling()))
                } else {
                    self.fail(Mistake::NotAssignable)
                };
            }
            Place::Item { of, index, .. } if must_keep => {
                *of = self.code().snapshot(*of);
                *index = self.code().snapshot(*index);
            }
            Place::Field { of, .. } if must_keep => *of = self.code().snapshot(*of),
            _ => {}
        }
        Ok(target)
    }

    pub(super) fn assign(
        &mut self,
        operator: Option<Binary>,
        target: &Expr,
        value: &Expr,
    ) -> Compiled<Typed> {
        let target = self.target(target, Some(value))?;
        let Some(operator) = operator else {
            let value = self.value_as(value, &target.ty)?;
            return Ok(Typed::new(target.ty, self.code().store(&target.place, value)));
        };
        let before = Typed::new(target.ty.clone(), self.load(&target));
        let (before, value) = (self.keep(before, std::slice::from_ref(value)), self.value(value)?);
        self.update(target, operator, &before, &value)
    }

    /// `+=` and `++` cast their result back to the variable's type.
    fn update(
        &mut self,
        target: Typed,
        operator: Binary,
        before: &Typed,
        operand: &Typed,
    ) -> Compiled<Typed> {
        let result = self.arithmetic(operator, before, operand)?;
        let value = match self.number_in(&target.ty) {
            Some(number) if !matches!(result.ty, Type::Class(..)) => self.convert(&result, number),
            _ => self.coerce(&result, &target.ty)?,
        };
        Ok(Typed::new(target.ty, self.code().store(&target.place, value)))
    }

    pub(super) fn count(
        &mut self,
        operator: Binary,
        is_prefix: bool,
        target: &Expr,
    ) -> Compiled<Typed> {
        let (target, one) = (self.target(target, None)?, self.constant(INT, Value::Int(1)));
        let slot = self.load(&target);
        let before = Typed::new(
            target.ty.clone(),
            if is_prefix { slot } else { self.code().snapshot(slot) },
        );
        let after = self.update(target, operator, &before, &one)?;
        Ok(if is_prefix { after } else { before })
    }
}
