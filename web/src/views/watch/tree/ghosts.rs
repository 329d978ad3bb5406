//! The nodes that pruning saved.

use super::scene::{Kind, Node, Scene};
use crate::puzzle_api::search_view::SearchView;

/// The tree of five queens with no pruning has 3,906.
pub const MOST_NODES: usize = 6000;

/// Hangs the unpruned tree under every pruned node, and returns how many leaves there are then.
/// `None` if that is too large to draw, and then the scene is as it was.
pub fn add(scene: &mut Scene, search_view: &dyn SearchView) -> Option<usize> {
    let real = scene.nodes.len();
    let mut next = 0;
    while let Some(&node) = scene.nodes.get(next) {
        if matches!(node.kind, Kind::Pruned | Kind::Ghost) {
            let ghost = Node {
                level: node.level + 1,
                parent: Some(next),
                kind: Kind::Ghost,
                ..Node::default()
            };
            let choices = search_view.unpruned_choices(&scene.path_to(next));
            scene
                .nodes
                .extend(choices.into_iter().map(|choice| Node { square: Some(choice), ..ghost }));
        }
        if scene.nodes.len() > MOST_NODES {
            scene.nodes.truncate(real);
            return None;
        }
        next += 1;
    }
    let mut is_leaf = vec![true; scene.nodes.len()];
    for parent in scene.nodes.iter().filter_map(|node| node.parent) {
        is_leaf[parent] = false;
    }
    Some(is_leaf.into_iter().filter(|&is_leaf| is_leaf).count())
}
