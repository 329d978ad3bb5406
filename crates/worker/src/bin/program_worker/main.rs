//! The worker that runs students' programs. It is a module of its own, so that a page can do without it.

mod handler;
mod whole_jobs;

fn main() {
    worker::serve(Box::new(handler::Handler::default()));
}
