//! C and C++, as gcc compiles them for a 64-bit PC.

mod lower;
mod names;
mod natives;
mod parse;
mod preprocess;
mod runtime;
mod stdio;

use crate::code::Program;
use crate::curly::Statement;
use crate::syntax::{Compiled, is_among, tokenize};
use parse::{KnownNames, parse};
use preprocess::Preprocessor;
use program::{Ending, Language, Launch, Mistake, Problem, Remark};

const C_LIBRARY: &str = include_str!("library/libc.hpp");
const CPP_LIBRARY: [&str; 3] = [
    include_str!("library/containers.hpp"),
    include_str!("library/algorithms.hpp"),
    include_str!("library/streams.hpp"),
];

pub(crate) fn compile(launch: &Launch, source: &str) -> Compiled<Program> {
    let as_written = compile_as(launch.language, launch, source);
    if as_written.is_err()
        && launch.language == Language::C
        && let Ok(mut program) = compile_as(Language::Cpp, launch, source)
    {
        program.remark(1, Remark::Lax("C++".to_owned()));
        return Ok(program);
    }
    as_written
}

/// What the sources that were read so far have declared.
#[derive(Clone, Default)]
struct Reader {
    preprocessor: Preprocessor,
    known: KnownNames,
    remarks: Vec<(u32, Remark)>,
}

impl Reader {
    fn read(
        &mut self,
        text: &str,
        language: Language,
        first_line: u32,
    ) -> Compiled<Vec<Statement>> {
        let tokens = self.preprocessor.run(&tokenize(text, language, first_line)?, language)?;
        parse(tokens, language == Language::Cpp, &mut self.known, &mut self.remarks)
    }
}

type Library = (Reader, Vec<Statement>);

thread_local! {
    static PARSED_C: Compiled<Library> = parse_library(C_LIBRARY);
    static PARSED_CPP: Compiled<Library> = parse_library(&(C_LIBRARY.to_owned() + &CPP_LIBRARY.concat()));
}

fn parse_library(text: &str) -> Compiled<Library> {
    let mut reader = Reader::default();
    let declarations = reader.read(text, Language::Cpp, 0)?;
    Ok((reader, declarations))
}

fn compile_as(language: Language, launch: &Launch, source: &str) -> Compiled<Program> {
    let parsed = if language == Language::Cpp { &PARSED_CPP } else { &PARSED_C };
    parsed.with(|library| {
        compile_with(library.as_ref().map_err(Box::clone)?, language, launch, source)
    })
}

fn compile_with(
    library: &Library,
    language: Language,
    launch: &Launch,
    source: &str,
) -> Compiled<Program> {
    let mut reader = library.0.clone();
    let lowered = reader
        .read(source, language, 1)
        .and_then(|own| lower::lower(language, &library.1, &own, launch.size));
    let mut program =
        lowered.map_err(|ending| blame_header(*ending, reader.preprocessor.foreign_header))?;
    // `cout` and `printf` then each keep what they print for as long as they like.
    if let Some(line) = source.lines().position(|line| line.contains("sync_with_stdio"))
        && source.contains("cout")
        && ["printf", "puts", "putchar"].iter().any(|name| source.contains(name))
    {
        program.remark(line as u32 + 1, Remark::HashOrder);
    }
    for (line, remark) in reader.remarks {
        program.remark(line, remark);
    }
    Ok(program)
}

/// A name that we do not know is no mistake if a library, or a header that we lack, may declare it.
fn blame_header(ending: Ending, foreign_header: Option<String>) -> Box<Ending> {
    let Ending::Syntax(Problem { span, mistake: Mistake::Undeclared(name) }) = &ending else {
        return ending.into();
    };
    let name = match foreign_header {
        _ if name.starts_with("std::")
            || name.starts_with("__")
            || is_among(name, names::MISSING) =>
        {
            name.clone()
        }
        Some(header) => format!("{name} ({header})"),
        None => return ending.into(),
    };
    Ending::Unsupported { line: span.line, name }.into()
}
