//! Walking a maze by hand.

use super::editor::Editor;
use super::maze_menu::{change_maze, previous_button};
use super::{MazeUi, picture, text};
use crate::components::board::{Board, Mark, Picture};
use crate::components::{ReformSome, Sentence, Tone, segmented, text_button};
use crate::link::{Link, Lock};
use crate::puzzle_api::PuzzleUi;
use crate::puzzle_api::play::text::{hint, outcome_on_grid as opening_words};
use crate::puzzle_api::play::{Aid, LessonBoard, Outcome, PlayUi, Table, TableProps, Turn};
use messages::board::pair;
use messages::{Locale, phrases};
use solver::puzzle_api::Position;
use solver::puzzles::maze::{Route, route_of};
use solver::{Encoded, Square};
use std::rc::Rc;
use yew::prelude::*;

impl PlayUi for MazeUi {
    fn table(&self, props: TableProps) -> Html {
        html! { <MazeTable ..props /> }
    }

    fn lesson_board(
        &self,
        locale: Locale,
        link: &Link,
        outcome: &Outcome,
        on_turn: &Callback<Turn>,
    ) -> LessonBoard {
        let route = route_of(&link.instance, &link.position);
        LessonBoard::on_grid(
            locale,
            draw(&route, outcome),
            sentence(locale, &route, outcome, true),
            on_turn.reform(pick),
        )
    }

    fn aids(&self) -> Vec<Aid> {
        Vec::new()
    }
}

/// Picking an earlier square goes back to it, and picking the walker takes one move back.
fn pick(square: Square) -> Turn {
    Turn::Make(Rc::new(move |link, _| {
        let path = &link.position.path;
        let Some(index) = path.iter().position(|&step| step == square) else {
            return step(link, square);
        };
        let length = if index + 1 == path.len() { index } else { index + 1 };
        Ok((Outcome::WentBack, Position::along(if length > 1 { &path[..length] } else { &[] })))
    }))
}

fn step(link: &Link, to: Square) -> Result<(Outcome, Position), Encoded> {
    let mut route = route_of(&link.instance, &link.position);
    // The walker stands on the start from the beginning, so picking it there is no mistake.
    if route.path() == [to] {
        return Ok((Outcome::Opened, link.position.clone()));
    }
    route.push(to).map_err(|bad| Encoded::of(&bad))?;
    Ok((Outcome::Placed(to), Position::along(route.path())))
}

#[component]
fn MazeTable(props: &TableProps) -> Html {
    let TableProps { app, outcome, on_turn } = props;
    let (locale, route) = (app.locale, route_of(&app.link.instance, &app.link.position));
    let (wants_to_draw, hinted) = (use_state(|| false), use_state(|| None::<Route>));
    let may_draw = app.link.allows(Lock::Board);
    let is_drawing = may_draw && *wants_to_draw;

    let mut picture = draw(&route, outcome);
    let mut sentence = sentence(locale, &route, outcome, app.link.hints);
    if hinted.as_ref() == Some(&route) {
        sentence = give_hint(locale, &route, &mut picture);
    }
    // Any move ends a hint, even one that is refused.
    let set_hinted = hinted.setter();
    let on_turn = on_turn.reform(move |turn| {
        set_hinted.set(None);
        turn
    });
    let board = if is_drawing {
        sentence = Tone::Plain.says(how_to_draw(locale));
        if route.maze().fewest_moves().is_none() {
            sentence = sentence.then(locale, text::no_path(locale));
        }
        let page = app.clone();
        html! { <Editor maze={route.maze().clone()} {locale} on_change={move |maze| change_maze(&page, &maze)} /> }
    } else {
        let on_move = on_turn.reform_some(|(_, to): (Square, Option<Square>)| {
            let to = to?;
            Some(Turn::Make(Rc::new(move |link, _| step(link, to))))
        });
        let class = classes!((sentence.tone == Tone::Success).then_some("won"));
        html! { <Board {picture} {locale} {class} on_pick={on_turn.reform(pick)} {on_move} /> }
    };
    let asked_in = route.clone();
    let ask =
        (!route.is_out()).then(|| Callback::from(move |()| hinted.set(Some(asked_in.clone()))));
    let modes = [(false, walk(locale).into()), (true, draw_walls(locale).into())];
    let set_mode = Callback::from(move |is_on| wants_to_draw.set(is_on));
    Table {
        task: task(locale).to_owned(),
        board_controls: html! { <>{ segmented(mode(locale), &modes, is_drawing, &set_mode) }{ MazeUi.board_controls(app) }</> },
        board,
        sentence,
        help: html! {
            if is_drawing {
                { previous_button(app) }
            } else if app.link.hints {
                { text_button(hint(locale), ask) }
            }
        },
        options: Html::default(),
        keys: keys(locale),
        can_continue: true,
    }
    .draw(props)
}

fn draw(route: &Route, outcome: &Outcome) -> Picture {
    let mut picture = picture::of_path(route.maze(), route.path());
    picture.mark(&route.onward(), Mark::Legal);
    if let Outcome::Refused(why) = outcome
        && let Some(bad) = why.decode()
    {
        picture::add_bad_step(&mut picture, route.head(), bad);
    }
    picture
}

fn give_hint(locale: Locale, route: &Route, picture: &mut Picture) -> Sentence {
    let Some((length, next)) = route.way_on() else {
        return Tone::Conflict.says(text::no_path(locale));
    };
    if length == route.path().len() {
        picture.mark(&[next], Mark::Hint);
        return Tone::Plain.says(try_square(locale, &pair(locale, next)));
    }
    let fork = route.path()[length - 1];
    picture.mark(&[fork], Mark::Hint);
    Tone::Conflict.says(go_back(locale, &pair(locale, fork)))
}

fn sentence(locale: Locale, route: &Route, outcome: &Outcome, has_hints: bool) -> Sentence {
    let (made, head) = (route.path().len() - 1, pair(locale, route.head()));
    let lead = match outcome {
        Outcome::Refused(why) if let Some(bad) = why.decode() => {
            return Tone::Conflict.says(text::bad_step(locale, bad));
        }
        Outcome::Placed(_) => moved(locale, &made, &head),
        Outcome::WentBack => went_back(locale, &head),
        other => opening_words(locale, other),
    };
    let fewest = route.maze().fewest_moves().map(usize::from);
    let state = match fewest {
        Some(fewest) if route.is_out() => {
            let remark = match has_hints {
                true if fewest == made => shortest(locale).to_owned(),
                true => shorter(locale, &text::moves(locale, fewest)),
                false => String::new(),
            };
            let made = text::moves(locale, made);
            if outcome.is_students_own() {
                return Tone::Success.says(out(locale, &made)).then(locale, &remark);
            }
            return Tone::Plain
                .says(a_path(locale, &made))
                .then(locale, &remark)
                .then(locale, &lead);
        }
        None if has_hints => Tone::Plain.says(text::no_path(locale)),
        _ if route.onward().is_empty() => Tone::Conflict.says(dead_end(locale)),
        _ => Tone::Plain.says(pick_marked(locale)),
    };
    state.tone.says(lead).then(locale, &state.text)
}

phrases! {
    task: "**Walk from S to E**, on no square twice.", "**从入口 S 走到出口 E**，同一格不能走两次。";
    mode: "What a tap does", "点格子的作用";
    walk: "Walk", "走迷宫";
    draw_walls: "Draw walls", "画墙";
    how_to_draw:
        "Drag or tap to draw walls; begin on a wall to erase. Drag S or E to move it, or tap it and then its new square.",
        "拖动或点格子可以画墙，从墙上开始则是擦除。拖动 S 或 E 可以移动它，也可以先点它、再点新位置。";
    keys:
        "Keyboard: arrows move, Enter or Space picks a square. On the walker, Shift with an arrow takes a step.",
        "键盘：方向键移动，回车或空格选中格子。在当前位置上按 Shift 加方向键，可以直接走一步。";
    pick_marked: "Pick a marked square to go there.", "点一个带标记的格子就走过去。";
    moved(number, square): "**Move {number}: {square}.**", "**第 {number} 步：{square}。**";
    went_back(square): "**Back on {square}.**", "**已退回 {square}。**";
    dead_end:
        "**Dead end:** every square beside you is a wall or on your path. Undo, or pick an earlier square.",
        "**走进死路了：**四周不是墙就是走过的格子。请撤销，或点前面的某一格退回去。";
    out(moves): "**You are out!** Your path has {moves}.", "**走出来了！**一共走了 {moves}。";
    a_path(moves): "**This is a path to the exit**, of {moves}.", "**这是一条通到出口的路径**，共 {moves}。";
    shortest: "No path is shorter.", "没有更短的路径了。";
    shorter(moves): "The shortest has {moves}.", "最短的路径只要 {moves}。";
    try_square(square): "**Try {square}.** The shortest way on goes through it.", "**试试 {square}。**从这里往下走，经过它最近。";
    go_back(square):
        "**There is no way to the exit from here.** Go back to {square}: it is the last square from which there is one.",
        "**从这里已经走不到出口了。**请退回 {square}：这是最后一个还能走到出口的位置。";
}
