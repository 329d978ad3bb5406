//! The instructions that every language is lowered to, and the builders that write them.

mod function_builder;
mod instruction;
mod program_builder;

pub(crate) use function_builder::{FunctionBuilder, Label, Place};
pub(crate) use instruction::{Binary, Comparison, Instruction, Number, Slot, Unary};
pub(crate) use program_builder::{DISCARD, Function, Program, Site, Variable};
