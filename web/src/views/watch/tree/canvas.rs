//! The tree's window: following the search, panning, zooming and picking nodes.

use super::draw::{Drawing, GUTTER, LEGIBLE_SCALE, Viewport};
use super::figure::{Figure, Zoom};
use super::scene::Kind;
use super::{TreeProps, text};
use crate::browser::dom::{self, SizeWatcher};
use crate::components::{self, Icon, checkbox, icon_button, rich};
use crate::puzzles;
use gloo_render::{AnimationFrame, request_animation_frame};
use protocol::Reply;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// A press that moves further than this is a pan, not a click.
const PAN_THRESHOLD: i32 = 5;
const ZOOM_STEP: f32 = 1.5;

#[derive(PartialEq, Properties)]
pub struct CanvasProps {
    pub tree: TreeProps,
    pub whole: Option<Rc<Reply>>,
    /// Until it is known whether the tree is drawn whole, the path would only flash by.
    pub is_waiting: bool,
    /// Whether a cut's reason is a sum, which takes more room than a word.
    pub has_long_labels: bool,
}

#[derive(Default)]
pub struct Canvas {
    window: NodeRef,
    watcher: Option<SizeWatcher>,
    figure: Figure,
    view: Viewport,
    /// Whether `view` has moved and the window has yet to be scrolled to it.
    must_scroll: bool,
    /// Whether that move follows the search, and so may be slow enough to see.
    glides: bool,
    /// Scrolling lays the page out, so it waits for the frame that would do so anyway.
    scrolling: Option<AnimationFrame>,
    zoom: Zoom,
    shows_ghosts: bool,
    selected: Option<usize>,
    press: Option<Press>,
}

struct Press {
    at: (i32, i32),
    from: Viewport,
    has_panned: bool,
}

pub enum Input {
    Resized,
    Scrolled,
    Frame,
    /// By this factor, or else to fit.
    Zoom(Option<f32>),
    Wheel(WheelEvent),
    Ghosts(bool),
    Press(PointerEvent),
    Point(PointerEvent),
    Leave,
    Click(MouseEvent),
    Key(KeyboardEvent),
    Focus,
}

impl Component for Canvas {
    type Message = Input;
    type Properties = CanvasProps;

    fn create(context: &Context<Self>) -> Self {
        let mut canvas = Self::default();
        canvas.start_afresh(context.props());
        canvas
    }

    fn changed(&mut self, context: &Context<Self>, old: &CanvasProps) -> bool {
        let props = context.props();
        let is_same_tree =
            props.whole.as_ref().map(Rc::as_ptr) == old.whole.as_ref().map(Rc::as_ptr);
        if !is_same_tree
            || props.tree.setup != old.tree.setup
            || props.tree.locale != old.tree.locale
        {
            self.start_afresh(props);
        } else if props.tree.snapshot != old.tree.snapshot {
            self.selected = None;
            self.show_current(props);
            self.glides = self.figure.is_small();
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let (props, before) = (context.props(), (self.view, self.selected));
        let Some(window) = self.window.cast::<Element>() else { return false };
        let from_left = |x: i32| x - window.get_bounding_client_rect().left() as i32;
        let resizes =
            matches!(input, Input::Zoom(_) | Input::Wheel(_) | Input::Ghosts(_) | Input::Click(_));
        match input {
            Input::Resized => {
                self.view.width = window.client_width();
                self.view.height = window.client_height();
                self.show_current(props);
            }
            Input::Frame => {
                self.must_scroll = false;
                self.scrolling = None;
                window.scroll_to_with_x_and_y(self.view.left.into(), self.view.top.into());
            }
            Input::Scrolled if self.must_scroll => {}
            Input::Scrolled => {
                self.view.left = window.scroll_left();
                self.view.top = window.scroll_top();
                return !self.figure.is_small();
            }
            Input::Zoom(factor) => self.zoom_about(props, factor, self.view.width / 2),
            // A pinch on a trackpad comes as the wheel with Ctrl.
            Input::Wheel(event) if event.ctrl_key() => {
                event.prevent_default();
                let factor = 1.0 - event.delta_y().clamp(-30.0, 30.0) as f32 / 150.0;
                self.zoom_about(props, Some(factor), from_left(event.client_x()));
            }
            Input::Wheel(_) => return false,
            Input::Ghosts(is_on) => {
                self.shows_ghosts = is_on;
                self.start_afresh(props);
            }
            Input::Press(event) => {
                let at = (event.client_x(), event.client_y());
                self.press = Some(Press { at, from: self.view, has_panned: false });
            }
            Input::Point(event) => self.point(&window, &event),
            Input::Leave => self.selected = None,
            Input::Click(_) if self.press.take().is_some_and(|press| press.has_panned) => {}
            Input::Click(event) if self.figure.measures.scale < LEGIBLE_SCALE => {
                self.zoom_about(
                    props,
                    Some(1.0 / self.figure.measures.scale),
                    from_left(event.client_x()),
                );
            }
            Input::Click(event) => self.go_to(props, self.node_under(&window, &event)),
            Input::Key(event) => self.key(props, &event),
            Input::Focus => self.selected = self.selected.or(Some(self.figure.scene.current)),
        }
        resizes || before != (self.view, self.selected)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (tree, scope) = (&context.props().tree, context.link());
        let (locale, search_view) =
            (tree.locale, puzzles::ui(tree.puzzle).search_view(&tree.setup, tree.locale));
        let Self { view, selected, ref figure, .. } = *self;
        let drawing = Drawing {
            scene: &figure.scene,
            search_view: &*search_view,
            locale,
            view,
            measures: figure.measures,
            selected,
            hides_future: tree.hides_future,
            is_complete: figure.is_small(),
        };
        let caption = selected.map(|index| drawing.describe(&figure.scene.nodes[index]));
        let caption = caption.or(figure.remark.clone());
        let key = match figure.is_whole {
            _ if figure.measures.scale < LEGIBLE_SCALE => text::overview_key(locale),
            true => text::whole_key(locale),
            false => text::path_key(locale),
        };
        let zoom = |symbol, name, factor| {
            icon_button(symbol, name, Some(scope.callback(move |()| Input::Zoom(factor))))
        };
        html! {
            <>
                <div class="pane-head">
                    <h2>{ text::search_tree(locale) }</h2>
                    <p class={classes!("note", "tree-caption", caption.is_none().then_some("only-key"))}><span>{ rich(caption.as_deref().unwrap_or(key)) }</span></p>
                    if figure.has_ghosts_to_show {
                        { checkbox(text::ghosts(locale), self.shows_ghosts, scope.callback(Input::Ghosts)) }
                    }
                    <span class="zooms">
                        { zoom(Icon::ZoomOut, components::text::zoom_out(locale), Some(1.0 / ZOOM_STEP)) }
                        { zoom(Icon::ZoomIn, components::text::zoom_in(locale), Some(ZOOM_STEP)) }
                        { zoom(Icon::Fit, text::fit(locale), None) }
                    </span>
                </div>
                <div
                    class={classes!("pane-body", self.glides.then_some("gliding"))}
                    ref={&self.window}
                    role="tree"
                    tabindex="0"
                    aria-label={text::search_tree(locale)}
                    aria-activedescendant={selected.map(|_| "tree-selection")}
                    onscroll={scope.callback(|_| Input::Scrolled)}
                    onwheel={scope.callback(Input::Wheel)}
                    onpointerdown={scope.callback(Input::Press)}
                    onpointermove={scope.callback(Input::Point)}
                    onpointerleave={scope.callback(|_| Input::Leave)}
                    onblur={scope.callback(|_| Input::Leave)}
                    onfocus={scope.callback(|_| Input::Focus)}
                    onclick={scope.callback(Input::Click)}
                    onkeydown={scope.callback(Input::Key)}
                >
                    { (view.width > 0 && !context.props().is_waiting).then(|| drawing.draw()) }
                </div>
            </>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(window) = self.window.cast::<Element>() else { return };
        if is_first {
            let resized = context.link().callback(|()| Input::Resized);
            self.watcher = SizeWatcher::new(&window, Box::new(move || resized.emit(())));
        }
        if self.must_scroll && self.scrolling.is_none() {
            let frame = context.link().callback(|_| Input::Frame);
            self.scrolling = Some(request_animation_frame(move |now| frame.emit(now)));
        }
    }
}

impl Canvas {
    fn start_afresh(&mut self, props: &CanvasProps) {
        self.figure = Figure::new(props, self.shows_ghosts);
        let is_overview = props.tree.opens_fitted || self.figure.remark.is_some();
        self.zoom = if is_overview { Zoom::Fit } else { Zoom::Readable };
        self.selected = None;
        self.show_current(props);
        // Until now the window may have been empty, and so deaf to scrolling.
        self.must_scroll = true;
    }

    fn show_current(&mut self, props: &CanvasProps) {
        self.figure.fit(props, self.view, self.zoom);
        self.reveal(self.figure.scene.current);
    }

    /// Moves the view as little as shows the node, with some room around it.
    fn reveal(&mut self, index: usize) {
        let (measures, Viewport { left, top, width, height }) = (self.figure.measures, self.view);
        let (x, y) = measures.position(&self.figure.scene.nodes[index]);
        let beside = (width - GUTTER) / 4;
        let around = ((measures.level_height + measures.node.1 / 2.0) * measures.scale) as i32;
        let (above, below) = (around.min(height * 2 / 3), around.min(height / 3));
        self.move_view(
            left.min(x - beside).max(GUTTER + x + beside - width),
            top.min(y - above).max(y + below - height),
        );
    }

    fn move_view(&mut self, left: i32, top: i32) {
        let measures = self.figure.measures;
        let (width, height) = measures.extent(&self.figure.scene);
        let moved = Viewport {
            left: left.min(GUTTER + (width * measures.scale) as i32 - self.view.width).max(0),
            top: top.min((height * measures.scale) as i32 - self.view.height).max(0),
            ..self.view
        };
        self.must_scroll |= moved != self.view;
        self.glides = false;
        self.view = moved;
    }

    /// Keeps what is `anchor` pixels from the window's left edge in its place.
    fn zoom_about(&mut self, props: &CanvasProps, factor: Option<f32>, anchor: i32) {
        let before = self.figure.measures.scale;
        self.zoom = factor.map_or(Zoom::Fit, |factor| Zoom::To(before * factor));
        self.figure.fit(props, self.view, self.zoom);
        let growth = self.figure.measures.scale / before;
        let held = |start: i32, offset: i32| ((start + offset) as f32 * growth) as i32 - offset;
        self.move_view(
            held(self.view.left, anchor - GUTTER),
            held(self.view.top, self.view.height / 2),
        );
    }

    /// A finger scrolls the window by itself, so only a mouse needs panning.
    fn point(&mut self, window: &Element, event: &PointerEvent) {
        let is_dragging = event.buttons() == 1 && event.pointer_type() == "mouse";
        let (Some(press), true) = (self.press.as_mut(), is_dragging) else {
            self.selected = self.node_under(window, event);
            return;
        };
        let (across, down, from) =
            (event.client_x() - press.at.0, event.client_y() - press.at.1, press.from);
        press.has_panned |= across.abs().max(down.abs()) > PAN_THRESHOLD;
        if press.has_panned {
            self.move_view(from.left - across, from.top - down);
        }
    }

    fn node_under(&self, window: &Element, event: &MouseEvent) -> Option<usize> {
        let (bounds, measures) =
            (dom::find(window, "svg")?.get_bounding_client_rect(), self.figure.measures);
        let (x, y) =
            (event.client_x() - bounds.left() as i32, event.client_y() - bounds.top() as i32);
        let row_height = (measures.level_height * measures.scale) as i32;
        let mut nearest = None;
        for (index, node) in self.figure.scene.nodes.iter().enumerate() {
            let at = measures.position(node);
            let distance = (at.0 - x).abs();
            let is_near =
                node.kind != Kind::Ghost && distance.max((at.1 - y).abs()) <= row_height / 2;
            if is_near && nearest.is_none_or(|(least, _)| distance < least) {
                nearest = Some((distance, index));
            }
        }
        nearest.map(|(_, index)| index)
    }

    fn go_to(&self, props: &CanvasProps, index: Option<usize>) {
        if let Some(step) = index.and_then(|index| self.figure.scene.nodes[index].step) {
            props.tree.on_seek.emit(step);
        }
    }

    /// The keys of a tree view: down and up in the order of the search, right and left by level.
    fn key(&mut self, props: &CanvasProps, event: &KeyboardEvent) {
        let scene = &self.figure.scene;
        let from = self.selected.unwrap_or(scene.current);
        let to = match event.key().as_str() {
            "ArrowDown" => scene.after(from),
            "ArrowUp" => scene.before(from),
            "ArrowRight" => scene.children(from).next(),
            "ArrowLeft" => scene.nodes[from].parent,
            "Home" => Some(0),
            "End" => Some(scene.last_below(0)),
            "Enter" => return self.go_to(props, Some(from)),
            _ => return,
        };
        event.prevent_default();
        self.selected = Some(to.unwrap_or(from));
        self.reveal(to.unwrap_or(from));
    }
}
