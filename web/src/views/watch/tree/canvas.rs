//! The tree's window: following the search, panning, zooming and picking nodes.

use super::TreeProps;
use super::draw::{Drawing, GUTTER, LEGIBLE_SPACING, LEVEL_HEIGHT, Viewport, extent, position};
use super::scene::Scene;
use crate::browser::dom::SizeWatcher;
use crate::components::{self, Icon, icon_button, rich};
use crate::puzzles;
use crate::views::watch::text;
use gloo_render::{AnimationFrame, request_animation_frame};
use protocol::Reply;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// Pixels between siblings.
const WIDEST: f32 = 52.0;
const NARROWEST_ON_PATH: f32 = 30.0;
/// A press that moves further than this is a pan, not a click.
const PAN_THRESHOLD: i32 = 5;

#[derive(PartialEq, Properties)]
pub struct CanvasProps {
    pub tree: TreeProps,
    pub whole: Option<Rc<Reply>>,
    pub head: Html,
    pub remark: Option<String>,
}

#[derive(Default)]
pub struct Canvas {
    window: NodeRef,
    watcher: Option<SizeWatcher>,
    scene: Scene,
    view: Viewport,
    /// Whether `view` has moved and the window has yet to be scrolled to it.
    must_scroll: bool,
    /// Scrolling lays the page out, so it waits for the frame that would do so anyway.
    scrolling: Option<AnimationFrame>,
    spacing: f32,
    /// The spacing chosen for the whole tree. `None` fits it to the window.
    zoom: Option<f32>,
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
    Zoom(Option<f32>),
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
        canvas.lay_out(context.props());
        canvas
    }

    fn changed(&mut self, context: &Context<Self>, old: &CanvasProps) -> bool {
        let props = context.props();
        if props.whole != old.whole {
            self.zoom = None;
        }
        if props.whole != old.whole || props.tree.snapshot != old.tree.snapshot {
            self.selected = None;
            self.lay_out(props);
            self.reveal(self.scene.current);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let (props, before) = (context.props(), (self.view, self.selected));
        let Some(window) = self.window.cast::<Element>() else { return false };
        match input {
            Input::Resized => {
                self.view.width = window.client_width();
                self.view.height = window.client_height();
                self.lay_out(props);
                self.reveal(self.scene.current);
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
            }
            Input::Zoom(factor) => {
                self.zoom_about(props, factor, self.view.width / 2);
                return true;
            }
            Input::Press(event) => {
                let at = (event.client_x(), event.client_y());
                self.press = Some(Press { at, from: self.view, has_panned: false });
            }
            Input::Point(event) => self.point(&window, &event),
            Input::Leave => self.selected = None,
            Input::Click(event) => {
                if self.press.take().is_some_and(|press| press.has_panned) {
                    return false;
                }
                if self.spacing < LEGIBLE_SPACING {
                    let anchor = event.client_x() - window.get_bounding_client_rect().left() as i32;
                    self.zoom_about(props, Some(1.5 * LEGIBLE_SPACING / self.spacing), anchor);
                    return true;
                }
                self.go_to(props, self.node_under(&window, &event));
            }
            Input::Key(event) => self.key(props, &event),
            Input::Focus => self.selected = self.selected.or(Some(self.scene.current)),
        }
        before != (self.view, self.selected)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (CanvasProps { tree, whole, head, remark }, scope) = (context.props(), context.link());
        let (locale, search_view) =
            (tree.locale, puzzles::ui(tree.puzzle).search_view(&tree.setup, tree.locale));
        let Self { view, spacing, selected, .. } = *self;
        let drawing = Drawing {
            scene: &self.scene,
            search_view: &*search_view,
            locale,
            view,
            spacing,
            selected,
        };
        let caption = match selected
            .map(|index| drawing.describe(&self.scene.nodes[index]))
            .or(remark.clone())
        {
            Some(caption) => rich(&caption),
            None => {
                html! { for (class, name) in text::tree_key(locale) { <span {class}>{ name }</span> } }
            }
        };
        let zoom = |symbol, name, factor| {
            icon_button(symbol, name, Some(scope.callback(move |()| Input::Zoom(factor))))
        };
        html! {
            <>
                <div class="pane-head">
                    { head.clone() }
                    if whole.is_some() {
                        { zoom(Icon::ZoomOut, components::text::zoom_out(locale), Some(0.5)) }
                        { zoom(Icon::ZoomIn, components::text::zoom_in(locale), Some(2.0)) }
                        { zoom(Icon::Fit, text::fit(locale), None) }
                    }
                    <p class="note tree-caption">{ caption }</p>
                </div>
                <div
                    class="pane-body"
                    ref={&self.window}
                    role="tree"
                    tabindex="0"
                    aria-label={text::search_tree(locale)}
                    aria-activedescendant={selected.map(|_| "tree-selection")}
                    onscroll={scope.callback(|_| Input::Scrolled)}
                    onpointerdown={scope.callback(Input::Press)}
                    onpointermove={scope.callback(Input::Point)}
                    onpointerleave={scope.callback(|_| Input::Leave)}
                    onblur={scope.callback(|_| Input::Leave)}
                    onfocus={scope.callback(|_| Input::Focus)}
                    onclick={scope.callback(Input::Click)}
                    onkeydown={scope.callback(Input::Key)}
                >
                    { (view.width > 0).then(|| drawing.svg()) }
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
    fn lay_out(&mut self, props: &CanvasProps) {
        let (snapshot, room) = (&props.tree.snapshot, (self.view.width - GUTTER).max(1) as f32);
        if let Some(Reply::Tree(Some(tree))) = props.whole.as_deref() {
            self.scene = Scene::of_whole(tree, snapshot.counters.step);
            self.spacing = self.zoom.unwrap_or(0.0).max(room / self.scene.width).min(2.0 * WIDEST);
        } else {
            let size = props.tree.setup.size();
            let side = f32::from(size.cols);
            let widest_name = puzzles::ui(props.tree.puzzle)
                .search_view(&props.tree.setup, props.tree.locale)
                .node_name(size.square_at(size.area() - 1))
                .chars()
                .count();
            self.spacing = if widest_name > 2 {
                WIDEST
            } else {
                (room / side).clamp(NARROWEST_ON_PATH, WIDEST)
            };
            self.scene = Scene::of_path(snapshot, room / self.spacing);
        }
        self.selected = self.selected.filter(|&index| index < self.scene.nodes.len());
    }

    /// Moves the view as little as shows the node, its fold, and the level below if there is one.
    fn reveal(&mut self, index: usize) {
        let (x, y) = position(&self.scene.nodes[index], self.spacing);
        let has_level_below = self.scene.nodes[index].level < self.scene.levels();
        let bottom = y + 32 + if has_level_below { LEVEL_HEIGHT / 2 } else { 0 };
        let Viewport { left, top, width, height } = self.view;
        self.move_view(
            left.min(x - GUTTER - 24).max(x + 24 - width),
            top.min(y - LEVEL_HEIGHT - 14).max(bottom - height),
        );
    }

    fn move_view(&mut self, left: i32, top: i32) {
        let (width, height) = extent(&self.scene, self.spacing);
        let moved = Viewport {
            left: left.min(width - self.view.width).max(0),
            top: top.min(height - self.view.height).max(0),
            ..self.view
        };
        self.must_scroll |= moved != self.view;
        self.view = moved;
    }

    /// Keeps what is `anchor` pixels from the window's left edge in its place.
    fn zoom_about(&mut self, props: &CanvasProps, factor: Option<f32>, anchor: i32) {
        let held = (self.view.left + anchor - GUTTER) as f32 / self.spacing;
        self.zoom = factor.map(|factor| self.spacing * factor);
        self.lay_out(props);
        self.move_view((held * self.spacing) as i32 + GUTTER - anchor, self.view.top);
    }

    /// A finger scrolls the window by itself, so only a mouse needs panning.
    fn point(&mut self, window: &Element, event: &PointerEvent) {
        let Some(press) = self.press.as_mut() else {
            self.selected = self.node_under(window, event);
            return;
        };
        if event.buttons() != 1 || event.pointer_type() != "mouse" {
            self.selected = self.node_under(window, event);
            return;
        }
        let (across, down, from) =
            (event.client_x() - press.at.0, event.client_y() - press.at.1, press.from);
        press.has_panned |= across.abs().max(down.abs()) > PAN_THRESHOLD;
        if press.has_panned {
            self.move_view(from.left - across, from.top - down);
        }
    }

    fn node_under(&self, window: &Element, event: &MouseEvent) -> Option<usize> {
        let bounds = window.get_bounding_client_rect();
        let x = event.client_x() - bounds.left() as i32 + self.view.left;
        let y = event.client_y() - bounds.top() as i32 + self.view.top;
        let distances = self
            .scene
            .nodes
            .iter()
            .map(|node| position(node, self.spacing))
            .map(|at| (at.0 - x).abs().max((at.1 - y).abs()));
        let (distance, index) = distances.zip(0..).min()?;
        (distance <= LEVEL_HEIGHT / 2).then_some(index)
    }

    fn go_to(&self, props: &CanvasProps, index: Option<usize>) {
        if let Some(step) = index.and_then(|index| self.scene.nodes[index].step) {
            props.tree.on_seek.emit(step);
        }
    }

    fn key(&mut self, props: &CanvasProps, event: &KeyboardEvent) {
        let from = self.selected.unwrap_or(self.scene.current);
        let to = match event.key().as_str() {
            "ArrowLeft" => self.scene.beside(from, false),
            "ArrowRight" => self.scene.beside(from, true),
            "ArrowUp" => self.scene.nodes[from].parent,
            "ArrowDown" => self.scene.first_child(from),
            "Enter" => return self.go_to(props, Some(from)),
            _ => return,
        };
        event.prevent_default();
        self.selected = Some(to.unwrap_or(from));
        self.reveal(to.unwrap_or(from));
    }
}
