//! What the subsets' templates are filled with.

use crate::puzzle_api::slots::listing::{begin, set_list, set_tested};
use listings::{Program, comments, template};
use messages::phrases;
use solver::engine::Choice;
use solver::puzzle_api::slots::{Pruning, Way, open_slots, taken, total};
use solver::puzzles::subsets::{START, Set};

pub(super) fn fill(program: &mut Program, set: &Set, way: Way, fixed: &[Choice]) {
    let (locale, has_target) = (program.locale, set.target.is_some());
    let title = if has_target { subset_sum(locale) } else { all_subsets(locale) };
    begin(program, title, if way.algo == START { template!("start") } else { template!("binary") });
    program.add_template(template!("subsets"));
    program.add_comments(comment_named);
    let (over, short) =
        (has_target && way.has(Pruning::Over), has_target && way.has(Pruning::Short));
    program.add_conditions(&[("target", has_target), ("over", over), ("short", short)]);
    // What is taken already comes first, and what is left out is no longer there.
    let (begun, open) = (taken(fixed), open_slots(set.items.len(), fixed));
    let places = begun.iter().copied().chain(open.into_iter().map(usize::from));
    let items: Vec<u32> = places.map(|item| set.items[item]).collect();
    let flags: Vec<u8> = (0..items.len()).map(|place| u8::from(place < begun.len())).collect();
    set_list(program, "items", &items);
    set_list(program, "flags", &flags);
    set_list(program, "n", &[items.len()]);
    set_list(program, "target", set.target.as_slice());
    set_list(program, "start", &[begun.len() as u32, total(&set.items, fixed)]);
    set_tested(program, &[("i", short), ("total", over || short)]);
}

phrases! {
    subset_sum: "Subset sum: the subsets that add up to the target.", "子集和：找出和等于目标值的子集";
    all_subsets: "All the subsets of a set.", "列出一个集合的所有子集";
}

comments! {
    over_note: "too much", "超过目标";
    short_note: "cannot reach it", "凑不够";
}
