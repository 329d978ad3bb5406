//! Which glyph of a picture is the queen, and which lines belong to the picture.

use crate::Options;
use crate::scan::{BLANK, Layout, NUMBER, is_queen};
use crate::table::{Row, Table, Tally, commonest, is_uniform};

/// Glyphs that are empty squares unless the picture says otherwise.
const PLAIN: &str = " .-_0·□○◻⬜☐。+,空口";

pub(super) fn as_char(cell: i32) -> char {
    char::from_u32(cell as u32)
        .or_else(|| char::from_digit((cell - NUMBER) as u32, 10))
        .unwrap_or('1')
}

pub(super) fn is_plain(cell: i32) -> bool {
    PLAIN.contains(as_char(cell))
}

/// What the glyphs of the pictures mean.
pub(super) struct Legend {
    width: usize,
    pub(super) glyphs: Tally,
    /// `None` when every board is blank.
    pub(super) queen: Option<i32>,
    /// Another glyph that could as well be the queen.
    pub(super) rival: Option<i32>,
}

impl Legend {
    pub(super) fn of(table: &Table, options: &Options) -> Option<Self> {
        let mixed = || table.rows().map(|row| row.values).filter(|row| !is_uniform(row));
        let has_queen = table.values.iter().any(|&cell| is_queen(cell));
        let mut glyphs = Tally::default();
        if !has_queen && mixed().count() < 3 {
            // Blank boards: the glyph that fills the most rows, if it fills a board.
            let kind = |row: Row| row.values.len() << 22 | row.values[0] as usize & 0x3f_ffff;
            let usual =
                commonest(&mut table.rows().filter(|row| row.values.len() < 1024).map(kind));
            let (width, rows) =
                (usual >> 22, table.rows().filter(|&row| kind(row) == usual).count());
            let is_stacked = table.blocks().iter().any(|block| block.len() >= width);
            glyphs.add(usual & 0x3f_ffff);
            let sketched = mixed().flatten().copied().find(|&cell| !is_plain(cell));
            sketched.iter().for_each(|&cell| glyphs.add(cell as usize));
            let is_board = width >= 4 && rows + mixed().count() >= width && is_stacked;
            return is_board.then_some(Self { width, glyphs, queen: sketched, rival: None });
        }
        let width = match commonest(&mut mixed().map(<[i32]>::len)) {
            0 => table.usual_width(),
            width => width,
        };
        let (mut once, mut rows) = (Tally::default(), 0);
        for row in mixed().filter(|row| row.len() == width || row.contains(&BLANK)).take(2000) {
            let mut here = Tally::default();
            row.iter().for_each(|&cell| here.add(cell.min(NUMBER + 1) as usize));
            for (cell, count) in here.0 {
                (0..count).for_each(|_| glyphs.add(cell));
                if count == 1 {
                    once.add(cell);
                }
            }
            rows += 1;
        }
        // A stray word is no part of the legend.
        glyphs.0.retain(|&(cell, count)| count * 4 > rows || is_queen(cell as i32));
        let all = || glyphs.0.iter().map(|&(cell, _)| cell as i32);
        let marks = || all().filter(|&cell| !is_plain(cell));
        let is_lone = |&cell: &i32| once.count(cell as usize) * 10 >= rows * 9;
        // Only queens that pile up fill row after row, beside rows that still have a gap.
        let is_piled = |&cell: &i32| {
            let is_full = |row: &Row| {
                row.values.len() == width && row.values.iter().all(|&other| other == cell)
            };
            table.rows().take(2000).filter(is_full).count() * 3 > rows
                && mixed().all(|row| row.contains(&cell))
        };
        let chosen = options.queen.and_then(|c| all().find(|&cell| as_char(cell) == c));
        let sure = chosen
            .or_else(|| table.values.iter().copied().find(|&cell| is_queen(cell)))
            .or_else(|| marks().find(is_piled))
            .or_else(|| marks().find(is_lone))
            .or_else(|| all().find(is_lone));
        let rarest = |&cell: &i32| glyphs.count(cell as usize);
        let queen =
            sure.or_else(|| marks().min_by_key(rarest)).or_else(|| all().min_by_key(rarest));
        let rival = marks().find(|&cell| sure.is_none() && Some(cell) != queen);
        Some(Self { width, glyphs, queen, rival })
    }

    /// Queens may be numbered, or drawn in two colours.
    #[inline(always)]
    pub(super) fn is_queen(&self, cell: i32) -> bool {
        self.queen.is_some_and(|queen| {
            cell.min(NUMBER + 1) == queen || (is_queen(cell) && is_queen(queen))
        })
    }

    /// Leaves out rules and stray words.
    pub(super) fn keep_rows(&self, table: &Table, layout: Layout, unread: &mut Vec<u32>) -> Table {
        let is_known =
            |cell: i32| self.glyphs.count(cell.min(NUMBER + 1) as usize) > 0 || self.is_queen(cell);
        let mixed = || table.rows().map(|row| row.values).filter(|row| !is_uniform(row));
        let is_sparing = mixed().take(self.width).count() == self.width
            && mixed().all(|row| row.iter().filter(|&&cell| self.is_queen(cell)).count() <= 1);
        // A rule may be drawn in the queen's own glyph.
        let is_flat = |index: usize| {
            let row = table.row(index).values;
            is_uniform(row) && (!self.is_queen(row[0]) || (row.len() > 2 && is_sparing))
        };
        // A row of the empty glyph is a rule if the rows with queens make whole boards without it.
        let drawn = (0..table.len()).filter(|&index| !is_flat(index)).count();
        let has_rules = drawn.is_multiple_of(self.width) && is_sparing;
        table.edited(&mut |index, row| {
            let cells = row.values;
            let has_queen = cells.iter().any(|&cell| self.is_queen(cell));
            let keep = if is_flat(index) {
                let is_beside =
                    |other: usize| other < table.len() && table.row(other).values == cells;
                let is_stacked = is_beside(index.wrapping_sub(1)) && is_beside(index + 1)
                    || is_beside(index + 1) && is_beside(index + 2)
                    || is_beside(index.wrapping_sub(1)) && is_beside(index.wrapping_sub(2));
                is_known(cells[0])
                    && cells.len() == self.width
                    && (!has_rules || is_stacked)
                    && (cells[0] != BLANK || is_stacked)
            } else if layout == Layout::Sparse {
                has_queen
            } else if cells.iter().all(|&cell| is_known(cell)) {
                has_queen || cells.len().abs_diff(self.width) <= 1
            } else {
                let known = cells.iter().filter(|&&cell| is_known(cell) && cell != BLANK).count();
                let is_damaged = has_queen && known * 2 >= cells.len();
                let is_whole = is_damaged && cells.len() == self.width;
                if is_damaged && !is_whole {
                    unread.push(row.line);
                }
                is_whole
            };
            keep.then_some(cells)
        })
    }
}
