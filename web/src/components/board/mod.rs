//! The board: a grid for mouse, touch, keyboard and screen readers. It knows no rules.

mod large;
mod layers;
mod picture;
mod row;
mod text;

pub use picture::*;
pub use row::abbreviated;

use super::figure::FigureName;
use super::{Icon, labelled_button};
use crate::browser::dom;
use gloo_timers::callback::Timeout;
use large::{GridRows, RowCells};
use messages::Locale;
use row::Row;
use solver::{Size, Square};
use web_sys::Element;
use yew::prelude::*;

/// From this side on, squares on a phone are under the 24 px that a finger needs.
const ZOOMABLE_SIDE: u16 = 13;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub picture: Picture,
    pub locale: Locale,
    /// A click, a tap, Enter or Space.
    #[prop_or_default]
    pub on_pick: Option<Callback<Square>>,
    /// A piece was dragged or moved with Shift and an arrow: to a square, or off the board.
    #[prop_or_default]
    pub on_move: Option<Callback<(Square, Option<Square>)>>,
    /// Space is the view's own key, so only Enter picks.
    #[prop_or_default]
    pub leaves_space: bool,
    /// Extra classes: `won` celebrates, `still` turns sliding off.
    #[prop_or_default]
    pub class: Classes,
}

#[derive(Default)]
pub struct Board {
    grid: NodeRef,
    rows: GridRows,
    /// Set while a large board's rows are catching up.
    catching_up: Option<Timeout>,
    canvas: NodeRef,
    must_paint: bool,
    cursor: Square,
    takes_focus: bool,
    drag: Option<Drag>,
    is_zoomed: bool,
}

struct Drag {
    from: Square,
    over: Option<Square>,
    has_left: bool,
}

pub enum Input {
    Click(MouseEvent),
    Key(KeyboardEvent),
    Press(PointerEvent),
    Slide(PointerEvent),
    Release,
    Abort,
    Zoom,
    CatchUp,
}

impl Component for Board {
    type Message = Input;
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        let mut board = Self { must_paint: true, ..Self::default() };
        board.catch_up(context);
        board
    }

    fn changed(&mut self, context: &Context<Self>, old: &BoardProps) -> bool {
        let (picture, before) = (&context.props().picture, &old.picture);
        self.must_paint |= picture.size != before.size
            || !picture.cells.iter().map(Cell::number).eq(before.cells.iter().map(Cell::number));
        self.catch_up(context);
        if !context.props().picture.size.contains(self.cursor) {
            self.cursor = Square::default();
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let props = context.props();
        match input {
            Input::Click(event) => {
                let Some(square) = square_of(&event) else { return false };
                self.cursor = square;
                props.on_pick.iter().for_each(|pick| pick.emit(square));
            }
            Input::Key(event) => return self.key(props, &event),
            Input::Press(event) => {
                let from = square_of(&event)
                    .filter(|&square| event.button() == 0 && props.can_move(square));
                self.drag = from.map(|from| Drag { from, over: Some(from), has_left: false });
                return false;
            }
            Input::Slide(event) => return self.slide(props.picture.size, &event),
            Input::Release => {
                let drag = self.drag.take().filter(|drag| drag.over != Some(drag.from));
                if let (Some(drag), Some(on_move)) = (drag, &props.on_move) {
                    on_move.emit((drag.from, drag.over));
                }
            }
            Input::Abort => self.drag = None,
            Input::Zoom => {
                self.is_zoomed ^= true;
                self.must_paint = true;
            }
            Input::CatchUp => self.catch_up(context),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let BoardProps { picture, locale, on_pick, on_move, class, .. } = context.props();
        let (scope, locale, Size { rows, cols }) = (context.link(), *locale, picture.size);
        let is_zoomable = rows.max(cols) >= ZOOMABLE_SIDE;
        let is_zoomed = self.is_zoomed && is_zoomable;
        let is_painted = picture.size.area() > large::MOST_SQUARES && !is_zoomed;
        let has_canvas = is_painted && picture.cells.iter().any(|cell| cell.number().is_some());
        let row = |(cells, row): (&RowCells, u16)| {
            let cursor = (self.cursor.row == row).then_some(self.cursor.col);
            html! { <Row {row} cells={cells.clone()} {cursor} {locale} has_numbers={!is_painted} /> }
        };
        let ruler = |class: &'static str, length: u16| {
            // Where numbers of two digits would run together, the styles leave out the odd ones.
            let label = |index| {
                let number = locale.index(index);
                html! { <span class={(length > 10 && number % 2 == 1).then_some("odd")}>{ number }</span> }
            };
            html! { <div {class} aria-hidden="true">{ for (0..length).map(label) }</div> }
        };
        let zoom = is_zoomable.then(|| {
            let (symbol, label) = match is_zoomed {
                true => (Icon::ZoomOut, super::text::zoom_out(locale)),
                false => (Icon::ZoomIn, super::text::zoom_in(locale)),
            };
            labelled_button(symbol, label, Some(scope.callback(|()| Input::Zoom)))
        });
        let class = classes!(
            "board",
            class.clone(),
            is_zoomed.then_some("zoomed"),
            (!picture.is_chequered).then_some("unchequered"),
            on_pick.is_some().then_some("pickable"),
            on_move.is_some().then_some("movable"),
        );
        let style =
            format!("--rows:{rows};--cols:{cols};--extra:{}", u8::from(picture.has_waiting_column));
        let mut name = super::text::board(locale, &rows, &cols);
        if let Some((FigureName(figure), _)) = scope.context(Callback::noop()) {
            name = text::in_figure(locale, &figure, &name);
        }
        let dragged = self.drag.as_ref().and_then(|drag| Some((drag.from, drag.over?)));
        html! {
            <div {class} {style}>
                <div class="board-window">
                    <div class="board-frame">
                        { ruler("ruler across", cols) }
                        { ruler("ruler down", rows) }
                        <div class="squares">
                            { layers::underlay(picture) }
                            <div
                                role="grid"
                                ref={&self.grid}
                                aria-busy={self.catching_up.is_some().then_some("true")}
                                aria-label={name}
                                onclick={scope.callback(Input::Click)}
                                onkeydown={scope.callback(Input::Key)}
                                onpointerdown={scope.callback(Input::Press)}
                                onpointermove={scope.callback(Input::Slide)}
                                onpointerup={scope.callback(|_| Input::Release)}
                                onpointercancel={scope.callback(|_| Input::Abort)}
                            >
                                { for self.rows.rows.iter().zip(0..).map(row) }
                            </div>
                            if has_canvas {
                                <canvas class="overlay" ref={&self.canvas} width={(cols * large::PIXELS).to_string()} height={(rows * large::PIXELS).to_string()} aria-hidden="true" />
                            }
                            { layers::overlay(picture, dragged) }
                        </div>
                    </div>
                </div>
                { zoom.unwrap_or_default() }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.must_paint)
            && let Some(canvas) = self.canvas.cast()
        {
            large::paint_numbers(&canvas, &context.props().picture);
        }
        if let Some(grid) = self.grid.cast::<Element>()
            && std::mem::take(&mut self.takes_focus)
        {
            let Square { row, col } = self.cursor;
            dom::focus(dom::find(&grid, &format!("[data-row='{row}'][data-col='{col}']")));
        }
    }
}

impl BoardProps {
    fn can_move(&self, square: Square) -> bool {
        let is_movable =
            |piece: &Piece| piece.square == square && piece.standing == Standing::Placed;
        self.on_move.is_some() && self.picture.pieces.iter().any(is_movable)
    }
}

impl Board {
    fn catch_up(&mut self, context: &Context<Self>) {
        // Long enough for a frame to be drawn between two batches.
        const PAUSE_MS: u32 = 20;
        let more = context.link().callback(|()| Input::CatchUp);
        let is_behind = self.rows.catch_up(&context.props().picture);
        self.catching_up = is_behind.then(|| Timeout::new(PAUSE_MS, move || more.emit(())));
    }

    fn key(&mut self, props: &BoardProps, event: &KeyboardEvent) -> bool {
        let Some(from) = square_of(event) else {
            return false;
        };
        if event.alt_key() || event.meta_key() {
            return false;
        }
        let (Square { row, col }, Size { rows, cols }) = (from, props.picture.size);
        let to = match (event.key().as_str(), &props.on_pick) {
            ("ArrowUp", _) => Square::new(row.saturating_sub(1), col),
            ("ArrowDown", _) => Square::new((row + 1).min(rows - 1), col),
            ("ArrowLeft", _) => Square::new(row, col.saturating_sub(1)),
            ("ArrowRight", _) => Square::new(row, (col + 1).min(cols - 1)),
            ("Home", _) => Square::new(if event.ctrl_key() { 0 } else { row }, 0),
            ("End", _) => Square::new(if event.ctrl_key() { rows - 1 } else { row }, cols - 1),
            (" ", _) if props.leaves_space => return false,
            ("Enter" | " ", Some(pick)) => {
                // A held key would put a piece down and take it up again.
                if !event.repeat() {
                    pick.emit(from);
                }
                from
            }
            _ => return false,
        };
        event.prevent_default();
        if event.shift_key() && to != from && props.can_move(from) {
            props.on_move.iter().for_each(|on_move| on_move.emit((from, Some(to))));
        }
        self.cursor = to;
        self.takes_focus = true;
        true
    }

    fn slide(&mut self, size: Size, event: &PointerEvent) -> bool {
        let (Some(drag), Some(grid)) = (&mut self.drag, self.grid.cast::<Element>()) else {
            return false;
        };
        let bounds = grid.get_bounding_client_rect();
        let row =
            (f64::from(event.client_y()) - bounds.top()) / bounds.height() * f64::from(size.rows);
        let col =
            (f64::from(event.client_x()) - bounds.left()) / bounds.width() * f64::from(size.cols);
        let over = Some(Square::new(row as u16, col as u16))
            .filter(|&square| row >= 0.0 && col >= 0.0 && size.contains(square));
        // Capturing sends the click to the grid, not a square. That is wanted only for a real drag.
        if over != Some(drag.from) && !std::mem::replace(&mut drag.has_left, true) {
            grid.set_pointer_capture(event.pointer_id()).ok();
        }
        std::mem::replace(&mut drag.over, over) != over
    }
}

fn square_of(event: &Event) -> Option<Square> {
    let cell = dom::closest(event, "[role=gridcell]")?;
    let index = |name| dom::number_attribute(&cell, name).map(|index| index as u16);
    Some(Square::new(index("data-row")?, index("data-col")?))
}
