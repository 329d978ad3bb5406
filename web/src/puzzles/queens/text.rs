//! The names of the puzzle and its pieces.

use messages::Locale;

pub fn queens(locale: Locale, count: u64) -> String {
    messages::counted(locale, count, ["queen", "queens", "个皇后"])
}

messages::phrases! {
    name: "Queens", "N 皇后";
    queen: "queen", "皇后";
    fixed_queen: "fixed queen", "固定的皇后";
    program_terms:
        "The input is n. Print a solution as the column of each row’s queen, or as a picture of the board.",
        "输入是 n。一个解可以输出成各行皇后的列号，也可以画成棋盘。";
    set_task(n): "**Place {n} queens** on this board so that none attacks another.", "**在这个棋盘上摆 {n} 个皇后，**使它们互不攻击。";
}
