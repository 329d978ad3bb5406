//! Drawing walls: by dragging, by tapping, or from the keyboard.

use super::picture;
use crate::browser::dom;
use crate::components::board::{Board, Mark};
use messages::Locale;
use solver::puzzles::maze::Maze;
use solver::{Size, Square};
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub maze: Maze,
    pub locale: Locale,
    pub on_change: Callback<Maze>,
}

#[derive(Default)]
pub struct Editor {
    frame: NodeRef,
    stroke: Option<Stroke>,
    /// The start or the exit, once it is picked and until its new square is.
    carried: Option<Square>,
    /// A drag that ends where it began is followed by a click, which must do nothing more.
    has_just_dragged: bool,
}

/// One drag. It is a click until the pointer leaves the square that it went down on.
struct Stroke {
    first: Square,
    last: Square,
    /// The maze as the drag has changed it.
    drawn: Option<Maze>,
}

pub enum Input {
    Press(PointerEvent),
    Slide(PointerEvent),
    Release,
    Key,
    Pick(Square),
}

impl Component for Editor {
    type Message = Input;
    type Properties = EditorProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &EditorProps) -> bool {
        if context.props().maze != old.maze {
            self.carried = None;
            self.stroke = None;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let EditorProps { maze, on_change, .. } = context.props();
        match input {
            Input::Press(event) if event.button() == 0 => {
                self.has_just_dragged = false;
                self.stroke = self.square_under(maze, &event).map(|first| Stroke {
                    first,
                    last: first,
                    drawn: None,
                });
            }
            Input::Press(_) => {}
            Input::Slide(event) => return self.slide(maze, &event),
            Input::Release => {
                if let Some(drawn) = self.stroke.take().and_then(|stroke| stroke.drawn) {
                    self.has_just_dragged = true;
                    on_change.emit(drawn);
                }
            }
            Input::Key => self.has_just_dragged = false,
            Input::Pick(_) if self.has_just_dragged => self.has_just_dragged = false,
            Input::Pick(square) => {
                let mut changed = maze.clone();
                match self.carried.take() {
                    Some(from) => changed.move_end(from, square),
                    None if maze.is_end(square) => self.carried = Some(square),
                    None => changed.set_wall(square, !maze.is_wall(square)),
                }
                on_change.emit(changed);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, scope) = (context.props(), context.link());
        let drawn = self.stroke.as_ref().and_then(|stroke| stroke.drawn.as_ref());
        let mut picture = picture::of_path(drawn.unwrap_or(&props.maze), &[]);
        picture.mark(self.carried.as_slice(), Mark::Picked);
        html! {
            <div
                class="maze-editor"
                ref={&self.frame}
                onpointerdown={scope.callback(Input::Press)}
                onpointermove={scope.callback(Input::Slide)}
                onpointerup={scope.callback(|_| Input::Release)}
                onpointerleave={scope.callback(|_| Input::Release)}
                onkeyup={scope.callback(|_| Input::Key)}
            >
                <Board {picture} locale={props.locale} on_pick={scope.callback(Input::Pick)} />
            </div>
        }
    }
}

impl Editor {
    fn slide(&mut self, maze: &Maze, event: &PointerEvent) -> bool {
        let under = self.square_under(maze, event);
        let (Some(stroke), Some(to)) = (&mut self.stroke, under) else { return false };
        if to == stroke.last {
            return false;
        }
        let drawn = stroke.drawn.get_or_insert_with(|| maze.clone());
        if maze.is_end(stroke.first) {
            *drawn = maze.clone();
            drawn.move_end(stroke.first, to);
        } else {
            // A drag that begins on a wall erases.
            for square in squares_between(stroke.last, to) {
                drawn.set_wall(square, !maze.is_wall(stroke.first));
            }
        }
        stroke.last = to;
        true
    }

    /// By position, since a finger's events all go to the square that it first touched.
    fn square_under(&self, maze: &Maze, event: &PointerEvent) -> Option<Square> {
        let bounds =
            dom::find(&self.frame.cast::<Element>()?, "[role=grid]")?.get_bounding_client_rect();
        let row = (f64::from(event.client_y()) - bounds.top()) / bounds.height();
        let col = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        let Size { rows, cols } = maze.size();
        let is_inside = (0.0..1.0).contains(&row) && (0.0..1.0).contains(&col);
        is_inside
            .then(|| Square::new((row * f64::from(rows)) as u16, (col * f64::from(cols)) as u16))
    }
}

/// Both ends and the line between them, since a quick pointer skips squares.
fn squares_between(from: Square, to: Square) -> Vec<Square> {
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    let along =
        |start: u16, end: u16, step: u16| (start * (steps - step) + end * step + steps / 2) / steps;
    (0..=steps)
        .map(|step| Square::new(along(from.row, to.row, step), along(from.col, to.col, step)))
        .collect()
}
