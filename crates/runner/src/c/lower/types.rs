//! Types, and what the ones in the source stand for.

use super::{Compiler, Symbol, Typed};
use crate::c::parse::plain;
use crate::code::{Binary, Number, Slot};
use crate::curly::{Declarator, Expr, Lowering, TypeName};
use crate::machine::Value;
use crate::syntax::{Compiled, unsupported};
use program::Mistake;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Type {
    Void,
    Null,
    Number(Number),
    Pointer(Rc<Type>),
    Array(Rc<Type>, Length),
    Class(usize),
    /// A function, a pointer to one, a lambda or a `std::function`.
    Function(Rc<Signature>),
    /// A lambda with an `auto` parameter: the index of its overload.
    GenericLambda(usize),
    /// A number as a template's argument.
    Constant(i64),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Length {
    Fixed(u64),
    /// The register that holds it.
    Variable(Slot),
    Unknown,
}

/// Only two fixed lengths can be told apart before the program runs.
impl PartialEq for Length {
    fn eq(&self, other: &Self) -> bool {
        !matches!((self, other), (Self::Fixed(a), Self::Fixed(b)) if a != b)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Declared {
    pub(super) ty: Type,
    pub(super) is_reference: bool,
    pub(super) is_const: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Signature {
    pub(super) parameters: Vec<Declared>,
    pub(super) returns: Declared,
}

pub(super) const INT: Type = Type::Number(Number::Int);
pub(super) const BOOL: Type = Type::Number(Number::Bool);
pub(super) const SIZE: Type = Type::Number(Number::UnsignedLong);

impl Type {
    pub(super) fn is_object(&self) -> bool {
        matches!(self, Self::Array(..) | Self::Class(_))
    }

    pub(super) fn pointer(self) -> Self {
        if matches!(self, Self::Function(_)) { self } else { Self::Pointer(self.into()) }
    }

    /// An array turns into a pointer when it is passed on.
    pub(super) fn decayed(&self) -> Self {
        match self {
            Self::Array(item, _) => Self::Pointer(item.clone()),
            other => other.clone(),
        }
    }

    pub(super) fn pointee(&self) -> Option<&Self> {
        match self {
            Self::Pointer(item) | Self::Array(item, _) => Some(item),
            _ => None,
        }
    }

    /// What an array of arrays holds in the end, and how many arrays deep that is.
    pub(super) fn leaf(&self) -> (&Self, usize) {
        match self {
            Self::Array(item, _) => (item.leaf().0, item.leaf().1 + 1),
            other => (other, 0),
        }
    }

    pub(super) fn is_integer(&self) -> bool {
        matches!(self, Self::Number(number) if !number.is_real())
    }

    pub(super) fn by_value(self) -> Declared {
        Declared { ty: self, is_reference: false, is_const: false }
    }

    pub(super) fn by_reference(self) -> Declared {
        Declared { is_reference: true, ..self.by_value() }
    }
}

impl Declared {
    /// Whether what is passed or stored is an address.
    pub(super) fn is_indirect(&self) -> bool {
        self.is_reference && !self.ty.is_object()
    }
}

impl Compiler {
    pub(super) fn resolve(&mut self, type_name: &TypeName) -> Compiled<Type> {
        Ok(self.declared(type_name, None)?.ty)
    }

    /// `inferred` is the type of the value that `auto` would take.
    pub(super) fn declared(
        &mut self,
        type_name: &TypeName,
        inferred: Option<&Type>,
    ) -> Compiled<Declared> {
        let ty = match type_name {
            TypeName::Void => Type::Void,
            TypeName::Number(number) => Type::Number(*number),
            TypeName::Inferred => match inferred {
                Some(ty) => ty.decayed(),
                None => return unsupported(self.span(), "auto"),
            },
            TypeName::Const(inner) => {
                return Ok(Declared { is_const: true, ..self.declared(inner, inferred)? });
            }
            TypeName::Reference(inner) => {
                let mut declared = self.declared(inner, inferred)?;
                if let Some(array @ Type::Array(..)) = inferred
                    && declared.ty == array.decayed()
                {
                    declared.ty = array.clone();
                }
                // The library never changes what it was given while it looks at it, so a copy will do.
                declared.is_reference = !(declared.is_const && self.current.context.is_library)
                    || declared.ty.is_object();
                return Ok(declared);
            }
            TypeName::Pointer(inner) => {
                self.declared(inner, inferred.and_then(Type::pointee))?.ty.pointer()
            }
            TypeName::Array(item, length) => {
                let length =
                    length.as_ref().map_or(Ok(Length::Unknown), |length| self.length(length))?;
                Type::Array(self.resolve(item)?.into(), length)
            }
            TypeName::Function(returns, parameters) => {
                let parameters = self.parameter_types(parameters)?;
                Type::Function(
                    Signature { parameters, returns: self.declared(returns, None)? }.into(),
                )
            }
            TypeName::Value(expr) => match self.expression(expr)?.constant.and_then(Value::integer)
            {
                Some(number) => Type::Constant(number),
                None => return self.fail(Mistake::Unexpected(expr.spelling().to_string())),
            },
            TypeName::Named(name, arguments)
                if arguments.is_empty()
                    && let Some(ty) = self.find_type(name) =>
            {
                ty
            }
            TypeName::Named(name, arguments) => {
                let own = self.globals.get(name).filter(|_symbol| !self.current.context.is_library);
                let found = [own, self.library.get(plain(name))]
                    .into_iter()
                    .flatten()
                    .find(|symbol| matches!(symbol, Symbol::Template(_)));
                let Some(Symbol::Template(template)) = found.cloned() else {
                    return self.fail(Mistake::Undeclared(name.to_string()));
                };
                let arguments = arguments
                    .iter()
                    .map(|argument| self.resolve(argument))
                    .collect::<Compiled<_>>()?;
                self.instantiate_class(&template, arguments)?
            }
            TypeName::Inside(outer, name) => match self.resolve(outer)? {
                Type::Class(class) if let Some(Symbol::Type(ty)) = self.member(class, name) => {
                    ty.clone()
                }
                outer => return self.no_member(&outer, name),
            },
        };
        Ok(ty.by_value())
    }

    /// A variable may have the name of a struct.
    fn find_type(&self, name: &str) -> Option<Type> {
        let tag = format!("struct {name}");
        [self.find(name), self.find(&tag)].into_iter().flatten().find_map(|symbol| match symbol {
            Symbol::Type(ty) => Some(ty.clone()),
            _ => None,
        })
    }

    fn length(&mut self, expr: &Expr) -> Compiled<Length> {
        let length = self.expression(expr)?;
        if !length.ty.is_integer() {
            return self.mismatch(&length.ty, &INT);
        }
        match length.constant.and_then(Value::integer) {
            Some(count) if count < 0 => self.fail(Mistake::BadLiteral(count.to_string())),
            Some(count) => Ok(Length::Fixed(count as u64)),
            None => {
                let from = self.load(&length);
                Ok(Length::Variable(self.code().snapshot(from)))
            }
        }
    }

    pub(super) fn parameter_types(&mut self, parameters: &[Declarator]) -> Compiled<Vec<Declared>> {
        let mut types = Vec::new();
        for parameter in parameters {
            let declared =
                self.declared(&self.without_variable_lengths(&parameter.type_name), None)?;
            types.push(if declared.is_reference {
                declared
            } else {
                declared.ty.decayed().by_value()
            });
        }
        Ok(types)
    }

    /// In `int board[n][n]`, n may be another parameter, and the array knows its own lengths.
    fn without_variable_lengths(&self, type_name: &TypeName) -> TypeName {
        match type_name {
            TypeName::Array(item, length) => {
                let length = length.clone().filter(|length| self.is_constant(length));
                TypeName::Array(self.without_variable_lengths(item).into(), length)
            }
            TypeName::Pointer(inner) => {
                TypeName::Pointer(self.without_variable_lengths(inner).into())
            }
            other => other.clone(),
        }
    }

    fn is_constant(&self, expr: &Expr) -> bool {
        match &expr.kind {
            crate::curly::ExprKind::Literal(_) => true,
            crate::curly::ExprKind::Binary(_, a, b) => self.is_constant(a) && self.is_constant(b),
            crate::curly::ExprKind::Name(name) => {
                matches!(self.find(name), Some(Symbol::Variable(variable)) if variable.constant.is_some())
            }
            _ => false,
        }
    }

    pub(super) fn size_of(&mut self, ty: &Type) -> Compiled<Typed> {
        if let Some((bytes, _)) = self.layout(ty) {
            return Ok(self.number(Value::UnsignedLong(bytes)));
        }
        let count = match ty {
            Type::Array(_, Length::Variable(count)) => *count,
            Type::Array(_, Length::Fixed(count)) => {
                self.program.constant(Value::UnsignedLong(*count))
            }
            _ => return unsupported(self.span(), &format!("sizeof({})", self.type_text(ty))),
        };
        let each = self.size_of(ty.pointee().unwrap_or(ty))?;
        let each = self.load(&each);
        Ok(Typed::value(SIZE, self.code().binary(Binary::Multiply, each, count)))
    }

    /// The size and the alignment, in bytes.
    pub(super) fn layout(&self, ty: &Type) -> Option<(u64, u64)> {
        match ty {
            Type::Void => Some((1, 1)),
            Type::Number(number) => Some((number.bytes(), number.bytes())),
            Type::Array(item, Length::Fixed(count)) => {
                let (bytes, alignment) = self.layout(item)?;
                Some((bytes.checked_mul(*count)?, alignment))
            }
            Type::Array(..) => None,
            Type::Class(class) => self.classes[*class].layout,
            _ => Some((8, 8)),
        }
    }

    pub(super) fn type_text(&self, ty: &Type) -> String {
        const NUMBERS: [&str; 13] = [
            "bool",
            "char",
            "unsigned char",
            "char",
            "short",
            "unsigned short",
            "char",
            "int",
            "unsigned",
            "long",
            "unsigned long",
            "float",
            "double",
        ];
        match ty {
            Type::Void => "void".to_owned(),
            Type::Null => "NULL".to_owned(),
            Type::Number(number) => NUMBERS[*number as usize].to_owned(),
            Type::Pointer(item) => self.type_text(item) + "*",
            Type::Array(item, Length::Fixed(count)) => format!("{}[{count}]", self.type_text(item)),
            Type::Array(item, _) => self.type_text(item) + "[]",
            Type::Class(class) => self.classes[*class].name.clone(),
            Type::Constant(number) => number.to_string(),
            Type::Function(_) | Type::GenericLambda(_) => "function".to_owned(),
        }
    }

    pub(super) fn mismatch<T>(&self, from: &Type, to: &Type) -> Compiled<T> {
        self.fail(Mistake::Mismatch { from: self.type_text(from), to: self.type_text(to) })
    }

    /// Our library is not the whole of the real one, so what it lacks is not the student's mistake.
    pub(super) fn no_member<T>(&self, owner: &Type, name: &str) -> Compiled<T> {
        if self.is_library_class(owner) {
            return unsupported(self.span(), &format!("{}::{name}", self.type_text(owner)));
        }
        self.fail(Mistake::NoMember { owner: self.type_text(owner), name: name.to_owned() })
    }

    pub(super) fn is_library_class(&self, ty: &Type) -> bool {
        matches!(ty, Type::Class(class) if self.classes[*class].context.is_library)
    }
}
