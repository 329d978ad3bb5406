//! The homework being checked. It is kept, so that turning a page of boards checks nothing again.

use homework::{Checked, Filter, Options, Pulse};
use protocol::{Appraisal, Inquiry};

/// About this many squares are drawn at a time, on at most this many boards.
const SQUARES_A_PAGE: usize = 1800;
const BOARDS_A_PAGE: usize = 12;

#[derive(Default)]
pub(crate) struct CheckSession {
    text: String,
    options: Option<Options>,
    checked: Checked,
}

impl CheckSession {
    pub(crate) fn start_text(&mut self, bytes: usize) {
        // The old text goes first: wasm memory never shrinks.
        *self = Self::default();
        self.text.reserve_exact(bytes);
    }

    pub(crate) fn add_text(&mut self, piece: &str) {
        self.text.push_str(piece);
        self.options = None;
    }

    pub(crate) fn answer(&mut self, inquiry: Inquiry, pulse: Pulse) -> Appraisal {
        let Inquiry { options, filter, page, replay } = inquiry;
        if self.options.as_ref() != Some(&options) {
            // The old boards are freed before the new ones are made.
            self.checked = Checked::default();
            self.checked = homework::check_with_pulse(&self.text, &options, pulse);
            self.options = Some(options);
        }
        let report = self.checked.report().clone();
        let filter = if report.boards == report.distinct_valid { Filter::All } else { filter };
        let listed = match filter {
            _ if report.obstacle.is_some() => 0,
            Filter::All => report.boards,
            Filter::Faulty => report.boards - report.distinct_valid,
        };
        let drawn = report.reading.size.filter(|size| size.rows.max(size.cols) <= solver::MAX_SIDE);
        let each =
            (SQUARES_A_PAGE / drawn.map_or(1, |size| size.area().max(1))).clamp(1, BOARDS_A_PAGE);
        let pages = listed.div_ceil(each as u32);
        let page = page.min(pages.saturating_sub(1));
        Appraisal {
            report,
            boards: self.checked.boards(filter, page as usize * each, each),
            page,
            pages,
            replay: replay.and_then(|cause| self.checked.replay(cause as usize)),
        }
    }
}

#[test]
fn pages_are_turned_without_the_text_and_end_at_the_last_board() {
    let text = "1 3 0 2\n".repeat(13) + "0 1 2 3\n";
    let mut session = CheckSession::default();
    session.add_text("an earlier text: 1 2 3");
    session.start_text(text.len());
    session.add_text(&text[..11]);
    session.add_text(&text[11..]);
    let first = session.answer(Inquiry::default(), &|| {});
    assert_eq!((first.pages, first.boards.len()), (2, 12));
    let last =
        session.answer(Inquiry { page: 9, ..Inquiry::default() }, &|| panic!("checked again"));
    assert_eq!(
        (last.page, last.boards.iter().map(|board| board.line).collect()),
        (1, vec![13, 14])
    );
}
