//! Where the tree's nodes go. `x` is in sibling spacings, and level 0 is the root.

use solver::Square;
use solver::engine::{Event, Outcome, Rejection, Snapshot, TreeNode};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub x: f32,
    pub level: u16,
    pub parent: Option<usize>,
    pub square: Option<Square>,
    /// The step that a click goes to.
    pub step: Option<u64>,
    pub kind: Kind,
    /// The square at fault and why, for a pruned candidate or a failed full board.
    pub fault: Option<(Square, Rejection)>,
    /// Whether the search has got this far.
    pub is_reached: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    OnPath,
    Explored,
    Folded { nodes: u64, solutions: u64 },
    Solution,
    Pruned,
    Untried,
}

#[derive(Default)]
pub struct Scene {
    /// A parent comes before its children.
    pub nodes: Vec<Node>,
    pub width: f32,
    /// The node of the current step.
    pub current: usize,
}

impl Scene {
    /// The current path with its siblings. Each fan hangs halfway between its parent and the middle,
    /// so that a run of first choices does not drift to the edge.
    pub fn of_path(snapshot: &Snapshot, width: f32) -> Self {
        let fan = |index: usize| {
            snapshot.levels[index].tried.len() + snapshot.levels[index].untried.len()
        };
        let width = (0..snapshot.levels.len()).map(|index| fan(index) as f32).fold(width, f32::max);
        let mut scene = Self { nodes: vec![root(width / 2.0)], width, current: 0 };
        let mut parent = 0;
        for (index, level) in snapshot.levels.iter().enumerate().take(snapshot.path.len() + 1) {
            let count = fan(index) as f32;
            let centre = f32::midpoint(scene.nodes[parent].x, width / 2.0);
            let first = (centre - count / 2.0).min(width - count).max(0.0) + 0.5;
            let base =
                Node { level: index as u16 + 1, parent: Some(parent), step: None, ..root(first) };
            let tried = level.tried.iter().map(|branch| {
                let (kind, fault) = match branch.outcome {
                    Outcome::Accepted | Outcome::OnPath => (Kind::OnPath, None),
                    Outcome::Pruned(rejection) => (Kind::Pruned, Some((branch.square, rejection))),
                    Outcome::Explored { nodes: 0, solutions: 0 } => (Kind::Explored, None),
                    Outcome::Explored { nodes: 0, .. } => (Kind::Solution, None),
                    Outcome::Explored { nodes, solutions } => {
                        (Kind::Folded { nodes, solutions }, None)
                    }
                };
                Node { square: Some(branch.square), step: Some(branch.step), kind, fault, ..base }
            });
            let untried = level.untried.iter().map(|&square| Node {
                square: Some(square),
                kind: Kind::Untried,
                ..base
            });
            if !level.tried.is_empty() {
                parent = scene.nodes.len() + level.tried.len() - 1;
            }
            scene.nodes.extend(
                tried
                    .chain(untried)
                    .zip(0u16..)
                    .map(|(node, place)| Node { x: first + f32::from(place), ..node }),
            );
        }
        scene.current = parent;
        let current = &mut scene.nodes[parent];
        match snapshot.event {
            Some(Event::Solution) => current.kind = Kind::Solution,
            Some(Event::CheckBoard(fault)) => current.fault = fault,
            _ => {}
        }
        scene
    }

    /// Every node of a small search, as it stands at step `now`. Leaves are one spacing apart.
    pub fn of_whole(tree: &[TreeNode], now: u64) -> Self {
        let mut scene = Self { nodes: vec![root(0.5)], width: 1.0, current: 0 };
        let (mut path, mut leaves) = (vec![0], 0.0);
        for (index, node) in tree.iter().enumerate() {
            path.truncate(usize::from(node.depth) + 1);
            let is_reached = node.step <= now;
            let is_standing =
                !node.is_pruned && is_reached && node.undone.is_none_or(|undone| undone > now);
            let kind = match node {
                TreeNode { is_pruned: true, .. } => Kind::Pruned,
                TreeNode { is_solution: true, .. } => Kind::Solution,
                _ if is_standing => Kind::OnPath,
                TreeNode { fault: Some(_), .. } => Kind::Pruned,
                _ => Kind::Explored,
            };
            if is_standing || node.step == now || node.undone == Some(now) {
                scene.current = index + 1;
            }
            scene.nodes.push(Node {
                x: leaves + 0.5,
                level: node.depth + 1,
                parent: path.last().copied(),
                square: Some(node.square),
                step: Some(node.step),
                kind,
                fault: if kind == Kind::Pruned { node.fault } else { None },
                is_reached,
            });
            path.push(index + 1);
            if tree.get(index + 1).is_none_or(|next| next.depth <= node.depth) {
                leaves += 1.0;
            }
        }
        scene.width = f32::max(leaves, 1.0);
        scene.centre_parents();
        scene
    }

    /// Going backward meets each parent's last child first, and its first child just before itself.
    fn centre_parents(&mut self) {
        let mut last_child_x = vec![None; self.nodes.len()];
        for index in (0..self.nodes.len()).rev() {
            if let Some(last) = last_child_x[index] {
                self.nodes[index].x = f32::midpoint(self.nodes[index + 1].x, last);
            }
            if let Some(parent) = self.nodes[index].parent {
                last_child_x[parent].get_or_insert(self.nodes[index].x);
            }
        }
    }

    pub fn levels(&self) -> u16 {
        self.nodes.iter().map(|node| node.level).max().unwrap_or(0)
    }

    /// The nearest node on the same level, to the right or the left.
    pub fn beside(&self, index: usize, rightward: bool) -> Option<usize> {
        let is_level = |&other: &usize| self.nodes[other].level == self.nodes[index].level;
        if rightward {
            (index + 1..self.nodes.len()).find(is_level)
        } else {
            (0..index).rfind(is_level)
        }
    }

    pub fn first_child(&self, index: usize) -> Option<usize> {
        self.nodes.iter().position(|node| node.parent == Some(index))
    }
}

fn root(x: f32) -> Node {
    Node {
        x,
        level: 0,
        parent: None,
        square: None,
        step: Some(0),
        kind: Kind::OnPath,
        fault: None,
        is_reached: true,
    }
}

#[test]
fn the_whole_brute_tree_has_256_leaves_with_each_parent_centred() {
    use crate::link::Link;
    let link = Link::read(&mut solver::keys::Reader::new("n=4&algo=brute"));
    let run = solver::engine::Run::new(&link.setup(link.algo));
    let scene = Scene::of_whole(&solver::engine::whole_tree(run, 1000).unwrap(), 2);
    assert_eq!((scene.width, scene.nodes.len(), scene.current), (256.0, 341, 2));
    assert_eq!([0, 1, 2, 3, 4].map(|index| scene.nodes[index].x), [128.0, 32.0, 8.0, 2.0, 0.5]);
    assert_eq!(scene.nodes.iter().filter(|node| node.kind == Kind::Solution).count(), 2);
}
