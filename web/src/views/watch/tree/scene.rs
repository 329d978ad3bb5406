//! The tree's nodes, and what each is at the step on show. Level 0 is the root.

use solver::Square;
use solver::engine::{Event, Outcome, Rejection, Snapshot, TreeNode};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Node {
    /// In pixels, before any zoom.
    pub x: f32,
    pub level: u16,
    pub parent: Option<usize>,
    pub square: Option<Square>,
    /// The step that a click goes to, and the one that takes its piece back.
    pub step: Option<u64>,
    pub undone: Option<u64>,
    /// Its place in the order of visits. Only a whole tree knows it.
    pub number: Option<u32>,
    pub kind: Kind,
    /// The square at fault and why, for a pruned candidate or a failed full board.
    pub fault: Option<(Square, Rejection)>,
    pub is_on_path: bool,
    /// Whether the search has got this far.
    pub is_reached: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Placed,
    Folded {
        nodes: u64,
        solutions: u64,
    },
    Solution,
    Pruned,
    Untried,
    /// Below a pruned node: only a search with no pruning would visit it.
    Ghost,
}

#[derive(Default)]
pub struct Scene {
    /// A parent comes before its children, and siblings stand in the order tried.
    pub nodes: Vec<Node>,
    pub width: f32,
    /// The node of the current step.
    pub current: usize,
}

impl Scene {
    /// The current path with its siblings, `spacing` apart. Each fan hangs halfway between its parent
    /// and the middle, so that a run of first choices does not drift to the edge.
    pub fn of_path(snapshot: &Snapshot, room: f32, spacing: f32) -> Self {
        let fan = |index: usize| {
            spacing
                * (snapshot.levels[index].tried.len() + snapshot.levels[index].untried.len()) as f32
        };
        let width = (0..snapshot.levels.len()).map(fan).fold(room, f32::max);
        let mut scene = Self { nodes: vec![Node { x: width / 2.0, ..root() }], width, current: 0 };
        let mut parent = 0;
        for (index, level) in snapshot.levels.iter().enumerate().take(snapshot.path.len() + 1) {
            let centre = f32::midpoint(scene.nodes[parent].x, width / 2.0);
            let first =
                (centre - fan(index) / 2.0).min(width - fan(index)).max(0.0) + spacing / 2.0;
            let base = Node { level: index as u16 + 1, parent: Some(parent), ..Node::default() };
            let tried = level.tried.iter().map(|branch| {
                let node = Node {
                    square: Some(branch.square),
                    step: Some(branch.step),
                    is_reached: true,
                    ..base
                };
                match branch.outcome {
                    Outcome::Accepted | Outcome::OnPath => Node { is_on_path: true, ..node },
                    Outcome::Pruned(why) => {
                        Node { kind: Kind::Pruned, fault: Some((branch.square, why)), ..node }
                    }
                    Outcome::Explored { nodes: 0, solutions: 0 } => node,
                    Outcome::Explored { nodes: 0, .. } => Node { kind: Kind::Solution, ..node },
                    Outcome::Explored { nodes, solutions } => {
                        Node { kind: Kind::Folded { nodes, solutions }, ..node }
                    }
                }
            });
            let untried = level.untried.iter().map(|&square| Node {
                square: Some(square),
                kind: Kind::Untried,
                ..base
            });
            if !level.tried.is_empty() {
                parent = scene.nodes.len() + level.tried.len() - 1;
            }
            for (node, place) in tried.chain(untried).zip(0u16..) {
                scene.nodes.push(Node { x: first + spacing * f32::from(place), ..node });
            }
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

    /// Every node of a small search, not yet spread out.
    pub fn of_whole(tree: &[TreeNode]) -> Self {
        let mut nodes = vec![Node { number: Some(1), ..root() }];
        let (mut path, mut visits) = (vec![0], 1);
        for node in tree {
            path.truncate(usize::from(node.depth) + 1);
            visits += u32::from(!node.is_pruned);
            nodes.push(Node {
                level: node.depth + 1,
                parent: path.last().copied(),
                square: Some(node.square),
                step: Some(node.step),
                undone: node.undone,
                number: (!node.is_pruned).then_some(visits),
                kind: match node {
                    TreeNode { is_pruned: true, .. } => Kind::Pruned,
                    TreeNode { is_solution: true, .. } => Kind::Solution,
                    _ => Kind::Placed,
                },
                fault: node.fault,
                ..Node::default()
            });
            path.push(nodes.len() - 1);
        }
        Self { nodes, width: 0.0, current: 0 }
    }

    /// Shows a whole tree as it stands at step `now`.
    pub fn go_to(&mut self, now: u64) {
        let mut latest = (0, 0);
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let Some(step) = node.step else { continue };
            let undone = node.undone.filter(|&undone| undone <= now);
            node.is_reached = step <= now;
            node.is_on_path = node.is_reached && node.kind != Kind::Pruned && undone.is_none();
            if node.is_on_path || step == now || undone == Some(now) {
                latest = latest.max((undone.unwrap_or(step), index));
            }
        }
        self.current = latest.1;
    }

    pub fn levels(&self) -> u16 {
        self.nodes.iter().map(|node| node.level).max().unwrap_or(0)
    }

    /// The choices that lead from the root to this node.
    pub fn path_to(&self, index: usize) -> Vec<Square> {
        let upward = std::iter::successors(Some(index), |&index| self.nodes[index].parent);
        let mut path: Vec<Square> = upward.filter_map(|index| self.nodes[index].square).collect();
        path.reverse();
        path
    }

    /// Ghosts are left out.
    pub fn children(&self, parent: usize) -> impl DoubleEndedIterator<Item = usize> {
        let is_child = move |&index: &usize| {
            self.nodes[index].parent == Some(parent) && self.nodes[index].kind != Kind::Ghost
        };
        (parent + 1..self.nodes.len()).filter(is_child)
    }

    /// The node that the search comes to next.
    pub fn after(&self, index: usize) -> Option<usize> {
        if let Some(child) = self.children(index).next() {
            return Some(child);
        }
        let mut upward = std::iter::successors(Some(index), |&index| self.nodes[index].parent);
        upward
            .find_map(|index| self.children(self.nodes[index].parent?).find(|&other| other > index))
    }

    pub fn before(&self, index: usize) -> Option<usize> {
        let parent = self.nodes[index].parent?;
        let sibling = self.children(parent).rfind(|&other| other < index);
        Some(sibling.map_or(parent, |sibling| self.last_below(sibling)))
    }

    pub fn last_below(&self, index: usize) -> usize {
        std::iter::successors(Some(index), |&index| self.children(index).next_back())
            .last()
            .unwrap_or(index)
    }
}

fn root() -> Node {
    Node { step: Some(0), is_on_path: true, is_reached: true, ..Node::default() }
}
