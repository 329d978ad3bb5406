//! Python, as CPython 3.11 runs it.

mod lower;
mod objects;
mod parse;
mod scope;
mod tree;

use crate::code::Program;
use crate::syntax::Compiled;
use program::Launch;

const LIBRARY: [&str; 2] =
    [include_str!("library/builtins.py"), include_str!("library/modules.py")];

thread_local! {
    static COMPILED_LIBRARY: Compiled<lower::Compiler> = parse::parse(&LIBRARY.concat(), 0).and_then(|library| lower::lower_library(&library));
}

pub(crate) fn compile(launch: &Launch, source: &str) -> Compiled<Program> {
    let own = parse::parse(source, 1)?;
    lower::lower(COMPILED_LIBRARY.with(Compiled::clone)?, own, launch.size)
}
