//! Literals, names, casts, `new` and lambdas.

use super::{Parser, plain};
use crate::code::Number;
use crate::curly::{ExprKind, FunctionDeclaration, Grammar, Initializer, TypeName, block};
use crate::machine::Value;
use crate::syntax::{
    Compiled, Name, NumberLiteral, TokenKind, is_among, mistake, unescape, unsupported,
};
use program::{Language, Mistake};

impl Parser<'_> {
    pub(super) fn prefix(&mut self) -> Compiled<Option<ExprKind>> {
        if self.cursor.eat("sizeof") {
            return Ok(Some(match self.bracketed_type()? {
                Some(type_name) => ExprKind::SizeOfType(type_name),
                None => ExprKind::SizeOf(self.unary()?.into()),
            }));
        }
        if self.eat_cpp("delete") {
            if self.cursor.eat("[") {
                self.cursor.expect("]")?;
            }
            return Ok(Some(ExprKind::Delete(self.unary()?.into())));
        }
        match self.bracketed_type()? {
            Some(type_name) => Ok(Some(ExprKind::Cast(type_name, self.unary()?.into()))),
            None => Ok(None),
        }
    }

    /// `(int)`, but not `(int(x) + 1)`.
    fn bracketed_type(&mut self) -> Compiled<Option<TypeName>> {
        if !self.cursor.is("(") || !self.is_type_ahead(1) {
            return Ok(None);
        }
        let (start, depth) = (self.cursor.at, self.cursor.depth);
        self.cursor.advance();
        let base = self.specifiers()?.type_name;
        let is_built =
            self.cursor.is_any(":: {") || (self.cursor.is("(") && !self.cursor.is_ahead(1, "*"));
        if is_built {
            self.cursor.at = start;
            self.cursor.depth = depth;
            return Ok(None);
        }
        let type_name = self.declarator(base, super::types::Naming::None)?.type_name;
        self.cursor.expect(")")?;
        Ok(Some(type_name))
    }

    pub(super) fn primary(&mut self) -> Compiled<ExprKind> {
        self.refuse_keyword()?;
        let span = self.cursor.span();
        match self.cursor.kind() {
            TokenKind::Number => {
                let text = self.cursor.advance().text;
                number(&text).map_or_else(
                    || mistake(span, Mistake::BadLiteral(text.to_string())),
                    |value| Ok(ExprKind::Literal(value)),
                )
            }
            TokenKind::Quoted => self.quoted(),
            _ if self.is_cpp && self.cursor.is("[") => self.lambda(),
            _ if self.cursor.eat("nullptr") => Ok(ExprKind::Literal(Value::Null)),
            _ if self.eat_cpp("this") => Ok(ExprKind::Name("this".into())),
            _ if self.eat_cpp("::") => {
                Ok(ExprKind::Name(format!("::{}", self.cursor.name()?).into()))
            }
            _ if self.eat_cpp("new") => {
                let base = self.specifiers()?.type_name;
                let mut item = base;
                while self.cursor.eat("*") {
                    self.cursor.nest()?;
                    item = TypeName::Pointer(item.into());
                }
                Ok(ExprKind::New(self.array_suffixes(item)?, self.initializer()?, None))
            }
            _ if self.eat_cpp("static_cast") || self.eat_cpp("const_cast") => {
                self.cursor.expect("<")?;
                let type_name = self.type_name()?;
                self.cursor.expect(">")?;
                Ok(ExprKind::Construct(type_name, self.initializer()?))
            }
            _ if self.is_type_ahead(0) => {
                let type_name = self.specifiers()?.type_name;
                if self.cursor.eat("::") {
                    return Ok(ExprKind::Scoped(type_name, self.cursor.name()?));
                }
                match self.initializer()? {
                    Initializer::None
                        if self.cursor.is_name_ahead(0) && self.cursor.is_ahead(1, "=") =>
                    {
                        unsupported(span, "if (T x = …)")
                    }
                    Initializer::None => {
                        mistake(span, Mistake::Unexpected(self.cursor.previous().text.to_string()))
                    }
                    initializer => Ok(ExprKind::Construct(type_name, initializer)),
                }
            }
            _ if self.cursor.is(".") && self.cursor.is_ahead(2, "=") => {
                unsupported(span, "{ .x = … }")
            }
            _ => {
                let name = self.cursor.name()?;
                let has_arguments = self.cursor.is("<") && self.is_type_ahead(1);
                if has_arguments && self.known.function_templates.contains(plain(&name)) {
                    return Ok(ExprKind::Instance(name, self.type_arguments()?));
                }
                let is_missing =
                    name.starts_with("std::") || is_among(&name, crate::c::names::MISSING);
                if self.cursor.is("::") || (has_arguments && is_missing) {
                    return unsupported(span, &name);
                }
                Ok(ExprKind::Name(name))
            }
        }
    }

    fn quoted(&mut self) -> Compiled<ExprKind> {
        let is_char = self.cursor.text().starts_with('\'');
        let mut bytes = Vec::new();
        loop {
            let token = self.cursor.advance();
            match unescape(&token.text[1..token.text.len() - 1], Language::C) {
                Some(part) if !(is_char && part.is_empty()) => bytes.extend(part),
                _ => return mistake(token.span, Mistake::BadLiteral(token.text.to_string())),
            }
            if is_char && bytes.len() > 1 {
                self.lax(&token.text);
                return Ok(ExprKind::Literal(Value::Int(
                    bytes.iter().fold(0, |number, &byte| number << 8 | i32::from(byte)),
                )));
            }
            if is_char {
                return Ok(ExprKind::Literal(Value::of_integer(Number::Char, bytes[0].into())));
            }
            if !self.cursor.text().starts_with('"') {
                return Ok(ExprKind::Text(bytes));
            }
        }
    }

    fn lambda(&mut self) -> Compiled<ExprKind> {
        let span = self.cursor.advance().span;
        let mut lambda = FunctionDeclaration::new(span, "lambda".into(), TypeName::Inferred);
        let mut by_reference = false;
        while self.cursor.goes_on_until("]")? {
            let is_reference = self.cursor.eat("&");
            if self.cursor.kind() == TokenKind::Word {
                lambda.mentioned.push((self.cursor.advance().text, is_reference));
                if self.cursor.is("=") {
                    return unsupported(span, "[x = …]");
                }
            } else {
                by_reference = !self.cursor.eat("=") && is_reference;
            }
            self.cursor.comma_unless("]")?;
        }
        if self.cursor.is("(") {
            lambda.parameters = self.parameters()?.0;
        }
        if self.cursor.is("mutable") {
            return unsupported(span, "mutable");
        }
        if self.cursor.eat("->") {
            lambda.returns = self.type_name()?;
        }
        let words: Vec<Name> = self.cursor.words_in_brackets();
        for word in words {
            if !lambda.mentioned.iter().any(|known| known.0 == word) {
                lambda.mentioned.push((word, by_reference));
            }
        }
        lambda.body = Some(block(self)?);
        Ok(ExprKind::Lambda(lambda.into()))
    }
}

/// An integer has the first type that holds it.
fn number(text: &str) -> Option<Value> {
    let NumberLiteral { digits, radix, is_real, suffix } = NumberLiteral::split(text);
    if is_real {
        return if suffix == "f" {
            digits.parse().ok().map(Value::Float)
        } else {
            digits.parse().ok().map(Value::Double)
        };
    }
    let bits = u64::from_str_radix(&digits, radix).ok()?;
    let (is_unsigned, is_long) = (suffix.contains('u'), suffix.contains('l'));
    let number = match bits {
        ..=0x7fff_ffff if !is_unsigned && !is_long => Number::Int,
        ..=0xffff_ffff if !is_long && (is_unsigned || radix != 10) => Number::Unsigned,
        ..=0x7fff_ffff_ffff_ffff if !is_unsigned => Number::Long,
        _ => Number::UnsignedLong,
    };
    Some(Value::of_integer(number, bits as i64))
}
