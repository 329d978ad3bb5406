//! The student's text. A browser takes seconds to lay out a very long one, so the box then shows
//! its beginning and a mark that stands for the rest.

use super::readers::readers;
use std::rc::Rc;

/// A text of more lines or bytes than this is folded.
const MOST_LINES: usize = 4000;
pub const MOST_BYTES: usize = 100_000;
const LINES_SHOWN: usize = 200;
const BYTES_SHOWN: usize = 10_000;
pub const FOLD_MARK: &str = "⟦…⟧";

pub const LOG_EXAMPLE: &str = include_str!("example_log.txt");

#[derive(Clone, Default)]
pub struct Draft {
    /// What the box holds.
    pub shown: String,
    /// Kept even while the mark is deleted, so that the browser's undo brings it back.
    folded: Rc<String>,
}

impl Draft {
    pub fn new(mut text: String) -> Self {
        if !is_long(&text) {
            return Self { shown: boxed(&text), folded: Rc::default() };
        }
        let head = &text[..text.floor_char_boundary(BYTES_SHOWN)];
        let last_line = head.match_indices('\n').take(LINES_SHOWN).last();
        let end = last_line.map_or(head.len(), |(at, _)| at + 1);
        let shown = boxed(&text[..end]) + FOLD_MARK;
        text.drain(..end);
        Self { shown, folded: Rc::new(text) }
    }

    /// The whole text.
    pub fn text(&self) -> String {
        self.unfold(&self.shown)
    }

    /// The whole text in pieces, with nothing copied.
    pub fn parts(&self) -> [&str; 3] {
        self.parts_of(&self.shown)
    }

    pub fn bytes(&self) -> usize {
        self.parts().iter().map(|part| part.len()).sum()
    }

    /// Any part of what the box holds, with the folded text in place of its mark.
    pub fn unfold(&self, shown: &str) -> String {
        self.parts_of(shown).concat()
    }

    fn parts_of<'a>(&'a self, shown: &'a str) -> [&'a str; 3] {
        match shown.split_once(FOLD_MARK) {
            Some((before, after)) if !self.folded.is_empty() => [before, &self.folded, after],
            _ => [shown, "", ""],
        }
    }

    pub fn is_folded(&self) -> bool {
        !self.folded.is_empty() && self.shown.contains(FOLD_MARK)
    }

    pub fn is_empty(&self) -> bool {
        self.shown.trim_ascii().is_empty()
    }

    pub fn is_example(&self) -> bool {
        self.shown == LOG_EXAMPLE || readers().any(|(_, reader)| self.shown == reader.example())
    }

    /// Where a line starts and ends in the box, in UTF-16 units, unless it is folded away.
    pub fn find_line(&self, line: u32) -> Option<(u32, u32)> {
        let mut start = 0;
        for (text, number) in
            self.shown.split('\n').take_while(|text| !text.contains(FOLD_MARK)).zip(1..)
        {
            let end = start + text.encode_utf16().count() as u32;
            if number == line {
                return Some((start, end));
            }
            start = end + 1;
        }
        None
    }

    /// Whether `edited` is this text with a change in it, and not another text.
    pub fn is_kept_in(&self, edited: &str) -> bool {
        let (old, new) = (self.shown.as_bytes(), edited.as_bytes());
        let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        (start + end) * 2 >= old.len()
    }
}

/// A box holds only LF, and would be filled again at every redraw if it were given CR.
fn boxed(text: &str) -> String {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.collect::<Vec<_>>().join("\n")
}

pub fn is_long(text: &str) -> bool {
    text.len() > MOST_BYTES || text.bytes().filter(|&byte| byte == b'\n').count() > MOST_LINES
}

#[test]
fn a_folded_text_stays_whole_through_edits_until_its_mark_is_deleted() {
    for text in ["1 3 0 2\n".repeat(5000), "皇".repeat(50_000)] {
        let mut draft = Draft::new(text.clone());
        assert!(draft.is_folded() && draft.shown.len() < 2 * BYTES_SHOWN);
        assert_eq!(draft.text(), text);
        let shown = std::mem::replace(&mut draft.shown, "92".into());
        assert_eq!((draft.text().as_str(), draft.is_folded()), ("92", false));
        draft.shown = format!("n = 4\n{shown}\n2");
        assert_eq!(draft.text(), format!("n = 4\n{text}\n2"));
    }
}
