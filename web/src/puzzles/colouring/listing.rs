//! What the colouring's template is filled with.

use crate::puzzle_api::slots::listing::{begin, set_list, set_rows, set_tested};
use listings::{Program, comments, template};
use messages::phrases;
use solver::engine::Choice;
use solver::puzzle_api::slots::{Pruning, Way, open_slots, value_of};
use solver::puzzles::colouring::{DEGREE, Graph};

pub(super) fn fill(program: &mut Program, graph: &Graph, way: Way, fixed: &[Choice]) {
    begin(program, title(program.locale), template!("colouring"));
    program.add_comments(comment_named);
    program.add_conditions(&[("degree", way.algo == DEGREE), ("clash", way.has(Pruning::Clash))]);
    let (all, order) = (|| 0..graph.vertices, open_slots(graph.vertices.into(), fixed));
    let matrix: Vec<Vec<u8>> =
        all().map(|a| all().map(|b| graph.joins(a, b).into()).collect()).collect();
    let colours: Vec<u16> =
        all().map(|vertex| value_of(fixed, vertex).map_or(0, |colour| colour + 1)).collect();
    set_rows(program, "matrix", &matrix);
    set_list(program, "colours", &colours);
    set_list(program, "order", &order);
    set_list(program, "todo", &[order.len()]);
    set_list(program, "n", &[graph.vertices]);
    set_list(program, "m", &[graph.colours]);
    set_tested(program, &[("v", way.has(Pruning::Clash)), ("c", way.has(Pruning::Clash))]);
}

phrases! {
    title: "Colouring a graph of n vertices with m colours.", "图的 m 着色";
}

comments! {
    matrix_note: "1 where an edge joins two vertices.", "邻接矩阵：1 表示两个顶点之间有边";
    colour_note: "1 is A, 2 is B, and 0 is none yet", "1 是 A，2 是 B，0 表示还没着色";
    degree_note: "The vertex with the most neighbours goes first.", "邻居最多的顶点排在前面";
}
