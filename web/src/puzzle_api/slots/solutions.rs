//! Solutions for a puzzle with slots.

use super::{SlotPages, SlotView};
use crate::browser::job::WorkerJob;
use crate::link::Link;
use crate::puzzle_api::solutions::progress::Progress;
use crate::puzzle_api::solutions::{
    Counter, Counts, Figure, Gallery, ListWords, Renumbering, SolutionsUi, drawing, watching_all,
};
use crate::state::App;
use messages::{Locale, phrases};
use protocol::{List, Request};
use solver::engine::{Choice, Goal, Target};
use solver::keys::OwnKeys;
use solver::puzzle_api::slots::{Question, Slots};
use solver::{Encoded, Format};
use yew::prelude::*;

impl SolutionsUi for SlotPages {
    fn gallery(&self, link: &Link) -> Box<dyn Gallery> {
        let (slots, view) = self.open(&link.instance, Locale::default());
        Box::new(SlotGallery { pages: *self, link: link.clone(), slots, view })
    }

    fn counter(&self, on_change: Callback<()>) -> Box<dyn Counter> {
        Box::new(SlotCounter {
            pages: *self,
            worker_job: WorkerJob::new(on_change),
            is_allowed: true,
        })
    }
}

struct SlotGallery {
    pages: SlotPages,
    link: Link,
    slots: Box<dyn Slots>,
    view: Box<dyn SlotView>,
}

impl Gallery for SlotGallery {
    fn list(&self) -> List {
        List {
            puzzle: self.link.puzzle,
            size: self.view.drawing_size(),
            which: Encoded::of(&self.link.instance),
        }
    }

    fn words(&self, locale: Locale) -> ListWords {
        ListWords {
            name: list_name(locale),
            noun: ["solution", "solutions", "个解"],
            entry: solution_number,
            about: if self.link.goal == Goal::Best { about_best(locale) } else { about(locale) },
            too_large: too_many(locale).to_owned(),
            scope: self.pages.0.view(&self.link.instance, locale).summary(),
            why_empty: None,
        }
    }

    fn draw(&self, solution: &[Choice], _: bool) -> String {
        drawing::svg(self.view.drawing_size(), &self.view.drawing(solution))
    }

    fn caption(&self, _: Locale, solution: &[Choice]) -> Option<String> {
        Some(self.slots.line(solution))
    }

    fn group(&self, _: Locale, _: &[Choice]) -> Option<Vec<(&'static str, Vec<Choice>)>> {
        None
    }

    fn is_grouped(&self) -> bool {
        false
    }

    fn is_walked(&self) -> bool {
        true
    }

    fn file_name(&self) -> &'static str {
        self.pages.about().id
    }

    fn file_stem(&self) -> String {
        self.file_name().to_owned()
    }

    /// No line is longer than that of every slot's first value.
    fn file_bytes(&self, _: Format, solutions: u64) -> u64 {
        let (size, mut choices) = (self.slots.size(), Vec::new());
        for slot in 0..size.rows {
            let free = (0..size.cols).map(|value| Choice::new(slot, value));
            choices.extend(
                free.into_iter()
                    .find(|&choice| self.slots.can_hold(&[&choices[..], &[choice]].concat())),
            );
        }
        (self.slots.line(&choices).len() as u64 + 1).saturating_mul(solutions)
    }

    fn formats(&self, locale: Locale) -> Vec<(Format, AttrValue)> {
        vec![(Format::Lines, lines(locale).into())]
    }

    fn grouping(&self, _: &App) -> Option<Html> {
        None
    }

    fn chooser(&self, _: &App, _: &Counts, _: Callback<String>) -> Option<Html> {
        None
    }

    fn renumbering(&self, _: &[Choice]) -> Option<Renumbering> {
        None
    }

    /// A search for the best finds only the first of them, so it is shown from its start.
    fn watching(&self, number: u64) -> Link {
        let about = self.pages.about();
        let algo = about.algos[usize::from(about.quickest)].0;
        let link =
            Link { algo, search_keys: OwnKeys::default(), ..watching_all(&self.link, number) };
        if self.link.goal == Goal::Best {
            Link { goal: Goal::Best, at: Target::Step(0), ..link }
        } else {
            link
        }
    }
}

struct SlotCounter {
    pages: SlotPages,
    worker_job: WorkerJob,
    is_allowed: bool,
}

impl Counter for SlotCounter {
    fn allow(&mut self, is_allowed: bool) {
        self.is_allowed = is_allowed;
    }

    fn count(&mut self, app: &App) -> Counts {
        let (locale, link) = (app.locale, &app.link);
        let question = Encoded::of(&Question::Count(link.instance.clone()));
        self.worker_job.ask(self.is_allowed.then_some(Request::Puzzle(link.puzzle, question)));
        let (progress, len) = Progress::of_count(&self.worker_job.job(), self.is_allowed);
        let best = self.pages.rules().open(&link.instance).best();
        let caption = if best.is_some() { best_ways(locale) } else { total(locale) };
        let mut figures = vec![Figure { hook: "total", value: len, caption }];
        figures.extend(best.map(|best| Figure {
            hook: "best",
            value: Some(best.into()),
            caption: best_value(locale),
        }));
        Counts { progress, len, figures, by_square: Vec::new() }
    }
}

phrases! {
    list_name: "Solutions", "全部解";
    solution_number(number): "Solution {number}", "第 {number} 个解";
    total: "solutions in all", "解的总数";
    best_ways: "with the best value", "最优解的个数";
    best_value: "is the best value", "最优值";
    about: "Listed in the order that the search finds them.", "按搜索找到的先后顺序排列。";
    about_best: "Every solution with the best value is listed. Watch stops improving at the first.", "列出所有达到最优值的解。“演示”找到其中第一个以后就不再更新。";
    lines: "A line for each solution", "每个解一行";
    too_many:
        "**Too many solutions to count here.** The gallery still lists them from the first on.",
        "**解太多，这里数不过来。**仍然可以从第一个开始往后浏览。";
}
