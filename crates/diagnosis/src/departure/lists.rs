//! Two names for one list, where the student meant two lists.

use super::{Found, Scene};
use program::diagnosis::Departure;
use runner::trace::{ArrayState, Trace};

/// `[[0] * n] * n`, once something is written to it.
pub(super) fn shared_rows(trace: &Trace, side: u16) -> Option<Found> {
    let is_shared = |state: &ArrayState| {
        state.row_identities.len() >= side.max(2).into()
            && state.row_identities.iter().all(|&row| row == state.row_identities[0])
    };
    trace.arrays.iter().find_map(|array| {
        let pair = array
            .states
            .windows(2)
            .find(|pair| pair.iter().all(is_shared) && pair[0].rows != pair[1].rows)?;
        let is_from_start = is_shared(&array.states[0]);
        is_from_start.then(|| Found {
            since: array.states[0].step,
            ..Found::at(pair[1].step, Departure::SharedRows(array.name.clone()))
        })
    })
}

/// A list of solutions that is given the board itself, which then goes on changing.
pub(super) fn overwritten(scene: &Scene) -> Option<Found> {
    let board = &scene.trace.arrays[scene.board.array];
    scene.trace.arrays.iter().find_map(|list| {
        let holds_board = |state: &&ArrayState| {
            board
                .before(state.step + 1)
                .is_some_and(|now| state.row_identities.contains(&now.identity))
        };
        let stored = list.states.iter().find(holds_board)?;
        let departure =
            Departure::Overwritten { list: list.name.clone(), board: board.name.clone() };
        board
            .states
            .last()
            .is_some_and(|last| last.step > stored.step)
            .then(|| Found::at(stored.step, departure))
    })
}
