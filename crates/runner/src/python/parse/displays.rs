//! Names, numbers, and what stands in brackets: tuples, lists, sets, dicts and comprehensions.

use super::Parser;
use crate::machine::{Native, Value, natives};
use crate::python::objects::{dicts, sets};
use crate::python::tree::{Definition, Expr, ExprKind, Statement, StatementKind};
use crate::syntax::{Compiled, NumberLiteral, TokenKind, mistake, unsupported};
use num_bigint::BigInt;
use program::Mistake;

/// The library writes this where a function is a native.
const ELLIPSIS: Value = Value::Int(0);

impl Parser {
    pub(super) fn atom(&mut self) -> Compiled<ExprKind> {
        match self.cursor.kind() {
            TokenKind::Number => return self.number(),
            TokenKind::Quoted => return self.strings(),
            _ => {}
        }
        Ok(match self.cursor.eat_any("None True False ... ( [ {").as_deref() {
            Some("None") => ExprKind::Constant(Value::Null),
            Some("True") => ExprKind::Constant(Value::Bool(true)),
            Some("False") => ExprKind::Constant(Value::Bool(false)),
            Some("...") => ExprKind::Constant(if self.cursor.span().line == 0 {
                ELLIPSIS
            } else {
                Value::Null
            }),
            Some("(") if self.cursor.eat(")") => ExprKind::Tuple(Vec::new()),
            Some("(") => {
                let inner = self.expressions()?;
                let whole = if self.cursor.is("for") { self.generator(inner)? } else { inner.kind };
                self.cursor.expect(")")?;
                whole
            }
            Some("[") => self.list()?,
            Some(_) => self.set_or_dict()?,
            None => ExprKind::Name(self.cursor.name()?),
        })
    }

    fn number(&mut self) -> Compiled<ExprKind> {
        let token = self.cursor.advance();
        let NumberLiteral { digits, radix, is_real, suffix } = NumberLiteral::split(&token.text);
        if suffix == "j" {
            return unsupported(token.span, &token.text);
        }
        let has_stray_zero =
            radix == 8 && !token.text.contains(['o', 'O']) && digits.contains(|digit| digit != '0');
        let kind = match BigInt::parse_bytes(digits.as_bytes(), radix) {
            _ if !suffix.is_empty() || has_stray_zero => None,
            _ if is_real => {
                digits.parse().ok().map(|number| ExprKind::Constant(Value::Double(number)))
            }
            Some(big) => Some(
                i64::try_from(&big)
                    .map_or(ExprKind::Big(big), |small| ExprKind::Constant(Value::Whole(small))),
            ),
            None => None,
        };
        kind.map_or_else(|| mistake(token.span, Mistake::BadLiteral(token.text.to_string())), Ok)
    }

    fn list(&mut self) -> Compiled<ExprKind> {
        let mut items = Vec::new();
        while self.cursor.goes_on_until("]")? {
            let item = self.starred_test()?;
            if items.is_empty() && self.cursor.is("for") {
                return self.collected(natives::new_list, natives::extend_list, vec![item], "]");
            }
            items.push(item);
            self.cursor.comma_unless("]")?;
        }
        Ok(ExprKind::List(items))
    }

    fn set_or_dict(&mut self) -> Compiled<ExprKind> {
        let (span, mut items, mut is_dict) = (self.cursor.span(), Vec::new(), true);
        while self.cursor.goes_on_until("}")? {
            if self.cursor.is("**") {
                return unsupported(span, "{**…}");
            }
            let (is_first, mut entry) = (items.is_empty(), vec![self.starred_test()?]);
            is_dict = if is_first { self.cursor.is(":") } else { is_dict };
            if is_dict {
                self.cursor.expect(":")?;
                entry.push(self.test()?);
            }
            if is_first && self.cursor.is("for") {
                return if is_dict {
                    self.collected(dicts::from_pairs, dicts::store, entry, "}")
                } else {
                    self.collected(sets::from_items, sets::add, entry, "}")
                };
            }
            items.extend(entry);
            self.cursor.comma_unless("}")?;
        }
        // CPython makes a set of constants ahead of time and copies it, which can change its order.
        let is_copied =
            items.len() > 2 && items.iter().all(|item| matches!(item.kind, ExprKind::Constant(_)));
        let list = vec![ExprKind::List(items).at(span)];
        Ok(match is_dict {
            true => ExprKind::Native(dicts::from_pairs, list),
            false if is_copied => ExprKind::Native(
                sets::from_items,
                vec![ExprKind::Native(sets::from_items, list).at(span)],
            ),
            false => ExprKind::Native(sets::from_items, list),
        })
    }

    pub(super) fn generator(&mut self, item: Expr) -> Compiled<ExprKind> {
        let span = item.span;
        self.comprehension(
            Vec::new(),
            StatementKind::Expr(ExprKind::Yield(item.into()).at(span)).at(span),
            Vec::new(),
        )
    }

    /// A comprehension that makes an empty container with `make`, and gives `add` each `entry`.
    fn collected(
        &mut self,
        make: Native,
        add: Native,
        entry: Vec<Expr>,
        close: &str,
    ) -> Compiled<ExprKind> {
        let span = entry[0].span;
        let all = Expr::name(span, "$all");
        let start =
            StatementKind::Assign(vec![all.clone()], ExprKind::Native(make, Vec::new()).at(span));
        let each = StatementKind::Expr(
            ExprKind::Native(add, [vec![all.clone()], entry].concat()).at(span),
        );
        let whole = self.comprehension(
            vec![start.at(span)],
            each.at(span),
            vec![StatementKind::Return(all).at(span)],
        )?;
        self.cursor.expect(close)?;
        Ok(whole)
    }

    /// Reads the `for` and `if` clauses, and makes a call of a function with those loops in it.
    /// The first loop's source is worked out outside, and is the function's argument.
    fn comprehension(
        &mut self,
        before: Vec<Statement>,
        innermost: Statement,
        after: Vec<Statement>,
    ) -> Compiled<ExprKind> {
        let (span, mut clauses) = (innermost.span, Vec::new());
        while let Some(word) = self.cursor.eat_any("for if") {
            self.cursor.nest()?;
            let target = if &*word == "for" { Some(self.loop_target()?) } else { None };
            clauses.push((target, self.logical(false)?));
        }
        let source = std::mem::replace(&mut clauses[0].1, Expr::name(span, "$source"));
        let mut body = innermost;
        for (target, value) in clauses.into_iter().rev() {
            body = match target {
                Some(target) => StatementKind::For {
                    target,
                    source: value,
                    body: vec![body],
                    otherwise: Vec::new(),
                },
                None => StatementKind::If(value, vec![body], Vec::new()),
            }
            .at(span);
        }
        let body = [before, vec![body], after].concat();
        let function = Definition {
            span,
            parameters: vec![("$source".into(), None)],
            positional: 1,
            body,
            ..Definition::default()
        };
        Ok(ExprKind::Call(function.into_expr().into(), vec![source]))
    }
}
