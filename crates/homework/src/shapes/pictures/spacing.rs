//! Pictures whose empty squares are spaces, so that only the queens' distances tell their columns.

use super::legend::{as_char, is_plain};
use super::stack::{self, Squares};
use crate::lines::glyphs::{is_padding, is_queen};
use crate::lines::sheet::{Look, Pictures};
use crate::options::{MAX_SIDE, Puzzle, Shape};
use crate::shapes::offer::Offer;
use crate::table::{SAMPLE, Table};
use crate::tally::{Tally, usual};

/// `ruler` is the number of columns that a ruler above the picture counts.
pub(crate) fn offer<'a>(
    pictures: &Pictures,
    rows: &Table,
    ruler: Option<usize>,
    blank: &Offer<'a>,
) -> Option<Offer<'a>> {
    if !blank.clues.options.allows(Puzzle::Queens, Shape::Grids) {
        return None;
    }
    let look = |row: usize| rows.first_value(row) as usize;
    let sample: Vec<&Look> =
        rows.all().take(SAMPLE).map(|row| &pictures.looks[look(row)]).collect();
    let queen = blank.clues.options.queen.or_else(|| queen_glyph(&sample))?;
    let places: Vec<Vec<usize>> = pictures.looks.iter().map(|look| places(look, queen)).collect();
    let has_queen = |row: usize| !places[look(row)].is_empty();
    let all_places = || rows.all().flat_map(|row| places[look(row)].iter().copied());
    let left = all_places().min()?;
    let pitch = all_places().fold(0, |pitch, place| gcd(pitch, place - left)).max(1);
    let span = (all_places().max()? - left) / pitch + 1;
    let drawn = sample.iter().filter(|look| look.text.contains(&queen));
    // Where every square has a cell, a board that looks too wide is too wide.
    if span < 4 || usual(drawn.map(|look| look.cells.len())) >= span {
        return None;
    }
    let kept = stack::kept_rows(rows, &has_queen);
    let height = usual(kept.blocks().iter().map(|block| block.len()));
    let own = if height.is_multiple_of(span) { span } else { height };
    let n = ruler.filter(|ruler| ruler.abs_diff(own) <= 1).unwrap_or(own);
    if span > n || n > span + 2 || n > MAX_SIDE.into() {
        return None;
    }
    let to_squares = |places: &Vec<usize>| Squares {
        width: n,
        queens: places.iter().map(|place| place.saturating_sub(left) / pitch).collect(),
    };
    let squares: Vec<Squares> = places.iter().map(to_squares).collect();
    let mut offer = blank.start(Puzzle::Queens, Shape::Grids);
    offer.reading.queen = Some(queen);
    stack::add_boards(&mut offer, &kept, &squares, &|_| true);
    Some(offer)
}

/// A glyph that always means a queen, or the one that stands once in the most rows.
fn queen_glyph(sample: &[&Look]) -> Option<char> {
    let mut once = Tally::default();
    for look in sample {
        let marks = look.text.iter().filter(|&&c| !is_padding(c) && !c.is_ascii_digit());
        for (glyph, count) in Tally::of(marks.map(|&c| c as i32)).0 {
            if is_queen(glyph) && glyph != 'q' as i32 {
                return Some(as_char(glyph));
            }
            once.add(glyph, usize::from(count == 1 && !is_plain(glyph)));
        }
    }
    once.commonest().map(as_char)
}

/// How far each queen stands from the start of the line. A rule in her glyph has none.
fn places(look: &Look, queen: char) -> Vec<usize> {
    let places: Vec<usize> = (0..look.text.len()).filter(|&at| look.text[at] == queen).collect();
    if places.len() > 2 && !is_queen(queen as i32) { Vec::new() } else { places }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
