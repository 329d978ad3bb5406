//! The words of Solutions for queens.

use messages::{Locale, phrases};
use solver::puzzles::queens::Symmetry;

pub fn symmetry(locale: Locale, symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => as_found(locale),
        Symmetry::QuarterTurn => turned_90(locale),
        Symmetry::HalfTurn => turned_180(locale),
        Symmetry::ThreeQuarterTurn => turned_270(locale),
        Symmetry::Mirror => mirrored(locale),
        Symmetry::Flip => flipped(locale),
        Symmetry::Diagonal => across_diagonal(locale),
        Symmetry::AntiDiagonal => across_anti_diagonal(locale),
    }
}

phrases! {
    total: "solutions", "解的总数";
    total_of_one: "solution", "解的总数";
    unique: "up to symmetry", "本质不同的解";
    too_many_solutions(most):
        "**Too large to count here:** the limit is {most} × {most}. The gallery still lists solutions from the first on.",
        "**规模太大，这里数不过来：**最多统计到 {most} × {most}。仍然可以从第一个解开始往后浏览。";
    in_search_order: "Counted on this device. They are listed in the order that a row-by-row search finds them.", "结果由这台设备现场算出，按逐行搜索找到的先后顺序排列。";
    about_families:
        "Turning or reflecting a solution gives a solution. Those that turn into each other are one **family**: 8 boards, or fewer if a turn leaves one unchanged.",
        "把一个解旋转或翻转，得到的仍是解。能互相变成的解算作**一类**：通常有 8 个；如果旋转后与自身重合，就少于 8 个。";
    about_given_families:
        "Solutions are one **family** if a turn or reflection that leaves the puzzle unchanged carries one to the other.",
        "如果某种旋转或翻转不改变题目，却能把一个解变成另一个，它们就算作**一类**。";
    only_through(squares): "Only those with a queen on **{squares}**.", "只看 **{squares}** 上有皇后的解。";
    with_givens: "This board’s fixed queens and blocked squares apply.", "已计入棋盘上的固定皇后和障碍格。";
    grouping: "Grouping", "排列方式";
    all: "All", "全部";
    families: "By symmetry", "按对称分类";
    solution_list: "Solutions", "解";
    family_list: "Families", "解的分类";
    solution_number(number): "Solution {number}", "第 {number} 个解";
    family_number(number): "Family {number}", "第 {number} 类";
    as_found: "Original", "原图";
    turned_90: "Turn 90°", "旋转 90°";
    turned_180: "Turn 180°", "旋转 180°";
    turned_270: "Turn 270°", "旋转 270°";
    mirrored: "Left–right", "左右翻转";
    flipped: "Up–down", "上下翻转";
    across_diagonal: "Across the diagonal ↘", "沿主对角线 ↘ 翻转";
    across_anti_diagonal: "Across the anti-diagonal ↙", "沿副对角线 ↙ 翻转";
    filter_title: "Filter by a queen", "按皇后位置筛选";
    filter_how: "Pick a square to keep only the solutions with a queen there.", "点一个格子，只看那里有皇后的解。";
    filter_key: "Each number is how many there are.", "格子上的数字就是这样的解的个数。";
    clear_filter: "Clear the filter", "清除筛选";
    cannot_filter(square):
        "{square} cannot be a filter: it is blocked, or a fixed queen holds or attacks it. Pick another square.",
        "不能按 {square} 筛选：它是障碍格，或已被固定的皇后占据、攻击。请换一个格子。";
    lists_from(base): "Lists of columns, from {base}", "列号序列（从 {base} 开始）";
    csv_from(base): "CSV, from {base}", "CSV 表格（从 {base} 开始）";
    grids: "Grids of Q and dots", "Q 和点组成的棋盘";
}
