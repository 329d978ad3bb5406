//! The idea behind each kind of mistake. It teaches, and does not give the edit away.

use crate::{Locale, phrases};
use ::program::diagnosis::Idea;

pub(super) fn explain(locale: Locale, idea: Idea) -> &'static str {
    match idea {
        Idea::Punctuation => punctuation(locale),
        Idea::Comparison => comparison(locale),
        Idea::AssignsInTest => assigns_in_test(locale),
        Idea::Logic => logic(locale),
        Idea::Operator => operator(locale),
        Idea::Constant => constant(locale),
        Idea::MoveTable => move_table(locale),
        Idea::OffByOne => off_by_one(locale),
        Idea::Offset => offset(locale),
        Idea::ArraySize => array_size(locale),
        Idea::OtherVariable => other_variable(locale),
        Idea::OtherItem => other_item(locale),
        Idea::Swapped => swapped(locale),
        Idea::Absolute => absolute(locale),
        Idea::MissingTest => missing_test(locale),
        Idea::ExtraTest => extra_test(locale),
        Idea::MissingUndo => missing_undo(locale),
        Idea::MissingMark => missing_mark(locale),
        Idea::MissingReturn => missing_return(locale),
        Idea::ResultIgnored => result_ignored(locale),
        Idea::LeavesEarly => leaves_early(locale),
        Idea::Else => else_word(locale),
        Idea::Semicolon => semicolon(locale),
        Idea::Misplaced => misplaced(locale),
        Idea::ExtraStatement => extra_statement(locale),
        Idea::SharedVariable => shared_variable(locale),
        Idea::Scope => scope(locale),
        Idea::FirstValue => first_value(locale),
        Idea::Copy => copy(locale),
        Idea::SharedRows => shared_rows(locale),
    }
}

phrases! {
    punctuation:
        "a sign is missing, or was typed with a Chinese keyboard.",
        "这里少了一个符号，或者符号是用中文输入法打的。";
    comparison:
        "a comparison lets the wrong values through. Try it by hand on the first and the last value that should pass.",
        "这里的比较不对。把应该通过的第一个值和最后一个值代进去试一试。";
    assigns_in_test:
        "= stores a value, and == compares two. One stands where the other is meant.",
        "= 是赋值，== 才是比较，这里把两者用混了。";
    logic:
        "the logic is the wrong way round. Say in words when the answer should be yes, and compare.",
        "这里的逻辑不对。先用自己的话说出什么时候该为真，再和代码对照。";
    operator:
        "an operator does the wrong thing. Work the line out by hand for one square.",
        "有个运算符用错了。找一个具体的格子，手算一遍这一行。";
    constant:
        "a number or a limit is not the one that is needed. Check where the counting starts and where it ends.",
        "有个数值或界限不对。检查一下从几开始、到几为止。";
    move_table:
        "the table does not hold the eight moves. Each changes one coordinate by 1 and the other by 2, and no two are the same.",
        "方向表不是正确的八个马步。每一步都是一个坐标差 1、另一个差 2，而且八步各不相同。";
    off_by_one:
        "a value is off by one. Decide whether you count from 0 or from 1, and which is the last.",
        "有个值差了 1。想清楚是从 0 还是从 1 开始数，最后一个是几。";
    offset:
        "a difference of row and column can be negative, and each diagonal needs an index of its own that is not.",
        "行号与列号之差可能是负数，而每条对角线都需要一个各不相同的非负下标。";
    array_size:
        "an array is too short. Work out the largest index that is used: a board has 2n − 1 diagonals each way.",
        "数组开小了。算一算用到的最大下标：每个方向的对角线有 2n − 1 条。";
    other_variable:
        "it uses one value where another is meant. Say what each name in it stands for.",
        "这里用错了变量。说一说这一行里的每个名字各代表什么。";
    other_item:
        "it takes the wrong item out of the list. Check whether the call wants a position or a value, and which end it uses.",
        "从列表里取走的元素不对。看看这个调用要的是下标还是值，用的是哪一端。";
    swapped:
        "two things are in the wrong order. Compare it with the other lines that use them.",
        "有两个量的顺序反了。和用到它们的其他行对照一下。";
    absolute:
        "diagonals run both ways, so a distance has to be compared without its sign.",
        "对角线有两个方向，比较距离时必须去掉正负号。";
    missing_test:
        "a case is never tested. List everything that rules a square out, and find each in the code.",
        "有一种情况没有检查。列出格子不能用的所有原因，再到代码里一一找出来。";
    extra_test:
        "a test rules out more than the rules do.",
        "有个条件比规则要求的更严。";
    missing_undo:
        "what is done before the recursive call has to be undone after it, and something is not.",
        "递归调用之前做的改动，调用之后都要撤销，这里漏掉了。";
    missing_mark:
        "a square is taken without being marked, so it looks free later.",
        "占用了格子却没有做标记，后面就会以为它还空着。";
    missing_return:
        "the program carries on where it should be finished, or leaves without giving its result.",
        "该结束的地方没有结束，或者结束时没有给出结果。";
    result_ignored:
        "the recursive call gives a result, and nothing is done with it.",
        "递归调用有返回值，却没有被用上。";
    leaves_early:
        "it leaves the loop before every choice has had its turn.",
        "还没把所有选择试完，就离开了循环。";
    else_word:
        "an else ties together things that have to happen on their own, or the reverse.",
        "else 把本该各自独立的事情绑在了一起，或者正好相反。";
    semicolon:
        "a semicolon ends the if or the loop, so what follows is not its body.",
        "多出的分号让 if 或循环提前结束了，后面的语句并不属于它。";
    misplaced:
        "something happens at the wrong time. Check which block it belongs to, and what has to come before it.",
        "有件事做的时机不对。看看它应该属于哪个语句块，应该排在什么之后。";
    extra_statement:
        "it does something that spoils what the rest has done.",
        "这条语句破坏了其他语句的结果。";
    shared_variable:
        "all the calls share one variable, so a deeper call changes it under its caller. Each call needs its own.",
        "所有调用共用同一个变量，深层的调用会改掉外层正在用的值。每次调用都要有自己的一份。";
    scope:
        "the function changes a variable of its own, and not the one outside that has the same name.",
        "函数改的是它自己的局部变量，而不是外面那个同名的变量。";
    first_value:
        "a variable is used before it has been given its starting value.",
        "变量还没设好初值就被使用了。";
    copy:
        "a copy is made where the original is needed, or the original is kept where a copy is needed.",
        "该用原件的地方用了副本，或者该存副本的地方存了原件。";
    shared_rows:
        "multiplying a list repeats the same row, and makes no new ones.",
        "列表乘法只是把同一行重复了几次，并没有生成新的行。";
}
