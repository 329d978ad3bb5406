//! Programs for the puzzles with slots: a slip is mended on its line, and a right program is left alone.

use homework::{BoardTask, Options};
use program::diagnosis::{Diagnosis, Standing};
use program::{Language, Launch};
use solver::keys::Reader;
use solver::puzzles::Puzzle;

const PERMUTATIONS: &str = "n = int(input())
used = [False] * (n + 1)
path = []
def go():
    if len(path) == n:
        print(*path)
        return
    for i in range(1, n + 1):
        if not used[i]:
            used[i] = True
            path.append(i)
            go()
            path.pop()
            used[i] = False
go()
";

const KNAPSACK: &str = "#include <stdio.h>
int n, c, w[20], v[20], best;
void go(int i, int cw, int cv) {
    if (i == n) {
        if (cv > best) best = cv;
        return;
    }
    if (cw + w[i] <= c) go(i + 1, cw + w[i], cv + v[i]);
    go(i + 1, cw, cv);
}
int main() {
    scanf(\"%d %d\", &n, &c);
    for (int i = 0; i < n; i++) scanf(\"%d %d\", &w[i], &v[i]);
    go(0, 0, 0);
    printf(\"%d\\n\", best);
}
";

const SUBSETS: &str = "import java.util.*;
public class Main {
    static int[] a = {5, 10, 12, 13, 15, 18};
    static List<Integer> path = new ArrayList<>();
    static void go(int start, int left) {
        if (left == 0) System.out.println(path);
        for (int i = start; i < a.length; i++) {
            if (a[i] > left) continue;
            path.add(a[i]);
            go(i + 1, left - a[i]);
            path.remove(path.size() - 1);
        }
    }
    public static void main(String[] args) { go(0, 30); }
}
";

const COLOURING: &str = "edges = [(0, 1), (1, 2), (2, 3), (3, 0)]
n, m = 4, 3
colour = [0] * n
def go(v):
    if v == n:
        print(colour)
        return
    for c in range(1, m + 1):
        colour[v] = c
        if all(colour[a] != colour[b] for a, b in edges if v in (a, b)):
            go(v + 1)
        colour[v] = 0
go(0)
";

const BAG: &str = "3 30\n16 45\n15 25\n15 25\n";

fn diagnose(link: &str, source: &str, input: &str) -> Diagnosis {
    let mut reader = Reader::new(link);
    let puzzle: Puzzle = reader.read("puzzle").unwrap();
    let task = BoardTask {
        puzzle,
        instance: puzzle.rules().read_instance(&mut reader),
        goal: puzzle.rules().default_goal(),
    };
    let launch = Launch::new(source, Language::detect(source), input);
    let (outcome, _) = runner::Run::new(&launch).finish_within(10_000_000, &mut || {});
    diagnosis::diagnose(
        &launch,
        &outcome,
        &Options { board: Some(task), ..Options::default() },
        true,
        &mut |_| {},
    )
}

#[test]
fn a_slip_is_mended_and_the_right_program_is_right() {
    let cases = [
        ("puzzle=permutations", PERMUTATIONS, "3", ["range(1, n + 1)", "range(1, n)"]),
        ("puzzle=permutations", PERMUTATIONS, "3", ["            path.pop()\n", ""]),
        ("puzzle=knapsack", KNAPSACK, BAG, ["<= c", "< c"]),
        ("puzzle=knapsack", KNAPSACK, BAG, ["cv + v[i]", "cv + w[i]"]),
        ("puzzle=subsets", SUBSETS, "", ["go(i + 1,", "go(i,"]),
        ("puzzle=subsets", SUBSETS, "", ["i < a.length", "i <= a.length"]),
        ("puzzle=colouring", COLOURING, "", ["        colour[v] = 0\n", ""]),
    ];
    for (link, right, input, [good, bad]) in cases {
        assert_eq!(
            diagnose(link, right, input),
            Diagnosis { standing: Standing::Right, ..Diagnosis::default() }
        );
        let found = diagnose(link, &right.replace(good, bad), input);
        let fix = found.fix.unwrap_or_else(|| panic!("{good}: {:?}", found.standing));
        let line = right[..right.find(good).unwrap()].matches('\n').count() as u32 + 1;
        assert!(
            found.standing.is_wrong() && fix.line.abs_diff(line) <= u32::from(bad.is_empty()),
            "{good}: {fix:?}"
        );
        assert_eq!(diagnose(link, &fix.source, input).standing, Standing::Right);
    }
}

#[test]
fn a_program_that_solves_another_instance_is_not_blamed() {
    assert_eq!(diagnose("puzzle=knapsack", KNAPSACK, "2 5\n1 1\n2 2\n"), Diagnosis::default());
    assert_eq!(
        diagnose("puzzle=subsets&items=5,10,12,13,15,18&target=28", SUBSETS, ""),
        Diagnosis::default()
    );
}

#[test]
fn an_edit_that_only_hits_the_number_proves_nothing() {
    let source = "w, v, c = [16, 15, 15], [45, 25, 25], 30\nprint(v[0] + v[1])\n";
    let found = diagnose("puzzle=knapsack", source, "");
    assert_eq!((found.standing, found.fix), (Standing::Wrong, None));
}

#[test]
fn a_program_that_stops_at_its_first_solution_is_not_blamed() {
    let found = diagnose("puzzle=permutations", &PERMUTATIONS.replace("return", "exit()"), "3");
    assert_eq!((found.standing.is_wrong(), found.fix), (false, None));
}
