//! Java, as OpenJDK 17 runs it.

mod lower;
mod natives;
mod parse;
mod runtime;
mod text;

use crate::code::Program;
use crate::syntax::{Compiled, tokenize};
use program::{Language, Launch};

const LIBRARY: [&str; 3] = [
    include_str!("library/lang.java"),
    include_str!("library/collections.java"),
    include_str!("library/util.java"),
];

pub(crate) fn compile(launch: &Launch, source: &str) -> Compiled<Program> {
    let own = parse::parse(tokenize(source, Language::Java, 1)?)?;
    let library = parse::parse(tokenize(&LIBRARY.concat(), Language::Java, 0)?)?;
    lower::lower(&library, &own, launch.size)
}
