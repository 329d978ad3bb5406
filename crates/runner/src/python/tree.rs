//! Python's syntax tree. A comprehension is in it as the function that it stands for.

use super::scope::Names;
use crate::code::{Binary, Comparison, Unary};
use crate::machine::{Native, Value};
use crate::syntax::Name;
use num_bigint::BigInt;
use program::Span;
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct Expr {
    pub(super) span: Span,
    pub(super) kind: ExprKind,
}

#[derive(Clone)]
pub(super) enum ExprKind {
    Constant(Value),
    Big(BigInt),
    Text(String),
    Name(Name),
    Attribute(Box<Expr>, Name),
    Index(Box<Expr>, Box<Expr>),
    Call(Box<Expr>, Vec<Expr>),
    /// An argument with its name. `**options` has none.
    Keyword(Option<Name>, Box<Expr>),
    Starred(Box<Expr>),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<Expr>, Box<Expr>),
    Compare(Box<Expr>, Vec<(Relation, Expr)>),
    Logical {
        is_and: bool,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    /// The test, and then the two values.
    Conditional(Box<[Expr; 3]>),
    Tuple(Vec<Expr>),
    List(Vec<Expr>),
    /// Slices, sets, dicts and f-strings are each a call of a native.
    Native(Native, Vec<Expr>),
    Function(Rc<Definition>),
    Yield(Box<Expr>),
    Walrus(Name, Box<Expr>),
}

#[derive(Clone, Copy)]
pub(super) enum Relation {
    Order(Comparison),
    In { is_negated: bool },
    Is { is_negated: bool },
}

#[derive(Default)]
pub(super) struct Definition {
    pub(super) span: Span,
    pub(super) name: Name,
    /// Those for `*rest` and `**keywords` come last.
    pub(super) parameters: Vec<(Name, Option<Expr>)>,
    pub(super) positional: usize,
    pub(super) takes_rest: bool,
    pub(super) takes_keywords: bool,
    pub(super) body: Vec<Statement>,
    pub(super) names: Names,
}

#[derive(Clone)]
pub(super) struct Statement {
    pub(super) span: Span,
    pub(super) kind: StatementKind,
}

#[derive(Clone)]
pub(super) enum StatementKind {
    Expr(Expr),
    /// A `def` too.
    Assign(Vec<Expr>, Expr),
    Update(Expr, Binary, Expr),
    Delete(Vec<Expr>),
    If(Expr, Vec<Statement>, Vec<Statement>),
    While(Expr, Vec<Statement>, Vec<Statement>),
    For {
        target: Expr,
        source: Expr,
        body: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    Try {
        body: Vec<Statement>,
        handlers: Vec<Handler>,
        otherwise: Vec<Statement>,
        finally: Vec<Statement>,
    },
    Class {
        name: Name,
        base: Option<Expr>,
        body: Vec<Statement>,
    },
    /// The module, what is taken from it if not the whole, and the name that it gets.
    Import {
        module: Name,
        member: Option<Name>,
        name: Name,
    },
    Return(Expr),
    Raise(Option<Expr>),
    Global(Vec<Name>),
    Nonlocal(Vec<Name>),
    Break,
    Continue,
    Pass,
}

#[derive(Clone)]
pub(super) struct Handler {
    pub(super) span: Span,
    pub(super) class: Option<Expr>,
    pub(super) name: Option<Name>,
    pub(super) body: Vec<Statement>,
}

impl ExprKind {
    pub(super) fn at(self, span: Span) -> Expr {
        Expr { span, kind: self }
    }
}

impl StatementKind {
    pub(super) fn at(self, span: Span) -> Statement {
        Statement { span, kind: self }
    }
}

impl Definition {
    pub(super) fn into_expr(mut self) -> Expr {
        self.names = Names::of(&self.parameters, &self.body);
        let span = self.span;
        ExprKind::Function(self.into()).at(span)
    }
}

impl Expr {
    pub(super) fn none(span: Span) -> Self {
        ExprKind::Constant(Value::Null).at(span)
    }

    pub(super) fn name(span: Span, name: &str) -> Self {
        ExprKind::Name(name.into()).at(span)
    }

    pub(super) fn call(self, arguments: Vec<Self>) -> Self {
        let span = self.span;
        ExprKind::Call(self.into(), arguments).at(span)
    }

    pub(super) fn attribute(self, name: &str) -> Self {
        let span = self.span;
        ExprKind::Attribute(self.into(), name.into()).at(span)
    }

    /// What is worked out with it. Of a function, that is its defaults.
    pub(super) fn parts(&self) -> Vec<&Self> {
        match &self.kind {
            ExprKind::Constant(_) | ExprKind::Big(_) | ExprKind::Text(_) | ExprKind::Name(_) => {
                Vec::new()
            }
            ExprKind::Attribute(inner, _)
            | ExprKind::Keyword(_, inner)
            | ExprKind::Starred(inner)
            | ExprKind::Unary(_, inner)
            | ExprKind::Yield(inner)
            | ExprKind::Walrus(_, inner) => vec![inner],
            ExprKind::Index(left, right)
            | ExprKind::Binary(_, left, right)
            | ExprKind::Logical { left, right, .. } => vec![left, right],
            ExprKind::Call(callee, arguments) => [&**callee].into_iter().chain(arguments).collect(),
            ExprKind::Compare(first, others) => {
                [&**first].into_iter().chain(others.iter().map(|other| &other.1)).collect()
            }
            ExprKind::Conditional(parts) => parts.iter().collect(),
            ExprKind::Tuple(items) | ExprKind::List(items) | ExprKind::Native(_, items) => {
                items.iter().collect()
            }
            ExprKind::Function(definition) => {
                definition.parameters.iter().filter_map(|parameter| parameter.1.as_ref()).collect()
            }
        }
    }

    pub(super) fn has(&self, test: fn(&ExprKind) -> bool) -> bool {
        test(&self.kind) || self.parts().iter().any(|part| part.has(test))
    }

    /// Roughly as the source has it, for a message.
    pub(super) fn spelling(&self) -> Name {
        match &self.kind {
            ExprKind::Name(name) => name.clone(),
            ExprKind::Constant(Value::Whole(number)) => number.to_string().into(),
            ExprKind::Attribute(of, name) => format!("{}.{name}", of.spelling()).into(),
            ExprKind::Index(of, index) => format!("{}[{}]", of.spelling(), index.spelling()).into(),
            ExprKind::Binary(operator, a, b) => {
                format!("{} {} {}", a.spelling(), operator.sign(), b.spelling()).into()
            }
            _ => "…".into(),
        }
    }
}
