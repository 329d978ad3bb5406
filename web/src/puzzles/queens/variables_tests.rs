//! At every step, the variables that the page shows hold what they hold in the running program.
//! Each listing is given a print statement at each step's line, and run.

use crate::puzzles::listing_tests::{cases, listing, running};
use crate::puzzles::queens::variables;
use listings::Language;
use messages::Locale;
use solver::engine::{Event, Goal, Run, Snapshot, StepKind};
use solver::puzzles::knight::{MoveOrder, Order};
use solver::puzzles::queens::{Algorithm, Givens, Workings};
use solver::puzzles::{Problem, Setup};
use solver::{Size, Square};

/// An expression of the program, and the value that the page shows for it.
type Shown = Vec<(String, i64)>;

#[test]
fn python_holds_the_values_on_show() {
    check_variables(Language::Python);
}

#[test]
fn java_holds_the_values_on_show() {
    check_variables(Language::Java);
}

#[test]
fn cpp_holds_the_values_on_show() {
    check_variables(Language::Cpp);
}

fn check_variables(language: Language) {
    let setups = setups();
    let traces: Vec<_> = setups.iter().map(trace).collect();
    let texts: Vec<String> =
        setups.iter().zip(&traces).map(|(setup, trace)| printing(setup, trace, language)).collect();
    let Some(outputs) = running::outputs("variables", language, &texts) else { return };
    for (index, output) in outputs.iter().enumerate() {
        let (trace, text) = (&traces[index], &texts[index]);
        let printed = printed_steps(&setups[index], output);
        for (index, ((kind, shown), line)) in trace.iter().zip(&printed).enumerate() {
            let values = line.split(' ').map(|value| value.parse().unwrap());
            let held: Shown = shown.iter().map(|(name, _)| name.clone()).zip(values).collect();
            assert_eq!(*shown, held, "step {}, a {kind:?}, of\n{text}", index + 1);
        }
        assert_eq!(printed.len(), trace.len(), "steps of\n{text}");
    }
}

/// The values printed at each step.
fn printed_steps<'a>(setup: &Setup, output: &'a str) -> Vec<&'a str> {
    let (mut steps, mut kind_before) = (Vec::new(), "");
    for (kind, values) in output.lines().filter_map(|line| line.split_once("@ ")) {
        // `swap` swaps back after a failed check too, which is no step.
        let is_swap = matches!(setup.problem, Problem::Queens(_, Algorithm::Swap));
        if !(is_swap && kind == "Backtrack" && kind_before == "Check") {
            steps.push(values);
        }
        kind_before = kind;
    }
    steps
}

fn setups() -> Vec<Setup> {
    let mut problems = Vec::new();
    for algorithm in Algorithm::ALL {
        problems.push(cases::queens(4, &[], &[], algorithm));
        problems.push(cases::queens(5, &[Square::new(2, 4)], &[Square::new(0, 1)], algorithm));
    }
    let custom = Order::Custom(MoveOrder::new([3, 7, 0, 5, 1, 6, 2, 4]).unwrap());
    for order in [Order::Clockwise, Order::Warnsdorff, Order::Edges, custom] {
        let path = [Square::new(0, 0), Square::new(1, 2)];
        problems.push(cases::knight(Size::new(3, 4), false, &path, order));
    }
    problems.into_iter().map(|problem| Setup { problem, goal: Goal::All }).collect()
}

fn trace(setup: &Setup) -> Vec<(StepKind, Shown)> {
    let mut run = Run::new(setup);
    let mut steps = Vec::new();
    while let Some(event) = run.step() {
        let shown = match &setup.problem {
            Problem::Queens(givens, algorithm) => queens(givens, *algorithm, &run.snapshot()),
            _ => knight(setup, &run.snapshot()),
        };
        steps.push((event.kind(), shown));
    }
    steps
}

fn queens(givens: &Givens, algorithm: Algorithm, snapshot: &Snapshot) -> Shown {
    let mut shown = Shown::new();
    for (index, value) in variables::array(givens, algorithm, snapshot).into_iter().enumerate() {
        let name = variables::array_name(algorithm);
        shown.push((format!("{name}[{index}]"), value.map_or(-1, i64::from)));
    }
    let depth = snapshot.active_level();
    if let Some((name, value)) = variables::counter(algorithm, snapshot, depth) {
        shown.push((name.to_owned(), value.into()));
    }
    match &Workings::of(snapshot) {
        Workings::Flags { rows, sums, differences } => {
            for (name, flags) in [("rows", rows), ("sums", sums), ("diffs", differences)] {
                for (index, &flag) in flags.iter().enumerate() {
                    shown.push((format!("{name}[{index}]"), flag.into()));
                }
            }
        }
        Workings::Bits(masks) => {
            let masks = masks[depth];
            let mut values = vec![("cols", masks.cols), ("diag", masks.diag), ("anti", masks.anti)];
            if let Some(square) = snapshot.event.and_then(Event::square) {
                values.extend([("free", masks.free), ("bit", 1 << square.col)]);
            }
            shown.extend(values.into_iter().map(|(name, value)| (name.to_owned(), value.into())));
        }
        _ => {}
    }
    shown
}

fn knight(setup: &Setup, snapshot: &Snapshot) -> Shown {
    let path = [setup.fixed(), &snapshot.path].concat();
    let number = |square: Square| {
        let step = path.iter().position(|&step| step == square).map_or(0, |index| index + 1);
        (format!("board[{}][{}]", square.row, square.col), step as i64)
    };
    setup.size().squares().map(number).collect()
}

/// The listing, printing at each kind of step the expressions that the page shows at that kind.
fn printing(setup: &Setup, trace: &[(StepKind, Shown)], language: Language) -> String {
    let listing = listing(setup, language, Locale::default());
    let mut text = String::new();
    for (line, source) in listing.lines.iter().zip(listing.text().lines()) {
        let Some((kind, shown)) = trace.iter().find(|(kind, _)| line.step == Some(*kind)) else {
            text += &format!("{source}\n");
            continue;
        };
        let code = source.trim_start();
        let indent = &source[..source.len() - code.len()];
        // The loop's `return` and its backtrack also run when they are no step.
        let guard = match language {
            Language::Python if code.starts_with("return") => "if row == n: ",
            _ if code.starts_with("return") => "if (row == n) ",
            _ if code.starts_with("if (col != -1)") => "if (col != -1) ",
            _ => "",
        };
        let print = format!("{indent}{guard}{}\n", print_statement(*kind, shown, language));
        // These change no variable by themselves, and lead elsewhere.
        if ["if ", "return", "place("].iter().any(|start| code.starts_with(start)) {
            text += &format!("{print}{source}\n");
        } else {
            text += &format!("{source}\n{print}");
        }
    }
    text
}

fn print_statement(kind: StepKind, shown: &Shown, language: Language) -> String {
    let number = |(name, _): &(String, i64)| {
        let is_flag = ["rows[", "sums[", "diffs["].iter().any(|array| name.starts_with(array));
        match language {
            Language::Python => format!("int({name})"),
            Language::Java if is_flag => format!("({name} ? 1 : 0)"),
            Language::Java => name.clone(),
            Language::Cpp => format!("(long) {name}"),
        }
    };
    let values = shown.iter().map(number).collect::<Vec<_>>().join(", ");
    let (integers, longs) = (" %d".repeat(shown.len()), " %ld".repeat(shown.len()));
    match language {
        Language::Python => format!("print('{kind:?}@', {values})"),
        Language::Java => format!("System.out.printf(\"{kind:?}@{integers}\\n\", {values});"),
        Language::Cpp => format!("std::printf(\"{kind:?}@{longs}\\n\", {values});"),
    }
}
