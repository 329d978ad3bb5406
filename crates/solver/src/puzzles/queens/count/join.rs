//! Counts the pairs from two lists of words that have no bit in common.

use super::lanes::Lanes;

/// A block of the right list is tested against one left word at once, a bit for each pair.
const VECTORS: usize = 2;
const BLOCK: usize = 128 * VECTORS;
/// A word is looked up in digits. Five tables of 128 blocks leave room in the first-level cache.
const MAX_DIGITS: usize = 5;
const DIGIT_BITS: usize = 7;
/// Above this length, splitting the right list saves more than it costs.
const SPLIT_ABOVE: usize = 2 * BLOCK;
/// Below this many pairs, building the tables costs more than testing each.
const FEW_PAIRS: usize = 2000;

type Block = [Lanes; VECTORS];

pub(super) struct Join {
    /// For each value of each digit, the words of the block that share no bit with it.
    tables: Box<[[Block; 1 << DIGIT_BITS]; MAX_DIGITS]>,
}

impl Join {
    pub(super) fn new() -> Self {
        Self { tables: Box::new([[[Lanes::ZERO; VECTORS]; 1 << DIGIT_BITS]; MAX_DIGITS]) }
    }

    /// Only the lowest `bits` bits count. Both lists are left in another order.
    pub(super) fn disjoint_pairs(&mut self, left: &mut [u64], right: &mut [u64], bits: u32) -> u64 {
        let mask = (1 << bits) - 1;
        if left.len().saturating_mul(right.len()) < FEW_PAIRS {
            let fitting = |a: &u64| right.iter().filter(|&b| a & b & mask == 0).count() as u64;
            return left.iter().map(fitting).sum();
        }
        let digits = (bits as usize).div_ceil(DIGIT_BITS);
        if bits == 0 || digits <= MAX_DIGITS && right.len() <= SPLIT_ABOVE {
            let against = |block| match digits {
                MAX_DIGITS => self.against_block::<MAX_DIGITS>(left, block, mask),
                _ => self.against_block::<{ MAX_DIGITS - 1 }>(left, block, mask),
            };
            return right.chunks(BLOCK).map(against).sum();
        }
        // Pairs that both have the highest bit are never looked at, and no other pair needs it.
        let bit = bits - 1;
        let (left_without, right_without) = (partition(left, bit), partition(right, bit));
        let (without, with) = right.split_at_mut(right_without);
        self.disjoint_pairs(&mut left[..left_without], with, bit)
            + self.disjoint_pairs(left, without, bit)
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn against_block<const DIGITS: usize>(
        &mut self,
        left: &[u64],
        block: &[u64],
        mask: u64,
    ) -> u64 {
        self.build_tables(block, mask, DIGITS);
        let mut pairs = 0;
        // Each byte of the sum grows by at most 8 a vector, and must not overflow.
        for words in left.chunks(255 / (8 * VECTORS)) {
            let mut sum = Lanes::ZERO;
            for &word in words {
                let mut fitting = self.tables[0][digit(word, 0)];
                for place in 1..DIGITS {
                    let entry = &self.tables[place][digit(word, place)];
                    fitting = std::array::from_fn(|v| fitting[v].and(entry[v]));
                }
                sum = fitting.iter().fold(sum, |sum, lanes| sum.add_bytes(lanes.ones_by_byte()));
            }
            pairs += u64::from(sum.sum_of_bytes());
        }
        pairs
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn build_tables(&mut self, block: &[u64], mask: u64, tables: usize) {
        let present: Block = std::array::from_fn(|v| {
            let words = block.len().saturating_sub(128 * v) as u32;
            Lanes::from_bytes((!u128::MAX.unbounded_shl(words)).to_le_bytes())
        });
        let mut digits = [[0; BLOCK]; MAX_DIGITS];
        for (index, &word) in block.iter().enumerate().take(BLOCK) {
            (0..MAX_DIGITS)
                .for_each(|place| digits[place][index] = digit(word & mask, place) as u8);
        }
        for (table, digits) in self.tables.iter_mut().zip(&digits[..tables]) {
            // Transposed: for each bit of the digit, the words that have it.
            let mut having = [[[0; 2]; BLOCK / 16]; DIGIT_BITS];
            for (index, &sixteen) in digits.as_chunks().0.iter().enumerate() {
                let mut bytes = Lanes::from_bytes(sixteen);
                for having in having.iter_mut().rev() {
                    bytes = bytes.add_bytes(bytes);
                    having[index] = bytes.top_bits().to_le_bytes();
                }
            }
            table[0] = present;
            for (bit, having) in having.iter().enumerate() {
                let having = having.as_flattened().as_chunks().0;
                let having: Block = std::array::from_fn(|v| Lanes::from_bytes(having[v]));
                let (without, with) = table.split_at_mut(1 << bit);
                for (with, without) in with.iter_mut().zip(without) {
                    (0..VECTORS).for_each(|v| with[v] = without[v].and_not(having[v]));
                }
            }
        }
    }
}

fn digit(word: u64, place: usize) -> usize {
    (word >> (place * DIGIT_BITS)) as usize % (1 << DIGIT_BITS)
}

/// Moves the words without `bit` to the front, free of branches, and says how many they are.
fn partition(words: &mut [u64], bit: u32) -> usize {
    let mut without = 0;
    for index in 0..words.len() {
        let word = words[index];
        words.swap(index, without);
        without += usize::from(word >> bit & 1 == 0);
    }
    without
}
