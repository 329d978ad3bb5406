//! The boards in the window, as one list box: a single tab stop, with arrows to move in it.

use super::{Input, Solutions, text};
use crate::browser::dom;
use crate::components::ReformSome;
use messages::Grouped;
use solver::Square;
use yew::prelude::*;

/// On larger boards a thumbnail's step numbers are too small to read.
const STEPS_UP_TO_SIDE: u16 = 6;

impl Solutions {
    pub(super) fn list_box(&self) -> Html {
        let (entries, place) = self.scroll.visible(self.layout);
        let (locale, layout) = (self.app.locale, self.layout);
        let has_chosen = entries.contains(&self.chosen()) && self.chosen_board().is_some();
        let onclick = self.send.reform_some(|event: MouseEvent| {
            let option = dom::closest(&event, "[role=option]")?;
            let number = |name| dom::number_attribute(&option, name);
            Some(Input::Pick(number("data-number")? - 1, number("data-member")? as usize))
        });
        let style = format!(
            "top:{place}px;--columns:{};--across:{};--row:{}px",
            layout.columns, layout.across, layout.row_height
        );
        html! {
            <div
                class="gallery"
                ref={&self.window}
                role="listbox"
                tabindex="0"
                aria-label={self.gallery.words(locale).name}
                aria-activedescendant={has_chosen.then_some("chosen-board")}
                aria-busy={self.blocks.get(entries.start).is_none().then_some("true")}
                {onclick}
                onkeydown={self.send.reform(Input::Key)}
                onscroll={self.send.reform(|_| Input::Scrolled)}
            >
                <div style={format!("height:{}px", layout.height() as u32)}>
                    <div {style}>{ for entries.map(|number| self.entry(number)) }</div>
                </div>
            </div>
        }
    }

    fn entry(&self, number: u64) -> Html {
        let locale = self.app.locale;
        let caption = Grouped(number + 1).to_string();
        let Some(board) = self.blocks.get(number) else {
            return html! { <div key={number} class="pending" aria-hidden="true">{ caption }</div> };
        };
        if !self.gallery.is_grouped() {
            return self.option(number, 0, board, &caption);
        }
        let members = self.members(board);
        let heading =
            text::group_heading(locale, &self.gallery.words(locale), number, members.len());
        html! {
            <div key={number} class="family" role="group" aria-label={heading.clone()}>
                <b aria-hidden="true">{ heading }</b>
                { for members.iter().enumerate().map(|(member, (name, board))| {
                    self.option(number, member, board, name)
                }) }
            </div>
        }
    }

    fn option(&self, number: u64, member: usize, board: &[Square], caption: &str) -> Html {
        let size = self.list.size;
        let is_chosen = (number, member) == (self.chosen(), self.member());
        let with_steps = size.rows.max(size.cols) <= STEPS_UP_TO_SIDE;
        let spoken =
            self.gallery.caption(self.app.locale, board).map(|short| format!("{caption}: {short}"));
        html! {
            <div
                key={number + member as u64}
                role="option"
                id={is_chosen.then_some("chosen-board")}
                aria-selected={if is_chosen { "true" } else { "false" }}
                aria-label={spoken}
                data-number={(number + 1).to_string()}
                data-member={member.to_string()}
            >
                { self.drawing(board, with_steps) }
                <span>{ caption }</span>
            </div>
        }
    }

    /// The entry and member that a key moves to.
    pub(super) fn key_target(&self, key: &str) -> Option<(u64, usize)> {
        let (number, last) = (self.chosen(), self.shown_len().checked_sub(1)?);
        let row = u64::from(self.layout.columns);
        let page = row * self.layout.rows_in_window();
        let members = |number| self.blocks.get(number).map_or(1, |board| self.members(board).len());
        let target = match key {
            "ArrowRight" if self.member() + 1 < members(number) => {
                return Some((number, self.member() + 1));
            }
            "ArrowLeft" if self.member() > 0 => return Some((number, self.member() - 1)),
            "ArrowLeft" if number > 0 => return Some((number - 1, members(number - 1) - 1)),
            "ArrowRight" => number + 1,
            "ArrowDown" => number + row,
            "ArrowUp" => number.saturating_sub(row),
            "PageDown" => number + page,
            "PageUp" => number.saturating_sub(page),
            "Home" => 0,
            "End" => last,
            _ => return None,
        };
        Some((target.min(last), 0))
    }
}
