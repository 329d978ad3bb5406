//! Random queens positions, and the most naive way to solve them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use solver::puzzles::queens::{Givens, conflicts};
use solver::{Random, Size, Square};
use std::ops::RangeInclusive;

pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

pub(crate) fn givens(sides: RangeInclusive<u16>) -> impl Strategy<Value = Givens> {
    (sides, 0..4u8, 0..14u16, any::<u64>()).prop_map(|(n, fixed, blocked, seed)| {
        let (size, mut random) = (Size::square(n), Random::new(seed));
        let mut any_square = || size.square_at(random.below(size.area()));
        let blocked: Vec<_> = (0..blocked % n).map(|_| any_square()).collect();
        (0..fixed).fold(Givens::new(n, &[], &blocked).unwrap(), |givens, _| {
            Givens::new(n, &[givens.fixed(), &[any_square()]].concat(), &blocked).unwrap_or(givens)
        })
    })
}

/// In search order, and sharing nothing with the bit masks.
pub(crate) fn naive_solutions(givens: &Givens) -> Vec<Vec<Square>> {
    let mut boards = vec![Vec::new()];
    for row in 0..givens.n() {
        let longer = |board: Vec<Square>| {
            (0..givens.n()).map(move |col| [&board[..], &[Square::new(row, col)]].concat())
        };
        boards =
            boards.into_iter().flat_map(longer).filter(|b| conflicts(b).next().is_none()).collect();
    }
    boards.retain(|board| {
        givens.fixed().iter().all(|queen| board.contains(queen))
            && !givens.blocked().iter().any(|square| board.contains(square))
    });
    boards
}
