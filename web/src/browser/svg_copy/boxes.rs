//! Backgrounds, borders and outlines.

use super::Area;
use super::style::{Style, number, paint};
use std::fmt::Write;
use web_sys::Element;

pub fn radius(area: Area, style: &Style) -> f64 {
    let (side, radius) = (area.width.min(area.height), style.get("border-top-left-radius"));
    if radius.ends_with('%') {
        side * number(&radius) / 100.0
    } else {
        number(&radius).min(side / 2.0)
    }
}

pub fn add(svg: &mut String, area: Area, style: &Style) {
    let rounded =
        |area: Area| format!("rect {} rx='{:.1}'", area.attributes(), radius(area, style));
    // Hatching becomes a wash of its colour.
    let image = style.get("background-image");
    let fills = [
        paint("fill", &style.get("background-color"), 1.0),
        paint("fill", &image, if image.starts_with("repeating") { 0.55 } else { 1.0 }),
    ];
    for fill in fills.into_iter().flatten() {
        _ = write!(svg, "<{} {fill}/>", polygon(area, style).unwrap_or_else(|| rounded(area)));
    }
    let mut add_line = |shape: String, colour: String, width: f64, is_dashed: bool| {
        if let Some(stroke) = paint("stroke", &colour, 1.0).filter(|_stroke| width > 0.0) {
            let dashes = if is_dashed { " stroke-dasharray='4 3'" } else { "" };
            _ = write!(svg, "<{shape} fill='none' {stroke} stroke-width='{width:.1}'{dashes}/>");
        }
    };
    let widths = ["top", "right", "bottom", "left"]
        .map(|side| (side, style.pixels(&format!("border-{side}-width"))));
    let is_dashed = |property: &str| matches!(style.get(property).as_str(), "dashed" | "dotted");
    if widths.iter().all(|side| side.1 == widths[0].1) {
        let width = widths[0].1;
        add_line(
            rounded(area.inset(width / 2.0)),
            style.get("border-top-color"),
            width,
            is_dashed("border-top-style"),
        );
    } else {
        for (index, (side, width)) in widths.into_iter().enumerate() {
            let Area { x, y, width: across, height: down } = area;
            let (left, top, right, bottom) = (
                x + width / 2.0,
                y + width / 2.0,
                x + across - width / 2.0,
                y + down - width / 2.0,
            );
            let [from_x, from_y, by_x, by_y] = [
                [x, top, across, 0.0],
                [right, y, 0.0, down],
                [x, bottom, across, 0.0],
                [left, y, 0.0, down],
            ][index];
            let line = format!("path d='M{from_x:.1} {from_y:.1}l{by_x:.1} {by_y:.1}'");
            add_line(
                line,
                style.get(&format!("border-{side}-color")),
                width,
                is_dashed(&format!("border-{side}-style")),
            );
        }
    }
    if style.get("outline-style") != "none" {
        let width = style.pixels("outline-width");
        let ring = area.inset(-style.pixels("outline-offset") - width / 2.0);
        add_line(rounded(ring), style.get("outline-color"), width, is_dashed("outline-style"));
    }
    // A shadow with a spread is a ring: "colour x y blur spread".
    let shadow = style.get("box-shadow");
    if let Some(spread) =
        shadow.split_once(") ").and_then(|(_, lengths)| lengths.split(' ').nth(3)).map(number)
    {
        add_line(rounded(area), shadow.clone(), 2.0 * spread, false);
    }
}

/// A mark that CSS lays over a box.
pub fn add_mark(svg: &mut String, element: &Element, within: Area, pseudo_element: &str) {
    let Some(style) = Style::of(element, pseudo_element) else { return };
    if style.get("content") != "none" && style.get("position") == "absolute" {
        let [left, top, width, height] =
            ["left", "top", "width", "height"].map(|property| style.pixels(property));
        add(svg, Area { x: within.x + left, y: within.y + top, width, height }, &style);
    }
}

/// The shape of a box that is clipped to a polygon in percentages.
fn polygon(area: Area, style: &Style) -> Option<String> {
    let clip = style.get("clip-path");
    let mut points = String::new();
    for corner in clip.strip_prefix("polygon(")?.split(", ") {
        let (x, y) = corner.split_once(' ')?;
        _ = write!(
            points,
            "{:.1},{:.1} ",
            area.x + area.width * number(x) / 100.0,
            area.y + area.height * number(y) / 100.0
        );
    }
    Some(format!("polygon points='{points}'"))
}
