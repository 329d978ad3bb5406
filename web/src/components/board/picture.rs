//! What a board shows, as plain data. Views build one; the component only draws it.

use messages::Locale;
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
    pub is_chequered: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    pub mark: Option<Mark>,
    /// A path's step number. 0 is drawn too: that is how a program shows an unvisited square.
    pub step: Option<u16>,
    /// A number that belongs to the mark or the heat.
    pub count: Option<u64>,
    pub counted: Counted,
    /// From 0 (none) to [`MAX_HEAT`].
    pub heat: u8,
    pub has_breakpoint: bool,
    pub sign: Option<Sign>,
}

impl Cell {
    /// The number that is written on it.
    pub fn number(&self) -> Option<u64> {
        self.count.or(self.step.map(u64::from))
    }
}

/// What a square's count is of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counted {
    #[default]
    OnwardMoves,
    Solutions,
    Visits,
    Placements,
}

/// A letter that marks a special square.
#[derive(Clone, Copy, Debug)]
pub struct Sign {
    pub letter: &'static str,
    /// What a screen reader calls it.
    pub name: fn(Locale) -> &'static str,
}

impl PartialEq for Sign {
    fn eq(&self, other: &Self) -> bool {
        self.letter == other.letter
    }
}

pub const MAX_HEAT: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Blocked,
    Wall,
    /// Shaded.
    Attacked,
    /// Not attacked so far.
    Free,
    Pruned,
    Explored,
    /// The path can go on here.
    Legal,
    Hint,
    /// Chosen as an answer.
    Picked,
    /// Cut off, or the square of a refused move.
    Trouble,
    /// Just reset by a backtrack.
    Reset,
    /// No solution starts here.
    NoSolution,
    /// The search from here ran past its budget.
    OverBudget,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    /// A piece that keeps its key from one picture to the next slides to its new square.
    pub key: u16,
    pub kind: &'static PieceKind,
    pub square: Square,
    pub standing: Standing,
    pub in_conflict: bool,
}

#[derive(Debug)]
pub struct PieceKind {
    /// The value of the `data-piece` hook.
    pub id: &'static str,
    /// An SVG path on a 100 × 100 square.
    pub outline: &'static str,
    /// What a screen reader calls it.
    pub name: fn(Locale, Standing) -> &'static str,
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

impl PartialEq for PieceKind {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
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
            is_chequered: true,
        }
    }

    /// A piece at the end of its numbered path.
    pub fn of_path(kind: &'static PieceKind, size: Size, path: &[Square]) -> Self {
        let mut picture = Self::empty(size);
        for (&square, step) in path.iter().zip(1..) {
            picture.cell(square).step = Some(step);
        }
        picture.add_stroke(StrokeKind::Path, path);
        picture.pieces.extend(path.last().map(|&square| Piece {
            key: 0,
            kind,
            square,
            standing: Standing::Placed,
            in_conflict: false,
        }));
        picture
    }

    /// Each cell with the piece that stands on it.
    pub fn rows(&self) -> Vec<Vec<(Cell, Option<Piece>)>> {
        let mut cells: Vec<_> = self.cells.iter().map(|&cell| (cell, None)).collect();
        for piece in self.pieces.iter().filter(|piece| piece.standing != Standing::Ghost) {
            cells[self.size.index(piece.square)].1 = Some(*piece);
        }
        cells.chunks(self.size.cols.into()).map(<[_]>::to_vec).collect()
    }

    pub fn cell(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[self.size.index(square)]
    }

    pub fn mark(&mut self, squares: &[Square], mark: Mark) {
        squares.iter().for_each(|&square| self.cell(square).mark = Some(mark));
    }

    pub fn add_piece(
        &mut self,
        kind: &'static PieceKind,
        key: u16,
        square: Square,
        standing: Standing,
    ) {
        self.pieces.push(Piece { key, kind, square, standing, in_conflict: false });
    }

    pub fn add_stroke(&mut self, kind: StrokeKind, squares: &[Square]) {
        self.strokes.push(Stroke { kind, squares: squares.to_vec() });
    }

    pub fn add_clash(&mut self, a: Square, b: Square) {
        // A board crammed with pieces has tens of thousands of lines, and more would show nothing.
        if self.strokes.len() < 200 {
            self.add_stroke(StrokeKind::Attack, &[a, b]);
        }
        for piece in self.pieces.iter_mut().filter(|piece| piece.square == a || piece.square == b) {
            piece.in_conflict = true;
        }
    }

    /// Writes `values`, which are in reading order, on the squares that show one, and tints those.
    pub fn add_counts(
        &mut self,
        values: &[u64],
        counted: Counted,
        is_shown: &dyn Fn(Square) -> bool,
    ) {
        let mut shown = values.to_vec();
        for (square, value) in self.size.squares().zip(&mut shown) {
            self.cell(square).count = is_shown(square).then_some(*value);
            self.cell(square).counted = counted;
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
