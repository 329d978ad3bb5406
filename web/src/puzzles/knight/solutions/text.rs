//! The words of Solutions for the knight's tour.

use messages::phrases;

phrases! {
    from_start: "from this start", "从该起点出发";
    from_all: "from all starts", "所有起点合计";
    too_many_tours:
        "**Too many tours to count here:** try 5 × 5 or 6 × 6. The gallery still lists them from the first on.",
        "**路线太多，这里数不过来：**可以试试 5 × 5 或 6 × 6。仍然可以从第一条开始往后浏览。";
    about_tours: "Listed in the order that Watch finds them. A tour and its reverse count as two.", "按“演示”中找到的先后顺序排列，同一条路线正走、反走算两条。";
    starting_at(square): "The knight starts on {square}.", "马从 {square} 出发。";
    tour_list: "Tours", "路线";
    tour_number(number): "Tour {number}", "第 {number} 条路线";
    start_title: "Start square", "起点";
    start_how: "Pick a square to see the tours that start there.", "点一个格子，查看从那里出发的路线。";
    start_key: "Each number counts the tours from its square.", "格子上的数字就是路线的条数。";
}
