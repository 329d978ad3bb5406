//! Names, members, indices and the other operands.

use super::initialize::Start;
use super::types::{BOOL, Length, Signature, Type};
use super::{Argument, Compiler, Symbol, Typed, Variable};
use crate::c::natives;
use crate::code::{Comparison, FunctionBuilder, Number, Place};
use crate::curly::{Expr, ExprKind, Initializer, Lowering, TypeName};
use crate::machine::{C_ARRAY, Kind, Object, Value};
use crate::syntax::{Compiled, Name, unsupported};
use program::Mistake;

impl Compiler {
    pub(super) fn expression(&mut self, expr: &Expr) -> Compiled<Typed> {
        self.code().span = expr.span;
        match &expr.kind {
            ExprKind::Literal(value) => Ok(self.number(*value)),
            ExprKind::Text(bytes) => Ok(self.text(bytes)),
            ExprKind::Name(name) if &**name == "this" => {
                let this = self.this(name)?;
                Ok(Typed::value(this.ty.clone().pointer(), self.address(&this)))
            }
            ExprKind::Name(name) => {
                let symbol = self.symbol(name)?;
                self.value_of(name, symbol)
            }
            ExprKind::Scoped(owner, name) => {
                let symbol = self.scoped_symbol(owner, name)?;
                self.value_of(name, symbol)
            }
            ExprKind::Member(of, name) => {
                let owner = self.expression(of)?;
                self.member_of(&owner, name, expr.spelling())
            }
            ExprKind::Index(of, index) => self.index(expr, of, index),
            ExprKind::Call(callee, arguments) => self.call(expr, callee, arguments),
            ExprKind::Prefix('!', _) | ExprKind::Logical { .. } => {
                Ok(Typed::value(BOOL, self.logical(expr)?))
            }
            ExprKind::Prefix(sign, inner) => self.prefix(expr, *sign, inner),
            ExprKind::Count { operator, is_prefix, target } => {
                self.count(*operator, *is_prefix, target)
            }
            ExprKind::Binary(operator, left, right) => self.binary(expr, *operator, left, right),
            ExprKind::Compare(test, left, right) => self.compare(expr, *test, left, right),
            ExprKind::Assign(operator, target, value) => {
                self.assign(expr, *operator, target, value)
            }
            ExprKind::Conditional(test, yes, no) => self.conditional(test, yes, no),
            ExprKind::Comma(first, second) => {
                self.effect(first)?;
                self.expression(second)
            }
            ExprKind::Cast(type_name, inner) => {
                let argument = self.argument(inner)?;
                self.cast(type_name, Start::Value(argument))
            }
            ExprKind::Construct(type_name, initializer) => {
                let start = self.start(initializer)?;
                self.cast(type_name, start)
            }
            ExprKind::New(type_name, initializer, _) => self.new_object(type_name, initializer),
            ExprKind::Delete(inner) => {
                let pointer = self.expression(inner)?;
                let pointer = self.convert(&pointer, &Type::Void.pointer(), false)?;
                let pointer = self.load(&pointer);
                Ok(Typed::value(Type::Void, self.native(natives::free, &[pointer])))
            }
            ExprKind::SizeOfType(type_name) => {
                let ty = self.resolve(type_name)?;
                self.size_of(&ty)
            }
            ExprKind::SizeOf(inner) => {
                // It is compiled for its type, and the instructions are thrown away.
                let scratch = FunctionBuilder::new("", expr.span);
                let code = std::mem::replace(&mut self.current.code, scratch);
                let typed = self.expression(inner);
                self.current.code = code;
                self.size_of(&typed?.ty)
            }
            ExprKind::Lambda(lambda) => self.lambda(lambda),
            ExprKind::List(_) => unsupported(expr.span, "{…}"),
            ExprKind::Instance(name, _) => unsupported(expr.span, name),
            ExprKind::MethodOf(..) | ExprKind::InstanceOf(..) => {
                self.fail(Mistake::Unexpected("instanceof".to_owned()))
            }
        }
    }

    fn text(&mut self, bytes: &[u8]) -> Typed {
        let cells: Vec<Value> = bytes
            .iter()
            .chain(&[0])
            .map(|&byte| Value::of_integer(Number::Char, byte.into()))
            .collect();
        let ty = Type::Array(Type::Number(Number::Char).into(), Length::Fixed(cells.len() as u64));
        let object = self.program.heap.add(Object { kind: Kind::List, cells, class: C_ARRAY });
        Typed { is_lvalue: true, ..self.constant(ty, object) }
    }

    pub(super) fn symbol(&mut self, name: &str) -> Compiled<Symbol> {
        match self.find(name) {
            // Functions are compiled after the whole file is read, and must not see what comes later in it.
            Some(Symbol::Variable(variable)) if self.is_declared_later(variable.span) => {
                self.fail(Mistake::Undeclared(name.to_owned()))
            }
            Some(symbol) => Ok(symbol.clone()),
            None => self.fail(Mistake::Undeclared(name.to_owned())),
        }
    }

    pub(super) fn is_declared_later(&self, declared_at: program::Span) -> bool {
        self.span().line > 0
            && declared_at.line > self.span().line
            && self.current.context.class.is_none()
    }

    pub(super) fn scoped_symbol(&mut self, owner: &TypeName, name: &str) -> Compiled<Symbol> {
        match self.resolve(owner)? {
            Type::Class(class) => self
                .member(class, name)
                .cloned()
                .map_or_else(|| self.no_member(&Type::Class(class), name), Ok),
            // An enum's names are constants beside it.
            _ => self.symbol(name),
        }
    }

    pub(super) fn variable_value(&mut self, name: &Name, variable: &Variable) -> Typed {
        let ty = variable.declared.ty.clone();
        if variable.declared.is_indirect() {
            return Typed::at(
                ty,
                Place::Item { of: variable.slot, index: self.program.int(0), name: name.clone() },
            );
        }
        let is_lvalue = !variable.declared.is_const || ty.is_object();
        Typed { ty, place: Place::Slot(variable.slot), is_lvalue, constant: variable.constant }
    }

    /// The object that the current method was called on. `wanted` is the member that needs it.
    pub(super) fn this(&mut self, wanted: &str) -> Compiled<Typed> {
        match self.find("this").cloned() {
            Some(Symbol::Variable(this)) => Ok(self.variable_value(&"this".into(), &this)),
            _ => self.fail(Mistake::NeedsObject(wanted.to_owned())),
        }
    }

    pub(super) fn value_of(&mut self, name: &Name, symbol: Symbol) -> Compiled<Typed> {
        match symbol {
            Symbol::Variable(variable) => Ok(self.variable_value(name, &variable)),
            Symbol::Field(..) => {
                let this = self.this(name)?;
                self.member_of(&this, name, name.clone())
            }
            Symbol::Functions(overloads) => {
                let overload = &self.overloads[overloads[0]];
                let is_plain = overload.declaration.type_parameters.is_empty()
                    && overload.this.is_none()
                    && overload.declaration.body.is_some();
                if overloads.len() > 1 || !is_plain {
                    // A variable called `count` that was never declared is the likelier cause.
                    return if overload.context.is_library {
                        self.fail(Mistake::Undeclared(name.to_string()))
                    } else {
                        unsupported(self.span(), name)
                    };
                }
                let (parameters, instance) =
                    (self.parameters_of(overloads[0], &[])?, self.instance(overloads[0], &[])?);
                let returns =
                    self.instances[instance].returns.clone().unwrap_or(Type::Void.by_value());
                let function =
                    self.program.constant(Value::Function(self.instances[instance].function));
                Ok(Typed::value(Type::Function(Signature { parameters, returns }.into()), function))
            }
            Symbol::Type(_) | Symbol::Template(_) => {
                self.fail(Mistake::Undeclared(name.to_string()))
            }
        }
    }

    pub(super) fn member_of(
        &mut self,
        owner: &Typed,
        name: &Name,
        spelling: Name,
    ) -> Compiled<Typed> {
        let Type::Class(class) = owner.ty else { return self.no_member(&owner.ty, name) };
        match self.member(class, name).cloned() {
            Some(Symbol::Field(field, ty)) => {
                Ok(Typed::at(ty, Place::Field { of: self.load(owner), field, name: spelling }))
            }
            Some(Symbol::Variable(variable)) => Ok(self.variable_value(name, &variable)),
            Some(Symbol::Functions(_)) => self.fail(Mistake::Expected("(".to_owned())),
            _ => self.no_member(&owner.ty, name),
        }
    }

    fn index(&mut self, expr: &Expr, of: &Expr, index: &Expr) -> Compiled<Typed> {
        let owner = self.expression(of)?;
        let item = match owner.ty {
            Type::Class(class) => self.classes[class].item.clone(),
            _ => owner.ty.pointee().cloned(),
        };
        let Some(item) = item else {
            let index = self.argument(index)?;
            self.code().span = expr.span;
            return self.overloaded("[]", owner, &[index]);
        };
        let (of, mut index) = (self.load(&owner), self.expression(index)?);
        self.code().span = expr.span;
        if matches!(
            (&owner.ty, &index.ty),
            (Type::Class(_), Type::Number(Number::Float | Number::Double))
        ) {
            index = self.convert(&index, &super::types::SIZE, false)?;
        }
        if !index.ty.is_integer() {
            return self.bad_operands("[]", &[&owner.ty, &index.ty]);
        }
        Ok(Typed::at(item, Place::Item { of, index: self.load(&index), name: expr.spelling() }))
    }

    fn cast(&mut self, type_name: &TypeName, start: Start) -> Compiled<Typed> {
        let ty = self.resolve(type_name)?;
        let ty = self.with_length(ty, &start);
        let only = match &start {
            Start::Value(only) => std::slice::from_ref(only),
            Start::Arguments(arguments) => arguments,
            Start::Default => &[],
        };
        match only {
            [Argument::Value(value)] if !ty.is_object() => self.convert(value, &ty, true),
            _ => Ok(Typed::value(ty.clone(), self.create(&ty, start, false)?)),
        }
    }

    fn new_object(&mut self, type_name: &TypeName, initializer: &Initializer) -> Compiled<Typed> {
        let (ty, start) = (self.resolve(type_name)?, self.start(initializer)?);
        let ty = self.with_length(ty, &start);
        let mut array = Typed::value(ty.clone(), self.create(&ty, start, false)?);
        if !matches!(ty, Type::Array(..)) {
            let arguments = [self.program.int(1), self.load(&array)];
            array = Typed::value(
                Type::Array(ty.into(), Length::Fixed(1)),
                self.native_on_unset(natives::new_array, &arguments),
            );
        }
        Ok(self.decay(&array))
    }

    /// The type is known only once both branches are, so the first is converted after the second.
    fn conditional(&mut self, test: &Expr, yes: &Expr, no: &Expr) -> Compiled<Typed> {
        let [other, finish_yes, end] = [(); 3].map(|()| self.code().label());
        let result = self.code().register();
        self.branch(test, false, other)?;
        let yes = self.expression(yes)?;
        self.code().jump(finish_yes);
        self.code().land(other);
        let no = self.expression(no)?;
        let ty = match (yes.ty.decayed(), no.ty.decayed()) {
            (Type::Number(a), Type::Number(b)) if a != b => Type::Number(a.common(b)),
            (Type::Null | Type::Number(_), ty @ Type::Pointer(_))
            | (Type::Pointer(_), ty @ Type::Class(_))
            | (ty, _) => ty,
        };
        let is_lvalue = yes.is_lvalue && no.is_lvalue && matches!(ty, Type::Class(_));
        let declared = if is_lvalue { ty.clone().by_reference() } else { ty.clone().by_value() };
        for (branch, label) in [(no, None), (yes, Some(finish_yes))] {
            if let Some(label) = label {
                self.code().jump(end);
                self.code().land(label);
            }
            let value = self.pass(Argument::Value(branch), &declared)?;
            self.code().copy(result, value);
        }
        self.code().land(end);
        Ok(Typed { is_lvalue, ..Typed::value(ty, result) })
    }

    fn compare(
        &mut self,
        expr: &Expr,
        test: Comparison,
        left: &Expr,
        right: &Expr,
    ) -> Compiled<Typed> {
        let (a, b) = self.operands(expr, left, right)?;
        if matches!(a.ty, Type::Class(_)) || matches!(b.ty, Type::Class(_)) {
            return self.overloaded(test.sign(), a, &[Argument::Value(b)]);
        }
        let is_pointer = |value: &Typed| !matches!(value.ty, Type::Number(_) | Type::Void);
        let is_zero = |value: &Typed| {
            value.ty == Type::Null || value.constant.and_then(Value::integer) == Some(0)
        };
        if (is_pointer(&a) != is_pointer(&b) && !is_zero(&a) && !is_zero(&b))
            || a.ty == Type::Void
            || b.ty == Type::Void
        {
            return self.bad_operands(test.sign(), &[&a.ty, &b.ty]);
        }
        // A number is compared with NULL as with 0.
        let [a, b] = [(&a, &b), (&b, &a)].map(|(value, other)| {
            if value.ty == Type::Null && !is_pointer(other) {
                self.program.int(0)
            } else {
                self.load(value)
            }
        });
        Ok(Typed::value(BOOL, self.code().compare(test, a, b)))
    }
}
