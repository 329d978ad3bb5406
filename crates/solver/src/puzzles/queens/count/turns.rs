//! The few solutions that a symmetry leaves unchanged.

use crate::Square;
use crate::puzzles::queens::Symmetry;
use crate::puzzles::queens::field::Field;

/// One unit's share of the solutions fixed by each of `symmetries` but the identity, summed.
pub(super) fn fixed(field: &Field, symmetries: &[Symmetry], unit: u32, units: u32) -> u64 {
    let share = || field.squares_in(0).filter(|queen| u32::from(queen.col) % units == unit);
    let fixed_by = |&symmetry: &Symmetry| match symmetry {
        Symmetry::Identity => 0,
        _ => share().map(|queen| count_with(*field, symmetry, queen)).sum(),
    };
    symmetries.iter().map(fixed_by).sum()
}

/// Places `first` with all its images, then goes on in the highest open row.
fn count_with(mut field: Field, symmetry: Symmetry, first: Square) -> u64 {
    let mut queen = first;
    loop {
        if !field.allows(queen) {
            return 0;
        }
        field = field.with(queen);
        queen = symmetry.of_square(field.n, queen);
        if queen == first {
            break;
        }
    }
    if field.open_rows == 0 {
        return 1;
    }
    // A reflection that moves a queen puts the image in line with it, so these searches end at once.
    let row = field.open_rows.trailing_zeros() as u16;
    field.squares_in(row).map(|queen| count_with(field, symmetry, queen)).sum()
}
