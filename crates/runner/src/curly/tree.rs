//! The syntax tree of C, C++ and Java.

use crate::code::{Binary, Comparison, Number};
use crate::machine::Value;
use crate::syntax::Name;
use program::Span;
use std::rc::Rc;

/// A type as it is written.
#[derive(Clone, Debug)]
pub(crate) enum TypeName {
    Void,
    /// `auto`, `var`, or the type that a lambda leaves out.
    Inferred,
    Number(Number),
    Named(Name, Vec<TypeName>),
    /// `Outer::Inner` or `Outer.Inner`
    Inside(Box<TypeName>, Name),
    Const(Box<TypeName>),
    Pointer(Box<TypeName>),
    Reference(Box<TypeName>),
    Array(Box<TypeName>, Option<Rc<Expr>>),
    Function(Box<TypeName>, Vec<Declarator>),
    /// The 8 of `array<int, 8>`.
    Value(Rc<Expr>),
}

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub(crate) span: Span,
    pub(crate) kind: ExprKind,
}

#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    Literal(Value),
    Text(Vec<u8>),
    Name(Name),
    /// `max<int>`
    Instance(Name, Vec<TypeName>),
    /// `Queen::count`, or in Java `Integer::compare`.
    Scoped(TypeName, Name),
    /// Java's `System.out::println`.
    MethodOf(Box<Expr>, Name),
    Member(Box<Expr>, Name),
    Index(Box<Expr>, Box<Expr>),
    Call(Box<Expr>, Vec<Expr>),
    /// One of `+ - ! ~ * &`.
    Prefix(char, Box<Expr>),
    /// `++` or `--`
    Count {
        operator: Binary,
        is_prefix: bool,
        target: Box<Expr>,
    },
    Binary(Binary, Box<Expr>, Box<Expr>),
    Compare(Comparison, Box<Expr>, Box<Expr>),
    Logical {
        is_and: bool,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    Comma(Box<Expr>, Box<Expr>),
    Assign(Option<Binary>, Box<Expr>, Box<Expr>),
    Conditional(Box<Expr>, Box<Expr>, Box<Expr>),
    Cast(TypeName, Box<Expr>),
    /// C++'s `vector<int>(8)` or `Point{1, 2}`.
    Construct(TypeName, Initializer),
    List(Vec<Expr>),
    /// The class is the body of one of Java's that has no name.
    New(TypeName, Initializer, Option<Rc<ClassDeclaration>>),
    Delete(Box<Expr>),
    SizeOfType(TypeName),
    SizeOf(Box<Expr>),
    InstanceOf(Box<Expr>, TypeName),
    Lambda(Rc<FunctionDeclaration>),
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Initializer {
    #[default]
    None,
    Value(Box<Expr>),
    Arguments(Vec<Expr>),
}

/// A variable, a parameter or a field.
#[derive(Clone, Debug)]
pub(crate) struct Declarator {
    pub(crate) span: Span,
    pub(crate) name: Name,
    pub(crate) type_name: TypeName,
    pub(crate) initializer: Initializer,
    pub(crate) is_static: bool,
    /// The names of `auto [row, col]`.
    pub(crate) parts: Vec<Name>,
}

#[derive(Clone, Debug)]
pub(crate) struct FunctionDeclaration {
    pub(crate) span: Span,
    /// A constructor's is [`CONSTRUCTOR`].
    pub(crate) name: Name,
    /// The class of a C++ member that is defined outside it.
    pub(crate) owner: Option<Name>,
    pub(crate) type_parameters: Vec<Name>,
    pub(crate) parameters: Vec<Declarator>,
    pub(crate) returns: TypeName,
    pub(crate) is_variadic: bool,
    pub(crate) is_static: bool,
    /// What a C++ constructor lists after its colon.
    pub(crate) member_initializers: Vec<(Name, Initializer)>,
    pub(crate) body: Option<Body>,
    /// The words in a lambda's body, and whether each would be captured by reference.
    pub(crate) mentioned: Vec<(Name, bool)>,
}

pub(crate) const CONSTRUCTOR: &str = "<init>";

#[derive(Clone, Debug, Default)]
pub(crate) struct Body {
    pub(crate) statements: Vec<Statement>,
    /// Its closing brace.
    pub(crate) end: Span,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ClassDeclaration {
    pub(crate) span: Span,
    pub(crate) name: Name,
    pub(crate) type_parameters: Vec<Declarator>,
    pub(crate) parent: Option<TypeName>,
    pub(crate) interfaces: Vec<TypeName>,
    pub(crate) is_static: bool,
    pub(crate) is_interface: bool,
    /// `None` for C's `struct Node;`.
    pub(crate) members: Option<Vec<Statement>>,
    /// The words in a Java class that is inside a method, which may name that method's variables.
    pub(crate) mentioned: Vec<Name>,
}

/// Also a member of a class, or what a file declares.
#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub(crate) span: Span,
    pub(crate) kind: StatementKind,
}

#[derive(Clone, Debug)]
pub(crate) enum StatementKind {
    Expr(Expr),
    Variable(Declarator),
    Function(Rc<FunctionDeclaration>),
    Class(Rc<ClassDeclaration>),
    Alias(Name, TypeName),
    /// Declarations that share the scope around them.
    Several(Vec<Statement>),
    Block(Vec<Statement>),
    /// Java's `static { … }`.
    StaticBlock(Vec<Statement>),
    If(Expr, Box<Statement>, Option<Box<Statement>>),
    /// A `while` too.
    For {
        start: Option<Box<Statement>>,
        test: Option<Expr>,
        step: Option<Expr>,
        body: Box<Statement>,
    },
    Do(Box<Statement>, Expr),
    Each(Declarator, Expr, Box<Statement>),
    Switch(Expr, Vec<Statement>),
    /// With no values, it is `default`.
    Case(Vec<Expr>),
    Break(Option<Name>),
    Continue(Option<Name>),
    Return(Option<Expr>),
    Labelled(Name, Box<Statement>),
    Goto(Name),
    Throw(Expr),
    Try {
        body: Vec<Statement>,
        catches: Vec<Catch>,
        finally: Option<Vec<Statement>>,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Catch {
    pub(crate) span: Span,
    pub(crate) types: Vec<TypeName>,
    pub(crate) name: Name,
    pub(crate) body: Vec<Statement>,
}

impl ExprKind {
    pub(crate) fn at(self, span: Span) -> Expr {
        Expr { span, kind: self }
    }
}

impl StatementKind {
    pub(crate) fn at(self, span: Span) -> Statement {
        Statement { span, kind: self }
    }
}

impl Declarator {
    pub(crate) fn new(span: Span, name: Name, type_name: TypeName) -> Self {
        Self {
            span,
            name,
            type_name,
            initializer: Initializer::None,
            is_static: false,
            parts: Vec::new(),
        }
    }

    pub(crate) fn with_value(&self, value: Expr) -> Self {
        Self { initializer: Initializer::Value(value.into()), ..self.clone() }
    }
}

impl FunctionDeclaration {
    pub(crate) fn new(span: Span, name: Name, returns: TypeName) -> Self {
        Self {
            span,
            name,
            owner: None,
            type_parameters: Vec::new(),
            parameters: Vec::new(),
            returns,
            is_variadic: false,
            is_static: false,
            member_initializers: Vec::new(),
            body: None,
            mentioned: Vec::new(),
        }
    }
}

impl Expr {
    pub(crate) fn name(span: Span, name: &str) -> Self {
        ExprKind::Name(name.into()).at(span)
    }

    pub(crate) fn call_method(self, name: &str, arguments: Vec<Self>) -> Self {
        let span = self.span;
        ExprKind::Call(ExprKind::Member(self.into(), name.into()).at(span).into(), arguments)
            .at(span)
    }

    pub(crate) fn increment(self) -> Self {
        let span = self.span;
        ExprKind::Count { operator: Binary::Add, is_prefix: true, target: self.into() }.at(span)
    }

    /// Whether evaluating it could change a variable.
    pub(crate) fn may_write(&self) -> bool {
        match &self.kind {
            ExprKind::Literal(_)
            | ExprKind::Text(_)
            | ExprKind::Name(_)
            | ExprKind::SizeOfType(_) => false,
            ExprKind::Member(inner, _) | ExprKind::Prefix(_, inner) | ExprKind::Cast(_, inner) => {
                inner.may_write()
            }
            ExprKind::Index(a, b) | ExprKind::Binary(_, a, b) | ExprKind::Compare(_, a, b) => {
                a.may_write() || b.may_write()
            }
            ExprKind::Call(callee, arguments)
                if ["abs", "Math.abs"].contains(&&*callee.spelling()) =>
            {
                arguments.iter().any(Self::may_write)
            }
            _ => true,
        }
    }

    /// Roughly as the source has it, for a message.
    pub(crate) fn spelling(&self) -> Name {
        match &self.kind {
            ExprKind::Name(name) => name.trim_start_matches("std::").into(),
            ExprKind::Literal(value) if let Some(number) = value.integer() => {
                number.to_string().into()
            }
            ExprKind::Member(of, name) => match &of.kind {
                ExprKind::Prefix('*', pointer) => format!("{}->{name}", pointer.spelling()).into(),
                _ => format!("{}.{name}", of.spelling()).into(),
            },
            ExprKind::Index(of, index) => format!("{}[{}]", of.spelling(), index.spelling()).into(),
            ExprKind::Binary(operator, a, b) => {
                format!("{} {} {}", a.spelling(), operator.sign(), b.spelling()).into()
            }
            ExprKind::Prefix(sign, inner) => format!("{sign}{}", inner.spelling()).into(),
            ExprKind::Call(callee, _) => format!("{}(…)", callee.spelling()).into(),
            _ => "…".into(),
        }
    }
}
