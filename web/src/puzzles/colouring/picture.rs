//! The graph: edges in SVG, with the vertices over them.

use super::{GraphView, letter, text};
use crate::puzzle_api::slots::{Scene, SlotView};
use solver::Square;
use solver::engine::{Choice, Rejection};
use solver::puzzle_api::slots::value_of;
use solver::puzzles::colouring::Graph;
use std::fmt::Write;
use yew::prelude::*;

pub(super) const DRAWING_SIDE: u16 = 5;
/// Dark letters read on each. None is the red of a conflict or the green of a success.
const HUES: [&str; 6] = ["#8ab6ff", "#ffd24d", "#d3a4f5", "#6fdbe0", "#f5b58a", "#c8c8c8"];

pub(super) fn places(graph: &Graph) -> Vec<Square> {
    if !graph.places.is_empty() {
        return graph.places.clone();
    }
    let count = f64::from(graph.vertices);
    // An even number stands with a flat top.
    let first = if graph.vertices.is_multiple_of(2) { -0.5 } else { 0.0 };
    let place = |vertex: u16| {
        let (across, up) = ((f64::from(vertex) + first) / count * std::f64::consts::TAU).sin_cos();
        Square::new((50.0 - 50.0 * up).round() as u16, (50.0 + 50.0 * across).round() as u16)
    };
    (0..graph.vertices).map(place).collect()
}

pub(super) fn swatch(colour: u16) -> Html {
    html! { <span class="swatch" style={format!("--hue:{}", HUES[usize::from(colour)])}>{ letter(colour) }</span> }
}

pub(super) fn placed(place: Square) -> String {
    format!("top:{}%;left:{}%", place.row, place.col)
}

pub(super) fn edges(graph: &Graph, is_clash: &dyn Fn(u16, u16) -> bool) -> Html {
    let places = places(graph);
    let line = |&(a, b): &(u16, u16)| {
        let (from, to) = (places[usize::from(a)], places[usize::from(b)]);
        html! { <path class={is_clash(a, b).then_some("conflict")} d={format!("M{} {}L{} {}", from.col, from.row, to.col, to.row)} /> }
    };
    html! { <svg viewBox="0 0 100 100" aria-hidden="true">{ for graph.edges.iter().map(line) }</svg> }
}

impl GraphView {
    /// What a screen reader hears of a vertex.
    pub(super) fn describe(&self, vertex: u16, colour: Option<u16>) -> String {
        let locale = self.locale;
        let neighbours: Vec<String> = self
            .graph
            .neighbours(vertex)
            .iter()
            .map(|&other| locale.index(other).to_string())
            .collect();
        let joined = if neighbours.is_empty() {
            text::alone(locale).to_owned()
        } else {
            text::joined_to(locale, &neighbours.join(", "))
        };
        let colour =
            colour.map_or(text::no_colour(locale).to_owned(), |colour| self.value_name(colour));
        [self.slot_name(vertex), colour, joined].join(text::comma(locale))
    }
}

pub(super) fn draw(view: &GraphView, scene: &Scene) -> Html {
    let graph = &view.graph;
    let is_clash = |a: u16, b: u16| match scene.trial {
        Some((choice, Some(Rejection::ClashesWith(other)))) => {
            (a, b) == (choice.row.min(other.row), choice.row.max(other.row))
        }
        _ => scene.has_aids && scene.value(a).is_some() && scene.value(a) == scene.value(b),
    };
    let vertex = |(place, vertex): (Square, u16)| {
        let colour = scene.value(vertex).or(scene.tried_in(vertex));
        let hue = colour.map(|colour| format!(";--hue:{}", HUES[usize::from(colour)]));
        let has_clash =
            graph.edges.iter().any(|&(a, b)| (a == vertex || b == vertex) && is_clash(a, b));
        html! {
            <span
                class={classes!("vertex", scene.classes(vertex), has_clash.then_some("conflict"), colour.map(|_| "coloured"))}
                style={placed(place) + &hue.unwrap_or_default()}
                role={if scene.on_pick.is_some() { "button" } else { "img" }}
                tabindex={scene.tab_index(vertex)}
                aria-label={view.describe(vertex, scene.value(vertex))}
                data-slot={vertex.to_string()}
                data-value={scene.value(vertex).map(|colour| colour.to_string())}
                data-conflict={has_clash.then_some("true")}
            >
                { view.locale.index(vertex) }
                if let Some(colour) = colour { <small>{ letter(colour) }</small> }
            </span>
        }
    };
    html! {
        <div class={classes!("graph", (graph.vertices > 12).then_some("many"))}>
            <div>{ edges(graph, &is_clash) }{ for places(graph).into_iter().zip(0..).map(vertex) }</div>
        </div>
    }
}

pub(super) fn drawing(graph: &Graph, solution: &[Choice]) -> String {
    let at = |place: &Square| (60 + place.col * 38 / 10, 60 + place.row * 38 / 10);
    let points: Vec<(u16, u16)> = places(graph).iter().map(at).collect();
    let mut svg = String::from("<path stroke='#4b4a46' stroke-width='6' d='");
    for &(a, b) in &graph.edges {
        let (from, to) = (points[usize::from(a)], points[usize::from(b)]);
        _ = write!(svg, "M{} {}L{} {}", from.0, from.1, to.0, to.1);
    }
    let radius = (400 / graph.vertices).clamp(26, 50);
    _ = write!(
        svg,
        "'/><g font-family='sans-serif' font-size='{}' font-weight='600' text-anchor='middle'>",
        radius + 6
    );
    for (&(x, y), vertex) in points.iter().zip(0..) {
        let colour = value_of(solution, vertex).unwrap_or(0);
        _ = write!(
            svg,
            "<circle cx='{x}' cy='{y}' r='{radius}' fill='{}' stroke='#1d2230' stroke-width='4'/><text x='{x}' y='{}'>{}</text>",
            HUES[usize::from(colour)],
            y + radius * 2 / 5,
            letter(colour)
        );
    }
    svg + "</g>"
}
