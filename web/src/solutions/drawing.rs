//! A finished board as SVG text: the same for the gallery, the handout and a saved picture.

use crate::components::board::PieceKind;
use protocol::List;
use solver::{Size, Square};
use std::fmt::Write;
use yew::prelude::*;

/// A saved picture's longer side, in pixels.
const PIXELS: u32 = 1200;

/// The drawing holds nothing but numbers and fixed markup, so it is safe to insert as it is.
pub fn inline(list: &List, board: &[Square], with_steps: bool) -> Html {
    Html::from_html_unchecked(svg(list, board, with_steps).into())
}

/// `with_steps` numbers the squares of a tour.
pub fn svg(list: &List, board: &[Square], with_steps: bool) -> String {
    let Size { rows, cols } = list.size();
    let [width, height] =
        [cols, rows].map(|side| u32::from(side) * PIXELS / u32::from(rows.max(cols)));
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {cols}00 {rows}00' aria-hidden='true'>\
         <rect width='{cols}00' height='{rows}00' fill='#f0e9d8'/>\
         <path stroke='#cfbb98' stroke-width='100' stroke-dasharray='100' d='"
    );
    for row in 0..rows {
        _ = write!(svg, "M{}00 {row}50H{cols}00", 1 - row % 2);
    }
    svg.push_str("'/><g fill='#1d2230'>");
    match list {
        List::Tours(..) => tour(&mut svg, board, with_steps),
        _ => queens(&mut svg, board),
    }
    svg + "</g></svg>"
}

/// As one element, which a browser lays out several times as fast as one for each.
fn queens(svg: &mut String, queens: &[Square]) {
    svg.push_str("<path d='");
    for Square { row, col } in queens {
        _ = write!(svg, "M{col}00 {row}00{}", PieceKind::Queen.outline());
    }
    svg.push_str("'/>");
}

fn tour(svg: &mut String, path: &[Square], with_steps: bool) {
    let Square { row, col } = path[0];
    let opacity = if with_steps { ".35" } else { "1" };
    _ = write!(
        svg,
        "<g opacity='{opacity}' stroke='#234bb8' stroke-width='8' stroke-linejoin='round'>\
         <circle cx='{col}50' cy='{row}50' r='26' fill='#234bb8'/><polyline fill='none' points='"
    );
    path.iter().for_each(|Square { row, col }| _ = write!(svg, "{col}50,{row}50 "));
    svg.push_str(
        "'/></g><g font-family='sans-serif' font-size='42' font-weight='600' text-anchor='middle'>",
    );
    for (Square { row, col }, step) in path.iter().zip(1u16..).filter(|_| with_steps) {
        _ = write!(svg, "<text x='{col}50' y='{row}65'>{step}</text>");
    }
    svg.push_str("</g>");
}
