//! Sudoku in the page.

mod listing;
mod picture;
mod text;

use crate::puzzle_api::lesson_text;
use crate::puzzle_api::play::text::quoted;
use crate::puzzle_api::slots::text::not_tested;
use crate::puzzle_api::slots::{Scene, SlotView, SlotsUi};
use messages::board::pair;
use messages::{Lang, Locale, counted};
use solver::engine::{Choice, Rejection};
use solver::puzzle_api::Instance;
use solver::puzzle_api::slots::{Pruning, Way, open_slots};
use solver::puzzles::Puzzle;
use solver::puzzles::sudoku::{FEWEST, FORWARD, Grid, SCAN, SudokuFlaw, Unit};
use solver::{Encoded, Size};
use yew::prelude::*;

pub struct SudokuUi;

struct GridView {
    grid: Grid,
    locale: Locale,
}

impl SlotsUi for SudokuUi {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Sudoku
    }

    fn name(&self, locale: Locale) -> &'static str {
        text::name(locale)
    }

    fn emblem(&self) -> &'static str {
        "M10 10h80v80H10zm5 5v20h20V15zm25 0v20h20V15zm25 0v20h20V15zM15 40v20h20V40zm25 0v20h20V40zm25 0v20h20V40zM15 65v20h20V65z\
         m25 0v20h20V65zm25 0v20h20V65zM25 19a6 6 0 1 0 .1 0zM75 44a6 6 0 1 0 .1 0zM50 69a6 6 0 1 0 .1 0z"
    }

    fn algo(&self, locale: Locale, algo: u8) -> [&'static str; 2] {
        match algo {
            FEWEST => [text::fewest(locale), text::fewest_rule(locale)],
            FORWARD => [text::forward(locale), text::forward_rule(locale)],
            _ => [text::scan(locale), text::scan_rule(locale)],
        }
    }

    fn example_names(&self, locale: Locale) -> Vec<&'static str> {
        vec!["4 × 4", text::easy(locale), text::hard(locale), text::empty(locale)]
    }

    fn how_to_type(&self, locale: Locale) -> String {
        text::how_to_type(locale).to_owned()
    }

    fn program_terms(&self, locale: Locale) -> &'static str {
        text::program_terms(locale)
    }

    fn own_flaw(&self, locale: Locale, flaw: &Encoded) -> Option<String> {
        Some(match flaw.decode()? {
            SudokuFlaw::Cells(count) => text::cell_count(locale, &count),
            SudokuFlaw::Row { row, cells } => text::uneven_row(locale, &locale.index(row), &cells),
            SudokuFlaw::Letter(letter) => text::letter(locale, &quoted(&letter.to_string())),
            SudokuFlaw::Clash { digit, cells: [a, b] } => {
                text::givens_clash(locale, &digit, &pair(locale, a), &pair(locale, b))
            }
        })
    }

    fn lesson(&self, number: u16, lang: Lang) -> &'static str {
        if number == 14 { lesson_text!(14, lang) } else { lesson_text!(15, lang) }
    }

    fn view(&self, instance: &Instance, locale: Locale) -> Box<dyn SlotView> {
        Box::new(GridView { grid: Grid::of(instance), locale })
    }
}

impl GridView {
    fn unit_name(&self, unit: Unit) -> &'static str {
        match unit {
            Unit::Row => text::row(self.locale),
            Unit::Column => text::column(self.locale),
            Unit::Box => text::block(self.locale),
        }
    }
}

impl SlotView for GridView {
    fn summary(&self) -> String {
        text::summary(self.locale, &self.grid.side(), &self.grid.givens().len())
    }

    fn task(&self) -> String {
        text::task(self.locale, &self.grid.side())
    }

    fn draw(&self, scene: &Scene) -> Html {
        picture::draw(self, scene)
    }

    fn pad(&self) -> Option<(Vec<Html>, u16)> {
        Some(((1..=self.grid.side()).map(|digit| html! { { digit } }).collect(), self.grid.side()))
    }

    fn drawing_size(&self) -> Size {
        Size::square(self.grid.side())
    }

    fn drawing(&self, solution: &[Choice]) -> String {
        picture::drawing(&self.grid, solution)
    }

    fn slot_name(&self, cell: u16) -> String {
        pair(self.locale, self.grid.square(cell))
    }

    fn value_name(&self, value: u16) -> String {
        (value + 1).to_string()
    }

    fn choice_name(&self, choice: Choice) -> String {
        text::put(self.locale, &(choice.col + 1), &self.slot_name(choice.row))
    }

    fn explain(&self, choice: Choice, why: Rejection) -> String {
        let (digit, cell) = (choice.col + 1, self.slot_name(choice.row));
        match why {
            Rejection::ClashesWith(other) => {
                let unit = self
                    .grid
                    .shared_units(choice.row, other.row)
                    .first()
                    .map_or("", |&unit| self.unit_name(unit));
                text::clash(self.locale, &digit, &cell, &unit, &self.slot_name(other.row))
            }
            Rejection::Starves(other) => {
                text::starves(self.locale, &digit, &cell, &self.slot_name(other))
            }
            _ => String::new(),
        }
    }

    fn why_open(&self, way: Way, _: &[Choice], _: Choice, _: Option<u64>) -> String {
        let say = if way.has(Pruning::Forward) {
            text::all_fed
        } else if way.algo == SCAN && !way.has(Pruning::Clash) {
            not_tested
        } else {
            text::no_clash
        };
        say(self.locale).to_owned()
    }

    fn standing(&self, choices: &[Choice]) -> String {
        let empty = self.grid.digits(choices).into_iter().filter(|&digit| digit == 0).count();
        text::left(
            self.locale,
            &counted(self.locale, empty as u64, ["empty cell", "empty cells", "个空格"]),
        )
    }

    fn achieved(&self, _: &[Choice]) -> String {
        text::full(self.locale).to_owned()
    }

    fn reasons(&self) -> Vec<String> {
        let clashes = Unit::ALL.map(|unit| text::reason(self.locale, &self.unit_name(unit)));
        clashes.into_iter().chain([text::reason_starves(self.locale).to_owned()]).collect()
    }

    fn call(&self, _: Way, _: &[Choice], _: usize) -> String {
        "solve()".to_owned()
    }

    fn slot_at(&self, way: Way, fixed: &[Choice], depth: usize) -> Option<u16> {
        let empty = open_slots(self.grid.0.len(), &[&self.grid.givens(), fixed].concat());
        empty.get(depth).copied().filter(|_cell| way.algo != FEWEST)
    }

    fn node_name(&self, _: Way, choice: Choice) -> String {
        self.value_name(choice.col)
    }

    fn state(&self, made: &[Choice]) -> Vec<String> {
        let signs: Vec<char> = self
            .grid
            .digits(made)
            .into_iter()
            .map(|digit| if digit == 0 { '·' } else { char::from(b'0' + digit) })
            .collect();
        if signs.len() > 16 { Vec::new() } else { signs.chunks(4).map(String::from_iter).collect() }
    }

    fn clash_name(&self, choice: Choice, other: Choice) -> &'static str {
        self.grid
            .shared_units(choice.row, other.row)
            .first()
            .map_or("", |&unit| self.unit_name(unit))
    }

    fn fill(&self, program: &mut listings::Program, way: Way, fixed: &[Choice]) {
        listing::fill(program, &self.grid, way, fixed);
    }
}
