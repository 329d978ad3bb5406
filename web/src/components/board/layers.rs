//! What is drawn under and over the squares, at 100 units a square.

use super::{Mark, Picture, Piece, Standing, Stroke, StrokeKind};
use solver::{Size, Square};
use std::fmt::Write;
use yew::prelude::*;

/// The chequer, and the paths that the squares' numbers lie on.
pub fn underlay(picture: &Picture) -> Html {
    // Every second row and every second column. Where two cross, they cancel.
    let Size { rows, cols } = picture.size;
    let mut dark = String::new();
    for row in (1..rows).step_by(2) {
        let _ = write!(dark, "M0 {row}00h{cols}00v100H0z");
    }
    for col in (1..cols).step_by(2) {
        let _ = write!(dark, "M{col}00 0v{rows}00h100V0z");
    }
    html! {
        <svg class="underlay" viewBox={view_box(picture)} aria-hidden="true">
            <path class="dark" fill-rule="evenodd" d={dark} />
            { strokes(picture, true) }
        </svg>
    }
}

/// `dragged` is a piece's own square and the one that it is being held over.
pub fn overlay(picture: &Picture, dragged: Option<(Square, Square)>) -> Html {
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
        <svg class="overlay" viewBox={view_box(picture)} aria-hidden="true">
            <path class="free" d={marks(picture, Mark::Free, "h0")} />
            <path class="pruned" d={marks(picture, Mark::Pruned, "m-11-11l22 22m0-22l-22 22")} />
            { band.unwrap_or_default() }
            { strokes(picture, false) }
            <g>{ for pieces }</g>
        </svg>
    }
}

fn view_box(picture: &Picture) -> String {
    format!("0 0 {}00 {}00", picture.size.cols, picture.size.rows)
}

/// One path that draws `shape` from the middle of each square with this mark.
fn marks(picture: &Picture, mark: Mark, shape: &str) -> String {
    let mut path = String::new();
    for (Square { row, col }, cell) in picture.size.squares().zip(&picture.cells) {
        if cell.mark == Some(mark) {
            let _ = write!(path, "M{col}50 {row}50{shape}");
        }
    }
    path
}

fn strokes(picture: &Picture, are_paths: bool) -> Html {
    let is_wanted = |stroke: &&Stroke| (stroke.kind == StrokeKind::Path) == are_paths;
    html! { <g>{ for picture.strokes.iter().filter(is_wanted).map(stroke) }</g> }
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
            <path d={piece.kind.outline} />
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
