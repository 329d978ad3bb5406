//! The shell's words.

use crate::state::{Notice, StoreError};
use messages::{Locale, phrases};
use solver::MAX_SIDE;
use solver::keys::BadValue;

/// `is_built_in` says that the keys came from an exported file, where no link can be mended.
pub fn notice(locale: Locale, notice: &Notice, is_built_in: bool) -> String {
    match notice {
        Notice::BadValue(BadValue { key, value, .. }) if value.is_empty() && !is_built_in => {
            cut_off(locale, key)
        }
        Notice::BadValue(BadValue { key, value, .. }) => {
            let mut shown: String = value.chars().take(40).collect();
            shown.extend((shown.len() < value.len()).then_some('…'));
            match *key {
                _ if is_built_in => crate::host::text::bad_setting(locale, key, &shown),
                "n" | "rows" | "cols" => bad_side(locale, key, &shown, &MAX_SIDE),
                "set" | "exercise" => bad_exercise(locale, key, &shown, &crate::link::MAX_SET),
                _ => bad_value(locale, key, &shown),
            }
        }
        Notice::OtherTab => other_tab(locale).to_owned(),
        Notice::PlatformState => platform_state(locale).to_owned(),
        Notice::Storage(StoreError::Unreadable) => unreadable(locale).to_owned(),
        Notice::Storage(StoreError::Unavailable) => not_saving(locale).to_owned(),
    }
}

phrases! {
    start_over: "Start over", "恢复初始状态";
    full_size: "Full size", "放大查看";
    leave_full_size: "Leave full size", "退出放大";
    back_to_lesson: "Back to the lesson", "回到课文";
    back_to_exercise: "Back to the exercise", "回到练习";
    back_to_marks: "Back to the marks", "返回成绩表";
    back_to_check: "Back to Check", "回到检查结果";
    settings: "Settings", "设置";
    theme_auto: "System", "跟随系统";
    shortcuts: "Keyboard shortcuts in Watch", "在演示中使用快捷键";
    back_to_activity: "Back to the activity", "返回活动";
    dismiss: "Dismiss", "知道了";
    cut_off(key):
        "The link has no value for “{key}”, so the default is used. It may have been cut off: try copying all of it again.",
        "链接里的“{key}”没有值，已改用默认值。链接可能被截断了，请重新完整复制一次。";
    bad_side(key, value, most):
        "The link says {key}={value}, but a board’s side is a whole number from 1 to {most}. The default size is shown.",
        "链接里写的是 {key}={value}，但棋盘边长必须是 1 到 {most} 的整数。已改用默认大小。";
    bad_value(key, value):
        "The link says {key}={value}, which cannot be used here, so the default is. Check that the whole link was copied.",
        "链接里的 {key}={value} 在这里无法使用，已改用默认值。请检查链接是否复制完整。";
    bad_exercise(key, value, most):
        "The link says {key}={value}, which cannot be read, so free practice is shown. An exercise is written like trace:2:17 (kind, level 1 to 3, seed), and a set holds at most {most}. Check that the whole link was copied.",
        "链接里的 {key}={value} 无法识别，已改为自由练习。一道题应写成 trace:2:17 的形式（题型、1 到 3 的难度、种子），一组最多 {most} 道。请检查链接是否复制完整。";
    other_tab:
        "You also changed this board in another tab. Both boards are kept: Undo steps back to the other one.",
        "你在另一个标签页里也改动过这个棋盘。两份都已保留，连续点“撤销”就能回到那一份。";
    platform_state:
        "The progress that your course saved is damaged or comes from a newer version. It is left untouched, so the course will not remember the answers that you give now.",
        "课程平台保存的进度已损坏，或来自更新的版本。它会原样保留，所以平台不会记住你这次的作答。";
    unreadable:
        "Something saved in this browser is damaged or comes from a newer version. It is left untouched, so that part of your work will not be saved here.",
        "浏览器里保存的一份数据已损坏，或来自更新的版本。它会原样保留，所以这部分进度不会再保存到这里。";
    not_saving:
        "This browser’s storage is blocked or full, so saving is off. Everything else works, and the page’s link holds your board.",
        "浏览器存储被禁用或已满，自动保存已关闭。其他功能不受影响，棋盘仍记在本页的链接里。";
}
