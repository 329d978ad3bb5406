//! Picks the method that a call means, and what its type parameters stand for.

use super::classes::Method;
use super::types::{Bindings, Type};
use super::{Compiler, Typed};
use crate::curly::{CONSTRUCTOR, Expr, ExprKind};
use crate::syntax::Name;
use std::rc::Rc;

/// A lambda is compiled only once its parameter is known.
pub(super) enum Argument<'a> {
    Value(Typed),
    Function(&'a Expr),
}

/// Java looks in three rounds, and stops at the first that finds a method.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Round {
    AsTheyAre,
    WithBoxing,
    WithDots,
}

impl Compiler {
    /// A method that overrides another stands for it.
    pub(super) fn methods_named(&self, class: usize, name: &str) -> Vec<Rc<Method>> {
        let classes = if name == CONSTRUCTOR {
            std::slice::from_ref(&class)
        } else {
            &self.classes[class].ancestors
        };
        let mut found: Vec<Rc<Method>> = Vec::new();
        for method in classes.iter().flat_map(|&class| &self.classes[class].methods) {
            if &*method.declaration.name == name
                && !found.iter().any(|known| known.selectors.contains(&method.selectors[0]))
            {
                found.push(method.clone());
            }
        }
        found
    }

    pub(super) fn choose(
        &self,
        methods: &[Rc<Method>],
        receiver: &Type,
        arguments: &[Argument],
    ) -> Option<(Rc<Method>, Round)> {
        let has_unknown = arguments
            .iter()
            .any(|argument| matches!(argument, Argument::Value(Typed { ty: Type::Unknown, .. })));
        for round in [Round::AsTheyAre, Round::WithBoxing, Round::WithDots] {
            let mut best: Option<&Rc<Method>> = None;
            for method in methods {
                let types = parameter_types(
                    method,
                    &self.bindings(receiver, method.class),
                    arguments.len(),
                    round,
                );
                if !types.is_some_and(|types| {
                    arguments
                        .iter()
                        .zip(&types)
                        .all(|(argument, ty)| self.fits(argument, ty, round))
                }) {
                    continue;
                }
                // For a value of unknown type, only the most general method is sure to be right.
                if best.is_none_or(|best| {
                    if has_unknown {
                        self.is_more_specific(best, method)
                    } else {
                        self.is_more_specific(method, best)
                    }
                }) {
                    best = Some(method);
                }
            }
            if let Some(best) = best {
                return Some((best.clone(), round));
            }
        }
        None
    }

    fn fits(&self, argument: &Argument, ty: &Type, round: Round) -> bool {
        match argument {
            Argument::Value(value) => self.is_assignable(&value.ty, ty, round != Round::AsTheyAre),
            Argument::Function(expr) => match (self.open_method(ty), &expr.kind) {
                (Some(method), ExprKind::Lambda(lambda)) => {
                    method.parameters.len() == lambda.parameters.len()
                }
                (open, _) => open.is_some() || *ty == Type::Unknown,
            },
        }
    }

    fn is_more_specific(&self, method: &Method, other: &Method) -> bool {
        let is_narrower = |(own, theirs): (&Type, &Type)| {
            let (own, theirs) = (own.with(&[]), theirs.with(&[]));
            self.is_assignable(&own, &theirs, true)
                && (own != Type::Unknown || theirs == Type::Unknown)
        };
        method.parameters.iter().zip(&other.parameters).all(is_narrower)
    }

    /// The one method of an interface that a lambda can be.
    pub(super) fn open_method(&self, ty: &Type) -> Option<Rc<Method>> {
        let &Type::Class(class, _) = ty else { return None };
        let mut methods = self.classes[class]
            .ancestors
            .iter()
            .flat_map(|&ancestor| &self.classes[ancestor].methods);
        methods
            .find(|method| {
                method.declaration.body.is_none() && self.classes[class].declaration.is_interface
            })
            .cloned()
    }

    /// Learns the method's own type parameters from an argument. Two answers that differ leave one unknown.
    pub(super) fn infer(&self, pattern: &Type, given: &Type, names: &[Name], found: &mut Bindings) {
        match (pattern, given) {
            (_, Type::Null) => {}
            (Type::Parameter(name), _) if names.contains(name) => {
                match found.iter_mut().find(|binding| binding.0 == *name) {
                    Some(binding) if binding.1 != self.boxed(given) => binding.1 = Type::Unknown,
                    Some(_) => {}
                    None => found.push((name.clone(), self.boxed(given))),
                }
            }
            (Type::Array(pattern), Type::Array(given)) => self.infer(pattern, given, names, found),
            (Type::Class(class, patterns), Type::Class(..)) => {
                for (pattern, (_, argument)) in patterns.iter().zip(self.bindings(given, *class)) {
                    self.infer(pattern, &argument, names, found);
                }
            }
            _ => {}
        }
    }
}

/// The declared type that each of `count` arguments goes to, if the method takes so many.
pub(super) fn declared_types(method: &Method, count: usize, round: Round) -> Option<Vec<Type>> {
    match method.parameters.split_last() {
        Some((Type::Array(item), fixed))
            if round == Round::WithDots
                && method.declaration.is_variadic
                && count >= fixed.len() =>
        {
            Some(fixed.iter().chain(std::iter::repeat(&**item)).take(count).cloned().collect())
        }
        _ => (round != Round::WithDots && count == method.parameters.len())
            .then(|| method.parameters.clone()),
    }
}

fn parameter_types(
    method: &Method,
    bindings: &Bindings,
    count: usize,
    round: Round,
) -> Option<Vec<Type>> {
    let of_class: Bindings = bindings
        .iter()
        .filter(|binding| !method.declaration.type_parameters.contains(&binding.0))
        .cloned()
        .collect();
    Some(declared_types(method, count, round)?.iter().map(|ty| ty.with(&of_class)).collect())
}
