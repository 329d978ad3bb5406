//! The text of a `.docx`.

use assignment::Trouble;
use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::Event;

pub(crate) const BODY: &str = "word/document.xml";

/// A line for each paragraph. Text that was struck out under tracked changes has other tags, and is left out.
pub(crate) fn text(xml: &[u8]) -> Result<String, Trouble> {
    let xml = homework::decode(xml);
    let (mut reader, mut text) = (Reader::from_str(&xml), String::new());
    let (mut is_in_run, mut is_in_text) = (false, false);
    loop {
        match reader.read_event().map_err(|_| Trouble::Broken)? {
            Event::Start(tag) if tag.local_name().as_ref() == "r" => is_in_run = true,
            Event::Start(tag) => is_in_text = tag.local_name().as_ref() == "t",
            Event::End(tag) => {
                is_in_text = false;
                match tag.local_name().as_ref() {
                    "r" => is_in_run = false,
                    "p" => text.push('\n'),
                    _ => {}
                }
            }
            Event::Empty(tag) => match tag.local_name().as_ref() {
                // Outside a run, it is a tab stop.
                "tab" if is_in_run => text.push('\t'),
                "br" | "cr" | "p" => text.push('\n'),
                _ => {}
            },
            Event::Text(piece) if is_in_text => text += &piece.xml10_content(),
            Event::GeneralRef(entity) if is_in_text => {
                text.extend(entity.resolve_char_ref().map_err(|_| Trouble::Broken)?);
                text += resolve_predefined_entity(&entity.xml10_content()).unwrap_or_default();
            }
            Event::Eof => return Ok(text),
            _ => {}
        }
    }
}
