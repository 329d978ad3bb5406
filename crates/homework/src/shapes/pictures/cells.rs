//! Pictures in which every square has a glyph, or a field between bars or commas.

use super::legend::{Legend, as_char};
use super::margins::Margins;
use super::stack::{self, Squares};
use crate::lines::glyphs::{BLANK, is_padding, is_queen};
use crate::lines::sheet::{Look, Pictures};
use crate::options::{Puzzle, Shape};
use crate::report::Question;
use crate::shapes::offer::Offer;
use crate::table::{HEADING, SAMPLE, Table};
use crate::tally::is_uniform;

/// What a kind of row is to this picture.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Row,
    /// One glyph all along: an empty row, or a rule.
    Flat,
    Damaged,
    Other,
}

pub(crate) fn offer<'a>(pictures: &Pictures, rows: &Table, blank: &Offer<'a>) -> Option<Offer<'a>> {
    if !blank.clues.options.allows(Puzzle::Queens, Shape::Grids) {
        return None;
    }
    let look = |row: usize| rows.first_value(row) as usize;
    let whole = rows.all().take(SAMPLE).map(|row| &pictures.looks[look(row)].cells[..]);
    let whole: Vec<&[i32]> = whole.filter(|cells| !cells.is_empty()).collect();
    let margins = Margins::of(&whole);
    let sample: Vec<&[i32]> = whole.iter().map(|cells| margins.inside(cells)).collect();
    let legend = Legend::of(&sample, blank.clues.options.queen)?;
    // Rules such as `--- 3 ---` look like rows, but never stand together.
    let are_apart = rows.all().skip(1).all(|row| rows.gap(row) >= HEADING);
    if are_apart && rows.len() > 1 && !legend.queen.is_some_and(is_queen) {
        return None;
    }
    let cells: Vec<&[i32]> =
        pictures.looks.iter().map(|look| margins.inside(&look.cells)).collect();
    let queens_in = |cells: &[i32]| cells.iter().filter(|&&cell| legend.is_queen(cell)).count();
    let mixed = || sample.iter().filter(|cells| !is_uniform(cells));
    let is_sparing = mixed().count() >= legend.width && mixed().all(|cells| queens_in(cells) <= 1);
    let parts: Vec<Part> = (pictures.looks.iter().zip(&cells))
        .map(|(look, cells)| part(&legend, look, cells, is_sparing))
        .collect();
    // A row of the empty glyph is a rule if the rows with queens make whole boards without it.
    let drawn = rows.all().filter(|&row| parts[look(row)] == Part::Row).count();
    let has_rules = is_sparing && drawn.is_multiple_of(legend.width);
    let is_empty_row = |row: usize| {
        let own = cells[look(row)];
        let is_alike = |other: &usize| *other < rows.len() && cells[look(*other)] == own;
        let above = (0..row).rev().take(2).take_while(is_alike).count();
        let is_stacked = above + (row + 1..row + 3).take_while(is_alike).count() >= 2;
        legend.knows(own[0])
            && own.len() == legend.width
            && (is_stacked || (!has_rules && own[0] != BLANK))
    };
    let mut offer = blank.start(Puzzle::Queens, Shape::Grids);
    for row in rows.all().filter(|&row| parts[look(row)] == Part::Damaged) {
        offer.cannot_read(rows.line(row));
    }
    let squares: Vec<Squares> = cells.iter().map(|cells| squares(&legend, cells)).collect();
    stack::add_boards(&mut offer, rows, &squares, &|row| match parts[look(row)] {
        Part::Row => true,
        Part::Flat => is_empty_row(row),
        Part::Damaged | Part::Other => false,
    });
    offer.reading.queen = legend.queen.map(as_char);
    if let (Some(rival), Some(queen)) = (legend.rival, legend.queen) {
        offer.question = Some(Question::Queen(as_char(rival), as_char(queen)));
    }
    Some(offer)
}

fn part(legend: &Legend, look: &Look, cells: &[i32], is_sparing: bool) -> Part {
    if cells.is_empty() {
        let marks = || look.text.iter().filter(|&&c| !is_padding(c)).map(|&c| c as i32);
        let known = marks().filter(|&cell| legend.knows(cell)).count();
        let is_like_a_row = known >= 3 && known.abs_diff(legend.width) <= 2;
        return if is_like_a_row { Part::Damaged } else { Part::Other };
    }
    let has_queen = cells.iter().any(|&cell| legend.is_queen(cell));
    // A rule may be drawn in the queen's own glyph.
    if is_uniform(cells) && (!has_queen || (cells.len() > 2 && is_sparing)) {
        return Part::Flat;
    }
    let known = cells.iter().filter(|&&cell| legend.knows(cell)).count();
    if known == cells.len() {
        // `q` may have been typed to quit.
        let is_row =
            (has_queen && cells != ['q' as i32]) || cells.len().abs_diff(legend.width) <= 1;
        return if is_row { Part::Row } else { Part::Other };
    }
    match (has_queen && known * 2 >= cells.len(), cells.len() == legend.width) {
        (true, true) => Part::Row,
        (true, false) => Part::Damaged,
        (false, _) => Part::Other,
    }
}

fn squares(legend: &Legend, cells: &[i32]) -> Squares {
    let queens = (0..cells.len()).filter(|&col| legend.is_queen(cells[col]));
    Squares { width: cells.len(), queens: queens.collect() }
}
