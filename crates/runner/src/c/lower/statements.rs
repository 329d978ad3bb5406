//! Declarations, returns and loops over containers.

use super::initialize::Start;
use super::types::{BOOL, Declared, Length, Type};
use super::{Argument, Compiler, Scope, Symbol, Typed, Variable};
use crate::c::natives;
use crate::code::{
    Binary, Comparison, DISCARD, FunctionBuilder, Instruction, Label, Place, Program, Slot,
};
use crate::curly::{
    Declarator, EachLoop, Expr, ExprKind, Initializer, Lowering, Statement, StatementKind, TypeName,
};
use crate::machine::Value;
use crate::syntax::{Compiled, Name, unsupported};
use program::{Mistake, Remark};

impl Lowering for Compiler {
    fn code(&mut self) -> &mut FunctionBuilder {
        &mut self.current.code
    }

    fn program(&mut self) -> &mut Program {
        &mut self.program
    }

    fn open_scope(&mut self) {
        self.current.scopes.push(Scope::new());
    }

    fn close_scope(&mut self) {
        self.current.scopes.pop();
    }

    fn test(&mut self, expr: &Expr) -> Compiled<Slot> {
        let mut value = self.expression(expr)?;
        if value.ty.is_object() || value.ty == Type::Void {
            value = self.convert(&value, &BOOL, false)?;
        }
        Ok(self.load(&value))
    }

    fn effect(&mut self, expr: &Expr) -> Compiled<()> {
        let value = match &expr.kind {
            ExprKind::Count { operator, target, .. } => self.count(*operator, true, target)?,
            ExprKind::Comma(first, second) => {
                return self.effect(first).and_then(|()| self.effect(second));
            }
            _ => self.expression(expr)?,
        };
        if let (ExprKind::Call(..), Place::Slot(result)) = (&expr.kind, value.place) {
            self.code().redirect(DISCARD, result);
        }
        Ok(())
    }

    fn variable(&mut self, declarator: &Declarator) -> Compiled<()> {
        if declarator.is_static {
            return self.static_variable(declarator);
        }
        let written = self.written_type(declarator)?;
        let slot = self.code().register();
        self.define(declarator, written, slot)?;
        self.code().top = slot.0 + 1;
        self.unpack(declarator)
    }

    fn begin_each(&mut self, source: &Expr) -> Compiled<EachLoop> {
        let span = source.span;
        let by_reference = TypeName::Reference(TypeName::Inferred.into());
        let range = match &source.kind {
            ExprKind::List(items) if let Some(first) = items.first() => {
                let item = self.expression(first)?.ty.decayed();
                self.scope().insert("$item".into(), Symbol::Type(item));
                self.hidden_variable(
                    "$range",
                    TypeName::Array(TypeName::Named("$item".into(), Vec::new()).into(), None),
                    source.clone(),
                )?
            }
            _ => self.hidden_variable("$range", by_reference, source.clone())?,
        };
        let (first, past) = match self.expression(&range)?.ty {
            Type::Array(_, Length::Fixed(count)) => {
                let count = ExprKind::Literal(Value::Long(count as i64)).at(span);
                (range.clone(), ExprKind::Binary(Binary::Add, range.into(), count.into()).at(span))
            }
            Type::Array(..) => return unsupported(span, "for (… : a[n])"),
            _ => (
                range.clone().call_method("begin", Vec::new()),
                range.call_method("end", Vec::new()),
            ),
        };
        let (at, end) = (
            self.hidden_variable("$at", TypeName::Inferred, first)?,
            self.hidden_variable("$end", TypeName::Inferred, past)?,
        );
        Ok(EachLoop {
            test: ExprKind::Compare(Comparison::Unequal, at.clone().into(), end.into()).at(span),
            item: ExprKind::Prefix('*', at.clone().into()).at(span),
            step: Some(at.increment()),
        })
    }

    fn labelled(&mut self, name: &Name, statement: &Statement) -> Compiled<()> {
        let label = self.goto_label(name);
        self.current.labels.insert(name.clone(), (label, None));
        self.code().land(label);
        self.statement(statement)
    }

    fn own_statement(&mut self, statement: &Statement) -> Compiled<()> {
        match &statement.kind {
            StatementKind::Return(value) => {
                self.code().line(statement.span);
                self.scoped(|this| this.return_from(value.as_ref()))
            }
            StatementKind::Goto(name) => {
                self.code().line(statement.span);
                let label = self.goto_label(name);
                self.code().jump(label);
                Ok(())
            }
            // A function that is declared inside another is declared from there on.
            StatementKind::Function(function) => {
                if let Some(Symbol::Functions(overloads)) = self.globals.get(&function.name) {
                    for &overload in overloads {
                        let prototype = &mut self.overloads[overload].prototype;
                        if prototype.span > function.span {
                            *prototype = function.clone();
                        }
                    }
                }
                Ok(())
            }
            _ => self.outer_declaration(statement),
        }
    }
}

impl Compiler {
    fn goto_label(&mut self, name: &Name) -> Label {
        let first_use = (self.code().label(), Some(self.span()));
        self.current.labels.entry(name.clone()).or_insert(first_use).0
    }

    pub(super) fn outer_declaration(&mut self, statement: &Statement) -> Compiled<()> {
        // Filling in a library's template must not move the student's line.
        if statement.span.line > 0 || self.nesting == 0 {
            self.code().span = statement.span;
        }
        match &statement.kind {
            StatementKind::Variable(declarator) => self.global_variable(declarator).map(drop),
            StatementKind::Function(function) => self.declare_function(function),
            StatementKind::Class(class) => self.declare_class(class),
            StatementKind::Alias(name, type_name) => {
                let ty = self.resolve(type_name)?;
                self.scope().insert(name.clone(), Symbol::Type(ty));
                Ok(())
            }
            _ => unsupported(statement.span, "…"),
        }
    }

    pub(super) fn global_variable(&mut self, declarator: &Declarator) -> Compiled<Variable> {
        let mut slot = None;
        if let Some((owner, name)) = declarator.name.split_once("::") {
            match self.scoped_symbol(&TypeName::Named(owner.into(), Vec::new()), name)? {
                Symbol::Variable(member) if matches!(declarator.initializer, Initializer::None) => {
                    return Ok(member);
                }
                Symbol::Variable(member) => slot = Some(member.slot),
                _ => return self.fail(Mistake::NeedsObject(name.to_owned())),
            }
        }
        let (top, written) = (self.code().top, self.written_type(declarator)?);
        let slot = slot.unwrap_or_else(|| self.program.new_global(Value::Unset));
        let variable = self.define(declarator, written, slot)?;
        self.code().top = top;
        if declarator.span.line > 0
            && variable.constant.is_none()
            && !declarator.name.contains("::")
        {
            self.program.show_global(&declarator.name, slot, variable.declared.is_indirect());
        }
        Ok(variable)
    }

    /// It is set up when it is first reached.
    fn static_variable(&mut self, declarator: &Declarator) -> Compiled<()> {
        let (is_ready, past) = (self.program.new_global(Value::Bool(false)), self.code().label());
        self.code().jump_if(is_ready, true, past);
        self.global_variable(declarator)?;
        let yes = self.program.constant(Value::Bool(true));
        self.code().copy(is_ready, yes);
        self.code().land(past);
        Ok(())
    }

    /// `None` if it has an `auto` in it.
    fn written_type(&mut self, declarator: &Declarator) -> Compiled<Option<Declared>> {
        let mut inner = &declarator.type_name;
        while let TypeName::Const(next) | TypeName::Reference(next) | TypeName::Pointer(next) =
            inner
        {
            inner = next;
        }
        if matches!(inner, TypeName::Inferred) {
            Ok(None)
        } else {
            self.declared(&declarator.type_name, None).map(Some)
        }
    }

    fn define(
        &mut self,
        declarator: &Declarator,
        written: Option<Declared>,
        slot: Slot,
    ) -> Compiled<Variable> {
        let (name, span) = (&declarator.name, declarator.span);
        let may_repeat = slot.is_global() && !self.is_cpp();
        if matches!(self.scope().get(name), Some(Symbol::Variable(_) | Symbol::Functions(_)))
            && !name.starts_with('$')
            && !may_repeat
        {
            return self.fail(Mistake::Redeclared(name.to_string()));
        }
        // Its own initializer may name it: `int *p = malloc(sizeof *p)`, or a lambda that calls itself.
        if let Some(declared) = written.clone() {
            self.scope().insert(
                name.clone(),
                Symbol::Variable(Variable { slot, declared, constant: None, span }),
            );
        }
        let start = self.start(&declarator.initializer)?;
        let given = match &start {
            Start::Value(Argument::Value(value)) => Some(value.clone()),
            _ => None,
        };
        let mut declared = written.map_or_else(
            || self.declared(&declarator.type_name, given.as_ref().map(|value| &value.ty)),
            Ok,
        )?;
        declared.ty = self.with_length(declared.ty, &start);
        let mut variable = Variable { slot, declared: declared.clone(), constant: None, span };
        if let Some(value) = given
            .as_ref()
            .filter(|value| value.constant.is_some() && declared.is_const && !declared.is_reference)
            && let Type::Number(_) = declared.ty
            && let Typed { constant: Some(constant), .. } =
                self.convert(value, &declared.ty, false)?
        {
            variable = Variable {
                slot: self.program.constant(constant),
                constant: Some(constant),
                ..variable
            };
        } else {
            let value = match start {
                Start::Value(argument) => self.pass(argument, &declared)?,
                _ if declared.is_reference => return self.fail(Mistake::Expected("=".to_owned())),
                start => self.create(&declared.ty, start, slot.is_global())?,
            };
            if matches!(declarator.initializer, Initializer::None) {
                self.code().emit(Instruction::Copy { to: slot, from: value });
            } else {
                self.code().deliver(slot, value);
            }
        }
        if !slot.is_global() && variable.constant.is_none() {
            self.code().name_variable(name, slot, declared.is_indirect());
        }
        self.scope().insert(name.clone(), Symbol::Variable(variable.clone()));
        Ok(variable)
    }

    /// The names of `auto [row, col]` are references to the fields of the whole.
    fn unpack(&mut self, declarator: &Declarator) -> Compiled<()> {
        let (span, whole) = (declarator.span, Expr::name(declarator.span, &declarator.name));
        for (index, name) in declarator.parts.iter().enumerate() {
            let part = match self.expression(&whole)?.ty {
                Type::Class(class) if let Some(field) = self.classes[class].fields.get(index) => {
                    ExprKind::Member(whole.clone().into(), field.name.clone())
                }
                _ => ExprKind::Index(
                    whole.clone().into(),
                    ExprKind::Literal(Value::Int(index as i32)).at(span).into(),
                ),
            };
            self.variable(
                &Declarator::new(
                    span,
                    name.clone(),
                    TypeName::Reference(TypeName::Inferred.into()),
                )
                .with_value(part.at(span)),
            )?;
        }
        Ok(())
    }

    fn return_from(&mut self, value: Option<&Expr>) -> Compiled<()> {
        let line = self.span().line;
        let argument = value.map(|value| self.argument(value)).transpose()?;
        let given = if let Some(Argument::Value(value)) = &argument {
            value.ty.clone()
        } else {
            Type::Void
        };
        let returns = self.current.returns.get_or_insert(given.decayed().by_value()).clone();
        let result = match argument {
            Some(argument) if returns.ty != Type::Void => self.pass(argument, &returns)?,
            None if returns.ty != Type::Void && &*self.code().function.name != "main" => {
                self.program.remark(line, Remark::Lax("return;".to_owned()));
                self.code().emit(Instruction::NoReturn);
                return Ok(());
            }
            _ => {
                if given != Type::Void {
                    self.program.remark(line, Remark::Lax("return … (void)".to_owned()));
                }
                self.program.constant(Value::Null)
            }
        };
        // A local array ends with its call, and the pointer that is returned dangles.
        if let (Type::Array(..), Type::Pointer(_), Some(ExprKind::Name(name))) =
            (&given, &returns.ty, value.map(|value| &value.kind))
            && matches!(self.find(name), Some(Symbol::Variable(variable)) if !variable.slot.is_global() && !variable.declared.is_reference)
        {
            self.native(natives::free, &[result]);
        }
        self.code().return_value(result);
        Ok(())
    }
}
