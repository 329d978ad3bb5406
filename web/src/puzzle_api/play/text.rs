//! The words of Play that hold for every puzzle.

pub(crate) use crate::components::text::{clear, undo};

use super::Outcome;
use messages::{Locale, phrases};

/// The opening words for an outcome that reads the same in every puzzle.
pub fn outcome(locale: Locale, outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Undone => undone(locale),
        Outcome::Redone => redone(locale),
        Outcome::Cleared => cleared(locale),
        Outcome::Given { hides_own: true } => own_is_kept(locale),
        Outcome::Followed => followed(locale),
        _ => "",
    }
}

/// Typed text, to be quoted in a sentence. There `**` marks stress, which it must not trigger.
pub fn quoted(typed: &str) -> String {
    typed.chars().take(40).collect::<String>().replace('*', "∗")
}

phrases! {
    redo: "Redo", "重做";
    undone: "Undone.", "已撤销。";
    redone: "Redone.", "已重做。";
    cleared: "Cleared. Undo brings the board back.", "已清空，点“撤销”可以恢复。";
    own_is_kept: "Undo brings your own board back.", "点“撤销”可以回到你自己的棋盘。";
    followed: "The computer finished it; Undo goes back.", "这是计算机走完的，点“撤销”可以退回。";
    watch_search: "Watch the computer solve it", "看计算机怎么解";
    continue_in_watch: "Watch the search from here", "从这个局面继续搜索";
    hint: "Hint", "提示";
}
