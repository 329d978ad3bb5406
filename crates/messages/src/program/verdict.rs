//! A program's verdict for a grader: in a sentence, and as a row of the table.

use super::diagnosis;
use crate::homework::{Row, table_row, unjudged_row};
use crate::{Locale, phrases, plain};
use ::homework::ProgramVerdict;
use ::program::Ending;
use ::program::diagnosis::Standing;

/// What stands in place of the verdict on the output, if anything does.
pub fn sentence(locale: Locale, verdict: &ProgramVerdict) -> Option<String> {
    match verdict.ending {
        _ if verdict.lacked_input => Some(no_input(locale).to_owned()),
        _ if verdict.diagnosis.standing == Standing::LosesSolutions => {
            Some(plain(diagnosis::loses_solutions(locale)))
        }
        Ending::Normally => None,
        _ => Some(plain(&super::ending(locale, verdict.language, &verdict.ending))),
    }
}

pub fn row(locale: Locale, file: &str, verdict: &ProgramVerdict) -> Row {
    let mut row = match sentence(locale, verdict) {
        Some(sentence) => unjudged_row(locale, file, verdict.status(), sentence),
        None => table_row(locale, file, &verdict.report),
    };
    let notes: Vec<String> = verdict
        .diagnosis
        .notes
        .iter()
        .filter(|note| note.is_warning())
        .map(|note| diagnosis::note(locale, note))
        .collect();
    let cause =
        verdict.diagnosis.suspects.first().map(|&suspect| diagnosis::suspect(locale, suspect));
    row[8] = plain(&cause.unwrap_or(notes.join(" ")));
    row
}

phrases! {
    no_input:
        "The program reads input, and was given none. Give it some: with --input for the command, or in the Input box.",
        "程序需要输入，但没有提供。命令行请用 --input 指定，页面上请填写“输入”框。";
}
