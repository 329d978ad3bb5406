//! What the app, its views, its puzzles and its preferences are called.

use crate::components::button;
use crate::link::{Link, Lock, View};
use crate::puzzles;
use crate::state::App;
use messages::{Locale, phrases};
use solver::puzzles::Puzzle;
use yew::Html;

/// In the order of the header's tabs.
pub const VIEWS: &[View] =
    &[View::Learn, View::Play, View::Watch, View::Solutions, View::Check, View::Practice];

pub fn view(locale: Locale, view: View) -> &'static str {
    match view {
        View::Play => play(locale),
        View::Watch => watch(locale),
        View::Solutions => solutions(locale),
        View::Check => check(locale),
        View::Learn => learn(locale),
        View::Practice => practice(locale),
        View::Assignment => assignment(locale),
        View::Marks => marks(locale),
    }
}

pub fn puzzle(locale: Locale, puzzle: Puzzle) -> &'static str {
    puzzles::ui(puzzle).name(locale)
}

pub fn page_title(locale: Locale, link: &Link) -> String {
    if !link.activity.title.is_empty() {
        return link.activity.title.clone();
    }
    if matches!(link.view, View::Assignment | View::Marks) {
        return [view(locale, link.view), app_name(locale)].join(" · ");
    }
    [view(locale, link.view), puzzle(locale, link.puzzle), app_name(locale)].join(" · ")
}

/// The marks table has no tab, since only teachers need it.
pub fn way_to_marks(app: &App) -> Html {
    if app.link.embed || !app.link.allows(Lock::View) {
        return Html::default();
    }
    button(
        "link",
        mark_assignment(app.locale).into(),
        Some(app.edit(|link, ()| link.view = View::Marks)),
    )
}

phrases! {
    assignment: "Assignment", "作业";
    marks: "Marks", "批改";
    mark_assignment: "Teachers: mark an assignment", "教师：批改作业";
    app_name: "Backtrack Lab", "回溯实验室";
    puzzle_choice: "Puzzle", "问题";
    play: "Play", "动手";
    watch: "Watch", "演示";
    solutions: "Solutions", "所有解";
    learn: "Learn", "学习";
    practice: "Practice", "练习";
    check: "Check", "查作业";
    numbering: "Number rows and columns", "行号和列号";
    from_zero: "From 0", "从 0 开始";
    from_one: "From 1", "从 1 开始";
    theme: "Theme", "外观";
    theme_light: "Light", "浅色";
    theme_dark: "Dark", "深色";
}
