//! Lowers conditions, loops and switches to jumps. Each language does the rest.

use super::{Declarator, Expr, ExprKind, Statement, StatementKind, TypeName};
use crate::code::{Comparison, FunctionBuilder, Label, Program, Slot};
use crate::machine::Value;
use crate::syntax::{Compiled, Name, unsupported};
use program::Span;

/// A loop over a container, as the parts of a plain `for`.
pub(crate) struct EachLoop {
    pub(crate) test: Expr,
    pub(crate) item: Expr,
    pub(crate) step: Option<Expr>,
}

/// Variables that the compiler makes up have a `$` in front, and are not shown.
const SWITCHED: &str = "$switched";

pub(crate) trait Lowering {
    fn code(&mut self) -> &mut FunctionBuilder;
    fn program(&mut self) -> &mut Program;
    fn open_scope(&mut self);
    fn close_scope(&mut self);
    /// A value whose truth decides a jump.
    fn test(&mut self, expr: &Expr) -> Compiled<Slot>;
    /// An expression whose value is not used.
    fn effect(&mut self, expr: &Expr) -> Compiled<()>;
    fn variable(&mut self, declarator: &Declarator) -> Compiled<()>;
    fn begin_each(&mut self, source: &Expr) -> Compiled<EachLoop>;
    /// Returns, declarations of types, and whatever only this language has.
    fn own_statement(&mut self, statement: &Statement) -> Compiled<()>;

    fn case_test(&mut self, subject: Expr, value: &Expr) -> Compiled<Expr> {
        Ok(ExprKind::Compare(Comparison::Equal, subject.into(), value.clone().into())
            .at(value.span))
    }

    fn labelled(&mut self, name: &Name, statement: &Statement) -> Compiled<()> {
        let exit = self.code().label();
        self.code().enter_named_block(name.clone(), exit);
        self.named_statement(statement, Some(name.clone()))?;
        self.code().leave_breakable();
        self.code().land(exit);
        Ok(())
    }

    fn hidden_variable(&mut self, name: &str, type_name: TypeName, value: Expr) -> Compiled<Expr> {
        let span = value.span;
        self.variable(&Declarator::new(span, name.into(), type_name).with_value(value))?;
        Ok(Expr::name(span, name))
    }

    fn scoped(&mut self, lower: impl FnOnce(&mut Self) -> Compiled<()>) -> Compiled<()> {
        let top = self.code().top;
        self.open_scope();
        lower(self)?;
        self.close_scope();
        self.code().close_scope(top);
        Ok(())
    }

    fn statements(&mut self, statements: &[Statement]) -> Compiled<()> {
        statements.iter().try_for_each(|statement| self.statement(statement))
    }

    fn block(&mut self, statements: &[Statement]) -> Compiled<()> {
        self.scoped(|this| this.statements(statements))
    }

    fn statement(&mut self, statement: &Statement) -> Compiled<()> {
        self.named_statement(statement, None)
    }

    fn named_statement(&mut self, statement: &Statement, name: Option<Name>) -> Compiled<()> {
        let span = statement.span;
        match &statement.kind {
            StatementKind::Several(statements) => self.statements(statements),
            StatementKind::Block(statements) => self.block(statements),
            StatementKind::Labelled(name, inner) => self.labelled(name, inner),
            StatementKind::Case(_) => unsupported(span, "case"),
            StatementKind::Variable(declarator) => {
                self.code().line(span);
                self.variable(declarator)
            }
            StatementKind::Expr(expr) => {
                self.code().line(span);
                self.scoped(|this| this.effect(expr))
            }
            StatementKind::Break(name) | StatementKind::Continue(name) => {
                self.code().line(span);
                self.code().break_or_continue(
                    matches!(statement.kind, StatementKind::Break(_)),
                    name.as_ref(),
                )
            }
            StatementKind::If(test, then, otherwise) => {
                let (other, end) = (self.code().label(), self.code().label());
                self.code().line(span);
                self.branch(test, false, other)?;
                self.scoped(|this| this.statement(then))?;
                if otherwise.is_some() {
                    self.code().jump(end);
                }
                self.code().land(other);
                if let Some(otherwise) = otherwise {
                    self.scoped(|this| this.statement(otherwise))?;
                }
                self.code().land(end);
                Ok(())
            }
            StatementKind::For { start, test, step, body } => self.scoped(|this| {
                this.code().line(span);
                if let Some(start) = start {
                    this.statement(start)?;
                }
                this.repeat(span, name, test.as_ref(), step.as_ref(), |this| this.statement(body))
            }),
            StatementKind::Each(item, source, body) => self.scoped(|this| {
                this.code().line(span);
                let each = this.begin_each(source)?;
                this.repeat(span, name, Some(&each.test), each.step.as_ref(), |this| {
                    this.variable(&item.with_value(each.item))?;
                    this.statement(body)
                })
            }),
            StatementKind::Do(body, test) => {
                let [top, again, exit] = [(); 3].map(|()| self.code().label());
                self.code().land(top);
                self.code().enter_breakable(name, exit, Some(again));
                self.scoped(|this| this.statement(body))?;
                self.code().leave_breakable();
                self.code().land(again);
                self.code().line(test.span);
                self.branch(test, true, top)?;
                self.code().land(exit);
                Ok(())
            }
            StatementKind::Switch(subject, body) => {
                self.scoped(|this| this.switch(span, subject, body))
            }
            _ => self.own_statement(statement),
        }
    }

    fn repeat(
        &mut self,
        span: Span,
        name: Option<Name>,
        test: Option<&Expr>,
        step: Option<&Expr>,
        body: impl FnOnce(&mut Self) -> Compiled<()>,
    ) -> Compiled<()> {
        let [top, turn, again, exit] = [(); 4].map(|()| self.code().label());
        self.code().land(top);
        if let Some(test) = test {
            self.branch(test, false, exit)?;
        }
        self.code().land(turn);
        self.code().enter_breakable(name, exit, Some(again));
        self.scoped(body)?;
        self.code().leave_breakable();
        self.code().land(again);
        self.code().line(span);
        if let Some(step) = step {
            self.scoped(|this| this.effect(step))?;
        }
        match test {
            // Testing again here saves a jump. A library's loop needs that jump, where it can be paused.
            Some(test) if span.line > 0 && !test.may_write() => self.branch(test, true, turn)?,
            _ => self.code().jump(top),
        }
        self.code().land(exit);
        Ok(())
    }

    fn switch(&mut self, span: Span, subject: &Expr, body: &[Statement]) -> Compiled<()> {
        self.code().line(span);
        let subject = self.hidden_variable(SWITCHED, TypeName::Inferred, subject.clone())?;
        let exit = self.code().label();
        let labels: Vec<Label> = body.iter().map(|_| self.code().label()).collect();
        let mut fallback = exit;
        for (statement, &label) in body.iter().zip(&labels) {
            let StatementKind::Case(values) = &statement.kind else { continue };
            if values.is_empty() {
                fallback = label;
            }
            for value in values {
                let test = self.case_test(subject.clone(), value)?;
                self.branch(&test, true, label)?;
            }
        }
        self.code().jump(fallback);
        self.code().enter_breakable(None, exit, None);
        for (statement, &label) in body.iter().zip(&labels) {
            match statement.kind {
                StatementKind::Case(_) => self.code().land(label),
                _ => self.statement(statement)?,
            }
        }
        self.code().leave_breakable();
        self.code().land(exit);
        Ok(())
    }

    /// Jumps to `label` if the truth of `expr` is `when`.
    fn branch(&mut self, expr: &Expr, when: bool, label: Label) -> Compiled<()> {
        match &expr.kind {
            ExprKind::Prefix('!', inner) => self.branch(inner, !when, label),
            ExprKind::Logical { is_and, left, right } => {
                let past = self.code().label();
                self.branch(left, !is_and, if *is_and == when { past } else { label })?;
                self.branch(right, when, label)?;
                self.code().land(past);
                Ok(())
            }
            _ => {
                let top = self.code().top;
                let test = self.test(expr)?;
                self.code().jump_if(test, when, label);
                self.code().top = top;
                Ok(())
            }
        }
    }

    /// The value of `&&`, `||` or `!`.
    fn logical(&mut self, expr: &Expr) -> Compiled<Slot> {
        let [no, yes] = [false, true].map(|truth| self.program().constant(Value::Bool(truth)));
        let (result, end) = (self.code().register(), self.code().label());
        self.code().copy(result, no);
        self.branch(expr, false, end)?;
        self.code().copy(result, yes);
        self.code().land(end);
        Ok(result)
    }
}
