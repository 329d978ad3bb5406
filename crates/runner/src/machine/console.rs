//! The program's input and output. It has no others.

use super::{Done, Stop};
use program::{Limit, limits};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Console {
    input: Rc<[u8]>,
    waits_for_input: bool,
    pub(crate) read: usize,
    pub(crate) has_read: bool,
    /// All that the furthest copy of the machine has printed. Every copy prints the same, so they share it.
    transcript: Rc<RefCell<Vec<u8>>>,
    pub(crate) printed: usize,
    /// How much had been read at the latest print.
    read_when_printed: usize,
    /// How much had been printed each time that something was typed in.
    pub(crate) typed_at: Rc<Vec<usize>>,
}

const MOST_PROMPTS: usize = 100;

impl Console {
    pub(crate) fn new(input: &str, waits_for_input: bool) -> Self {
        let mut input = input.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        // Whoever types a line ends it with Enter.
        if waits_for_input && !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        Self {
            input: input.as_bytes().into(),
            waits_for_input,
            read: 0,
            has_read: false,
            transcript: Rc::default(),
            printed: 0,
            read_when_printed: 0,
            typed_at: Rc::default(),
        }
    }

    pub(crate) fn print(&mut self, bytes: &[u8]) -> Done<()> {
        if self.printed + bytes.len() > limits::OUTPUT_BYTES {
            return Err(Stop::Limit(Limit::Output).into());
        }
        let typed = self.input.get(self.read_when_printed..self.read).unwrap_or_default();
        if !typed.trim_ascii().is_empty() && self.typed_at.len() < MOST_PROMPTS {
            Rc::make_mut(&mut self.typed_at).push(self.printed);
        }
        self.read_when_printed = self.read;
        let mut transcript = self.transcript.borrow_mut();
        if self.printed == transcript.len() {
            transcript.extend(bytes);
        }
        self.printed += bytes.len();
        Ok(())
    }

    /// What was printed from byte `start` on.
    pub(crate) fn output(&self, start: usize) -> Vec<u8> {
        self.transcript.borrow().get(start..self.printed).unwrap_or_default().to_vec()
    }

    /// The byte `distance` ahead, or `None` at the end of the file.
    pub(crate) fn peek(&mut self, distance: usize) -> Done<Option<u8>> {
        self.has_read = true;
        match self.input.get(self.read + distance) {
            None if self.waits_for_input => Err(Stop::NeedsInput.into()),
            byte => Ok(byte.copied()),
        }
    }

    /// Without its end.
    pub(crate) fn read_line(&mut self) -> Done<Option<String>> {
        if self.peek(0)?.is_none() {
            return Ok(None);
        }
        let line = self.input[self.read..].split(|&byte| byte == b'\n').next().unwrap_or_default();
        self.read = (self.read + line.len() + 1).min(self.input.len());
        Ok(Some(String::from_utf8_lossy(line).into_owned()))
    }
}
