//! Makes values: first their storage, and then what a constructor or a braced list puts in it.

use super::overloads::Call;
use super::types::{Length, Type};
use super::{Argument, Compiler, Symbol, Typed};
use crate::c::natives;
use crate::code::{Binary, Comparison, Number, Place, Slot};
use crate::curly::{CONSTRUCTOR, Expr, ExprKind, Initializer, Lowering};
use crate::machine::Value;
use crate::syntax::{Compiled, Name, unsupported};
use program::Mistake;
use std::collections::VecDeque;

/// An initializer whose expressions have been compiled.
pub(super) enum Start {
    Default,
    Value(Argument),
    Arguments(Vec<Argument>),
}

fn is_text_for(array: &Type, argument: &Argument) -> bool {
    let is_literal =
        matches!(argument, Argument::Value(Typed { ty: Type::Array(..), constant: Some(_), .. }));
    is_literal && matches!(array.leaf(), (Type::Number(Number::Char | Number::UnsignedChar), 1))
}

impl Compiler {
    pub(super) fn argument(&mut self, expr: &Expr) -> Compiled<Argument> {
        Ok(match &expr.kind {
            ExprKind::List(items) => Argument::List(
                items.iter().map(|item| self.argument(item)).collect::<Compiled<_>>()?,
            ),
            _ => Argument::Value(self.expression(expr)?),
        })
    }

    pub(super) fn start(&mut self, initializer: &Initializer) -> Compiled<Start> {
        Ok(match initializer {
            Initializer::None => Start::Default,
            Initializer::Value(value) => Start::Value(self.argument(value)?),
            Initializer::Arguments(arguments) => {
                Start::Arguments(self.call_arguments(arguments, &[])?)
            }
        })
    }

    /// `int moves[] = {1, 2}` takes its length from the list.
    pub(super) fn with_length(&self, ty: Type, start: &Start) -> Type {
        let (Type::Array(item, Length::Unknown), Start::Value(argument)) = (&ty, start) else {
            return ty;
        };
        let count = match argument {
            Argument::Value(Typed { ty: Type::Array(_, Length::Fixed(count)), .. }) => *count,
            Argument::List(items)
                if let [
                    Argument::Value(Typed { ty: Type::Array(_, Length::Fixed(count)), .. }),
                ] = items[..]
                    && is_text_for(&ty, &items[0]) =>
            {
                count
            }
            Argument::List(items) => {
                let loose =
                    items.iter().filter(|argument| self.is_loose(item, argument)).count() as u64;
                items.len() as u64 - loose + loose.div_ceil(self.cells_in(item).max(1))
            }
            Argument::Value(_) => return ty,
        };
        Type::Array(item.clone(), Length::Fixed(count))
    }

    /// Whether the argument is only the first part of a `ty`, whose own braces were left out.
    fn is_loose(&self, ty: &Type, argument: &Argument) -> bool {
        self.is_aggregate(ty)
            && !is_text_for(ty, argument)
            && matches!(argument, Argument::Value(value) if !(value.ty == *ty && matches!(ty, Type::Class(_))))
    }

    fn is_aggregate(&self, ty: &Type) -> bool {
        match ty {
            Type::Class(class) => {
                self.classes[*class].item.is_none() && self.member(*class, CONSTRUCTOR).is_none()
            }
            _ => ty.is_object(),
        }
    }

    fn cells_in(&self, ty: &Type) -> u64 {
        match ty {
            Type::Array(item, Length::Fixed(count)) => count.saturating_mul(self.cells_in(item)),
            Type::Class(class) if self.is_aggregate(ty) => self.classes[*class]
                .fields
                .iter()
                .fold(0, |sum, field| self.cells_in(&field.ty).saturating_add(sum)),
            _ => 1,
        }
    }

    /// Room for a value, before any constructor.
    pub(super) fn storage(&mut self, ty: &Type, is_zeroed: bool) -> Compiled<Slot> {
        let value = match ty {
            Type::Array(item, length) => {
                let (count, cell) = (self.length_slot(*length)?, self.storage(item, is_zeroed)?);
                return Ok(self.native_on_unset(natives::new_array, &[count, cell]));
            }
            &Type::Class(class) => return self.class_storage(class, is_zeroed),
            Type::Void => return self.mismatch(ty, &super::types::INT),
            Type::Function(_) if self.is_cpp() => Value::Null,
            _ if !is_zeroed => Value::Unset,
            Type::Number(number) => Value::of_integer(*number, 0),
            _ => Value::Null,
        };
        Ok(self.program.constant(value))
    }

    fn length_slot(&mut self, length: Length) -> Compiled<Slot> {
        match length {
            Length::Fixed(count) => Ok(self.program.constant(Value::Long(count as i64))),
            Length::Variable(slot) => Ok(slot),
            Length::Unknown => unsupported(self.span(), "[]"),
        }
    }

    fn class_storage(&mut self, class: usize, is_zeroed: bool) -> Compiled<Slot> {
        if self.classes[class].layout.is_none() {
            return self.fail(Mistake::Undeclared(self.classes[class].name.clone()));
        }
        if self.classes[class].item.is_some() {
            let is_string = self.classes[class].name == "string";
            return Ok(self.native(
                if is_string { natives::new_string } else { crate::machine::natives::new_list },
                &[],
            ));
        }
        let mut arguments = vec![self.program.int(class)];
        for field in self.classes[class].fields.clone() {
            arguments.push(self.storage(&field.ty, is_zeroed)?);
        }
        Ok(self.native_on_unset(natives::new_record, &arguments))
    }

    /// A native whose arguments may be unset.
    pub(super) fn native_on_unset(
        &mut self,
        native: crate::machine::Native,
        arguments: &[Slot],
    ) -> Slot {
        let first = self.code().registers(arguments.len());
        for (index, &from) in arguments.iter().enumerate() {
            self.code().emit(crate::code::Instruction::Copy { to: first.plus(index), from });
        }
        self.current.code.native_at(&mut self.program, native, first, arguments.len())
    }

    pub(super) fn create(&mut self, ty: &Type, start: Start, is_zeroed: bool) -> Compiled<Slot> {
        let (arguments, is_zeroed) = match start {
            Start::Value(argument) => return self.create_from(ty, argument),
            Start::Arguments(mut arguments) => match &arguments[..] {
                [Argument::Value(value)] if !ty.is_object() || self.is_kind_of(&value.ty, ty) => {
                    return self.create_from(ty, arguments.remove(0));
                }
                [Argument::List(items)] if !matches!(ty, &Type::Class(class) if !self.takes_as_items(class, items) && !self.is_aggregate(ty)) =>
                {
                    return self.create_from(ty, arguments.remove(0));
                }
                // `T()` is zero, unless a constructor of the student's sees to it.
                _ => (arguments, is_zeroed || self.is_aggregate(ty) || !ty.is_object()),
            },
            Start::Default => (Vec::new(), is_zeroed),
        };
        let object = self.storage(ty, is_zeroed)?;
        self.construct(object, ty, &arguments)?;
        Ok(object)
    }

    /// A value of its own, which nothing else holds.
    pub(super) fn create_from(&mut self, ty: &Type, argument: Argument) -> Compiled<Slot> {
        let items = match argument {
            Argument::Value(value) if !ty.is_object() => {
                let converted = self.convert(&value, ty, false)?;
                return Ok(self.load(&converted));
            }
            Argument::Value(ref value) if is_text_for(ty, &argument) => self.characters(value),
            Argument::Value(value)
                if self.is_kind_of(&value.ty, ty) && matches!(ty, Type::Class(_)) =>
            {
                let object = self.load(&value);
                return Ok(if value.is_lvalue {
                    self.native(natives::copy, &[object])
                } else {
                    object
                });
            }
            Argument::Value(ref value)
                if self.cost(&argument, &ty.clone().by_value(), true).is_none()
                    || self.is_aggregate(ty) =>
            {
                return self.mismatch(&value.ty, ty);
            }
            Argument::Value(_) => return self.create(ty, Start::Arguments(vec![argument]), false),
            Argument::List(mut items) => match &items[..] {
                [item]
                    if !ty.is_object()
                        || is_text_for(ty, item)
                        || matches!(item, Argument::Value(value) if value.ty == *ty) =>
                {
                    return self.create_from(ty, items.remove(0));
                }
                _ => items,
            },
        };
        let object = self.storage(ty, true)?;
        if self.is_aggregate(ty) {
            let mut items = VecDeque::from(items);
            self.fill(object, ty, &mut items)?;
            if !items.is_empty() && self.is_cpp() {
                return self
                    .fail(Mistake::Mismatch { from: "{…}".to_owned(), to: self.type_text(ty) });
            }
        } else if let &Type::Class(class) = ty
            && self.takes_as_items(class, &items)
        {
            // A container of a fixed size starts empty, and is filled up afterwards.
            let is_fixed = self.member(class, "__fill_up").is_some();
            if !is_fixed {
                self.construct(object, ty, &[])?;
            }
            let top = self.code().top;
            for item in items {
                self.call_method(Typed::value(ty.clone(), object), "__append", &[item])?;
                self.code().top = top;
            }
            if is_fixed {
                self.construct(object, ty, &[])?;
            }
        } else {
            self.construct(object, ty, &items)?;
        }
        Ok(object)
    }

    /// Of a string literal, without its final zero.
    fn characters(&mut self, literal: &Typed) -> Vec<Argument> {
        let cells =
            literal.constant.map_or(Vec::new(), |object| self.program.heap.cells(object).to_vec());
        cells[..cells.len().saturating_sub(1)]
            .iter()
            .map(|&cell| Argument::Value(self.number(cell)))
            .collect()
    }

    /// Takes as many of the items as an array or a plain struct has room for.
    fn fill(&mut self, object: Slot, ty: &Type, items: &mut VecDeque<Argument>) -> Compiled<()> {
        let (top, name) = (self.code().top, Name::from(""));
        let mut filled = 0;
        while let Some(next) = items.front() {
            let (part, place) = match ty {
                Type::Array(_, Length::Fixed(count)) if filled as u64 == *count => break,
                Type::Array(item, _) => (
                    (**item).clone(),
                    Place::Item { of: object, index: self.program.int(filled), name: name.clone() },
                ),
                &Type::Class(class) if let Some(field) = self.classes[class].fields.get(filled) => {
                    (
                        field.ty.clone(),
                        Place::Field { of: object, field: filled as u32, name: name.clone() },
                    )
                }
                _ => break,
            };
            if self.is_loose(&part, next) && self.cells_in(&part) > 0 {
                let inner = self.code().load(&place);
                self.fill(inner, &part, items)?;
            } else if let Some(item) = items.pop_front() {
                let value = self.create_from(&part, item)?;
                self.code().store(&place, value);
            }
            self.code().top = top;
            filled += 1;
        }
        match *ty {
            Type::Class(class) => self.start_fields(object, class, filled, &[]),
            _ => self.construct_items(object, ty, filled),
        }
    }

    /// Runs the constructor that the arguments choose, on storage that is there.
    pub(super) fn construct(
        &mut self,
        object: Slot,
        ty: &Type,
        arguments: &[Argument],
    ) -> Compiled<()> {
        match *ty {
            Type::Class(class)
                if let Some(Symbol::Functions(overloads)) =
                    self.member(class, CONSTRUCTOR).cloned() =>
            {
                let receiver = Some(Argument::Value(Typed::value(ty.clone(), object)));
                self.call_overloads(
                    &self.type_text(ty),
                    &Call { overloads: &overloads, explicit: &[], receiver, arguments },
                )
                .map(drop)
            }
            _ if !arguments.is_empty() => {
                self.no_matching_call(&self.type_text(ty), self.is_library_class(ty), arguments)
            }
            Type::Class(class) => self.construct_fields(object, class, &[]),
            _ => self.construct_items(object, ty, 0),
        }
    }

    fn construct_items(&mut self, array: Slot, ty: &Type, first: usize) -> Compiled<()> {
        let Type::Array(item, length) = ty else { return Ok(()) };
        if !self.needs_construction(item) {
            return Ok(());
        }
        let (count, first, one) =
            (self.length_slot(*length)?, self.program.int(first), self.program.int(1));
        let (index, top, end) = (self.code().register(), self.code().label(), self.code().label());
        self.code().copy(index, first);
        self.code().land(top);
        let has_more = self.code().compare(Comparison::Less, index, count);
        self.code().jump_if(has_more, false, end);
        let object = self.code().load(&Place::Item { of: array, index, name: "".into() });
        self.construct(object, item, &[])?;
        let next = self.code().binary(Binary::Add, index, one);
        self.code().deliver(index, next);
        self.code().jump(top);
        self.code().land(end);
        Ok(())
    }

    /// What happens before a constructor's body: the parent, and then each field.
    pub(super) fn construct_fields(
        &mut self,
        object: Slot,
        class: usize,
        listed: &[(Name, Initializer)],
    ) -> Compiled<()> {
        let parent = self.classes[class].parent;
        let parent_name = parent.map(|parent| self.classes[parent].declaration.name.clone());
        for (name, _) in listed {
            if Some(name) != parent_name.as_ref()
                && !self.classes[class].fields.iter().any(|field| field.name == *name)
            {
                return unsupported(self.span(), &format!(": {name}(…)"));
            }
        }
        if let Some(parent) = parent {
            let arguments = match listed
                .iter()
                .find(|entry| Some(&entry.0) == parent_name.as_ref())
                .map(|entry| self.start(&entry.1))
                .transpose()?
            {
                Some(Start::Arguments(arguments) | Start::Value(Argument::List(arguments))) => {
                    arguments
                }
                _ => Vec::new(),
            };
            self.construct(object, &Type::Class(parent), &arguments)?;
        }
        self.start_fields(
            object,
            class,
            parent.map_or(0, |parent| self.classes[parent].fields.len()),
            listed,
        )
    }

    fn start_fields(
        &mut self,
        object: Slot,
        class: usize,
        first: usize,
        listed: &[(Name, Initializer)],
    ) -> Compiled<()> {
        let top = self.code().top;
        for (index, field) in self.classes[class].fields.clone().into_iter().enumerate().skip(first)
        {
            let place = Place::Field { of: object, field: index as u32, name: field.name.clone() };
            let start = match listed.iter().find(|entry| entry.0 == field.name) {
                Some((_, initializer)) => self.start(initializer)?,
                None if matches!(field.initializer, Initializer::None) => Start::Default,
                None => self.default_of_field(object, class, &field.initializer)?,
            };
            if !matches!(start, Start::Default) {
                let value = self.create(&field.ty, start, false)?;
                self.code().store(&place, value);
            } else if self.needs_construction(&field.ty) {
                let inner = self.code().load(&place);
                self.construct(inner, &field.ty, &[])?;
            }
            self.code().top = top;
        }
        Ok(())
    }

    /// It is compiled into whatever makes the object, and may use the fields before it.
    fn default_of_field(
        &mut self,
        object: Slot,
        class: usize,
        initializer: &Initializer,
    ) -> Compiled<Start> {
        if self.nesting > super::classes::MOST_NESTED {
            return crate::syntax::too_nested(self.span());
        }
        let mut context = self.context_of(class);
        let this = super::Variable {
            slot: object,
            declared: Type::Class(class).by_reference(),
            constant: None,
            span: Default::default(),
        };
        context.bindings.push(("this".into(), Symbol::Variable(this)));
        self.nesting += 1;
        let start = self.in_context(context, |this| this.start(initializer));
        self.nesting -= 1;
        start
    }
}
