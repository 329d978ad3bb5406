//! The words of Check about a program.

messages::phrases! {
    language: "Language", "编程语言";
    input: "Input", "输入";
    type_input: "What you would type, such as 8", "运行时要输入的内容，例如 8";
    call_with: "Call it with n", "调用时的 n";
    running: "Running…", "正在运行……";
    running_for(steps): "Running… {steps} steps so far.", "正在运行……已执行 {steps} 步。";
    slow(steps):
        "**The program is slow, and is paused** after {steps} steps. It may still be right. Give it more time, or try a smaller board.",
        "**程序运行较慢，已暂停**，共执行了 {steps} 步。它不一定有错：可以继续运行，或换个小一点的棋盘。";
    failed:
        "**This program could not be run here.** That does not mean that it is wrong. Run it with your own compiler, and paste what it prints.",
        "**这个程序没能在这里运行。**这并不说明它有错。请用自己的编译器运行，再把输出粘贴进来。";
    after_running_on: "**The fault is still there.** With luck on its side, the program gives this.", "**错误仍然存在。**越过它继续运行，得到的结果如下。";
    stop: "Stop", "停止";
    keep_running(seconds): "Run {seconds} s more", "再运行 {seconds} 秒";
    give_input: "Type the input", "去输入";
    end_input: "There is no more input", "没有更多输入了";
    run_on: "Run on", "继续运行";
    show_line(line): "Go to line {line}", "转到第 {line} 行";
    step_through: "Step through my program", "单步调试我的程序";
    output: "Output", "输出";
    no_output: "Nothing was printed.", "没有输出。";
    returned: "Returned", "返回值";
    output_line(line): "Line {line} of the output", "输出的第 {line} 行";
    save_output: "Only the start is shown. Save it all", "这里只显示了开头，保存全部输出";
}
