//! The print layout: the block of boards around the chosen one. It is always in the page, hidden,
//! so that the browser's own Print command finds it too.

use super::blocks::BLOCK;
use super::gallery::columns;
use super::{Solutions, drawing, text};
use messages::{Grouped, Voice};
use std::fmt::Write;
use yew::prelude::*;

/// On a larger board, a tour's step numbers would print too small to read.
const STEPS_UP_TO_SIDE: u16 = 12;

pub struct Handout {
    /// The first board, how many there are, the list's length and the voice.
    made_of: (u64, usize, Option<u64>, Voice),
    pub title: String,
    markup: AttrValue,
}

impl Handout {
    pub fn draw(&self, subject: &str) -> Html {
        html! {
            <section class="handout">
                <h2>{ &self.title }</h2>
                <p>{ subject }</p>
                { Html::from_html_unchecked(self.markup.clone()) }
            </section>
        }
    }
}

impl Solutions {
    pub(super) fn refresh_handout(&mut self) {
        let (voice, list) = (self.app.voice, &self.source.list);
        let (first, boards) = (self.chosen() / BLOCK * BLOCK, self.blocks.around(self.chosen()));
        let made_of = (first, boards.len(), self.len(), voice);
        self.handout.take_if(|handout| handout.made_of != made_of);
        if self.handout.is_some() || boards.is_empty() {
            return;
        }
        let size = list.size();
        let is_large = size.rows.max(size.cols) > if self.source.is_tours() { 6 } else { 10 };
        let mut markup = format!("<div style='--across:{}'>", if is_large { 4 } else { 6 });
        for (board, number) in boards.iter().zip(first + 1..) {
            let svg = drawing::svg(list, board, size.rows.max(size.cols) <= STEPS_UP_TO_SIDE);
            let array = if self.source.is_tours() { String::new() } else { columns(voice, board) };
            _ = write!(
                markup,
                "<figure>{svg}<figcaption><b>{}</b> {array}</figcaption></figure>",
                Grouped(number)
            );
        }
        let title = text::handout_title(voice, list, first, boards.len() as u64, self.len());
        self.handout = Some(Handout { made_of, title, markup: (markup + "</div>").into() });
    }
}
