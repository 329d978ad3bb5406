//! Makes bytes small, and safe inside a `<script>` element. `web/loader.js` undoes it.

use crate::Profile;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::io::{self, Write};
use std::num::NonZeroU64;

/// Further rounds of Zopfli cost seconds and save a few hundred bytes.
const ZOPFLI_ROUNDS: NonZeroU64 = NonZeroU64::new(3).unwrap();

pub(crate) fn pack(bytes: &[u8], profile: Profile) -> io::Result<String> {
    Ok(BASE64_STANDARD.encode(gzip(bytes, profile)?))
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
