//! Follows the lines that are no output: source code, compilers' messages and stack traces.

use super::crashes;
use super::source::{self, Code};
use super::words::starts;
use crate::incident::{Incident, IncidentKind};
use crate::text::clean::{is_letter, is_space};

/// Fewer lines of code than this may have been typed at a prompt.
const STATEMENTS_IN_A_PROGRAM: u32 = 2;

#[derive(Default)]
pub(super) struct IncidentFinder {
    found: Option<Incident>,
    source_line: Option<u32>,
    /// Whether the last line was part of a message, which may go on to quote the program.
    is_in_message: bool,
    /// javac and old compilers quote the program at the margin, right under the message.
    may_quote_next: bool,
    first_code: Option<u32>,
    statements: u32,
}

impl IncidentFinder {
    /// Whether this line of words is no output. `words` is the line in lower case.
    pub(super) fn takes(&mut self, line: u32, text: &[char], words: &str) -> bool {
        let is_quoted = self.is_quoted(text);
        let is_under_message = std::mem::take(&mut self.may_quote_next);
        if let Some(code) = source::code_in(text, words) {
            if !is_quoted && !is_under_message {
                self.first_code.get_or_insert(line);
                self.statements += if code == Code::Opening { STATEMENTS_IN_A_PROGRAM } else { 1 };
            }
            return true;
        }
        if crashes::is_warning(words) {
            self.is_in_message = true;
            self.may_quote_next = true;
            return true;
        }
        let kind = crashes::kind_of(words);
        let is_frame = words.starts_with("file \"")
            || (self.found.is_some() && starts(words, "at |#|line |caused by"));
        if kind.is_some() || is_frame {
            // Python lists the innermost call last, and the others list it first.
            let named = crashes::source_line(words);
            if named.is_some() && (self.source_line.is_none() || words.starts_with("file \"")) {
                self.source_line = named;
            }
        }
        if let Some(kind) = kind {
            self.note(kind, line);
            self.may_quote_next = kind == IncidentKind::CompileError;
        }
        self.is_in_message = kind.is_some() || is_frame || is_quoted;
        self.is_in_message
    }

    pub(super) fn takes_wordless(&mut self, line: u32, text: &[char]) -> bool {
        if text.windows(2).any(|two| two == ['^', 'C']) {
            self.note(IncidentKind::Interrupted, line);
            return true;
        }
        self.may_quote_next = false;
        let is_code = |&c: &char| is_letter(c) && c != 'Q' || matches!(c, '^' | '~');
        let is_gutter = || text.iter().filter(|&&c| !is_space(c)).eq(&['|']);
        self.is_in_message = self.is_quoted(text) && (text.iter().any(is_code) || is_gutter());
        self.is_in_message
    }

    fn is_quoted(&self, text: &[char]) -> bool {
        self.is_in_message && text.first().is_some_and(|&c| is_space(c))
    }

    /// The first is kept, unless a later line says more exactly what happened.
    fn note(&mut self, kind: IncidentKind, line: u32) {
        let is_vague = |kind| matches!(kind, IncidentKind::Crash | IncidentKind::Rejected);
        let says_more = match self.found {
            Some(known) => {
                is_vague(known.kind) && kind != IncidentKind::Rejected && kind != known.kind
            }
            None => true,
        };
        if says_more {
            self.found = Some(Incident { kind, line, source_line: None });
        }
    }

    pub(super) fn finish(self) -> Option<Incident> {
        // A message about the program says more than the program itself.
        if let Some(found) = self.found {
            return Some(Incident { source_line: self.source_line, ..found });
        }
        if self.statements < STATEMENTS_IN_A_PROGRAM {
            return None;
        }
        Some(Incident { kind: IncidentKind::Source, line: self.first_code?, source_line: None })
    }
}
