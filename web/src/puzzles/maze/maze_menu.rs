//! The menu that makes a maze: a random one, an empty one, or one that is pasted.

use super::text;
use crate::components::text::{columns, rows};
use crate::components::{
    Icon, ReformSome, field, input_text, labelled_button, menu, narrow, rich, stepper, text_button,
};
use crate::state::{Action, App, ViewProps};
use messages::{Locale, phrases};
use solver::puzzles::maze::{BadMaze, Maze, Pasted, instance_of, maze_of};
use solver::{MAX_SIDE, Random, Size};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

const EARLIER_NOTE: &str = "earlier-mazes";
const MOST_EARLIER: usize = 12;

/// Opens another maze, and keeps the one on show for "Previous maze".
pub fn change_maze(app: &App, maze: &Maze) {
    let shown = maze_of(&app.link.instance);
    if *maze == shown {
        return;
    }
    let mut earlier = earlier_mazes(app);
    earlier.push(shown);
    earlier.drain(..earlier.len().saturating_sub(MOST_EARLIER));
    app.note(EARLIER_NOTE, &earlier);
    app.dispatch.emit(Action::ChangeBoard(instance_of(maze)));
}

pub fn previous_button(app: &App) -> Html {
    let (mut earlier, page) = (earlier_mazes(app), app.clone());
    let go_back = earlier.pop().map(|maze| {
        Callback::from(move |()| {
            page.note(EARLIER_NOTE, &earlier);
            page.dispatch.emit(Action::ChangeBoard(instance_of(&maze)));
        })
    });
    labelled_button(Icon::Undo, previous(app.locale), go_back)
}

fn earlier_mazes(app: &App) -> Vec<Maze> {
    app.notes.get(EARLIER_NOTE).unwrap_or_default()
}

#[component]
pub fn MazeMenu(ViewProps { app }: &ViewProps) -> Html {
    let (locale, size) = (app.locale, app.link.instance.size);
    let seed = use_state(|| None::<u64>);
    let page = app.clone();
    let change = Callback::from(move |maze: Maze| change_maze(&page, &maze));
    let set_seed = seed.setter();
    let random = change.reform(move |(size, seed)| {
        set_seed.set(Some(seed));
        Maze::random(size, &mut Random::new(seed))
    });
    let side = |name, value, resize: Callback<u16>| {
        field(name, stepper(locale, name, value, 2..=MAX_SIDE, String::new(), &resize))
    };
    let present = seed.unwrap_or(1);
    let next = seed.map_or(1, |seed| seed.wrapping_add(1));
    let onchange = random.reform_some(move |event: Event| {
        Some((size, narrow(&input_text(&event)).trim().parse().ok()?))
    });
    let seed_input = html! {
        <input type="number" min="0" aria-label={seed_name(locale)} value={seed.map(|seed| seed.to_string())} {onchange} />
    };
    let body = html! {
        <div class="maze-menu">
            <div class="row">
                { side(rows(locale), size.rows, random.reform(move |rows| (Size { rows, ..size }, present))) }
                { side(columns(locale), size.cols, random.reform(move |cols| (Size { cols, ..size }, present))) }
                { field(seed_name(locale), seed_input) }
            </div>
            <div class="row fill">
                { text_button(random_maze(locale), Some(random.reform(move |()| (size, next)))) }
                { text_button(no_walls(locale), Some(change.reform(move |()| Maze::open(size)))) }
            </div>
            <PasteBox {locale} on_maze={change} />
            { previous_button(app) }
        </div>
    };
    menu("", maze_size(locale, &size.rows, &size.cols).into(), body)
}

#[derive(PartialEq, Properties)]
struct PasteBoxProps {
    locale: Locale,
    on_maze: Callback<Maze>,
}

#[component]
fn PasteBox(props: &PasteBoxProps) -> Html {
    let (locale, area) = (props.locale, use_node_ref());
    let outcome = use_state(|| None::<Result<Option<char>, BadMaze>>);
    let (pasted, set_outcome, on_maze) = (area.clone(), outcome.setter(), props.on_maze.clone());
    let take = Callback::from(move |()| {
        let text = pasted.cast::<HtmlTextAreaElement>().map(|area| area.value());
        match Pasted::read(&narrow(&text.unwrap_or_default())) {
            Ok(Pasted { maze, assumed_wall }) => {
                set_outcome.set(Some(Ok(assumed_wall)));
                on_maze.emit(maze);
            }
            Err(cause) => set_outcome.set(Some(Err(cause))),
        }
    });
    let remark = match *outcome {
        Some(Err(cause)) => {
            html! { <p class="notice" role="alert"><span>{ rich(&text::bad_maze(locale, cause)) }</span></p> }
        }
        Some(Ok(Some(wall))) => {
            html! { <p class="note" aria-live="polite">{ assumed(locale, &wall) }</p> }
        }
        _ => Html::default(),
    };
    html! {
        <>
            <textarea ref={area} rows="3" wrap="off" spellcheck="false" aria-label={paste(locale)} placeholder={paste(locale)} />
            { text_button(use_it(locale), Some(take)) }
            { remark }
        </>
    }
}

phrases! {
    maze_size(rows, cols): "Maze {rows} × {cols}", "迷宫 {rows} × {cols}";
    seed_name: "Seed", "随机种子";
    random_maze: "Random maze", "随机迷宫";
    no_walls: "No walls", "清除所有墙";
    paste: "Or paste a grid of 0 and 1, or of # and . with S and E", "或粘贴迷宫：0/1 矩阵，或用 #、. 和 S、E 画的图";
    use_it: "Use this grid", "使用这个迷宫";
    assumed(wall):
        "The grid has no S and E, so the path goes from the top left to the bottom right, and {wall} is a wall.",
        "没有标出 S 和 E，所以按从左上角走到右下角处理，{wall} 表示墙。";
    previous: "Previous maze", "上一个迷宫";
}
