//! Saving one drawing.

use crate::browser::files;
use gloo_events::EventListener;
use gloo_utils::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

pub fn save_svg(name: &str, svg: &str) {
    files::download(name, "image/svg+xml", svg.as_bytes());
}

/// The browser paints the drawing at the size that it states.
pub fn save_png(name: String, svg: &str) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    let loaded = image.clone();
    EventListener::once(&image, "load", move |_| _ = paint(name, &loaded)).forget();
    image.set_src(&format!("data:image/svg+xml,{}", svg.replace('#', "%23")));
    Ok(())
}

fn paint(name: String, image: &HtmlImageElement) -> Result<(), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.width());
    canvas.set_height(image.height());
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element(image, 0.0, 0.0)?;
    let save = Closure::once_into_js(move |png: Blob| files::download_blob(&name, png));
    canvas.to_blob(save.unchecked_ref())
}
