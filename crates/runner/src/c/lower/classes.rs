//! Structs, classes and class templates.

use super::types::{INT, Type};
use super::{Compiler, Context, Scope, Symbol, Variable};
use crate::curly::{
    CONSTRUCTOR, ClassDeclaration, Declarator, Initializer, StatementKind, TypeName,
};
use crate::machine::Value;
use crate::syntax::{Compiled, Name, too_nested, unsupported};
use program::Mistake;
use std::rc::Rc;

/// Templates inside each other, and in all. A template can ask for new ones without end.
pub(super) const MOST_NESTED: usize = 30;
const MOST_CLASSES: usize = 1000;

pub(super) struct Class {
    pub(super) name: String,
    pub(super) declaration: Rc<ClassDeclaration>,
    pub(super) arguments: Vec<Type>,
    /// Of its declaration, with the template's arguments.
    pub(super) context: Context,
    pub(super) parent: Option<usize>,
    /// The parent's come first.
    pub(super) fields: Vec<Field>,
    pub(super) members: Scope,
    /// For a vector or a string, whose cells are its items. The library says so with `typedef T __item`.
    pub(super) item: Option<Type>,
    /// `None` until it is complete.
    pub(super) layout: Option<(u64, u64)>,
    /// How many objects lie inside each other in one of these.
    pub(super) height: usize,
    /// How many objects one of these is made of, counting one for an array's items.
    pub(super) parts: usize,
    pub(super) needs_construction: bool,
}

#[derive(Clone)]
pub(super) struct Field {
    pub(super) name: Name,
    pub(super) ty: Type,
    pub(super) initializer: Initializer,
}

impl Compiler {
    pub(super) fn member(&self, class: usize, name: &str) -> Option<&Symbol> {
        let class = &self.classes[class];
        let inherited =
            || if name == CONSTRUCTOR { None } else { self.member(class.parent?, name) };
        class.members.get(name).or_else(inherited)
    }

    pub(super) fn is_subclass(&self, class: usize, ancestor: usize) -> bool {
        class == ancestor
            || self.classes[class].parent.is_some_and(|parent| self.is_subclass(parent, ancestor))
    }

    pub(super) fn context_of(&self, class: usize) -> Context {
        Context { class: Some(class), ..self.classes[class].context.clone() }
    }

    pub(super) fn declare_class(&mut self, declaration: &Rc<ClassDeclaration>) -> Compiled<()> {
        let name = &declaration.name;
        if !declaration.type_parameters.is_empty() {
            self.scope().insert(name.clone(), Symbol::Template(declaration.clone()));
            return Ok(());
        }
        let is_library = self.current.context.is_library;
        let announced = match self.find(name) {
            Some(&Symbol::Type(Type::Class(class)))
                if self.classes[class].context.is_library == is_library =>
            {
                Some(class)
            }
            _ => None,
        };
        let class = match announced {
            Some(class) if self.classes[class].layout.is_none() => class,
            _ => self.new_class(declaration, Vec::new(), self.context_here())?,
        };
        // `struct Node *next;` inside a struct announces Node to the whole file.
        let scope = if declaration.members.is_none() && !is_library {
            &mut self.globals
        } else {
            self.scope()
        };
        for key in [name.clone(), format!("struct {name}").into()] {
            scope.insert(key, Symbol::Type(Type::Class(class)));
        }
        if declaration.members.is_some() {
            self.classes[class].declaration = declaration.clone();
            self.define_class(class)?;
        }
        Ok(())
    }

    pub(super) fn instantiate_class(
        &mut self,
        template: &Rc<ClassDeclaration>,
        mut arguments: Vec<Type>,
    ) -> Compiled<Type> {
        let mut context = Context { is_library: template.span.line == 0, ..Context::default() };
        if context.is_library && &*template.name == "function" && arguments.len() == 1 {
            return Ok(arguments.remove(0));
        }
        let has_too_few = template
            .type_parameters
            .get(arguments.len())
            .is_some_and(|next| matches!(next.type_name, TypeName::Inferred));
        if has_too_few || arguments.len() > template.type_parameters.len() {
            return unsupported(self.span(), &format!("{}<…>", template.name));
        }
        for (index, parameter) in template.type_parameters.iter().enumerate() {
            if index == arguments.len() {
                arguments.push(
                    self.in_context(context.clone(), |this| this.resolve(&parameter.type_name))?,
                );
            }
            context.bindings.push((parameter.name.clone(), self.binding(&arguments[index])));
        }
        let is_it = |class: &Class| {
            Rc::ptr_eq(&class.declaration, template) && class.arguments == arguments
        };
        if let Some(class) = self.classes.iter().position(is_it) {
            return Ok(Type::Class(class));
        }
        let class = self.new_class(template, arguments, context)?;
        let (span, name) = (self.span(), self.classes[class].name.clone());
        self.define_class(class)
            .map_err(|ending| super::functions::blame_library(*ending, span, &name))?;
        Ok(Type::Class(class))
    }

    pub(super) fn binding(&mut self, argument: &Type) -> Symbol {
        let &Type::Constant(number) = argument else { return Symbol::Type(argument.clone()) };
        let value = Value::Int(number as i32);
        let slot = self.program.constant(value);
        Symbol::Variable(Variable {
            slot,
            declared: INT.by_value(),
            constant: Some(value),
            span: Default::default(),
        })
    }

    fn new_class(
        &mut self,
        declaration: &Rc<ClassDeclaration>,
        arguments: Vec<Type>,
        context: Context,
    ) -> Compiled<usize> {
        let written = declaration
            .type_parameters
            .iter()
            .take_while(|parameter| matches!(parameter.type_name, TypeName::Inferred));
        let texts: Vec<String> = arguments
            .iter()
            .take(written.count())
            .map(|argument| self.type_text(argument))
            .collect();
        let base = declaration.name.split('#').next().unwrap_or_default();
        let name = if texts.is_empty() {
            base.to_owned()
        } else {
            format!("{base}<{}>", texts.join(", "))
        };
        if self.classes.len() > MOST_CLASSES || self.nesting > MOST_NESTED || name.len() > 2000 {
            return too_nested(self.span());
        }
        let members = Scope::from([(
            declaration.name.clone(),
            Symbol::Type(Type::Class(self.classes.len())),
        )]);
        self.classes.push(Class {
            name,
            declaration: declaration.clone(),
            arguments,
            context,
            parent: None,
            fields: Vec::new(),
            members,
            item: None,
            layout: None,
            height: 1,
            parts: 1,
            needs_construction: false,
        });
        Ok(self.classes.len() - 1)
    }

    fn define_class(&mut self, class: usize) -> Compiled<()> {
        let declaration = self.classes[class].declaration.clone();
        self.nesting += 1;
        let defined = self.in_context(self.context_of(class), |this| {
            if let Some(parent) = &declaration.parent {
                this.inherit(class, parent)?;
            }
            declaration.members.iter().flatten().try_for_each(|member| match &member.kind {
                StatementKind::Variable(field) if !field.is_static => this.add_field(class, field),
                _ => this.outer_declaration(member),
            })
        });
        self.nesting -= 1;
        defined?;
        self.finish_class(class)
    }

    fn inherit(&mut self, class: usize, parent: &TypeName) -> Compiled<()> {
        match self.resolve(parent)? {
            Type::Class(parent)
                if self.classes[parent].layout.is_some() && self.classes[parent].item.is_none() =>
            {
                self.classes[class].parent = Some(parent);
                self.classes[class].fields = self.classes[parent].fields.clone();
                self.classes[class].height = self.classes[parent].height + 1;
                self.classes[class].needs_construction = self.classes[parent].needs_construction;
                Ok(())
            }
            other => unsupported(self.span(), &format!(": {}", self.type_text(&other))),
        }
    }

    fn add_field(&mut self, class: usize, field: &Declarator) -> Compiled<()> {
        self.current.code.span = field.span;
        let declared = self.declared(&field.type_name, None)?;
        if declared.is_reference
            || (self.layout(&declared.ty).is_none() && matches!(declared.ty, Type::Array(..)))
        {
            return unsupported(
                field.span,
                &format!("{}{}", field.name, if declared.is_reference { " (&)" } else { "[]" }),
            );
        }
        if self.layout(&declared.ty).is_none() {
            return self.fail(Mistake::Undeclared(self.type_text(&declared.ty)));
        }
        let needs_construction = self.needs_construction(&declared.ty)
            || !matches!(field.initializer, Initializer::None);
        let class = &mut self.classes[class];
        class.needs_construction |= needs_construction;
        class.members.insert(
            field.name.clone(),
            Symbol::Field(class.fields.len() as u32, declared.ty.clone()),
        );
        class.fields.push(Field {
            name: field.name.clone(),
            ty: declared.ty,
            initializer: field.initializer.clone(),
        });
        Ok(())
    }

    fn finish_class(&mut self, index: usize) -> Compiled<()> {
        let (mut bytes, mut widest, mut height, mut parts) =
            (0_u64, 1, self.classes[index].height, 1);
        for field in &self.classes[index].fields {
            let (size, alignment) = self.layout(&field.ty).unwrap_or((8, 8));
            bytes = bytes.next_multiple_of(alignment).saturating_add(size).min(1 << 60);
            widest = widest.max(alignment);
            if let (&Type::Class(inner), depth) = field.ty.leaf() {
                height = height.max(self.classes[inner].height + depth + 1);
                parts += self.classes[inner].parts;
            }
        }
        if height > MOST_NESTED || parts > MOST_CLASSES {
            return too_nested(self.span());
        }
        let class = &mut self.classes[index];
        if let Some(Symbol::Type(item)) = class.members.get("__item") {
            class.item = Some(item.clone());
            bytes = if class.name == "string" { 32 } else { 24 };
            widest = 8;
        }
        class.layout = Some((bytes.max(1).next_multiple_of(widest), widest));
        class.height = height;
        class.parts = parts;
        class.needs_construction |= class.members.contains_key(CONSTRUCTOR);
        Ok(())
    }

    pub(super) fn needs_construction(&self, ty: &Type) -> bool {
        matches!(ty.leaf().0, Type::Class(class) if self.classes[*class].needs_construction)
    }
}
