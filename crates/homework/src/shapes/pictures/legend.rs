//! Which glyphs make a picture, and which of them is the queen.

use crate::lines::glyphs::{BLANK, as_number, is_queen, number_cell};
use crate::tally::{Tally, is_uniform, usual};

/// Glyphs that are empty squares unless the picture says otherwise.
const PLAIN: &str = " .-_0·□○◻⬜☐。+,空口";

pub(super) fn as_char(cell: i32) -> char {
    match as_number(cell) {
        Some(number) => char::from_digit(number as u32, 10).unwrap_or('1'),
        None => char::from_u32(cell as u32).unwrap_or('?'),
    }
}

pub(super) fn is_plain(cell: i32) -> bool {
    PLAIN.contains(as_char(cell))
}

/// Queens may be numbered, so all numbers but 0 are one glyph.
fn glyph_of(cell: i32) -> i32 {
    cell.max(number_cell(1))
}

pub(super) struct Legend {
    pub(super) width: usize,
    glyphs: Tally,
    /// `None` when every board is blank.
    pub(super) queen: Option<i32>,
    /// Another glyph that could as well be the queen.
    pub(super) rival: Option<i32>,
}

impl Legend {
    pub(super) fn of(rows: &[&[i32]], chosen: Option<char>) -> Option<Self> {
        let mixed: Vec<&[i32]> = rows.iter().copied().filter(|row| !is_uniform(row)).collect();
        let named = rows.iter().flat_map(|row| row.iter().copied()).find(|&cell| is_queen(cell));
        if named.is_none() && mixed.len() < 3 {
            return Self::of_blank_boards(rows, &mixed);
        }
        let width = usual(if mixed.is_empty() { rows } else { &mixed }.iter().map(|row| row.len()));
        let mut glyphs = Tally::default();
        // The rows in which a glyph stands just once.
        let mut once = Tally::default();
        let mut counted = 0;
        for row in mixed.iter().filter(|row| row.len() == width || row.contains(&BLANK)) {
            for (glyph, count) in Tally::of(row.iter().copied().map(glyph_of)).0 {
                glyphs.add(glyph, count);
                once.add(glyph, usize::from(count == 1));
            }
            counted += 1;
        }
        // A stray word is no part of the legend.
        glyphs.0.retain(|&(glyph, count)| count * 4 > counted || is_queen(glyph));
        let all = || glyphs.0.iter().map(|&(glyph, _)| glyph);
        let marks = || all().filter(|&glyph| !is_plain(glyph));
        let is_lone = |&glyph: &i32| once.count(glyph) * 10 >= counted * 9;
        // Only queens that pile up fill row after row, beside rows that still have a gap.
        let is_piled = |&glyph: &i32| {
            let is_full = |row: &&&[i32]| row.len() == width && is_uniform(row) && row[0] == glyph;
            rows.iter().filter(is_full).count() * 3 > counted
                && mixed.iter().all(|row| row.contains(&glyph))
        };
        let sure = all()
            .find(|&glyph| Some(as_char(glyph)) == chosen)
            .or(named)
            .or_else(|| marks().find(is_piled))
            .or_else(|| marks().find(is_lone))
            .or_else(|| all().find(is_lone));
        if sure.is_some() {
            return Some(Self { width, glyphs, queen: sure, rival: None });
        }
        let count = |&glyph: &i32| glyphs.count(glyph);
        let queen = marks().min_by_key(count).or_else(|| all().min_by_key(count));
        let rival = marks().find(|&glyph| Some(glyph) != queen);
        Some(Self { width, glyphs, queen, rival })
    }

    /// The glyph that fills the most rows, if it fills a board.
    fn of_blank_boards(rows: &[&[i32]], mixed: &[&[i32]]) -> Option<Self> {
        let width = usual(rows.iter().map(|row| row.len()));
        let full = rows.iter().filter(|row| row.len() == width && is_uniform(row));
        let firsts = Tally::of(full.map(|row| row[0]));
        let empty = firsts.commonest()?;
        if width < 4 || firsts.count(empty) + mixed.len() < width {
            return None;
        }
        let mut cells = mixed.iter().flat_map(|row| row.iter().copied());
        let queen = cells.find(|&cell| cell != empty && !is_plain(cell)).map(glyph_of);
        Some(Self {
            width,
            glyphs: Tally::of(queen.into_iter().chain([empty])),
            queen,
            rival: None,
        })
    }

    /// Queens may be drawn in two colours.
    pub(super) fn is_queen(&self, cell: i32) -> bool {
        self.queen
            .is_some_and(|queen| glyph_of(cell) == queen || (is_queen(cell) && is_queen(queen)))
    }

    pub(super) fn knows(&self, cell: i32) -> bool {
        self.glyphs.count(glyph_of(cell)) > 0 || self.is_queen(cell)
    }
}
