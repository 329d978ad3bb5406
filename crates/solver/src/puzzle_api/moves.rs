//! Lists of moves, in which a square puts a piece down or lifts the one that is there.

use crate::Square;

/// True when it lifts a piece.
pub(crate) fn toggle(board: &mut Vec<Square>, square: Square) -> bool {
    let place = board.iter().position(|&piece| piece == square);
    match place {
        Some(place) => drop(board.remove(place)),
        None => board.push(square),
    }
    place.is_some()
}

pub(crate) fn toggled(mut board: Vec<Square>, squares: &[Square]) -> Vec<Square> {
    for &square in squares {
        toggle(&mut board, square);
    }
    board
}

pub(crate) fn shared_length(a: &[Square], b: &[Square]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// The lifts back to where two paths part, and the placements on from there.
pub(crate) fn moves_between(from: &[Square], to: &[Square]) -> Vec<Square> {
    let shared = shared_length(from, to);
    from[shared..].iter().rev().chain(&to[shared..]).copied().collect()
}
