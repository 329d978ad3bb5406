//! Bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;

/// A file's text, in whichever encoding it was saved.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0
}

/// Text holds few NULs. It may use a control character as a glyph, but not many kinds of them.
pub fn is_binary(text: &str) -> bool {
    let mut seen = 0;
    let mut nuls = 0;
    let mut controls = 0u32;
    for c in text.chars().take(8192) {
        seen += 1;
        match c {
            '\0' => nuls += 1,
            '\u{1}'..='\u{6}' | '\u{e}'..='\u{19}' | '\u{1c}'..='\u{1f}' => {
                controls |= 1 << c as u32
            }
            _ => {}
        }
    }
    (nuls > 1 && nuls * 64 > seen) || controls.count_ones() > 5
}
