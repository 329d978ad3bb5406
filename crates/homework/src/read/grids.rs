//! Pictures of queens boards.

use super::legend::{Legend, as_char, is_plain};
use super::{Candidate, lists, sparse};
use crate::boards::Boards;
use crate::judge::Referee;
use crate::scan::{BLANK, EMPTY, Layout, NUMBER, Sheet, is_queen};
use crate::table::{Block, HEADING, Row, Table, Tally, commonest, counts_along, is_uniform};
use crate::totals::published;
use crate::{Options, Puzzle, Question, Reading, Shape};
use solver::Size;
use std::borrow::Cow;

/// Moves rows of 0 and 1 among the pictures, and step grids with dots in them among the numbers.
pub(super) fn sort_rows(sheet: &mut Sheet, options: &Options) {
    let kinds_of_number = || {
        let mut kinds = Tally::default();
        let inner = sheet.glyphs.rows().flat_map(|row| &row.values[1..]);
        inner.filter(|&&cell| cell > NUMBER).for_each(|&cell| kinds.add(cell as usize));
        kinds.0.len()
    };
    let has_holes = sheet.numbers.values.contains(&EMPTY) && !sheet.glyphs.is_empty();
    if has_holes
        && (kinds_of_number() > 2 || sheet.numbers.usual_width() == sheet.glyphs.usual_width())
    {
        let mut steps = sheet.glyphs.clone();
        steps.values.iter_mut().for_each(|cell| *cell = (*cell - NUMBER).max(EMPTY));
        sheet.numbers = sheet.numbers.merged(&steps);
        sheet.glyphs = Table::default();
    }
    let has_answers =
        [&sheet.numbers, &sheet.pairs, &sheet.squares].iter().any(|table| !table.is_empty());
    if has_answers && are_rules(&sheet.glyphs) {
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
        && !counts_along(&mut numbers.rows().map(|row| row.values[0]))
        && numbers.rows().any(|row| {
            (2..row.values.len() - 1).contains(&row.values.iter().filter(|&&cell| cell > 0).count())
        });
    let marked = if is_steps { 0 } else { numbers.rows().filter(is_marks).count() };
    let is_mixed =
        numbers.rows().filter(|row| is_marks(row) && !is_uniform(row.values)).count() >= 3;
    let is_several_blank = || {
        let blocks = numbers.blocks();
        blocks.len() > 1 && blocks.iter().all(|block| block.len() == numbers.usual_width())
    };
    let is_flat = numbers.usual_width() >= 16 && !is_uniform(&numbers.values);
    // Untouched grids are a knight's if the text says so, or if no queens program prints their like.
    let is_tours = || {
        let grids = numbers.blocks().len();
        let is_oblong =
            || numbers.len() < grids * numbers.usual_width() && numbers.len() >= 3 * grids;
        let is_too_many = |total: u64| grids as u64 > 2 * total.max(1);
        numbers.values.iter().filter(|&&cell| cell > 0).count() <= grids
            && match sheet.mentions {
                Some(puzzle) => puzzle == Puzzle::Knight,
                None => {
                    is_oblong() || published(numbers.usual_width() as u16).is_some_and(is_too_many)
                }
            }
    };
    let is_knight = options.puzzle.map_or_else(is_tours, |puzzle| puzzle == Puzzle::Knight);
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
    let is_drawn = glyphs.rows().filter(|row| !is_uniform(row.values)).nth(2).is_some();
    if is_drawn && sheet.numbers.rows().take(8).all(|row| is_heading(&row)) {
        let first = sheet.numbers.rows().next().map(|row| row.values);
        sheet.numbers =
            sheet.numbers.edited(&mut |_, row| (Some(row.values) != first).then_some(row.values));
    }
}

/// Rules such as `*****` or `--- 3 ---`, which look like rows but never stand three together.
fn are_rules(glyphs: &Table) -> bool {
    let is_rule = |row: Row| {
        let is_number = |cell: i32| cell >= NUMBER;
        let runs = row.values.chunk_by(|&a, &b| a == b || (is_number(a) && is_number(b)));
        runs.count() <= 3 && !row.values.iter().any(|&cell| is_queen(cell))
    };
    let is_apart = |index: usize| glyphs.row(index).gap >= HEADING;
    (2..glyphs.len()).all(|index| is_apart(index) || is_apart(index - 1))
        && glyphs.rows().all(is_rule)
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
fn without_margins(table: &Table) -> Cow<'_, Table> {
    let mixed =
        || table.rows().map(|row| row.values).filter(|row| row.len() > 3 && !is_uniform(row));
    let count = mixed().count();
    let is_margin = |edge: fn(&[i32]) -> i32| {
        let labels = || mixed().map(edge).filter(|&cell| cell >= NUMBER);
        let is_lettered = || mixed().all(|row| as_char(edge(row)).is_ascii_alphabetic());
        let frame = mixed().next().map(edge).filter(|&cell| !is_plain(cell) && !is_queen(cell));
        let is_frame =
            |row: &[i32]| Some(edge(row)) == frame && !row[1..row.len() - 1].contains(&edge(row));
        count >= 3
            && ((labels().count() * 2 > count && counts_along(&mut labels()))
                || (is_lettered() && counts_along(&mut mixed().map(edge)))
                || (mixed().all(is_frame)
                    && mixed().any(|row| !is_uniform(&row[1..row.len() - 1]))))
    };
    let (left, right) = (is_margin(|row| row[0]), is_margin(|row| row[row.len() - 1]));
    if !left && !right {
        return Cow::Borrowed(table);
    }
    Cow::Owned(table.edited(&mut |_, Row { values, .. }| match values.len() {
        length @ 4.. if !is_uniform(values) => {
            Some(&values[left.into()..length - usize::from(right)])
        }
        _ => Some(values),
    }))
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
    // A console that has scrolled keeps only the end of its first board.
    let is_solution = |top: usize| {
        let mut boards = Boards::default();
        for row in 0..rows {
            let cells = table.row(top + row).values.iter().zip(0..);
            cells
                .filter(|&(&cell, _)| legend.is_queen(cell))
                .for_each(|(_, col)| boards.mark(row as i32, col, 0));
        }
        boards.finish(0, Size::square(n.min(u16::MAX.into()) as u16));
        Referee::new(Puzzle::Queens).fault(boards.get(0)).is_none()
    };
    let spare = height % rows;
    if spare > 0 && height > rows && is_solution(block.end - rows) && !is_solution(top) {
        candidate.unread.extend((top..top + spare).map(|index| table.row(index).line));
        top += spare;
    }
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
