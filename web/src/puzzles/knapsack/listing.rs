//! What the knapsack's template is filled with.

use crate::puzzle_api::slots::items::is_taken;
use crate::puzzle_api::slots::listing::{begin, set_list, set_tested};
use listings::{Program, comments, template};
use messages::phrases;
use solver::engine::Choice;
use solver::puzzle_api::slots::{Pruning, Way, open_slots, total};
use solver::puzzles::knapsack::{Bag, FRACTIONAL};

pub(super) fn fill(program: &mut Program, bag: &Bag, way: Way, fixed: &[Choice]) {
    let (capacity, bound) = (way.has(Pruning::Capacity), way.has(Pruning::Bound));
    let count = bag.weights.len();
    begin(program, title(program.locale), template!("knapsack"));
    program.add_comments(comment_named);
    program.add_conditions(&[
        ("fractional", way.algo == FRACTIONAL),
        ("capacity", capacity),
        ("bound", bound),
    ]);
    let order = open_slots(count, fixed);
    set_list(program, "weights", &bag.weights);
    set_list(program, "values", &bag.values);
    set_list(program, "capacity", &[bag.capacity]);
    set_list(
        program,
        "flags",
        &(0..count).map(|item| u8::from(is_taken(fixed, item))).collect::<Vec<_>>(),
    );
    set_list(program, "order", &order);
    set_list(program, "n", &[count]);
    set_list(program, "todo", &[order.len()]);
    set_list(program, "start", &[0, total(&bag.weights, fixed), total(&bag.values, fixed)]);
    set_tested(
        program,
        &[
            ("k", bound),
            ("take", bound || capacity),
            ("load", capacity || (bound && way.algo == FRACTIONAL)),
            ("value", bound),
        ],
    );
}

phrases! {
    title: "The 0-1 knapsack. It prints each load that beats the best so far.", "0-1 背包：每找到一个更好的装法就输出";
}

comments! {
    rate_note: "The most value per weight goes first.", "单位重量价值高的排在前面";
    constraint_note: "the constraint", "约束函数";
    bound_note: "the bound", "限界函数";
    part_note: "fill up with a part of this item", "用这件物品的一部分把背包填满";
}
