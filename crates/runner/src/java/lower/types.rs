//! Types, what the ones in the source stand for, and which may be assigned to which.

use super::{Compiler, Typed};
use crate::code::{Number, Slot};
use crate::curly::{Lowering, TypeName};
use crate::java::parse::primitive_name;
use crate::machine::{self, Value};
use crate::syntax::{Compiled, Name, unsupported};
use program::Mistake;
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Type {
    #[default]
    Void,
    Null,
    Number(Number),
    Array(Rc<Type>),
    Class(usize, Vec<Type>),
    /// The `T` of a declaration. It is replaced, or becomes unknown, before any value has it.
    Parameter(Name),
    Unknown,
}

pub(super) const INT: Type = Type::Number(Number::Int);
pub(super) const BOOLEAN: Type = Type::Number(Number::Bool);

const BOXES: [(&str, Number); 8] = [
    ("Integer", Number::Int),
    ("Long", Number::Long),
    ("Double", Number::Double),
    ("Float", Number::Float),
    ("Character", Number::JavaChar),
    ("Boolean", Number::Bool),
    ("Short", Number::Short),
    ("Byte", Number::Byte),
];

pub(super) type Bindings = Vec<(Name, Type)>;

impl Type {
    pub(super) fn with(&self, bindings: &[(Name, Type)]) -> Self {
        match self {
            Self::Parameter(name) => bindings
                .iter()
                .rev()
                .find(|binding| binding.0 == *name)
                .map_or(Self::Unknown, |binding| binding.1.clone()),
            Self::Array(item) => Self::Array(item.with(bindings).into()),
            Self::Class(class, arguments) => Self::Class(
                *class,
                arguments.iter().map(|argument| argument.with(bindings)).collect(),
            ),
            other => other.clone(),
        }
    }

    pub(super) fn zero(&self) -> Value {
        if let Self::Number(number) = self { Value::of_integer(*number, 0) } else { Value::Null }
    }
}

fn widens(from: Number, to: Number) -> bool {
    from == to || (from != Number::Bool && from < to && to != Number::JavaChar)
}

impl Compiler {
    /// For a value inside a method, where a type parameter is unknown.
    pub(super) fn resolve(&mut self, type_name: &TypeName) -> Compiled<Type> {
        Ok(self.declared(type_name)?.with(&[]))
    }

    pub(super) fn declared(&mut self, type_name: &TypeName) -> Compiled<Type> {
        Ok(match type_name {
            TypeName::Void => Type::Void,
            TypeName::Number(number) => Type::Number(*number),
            TypeName::Array(item, _) => Type::Array(self.declared(item)?.into()),
            TypeName::Named(name, _) if self.is_type_parameter(name) => {
                Type::Parameter(name.clone())
            }
            // The library's own word for a value of any type.
            TypeName::Named(name, _) if &**name == "any" && self.span().line == 0 => Type::Unknown,
            TypeName::Named(name, arguments) => {
                let class = self.find_class(name).map_or_else(|| self.unknown_class(name), Ok)?;
                let arguments: Vec<Type> = arguments
                    .iter()
                    .map(|argument| self.declared(argument))
                    .collect::<Compiled<_>>()?;
                if let Some(primitive @ Type::Number(_)) =
                    arguments.iter().find(|argument| matches!(argument, Type::Number(_)))
                {
                    return self.mismatch(primitive, &self.boxed(primitive));
                }
                Type::Class(class, arguments)
            }
            _ => Type::Unknown,
        })
    }

    /// A name with a capital may be a class of the real library's, or of another file.
    pub(super) fn unknown_class<T>(&self, name: &str) -> Compiled<T> {
        let is_class_like =
            name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
        if is_class_like || name.contains('.') {
            unsupported(self.span(), name)
        } else {
            self.fail(Mistake::Undeclared(name.to_owned()))
        }
    }

    fn is_type_parameter(&self, name: &Name) -> bool {
        let declares_it = |class: usize| {
            self.classes[class]
                .declaration
                .type_parameters
                .iter()
                .any(|parameter| parameter.name == *name)
        };
        self.current.type_parameters.contains(name)
            || self.classes_around().into_iter().any(declares_it)
    }

    pub(super) fn library_type(&self, name: &str) -> Type {
        Type::Class(self.library[name], Vec::new())
    }

    pub(super) fn boxed(&self, ty: &Type) -> Type {
        BOXES
            .iter()
            .find(|entry| *ty == Type::Number(entry.1))
            .map_or(ty.clone(), |entry| self.library_type(entry.0))
    }

    /// The primitive type that a value is, or that it holds in a box.
    pub(super) fn number_in(&self, ty: &Type) -> Option<Number> {
        match ty {
            Type::Number(number) => Some(*number),
            Type::Class(class, _) if self.classes[*class].is_library() => BOXES
                .iter()
                .find(|entry| entry.0 == &*self.classes[*class].declaration.name)
                .map(|entry| entry.1),
            _ => None,
        }
    }

    /// What the type parameters of `ancestor` stand for in a value of type `ty`.
    pub(super) fn bindings(&self, ty: &Type, ancestor: usize) -> Bindings {
        let Type::Class(class, arguments) = ty else { return Vec::new() };
        let names = self.classes[*class]
            .declaration
            .type_parameters
            .iter()
            .map(|parameter| parameter.name.clone());
        let own: Bindings = names.zip(arguments.iter().cloned()).collect();
        let leads_there = |parent: &&Type| matches!(parent, Type::Class(parent, _) if self.is_subclass(*parent, ancestor));
        match self.classes[*class].parents.iter().find(leads_there) {
            Some(parent) => self.bindings(&parent.with(&own), ancestor),
            None => own,
        }
    }

    /// Type arguments are not compared.
    pub(super) fn is_assignable(&self, from: &Type, to: &Type, may_box: bool) -> bool {
        match (from, to) {
            (Type::Void, _) | (_, Type::Void) => false,
            (Type::Number(from), Type::Number(to)) => widens(*from, *to),
            (Type::Number(_), _) => may_box && self.is_assignable(&self.boxed(from), to, false),
            (Type::Unknown, Type::Number(_)) => may_box,
            (_, Type::Number(to)) => {
                may_box && self.number_in(from).is_some_and(|from| widens(from, *to))
            }
            (Type::Null | Type::Unknown, _) | (_, Type::Unknown | Type::Parameter(_)) => true,
            (Type::Class(from, _), Type::Class(to, _)) => self.is_subclass(*from, *to),
            (Type::Array(from), Type::Array(to)) => {
                from == to
                    || (!matches!(**from, Type::Number(_)) && self.is_assignable(from, to, false))
            }
            _ => *to == self.library_type("Object"),
        }
    }

    /// As an assignment converts it.
    pub(super) fn coerce(&mut self, value: &Typed, to: &Type) -> Compiled<Slot> {
        let narrowed = value.constant.zip(
            self.number_in(to).filter(|&number| Number::Bool < number && number < Number::Int),
        );
        let still_fits = narrowed.is_some_and(|(constant, number)| {
            matches!(constant, Value::Int(_) | Value::Char(_))
                && Value::of_integer(number, constant.as_integer()).integer() == constant.integer()
        });
        if !still_fits && !self.is_assignable(&value.ty, to, true) {
            return self.mismatch(&value.ty, to);
        }
        Ok(match (to, narrowed) {
            (&Type::Number(number), _) | (_, Some((_, number))) => self.convert(value, number),
            _ => self.load(value),
        })
    }

    pub(super) fn convert(&mut self, value: &Typed, to: Number) -> Slot {
        if let Some(Ok(constant)) =
            value.constant.map(|constant| machine::convert(constant, to, false))
        {
            return self.program.constant(constant);
        }
        let from = self.load(value);
        if value.ty == Type::Number(to) { from } else { self.code().convert(to, from) }
    }

    pub(super) fn type_text(&self, ty: &Type) -> String {
        match ty {
            Type::Void => "void".to_owned(),
            Type::Null => "null".to_owned(),
            Type::Number(number) => primitive_name(*number).to_owned(),
            Type::Array(item) => self.type_text(item) + "[]",
            Type::Class(class, _) => self.classes[*class].declaration.name.to_string(),
            Type::Parameter(_) | Type::Unknown => "Object".to_owned(),
        }
    }

    pub(super) fn mismatch<T>(&self, from: &Type, to: &Type) -> Compiled<T> {
        let is_library = |ty: &Type| matches!(ty, Type::Class(class, _) if self.classes[*class].is_library() && self.classes[*class].ancestors.len() > 3);
        // The real library's classes have more interfaces than ours.
        if is_library(from)
            && matches!(to, Type::Class(class, _) if self.classes[*class].declaration.is_interface)
        {
            return unsupported(
                self.span(),
                &format!("({}) {}", self.type_text(to), self.type_text(from)),
            );
        }
        self.fail(Mistake::Mismatch { from: self.type_text(from), to: self.type_text(to) })
    }
}
