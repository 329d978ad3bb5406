//! A graph, from a link or as it is typed: a list of edges, or an adjacency matrix.

use super::Graph;
use crate::Square;
use crate::keys::Value;
use crate::puzzle_api::Instance;
use crate::puzzle_api::slots::typed::{self, Group, check_count, number};
use crate::puzzle_api::slots::{BadInstance, Flaw, Keys, PLACES};
use serde::{Deserialize, Serialize};

pub const MOST_VERTICES: u16 = 20;
pub const MOST_COLOURS: u16 = 6;
const USUAL_COLOURS: u16 = 3;
const EDGES: &str = "edges";

/// Vertices and rows are numbered as they were typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColouringFlaw {
    Loop(String),
    HalfEdge(String),
    /// The matrix differs from its mirror image in this row and column, from 0.
    OneWay(u16, u16),
}

impl Graph {
    pub fn of(instance: &Instance) -> Self {
        let read = Self::from_keys(&|key| instance.terms.get(key));
        read.and_then(Result::ok).expect("a link's graph is checked when read")
    }

    pub(super) fn from_keys(keys: Keys) -> Option<Result<Self, BadInstance>> {
        [EDGES, "vertices", "colours"].into_iter().find_map(keys)?;
        Some(Self::read_keys(keys))
    }

    fn read_keys(keys: Keys) -> Result<Self, BadInstance> {
        let count = |key: &'static str, most: u16| {
            let read = keys(key).map(|word| number(word.trim(), 1, most.into()));
            read.transpose().map_err(|flaw| flaw.of(key))
        };
        let (vertices, colours) =
            (count("vertices", MOST_VERTICES)?, count("colours", MOST_COLOURS)?);
        let ends = typed::words(&typed::narrow(&keys(EDGES).unwrap_or_default()).replace('-', " "));
        let mut graph = Self::from_ends(&ends, 0, vertices).map_err(|flaw| flaw.of(EDGES))?;
        graph.colours = colours.map_or(USUAL_COLOURS, |colours| colours as u16);
        if let Some(text) = keys(PLACES) {
            let is_usable = |places: &Vec<Square>| {
                places.len() == usize::from(graph.vertices)
                    && places.iter().all(|place| place.row.max(place.col) <= 100)
            };
            graph.places = Vec::parse(&text).filter(is_usable).ok_or(Flaw::Shape.of(PLACES))?;
        }
        Ok(graph)
    }

    pub(super) fn from_typed(text: &str) -> Result<Self, BadInstance> {
        Self::read_typed(text).map_err(|flaw| flaw.of(EDGES))
    }

    fn read_typed(text: &str) -> Result<Self, Flaw> {
        let lines: Vec<String> =
            typed::lines(text)?.iter().flat_map(|line| plain_rows(line)).collect();
        let mut groups = typed::groups(&lines);
        let mut named = |names: &[&str]| {
            let is_it = |group: &Group| group.numbers.len() == 1 && group.is_called(names);
            groups.iter().position(is_it).map(|place| groups.remove(place).numbers.remove(0))
        };
        let mut colours = named(&["colo", "色", "m", "k"]);
        let mut vertices = named(&["vert", "node", "点", "n"]);
        let mut rows: Vec<&[String]> = groups.iter().map(|group| &group.numbers[..]).collect();
        // A judge begins with the number of vertices, then that of the edges unless a matrix follows, then the colours.
        if let Some((head, rest)) = rows.split_first()
            && !is_matrix(&rows)
        {
            let is_count = |word: &String| *word == rest.len().to_string();
            let are_pairs = rest.iter().all(|row| row.len() == 2);
            let head = match head {
                [count, others @ ..] if is_count(count) && is_matrix(rest) && others.len() < 2 => {
                    Some((count, others))
                }
                [count, edges, others @ ..]
                    if are_pairs && is_count(edges) && others.len() < 2 && holds(count, rest) =>
                {
                    Some((count, others))
                }
                [count] if are_pairs && !rest.is_empty() => Some((count, &[][..])),
                _ => None,
            };
            if let Some((count, others)) = head {
                vertices = Some(count.clone());
                colours = others.first().cloned().or(colours);
                rows.remove(0);
            }
        }
        let vertices = vertices.map(|word| number(&word, 1, MOST_VERTICES.into())).transpose()?;
        let ends = rows.concat();
        let base = u32::from(ends.iter().all(|end| end != "0"));
        let mut graph = if is_matrix(&rows) {
            Self::from_matrix(&rows)?
        } else {
            Self::from_ends(&ends, base, vertices)?
        };
        if let Some(word) = colours {
            graph.colours = number(&word, 1, MOST_COLOURS.into())? as u16;
        }
        Ok(graph)
    }

    fn without_edges(vertices: u16) -> Self {
        Self { vertices, edges: Vec::new(), colours: USUAL_COLOURS, places: Vec::new() }
    }

    /// `base` is the number of the first vertex.
    fn from_ends(ends: &[String], base: u32, vertices: Option<u32>) -> Result<Self, Flaw> {
        let mut graph = Self::without_edges(vertices.unwrap_or(0) as u16);
        let last = vertices.unwrap_or(MOST_VERTICES.into()) - 1 + base;
        for pair in ends.chunks(2) {
            let [from, to] = pair else {
                return Err(Flaw::own(&ColouringFlaw::HalfEdge(typed::quoted(&pair[0]))));
            };
            let (a, b) = (number(from, base, last)? - base, number(to, base, last)? - base);
            if a == b {
                return Err(Flaw::own(&ColouringFlaw::Loop(typed::quoted(from))));
            }
            graph.set_edge(a as u16, b as u16, true);
            graph.vertices = graph.vertices.max(a.max(b) as u16 + 1);
        }
        check_count(graph.vertices.into(), MOST_VERTICES.into())?;
        Ok(graph)
    }

    /// Some books put 1 on the diagonal, so that is passed over. A matrix with only one triangle filled is fine too.
    fn from_matrix(rows: &[&[String]]) -> Result<Self, Flaw> {
        check_count(rows.len(), MOST_VERTICES.into())?;
        let mut graph = Self::without_edges(rows.len() as u16);
        let is_set = |cell: Square| rows[usize::from(cell.row)][usize::from(cell.col)] == "1";
        let upper =
            || crate::Size::square(rows.len() as u16).squares().filter(|cell| cell.row < cell.col);
        let has_both = upper().any(is_set) && upper().map(Square::transposed).any(is_set);
        for cell in upper() {
            if has_both && is_set(cell) != is_set(cell.transposed()) {
                return Err(Flaw::own(&ColouringFlaw::OneWay(cell.row, cell.col)));
            }
            graph.set_edge(cell.row, cell.col, is_set(cell) || is_set(cell.transposed()));
        }
        Ok(graph)
    }
}

fn is_matrix(rows: &[&[String]]) -> bool {
    let is_row = |row: &&[String]| {
        row.len() == rows.len() && row.iter().all(|cell| cell == "0" || cell == "1")
    };
    !rows.is_empty() && rows.iter().all(is_row)
}

/// Whether a graph of `count` vertices has room for these edges.
fn holds(count: &str, edges: &[&[String]]) -> bool {
    edges.concat().iter().all(|end| end.parse::<u32>().ok() <= count.parse().ok())
}

/// A line with each bracketed row by itself, vertices A, B, C as 0, 1, 2, and `0110` as four cells.
fn plain_rows(line: &str) -> Vec<String> {
    let has_names =
        line.contains(['=', ':']) && line.contains(|letter: char| letter.is_ascii_digit());
    let plain = |word: String| match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() && !has_names => {
            (letter.to_ascii_uppercase() - b'A').to_string()
        }
        digits if digits.len() > 2 && digits.iter().all(|digit| b"01".contains(digit)) => {
            typed::joined(&word.chars().collect::<Vec<_>>(), " ")
        }
        [b'v' | b'V', digits @ ..]
            if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) =>
        {
            word[1..].to_owned()
        }
        _ => word,
    };
    let row = |text: &str| {
        typed::words(&text.replace('-', " ")).into_iter().map(plain).collect::<Vec<_>>().join(" ")
    };
    line.split([']', '}']).map(row).collect()
}
