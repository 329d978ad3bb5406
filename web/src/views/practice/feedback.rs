//! What is said of an answer: while it is built, and once it is marked.

use super::text;
use crate::components::{Sentence, Tone};
use crate::puzzle_api::practice::PracticeUi;
use crate::puzzles;
use messages::board::pair;
use messages::{Locale, phrases, plain, sentences};
use solver::Square;
use solver::exercise::{Mistake, Task};
use solver::puzzle_api::{Kind, Refusal};

/// Says back what the student has done, and nothing of whether it is right.
pub fn so_far(
    locale: Locale,
    task: &Task,
    answer: &[Square],
    [at_first, at_last]: [&str; 2],
) -> Sentence {
    let (board, is_complete) = (task.board(answer), task.is_complete(answer));
    let done = match task.exercise.kind {
        _ if task.is_typed() => String::new(),
        _ if answer.is_empty() => {
            return Tone::Plain.says(pick_squares(locale)).then(locale, at_first);
        }
        Kind::Clash | Kind::Backup => {
            let squares: Vec<String> = answer.iter().map(|&square| pair(locale, square)).collect();
            picked(locale, &squares.join(comma(locale)))
        }
        Kind::Trace => {
            moves_made(locale, &answer.len(), &task.moves().len(), &story(locale, task, answer))
        }
        _ => {
            let at = ui(task).position(locale, &board);
            let is_stuck = task.is_path() && is_complete && !task.is_solution(&board);
            if is_stuck && task.exercise.kind != Kind::Array {
                return Tone::Plain.says(at).then(locale, dead_end(locale));
            }
            at
        }
    };
    let next = if is_complete || task.is_typed() { at_last } else { "" };
    Tone::Plain.says(done).then(locale, next)
}

pub fn refusal(locale: Locale, task: &Task, answer: &[Square], refusal: Refusal) -> Sentence {
    Tone::Plain.says(match refusal {
        Refusal::Fixed(square) => is_fixed(locale, &pair(locale, square)),
        Refusal::NoPiece(square) => is_empty(locale, &pair(locale, square)),
        Refusal::Illegal(_) | Refusal::OtherLine(_) => {
            ui(task).refusal(locale, task, &task.board(answer), refusal)
        }
        Refusal::NotLatest(square) => only_latest(locale, &pair(locale, square)),
        Refusal::Enough => enough(locale).to_owned(),
    })
}

pub fn verdict(locale: Locale, task: &Task, answer: &[Square]) -> Sentence {
    let Some(mistake) = task.mistake(answer) else {
        return Tone::Success.says(right(locale)).then(locale, &solution(locale, task, true));
    };
    Tone::Conflict
        .says(first_mistake(locale, task, answer, mistake))
        .then(locale, &solution(locale, task, false))
}

pub fn first_mistake(locale: Locale, task: &Task, answer: &[Square], mistake: Mistake) -> String {
    let agreed = task.agreed(answer, &task.right_answer(answer));
    let why = plain(&explain(locale, task, &task.board(&answer[..agreed]), mistake));
    sentences(locale, &[&lead(locale, task, answer, mistake), &why])
}

/// The first words about a wrong answer.
pub fn lead(locale: Locale, task: &Task, answer: &[Square], mistake: Mistake) -> String {
    match task.exercise.kind {
        _ if mistake == Mistake::Unfinished => not_finished(locale).to_owned(),
        Kind::Trace => wrong_move(locale, &(task.agreed(answer, task.moves()) + 1)),
        _ => wrong(locale).to_owned(),
    }
}

/// `agreed` is the board as far as the answer was right.
fn explain(locale: Locale, task: &Task, agreed: &[Square], mistake: Mistake) -> String {
    let (kind, method) = (task.exercise.kind, task.method());
    let at = |square| pair(locale, square);
    match mistake {
        Mistake::Unfinished
        | Mistake::RuledOut(..)
        | Mistake::NoCandidate(_)
        | Mistake::OtherReason => String::new(),
        Mistake::Clash(later, earlier) => ui(task).fault(locale, task, earlier, later),
        Mistake::Doomed { made, better } => doomed(locale, &at(made), &at(better)),
        Mistake::Innocent(a, b) => ui(task).no_fault(locale, task, a, b),
        Mistake::Tried(_) if kind == Kind::Next => found_earlier(locale).to_owned(),
        Mistake::Tried(square) => tried(locale, &at(square)),
        Mistake::Skipped { made, right } => {
            let say = if kind == Kind::Next { found_later } else { skipped };
            let scores = match [right, made]
                .map(|square| method.score(task.instance.size, agreed, square))
            {
                [Some(first), Some(second)] if first == second => tie(locale, &first),
                [Some(first), Some(second)] => fewer(locale, &first, &second),
                _ => String::new(),
            };
            sentences(locale, &[&say(locale, &at(made), &at(right)), &scores])
        }
        Mistake::Untried(square) if kind == Kind::Backup => {
            too_far(locale, &at(task.right_answer(&[])[0]), &at(square))
        }
        Mistake::Untried(square) => untried(locale, &at(square)),
        Mistake::Exhausted(square) => exhausted(locale, &at(square)),
        Mistake::Differs { index, made, right } if task.is_path() => {
            let [made, right] =
                [made, right].map(|step| step.map_or(no_square(locale).to_owned(), at));
            step_differs(locale, &(index + 1), &right, &made)
        }
        Mistake::Differs { index, made, right } => {
            let value = |entry| locale.index(method.upright(entry).col).to_string();
            let [made, right] =
                [made, right].map(|entry| entry.map_or(empty(locale).to_owned(), value));
            cell_differs(locale, &text::cell(locale, index), &right, &made)
        }
    }
}

/// The right answer in words, for a reader who cannot see it on the board.
fn solution(locale: Locale, task: &Task, is_right: bool) -> String {
    let moves = task.moves();
    match task.exercise.kind {
        Kind::Finish if !is_right => compare(locale).to_owned(),
        Kind::Finish => ui(task).finished(locale).to_owned(),
        Kind::Clash => {
            let why = ui(task).fault(locale, task, moves[0], moves[1]);
            sentences(locale, &[if is_right { "" } else { real_clash(locale) }, &plain(&why)])
        }
        Kind::Fix | Kind::Gap | Kind::Cut => String::new(),
        Kind::Trace if is_right => same_moves(locale).to_owned(),
        Kind::Next => {
            let (old, new) = (&task.given, task.after(moves));
            let parting = old.iter().zip(new).find(|(old, new)| *old != new);
            let say = |(&old, new)| parts_at(locale, &pair(locale, old), &pair(locale, new));
            parting.map(say).unwrap_or_default()
        }
        Kind::Trace | Kind::Backup | Kind::Array => {
            search_does(locale, &story(locale, task, moves))
        }
    }
}

fn ui(task: &Task) -> &'static dyn PracticeUi {
    puzzles::on_grid(task.exercise.method.puzzle())
}

fn story(locale: Locale, task: &Task, moves: &[Square]) -> String {
    let tell = |(square, is_lift)| ui(task).move_name(locale, square, is_lift);
    task.story(moves).into_iter().map(tell).collect::<Vec<_>>().join(comma(locale))
}

phrases! {
    comma: ", ", "，";
    pick_squares: "Answer on the board.", "请在棋盘上作答。";
    picked(squares): "Picked: {squares}.", "已选：{squares}。";
    moves_made(count, total, moves): "**{count} of {total}:** {moves}.", "**{count} / {total}：**{moves}。";
    dead_end: "It has no move left: go back and try another way.", "已经无路可走，请退回去换一条路。";

    is_fixed(square): "**{square} is given** as part of the exercise, and stays.", "**{square} 是题目给定的**，不能改动。";
    is_empty(square): "**{square} is empty.** Pick a square that has a piece or a number.", "**{square} 是空格。**请点有棋子或有数字的格子。";
    only_latest(square): "**A backtrack takes back only the latest piece**, which is on {square}.", "**回溯只能撤销最后落下的棋子**，它在 {square}。";
    enough: "**That is all the moves.** To change them, press Undo.", "**操作次数已经够了。**要修改请点“撤销”。";

    right: "**Right.**", "**答对了。**";
    wrong: "**Not right.**", "**答错了。**";
    wrong_move(number): "**Move {number} is not the search’s.**", "**第 {number} 次操作不对。**";
    not_finished: "**Not finished.**", "**没有做完。**";
    same_moves: "The search makes exactly these moves.", "搜索正是这样一步步进行的。";
    compare: "“Right answer” shows one way that works.", "“正确答案”里是一种可行的解。";
    doomed(made, better):
        "After {made} the board can no longer be finished. With {better} instead, it still could.",
        "选了 {made} 之后就无解了；如果改选 {better}，还是可以完成的。";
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
