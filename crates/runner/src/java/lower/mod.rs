//! Gives names and types their meaning, and writes the instructions.
//!
//! Values carry their own types as the program runs. So where generics hide a type from this
//! compiler, it calls the type unknown and leaves the choice to the machine.

mod calls;
mod classes;
mod expressions;
mod lambdas;
mod methods;
mod names;
mod operators;
mod overloads;
mod reachability;
mod statements;
mod types;

use super::parse::File;
use super::runtime::{BUILT_IN, JavaRuntime};
use crate::code::{FunctionBuilder, Place, Program, Slot};
use crate::curly::{Expr, ExprKind, Initializer, Lowering, TypeName};
use crate::machine::{Native, Value};
use crate::syntax::{Compiled, Name, mistake};
use classes::Class;
use program::{Language, Mistake, Span};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use types::Type;

#[derive(Clone)]
struct Compiler {
    program: Program,
    classes: Vec<Class>,
    library: HashMap<Name, usize>,
    own: HashMap<Name, usize>,
    static_imports: Vec<Name>,
    extended: Vec<Name>,
    package: String,
    current: Current,
}

/// The method being compiled.
#[derive(Clone, Default)]
struct Current {
    code: FunctionBuilder,
    class: Option<usize>,
    scopes: Vec<HashMap<Name, Typed>>,
    /// Classes that are declared inside it.
    local_classes: Vec<(Name, usize)>,
    type_parameters: Vec<Name>,
    returns: Type,
}

/// An expression that has been compiled, and not yet read.
#[derive(Clone)]
struct Typed {
    ty: Type,
    place: Place,
    constant: Option<Value>,
}

impl Typed {
    fn new(ty: Type, slot: Slot) -> Self {
        Self { ty, place: Place::Slot(slot), constant: None }
    }
}

thread_local! {
    /// A search for an edit compiles hundreds of sources, which nearly always need the same library.
    static COMPILED_LIBRARY: RefCell<Option<Compiler>> = const { RefCell::new(None) };
}

/// Calls into a class that nothing extends are direct, so the library depends on `extended`.
fn compile_library(library: &File, extended: &[Name]) -> Compiled<Compiler> {
    if let Some(compiler) = COMPILED_LIBRARY.with_borrow(Option::clone)
        && compiler.extended == extended
    {
        return Ok(compiler);
    }
    let mut compiler = Compiler {
        program: Program::new(Language::Java, Rc::new(JavaRuntime::default())),
        classes: Vec::new(),
        library: HashMap::new(),
        own: HashMap::new(),
        static_imports: Vec::new(),
        package: String::new(),
        extended: extended.to_vec(),
        current: Current::default(),
    };
    compiler.add_file(library)?;
    COMPILED_LIBRARY.set(Some(compiler.clone()));
    Ok(compiler)
}

pub(super) fn lower(library: &File, own: &File, size: u16) -> Compiled<Program> {
    let mut compiler = compile_library(library, &own.extended)?;
    compiler.static_imports = own.static_imports.clone();
    compiler.package = own.package.clone();
    compiler.add_file(own)?;
    compiler.call_main(size)?;
    let classes = (0..compiler.classes.len()).map(|class| compiler.runtime_class(class)).collect();
    let built_in = BUILT_IN.iter().map(|name| compiler.library[*name]).collect();
    compiler.program.runtime =
        Rc::new(JavaRuntime { classes, built_in, by_name: compiler.library });
    Ok(compiler.program)
}

impl Compiler {
    fn add_file(&mut self, file: &File) -> Compiled<()> {
        let first = self.classes.len();
        for declaration in &file.classes {
            let class = self.register(declaration, None);
            let names = if declaration.span.line == 0 { &mut self.library } else { &mut self.own };
            if names.insert(declaration.name.clone(), class).is_some() {
                return mistake(
                    declaration.span,
                    Mistake::Redeclared(declaration.name.to_string()),
                );
            }
        }
        let mut added = first..self.classes.len();
        added.clone().try_for_each(|class| self.prepare(class))?;
        added.try_for_each(|class| self.compile_class(class))
    }

    fn call_main(&mut self, size: u16) -> Compiled<()> {
        let span = Span::default();
        let own = || self.classes.iter().enumerate().filter(|(_, class)| !class.is_library());
        let has = |class: &Class, name: &str| {
            class.methods.iter().any(|method| &*method.declaration.name == name)
        };
        let main = own().find(|(_, class)| has(class, "main"));
        let bare = own().find_map(|(index, class)| {
            Some((index, *crate::run::LEETCODE_METHODS.iter().find(|name| has(class, name))?))
        });
        let (class, call) = match (main, bare) {
            (Some((index, class)), _) => {
                let no_arguments = Expr::name(span, "$").call_method("arguments", Vec::new());
                let takes_some = class.methods.iter().any(|method| {
                    &*method.declaration.name == "main" && !method.parameters.is_empty()
                });
                (
                    index,
                    Expr::name(span, &class.declaration.name).call_method(
                        "main",
                        if takes_some { vec![no_arguments] } else { Vec::new() },
                    ),
                )
            }
            (None, Some((index, method))) => {
                let type_name =
                    TypeName::Named(self.classes[index].declaration.name.clone(), Vec::new());
                let solution =
                    ExprKind::New(type_name, Initializer::Arguments(Vec::new()), None).at(span);
                self.program.bare_result = Some(self.program.new_global(Value::Null));
                (
                    index,
                    solution.call_method(
                        method,
                        vec![ExprKind::Literal(Value::Int(size.into())).at(span)],
                    ),
                )
            }
            (None, None) => return mistake(span, Mistake::NoMain),
        };
        self.program.entry = self.program.reserve_function();
        self.in_function(self.program.entry, class, FunctionBuilder::new("", span), |this| {
            this.set_up_class(class);
            let result = this.value(&call).map_err(|_| {
                Box::new(program::Ending::Syntax(program::Problem {
                    span,
                    mistake: Mistake::NoMain,
                }))
            })?;
            if let Some(kept) = this.program.bare_result {
                let result = this.load(&result);
                this.code().copy(kept, result);
            }
            Ok(())
        })
    }

    /// Compiles the function `index` with `body`, and then goes back to the one it was in.
    fn in_function(
        &mut self,
        index: u32,
        class: usize,
        code: FunctionBuilder,
        body: impl FnOnce(&mut Self) -> Compiled<()>,
    ) -> Compiled<()> {
        let (local_classes, type_parameters) =
            (self.current.local_classes.clone(), self.current.type_parameters.clone());
        let inner = Current {
            code,
            class: Some(class),
            scopes: vec![HashMap::new()],
            local_classes,
            type_parameters,
            returns: Type::Void,
        };
        let outer = std::mem::replace(&mut self.current, inner);
        let compiled = body(self);
        let nothing = self.program.constant(Value::Null);
        self.code().return_value(nothing);
        self.program.functions[index as usize] =
            std::mem::replace(&mut self.current, outer).code.finish();
        compiled
    }

    fn span(&self) -> Span {
        self.current.code.span
    }

    fn fail<T>(&self, what: Mistake) -> Compiled<T> {
        mistake(self.span(), what)
    }

    fn native(&mut self, native: Native, arguments: &[Slot]) -> Slot {
        self.current.code.native(&mut self.program, native, arguments)
    }

    fn load(&mut self, typed: &Typed) -> Slot {
        self.current.code.load(&typed.place)
    }

    fn constant(&mut self, ty: Type, value: Value) -> Typed {
        Typed { constant: Some(value), ..Typed::new(ty, self.program.constant(value)) }
    }
}
