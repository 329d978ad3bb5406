//! Calls of methods and constructors.

use super::classes::Method;
use super::names::Owner;
use super::overloads::{Argument, Round, declared_types};
use super::types::{INT, Type};
use super::{Compiler, Typed};
use crate::code::{Instruction, Slot, Unary};
use crate::curly::{CONSTRUCTOR, Expr, ExprKind, Lowering};
use crate::java::natives;
use crate::machine;
use crate::syntax::{Compiled, Name, unsupported};
use program::Mistake;

impl Compiler {
    pub(super) fn call(
        &mut self,
        expr: &Expr,
        callee: &Expr,
        arguments: &[Expr],
    ) -> Compiled<Typed> {
        match &callee.kind {
            ExprKind::Member(of, name) => {
                let owner = self.owner(of)?;
                self.code().span = expr.span;
                self.call_on(owner, name, arguments, Some(of.spelling()))
            }
            ExprKind::Name(name) => {
                let around = [self.classes_around(), self.imported_classes()].concat();
                let Some(class) =
                    around.into_iter().find(|&class| !self.methods_named(class, name).is_empty())
                else {
                    let may_be_imported = !self.static_imports.is_empty()
                        || self.current.class.is_some_and(|class| {
                            self.may_be_our_gap(&Type::Class(class, Vec::new()))
                        });
                    return if may_be_imported {
                        unsupported(expr.span, name)
                    } else {
                        self.fail(Mistake::Undeclared(name.to_string()))
                    };
                };
                let are_all_static = self
                    .methods_named(class, name)
                    .iter()
                    .all(|method| method.declaration.is_static);
                let object = if are_all_static { None } else { self.object_of(class, name).ok() };
                self.call_on(
                    object.map_or(Owner::Class(class), Owner::Value),
                    name,
                    arguments,
                    None,
                )
            }
            _ => self.fail(Mistake::Unexpected("(".to_owned())),
        }
    }

    pub(super) fn call_constructor(
        &mut self,
        object: Typed,
        class: usize,
        arguments: &[Expr],
    ) -> Compiled<()> {
        let ty = if matches!(object.ty, Type::Class(own, _) if own == class) {
            object.ty.clone()
        } else {
            Type::Class(class, Vec::new())
        };
        self.call_on(Owner::Value(Typed { ty, ..object }), CONSTRUCTOR, arguments, None).map(drop)
    }

    /// `subject` is how the source spells the owner.
    pub(super) fn call_on(
        &mut self,
        owner: Owner,
        name: &str,
        exprs: &[Expr],
        subject: Option<Name>,
    ) -> Compiled<Typed> {
        let span = self.span();
        let (ty, object) = match owner {
            Owner::Class(class) => (Type::Class(class, Vec::new()), None),
            Owner::Value(object) => {
                let loaded = Typed::new(object.ty.clone(), self.load(&object));
                let kept = self.keep(loaded, exprs);
                (object.ty, Some(self.load(&kept)))
            }
        };
        let mut arguments = Vec::new();
        for (index, expr) in exprs.iter().enumerate() {
            let is_function = matches!(expr.kind, ExprKind::Lambda(_) | ExprKind::MethodOf(..));
            arguments.push(if is_function {
                Argument::Function(expr)
            } else {
                Argument::Value(self.value_before(expr, &exprs[index + 1..])?)
            });
        }
        self.code().span = span;
        let methods = match (&ty, object) {
            (Type::Unknown, Some(object)) => return self.call_loosely(object, name, arguments),
            (Type::Array(_), Some(array)) if name == "clone" => {
                let length = self.code().unary(Unary::Length, array);
                return Ok(Typed::new(ty, self.native(natives::resized, &[array, length])));
            }
            (Type::Array(_), _) => self.methods_named(self.library["Object"], name),
            (&Type::Class(class, _), _) => self.methods_named(class, name),
            _ => Vec::new(),
        };
        if methods.is_empty() {
            return self.no_member(&ty, name);
        }
        let Some((method, round)) = self.choose(&methods, &ty, &arguments) else {
            return self.no_matching_call(&ty, name, &arguments);
        };
        if object.is_none() && !method.declaration.is_static {
            return self.fail(Mistake::NeedsObject(name.to_owned()));
        }
        let (returns, mut values) = self.pass(&method, round, &ty, arguments)?;
        self.code().span = span;
        if let (Some(object), false) = (object, method.declaration.is_static) {
            values.insert(0, object);
        }
        let result = self.emit_call(&method, &values, subject)?;
        Ok(Typed::new(returns, result))
    }

    /// Converts the arguments, and says what the method returns for them.
    fn pass(
        &mut self,
        method: &Method,
        round: Round,
        receiver: &Type,
        arguments: Vec<Argument>,
    ) -> Compiled<(Type, Vec<Slot>)> {
        let (declared, own_names) = (
            declared_types(method, arguments.len(), round).unwrap_or_default(),
            &method.declaration.type_parameters,
        );
        let mut inferred = Vec::new();
        for (pattern, argument) in declared.iter().zip(&arguments) {
            if let Argument::Value(value) = argument {
                self.infer(pattern, &value.ty, own_names, &mut inferred);
            }
        }
        let mut bindings = self.bindings(receiver, method.class);
        bindings.retain(|binding| !own_names.contains(&binding.0));
        bindings.extend(inferred);
        let mut values = Vec::new();
        for (pattern, argument) in declared.iter().zip(arguments) {
            values.push(match (argument, pattern) {
                (Argument::Function(expr), _) => {
                    self.function_value(expr, &pattern.with(&bindings))?
                }
                (Argument::Value(value), &Type::Number(number)) => self.convert(&value, number),
                (Argument::Value(value), _) => self.load(&value),
            });
        }
        if round == Round::WithDots
            && let Some(Type::Array(item)) = method.parameters.last()
        {
            let rest =
                [vec![self.empty_array(item)], values.split_off(method.parameters.len() - 1)]
                    .concat();
            values.push(self.native(machine::natives::extend_list, &rest));
        }
        Ok((method.returns.with(&bindings), values))
    }

    fn emit_call(
        &mut self,
        method: &Method,
        values: &[Slot],
        subject: Option<Name>,
    ) -> Compiled<Slot> {
        let (declaration, count) = (&method.declaration, values.len() as u16);
        if method.is_native() {
            return match natives::named(&declaration.name) {
                Some(native) => Ok(self.native(native, values)),
                None if &*declaration.name == "abs" => Ok(self.code().unary(Unary::Abs, values[0])),
                None => unsupported(self.span(), &declaration.name),
            };
        }
        if declaration.is_static && self.current.class != Some(method.class) {
            self.set_up_class(method.class);
        }
        let is_direct = declaration.is_static
            || &*declaration.name == CONSTRUCTOR
            || subject.as_deref() == Some("super")
            || (subject.is_none() && self.is_only_one(method));
        if is_direct && declaration.body.is_none() {
            return self.fail(Mistake::NoMatchingCall(declaration.name.to_string()));
        }
        let first = self.code().arguments(values);
        if let Some(subject) = subject {
            self.code().about(&format!("{subject}.{}", declaration.name).into());
        }
        let call = match is_direct {
            true => Instruction::Call { count, to: first, first, function: method.function },
            false => Instruction::CallMethod { count, to: first, first, name: method.selectors[0] },
        };
        Ok(self.code().call(first, call))
    }

    /// Whether nothing can override it.
    fn is_only_one(&self, method: &Method) -> bool {
        let class = &self.classes[method.class];
        !class.is_library()
            && method.declaration.body.is_some()
            && !self.extended.contains(&class.declaration.name)
    }

    /// A call on a value of unknown type. The machine finds the method by its name.
    fn call_loosely(
        &mut self,
        object: Slot,
        name: &str,
        arguments: Vec<Argument>,
    ) -> Compiled<Typed> {
        let (selector, mut values) = (self.loose_selector(name, arguments.len()), vec![object]);
        let returns = match (name, arguments.len()) {
            ("toString", 0) => self.library_type("String"),
            ("compareTo", 1) | ("hashCode", 0) => INT,
            _ => Type::Unknown,
        };
        for argument in arguments {
            values.push(match argument {
                Argument::Value(value) => self.load(&value),
                Argument::Function(expr) => self.function_value(expr, &Type::Unknown)?,
            });
        }
        let first = self.code().arguments(&values);
        Ok(Typed::new(
            returns,
            self.code().call(
                first,
                Instruction::CallMethod {
                    count: values.len() as u16,
                    to: first,
                    first,
                    name: selector,
                },
            ),
        ))
    }

    fn no_matching_call<T>(&self, owner: &Type, name: &str, arguments: &[Argument]) -> Compiled<T> {
        let text = |argument: &Argument| {
            if let Argument::Value(value) = argument {
                self.type_text(&value.ty)
            } else {
                "->".to_owned()
            }
        };
        let name = if matches!(name, CONSTRUCTOR | "$new") {
            format!("new {}", self.type_text(owner))
        } else {
            name.to_owned()
        };
        let call = format!("{name}({})", arguments.iter().map(text).collect::<Vec<_>>().join(", "));
        if self.may_be_our_gap(owner) {
            unsupported(self.span(), &call)
        } else {
            self.fail(Mistake::NoMatchingCall(call))
        }
    }
}
