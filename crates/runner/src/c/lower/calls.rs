//! Calls of functions, methods and lambdas.

use super::overloads::{Call, Choice};
use super::types::{Declared, Type};
use super::{Argument, Compiler, Symbol, Typed};
use crate::c::natives;
use crate::code::{Instruction, Place, Slot};
use crate::curly::{Expr, ExprKind, Lowering, TypeName};
use crate::machine::Value;
use crate::syntax::{Compiled, unsupported};
use program::{Mistake, Remark};

impl Compiler {
    pub(super) fn call(
        &mut self,
        expr: &Expr,
        callee: &Expr,
        arguments: &[Expr],
    ) -> Compiled<Typed> {
        let mut explicit = Vec::new();
        let (name, symbol, receiver) = match &callee.kind {
            ExprKind::Name(name) if &**name != "this" => {
                (name, self.symbol(name)?, self.this(name).ok())
            }
            ExprKind::Instance(name, types) => {
                explicit = types
                    .iter()
                    .map(|type_name| self.resolve(type_name))
                    .collect::<Compiled<_>>()?;
                (name, self.symbol(name)?, self.this(name).ok())
            }
            ExprKind::Scoped(owner, name) => {
                (name, self.scoped_symbol(owner, name)?, self.this(name).ok())
            }
            ExprKind::Member(of, name) => {
                let owner = self.expression(of)?;
                match owner.ty {
                    Type::Class(class)
                        if let Some(symbol @ Symbol::Functions(_)) = self.member(class, name) =>
                    {
                        (name, symbol.clone(), Some(owner))
                    }
                    _ => {
                        let field = self.member_of(&owner, name, callee.spelling())?;
                        return self.call_value(expr, field, arguments);
                    }
                }
            }
            _ => {
                let value = self.expression(callee)?;
                return self.call_value(expr, value, arguments);
            }
        };
        let Symbol::Functions(mut overloads) = symbol else {
            let value = self.value_of(name, symbol)?;
            return self.call_value(expr, value, arguments);
        };
        if self.overloads[overloads[0]].context.class.is_none()
            && !self.overloads[overloads[0]].context.is_library
        {
            overloads = self.visible_overloads(name, overloads)?;
        }
        let arguments = self.call_arguments(arguments, &overloads)?;
        self.code().span = expr.span;
        let call = Call {
            overloads: &overloads,
            explicit: &explicit,
            receiver: receiver.map(Argument::Value),
            arguments: &arguments,
        };
        if let Some(result) = self.builtin(&call)? {
            return Ok(result);
        }
        if let ExprKind::Member(of, _) = &callee.kind {
            self.code().subject = Some(of.spelling());
        }
        self.call_overloads(name, &call)
    }

    /// C++ needs a function declared before it is called, and weighs the library's beside the student's.
    fn visible_overloads(&mut self, name: &str, mut overloads: Vec<usize>) -> Compiled<Vec<usize>> {
        let is_later = |this: &Self, overload: usize| {
            this.is_declared_later(this.overloads[overload].prototype.span)
        };
        if !self.is_cpp() {
            if is_later(self, overloads[0]) {
                self.program.remark(self.current.code.span.line, Remark::Lax(format!("{name}(…)")));
            }
            return Ok(overloads);
        }
        overloads.retain(|&overload| !is_later(self, overload));
        let has_own = !overloads.is_empty();
        if let Some(Symbol::Functions(library)) = self.library.get(name) {
            overloads.extend(library);
        }
        if overloads.is_empty()
            || (!has_own && self.overloads[overloads[0]].declaration.parameters.is_empty())
        {
            return self.fail(Mistake::Undeclared(name.to_owned()));
        }
        Ok(overloads)
    }

    /// gcc works them out from the last to the first.
    pub(super) fn call_arguments(
        &mut self,
        exprs: &[Expr],
        overloads: &[usize],
    ) -> Compiled<Vec<Argument>> {
        let mut arguments = Vec::new();
        for (index, expr) in exprs.iter().enumerate().rev() {
            let may_be_reference = overloads.is_empty()
                || overloads.iter().any(|&overload| {
                    let parameter = self.overloads[overload].declaration.parameters.get(index);
                    parameter.is_some_and(|parameter| {
                        matches!(parameter.type_name, TypeName::Reference(_))
                    })
                });
            arguments.push(match self.argument(expr)? {
                Argument::Value(value)
                    if !may_be_reference && exprs[..index].iter().any(Expr::may_write) =>
                {
                    Argument::Value(self.read_now(&value))
                }
                argument => argument,
            });
        }
        arguments.reverse();
        Ok(arguments)
    }

    pub(super) fn call_method(
        &mut self,
        receiver: Typed,
        name: &str,
        arguments: &[Argument],
    ) -> Compiled<Typed> {
        let found = if let Type::Class(class) = receiver.ty {
            self.member(class, name).cloned()
        } else {
            None
        };
        let Some(Symbol::Functions(overloads)) = found else {
            return self.no_member(&receiver.ty, name);
        };
        self.call_overloads(
            name,
            &Call {
                overloads: &overloads,
                explicit: &[],
                receiver: Some(Argument::Value(receiver)),
                arguments,
            },
        )
    }

    pub(super) fn call_overloads(&mut self, name: &str, call: &Call) -> Compiled<Typed> {
        let first = &self.overloads[call.overloads[0]];
        let (is_library, is_method) = (first.context.is_library, first.this.is_some());
        match self.choose(call, true)? {
            Some(choice) => self.call_choice(choice),
            None if is_method && call.receiver.is_none() => {
                self.fail(Mistake::NeedsObject(name.to_owned()))
            }
            // C only warns of a pointer of the wrong type.
            None if !self.is_cpp()
                && self.overloads[call.overloads[0]].declaration.parameters.len()
                    == call.arguments.len() =>
            {
                self.no_matching_call(name, true, call.arguments)
            }
            None => self.no_matching_call(name, is_library, call.arguments),
        }
    }

    pub(super) fn no_matching_call<T>(
        &self,
        name: &str,
        may_be_our_gap: bool,
        arguments: &[Argument],
    ) -> Compiled<T> {
        let text = |argument: &Argument| match argument {
            Argument::Value(value) => self.type_text(&value.ty),
            Argument::List(_) => "{…}".to_owned(),
        };
        let call = format!("{name}({})", arguments.iter().map(text).collect::<Vec<_>>().join(", "));
        if may_be_our_gap {
            unsupported(self.span(), &call)
        } else {
            self.fail(Mistake::NoMatchingCall(call))
        }
    }

    pub(super) fn call_choice(&mut self, choice: Choice) -> Compiled<Typed> {
        let subject = self.code().subject.take();
        let (instance, values) = self.prepare_call(choice)?;
        let declaration = self.overloads[self.instances[instance].overload].declaration.clone();
        let returns = self.instances[instance].returns.clone().unwrap_or(Type::Void.by_value());
        let first = self.code().arguments(&values);
        if let Some(subject) = &subject {
            self.code().about(subject);
        }
        let result = if declaration.body.is_none() && declaration.span.line == 0 {
            let Some(native) = natives::named(declaration.name.trim_start_matches('_')) else {
                return unsupported(self.span(), &declaration.name);
            };
            self.current.code.native_at(&mut self.program, native, first, values.len())
        } else {
            let function = self.instances[instance].function;
            self.code().call(
                first,
                Instruction::Call { count: values.len() as u16, to: first, first, function },
            )
        };
        Ok(self.result(returns, result, subject))
    }

    /// The instance to call, and the values to call it with.
    fn prepare_call(&mut self, choice: Choice) -> Compiled<(usize, Vec<Slot>)> {
        let Choice { overload, type_arguments, parameters, mut arguments } = choice;
        let (declaration, first_own) = (
            self.overloads[overload].declaration.clone(),
            usize::from(self.overloads[overload].this.is_some()),
        );
        while arguments.len() < parameters.len()
            && let Some(default) = self.default_argument(overload, arguments.len() - first_own)
        {
            let (context, span) = (self.instance_context(overload, &type_arguments), self.span());
            if self.nesting > super::classes::MOST_NESTED {
                return crate::syntax::too_nested(span);
            }
            self.nesting += 1;
            let argument = self.in_context(context, |this| this.argument(&default));
            self.nesting -= 1;
            arguments.push(argument?);
        }
        let extra = arguments.split_off(parameters.len().min(arguments.len()));
        let mut values = self.pass_all(arguments, &parameters)?;
        for argument in extra.into_iter().filter(|_extra| declaration.is_variadic) {
            let Argument::Value(value) = argument else { return unsupported(self.span(), "{…}") };
            let decayed = self.decay(&value);
            values.push(self.load(&decayed));
            if declaration.name.contains("scanf") {
                self.describe_target(&value.ty, &mut values);
            }
        }
        Ok((self.instance(overload, &type_arguments)?, values))
    }

    /// `scanf` learns what each pointer points to from a zero of that type.
    fn describe_target(&mut self, ty: &Type, values: &mut Vec<Slot>) {
        let zero = match ty.pointee().map(|item| item.leaf().0) {
            Some(&Type::Number(number)) => Value::of_integer(number, 0),
            _ => Value::Null,
        };
        values.push(self.program.constant(zero));
    }

    fn pass_all(
        &mut self,
        arguments: Vec<Argument>,
        parameters: &[Declared],
    ) -> Compiled<Vec<Slot>> {
        arguments
            .into_iter()
            .zip(parameters)
            .map(|(argument, parameter)| self.pass(argument, parameter))
            .collect()
    }

    fn result(
        &mut self,
        returns: Declared,
        slot: Slot,
        subject: Option<crate::syntax::Name>,
    ) -> Typed {
        if returns.is_indirect() {
            return Typed::at(
                returns.ty,
                Place::Item {
                    of: slot,
                    index: self.program.int(0),
                    name: subject.unwrap_or_default(),
                },
            );
        }
        Typed { is_lvalue: returns.is_reference, ..Typed::value(returns.ty, slot) }
    }

    fn call_value(&mut self, expr: &Expr, callee: Typed, arguments: &[Expr]) -> Compiled<Typed> {
        let arguments = self.call_arguments(arguments, &[])?;
        self.code().span = expr.span;
        let (closure, values, returns) = match callee.ty.clone() {
            Type::Class(_) => return self.overloaded("()", callee, &arguments),
            Type::Function(signature) if signature.parameters.len() == arguments.len() => (
                self.load(&callee),
                self.pass_all(arguments, &signature.parameters)?,
                signature.returns.clone(),
            ),
            Type::GenericLambda(overload)
                if let Some(choice) = self.choose(
                    &Call {
                        overloads: &[overload],
                        explicit: &[],
                        receiver: None,
                        arguments: &arguments,
                    },
                    true,
                )? =>
            {
                let (instance, values) = self.prepare_call(choice)?;
                let parts = [
                    self.program.constant(Value::Function(self.instances[instance].function)),
                    self.load(&callee),
                ];
                (
                    self.native(natives::rebind, &parts),
                    values,
                    self.instances[instance].returns.clone().unwrap_or(Type::Void.by_value()),
                )
            }
            _ => {
                return self.no_matching_call(
                    expr.spelling().trim_end_matches("(…)"),
                    false,
                    &arguments,
                );
            }
        };
        let first = self.code().arguments(&values);
        let result = self.code().call(
            first,
            Instruction::CallValue {
                count: values.len() as u16,
                to: first,
                first,
                callee: closure,
            },
        );
        Ok(self.result(returns, result, None))
    }
}
