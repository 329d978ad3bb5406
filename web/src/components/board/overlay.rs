//! The pieces and lines, drawn over the squares at 100 units a square.

use super::{Picture, Piece, Standing, Stroke, StrokeKind};
use solver::Square;
use std::fmt::Write;
use yew::prelude::*;

/// `dragged` is a piece's own square and the one that it is being held over.
pub fn overlay(picture: &Picture, dragged: Option<(Square, Square)>) -> Html {
    let view_box = format!("0 0 {}00 {}00", picture.size.cols, picture.size.rows);
    let band = picture.band.map(|(from, to)| {
        let outline =
            format!("M{}00 {}00H{}00V{}00H{0}00Z", from.col, from.row, to.col + 1, to.row + 1);
        html! { <path class="band" d={outline} /> }
    });
    let pieces = picture.pieces.iter().map(|&shown| {
        let held = dragged.filter(|&(from, _)| from == shown.square).map(|(_, over)| over);
        piece(Piece { square: held.unwrap_or(shown.square), ..shown })
    });
    html! {
        <svg class="overlay" viewBox={view_box} aria-hidden="true">
            { band }
            <g>{ for picture.strokes.iter().map(stroke) }</g>
            <g>{ for pieces }</g>
        </svg>
    }
}

fn piece(piece: Piece) -> Html {
    let standing = match piece.standing {
        Standing::Placed => "piece",
        Standing::Fixed => "piece fixed",
        Standing::Ghost => "piece ghost",
    };
    html! {
        <g
            key={piece.key}
            class={classes!(standing, piece.in_conflict.then_some("conflict"))}
            style={format!("transform:translate({}00px,{}00px)", piece.square.col, piece.square.row)}
        >
            if piece.standing == Standing::Fixed {
                <rect x="5" y="5" width="90" height="90" rx="12" />
            }
            <path d={piece.kind.outline()} />
        </g>
    }
}

fn stroke(stroke: &Stroke) -> Html {
    let mut points = String::new();
    for square in &stroke.squares {
        let _ = write!(points, "{}50,{}50 ", square.col, square.row);
    }
    let class = match stroke.kind {
        StrokeKind::Attack => "attack",
        StrokeKind::Path => "path",
        StrokeKind::Guide => "guide",
    };
    html! { <polyline {class} {points} /> }
}
