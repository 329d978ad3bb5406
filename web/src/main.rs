//! The page. It draws and forwards input; every search runs in a worker.

mod access;
mod browser;
mod components;
mod host;
mod link;
mod puzzle_api;
mod puzzles;
mod shell;
mod state;
mod views;

fn main() {
    if let Some(root) = gloo_utils::document().get_element_by_id("app") {
        root.set_text_content(None);
        yew::Renderer::<shell::Root>::with_root(root).render();
    }
}
