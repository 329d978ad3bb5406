//! Copies a part of the page as plain SVG, which slide programs can open. It reads what the browser
//! has laid out, so it serves every puzzle. It knows the CSS that our pictures use, and no more.

mod boxes;
mod shapes;
mod style;
mod words;

use super::dom;
use std::fmt::Write;
use style::Style;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, Node, SvgElement};

const LEFT_OUT: &str = ".unseen, .stage-foot, .board > button, .slot-pad, .item-keys";
/// While it is set on the root, nothing is on its way from one place to another.
pub const STILL_ATTRIBUTE: &str = "data-copying";
const PADDING: f64 = 6.0;

/// In pixels of the window.
#[derive(Clone, Copy)]
struct Area {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl Area {
    fn of(bounds: &web_sys::DomRect) -> Self {
        Self { x: bounds.x(), y: bounds.y(), width: bounds.width(), height: bounds.height() }
    }

    fn inset(self, by: f64) -> Self {
        Self {
            x: self.x + by,
            y: self.y + by,
            width: self.width - 2.0 * by,
            height: self.height - 2.0 * by,
        }
    }

    fn attributes(self) -> String {
        format!(
            "x='{:.1}' y='{:.1}' width='{:.1}' height='{:.1}'",
            self.x, self.y, self.width, self.height
        )
    }
}

/// The drawing's longer side is `pixels` long.
pub fn copy(part: &Element, pixels: f64) -> String {
    let root = gloo_utils::document_element();
    let was_still = root.has_attribute(STILL_ATTRIBUTE);
    dom::set_root_attribute(STILL_ATTRIBUTE, "");
    let area = Area::of(&part.get_bounding_client_rect()).inset(-PADDING);
    let scale = pixels / area.width.max(area.height);
    let paper = Style::of(&root, "").map(|style| style.get("--card")).unwrap_or_default();
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{:.0}' height='{:.0}' viewBox='{:.1} {:.1} {:.1} {:.1}'><rect {} fill='{paper}'/>",
        area.width * scale,
        area.height * scale,
        area.x,
        area.y,
        area.width,
        area.height,
        area.inset(-2.0).attributes(),
    );
    add_element(&mut svg, part);
    if !was_still {
        root.remove_attribute(STILL_ATTRIBUTE).ok();
    }
    svg + "</svg>"
}

fn add_element(svg: &mut String, element: &Element) {
    let Some(style) = Style::of(element, "") else { return };
    if style.get("display") == "none" || element.matches(LEFT_OUT).unwrap_or(false) {
        return;
    }
    let is_faint = style.get("opacity") != "1";
    if is_faint {
        _ = write!(svg, "<g opacity='{}'>", style.get("opacity"));
    }
    if element.is_instance_of::<SvgElement>()
        && element.tag_name() != "svg"
        && element.tag_name() != "g"
    {
        shapes::add(svg, element, &style);
    } else {
        add_box(svg, element, &style);
    }
    if is_faint {
        svg.push_str("</g>");
    }
}

fn add_box(svg: &mut String, element: &Element, style: &Style) {
    let area = Area::of(&element.get_bounding_client_rect());
    boxes::add(svg, area, style);
    if let Some(Ok(pixels)) = element.dyn_ref().map(HtmlCanvasElement::to_data_url) {
        _ = write!(svg, "<image {} href='{pixels}'/>", area.attributes());
    }
    let clips = style.get("overflow-x") != "visible";
    if clips {
        let id = svg.len();
        _ = write!(
            svg,
            "<clipPath id='c{id}'><rect {} rx='{:.1}'/></clipPath><g clip-path='url(#c{id})'>",
            area.attributes(),
            boxes::radius(area, style)
        );
    }
    boxes::add_mark(svg, element, area, "::before");
    let mut raised = Vec::new();
    for child in std::iter::successors(element.first_child(), Node::next_sibling) {
        match child.dyn_ref::<Element>() {
            Some(child)
                if Style::of(child, "").is_some_and(|style| style.get("z-index") != "auto") =>
            {
                raised.push(child.clone())
            }
            Some(child) => add_element(svg, child),
            None => words::add(svg, &child, style),
        }
    }
    raised.iter().for_each(|child| add_element(svg, child));
    boxes::add_mark(svg, element, area, "::after");
    if clips {
        svg.push_str("</g>");
    }
}
