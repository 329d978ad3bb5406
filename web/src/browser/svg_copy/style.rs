//! An element's computed style, in the terms that SVG takes.

use web_sys::{CssStyleDeclaration, Element};

pub struct Style {
    computed: CssStyleDeclaration,
    /// Computed lengths leave out CSS `zoom`, and measured ones do not.
    zoom: f64,
}

impl Style {
    pub fn of(element: &Element, pseudo_element: &str) -> Option<Self> {
        let computed = gloo_utils::window()
            .get_computed_style_with_pseudo_elt(element, pseudo_element)
            .ok()??;
        let zoom =
            js_sys::Reflect::get(element, &"currentCSSZoom".into()).ok()?.as_f64().unwrap_or(1.0);
        Some(Self { computed, zoom })
    }

    pub fn get(&self, property: &str) -> String {
        self.computed.get_property_value(property).unwrap_or_default()
    }

    pub fn pixels(&self, property: &str) -> f64 {
        number(&self.get(property)) * self.zoom
    }

    pub fn font(&self, size: f64) -> String {
        let family =
            if self.get("font-family").contains("mono") { "monospace" } else { "sans-serif" };
        format!(
            "font-family='{family}' font-size='{size:.1}' font-weight='{}' font-style='{}'",
            self.get("font-weight"),
            self.get("font-style")
        )
    }
}

/// The number that the text begins with, or 0.
pub fn number(text: &str) -> f64 {
    let number = js_sys::parse_float(text);
    if number.is_nan() { 0.0 } else { number }
}

/// The attributes that paint `part` (a fill or a stroke) in the first colour that `value` names.
/// `None` if there is none, or it is clear.
pub fn paint(part: &str, value: &str, opacity: f64) -> Option<String> {
    let (_, rest) = value.split_once("rgb")?;
    let (channels, _) = rest.split_once('(')?.1.split_once(')')?;
    let channels: Vec<f64> = channels.split(',').map(number).collect();
    let [red, green, blue, ..] = channels[..] else { return None };
    let opacity = opacity * channels.get(3).unwrap_or(&1.0);
    (opacity > 0.0).then(|| {
        format!("{part}='rgb({red:.0},{green:.0},{blue:.0})' {part}-opacity='{opacity:.2}'")
    })
}
