//! What the panes that show code share.

use crate::browser::dom;
use listings::Token;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

pub fn coloured(token: Token, text: &str) -> Html {
    let class = match token {
        Token::Plain => return Html::from(text),
        Token::Keyword => "keyword",
        Token::Number | Token::Text => "literal",
        Token::Comment => "comment",
    };
    html! { <span {class}>{ text }</span> }
}

/// Scrolls the pane alone: `scrollIntoView` would move the page, and an embed's host too.
pub fn reveal_current_line(body: &NodeRef) {
    let Some(body) = body.cast::<Element>() else { return };
    let Some(line) = dom::find(&body, "[aria-current]").map(JsCast::unchecked_into::<HtmlElement>)
    else {
        return;
    };
    let (top, margin) = (line.offset_top(), line.offset_height());
    let lowest = top + 2 * margin - body.client_height();
    body.set_scroll_top(body.scroll_top().min(top - margin).max(lowest));
}
