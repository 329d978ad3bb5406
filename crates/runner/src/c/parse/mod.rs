//! Parses C and C++. It tracks which names are types, since `a * b;` depends on it.

mod classes;
mod declarations;
mod operands;
mod types;

use super::names::{C_KEYWORDS, CPP_KEYWORDS, REFUSED_KEYWORDS};
use crate::curly::{ExprKind, Grammar, Statement, StatementKind, TypeName};
use crate::syntax::{Compiled, Cursor, Name, Token, TokenKind, unsupported};
use program::Remark;
use std::collections::HashSet;

/// The names that have been declared so far.
#[derive(Clone, Default)]
pub(super) struct KnownNames {
    types: HashSet<Name>,
    class_templates: HashSet<Name>,
    function_templates: HashSet<Name>,
}

pub(super) struct Parser<'a> {
    cursor: Cursor,
    is_cpp: bool,
    known: &'a mut KnownNames,
    /// A student's variable or function may be called `map` or `string`.
    variables: HashSet<Name>,
    /// Classes and enums that were defined on the way to a declaration's name.
    defined: Vec<Statement>,
    remarks: &'a mut Vec<(u32, Remark)>,
}

pub(super) fn parse(
    tokens: Vec<Token>,
    is_cpp: bool,
    known: &mut KnownNames,
    remarks: &mut Vec<(u32, Remark)>,
) -> Compiled<Vec<Statement>> {
    let cursor = Cursor::new(tokens, if is_cpp { CPP_KEYWORDS } else { C_KEYWORDS });
    let mut parser =
        Parser { cursor, is_cpp, known, variables: HashSet::new(), defined: Vec::new(), remarks };
    let mut declarations = Vec::new();
    while parser.cursor.kind() != TokenKind::End {
        declarations.extend(parser.outer_declaration(None)?);
    }
    Ok(declarations)
}

impl Parser<'_> {
    fn lax(&mut self, spelling: &str) {
        self.remarks.push((self.cursor.span().line, Remark::Lax(spelling.to_owned())));
    }

    fn refuse_keyword(&self) -> Compiled<()> {
        let is_c_name = !self.is_cpp && self.cursor.is_any("try throw namespace virtual");
        if self.cursor.is_any(REFUSED_KEYWORDS) && !is_c_name {
            return unsupported(self.cursor.span(), self.cursor.text());
        }
        Ok(())
    }

    fn eat_cpp(&mut self, word: &str) -> bool {
        self.is_cpp && self.cursor.eat(word)
    }
}

/// A name without its `std::`.
pub(super) fn plain(name: &str) -> &str {
    name.strip_prefix("std::").unwrap_or(name)
}

impl Grammar for Parser<'_> {
    const IS_JAVA: bool = false;

    fn cursor(&mut self) -> &mut Cursor {
        &mut self.cursor
    }

    fn type_name(&mut self) -> Compiled<TypeName> {
        let base = self.specifiers()?.type_name;
        Ok(self.declarator(base, types::Naming::None)?.type_name)
    }

    fn own_prefix(&mut self) -> Compiled<Option<ExprKind>> {
        self.prefix()
    }

    fn operand(&mut self) -> Compiled<ExprKind> {
        self.primary()
    }

    fn declarations(&mut self) -> Compiled<Option<Vec<Statement>>> {
        if self.is_declaration_ahead() { self.declaration(None, true).map(Some) } else { Ok(None) }
    }

    fn own_statement(&mut self) -> Compiled<Option<StatementKind>> {
        self.refuse_keyword()?;
        if self.is_cpp && self.cursor.is("using") {
            return Ok(Some(StatementKind::Several(self.using()?)));
        }
        if !self.cursor.eat("goto") {
            return Ok(None);
        }
        let name = self.cursor.name()?;
        self.cursor.expect(";")?;
        Ok(Some(StatementKind::Goto(name)))
    }
}
