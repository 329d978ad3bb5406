//! Draws one node: a small board or state, or a cross with the reason for the cut.

use super::scene::{Kind, Node};
use super::text;
use crate::components::board::abbreviated;
use crate::puzzle_api::search_view::{SearchView, Sketch};
use messages::Locale;
use solver::engine::Rejection;
use solver::{Size, Square};
use std::fmt::Write;
use yew::prelude::*;

const BOARD_SIDE: f32 = 36.0;
const DOT_SIDE: f32 = 14.0;
const LETTER_WIDTH: f32 = 6.2;
const LINE_HEIGHT: f32 = 11.0;

/// The width and height of a node that has this sketch.
pub fn size_of(sketch: Option<&Sketch>) -> (f32, f32) {
    match sketch {
        None => (DOT_SIDE, DOT_SIDE),
        Some(Sketch::Board { size, .. }) => {
            let square = BOARD_SIDE / f32::from(size.rows.max(size.cols));
            (square * f32::from(size.cols), square * f32::from(size.rows))
        }
        Some(Sketch::Lines(lines)) => {
            let widest = lines.iter().map(|line| width_of(line)).fold(DOT_SIDE, f32::max);
            (widest + 8.0, LINE_HEIGHT * lines.len() as f32 + 8.0)
        }
    }
}

pub fn width_of(label: &str) -> f32 {
    label.chars().map(|letter| if letter >= '一' { 1.6 } else { 1.0 }).sum::<f32>() * LETTER_WIDTH
}

/// A word or two on why a branch was cut.
pub fn reason(
    search_view: &dyn SearchView,
    locale: Locale,
    (choice, why): (Square, Rejection),
) -> String {
    match why {
        Rejection::ClashesWith(other) => search_view.clash_name(choice, other).to_owned(),
        Rejection::Forbidden => text::cut_blocked(locale).to_owned(),
        Rejection::Explored => text::cut_seen(locale).to_owned(),
        Rejection::Bounded => text::cut_too_long(locale).to_owned(),
        Rejection::Repeats(_) => text::cut_repeat(locale).to_owned(),
        Rejection::Starves(_) => text::cut_stuck(locale).to_owned(),
        Rejection::Over { amount, limit } => format!("{amount}>{limit}"),
        Rejection::Short { most, target } => format!("{most}<{target}"),
        Rejection::NoBetter { bound, best } => format!("{bound}≤{best}"),
    }
}

/// Whole pixels keep the markup short, and spare the page the code that prints fractions.
pub fn label(class: &'static str, (x, y): (f32, f32), words: String) -> Html {
    html! { <text {class} x={(x as i32).to_string()} y={(y as i32).to_string()}>{ words }</text> }
}

pub fn cross((x, top): (f32, f32), reason: String) -> Html {
    html! {
        <>
            <path class="cross" d={format!("M{} {}m-5 1l10 10m0-10l-10 10", x as i32, top as i32)} />
            { label("reason", (x, top + 19.0), reason) }
        </>
    }
}

/// A node that the search visits. `at` is the middle of its top edge.
pub fn visited(
    node: &Node,
    sketch: Option<Sketch>,
    at: (f32, f32),
    (width, height): (f32, f32),
) -> Html {
    let ((x, top), left, bottom) = (at, at.0 - width / 2.0, at.1 + height);
    let whole = |length: f32| (length as i32).to_string();
    let radius = if sketch.is_some() { "3" } else { "7" };
    let inside = match sketch {
        None => Html::default(),
        Some(Sketch::Lines(lines)) => {
            let line = |(line, index): (String, u8)| {
                label("state", (x, top + 4.5 + LINE_HEIGHT * (f32::from(index) + 0.5)), line)
            };
            lines.into_iter().zip(0..).map(line).collect()
        }
        Some(Sketch::Board { size, walls, pieces, path }) => {
            let place = format!(
                "translate({} {}) scale({})",
                whole(left),
                whole(top),
                width / f32::from(size.cols) / 100.0
            );
            html! { <g class="sketch" transform={place}>{ board(size, &walls, &pieces, &path) }</g> }
        }
    };
    html! {
        <>
            <rect x={whole(left)} y={whole(top)} width={whole(width)} height={whole(height)} rx={radius} />
            { inside }
            if let Some(number) = node.number {
                { label("number", (left - 4.0, top + 4.0), number.to_string()) }
            }
            if node.kind == Kind::Solution {
                <path class="tick" d={format!("M{} {}m-6 8l4 4l8-8", whole(x), whole(bottom))} />
            }
            if let Kind::Folded { nodes, solutions } = node.kind {
                <g class="fold">
                    <path d={format!("M{} {}l16 18h-32z", whole(x), whole(bottom))} />
                    { label("", (x, bottom + 12.0), abbreviated(nodes)) }
                    if solutions > 0 {
                        { label("found", (x, bottom + 24.0), format!("✓{}", abbreviated(solutions))) }
                    }
                </g>
            }
        </>
    }
}

/// At 100 units a square.
fn board(size: Size, walls: &[Square], pieces: &[Square], path: &[Square]) -> Html {
    let at_each = |squares: &[Square], before: &str, after: &str| {
        let mut outline = String::new();
        for Square { row, col } in squares {
            _ = write!(outline, "{before}{col}50 {row}50{after}");
        }
        outline
    };
    let block = "m-50-50h100v100h-100z";
    let dark: Vec<Square> =
        size.squares().filter(|square| walls.is_empty() && !square.is_light()).collect();
    html! {
        <>
            <path class="chequer" d={at_each(&dark, "M", block)} />
            <path class="walls" d={at_each(walls, "M", block)} />
            <path class="way" d={at_each(path, "L", "").replacen('L', "M", 1)} />
            <path class="pieces" d={at_each(pieces, "M", "m-38 0a38 38 0 1 0 76 0a38 38 0 1 0-76 0")} />
        </>
    }
}
