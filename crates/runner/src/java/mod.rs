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

thread_local! {
    static PARSED_LIBRARY: Compiled<parse::File> = tokenize(&LIBRARY.concat(), Language::Java, 0).and_then(parse::parse);
}

pub(crate) fn compile(launch: &Launch, source: &str) -> Compiled<Program> {
    let own = parse::parse(tokenize(source, Language::Java, 1)?)?;
    PARSED_LIBRARY
        .with(|library| lower::lower(library.as_ref().map_err(Box::clone)?, &own, launch.size))
}
