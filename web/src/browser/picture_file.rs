//! Saving a drawing, and turning it into pixels.

use super::files;
use gloo_events::EventListener;
use gloo_utils::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

pub fn save_svg(name: &str, svg: &str) {
    files::download(name, "image/svg+xml", svg.as_bytes());
}

pub fn save_png(name: String, svg: &str) {
    paint(
        svg,
        None,
        Box::new(move |pen| {
            let save = Closure::once_into_js(move |png: Blob| files::download_blob(&name, png));
            if let Some(canvas) = pen.and_then(|pen| pen.canvas()) {
                canvas.to_blob(save.unchecked_ref()).ok();
            }
        }),
    );
}

/// Paints the drawing on a canvas of `size`, or else of the size that it states. `done` gets `None` if the browser cannot.
pub fn paint(
    svg: &str,
    size: Option<(u32, u32)>,
    done: Box<dyn FnOnce(Option<CanvasRenderingContext2d>)>,
) {
    let Ok(image) = HtmlImageElement::new() else { return done(None) };
    let loaded = image.clone();
    EventListener::once(&image, "load", move |_| done(on_canvas(&loaded, size).ok())).forget();
    image.set_src(&format!(
        "data:image/svg+xml,{}",
        String::from(js_sys::encode_uri_component(svg))
    ));
}

fn on_canvas(
    image: &HtmlImageElement,
    size: Option<(u32, u32)>,
) -> Result<CanvasRenderingContext2d, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let (width, height) = size.unwrap_or((image.width(), image.height()));
    canvas.set_width(width);
    canvas.set_height(height);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.draw_image_with_html_image_element_and_dw_and_dh(
        image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    Ok(pen)
}
