//! Whole numbers stored end to end. Nearly all are small and take one byte, so that millions of
//! boards cost less than their text.

use std::ops::{Range, RangeInclusive};

const SMALL: RangeInclusive<i32> = -64..=190;
/// The four bytes after this one hold a number that is not small.
const LARGE: u8 = u8::MAX;

#[derive(Clone, Default)]
pub(crate) struct Packed(Vec<u8>);

impl Packed {
    pub(crate) fn push(&mut self, value: i32) {
        if SMALL.contains(&value) {
            self.0.push((value - SMALL.start()) as u8);
        } else {
            self.0.push(LARGE);
            self.0.extend(value.to_le_bytes());
        }
    }

    /// The place of the next number that is pushed.
    pub(crate) fn end(&self) -> u32 {
        self.0.len() as u32
    }

    pub(crate) fn read(&self, places: Range<u32>) -> Numbers<'_> {
        Numbers(&self.0[places.start as usize..places.end as usize])
    }
}

#[derive(Clone)]
pub(crate) struct Numbers<'a>(&'a [u8]);

impl Numbers<'_> {
    /// As `collect`, with one allocation.
    pub(crate) fn into_vec(self) -> Vec<i32> {
        let mut numbers = Vec::with_capacity(self.0.len());
        numbers.extend(self);
        numbers
    }
}

impl Iterator for Numbers<'_> {
    type Item = i32;

    #[inline(always)]
    fn next(&mut self) -> Option<i32> {
        let (&first, rest) = self.0.split_first()?;
        if first != LARGE {
            self.0 = rest;
            return Some(i32::from(first) + SMALL.start());
        }
        let (bytes, rest) = rest.split_first_chunk()?;
        self.0 = rest;
        Some(i32::from_le_bytes(*bytes))
    }
}

#[test]
fn numbers_of_any_size_read_back_the_same() {
    let numbers = [0, -1, -64, -65, 190, 191, 255, i32::MIN, i32::MAX];
    let mut packed = Packed::default();
    for number in numbers {
        packed.push(number);
    }
    assert_eq!(packed.read(0..packed.end()).into_vec(), numbers);
}
