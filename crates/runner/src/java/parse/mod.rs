//! Parses Java: the file, its types and its own statements.

mod classes;
mod operands;

use crate::code::Number;
use crate::curly::{
    Catch, ClassDeclaration, Declarator, Expr, ExprKind, Grammar, Initializer, Statement,
    StatementKind, TypeName, block,
};
use crate::syntax::{Compiled, Cursor, Name, Token, TokenKind, unsupported};
use std::rc::Rc;

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class continue default do double else enum
    extends false final finally float for if implements import instanceof int interface long native new null package
    private protected public return short static super switch synchronized this throw throws true try void volatile while";

const PRIMITIVES: [(&str, Number); 8] = [
    ("boolean", Number::Bool),
    ("byte", Number::Byte),
    ("short", Number::Short),
    ("char", Number::JavaChar),
    ("int", Number::Int),
    ("long", Number::Long),
    ("float", Number::Float),
    ("double", Number::Double),
];

#[derive(Default)]
pub(super) struct File {
    /// With a dot after it, or empty.
    pub(super) package: String,
    pub(super) classes: Vec<Rc<ClassDeclaration>>,
    /// The classes whose static members are imported.
    pub(super) static_imports: Vec<Name>,
    /// The classes and interfaces that any other extends or implements.
    pub(super) extended: Vec<Name>,
}

struct Parser {
    cursor: Cursor,
    extended: Vec<Name>,
}

pub(super) fn primitive_name(number: Number) -> &'static str {
    PRIMITIVES.iter().find(|entry| entry.1 == number).map_or("int", |entry| entry.0)
}

pub(super) fn parse(tokens: Vec<Token>) -> Compiled<File> {
    let mut parser = Parser { cursor: Cursor::new(tokens, KEYWORDS), extended: Vec::new() };
    let mut file = File::default();
    while parser.cursor.kind() != TokenKind::End {
        if let Some(word) = parser.cursor.eat_any("package import") {
            let is_static = parser.cursor.eat("static");
            let mut path = vec![parser.cursor.name()?];
            while parser.cursor.eat(".") {
                path.push(parser.cursor.advance().text);
            }
            if &*word == "package" {
                file.package = path.join(".") + ".";
            }
            if is_static && let [.., class, _] = &path[..] {
                file.static_imports.push(class.clone());
            }
            parser.cursor.expect(";")?;
        } else if !parser.cursor.eat(";") {
            parser.modifiers();
            file.classes.push(parser.class(true)?);
        }
    }
    Ok(File { extended: parser.extended, ..file })
}

impl Parser {
    /// Says whether `static` is among them. Who may see what is not checked.
    fn modifiers(&mut self) -> bool {
        let mut is_static = false;
        loop {
            if self.cursor.eat("@") {
                self.cursor.advance();
                if self.cursor.is("(") {
                    self.cursor.skip_brackets();
                }
                continue;
            }
            match self.cursor.eat_any("public private protected static final abstract native default synchronized volatile transient") {
                Some(word) => is_static |= &*word == "static",
                None => return is_static,
            }
        }
    }

    fn primitive(&self, distance: usize) -> Option<Number> {
        PRIMITIVES.iter().find(|entry| self.cursor.is_ahead(distance, entry.0)).map(|entry| entry.1)
    }

    /// The library has one package, so `java.util.` says nothing.
    fn skip_package(&mut self) {
        if self.cursor.is_any("java javax") {
            while self.cursor.text().starts_with(char::is_lowercase) && self.cursor.is_ahead(1, ".")
            {
                self.cursor.at += 2;
            }
        }
    }

    /// Without any `[]`.
    fn base_type(&mut self) -> Compiled<TypeName> {
        if let Some(number) = self.primitive(0) {
            self.cursor.advance();
            return Ok(TypeName::Number(number));
        }
        if self.cursor.eat("?") {
            return if self.cursor.eat_any("extends super").is_some() {
                self.type_name()
            } else {
                Ok(TypeName::Inferred)
            };
        }
        if let Some(word) = self.cursor.eat_any("void var") {
            return Ok(if &*word == "void" { TypeName::Void } else { TypeName::Inferred });
        }
        let depth = self.cursor.nest()?;
        self.skip_package();
        let mut name = self.cursor.name()?;
        while self.cursor.is(".") && self.cursor.is_name_ahead(1) {
            self.cursor.advance();
            name = format!("{name}.{}", self.cursor.name()?).into();
        }
        let mut arguments = Vec::new();
        if self.cursor.eat("<") {
            while self.cursor.goes_on_until(">")? {
                arguments.push(self.type_name()?);
                self.cursor.comma_unless(">")?;
            }
        }
        self.cursor.depth = depth;
        Ok(TypeName::Named(name, arguments))
    }

    fn empty_brackets(&mut self, mut type_name: TypeName) -> Compiled<TypeName> {
        let depth = self.cursor.depth;
        while self.cursor.is("[") && self.cursor.is_ahead(1, "]") {
            self.cursor.at += 2;
            self.cursor.nest()?;
            type_name = TypeName::Array(type_name.into(), None);
        }
        self.cursor.depth = depth;
        Ok(type_name)
    }

    /// Reads a type if `fits` likes what follows it, and otherwise reads nothing.
    fn try_type(&mut self, fits: impl Fn(&Self) -> bool) -> Option<TypeName> {
        let (start, depth) = (self.cursor.at, self.cursor.depth);
        if !self.cursor.is("?")
            && let Ok(type_name) = self.type_name()
            && fits(self)
        {
            return Some(type_name);
        }
        self.cursor.at = start;
        self.cursor.depth = depth;
        None
    }

    /// The names that follow a type.
    fn variables(&mut self, type_name: &TypeName, is_static: bool) -> Compiled<Vec<Statement>> {
        let mut variables = Vec::new();
        while variables.is_empty() || self.cursor.eat(",") {
            let span = self.cursor.span();
            let mut variable =
                Declarator::new(span, self.cursor.name()?, self.empty_brackets(type_name.clone())?);
            if self.cursor.eat("=") {
                variable.initializer = Initializer::Value(self.assignment()?.into());
            }
            variables.push(StatementKind::Variable(Declarator { is_static, ..variable }).at(span));
        }
        Ok(variables)
    }

    /// A resource is a variable before the `try`, and is closed in a `finally` inside it.
    fn try_statement(&mut self) -> Compiled<StatementKind> {
        let span = self.cursor.previous().span;
        let mut resources = Vec::new();
        if self.cursor.eat("(") {
            while self.cursor.goes_on_until(")")? {
                resources
                    .extend(self.declarations()?.map_or_else(|| unsupported(span, "try (…)"), Ok)?);
                self.cursor.eat(";");
            }
        }
        let mut body = block(self)?.statements;
        for resource in resources.into_iter().rev() {
            let StatementKind::Variable(variable) = &resource.kind else { continue };
            self.cursor.nest()?;
            let close = StatementKind::Expr(
                Expr::name(span, &variable.name).call_method("close", Vec::new()),
            )
            .at(span);
            body = vec![
                resource,
                StatementKind::Try { body, catches: Vec::new(), finally: Some(vec![close]) }
                    .at(span),
            ];
        }
        let mut catches = Vec::new();
        while self.cursor.eat("catch") {
            let span = self.cursor.span();
            self.cursor.expect("(")?;
            self.modifiers();
            let mut types = vec![self.type_name()?];
            while self.cursor.eat("|") {
                types.push(self.type_name()?);
            }
            let name = self.cursor.name()?;
            self.cursor.expect(")")?;
            catches.push(Catch { span, types, name, body: block(self)?.statements });
        }
        let finally = if self.cursor.eat("finally") { Some(block(self)?.statements) } else { None };
        Ok(StatementKind::Try { body, catches, finally })
    }
}

impl Grammar for Parser {
    const IS_JAVA: bool = true;

    fn cursor(&mut self) -> &mut Cursor {
        &mut self.cursor
    }

    fn type_name(&mut self) -> Compiled<TypeName> {
        let base = self.base_type()?;
        self.empty_brackets(base)
    }

    fn own_prefix(&mut self) -> Compiled<Option<ExprKind>> {
        self.lambda_or_cast()
    }

    fn operand(&mut self) -> Compiled<ExprKind> {
        self.primary()
    }

    fn declarations(&mut self) -> Compiled<Option<Vec<Statement>>> {
        if self.cursor.is_any("final @") {
            self.modifiers();
        }
        let is_on_one_line = |parser: &Self| {
            parser.cursor.span().line == parser.cursor.previous().span.line
                || parser.cursor.is_ahead(1, "=")
                || parser.cursor.is_ahead(1, ",")
                || parser.cursor.is_ahead(1, ";")
        };
        match self.try_type(|parser| parser.cursor.is_name_ahead(0) && is_on_one_line(parser)) {
            Some(type_name) => self.variables(&type_name, false).map(Some),
            None => Ok(None),
        }
    }

    fn own_statement(&mut self) -> Compiled<Option<StatementKind>> {
        let span = self.cursor.span();
        let kind = match self.cursor.text() {
            "class" | "interface" | "enum" => {
                return Ok(Some(StatementKind::Class(self.class(false)?)));
            }
            "synchronized" => return unsupported(span, "synchronized"),
            "try" => {
                self.cursor.advance();
                return self.try_statement().map(Some);
            }
            "throw" => {
                self.cursor.advance();
                StatementKind::Throw(self.expression()?)
            }
            // Java skips these unless it is told otherwise.
            "assert" => {
                self.cursor.advance();
                self.assignment()?;
                if self.cursor.eat(":") {
                    self.assignment()?;
                }
                StatementKind::Several(Vec::new())
            }
            _ => return Ok(None),
        };
        self.cursor.expect(";")?;
        Ok(Some(kind))
    }
}
