//! Operators, calls and indices.

use super::Parser;
use crate::code::{Binary, Comparison, Unary};
use crate::machine::Value;
use crate::python::objects::sequences;
use crate::python::tree::{Definition, Expr, ExprKind, Relation, StatementKind};
use crate::syntax::{Compiled, TokenKind, unsupported};

/// From the loosest to the tightest.
const PRECEDENCE: [&str; 6] = ["|", "^", "&", "<< >>", "+ -", "* / // %"];

impl Parser {
    /// One expression, or a tuple without its brackets.
    pub(super) fn expressions(&mut self) -> Compiled<Expr> {
        let span = self.cursor.span();
        if self.cursor.eat("yield") {
            if self.cursor.is("from") {
                return unsupported(span, "= yield from");
            }
            let value = if self.begins_expression() {
                self.several(Self::starred_test)?
            } else {
                Expr::none(span)
            };
            return Ok(ExprKind::Yield(value.into()).at(span));
        }
        self.several(Self::starred_test)
    }

    fn several(&mut self, item: fn(&mut Self) -> Compiled<Expr>) -> Compiled<Expr> {
        let (span, first) = (self.cursor.span(), item(self)?);
        if !self.cursor.is(",") {
            return Ok(first);
        }
        let mut items = vec![first];
        while self.cursor.eat(",") && self.begins_expression() {
            items.push(item(self)?);
        }
        Ok(ExprKind::Tuple(items).at(span))
    }

    fn begins_expression(&self) -> bool {
        matches!(self.cursor.kind(), TokenKind::Number | TokenKind::Quoted)
            || self.cursor.is_name_ahead(0)
            || self.cursor.is_any("( [ { - + ~ * : ... not lambda None True False")
                && !(self.cursor.is(":") && self.cursor.ahead(1).kind == TokenKind::Newline)
    }

    /// Between `for` and `in`, which it reads too.
    pub(super) fn loop_target(&mut self) -> Compiled<Expr> {
        let target = self.several(|parser| {
            if parser.cursor.is("*") { parser.starred_test() } else { parser.binary(0) }
        })?;
        self.cursor.expect("in")?;
        Ok(target)
    }

    pub(super) fn starred_test(&mut self) -> Compiled<Expr> {
        let span = self.cursor.span();
        if self.cursor.eat("*") {
            Ok(ExprKind::Starred(self.binary(0)?.into()).at(span))
        } else {
            self.named_test()
        }
    }

    pub(super) fn named_test(&mut self) -> Compiled<Expr> {
        if !self.cursor.is_ahead(1, ":=") {
            return self.test();
        }
        let (span, name) = (self.cursor.span(), self.cursor.name()?);
        self.cursor.advance();
        Ok(ExprKind::Walrus(name, self.test()?.into()).at(span))
    }

    pub(super) fn test(&mut self) -> Compiled<Expr> {
        let (span, depth) = (self.cursor.span(), self.cursor.nest()?);
        let whole = if self.cursor.eat("lambda") {
            let head = self.parameters(":")?;
            Definition {
                span,
                name: "<lambda>".into(),
                body: vec![StatementKind::Return(self.test()?).at(span)],
                ..head
            }
            .into_expr()
        } else {
            let value = self.logical(false)?;
            if self.cursor.eat("if") {
                let test = self.logical(false)?;
                self.cursor.expect("else")?;
                ExprKind::Conditional([test, value, self.test()?].into()).at(span)
            } else {
                value
            }
        };
        self.cursor.depth = depth;
        Ok(whole)
    }

    pub(super) fn logical(&mut self, is_and: bool) -> Compiled<Expr> {
        let operand =
            |parser: &mut Self| if is_and { parser.negation() } else { parser.logical(true) };
        let (depth, mut left) = (self.cursor.depth, operand(self)?);
        while self.cursor.eat(if is_and { "and" } else { "or" }) {
            let span = left.span;
            self.cursor.nest()?;
            left = ExprKind::Logical { is_and, left: left.into(), right: operand(self)?.into() }
                .at(span);
        }
        self.cursor.depth = depth;
        Ok(left)
    }

    fn negation(&mut self) -> Compiled<Expr> {
        let span = self.cursor.span();
        if self.cursor.eat("not") {
            self.cursor.nest()?;
            return Ok(ExprKind::Unary(Unary::Not, self.negation()?.into()).at(span));
        }
        let (first, mut others) = (self.binary(0)?, Vec::new());
        loop {
            let relation = if let Some(test) = Comparison::of_sign(self.cursor.text()) {
                self.cursor.advance();
                Relation::Order(test)
            } else if self.cursor.eat("is") {
                Relation::Is { is_negated: self.cursor.eat("not") }
            } else if self.cursor.is("in")
                || (self.cursor.is("not") && self.cursor.is_ahead(1, "in"))
            {
                let is_negated = self.cursor.eat("not");
                self.cursor.advance();
                Relation::In { is_negated }
            } else {
                return Ok(if others.is_empty() {
                    first
                } else {
                    ExprKind::Compare(first.into(), others).at(span)
                });
            };
            others.push((relation, self.binary(0)?));
        }
    }

    pub(super) fn binary(&mut self, loosest: usize) -> Compiled<Expr> {
        let (depth, mut left) = (self.cursor.depth, self.unary()?);
        while let Some(level) =
            (loosest..PRECEDENCE.len()).find(|&level| self.cursor.is_any(PRECEDENCE[level]))
            && let Some(operator) = Binary::of_sign(self.cursor.text())
        {
            let span = self.cursor.advance().span;
            self.cursor.nest()?;
            left = ExprKind::Binary(operator, left.into(), self.binary(level + 1)?.into()).at(span);
        }
        self.cursor.depth = depth;
        Ok(left)
    }

    fn unary(&mut self) -> Compiled<Expr> {
        let (span, depth) = (self.cursor.span(), self.cursor.nest()?);
        let kind = match self.cursor.eat_any("- + ~").as_deref() {
            Some("+") => ExprKind::Binary(
                Binary::Multiply,
                self.unary()?.into(),
                ExprKind::Constant(Value::Whole(1)).at(span).into(),
            ),
            Some("~") => ExprKind::Unary(Unary::Invert, self.unary()?.into()),
            Some(_) => match self.unary()? {
                Expr { kind: ExprKind::Constant(Value::Whole(number @ 0..)), .. } => {
                    ExprKind::Constant(Value::Whole(-number))
                }
                inner => ExprKind::Unary(Unary::Negate, inner.into()),
            },
            None => {
                let base = self.postfix()?;
                if self.cursor.eat("**") {
                    ExprKind::Binary(Binary::Power, base.into(), self.unary()?.into())
                } else {
                    base.kind
                }
            }
        };
        self.cursor.depth = depth;
        Ok(kind.at(span))
    }

    fn postfix(&mut self) -> Compiled<Expr> {
        let span = self.cursor.span();
        let mut whole = self.atom()?.at(span);
        while let Some(sign) = self.cursor.eat_any("( [ .") {
            self.cursor.nest()?;
            whole = match &*sign {
                "(" => whole.call(self.arguments()?),
                "." => whole.attribute(&self.cursor.name()?),
                _ => {
                    let index = self.several(Self::subscript)?;
                    self.cursor.expect("]")?;
                    ExprKind::Index(whole.into(), index.into()).at(span)
                }
            };
        }
        Ok(whole)
    }

    fn subscript(&mut self) -> Compiled<Expr> {
        let span = self.cursor.span();
        let bound = |parser: &mut Self| {
            if parser.cursor.is_any(": ] ,") { Ok(Expr::none(span)) } else { parser.named_test() }
        };
        let first = if self.cursor.is(":") { Expr::none(span) } else { self.named_test()? };
        if !self.cursor.eat(":") {
            return Ok(first);
        }
        let end = bound(self)?;
        let stride = if self.cursor.eat(":") { bound(self)? } else { Expr::none(span) };
        Ok(ExprKind::Native(sequences::new_slice, vec![first, end, stride]).at(span))
    }

    /// After the opening bracket.
    pub(super) fn arguments(&mut self) -> Compiled<Vec<Expr>> {
        let mut arguments = Vec::new();
        while self.cursor.goes_on_until(")")? {
            let span = self.cursor.span();
            arguments.push(if self.cursor.eat("**") {
                ExprKind::Keyword(None, self.test()?.into()).at(span)
            } else if self.cursor.is_ahead(1, "=") {
                let name = self.cursor.name()?;
                self.cursor.advance();
                ExprKind::Keyword(Some(name), self.test()?.into()).at(span)
            } else {
                let argument = if self.cursor.eat("*") {
                    ExprKind::Starred(self.test()?.into()).at(span)
                } else {
                    self.named_test()?
                };
                if self.cursor.is("for") { self.generator(argument)?.at(span) } else { argument }
            });
            self.cursor.comma_unless(")")?;
        }
        Ok(arguments)
    }
}
