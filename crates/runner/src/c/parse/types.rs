//! Types: the words before a name, and the stars and brackets around it.

use super::{Parser, plain};
use crate::c::names::MISSING;
use crate::code::Number;
use crate::curly::{Declarator, Grammar, Initializer, TypeName};
use crate::syntax::{Compiled, Name, TokenKind, is_among, mistake, unsupported};
use program::Mistake;

const NUMBER_WORDS: &str = "void char short int long float double signed unsigned _Bool";
const QUALIFIERS: &str = "const static typedef extern inline register volatile";
const CPP_QUALIFIERS: &str = "constexpr friend explicit mutable typename";

pub(super) struct Specifiers {
    pub(super) type_name: TypeName,
    pub(super) qualifiers: Vec<Name>,
}

impl Specifiers {
    pub(super) fn has(&self, word: &str) -> bool {
        self.qualifiers.iter().any(|qualifier| &**qualifier == word)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Naming {
    None,
    Optional,
    Required,
}

impl Parser<'_> {
    pub(super) fn is_type_ahead(&self, distance: usize) -> bool {
        let (word, next) = (&*self.cursor.ahead(distance).text, self.cursor.ahead(distance + 1));
        let is_keyword =
            [NUMBER_WORDS, QUALIFIERS, "struct enum auto"].iter().any(|list| is_among(word, list));
        if is_keyword || (self.is_cpp && (word == "class" || is_among(word, CPP_QUALIFIERS))) {
            return true;
        }
        let is_variable = self.variables.contains(word);
        if self.known.class_templates.contains(plain(word)) && &*next.text == "<" && !is_variable {
            return true;
        }
        self.known.types.contains(plain(word))
            && (!is_variable
                || next.kind == TokenKind::Word
                || self.is_pointer_declared(distance + 1))
    }

    /// `* name =` or `*)`, which no product looks like.
    fn is_pointer_declared(&self, distance: usize) -> bool {
        self.cursor.is_ahead(distance, "*")
            && (self.cursor.is_ahead(distance + 1, ")") || self.cursor.is_ahead(distance + 2, "="))
    }

    pub(super) fn is_declaration_ahead(&mut self) -> bool {
        if !self.is_type_ahead(0) {
            // Two names in a row declare something, whether or not we know the type.
            let is_missing_template = is_among(plain(self.cursor.text()), MISSING)
                && self.cursor.is_ahead(1, "<")
                && self.is_type_ahead(2);
            let is_on_one_line = self.cursor.ahead(1).span.line == self.cursor.span().line;
            return is_missing_template
                || (self.cursor.is_name_ahead(0)
                    && self.cursor.is_name_ahead(1)
                    && is_on_one_line);
        }
        if !self.cursor.is_name_ahead(0) {
            return true;
        }
        // `Solution().solve()` and `Queen::count++` begin with a type, and are expressions.
        let start = self.cursor.at;
        let is_expression = self.named_type().is_ok()
            && (self.cursor.is_any(":: {")
                || (self.cursor.is("(") && !self.cursor.is_ahead(1, "*")));
        self.cursor.at = start;
        !is_expression
    }

    pub(super) fn specifiers(&mut self) -> Compiled<Specifiers> {
        let span = self.cursor.span();
        let (mut qualifiers, mut words, mut named) = (Vec::new(), Vec::new(), None);
        loop {
            self.refuse_keyword()?;
            let has_type = named.is_some() || !words.is_empty();
            if self.cursor.is_any(QUALIFIERS) || (self.is_cpp && self.cursor.is_any(CPP_QUALIFIERS))
            {
                qualifiers.push(self.cursor.advance().text);
            } else if named.is_none() && self.cursor.is_any(NUMBER_WORDS) {
                words.push(self.cursor.advance().text);
            } else if has_type {
                break;
            } else if self.cursor.eat("auto") {
                named = Some(TypeName::Inferred);
            } else if self.cursor.eat("enum") {
                named = Some(self.enumeration()?);
            } else if self.cursor.eat("struct") || self.eat_cpp("class") {
                named = Some(self.class(Vec::new())?);
            } else if !self.is_type_ahead(0)
                && self.cursor.is_name_ahead(0)
                && is_among(&self.cursor.ahead(1).text, "( = ;")
            {
                self.lax(&format!("{} (int)", self.cursor.text()));
                words.push("int".into());
            } else {
                named = Some(self.named_type()?);
            }
        }
        let count = |word: &str| words.iter().filter(|other| &***other == word).count();
        let pick = |signed, unsigned| {
            TypeName::Number(if count("unsigned") > 0 { unsigned } else { signed })
        };
        let type_name = match named {
            Some(named) => named,
            None if count("double") > 0 && count("long") > 0 => {
                return unsupported(span, "long double");
            }
            None if count("void") > 0 => TypeName::Void,
            None if count("_Bool") > 0 => TypeName::Number(Number::Bool),
            None if count("double") > 0 => TypeName::Number(Number::Double),
            None if count("float") > 0 => TypeName::Number(Number::Float),
            None if count("char") > 0 => pick(Number::Char, Number::UnsignedChar),
            None if count("short") > 0 => pick(Number::Short, Number::UnsignedShort),
            None if count("long") > 0 => pick(Number::Long, Number::UnsignedLong),
            None => pick(Number::Int, Number::Unsigned),
        };
        let is_const = qualifiers.iter().any(|word| word.starts_with("const"));
        Ok(Specifiers {
            type_name: if is_const { TypeName::Const(type_name.into()) } else { type_name },
            qualifiers,
        })
    }

    /// `vector<int>::iterator`. It stops before a `::` that leads to something other than a type.
    pub(super) fn named_type(&mut self) -> Compiled<TypeName> {
        let span = self.cursor.span();
        let name = self.cursor.name()?;
        if !self.known.types.contains(plain(&name))
            && !self.known.class_templates.contains(plain(&name))
        {
            if name.starts_with("std::") || is_among(&name, MISSING) {
                return unsupported(span, &name);
            }
            return mistake(span, Mistake::Undeclared(name.to_string()));
        }
        let arguments = if self.cursor.is("<") { self.type_arguments()? } else { Vec::new() };
        let mut whole = TypeName::Named(name.clone(), arguments);
        while self.cursor.is("::")
            && self.cursor.ahead(1).text != name
            && self.known.types.contains(&self.cursor.ahead(1).text)
        {
            self.cursor.advance();
            whole = TypeName::Inside(whole.into(), self.cursor.name()?);
        }
        Ok(whole)
    }

    pub(super) fn type_arguments(&mut self) -> Compiled<Vec<TypeName>> {
        let depth = self.cursor.nest()?;
        self.cursor.expect("<")?;
        let mut arguments = Vec::new();
        while self.cursor.goes_on_until(">")? {
            let is_type = self.is_type_ahead(0) || self.cursor.is_ahead(1, "<");
            arguments.push(if is_type {
                self.type_name()?
            } else {
                TypeName::Value(self.sum()?.into())
            });
            self.cursor.comma_unless(">")?;
        }
        self.cursor.depth = depth;
        Ok(arguments)
    }

    pub(super) fn stars(&mut self, mut type_name: TypeName) -> Compiled<TypeName> {
        while let Some(sign) = self.cursor.eat_any("* & && const restrict __restrict") {
            self.cursor.nest()?;
            type_name = match &*sign {
                "*" => TypeName::Pointer(type_name.into()),
                "&" | "&&" => TypeName::Reference(type_name.into()),
                _ => type_name,
            };
        }
        Ok(type_name)
    }

    /// A function's parameters are left to the caller, unless the declarator has no name or is in brackets.
    pub(super) fn declarator(&mut self, base: TypeName, naming: Naming) -> Compiled<Declarator> {
        let depth = self.cursor.nest()?;
        let base = self.stars(base)?;
        let span = self.cursor.span();
        let declarator = if self.cursor.is("(") && is_among(&self.cursor.ahead(1).text, "* &") {
            // What follows the brackets binds first: `int (*rows)[8]`.
            let inside = self.cursor.at + 1;
            self.cursor.skip_brackets();
            let outer = self.suffixes(base, true)?;
            let end = std::mem::replace(&mut self.cursor.at, inside);
            let inner = self.declarator(outer, naming)?;
            self.cursor.expect(")")?;
            self.cursor.at = end;
            inner
        } else {
            let has_name = naming == Naming::Required
                || (naming == Naming::Optional && self.cursor.is_name_ahead(0));
            let name = if has_name { self.cursor.name()? } else { "".into() };
            Declarator::new(span, name, self.suffixes(base, naming != Naming::Required)?)
        };
        self.cursor.depth = depth;
        Ok(declarator)
    }

    fn suffixes(&mut self, base: TypeName, may_be_function: bool) -> Compiled<TypeName> {
        if may_be_function && self.cursor.is("(") {
            return Ok(TypeName::Function(base.into(), self.parameters()?.0));
        }
        self.array_suffixes(base)
    }

    pub(super) fn array_suffixes(&mut self, base: TypeName) -> Compiled<TypeName> {
        if !self.cursor.eat("[") {
            return Ok(base);
        }
        self.cursor.nest()?;
        let length = if self.cursor.is("]") { None } else { Some(self.assignment()?.into()) };
        self.cursor.expect("]")?;
        Ok(TypeName::Array(self.array_suffixes(base)?.into(), length))
    }

    /// Also says whether they end with `...`.
    pub(super) fn parameters(&mut self) -> Compiled<(Vec<Declarator>, bool)> {
        self.cursor.expect("(")?;
        if self.cursor.is("void") && self.cursor.is_ahead(1, ")") {
            self.cursor.advance();
        }
        let (mut parameters, mut is_variadic) = (Vec::new(), false);
        while self.cursor.goes_on_until(")")? {
            if self.cursor.eat("...") {
                is_variadic = true;
                continue;
            }
            let is_bare_name = !self.is_cpp
                && !self.is_type_ahead(0)
                && is_among(&self.cursor.ahead(1).text, ", )");
            if is_bare_name {
                self.lax(&format!("{} (int)", self.cursor.text()));
            }
            let base = if is_bare_name {
                TypeName::Number(Number::Int)
            } else {
                self.specifiers()?.type_name
            };
            let mut parameter = self.declarator(base, Naming::Optional)?;
            self.declare_variable(&parameter);
            if self.cursor.eat("=") {
                parameter.initializer = Initializer::Value(self.assignment()?.into());
            }
            parameters.push(parameter);
            self.cursor.comma_unless(")")?;
        }
        Ok((parameters, is_variadic))
    }

    pub(super) fn declare_variable(&mut self, declarator: &Declarator) {
        if declarator.span.line > 0 {
            self.variables.insert(declarator.name.clone());
        }
    }
}
