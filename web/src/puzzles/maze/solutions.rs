//! Solutions for the maze.

use super::{MazeUi, text};
use crate::browser::job::WorkerJob;
use crate::link::Link;
use crate::puzzle_api::solutions::progress::Progress;
use crate::puzzle_api::solutions::{
    Counter, Counts, Figure, Gallery, ListWords, Renumbering, SolutionsUi, drawing,
    step_grids_format, watching_all,
};
use crate::state::App;
use messages::{Locale, phrases};
use protocol::{List, Request};
use solver::puzzles::Puzzle;
use solver::puzzles::maze::{Direction, Maze, Strategy, maze_of, order_of};
use solver::{Encoded, Format, Square};
use std::fmt::Write;
use yew::prelude::*;

impl SolutionsUi for MazeUi {
    fn gallery(&self, link: &Link) -> Box<dyn Gallery> {
        Box::new(PathGallery { maze: maze_of(&link.instance), link: link.clone() })
    }

    fn counter(&self, on_change: Callback<()>) -> Box<dyn Counter> {
        Box::new(PathCounter { worker_job: WorkerJob::new(on_change), is_allowed: true })
    }
}

struct PathGallery {
    link: Link,
    maze: Maze,
}

impl Gallery for PathGallery {
    fn list(&self) -> List {
        let which = Encoded::of(&(&self.maze, order_of(&self.link.search_keys)));
        List { puzzle: Puzzle::Maze, size: self.maze.size(), which }
    }

    fn words(&self, locale: Locale) -> ListWords {
        ListWords {
            name: list_name(locale),
            noun: ["path", "paths", "条路径"],
            entry: path_number,
            about: about(locale),
            too_large: too_many(locale).to_owned(),
            scope: in_order(locale, &text::order(locale, order_of(&self.link.search_keys))),
            why_empty: self.maze.fewest_moves().is_none().then(|| text::no_path(locale)),
        }
    }

    fn draw(&self, path: &[Square], with_steps: bool) -> String {
        let mut svg = String::from("<path fill='#3a3f4c' d='");
        for Square { row, col } in
            self.maze.size().squares().filter(|&square| self.maze.is_wall(square))
        {
            _ = write!(svg, "M{col}00 {row}00h100v100h-100z");
        }
        svg.push_str("'/>");
        drawing::add_path(&mut svg, path, with_steps);
        drawing::svg(self.maze.size(), &svg)
    }

    /// `DDRR`
    fn caption(&self, _: Locale, path: &[Square]) -> Option<String> {
        path.windows(2).map(|two| Some(Direction::between(two[0], two[1])?.letter())).collect()
    }

    fn group(&self, _: Locale, _: &[Square]) -> Option<Vec<(&'static str, Vec<Square>)>> {
        None
    }

    fn is_grouped(&self) -> bool {
        false
    }

    fn is_walked(&self) -> bool {
        true
    }

    fn file_name(&self) -> &'static str {
        "maze"
    }

    fn formats(&self, locale: Locale) -> Vec<(Format, AttrValue)> {
        step_grids_format(locale)
    }

    fn grouping(&self, _: &App) -> Option<Html> {
        None
    }

    fn chooser(&self, _: &App, _: &Counts, _: Callback<String>) -> Option<Html> {
        None
    }

    fn renumbering(&self, _: &[Square]) -> Option<Renumbering> {
        None
    }

    fn watching(&self, number: u64) -> Link {
        Link { algo: Strategy::UNMARK, ..watching_all(&self.link, number) }
    }
}

struct PathCounter {
    worker_job: WorkerJob,
    is_allowed: bool,
}

impl Counter for PathCounter {
    fn allow(&mut self, is_allowed: bool) {
        self.is_allowed = is_allowed;
    }

    fn count(&mut self, app: &App) -> Counts {
        let maze = maze_of(&app.link.instance);
        self.worker_job
            .ask(self.is_allowed.then(|| Request::Puzzle(Puzzle::Maze, Encoded::of(&maze))));
        let (progress, len) = Progress::of_count(&self.worker_job.job(), self.is_allowed);
        let mut figures = vec![Figure { hook: "total", value: len, caption: total(app.locale) }];
        if let Some(moves) = maze.fewest_moves() {
            figures.push(Figure {
                hook: "best",
                value: Some(moves.into()),
                caption: fewest(app.locale),
            });
        }
        Counts { progress, len, figures, by_square: Vec::new() }
    }
}

phrases! {
    list_name: "Paths", "路径";
    path_number(number): "Path {number}", "第 {number} 条路径";
    total: "paths in all", "路径总数";
    fewest: "moves in the shortest", "最短路径的步数";
    about: "Listed in the order that Watch finds them.", "按“演示”中找到的先后顺序排列。";
    in_order(order): "The search looks {order}.", "搜索按{order}的顺序试探。";
    too_many:
        "**Too many paths to count here:** add some walls. The gallery still lists them from the first on.",
        "**路径太多，这里数不过来：**可以多加几堵墙。仍然可以从第一条开始往后浏览。";
}
