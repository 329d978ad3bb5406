//! Parses expressions. Each language adds its own operands and declarations.

use super::{Expr, ExprKind, Statement, StatementKind, TypeName};
use crate::code::{Binary, Comparison};
use crate::syntax::{Compiled, Cursor, TokenKind};

/// From the loosest to the tightest.
const PRECEDENCE: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", "<=", ">", ">=", "instanceof"],
    &["<<", ">>", ">>>"],
    &["+", "-"],
    &["*", "/", "%"],
];
/// The level of `+`, which no closing `>` is mistaken for.
const SUMS: usize = 8;

pub(crate) trait Grammar: Sized {
    const IS_JAVA: bool;

    fn cursor(&mut self) -> &mut Cursor;
    fn type_name(&mut self) -> Compiled<TypeName>;
    /// A cast, or another prefix that only this language has.
    fn own_prefix(&mut self) -> Compiled<Option<ExprKind>>;
    /// A literal, a name, `new`, a lambda and the like.
    fn operand(&mut self) -> Compiled<ExprKind>;
    /// Declarations, up to the `;` or `:` that ends them.
    fn declarations(&mut self) -> Compiled<Option<Vec<Statement>>>;
    fn own_statement(&mut self) -> Compiled<Option<StatementKind>>;

    /// With commas.
    fn expression(&mut self) -> Compiled<Expr> {
        let depth = self.cursor().depth;
        let mut left = self.assignment()?;
        while self.cursor().eat(",") {
            self.cursor().nest()?;
            let span = left.span;
            left = ExprKind::Comma(left.into(), self.assignment()?.into()).at(span);
        }
        self.cursor().depth = depth;
        Ok(left)
    }

    fn assignment(&mut self) -> Compiled<Expr> {
        let depth = self.cursor().nest()?;
        let left = self.binary(0)?;
        let span = self.cursor().span();
        let (sign, tokens) = sign_ahead(self.cursor());
        let operator = sign.strip_suffix('=').and_then(Binary::of_sign);
        let whole = if sign == "=" || operator.is_some() {
            self.cursor().at += tokens;
            ExprKind::Assign(operator, left.into(), self.assignment()?.into()).at(span)
        } else if self.cursor().eat("?") {
            let yes = self.expression()?;
            self.cursor().expect(":")?;
            ExprKind::Conditional(left.into(), yes.into(), self.assignment()?.into()).at(span)
        } else {
            left
        };
        self.cursor().depth = depth;
        Ok(whole)
    }

    fn sum(&mut self) -> Compiled<Expr> {
        self.binary(SUMS)
    }

    fn binary(&mut self, loosest: usize) -> Compiled<Expr> {
        let depth = self.cursor().depth;
        let mut left = self.unary()?;
        loop {
            let span = self.cursor().span();
            let (sign, tokens) = sign_ahead(self.cursor());
            let level = PRECEDENCE.iter().position(|signs| signs.contains(&sign.as_str()));
            let Some(level) = level.filter(|&level| level >= loosest) else { break };
            self.cursor().at += tokens;
            self.cursor().nest()?;
            if sign == "instanceof" {
                left = ExprKind::InstanceOf(left.into(), self.type_name()?).at(span);
                continue;
            }
            let (a, b) = (left.into(), self.binary(level + 1)?.into());
            let kind = match (Binary::of_sign(&sign), Comparison::of_sign(&sign)) {
                (Some(operator), _) => ExprKind::Binary(operator, a, b),
                (_, Some(test)) => ExprKind::Compare(test, a, b),
                _ => ExprKind::Logical { is_and: sign == "&&", left: a, right: b },
            };
            left = kind.at(span);
        }
        self.cursor().depth = depth;
        Ok(left)
    }

    fn unary(&mut self) -> Compiled<Expr> {
        let (span, depth) = (self.cursor().span(), self.cursor().nest()?);
        let prefixes = if Self::IS_JAVA { "+ - ! ~" } else { "+ - ! ~ * &" };
        let whole = if let Some(sign) = self.cursor().eat_any(prefixes) {
            ExprKind::Prefix(char::from(sign.as_bytes()[0]), self.unary()?.into()).at(span)
        } else if let Some(operator) = counting(self.cursor()) {
            ExprKind::Count { operator, is_prefix: true, target: self.unary()?.into() }.at(span)
        } else if let Some(kind) = self.own_prefix()? {
            kind.at(span)
        } else {
            self.postfix()?
        };
        self.cursor().depth = depth;
        Ok(whole)
    }

    fn postfix(&mut self) -> Compiled<Expr> {
        let span = self.cursor().span();
        let mut whole = if self.cursor().eat("(") {
            let inner = self.expression()?;
            self.cursor().expect(")")?;
            inner
        } else if self.cursor().is("{") {
            self.braced_list()?
        } else {
            self.operand()?.at(span)
        };
        loop {
            let span = self.cursor().span();
            let kind = if self.cursor().is("(") {
                ExprKind::Call(whole.into(), self.arguments()?)
            } else if self.cursor().eat("[") {
                let index = self.expression()?;
                self.cursor().expect("]")?;
                ExprKind::Index(whole.into(), index.into())
            } else if self.cursor().eat(".") {
                let name =
                    self.cursor().eat_any("this class").map_or_else(|| self.cursor().name(), Ok)?;
                ExprKind::Member(whole.into(), name)
            } else if !Self::IS_JAVA && self.cursor().eat("->") {
                ExprKind::Member(
                    ExprKind::Prefix('*', whole.into()).at(span).into(),
                    self.cursor().name()?,
                )
            } else if Self::IS_JAVA && self.cursor().eat("::") {
                ExprKind::MethodOf(whole.into(), self.cursor().advance().text)
            } else if let Some(operator) = counting(self.cursor()) {
                ExprKind::Count { operator, is_prefix: false, target: whole.into() }
            } else {
                return Ok(whole);
            };
            self.cursor().nest()?;
            whole = kind.at(span);
        }
    }

    fn arguments(&mut self) -> Compiled<Vec<Expr>> {
        self.list("(", ")")
    }

    fn braced_list(&mut self) -> Compiled<Expr> {
        let span = self.cursor().span();
        Ok(ExprKind::List(self.list("{", "}")?).at(span))
    }

    fn list(&mut self, open: &str, close: &str) -> Compiled<Vec<Expr>> {
        self.cursor().expect(open)?;
        let mut items = Vec::new();
        while self.cursor().goes_on_until(close)? {
            items.push(self.assignment()?);
            self.cursor().comma_unless(close)?;
        }
        Ok(items)
    }
}

fn counting(cursor: &mut Cursor) -> Option<Binary> {
    Binary::of_sign(&cursor.eat_any("++ --")?[..1])
}

/// The operator ahead and how many tokens it has: `>>` and `>>=` arrive in pieces.
fn sign_ahead(cursor: &Cursor) -> (String, usize) {
    if cursor.kind() == TokenKind::Quoted {
        return (String::new(), 0);
    }
    let (mut sign, mut tokens) = (cursor.text().to_owned(), 1);
    while (sign == ">" || sign == ">>")
        && !cursor.ahead(tokens).follows_space
        && cursor.ahead(tokens).text.starts_with('>')
    {
        sign += &cursor.ahead(tokens).text;
        tokens += 1;
    }
    (sign, tokens)
}
