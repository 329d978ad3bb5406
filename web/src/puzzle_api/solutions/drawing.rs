//! A finished board as SVG text: the same for the gallery, the handout and a saved picture.

use solver::{Size, Square};
use std::fmt::Write;

/// A saved picture's longer side, in pixels.
const PIXELS: u32 = 1200;

/// `content` is drawn at 100 units a square. It must hold nothing but numbers and fixed markup,
/// since the page inserts it as it is.
pub fn svg(size: Size, content: &str) -> String {
    let Size { rows, cols } = size;
    let [width, height] =
        [cols, rows].map(|side| u32::from(side) * PIXELS / u32::from(rows.max(cols)));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {cols}00 {rows}00' aria-hidden='true'>\
         <rect width='{cols}00' height='{rows}00' fill='#f0e9d8'/><g fill='#1d2230'>{content}</g></svg>"
    )
}

pub fn chequer(Size { rows, cols }: Size) -> String {
    let mut svg =
        String::from("<path stroke='#cfbb98' stroke-width='100' stroke-dasharray='100' d='");
    for row in 0..rows {
        _ = write!(svg, "M{}00 {row}50H{cols}00", 1 - row % 2);
    }
    svg + "'/>"
}

pub fn add_path(svg: &mut String, path: &[Square], with_steps: bool) {
    let Square { row, col } = path[0];
    let numbered = if with_steps { path.len() } else { 0 };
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
    for (Square { row, col }, step) in path.iter().zip(1u16..).take(numbered) {
        _ = write!(svg, "<text x='{col}50' y='{row}65'>{step}</text>");
    }
    svg.push_str("</g>");
}
