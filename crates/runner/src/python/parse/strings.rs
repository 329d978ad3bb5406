//! String literals, and the expressions inside f-strings.

use super::{KEYWORDS, Parser};
use crate::python::objects::formatting;
use crate::python::tree::{Expr, ExprKind};
use crate::syntax::{Compiled, Cursor, TokenKind, mistake, tokenize, unescape, unsupported};
use program::{Language, Mistake, Span};

impl Parser {
    /// Literals side by side are one.
    pub(super) fn strings(&mut self) -> Compiled<ExprKind> {
        let mut parts = Vec::new();
        while self.cursor.kind() == TokenKind::Quoted {
            let token = self.cursor.advance();
            let (prefix, quoted) = token.text.split_at(token.text.find(['"', '\'']).unwrap_or(0));
            let quotes = if quoted.len() >= 6 && quoted.as_bytes()[..2] == quoted.as_bytes()[1..3] {
                3
            } else {
                1
            };
            let (inside, prefix) =
                (&quoted[quotes..quoted.len() - quotes], prefix.to_ascii_lowercase());
            if prefix.contains('b') || (inside.contains("\\N{") && !prefix.contains('r')) {
                return unsupported(
                    token.span,
                    if prefix.contains('b') { "b\"…\"" } else { "\\N{…}" },
                );
            }
            let is_raw = prefix.contains('r');
            if prefix.contains('f') {
                self.fields(token.span, inside, is_raw, &mut parts)?
            } else {
                parts.push(plain(token.span, inside, is_raw)?)
            }
        }
        Ok(joined(parts))
    }

    fn fields(
        &mut self,
        span: Span,
        inside: &str,
        is_raw: bool,
        parts: &mut Vec<Expr>,
    ) -> Compiled<()> {
        let depth = self.cursor.nest()?;
        let Some(pieces) = formatting::split_fields(inside) else {
            return mistake(span, Mistake::Expected("}".to_owned()));
        };
        for (text, field) in pieces {
            parts.push(plain(span, &text, is_raw)?);
            let Some(mut field) = field else { continue };
            if let Some(code) = field.code.trim_end().strip_suffix('=') {
                parts.push(ExprKind::Text(field.code.to_owned()).at(span));
                field.is_repr |= field.spec.is_empty();
                field.code = code;
            }
            let mut spec = Vec::new();
            self.fields(span, field.spec, is_raw, &mut spec)?;
            let value = self.embedded(span, field.code)?;
            let value = if field.is_repr {
                ExprKind::Native(formatting::repr_native, vec![value]).at(span)
            } else {
                value
            };
            parts.push(
                ExprKind::Native(formatting::format, vec![value, joined(spec).at(span)]).at(span),
            );
        }
        self.cursor.depth = depth;
        Ok(())
    }

    fn embedded(&mut self, span: Span, code: &str) -> Compiled<Expr> {
        let mut tokens = tokenize(&format!("({code})"), Language::Python, span.line)?;
        for token in &mut tokens {
            token.span = span;
        }
        let mut inner = Parser { cursor: Cursor::new(tokens, KEYWORDS) };
        inner.cursor.depth = self.cursor.depth;
        inner.test()
    }
}

fn plain(span: Span, inside: &str, is_raw: bool) -> Compiled<Expr> {
    match if is_raw { Some(inside.into()) } else { unescape(inside, Language::Python) } {
        Some(bytes) => Ok(ExprKind::Text(String::from_utf8_lossy(&bytes).into_owned()).at(span)),
        None => mistake(span, Mistake::BadLiteral("\\".to_owned())),
    }
}

fn joined(parts: Vec<Expr>) -> ExprKind {
    let texts: Option<String> = parts
        .iter()
        .map(|part| if let ExprKind::Text(text) = &part.kind { Some(text.as_str()) } else { None })
        .collect();
    texts.map_or(ExprKind::Native(formatting::concatenate, parts), ExprKind::Text)
}
