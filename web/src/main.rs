//! The page. It draws and forwards input; every search runs in a worker.

mod browser;
mod check;
mod components;
mod host;
mod learn;
mod link;
mod play;
mod practice;
mod share;
mod shell;
mod solutions;
mod state;
mod watch;

fn main() {
    if let Some(root) = gloo_utils::document().get_element_by_id("app") {
        root.set_text_content(None);
        yew::Renderer::<shell::Root>::with_root(root).render();
    }
}
