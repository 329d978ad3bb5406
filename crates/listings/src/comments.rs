//! The comments in the programs.

/// Declares comments that templates call by name, and `comment_named`, which finds one.
#[macro_export]
macro_rules! comments {
    ($($name:ident: $en:literal, $zh:literal;)*) => {
        messages::phrases! { $($name: $en, $zh;)* }

        pub(crate) fn comment_named(locale: messages::Locale, name: &str) -> Option<&'static str> {
            match name {
                $(stringify!($name) => Some($name(locale)),)*
                _ => None,
            }
        }
    };
}

comments! {
    run: "Run it with:", "运行方法：";
    choose: "choose", "选择";
    test: "test", "检查";
    recurse: "recurse", "递归";
    undo: "undo", "撤销";
    call_a_square: "one nested call for each square", "每走一格就多一层递归";
    path_note: "The squares (row, col) visited before the search.", "搜索开始前已经走过的格子（行，列）";
}
