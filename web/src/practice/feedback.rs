//! What is said of an answer: while it is built, and once it is marked.

use super::text;
use crate::components::{self, Sentence, Tone};
use messages::board::{conflict, illegal_move, pair};
use messages::{Voice, phrases, plain, sentences};
use solver::Square;
use solver::exercise::{Kind, Method, Mistake, Refusal, Task};
use solver::knight::Illegal;
use solver::queens::Conflict;

/// Says back what the student has done, and nothing of whether it is right.
pub fn so_far(voice: Voice, task: &Task, answer: &[Square]) -> Sentence {
    let (board, is_complete) = (task.board(answer), task.is_complete(answer));
    let done = match task.exercise.kind {
        _ if task.is_typed() => String::new(),
        _ if answer.is_empty() => return Tone::Plain.says(pick_squares(voice)),
        Kind::Clash | Kind::Backup => {
            let squares: Vec<String> = answer.iter().map(|&square| pair(voice, square)).collect();
            picked(voice, &squares.join(comma(voice)))
        }
        Kind::Trace => {
            moves_made(voice, &answer.len(), &task.moves().len(), &story(voice, task, answer))
        }
        _ if task.exercise.method.is_knight() => {
            let at = knight_at(voice, &pair(voice, board[board.len() - 1]), &board.len());
            let is_stuck = is_complete && board.len() < task.size.area();
            if is_stuck && task.exercise.kind != Kind::Array {
                return Tone::Plain.says(at).then(voice, dead_end(voice));
            }
            at
        }
        _ => on_board(voice, &components::text::queens(voice, board.len() as u64)),
    };
    let next = if is_complete || task.is_typed() { submit_when_ready(voice) } else { "" };
    Tone::Plain.says(done).then(voice, next)
}

pub fn refusal(voice: Voice, task: &Task, refusal: Refusal) -> Sentence {
    Tone::Plain.says(match refusal {
        Refusal::Fixed(square) => is_fixed(voice, &pair(voice, square)),
        Refusal::NoPiece(square) => is_empty(voice, &pair(voice, square)),
        Refusal::Knight(illegal) => illegal_move(voice, illegal),
        Refusal::NotLatest(square) => only_latest(voice, &pair(voice, square)),
        Refusal::OtherLine(line) if task.exercise.method == Method::FLAGS => {
            next_column(voice, &voice.index(line))
        }
        Refusal::OtherLine(line) => next_row(voice, &voice.index(line)),
        Refusal::Enough => enough(voice).to_owned(),
    })
}

pub fn verdict(voice: Voice, task: &Task, answer: &[Square]) -> Sentence {
    let Some(mistake) = task.mistake(answer) else {
        return Tone::Success.says(right(voice)).then(voice, &solution(voice, task, true));
    };
    let agreed = task.agreed(answer, &task.right_answer(answer));
    let lead = match task.exercise.kind {
        _ if mistake == Mistake::Unfinished => not_finished(voice).to_owned(),
        Kind::Trace => wrong_move(voice, &(agreed + 1)),
        _ => wrong(voice).to_owned(),
    };
    let why = plain(&explain(voice, task, &task.board(&answer[..agreed]), mistake));
    Tone::Conflict.says(sentences(voice, &[&lead, &why, &solution(voice, task, false)]))
}

/// `agreed` is the board as far as the answer was right.
fn explain(voice: Voice, task: &Task, agreed: &[Square], mistake: Mistake) -> String {
    let (kind, method) = (task.exercise.kind, task.exercise.method);
    let at = |square| pair(voice, square);
    match mistake {
        Mistake::Unfinished => String::new(),
        Mistake::Attacked(attack) => conflict(voice, attack),
        Mistake::Doomed { made, better } => doomed(voice, &at(made), &at(better)),
        Mistake::Innocent(a, b) if method.is_knight() => {
            let step = |square| task.given.iter().take_while(|&&other| other != square).count() + 1;
            let say = if step(a).abs_diff(step(b)) == 1 { legal_jump } else { not_a_jump };
            say(voice, &step(a), &step(b))
        }
        Mistake::Innocent(a, b) => {
            at_peace(voice, &at(a), &at(b), &a.row.abs_diff(b.row), &a.col.abs_diff(b.col))
        }
        Mistake::Tried(_) if kind == Kind::Next => found_earlier(voice).to_owned(),
        Mistake::Tried(square) => tried(voice, &at(square)),
        Mistake::Skipped { made, right } => {
            let say = if kind == Kind::Next { found_later } else { skipped };
            let scores = match [right, made].map(|square| method.score(task.size, agreed, square)) {
                [Some(first), Some(second)] if first == second => tie(voice, &first),
                [Some(first), Some(second)] => fewer(voice, &first, &second),
                _ => String::new(),
            };
            sentences(voice, &[&say(voice, &at(made), &at(right)), &scores])
        }
        Mistake::Untried(square) if kind == Kind::Backup => {
            too_far(voice, &at(task.right_answer(&[])[0]), &at(square))
        }
        Mistake::Untried(square) => untried(voice, &at(square)),
        Mistake::Exhausted(square) => exhausted(voice, &at(square)),
        Mistake::Differs { index, made, right } if method.is_knight() => {
            let [made, right] =
                [made, right].map(|step| step.map_or(no_square(voice).to_owned(), at));
            step_differs(voice, &(index + 1), &right, &made)
        }
        Mistake::Differs { index, made, right } => {
            let value = |entry| voice.index(method.upright(entry).col).to_string();
            let [made, right] =
                [made, right].map(|entry| entry.map_or(empty(voice).to_owned(), value));
            cell_differs(voice, &text::cell(voice, index), &right, &made)
        }
    }
}

/// The right answer in words, for a reader who cannot see it on the board.
fn solution(voice: Voice, task: &Task, is_right: bool) -> String {
    let (moves, is_knight) = (task.moves(), task.exercise.method.is_knight());
    match task.exercise.kind {
        Kind::Finish if !is_right => compare(voice).to_owned(),
        Kind::Finish if is_knight => toured(voice).to_owned(),
        Kind::Finish => at_rest(voice).to_owned(),
        Kind::Clash => {
            let (from, to) = (moves[0], moves[1]);
            let why = match Conflict::between(to, from) {
                Some(clash) if !is_knight => conflict(voice, clash),
                _ => illegal_move(voice, Illegal::NotAKnightMove { from, to }),
            };
            sentences(voice, &[if is_right { "" } else { real_clash(voice) }, &plain(&why)])
        }
        Kind::Trace if is_right => same_moves(voice).to_owned(),
        Kind::Next => {
            let (old, new) = (&task.given, task.after(moves));
            let parting = old.iter().zip(new).find(|(old, new)| *old != new);
            let say = |(&old, new)| parts_at(voice, &pair(voice, old), &pair(voice, new));
            parting.map(say).unwrap_or_default()
        }
        Kind::Trace | Kind::Backup | Kind::Array => search_does(voice, &story(voice, task, moves)),
    }
}

fn story(voice: Voice, task: &Task, moves: &[Square]) -> String {
    let tell = |(square, is_lift)| {
        let say = match (is_lift, task.exercise.method.is_knight()) {
            (false, false) => place,
            (true, false) => lift,
            (false, true) => jump,
            (true, true) => retreat,
        };
        say(voice, &pair(voice, square))
    };
    task.story(moves).into_iter().map(tell).collect::<Vec<_>>().join(comma(voice))
}

phrases! {
    comma: ", ", "，";
    place(square): "place {square}", "放下 {square}";
    lift(square): "lift {square}", "拿走 {square}";
    jump(square): "jump to {square}", "跳到 {square}";
    retreat(square): "back from {square}", "退出 {square}";
    pick_squares: "Answer on the board. Nothing is marked until you press Submit.", "请在棋盘上作答，点“提交”以后才会判分。";
    picked(squares): "Picked: {squares}.", "已选：{squares}。";
    moves_made(count, total, moves): "**{count} of {total}:** {moves}.", "**{count} / {total}：**{moves}。";
    knight_at(square, step): "The knight is on {square}, at step {step}.", "马在 {square}，第 {step} 步。";
    dead_end: "It has no move left: go back and try another way.", "已经无路可走，请退回去换一条路。";
    on_board(queens): "{queens} on the board.", "棋盘上有 {queens}。";
    submit_when_ready: "Press Submit when you are ready.", "想好了就点“提交”。";

    is_fixed(square): "**{square} is given** as part of the exercise, and stays.", "**{square} 是题目给定的**，不能改动。";
    is_empty(square): "**{square} is empty.** Pick a square that has a queen or a number.", "**{square} 是空格。**请点有皇后或有数字的格子。";
    only_latest(square): "**A backtrack takes back only the latest piece**, which is on {square}.", "**回溯只能撤销最后落下的棋子**，它在 {square}。";
    next_row(row): "**The search is filling row {row}.** Pick a square there, or lift the latest queen.", "**现在轮到第 {row} 行。**请在这一行落子，或拿走最后放的皇后。";
    next_column(col): "**The search is filling column {col}.** Pick a square there, or lift the latest queen.", "**现在轮到第 {col} 列。**请在这一列落子，或拿走最后放的皇后。";
    enough: "**That is all the moves.** Press Submit, or Undo to change them.", "**操作次数已经够了。**请点“提交”，或点“撤销”修改。";

    right: "**Right.**", "**答对了。**";
    wrong: "**Not right.**", "**答错了。**";
    wrong_move(number): "**Move {number} is not the search’s.**", "**第 {number} 次操作不对。**";
    not_finished: "**Not finished.**", "**没有做完。**";
    toured: "The knight has visited every square once.", "马走遍了棋盘，每格恰好一次。";
    at_rest: "No queen attacks another.", "任意两个皇后都互不攻击。";
    same_moves: "The search makes exactly these moves.", "搜索正是这样一步步进行的。";
    compare: "“Right answer” shows one way that works.", "“正确答案”里是一种可行的解。";
    doomed(made, better):
        "After {made} the board can no longer be finished. With {better} instead, it still could.",
        "选了 {made} 之后就无解了；如果改选 {better}，还是可以完成的。";
    legal_jump(a, b): "Steps {a} and {b} are a knight’s move apart.", "第 {a} 步和第 {b} 步之间正好是一个“日”字。";
    not_a_jump(a, b): "Steps {a} and {b} do not follow each other, so no jump joins them.", "第 {a} 步和第 {b} 步不相邻，它们之间没有跳跃。";
    at_peace(a, b, rows, cols):
        "{a} and {b} are at peace: their rows differ by {rows} and their columns by {cols}. A clash needs a difference of 0, or two equal ones.",
        "{a} 和 {b} 并不冲突：行差 {rows}，列差 {cols}。只有某个差为 0，或两个差相等，才会冲突。";
    real_clash: "Here is the fault:", "问题在这里：";
    tried(square): "The search has already tried {square} from this position, and never tries it twice.", "在这个局面下 {square} 已经试过了，搜索不会再试一遍。";
    skipped(made, right): "{made} is possible, but {right} comes before it in the order.", "{made} 可以走，但按顺序应该先试 {right}。";
    found_earlier: "That is a solution, but the search has found it already.", "这确实是一个解，但搜索在此之前已经找到过它。";
    found_later(made, right):
        "That is a solution, but a later one: {right} is tried before {made}, and leads to a solution too.",
        "这确实是一个解，但它排在后面：{right} 比 {made} 先试，而且同样能得到解。";
    tie(count): "Their onward moves tie at {count}, so the order shown decides.", "两者的出口都是 {count} 个，所以按图中的顺序。";
    fewer(first, second): "It has fewer onward moves: {first} against {second}.", "它的出口更少：{first} 个对 {second} 个。";
    untried(square): "It is too soon to backtrack: {square} is still to be tried.", "现在回溯还太早：{square} 还没有试过。";
    too_far(piece, square):
        "That is too far back. At {piece} the search still has a choice left: {square}.",
        "退得太多了：在 {piece} 这一层还有别的选择，就是 {square}。";
    exhausted(square): "At {square} no other choice is left, so the search backs up further.", "{square} 这一层已经没有别的选择，还要继续往回退。";
    empty: "empty", "空";
    no_square: "no square", "（无）";
    cell_differs(cell, right, made): "{cell} should be {right}, not {made}.", "{cell} 应为 {right}，你填的是 {made}。";
    step_differs(step, right, made): "Step {step} should be on {right}; yours is on {made}.", "第 {step} 步应在 {right}，你的答案是 {made}。";
    parts_at(old, new):
        "The next solution first differs where the search gives up {old} for {new}.",
        "下一个解从这里开始不同：搜索放弃 {old}，改选 {new}。";
    search_does(moves): "The search does this: {moves}.", "搜索的过程是：{moves}。";
}
