//! A value as short text for a browser's storage: postcard, deflated, in base 64.

use data_encoding::BASE64URL_NOPAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Quick, since it is done on the page's own thread.
const LEVEL: u8 = 1;

pub fn write(value: &impl Serialize) -> String {
    let bytes = postcard::to_allocvec(value).unwrap_or_default();
    BASE64URL_NOPAD.encode(&miniz_oxide::deflate::compress_to_vec_zlib(&bytes, LEVEL))
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    let packed = BASE64URL_NOPAD.decode(text.as_bytes()).ok()?;
    postcard::from_bytes(&miniz_oxide::inflate::decompress_to_vec_zlib(&packed).ok()?).ok()
}
