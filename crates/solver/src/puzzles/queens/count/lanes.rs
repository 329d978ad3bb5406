//! Sixteen bytes worked on at once: one SIMD register in wasm, a plain integer elsewhere.
//!
//! WebAssembly validates its instructions before it runs any, so none of this needs `unsafe`.

pub(super) use platform::Lanes;

#[cfg(target_arch = "wasm32")]
mod platform {
    use std::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub(crate) struct Lanes(v128);

    impl Lanes {
        pub(crate) const ZERO: Self = Self(u64x2(0, 0));

        #[inline]
        #[target_feature(enable = "simd128")]
        pub(crate) fn from_bytes(bytes: [u8; 16]) -> Self {
            let whole = u128::from_le_bytes(bytes);
            Self(u64x2(whole as u64, (whole >> 64) as u64))
        }

        #[inline]
        #[target_feature(enable = "simd128")]
        pub(crate) fn and(self, other: Self) -> Self {
            Self(v128_and(self.0, other.0))
        }

        #[inline]
        #[target_feature(enable = "simd128")]
        pub(crate) fn and_not(self, other: Self) -> Self {
            Self(v128_andnot(self.0, other.0))
        }

        #[inline]
        #[target_feature(enable = "simd128")]
        pub(crate) fn add_bytes(self, other: Self) -> Self {
            Self(u8x16_add(self.0, other.0))
        }

        #[inline]
        #[target_feature(enable = "simd128")]
        pub(crate) fn ones_by_byte(self) -> Self {
            Self(u8x16_popcnt(self.0))
        }

        #[inline]
        #[target_feature(enable = "simd128")]
        pub(crate) fn sum_of_bytes(self) -> u32 {
            let sums = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(self.0));
            let both = u64x2_extract_lane::<0>(sums) + u64x2_extract_lane::<1>(sums);
            both as u32 + (both >> 32) as u32
        }

        #[inline]
        #[target_feature(enable = "simd128")]
        pub(crate) fn top_bits(self) -> u16 {
            u8x16_bitmask(self.0)
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    #[derive(Clone, Copy)]
    pub(crate) struct Lanes(u128);

    const EACH_BYTE: u128 = u128::MAX / 0xff;

    impl Lanes {
        pub(crate) const ZERO: Self = Self(0);

        pub(crate) fn from_bytes(bytes: [u8; 16]) -> Self {
            Self(u128::from_le_bytes(bytes))
        }

        pub(crate) fn and(self, other: Self) -> Self {
            Self(self.0 & other.0)
        }

        pub(crate) fn and_not(self, other: Self) -> Self {
            Self(self.0 & !other.0)
        }

        pub(crate) fn add_bytes(self, other: Self) -> Self {
            let low = EACH_BYTE * 0x7f;
            Self(((self.0 & low) + (other.0 & low)) ^ ((self.0 ^ other.0) & !low))
        }

        pub(crate) fn ones_by_byte(self) -> Self {
            let twos = self.0 - (self.0 >> 1 & (EACH_BYTE * 0x55));
            let fours = (twos & (EACH_BYTE * 0x33)) + (twos >> 2 & (EACH_BYTE * 0x33));
            Self((fours + (fours >> 4)) & (EACH_BYTE * 0x0f))
        }

        pub(crate) fn sum_of_bytes(self) -> u32 {
            self.0.to_le_bytes().into_iter().map(u32::from).sum()
        }

        pub(crate) fn top_bits(self) -> u16 {
            let bytes = self.0.to_be_bytes().into_iter();
            bytes.fold(0, |bits, byte| bits << 1 | u16::from(byte >> 7))
        }
    }
}
