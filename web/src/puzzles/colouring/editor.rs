//! Drawing a graph: adding, moving, joining and removing vertices.

use super::{COLOURS, GraphView, picture, text};
use crate::browser::dom;
use crate::components::{Icon, labelled_button, select};
use crate::puzzle_api::slots::change_instance;
use crate::state::ViewProps;
use messages::counted;
use solver::Square;
use solver::puzzle_api::slots::Slots;
use solver::puzzles::colouring::{Graph, MOST_COLOURS, MOST_VERTICES};
use web_sys::Element;
use yew::prelude::*;

/// How far an arrow key moves a vertex, of the picture's 100.
const NUDGE: i16 = 5;

/// A graph in a circle keeps that shape once a vertex is added or moved.
fn pinned(graph: &Graph) -> Graph {
    Graph { places: picture::places(graph), ..graph.clone() }
}

fn with_vertex(graph: &Graph, place: Square) -> Graph {
    let mut graph = pinned(graph);
    if graph.vertices < MOST_VERTICES {
        graph.vertices += 1;
        graph.places.push(place);
    }
    graph
}

fn with_place(graph: &Graph, vertex: u16, place: Square) -> Graph {
    let mut graph = pinned(graph);
    graph.places[usize::from(vertex)] = place;
    graph
}

/// The point that is furthest from every vertex.
fn roomiest(graph: &Graph) -> Square {
    let places = picture::places(graph);
    let room = |point: &Square| {
        places
            .iter()
            .map(|it| it.row.abs_diff(point.row).pow(2) + it.col.abs_diff(point.col).pow(2))
            .min()
    };
    let points =
        solver::Size::square(9).squares().map(|at| Square::new(10 + 10 * at.row, 10 + 10 * at.col));
    points.max_by_key(room).unwrap_or_default()
}

fn point_of(event: &MouseEvent, field: &Element) -> Square {
    let bounds = field.get_bounding_client_rect();
    let percent = |at: i32, start: f64, length: f64| {
        (100.0 * (f64::from(at) - start) / length).clamp(0.0, 100.0) as u16
    };
    Square::new(
        percent(event.client_y(), bounds.top(), bounds.height()),
        percent(event.client_x(), bounds.left(), bounds.width()),
    )
}

#[component]
pub fn GraphEditor(ViewProps { app }: &ViewProps) -> Html {
    let view = GraphView { graph: Graph::of(&app.link.instance), locale: app.locale };
    let (locale, graph) = (view.locale, &view.graph);
    let (selection, field) = (use_state(|| None::<u16>), use_node_ref());
    let selected = selection.filter(|&vertex| vertex < graph.vertices);
    let page = app.clone();
    // Each edit gives the graph as it is then, and the vertex that is selected.
    let change = Callback::from(move |(graph, selected): (Graph, Option<u16>)| {
        selection.set(selected);
        change_instance(&page, (&graph as &dyn Slots).instance());
    });
    let (shown, clicked, area) = (graph.clone(), change.clone(), field.clone());
    let onclick = move |event: MouseEvent| {
        let vertex = dom::closest(&event, "[data-slot]")
            .and_then(|it| dom::number_attribute(&it, "data-slot"));
        let Some(point) = area.cast::<Element>().map(|field| point_of(&event, &field)) else {
            return;
        };
        let mut graph = shown.clone();
        clicked.emit(match (selected, vertex.map(|vertex| vertex as u16)) {
            (None, Some(vertex)) => (graph, Some(vertex)),
            (Some(first), Some(second)) if first == second => (graph, None),
            (Some(first), Some(second)) => {
                graph.set_edge(first, second, !shown.joins(first, second));
                (graph, None)
            }
            (Some(vertex), None) => (with_place(&graph, vertex, point), None),
            (None, None) => (with_vertex(&graph, point), None),
        });
    };
    let (shown, moved) = (graph.clone(), change.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let steps = [
            ("ArrowUp", -NUDGE, 0),
            ("ArrowDown", NUDGE, 0),
            ("ArrowLeft", 0, -NUDGE),
            ("ArrowRight", 0, NUDGE),
        ];
        let Some((vertex, (_, down, across))) =
            selected.zip(steps.into_iter().find(|step| step.0 == event.key()))
        else {
            return;
        };
        event.prevent_default();
        let Square { row, col } = picture::places(&shown)[usize::from(vertex)];
        let place = Square::new(
            row.saturating_add_signed(down).min(100),
            col.saturating_add_signed(across).min(100),
        );
        moved.emit((with_place(&shown, vertex, place), selected));
    };
    let vertex = |(place, vertex): (Square, u16)| {
        html! {
            <button type="button" class="vertex" style={picture::placed(place)} data-slot={vertex.to_string()} aria-label={view.describe(vertex, None)} aria-pressed={(selected == Some(vertex)).to_string()}>
                { locale.index(vertex) }
            </button>
        }
    };
    let lead_to = |graph: Graph| change.reform(move |()| (graph.clone(), None));
    let add =
        (graph.vertices < MOST_VERTICES).then(|| lead_to(with_vertex(graph, roomiest(graph))));
    let remove = selected.filter(|_vertex| graph.vertices > 1).map(|vertex| {
        let mut smaller = pinned(graph);
        smaller.remove_vertex(vertex);
        lead_to(smaller)
    });
    let counts: Vec<(u16, AttrValue)> = (1..=MOST_COLOURS)
        .map(|count| (count, counted(locale, count.into(), COLOURS).into()))
        .collect();
    let shown = graph.clone();
    html! {
        <div class="slots colouring padded">
            <div class={classes!("graph", "drawing", (graph.vertices > 12).then_some("many"))} {onclick} {onkeydown}>
                <div ref={field}>{ picture::edges(graph, &|_, _| false) }{ for picture::places(graph).into_iter().zip(0..).map(vertex) }</div>
            </div>
            <div class="row fill">
                { labelled_button(Icon::Plus, text::add_vertex(locale), add) }
                { labelled_button(Icon::Clear, text::remove_vertex(locale), remove) }
                { select(text::colours(locale), &counts, graph.colours, &change.reform(move |colours| (Graph { colours, ..shown.clone() }, None))) }
            </div>
        </div>
    }
}
