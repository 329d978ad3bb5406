//! Makes bytes small, and safe inside a `<script>` element. The crate `unpack` undoes it.

use crate::Profile;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::{self, Write};

/// Printable ASCII without the signs that HTML, a string or a site's templates would act on.
const DIGITS: &[u8; 85] = include_bytes!("../../unpack/src/digits.txt");
/// `unpack` has the same. It reaches back over a release pack and its `base`.
const DICTIONARY_BYTES: u32 = 4 << 20;

/// The length, a checksum, and LZMA. Whatever `bytes` shares with `base` costs next to nothing, and unpacking needs `base` too.
pub(crate) fn pack(bytes: &[u8], base: &[u8], profile: Profile) -> io::Result<String> {
    let mut options = LzmaOptions::with_preset(if profile == Profile::Release { 9 } else { 0 });
    options.dict_size = DICTIONARY_BYTES;
    options.pb = 0;
    options.preset_dict = (!base.is_empty())
        .then(|| base[base.len().saturating_sub(DICTIONARY_BYTES as usize)..].to_vec());
    if profile == Profile::Release {
        options.nice_len = 273;
    }
    let head = [bytes.len() as u32, adler2::adler32_slice(bytes)].map(u32::to_le_bytes).concat();
    let mut writer = LzmaWriter::new_no_header(head, &options, false)?;
    writer.write_all(bytes)?;
    Ok(in_base_85(&writer.finish()?))
}

/// For the unpacker itself, which the browser has to unpack unaided: gzip, in base 64.
pub(crate) fn pack_plainly(bytes: &[u8]) -> io::Result<String> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(bytes)?;
    Ok(data_encoding::BASE64.encode(&encoder.finish()?))
}

/// Five digits for four bytes, which is 6% shorter than base 64. The first digit counts the bytes of padding.
fn in_base_85(bytes: &[u8]) -> String {
    let padding = bytes.len().next_multiple_of(4) - bytes.len();
    let padded = [bytes, &vec![0; padding]].concat();
    let mut text = padding.to_string();
    for &four in padded.as_chunks().0 {
        let number = u32::from_be_bytes(four);
        for place in (0..5).rev() {
            text.push(DIGITS[(number / 85u32.pow(place) % 85) as usize].into());
        }
    }
    text
}
