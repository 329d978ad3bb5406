//! The worker that reads and writes files. It is a module of its own, so that a page can do without it.

use protocol::{FileRequest, Reply, Report, Request};
use worker::Handles;

#[derive(Default)]
struct Handler {
    /// The bytes of the file that is on its way here.
    file: Vec<u8>,
    waiting: Option<(u32, Request)>,
}

impl Handles for Handler {
    fn receive(&mut self, id: u32, request: Request) {
        self.waiting = Some((id, request));
    }

    fn run_slice(&mut self, now: &dyn Fn() -> f64, send: &mut dyn FnMut(Report)) -> bool {
        let Some((id, request)) = self.waiting.take() else { return false };
        let reply = match request {
            Request::File(request) => self.answer(request, &mut worker::pulse(id, now, send)),
            _ => None,
        };
        send(Report { id, reply, busy: false });
        false
    }
}

impl Handler {
    fn answer(&mut self, request: FileRequest, pulse: &mut dyn FnMut()) -> Option<Reply> {
        let mut file = std::mem::take(&mut self.file);
        Some(match request {
            FileRequest::Bytes(piece) => {
                file.extend(piece);
                self.file = file;
                return None;
            }
            FileRequest::Decode => Reply::Text(homework::decode(&file).into_owned()),
            FileRequest::Submissions(path) => {
                Reply::Submissions(paperwork::read(&path, &file, pulse))
            }
            FileRequest::Roster => Reply::Roster(paperwork::roster_text(&file)),
            FileRequest::Pasted(text) => Reply::Submissions(paperwork::read_pasted(&text)),
            FileRequest::Zip(files) => Reply::File(paperwork::zip(&files)),
            FileRequest::Xlsx(sheets) => Reply::File(paperwork::xlsx(&sheets).ok()),
        })
    }
}

fn main() {
    worker::serve(Box::new(Handler::default()));
}
