//! A mark that was made for a piece, and is still there after the piece has been taken back.

use super::{Found, Scene};
use crate::board::{Move, MoveKind, commonest};
use program::diagnosis::Departure;
use runner::trace::{Array, ArrayState};

/// A piece's marks are made within this many steps of the piece itself.
const NEAR: usize = 12;

/// A cell that has just been marked.
#[derive(Clone, Copy)]
struct Mark {
    step: usize,
    row: usize,
    col: usize,
    blank: i32,
}

/// The first such mark before the step at which something was lost.
pub(super) fn not_undone(scene: &Scene, lost_at: usize) -> Option<Found> {
    let moves = &scene.board.moves;
    let arrays: Vec<(&Array, Vec<Mark>)> = scene
        .trace
        .arrays
        .iter()
        .filter(|array| is_tested(scene.source, &array.name))
        .map(|array| (array, marks(scene, array)))
        .collect();
    for (index, lift) in moves
        .iter()
        .enumerate()
        .filter(|(_, step)| step.kind == MoveKind::Lift && step.step <= lost_at)
    {
        let deadline = moves[index..].iter().map(|step| step.step).find(|&step| step > lift.step);
        let Some(deadline) =
            deadline.or(scene.trace.ending.as_ref().map(|_| scene.trace.steps.len()))
        else {
            break;
        };
        for (array, marks) in &arrays {
            let Some(mark) = mark_of(scene, marks, lift) else { continue };
            let later =
                &array.states[array.states.partition_point(|state| state.step <= mark.step)..];
            if later
                .iter()
                .take_while(|state| state.step <= deadline)
                .all(|state| value(state, mark).is_some_and(|value| value != mark.blank))
            {
                let row =
                    if array.states[0].is_flat { String::new() } else { format!("[{}]", mark.row) };
                let departure = Departure::NotUndone {
                    cell: format!("{}{row}[{}]", array.name, mark.col),
                    square: scene.board.as_drawn(lift.square),
                };
                return Some(Found {
                    since: mark.step,
                    ..Found::at(end_of_undoing(scene, lift), departure)
                });
            }
        }
    }
    None
}

/// The last of the lines that follow the recursive call, before the loop goes round and writes over the piece.
fn end_of_undoing(scene: &Scene, lift: &Move) -> usize {
    let steps = &scene.trace.steps;
    let owner = steps[lift.written_at].call;
    let is_deeper = |&step: &usize| scene.calls.owner_at(scene.trace, step) > owner;
    let Some(returned) = (lift.written_at..lift.step).rev().find(is_deeper) else {
        return lift.step;
    };
    let goes_round = (returned + 1..lift.step)
        .find(|&step| steps[step + 1].line < steps[step].line || steps[step + 1].call != owner);
    goes_round.unwrap_or(lift.step)
}

/// An array that is only written and printed can keep old marks, and do no harm.
fn is_tested(source: &str, name: &str) -> bool {
    let is_test = |line: &&str| {
        ["if", "while", "return", "&&", "||"].iter().any(|word| line.contains(word))
            && !line.contains("print")
            && !line.contains("cout")
    };
    source.lines().filter(is_test).any(|line| line.replace(' ', "").contains(&format!("{name}[")))
}

fn value(state: &ArrayState, mark: Mark) -> Option<i32> {
    state.rows.get(mark.row)?.get(mark.col).copied()
}

/// None if the array holds columns, which the next piece writes over.
fn marks(scene: &Scene, array: &Array) -> Vec<Mark> {
    let start = scene.board.moves.first().map_or(0, |first| first.written_at.saturating_sub(NEAR));
    let start =
        start.max(scene.calls.all.first().map_or(0, |&call| scene.trace.calls[call].first_step));
    let states =
        &array.states[array.states.partition_point(|state| state.step < start).saturating_sub(1)..];
    let mut marks: Vec<Mark> = Vec::new();
    let mut values = Vec::new();
    for pair in states.windows(2) {
        for (row, (before, after)) in
            pair[0].rows.iter().zip(&pair[1].rows).enumerate().filter(|(_, rows)| rows.0 != rows.1)
        {
            let Some(col) = before.iter().zip(after.iter()).position(|(old, new)| old != new)
            else {
                continue;
            };
            let blank =
                marks.first().map(|first| first.blank).or(commonest([before[col]].into_iter()));
            if blank == Some(before[col]) {
                marks.push(Mark { step: pair[1].step, row, col, blank: before[col] });
                values.push(after[col]);
            }
        }
    }
    let is_flags =
        values.windows(2).all(|pair| pair[0] == pair[1]) && array.name != scene.board.name;
    if is_flags || states.last().is_some_and(|state| !state.is_flat) { marks } else { Vec::new() }
}

fn mark_of(scene: &Scene, marks: &[Mark], piece: &Move) -> Option<Mark> {
    let owner = scene.calls.owner_at(scene.trace, piece.written_at);
    let near = &marks[marks.partition_point(|mark| mark.step + NEAR < piece.written_at)..];
    let near = near.iter().take_while(|mark| mark.step <= piece.written_at + NEAR);
    near.filter(|mark| scene.calls.owner_at(scene.trace, mark.step) == owner)
        .min_by_key(|mark| mark.step.abs_diff(piece.written_at))
        .copied()
}
