//! What the knight's templates are filled with.

use listings::{DEEP_RECURSION, Language, Program, comments, listed, pairs, template};
use messages::phrases;
use solver::puzzles::knight::{MOVES, MoveOrder, Order, Walk};

pub fn fill(program: &mut Program, walk: &Walk, order: Order) {
    let locale = program.locale;
    let method = match order {
        Order::Clockwise => clockwise,
        Order::Warnsdorff => warnsdorff,
        Order::Edges => edges,
        Order::Custom(_) => custom,
    };
    program.set("title", &knight(locale, &method(locale)));
    program.add_comments(comment_named);
    program.add_template(template!("knight"));
    let size = walk.size();
    let squares = pairs(walk.path());
    let (&start, path) = squares.split_last().unwrap_or((&[0, 0], &[]));
    let home = path.first().unwrap_or(&start);
    program.add_conditions(&[
        ("squares", true),
        ("closed", walk.closed()),
        ("path", !path.is_empty()),
        ("sorted", matches!(order, Order::Warnsdorff | Order::Edges)),
        ("edges", order == Order::Edges),
        ("deep", size.area() > DEEP_RECURSION),
    ]);

    let moves = if let Order::Custom(moves) = order { moves } else { MoveOrder::BASE };
    let moves = moves.indices().map(|index| {
        let (down, across) = MOVES[usize::from(index)];
        [down.into(), across.into()]
    });
    let percent = if program.language == Language::Python { "" } else { "%" };
    program.set("step_format", &format!("{percent}{}d", size.area().ilog10() + 2));
    program.set("rows", &listed(&[size.rows.into()]));
    program.set("cols", &listed(&[size.cols.into()]));
    program.set("home_row", &listed(&home[..1]));
    program.set("home_col", &listed(&home[1..]));
    program.set("start", &listed(&[start[0], start[1], path.len() as i32 + 1]));
    program.set_pairs("moves", &moves);
    program.set_pairs("path", path);
    program.set(
        "onward_note",
        if order == Order::Edges { onward_on_board(locale) } else { onward_unvisited(locale) },
    );
}

phrases! {
    knight(method): "The knight's tour: {method}.", "马踏棋盘：{method}";
    clockwise: "trying the moves clockwise", "按顺时针顺序试探";
    warnsdorff: "Warnsdorff's rule", "Warnsdorff 贪心规则";
    edges: "squares near the edge first", "靠边的格子优先";
    custom: "trying the moves in your own order", "按自定义顺序试探";
    onward_unvisited: "How many unvisited squares lie one move on.", "从这一格还能跳到几个没走过的格子";
    onward_on_board: "How many moves stay on the board, visited or not.", "从这一格有几种跳法不出界（不管走没走过）";
}

comments! {
    moves_note: "The eight moves: rows down, columns right.", "马的八种跳法（行的增量，列的增量）";
    board_note: "step numbers; 0 is unvisited", "记录步数，0 表示没走过";
    fewest_first: "fewest first", "出路少的优先";
    closes_note: "Is the first square one move away?", "能否一步跳回起点";
}
