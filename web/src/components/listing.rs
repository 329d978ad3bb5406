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
    let nearest = body.scroll_top().min(top - margin).max(lowest);
    // After a jump, the lines around it are needed too.
    let is_far = (nearest - body.scroll_top()).abs() > 3 * margin;
    body.set_scroll_top(if is_far { top - body.client_height() / 2 } else { nearest });
}
