//! What a screen reader hears of a square.

use super::{Cell, Mark, Piece};
use messages::{Grouped, Lang, Locale, phrases};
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
    if let Some(number) = cell.step.filter(|&number| number > 0) {
        say(&step(locale, &number));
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
        say(&Grouped(count).to_string());
    }
    if cell.has_breakpoint {
        say(breakpoint(locale));
    }
    parts.join(if locale.lang == Lang::En { ", " } else { "，" })
}

phrases! {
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
