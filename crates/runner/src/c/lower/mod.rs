//! Gives names and types their meaning, and writes the instructions.
//!
//! An array, a struct or a container is an object, and what names it holds that object. So a
//! reference to one is the object itself, and only a reference to a number or a pointer is an address.

mod builtins;
mod calls;
mod classes;
mod conversions;
mod expressions;
mod functions;
mod initialize;
mod lambdas;
mod operators;
mod overloads;
mod statements;
mod types;

use super::parse::plain;
use super::runtime::CRuntime;
use crate::code::{FunctionBuilder, Label, Place, Program, Slot};
use crate::curly::{
    ClassDeclaration, Declarator, Expr, ExprKind, Initializer, Lowering, Statement, TypeName,
};
use crate::machine::{Native, Value};
use crate::syntax::{Compiled, Name, mistake};
use classes::Class;
use functions::{Instance, Overload};
use program::{Language, Mistake, Span};
use std::collections::HashMap;
use std::rc::Rc;
use types::{Declared, Type};

type Scope = HashMap<Name, Symbol>;

#[derive(Clone)]
enum Symbol {
    Variable(Variable),
    Field(u32, Type),
    /// Indices of overloads.
    Functions(Vec<usize>),
    Type(Type),
    Template(Rc<ClassDeclaration>),
}

#[derive(Clone)]
struct Variable {
    slot: Slot,
    declared: Declared,
    constant: Option<Value>,
    span: Span,
}

/// What names mean where something was declared.
#[derive(Clone, Default)]
struct Context {
    class: Option<usize>,
    /// A template's arguments, and the types and constants of a function around it.
    bindings: Vec<(Name, Symbol)>,
    is_library: bool,
}

/// The function being compiled.
#[derive(Default)]
struct Current {
    code: FunctionBuilder,
    context: Context,
    scopes: Vec<Scope>,
    /// `None` until the first `return` of a function that does not say.
    returns: Option<Declared>,
    /// The place in the student's source that needed it.
    needed_at: Span,
    /// For `goto`. Each has the place of a jump to it, until the label itself is met.
    labels: HashMap<Name, (Label, Option<Span>)>,
}

/// An expression that has been compiled, and not yet read.
#[derive(Clone)]
struct Typed {
    ty: Type,
    place: Place,
    is_lvalue: bool,
    constant: Option<Value>,
}

impl Typed {
    fn value(ty: Type, slot: Slot) -> Self {
        Self { ty, place: Place::Slot(slot), is_lvalue: false, constant: None }
    }

    fn at(ty: Type, place: Place) -> Self {
        Self { ty, place, is_lvalue: true, constant: None }
    }
}

/// A braced list has no type until it meets a parameter or a variable.
#[derive(Clone)]
enum Argument {
    Value(Typed),
    List(Vec<Argument>),
}

struct Compiler {
    program: Program,
    classes: Vec<Class>,
    overloads: Vec<Overload>,
    instances: Vec<Instance>,
    library: Scope,
    globals: Scope,
    current: Current,
    /// How many templates are being filled in inside each other.
    nesting: usize,
}

pub(super) fn lower(
    language: Language,
    library: &[Statement],
    own: &[Statement],
    size: u16,
) -> Compiled<Program> {
    let mut compiler = Compiler {
        program: Program::new(language, Rc::new(CRuntime::default())),
        classes: Vec::new(),
        overloads: Vec::new(),
        instances: Vec::new(),
        library: Scope::new(),
        globals: Scope::new(),
        current: Current::default(),
        nesting: 0,
    };
    compiler.program.entry = compiler.program.reserve_function();
    for (declarations, is_library) in [(library, true), (own, false)] {
        compiler.current.context.is_library = is_library;
        for declaration in declarations {
            compiler.outer_declaration(declaration)?;
        }
    }
    // A mistake in a function matters more than a missing `main`.
    compiler.compile_own_functions()?;
    compiler.call_main(size)?;
    compiler.compile_instances()?;
    let Compiler { mut program, classes, current, .. } = compiler;
    program.functions[program.entry as usize] = current.code.finish();
    let names = |class: &Class| class.fields.iter().map(|field| field.name.clone()).collect();
    program.runtime = Rc::new(CRuntime { fields: classes.iter().map(names).collect() });
    Ok(program)
}

impl Compiler {
    fn call_main(&mut self, size: u16) -> Compiled<()> {
        let span = Span::default();
        let number = |number| ExprKind::Literal(Value::Int(number)).at(span);
        if let Some(Symbol::Functions(overloads)) = self.globals.get("main") {
            let parameters = &self.overloads[overloads[0]].declaration.parameters;
            let arguments =
                [number(1), Expr::name(span, "__arguments"), Expr::name(span, "__arguments")];
            let arguments = arguments.into_iter().take(parameters.len()).collect();
            self.effect(&ExprKind::Call(Expr::name(span, "main").into(), arguments).at(span))?;
        } else if let Some(&Symbol::Type(Type::Class(class))) = self.globals.get("Solution")
            && let Some(method) = crate::run::LEETCODE_METHODS
                .iter()
                .find(|name| self.classes[class].members.contains_key(**name))
        {
            let solution = ExprKind::Construct(
                TypeName::Named("Solution".into(), Vec::new()),
                Initializer::Arguments(Vec::new()),
            );
            let call = solution.at(span).call_method(method, vec![number(size.into())]);
            let result = self.global_variable(
                &Declarator::new(span, "$result".into(), TypeName::Inferred).with_value(call),
            )?;
            self.program.bare_result = Some(result.slot);
        } else {
            return mistake(span, Mistake::NoMain);
        }
        let nothing = self.program.constant(Value::Null);
        self.code().return_value(nothing);
        Ok(())
    }

    fn find(&self, name: &str) -> Option<&Symbol> {
        if name.starts_with("std::") {
            return self.library.get(plain(name));
        }
        let context = &self.current.context;
        let inner = || {
            let local = self.current.scopes.iter().rev().find_map(|scope| scope.get(name));
            let bound = || {
                context
                    .bindings
                    .iter()
                    .rev()
                    .find(|binding| &*binding.0 == name)
                    .map(|binding| &binding.1)
            };
            local.or_else(bound).or_else(|| self.find_around(context.class?, name))
        };
        let outer_name = name.trim_start_matches("::");
        let own = || if context.is_library { None } else { self.globals.get(outer_name) };
        inner().or_else(own).or_else(|| self.library.get(outer_name))
    }

    /// In a class, or in the classes that it is declared inside.
    fn find_around(&self, class: usize, name: &str) -> Option<&Symbol> {
        self.member(class, name)
            .or_else(|| self.find_around(self.classes[class].context.class?, name))
    }

    /// The scope that a declaration here goes into.
    fn scope(&mut self) -> &mut Scope {
        match (self.current.scopes.last_mut(), self.current.context.class) {
            (Some(scope), _) => scope,
            (None, Some(class)) => &mut self.classes[class].members,
            (None, None) if self.current.context.is_library => &mut self.library,
            (None, None) => &mut self.globals,
        }
    }

    /// Does `work` with the names of another place, and still writes to the current function.
    fn in_context<T>(&mut self, context: Context, work: impl FnOnce(&mut Self) -> T) -> T {
        let context = std::mem::replace(&mut self.current.context, context);
        let (scopes, span) = (std::mem::take(&mut self.current.scopes), self.current.code.span);
        let result = work(self);
        self.current.context = context;
        self.current.scopes = scopes;
        self.current.code.span = span;
        result
    }

    /// The context, with the local names that need no frame: types, constants and statics.
    fn context_here(&self) -> Context {
        let mut context = self.current.context.clone();
        for (name, symbol) in self.current.scopes.iter().flatten() {
            if !matches!(symbol, Symbol::Variable(variable) if !variable.slot.is_global()) {
                context.bindings.push((name.clone(), symbol.clone()));
            }
        }
        context
    }

    fn span(&self) -> Span {
        self.current.code.span
    }

    fn fail<T>(&self, what: Mistake) -> Compiled<T> {
        mistake(self.span(), what)
    }

    fn is_cpp(&self) -> bool {
        self.program.language == Language::Cpp
    }

    fn native(&mut self, native: Native, arguments: &[Slot]) -> Slot {
        self.current.code.native(&mut self.program, native, arguments)
    }

    fn load(&mut self, typed: &Typed) -> Slot {
        self.current.code.load(&typed.place)
    }

    fn constant(&mut self, ty: Type, value: Value) -> Typed {
        Typed { constant: Some(value), ..Typed::value(ty, self.program.constant(value)) }
    }

    fn number(&mut self, value: Value) -> Typed {
        self.constant(value.number().map_or(Type::Null, Type::Number), value)
    }
}
