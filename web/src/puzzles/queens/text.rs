//! The names of the puzzle and its pieces.

use messages::Locale;

pub fn queens(locale: Locale, count: u64) -> String {
    messages::counted(locale, count, ["queen", "queens", "个皇后"])
}

messages::phrases! {
    name: "Queens", "N 皇后";
    queen: "queen", "皇后";
    fixed_queen: "fixed queen", "固定的皇后";
}
