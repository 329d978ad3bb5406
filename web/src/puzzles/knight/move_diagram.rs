//! The knight's eight moves, numbered around its square.

use yew::prelude::*;

/// `moves` are (Δrow, Δcolumn), in the order tried. A screen reader needs them in words as well.
pub fn move_diagram(moves: [(i16, i16); 8]) -> Html {
    let rank = |((down, across), place): ((i16, i16), usize)| {
        html! { <b style={format!("grid-area:{}/{}", down + 3, across + 3)}>{ place }</b> }
    };
    html! { <div class="move-diagram" aria-hidden="true"><i />{ for moves.into_iter().zip(1..).map(rank) }</div> }
}
