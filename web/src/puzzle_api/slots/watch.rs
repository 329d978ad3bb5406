//! Watch for a puzzle with slots.

use super::search_view::SlotSearchView;
use super::{SlotPages, text};
use crate::components::{Sentence, Tone, checkbox, menu};
use crate::link::Link;
use crate::puzzle_api::PuzzleUi;
use crate::puzzle_api::search_view::SearchView;
use crate::puzzle_api::watch::{CostTable, Extras, WatchUi, usual_goal_name};
use crate::state::App;
use listings::{Language, Program};
use messages::{Locale, phrases};
use solver::engine::Goal;
use solver::puzzle_api::slots::{PRUNING_OFF, Pruning, Way};
use solver::puzzle_api::{Algo, Instance};
use solver::puzzles::{Method, Setup};
use yew::prelude::*;

impl SlotPages {
    fn way_of(self, method: Method) -> Way {
        Way::named(self.about(), method.by_hand().algo(), &method.by_hand().search_keys())
    }

    fn search_of(self, setup: &Setup) -> (Way, Instance) {
        let (method, instance, _) = setup.describe().expect("these puzzles have no recordings");
        (self.way_of(method), instance)
    }
}

impl WatchUi for SlotPages {
    fn search_view<'a>(&self, setup: &'a Setup, locale: Locale) -> Box<dyn SearchView + 'a> {
        let (way, instance) = self.search_of(setup);
        let (slots, view) = self.open(&instance, locale);
        Box::new(SlotSearchView { pages: *self, setup, way, slots, view, locale })
    }

    fn listing(&self, setup: &Setup, language: Language, locale: Locale) -> listings::Listing {
        let ((way, instance), mut program) =
            (self.search_of(setup), Program::new(setup.goal, language, locale));
        self.0.view(&instance, locale).fill(&mut program, way, setup.fixed());
        program.listing()
    }

    fn search_name(&self, locale: Locale, method: Method) -> Option<String> {
        let names: Vec<&str> = self
            .way_of(method)
            .off(self.about())
            .into_iter()
            .map(|it| text::pruning(locale, it)[0])
            .collect();
        let algo = self.algo_name(locale, method.by_hand().algo());
        (!names.is_empty()).then(|| without(locale, &algo, &names.join(and(locale))))
    }

    fn goal_name(&self, locale: Locale, goal: Goal) -> &'static str {
        if goal == Goal::Best { best_value(locale) } else { usual_goal_name(locale, goal) }
    }

    fn search_controls(&self, app: &App) -> Option<Html> {
        let (locale, about) = (app.locale, self.about());
        let way = Way::named(about, app.link.algo, &app.link.search_keys);
        let all = about.algos[usize::from(way.algo)].1;
        let switch = |&pruning: &Pruning| {
            let change = app.restart(move |link, is_on: bool| {
                let mut off = way.off(about);
                off.retain(|&other| other != pruning);
                off.extend((!is_on).then_some(pruning));
                off.sort_by_key(|&pruning| pruning as u8);
                link.search_keys.set_unless(PRUNING_OFF, &off, &Vec::new());
            });
            let [name, idea] = text::pruning(locale, pruning);
            html! { <div>{ checkbox(name, way.has(pruning), change) }<p class="note">{ idea }</p></div> }
        };
        let summary = pruning_on(locale, &(all.len() - way.off(about).len()), &all.len());
        Some(menu(
            "",
            summary.into(),
            html! { <div class="prunings">{ for all.iter().map(switch) }</div> },
        ))
    }

    fn about_checks(&self, _: Locale, _: Algo) -> Option<&'static str> {
        None
    }

    fn warning(&self, locale: Locale, link: &Link) -> Option<Sentence> {
        let (slots, view) = link.from_position.then(|| self.open(&link.instance, locale))?;
        let (choice, why) = slots.first_fault(&link.position.placed)?;
        Some(Tone::Conflict.says(view.explain(choice, why)).then(locale, from_the_start(locale)))
    }

    fn extras(&self, _: Locale, _: Algo) -> Extras {
        Extras { has_no_squares: true, ..Extras::default() }
    }

    fn rival(&self, algo: Algo) -> Algo {
        let algos = self.about().algos;
        algos[if self.way(algo).algo == 0 { algos.len() - 1 } else { 0 }].0
    }

    fn cost_table(&self, _: Locale, _: Goal) -> Option<CostTable> {
        None
    }

    fn lack_of_solutions(
        &self,
        locale: Locale,
        _: &Setup,
        has_found_none: bool,
    ) -> Option<&'static str> {
        has_found_none.then(|| none_found(locale))
    }
}

phrases! {
    best_value: "Best value", "最优解";
    without(algo, names): "{algo}, without “{names}”", "{algo}（关掉“{names}”）";
    and: "” and “", "”和“";
    pruning_on(on, all): "Pruning {on}/{all}", "剪枝 {on}/{all}";
    from_the_start: "A search cannot go on from there, so it begins at the start.", "搜索无法从这个局面继续，所以从头开始。";
    none_found: "**There is no solution:** both searches end without one.", "**无解：**两个搜索都没有找到解就结束了。";
}
