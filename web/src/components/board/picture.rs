//! What a board shows, as plain data. Views build one; the component only draws it.

use solver::queens::Conflict;
use solver::{Size, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub size: Size,
    /// In reading order.
    pub cells: Vec<Cell>,
    pub pieces: Vec<Piece>,
    pub strokes: Vec<Stroke>,
    /// The row or column being worked on, by two opposite corners.
    pub band: Option<(Square, Square)>,
    /// Whether there is an extra column on the right, where pieces wait.
    pub has_waiting_column: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub mark: Option<Mark>,
    /// The knight's step number. 0 is drawn too: that is how a program shows an unvisited square.
    pub step: Option<u16>,
    /// A number that belongs to the mark or the heat.
    pub count: Option<u64>,
    /// From 0 (none) to [`MAX_HEAT`].
    pub heat: u8,
    pub has_breakpoint: bool,
}

pub const MAX_HEAT: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Blocked,
    /// Shaded.
    Attacked,
    /// Not attacked so far.
    Free,
    Pruned,
    Explored,
    /// The knight can move here.
    Legal,
    Hint,
    /// Chosen as an answer.
    Picked,
    /// Cut off, or the square of a refused move.
    Trouble,
    /// Just reset by a backtrack.
    Reset,
    /// No tour starts here.
    NoTour,
    /// The search from here ran past its budget.
    OverBudget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// A piece that keeps its key from one picture to the next slides to its new square.
    pub key: u16,
    pub kind: PieceKind,
    pub square: Square,
    pub standing: Standing,
    pub in_conflict: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Queen,
    Knight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Placed,
    /// Placed, and part of the puzzle.
    Fixed,
    /// Only held over the square, or waiting beside the board.
    Ghost,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub kind: StrokeKind,
    pub squares: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeKind {
    Attack,
    Path,
    /// A dashed aid: a flag's line, or the move that closes a tour.
    Guide,
}

impl PieceKind {
    /// An SVG path on a 100 × 100 square. The queen's is relative, so one path can hold many.
    pub fn outline(self) -> &'static str {
        match self {
            Self::Queen => {
                "m26 70l-10-35a6 6 0 1 1 5-2l13 18l2-25a6 6 0 1 1 5-1l9 23l9-23a6 6 0 1 1 5 1l2 25\
                 l13-18a6 6 0 1 1 5 2l-10 35zm1 6h46a4 4 0 0 1 0 9h-46a4 4 0 0 1 0-9z"
            }
            Self::Knight => {
                "M31 72C32 58 46 56 47 43C42 48 37 48 32 54C27 59 18 56 18 49C19 43 28 33 33 25L34 12\
                 L43 19L49 11L54 20C72 25 78 46 75 72ZM29 77H77A4 4 0 0 1 77 86H29A4 4 0 0 1 29 77Z\
                 M38 31A2.5 2.5 0 1 0 38.1 31Z"
            }
        }
    }
}

impl Picture {
    pub fn empty(size: Size) -> Self {
        let cells = vec![Cell::default(); size.area()];
        Self {
            size,
            cells,
            pieces: Vec::new(),
            strokes: Vec::new(),
            band: None,
            has_waiting_column: false,
        }
    }

    /// Queens with every conflict between them drawn.
    pub fn of_queens(n: u16, queens: &[Square]) -> Self {
        let mut picture = Self::empty(Size::square(n));
        for &queen in queens {
            picture.add_queen(picture.size.index(queen) as u16, queen, Standing::Placed);
        }
        solver::queens::conflicts(queens).for_each(|conflict| picture.add_conflict(conflict));
        picture
    }

    /// A knight at the end of its numbered path.
    pub fn of_path(size: Size, path: &[Square]) -> Self {
        let mut picture = Self::empty(size);
        for (&square, step) in path.iter().zip(1..) {
            picture.cell(square).step = Some(step);
        }
        picture.add_stroke(StrokeKind::Path, path);
        picture.pieces.extend(path.last().map(|&square| Piece {
            key: 0,
            kind: PieceKind::Knight,
            square,
            standing: Standing::Placed,
            in_conflict: false,
        }));
        picture
    }

    pub fn cell(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[self.size.index(square)]
    }

    pub fn mark(&mut self, squares: &[Square], mark: Mark) {
        squares.iter().for_each(|&square| self.cell(square).mark = Some(mark));
    }

    pub fn add_queen(&mut self, key: u16, square: Square, standing: Standing) {
        self.pieces.push(Piece {
            key,
            kind: PieceKind::Queen,
            square,
            standing,
            in_conflict: false,
        });
    }

    pub fn add_stroke(&mut self, kind: StrokeKind, squares: &[Square]) {
        self.strokes.push(Stroke { kind, squares: squares.to_vec() });
    }

    pub fn add_conflict(&mut self, Conflict { a, b, .. }: Conflict) {
        // A board crammed with queens has tens of thousands of lines, and more would show nothing.
        if self.strokes.len() < 200 {
            self.add_stroke(StrokeKind::Attack, &[a, b]);
        }
        for piece in self.pieces.iter_mut().filter(|piece| piece.square == a || piece.square == b) {
            piece.in_conflict = true;
        }
    }

    /// Writes `values`, which are in reading order, on the squares that show one, and tints those.
    pub fn add_counts(&mut self, values: &[u64], is_shown: &dyn Fn(Square) -> bool) {
        let mut shown = values.to_vec();
        for (square, value) in self.size.squares().zip(&mut shown) {
            self.cell(square).count = is_shown(square).then_some(*value);
            *value = self.cell(square).count.unwrap_or(0);
        }
        self.add_heat(&shown);
    }

    /// Tints each square by its share of the largest of `values`, which are in reading order.
    pub fn add_heat(&mut self, values: &[u64]) {
        let most = values.iter().copied().max().unwrap_or(0).max(1) as f64;
        for (cell, &value) in self.cells.iter_mut().zip(values) {
            cell.heat = (value as f64 / most * f64::from(MAX_HEAT)).ceil() as u8;
        }
    }
}
