//! A maze as text: in a link, or pasted from a textbook or a program.

use super::Maze;
use crate::puzzles::Value;
use crate::{MAX_SIDE, Size, Square};

const WALLS: &str = "#Xx*█■墙";
const FREE: &str = "._ ·□";
const STARTS: &str = "Ss@入起";
const EXITS: &str = "EeTtGg出终";
/// No maze that fits needs more, however it is spaced.
const MOST_BYTES: usize = 20_000;

/// Rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMaze {
    Empty,
    TooLarge,
    Ragged {
        row: usize,
        squares: usize,
        expected: usize,
    },
    Unknown {
        row: usize,
        letter: char,
    },
    NoStart,
    NoExit,
    TwoStarts,
    TwoExits,
    /// A grid of 0 and 1 with no `S` and `E`, whose corners cannot both be free.
    CornersDiffer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    pub maze: Maze,
    /// For a grid of 0 and 1 with no `S` and `E`: the digit that was taken for a wall.
    pub assumed_wall: Option<char>,
}

impl Pasted {
    pub fn read(text: &str) -> Result<Self, BadMaze> {
        if text.len() > MOST_BYTES {
            return Err(BadMaze::TooLarge);
        }
        let rows = rows_of(text);
        let size = size_of_grid(&rows)?;
        let letters = rows.concat();
        let is_known = |letter: &char| {
            [WALLS, FREE, STARTS, EXITS, "01"].iter().any(|kind| kind.contains(*letter))
        };
        if let Some(index) = letters.iter().position(|letter| !is_known(letter)) {
            let row = usize::from(size.square_at(index).row) + 1;
            return Err(BadMaze::Unknown { row, letter: letters[index] });
        }
        let is_digits = size.area() > 1 && letters.iter().all(char::is_ascii_digit);
        let (start, exit, wall_digit) = if is_digits {
            corners(size, &letters)?
        } else {
            let start = only(size, &letters, STARTS, BadMaze::NoStart, BadMaze::TwoStarts)?;
            (start, only(size, &letters, EXITS, BadMaze::NoExit, BadMaze::TwoExits)?, '1')
        };
        let mut maze = Maze::with_ends(size, start, exit);
        for (square, letter) in size.squares().zip(letters) {
            maze.set_wall(square, letter == wall_digit || WALLS.contains(letter));
        }
        Ok(Self { maze, assumed_wall: is_digits.then_some(wall_digit) })
    }
}

/// `S..X/.X.E`
impl Value for Maze {
    fn parse(text: &str) -> Option<Self> {
        Some(Pasted::read(text).ok()?.maze)
    }

    fn write(&self) -> String {
        let mut text = String::new();
        for square in self.size().squares() {
            if square.col == 0 && square.row > 0 {
                text.push('/');
            }
            text.push(match square {
                _ if square == self.start() => 'S',
                _ if square == self.exit() => 'E',
                _ if self.is_wall(square) => 'X',
                _ => '.',
            });
        }
        text
    }
}

/// One letter a square, without what a program's source puts around and between them.
fn rows_of(text: &str) -> Vec<Vec<char>> {
    let without_comments: Vec<&str> = text
        .trim_start_matches('\u{feff}')
        .lines()
        .map(|line| line.split("//").next().unwrap_or(line))
        .collect();
    let text = without_comments.join("\n");
    // What stands before `=` is a declaration, such as `int maze[5][5]`.
    let text = text.split_once('=').map_or(&text[..], |(_, value)| value);
    let mut lines: Vec<String> = Vec::new();
    if has_quoted_rows(text) {
        lines.extend(text.split(['"', '\'']).skip(1).step_by(2).map(String::from));
    } else {
        let is_punctuation = |letter| "[{(,，;'\"\t\r".contains(letter);
        let has_commas = text.contains([',', '，']);
        for line in text.split(['\n', '/', ']', '}', ')']) {
            let line: String = line
                .chars()
                .filter(|&letter| !(is_punctuation(letter) || has_commas && letter == ' '))
                .collect();
            lines.push(line);
        }
    }
    lines.retain(|line| !line.trim().is_empty());
    if lines.len() > 1 && is_size_line(&lines[0], lines.len() - 1) {
        lines.remove(0);
    }
    // A space is a square only in a drawing that has no other letter for a free one.
    let has_free_letter = lines.iter().any(|line| {
        line.contains(|letter| letter != ' ' && FREE.contains(letter) || "01".contains(letter))
    });
    let indent =
        lines.iter().map(|line| line.len() - line.trim_start_matches(' ').len()).min().unwrap_or(0);
    let squares = |line: &String| {
        line[indent..].chars().filter(|&letter| letter != ' ' || !has_free_letter).collect()
    };
    lines.iter().map(squares).collect()
}

/// `"S.X"`, and not `'S', '.', 'X'`.
fn has_quoted_rows(text: &str) -> bool {
    text.split(['"', '\'']).nth(1).is_some_and(|quoted| quoted.chars().count() > 1)
}

/// An online judge's input begins with the number of rows, and perhaps of columns.
fn is_size_line(line: &str, rows: usize) -> bool {
    let numbers: Option<Vec<usize>> =
        line.split_whitespace().map(|word| word.parse().ok()).collect();
    numbers.is_some_and(|numbers| numbers.len() <= 2 && rows > 1 && numbers.contains(&rows))
}

fn size_of_grid(rows: &[Vec<char>]) -> Result<Size, BadMaze> {
    let expected = rows.first().ok_or(BadMaze::Empty)?.len();
    if let Some(index) = rows.iter().position(|row| row.len() != expected) {
        return Err(BadMaze::Ragged { row: index + 1, squares: rows[index].len(), expected });
    }
    if rows.len().max(expected) > MAX_SIDE.into() {
        return Err(BadMaze::TooLarge);
    }
    Ok(Size::new(rows.len() as u16, expected as u16))
}

fn only(
    size: Size,
    letters: &[char],
    kind: &str,
    none: BadMaze,
    many: BadMaze,
) -> Result<Square, BadMaze> {
    let mut found = size.squares().filter(|&square| kind.contains(letters[size.index(square)]));
    let first = found.next().ok_or(none)?;
    if found.next().is_some() { Err(many) } else { Ok(first) }
}

/// Textbooks go from the top left to the bottom right, inside a border of 1 if there is one. Some
/// write a wall as 1 and some as 0, and the corners tell which.
fn corners(size: Size, digits: &[char]) -> Result<(Square, Square, char), BadMaze> {
    let digit = |square| digits[size.index(square)];
    let last = Square::new(size.rows - 1, size.cols - 1);
    let is_edge = |square: &Square| {
        [0, last.row].contains(&square.row) || [0, last.col].contains(&square.col)
    };
    if size.rows > 3
        && size.cols > 3
        && size.squares().filter(is_edge).all(|square| digit(square) == '1')
    {
        let (start, exit) = (Square::new(1, 1), Square::new(last.row - 1, last.col - 1));
        if digit(start) == '0' && digit(exit) == '0' {
            return Ok((start, exit, '1'));
        }
    }
    match (digit(Square::default()), digit(last)) {
        ('0', '0') => Ok((Square::default(), last, '1')),
        ('1', '1') => Ok((Square::default(), last, '0')),
        _ => Err(BadMaze::CornersDiffer),
    }
}
