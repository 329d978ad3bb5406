//! Whole runs, as consoles show them: every printer, with every kind of ordinary noise.

use crate::printed::pick;
use crate::properties::for_seeds;
use crate::report;
use crate::searches::{self, SOUND, queens};
use homework::Status;
use solver::{Random, Size, Square};

/// `@` stands for the board's size.
const OPENINGS: [&str; 14] = [
    "",
    "Enter the number of queens: @\n",
    "请输入皇后的个数：@\n",
    "请输入n：\n@\n",
    "@\n",
    "N = @\n",
    "PS C:\\Users\\s\\hw3> .\\queen.exe\n@\n",
    "D:\\jdk-17\\bin\\java.exe -Dfile.encoding=UTF-8 -classpath out Main\n",
    "$ gcc -O2 -o q q.c && ./q @\n",
    "20240817 马同学 实验3\n",
    "=========== N-Queens ===========\n",
    "Board size (4-12): @\nShow every board? (y/n): y\n",
    "Solving the @x@ board...\n\n",
    "2026-03-01 10:15:30 INFO started\n",
];
/// `@` stands for the number of the solution.
const HEADINGS: [&str; 12] = [
    "\n",
    "Solution @:\n",
    "\nSolution #@\n",
    "第@个解：\n",
    "方案@\n",
    "--- @ ---\n",
    "*** @ ***\n",
    "Case @:\n",
    "No.@\n",
    "[@]\n",
    "@)\n",
    "==========\n",
];
/// `@` stands for the total.
const TOTALS: [&str; 7] = [
    "",
    "Total solutions: @\n",
    "共有@种解法\n",
    "count=@\n",
    "Found @ solutions in 0.02 s\n",
    "@\n",
    "解的个数为：@\n",
];
const ENDINGS: [&str; 9] = [
    "",
    "请按任意键继续. . .",
    "\n--------------------------------\nProcess exited after 1.234 seconds with return value 0\n",
    "Process returned 0 (0x0)   execution time : 0.031 s\nPress any key to continue.\n",
    "\n进程已结束，退出代码为 0\n",
    "Elapsed: 12 ms\n",
    "Again? (y/n): n\nBye!\n",
    "real\t0m0.004s\nuser\t0m0.001s\nsys\t0m0.003s\n",
    "[Done] exited with code=0 in 0.412 seconds\n",
];

fn joined(cells: impl Iterator<Item = String>, gap: &str) -> String {
    cells.collect::<Vec<_>>().join(gap)
}

/// How one program prints a grid.
struct GridStyle {
    gap: &'static str,
    base: usize,
    has_ruler: bool,
    has_labels: bool,
    has_rules: bool,
}

impl GridStyle {
    fn new(random: &mut Random) -> Self {
        let has_ruler = random.below(4) == 0;
        Self {
            gap: pick(random, &[" ", "  ", "\t", " | "]),
            base: random.below(2),
            has_ruler,
            has_labels: has_ruler && random.below(2) == 0,
            has_rules: random.below(5) == 0,
        }
    }

    fn print(&self, rows: &[Vec<String>]) -> String {
        let width = rows[0][0].chars().count();
        let margin = |label: String| match self.has_labels {
            true => format!("{label:>width$}{}", self.gap),
            false => String::new(),
        };
        let mut text = String::new();
        if self.has_ruler {
            let columns = (0..rows[0].len()).map(|col| format!("{:width$}", col + self.base));
            text += &format!("{}{}\n", margin(String::new()), joined(columns, self.gap));
        }
        for (index, row) in rows.iter().enumerate() {
            text += &format!("{}{}\n", margin((index + self.base).to_string()), row.join(self.gap));
            if self.has_rules {
                text += &format!("{}+\n", "+---".repeat(row.len()));
            }
        }
        text
    }
}

fn run(n: u16, answers: &[String], total: Option<usize>, random: &mut Random) -> String {
    let mut text = pick(random, &OPENINGS).replace('@', &n.to_string());
    let heading = pick(random, &HEADINGS);
    for (answer, number) in answers.iter().zip(1..) {
        text += &heading.replace('@', &format!("{number}"));
        text += answer;
    }
    if let Some(total) = total {
        text += &pick(random, &TOTALS).replace('@', &total.to_string());
    }
    text + pick(random, &ENDINGS)
}

/// A run that prints each board as a list, as a grid, or as both.
pub(crate) fn queens_run(boards: &[Vec<u16>], random: &mut Random) -> String {
    let n = boards[0].len() as u16;
    let style = GridStyle::new(random);
    let glyphs = [("Q", "."), ("Q", "*"), ("1", "0"), ("X", "-"), ("★", "☆"), ("@", "+")];
    let (queen, empty) = pick(random, &glyphs);
    let (has_list, has_grid) = pick(random, &[(true, false), (false, true), (true, true)]);
    let list_kind = random.below(3);
    let print = |board: &Vec<u16>| {
        let columns = board.iter().map(|&col| usize::from(col) + style.base);
        let list = match list_kind {
            0 => joined(columns.map(|col| col.to_string()), " "),
            1 => format!("{:?}", columns.collect::<Vec<_>>()),
            _ => joined(columns.zip(style.base..).map(|(col, row)| format!("({row},{col})")), " "),
        };
        let row =
            |&at: &u16| (0..n).map(|col| if col == at { queen } else { empty }.into()).collect();
        let rows: Vec<Vec<String>> = board.iter().map(row).collect();
        let list = if has_list { list + "\n" } else { String::new() };
        if has_grid { list + &style.print(&rows) } else { list }
    };
    let answers: Vec<String> = boards.iter().map(print).collect();
    run(n, &answers, Some(boards.len()), random)
}

#[test]
fn all_solutions_are_right_in_any_run() {
    let solutions: Vec<_> = (4..=7).map(|n| queens(n, SOUND)).collect();
    for_seeds(2000, |mut random| {
        let boards = &solutions[random.below(solutions.len())];
        let text = queens_run(boards, &mut random);
        let report = report(&text);
        let read = (report.status(), report.boards as usize);
        (read != (Status::Right, boards.len()))
            .then(|| format!("{read:?} {:?}", &text[..text.floor_char_boundary(350)]))
    });
}

#[test]
fn one_moved_queen_is_found_in_any_run() {
    let solutions: Vec<_> = (5..=7).map(|n| queens(n, SOUND)).collect();
    for_seeds(1500, |mut random| {
        let mut boards = solutions[random.below(solutions.len())].clone();
        let (count, n) = (boards.len(), boards[0].len());
        let column = &mut boards[random.below(count)][random.below(n)];
        *column = (*column + 1 + random.below(n - 1) as u16) % n as u16;
        let text = queens_run(&boards, &mut random);
        let report = report(&text);
        let read = (report.status(), report.boards as usize, report.valid as usize);
        let is_found = read == (Status::Wrong, count, count - 1) && report.causes.is_empty();
        (!is_found).then(|| format!("{read:?} {:?}", &text[..text.floor_char_boundary(350)]))
    });
}

#[test]
fn a_tour_is_right_in_any_run() {
    for_seeds(600, |mut random| {
        let n = 5 + random.below(4) as u16;
        let path = searches::tour(Size::square(n), Square::new(0, 0), false).unwrap();
        let (style, first_step) = (GridStyle::new(&mut random), random.below(2));
        let step = |row, col| path.iter().position(|&at| at == Square::new(row, col)).unwrap();
        let row = |row| (0..n).map(|col| format!("{:2}", step(row, col) + first_step)).collect();
        let rows: Vec<Vec<String>> = (0..n).map(row).collect();
        let text = run(n, &[style.print(&rows)], None, &mut random);
        let text = text.replace("queens", "rows").replace("皇后", "行").replace("N-Queens", "Tour");
        let report = report(&text);
        let read = (report.status(), report.boards, report.reading.size);
        (read != (Status::Right, 1, Some(Size::square(n)))).then(|| format!("{read:?} {text:?}"))
    });
}
