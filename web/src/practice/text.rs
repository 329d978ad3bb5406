//! Practice's words.

use messages::{Voice, phrases};
use solver::exercise::{Kind, Level};

pub fn kind(voice: Voice, kind: Kind) -> &'static str {
    match kind {
        Kind::Finish => finish(voice),
        Kind::Clash => clash(voice),
        Kind::Trace => trace(voice),
        Kind::Next => next(voice),
        Kind::Backup => backup(voice),
        Kind::Array => array(voice),
    }
}

pub fn level(voice: Voice, level: Level) -> &'static str {
    match level {
        Level::Easy => easy(voice),
        Level::Medium => medium(voice),
        Level::Hard => hard(voice),
    }
}

phrases! {
    finish: "Finish the board", "补全棋盘";
    clash: "Find the clash", "找出冲突";
    trace: "Be the algorithm", "手工模拟算法";
    next: "Predict the next solution", "预测下一个解";
    backup: "Predict the backtrack", "预测回溯到哪里";
    array: "Predict the array", "预测数组内容";
    easy: "Easy", "入门";
    medium: "Medium", "进阶";
    hard: "Hard", "挑战";
}
