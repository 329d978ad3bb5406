//! Lambdas, method references, and classes inside a method. Each copies the variables that it names.

use super::Compiler;
use super::classes::OUTER;
use super::types::Type;
use crate::code::{FunctionBuilder, Instruction, Slot};
use crate::curly::{
    Body, ClassDeclaration, Declarator, Expr, ExprKind, FunctionDeclaration, Initializer, Lowering,
    StatementKind, TypeName,
};
use crate::java::natives;
use crate::machine::Value;
use crate::syntax::{Compiled, Name, too_nested, unsupported};
use program::Span;
use std::rc::Rc;

/// A field's initial value is compiled once for each constructor, and so is a class inside it.
const MOST_CLASSES: usize = 2000;

impl Compiler {
    fn captures<'a>(&self, mentioned: impl Iterator<Item = &'a Name>) -> Vec<(Name, Type)> {
        mentioned
            .filter(|name| &***name != "this")
            .filter_map(|name| Some((name.clone(), self.local(name)?.ty.clone())))
            .collect()
    }

    pub(super) fn local_class(&mut self, declaration: &Rc<ClassDeclaration>) -> Compiled<usize> {
        if self.classes.len() > MOST_CLASSES {
            return too_nested(declaration.span);
        }
        let class = self.register(declaration, self.current.class);
        let has_object = self.local("this").is_some();
        let captures = self.captures(declaration.mentioned.iter());
        self.classes[class].captured.retain(|captured| has_object || &*captured.0 != OUTER);
        self.classes[class].captured.extend(captures);
        self.current.local_classes.push((declaration.name.clone(), class));
        let with_nested = class..self.classes.len();
        with_nested.clone().try_for_each(|class| self.prepare(class))?;
        with_nested.clone().try_for_each(|class| self.compile_class(class))?;
        Ok(class)
    }

    /// `ty` is the interface that it is to be, or unknown.
    pub(super) fn function_value(&mut self, expr: &Expr, ty: &Type) -> Compiled<Slot> {
        let (mut types, mut returns, mut count) = (Vec::new(), Type::Unknown, None);
        if let Some(method) = self.open_method(ty) {
            let bindings = self.bindings(ty, method.class);
            types = method.parameters.iter().map(|parameter| parameter.with(&bindings)).collect();
            returns = method.returns.with(&bindings);
            count = Some(types.len());
        }
        let lambda = match (&expr.kind, count) {
            (ExprKind::Lambda(lambda), _) => lambda.clone(),
            (ExprKind::MethodOf(owner, name), Some(count)) => {
                self.as_lambda(owner, name, count).into()
            }
            _ => return unsupported(expr.span, "::"),
        };
        let mut captures = self.captures(lambda.mentioned.iter().map(|word| &word.0));
        captures.retain(|captured| {
            !lambda.parameters.iter().any(|parameter| parameter.name == captured.0)
        });
        captures.extend(self.local("this").map(|this| ("this".into(), this.ty.clone())));
        let (function, class) =
            (self.program.reserve_function(), self.current.class.unwrap_or_default());
        self.in_function(
            function,
            class,
            FunctionBuilder::new(&lambda.name, lambda.span),
            |this| {
                this.current.returns = returns;
                for (index, parameter) in lambda.parameters.iter().enumerate() {
                    let written = this.resolve(&parameter.type_name)?;
                    this.add_parameter(
                        &parameter.name,
                        if written == Type::Unknown {
                            types.get(index).cloned().unwrap_or(written)
                        } else {
                            written
                        },
                    );
                }
                this.code().function.captures = captures.len();
                for (name, ty) in &captures {
                    let slot = this.code().register();
                    this.add_local(name, ty.clone(), slot);
                }
                this.statements(lambda.body.as_ref().map_or(&[], |body| &body.statements))
            },
        )?;
        let interface = if let Type::Class(interface, _) = ty {
            *interface
        } else {
            self.library["Comparator"]
        };
        let mut values =
            vec![self.program.int(interface), self.program.constant(Value::Function(function))];
        for (name, _) in &captures {
            let variable = self.place(&Expr::name(expr.span, name))?;
            values.push(self.load(&variable));
        }
        // A variable that is named only after a dot may still be unset.
        let first = self.code().registers(values.len());
        for (index, &from) in values.iter().enumerate() {
            self.code().emit(Instruction::Copy { to: first.plus(index), from });
        }
        Ok(self.current.code.native_at(&mut self.program, natives::new_lambda, first, values.len()))
    }

    /// `Integer::compare` is `(a, b) -> Integer.compare(a, b)`, and `String::length` is `a -> a.length()`.
    fn as_lambda(&self, owner: &Expr, name: &Name, count: usize) -> FunctionDeclaration {
        let span = owner.span;
        let mut lambda =
            FunctionDeclaration::new(Span::default(), "lambda".into(), TypeName::Inferred);
        lambda.parameters = (0..count)
            .map(|index| Declarator::new(span, format!("${index}").into(), TypeName::Inferred))
            .collect();
        let mut arguments: Vec<Expr> =
            lambda.parameters.iter().map(|parameter| Expr::name(span, &parameter.name)).collect();
        let (spelling, type_name) =
            (owner.spelling(), TypeName::Named(owner.spelling(), Vec::new()));
        let is_static = |class| {
            self.methods_named(class, name)
                .iter()
                .any(|method| method.declaration.is_static && method.parameters.len() == count)
        };
        let call = match self.find_class(&spelling) {
            Some(_) if &**name == "new" => {
                ExprKind::New(type_name, Initializer::Arguments(arguments), None).at(span)
            }
            Some(class) if count > 0 && !is_static(class) => {
                lambda.parameters[0].type_name = type_name;
                arguments.remove(0).call_method(name, arguments)
            }
            _ => owner.clone().call_method(name, arguments),
        };
        lambda.mentioned =
            vec![(spelling.split(['.', '[']).next().unwrap_or_default().into(), false)];
        lambda.body = Some(Body {
            statements: vec![StatementKind::Return(Some(call)).at(lambda.span)],
            end: lambda.span,
        });
        lambda
    }
}
