//! Operands, `new`, casts and the conditional. Java works everything out from left to right.

use super::classes::OUTER;
use super::names::Owner;
use super::types::{BOOLEAN, INT, Type};
use super::{Compiler, Typed};
use crate::code::{Number, Place, Slot};
use crate::curly::{ClassDeclaration, Expr, ExprKind, Initializer, Lowering, TypeName};
use crate::java::natives;
use crate::machine::{self, Value};
use crate::syntax::{Compiled, unsupported};
use program::Mistake;
use std::rc::Rc;

impl Compiler {
    /// An expression that has been read.
    pub(super) fn value(&mut self, expr: &Expr) -> Compiled<Typed> {
        let typed = self.place(expr)?;
        Ok(Typed { place: Place::Slot(self.load(&typed)), ..typed })
    }

    /// One that keeps its value while `later` is worked out.
    pub(super) fn value_before(&mut self, expr: &Expr, later: &[Expr]) -> Compiled<Typed> {
        let value = self.value(expr)?;
        Ok(self.keep(value, later))
    }

    pub(super) fn keep(&mut self, value: Typed, later: &[Expr]) -> Typed {
        if value.constant.is_some() || !later.iter().any(Expr::may_write) {
            return value;
        }
        let slot = self.load(&value);
        Typed::new(value.ty, self.code().snapshot(slot))
    }

    /// Where the type that is wanted is known. Lambdas and `{1, 2}` need it.
    pub(super) fn value_as(&mut self, expr: &Expr, ty: &Type) -> Compiled<Slot> {
        match (&expr.kind, ty) {
            (ExprKind::Lambda(_) | ExprKind::MethodOf(..), _) => self.function_value(expr, ty),
            (ExprKind::List(items), Type::Array(item)) => {
                let array = self.empty_array(item);
                for expr in items {
                    let value = self.value_as(expr, item)?;
                    self.native(machine::natives::extend_list, &[array, value]);
                    self.code().top = array.0 + 1;
                }
                Ok(array)
            }
            _ => {
                let value = self.value(expr)?;
                self.coerce(&value, ty)
            }
        }
    }

    pub(super) fn empty_array(&mut self, item: &Type) -> Slot {
        let arguments = [self.program.constant(item.zero()), self.program.int(0)];
        self.native(natives::new_array, &arguments)
    }

    pub(super) fn place(&mut self, expr: &Expr) -> Compiled<Typed> {
        self.code().span = expr.span;
        match &expr.kind {
            ExprKind::Literal(Value::Char(code)) => {
                Ok(self.constant(Type::Number(Number::JavaChar), Value::Char(*code)))
            }
            ExprKind::Literal(value) => {
                Ok(self.constant(value.number().map_or(Type::Null, Type::Number), *value))
            }
            ExprKind::Text(bytes) => Ok(Typed::new(
                self.library_type("String"),
                self.program.text(&String::from_utf8_lossy(bytes)),
            )),
            ExprKind::Name(_) | ExprKind::Member(..) => match self.owner(expr) {
                Ok(Owner::Value(value)) => Ok(value),
                // What stands alone is a variable, whatever it looks like.
                Err(ending)
                    if !matches!(
                        (&*ending, &expr.kind),
                        (program::Ending::Unsupported { .. }, ExprKind::Name(_))
                    ) =>
                {
                    Err(ending)
                }
                _ => self.fail(Mistake::Undeclared(expr.spelling().to_string())),
            },
            ExprKind::Index(of, index) => {
                let array = self.value_before(of, std::slice::from_ref(index))?;
                let ty = match &array.ty {
                    Type::Array(item) => (**item).clone(),
                    Type::Unknown => Type::Unknown,
                    other => return self.bad_operands("[]", &[other]),
                };
                let place = Place::Item {
                    of: self.load(&array),
                    index: self.value_as(index, &INT)?,
                    name: expr.spelling(),
                };
                Ok(Typed { ty, place, constant: None })
            }
            ExprKind::Call(callee, arguments) => self.call(expr, callee, arguments),
            ExprKind::Prefix('!', _) | ExprKind::Logical { .. } => {
                Ok(Typed::new(BOOLEAN, self.logical(expr)?))
            }
            ExprKind::Prefix(sign, inner) => self.prefix(*sign, inner),
            ExprKind::Count { operator, is_prefix, target } => {
                self.count(*operator, *is_prefix, target)
            }
            ExprKind::Binary(operator, left, right) => {
                let (a, b) =
                    (self.value_before(left, std::slice::from_ref(right))?, self.value(right)?);
                self.code().span = expr.span;
                self.arithmetic(*operator, &a, &b)
            }
            ExprKind::Compare(test, left, right) => self.compare(*test, left, right),
            ExprKind::Assign(operator, target, value) => self.assign(*operator, target, value),
            ExprKind::Conditional(test, yes, no) => self.conditional(test, yes, no),
            ExprKind::Cast(type_name, inner) => self.cast(type_name, inner),
            ExprKind::New(type_name, Initializer::Arguments(arguments), body) => {
                self.new_object(type_name, arguments, body.as_ref())
            }
            ExprKind::New(type_name, initializer, _) => self.new_array(type_name, initializer),
            ExprKind::InstanceOf(inner, type_name) => {
                let Type::Class(class, _) = self.resolve(type_name)? else {
                    return unsupported(expr.span, "instanceof []");
                };
                let value = self.value(inner)?;
                let arguments = [self.load(&value), self.program.int(class)];
                Ok(Typed::new(BOOLEAN, self.native(natives::is_instance, &arguments)))
            }
            ExprKind::Lambda(_) | ExprKind::MethodOf(..) => {
                Ok(Typed::new(Type::Unknown, self.function_value(expr, &Type::Unknown)?))
            }
            ExprKind::List(_) => self.fail(Mistake::Unexpected("{".to_owned())),
            _ => self.fail(Mistake::Unexpected(",".to_owned())),
        }
    }

    fn cast(&mut self, type_name: &TypeName, inner: &Expr) -> Compiled<Typed> {
        let ty = self.resolve(type_name)?;
        if matches!(inner.kind, ExprKind::Lambda(_) | ExprKind::MethodOf(..)) {
            return Ok(Typed::new(ty.clone(), self.function_value(inner, &ty)?));
        }
        let value = self.value(inner)?;
        let is_general = self.is_assignable(&self.boxed(&ty), &value.ty, false);
        match (&ty, self.number_in(&value.ty)) {
            (&Type::Number(to), from)
                if from
                    .map_or(is_general, |from| (from == Number::Bool) == (to == Number::Bool)) =>
            {
                match value.constant.map(|constant| machine::convert(constant, to, false)) {
                    Some(Ok(constant)) => Ok(self.constant(ty, constant)),
                    _ => Ok(Typed::new(ty, self.convert(&value, to))),
                }
            }
            (Type::Number(_), _) => self.mismatch(&value.ty, &ty),
            (&Type::Class(class, _), _)
                if self.span().line > 0
                    && !matches!(self.number_in(&ty), Some(Number::Short | Number::Byte)) =>
            {
                let arguments = [self.load(&value), self.program.int(class)];
                Ok(Typed::new(ty, self.native(natives::cast, &arguments)))
            }
            _ => Ok(Typed { ty, constant: None, ..value }),
        }
    }

    fn new_array(&mut self, type_name: &TypeName, initializer: &Initializer) -> Compiled<Typed> {
        let ty = self.resolve(type_name)?;
        if let Initializer::Value(list) = initializer {
            return Ok(Typed::new(ty.clone(), self.value_as(list, &ty)?));
        }
        let (mut inner, mut arguments) = (type_name, Vec::new());
        while let TypeName::Array(item, Some(length)) = inner {
            let length = self.value_as(length, &INT)?;
            arguments.push(self.code().snapshot(length));
            inner = item;
        }
        let zero = self.resolve(inner)?.zero();
        arguments.insert(0, self.program.constant(zero));
        Ok(Typed::new(ty, self.native(natives::new_array, &arguments)))
    }

    fn new_object(
        &mut self,
        type_name: &TypeName,
        arguments: &[Expr],
        body: Option<&Rc<ClassDeclaration>>,
    ) -> Compiled<Typed> {
        let (span, written) = (self.span(), self.resolve(type_name)?);
        let Type::Class(named, _) = written else {
            return self.mismatch(&written, &self.library_type("Object"));
        };
        // Strings and boxes are no objects here, so the library makes them.
        if self.classes[named].methods.iter().any(|method| &*method.declaration.name == "$new") {
            return self.call_on(Owner::Class(named), "$new", arguments, None);
        }
        let class = body.map_or(Ok(named), |body| self.local_class(body))?;
        self.code().span = span;
        let ty = if body.is_some() { Type::Class(class, Vec::new()) } else { written.clone() };
        if self.classes[class].declaration.is_interface {
            return self.fail(Mistake::NoMatchingCall(format!("new {}(…)", self.type_text(&ty))));
        }
        self.set_up_class(class);
        let blank = self.program.constant(self.classes[class].blank.unwrap_or(Value::Null));
        let object = Typed::new(ty, self.native(natives::new_instance, &[blank]));
        self.hand_over_captures(&object, class)?;
        if !self.classes[named].declaration.is_interface {
            self.call_constructor(Typed { ty: written, ..object.clone() }, named, arguments)?;
        }
        if body.is_some() {
            self.call_constructor(object.clone(), class, &[])?;
        }
        Ok(object)
    }

    fn hand_over_captures(&mut self, object: &Typed, class: usize) -> Compiled<()> {
        for ancestor in self.classes[class].ancestors.clone() {
            for (index, (name, ty)) in
                self.classes[ancestor].captured.clone().into_iter().enumerate()
            {
                let value = match ty {
                    Type::Class(outer, _) if &*name == OUTER => {
                        self.object_of(outer, &self.classes[class].declaration.name.clone())?
                    }
                    _ => self.place(&Expr::name(self.span(), &name))?,
                };
                let (field, from) =
                    (self.classes[ancestor].fields[index].clone(), self.load(&value));
                let place = self.field_of(object, ancestor, &field, name).place;
                self.code().store(&place, from);
            }
        }
        Ok(())
    }

    /// The type is known only once both branches are, so the first is converted after the second.
    fn conditional(&mut self, test: &Expr, yes: &Expr, no: &Expr) -> Compiled<Typed> {
        let [other, finish_yes, end] = [(); 3].map(|()| self.code().label());
        let result = self.code().register();
        self.branch(test, false, other)?;
        let yes = self.value(yes)?;
        self.code().jump(finish_yes);
        self.code().land(other);
        let no = self.value(no)?;
        let is_small = |value: &Typed, number: Number| matches!(value.constant, Some(Value::Int(constant)) if number < Number::Int && Value::of_integer(number, constant.into()).as_integer() == constant.into());
        let ty = match (self.number_in(&yes.ty), self.number_in(&no.ty)) {
            _ if yes.ty == no.ty => yes.ty.clone(),
            (Some(a), Some(b)) if a == b || is_small(&no, a) => Type::Number(a),
            (Some(_), Some(b)) if is_small(&yes, b) => Type::Number(b),
            (Some(a), Some(b)) if a != Number::Bool && b != Number::Bool => {
                Type::Number(a.common(b))
            }
            _ if yes.ty == Type::Null => self.boxed(&no.ty),
            _ if no.ty == Type::Null => self.boxed(&yes.ty),
            _ => Type::Unknown,
        };
        for (branch, label) in [(no, None), (yes, Some(finish_yes))] {
            if let Some(label) = label {
                self.code().jump(end);
                self.code().land(label);
            }
            let value = if let Type::Number(number) = ty {
                self.convert(&branch, number)
            } else {
                self.load(&branch)
            };
            self.code().copy(result, value);
        }
        self.code().land(end);
        Ok(Typed::new(ty, result))
    }
}
