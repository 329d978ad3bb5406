//! Classes, interfaces, enums and records.

use super::{KEYWORDS, Parser};
use crate::curly::{
    CONSTRUCTOR, ClassDeclaration, Declarator, Expr, ExprKind, FunctionDeclaration, Grammar,
    Initializer, Statement, StatementKind, TypeName, block,
};
use crate::machine::Value;
use crate::syntax::{Compiled, Cursor, Name, mistake, tokenize, unsupported};
use program::{Language, Mistake, Span};
use std::rc::Rc;

impl Parser {
    pub(super) fn class(&mut self, is_static: bool) -> Compiled<Rc<ClassDeclaration>> {
        let (span, start, depth) = (self.cursor.span(), self.cursor.at, self.cursor.nest()?);
        let Some(word) = self.cursor.eat_any("class interface enum record") else {
            // A method with no class around it is the likeliest cause.
            return if self.cursor.is("}") {
                self.cursor.unexpected()
            } else {
                mistake(span, Mistake::Expected("class".to_owned()))
            };
        };
        let mut class = ClassDeclaration {
            span,
            name: self.cursor.name()?,
            is_interface: &*word == "interface",
            is_static: is_static || &*word != "class",
            ..Default::default()
        };
        class.type_parameters = self
            .type_parameters()?
            .into_iter()
            .map(|name| Declarator::new(span, name, TypeName::Inferred))
            .collect();
        let mut members = if &*word == "record" { self.record(&class.name)? } else { Vec::new() };
        if !class.is_interface && self.cursor.eat("extends") {
            class.parent = Some(self.type_name()?);
        }
        while self.cursor.eat_any("implements extends ,").is_some() {
            class.interfaces.push(self.type_name()?);
        }
        self.cursor.expect("{")?;
        if &*word == "enum" {
            class.parent = Some(TypeName::Named("Enum".into(), Vec::new()));
            members = self.enum_constants(&class.name)?;
        }
        // The student's own come first, and so take the place of those that were made up.
        let own = self.members(&class)?;
        class.members = Some(if &*word == "record" {
            [own, members].concat()
        } else {
            [members, own].concat()
        });
        class.mentioned = self.cursor.words_between(start, self.cursor.at);
        self.cursor.depth = depth;
        Ok(class.into())
    }

    /// Bounds are read and dropped: a value of such a type is asked what it can do as the program runs.
    fn type_parameters(&mut self) -> Compiled<Vec<Name>> {
        let mut names = Vec::new();
        if self.cursor.eat("<") {
            while self.cursor.goes_on_until(">")? {
                names.push(self.cursor.name()?);
                while self.cursor.eat_any("extends &").is_some() {
                    self.type_name()?;
                }
                self.cursor.comma_unless(">")?;
            }
        }
        Ok(names)
    }

    /// After the opening brace.
    pub(super) fn members(&mut self, class: &ClassDeclaration) -> Compiled<Vec<Statement>> {
        for parent in class.parent.iter().chain(&class.interfaces) {
            if let TypeName::Named(name, _) = parent {
                self.extended.extend(name.rsplit('.').next().map(Name::from));
            }
        }
        let mut members = Vec::new();
        while self.cursor.goes_on_until("}")? {
            if self.cursor.eat(";") {
                continue;
            }
            let is_static = self.modifiers();
            let span = self.cursor.span();
            if self.cursor.is("{") {
                let statements = block(self)?.statements;
                members.push(
                    if is_static {
                        StatementKind::StaticBlock(statements)
                    } else {
                        StatementKind::Block(statements)
                    }
                    .at(span),
                );
                continue;
            }
            if self.cursor.is_any("class interface enum")
                || (self.cursor.is("record") && self.cursor.is_name_ahead(1))
            {
                members.push(
                    StatementKind::Class(self.class(is_static || class.is_interface)?).at(span),
                );
                continue;
            }
            let type_parameters = self.type_parameters()?;
            let is_constructor = self.cursor.is(&class.name) && self.cursor.is_ahead(1, "(");
            if self.cursor.is(&class.name) && self.cursor.is_ahead(1, "{") {
                return unsupported(span, "record { }");
            }
            let type_name = if is_constructor { TypeName::Void } else { self.type_name()? };
            if self.cursor.is_ahead(1, "(") {
                let name = self.cursor.name()?;
                let head = FunctionDeclaration::new(
                    span,
                    if is_constructor { CONSTRUCTOR.into() } else { name },
                    type_name,
                );
                members.push(self.method(FunctionDeclaration {
                    is_static,
                    type_parameters,
                    ..head
                })?);
            } else {
                members.extend(self.variables(&type_name, is_static || class.is_interface)?);
                self.cursor.expect(";")?;
            }
        }
        Ok(members)
    }

    fn method(&mut self, mut method: FunctionDeclaration) -> Compiled<Statement> {
        (method.parameters, method.is_variadic) = self.parameters()?;
        while self.cursor.eat_any("throws ,").is_some() {
            self.type_name()?;
        }
        if !self.cursor.eat(";") {
            method.body = Some(block(self)?);
        }
        let span = method.span;
        Ok(StatementKind::Function(method.into()).at(span))
    }

    /// Also says whether the last is written with `...`. A lambda's need no types.
    pub(super) fn parameters(&mut self) -> Compiled<(Vec<Declarator>, bool)> {
        self.cursor.expect("(")?;
        let (mut parameters, mut is_variadic) = (Vec::new(), false);
        while self.cursor.goes_on_until(")")? {
            self.modifiers();
            let is_bare = self.cursor.is_ahead(1, ",") || self.cursor.is_ahead(1, ")");
            let mut type_name = if is_bare { TypeName::Inferred } else { self.type_name()? };
            is_variadic = self.cursor.eat("...");
            if is_variadic {
                type_name = TypeName::Array(type_name.into(), None);
            }
            parameters.push(Declarator::new(
                self.cursor.span(),
                self.cursor.name()?,
                self.empty_brackets(type_name)?,
            ));
            self.cursor.comma_unless(")")?;
        }
        Ok((parameters, is_variadic))
    }

    fn enum_constants(&mut self, class: &Name) -> Compiled<Vec<Statement>> {
        let (mut members, mut names, unseen) = (Vec::new(), Vec::new(), Span::default());
        let type_name = TypeName::Named(class.clone(), Vec::new());
        while self.cursor.is_name_ahead(0) {
            let name = self.cursor.name()?;
            let arguments = if self.cursor.is("(") { self.arguments()? } else { Vec::new() };
            if self.cursor.is("{") {
                return unsupported(self.cursor.span(), "enum { A { } }");
            }
            let made = ExprKind::New(type_name.clone(), Initializer::Arguments(arguments), None);
            let parts = [
                made,
                ExprKind::Text(name.bytes().collect()),
                ExprKind::Literal(Value::Int(names.len() as i32)),
            ];
            let named = Expr::name(unseen, "Enum")
                .call_method("$named", parts.map(|part| part.at(unseen)).into());
            let constant =
                Declarator::new(unseen, name.clone(), type_name.clone()).with_value(named);
            members.push(
                StatementKind::Variable(Declarator { is_static: true, ..constant }).at(unseen),
            );
            names.push(name);
            self.cursor.eat(",");
        }
        let values = format!(
            "static {class}[] values() {{ return new {class}[] {{ {} }}; }}
             static {class} valueOf(String name) {{ return Enum.$find(values(), name); }}",
            names.join(", ")
        );
        Ok([members, made_up(class, &values)?].concat())
    }

    /// The fields, the constructor and the methods that a record is given.
    fn record(&mut self, class: &Name) -> Compiled<Vec<Statement>> {
        let start = self.cursor.at;
        let fields = self.parameters()?.0;
        let end = std::mem::replace(&mut self.cursor.at, start);
        let list: Vec<Name> = (start..end).map(|_| self.cursor.advance().text).collect();
        let each = |pattern: &str, separator: &str| {
            fields
                .iter()
                .map(|field| pattern.replace('#', &field.name))
                .collect::<Vec<_>>()
                .join(separator)
        };
        let source = format!(
            "{class}{} {{ {} }}
             String toString() {{ return \"{class}[\" {} + \"]\"; }}
             int hashCode() {{ int $hash = 0; {} return $hash; }}
             boolean equals(Object $other) {{ return $other instanceof {class} {}; }}",
            list.join(" "),
            each("this.# = #;", ""),
            each("+ \"#=\" + #", "+ \", \""),
            each("$hash = 31 * $hash + Objects.hashCode(#);", ""),
            each(&format!("&& Objects.equals(#, (({class}) $other).#)"), ""),
        );
        let mut members = made_up(class, &source)?;
        for field in fields {
            let mut getter = FunctionDeclaration::new(
                Span::default(),
                field.name.clone(),
                field.type_name.clone(),
            );
            let give =
                StatementKind::Return(Some(Expr::name(getter.span, &field.name))).at(getter.span);
            getter.body = Some(crate::curly::Body { statements: vec![give], end: getter.span });
            members.extend(
                [StatementKind::Function(getter.into()), StatementKind::Variable(field)]
                    .map(|kind| kind.at(Span::default())),
            );
        }
        Ok(members)
    }
}

fn made_up(class: &Name, members: &str) -> Compiled<Vec<Statement>> {
    let cursor = Cursor::new(tokenize(&format!("{members} }}"), Language::Java, 0)?, KEYWORDS);
    Parser { cursor, extended: Vec::new() }
        .members(&ClassDeclaration { name: class.clone(), ..Default::default() })
}
