//! Spreads a whole tree out: subtrees as close as they can stand, and each parent over its children.

use super::scene::{Node, Scene};

/// The left and right edge of a subtree at each of its levels, from the deepest up.
type Outline = Vec<(f32, f32)>;

/// `width_of` includes the gap to a neighbour.
pub fn spread(scene: &mut Scene, width_of: &dyn Fn(&Node) -> f32) {
    let nodes = &mut scene.nodes;
    let mut children = vec![Vec::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        if let Some(parent) = node.parent {
            children[parent].push(index);
        }
    }
    // From the leaves up, with each x counted from the node's parent.
    let mut outlines = vec![Outline::new(); nodes.len()];
    for parent in (0..nodes.len()).rev() {
        let mut outline = Outline::new();
        for &child in &children[parent] {
            nodes[child].x = append(&mut outline, std::mem::take(&mut outlines[child]));
        }
        let middle = children[parent].last().map_or(0.0, |&last| nodes[last].x / 2.0);
        for &child in &children[parent] {
            nodes[child].x -= middle;
        }
        shift(&mut outline, -middle);
        let half = width_of(&nodes[parent]) / 2.0;
        outline.push((-half, half));
        outlines[parent] = outline;
    }
    let left = outlines[0].iter().map(|edges| edges.0).fold(0.0, f32::min);
    let right = outlines[0].iter().map(|edges| edges.1).fold(0.0, f32::max);
    for index in 0..nodes.len() {
        nodes[index].x =
            nodes[index].parent.map_or(-left, |parent| nodes[parent].x + nodes[index].x);
    }
    scene.width = right - left;
}

/// Sets `next` just to the right of `row`, and returns how far it had to move.
fn append(row: &mut Outline, mut next: Outline) -> f32 {
    let shared_levels = row.iter().rev().zip(next.iter().rev());
    let distance = shared_levels.map(|(left, right)| left.1 - right.0).fold(0.0, f32::max);
    shift(&mut next, distance);
    for (left, right) in row.iter_mut().rev().zip(next.iter_mut().rev()) {
        *left = (left.0, right.1);
        *right = *left;
    }
    if next.len() > row.len() {
        *row = next;
    }
    distance
}

fn shift(outline: &mut Outline, distance: f32) {
    for edges in outline {
        *edges = (edges.0 + distance, edges.1 + distance);
    }
}
