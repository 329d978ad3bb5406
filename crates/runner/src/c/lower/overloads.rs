//! Picks the overload that fits a call best, and a template's arguments.

use super::types::{Declared, Length, Type};
use super::{Argument, Compiler};
use crate::c::parse::plain;
use crate::curly::TypeName;
use crate::syntax::{Compiled, Name};

pub(super) struct Call<'a> {
    pub(super) overloads: &'a [usize],
    /// The types in `max<int>`.
    pub(super) explicit: &'a [Type],
    /// The object of a method. Overloads that are no methods ignore it.
    pub(super) receiver: Option<Argument>,
    pub(super) arguments: &'a [Argument],
}

pub(super) struct Choice {
    pub(super) overload: usize,
    pub(super) type_arguments: Vec<Type>,
    pub(super) parameters: Vec<Declared>,
    pub(super) arguments: Vec<Argument>,
}

impl Compiler {
    /// `may_construct` allows an argument to become an object through a constructor.
    pub(super) fn choose(&mut self, call: &Call, may_construct: bool) -> Compiled<Option<Choice>> {
        let mut best = None;
        for &overload in call.overloads {
            let Some(choice) = self.candidate(call, overload)? else { continue };
            let pairs = choice.arguments.iter().zip(&choice.parameters);
            let costs: Option<Vec<u32>> = pairs
                .map(|(argument, parameter)| self.cost(argument, parameter, may_construct))
                .collect();
            let Some(costs) = costs else { continue };
            let worst = costs.iter().copied().max().unwrap_or(0);
            let is_library = self.overloads[overload].context.is_library;
            let score =
                (worst, costs.iter().sum::<u32>(), !choice.type_arguments.is_empty(), is_library);
            if best.as_ref().is_none_or(|(best_score, _)| score < *best_score) {
                best = Some((score, choice));
            }
        }
        Ok(best.map(|(_, choice)| choice))
    }

    fn candidate(&mut self, call: &Call, overload: usize) -> Compiled<Option<Choice>> {
        let (declaration, has_this) =
            (self.overloads[overload].declaration.clone(), self.overloads[overload].this.is_some());
        let is_operator = declaration.name.starts_with("operator");
        let receiver = if has_this || is_operator { call.receiver.clone() } else { None };
        if has_this && receiver.is_none() {
            return Ok(None);
        }
        let arguments: Vec<Argument> =
            receiver.into_iter().chain(call.arguments.iter().cloned()).collect();
        let own = &arguments[usize::from(has_this)..];
        let has_enough = own.len() >= declaration.parameters.len()
            || self.default_argument(overload, own.len()).is_some();
        // In C, `f()` says nothing about its parameters.
        let takes_more =
            declaration.is_variadic || (!self.is_cpp() && declaration.parameters.is_empty());
        if !has_enough || (own.len() > declaration.parameters.len() && !takes_more) {
            return Ok(None);
        }
        let mut found: Vec<Option<Type>> = (0..declaration.type_parameters.len())
            .map(|index| call.explicit.get(index).cloned())
            .collect();
        for (parameter, argument) in declaration.parameters.iter().zip(own) {
            if let Argument::Value(value) = argument {
                let is_reference = matches!(parameter.type_name, TypeName::Reference(_));
                let ty = if is_reference { value.ty.clone() } else { value.ty.decayed() };
                self.deduce(&parameter.type_name, &ty, &declaration.type_parameters, &mut found);
            }
        }
        let Some(type_arguments) = found.into_iter().collect::<Option<Vec<Type>>>() else {
            return Ok(None);
        };
        let parameters = self.parameters_of(overload, &type_arguments)?;
        Ok(Some(Choice { overload, type_arguments, parameters, arguments }))
    }

    /// Fills in the template's parameters that `pattern` names. The first argument to tell decides.
    fn deduce(&self, pattern: &TypeName, ty: &Type, names: &[Name], found: &mut [Option<Type>]) {
        let mut bind = |name: &str, ty: Type| {
            if let Some(index) = names.iter().position(|other| &**other == name) {
                found[index].get_or_insert(ty);
            }
        };
        match (pattern, ty) {
            (TypeName::Named(name, arguments), _) if arguments.is_empty() => bind(name, ty.clone()),
            (TypeName::Value(expr), Type::Constant(_)) => bind(&expr.spelling(), ty.clone()),
            (TypeName::Const(inner) | TypeName::Reference(inner), _) => {
                self.deduce(inner, ty, names, found)
            }
            (TypeName::Array(inner, Some(length)), Type::Array(item, Length::Fixed(count))) => {
                bind(&length.spelling(), Type::Constant(*count as i64));
                self.deduce(inner, item, names, found);
            }
            (TypeName::Pointer(inner) | TypeName::Array(inner, _), Type::Pointer(item)) => {
                self.deduce(inner, item, names, found)
            }
            (TypeName::Named(name, patterns), &Type::Class(class))
                if *self.classes[class].declaration.name == *plain(name) =>
            {
                for (pattern, argument) in patterns.iter().zip(&self.classes[class].arguments) {
                    self.deduce(pattern, argument, names, found);
                }
            }
            _ => {}
        }
    }
}
