//! What a screen reader hears of a square.

use super::{Cell, Mark, Piece, PieceKind, Standing};
use messages::{Grouped, Lang, Voice, phrases};
use solver::Square;

pub fn describe(voice: Voice, square: Square, cell: Cell, piece: Option<Piece>) -> String {
    let mut parts = vec![messages::board::square(voice, square)];
    let mut say = |part: &str| parts.push(part.to_owned());
    if let Some(piece) = piece {
        say(match (piece.kind, piece.standing) {
            (PieceKind::Knight, _) => knight(voice),
            (PieceKind::Queen, Standing::Fixed) => fixed_queen(voice),
            (PieceKind::Queen, _) => queen(voice),
        });
        if piece.in_conflict {
            say(in_conflict(voice));
        }
    }
    if let Some(number) = cell.step.filter(|&number| number > 0) {
        say(&step(voice, &number));
    }
    if let Some(mark) = cell.mark {
        say(match mark {
            Mark::Blocked => blocked(voice),
            Mark::Attacked => attacked(voice),
            Mark::Free => free(voice),
            Mark::Pruned => pruned(voice),
            Mark::Explored | Mark::Reset => explored(voice),
            Mark::Legal => legal(voice),
            Mark::NoTour => no_tour(voice),
            Mark::OverBudget => over_budget(voice),
            Mark::Hint => hint(voice),
            Mark::Picked => picked(voice),
            Mark::Trouble => out_of_reach(voice),
        });
    }
    if let Some(count) = cell.count {
        say(&Grouped(count).to_string());
    }
    if cell.has_breakpoint {
        say(breakpoint(voice));
    }
    parts.join(if voice.lang == Lang::En { ", " } else { "，" })
}

phrases! {
    knight: "knight", "马";
    queen: "queen", "皇后";
    fixed_queen: "fixed queen", "固定的皇后";
    in_conflict: "in conflict", "有冲突";
    step(number): "step {number}", "第 {number} 步";
    blocked: "blocked", "障碍格";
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
