//! Draws the part of a scene that is in view.

use super::scene::{Kind, Node, Scene};
use crate::components::board::abbreviated;
use crate::puzzle_api::search_view::SearchView;
use crate::views::watch::text;
use messages::{Locale, counted, plain};
use std::fmt::Write;
use yew::prelude::*;

/// Pixels on the left for the levels' names, and above the root.
pub const GUTTER: i32 = 80;
const TOP: i32 = 14;
pub const LEVEL_HEIGHT: i32 = 40;
/// Closer than this, nodes are drawn as dots of a few shared paths, without labels.
pub const LEGIBLE_SPACING: f32 = 18.0;
/// Drawn beyond the view, so that scrolling shows no blank edge.
const OVERSCAN: i32 = 30;
/// With more edges in view, dashes are a haze, and slow to draw.
const MOST_DASHED: usize = 60;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Viewport {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

pub struct Drawing<'a> {
    pub scene: &'a Scene,
    pub search_view: &'a dyn SearchView,
    pub locale: Locale,
    pub view: Viewport,
    pub spacing: f32,
    pub selected: Option<usize>,
}

pub fn position(node: &Node, spacing: f32) -> (i32, i32) {
    (GUTTER + (node.x * spacing) as i32, TOP + i32::from(node.level) * LEVEL_HEIGHT)
}

/// The scene's width and height in pixels.
pub fn extent(scene: &Scene, spacing: f32) -> (i32, i32) {
    (GUTTER + (scene.width * spacing) as i32, TOP + i32::from(scene.levels()) * LEVEL_HEIGHT + 32)
}

/// Short enough to stay clear of the next node's.
fn found(solutions: u64) -> String {
    match solutions {
        1000..10_000 => format!("✓{}k", solutions / 1000),
        _ => format!("✓{}", abbreviated(solutions)),
    }
}

impl Drawing<'_> {
    pub fn svg(&self) -> Html {
        let Viewport { left, top, width, height } = self.view;
        let (across, down) =
            (left - OVERSCAN..left + width + OVERSCAN, top - OVERSCAN..top + height + OVERSCAN);
        let is_legible = self.spacing >= LEGIBLE_SPACING;
        // One path a style holds all edges, and all dots.
        let mut paths = [
            "edge ahead",
            "edge",
            "edge taken",
            "edge failing",
            "dot ahead",
            "dot",
            "dot taken",
            "dot solved",
        ]
        .map(|class| (class, String::new()));
        let mut nodes = Vec::new();
        for (index, node) in self.scene.nodes.iter().enumerate() {
            let (x, y) = position(node, self.spacing);
            let is_ahead = node.kind == Kind::Untried || !node.is_reached;
            let is_current = index == self.scene.current;
            let style = match node.kind {
                _ if is_ahead => 0,
                Kind::OnPath => 2,
                Kind::Solution if is_current => 2,
                _ => 1,
            };
            if let Some((from_x, from_y)) =
                node.parent.map(|parent| position(&self.scene.nodes[parent], self.spacing))
                && from_x.max(x) >= across.start
                && from_x.min(x) < across.end
                && y >= down.start
                && from_y < down.end
            {
                let style = if is_current && node.fault.is_some() { 3 } else { style };
                let _ = write!(paths[style].1, "M{from_x} {from_y}L{x} {y}");
            }
            if !across.contains(&x) || !down.contains(&y) {
                continue;
            }
            if (is_legible && node.kind != Kind::Untried) || self.selected == Some(index) {
                nodes.push(self.node(index, x, y));
            } else {
                let style = if node.kind == Kind::Solution { 3 } else { style };
                let _ = write!(paths[4 + style].1, "M{x} {y}h0");
            }
        }
        if paths[0].1.matches('M').count() > MOST_DASHED {
            paths[0].0 = "edge ahead crowded";
        }
        let levels =
            (1..=self.scene.levels()).map(|level| (level, TOP + i32::from(level) * LEVEL_HEIGHT));
        let names = levels.filter(|(_, y)| down.contains(y)).map(|(level, y)| {
            html! { <text x={(left + 8).to_string()} y={y.to_string()}>{ self.search_view.level_name(usize::from(level) - 1) }</text> }
        });
        let (scene_width, scene_height) = extent(self.scene, self.spacing);
        html! {
            <svg width={scene_width.to_string()} height={scene_height.to_string()} role="none">
                <g aria-hidden="true">for (class, d) in paths { <path {class} {d} /> }</g>
                <g>{ for nodes }</g>
                <g class="level-names" aria-hidden="true">
                    <rect x={left.to_string()} width={(GUTTER - 6).to_string()} height="100%" />
                    { for names }
                </g>
            </svg>
        }
    }

    fn node(&self, index: usize, x: i32, y: i32) -> Html {
        let node = &self.scene.nodes[index];
        let name = node.square.map(|square| self.search_view.node_name(square)).unwrap_or_default();
        let class = classes!(
            "node",
            match node.kind {
                Kind::OnPath => "taken",
                Kind::Solution => "solved",
                Kind::Pruned => "pruned",
                Kind::Explored | Kind::Folded { .. } | Kind::Untried => "explored",
            },
            (!node.is_reached).then_some("ahead"),
            (index == self.scene.current).then_some("current"),
            (self.selected == Some(index)).then_some("selected"),
        );
        // A transform on each node would cost the browser more than all the rest.
        let (x_at, y_at) = (|by: i32| (x + by).to_string(), |by: i32| (y + by).to_string());
        let shape = if node.kind == Kind::Pruned {
            html! { <path d={format!("M{x} {y}m-5-5l10 10m0-10l-10 10")} /> }
        } else {
            let half_width =
                if node.square.is_none() { 7 } else { 10.max(4 + 3 * name.len() as i32) };
            let half_height = half_width.min(10);
            html! {
                <>
                    if let Kind::Folded { nodes, solutions } = node.kind {
                        <g class="fold">
                            <path d={format!("M{x} {y}m0 4l17 22h-34z")} />
                            <text x={x_at(0)} y={y_at(19)}>{ abbreviated(nodes) }</text>
                            if solutions > 0 {
                                <text class="found" x={x_at(10)} y={y_at(-13)}>{ found(solutions) }</text>
                            }
                        </g>
                    }
                    <rect
                        x={x_at(-half_width)}
                        y={y_at(-half_height)}
                        width={(2 * half_width).to_string()}
                        height={(2 * half_height).to_string()}
                        rx={if node.kind == Kind::Solution { "3" } else { "10" }}
                    />
                    <text x={x_at(0)} y={y_at(0)}>{ name }</text>
                </>
            }
        };
        html! {
            <g
                key={index}
                {class}
                id={(self.selected == Some(index)).then_some("tree-selection")}
                role="treeitem"
                aria-level={(node.level + 1).to_string()}
                aria-selected={(index == self.scene.current).to_string()}
                aria-label={plain(&self.describe(node))}
                data-step={node.step.map(|step| step.to_string())}
            >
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
            (_, Kind::Solution) => text::completes(locale, &square),
            (_, Kind::OnPath) => text::on_the_path(locale, &square),
            _ if node.kind == Kind::Untried || !node.is_reached => text::not_yet(locale, &square),
            _ => text::taken_back(locale, &square),
        }
    }
}
