//! Variables, returns, loops over collections, and exceptions.

use super::Compiler;
use super::types::{BOOLEAN, Type};
use crate::code::{Comparison, FunctionBuilder, Instruction, Program, Slot};
use crate::curly::{
    Catch, Declarator, EachLoop, Expr, ExprKind, Initializer, Lowering, Statement, StatementKind,
    TypeName,
};
use crate::java::natives;
use crate::machine::Value;
use crate::syntax::{Compiled, unsupported};
use program::Mistake;

impl Lowering for Compiler {
    fn code(&mut self) -> &mut FunctionBuilder {
        &mut self.current.code
    }

    fn program(&mut self) -> &mut Program {
        &mut self.program
    }

    fn open_scope(&mut self) {
        self.current.scopes.push(Default::default());
    }

    fn close_scope(&mut self) {
        self.current.scopes.pop();
    }

    fn test(&mut self, expr: &Expr) -> Compiled<Slot> {
        self.value_as(expr, &BOOLEAN)
    }

    fn effect(&mut self, expr: &Expr) -> Compiled<()> {
        match &expr.kind {
            ExprKind::Comma(first, second) => self.effect(first).and_then(|()| self.effect(second)),
            ExprKind::Count { operator, target, .. } => {
                self.count(*operator, true, target).map(drop)
            }
            ExprKind::Assign(..) | ExprKind::Call(..) | ExprKind::New(..) => {
                self.place(expr).map(drop)
            }
            ExprKind::Compare(test, ..) => {
                crate::syntax::mistake(expr.span, Mistake::Unexpected(test.sign().to_owned()))
            }
            _ => {
                crate::syntax::mistake(expr.span, Mistake::Unexpected(expr.spelling().to_string()))
            }
        }
    }

    fn variable(&mut self, declarator: &Declarator) -> Compiled<()> {
        let name = &declarator.name;
        if self.local(name).is_some()
            && !name.starts_with('$')
            && &*self.current.code.function.name != "lambda"
        {
            return self.fail(Mistake::Redeclared(name.to_string()));
        }
        let (slot, mut ty) = (self.code().register(), self.resolve(&declarator.type_name)?);
        match &declarator.initializer {
            Initializer::Value(value) if matches!(declarator.type_name, TypeName::Inferred) => {
                let value = self.value(value)?;
                let from = self.load(&value);
                self.code().deliver(slot, from);
                ty = value.ty;
            }
            Initializer::Value(value) => {
                let from = self.value_as(value, &ty)?;
                self.code().deliver(slot, from);
            }
            _ => {
                let from = self.program.constant(Value::Unset);
                self.code().emit(Instruction::Copy { to: slot, from });
            }
        }
        self.code().top = slot.0 + 1;
        self.add_local(name, ty, slot);
        Ok(())
    }

    fn begin_each(&mut self, source: &Expr) -> Compiled<EachLoop> {
        let span = source.span;
        let all = self.hidden_variable("$all", TypeName::Inferred, source.clone())?;
        let iterator = match self.place(&all)?.ty {
            Type::Array(_) => {
                let at = self.hidden_variable(
                    "$at",
                    TypeName::Inferred,
                    ExprKind::Literal(Value::Int(0)).at(span),
                )?;
                let length = ExprKind::Member(all.clone().into(), "length".into()).at(span);
                return Ok(EachLoop {
                    test: ExprKind::Compare(Comparison::Less, at.clone().into(), length.into())
                        .at(span),
                    item: ExprKind::Index(all.into(), at.clone().into()).at(span),
                    step: Some(at.increment()),
                });
            }
            Type::Unknown => Expr::name(span, "$").call_method("iterate", vec![all]),
            ty if ty == self.library_type("String") => {
                return self.mismatch(&ty, &self.library_type("Iterable"));
            }
            _ => all.call_method("iterator", Vec::new()),
        };
        let iterator = self.hidden_variable("$iterator", TypeName::Inferred, iterator)?;
        Ok(EachLoop {
            test: iterator.clone().call_method("hasNext", Vec::new()),
            item: iterator.call_method("next", Vec::new()),
            step: None,
        })
    }

    fn case_test(&mut self, subject: Expr, value: &Expr) -> Compiled<Expr> {
        let span = value.span;
        let value = match (self.place(&subject)?.ty, &value.kind) {
            (Type::Class(class, _), ExprKind::Name(name))
                if self.is_subclass(class, self.library["Enum"]) =>
            {
                return Ok(subject
                    .call_method("name", Vec::new())
                    .call_method("equals", vec![ExprKind::Text(name.bytes().collect()).at(span)]));
            }
            (Type::Number(_), _) => value.clone(),
            _ => return Ok(subject.call_method("equals", vec![value.clone()])),
        };
        Ok(ExprKind::Compare(Comparison::Equal, subject.into(), value.into()).at(span))
    }

    fn own_statement(&mut self, statement: &Statement) -> Compiled<()> {
        match &statement.kind {
            StatementKind::Return(value) => {
                self.code().line(statement.span);
                self.scoped(|this| this.return_from(value.as_ref()))
            }
            StatementKind::Throw(exception) => self.scoped(|this| {
                this.code().line(statement.span);
                let from = this.value_as(exception, &this.library_type("Throwable"))?;
                this.code().emit(Instruction::Throw { from });
                Ok(())
            }),
            StatementKind::Try { body, catches, finally: None } => {
                self.scoped(|this| this.try_catch(body, catches))
            }
            StatementKind::Try { body, catches, finally: Some(finally) } => self.scoped(|this| {
                let guard = this.code().guard();
                this.try_catch(body, catches)?;
                this.code().begin_finally(&guard);
                this.block(finally)?;
                this.code().end_finally(&guard);
                Ok(())
            }),
            StatementKind::Class(class) => self.local_class(class).map(drop),
            _ => unsupported(statement.span, "…"),
        }
    }
}

impl Compiler {
    fn return_from(&mut self, value: Option<&Expr>) -> Compiled<()> {
        let (returns, is_lambda) =
            (self.current.returns.clone(), &*self.current.code.function.name == "lambda");
        let result = match value {
            // A lambda's expression may be there only for what it does.
            Some(value) if is_lambda && matches!(returns, Type::Void | Type::Unknown) => {
                let value = self.value(value)?;
                self.load(&value)
            }
            Some(value) => self.value_as(value, &returns)?,
            None if returns == Type::Void || is_lambda => self.program.constant(Value::Null),
            None => return self.mismatch(&Type::Void, &returns),
        };
        self.code().return_value(result);
        Ok(())
    }

    fn try_catch(&mut self, body: &[Statement], catches: &[Catch]) -> Compiled<()> {
        let (handler, end, exception) =
            (self.code().label(), self.code().label(), self.code().register());
        let outer = self.code().handler.replace(handler);
        self.block(body)?;
        self.code().handler = outer;
        self.code().jump(end);
        self.code().land(handler);
        self.code().emit(Instruction::Caught { to: exception });
        for catch in catches {
            let (is_it, next) = (self.code().label(), self.code().label());
            self.code().span = catch.span;
            let mut ty = Type::Unknown;
            for type_name in &catch.types {
                ty = self.resolve(type_name)?;
                let Type::Class(class, _) = ty else {
                    return self.mismatch(&ty, &self.library_type("Throwable"));
                };
                let class = self.program.int(class);
                let matches = self.native(natives::is_instance, &[exception, class]);
                self.code().jump_if(matches, true, is_it);
            }
            self.code().jump(next);
            self.code().land(is_it);
            self.scoped(|this| {
                let slot = this.code().register();
                this.code().copy(slot, exception);
                this.add_local(
                    &catch.name,
                    if catch.types.len() == 1 { ty } else { this.library_type("Exception") },
                    slot,
                );
                this.statements(&catch.body)
            })?;
            self.code().jump(end);
            self.code().land(next);
        }
        self.code().emit(Instruction::Throw { from: exception });
        self.code().land(end);
        Ok(())
    }
}
