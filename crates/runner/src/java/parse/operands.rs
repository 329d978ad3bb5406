//! Literals, names, casts, `new` and lambdas.

use super::Parser;
use crate::curly::{
    Body, ClassDeclaration, Declarator, ExprKind, FunctionDeclaration, Grammar, Initializer,
    StatementKind, TypeName, block,
};
use crate::machine::Value;
use crate::syntax::{Compiled, NumberLiteral, TokenKind, is_among, mistake, unescape, unsupported};
use program::{Language, Mistake};

impl Parser {
    pub(super) fn lambda_or_cast(&mut self) -> Compiled<Option<ExprKind>> {
        let is_bracket = self.cursor.is("(");
        if (is_bracket || self.cursor.is_name_ahead(0))
            && self.cursor.is_ahead(self.cursor.past_brackets(0), "->")
        {
            return self.lambda().map(Some);
        }
        if !is_bracket {
            return Ok(None);
        }
        let is_primitive = self.primitive(1).is_some();
        let is_cast = |parser: &Self| {
            let next = parser.cursor.ahead(1);
            let begins_operand = if next.kind == TokenKind::Sign {
                is_among(&next.text, "( ! ~")
            } else {
                &*next.text != "instanceof"
            };
            let is_on_one_line = next.span.line == parser.cursor.span().line;
            parser.cursor.is(")") && (is_primitive || (begins_operand && is_on_one_line))
        };
        self.cursor.at += 1;
        let Some(type_name) = self.try_type(is_cast) else {
            self.cursor.at -= 1;
            return Ok(None);
        };
        self.cursor.advance();
        Ok(Some(ExprKind::Cast(type_name, self.unary()?.into())))
    }

    fn lambda(&mut self) -> Compiled<ExprKind> {
        let span = self.cursor.span();
        let mut lambda = FunctionDeclaration::new(span, "lambda".into(), TypeName::Inferred);
        lambda.parameters = if self.cursor.is("(") {
            self.parameters()?.0
        } else {
            vec![Declarator::new(span, self.cursor.name()?, TypeName::Inferred)]
        };
        self.cursor.expect("->")?;
        let start = self.cursor.at;
        lambda.body = Some(if self.cursor.is("{") {
            block(self)?
        } else {
            Body {
                statements: vec![StatementKind::Return(Some(self.assignment()?)).at(span)],
                end: span,
            }
        });
        lambda.mentioned = self
            .cursor
            .words_between(start, self.cursor.at)
            .into_iter()
            .map(|word| (word, false))
            .collect();
        Ok(ExprKind::Lambda(lambda.into()))
    }

    pub(super) fn primary(&mut self) -> Compiled<ExprKind> {
        let span = self.cursor.span();
        if matches!(self.cursor.kind(), TokenKind::Number | TokenKind::Quoted) {
            let is_negated = &*self.cursor.previous().text == "-";
            let text = self.cursor.advance().text;
            return literal(&text, is_negated)
                .map_or_else(|| mistake(span, Mistake::BadLiteral(text.to_string())), Ok);
        }
        if self.cursor.is_ahead(1, "[")
            && self.cursor.is_ahead(2, "]")
            && self.cursor.is_ahead(3, "::")
        {
            return unsupported(span, "[]::new");
        }
        self.skip_package();
        match self.cursor.eat_any("true false null this super new switch").as_deref() {
            Some("true") => Ok(ExprKind::Literal(Value::Bool(true))),
            Some("false") => Ok(ExprKind::Literal(Value::Bool(false))),
            Some("null") => Ok(ExprKind::Literal(Value::Null)),
            Some("new") => self.new_object(),
            Some("switch") => unsupported(span, "= switch"),
            Some(word) => Ok(ExprKind::Name(word.into())),
            None if self.cursor.is_ahead(1, ".")
                && is_among(&self.cursor.ahead(2).text, "new <") =>
            {
                unsupported(span, &format!(".{}", self.cursor.ahead(2).text))
            }
            None => Ok(ExprKind::Name(self.cursor.name()?)),
        }
    }

    fn new_object(&mut self) -> Compiled<ExprKind> {
        let (span, mut type_name) = (self.cursor.span(), self.base_type()?);
        if !self.cursor.is("[") {
            let (arguments, start) = (Initializer::Arguments(self.arguments()?), self.cursor.at);
            if !self.cursor.eat("{") {
                return Ok(ExprKind::New(type_name, arguments, None));
            }
            let mut class =
                ClassDeclaration { span, parent: Some(type_name.clone()), ..Default::default() };
            class.members = Some(self.members(&class)?);
            class.mentioned = self.cursor.words_between(start, self.cursor.at);
            return Ok(ExprKind::New(type_name, arguments, Some(class.into())));
        }
        let mut lengths = Vec::new();
        while self.cursor.eat("[") {
            self.cursor.nest()?;
            lengths.push(if self.cursor.is("]") { None } else { Some(self.assignment()?.into()) });
            self.cursor.expect("]")?;
        }
        let initializer = if lengths[0].is_none() {
            Initializer::Value(self.braced_list()?.into())
        } else {
            Initializer::None
        };
        for length in lengths.into_iter().rev() {
            type_name = TypeName::Array(type_name.into(), length);
        }
        Ok(ExprKind::New(type_name, initializer, None))
    }
}

/// The lowest `int` can only be written with its minus sign.
fn literal(text: &str, is_negated: bool) -> Option<ExprKind> {
    if text.starts_with(['"', '\'']) {
        let bytes = unescape(&text[1..text.len() - 1], Language::Java)?;
        return match String::from_utf8_lossy(&bytes).encode_utf16().collect::<Vec<_>>()[..] {
            _ if text.starts_with('"') => Some(ExprKind::Text(bytes)),
            [unit] => Some(ExprKind::Literal(Value::Char(unit.into()))),
            _ => None,
        };
    }
    let NumberLiteral { digits, radix, is_real, suffix } = NumberLiteral::split(text);
    let whole = u64::from_str_radix(&digits, radix).ok();
    let fits = |bits: u32| {
        whole.filter(|&whole| {
            if radix == 10 {
                whole < (1 << (bits - 1)) + u64::from(is_negated)
            } else {
                whole.leading_zeros() >= 64 - bits
            }
        })
    };
    Some(ExprKind::Literal(match suffix.as_str() {
        "f" => Value::Float(digits.parse().ok()?),
        "" | "d" if is_real => Value::Double(digits.parse().ok()?),
        "" => Value::Int(fits(32)? as i32),
        "l" => Value::Long(fits(64)? as i64),
        _ => return None,
    }))
}
