//! The page's own SVG, with its styles and transforms written out.

use super::style::{Style, number, paint};
use html_escape::encode_text;
use std::fmt::Write;
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgGraphicsElement};

const GEOMETRY: [&str; 10] = ["d", "points", "x", "y", "width", "height", "rx", "cx", "cy", "r"];

pub fn add(svg: &mut String, shape: &Element, style: &Style) {
    let Some(matrix) = shape.dyn_ref().and_then(SvgGraphicsElement::get_screen_ctm) else { return };
    let tag = shape.tag_name();
    let mut start = format!(
        "<{tag} transform='matrix({:.4} {:.4} {:.4} {:.4} {:.1} {:.1})'",
        matrix.a(),
        matrix.b(),
        matrix.c(),
        matrix.d(),
        matrix.e(),
        matrix.f()
    );
    for name in GEOMETRY {
        if let Some(value) = shape.get_attribute(name) {
            _ = write!(start, " {name}='{value}'");
        }
    }
    let painted =
        |part| paint(part, &style.get(part), number(&style.get(&format!("{part}-opacity"))));
    let fill = painted("fill").unwrap_or("fill='none'".to_owned());
    let scale = if style.get("vector-effect") == "none" { 1.0 } else { f64::from(matrix.a()) };
    let stroke = painted("stroke").map(|stroke| {
        let [cap, join, dashes] = ["stroke-linecap", "stroke-linejoin", "stroke-dasharray"].map(|property| style.get(property).replace("px", ""));
        let width = number(&style.get("stroke-width")) / scale;
        format!("{stroke} stroke-width='{width:.2}' stroke-linecap='{cap}' stroke-linejoin='{join}' stroke-dasharray='{dashes}'")
    });
    if tag != "text" {
        _ = write!(
            svg,
            "{start} {fill} fill-rule='{}' {}/>",
            style.get("fill-rule"),
            stroke.unwrap_or_default()
        );
        return;
    }
    // Slide programs know neither `dominant-baseline` nor `paint-order`, so a halo is a text of its own.
    let size = number(&style.get("font-size"));
    let words = shape.text_content().unwrap_or_default();
    for ink in stroke.into_iter().chain([fill]) {
        _ = write!(
            svg,
            "{start} dy='{:.1}' text-anchor='{}' {} {ink}>{}</text>",
            size * 0.35,
            style.get("text-anchor"),
            style.font(size),
            encode_text(&words)
        );
    }
}
