//! Tells what a file is by its content, and turns it into submissions.

use crate::archive::{self, Archive, Room};
use crate::{document, sheet};
use assignment::{Content, Submission, Trouble, code, limits};
use solver::puzzle_api::slots::typed::narrow;

const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
const OTHER_ARCHIVES: [&[u8]; 3] = [b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b"];
const NOT_TEXT: [&[u8]; 5] = [b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x7fELF", b"MZ\x90"];
/// A chat's history or a class's export may be far longer than one student's text.
const LONGEST_SEARCHED: usize = 50_000_000;
/// A longer line is the end of the code before.
const LONGEST_CAPTION: usize = 50;

/// At least one submission, so that no file goes unmentioned. `pulse` is called for each file inside an archive.
pub fn read(path: &str, bytes: &[u8], pulse: &mut dyn FnMut()) -> Vec<Submission> {
    let mut reading = Reading { found: Vec::new(), room: Room::default(), pulse };
    reading.file(path, bytes, 0);
    // Half an archive would show its other students as missing.
    match reading.room.refusal() {
        Some(trouble) => vec![submission(path, Content::Trouble(trouble))],
        None => reading.found,
    }
}

/// Empty if the text holds no code. A damaged one is named by the line above or before it, which in a chat is its sender's.
pub fn read_pasted(text: &str) -> Vec<Submission> {
    let text = narrow(text);
    let caption =
        |(at, _): (usize, &str)| text[..at].trim_end().lines().next_back().unwrap_or_default();
    let captions: Vec<&str> =
        text.to_ascii_uppercase().match_indices(code::MARK).map(caption).collect();
    let codes = codes_in(&text);
    let has_captions = captions.len() == codes.len();
    let named = |(content, index): (Content, usize)| match content {
        Content::Trouble(_)
            if has_captions && captions[index].chars().count() <= LONGEST_CAPTION =>
        {
            submission(&captions[index].replace('/', "-"), content)
        }
        _ => submission("", content),
    };
    codes.into_iter().zip(0..).map(named).collect()
}

struct Reading<'a> {
    found: Vec<Submission>,
    room: Room,
    pulse: &'a mut dyn FnMut(),
}

impl Reading<'_> {
    fn file(&mut self, path: &str, bytes: &[u8], depth: usize) {
        let count = self.found.len();
        let result = self.try_file(path, bytes, depth);
        if result.is_err() || self.found.len() == count {
            self.add(path, vec![Content::Trouble(result.err().unwrap_or(Trouble::Empty))]);
        }
    }

    fn try_file(&mut self, path: &str, bytes: &[u8], depth: usize) -> Result<(), Trouble> {
        (self.pulse)();
        let starts_with_any = |signs: &[&[u8]]| signs.iter().any(|sign| bytes.starts_with(sign));
        if bytes.len() as u64 > limits::FILE_BYTES {
            return Err(Trouble::TooLarge);
        } else if archive::is_zip(bytes) {
            return self.zip(path, bytes, depth);
        } else if bytes.starts_with(OLD_OFFICE) {
            return self.old_office(path, bytes);
        } else if starts_with_any(&OTHER_ARCHIVES) {
            return Err(Trouble::OtherArchive);
        } else if starts_with_any(&NOT_TEXT)
            || homework::is_binary(&homework::decode(&bytes[..bytes.len().min(8192)]))
        {
            return Err(Trouble::NotText);
        } else if bytes.len() > LONGEST_SEARCHED {
            return Err(Trouble::TooLarge);
        }
        let text = homework::decode(bytes);
        if assignment::exported_keys(&text).is_some() {
            return Err(Trouble::ThePage);
        }
        if path.to_lowercase().ends_with(".xls") && text.trim_start().starts_with('<') {
            return Err(Trouble::WebTable);
        }
        match sheet::separated_rows(path, &text) {
            Some(rows) => self.sheets(path, vec![rows]),
            None => self.text(path, text.into_owned(), Content::Text),
        }
        Ok(())
    }

    fn zip(&mut self, path: &str, bytes: &[u8], depth: usize) -> Result<(), Trouble> {
        let mut archive = Archive::open(bytes, &mut self.room)?;
        if let Some(index) = archive.find(document::BODY) {
            let text = document::text(&archive.read(index)?)?;
            self.text(path, text, Content::Report);
        } else if archive.find(sheet::WORKBOOK).is_some() {
            archive.check_sizes()?;
            let sheets = sheet::xlsx_sheets(bytes, self.pulse)?;
            self.sheets(path, sheets);
        } else if depth == limits::DEPTH {
            return Err(Trouble::TooDeep);
        } else {
            for (index, name) in archive.files() {
                if let Some(trouble) = self.room.refusal() {
                    return Err(trouble);
                }
                let path = format!("{path}/{name}");
                match archive.read(index) {
                    Ok(bytes) => self.file(&path, &bytes, depth + 1),
                    Err(trouble) => self.add(&path, vec![Content::Trouble(trouble)]),
                }
            }
        }
        Ok(())
    }

    /// An old Word file keeps its text in one run, where a whole code can be told by its checksum.
    fn old_office(&mut self, path: &str, bytes: &[u8]) -> Result<(), Trouble> {
        if let Some(sheets) = sheet::xls_sheets(bytes) {
            self.sheets(path, sheets);
            return Ok(());
        }
        let codes: Vec<Content> = code::find(&String::from_utf8_lossy(bytes))
            .into_iter()
            .flatten()
            .map(Content::HandIn)
            .collect();
        if codes.is_empty() {
            return Err(Trouble::NotText);
        }
        self.add(path, codes);
        Ok(())
    }

    fn sheets(&mut self, path: &str, sheets: Vec<sheet::Rows>) {
        let count = self.found.len();
        for rows in sheets {
            self.found.extend(sheet::submissions(path, &rows));
        }
        if self.found.len() == count {
            self.add(path, vec![Content::Trouble(Trouble::NoCode)]);
        }
    }

    fn text(&mut self, path: &str, text: String, kind: fn(String) -> Content) {
        let mut contents = codes_in(&text);
        if text.len() > limits::TEXT_BYTES && contents.is_empty() {
            contents.push(Content::Trouble(Trouble::TooLarge));
        } else if !text.trim().is_empty()
            && text.len() <= limits::TEXT_BYTES
            && (contents.is_empty() || program::is_source(&text))
        {
            contents.push(kind(text));
        }
        self.add(path, contents);
    }

    fn add(&mut self, path: &str, contents: Vec<Content>) {
        self.found.extend(contents.into_iter().map(|content| submission(path, content)));
    }
}

pub(crate) fn codes_in(text: &str) -> Vec<Content> {
    code::find(text)
        .into_iter()
        .map(|found| found.map_or_else(Content::Trouble, Content::HandIn))
        .collect()
}

fn submission(path: &str, content: Content) -> Submission {
    Submission { path: path.to_owned(), row: None, content }
}
