//! What the permutations' templates are filled with.

use crate::puzzle_api::slots::listing::{begin, set_list, set_tested};
use listings::{Language, Program, comments, template};
use messages::phrases;
use solver::engine::Choice;
use solver::puzzle_api::slots::{Pruning, Way};
use solver::puzzles::permutations::{Items, SWAP, swapped};

pub(super) fn fill(program: &mut Program, items: &Items, way: Way, fixed: &[Choice]) {
    let (locale, swaps, are_words) = (program.locale, way.algo == SWAP, !items.are_numbers());
    let title = if swaps { by_swapping(locale) } else { by_marking(locale) };
    begin(program, title, if swaps { template!("swap") } else { template!("used") });
    program.add_template(template!("permutations"));
    program.add_comments(comment_named);
    program.add_conditions(&[
        ("repeats", way.has(Pruning::Repeats)),
        ("words", are_words),
        ("swap", swaps),
        ("fixed", !fixed.is_empty()),
    ]);
    let array = if swaps { swapped(items.0.len(), fixed) } else { items.sorted() };
    let literal = |&item: &u16| {
        if are_words { format!("\"{}\"", items.label(item)) } else { items.label(item).to_owned() }
    };
    set_list(program, "items", &array.iter().map(literal).collect::<Vec<_>>());
    // The test for repeats takes it that equal items are used in their order.
    let mut begun: Vec<usize> = Vec::new();
    for choice in fixed {
        let is_it = |&place: &usize| {
            items.label(array[place]) == items.label(choice.col) && !begun.contains(&place)
        };
        let place = (0..array.len()).find(is_it);
        begun.extend(place);
    }
    set_list(program, "begun", &begun);
    set_list(program, "n", &[array.len()]);
    set_list(program, "start", &[fixed.len()]);
    let word = if program.language == Language::Java { "String" } else { "std::string" };
    program.set("item", if are_words { word } else { "int" });
    set_tested(program, &[("slot", way.has(Pruning::Repeats)), ("i", way.has(Pruning::Repeats))]);
}

phrases! {
    by_marking: "Permutations in dictionary order, with an array of marks.", "全排列：用标记数组按字典序生成";
    by_swapping: "Permutations, by swapping.", "全排列：交换法";
}

comments! {
    sorted_note: "sorted, so equal items are neighbours", "已排序，相同的元素挨在一起";
    twin_note: "Of equal items, take the first that is free.", "相同的元素，只取最靠前且没用过的那个";
    tried_note: "Has an equal item been tried in this slot?", "这个位置试过相同的元素吗？";
}
