//! Solutions: how many there are, and a gallery of every one.

mod blocks;
mod counts;
mod gallery;
mod handout;
mod panels;
mod save_menu;
mod saving;
mod scroll;
mod text;

use crate::browser::dom::SizeWatcher;
use crate::browser::job::WorkerJob;
use crate::browser::picture_file;
use crate::link::{Link, Listing};
use crate::puzzle_api::solutions::Gallery;
use crate::puzzles;
use crate::state::{App, ViewProps};
use blocks::{BLOCK, Blocks};
use counts::Counting;
use handout::Printer;
use messages::Grouped;
use protocol::List;
use saving::Saving;
use scroll::{Layout, Scroll};
use solver::Square;
use web_sys::Element;
use yew::prelude::*;

pub struct Solutions {
    app: App,
    send: Callback<Input>,
    gallery: Box<dyn Gallery>,
    list: List,
    counting: Counting,
    blocks: Blocks,
    /// Whether the reader has stopped a long search for boards.
    is_stopped: bool,
    /// Finds the chosen board's number in Watch.
    numbering: WorkerJob,
    saving: Saving,
    printer: Printer,
    typed: String,
    /// Why the last request could not be met.
    complaint: Option<String>,
    window: NodeRef,
    window_size: [u32; 2],
    layout: Layout,
    scroll: Scroll,
    /// Whether `scroll` has moved by itself, so that the element has to follow.
    leads_bar: bool,
    _resizes: Option<SizeWatcher>,
}

pub enum Input {
    /// A counting worker has reported.
    Counted,
    /// Any other worker has.
    Reported,
    Resized,
    Scrolled,
    Key(KeyboardEvent),
    /// An entry, from 0, and one of its members.
    Pick(u64, usize),
    Typed(String),
    Go,
    Complain(String),
    Allow(bool),
    Seek(bool),
    Save(saving::Command),
    SavePicture {
        as_png: bool,
    },
    /// Printing begins, ends, or the page changes medium.
    Printing(Option<bool>),
}

impl Component for Solutions {
    type Message = Input;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        let (app, send) = (context.props().app.clone(), context.link().callback(|input| input));
        let reported = send.reform(|()| Input::Reported);
        let gallery = puzzles::ui(app.link.puzzle).gallery(&app.link);
        let mut view = Self {
            list: gallery.list(),
            gallery,
            counting: Counting::new(app.link.puzzle, send.reform(|()| Input::Counted)),
            blocks: Blocks::new(reported.clone()),
            is_stopped: false,
            numbering: WorkerJob::new(reported.clone()),
            saving: Saving::new(reported),
            printer: Printer::new(&send),
            typed: String::new(),
            complaint: None,
            window: NodeRef::default(),
            window_size: [0; 2],
            layout: Layout::new([0; 2], app.link.instance.size, false, 0),
            scroll: Scroll::default(),
            leads_bar: false,
            _resizes: None,
            app,
            send,
        };
        view.counting.advance(&view.app);
        view.advance(true);
        view
    }

    fn changed(&mut self, context: &Context<Self>, _: &ViewProps) -> bool {
        let before = std::mem::replace(&mut self.app, context.props().app.clone());
        self.gallery = puzzles::ui(self.app.link.puzzle).gallery(&self.app.link);
        let is_new = self.gallery.list() != self.list;
        if is_new {
            self.blocks.clear();
            self.list = self.gallery.list();
            self.scroll = Scroll::default();
            self.saving.saved = None;
        }
        let has_moved = is_new || before.link.listing != self.app.link.listing;
        self.complaint = None;
        self.is_stopped = self.is_stopped && !has_moved;
        self.counting.advance(&self.app);
        self.advance(has_moved);
        true
    }

    fn update(&mut self, _: &Context<Self>, input: Input) -> bool {
        let reveals = matches!(input, Input::Pick(..) | Input::Go);
        match input {
            Input::Counted if !self.counting.advance(&self.app) => return false,
            Input::Counted | Input::Reported => {}
            Input::Resized => {
                // The gallery has no size while it is hidden for printing.
                let is_shown = |window: &Element| window.client_width() > 0;
                let Some(window) = self.window.cast::<Element>().filter(is_shown) else {
                    return false;
                };
                self.window_size =
                    [window.client_width(), window.client_height()].map(i32::unsigned_abs);
            }
            Input::Scrolled => {
                let Some(window) = self.window.cast::<Element>() else {
                    return false;
                };
                if self.leads_bar {
                    return false;
                }
                let before = self.scroll.visible(self.layout);
                self.scroll.follow(self.layout, window.scroll_top().into());
                if self.scroll.visible(self.layout) == before {
                    return false;
                }
            }
            Input::Key(event) => {
                if let Some((number, member)) = self.key_target(&event.key())
                    && !event.alt_key()
                {
                    event.prevent_default();
                    self.send.emit(Input::Pick(number, member));
                }
                return false;
            }
            Input::Pick(number, member) => self.pick(number, member),
            Input::Typed(text) => self.typed = text,
            Input::Go => self.go(),
            Input::Complain(why) => self.complaint = Some(why),
            Input::Allow(is_allowed) => {
                self.counting.counter.allow(is_allowed);
                self.counting.advance(&self.app);
            }
            Input::Seek(goes_on) => self.is_stopped = !goes_on,
            Input::Save(command) => self.carry_out(command),
            Input::SavePicture { as_png } => self.save_picture(as_png),
            Input::Printing(is_preparing) => {
                self.printer.is_preparing = is_preparing.unwrap_or(self.printer.is_preparing)
            }
        }
        self.advance(reveals);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! {
            <div class={classes!("solutions", (self.len() == Some(0)).then_some("none"))}>
                { self.toolbar() }
                { self.summary() }
                { self.gallery.chooser(&self.app, &self.counting.counts, self.send.reform(Input::Complain)).unwrap_or_default() }
                <section class="card shelf">{ self.list_box() }{ self.notices() }</section>
                { self.detail().unwrap_or_default() }
                { self.handout().unwrap_or_default() }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        let Some(window) = self.window.cast::<Element>() else { return };
        if is_first {
            let send = self.send.clone();
            self._resizes = SizeWatcher::new(&window, Box::new(move || send.emit(Input::Resized)));
        }
        let bar = self.scroll.bar as i32;
        if std::mem::take(&mut self.leads_bar) && window.scroll_top() != bar {
            window.set_scroll_top(bar);
        }
    }
}

impl Solutions {
    /// The chosen entry, from 0.
    fn chosen(&self) -> u64 {
        self.app.link.listing.number - 1
    }

    /// Which of the chosen entry's boards is chosen, from 0. A link may name one that it lacks.
    fn member(&self) -> usize {
        let boards = self.blocks.get(self.chosen()).map(|board| self.members(board).len());
        usize::from(self.app.link.listing.member).min(boards.unwrap_or(usize::MAX)) - 1
    }

    fn chosen_board(&self) -> Option<(&'static str, Vec<Square>)> {
        self.members(self.blocks.get(self.chosen())?).into_iter().nth(self.member())
    }

    /// The boards that one entry stands for, with their names.
    fn members(&self, board: &[Square]) -> Vec<(&'static str, Vec<Square>)> {
        self.gallery.group(self.app.locale, board).unwrap_or_else(|| vec![("", board.to_vec())])
    }

    fn drawing(&self, board: &[Square], with_steps: bool) -> Html {
        Html::from_html_unchecked(self.gallery.draw(board, with_steps).into())
    }

    fn len(&self) -> Option<u64> {
        self.counting.counts.len.or(self.blocks.end)
    }

    /// A list of unknown length grows as the reader nears its end.
    fn shown_len(&self) -> u64 {
        let reached = self.blocks.seen.max(self.chosen() + 1);
        self.len().unwrap_or(reached.next_multiple_of(BLOCK))
    }

    /// Brings the layout and every worker up to date.
    fn advance(&mut self, reveals_chosen: bool) {
        self.fetch();
        let layout = Layout::new(
            self.window_size,
            self.list.size,
            self.gallery.is_grouped(),
            self.shown_len(),
        );
        let before = std::mem::replace(&mut self.layout, layout);
        if reveals_chosen
            || (layout.columns, layout.row_height) != (before.columns, before.row_height)
        {
            self.scroll.reveal(layout, self.chosen());
        } else if layout != before {
            self.scroll.settle(layout);
        }
        self.leads_bar |= reveals_chosen || layout != before;
        if self.leads_bar {
            self.fetch();
        }
        let board = self.chosen_board();
        let renumbering = board.and_then(|(_, board)| self.gallery.renumbering(&board));
        self.numbering.ask(renumbering.map(|renumbering| renumbering.request));
        self.saving.advance();
    }

    fn fetch(&mut self) {
        let (entries, _) = self.scroll.visible(self.layout);
        let (first, end) = (entries.start, entries.end);
        let mut wanted = vec![
            first,
            (first + end) / 2,
            end,
            self.chosen(),
            end + BLOCK / 2,
            first.saturating_sub(BLOCK / 2),
        ];
        wanted.retain(|&number| !self.is_stopped && self.len().is_none_or(|len| number < len));
        self.blocks.advance(&self.list, &wanted);
    }

    fn pick(&mut self, number: u64, member: usize) {
        self.complaint = None;
        let mut link = Link::clone(&self.app.link);
        link.listing.number = number + 1;
        link.listing.member = member as u16 + 1;
        self.app.open(link);
    }

    fn go(&mut self) {
        let last = self.len().unwrap_or(Listing::MAX_NUMBER);
        let number =
            crate::components::narrow(&self.typed).trim().replace(',', "").parse::<u64>().ok();
        match number.filter(|number| (1..=last).contains(number)) {
            Some(number) => self.pick(number - 1, 0),
            None if last == 0 => {
                self.complaint = Some(text::empty_list(self.app.locale).to_owned())
            }
            None => self.complaint = Some(text::no_such_number(self.app.locale, &Grouped(last))),
        }
    }

    fn save_picture(&self, as_png: bool) {
        let Some((_, board)) = self.chosen_board() else { return };
        let svg = self.gallery.draw(&board, true);
        let mut suffix = format!("-{}", self.chosen() + 1);
        if self.gallery.is_grouped() {
            suffix += &format!("-{}", self.member() + 1);
        }
        let name = self.file_name(&suffix, if as_png { "png" } else { "svg" });
        match as_png {
            true => picture_file::save_png(name, &svg),
            false => picture_file::save_svg(&name, &svg),
        }
    }
}
