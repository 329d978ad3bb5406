//! The words of Play that hold for every puzzle.

pub(crate) use crate::components::text::{clear, undo};

use super::Outcome;
use super::turn::Difference;
use messages::{Locale, phrases, sentences};
use solver::Square;

/// More are only counted.
const MOST_NAMED: usize = 3;

/// The opening words for an outcome that reads the same in every puzzle. `name` names a choice.
pub fn outcome(locale: Locale, outcome: &Outcome, name: &dyn Fn(Square) -> String) -> String {
    match outcome {
        Outcome::Undone(change) => {
            sentences(locale, &[undone(locale), &changed(locale, change, name)])
        }
        Outcome::Redone(change) => {
            sentences(locale, &[redone(locale), &changed(locale, change, name)])
        }
        Outcome::Cleared => cleared(locale).to_owned(),
        Outcome::Given { hides_own: true } => own_is_kept(locale).to_owned(),
        Outcome::Followed => followed(locale).to_owned(),
        _ => String::new(),
    }
}

/// The same, for a puzzle whose choices are squares.
pub fn outcome_on_grid(locale: Locale, what: &Outcome) -> String {
    outcome(locale, what, &|square| messages::board::pair(locale, square))
}

fn changed(locale: Locale, change: &Difference, name: &dyn Fn(Square) -> String) -> String {
    let list = |verb: &str, squares: &[Square]| {
        let names: Vec<String> = squares.iter().map(|&square| name(square)).collect();
        match names.len() {
            0 => String::new(),
            1..=MOST_NAMED => listed(locale, &verb, &names.join(semicolon(locale))),
            count => listed(locale, &verb, &and_more(locale, &names[0], &(count - 1))),
        }
    };
    let lists = [
        list(removed(locale), &change.removed),
        list(added(locale), &change.added),
        list(unblocked(locale), &change.unblocked),
        list(blocked(locale), &change.blocked),
    ];
    sentences(locale, &lists.each_ref().map(String::as_str))
}

/// Typed text, to be quoted in a sentence. There `**` marks stress, which it must not trigger.
pub fn quoted(typed: &str) -> String {
    typed.chars().take(40).collect::<String>().replace('*', "∗")
}

phrases! {
    redo: "Redo", "重做";
    undone: "Undone.", "已撤销。";
    redone: "Redone.", "已重做。";
    removed: "Taken back", "撤回";
    added: "Put back", "恢复";
    unblocked: "Open again", "去掉障碍";
    blocked: "Blocked again", "恢复障碍";
    semicolon: "; ", "；";
    listed(verb, names): "{verb}: {names}.", "{verb}：{names}。";
    and_more(first, count): "{first} and {count} more", "{first} 和另外 {count} 步";
    cleared: "Cleared. Undo brings the board back.", "已清空，点“撤销”可以恢复。";
    own_is_kept: "Undo brings your own board back.", "点“撤销”可以回到你自己的棋盘。";
    followed: "The computer finished it; Undo goes back.", "这是计算机走完的，点“撤销”可以退回。";
    watch_search: "Watch the computer solve it", "看计算机怎么解";
    continue_in_watch: "Watch the search from here", "从这个局面继续搜索";
    more: "More", "更多";
    hint: "Hint", "提示";
}
