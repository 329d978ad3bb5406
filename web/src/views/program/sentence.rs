//! What has just happened in a run, and what comes next.

use super::{ProgramWatch, text};
use crate::components::{Sentence, Tone};
use messages::{Grouped, Locale, program as say};
use program::{Call, Ending, Moment};

/// The outermost call that the last step ended.
pub fn just_returned(moment: &Moment) -> Option<&Call> {
    moment.calls.iter().find(|call| call.returned_at == moment.step && call.from_line > 0)
}

fn what_happened(locale: Locale, moment: &Moment) -> String {
    let returned = just_returned(moment).map(|call| match call.returned.as_deref() {
        None | Some("") => text::returned_to(locale, &call.label, &call.from_line),
        Some(value) => text::returned_with(locale, &call.label, &value, &call.from_line),
    });
    let begun = moment.calls.last().filter(|call| call.step == moment.step && call.from_line > 0);
    let begun = begun.map(|call| text::called(locale, &call.from_line, &call.label));
    messages::sentences(locale, &[&returned.unwrap_or_default(), &begun.unwrap_or_default()])
}

impl ProgramWatch {
    pub(super) fn sentence(&self, locale: Locale, ending: Option<&Ending>) -> Sentence {
        match (self.travelled, ending, &self.moment) {
            (Some(steps), ..) => Tone::Plain.says(text::travelling(locale, &Grouped(steps))),
            (_, Some(ending), _) => (if ending.is_wrong() { Tone::Conflict } else { Tone::Plain })
                .says(say::ending(locale, self.launch.language, ending)),
            (.., Some(moment)) if self.breakpoints.contains(&moment.line) => {
                Tone::Plain.says(text::at_breakpoint(locale, &moment.line))
            }
            (.., Some(moment)) => Tone::Plain
                .says(what_happened(locale, moment))
                .then(locale, &text::runs_next(locale, &moment.line)),
            _ => Tone::Plain.says(text::starting(locale)),
        }
    }
}
