//! Words that several views share.

use messages::{Voice, counted, phrases};

pub fn queens(voice: Voice, count: u64) -> String {
    counted(voice, count, ["queen", "queens", "个皇后"])
}

pub fn solutions(voice: Voice, count: u64) -> String {
    counted(voice, count, ["solution", "solutions", "个解"])
}

pub fn squares(voice: Voice, count: u64) -> String {
    counted(voice, count, ["square", "squares", "格"])
}

/// The name of one cell of the queens' array.
pub fn array_cell(voice: Voice, index: u16) -> String {
    format!("q[{}]", voice.index(index))
}

phrases! {
    board_size: "Board size", "棋盘大小";
    board(rows, cols): "Board {rows} × {cols}", "棋盘 {rows} × {cols}";
    closed_board(rows, cols): "Closed {rows} × {cols}", "闭合 {rows} × {cols}";
    rows: "Rows", "行数";
    columns: "Columns", "列数";
    square_board: "Square board", "正方形棋盘";
    tour_kind: "Kind of tour", "周游类型";
    open_tour: "End anywhere", "终点不限";
    closed_tour: "Closed tour", "闭合回路";
    zoom_in: "Zoom in", "放大";
    zoom_out: "Zoom out", "缩小";
    close: "Close", "关闭";
    clear: "Clear", "清空";
    undo: "Undo", "撤销";
    cancel: "Cancel", "取消";
    worker_failed:
        "The solver keeps stopping in this browser. Your board is safe. Reload the page, or try another browser.",
        "求解器在这个浏览器里反复中断。你的棋盘没有丢失，请刷新页面，或换一个浏览器再试。";
}
