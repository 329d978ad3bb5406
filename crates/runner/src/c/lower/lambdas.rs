//! Lambdas. Each is an overload of its own, and a closure that holds what it captured.

use super::functions::Overload;
use super::types::{Declared, Signature, Type};
use super::{Argument, Compiler, Symbol, Typed};
use crate::curly::{FunctionDeclaration, TypeName};
use crate::machine::{Value, natives};
use crate::syntax::{Compiled, Name};
use std::rc::Rc;

impl Compiler {
    pub(super) fn lambda(&mut self, written: &Rc<FunctionDeclaration>) -> Compiled<Typed> {
        let (mut captures, mut values) = (Vec::new(), Vec::new());
        for (name, is_reference) in [("this".into(), true)].iter().chain(&written.mentioned) {
            if let Some(Symbol::Variable(variable)) = self.find(name).cloned()
                && !variable.slot.is_global()
                && !written.parameters.iter().any(|parameter| parameter.name == *name)
                && !captures.iter().any(|(known, _)| known == name)
            {
                let value = self.variable_value(name, &variable);
                let is_reference =
                    matches!(value.ty, Type::Array(..)) || (*is_reference && value.is_lvalue);
                let declared = Declared { is_reference, ..variable.declared };
                values.push(self.pass(Argument::Value(value), &declared)?);
                captures.push((name.clone(), declared));
            }
        }
        let mut declaration = (**written).clone();
        for (index, parameter) in declaration.parameters.iter_mut().enumerate() {
            let name: Name = format!("auto {index}").into();
            if name_the_auto(&mut parameter.type_name, &name) {
                declaration.type_parameters.push(name);
            }
        }
        let (overload, is_generic, declaration) =
            (self.overloads.len(), !declaration.type_parameters.is_empty(), Rc::new(declaration));
        self.overloads.push(Overload {
            prototype: declaration.clone(),
            declaration,
            context: self.context_here(),
            this: None,
            captures,
        });
        let (ty, function) = if is_generic {
            // Each call picks the function that goes with the captures.
            (Type::GenericLambda(overload), 0)
        } else {
            let (parameters, instance) =
                (self.parameters_of(overload, &[])?, self.instance(overload, &[])?);
            let returns = self.instances[instance].returns.clone().unwrap_or(Type::Void.by_value());
            (
                Type::Function(Signature { parameters, returns }.into()),
                self.instances[instance].function,
            )
        };
        values.insert(0, self.program.constant(Value::Function(function)));
        Ok(Typed::value(ty, self.native_on_unset(natives::new_closure, &values)))
    }
}

/// Turns the `auto` in a parameter's type into a template's parameter, if there is one.
fn name_the_auto(type_name: &mut TypeName, name: &Name) -> bool {
    match type_name {
        TypeName::Inferred => {
            *type_name = TypeName::Named(name.clone(), Vec::new());
            true
        }
        TypeName::Const(inner) | TypeName::Reference(inner) | TypeName::Pointer(inner) => {
            name_the_auto(inner, name)
        }
        _ => false,
    }
}
