//! Makes bytes small, and safe inside a `<script>` element. `web/loader.js` undoes it.

use crate::Profile;
use std::io::{self, Write};
use std::num::NonZeroU64;

/// Further rounds of Zopfli cost seconds and save a few hundred bytes.
const ZOPFLI_ROUNDS: NonZeroU64 = NonZeroU64::new(3).unwrap();

pub(crate) fn gzip(bytes: &[u8], profile: Profile) -> io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    if profile == Profile::Release {
        let options = zopfli::Options { iteration_count: ZOPFLI_ROUNDS, ..Default::default() };
        zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    } else {
        let mut encoder = flate2::write::GzEncoder::new(&mut packed, flate2::Compression::fast());
        encoder.write_all(bytes)?;
        encoder.finish()?;
    }
    Ok(packed)
}

/// Ascii85's arithmetic with the digits `(` to `}`, leaving out `<` so that no tag can appear.
pub(crate) fn base85(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len() / 4 * 5 + 4);
    for chunk in bytes.chunks(4) {
        let mut group = [0; 4];
        group[..chunk.len()].copy_from_slice(chunk);
        let value = u32::from_be_bytes(group);
        for place in (4 - chunk.len() as u32..=4).rev() {
            let code = b'(' + (value / 85u32.pow(place) % 85) as u8;
            text.push(char::from(code + u8::from(code >= b'<')));
        }
    }
    text
}

/// Drops indentation, blank lines, and comments that start a line, from JavaScript or CSS. After
/// gzip that is most of what a minifier would save, and it cannot change what the code means
/// unless a string spans lines.
pub(crate) fn trim_source(source: &str) -> String {
    let mut trimmed = String::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        let is_comment = rest.starts_with("/*");
        let (piece, after) =
            rest.split_once(if is_comment { "*/" } else { "\n" }).unwrap_or((rest, ""));
        if !is_comment && !piece.starts_with("//") {
            trimmed.extend([piece.trim_end(), "\n"]);
        }
        rest = after.trim_start();
    }
    trimmed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn base85_is_ascii85_with_other_digits() {
        let as_ascii85 = |c: u8| char::from(c - u8::from(c > b'<') - b'(' + b'!');
        assert_eq!(
            base85(b"Man sure.").bytes().map(as_ascii85).collect::<String>(),
            "9jqo^F*2M7/c"
        );
    }

    #[test]
    fn base85_never_opens_a_tag() {
        let text = base85(&(0..=u16::MAX).flat_map(u16::to_be_bytes).collect::<Vec<_>>());
        assert!(text.bytes().all(|code| code.is_ascii_graphic() && code != b'<'));
    }

    #[test]
    fn trimming_keeps_code_that_shares_a_line_with_a_comment() {
        let source = "/**\n * Why.\n */\n  // Note\n\n  f('//'); \r\n  /* a */ g();\n* { top: 0 }";
        assert_eq!(trim_source(source), "f('//');\ng();\n* { top: 0 }\n");
    }
}
