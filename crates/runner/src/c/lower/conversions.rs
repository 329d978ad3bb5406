//! What a value may turn into, at what cost, and the instructions that do it.

use super::overloads::Call;
use super::types::{BOOL, Declared, Type};
use super::{Argument, Compiler, Symbol, Typed};
use crate::c::natives;
use crate::code::{Binary, Instruction, Number, Place, Slot};
use crate::curly::{CONSTRUCTOR, Lowering};
use crate::machine::{self, Value};
use crate::syntax::{Compiled, unsupported};

const EXACT: u32 = 0;
const PROMOTED: u32 = 1;
const CONVERTED: u32 = 2;
const CONSTRUCTED: u32 = 3;

impl Typed {
    fn is_null(&self) -> bool {
        self.ty == Type::Null
            || (self.ty.is_integer() && self.constant.and_then(Value::integer) == Some(0))
    }
}

impl Compiler {
    /// `None` if the argument does not fit the parameter.
    pub(super) fn cost(
        &mut self,
        argument: &Argument,
        parameter: &Declared,
        may_construct: bool,
    ) -> Option<u32> {
        let to = &parameter.ty;
        let value = match argument {
            Argument::Value(value) => value,
            Argument::List(items) => return self.cost_of_list(items, to),
        };
        if parameter.is_indirect()
            && !parameter.is_const
            && !matches!(to, Type::Function(_) | Type::GenericLambda(_))
        {
            return (value.is_lvalue && value.ty == *to).then_some(EXACT);
        }
        match (&value.ty.decayed(), to) {
            (from, _) if from == to || value.ty == *to => Some(EXACT),
            (Type::Number(from), Type::Number(Number::Int)) if *from < Number::Int => {
                Some(PROMOTED)
            }
            (Type::Number(Number::Float), Type::Number(Number::Double)) => Some(PROMOTED),
            (Type::Number(_), Type::Number(_)) | (Type::Pointer(_), Type::Number(Number::Bool)) => {
                Some(CONVERTED)
            }
            (Type::Null, Type::Number(_)) => Some(CONSTRUCTED),
            (_, Type::Pointer(_) | Type::Function(_)) if value.is_null() => Some(CONVERTED),
            (Type::Pointer(from), Type::Pointer(to)) => match (&**from, &**to) {
                (Type::Void, _) | (_, Type::Void) => Some(CONVERTED),
                (Type::Class(from), Type::Class(to)) if self.is_subclass(*from, *to) => {
                    Some(CONVERTED)
                }
                (Type::Array(..), _) if !self.is_cpp() && from.leaf().0 == &**to => {
                    Some(CONSTRUCTED)
                }
                _ => None,
            },
            (Type::Function(from), Type::Function(to)) => {
                self.is_callable_as(from, to).then_some(CONVERTED)
            }
            (Type::Class(from), Type::Class(to)) if self.is_subclass(*from, *to) => Some(CONVERTED),
            (_, &Type::Class(class))
                if may_construct && !self.classes[class].name.starts_with("vector<") =>
            {
                self.has_constructor_for(class, std::slice::from_ref(argument), false)
                    .then_some(CONSTRUCTED)
            }
            _ => None,
        }
    }

    /// `qsort` is given functions whose parameters are pointers to any type.
    fn is_callable_as(&self, from: &super::types::Signature, to: &super::types::Signature) -> bool {
        let fits = |(a, b): (&Declared, &Declared)| {
            let are_pointers =
                a.ty.pointee().is_some() && b.ty.pointee().is_some() && !self.is_cpp();
            (a.ty == b.ty || are_pointers) && a.is_reference == b.is_reference
        };
        let is_result_fit = to.returns.ty == Type::Void || from.returns.ty == to.returns.ty;
        is_result_fit
            && from.parameters.len() == to.parameters.len()
            && from.parameters.iter().zip(&to.parameters).all(fits)
    }

    fn cost_of_list(&mut self, items: &[Argument], to: &Type) -> Option<u32> {
        match (to, items) {
            (&Type::Class(class), _) => {
                let fits = self.takes_as_items(class, items)
                    || self.member(class, CONSTRUCTOR).is_none()
                    || self.has_constructor_for(class, items, true);
                fits.then_some(CONSTRUCTED)
            }
            (Type::Array(..), _) | (_, []) => Some(CONVERTED),
            (_, [item]) => self.cost(item, &to.clone().by_value(), true),
            _ => None,
        }
    }

    /// Whether the class is a container that a braced list of these fills.
    pub(super) fn takes_as_items(&mut self, class: usize, items: &[Argument]) -> bool {
        let (Some(Symbol::Type(item)), Some(_)) =
            (self.member(class, "value_type"), self.member(class, "__append"))
        else {
            return false;
        };
        let item = item.clone().by_value();
        items.iter().all(|argument| self.cost(argument, &item, true).is_some())
    }

    fn has_constructor_for(
        &mut self,
        class: usize,
        arguments: &[Argument],
        may_construct: bool,
    ) -> bool {
        let Some(Symbol::Functions(overloads)) = self.member(class, CONSTRUCTOR).cloned() else {
            return false;
        };
        let receiver = Some(Argument::Value(Typed::value(Type::Class(class), Slot(0))));
        matches!(
            self.choose(
                &Call { overloads: &overloads, explicit: &[], receiver, arguments },
                may_construct
            ),
            Ok(Some(_))
        )
    }

    /// What a parameter, a reference or a result is given.
    pub(super) fn pass(&mut self, argument: Argument, to: &Declared) -> Compiled<Slot> {
        match argument {
            Argument::Value(value) if to.is_indirect() && value.is_lvalue && value.ty == to.ty => {
                Ok(self.address(&value))
            }
            Argument::Value(value)
                if to.is_reference && to.ty.is_object() && self.is_kind_of(&value.ty, &to.ty) =>
            {
                Ok(self.load(&value))
            }
            _ if to.is_indirect() => {
                // A reference to a value that has no place of its own.
                let (value, one) = (self.create_from(&to.ty, argument)?, self.program.int(1));
                Ok(self.native(natives::new_array, &[one, value]))
            }
            _ => self.create_from(&to.ty, argument),
        }
    }

    pub(super) fn is_kind_of(&self, ty: &Type, wanted: &Type) -> bool {
        match (ty, wanted) {
            (Type::Class(class), Type::Class(ancestor)) => self.is_subclass(*class, *ancestor),
            _ => ty == wanted,
        }
    }

    pub(super) fn address(&mut self, value: &Typed) -> Slot {
        match value.place {
            Place::Item { of, index, ref name } => {
                self.code().about(name);
                self.code().binary(Binary::Add, of, index)
            }
            _ if value.ty.is_object() => {
                let object = self.load(value);
                self.native(natives::pointer_to, &[object])
            }
            Place::Slot(variable) => {
                self.code().compute(|to| Instruction::AddressOf { to, variable })
            }
            Place::Field { of, field, .. } => {
                let field = self.program.int(field as usize);
                self.code().binary(Binary::Add, of, field)
            }
        }
    }

    /// Reads a value. An array becomes a pointer to its first cell.
    pub(super) fn decay(&mut self, value: &Typed) -> Typed {
        let mut slot = self.load(value);
        if let Type::Array(..) = value.ty {
            let zero = self.program.int(0);
            slot = self.code().binary(Binary::Add, slot, zero);
            return Typed::value(value.ty.decayed(), slot);
        }
        Typed { constant: value.constant, ..Typed::value(value.ty.clone(), slot) }
    }

    /// To a type that is no object. A cast allows more than an assignment does.
    pub(super) fn convert(&mut self, value: &Typed, to: &Type, is_cast: bool) -> Compiled<Typed> {
        if let Type::Class(class) = value.ty
            && *to == BOOL
            && self.member(class, "operatorbool").is_some()
        {
            return self.call_method(value.clone(), "operatorbool", &[]);
        }
        let value = self.decay(value);
        let from = self.load(&value);
        let slot = match (&value.ty, to) {
            (ty, _) if ty == to => return Ok(value),
            (_, Type::Void) => from,
            (Type::Null, &Type::Number(number)) => {
                return Ok(self.constant(to.clone(), Value::of_integer(number, 0)));
            }
            (Type::Number(_), &Type::Number(number))
            | (Type::Pointer(_) | Type::Function(_), &Type::Number(number @ Number::Bool)) => {
                match value.constant.map(|constant| machine::convert(constant, number, true)) {
                    Some(Ok(constant)) => return Ok(self.constant(to.clone(), constant)),
                    _ => self.code().convert(number, from),
                }
            }
            (_, Type::Pointer(_) | Type::Function(_)) if value.is_null() => {
                self.program.constant(Value::Null)
            }
            (Type::Pointer(item), Type::Pointer(wanted)) if **item == Type::Void => {
                let size = self.size_of(wanted)?;
                let arguments = [
                    from,
                    self.load(&size),
                    self.storage(wanted, false)?,
                    self.storage(wanted, true)?,
                ];
                self.native_on_unset(natives::give_type, &arguments)
            }
            (Type::Pointer(item), Type::Pointer(wanted))
                if matches!(**item, Type::Array(..))
                    && item.leaf() == (wanted, 1)
                    && (is_cast || !self.is_cpp()) =>
            {
                let (zero, name) = (self.program.int(0), "".into());
                let row = Typed::at((**item).clone(), Place::Item { of: from, index: zero, name });
                return Ok(self.decay(&row));
            }
            _ if self
                .cost(&Argument::Value(value.clone()), &to.clone().by_value(), false)
                .is_some_and(|cost| cost < CONSTRUCTED) =>
            {
                from
            }
            (ty, _)
                if (is_cast || !self.is_cpp() || matches!(to, Type::Function(_)))
                    && !ty.is_object()
                    && *ty != Type::Void =>
            {
                // gcc takes these, and what they do depends on how the bytes lie.
                return unsupported(
                    self.span(),
                    &format!("({}) {}", self.type_text(to), self.type_text(ty)),
                );
            }
            (ty, _) => return self.mismatch(ty, to),
        };
        Ok(Typed::value(to.clone(), slot))
    }
}
