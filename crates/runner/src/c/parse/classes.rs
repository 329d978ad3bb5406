//! Structs, classes and enums.

use super::Parser;
use crate::code::{Binary, Number};
use crate::curly::{
    ClassDeclaration, Declarator, Expr, ExprKind, Grammar, StatementKind, TypeName,
};
use crate::machine::Value;
use crate::syntax::{Compiled, Name, unsupported};

impl Parser<'_> {
    /// After `struct` or `class`.
    pub(super) fn class(&mut self, type_parameters: Vec<Declarator>) -> Compiled<TypeName> {
        let span = self.cursor.span();
        let name: Name = if self.cursor.is("{") {
            format!("struct#{}", self.cursor.at).into()
        } else {
            self.cursor.name()?
        };
        let is_template = !type_parameters.is_empty();
        let is_new = self.known.types.insert(name.clone());
        if is_template {
            self.known.class_templates.insert(name.clone());
        }
        let mut class =
            ClassDeclaration { span, name: name.clone(), type_parameters, ..Default::default() };
        if self.cursor.eat(":") {
            self.cursor.eat_any("public private protected");
            class.parent = Some(self.named_type()?);
            if self.cursor.is(",") {
                return unsupported(span, "class A : B, C");
            }
        }
        if self.cursor.eat("{") {
            let outer = std::mem::take(&mut self.defined);
            let mut members = Vec::new();
            while self.cursor.goes_on_until("}")? {
                if self.cursor.eat_any("public private protected").is_some() {
                    self.cursor.expect(":")?;
                } else {
                    members.extend(self.outer_declaration(Some(&name))?);
                }
            }
            self.defined = outer;
            class.members = Some(members);
        } else if is_new
            && crate::syntax::is_among(&name, crate::c::names::MISSING)
            && !self.cursor.is_any("; *")
        {
            return unsupported(span, &name);
        }
        if is_template {
            self.known.types.remove(&name);
        }
        if class.members.is_some() || is_new {
            self.defined.push(StatementKind::Class(class.into()).at(span));
        }
        Ok(TypeName::Named(name, Vec::new()))
    }

    /// After `enum`. Its type is `int`, and each of its names is a constant.
    pub(super) fn enumeration(&mut self) -> Compiled<TypeName> {
        let (span, int) = (self.cursor.span(), TypeName::Number(Number::Int));
        self.eat_cpp("class");
        if self.cursor.is_name_ahead(0) {
            let name = self.cursor.name()?;
            self.known.types.insert(name.clone());
            self.defined.push(StatementKind::Alias(name, int.clone()).at(span));
        }
        if self.cursor.is(":") {
            return unsupported(span, "enum :");
        }
        if self.cursor.eat("{") {
            let number = |number| ExprKind::Literal(Value::Int(number)).at(span);
            let mut next = number(0);
            while self.cursor.goes_on_until("}")? {
                let name = self.cursor.name()?;
                let value = if self.cursor.eat("=") { self.assignment()? } else { next };
                next =
                    ExprKind::Binary(Binary::Add, Expr::name(span, &name).into(), number(1).into())
                        .at(span);
                let constant = Declarator::new(span, name, TypeName::Const(int.clone().into()))
                    .with_value(value);
                self.defined.push(
                    StatementKind::Variable(Declarator { is_static: true, ..constant }).at(span),
                );
                self.cursor.comma_unless("}")?;
            }
        }
        Ok(int)
    }
}
