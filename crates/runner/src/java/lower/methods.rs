//! The code of a class: its methods, its constructors, and what sets its static fields.

use super::classes::Method;
use super::reachability::can_finish;
use super::types::Type;
use super::{Compiler, Typed};
use crate::code::{FunctionBuilder, Slot};
use crate::curly::{
    Body, CONSTRUCTOR, Expr, ExprKind, Initializer, Lowering, Statement, StatementKind,
};
use crate::machine::Value;
use crate::syntax::{Compiled, Name, mistake};
use program::{Mistake, Span};

impl Compiler {
    pub(super) fn compile_class(&mut self, class: usize) -> Compiled<()> {
        if let Some((function, has_run)) = self.classes[class].set_up {
            self.in_function(function, class, FunctionBuilder::new("", Span::default()), |this| {
                let yes = this.program.constant(Value::Bool(true));
                this.code().copy(has_run, yes);
                if let Some(parent) = this.classes[class].superclass() {
                    this.set_up_class(parent);
                }
                this.initializers(class, true)
            })?;
        }
        for method in self.classes[class].methods.clone() {
            let Some(body) = &method.declaration.body else { continue };
            let is_constructor = &*method.declaration.name == CONSTRUCTOR;
            let name = if is_constructor {
                &self.classes[class].declaration.name
            } else {
                &method.declaration.name
            };
            self.in_function(
                method.function,
                class,
                FunctionBuilder::new(name, method.declaration.span),
                |this| this.method_body(&method, body),
            )?;
        }
        Ok(())
    }

    /// Java sets a class up when it is first used.
    pub(super) fn set_up_class(&mut self, class: usize) {
        if let Some((function, has_run)) = self.classes[class].set_up {
            let (past, top) = (self.code().label(), self.code().top);
            self.code().jump_if(has_run, true, past);
            self.code().call_function(function, &[]);
            self.code().land(past);
            self.code().top = top;
        }
    }

    pub(super) fn add_local(&mut self, name: &Name, ty: Type, slot: Slot) {
        self.code().name_variable(name, slot, false);
        if let Some(scope) = self.current.scopes.last_mut() {
            scope.insert(name.clone(), Typed::new(ty, slot));
        }
    }

    pub(super) fn add_parameter(&mut self, name: &Name, ty: Type) {
        let slot = self.code().register();
        self.add_local(name, ty, slot);
        self.code().function.parameters += 1;
    }

    fn method_body(&mut self, method: &Method, body: &Body) -> Compiled<()> {
        let declaration = &method.declaration;
        self.current.type_parameters.extend(declaration.type_parameters.iter().cloned());
        self.current.returns = method.returns.with(&[]);
        if !declaration.is_static {
            self.add_parameter(&"this".into(), Type::Class(method.class, Vec::new()));
        }
        for (parameter, ty) in declaration.parameters.iter().zip(&method.parameters) {
            self.add_parameter(&parameter.name, ty.with(&[]));
        }
        let statements = if &*declaration.name == CONSTRUCTOR {
            self.begin_constructor(method.class, &body.statements)?
        } else {
            &body.statements
        };
        self.statements(statements)?;
        if can_finish(&body.statements)? && method.returns != Type::Void {
            return mistake(body.end, Mistake::MissingReturn(declaration.name.to_string()));
        }
        self.code().line(body.end);
        Ok(())
    }

    /// Calls `this(…)` or `super(…)`, sets the fields, and returns the statements that are left.
    fn begin_constructor<'a>(
        &mut self,
        class: usize,
        statements: &'a [Statement],
    ) -> Compiled<&'a [Statement]> {
        let (word, arguments, rest) = match statements {
            [
                Statement {
                    kind:
                        StatementKind::Expr(Expr { kind: ExprKind::Call(callee, arguments), span }),
                    ..
                },
                rest @ ..,
            ] if let ExprKind::Name(word) = &callee.kind
                && ["this", "super"].contains(&&**word) =>
            {
                self.code().line(*span);
                (&**word, &arguments[..], rest)
            }
            _ => ("super", &[][..], statements),
        };
        let target = if word == "this" { Some(class) } else { self.classes[class].superclass() };
        // The parent's constructor of a class with no name is called where the object is made.
        if let Some(target) = target
            && !self.classes[class].declaration.name.is_empty()
            && target != self.library["Object"]
        {
            if self.span().line == 0 {
                self.code().span = self.classes[class].declaration.span;
            }
            self.scoped(|this| {
                this.call_constructor(
                    Typed::new(Type::Class(target, Vec::new()), Slot(0)),
                    target,
                    arguments,
                )
            })?;
        }
        if word == "super" {
            // The constructor's parameters are not in sight of the fields' initial values.
            let only_this = self.current.scopes[0]
                .iter()
                .filter(|(name, _)| &***name == "this")
                .map(|(name, this)| (name.clone(), this.clone()));
            let only_this = vec![only_this.collect()];
            let scopes = std::mem::replace(&mut self.current.scopes, only_this);
            self.initializers(class, false)?;
            self.current.scopes = scopes;
        }
        Ok(rest)
    }

    fn initializers(&mut self, class: usize, are_static: bool) -> Compiled<()> {
        for member in self.classes[class].declaration.clone().members.iter().flatten() {
            match &member.kind {
                StatementKind::Variable(field)
                    if field.is_static == are_static
                        && let Initializer::Value(value) = &field.initializer =>
                {
                    // A literal is in its place from the start, and may have been changed since.
                    if are_static
                        && matches!(value.kind, ExprKind::Literal(literal) if literal.number() == self.resolve(&field.type_name)?.zero().number())
                    {
                        continue;
                    }
                    let assignment = ExprKind::Assign(
                        None,
                        Expr::name(field.span, &field.name).into(),
                        value.clone(),
                    );
                    self.statement(&StatementKind::Expr(assignment.at(field.span)).at(field.span))?;
                }
                StatementKind::StaticBlock(statements) if are_static => self.block(statements)?,
                StatementKind::Block(statements) if !are_static => self.block(statements)?,
                _ => {}
            }
        }
        Ok(())
    }
}
