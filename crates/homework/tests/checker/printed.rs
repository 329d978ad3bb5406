//! Every supported way to print a board, chosen by a seed.

use solver::{Random, Size, Square};

fn joined(items: impl Iterator<Item = String>, between: &str) -> String {
    items.collect::<Vec<_>>().join(between)
}

pub(crate) fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    random.pick(items).unwrap()
}

fn algebraic(square: Square, size: Size) -> String {
    format!("{}{}", char::from(b'a' + square.col as u8), size.rows - square.row)
}

fn pair(square: Square, base: u16, [open, between, close]: [&str; 3]) -> String {
    format!("{open}{}{between}{}{close}", square.row + base, square.col + base)
}

const PAIRS: [[&str; 3]; 5] =
    [["(", ",", ")"], ["(", ", ", ")"], ["[", ", ", "]"], ["(", " . ", ")"], ["<", ",", ">"]];

pub(crate) fn queens(boards: &[Vec<Square>], random: &mut Random) -> String {
    let n = boards[0].len() as u16;
    let base = pick(random, &[0, 1]);
    let (open, close) = pick(random, &[("", ""), ("[", "]"), ("{ ", " }"), ("(", ")")]);
    let comma = pick(random, &[" ", ", ", "\t", ",", "; "]);
    let (queen, empty) = pick(
        random,
        &[
            ("Q", "."),
            ("1", "0"),
            ("X", "-"),
            ("●", "○"),
            ("♛", "·"),
            ("#", "_"),
            ("■", "□"),
            ("Q", "x"),
        ],
    );
    let (left, gap, right) = pick(
        random,
        &[("", "", ""), ("", " ", " "), ("|", "|", "|"), ("['", "', '", "']"), ("", ",", "")],
    );
    let brackets = pick(random, &PAIRS);
    let row = |at: &Square, gap| {
        joined((0..n).map(|col| if col == at.col { queen } else { empty }.into()), gap)
    };
    let run = |empty: u16| if empty == 0 { String::new() } else { empty.to_string() };
    let shape = random.below(9);
    let mut print = |board: &Vec<Square>| {
        let columns = board.iter().map(|at| (at.col + base).to_string());
        let mut shuffled = board.clone();
        (1..board.len()).for_each(|last| shuffled.swap(last, random.below(last + 1)));
        match shape {
            0 if n + base <= 10 => joined(columns, ""),
            0 | 1 => format!("{open}{}{close}", joined(columns, comma)),
            2 => format!(
                "{open}{}{close}",
                joined(shuffled.iter().map(|&at| pair(at, base, brackets)), comma)
            ),
            3 => joined(shuffled.iter().map(|&at| algebraic(at, Size::square(n))), comma),
            4 => joined(
                board.iter().map(|at| format!("{}Q{}", run(at.col), run(n - 1 - at.col))),
                "/",
            ),
            5 => format!("{:?}", board.iter().map(|at| row(at, "")).collect::<Vec<_>>()),
            6 => joined(
                board.iter().map(|at| {
                    format!(
                        "|{}Q|{}",
                        " |".repeat(at.col.into()),
                        " |".repeat((n - 1 - at.col).into())
                    )
                }),
                "\n",
            ),
            _ => joined(board.iter().map(|at| format!("{left}{}{right}", row(at, gap))), "\n"),
        }
    };
    let answers: Vec<String> = boards.iter().map(&mut print).collect();
    laid_out(&answers, random)
}

pub(crate) fn tours(size: Size, tours: &[Vec<Square>], random: &mut Random) -> String {
    let base = pick(random, &[0, 1]);
    let arrow = pick(random, &[" ", " -> ", ", ", "→"]);
    let (gap, line_end) = (pick(random, &[" ", "\t", " | ", ","]), pick(random, &["\n", "\n\n"]));
    let (brackets, shape) = (pick(random, &PAIRS), random.below(6));
    let print = |path: &Vec<Square>| {
        let step = |row, col| {
            path.iter().position(|&at| at == Square::new(row, col)).unwrap() + usize::from(base)
        };
        let row = |row| (0..size.cols).map(|col| step(row, col)).collect::<Vec<_>>();
        match shape {
            0 => joined(path.iter().map(|&at| pair(at, base, brackets)), arrow),
            1 => joined(path.iter().map(|&at| algebraic(at, size)), arrow),
            2 => joined(
                path.iter().map(|&at| (size.index(at) + usize::from(base)).to_string()),
                arrow,
            ),
            3 => format!("{:?}", (0..size.rows).map(row).collect::<Vec<_>>()),
            _ => joined(
                (0..size.rows)
                    .map(|at| joined(row(at).iter().map(|step| format!("{step:2}")), gap)),
                line_end,
            ),
        }
    };
    laid_out(&tours.iter().map(print).collect::<Vec<_>>(), random)
}

/// The answers with headings between them, noise around them, and what a console does to them.
fn laid_out(answers: &[String], random: &mut Random) -> String {
    let heading = pick(
        random,
        &[
            "",
            "\n\n",
            "--------------------\n",
            "Solution #@:\n",
            "第@种解法：\n",
            "No. @\n",
            "@: ",
        ],
    );
    let heading = if heading == "@: " && answers[0].contains('\n') { "@:\n" } else { heading };
    let mut text =
        pick(random, &["", "Solving...\n", "学号 20240817 实验三\n", "$ python3 hw3.py\n"])
            .to_owned();
    for (answer, number) in answers.iter().zip(1..) {
        text += &format!("{}{answer}\n", heading.replace('@', &format!("{number}")));
    }
    text += pick(
        random,
        &["", "Time: 0.153 s", "用时 1532 毫秒\n", "Process finished with exit code 0\n"],
    );
    match random.below(6) {
        0 => text.replace('\n', "\r\n"),
        1 => text.replace('\n', "\r"),
        2 => text.replace('\n', "\u{1b}[0m\n\u{1b}[1;32m").replace("...", "…"),
        3 => text
            .chars()
            .map(|c| {
                if c.is_ascii_graphic() && c != '>' {
                    char::from_u32(c as u32 + 0xfee0).unwrap()
                } else {
                    c
                }
            })
            .collect(),
        _ => text,
    }
}
