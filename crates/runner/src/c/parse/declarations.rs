//! Variables, functions, aliases and templates.

use super::Parser;
use super::types::{Naming, Specifiers};
use crate::curly::{
    CONSTRUCTOR, Declarator, FunctionDeclaration, Grammar, Initializer, Statement, StatementKind,
    TypeName, block,
};
use crate::syntax::{Compiled, Name, TokenKind, is_among, mistake, unsupported};
use program::{Mistake, Span};

impl Parser<'_> {
    /// One declaration of a file, or of the class `class`, with its `;`.
    pub(super) fn outer_declaration(&mut self, class: Option<&Name>) -> Compiled<Vec<Statement>> {
        let depth = self.cursor.nest()?;
        self.refuse_keyword()?;
        let declared = if self.cursor.eat(";") {
            Vec::new()
        } else if self.is_cpp && self.cursor.is("using") {
            self.using()?
        } else if self.eat_cpp("template") {
            self.template(class)?
        } else if self.cursor.is("~")
            || (self.cursor.is_ahead(1, "::") && self.cursor.is_ahead(2, "~"))
        {
            self.destructor()?;
            Vec::new()
        } else {
            let declared = self.declaration(class, false)?;
            if !self.has_just_read_a_body(&declared) {
                self.cursor.expect(";")?;
            }
            declared
        };
        self.cursor.depth = depth;
        Ok(declared)
    }

    fn has_just_read_a_body(&self, declared: &[Statement]) -> bool {
        matches!(declared.last(), Some(Statement { kind: StatementKind::Function(function), .. }) if function.body.is_some())
    }

    pub(super) fn using(&mut self) -> Compiled<Vec<Statement>> {
        let span = self.cursor.advance().span;
        let mut declared = Vec::new();
        if self.cursor.is_ahead(1, "=") {
            let name = self.cursor.name()?;
            self.cursor.advance();
            declared.push(StatementKind::Alias(name.clone(), self.type_name()?).at(span));
            self.known.types.insert(name);
        } else {
            self.cursor.eat("namespace");
            self.cursor.name()?;
        }
        self.cursor.expect(";")?;
        Ok(declared)
    }

    fn template(&mut self, class: Option<&Name>) -> Compiled<Vec<Statement>> {
        let span = self.cursor.span();
        let (mut parameters, mut new_types) = (Vec::new(), Vec::new());
        self.cursor.expect("<")?;
        while self.cursor.goes_on_until(">")? {
            let is_type = self.cursor.eat_any("class typename").is_some();
            if !is_type {
                self.specifiers()?;
            }
            if self.cursor.is("...") {
                return unsupported(span, "template<...>");
            }
            let name = self.cursor.name()?;
            if is_type && self.known.types.insert(name.clone()) {
                new_types.push(name.clone());
            }
            let default = if self.cursor.eat("=") { self.type_name()? } else { TypeName::Inferred };
            parameters.push(Declarator::new(span, name, default));
            self.cursor.comma_unless(">")?;
        }
        if parameters.is_empty() || self.cursor.is("using") {
            return unsupported(span, "template");
        }
        let mut declared;
        if self.cursor.eat_any("class struct").is_some() {
            self.class(parameters)?;
            self.cursor.expect(";")?;
            declared = std::mem::take(&mut self.defined);
        } else {
            declared = self.outer_declaration(class)?;
            let Some(Statement { kind: StatementKind::Function(function), .. }) =
                declared.last_mut()
            else {
                return unsupported(span, "template");
            };
            self.known.function_templates.insert(function.name.clone());
            let names = parameters.into_iter().map(|parameter| parameter.name);
            std::rc::Rc::make_mut(function).type_parameters = names.collect();
        }
        for name in new_types {
            self.known.types.remove(&name);
        }
        Ok(declared)
    }

    /// Stops before the `;`, or after a function's body.
    pub(super) fn declaration(
        &mut self,
        class: Option<&Name>,
        is_local: bool,
    ) -> Compiled<Vec<Statement>> {
        let span = self.cursor.span();
        if class.is_some() && self.cursor.is("friend") && self.cursor.is_ahead(1, "class") {
            self.cursor.at += 2;
            self.cursor.name()?;
            return Ok(Vec::new());
        }
        while self.is_cpp && self.cursor.eat_any("explicit inline").is_some() {}
        let is_constructor = match class {
            Some(class) => self.cursor.is(class) && self.cursor.is_ahead(1, "("),
            None => self.cursor.is_ahead(1, "::") && self.cursor.is_ahead(2, self.cursor.text()),
        };
        if is_constructor || (class.is_some() && self.is_cpp && self.cursor.is("operator")) {
            let mut function = self.function_head(span, TypeName::Void)?;
            if is_constructor {
                function.name = CONSTRUCTOR.into();
            }
            return Ok(vec![self.function(function)?]);
        }
        let specifiers = self.specifiers()?;
        let mut declared = std::mem::take(&mut self.defined);
        // A `;` that was forgotten after a class.
        if !declared.is_empty()
            && self.cursor.kind() == TokenKind::Word
            && !self.cursor.is_name_ahead(0)
        {
            self.cursor.expect(";")?;
        }
        while !self.cursor.is(";") {
            let statement = self.one_declared(span, &specifiers, is_local)?;
            if is_local && self.has_just_read_a_body(std::slice::from_ref(&statement)) {
                return if self.is_cpp {
                    mistake(span, Mistake::Expected("}".to_owned()))
                } else {
                    unsupported(span, "f() { g() { } }")
                };
            }
            declared.push(statement);
            if !self.cursor.eat(",") {
                break;
            }
        }
        Ok(declared)
    }

    fn one_declared(
        &mut self,
        span: Span,
        specifiers: &Specifiers,
        is_local: bool,
    ) -> Compiled<Statement> {
        let (start, depth) = (self.cursor.at, self.cursor.depth);
        let starred = self.stars(specifiers.type_name.clone())?;
        self.cursor.depth = depth;
        if self.is_function_ahead() && !specifiers.has("typedef") {
            let mut function = self.function_head(span, starred)?;
            function.is_static = specifiers.has("static");
            if specifiers.has("friend") {
                function.owner = Some("".into());
            }
            return self.function(function);
        }
        let mut variable = if self.cursor.eat("[") {
            let mut whole = Declarator::new(span, "$parts".into(), starred);
            while self.cursor.goes_on_until("]")? {
                whole.parts.push(self.cursor.name()?);
                self.cursor.comma_unless("]")?;
            }
            whole
        } else if self.cursor.is_ahead(1, "::") {
            // `int Queen::count = 0;`
            let owner = self.cursor.name()?;
            self.cursor.advance();
            let member = self.declarator(starred, Naming::Required)?;
            Declarator { name: format!("{owner}::{}", member.name).into(), ..member }
        } else {
            self.cursor.at = start;
            self.declarator(
                specifiers.type_name.clone(),
                if specifiers.has("typedef") { Naming::Optional } else { Naming::Required },
            )?
        };
        if specifiers.has("typedef") {
            self.known.types.insert(variable.name.clone());
            return Ok(StatementKind::Alias(variable.name, variable.type_name).at(span));
        }
        if specifiers.has("extern") || (self.cursor.is(":") && !is_local) {
            return unsupported(span, if self.cursor.is(":") { "int x : 1" } else { "extern" });
        }
        self.declare_variable(&variable);
        variable.is_static = specifiers.has("static");
        variable.initializer = if self.cursor.eat("=") {
            Initializer::Value(self.assignment()?.into())
        } else {
            self.initializer()?
        };
        Ok(StatementKind::Variable(variable).at(span))
    }

    /// `(…)`, `{…}` or nothing.
    pub(super) fn initializer(&mut self) -> Compiled<Initializer> {
        Ok(match self.cursor.text() {
            "(" => Initializer::Arguments(self.arguments()?),
            "{" => Initializer::Value(self.braced_list()?.into()),
            _ => Initializer::None,
        })
    }

    /// `vector<int> row(n)` is a variable, and `int count(int n)` a function.
    fn is_function_ahead(&mut self) -> bool {
        if self.cursor.is_ahead(1, "<") && self.known.class_templates.contains(self.cursor.text()) {
            return true;
        }
        let name = if self.cursor.is_ahead(1, "::") { 2 } else { 0 };
        if self.is_cpp && self.cursor.is_ahead(name, "operator") {
            return true;
        }
        if !self.cursor.is_name_ahead(name) || !self.cursor.is_ahead(name + 1, "(") {
            return false;
        }
        if !self.is_cpp
            || self.cursor.is_ahead(name + 2, ")")
            || self.cursor.is_ahead(self.cursor.past_brackets(name + 1), "{")
        {
            return true;
        }
        let start = self.cursor.at;
        self.cursor.at += name + 2;
        let has_parameter = self.is_declaration_ahead();
        self.cursor.at = start;
        has_parameter
    }

    fn function_head(&mut self, span: Span, returns: TypeName) -> Compiled<FunctionDeclaration> {
        let mut function = FunctionDeclaration::new(span, "".into(), returns);
        if self.cursor.is_ahead(1, "<") && !self.cursor.is("operator") {
            return unsupported(span, &format!("{}<T>::", self.cursor.text()));
        }
        if self.cursor.is_ahead(1, "::") {
            function.owner = Some(self.cursor.name()?);
            self.cursor.advance();
        }
        if !self.eat_cpp("operator") {
            function.name = self.cursor.name()?;
            return Ok(function);
        }
        let mut sign = self.cursor.advance().text.to_string();
        while self.cursor.kind() == TokenKind::Sign && !self.cursor.is("(") {
            sign += &self.cursor.advance().text;
        }
        if sign == "bool" {
            function.returns = TypeName::Number(crate::code::Number::Bool);
        } else if sign == "=" || sign.starts_with(char::is_alphabetic) {
            return unsupported(span, &format!("operator {sign}"));
        }
        function.name = format!("operator{sign}").into();
        Ok(function)
    }

    /// From the parameters on.
    fn function(&mut self, mut function: FunctionDeclaration) -> Compiled<Statement> {
        if function.span.line > 0 {
            self.variables.insert(function.name.clone());
        }
        let outer_variables = self.variables.clone();
        (function.parameters, function.is_variadic) = self.parameters()?;
        if function.is_variadic && function.span.line > 0 {
            return unsupported(function.span, "...");
        }
        while self.cursor.eat_any("const noexcept").is_some() {}
        if self.cursor.eat("->") {
            function.returns = self.type_name()?;
        }
        if self.cursor.eat(":") {
            while function.member_initializers.is_empty() || self.cursor.eat(",") {
                function.member_initializers.push((self.cursor.name()?, self.initializer()?));
            }
        }
        if self.cursor.is("{") {
            function.body = Some(block(self)?);
        } else if self.cursor.is("=")
            && is_among(&self.cursor.ahead(1).text, "default")
            && function.parameters.is_empty()
        {
            self.cursor.at += 2;
            function.body = Some(Default::default());
        } else if self.cursor.is("=")
            || (!self.is_cpp
                && self.is_type_ahead(0)
                && !function.parameters.is_empty()
                && self.cursor.previous().span.line + 1 >= self.cursor.span().line
                && self.has_old_parameter(&function))
        {
            return unsupported(
                function.span,
                &format!("{}(…) {}", function.name, self.cursor.text()),
            );
        }
        self.variables = outer_variables;
        let span = function.span;
        Ok(StatementKind::Function(function.into()).at(span))
    }

    /// Old C gives the parameters' types after the brackets: `place(row) int row; {`.
    fn has_old_parameter(&self, function: &FunctionDeclaration) -> bool {
        function.parameters.iter().any(|parameter| {
            self.cursor.is_ahead(1, &parameter.name) || self.cursor.is_ahead(2, &parameter.name)
        })
    }

    /// One that only frees memory changes nothing that can be seen, so it is dropped.
    fn destructor(&mut self) -> Compiled<()> {
        let span = self.cursor.span();
        while !self.cursor.is_any("{ ;") && self.cursor.kind() != TokenKind::End {
            self.cursor.advance();
        }
        let does_more = (0..self.cursor.past_brackets(0)).any(|distance| {
            let (word, next) =
                (&*self.cursor.ahead(distance).text, &*self.cursor.ahead(distance + 1).text);
            let is_call = self.cursor.is_name_ahead(distance)
                && next == "("
                && !is_among(word, "free clear size");
            is_call || is_among(word, "<< -- -= +=")
        });
        if does_more {
            return unsupported(span, "~");
        }
        self.cursor.skip_brackets();
        Ok(())
    }
}
