//! What a register or a cell holds.

use crate::code::Number;

/// An object's place in the heap.
pub(crate) type Id = u32;

/// A number carries its type, so one instruction serves every width and language.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u32)]
pub(crate) enum Value {
    Unset,
    Null,
    Bool(bool),
    Char(i32),
    Int(i32),
    Unsigned(u32),
    Long(i64),
    UnsignedLong(u64),
    Float(f32),
    Double(f64),
    /// A Python integer. One that outgrows this becomes an object.
    Whole(i64),
    /// In C, a cell that holds an object owns it: an array's row, or a member of a struct.
    Object(Id),
    /// To a cell of an object or, with the offset [`ITSELF`], to the object.
    Pointer(Id, i32),
    /// To a variable: its index in the stack, and the serial number of the call that it belongs to.
    Address {
        index: u32,
        call: u32,
    },
    Function(u32),
}

pub(crate) const ITSELF: i32 = i32::MIN;

impl Value {
    /// Any integer. The largest unsigned ones wrap.
    #[inline(always)]
    pub(crate) fn integer(self) -> Option<i64> {
        match self {
            Self::Int(number) | Self::Char(number) => Some(number.into()),
            Self::Whole(number) | Self::Long(number) => Some(number),
            Self::Bool(truth) => Some(truth.into()),
            Self::Unsigned(number) => Some(number.into()),
            Self::UnsignedLong(number) => Some(number as i64),
            _ => None,
        }
    }

    /// For arguments whose type the compiler has checked.
    pub(crate) fn as_integer(self) -> i64 {
        self.integer().unwrap_or_default()
    }

    pub(crate) fn real(self) -> Option<f64> {
        match self {
            Self::Double(number) => Some(number),
            Self::Float(number) => Some(number.into()),
            Self::UnsignedLong(number) => Some(number as f64),
            _ => self.integer().map(|number| number as f64),
        }
    }

    pub(crate) fn number(self) -> Option<Number> {
        Some(match self {
            Self::Bool(_) => Number::Bool,
            Self::Char(_) => Number::Char,
            Self::Int(_) => Number::Int,
            Self::Unsigned(_) => Number::Unsigned,
            Self::Long(_) | Self::Whole(_) => Number::Long,
            Self::UnsignedLong(_) => Number::UnsignedLong,
            Self::Float(_) => Number::Float,
            Self::Double(_) => Number::Double,
            _ => return None,
        })
    }

    /// The object that this keeps alive.
    pub(crate) fn id(self) -> Option<Id> {
        match self {
            Self::Object(id) | Self::Pointer(id, _) => Some(id),
            _ => None,
        }
    }

    /// Keeps the low bits.
    pub(crate) fn of_integer(number: Number, bits: i64) -> Self {
        match number {
            Number::Bool => Self::Bool(bits != 0),
            Number::Char => Self::Char((bits as i8).into()),
            Number::UnsignedChar => Self::Char((bits as u8).into()),
            Number::JavaChar => Self::Char((bits as u16).into()),
            Number::Byte => Self::Int((bits as i8).into()),
            Number::Short => Self::Int((bits as i16).into()),
            Number::UnsignedShort => Self::Int((bits as u16).into()),
            Number::Int => Self::Int(bits as i32),
            Number::Unsigned => Self::Unsigned(bits as u32),
            Number::Long => Self::Long(bits),
            Number::UnsignedLong => Self::UnsignedLong(bits as u64),
            Number::Float => Self::Float(bits as f32),
            Number::Double => Self::Double(bits as f64),
        }
    }
}
