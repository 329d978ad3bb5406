//! Makes bytes small, and safe inside a `<script>` element. `web/loader.js` undoes it.

use crate::Profile;
use std::io::{self, Write};
use std::num::NonZeroU64;

/// Further rounds of Zopfli cost seconds and save a few hundred bytes.
const ZOPFLI_ROUNDS: NonZeroU64 = NonZeroU64::new(3).unwrap();

/// Printable ASCII without the signs that HTML, a string or a site's templates would act on.
/// `web/loader.js` has the same.
const DIGITS: &[u8; 85] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#()*+,-./:;=?@[]^_`|}~";

pub(crate) fn pack(bytes: &[u8], profile: Profile) -> io::Result<String> {
    Ok(in_base_85(&gzip(bytes, profile)?))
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

fn gzip(bytes: &[u8], profile: Profile) -> io::Result<Vec<u8>> {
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
