//! Saving the board or the tree that is on show.

use crate::browser::{picture_file, svg_copy};
use crate::components::named_button;
use messages::{Locale, phrases};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// The longer side of a saved picture, in pixels.
const PIXELS: f64 = 2000.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Board,
    Tree,
}

impl Subject {
    pub fn name(self, locale: Locale) -> &'static str {
        if self == Self::Board { board(locale) } else { tree(locale) }
    }

    pub fn file_name(self, extension: &str) -> String {
        format!("{}.{extension}", if self == Self::Board { "board" } else { "tree" })
    }

    /// Of a large tree, only the part in its window is drawn.
    fn element(self) -> Option<Element> {
        match self {
            Self::Board => in_sight("main :is(.board, .slots)"),
            Self::Tree => in_sight(".tree-figure.complete").or_else(|| in_sight("[role=tree]")),
        }
    }
}

/// The first match that is shown, and that has not been scrolled past.
pub fn in_sight(selector: &str) -> Option<Element> {
    let all = gloo_utils::document().query_selector_all(selector).ok()?;
    let mut elements =
        (0..all.length()).filter_map(|index| all.item(index)?.dyn_into::<Element>().ok());
    elements.find(|element| element.get_bounding_client_rect().bottom() > 0.0)
}

pub fn save_buttons(locale: Locale, subject: Subject) -> Html {
    let save = |format: &'static str| {
        let action = Callback::from(move |()| {
            let Some(svg) = subject.element().map(|element| svg_copy::copy(&element, PIXELS))
            else {
                return;
            };
            if format == "SVG" {
                picture_file::save_svg(&subject.file_name("svg"), &svg);
            } else {
                picture_file::save_png(subject.file_name("png"), &svg);
            }
        });
        named_button(
            "",
            Some(&save_as(locale, &subject.name(locale), &format)),
            format.into(),
            Some(action),
        )
    };
    html! {
        <div class={classes!("row", if subject == Subject::Board { "save-board" } else { "save-tree" })}>
            <span>{ save_picture(locale, &subject.name(locale)) }</span>
            { save("SVG") }
            { save("PNG") }
        </div>
    }
}

phrases! {
    board: "the board", "棋盘";
    tree: "the tree", "搜索树";
    save_picture(subject): "Save {subject}", "保存{subject}图片";
    save_as(subject, format): "Save {subject} as {format}", "把{subject}保存为 {format}";
}
