//! Graph colouring in the page.

mod editor;
mod listing;
mod picture;
mod text;

use crate::puzzle_api::lesson_text;
use crate::puzzle_api::play::text::quoted;
use crate::puzzle_api::slots::text::{capital, not_tested};
use crate::puzzle_api::slots::{Editor, Scene, SlotView, SlotsUi};
use messages::{Lang, Locale, counted};
use solver::engine::{Choice, Rejection};
use solver::puzzle_api::Instance;
use solver::puzzle_api::slots::{Pruning, Way, value_of};
use solver::puzzles::Puzzle;
use solver::puzzles::colouring::{ColouringFlaw, DEGREE, Graph, MOST_COLOURS, MOST_VERTICES};
use solver::{Encoded, Size};
use yew::prelude::*;

const VERTICES: [&str; 3] = ["vertex", "vertices", "个顶点"];
const COLOURS: [&str; 3] = ["colour", "colours", "种颜色"];

pub struct ColouringUi;

struct GraphView {
    graph: Graph,
    locale: Locale,
}

/// Each colour has a letter, so that it is never told by its hue alone.
fn letter(colour: u16) -> char {
    char::from(b'A' + colour as u8)
}

impl SlotsUi for ColouringUi {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Colouring
    }

    fn name(&self, locale: Locale) -> &'static str {
        text::name(locale)
    }

    fn emblem(&self) -> &'static str {
        "M50 6a16 16 0 1 0 .1 0zM20 58a16 16 0 1 0 .1 0zm0 6a10 10 0 1 1-.1 0zM80 58a16 16 0 1 0 .1 0zm0 11a5 5 0 1 1-.1 0z\
         M39 35l5 3l-13 23l-5-3zM61 35l13 23l-5 3l-13-23zM37 71h26v6H37z"
    }

    fn algo(&self, locale: Locale, algo: u8) -> [&'static str; 2] {
        if algo == DEGREE {
            [text::degree(locale), text::degree_rule(locale)]
        } else {
            [text::scan(locale), text::scan_rule(locale)]
        }
    }

    fn example_names(&self, locale: Locale) -> Vec<&'static str> {
        vec![text::square(locale), text::australia(locale), text::petersen(locale)]
    }

    fn how_to_type(&self, locale: Locale) -> String {
        text::how_to_type(locale, &MOST_VERTICES, &MOST_COLOURS)
    }

    fn program_terms(&self, locale: Locale) -> &'static str {
        text::program_terms(locale)
    }

    fn own_flaw(&self, locale: Locale, flaw: &Encoded) -> Option<String> {
        Some(match flaw.decode()? {
            ColouringFlaw::Loop(vertex) => text::own_edge(locale, &quoted(&vertex)),
            ColouringFlaw::HalfEdge(vertex) => text::half_edge(locale, &quoted(&vertex)),
            ColouringFlaw::OneWay(row, col) => {
                text::one_way(locale, &locale.index(row), &locale.index(col))
            }
        })
    }

    fn lesson(&self, _: u16, lang: Lang) -> &'static str {
        lesson_text!(13, lang)
    }

    fn editor(&self) -> Option<Editor> {
        Some(Editor {
            modes: |locale| [text::colour_mode(locale), text::draw_mode(locale)],
            how_to: text::how_to_draw,
            draw: |app| html! { <editor::GraphEditor app={app.clone()} /> },
        })
    }

    fn view(&self, instance: &Instance, locale: Locale) -> Box<dyn SlotView> {
        Box::new(GraphView { graph: Graph::of(instance), locale })
    }
}

impl SlotView for GraphView {
    fn summary(&self) -> String {
        let (locale, graph) = (self.locale, &self.graph);
        text::summary(
            locale,
            &counted(locale, graph.vertices.into(), VERTICES),
            &counted(locale, graph.colours.into(), COLOURS),
        )
    }

    fn task(&self) -> String {
        text::task(self.locale, &counted(self.locale, self.graph.colours.into(), COLOURS))
    }

    fn draw(&self, scene: &Scene) -> Html {
        picture::draw(self, scene)
    }

    fn pad(&self) -> Option<(Vec<Html>, u16)> {
        Some(((0..self.graph.colours).map(picture::swatch).collect(), 1))
    }

    fn drawing_size(&self) -> Size {
        Size::square(picture::DRAWING_SIDE)
    }

    fn drawing(&self, solution: &[Choice]) -> String {
        picture::drawing(&self.graph, solution)
    }

    fn slot_name(&self, vertex: u16) -> String {
        text::vertex(self.locale, &self.locale.index(vertex))
    }

    fn value_name(&self, colour: u16) -> String {
        text::colour(self.locale, &letter(colour))
    }

    fn choice_name(&self, choice: Choice) -> String {
        text::give(self.locale, &self.slot_name(choice.row), &self.value_name(choice.col))
    }

    fn explain(&self, choice: Choice, why: Rejection) -> String {
        let Rejection::ClashesWith(other) = why else { return String::new() };
        text::clash(
            self.locale,
            &capital(&self.slot_name(choice.row)),
            &self.value_name(choice.col),
            &self.slot_name(other.row),
        )
    }

    fn why_open(&self, way: Way, _: &[Choice], _: Choice, _: Option<u64>) -> String {
        if way.has(Pruning::Clash) { text::no_clash(self.locale) } else { not_tested(self.locale) }
            .to_owned()
    }

    fn standing(&self, choices: &[Choice]) -> String {
        let left = u64::from(self.graph.vertices) - choices.len() as u64;
        text::left(self.locale, &counted(self.locale, left, VERTICES))
    }

    fn achieved(&self, solution: &[Choice]) -> String {
        let letters = (0..self.graph.vertices)
            .filter_map(|vertex| value_of(solution, vertex))
            .map(|colour| letter(colour).to_string());
        text::coloured(self.locale, &letters.collect::<Vec<_>>().join(" "))
    }

    fn reasons(&self) -> Vec<String> {
        (0..self.graph.vertices)
            .map(|vertex| text::reason(self.locale, &self.slot_name(vertex)))
            .collect()
    }

    fn call(&self, _: Way, made: &[Choice], fixed: usize) -> String {
        format!("solve({})", self.locale.index((made.len() - fixed) as u16))
    }

    fn slot_at(&self, way: Way, fixed: &[Choice], depth: usize) -> Option<u16> {
        self.graph.order(way.algo, fixed).get(depth).copied()
    }

    fn node_name(&self, _: Way, choice: Choice) -> String {
        letter(choice.col).to_string()
    }

    fn state(&self, made: &[Choice]) -> Vec<String> {
        let letters: Vec<char> = (0..self.graph.vertices)
            .map(|vertex| value_of(made, vertex).map_or('_', letter))
            .collect();
        letters.chunks(6).map(String::from_iter).collect()
    }

    fn clash_name(&self, _: Choice, _: Choice) -> &'static str {
        text::same_colour(self.locale)
    }

    fn fill(&self, program: &mut listings::Program, way: Way, fixed: &[Choice]) {
        listing::fill(program, &self.graph, way, fixed);
    }
}
