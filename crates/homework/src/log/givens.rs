//! Fixed queens that a program sets before its search, where they are never logged.

use super::moves::Move;
use solver::Square;
use solver::engine::Course;
use solver::puzzles::queens::Conflict;

/// The moves, with each fixed queen placed as the search passes its row and removed on the way back.
pub(super) fn with_fixed_queens(moves: &[Move], fixed: &[Square], course: Course) -> Vec<Move> {
    if moves.iter().any(|step| fixed.contains(&step.square)) {
        return moves.to_vec();
    }
    let depth = |square: Square| if course == Course::Columns { square.col } else { square.row };
    let fixed_from = |first: u16| {
        (first..u16::MAX).map_while(|at| fixed.iter().copied().find(|&queen| depth(queen) == at))
    };
    let mut board: Vec<Square> = fixed_from(0).collect();
    let line = moves[0].line;
    let mut whole: Vec<Move> =
        board.iter().map(|&square| Move { line, is_placing: true, square }).collect();
    for (index, &step) in moves.iter().enumerate() {
        let here = depth(step.square);
        while let Some(square) = board.pop_if(|top| depth(*top) >= here) {
            if fixed.contains(&square) {
                whole.push(Move { square, is_placing: false, ..step });
            } else if step.is_placing {
                // An undo is missing, so nothing later is followed. An endless log stays its size.
                return [&whole, &moves[index..]].concat();
            }
        }
        whole.push(step);
        if !step.is_placing {
            continue;
        }
        board.push(step.square);
        let goes_deeper =
            moves.get(index + 1).is_some_and(|next| next.is_placing && depth(next.square) > here);
        for square in fixed_from(here.saturating_add(1)) {
            // A program may notice the clash only when it comes to the fixed queen's row.
            if !goes_deeper && board.iter().any(|&queen| Conflict::between(square, queen).is_some())
            {
                break;
            }
            board.push(square);
            whole.push(Move { square, ..step });
        }
    }
    whole
}
