//! What the maze's templates are filled with.

use listings::{DEEP_RECURSION, Program, comments, listed, pairs, template};
use messages::phrases;
use solver::engine::Goal;
use solver::keys::Value;
use solver::puzzles::maze::{Route, Strategy};

pub fn fill(program: &mut Program, route: &Route, strategy: Strategy, goal: Goal) {
    let (locale, maze) = (program.locale, route.maze());
    let mut squares = pairs(route.path());
    let start = squares.pop().unwrap_or_default();
    program.add_template(template!("maze"));
    program.add_comments(comment_named);
    program.add_conditions(&[
        ("squares", true),
        ("best", goal == Goal::Best),
        ("keep", strategy.keeps_marks),
        ("path", !squares.is_empty()),
        ("deep", maze.size().area() > DEEP_RECURSION),
    ]);
    let title = match goal {
        Goal::First => one_path(locale),
        Goal::All => all_paths(locale),
        Goal::Best => shortest_path(locale),
    };
    let rows: Vec<String> =
        maze.write().replace('X', "#").split('/').map(|row| format!("\"{row}\",")).collect();
    let moves = strategy
        .order
        .0
        .map(|direction| [direction.offset().0.into(), direction.offset().1.into()]);
    program.set("title", title);
    program.set("maze_rows", &rows.join("\n"));
    program.set("rows", &listed(&[maze.size().rows.into()]));
    program.set("cols", &listed(&[maze.size().cols.into()]));
    program.set("start", &listed(&start));
    program.set_pairs("moves", &moves);
    program.set_pairs("walked", &squares);
}

phrases! {
    one_path: "A maze: one path, by depth-first search.", "迷宫：用深度优先搜索找一条路径";
    all_paths: "A maze: all paths, by depth-first search.", "迷宫：用深度优先搜索找全部路径";
    shortest_path: "A maze: the shortest path, by depth-first search with a bound.", "迷宫：用深度优先搜索加限界剪枝找最短路径";
}

comments! {
    maze_note: "S is the start, E the exit, and # a wall.", "S 是入口，E 是出口，# 是墙";
    moves_note: "The four moves: rows down, columns right.", "四个方向（行的增量，列的增量）";
    best_note: "the fewest moves so far", "目前最少的步数";
    unmark_note: "unmark", "取消标记";
    keep_note: "the square stays marked", "不取消标记";
    bound_note: "cannot beat the best", "不可能更短了";
}
