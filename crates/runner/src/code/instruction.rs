//! The instruction set.

use crate::machine::Native;
use std::cmp::Ordering;

/// A register of the running call or, if negative, a global or a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slot(pub(crate) i32);

impl Slot {
    pub(crate) const fn global(index: usize) -> Self {
        Self(!(index as i32))
    }

    pub(crate) fn is_global(self) -> bool {
        self.0 < 0
    }

    pub(crate) fn plus(self, offset: usize) -> Self {
        Self(self.0 + offset as i32)
    }

    /// Its index in the stack, whose bottom holds the globals and constants.
    #[inline(always)]
    pub(crate) fn at(self, base: usize) -> usize {
        if self.0 < 0 { !self.0 as usize } else { base + self.0 as usize }
    }
}

/// A call's arguments are in the `count` registers from `first` on, where the callee's begin.
/// A `target` is a label until the function is finished, and then an instruction's index.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Instruction {
    /// One step: a line of the student's source begins.
    Line,
    Move {
        to: Slot,
        from: Slot,
    },
    /// A move that may carry an unset value.
    Copy {
        to: Slot,
        from: Slot,
    },
    Add {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    Subtract {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    Binary {
        operator: Binary,
        to: Slot,
        a: Slot,
        b: Slot,
    },
    Unary {
        operator: Unary,
        to: Slot,
        from: Slot,
    },
    Compare {
        test: Comparison,
        to: Slot,
        a: Slot,
        b: Slot,
    },
    Convert {
        number: Number,
        to: Slot,
        from: Slot,
    },
    AddressOf {
        to: Slot,
        variable: Slot,
    },
    GetItem {
        to: Slot,
        of: Slot,
        index: Slot,
    },
    SetItem {
        of: Slot,
        index: Slot,
        from: Slot,
    },
    GetField {
        to: Slot,
        of: Slot,
        field: u32,
    },
    SetField {
        of: Slot,
        field: u32,
        from: Slot,
    },
    GetAttribute {
        to: Slot,
        of: Slot,
        name: u32,
    },
    Jump {
        target: u32,
    },
    JumpIf {
        when: bool,
        test: Slot,
        target: u32,
    },
    JumpIfCompare {
        when: bool,
        test: Comparison,
        a: Slot,
        b: Slot,
        target: u32,
    },
    /// Runs a `finally` block, which ends with `JumpBack`.
    JumpAndLink {
        link: Slot,
        target: u32,
    },
    JumpBack {
        link: Slot,
    },
    /// `state` and the register after it hold what is walked and how far. Jumps at its end.
    Next {
        to: Slot,
        state: Slot,
        target: u32,
    },
    /// `state` and the two after it hold the next number, the end and the stride.
    NextInRange {
        to: Slot,
        state: Slot,
        target: u32,
    },
    Call {
        count: u16,
        to: Slot,
        first: Slot,
        function: u32,
    },
    CallValue {
        count: u16,
        to: Slot,
        first: Slot,
        callee: Slot,
    },
    /// The first argument is the receiver, and `name` an index into the program's names.
    CallMethod {
        count: u16,
        to: Slot,
        first: Slot,
        name: u32,
    },
    CallNative {
        count: u16,
        to: Slot,
        first: Slot,
        native: u32,
    },
    Return {
        from: Slot,
    },
    /// The end of a C function that should have returned a value.
    NoReturn,
    /// A generator function's first instruction: it returns its own frame, suspended.
    Suspend,
    Yield {
        from: Slot,
    },
    Throw {
        from: Slot,
    },
    /// A handler's first instruction.
    Caught {
        to: Slot,
    },
}

impl Instruction {
    pub(super) fn destination(&mut self) -> Option<&mut Slot> {
        match self {
            Self::Move { to, .. }
            | Self::Add { to, .. }
            | Self::Subtract { to, .. }
            | Self::Binary { to, .. }
            | Self::Unary { to, .. }
            | Self::Compare { to, .. }
            | Self::Convert { to, .. }
            | Self::GetItem { to, .. }
            | Self::GetField { to, .. }
            | Self::GetAttribute { to, .. }
            | Self::Call { to, .. }
            | Self::CallValue { to, .. }
            | Self::CallMethod { to, .. }
            | Self::CallNative { to, .. } => Some(to),
            _ => None,
        }
    }

    pub(super) fn target(&mut self) -> Option<&mut u32> {
        match self {
            Self::Jump { target }
            | Self::JumpIf { target, .. }
            | Self::JumpIfCompare { target, .. }
            | Self::JumpAndLink { target, .. }
            | Self::Next { target, .. }
            | Self::NextInRange { target, .. } => Some(target),
            _ => None,
        }
    }

    pub(super) fn call_native(
        natives: &mut Vec<Native>,
        native: Native,
        first: Slot,
        count: usize,
    ) -> Self {
        natives.push(native);
        Self::CallNative { count: count as u16, to: first, first, native: natives.len() as u32 - 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    /// Python's `+=` and its like change a list or a set where it is.
    AddInPlace,
    SubtractInPlace,
    AndInPlace,
    OrInPlace,
}

const BINARY_SIGNS: [(&str, Binary); 13] = [
    ("+", Binary::Add),
    ("-", Binary::Subtract),
    ("*", Binary::Multiply),
    ("/", Binary::Divide),
    ("//", Binary::FloorDivide),
    ("%", Binary::Remainder),
    ("**", Binary::Power),
    ("&", Binary::And),
    ("|", Binary::Or),
    ("^", Binary::Xor),
    ("<<", Binary::ShiftLeft),
    (">>", Binary::ShiftRight),
    (">>>", Binary::ShiftRightUnsigned),
];

impl Binary {
    pub(crate) fn of_sign(sign: &str) -> Option<Self> {
        BINARY_SIGNS.iter().find(|entry| entry.0 == sign).map(|entry| entry.1)
    }

    pub(crate) fn sign(self) -> &'static str {
        BINARY_SIGNS.iter().find(|entry| entry.1 == self.plain()).map_or("", |entry| entry.0)
    }

    #[inline(always)]
    pub(crate) fn plain(self) -> Self {
        match self {
            Self::AddInPlace => Self::Add,
            Self::SubtractInPlace => Self::Subtract,
            Self::AndInPlace => Self::And,
            Self::OrInPlace => Self::Or,
            other => other,
        }
    }

    pub(crate) fn in_place(self) -> Self {
        let all = [Self::AddInPlace, Self::SubtractInPlace, Self::AndInPlace, Self::OrInPlace];
        all.into_iter().find(|other| other.plain() == self).unwrap_or(self)
    }

    pub(crate) fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight | Self::ShiftRightUnsigned)
    }

    pub(crate) fn is_bitwise(self) -> bool {
        matches!(self, Self::And | Self::Or | Self::Xor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Negate,
    Invert,
    Not,
    Abs,
    Length,
}

/// Each has a bit for the orderings that satisfy it: less 1, equal 2, greater 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Less = 1,
    Equal = 2,
    AtMost = 3,
    Greater = 4,
    Unequal = 5,
    AtLeast = 6,
}

const COMPARISON_SIGNS: [(&str, Comparison); 6] = [
    ("<", Comparison::Less),
    ("==", Comparison::Equal),
    ("<=", Comparison::AtMost),
    (">", Comparison::Greater),
    ("!=", Comparison::Unequal),
    (">=", Comparison::AtLeast),
];

impl Comparison {
    pub(crate) fn of_sign(sign: &str) -> Option<Self> {
        COMPARISON_SIGNS.iter().find(|entry| entry.0 == sign).map(|entry| entry.1)
    }

    pub(crate) fn sign(self) -> &'static str {
        COMPARISON_SIGNS[self as usize - 1].0
    }

    #[inline(always)]
    pub(crate) fn accepts(self, ordering: Ordering) -> bool {
        self as u8 >> (ordering as i8 + 1) & 1 == 1
    }

    /// Things that have no order, such as NaN, are only unequal.
    pub(crate) fn accepts_partial(self, ordering: Option<Ordering>) -> bool {
        ordering.map_or(self == Self::Unequal, |ordering| self.accepts(ordering))
    }

    pub(crate) fn is_equality(self) -> bool {
        matches!(self, Self::Equal | Self::Unequal)
    }
}

/// The number types of C and Java. Arithmetic happens in the later of two, and at least in `Int`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Number {
    Bool,
    Char,
    UnsignedChar,
    Byte,
    Short,
    UnsignedShort,
    JavaChar,
    Int,
    Unsigned,
    Long,
    UnsignedLong,
    Float,
    Double,
}

impl Number {
    pub(crate) fn is_real(self) -> bool {
        self >= Self::Float
    }

    pub(crate) fn common(self, other: Self) -> Self {
        self.max(other).max(Self::Int)
    }

    pub(crate) fn bytes(self) -> u64 {
        match self {
            Self::Bool | Self::Char | Self::UnsignedChar | Self::Byte => 1,
            Self::Short | Self::UnsignedShort | Self::JavaChar => 2,
            Self::Int | Self::Unsigned | Self::Float => 4,
            Self::Long | Self::UnsignedLong | Self::Double => 8,
        }
    }
}
