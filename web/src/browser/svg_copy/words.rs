//! Text, line by line as the browser has broken it.

use super::Area;
use super::style::{Style, paint};
use html_escape::encode_text;
use std::fmt::Write;
use web_sys::Node;

/// Where the baseline lies in a line of text, from its top.
const ASCENT: f64 = 0.8;

pub fn add(svg: &mut String, node: &Node, style: &Style) {
    let (size, Some(ink)) = (style.pixels("font-size"), paint("fill", &style.get("color"), 1.0))
    else {
        return;
    };
    let decoration = style.get("text-decoration-line");
    for (line, area) in lines(node, style.get("letter-spacing") != "normal").unwrap_or_default() {
        // The stated length keeps words apart where the reader's fonts differ from ours.
        _ = write!(
            svg,
            "<text x='{:.1}' y='{:.1}' textLength='{:.1}' {} {ink} text-decoration='{decoration}'>{}</text>",
            area.x,
            area.y + area.height * ASCENT,
            area.width,
            style.font(size),
            encode_text(&line)
        );
    }
}

/// Letters that are spaced out each stand alone.
fn lines(node: &Node, is_spaced_out: bool) -> Option<Vec<(String, Area)>> {
    let range = gloo_utils::document().create_range().ok()?;
    let (mut lines, mut offset, mut gap) = (Vec::<(String, Area)>::new(), 0, "");
    for letter in node.text_content()?.chars() {
        range.set_start(node, offset).ok()?;
        offset += letter.len_utf16() as u32;
        range.set_end(node, offset).ok()?;
        let area = Area::of(&range.get_bounding_client_rect());
        if letter.is_whitespace() || letter.is_control() || area.width == 0.0 {
            gap = " ";
            continue;
        }
        match lines.last_mut() {
            Some((line, so_far))
                if !is_spaced_out && (so_far.y - area.y).abs() < area.height / 2.0 =>
            {
                *line += gap;
                line.push(letter);
                so_far.width = area.x + area.width - so_far.x;
            }
            _ => lines.push((letter.to_string(), area)),
        }
        gap = "";
    }
    Some(lines)
}
