//! Declares functions, and compiles each once it is needed.

use super::classes::MOST_NESTED;
use super::types::{Declared, Type};
use super::{Compiler, Context, Current, Scope, Symbol, Variable};
use crate::code::{FunctionBuilder, Instruction};
use crate::curly::{Body, CONSTRUCTOR, FunctionDeclaration, Initializer, Lowering, TypeName};
use crate::machine::Value;
use crate::syntax::{Compiled, Name, mistake, too_nested, unsupported};
use program::{Ending, Mistake, Remark, Span};
use std::rc::Rc;

/// In all, and of one template. A template can ask for new ones without end.
const MOST_INSTANCES: usize = 5000;
const MOST_OF_A_TEMPLATE: usize = 100;

/// One of the functions that share a name.
pub(super) struct Overload {
    pub(super) declaration: Rc<FunctionDeclaration>,
    /// The first declaration, which has the default arguments.
    pub(super) prototype: Rc<FunctionDeclaration>,
    pub(super) context: Context,
    /// Its class, if its first argument is the object that it is called on.
    pub(super) this: Option<usize>,
    /// A lambda's.
    pub(super) captures: Vec<(Name, Declared)>,
}

/// An overload with its template's arguments, if it has any.
pub(super) struct Instance {
    pub(super) overload: usize,
    arguments: Vec<Type>,
    pub(super) function: u32,
    /// `None` until the body has told.
    pub(super) returns: Option<Declared>,
    is_begun: bool,
    /// The place in the student's source that needed it.
    needed_at: Span,
}

/// What goes wrong inside the library is a gap in ours, as far as we can tell.
pub(super) fn blame_library(ending: Ending, span: Span, name: &str) -> Box<Ending> {
    if ending.line().is_some() {
        ending.into()
    } else {
        Ending::Unsupported { line: span.line, name: name.to_owned() }.into()
    }
}

impl Compiler {
    pub(super) fn declare_function(
        &mut self,
        declaration: &Rc<FunctionDeclaration>,
    ) -> Compiled<()> {
        let (name, mut context) = (&declaration.name, self.current.context.clone());
        if let Some(owner) = &declaration.owner
            && !owner.is_empty()
        {
            match self.resolve(&TypeName::Named(owner.clone(), Vec::new()))? {
                Type::Class(class) if self.classes[class].members.contains_key(name) => {
                    context = self.context_of(class)
                }
                other => return self.no_member(&other, name),
            }
        }
        // A friend is declared inside a class, and belongs to the file.
        let class = if declaration.owner.as_deref() == Some("") { None } else { context.class };
        let siblings = match self.function_scope(class).get(name) {
            Some(Symbol::Functions(overloads)) => overloads.clone(),
            Some(Symbol::Variable(_) | Symbol::Field(..)) => {
                return self.fail(Mistake::Redeclared(name.to_string()));
            }
            _ => Vec::new(),
        };
        if !context.is_library {
            self.check_special_function(declaration, &context)?;
            for &sibling in &siblings {
                if self.is_same_function(sibling, declaration, &context)? {
                    return self.redeclare(sibling, declaration);
                }
            }
        }
        let this = if declaration.is_static { None } else { class };
        let overloads = [siblings, vec![self.overloads.len()]].concat();
        self.function_scope(class).insert(name.clone(), Symbol::Functions(overloads));
        self.overloads.push(Overload {
            declaration: declaration.clone(),
            prototype: declaration.clone(),
            context,
            this,
            captures: Vec::new(),
        });
        Ok(())
    }

    fn function_scope(&mut self, class: Option<usize>) -> &mut Scope {
        match class {
            Some(class) => &mut self.classes[class].members,
            None if self.current.context.is_library => &mut self.library,
            None => &mut self.globals,
        }
    }

    fn check_special_function(
        &mut self,
        declaration: &FunctionDeclaration,
        context: &Context,
    ) -> Compiled<()> {
        if &*declaration.name == "main" && matches!(declaration.returns, TypeName::Void) {
            self.program.remark(declaration.span.line, Remark::Lax("void main".to_owned()));
        }
        // Objects are copied field by field, so a constructor that copies would never run.
        if &*declaration.name == CONSTRUCTOR
            && declaration.parameters.len() == 1
            && declaration.type_parameters.is_empty()
        {
            let parameters = self.in_context(context.clone(), |this| {
                this.parameter_types(&declaration.parameters)
            })?;
            if context.class.is_some_and(|class| parameters[0].ty == Type::Class(class)) {
                return unsupported(
                    declaration.span,
                    &format!("{0}(const {0}&)", self.type_text(&parameters[0].ty)),
                );
            }
        }
        Ok(())
    }

    fn is_same_function(
        &mut self,
        sibling: usize,
        new: &FunctionDeclaration,
        context: &Context,
    ) -> Compiled<bool> {
        let Overload { declaration: old, context: old_context, .. } = &self.overloads[sibling];
        let (old, old_context) = (old.clone(), old_context.clone());
        if !self.is_cpp() || old.parameters.len() != new.parameters.len() {
            return Ok(!self.is_cpp());
        }
        if !old.type_parameters.is_empty() || !new.type_parameters.is_empty() {
            return Ok(old.body.is_none() && old.type_parameters.len() == new.type_parameters.len());
        }
        let old_types =
            self.in_context(old_context, |this| this.parameter_types(&old.parameters))?;
        Ok(old_types
            == self.in_context(context.clone(), |this| this.parameter_types(&new.parameters))?)
    }

    fn redeclare(
        &mut self,
        overload: usize,
        declaration: &Rc<FunctionDeclaration>,
    ) -> Compiled<()> {
        let known = &mut self.overloads[overload];
        match (&known.declaration.body, &declaration.body) {
            // A method may come twice, once with `const`.
            (Some(_), Some(_)) if known.this.is_none() => {
                return self.fail(Mistake::Redeclared(declaration.name.to_string()));
            }
            (None, Some(_)) => known.declaration = declaration.clone(),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn instance_context(&mut self, overload: usize, arguments: &[Type]) -> Context {
        let (mut context, declaration) = (
            self.overloads[overload].context.clone(),
            self.overloads[overload].declaration.clone(),
        );
        for (name, argument) in declaration.type_parameters.iter().zip(arguments) {
            context.bindings.push((name.clone(), self.binding(argument)));
        }
        context
    }

    /// With `this` first, if it has one.
    pub(super) fn parameters_of(
        &mut self,
        overload: usize,
        arguments: &[Type],
    ) -> Compiled<Vec<Declared>> {
        let (context, declaration) = (
            self.instance_context(overload, arguments),
            self.overloads[overload].declaration.clone(),
        );
        let own = self.in_context(context, |this| this.parameter_types(&declaration.parameters))?;
        Ok(self.overloads[overload]
            .this
            .map(|class| Type::Class(class).by_reference())
            .into_iter()
            .chain(own)
            .collect())
    }

    pub(super) fn instance(&mut self, overload: usize, arguments: &[Type]) -> Compiled<usize> {
        if let Some(known) = self
            .instances
            .iter()
            .position(|known| known.overload == overload && known.arguments == arguments)
        {
            return Ok(known);
        }
        let siblings = self.instances.iter().filter(|known| known.overload == overload).count();
        if self.instances.len() > MOST_INSTANCES || siblings > MOST_OF_A_TEMPLATE {
            return too_nested(self.span());
        }
        let (context, declaration) = (
            self.instance_context(overload, arguments),
            self.overloads[overload].declaration.clone(),
        );
        let returns = match &declaration.returns {
            TypeName::Inferred => None,
            written => Some(self.in_context(context, |this| this.declared(written, None))?),
        };
        let (index, must_infer) = (self.instances.len(), returns.is_none());
        let needed_at = if self.span().line > 0 { self.span() } else { self.current.needed_at };
        let function = self.program.reserve_function();
        self.instances.push(Instance {
            overload,
            arguments: arguments.to_vec(),
            function,
            returns,
            is_begun: false,
            needed_at,
        });
        if must_infer {
            self.compile_instance(index)?;
        }
        Ok(index)
    }

    /// A mistake counts even in a function that nothing calls.
    pub(super) fn compile_own_functions(&mut self) -> Compiled<()> {
        for overload in 0..self.overloads.len() {
            let Overload { declaration, context, this, .. } = &self.overloads[overload];
            let is_in_template =
                this.is_some_and(|class| !self.classes[class].arguments.is_empty());
            if !context.is_library
                && declaration.body.is_some()
                && declaration.type_parameters.is_empty()
                && !is_in_template
            {
                self.current.code.span = declaration.span;
                let instance = self.instance(overload, &[])?;
                self.compile_instance(instance)?;
            }
        }
        self.current.code.span = Span::default();
        Ok(())
    }

    pub(super) fn compile_instances(&mut self) -> Compiled<()> {
        let mut next = 0;
        while next < self.instances.len() {
            self.compile_instance(next)?;
            next += 1;
        }
        Ok(())
    }

    fn compile_instance(&mut self, index: usize) -> Compiled<()> {
        if std::mem::replace(&mut self.instances[index].is_begun, true) {
            return Ok(());
        }
        let Instance { overload, ref arguments, function, ref returns, needed_at, .. } =
            self.instances[index];
        let (arguments, returns) = (arguments.clone(), returns.clone());
        let declaration = self.overloads[overload].declaration.clone();
        let name = match self.overloads[overload].this {
            Some(class) if &*declaration.name == CONSTRUCTOR => self.classes[class].name.clone(),
            _ => declaration.name.to_string(),
        };
        let Some(body) = &declaration.body else {
            return if declaration.span.line == 0 {
                Ok(())
            } else {
                mistake(needed_at, Mistake::Undeclared(name))
            };
        };
        if self.nesting > MOST_NESTED {
            return too_nested(needed_at);
        }
        let context = self.instance_context(overload, &arguments);
        let code = FunctionBuilder::new(&name, declaration.span);
        let inner = Current {
            code,
            context,
            scopes: vec![Scope::new()],
            returns,
            needed_at,
            ..Current::default()
        };
        let outer = std::mem::replace(&mut self.current, inner);
        self.nesting += 1;
        let compiled = self.function_body(overload, &arguments, body);
        self.nesting -= 1;
        let inner = std::mem::replace(&mut self.current, outer);
        compiled.map_err(|ending| blame_library(*ending, needed_at, &name))?;
        self.instances[index].returns = Some(inner.returns.unwrap_or(Type::Void.by_value()));
        self.program.functions[function as usize] = inner.code.finish();
        Ok(())
    }

    fn function_body(&mut self, overload: usize, arguments: &[Type], body: &Body) -> Compiled<()> {
        let parameters = self.parameters_of(overload, arguments)?;
        let Overload { ref declaration, this, ref captures, .. } = self.overloads[overload];
        let (declaration, captures) = (declaration.clone(), captures.clone());
        self.code().function.parameters = parameters.len();
        self.code().function.captures = captures.len();
        let names = this
            .map(|_| Name::from("this"))
            .into_iter()
            .chain(declaration.parameters.iter().map(|parameter| parameter.name.clone()));
        for (name, declared) in names.zip(parameters).chain(captures) {
            let slot = self.code().register();
            self.code().name_variable(&name, slot, declared.is_indirect());
            self.scope().insert(
                name,
                Symbol::Variable(Variable {
                    slot,
                    declared,
                    constant: None,
                    span: Span::default(),
                }),
            );
        }
        if let Some(class) = this
            && &*declaration.name == CONSTRUCTOR
        {
            self.construct_fields(crate::code::Slot(0), class, &declaration.member_initializers)?;
        }
        self.statements(&body.statements)?;
        if let Some((name, (_, Some(span)))) = self
            .current
            .labels
            .iter()
            .filter(|label| label.1.1.is_some())
            .min_by_key(|label| label.1.1)
        {
            return mistake(*span, Mistake::Undeclared(name.to_string()));
        }
        let promises_value =
            self.current.returns.as_ref().is_some_and(|returns| returns.ty != Type::Void);
        self.code().line(body.end);
        if promises_value && &*declaration.name != "main" {
            self.code().emit(Instruction::NoReturn);
        } else {
            let nothing = self.program.constant(Value::Null);
            self.code().return_value(nothing);
        }
        Ok(())
    }

    pub(super) fn default_argument(
        &self,
        overload: usize,
        index: usize,
    ) -> Option<crate::curly::Expr> {
        let Overload { declaration, prototype, .. } = &self.overloads[overload];
        [prototype, declaration].iter().find_map(|written| {
            match &written.parameters.get(index)?.initializer {
                Initializer::Value(value) => Some((**value).clone()),
                _ => None,
            }
        })
    }
}
