//! Classes: their parents, their fields, and which method answers which call.

use super::types::Type;
use super::{Compiler, Current};
use crate::code::Slot;
use crate::curly::{
    Body, CONSTRUCTOR, ClassDeclaration, Declarator, ExprKind, FunctionDeclaration, Initializer,
    StatementKind, TypeName,
};
use crate::java::runtime::RuntimeClass;
use crate::machine::{Kind, Object, Value};
use crate::syntax::{Compiled, Name, is_among, too_nested};
use program::{Mistake, Span, limits};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The field in which an inner class keeps the object that it is inside.
pub(super) const OUTER: &str = "$outer";

#[derive(Clone, Default)]
pub(super) struct Class {
    pub(super) declaration: Rc<ClassDeclaration>,
    pub(super) outer: Option<usize>,
    pub(super) nested: Vec<usize>,
    /// The class that it extends, and then its interfaces.
    pub(super) parents: Vec<Type>,
    /// Itself first, and `Object` last.
    pub(super) ancestors: Vec<usize>,
    pub(super) fields: Vec<Field>,
    pub(super) methods: Vec<Rc<Method>>,
    /// The variables of the method around it that it keeps copies of, and the outer object if it has one.
    pub(super) captured: Vec<(Name, Type)>,
    /// The name and the first value of each cell of an object, its parents' included.
    cells: Vec<(Name, Value)>,
    pub(super) blank: Option<Value>,
    /// The function that sets its static fields, and the global that says whether it has run.
    pub(super) set_up: Option<(u32, Slot)>,
    is_being_prepared: bool,
}

#[derive(Clone)]
pub(super) struct Field {
    pub(super) name: Name,
    pub(super) ty: Type,
    pub(super) storage: Storage,
}

#[derive(Clone, Copy)]
pub(super) enum Storage {
    Cell(u32),
    Global(Slot),
}

pub(super) struct Method {
    pub(super) declaration: Rc<FunctionDeclaration>,
    pub(super) class: usize,
    pub(super) parameters: Vec<Type>,
    pub(super) returns: Type,
    pub(super) function: u32,
    /// The names under which it is called: its own, and those of the methods that it overrides.
    pub(super) selectors: Vec<u32>,
}

impl Class {
    pub(super) fn is_library(&self) -> bool {
        self.declaration.span.line == 0
    }

    pub(super) fn superclass(&self) -> Option<usize> {
        if let Some(&Type::Class(parent, _)) = self.parents.first() { Some(parent) } else { None }
    }
}

impl Method {
    pub(super) fn is_native(&self) -> bool {
        self.declaration.body.is_none()
            && self.declaration.is_static
            && self.declaration.span.line == 0
    }
}

impl Compiler {
    pub(super) fn is_subclass(&self, class: usize, ancestor: usize) -> bool {
        self.classes[class].ancestors.contains(&ancestor)
    }

    pub(super) fn register(
        &mut self,
        declaration: &Rc<ClassDeclaration>,
        outer: Option<usize>,
    ) -> usize {
        let class = self.classes.len();
        self.classes.push(Class { declaration: declaration.clone(), outer, ..Class::default() });
        if let (Some(outer), false) = (outer, declaration.is_static) {
            self.classes[class].captured.push((OUTER.into(), Type::Class(outer, Vec::new())));
        }
        for member in declaration.members.iter().flatten() {
            if let StatementKind::Class(inner) = &member.kind {
                let inner = self.register(inner, Some(class));
                self.classes[class].nested.push(inner);
            }
        }
        class
    }

    /// Works out all about a class but its code.
    pub(super) fn prepare(&mut self, class: usize) -> Compiled<()> {
        let declaration = self.classes[class].declaration.clone();
        if self.classes[class].blank.is_some() {
            return Ok(());
        }
        if self.classes[class].is_being_prepared
            || self.classes.iter().filter(|class| class.is_being_prepared).count()
                > limits::NESTING / 4
        {
            return too_nested(declaration.span);
        }
        self.classes[class].is_being_prepared = true;
        let (local_classes, type_parameters) =
            (self.current.local_classes.clone(), self.current.type_parameters.clone());
        let outer = std::mem::replace(
            &mut self.current,
            Current { class: Some(class), local_classes, type_parameters, ..Current::default() },
        );
        self.current.code.span = declaration.span;
        let prepared = self.add_parents(class).and_then(|()| self.add_members(class));
        self.current = outer;
        prepared?;
        let cells = self.classes[class].cells.iter().map(|cell| cell.1).collect();
        self.classes[class].blank = Some(self.program.heap.add(Object {
            kind: Kind::Record,
            cells,
            class: Value::Int(class as i32),
        }));
        self.classes[class].is_being_prepared = false;
        Ok(())
    }

    fn add_parents(&mut self, class: usize) -> Compiled<()> {
        let (declaration, object) =
            (self.classes[class].declaration.clone(), self.library["Object"]);
        let mut parents: Vec<Type> = declaration
            .parent
            .iter()
            .chain(&declaration.interfaces)
            .map(|parent| self.declared(parent))
            .collect::<Compiled<_>>()?;
        let extends_class = matches!(parents.first(), Some(Type::Class(first, _)) if !self.classes[*first].declaration.is_interface);
        if !extends_class && class != object {
            parents.insert(0, Type::Class(object, Vec::new()));
        }
        let mut ancestors = vec![class];
        for parent in &parents {
            let &Type::Class(parent, _) = parent else {
                return self.mismatch(parent, &self.library_type("Object"));
            };
            self.prepare(parent)?;
            for &ancestor in &self.classes[parent].ancestors {
                if ancestor != object && !ancestors.contains(&ancestor) {
                    ancestors.push(ancestor);
                }
            }
        }
        ancestors.extend((class != object).then_some(object));
        if ancestors.len() > limits::NESTING / 4 {
            return too_nested(declaration.span);
        }
        self.classes[class].ancestors = ancestors;
        self.classes[class].parents = parents;
        self.classes[class].cells = self.classes[class]
            .superclass()
            .map_or(Vec::new(), |parent| self.classes[parent].cells.clone());
        Ok(())
    }

    fn add_members(&mut self, class: usize) -> Compiled<()> {
        let declaration = self.classes[class].declaration.clone();
        for (name, ty) in self.classes[class].captured.clone() {
            self.add_cell(class, name, ty);
        }
        let mut needs_set_up = self.classes[class]
            .superclass()
            .is_some_and(|parent| self.classes[parent].set_up.is_some());
        for member in declaration.members.iter().flatten() {
            self.current.code.span = member.span;
            match &member.kind {
                StatementKind::Variable(field) => needs_set_up |= self.add_field(class, field)?,
                StatementKind::Function(method) => self.add_method(class, method)?,
                StatementKind::StaticBlock(_) => needs_set_up = true,
                _ => {}
            }
        }
        if needs_set_up {
            self.classes[class].set_up = Some((
                self.program.reserve_function(),
                self.program.new_global(Value::Bool(false)),
            ));
        }
        if !self.classes[class]
            .methods
            .iter()
            .any(|method| &*method.declaration.name == CONSTRUCTOR)
            && !declaration.is_interface
        {
            let head =
                FunctionDeclaration::new(Span::default(), CONSTRUCTOR.into(), TypeName::Void);
            self.add_method(
                class,
                &FunctionDeclaration { body: Some(Body::default()), ..head }.into(),
            )?;
        }
        Ok(())
    }

    fn add_cell(&mut self, class: usize, name: Name, ty: Type) {
        let class = &mut self.classes[class];
        class.cells.push((name.clone(), ty.zero()));
        class.fields.push(Field { name, ty, storage: Storage::Cell(class.cells.len() as u32 - 1) });
    }

    /// Says whether the class has to be set up for it.
    fn add_field(&mut self, class: usize, field: &Declarator) -> Compiled<bool> {
        let (name, ty) = (field.name.clone(), self.declared(&field.type_name)?);
        if !field.is_static {
            self.add_cell(class, name, ty);
            return Ok(false);
        }
        let literal = match &field.initializer {
            Initializer::Value(value)
                if let ExprKind::Literal(literal) = value.kind
                    && literal.number() == ty.zero().number() =>
            {
                Some(literal)
            }
            _ => None,
        };
        let slot = self.program.new_global(literal.unwrap_or(ty.zero()));
        if field.span.line > 0 {
            self.program.show_global(&name, slot, false);
        }
        self.classes[class].fields.push(Field { name, ty, storage: Storage::Global(slot) });
        Ok(literal.is_none() && !matches!(field.initializer, Initializer::None))
    }

    fn add_method(&mut self, class: usize, declaration: &Rc<FunctionDeclaration>) -> Compiled<()> {
        let known_parameters = self.current.type_parameters.len();
        self.current.type_parameters.extend(declaration.type_parameters.iter().cloned());
        let parameters: Vec<Type> = declaration
            .parameters
            .iter()
            .map(|parameter| self.declared(&parameter.type_name))
            .collect::<Compiled<_>>()?;
        let returns = self.declared(&declaration.returns)?;
        self.current.type_parameters.truncate(known_parameters);

        let erased = |types: &[Type], bindings: &[(Name, Type)]| {
            types.iter().map(|ty| self.type_text(&ty.with(bindings))).collect::<Vec<_>>().join(",")
        };
        let own = erased(&parameters, &[]);
        let mut selectors = Vec::new();
        for &ancestor in &self.classes[class].ancestors {
            for method in self.classes[ancestor]
                .methods
                .iter()
                .filter(|method| method.declaration.name == declaration.name)
            {
                let bindings = self.bindings(&Type::Class(class, Vec::new()), ancestor);
                if own != erased(&method.parameters, &bindings)
                    && own != erased(&method.parameters, &[])
                {
                    continue;
                }
                match (ancestor == class, declaration.span.line) {
                    // A record's made-up method gives way to the student's.
                    (true, 0) if !self.classes[class].is_library() => return Ok(()),
                    (true, 1..) => {
                        return self.fail(Mistake::Redeclared(declaration.name.to_string()));
                    }
                    _ => selectors.extend(&method.selectors),
                }
            }
        }
        selectors.insert(0, self.program.intern(&format!("{}({own})", declaration.name)));
        selectors[1..].sort_unstable();
        selectors.dedup();
        let function = self.program.reserve_function();
        self.classes[class].methods.push(
            Method {
                declaration: declaration.clone(),
                class,
                parameters,
                returns,
                function,
                selectors,
            }
            .into(),
        );
        Ok(())
    }

    /// The selector for a call on a value of unknown type.
    pub(super) fn loose_selector(&mut self, name: &str, arguments: usize) -> u32 {
        self.program.intern(&format!("{name}/{arguments}"))
    }

    pub(super) fn runtime_class(&mut self, index: usize) -> RuntimeClass {
        let class = &self.classes[index];
        let inherited =
            class.ancestors.iter().flat_map(|&ancestor| &self.classes[ancestor].methods);
        let callable = inherited.filter(|method| {
            method.declaration.body.is_some()
                && !method.declaration.is_static
                && &*method.declaration.name != CONSTRUCTOR
        });
        let (mut table, mut loose) = (BTreeMap::new(), BTreeMap::new());
        for method in callable {
            let is_new = !table.contains_key(&method.selectors[0]);
            for &selector in &method.selectors {
                table.entry(selector).or_insert(method.function);
            }
            // A loose call converts no argument, and cannot choose between overloads.
            if is_new
                && let Some(selector) = self.program.name_id(&format!(
                    "{}/{}",
                    method.declaration.name,
                    method.parameters.len()
                ))
            {
                let needs_conversion = method.parameters.iter().any(
                    |ty| matches!(ty, Type::Number(number) if *number > crate::code::Number::Int),
                );
                let only = (!needs_conversion && !method.declaration.is_variadic)
                    .then_some(method.function);
                loose.entry(selector).and_modify(|function| *function = None).or_insert(only);
            }
        }
        table.extend(
            loose.into_iter().filter_map(|(selector, function)| Some((selector, function?))),
        );
        RuntimeClass {
            name: self.full_name(index),
            is_library: class.is_library(),
            ancestors: class.ancestors.clone(),
            methods: table.into_iter().collect(),
            fields: class.cells.iter().map(|cell| cell.0.clone()).collect(),
            blank: class.blank.unwrap_or(Value::Null),
        }
    }

    fn full_name(&self, class: usize) -> String {
        const IN_UTIL: &str = "NoSuchElementException InputMismatchException ConcurrentModificationException EmptyStackException Scanner Random";
        let (class, name) = (&self.classes[class], &self.classes[class].declaration.name);
        match class.outer {
            Some(outer) => format!("{}${name}", self.full_name(outer)),
            None if !class.is_library() => format!("{}{name}", self.package),
            None if is_among(name, IN_UTIL)
                || name.contains("Format") && !name.starts_with("Number") =>
            {
                format!("java.util.{name}")
            }
            None => format!("java.lang.{name}"),
        }
    }
}
