//! What a screen reader hears of a square.

use super::row::abbreviated;
use super::{Cell, Counted, Mark, Piece};
use messages::{Lang, Locale, counted, phrases};
use solver::Square;

pub fn describe(locale: Locale, square: Square, cell: Cell, piece: Option<Piece>) -> String {
    let mut parts = vec![messages::board::square(locale, square)];
    let mut say = |part: &str| parts.push(part.to_owned());
    if let Some(sign) = cell.sign {
        say((sign.name)(locale));
    }
    if let Some(piece) = piece {
        say((piece.kind.name)(locale, piece.standing));
        if piece.in_conflict {
            say(in_conflict(locale));
        }
    }
    match cell.step {
        Some(0) if cell.count.is_none() => say(not_visited(locale)),
        Some(0) | None => {}
        Some(number) => say(&step(locale, &number)),
    }
    if let Some(mark) = cell.mark {
        say(match mark {
            Mark::Blocked => blocked(locale),
            Mark::Wall => wall(locale),
            Mark::Attacked => attacked(locale),
            Mark::Free => free(locale),
            Mark::Pruned => pruned(locale),
            Mark::Explored | Mark::Reset => explored(locale),
            Mark::Legal => legal(locale),
            Mark::NoSolution => no_tour(locale),
            Mark::OverBudget => over_budget(locale),
            Mark::Hint => hint(locale),
            Mark::Picked => picked(locale),
            Mark::Trouble => out_of_reach(locale),
        });
    }
    if let Some(count) = cell.count {
        say(&counted(locale, count, nouns(cell.counted)));
        // Someone who points by voice says what is written.
        if count >= 1000 {
            say(&abbreviated(count));
        }
    }
    if cell.has_breakpoint {
        say(breakpoint(locale));
    }
    parts.join(if locale.lang == Lang::En { ", " } else { "，" })
}

fn nouns(counted: Counted) -> [&'static str; 3] {
    match counted {
        Counted::OnwardMoves => ["onward move", "onward moves", "种后续走法"],
        Counted::Solutions => ["solution", "solutions", "个解"],
        Counted::Visits => ["visit", "visits", "次经过"],
        Counted::Placements => ["placement", "placements", "次放置"],
    }
}

phrases! {
    in_figure(figure, board): "{figure}: {board}", "{figure}：{board}";
    not_visited: "0 for not visited", "0 表示未走过";
    in_conflict: "in conflict", "有冲突";
    step(number): "step {number}", "第 {number} 步";
    blocked: "blocked", "障碍格";
    wall: "wall", "墙";
    attacked: "attacked", "受攻击";
    free: "not attacked", "未受攻击";
    pruned: "pruned", "已剪枝";
    explored: "explored", "已搜索";
    legal: "legal move", "可以走";
    hint: "hint", "提示";
    picked: "picked", "已选";
    out_of_reach: "out of reach", "跳不到";
    no_tour: "no tour", "无解";
    over_budget: "over budget", "超过上限";
    breakpoint: "breakpoint", "断点";
}
