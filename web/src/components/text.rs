//! Words that several views share.

use messages::{Locale, counted, phrases};

pub fn solutions(locale: Locale, count: u64) -> String {
    counted(locale, count, ["solution", "solutions", "个解"])
}

pub fn squares(locale: Locale, count: u64) -> String {
    counted(locale, count, ["square", "squares", "格"])
}

/// The name of one cell of a search's array.
pub fn array_cell(locale: Locale, index: u16) -> String {
    format!("q[{}]", locale.index(index))
}

/// For a screen reader, which hears it when it changes.
pub fn motion(locale: Locale, is_playing: bool) -> &'static str {
    if is_playing { running(locale) } else { paused(locale) }
}

phrases! {
    running: "Running.", "正在播放。";
    paused: "Paused.", "已暂停。";
    on_line(number, code): "Line {number}: {code}", "第 {number} 行：{code}";
    board_size: "Board size", "棋盘大小";
    board(rows, cols): "Board {rows} × {cols}", "棋盘 {rows} × {cols}";
    one_less(name): "{name}: one less", "{name}减一";
    one_more(name): "{name}: one more", "{name}加一";
    rows: "Rows", "行数";
    columns: "Columns", "列数";
    zoom_in: "Zoom in", "放大";
    zoom_out: "Zoom out", "缩小";
    close: "Close", "关闭";
    clear: "Clear", "清空";
    undo: "Undo", "撤销";
    open_files: "Open files…", "打开文件…";
    folder_closed: "This browser does not let the page look into a dropped folder. Choose it instead.", "这个浏览器不允许页面读取拖入的文件夹，请改为选择它。";
    choose_folder: "Choose a folder…", "选择文件夹…";
    downloading: "If no download began, this app blocks them: open the page in a browser.", "如果没有开始下载，说明当前应用不允许下载，请改用浏览器打开本页。";
    copied: "Copied.", "已复制。";
    not_copied: "The clipboard is blocked. Select the text above and copy it.", "剪贴板不可用，请选中上面的文字手动复制。";
    cancel: "Cancel", "取消";
    worker_failed:
        "The solver keeps stopping in this browser. Your board is safe. Reload the page, or try another browser.",
        "求解器在这个浏览器里反复中断。你的棋盘没有丢失，请刷新页面，或换一个浏览器再试。";
}
