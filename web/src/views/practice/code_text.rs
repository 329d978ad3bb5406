//! The words of an exercise that is answered in code.

use messages::{Locale, phrases, program as say, sentences};
use program::{Ending, Language, Mismatch};

pub(super) fn mismatch(locale: Locale, language: Language, mismatch: &Mismatch) -> String {
    let how = match (&mismatch.ending, &mismatch.extra, &mismatch.missing) {
        (None, ..) => too_slow(locale).to_owned(),
        (Some(Ending::Normally), Some(line), _) => extra(locale, &say::quoted(line)),
        (Some(Ending::Normally), _, Some(line)) => missing(locale, &say::quoted(line)),
        (Some(ending), ..) => say::ending(locale, language, ending),
    };
    sentences(
        locale,
        &[&wrong_for(locale, &say::quoted(&mismatch.input.replace('\n', " / "))), &how],
    )
}

phrases! {
    fix: "**It has one slip. Find it and fix it.** Leave the printing as it is.", "**程序里有一处错误，请找出来并改正。**不要改动输出的格式。";
    gap(gap): "**Write what belongs in place of {gap}.**", "**请把 {gap} 处缺少的代码补上。**";
    program: "The program", "程序";
    language: "Language", "编程语言";
    invitation: "Edit the program. Run tries it on an example, and marks nothing.", "请修改程序。“运行”只是用一个例子试一试，不会判分。";
    run: "Run", "运行";
    input: "Input", "输入";
    output: "Output", "输出";
    no_output: "Nothing was printed.", "没有输出。";
    right: "**Right.** It prints every solution, once, on each input that was tried.", "**答对了。**每一组测试输入，它都不重不漏地输出了所有的解。";
    wrong: "**Not right.**", "**没有答对。**";
    wrong_for(input): "**Not right** for the input {input}.", "输入为{input}时**结果不对**。";
    extra(line): "It prints {line}, which is no solution or is printed again.", "它输出了{line}，这不是一个解，或者是重复的。";
    missing(line): "It never prints the solution {line}.", "它漏掉了{line}这个解。";
    too_slow: "It runs far longer than it should, and was stopped.", "运行时间远远超出正常范围，已被中止。";
    not_handed_in: "Nothing has been handed in.", "本次不算提交。";
    failed: "The program could not be run here. Nothing has been handed in.", "程序没能在这里运行，本次不算提交。";
    one_right_answer: "One right answer", "一种正确答案";
}
