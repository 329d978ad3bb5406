//! Draws the part of a scene that is in view.

use super::scene::{Kind, Node, Scene};
use super::{node, text};
use crate::puzzle_api::search_view::SearchView;
use messages::{Locale, counted, plain};
use std::fmt::Write;
use std::ops::Range;
use yew::prelude::*;

/// Pixels on the left for the levels' names.
pub const GUTTER: i32 = 64;
/// Room around the nodes, before any zoom.
pub const MARGIN: f32 = 8.0;
pub const BELOW_LEAVES: f32 = 18.0;
/// Smaller than this, nodes are drawn as dots of a few shared paths, without labels.
pub const LEGIBLE_SCALE: f32 = 0.4;
/// Drawn beyond the view, so that scrolling shows no blank edge.
const OVERSCAN: i32 = 50;
/// An edge's label stands this far above its node.
const LABEL_RISE: f32 = 10.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Viewport {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Copy, Default)]
pub struct Measures {
    pub scale: f32,
    /// These two are before the zoom.
    pub node: (f32, f32),
    pub level_height: f32,
    /// How much further apart than they need be the nodes of a level stand.
    pub widening: f32,
}

impl Measures {
    /// The middle of a node's top edge, before the zoom.
    fn anchor(&self, node: &Node) -> (f32, f32) {
        (2.0 * MARGIN + node.x * self.widening, MARGIN + f32::from(node.level) * self.level_height)
    }

    /// The middle of a node, in pixels of the drawing.
    pub fn position(&self, node: &Node) -> (i32, i32) {
        let (x, top) = self.anchor(node);
        ((x * self.scale) as i32, ((top + self.node.1 / 2.0) * self.scale) as i32)
    }

    /// The drawing's width and height, before the zoom.
    pub fn extent(&self, scene: &Scene) -> (f32, f32) {
        let levels = f32::from(scene.levels()) * self.level_height;
        (scene.width * self.widening + 3.0 * MARGIN, MARGIN + levels + self.node.1 + BELOW_LEAVES)
    }
}

pub struct Drawing<'a> {
    pub scene: &'a Scene,
    pub search_view: &'a dyn SearchView,
    pub locale: Locale,
    pub view: Viewport,
    pub measures: Measures,
    pub selected: Option<usize>,
    pub hides_future: bool,
    /// Whether to draw what is out of view too.
    pub is_complete: bool,
}

/// One path for each style holds all edges, and all dots. Later ones lie on top.
#[derive(Clone, Copy)]
enum Style {
    Ghost,
    Ahead,
    Plain,
    Taken,
    Failing,
    Solved,
}

const STYLE_NAMES: [&str; 6] = ["ghost", "ahead", "plain", "taken", "failing", "solved"];

impl Drawing<'_> {
    pub fn draw(&self) -> Html {
        let (scene, measures) = (self.scene, self.measures);
        let is_legible = measures.scale >= LEGIBLE_SCALE;
        let (across, down) = self.ranges_drawn();
        let (mut edges, mut dots) = <([String; 6], [String; 6])>::default();
        let mut nodes = Vec::new();
        for (index, node) in scene.nodes.iter().enumerate() {
            if self.hides_future && !node.is_reached {
                continue;
            }
            let ((x, y), style) = (measures.position(node), self.style(index));
            let has_shape = is_legible && !matches!(node.kind, Kind::Ghost | Kind::Untried);
            if let Some(parent) = node.parent.map(|parent| &scene.nodes[parent]) {
                let (from_x, from_y) = measures.position(parent);
                if from_x.max(x) >= across.start
                    && from_x.min(x) < across.end
                    && y >= down.start
                    && from_y < down.end
                {
                    self.add_edge(&mut edges[style as usize], parent, node, has_shape);
                }
            }
            if !across.contains(&x) || !down.contains(&y) {
                continue;
            }
            if has_shape || self.selected == Some(index) {
                nodes.push(self.node(index));
            } else {
                let style = if node.kind == Kind::Solution { Style::Solved } else { style };
                let (x, top) = measures.anchor(node);
                _ = write!(dots[style as usize], "M{} {}h0", x as i32, top as i32);
            }
        }
        let paths = |kind: &'static str, outlines: [String; 6]| {
            html! { for (style, d) in STYLE_NAMES.into_iter().zip(outlines) { <path class={classes!(kind, style)} {d} /> } }
        };
        let (width, height) = measures.extent(scene);
        let zoomed = |length: f32| ((length * measures.scale) as i32).to_string();
        html! {
            <div class={classes!("tree-figure", self.is_complete.then_some("complete"))}>
                { self.level_names(&down) }
                <svg width={zoomed(width)} height={zoomed(height)} role="none" class={(!is_legible).then_some("overview")}>
                    <g transform={format!("scale({})", measures.scale)}>
                        <g aria-hidden="true">{ paths("edge", edges) }{ paths("dot", dots) }{ is_legible.then(|| self.cursor()) }</g>
                        <g>{ for nodes }</g>
                    </g>
                </svg>
            </div>
        }
    }

    fn ranges_drawn(&self) -> (Range<i32>, Range<i32>) {
        let Viewport { left, top, width, height } = self.view;
        if self.is_complete {
            return (0..i32::MAX, 0..i32::MAX);
        }
        (left - OVERSCAN..left + width + OVERSCAN, top - OVERSCAN..top + height + OVERSCAN)
    }

    fn style(&self, index: usize) -> Style {
        let node = &self.scene.nodes[index];
        match node.kind {
            Kind::Ghost => Style::Ghost,
            _ if !node.is_reached => Style::Ahead,
            Kind::Pruned if index == self.scene.current => Style::Failing,
            _ if node.is_on_path => Style::Taken,
            _ => Style::Plain,
        }
    }

    /// It runs to the place of its label, and from there straight down.
    fn add_edge(&self, outline: &mut String, parent: &Node, node: &Node, has_label: bool) {
        let ((from_x, from_top), (x, top)) =
            (self.measures.anchor(parent), self.measures.anchor(node));
        let parent_height = match parent.kind {
            _ if self.measures.scale < LEGIBLE_SCALE => 0.0,
            Kind::Ghost => 0.0,
            Kind::Pruned => 26.0,
            _ => self.measures.node.1,
        };
        let bend = if has_label { top - LABEL_RISE - 5.0 } else { top };
        let [from_x, from_y, x, bend, top] =
            [from_x, from_top + parent_height, x, bend, top].map(|length| length as i32);
        _ = write!(outline, "M{from_x} {from_y}L{x} {bend}V{top}");
    }

    /// A glow behind the current node. It is one element, so that it slides from node to node.
    fn cursor(&self) -> Html {
        let current = &self.scene.nodes[self.scene.current];
        let (x, top) = self.measures.anchor(current);
        let (width, height) =
            if current.kind == Kind::Pruned { (14.0, 22.0) } else { self.measures.node };
        let [x, top, width, height] =
            [x, top, width + 10.0, height + 10.0].map(|length| length as i32);
        html! {
            <rect
                class={classes!("cursor", (current.kind == Kind::Pruned).then_some("failing"))}
                style={format!("transform:translate({}px,{}px)", x - width / 2, top - 5)}
                width={width.to_string()}
                height={height.to_string()}
                rx="8"
            />
        }
    }

    fn level_names(&self, down: &Range<i32>) -> Html {
        let name = |level: u16| {
            let (_, y) = self.measures.position(&Node { level, ..Node::default() });
            let name = || self.search_view.level_name(usize::from(level) - 1);
            down.contains(&y)
                .then(|| html! { <span style={format!("top:{y}px")}>{ name() }</span> })
        };
        html! { <div class="level-names" aria-hidden="true">{ for (1..=self.scene.levels()).filter_map(name) }</div> }
    }

    fn node(&self, index: usize) -> Html {
        let (node, path) = (&self.scene.nodes[index], self.scene.path_to(index));
        let (at, is_selected) = (self.measures.anchor(node), self.selected == Some(index));
        let class = classes!(
            "node",
            node.is_on_path.then_some("taken"),
            (node.kind == Kind::Solution).then_some("solved"),
            (node.kind == Kind::Pruned).then_some("pruned"),
            (!node.is_reached).then_some("ahead"),
            (index == self.scene.current).then_some("current"),
            is_selected.then_some("selected"),
        );
        let reason = |fault| node::reason(self.search_view, self.locale, fault);
        let body = || node::visited(node, self.search_view.sketch(&path), at, self.measures.node);
        let shape = match (node.kind, node.fault) {
            (Kind::Pruned, Some(fault)) => node::cross(at, reason(fault)),
            (_, Some(_)) => {
                html! { <>{ body() }{ node::cross((at.0, at.1 + self.measures.node.1 + 2.0), String::new()) }</> }
            }
            _ => body(),
        };
        let has_children = self.scene.nodes[index..]
            .iter()
            .take(64)
            .any(|other| other.parent == Some(index) && other.kind != Kind::Ghost);
        let is_expanded = match node.kind {
            Kind::Folded { .. } => Some("false"),
            _ => has_children.then_some("true"),
        };
        html! {
            <g
                key={index}
                {class}
                id={is_selected.then_some("tree-selection")}
                role="treeitem"
                aria-level={(node.level + 1).to_string()}
                aria-expanded={is_expanded}
                aria-selected={(index == self.scene.current).to_string()}
                aria-label={plain(&self.describe(node))}
                data-step={node.step.map(|step| step.to_string())}
            >
                if let Some(square) = node.square {
                    { node::label("choice", (at.0, at.1 - LABEL_RISE), self.search_view.node_name(square)) }
                }
                { shape }
            </g>
        }
    }

    pub fn describe(&self, node: &Node) -> String {
        let locale = self.locale;
        let Some(square) = node.square.map(|square| self.search_view.choice_name(square)) else {
            return text::root(locale).to_owned();
        };
        match (node.fault, node.kind) {
            (_, Kind::Solution) => text::completes(locale, &square),
            (None, _) if node.is_on_path => text::on_the_path(locale, &square),
            (Some((square, rejection)), _) => self.search_view.explain(square, rejection),
            (_, Kind::Folded { nodes, solutions }) => {
                let nodes = counted(locale, nodes, ["node", "nodes", "个结点"]);
                text::folded(
                    locale,
                    &square,
                    &nodes,
                    &crate::components::text::solutions(locale, solutions),
                )
            }
            _ if !node.is_reached => text::not_yet(locale, &square),
            _ => text::taken_back(locale, &square),
        }
    }
}
