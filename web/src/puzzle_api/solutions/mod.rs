//! A puzzle's part in Solutions.

pub mod drawing;
pub mod progress;

use crate::browser::job::Job;
use crate::link::{Link, View};
use crate::state::App;
use messages::{Locale, phrases};
use progress::Progress;
use protocol::{List, Request};
use solver::engine::{Goal, Target};
use solver::{Format, Square};
use yew::prelude::*;

pub trait SolutionsUi {
    /// The list that a link names.
    fn gallery(&self, link: &Link) -> Box<dyn Gallery>;
    /// `on_change` is called whenever one of its workers has reported.
    fn counter(&self, on_change: Callback<()>) -> Box<dyn Counter>;
}

/// A board is a solution's choices, in order.
pub trait Gallery {
    fn list(&self) -> List;
    fn words(&self, locale: Locale) -> ListWords;
    /// A board as SVG text. `with_steps` asks for a path's numbers.
    fn draw(&self, board: &[Square], with_steps: bool) -> String;
    /// A board in a few characters, where it has such a form.
    fn caption(&self, locale: Locale, board: &[Square]) -> Option<String>;
    /// Where each entry stands for a group of boards: those boards with their names, itself first.
    fn group(&self, locale: Locale, board: &[Square]) -> Option<Vec<(&'static str, Vec<Square>)>>;
    fn is_grouped(&self) -> bool;
    /// Whether a board is reached only by finding all those before it.
    fn is_walked(&self) -> bool;
    fn file_name(&self) -> &'static str;
    fn file_stem(&self) -> String {
        let size = self.list().size;
        format!("{}-{}x{}", self.file_name(), size.rows, size.cols)
    }
    /// A file of so many boards is no longer than this.
    fn file_bytes(&self, format: Format, boards: u64) -> u64 {
        format.bytes(self.list().size, boards)
    }
    fn formats(&self, locale: Locale) -> Vec<(Format, AttrValue)>;
    /// The toolbar's control that groups the list.
    fn grouping(&self, app: &App) -> Option<Html>;
    /// The board beside the list that narrows it. `complain` takes the reason for a refusal.
    fn chooser(&self, app: &App, counts: &Counts, complain: Callback<String>) -> Option<Html>;
    /// Where a board's number here is not its number in Watch, how to find that.
    fn renumbering(&self, board: &[Square]) -> Option<Renumbering>;
    /// Watch, at the step that finds its solution `number`, counted from 1.
    fn watching(&self, number: u64) -> Link;
}

pub struct ListWords {
    pub name: &'static str,
    /// For `messages::counted`.
    pub noun: [&'static str; 3],
    /// "Solution 3"
    pub entry: fn(Locale, &dyn std::fmt::Display) -> String,
    /// What is said of a list that is counted.
    pub about: &'static str,
    pub too_large: String,
    /// What narrows the list, if anything does.
    pub scope: String,
    /// Why it is empty, where that is known without a search.
    pub why_empty: Option<&'static str>,
}

pub struct Renumbering {
    pub request: Request,
    /// Takes the number, from 1, out of the answer.
    pub read: fn(&Job) -> Option<u64>,
}

pub trait Counter {
    /// Starts or stops a count that asks first.
    fn allow(&mut self, is_allowed: bool);
    /// Keeps its workers on the board of the app's link, and gives what is known.
    fn count(&mut self, app: &App) -> Counts;
}

#[derive(Clone, Default, PartialEq)]
pub struct Counts {
    pub progress: Progress,
    /// The length of the gallery's list.
    pub len: Option<u64>,
    pub figures: Vec<Figure>,
    /// A number for each square, in reading order, for the chooser.
    pub by_square: Vec<Option<u64>>,
}

#[derive(Clone, PartialEq)]
pub struct Figure {
    /// Its `data-stat`.
    pub hook: &'static str,
    pub value: Option<u64>,
    pub caption: &'static str,
}

/// Watch, on all the solutions from the link's start.
pub fn watching_all(link: &Link, number: u64) -> Link {
    Link {
        view: View::Watch,
        goal: Goal::All,
        at: Target::Solution(number),
        versus: None,
        from_position: false,
        ..link.clone()
    }
}

/// The card that holds a chooser. On a narrow page it would push the gallery out of sight, so there
/// it starts folded unless it `is_needed`.
pub fn chooser_card(title: &str, is_needed: bool, body: Html) -> Html {
    const THREE_COLUMNS_WIDTH: i32 = 1080;
    let is_beside = gloo_utils::document_element().client_width() >= THREE_COLUMNS_WIDTH;
    html! {
        <details class="card chooser" open={is_beside || is_needed}>
            <summary><h2>{ title }</h2></summary>
            { body }
        </details>
    }
}

pub fn step_grids_format(locale: Locale) -> Vec<(Format, AttrValue)> {
    vec![(Format::Steps, step_grids(locale).into())]
}

phrases! {
    step_grids: "Grids of step numbers", "标有步数的棋盘";
}
