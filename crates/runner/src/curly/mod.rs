//! What C, C++ and Java share: their expressions and statements, and the jumps that those become.

mod expressions;
mod flow;
mod statements;
mod tree;

pub(crate) use expressions::Grammar;
pub(crate) use flow::{EachLoop, Lowering};
pub(crate) use statements::block;
pub(crate) use tree::*;
