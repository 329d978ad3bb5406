//! Learn's words, apart from the lessons themselves.

messages::phrases! {
    figure(number): "Figure {number}", "图 {number}";
    lessons: "Lessons", "课程目录";
    lesson(number): "Lesson {number}", "第 {number} 课";
    previous: "Previous lesson", "上一课";
    next: "Next lesson", "下一课";
    your_turn: "Your turn", "轮到你了";
    try_again: "Try again", "再试一次";
    done: "Lesson done", "本课已完成";
    practise: "Go on to Practice", "去做练习";
    open_in_watch: "Open in Watch", "在“演示”中打开";
}
