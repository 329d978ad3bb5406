//! What a search's templates are filled with: their conditions and their values.

use crate::{Language, comments};
use messages::Voice;
use solver::Square;
use solver::knight::{MOVES, MoveOrder, Order, Walk};
use solver::queens::{Algorithm, Givens};
use solver::search::{Goal, Problem, Setup};

/// Python allows 1,000 nested calls unless it is told otherwise.
const DEEP_RECURSION: usize = 900;
const PAIRS_A_LINE: usize = 4;

pub(crate) struct Program {
    pub(crate) language: Language,
    pub(crate) frame: &'static str,
    /// The files that hold the frame's sections.
    pub(crate) templates: Vec<&'static str>,
    voice: Voice,
    conditions: Vec<(&'static str, bool)>,
    values: Vec<(&'static str, String)>,
}

macro_rules! template {
    ($name:literal) => {
        [
            include_str!(concat!("../templates/", $name, ".py.txt")),
            include_str!(concat!("../templates/", $name, ".java.txt")),
        ]
    };
}

impl Program {
    pub(crate) fn new(setup: &Setup, language: Language, voice: Voice) -> Self {
        let first = setup.goal == Goal::First;
        let (frame, found, boolean) = match language {
            Language::Python => (include_str!("../templates/frame.py.txt"), "return True", ""),
            Language::Java => {
                (include_str!("../templates/frame.java.txt"), "return true", "boolean")
            }
            Language::Cpp => (include_str!("../templates/frame.cpp.txt"), "return true", "bool"),
        };
        let conditions = vec![
            ("first", first),
            ("java", language == Language::Java),
            ("cpp", language == Language::Cpp),
        ];
        let (templates, values) = (Vec::new(), Vec::new());
        let mut program = Self { language, frame, templates, voice, conditions, values };
        program.set("title", &comments::title(voice, &setup.problem));
        program.set("file", language.file_name());
        program.set("return", if first { found } else { "return" });
        program.set("result", if first { boolean } else { "void" });
        match &setup.problem {
            Problem::Queens(givens, algorithm) => program.add_queens(givens, *algorithm),
            Problem::Knight(walk, order) => program.add_knight(walk, *order),
            Problem::Recorded(_) => {}
        }
        program
    }

    /// A condition that belongs to the other puzzle does not hold.
    pub(crate) fn holds(&self, tag: &str) -> bool {
        match tag.strip_prefix('!') {
            Some(opposite) => !self.holds(opposite),
            None => self.conditions.iter().any(|&(name, holds)| holds && name == tag),
        }
    }

    pub(crate) fn value(&self, name: &str) -> &str {
        let value = self.values.iter().find(|(known, _)| *known == name);
        value.map_or_else(|| comments::named(self.voice, name), |(_, value)| value)
    }

    fn add_queens(&mut self, givens: &Givens, algorithm: Algorithm) {
        self.add_template(template!("queens"));
        self.add_template(match algorithm {
            Algorithm::Scan => template!("scan"),
            Algorithm::Swap => template!("swap"),
            Algorithm::Flags => template!("flags"),
            Algorithm::Loop => template!("loop"),
            Algorithm::Brute => template!("brute"),
            Algorithm::Bits => template!("bits"),
        });
        let (n, has_fixed) = (i32::from(givens.n()), !givens.fixed().is_empty());
        self.conditions.extend([
            ("fixed", has_fixed),
            ("blocked", !givens.blocked().is_empty()),
            ("givens", !givens.is_empty()),
            ("swap", algorithm == Algorithm::Swap),
            ("bits", algorithm == Algorithm::Bits),
        ]);

        let by_column = algorithm == Algorithm::Flags;
        let mut fixed = vec![-1; n as usize];
        for &queen in givens.fixed() {
            let queen = if by_column { queen.transposed() } else { queen };
            fixed[usize::from(queen.row)] = queen.col.into();
        }
        let mut unused = (0..n).filter(|col| !fixed.contains(col));
        let permutation: Vec<i32> = fixed
            .iter()
            .filter_map(|&col| if col < 0 { unused.next() } else { Some(col) })
            .collect();
        let empty = match (self.language, has_fixed) {
            (Language::Python, true) => "fixed.copy()".into(),
            (Language::Python, false) => "[-1] * n".into(),
            (Language::Java, true) => "fixed.clone()".into(),
            (Language::Java, false) => format!("{{{}}}", listed(&fixed)),
            (Language::Cpp, true) => "fixed".into(),
            (Language::Cpp, false) => "std::vector<int>(n, -1)".into(),
        };
        self.set("n", &listed(&[n]));
        self.set("empty", &empty);
        self.set("fixed", &listed(&fixed));
        self.set("permutation", &listed(&permutation));
        self.set_pairs("blocked", &pairs(givens.blocked()));
        self.set("q_note", comments::array(self.voice, by_column));
        self.set("fixed_note", comments::fixed(self.voice, by_column));
    }

    fn add_knight(&mut self, walk: &Walk, order: Order) {
        self.add_template(template!("knight"));
        let size = walk.size();
        let squares = pairs(walk.path());
        let (&start, path) = squares.split_last().unwrap_or((&[0, 0], &[]));
        let home = path.first().unwrap_or(&start);
        self.conditions.extend([
            ("knight", true),
            ("closed", walk.closed()),
            ("path", !path.is_empty()),
            ("sorted", matches!(order, Order::Warnsdorff | Order::Edges)),
            ("edges", order == Order::Edges),
            ("deep", size.area() > DEEP_RECURSION),
        ]);

        let moves = if let Order::Custom(moves) = order { moves } else { MoveOrder::BASE };
        let moves = moves.indices().map(|index| {
            let (down, across) = MOVES[usize::from(index)];
            [down.into(), across.into()]
        });
        let percent = if self.language == Language::Python { "" } else { "%" };
        self.set("step_format", &format!("{percent}{}d", size.area().ilog10() + 2));
        self.set("rows", &listed(&[size.rows.into()]));
        self.set("cols", &listed(&[size.cols.into()]));
        self.set("home_row", &listed(&home[..1]));
        self.set("home_col", &listed(&home[1..]));
        self.set("start", &listed(&[start[0], start[1], path.len() as i32 + 1]));
        self.set_pairs("moves", &moves);
        self.set_pairs("path", path);
        self.set("onward_note", comments::onward(self.voice, order));
    }

    fn add_template(&mut self, [python, java_and_cpp]: [&'static str; 2]) {
        self.templates.push(if self.language == Language::Python { python } else { java_and_cpp });
    }

    fn set(&mut self, name: &'static str, value: &str) {
        self.values.push((name, value.to_owned()));
    }

    fn set_pairs(&mut self, name: &'static str, pairs: &[[i32; 2]]) {
        let (open, close) = if self.language == Language::Python { ("(", ")") } else { ("{", "}") };
        let mut text = String::new();
        for (index, pair) in pairs.iter().enumerate() {
            let gap = if index % PAIRS_A_LINE == 0 { "\n" } else { " " };
            text += &format!("{gap}{open}{}{close},", listed(pair));
        }
        self.set(name, text.trim_start_matches('\n'));
    }
}

fn pairs(squares: &[Square]) -> Vec<[i32; 2]> {
    squares.iter().map(|square| [square.row.into(), square.col.into()]).collect()
}

fn listed(numbers: &[i32]) -> String {
    numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(", ")
}
