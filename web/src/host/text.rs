//! What a student is told about the activity and its platform.

use messages::{Locale, phrases};

#[derive(Clone, PartialEq)]
pub(super) enum Trouble {
    NotSaved,
    Offline,
    NoPlatform,
    Unreadable,
    TooLarge,
    /// The built-in activity's, which this release does not know.
    Version(String),
}

impl Trouble {
    pub fn say(&self, locale: Locale) -> String {
        match self {
            Self::NotSaved => not_saved(locale).to_owned(),
            Self::Offline => offline(locale).to_owned(),
            Self::NoPlatform => no_platform(locale).to_owned(),
            Self::Unreadable => unreadable(locale).to_owned(),
            Self::TooLarge => too_large(locale).to_owned(),
            Self::Version(version) => bad_setting(locale, &"v", version),
        }
    }
}

phrases! {
    retry: "Try saving again", "重新保存";
    not_saved:
        "Your score was not saved: the course platform did not accept it. You can carry on. If this notice stays, tell your teacher.",
        "成绩未保存：课程平台没有接收。你可以继续做。如果这条提示一直不消失，请告诉老师。";
    offline:
        "Your score was not saved: you are offline. Keep this page open, and it is sent when the connection is back.",
        "成绩未保存：网络已断开。请不要关闭本页，网络恢复后会自动重新发送。";
    no_platform:
        "Your score was not saved: there is no connection to the course platform. You can still practise here. To have it count, open the activity again from your course.",
        "成绩未保存：没有连上课程平台。你仍然可以在这里练习；要计入成绩，请从课程页面重新打开本活动。";
    unreadable:
        "The work that the course platform saved for you is damaged or comes from a newer version. It is left untouched, so you start afresh and cannot resume what you do now.",
        "课程平台为你保存的进度已损坏，或来自更新的版本。它会原样保留，所以这次要从头开始，下次也无法接着这次做。";
    too_large:
        "This board is too large for the course platform to keep. Your score is saved, but the board will be empty next time.",
        "棋盘内容太多，课程平台存不下。成绩已保存，但下次打开时棋盘会是空的。";
    bad_setting(key, value):
        "This activity has the setting {key}={value}, which cannot be used, so the default is. Ask your teacher to export it again.",
        "本活动的设置 {key}={value} 无法使用，已改用默认值。请联系老师重新导出。";
}
