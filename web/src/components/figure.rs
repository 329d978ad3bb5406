//! Tells apart the boards of one page.

use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct FigureName(pub String);

/// A board in `content` begins its own name with `name`.
pub fn in_figure(name: String, content: Html) -> Html {
    html! { <ContextProvider<FigureName> context={FigureName(name)}>{ content }</ContextProvider<FigureName>> }
}
