//! Rows of numbers as a knight's tour: a grid of steps, or a path of square ids.

use super::{Candidate, Contest, answer_length};
use crate::boards::Boards;
use crate::table::{Block, Table, is_uniform};
use crate::{Options, Puzzle, Question, Reading, Shape};
use solver::knight::is_knight_move;
use solver::{Size, Square};

pub(super) fn offer(contest: &mut Contest, table: &Table, reading: Reading) {
    let inner = without_border(table, contest.options.size);
    let table = inner.as_ref().unwrap_or(table);
    let width = table.usual_width();
    let (low, high) = table.range();
    let is_asked = contest.options.puzzle.or(contest.sheet.mentions) == Some(Puzzle::Knight);
    let empty = table.values.iter().filter(|&&value| value <= 0).count();
    let is_sparse = empty * 2 > table.values.len();
    let is_wide = high as usize > width + 1;
    if (is_wide || is_sparse || is_asked) && contest.wants(Puzzle::Knight, Shape::StepGrids) {
        let mut candidate = grids(contest, table, table.blocks(), reading);
        let is_blank = is_uniform(&table.values);
        if is_blank
            && !is_asked
            && contest.sheet.mentions.is_none()
            && contest.sheet.start.is_none()
        {
            candidate.question = Some(Question::Puzzle);
        }
        let has_last_twice =
            || high > 0 && table.values.iter().filter(|&&step| step == high).count() > 1;
        // A lone blank grid is what a knight's program leaves when it finds nothing.
        let is_lone =
            is_sparse && candidate.boards.len() == 1 && table.len() >= 3 && !has_last_twice();
        let is_all_queens =
            crate::totals::published(width as u16) == Some(table.len() as u64) && !is_asked;
        let prior = match () {
            _ if is_wide => 200,
            _ if is_all_queens => -200,
            _ if is_lone => 400,
            _ => 100,
        };
        contest.offer(candidate, prior);
        // Double-spaced grids with nothing between them have their narrowest gap at the seam.
        if is_wide && table.blocks().len() > 1 && !contest.is_settled() {
            let whole = std::iter::once(0..table.len()).collect();
            contest.offer(grids(contest, table, whole, reading), prior - 300);
        }
    }
    let extent = (high - low + 1) as usize;
    if extent < 9 || (width < 12 && !is_wide && !is_asked) {
        return;
    }
    for size in sizes(contest, extent.max(if table.len() == 1 { width - 1 } else { 0 })) {
        for shape in [Shape::SquareIds, Shape::StepGrids] {
            if contest.wants(Puzzle::Knight, shape) {
                let one_based = contest.options.one_based.unwrap_or(low > 0);
                let reading = Reading {
                    one_based: Some(one_based).filter(|_| shape == Shape::SquareIds),
                    ..reading
                };
                let blocks = if width * 2 > size.area() { table.lines() } else { table.blocks() };
                // A grid that is laid out in rows was offered as it stands.
                if shape == Shape::SquareIds || width * 2 > size.area() {
                    let prior = if size.rows == size.cols { 0 } else { -70 };
                    // Lines of even length are more likely a damaged grid than a wrapped path.
                    let prior = prior - if width * 2 > size.area() { 0 } else { 250 };
                    contest.offer(
                        sequences(
                            table,
                            &blocks,
                            size,
                            Candidate::new(Puzzle::Knight, shape, reading),
                        ),
                        prior,
                    );
                }
            }
        }
    }
}

/// The two apart, where each tour is printed as a line of square ids and as a grid.
pub(super) fn paths_and_grids(table: &Table) -> Option<[Table; 2]> {
    let (cols, area) = (table.usual_width(), table.rows().map(|row| row.values.len()).max()?);
    let count = |width| table.rows().filter(|row| row.values.len() == width).count();
    let keep =
        |width| table.edited(&mut |_, row| (row.values.len() == width).then_some(row.values));
    let are_both = cols >= 3
        && area >= 3 * cols
        && count(area) * area == count(cols) * cols
        && count(area) + count(cols) == table.len();
    (are_both && table.range().1 as usize + 1 >= area).then(|| [keep(area), keep(cols)])
}

/// Programs pad the board by one or two squares to spare a bounds test, and some print the padding.
fn without_border(table: &Table, chosen: Option<Size>) -> Option<Table> {
    let top = table.rows().next()?.values;
    let (filler, width) = (top[0], top.len());
    let inner = || table.rows().map(|row| row.values).filter(|&row| row != top);
    let border = inner().next()?.iter().take_while(|&&value| value == filler).count();
    let is_padded = |row: &[i32]| {
        let is_border = |at: usize| at < border || at >= width - border;
        row.len() == width && (0..width).all(|at| (row[at] == filler) == is_border(at))
    };
    let has_border = is_uniform(top)
        && (1..=2).contains(&border)
        && width >= 2 * border + 3
        && chosen.is_none_or(|size| usize::from(size.cols) != width)
        && table.row(table.len() - 1).values == top
        && inner().all(is_padded);
    has_border.then(|| {
        table.edited(&mut |_, row| (row.values != top).then(|| &row.values[border..width - border]))
    })
}

/// The boards that have this many squares, the squarest first.
fn sizes(contest: &Contest, area: usize) -> Vec<Size> {
    let mut sizes: Vec<Size> = contest.stated_size().into_iter().collect();
    if contest.options.size.is_none() {
        let sides = (3..=area.isqrt()).rev().filter(|&rows| area.is_multiple_of(rows));
        for rows in sides.filter(|&rows| area / rows <= crate::MAX_SIDE.into()).take(3) {
            let (rows, cols) = (rows as u16, (area / rows) as u16);
            sizes.push(Size::new(rows, cols));
            sizes.extend((rows != cols).then_some(Size::new(cols, rows)));
        }
    }
    sizes
}

fn sequences(table: &Table, blocks: &[Block], size: Size, mut candidate: Candidate) -> Candidate {
    for block in blocks {
        let values = table.span(block);
        let length = answer_length(values.len(), size.area(), size.area() + 1);
        let is_path = candidate.reading.shape == Shape::SquareIds;
        if length * 3 < size.area() || (!is_path && length != size.area()) {
            candidate.unread.extend(block.clone().map(|index| table.row(index).line));
            continue;
        }
        for (index, answer) in values.chunks(length).enumerate() {
            if is_path {
                let (base, cols) =
                    (i32::from(candidate.reading.one_based == Some(true)), i32::from(size.cols));
                for (id, step) in answer.iter().zip(1..) {
                    candidate.boards.mark(
                        (id - base).div_euclid(cols),
                        (id - base).rem_euclid(cols),
                        step,
                    );
                }
            } else {
                add_steps(&mut candidate.boards, answer, size, &Options::default());
            }
            candidate.boards.finish(table.line_at(block, index * length), size);
        }
    }
    candidate
}

fn grids(contest: &Contest, table: &Table, blocks: Vec<Block>, reading: Reading) -> Candidate {
    let mut candidate = Candidate::new(Puzzle::Knight, Shape::StepGrids, reading);
    for block in blocks {
        let cols = table.row(block.start).values.len();
        let odd = block.clone().map(|index| table.row(index));
        let usual = crate::table::commonest(&mut odd.clone().map(|row| row.values.len()));
        let odd: Vec<u32> =
            odd.filter(|row| row.values.len() != usual).map(|row| row.line).collect();
        if !odd.is_empty() || block.len() < 2 || cols >= u16::MAX.into() {
            let lines = block.clone().map(|index| table.row(index).line);
            candidate.unread.extend(if odd.is_empty() { lines.collect() } else { odd });
            continue;
        }
        let values = table.span(&block);
        // Grids with nothing between them each have as many rows as their last step needs.
        let needed = (values.iter().copied().max().unwrap_or(0).max(1) as usize).div_ceil(cols);
        let is_several = |rows: &usize| *rows >= 3 && block.len().is_multiple_of(*rows);
        let chosen = contest.options.size.map(|size| usize::from(size.rows));
        let rows = chosen.into_iter().chain([needed]).find(is_several).unwrap_or(block.len());
        let size = Size::new(rows.min(u16::MAX.into()) as u16, cols as u16);
        for (index, grid) in values.chunks_exact(size.area()).enumerate() {
            let one_based = add_steps(&mut candidate.boards, grid, size, contest.options);
            candidate.reading.one_based = Some(one_based);
            candidate.boards.finish(table.line_at(&block, index * size.area()), size);
        }
    }
    // The board as it was before the search.
    if candidate.boards.len() > 1
        && candidate.boards.get(0).marks.len() <= 1
        && candidate.boards.get(1).marks.len() > 1
    {
        candidate.boards.keep(1..candidate.boards.len());
    }
    candidate
}

/// Marks the visited squares in the order of their steps. Whether the steps count from 1.
fn add_steps(boards: &mut Boards, grid: &[i32], size: Size, options: &Options) -> bool {
    let find =
        |step| grid.iter().position(|&value| value == step).map(|index| size.square_at(index));
    let is_next = |(a, b): (Square, Square)| is_knight_move(a, b);
    let has_one_zero = grid.iter().filter(|&&value| value == 0).count() == 1;
    let leads = |square: Option<Square>| square.zip(find(1)).is_none_or(is_next);
    // The knight left the task's start for step 1, and later overwrote it.
    let start = options.task.start.filter(|&start| size.contains(start));
    let is_overwritten = || start.is_some_and(|start| grid[size.index(start)] > 1) && leads(start);
    // A lone 0 is the start if the knight can leave it for step 1, or if something else means "empty".
    let from_zero =
        || has_one_zero && (grid.contains(&-1) || (leads(find(0)) && !is_overwritten()));
    let one_based = options.one_based.unwrap_or_else(|| !from_zero());
    let visited = grid.iter().zip(0..).filter(|&(&step, _)| step >= one_based.into());
    let mut order: Vec<u64> = visited.map(|(&step, index)| (step as u64) << 32 | index).collect();
    order.sort_unstable();
    for entry in order {
        let square = size.square_at(entry as u32 as usize);
        boards.mark(square.row.into(), square.col.into(), (entry >> 32) as u32);
    }
    one_based
}
