//! The keys that carry a student's program.

use ::program::diagnosis::WrongStep;
use ::program::{Language, Launch};
use solver::keys::{Reader, Writer};
use std::rc::Rc;

/// LeetCode's own limit is 9.
pub const LARGEST_CALL: u16 = 14;

/// How Watch shows a program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProgramView {
    /// Set to show its search on a board: the variable that holds the board, or empty for the likeliest.
    pub board: Option<String>,
    /// Whether it is a copy on a smaller board, which must not take the place of the student's own.
    pub is_copy: bool,
    /// A step of the program at which to open the board, which counts steps of its own.
    pub board_at: Option<u64>,
    pub wrong_step: Option<Rc<WrongStep>>,
}

impl ProgramView {
    pub(super) fn read(reader: &mut Reader) -> Self {
        Self {
            board: reader.read("board"),
            is_copy: reader.read("copy").unwrap_or_default(),
            ..Self::default()
        }
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        writer.put_some("board", &self.board);
        writer.put_unless("copy", &self.is_copy, &false);
    }
}

pub(super) fn read(reader: &mut Reader) -> Option<Launch> {
    let source: String = reader.read("source")?;
    let named = reader
        .read_if("language", |id: &String| Language::of_id(id).is_some())
        .and_then(|id| Language::of_id(&id));
    let input: String = reader.read("input").unwrap_or_default();
    let launch = Launch::new(&source, named.unwrap_or_else(|| Language::detect(&source)), &input);
    Some(Launch {
        size: reader
            .read_if("call", |size| (1..=LARGEST_CALL).contains(size))
            .unwrap_or(launch.size),
        runs_on: reader.read("run-on").unwrap_or_default(),
        waits_for_input: !reader.read("input-ends").unwrap_or(false),
        ..launch
    })
}

/// The source comes last, since it is long.
pub(super) fn write(launch: &Launch, writer: &mut Writer) {
    let usual = Launch::new("", launch.language, "");
    writer.put("language", &launch.language.id().to_owned());
    writer.put_unless("call", &launch.size, &usual.size);
    writer.put_unless("run-on", &launch.runs_on, &false);
    writer.put_unless("input-ends", &!launch.waits_for_input, &false);
    writer.put_unless("input", &launch.input, &usual.input);
    writer.put("source", &launch.source);
}

#[test]
fn a_program_comes_back_from_its_link_as_it_was() {
    use super::Link;
    let source = "#include <stdio.h>\r\n\tint 皇后 = 1 + 2 & 3; // 100% \"#&amp;=\" \n";
    let launch = Launch { size: 5, runs_on: true, ..Launch::new(source, Language::C, " 8\n") };
    let link = Link { program: Some(launch.into()), ..Link::new(Default::default()) };
    assert_eq!(Link::read(&mut Reader::new(&super::mend(&link.write()))).program, link.program);
}
