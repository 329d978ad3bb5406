//! Graph colouring: no edge joins two vertices of one colour. A slot is a vertex, and its value a colour.

mod reading;
mod search;

pub use reading::{ColouringFlaw, MOST_COLOURS, MOST_VERTICES};
pub use search::DEGREE;

use crate::engine::{Choice, Goal, Rejection};
use crate::keys::OwnKeys;
use crate::puzzle_api::slots::typed::joined;
use crate::puzzle_api::slots::{
    About, Chooser, Keys, PLACES, Pruning, Reading, SlotRules, Slots, Way, value_of,
};
use crate::puzzle_api::{Algo, Level};
use crate::{Random, Size, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colouring;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    pub vertices: u16,
    /// In order, each with its lower end first.
    pub edges: Vec<(u16, u16)>,
    pub colours: u16,
    /// Where each vertex is drawn, down and across from 0 to 100. Without any, they stand in a circle.
    pub places: Vec<Square>,
}

impl SlotRules for Colouring {
    fn about(&self) -> &'static About {
        &About {
            id: "colouring",
            algos: &[(Algo("scan"), &[Pruning::Clash]), (Algo("degree"), &[Pruning::Clash])],
            quickest: DEGREE,
            has_items: false,
            goals: &[Goal::All, Goal::First],
            lessons: &[13],
            examples: &[
                "edges=0-1,1-2,2-3,3-0&colours=3",
                "edges=0-1,0-2,1-2,1-3,2-3,2-4,2-5,3-4,4-5&vertices=7&colours=3\
                 &places=42,4;12,36;48,42;18,76;50,90;74,68;98,80",
                "edges=0-1,1-2,2-3,3-4,4-0,0-5,1-6,2-7,3-8,4-9,5-7,7-9,9-6,6-8,8-5&colours=3\
                 &places=2,50;38,99;97,80;97,20;38,1;27,50;46,76;76,66;76,34;46,24",
            ],
        }
    }

    fn read_keys(&self, keys: Keys) -> Option<Reading> {
        Some(Graph::from_keys(keys)?.map(|graph| Box::new(graph) as _))
    }

    fn read_typed(&self, text: &str) -> Reading {
        Ok(Box::new(Graph::from_typed(text)?))
    }

    fn draw(&self, level: Level, random: &mut Random) -> Box<dyn Slots> {
        let vertices = level.choose([5, 6, 7]);
        let mut graph = Graph { vertices, edges: Vec::new(), colours: 3, places: Vec::new() };
        while graph.edges.len() < level.choose([6, 9, 11]) {
            let [a, b] = [(); 2].map(|()| random.below(vertices.into()) as u16);
            if a != b {
                graph.set_edge(a, b, true);
            }
        }
        Box::new(graph)
    }
}

impl Graph {
    pub fn joins(&self, a: u16, b: u16) -> bool {
        self.edges.contains(&(a.min(b), a.max(b)))
    }

    pub fn neighbours(&self, vertex: u16) -> Vec<u16> {
        (0..self.vertices).filter(|&other| self.joins(vertex, other)).collect()
    }

    pub fn set_edge(&mut self, a: u16, b: u16, is_there: bool) {
        let edge = (a.min(b), a.max(b));
        self.edges.retain(|&other| other != edge);
        self.edges.extend(is_there.then_some(edge));
        self.edges.sort_unstable();
    }

    /// Those after it move down by one.
    pub fn remove_vertex(&mut self, vertex: u16) {
        self.edges.retain(|edge| edge.0 != vertex && edge.1 != vertex);
        for edge in &mut self.edges {
            edge.0 -= u16::from(edge.0 > vertex);
            edge.1 -= u16::from(edge.1 > vertex);
        }
        if !self.places.is_empty() {
            self.places.remove(vertex.into());
        }
        self.vertices -= 1;
    }

    fn edge_list(&self, separator: &str) -> String {
        self.edges.iter().map(|(a, b)| format!("{a}-{b}")).collect::<Vec<_>>().join(separator)
    }

    /// Whether the edges alone do not tell how many vertices there are.
    fn has_lone_end(&self) -> bool {
        self.neighbours(self.vertices - 1).is_empty()
    }
}

impl Slots for Graph {
    fn size(&self) -> Size {
        Size::new(self.vertices, self.colours)
    }

    fn terms(&self) -> OwnKeys {
        let mut terms = OwnKeys::default();
        terms.set("edges", &self.edge_list(","));
        terms.set("colours", &self.colours);
        if self.has_lone_end() {
            terms.set("vertices", &self.vertices);
        }
        terms.set_unless(PLACES, &self.places, &Vec::new());
        terms
    }

    /// A list without a 0 would be read as counting from 1, so such a graph is written as a matrix.
    fn program_input(&self) -> String {
        let edges: String =
            self.edges.iter().map(|(a, b)| format!("\n{} {}", a + 1, b + 1)).collect();
        format!("{} {} {}{edges}", self.vertices, self.edges.len(), self.colours)
    }

    fn shuffled(&self, random: &mut Random) -> Box<dyn Slots> {
        // Each vertex takes the role and the place of another, so the drawing stays as clear.
        let roles = random.order(self.vertices.into());
        let places = roles.iter().filter_map(|&role| self.places.get(role).copied()).collect();
        let mut graph = Self { edges: Vec::new(), places, ..self.clone() };
        for a in 0..self.vertices {
            for b in 0..a {
                graph.set_edge(
                    a,
                    b,
                    self.joins(roles[usize::from(a)] as u16, roles[usize::from(b)] as u16),
                );
            }
        }
        Box::new(graph)
    }

    fn typed(&self) -> String {
        if !self.neighbours(0).is_empty() {
            return format!(
                "n = {}, m = {}\n{}",
                self.vertices,
                self.colours,
                self.edge_list(", ")
            );
        }
        let row = |a| (0..self.vertices).map(|b| u8::from(self.joins(a, b))).collect::<Vec<_>>();
        let rows: Vec<String> = (0..self.vertices).map(|a| joined(&row(a), " ")).collect();
        format!("m = {}\n{}", self.colours, rows.join("\n"))
    }

    fn can_hold(&self, _: &[Choice]) -> bool {
        true
    }

    fn fault(&self, made: &[Choice], choice: Choice) -> Option<Rejection> {
        let clashes =
            |other: &&Choice| other.col == choice.col && self.joins(other.row, choice.row);
        made.iter().find(clashes).copied().map(Rejection::ClashesWith)
    }

    fn is_answer(&self, choices: &[Choice]) -> bool {
        choices.len() == usize::from(self.vertices)
    }

    fn known_count(&self) -> Option<u64> {
        None
    }

    /// Colours count from 1, as in the textbooks.
    fn line(&self, solution: &[Choice]) -> String {
        let colour = |vertex| value_of(solution, vertex).map_or(0, |colour| colour + 1);
        joined(&(0..self.vertices).map(colour).collect::<Vec<_>>(), " ")
    }

    fn chooser(&self, way: Way, fixed: &[Choice], _: Goal) -> Box<dyn Chooser> {
        Box::new(search::Painting::new(self, way, fixed))
    }

    /// A reason is a neighbour that has the colour.
    fn reasons(&self, made: &[Choice], choice: Choice, _: Rejection) -> Vec<u16> {
        let mut neighbours = self.neighbours(choice.row);
        neighbours.retain(|&other| value_of(made, other) == Some(choice.col));
        neighbours
    }
}
