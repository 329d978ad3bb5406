//! Follows the pieces, and holds each move and each turning back against the rules.

use super::{Found, Scene, tests_made};
use crate::board::{Move, MoveKind};
use crate::case::Verdict;
use homework::Puzzle;
use program::Ending;
use program::diagnosis::Departure;
use solver::Square;
use solver::puzzles::knight::{is_knight_move, moves_from};
use solver::puzzles::queens::{Completion, Conflict, Givens, find_completion};

/// A position that the search is at or inside.
#[derive(Default)]
pub(super) struct Node {
    pub(super) opened_at: usize,
    placed: Vec<Square>,
    pub(super) refused: Vec<Move>,
}

pub(super) fn first_departure(scene: &Scene) -> Option<Found> {
    let moves = &scene.board.moves;
    let blames_attacks = blames_attacks(scene);
    let (mut path, mut nodes) = (Vec::new(), vec![Node::default()]);
    let mut since = 0;
    for step in moves {
        let node = nodes.last_mut()?;
        match step.kind {
            MoveKind::Refuse => node.refused.push(*step),
            MoveKind::Place => {
                if let Some(found) = illegal(scene, &path, step, since, blames_attacks) {
                    return Some(found);
                }
                node.placed.push(step.square);
                path.push(step.square);
                nodes.push(Node { opened_at: step.step, ..Node::default() });
            }
            MoveKind::Lift => {
                if let Some(found) = loss(scene, &path, node, step.step) {
                    return Some(Found { known_at: step.step, ..found });
                }
                path.pop();
                nodes.pop();
            }
        }
        since = if step.kind == MoveKind::Lift { step.step } else { step.written_at };
    }
    while scene.trace.ending == Some(Ending::Normally)
        && let Some(node) = nodes.pop()
    {
        if let Some(found) = loss(scene, &path, &node, last_step_of_search(scene)) {
            return Some(found);
        }
        path.pop();
    }
    too_early(scene)
}

fn last_step_of_search(scene: &Scene) -> usize {
    let returned = scene.calls.all.last().and_then(|&call| scene.trace.calls[call].last_step);
    returned.max(scene.board.moves.last().map(|last| last.step)).unwrap_or(0)
}

/// A search that tests only full boards goes on from attacked squares, and is sound.
fn blames_attacks(scene: &Scene) -> bool {
    let is_full =
        |step: &&Move| step.kind == MoveKind::Place && step.level + 1 == scene.board.full_length();
    let full_boards = scene.board.moves.iter().filter(is_full).count() as u64;
    match scene.verdict {
        Verdict::TooMany | Verdict::Garbled => {
            prunes_diagonals(scene)
                || full_boards <= 1
                || scene.reported == Some(full_boards)
                || reports_first_board(scene)
        }
        Verdict::Stopped | Verdict::Some | Verdict::Incomplete => false,
        _ => prunes_diagonals(scene),
    }
}

/// Whether the search ever passes over a square whose column is free.
fn prunes_diagonals(scene: &Scene) -> bool {
    let moves = &scene.board.moves;
    let last_placement = moves.iter().rposition(|step| step.kind == MoveKind::Place).unwrap_or(0);
    // For each queen that stands: her column, and how many queens have been placed below her.
    let mut path: Vec<(u16, usize)> = Vec::new();
    for step in &moves[..last_placement] {
        let is_on_free_column = path.iter().all(|queen| queen.0 != step.square.col);
        match step.kind {
            MoveKind::Refuse if is_on_free_column && step.level + 1 < scene.board.full_length() => {
                return true;
            }
            MoveKind::Refuse => {}
            MoveKind::Place => {
                path.last_mut().into_iter().for_each(|parent| parent.1 += 1);
                path.push((step.square.col, 0));
            }
            MoveKind::Lift => {
                let free_columns = scene.board.full_length() - path.len();
                // The last row's test may be that of the whole board.
                if path.pop().is_some_and(|queen| queen.1 < free_columns && free_columns > 1) {
                    return true;
                }
            }
        }
    }
    false
}

/// Whether anything is printed while the first full board stands.
fn reports_first_board(scene: &Scene) -> bool {
    let (moves, steps) = (&scene.board.moves, &scene.trace.steps);
    let Some(full) = moves.iter().position(|step| step.level + 1 == scene.board.full_length())
    else {
        return false;
    };
    let later = moves.get(full + 1).map_or(steps.len() - 1, |next| next.step);
    steps[later].printed > steps[moves[full].written_at].printed
}

fn illegal(
    scene: &Scene,
    path: &[Square],
    step: &Move,
    since: usize,
    blames_attacks: bool,
) -> Option<Found> {
    let (board, square) = (scene.board, step.square);
    let found = |departure: Departure| Some(Found { since, ..Found::at(step.step, departure) });
    if !board.size.contains(square) {
        return found(Departure::OffBoard(board.as_drawn(square)));
    }
    if board.puzzle == Puzzle::Knight {
        return match path.last() {
            Some(&from) if !is_knight_move(from, square) => {
                found(Departure::Jump { from, to: square })
            }
            _ if path.contains(&square) => found(Departure::Revisit(square)),
            _ => None,
        };
    }
    let clash = |&queen: &Square| Conflict::between(board.as_drawn(square), board.as_drawn(queen));
    let conflict = path.iter().rev().find_map(clash).filter(|_conflict| blames_attacks)?;
    let test = tests_made::last_between(scene, since, step.step);
    let departure =
        Departure::Attacked(conflict, test.and_then(|call| tests_made::quote(scene, call)));
    let at = test.and_then(|call| scene.trace.calls[call].last_step).unwrap_or(step.step);
    Some(Found {
        departure,
        step: at,
        known_at: step.step,
        since: test.map_or(since, |call| scene.trace.calls[call].first_step.saturating_sub(1)),
        test,
    })
}

/// What the search has left out when it leaves `node`, at step `now`.
fn loss(scene: &Scene, path: &[Square], node: &Node, now: usize) -> Option<Found> {
    let board = scene.board;
    let is_placed_later = |level: usize| {
        board
            .moves
            .iter()
            .rev()
            .take_while(|step| step.step > now)
            .any(|step| step.kind == MoveKind::Place && step.level >= level)
    };
    let is_leaving = scene.trace.ending.is_some() && !is_placed_later(0);
    // Stopping after some solutions is sound, unless the answer is known to be short of all.
    let has_answered = board
        .moves
        .iter()
        .take_while(|step| step.step <= now)
        .any(|step| step.kind == MoveKind::Place && step.level + 1 == board.full_length());
    let may_stop = has_answered && scene.verdict != Verdict::TooFew && !is_placed_later(0);
    // A generator leaves its calls at each solution, and comes back to them.
    let may_resume = has_answered && scene.source.contains("yield");
    if may_stop
        || may_resume
        || scene.verdict == Verdict::TooMany
        || path.len() == board.full_length()
    {
        return None;
    }
    let stops_short = is_leaving && !has_answered && path.len() + 1 == board.full_length();
    // A silent search that first tried the last row has met a dead end, and has taken nothing for finished.
    let returns_at_once = now.saturating_sub(node.opened_at) <= 2 * board.full_length();
    let seems_finished =
        scene.verdict == Verdict::Garbled || (scene.verdict == Verdict::Silent && returns_at_once);
    if stops_short && seems_finished {
        return Some(Found {
            since: node.opened_at,
            ..Found::at(now, Departure::TooEarly(path.len() as u32))
        });
    }
    // Some programs count a solution without ever writing its last piece.
    if path.len() + 1 == board.full_length() && !board.has_been_full() {
        return None;
    }
    let square = match (board.puzzle, path.last()) {
        (Puzzle::Queens, _) => lost_queen(scene, path, node)?,
        (Puzzle::Knight, from) => moves_from(board.size, *from?)
            .find(|to| !path.contains(to) && !node.placed.contains(to))?,
    };
    let test = tests_made::about(scene, node, square, now);
    let quoted = test.and_then(|call| tests_made::quote(scene, call));
    let refusal = node.refused.iter().find(|refused| refused.square == square);
    let departure = match path.last() {
        _ if is_leaving && test.is_none() && refusal.is_none() && has_answered => {
            Departure::GivesUp(board.as_drawn(square))
        }
        Some(&from) if board.puzzle == Puzzle::Knight => {
            Departure::MoveLeftOut { from, to: square, test: quoted }
        }
        _ => Departure::QueenLeftOut(board.as_drawn(square), quoted),
    };
    Some(match (test.map(|call| &scene.trace.calls[call]), refusal) {
        (Some(call), _) => Found {
            departure,
            step: call.last_step.unwrap_or(now),
            known_at: now,
            since: call.first_step.saturating_sub(1),
            test,
        },
        (_, Some(refusal)) => Found::at(refusal.step, departure),
        _ => Found { since: node.opened_at, ..Found::at(now, departure) },
    })
}

/// A square with no solution beyond it may have been pruned on purpose, and so may a mirror image.
fn lost_queen(scene: &Scene, path: &[Square], node: &Node) -> Option<Square> {
    let side = scene.board.size.rows;
    let is_symmetric = path.iter().all(|queen| 2 * queen.col + 1 == side);
    let keeps_to_half = is_symmetric && node.placed.iter().all(|queen| 2 * queen.col < side);
    let is_mirrored = |square: &Square| {
        keeps_to_half && node.placed.iter().any(|queen| queen.col + square.col + 1 == side)
    };
    // The middle column is often searched on its own, afterwards.
    let is_middle = |square: &Square| {
        path.is_empty()
            && keeps_to_half
            && 2 * square.col + 1 == side
            && scene.trace.ending.is_none()
    };
    let leads_on = |square: &Square| {
        Givens::new(side, &[path, &[*square]].concat(), &[])
            .is_ok_and(|givens| matches!(find_completion(&givens), Completion::Found(_)))
    };
    let squares = (0..side).map(|col| Square::new(path.len() as u16, col));
    squares
        .filter(|square| {
            !node.placed.contains(square) && !is_mirrored(square) && !is_middle(square)
        })
        .find(leads_on)
}

/// A search that counts too many, and stops one level short everywhere.
fn too_early(scene: &Scene) -> Option<Found> {
    let deepest = scene
        .board
        .moves
        .iter()
        .rev()
        .filter(|step| step.kind == MoveKind::Place)
        .max_by_key(|step| step.level)?;
    let is_short = scene.verdict == Verdict::TooMany
        && deepest.level + 2 == scene.board.full_length()
        && scene.trace.ending.is_some();
    let lifted = scene
        .board
        .moves
        .iter()
        .find(|step| step.kind == MoveKind::Lift && step.level == deepest.level)?;
    let returned = scene
        .calls
        .all
        .iter()
        .map(|&call| &scene.trace.calls[call])
        .find(|call| call.first_step > deepest.step)
        .and_then(|call| call.last_step);
    let step = returned.unwrap_or(lifted.step).min(lifted.step);
    is_short.then(|| Found {
        since: deepest.step,
        ..Found::at(step, Departure::TooEarly(deepest.level as u32 + 1))
    })
}
