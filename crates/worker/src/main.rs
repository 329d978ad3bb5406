//! The worker that searches, counts and checks.

mod check_session;
mod handler;
mod jobs;
mod player;

fn main() {
    worker::serve(Box::new(handler::Handler::default()));
}
