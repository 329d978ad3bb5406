//! Undoes xtask's `pack.rs`: base 85, then LZMA. `web/loader.js` runs it in the page and in each worker.

use std::io::Read;
use wasm_bindgen::prelude::*;

const DIGITS: &[u8; 85] = include_bytes!("digits.txt");
const DICTIONARY_BYTES: u32 = 4 << 20;

fn main() {}

/// `text` is ASCII. A damaged pack fails its checksum, and gives nothing.
#[wasm_bindgen]
pub fn unpack(text: &[u8], base: &[u8]) -> Option<Vec<u8>> {
    let (padding, digits) = text.split_first()?;
    let mut values = [0; 256];
    for (&digit, value) in DIGITS.iter().zip(0..) {
        values[usize::from(digit)] = value;
    }
    let mut packed = Vec::with_capacity(text.len());
    for five in digits.as_chunks::<5>().0 {
        let add = |number: u32, &digit: &u8| {
            number.wrapping_mul(85).wrapping_add(values[usize::from(digit)])
        };
        packed.extend(five.iter().fold(0, add).to_be_bytes());
    }
    packed.truncate(packed.len().checked_sub(padding.checked_sub(b'0')?.into())?);
    let (&[length, check], stream) = (packed.get(..8)?.as_chunks().0, &packed[8..]) else {
        return None;
    };
    let length = u32::from_le_bytes(length);
    let base =
        (!base.is_empty()).then(|| &base[base.len().saturating_sub(DICTIONARY_BYTES as usize)..]);
    let mut bytes = vec![0; length as usize];
    let mut reader =
        lzma_rust2::LzmaReader::new(stream, length.into(), 3, 0, 0, DICTIONARY_BYTES, base).ok()?;
    // A browser swaps in its optimised code only between calls, so there have to be many.
    for piece in bytes.chunks_mut(1 << 13) {
        reader.read_exact(piece).ok()?;
    }
    (adler2::adler32_slice(&bytes) == u32::from_le_bytes(check)).then_some(bytes)
}
