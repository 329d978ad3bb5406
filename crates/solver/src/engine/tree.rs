//! The whole tree of a search that is small enough to draw.

use super::{Choice, Event, Rejection, Run};
use serde::{Deserialize, Serialize};

/// Nodes come in the order visited, so a node's parent is the last one before it that is shallower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TreeNode {
    pub square: Choice,
    /// The pieces above it.
    pub depth: u16,
    /// When it was placed or pruned.
    pub step: u64,
    /// When it was taken back. `None` if it was pruned, or still stands at the end.
    pub undone: Option<u64>,
    /// The square at fault and why, for a pruned candidate or a full board that failed.
    pub fault: Option<(Choice, Rejection)>,
    pub is_pruned: bool,
    pub is_solution: bool,
}

/// `None` when the tree has more than `max_nodes`.
pub fn whole_tree(mut run: Run, max_nodes: usize) -> Option<Vec<TreeNode>> {
    let mut nodes: Vec<TreeNode> = Vec::new();
    let mut path: Vec<usize> = Vec::new();
    while let Some(event) = run.step() {
        let step = run.counters().step;
        match (event, path.last()) {
            (Event::Check(square, Some(_)) | Event::Place(square), _) => {
                let (depth, fault) = (path.len() as u16, event.fault());
                let is_pruned = fault.is_some();
                path.extend((!is_pruned).then_some(nodes.len()));
                let undone = None;
                nodes.push(TreeNode {
                    square,
                    depth,
                    step,
                    undone,
                    fault,
                    is_pruned,
                    is_solution: false,
                });
            }
            (Event::CheckBoard(fault), Some(&top)) => nodes[top].fault = fault,
            (Event::Solution, Some(&top)) => nodes[top].is_solution = true,
            (Event::Backtrack(_), Some(&top)) => {
                nodes[top].undone = Some(step);
                path.pop();
            }
            _ => {}
        }
        if nodes.len() > max_nodes {
            return None;
        }
    }
    Some(nodes)
}
