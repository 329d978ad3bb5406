//! Where a program gets the size of its board, so that it can be run on others.

use crate::outline::Outline;
use homework::Puzzle;
use program::{Launch, Outcome};
use solver::{MAX_SIDE, Size};

/// In lower case, and without underscores.
const SIZE_NAMES: &str = "n size boardsize side num queens nqueens numqueens queen queennum rows row dim width daxiao bianchang";
/// The names of an oblong board's two sides.
const SIDE_NAMES: [[&str; 2]; 8] = [
    ["rows", "cols"],
    ["row", "col"],
    ["rows", "columns"],
    ["height", "width"],
    ["h", "w"],
    ["hang", "lie"],
    ["r", "c"],
    ["n", "m"],
];
/// A constant called `MAX` and the like may be only the room in an array.
const LARGEST_SURE_SIDE: u16 = 14;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sizing {
    /// The n that a bare class is called with.
    Call,
    /// The first so many numbers of the input.
    Input(usize),
    /// Every number in the source that equals the side.
    Source,
    Fixed,
}

fn input_numbers(launch: &Launch, outcome: &Outcome) -> Vec<u16> {
    let numbers = launch
        .input
        .split(|letter: char| letter.is_whitespace() || letter == ',')
        .filter(|word| !word.is_empty());
    if outcome.has_read_input {
        numbers.map_while(|word| word.parse().ok()).collect()
    } else {
        Vec::new()
    }
}

/// The board that the input or the source names, if just one is named.
pub(crate) fn likely_size(
    launch: &Launch,
    outcome: &Outcome,
    outline: &Outline,
    puzzle: Puzzle,
) -> Option<Size> {
    let size = match (puzzle, &input_numbers(launch, outcome)[..]) {
        (_, [side]) | (Puzzle::Knight, [side, _, _]) => Some(Size::square(*side)),
        (Puzzle::Knight, [rows, cols, _, _]) => Some(Size::new(*rows, *cols)),
        // Two numbers are the start on a board that the source names, or else the board.
        (Puzzle::Knight, [rows, cols]) => size_in_source(outline, puzzle)
            .or((*rows.min(cols) >= 3).then_some(Size::new(*rows, *cols))),
        _ if outcome.has_read_input => None,
        _ => size_in_source(outline, puzzle),
    };
    size.filter(|size| [size.rows, size.cols].iter().all(|side| (1..=MAX_SIDE).contains(side)))
}

pub(crate) fn size_in_source(outline: &Outline, puzzle: Puzzle) -> Option<Size> {
    let value_of = |name: &str| {
        outline
            .places()
            .find(|&at| {
                name_of(outline, at).is_some_and(|own| own == name) && outline.number(at) >= Some(3)
            })
            .and_then(|at| outline.number(at))
    };
    let oblong = SIDE_NAMES.iter().find_map(|[rows, cols]| {
        Some(Size::new(u16::try_from(value_of(rows)?).ok()?, u16::try_from(value_of(cols)?).ok()?))
    });
    let source = outline.source.to_lowercase().replace([' ', '_', '-'], "");
    let is_called_eight =
        ["eightqueen", "8queen", "八皇后", "8皇后"].iter().any(|name| source.contains(name));
    match (named_side(outline), written_out_side(outline, puzzle)) {
        _ if puzzle == Puzzle::Knight && oblong.is_some() => oblong,
        (Some(named), Some(written)) if named != written => None,
        (named, written) => named.or(written).or(is_called_eight.then_some(8)).map(Size::square),
    }
}

/// In lower case, if the number at `at` is all that a name is given.
fn name_of(outline: &Outline, at: usize) -> Option<String> {
    let name = if outline.before(at) == "=" { at.wrapping_sub(2) } else { at.wrapping_sub(1) };
    let is_given = outline.before(at) == "=" || outline.before(name) == "define";
    (is_given && stands_alone(outline, at) && outline.number(at).is_some())
        .then(|| outline.text(name).to_lowercase().replace('_', ""))
}

fn stands_alone(outline: &Outline, at: usize) -> bool {
    [";", ",", ")"].contains(&outline.text(at + 1)) || outline.ends_line(at)
}

/// `N = 8`, or else the 8 of `solve(8)`, or else that of any constant.
fn named_side(outline: &Outline) -> Option<u16> {
    let is_named = |at: usize| {
        name_of(outline, at).is_some_and(|name| SIZE_NAMES.split(' ').any(|known| known == name))
    };
    let is_argument = |at: usize| {
        outline.before(at) == "("
            && stands_alone(outline, at)
            && outline.is_declared_here(outline.text(at.wrapping_sub(2)))
    };
    let is_constant = |at: usize| {
        let name = outline.text(at.wrapping_sub(if outline.before(at) == "=" { 2 } else { 1 }));
        let is_fixed = name == name.to_uppercase()
            || ["const", "final"].contains(&outline.text(at.wrapping_sub(4)));
        let is_bound = outline
            .places()
            .any(|other| outline.text(other) == name && outline.before(other) == "<");
        let is_set_once = outline
            .places()
            .filter(|&other| outline.text(other) == name && outline.text(other + 1) == "=")
            .count()
            == 1;
        (is_fixed || (is_bound && is_set_once)) && name_of(outline, at).is_some()
    };
    let tests: [&dyn Fn(usize) -> bool; 3] = [&is_named, &is_argument, &is_constant];
    for test in tests {
        let sides = outline.places().filter(|&at| test(at)).filter_map(|at| outline.number(at));
        let sides: Vec<i64> =
            sides.filter(|side| (4..=i64::from(LARGEST_SURE_SIDE)).contains(side)).collect();
        if let Some(&first) = sides.first() {
            return sides.iter().all(|&side| side == first).then_some(first as u16);
        }
    }
    None
}

/// A program with no constant compares with 8 wherever it means the side, and a knight's counts to its square.
fn written_out_side(outline: &Outline, puzzle: Puzzle) -> Option<u16> {
    let is_bound = |&at: &usize| {
        ["<", "<=", "==", ">", ">="].contains(&outline.text(at)) || outline.before(at) == "range"
    };
    let bounds: Vec<i64> =
        outline.places().filter(is_bound).filter_map(|at| outline.number(at + 1)).collect();
    let count = |number: u16| bounds.iter().filter(|&&bound| bound == i64::from(number)).count();
    let mut sides = (4..=LARGEST_SURE_SIDE).filter(|&side| match puzzle {
        Puzzle::Queens => count(side) >= 2 && count(side) > count(side - 1) + count(side + 1),
        Puzzle::Knight => {
            side <= 8 && count(side * side - 1) + count(side * side) + count(side * side + 1) > 0
        }
    });
    let first = sides.next();
    if sides.next().is_none() { first } else { None }
}

impl Sizing {
    pub(crate) fn of(
        launch: &Launch,
        outcome: &Outcome,
        outline: &Outline,
        puzzle: Puzzle,
        side: u16,
    ) -> Self {
        let input = input_numbers(launch, outcome);
        let count = |number: u16| {
            outline.places().filter(|&at| outline.number(at) == Some(number.into())).count()
        };
        // Such a number may have been worked out from the side, and would not follow it.
        let derived = match puzzle {
            Puzzle::Queens => vec![side - 1, side + 1, 2 * side - 1, 2 * side],
            Puzzle::Knight => {
                vec![side - 1, side + 1, side * side - 1, side * side, side * side + 1]
            }
        };
        let is_spread = derived.into_iter().any(|number| number > 2 && count(number) > 0)
            || (puzzle == Puzzle::Knight && side == 8);
        match input[..] {
            _ if outcome.is_bare_class => Self::Call,
            [rows, cols, _, _] if puzzle == Puzzle::Knight && [rows, cols] == [side; 2] => {
                Self::Input(2)
            }
            [rows, cols]
                if puzzle == Puzzle::Knight
                    && [rows, cols] == [side; 2]
                    && size_in_source(outline, puzzle).is_none() =>
            {
                Self::Input(2)
            }
            [first] | [first, _, _] if first == side => Self::Input(1),
            _ if side >= 4 && !is_spread && named_side(outline) == Some(side) => Self::Source,
            _ => Self::Fixed,
        }
    }

    /// `launch` is on a board of side `from`.
    pub(crate) fn resize(&self, launch: &Launch, from: u16, to: u16) -> Launch {
        let mut resized = launch.clone();
        match self {
            _ if from == to => {}
            Self::Call => resized.size = to,
            Self::Input(count) => {
                resized.input = launch.input.replacen(&from.to_string(), &to.to_string(), *count)
            }
            Self::Source => {
                for token in runner::tokens(&launch.source, launch.language).into_iter().rev() {
                    if launch.source[token.bytes.clone()] == from.to_string() {
                        resized.source.replace_range(token.bytes, &to.to_string());
                    }
                }
            }
            Self::Fixed => {}
        }
        resized
    }
}
