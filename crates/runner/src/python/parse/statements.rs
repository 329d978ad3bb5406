//! Statements. Those that others can stand for, such as `with` and `assert`, become those.

use super::Parser;
use crate::code::{Binary, Unary};
use crate::python::tree::{Definition, Expr, ExprKind, Handler, Statement, StatementKind};
use crate::syntax::{Compiled, Name, TokenKind, mistake, unsupported};
use program::{Mistake, Span};

impl Parser {
    pub(super) fn statement(&mut self, into: &mut Vec<Statement>) -> Compiled<()> {
        let (span, depth) = (self.cursor.span(), self.cursor.nest()?);
        match self.cursor.eat_any("if while for try def class with @ async").as_deref() {
            Some("if") => into.push(self.if_statement(span)?),
            Some("while") => into.push(
                StatementKind::While(self.named_test()?, self.block()?, self.clause("else")?)
                    .at(span),
            ),
            Some("for") => {
                let (target, source) = (self.loop_target()?, self.expressions()?);
                into.push(
                    StatementKind::For {
                        target,
                        source,
                        body: self.block()?,
                        otherwise: self.clause("else")?,
                    }
                    .at(span),
                );
            }
            Some("try") => into.push(self.try_statement()?.at(span)),
            Some("def") => into.push(self.definition(span)?),
            Some("class") => into.push(self.class()?.at(span)),
            Some("with") => self.with_statement(span, into)?,
            Some("@") => self.decorated(into)?,
            Some(word) => return unsupported(span, word),
            None => self.simple_line(into)?,
        }
        self.cursor.depth = depth;
        Ok(())
    }

    fn simple_line(&mut self, into: &mut Vec<Statement>) -> Compiled<()> {
        self.simple(into)?;
        while self.cursor.eat(";") && self.cursor.kind() != TokenKind::Newline {
            self.simple(into)?;
        }
        self.end_line()
    }

    fn end_line(&mut self) -> Compiled<()> {
        if self.cursor.kind() != TokenKind::Newline {
            return self.cursor.unexpected();
        }
        self.cursor.advance();
        Ok(())
    }

    fn block(&mut self) -> Compiled<Vec<Statement>> {
        if self.cursor.is("=") {
            return self.cursor.unexpected();
        }
        self.cursor.expect(":")?;
        let mut body = Vec::new();
        if self.cursor.kind() != TokenKind::Newline {
            self.simple_line(&mut body)?;
            return Ok(body);
        }
        self.cursor.advance();
        if self.cursor.advance().kind != TokenKind::Indent {
            return mistake(self.cursor.previous().span, Mistake::Indentation);
        }
        while self.cursor.kind() != TokenKind::Dedent {
            self.statement(&mut body)?;
        }
        self.cursor.advance();
        Ok(body)
    }

    fn clause(&mut self, word: &str) -> Compiled<Vec<Statement>> {
        if self.cursor.eat(word) { self.block() } else { Ok(Vec::new()) }
    }

    fn if_statement(&mut self, span: Span) -> Compiled<Statement> {
        let (test, body, next) = (self.named_test()?, self.block()?, self.cursor.span());
        self.cursor.nest()?;
        let otherwise = if self.cursor.eat("elif") {
            vec![self.if_statement(next)?]
        } else {
            self.clause("else")?
        };
        Ok(StatementKind::If(test, body, otherwise).at(span))
    }

    fn alias(&mut self) -> Compiled<Option<Name>> {
        if self.cursor.eat("as") { self.cursor.name().map(Some) } else { Ok(None) }
    }

    fn try_statement(&mut self) -> Compiled<StatementKind> {
        let (body, mut handlers) = (self.block()?, Vec::new());
        while self.cursor.eat("except") {
            let span = self.cursor.previous().span;
            let class = if self.cursor.is(":") { None } else { Some(self.test()?) };
            handlers.push(Handler { span, class, name: self.alias()?, body: self.block()? });
        }
        Ok(StatementKind::Try {
            body,
            handlers,
            otherwise: self.clause("else")?,
            finally: self.clause("finally")?,
        })
    }

    /// Only files are opened this way, so it means: close it afterwards.
    fn with_statement(&mut self, span: Span, into: &mut Vec<Statement>) -> Compiled<()> {
        let (value, name) = (self.test()?, self.alias()?);
        let (Some(name), true) = (
            name,
            self.cursor.is(":")
                && value.parts().first().is_some_and(|callee| &*callee.spelling() == "open"),
        ) else {
            return unsupported(span, "with");
        };
        into.push(StatementKind::Assign(vec![Expr::name(span, &name)], value).at(span));
        into.extend(self.block()?);
        Ok(())
    }

    fn decorated(&mut self, into: &mut Vec<Statement>) -> Compiled<()> {
        let decorator = self.test()?;
        self.end_line()?;
        let is_function = self.cursor.is_any("def @");
        self.statement(into)?;
        match into.last_mut() {
            Some(Statement { kind: StatementKind::Assign(_, function), .. }) if is_function => {
                *function = decorator.call(vec![function.clone()]);
                Ok(())
            }
            _ => unsupported(decorator.span, &format!("@{}", decorator.spelling())),
        }
    }

    fn definition(&mut self, span: Span) -> Compiled<Statement> {
        let name = self.cursor.name()?;
        self.cursor.expect("(")?;
        let mut definition = Definition { span, name: name.clone(), ..self.parameters(")")? };
        if self.cursor.eat("->") {
            self.test()?;
        }
        definition.body = self.block()?;
        Ok(StatementKind::Assign(vec![Expr::name(span, &name)], definition.into_expr()).at(span))
    }

    pub(super) fn parameters(&mut self, close: &str) -> Compiled<Definition> {
        let (mut definition, mut starred, mut has_star) =
            (Definition::default(), Vec::new(), false);
        while self.cursor.goes_on_until(close)? {
            let sign = self.cursor.eat_any("* ** /");
            has_star |= sign.as_deref() == Some("*");
            if sign.is_none() || self.cursor.is_name_ahead(0) {
                let name = self.cursor.name()?;
                if close == ")" && self.cursor.eat(":") {
                    self.test()?;
                }
                let default = if self.cursor.eat("=") { Some(self.test()?) } else { None };
                match sign.as_deref() {
                    Some("*") if starred.is_empty() => definition.takes_rest = true,
                    Some("**") if !definition.takes_keywords => definition.takes_keywords = true,
                    Some(sign) => {
                        return mistake(self.cursor.span(), Mistake::Unexpected(sign.to_owned()));
                    }
                    None => definition.positional += usize::from(!has_star),
                }
                if sign.is_some() { &mut starred } else { &mut definition.parameters }
                    .push((name, default));
            }
            self.cursor.comma_unless(close)?;
        }
        definition.parameters.extend(starred);
        Ok(definition)
    }

    fn class(&mut self) -> Compiled<StatementKind> {
        let name = self.cursor.name()?;
        let mut bases = if self.cursor.eat("(") { self.arguments()? } else { Vec::new() };
        if bases.len() > 1 {
            return unsupported(bases[1].span, "class A(B, C)");
        }
        Ok(StatementKind::Class { name, base: bases.pop(), body: self.block()? })
    }

    fn is_at_end(&self) -> bool {
        self.cursor.kind() == TokenKind::Newline || self.cursor.is(";")
    }

    fn simple(&mut self, into: &mut Vec<Statement>) -> Compiled<()> {
        let span = self.cursor.span();
        let is_operand_next =
            matches!(self.cursor.ahead(1).kind, TokenKind::Quoted | TokenKind::Number)
                || self.cursor.is_name_ahead(1);
        if self.cursor.is("print") && is_operand_next {
            return mistake(span, Mistake::PrintStatement);
        }
        if self.cursor.is("match")
            && (is_operand_next || self.cursor.is_ahead(self.cursor.past_brackets(1), ":"))
        {
            return unsupported(span, "match");
        }
        let kind = match self
            .cursor
            .eat_any("pass break continue return raise global nonlocal del assert import from")
            .as_deref()
        {
            Some("pass") => StatementKind::Pass,
            Some("break") => StatementKind::Break,
            Some("continue") => StatementKind::Continue,
            Some("return") => StatementKind::Return(if self.is_at_end() {
                Expr::none(span)
            } else {
                self.expressions()?
            }),
            Some("raise") => {
                let exception = if self.is_at_end() { None } else { Some(self.test()?) };
                if self.cursor.eat("from") {
                    self.test()?;
                }
                StatementKind::Raise(exception)
            }
            Some("global") => StatementKind::Global(self.names()?),
            Some("nonlocal") => StatementKind::Nonlocal(self.names()?),
            Some("del") => StatementKind::Delete(vec![self.expressions()?]),
            Some("assert") => {
                let fails = ExprKind::Unary(Unary::Not, self.test()?.into()).at(span);
                let message = if self.cursor.eat(",") { vec![self.test()?] } else { Vec::new() };
                let raise =
                    StatementKind::Raise(Some(Expr::name(span, "AssertionError").call(message)));
                StatementKind::If(fails, vec![raise.at(span)], Vec::new())
            }
            Some(word) => return self.import(span, word == "from", into),
            None if self.cursor.is("yield") && self.cursor.is_ahead(1, "from") => {
                self.cursor.at += 2;
                let item = Expr::name(span, "$item");
                let body = vec![
                    StatementKind::Expr(ExprKind::Yield(item.clone().into()).at(span)).at(span),
                ];
                StatementKind::For {
                    target: item,
                    source: self.test()?,
                    body,
                    otherwise: Vec::new(),
                }
            }
            None => self.assignment()?,
        };
        into.push(kind.at(span));
        Ok(())
    }

    fn names(&mut self) -> Compiled<Vec<Name>> {
        let mut names = vec![self.cursor.name()?];
        while self.cursor.eat(",") {
            names.push(self.cursor.name()?);
        }
        Ok(names)
    }

    fn dotted_name(&mut self) -> Compiled<Name> {
        let mut name = String::new();
        while self.cursor.is_any(". ...")
            || (self.cursor.is_name_ahead(0) && (name.is_empty() || name.ends_with('.')))
        {
            name += &self.cursor.advance().text;
        }
        if name.is_empty() { self.cursor.unexpected() } else { Ok(name.into()) }
    }

    fn import(&mut self, span: Span, is_from: bool, into: &mut Vec<Statement>) -> Compiled<()> {
        let from = if is_from { Some(self.dotted_name()?) } else { None };
        if is_from {
            self.cursor.expect("import")?;
        }
        let is_bracketed = self.cursor.eat("(");
        loop {
            let taken = self.cursor.eat_any("*").map_or_else(|| self.dotted_name(), Ok)?;
            let name =
                self.alias()?.unwrap_or_else(|| taken.split('.').next().unwrap_or_default().into());
            into.push(
                StatementKind::Import {
                    module: from.clone().unwrap_or(taken.clone()),
                    member: is_from.then_some(taken),
                    name,
                }
                .at(span),
            );
            if !self.cursor.eat(",") || self.cursor.is(")") {
                return if is_bracketed { self.cursor.expect(")") } else { Ok(()) };
            }
        }
    }

    /// Or an expression on its own.
    fn assignment(&mut self) -> Compiled<StatementKind> {
        let mut value = self.expressions()?;
        if self.cursor.eat(":") {
            self.test()?;
            if !self.cursor.is("=") {
                return Ok(StatementKind::Pass);
            }
        }
        if let Some(operator) = self.cursor.text().strip_suffix('=').and_then(Binary::of_sign) {
            self.cursor.advance();
            return Ok(StatementKind::Update(value, operator, self.expressions()?));
        }
        let mut targets = Vec::new();
        while self.cursor.eat("=") {
            targets.push(std::mem::replace(&mut value, self.expressions()?));
        }
        Ok(if targets.is_empty() {
            StatementKind::Expr(value)
        } else {
            StatementKind::Assign(targets, value)
        })
    }
}
