//! Pictures of queens boards.

use super::{Candidate, lists, sparse};
use crate::judge::Referee;
use crate::scan::{BLANK, EMPTY, Layout, NUMBER, Sheet, is_queen};
use crate::table::{Block, Row, Table, Tally, commonest, counts_along, is_uniform};
use crate::totals::published;
use crate::{Options, Puzzle, Question, Reading, Shape};
use solver::Size;

/// Glyphs that are empty squares unless the picture says otherwise.
const PLAIN: &str = " .-_0·□○◻⬜☐。+,空口";

fn as_char(cell: i32) -> char {
    char::from_u32(cell as u32)
        .or_else(|| char::from_digit((cell - NUMBER) as u32, 10))
        .unwrap_or('1')
}

fn is_plain(cell: i32) -> bool {
    PLAIN.contains(as_char(cell))
}

/// Moves rows of 0 and 1 among the pictures, and step grids with dots in them among the numbers.
pub(super) fn sort_rows(sheet: &mut Sheet, options: &Options) {
    let mut kinds = Tally::default();
    let inner = sheet.glyphs.rows().flat_map(|row| &row.values[1..]);
    inner.filter(|&&cell| cell > NUMBER).for_each(|&cell| kinds.add(cell as usize));
    let has_holes = sheet.numbers.values.contains(&EMPTY) && !sheet.glyphs.is_empty();
    if has_holes && (kinds.0.len() > 2 || sheet.numbers.usual_width() == sheet.glyphs.usual_width())
    {
        let mut steps = sheet.glyphs.clone();
        steps.values.iter_mut().for_each(|cell| *cell = (*cell - NUMBER).max(EMPTY));
        sheet.numbers = sheet.numbers.merged(&steps);
        sheet.glyphs = Table::default();
    }
    let numbers = &sheet.numbers;
    let is_marks = |row: &Row| {
        // The first number may be the row's label.
        let rest = &row.values[1..];
        rest.len() >= 3
            && (rest.iter().all(|&cell| cell == 0 || cell == 1)
                || rest.iter().filter(|&&cell| cell > 0).count() <= 1
                || (rest.iter().all(|&cell| cell == 0 || cell == 1 || cell == -1)
                    && rest.len() > 4))
    };
    // Queens may be numbered, but then no row holds two numbers, as rows of a knight's steps do.
    let is_numbered =
        numbers.rows().any(|row| is_marks(&row) && row.values[1..].iter().any(|&cell| cell > 1));
    let is_steps = is_numbered
        && numbers
            .rows()
            .any(|row| !is_marks(&row) && row.values.iter().filter(|&&cell| cell <= 0).count() > 1);
    let marked = if is_steps { 0 } else { numbers.rows().filter(is_marks).count() };
    let is_mixed =
        numbers.rows().filter(|row| is_marks(row) && !is_uniform(row.values)).count() >= 3;
    let is_several_blank = || {
        let blocks = numbers.blocks();
        blocks.len() > 1 && blocks.iter().all(|block| block.len() == numbers.usual_width())
    };
    let is_flat = numbers.usual_width() >= 16 && !is_uniform(&numbers.values);
    // Too many untouched grids for a queens program are a knight's, with only the start on them.
    let is_tours = || {
        let grids = numbers.blocks().len();
        numbers.values.iter().filter(|&&cell| cell > 0).count() <= grids
            && published(numbers.usual_width() as u16)
                .is_some_and(|total| grids as u64 > 2 * total.max(1))
    };
    let is_knight =
        options.puzzle.or(sheet.mentions).map_or_else(is_tours, |puzzle| puzzle == Puzzle::Knight);
    let is_picture = marked * 5 >= numbers.len() * 3
        && marked > 0
        && (is_mixed || is_flat || is_several_blank())
        || (marked > 0 && !sheet.glyphs.is_empty() && marked == numbers.len())
        || options.shape == Some(Shape::Grids);
    if is_picture && !is_knight && options.allows(Puzzle::Queens, Shape::Grids) {
        let mut cells = numbers.edited(&mut |_, row| is_marks(&row).then_some(row.values));
        cells.values.iter_mut().for_each(|cell| *cell = NUMBER + (*cell).clamp(0, NUMBER));
        sheet.glyphs = if sheet.glyphs.is_empty() { cells } else { sheet.glyphs.merged(&cells) };
        sheet.numbers = numbers.edited(&mut |_, row| (!is_marks(&row)).then_some(row.values));
    }
    // Column numbers above or below a picture.
    let glyphs = &sheet.glyphs;
    let is_heading = |row: &Row| {
        let values = row.values.strip_prefix(&[EMPTY]).unwrap_or(row.values);
        lists::is_ruler(values) && values.len().abs_diff(glyphs.usual_width()) <= 2
    };
    let is_drawn = glyphs.rows().filter(|row| !is_uniform(row.values)).count() >= 3;
    if is_drawn && sheet.numbers.rows().take(8).all(|row| is_heading(&row)) {
        let first = sheet.numbers.rows().next().map(|row| row.values);
        sheet.numbers =
            sheet.numbers.edited(&mut |_, row| (Some(row.values) != first).then_some(row.values));
    }
}

pub(super) fn read(sheet: &Sheet, options: &Options, layout: Layout) -> Candidate {
    let mut candidate = Candidate::new(Puzzle::Queens, Shape::Grids, Reading::default());
    let table = without_margins(&sheet.glyphs);
    let Some(legend) = Legend::of(&table, options) else { return Candidate::default() };
    let table = legend.keep_rows(&table, layout, &mut candidate.unread);
    if table.is_empty() || !options.allows(Puzzle::Queens, Shape::Grids) {
        let is_data = table.len() >= 3 || table.values.iter().any(|&cell| is_queen(cell));
        return if is_data { Candidate::unreadable(&table) } else { Candidate::default() };
    }
    let is_spaced = layout == Layout::Sparse || legend.glyphs.count(BLANK as usize) > 0;
    let respaced =
        is_spaced.then(|| sparse::respaced(&table, &|cell| legend.is_queen(cell), layout));
    let table = match respaced.flatten() {
        Some(respaced) => respaced,
        None if layout == Layout::Sparse => return Candidate::default(),
        None => table,
    };
    for block in table.blocks() {
        add_boards(&mut candidate, &table, block, &legend);
    }
    let smudged =
        sheet.smudged.iter().filter(|&&(_, glyph)| legend.glyphs.count(glyph as usize) > 0);
    candidate.unread.extend(smudged.map(|&(line, _)| line));
    let mut referee = Referee::new(Puzzle::Queens);
    candidate.is_valid = !candidate.boards.is_empty()
        && candidate.boards.iter().all(|board| referee.fault(board).is_none());
    candidate.reading.queen = legend.queen.map(as_char);
    candidate.question =
        legend.rival.zip(legend.queen).map(|(a, b)| Question::Queen(as_char(a), as_char(b)));
    candidate
}

/// Takes off row labels, and a frame drawn in a glyph of its own.
fn without_margins(table: &Table) -> Table {
    let mixed =
        || table.rows().map(|row| row.values).filter(|row| row.len() > 3 && !is_uniform(row));
    let is_margin = |edge: fn(&[i32]) -> i32| {
        let labels = || mixed().map(edge).filter(|&cell| cell >= NUMBER);
        let letters = || mixed().map(edge).filter(|&cell| as_char(cell).is_ascii_alphabetic());
        let count = mixed().count();
        let frame = mixed().next().map(edge).filter(|&cell| !is_plain(cell) && !is_queen(cell));
        let is_frame =
            |row: &[i32]| Some(edge(row)) == frame && !row[1..row.len() - 1].contains(&edge(row));
        count >= 3
            && ((labels().count() * 2 > count && counts_along(&mut labels()))
                || (letters().count() == count && counts_along(&mut letters()))
                || (mixed().all(is_frame)
                    && mixed().any(|row| !is_uniform(&row[1..row.len() - 1]))))
    };
    let (left, right) = (is_margin(|row| row[0]), is_margin(|row| row[row.len() - 1]));
    table.edited(&mut |_, Row { values, .. }| match values.len() {
        length @ 4.. if !is_uniform(values) => {
            Some(&values[left.into()..length - usize::from(right)])
        }
        _ => Some(values),
    })
}

/// What the glyphs of the pictures mean.
struct Legend {
    width: usize,
    glyphs: Tally,
    /// `None` when every board is blank.
    queen: Option<i32>,
    /// Another glyph that could as well be the queen.
    rival: Option<i32>,
}

impl Legend {
    fn of(table: &Table, options: &Options) -> Option<Self> {
        let mixed = || table.rows().map(|row| row.values).filter(|row| !is_uniform(row));
        let has_queen = table.values.iter().any(|&cell| is_queen(cell));
        let mut glyphs = Tally::default();
        if mixed().count() < 3 && !has_queen {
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
        let chosen = options.queen.and_then(|c| all().find(|&cell| as_char(cell) == c));
        let sure = chosen
            .or_else(|| table.values.iter().copied().find(|&cell| is_queen(cell)))
            .or_else(|| marks().find(is_lone))
            .or_else(|| all().find(is_lone));
        let rarest = |&cell: &i32| glyphs.count(cell as usize);
        let queen =
            sure.or_else(|| marks().min_by_key(rarest)).or_else(|| all().min_by_key(rarest));
        let rival = marks().find(|&cell| sure.is_none() && Some(cell) != queen);
        Some(Self { width, glyphs, queen, rival })
    }

    /// Queens may be numbered, or drawn in two colours.
    fn is_queen(&self, cell: i32) -> bool {
        self.queen.is_some_and(|queen| {
            cell.min(NUMBER + 1) == queen || (is_queen(queen) && is_queen(cell))
        })
    }

    /// Leaves out rules and stray words.
    fn keep_rows(&self, table: &Table, layout: Layout, unread: &mut Vec<u32>) -> Table {
        let is_known =
            |cell: i32| self.glyphs.count(cell.min(NUMBER + 1) as usize) > 0 || self.is_queen(cell);
        let mixed = || table.rows().map(|row| row.values).filter(|row| !is_uniform(row));
        let is_sparing = mixed().count() >= self.width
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
            let known = cells.iter().filter(|&&cell| is_known(cell) && cell != BLANK).count();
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

fn add_boards(candidate: &mut Candidate, table: &Table, block: Block, legend: &Legend) {
    let width = commonest(&mut block.clone().map(|index| table.row(index).values.len()));
    let height = block.len();
    let is_flattened = width >= 16
        && width.isqrt().pow(2) == width
        && !height.is_multiple_of(width)
        && table.row(block.start).values.iter().filter(|&&cell| legend.is_queen(cell)).count()
            == width.isqrt();
    // The rows and columns of one board.
    let (rows, cols) = match () {
        _ if is_flattened => (1, width),
        _ if width == 1 && table.len() > 1 => (usize::MAX, 1),
        _ if height.is_multiple_of(width) => (width, width),
        _ if height >= 4 && width.is_multiple_of(height) => (height, height),
        _ if width >= 3 && height.abs_diff(width) == 1 => (height, width),
        _ if width > 3 && height.is_multiple_of(width - 1) => (width - 1, width),
        _ => (width, width),
    };
    let n = if is_flattened { width.isqrt() } else { rows.max(cols) };
    let mut top = block.start;
    while block.end - top >= rows {
        let lines = || (top..top + rows).map(|index| table.row(index));
        let known = candidate.unread.len();
        candidate
            .unread
            .extend(lines().filter(|row| row.values.len() != width).map(|row| row.line));
        for left in (0..width).step_by(cols).filter(|_| candidate.unread.len() == known) {
            for (row, line) in lines().enumerate() {
                let cells = line.values[left..left + cols].iter().enumerate();
                for (at, _) in cells.filter(|&(_, &cell)| legend.is_queen(cell)) {
                    candidate.boards.mark((row + at / n) as i32, (at % n) as i32, 0);
                }
            }
            candidate
                .boards
                .finish(table.row(top).line, Size::square(n.min(u16::MAX.into()) as u16));
        }
        top += rows;
    }
    candidate.unread.extend((top..block.end).map(|index| table.row(index).line));
}
