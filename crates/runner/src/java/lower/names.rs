//! Finds what a name means: a variable, a field of this class or of one around it, or a class.

use super::classes::{Field, OUTER, Storage};
use super::types::{INT, Type};
use super::{Compiler, Typed};
use crate::code::{Place, Unary};
use crate::curly::{Expr, ExprKind, Lowering};
use crate::java::natives;
use crate::syntax::{Compiled, Name, unsupported};
use program::Mistake;

/// What stands before a dot.
pub(super) enum Owner {
    Value(Typed),
    Class(usize),
}

impl Compiler {
    /// The current class, and those that it is inside.
    pub(super) fn classes_around(&self) -> Vec<usize> {
        std::iter::successors(self.current.class, |&class| self.classes[class].outer).collect()
    }

    pub(super) fn find_class(&self, name: &str) -> Option<usize> {
        if let Some((outer, inner)) = name.rsplit_once('.') {
            return self.nested_class(self.find_class(outer)?, inner);
        }
        let local = self
            .current
            .local_classes
            .iter()
            .rev()
            .find(|entry| &*entry.0 == name)
            .map(|entry| entry.1);
        let is_library = self.current.class.is_some_and(|class| self.classes[class].is_library());
        let own = if is_library { None } else { self.own.get(name) };
        local
            .or_else(|| {
                self.classes_around().into_iter().find_map(|class| self.nested_class(class, name))
            })
            .or(own.or(self.library.get(name)).copied())
    }

    fn nested_class(&self, class: usize, name: &str) -> Option<usize> {
        let all = [class].into_iter().chain(self.classes[class].ancestors.iter().copied());
        all.flat_map(|class| &self.classes[class].nested)
            .copied()
            .find(|&inner| &*self.classes[inner].declaration.name == name)
    }

    pub(super) fn local(&self, name: &str) -> Option<&Typed> {
        self.current.scopes.iter().rev().find_map(|scope| scope.get(name))
    }

    /// With the class that declares it.
    fn find_field(&self, class: usize, name: &str) -> Option<(usize, Field)> {
        self.classes[class].ancestors.iter().find_map(|&ancestor| {
            let field = self.classes[ancestor].fields.iter().rfind(|field| &*field.name == name)?;
            Some((ancestor, field.clone()))
        })
    }

    pub(super) fn imported_classes(&self) -> Vec<usize> {
        let is_library = self.current.class.is_some_and(|class| self.classes[class].is_library());
        self.static_imports
            .iter()
            .filter(|_name| !is_library)
            .filter_map(|name| self.find_class(name))
            .collect()
    }

    /// `this`, or the object of `class` that it is inside. `wanted` is the member that needs it.
    pub(super) fn object_of(&mut self, class: usize, wanted: &str) -> Compiled<Typed> {
        let mut object = self.local("this").cloned();
        while let Some(inner @ Typed { ty: Type::Class(own, _), .. }) = &object {
            if self.is_subclass(*own, class) {
                return Ok(inner.clone());
            }
            let outer =
                self.classes[*own].fields.iter().find(|field| &*field.name == OUTER).cloned();
            object = outer.map(|field| self.field_of(inner, *own, &field, OUTER.into()));
        }
        self.fail(Mistake::NeedsObject(wanted.to_owned()))
    }

    pub(super) fn field_of(
        &mut self,
        object: &Typed,
        declarer: usize,
        field: &Field,
        name: Name,
    ) -> Typed {
        let ty = field.ty.with(&self.bindings(&object.ty, declarer));
        match field.storage {
            Storage::Cell(cell) => Typed {
                ty,
                place: Place::Field { of: self.load(object), field: cell, name },
                constant: None,
            },
            Storage::Global(slot) => {
                if self.current.class != Some(declarer) {
                    self.set_up_class(declarer);
                }
                Typed::new(ty, slot)
            }
        }
    }

    pub(super) fn owner(&mut self, expr: &Expr) -> Compiled<Owner> {
        self.code().span = expr.span;
        match &expr.kind {
            ExprKind::Name(name) => self.name(name),
            ExprKind::Member(of, name) => {
                let owner = self.owner(of)?;
                self.code().span = expr.span;
                self.member(owner, name, expr.spelling())
            }
            _ => self.place(expr).map(Owner::Value),
        }
    }

    fn name(&mut self, name: &Name) -> Compiled<Owner> {
        if &**name == "super"
            && let Some(class) = self.current.class
        {
            let parent = self.classes[class]
                .parents
                .first()
                .map_or(Type::Unknown, |parent| parent.with(&[]));
            return Ok(Owner::Value(Typed { ty: parent, ..self.object_of(class, name)? }));
        }
        if let Some(local) = self.local(name) {
            return Ok(Owner::Value(local.clone()));
        }
        for class in [self.classes_around(), self.imported_classes()].concat() {
            if let Some((declarer, field)) = self.find_field(class, name) {
                let object = if let Storage::Cell(_) = field.storage {
                    self.object_of(class, name)?
                } else {
                    Typed::new(Type::Void, crate::code::DISCARD)
                };
                return Ok(Owner::Value(self.field_of(&object, declarer, &field, name.clone())));
            }
        }
        match self.find_class(name) {
            Some(class) => Ok(Owner::Class(class)),
            None if &**name == "this" => self.fail(Mistake::NeedsObject(name.to_string())),
            None => self.unknown_class(name),
        }
    }

    fn member(&mut self, owner: Owner, name: &Name, spelling: Name) -> Compiled<Owner> {
        let (object, has_object) = match owner {
            Owner::Class(class) if &**name == "this" => {
                return self.object_of(class, name).map(Owner::Value);
            }
            Owner::Class(_) if &**name == "class" => return unsupported(self.span(), ".class"),
            Owner::Class(class) if let Some(inner) = self.nested_class(class, name) => {
                return Ok(Owner::Class(inner));
            }
            Owner::Class(class) => {
                (Typed::new(Type::Class(class, Vec::new()), crate::code::DISCARD), false)
            }
            Owner::Value(object) => (object, true),
        };
        Ok(Owner::Value(match &object.ty {
            Type::Array(_) if &**name == "length" => {
                let array = self.load(&object);
                self.code().about(&spelling);
                Typed::new(INT, self.code().unary(Unary::Length, array))
            }
            Type::Unknown => {
                let arguments = [self.load(&object), self.program.text(name)];
                Typed::new(Type::Unknown, self.native(natives::field_named, &arguments))
            }
            &Type::Class(class, _)
                if let Some((declarer, field)) = self.find_field(class, name) =>
            {
                if !has_object && matches!(field.storage, Storage::Cell(_)) {
                    return self.fail(Mistake::NeedsObject(name.to_string()));
                }
                self.field_of(&object, declarer, &field, spelling)
            }
            other => return self.no_member(other, name),
        }))
    }

    /// Our library is not the whole of the real one, so what it lacks is not the student's mistake.
    pub(super) fn no_member<T>(&self, owner: &Type, name: &str) -> Compiled<T> {
        if self.may_be_our_gap(owner) && !matches!(name, "length" | "size") {
            return unsupported(self.span(), &format!("{}.{name}", self.type_text(owner)));
        }
        self.fail(Mistake::NoMember { owner: self.type_text(owner), name: name.to_owned() })
    }

    pub(super) fn may_be_our_gap(&self, owner: &Type) -> bool {
        let Type::Class(class, _) = owner else { return false };
        let is_library = |&ancestor: &usize| {
            self.classes[ancestor].is_library()
                && ancestor != self.library["Object"]
                && !self.classes[ancestor].declaration.is_interface
        };
        self.classes[*class].is_library() || self.classes[*class].ancestors.iter().any(is_library)
    }
}
