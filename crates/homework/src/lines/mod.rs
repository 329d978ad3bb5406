//! Classifies each line once: a row of a picture, a row of numbers, squares, a logged move, prose,
//! a console's own text, or a sign that the run failed. Nothing here decides what the rows mean.

mod console;
mod crashes;
pub(crate) mod glyphs;
mod incidents;
mod labels;
mod neighbours;
mod numbers;
mod panel;
mod prose;
pub(crate) mod sheet;
mod source;
mod statements;
mod tokens;
mod words;

use crate::options::Pulse;
use crate::table::{HEADING, SPACE};
use crate::text::clean::{has_word, is_space, lower_case};
use crate::text::pieces::{self, Piece};
use glyphs::trimmed;
use incidents::IncidentFinder;
use panel::Panel;
use prose::Prose;
use sheet::{Look, Sheet};

const PULSE_CHARS: usize = 1 << 16;
const MOST_DIGIT_LINES: usize = 20_000;
const MOST_KNOWN_ROWS: usize = 32;

pub(crate) fn classify(text: &str, pulse: Pulse) -> Sheet {
    let mut classifier = Classifier::default();
    let mut since_pulse = 0;
    pieces::each(text, &mut |piece| {
        since_pulse += piece.text.len() + 1;
        if since_pulse > PULSE_CHARS {
            since_pulse = 0;
            pulse();
        }
        classifier.take(piece);
    });
    let mut sheet = classifier.sheet;
    sheet.notes.incident = classifier.incidents.finish();
    neighbours::settle(&mut sheet);
    sheet
}

#[derive(Default)]
struct Classifier {
    sheet: Sheet,
    incidents: IncidentFinder,
    panel: Panel,
    prose: Prose,
    tokens: Vec<tokens::Token>,
    /// Lines that were one row of a picture, with their looks, so that their like go quickly.
    known_rows: Vec<(Vec<char>, i32)>,
}

impl Classifier {
    fn take(&mut self, Piece { line, mut text, goes_on }: Piece) {
        self.sheet.line = line;
        if has_word(text) || self.panel.may_head(text) {
            let words = lower_case(text);
            if self.incidents.takes(line, text, &words) {
                return self.sheet.part(HEADING);
            }
            text = self.panel.output_in(text, &words);
        } else if self.incidents.takes_wordless(line, text) {
            return self.sheet.part(HEADING);
        }
        if self.panel.hides_line() {
            return self.sheet.part(HEADING);
        }
        let (output, console) = text.split_at(console::start(text).unwrap_or(text.len()));
        self.take_output(labels::without_comment(output), goes_on);
        if !console.is_empty() {
            self.prose.read_console(&mut self.sheet, console::command(console));
        }
    }

    fn take_output(&mut self, line: &[char], goes_on: bool) {
        if let Some(&(_, look)) = self.known_rows.iter().find(|(text, _)| text == line) {
            return self.sheet.push_picture(look);
        }
        if line.iter().all(|&c| is_space(c)) || glyphs::is_frame(line) {
            return self.sheet.part(SPACE);
        }
        if line.iter().all(|&c| c.is_ascii_digit() || c == ' ') {
            if self.sheet.digit_lines.len() < MOST_DIGIT_LINES && line.len() < 100 {
                self.sheet.digit_lines.push((self.sheet.line, line.to_vec()));
            }
        } else if self.take_picture(line) {
            return;
        }
        let tokens = &mut self.tokens;
        tokens::split(line, tokens);
        tokens::drop_step_units(line, tokens);
        tokens::find_squares(line, tokens);
        if statements::read_start(&mut self.sheet, line, tokens) {
            self.prose.read(&mut self.sheet, line, tokens, false);
        } else if !statements::read_squares(&mut self.sheet, line, tokens) {
            let has_data = numbers::read(&mut self.sheet, line, tokens, goes_on);
            self.prose.read(&mut self.sheet, line, tokens, has_data);
        }
    }

    fn take_picture(&mut self, line: &[char]) -> bool {
        if labels::is_heading(line) {
            return false;
        }
        let (label, body) = line.split_at(labels::after_label(line));
        let body = glyphs::without_square(body);
        let Some(rows) = glyphs::fen_rows(line).or_else(|| glyphs::rows(body)) else {
            return false;
        };
        if has_word(label) {
            // `Again? (y/n): y`
            if matches!(trimmed(body, is_space), ['y' | 'n' | 'Y' | 'N']) {
                return false;
            }
            // A prompt shares its line with the first row of a grid.
            tokens::split(label, &mut self.tokens);
            self.prose.read(&mut self.sheet, label, &self.tokens, true);
        }
        let is_alone = rows.len() == 1 && !rows[0].ends_board;
        for row in rows {
            let text = if is_alone { body.to_vec() } else { Vec::new() };
            let look = self.sheet.pictures.index_of(Look { cells: row.cells, text });
            self.sheet.push_picture(look);
            if row.ends_board {
                self.sheet.part(SPACE);
            }
            if is_alone && label.is_empty() && self.known_rows.len() < MOST_KNOWN_ROWS {
                self.known_rows.push((line.to_vec(), look));
            }
        }
        true
    }
}
