//! Paths through a given maze.

use homework::Status;
use homework::puzzles::maze::{Fault, Homework, Report, Verdict, check};
use solver::Square;
use solver::engine::Goal;
use solver::keys::Value;
use solver::puzzles::maze::{BadStep, Maze};

/// It has four paths: three of 5 moves, and one of 7.
const MAZE: &str = "S..X/.X../...E";
const SHORT: &str = "(0,0) (1,0) (2,0) (2,1) (2,2) (2,3)";

fn judged(maze: &str, goal: Goal, text: &str) -> Report {
    check(&Homework { maze: Maze::parse(maze).unwrap(), goal, text: text.into() })
}

#[test]
fn a_right_path_is_right_however_it_is_printed() {
    for text in [
        SHORT,
        "Path 1: (1,1)->(2,1)->(3,1)->(3,2)->(3,3)->(3,4)\nLength: 5",
        "入口 (0,0)，出口 (2,3)\n（0，0）\n（1，0）\n（2，0）\n（2，1）\n（2，2）\n（2，3）\n共 6 步",
        "[(2, 3), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)]",
        "[[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [2, 3]]",
        "(1,1,2) (2,1,2) (3,1,1) (3,2,1) (3,3,1) (3,4,0)",
        "0 0\n1 0\n2 0\n2 1\n2 2\n2 3",
        "0,0 -> 1,0 -> 2,0 -> 2,1 -> 2,2 -> 2,3",
        "S..#\n.#..\n...E\nDDRRR",
        "从(0,0)到(2,3)的路径:\n(0,0) (1,0) (2,0) (2,1) (2,2) (2,3)",
        "Path from (0,0) to (2,3): (0,0) (1,0) (2,0) (2,1) (2,2) (2,3)",
        "D D R R R",
        "下下右右右",
        "1 0 0 0\n2 0 0 0\n3 4 5 6",
    ] {
        let report = judged(MAZE, Goal::First, text);
        assert_eq!((report.verdict, report.paths), (Verdict::Right, 1), "{text}");
    }
}

#[test]
fn a_wrong_path_gets_its_first_wrong_step() {
    let at = Square::new;
    for (text, fault) in [
        ("DRRRD", Fault::Step(BadStep::Wall(at(1, 1)))),
        ("DUDD", Fault::Step(BadStep::Visited { square: at(0, 0), step: 1 })),
        ("UR", Fault::Step(BadStep::Outside)),
        ("DDRRRU", Fault::Step(BadStep::PastTheExit)),
        ("DDRR", Fault::StopsShort),
        (
            "(0,0) (1,0) (2,1) (2,2) (2,3)",
            Fault::Step(BadStep::NotBeside { from: at(1, 0), to: at(2, 1) }),
        ),
    ] {
        let report = judged(MAZE, Goal::First, text);
        assert_eq!(
            (report.verdict, report.shown[0].fault),
            (Verdict::WrongPaths, Some(fault)),
            "{text}"
        );
    }
}

#[test]
fn the_task_decides_and_what_is_not_checked_is_not_right() {
    let all = "DDRRR DDRRURD RRDDR RRDRD";
    for (goal, text, verdict) in [
        (Goal::All, all, Verdict::Right),
        (Goal::All, SHORT, Verdict::Missing { total: 4 }),
        (Goal::First, "DDRRR RRDDR", Verdict::LooksIncomplete { total: 4 }),
        (Goal::All, "DDRRR\nDDRRR", Verdict::Repeats),
        (Goal::Best, "DDRRURD\nDDRRR", Verdict::Right),
        (Goal::Best, "DDRRURD", Verdict::NotShortest { moves: 7, fewest: 5 }),
        (Goal::All, &format!("{all}\nTotal: 9"), Verdict::PartlyRead),
        (Goal::First, "No path", Verdict::PathExists),
        (Goal::First, "hello", Verdict::NothingFound),
        (Goal::First, "1 0 0 0\n1 0 0 0\n1 1 1 1", Verdict::NothingFound),
    ] {
        assert_eq!(judged(MAZE, goal, text).verdict, verdict, "{text}");
    }
    assert_eq!(judged("SXE", Goal::First, "没有通路").verdict, Verdict::RightlyNone);
    let crashed = judged(MAZE, Goal::First, &format!("{SHORT}\nSegmentation fault (core dumped)"));
    assert_eq!(crashed.verdict.status(), Status::Wrong);
}
