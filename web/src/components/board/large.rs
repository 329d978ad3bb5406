//! A large board's numbers are painted on a canvas, and its grid catches up a few rows at a time.
//! Making a thousand labelled squares at once would stall the page.

use super::{Cell, Picture, Piece, abbreviated};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// A board with more squares than this is large.
pub const MOST_SQUARES: usize = 400;
const ROWS_AT_A_TIME: usize = 6;
/// The canvas's pixels to a square.
pub const PIXELS: u16 = 32;

pub type RowCells = Vec<(Cell, Option<Piece>)>;

/// The rows that the grid shows.
#[derive(Default)]
pub struct GridRows {
    pub rows: Vec<RowCells>,
    /// Where to go on, so that no row waits for ever while the picture keeps changing.
    next: usize,
}

impl GridRows {
    /// Returns whether any row is still out of date.
    pub fn catch_up(&mut self, picture: &Picture) -> bool {
        let wanted = picture.rows();
        if picture.size.area() <= MOST_SQUARES {
            self.rows = wanted;
            return false;
        }
        let is_same_size = self.rows.len() == wanted.len()
            && self.rows.iter().all(|row| row.is_empty() || row.len() == wanted[0].len());
        if !is_same_size {
            *self = Self { rows: vec![Vec::new(); wanted.len()], next: 0 };
        }
        let in_turn = (0..wanted.len()).map(|offset| (self.next + offset) % wanted.len());
        let stale: Vec<usize> = in_turn.filter(|&row| self.rows[row] != wanted[row]).collect();
        for &row in stale.iter().take(ROWS_AT_A_TIME) {
            self.rows[row] = wanted[row].clone();
            self.next = row + 1;
        }
        stale.len() > ROWS_AT_A_TIME
    }
}

pub fn paint_numbers(canvas: &HtmlCanvasElement, picture: &Picture) -> Option<()> {
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    pen.set_font("600 13px system-ui, sans-serif");
    pen.set_fill_style_str("#1d2230");
    pen.set_text_align("center");
    pen.set_text_baseline("middle");
    for (square, cell) in picture.size.squares().zip(&picture.cells) {
        if let Some(number) = cell.number() {
            let middle = |index: u16| f64::from(index * PIXELS + PIXELS / 2);
            pen.fill_text(&abbreviated(number), middle(square.col), middle(square.row)).ok()?;
        }
    }
    Some(())
}

#[test]
fn the_grid_ends_up_with_every_row() {
    let (mut grid, mut picture) = (GridRows::default(), Picture::empty(solver::Size::square(32)));
    for step in [1, 2] {
        picture.cells.iter_mut().for_each(|cell| cell.step = Some(step));
        assert_eq!(
            std::iter::repeat_with(|| grid.catch_up(&picture)).position(|is_behind| !is_behind),
            Some(5)
        );
        assert_eq!(grid.rows, picture.rows());
    }
}
