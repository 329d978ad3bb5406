//! What the app, its views, its puzzles and its preferences are called.

use crate::link::{Link, Puzzle, View};
use messages::{Voice, phrases};

/// In the order of the header's tabs.
pub const VIEWS: &[View] =
    &[View::Learn, View::Play, View::Watch, View::Solutions, View::Check, View::Practice];

pub fn view(voice: Voice, view: View) -> &'static str {
    match view {
        View::Play => play(voice),
        View::Watch => watch(voice),
        View::Solutions => solutions(voice),
        View::Check => check(voice),
        View::Learn => learn(voice),
        View::Practice => practice(voice),
    }
}

pub fn puzzle(voice: Voice, puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Queens => queens(voice),
        Puzzle::Knight => knight(voice),
    }
}

pub fn page_title(voice: Voice, link: &Link) -> String {
    if !link.activity.title.is_empty() {
        return link.activity.title.clone();
    }
    [view(voice, link.view), puzzle(voice, link.puzzle), app_name(voice)].join(" · ")
}

phrases! {
    app_name: "Backtrack Lab", "回溯实验室";
    puzzle_choice: "Puzzle", "问题";
    queens: "Queens", "N 皇后";
    knight: "Knight", "马踏棋盘";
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
