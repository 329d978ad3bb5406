//! Finds the call of the student's own test that decided about a square.

use super::Scene;
use super::path::Node;
use program::diagnosis::Test;
use solver::Square;

const TRUTHS: [&str; 6] = ["true", "false", "True", "False", "0", "1"];

/// The calls that the search itself made to a function that says yes or no, within these steps.
fn between<'a>(
    scene: &'a Scene,
    first: usize,
    last: usize,
) -> impl DoubleEndedIterator<Item = usize> + 'a {
    let calls = &scene.trace.calls;
    let indices = calls.partition_point(|call| call.first_step <= first)
        ..calls.partition_point(|call| call.first_step <= last);
    indices.filter(move |&index| {
        let (call, owner) = (&calls[index], scene.calls.owner_of(index));
        let is_made_by_search =
            scene.calls.all.is_empty() || (owner != index && call.caller == owner);
        is_made_by_search && call.returned.as_deref().is_some_and(|value| TRUTHS.contains(&value))
    })
}

/// The test before a piece is placed, whether that is written first or afterwards.
pub(super) fn last_between(scene: &Scene, first: usize, last: usize) -> Option<usize> {
    between(scene, first, last).next_back()
}

/// The test of `square`, which got no piece while the search was at `node`.
pub(super) fn about(scene: &Scene, node: &Node, square: Square, now: usize) -> Option<usize> {
    let moves = &scene.board.moves;
    if let Some(refused) = node.refused.iter().find(|refused| refused.square == square) {
        let next = moves
            .iter()
            .map(|step| step.written_at.max(step.step))
            .find(|&step| step > refused.step);
        return between(scene, refused.step.saturating_sub(1), next.unwrap_or(now)).next();
    }
    let [row, col] = scene.board.indices(square);
    let level_at = |step: usize| {
        let before = moves[..moves.partition_point(|earlier| earlier.step < step)].last();
        before
            .map_or(0, |last| last.level + usize::from(last.kind == crate::board::MoveKind::Place))
    };
    let level = level_at(node.opened_at + 1);
    between(scene, node.opened_at, now).find(|&index| {
        let call = &scene.trace.calls[index];
        let names_square = call.arguments.windows(2).any(|pair| {
            pair == [row, col] || (scene.board.goes_by_columns() && pair == [col, row])
        });
        (names_square || call.arguments == [col]) && level_at(call.first_step) == level
    })
}

pub(super) fn quote(scene: &Scene, call: usize) -> Option<Test> {
    let call = &scene.trace.calls[call];
    Some(Test { call: call.label.clone(), returned: call.returned.clone()? })
}
