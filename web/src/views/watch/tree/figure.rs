//! Makes the scene, and chooses how large to draw it.

use super::canvas::CanvasProps;
use super::draw::{GUTTER, MARGIN, Measures, Viewport};
use super::scene::{Kind, Node, Scene};
use super::{ghosts, node, spread::spread, text};
use crate::puzzle_api::search_view::SearchView;
use crate::puzzles;
use messages::Grouped;
use protocol::Reply;
use solver::engine::Goal;

/// Between a node and the one below it. A fold needs more.
const EDGE_HEIGHT: f32 = 30.0;
const EDGE_HEIGHT_UNDER_FOLDS: f32 = 44.0;
/// A tree is shown whole if it can be read so. If not, the window follows the search.
const SMALLEST_WHOLE: f32 = 0.72;
const SMALLEST_FOLLOWING: f32 = 0.95;
const LARGEST: f32 = 3.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Zoom {
    #[default]
    Readable,
    Fit,
    To(f32),
}

#[derive(Default)]
pub struct Figure {
    pub scene: Scene,
    pub measures: Measures,
    /// What the ghosts show, or why there are none.
    pub remark: Option<String>,
    /// Whether there is a pruned node with anything below it.
    pub has_ghosts_to_show: bool,
    pub is_whole: bool,
}

impl Figure {
    pub fn new(props: &CanvasProps, shows_ghosts: bool) -> Self {
        let locale = props.tree.locale;
        let search_view = puzzles::ui(props.tree.puzzle).search_view(&props.tree.setup, locale);
        let mut figure = Self::default();
        figure.measures.node = node::size_of(search_view.sketch(&[]).as_ref());
        let Some(Reply::Tree(Some(tree))) = props.whole.as_deref() else { return figure };
        let mut scene = Scene::of_whole(tree);
        let mut pruned =
            (0..scene.nodes.len()).filter(|&index| scene.nodes[index].kind == Kind::Pruned);
        figure.has_ghosts_to_show =
            pruned.any(|index| !search_view.unpruned_choices(&scene.path_to(index)).is_empty());
        if shows_ghosts && figure.has_ghosts_to_show {
            let visited = scene.nodes.iter().filter_map(|node| node.number).max().unwrap_or(1);
            let saved =
                if props.tree.setup.goal == Goal::First { text::saved_so_far } else { text::saved };
            figure.remark = Some(match ghosts::add(&mut scene, &*search_view) {
                Some(leaves) => saved(
                    locale,
                    &Grouped(scene.nodes.len() as u64),
                    &Grouped(leaves as u64),
                    &Grouped(visited.into()),
                ),
                None => text::too_many_ghosts(locale, &Grouped(ghosts::MOST_NODES as u64)),
            });
        }
        let node_width = figure.measures.node.0;
        spread(&mut scene, &|node| room_for(node, node_width, &*search_view, locale));
        Self { scene, is_whole: true, ..figure }
    }

    /// Whether it is small enough to draw all of it at every step. A path changes far more than a whole tree does.
    pub fn is_small(&self) -> bool {
        self.scene.nodes.len() <= if self.is_whole { 250 } else { 70 }
    }

    /// Brings the scene up to the step on show, and sizes it for the window.
    pub fn fit(&mut self, props: &CanvasProps, view: Viewport, zoom: Zoom) {
        let (width, height) = ((view.width - GUTTER).max(1) as f32, view.height.max(1) as f32);
        let node = self.measures.node;
        if !self.is_whole {
            let scale = match zoom {
                Zoom::To(scale) => scale.clamp(0.5, LARGEST),
                _ => (height / 420.0).clamp(SMALLEST_FOLLOWING, LARGEST),
            };
            let spacing = if props.has_long_labels { 48.0 } else { 32.0 };
            self.scene = Scene::of_path(
                &props.tree.snapshot,
                width / scale - 3.0 * MARGIN,
                f32::max(spacing, node.0 + 10.0),
            );
            self.measures = Measures {
                scale,
                node,
                level_height: node.1 + EDGE_HEIGHT_UNDER_FOLDS,
                widening: 1.0,
            };
            return;
        }
        self.scene.go_to(props.tree.snapshot.counters.step);
        self.measures.level_height = node.1 + EDGE_HEIGHT;
        self.measures.widening = 1.0;
        let extent = self.measures.extent(&self.scene);
        let whole = (width / extent.0).min(height / extent.1).min(LARGEST);
        let scale = match zoom {
            Zoom::To(scale) => scale.clamp(whole, LARGEST),
            // A tall window is a lecture's, and is read from further away.
            Zoom::Readable if whole < SMALLEST_WHOLE.max(height / 700.0) => {
                (height / extent.1).clamp(SMALLEST_FOLLOWING, LARGEST / 2.0)
            }
            _ => whole,
        };
        // A wide tree leaves height to spare, and steeper edges are easier to tell apart.
        let spare = (height / scale - extent.1).max(0.0) / f32::from(self.scene.levels().max(1));
        self.measures.level_height += spare.min(50.0 / (scale * scale).min(1.0));
        self.measures.widening =
            ((width / scale - 5.0 * MARGIN) / self.scene.width).clamp(1.0, 1.5);
        self.measures.scale = scale;
    }
}

fn room_for(
    node: &Node,
    node_width: f32,
    search_view: &dyn SearchView,
    locale: messages::Locale,
) -> f32 {
    if node.kind == Kind::Ghost {
        return 3.0;
    }
    let choice =
        node.square.map_or(0.0, |square| node::width_of(&search_view.node_name(square)) + 6.0);
    let own = match (node.kind, node.fault) {
        (Kind::Pruned, Some(fault)) => {
            node::width_of(&node::reason(search_view, locale, fault)) + 4.0
        }
        _ => node_width + node::width_of(&node.number.unwrap_or(0).to_string()) * 2.0 + 4.0,
    };
    own.max(choice).max(17.0)
}
