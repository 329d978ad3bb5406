//! What the sudoku's template is filled with.

use crate::puzzle_api::slots::listing::{begin, set_list, set_rows, set_tested};
use listings::{Program, comments, template};
use messages::phrases;
use solver::engine::Choice;
use solver::puzzle_api::slots::{Pruning, Way};
use solver::puzzles::sudoku::{FEWEST, Grid, SCAN};

pub(super) fn fill(program: &mut Program, grid: &Grid, way: Way, fixed: &[Choice]) {
    begin(program, title(program.locale), template!("sudoku"));
    program.add_comments(comment_named);
    let (fewest, forward) = (way.algo == FEWEST, way.has(Pruning::Forward));
    let clash = way.algo != SCAN || way.has(Pruning::Clash);
    program.add_conditions(&[
        ("fewest", fewest),
        ("forward", forward),
        ("counts", fewest || forward),
        ("clash", clash),
    ]);
    let rows: Vec<Vec<u8>> =
        grid.digits(fixed).chunks(grid.side().into()).map(<[u8]>::to_vec).collect();
    set_rows(program, "rows", &rows);
    set_list(program, "n", &[grid.side()]);
    set_list(program, "box", &[grid.side().isqrt()]);
    set_tested(program, &[("row", clash), ("col", clash), ("digit", clash)]);
}

phrases! {
    title: "Sudoku.", "数独";
}

comments! {
    grid_note: "0 is an empty cell.", "0 表示空格";
    first_note: "The first empty cell, or -1.", "第一个空格；没有就返回 -1";
    fewest_note: "The empty cell with the fewest candidates, or -1.", "候选数最少的空格；没有就返回 -1";
    forward_note: "Is this digit another cell's last candidate?", "这个数字是不是别的格子仅剩的候选数？";
    peers_note: "The cells that share a row, column or box.", "同行、同列或同宫的格子";
}
