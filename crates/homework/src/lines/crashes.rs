//! What compilers, runtimes, systems and judges print when a program fails.
//! Every function takes the line in lower case.

use super::words::{has, starts};
use crate::incident::IncidentKind::{self, *};

/// The first that matches names the line. Windows gives its codes in hex, unsigned or signed.
const SIGNS: [(IncidentKind, &str); 13] = [
    (
        StackOverflow,
        "recursionerror|maximum recursion depth|stackoverflowerror|stack-overflow|stack overflow\
        |maximum call stack|栈溢出|0xc00000fd|3221225725|-1073741571",
    ),
    (
        BadIndex,
        "indexerror|outofboundsexception|index out of range|out of bounds for|out_of_range\
        |subscript out of range|buffer-overflow|index was outside|panicked at 'index",
    ),
    (NullValue, "nullpointerexception|'nonetype' object|null pointer"),
    (
        DivisionByZero,
        "zerodivisionerror|/ by zero|floating point exception|浮点数例外|浮点异常|sigfpe\
        |0xc0000094|3221225620|-1073741676",
    ),
    (
        OutOfMemory,
        "memoryerror|bad_alloc|memory limit exceeded|超出内存限制|内存超限|out of memory",
    ),
    (
        BadMemory,
        "segmentation fault|segfault|sigsegv|段错误|bus error|access violation|访问冲突\
        |stack smashing|double free|free(): |malloc(): |was corrupted|addresssanitizer\
        |0xc0000005|3221225477|-1073741819|0xc0000374|3221226356|-1073740940\
        |0xc0000409|3221226505|-1073740791",
    ),
    (UnknownName, "nameerror|unboundlocalerror|attributeerror|modulenotfounderror"),
    (BadInput, "eoferror|invalid literal for|inputmismatch|numberformatexception|nosuchelement"),
    (WrongType, "typeerror|classcastexception"),
    (
        TimeOut,
        "time limit exceed|output limit exceed|timed out|超出时间限制|超出输出限制|时间超限|输出超限\
        |运行超时|执行超时|cpu time limit",
    ),
    (Interrupted, "keyboardinterrupt|sigint|0xc000013a|3221225786|-1073741510"),
    (
        CompileError,
        "syntaxerror|indentationerror|taberror|compile error|compilation error|compilation failed\
        |编译出错|编译错误|编译失败|undefined reference|ld returned|fatal error|[error]\
        |: error c|: error lnk|cannot find symbol|找不到符号|unresolved compilation",
    ),
    (
        Crash,
        "traceback (most recent|exception in thread|core dumped|核心已转储|terminate called\
        |runtime error|执行出错|运行错误|运行时错误|unhandled exception|未经处理的异常|sigabrt\
        |has stopped working|已停止工作|panicked at",
    ),
];
const REJECTIONS: &str = "wrong answer|presentation error|解答错误|答案错误|格式错误|部分正确";
const SOURCE_FILES: [&str; 8] = [".c", ".cpp", ".cc", ".cxx", ".h", ".java", ".py", ".py\""];

pub(super) fn kind_of(words: &str) -> Option<IncidentKind> {
    if let Some(&(kind, _)) = SIGNS.iter().find(|(_, signs)| has(words, signs)) {
        // Loggers write `[ERROR]` too, but name no line of a source file.
        if !words.contains("[error]") || source_line(words).is_some() || words.contains(".c") {
            return Some(kind);
        }
    }
    if has(words, ": error:|: 错误:|: error ") && source_line(words).is_some() {
        return Some(CompileError);
    }
    if starts(words, REJECTIONS) || has(words, ": wrong answer|:答案错误|: 答案错误") {
        return Some(Rejected);
    }
    // `KeyError: 3`, `java.util.EmptyStackException`
    let name = words.split([':', ' ']).next().unwrap_or("");
    let is_thrown = name.len() > "exception".len() && name.ends_with("exception")
        || name.len() > "error".len() && name.ends_with("error");
    if is_thrown || matches!(words, "aborted" | "killed" | "已杀死" | "已放弃") {
        return Some(Crash);
    }
    if words == "timeout" || words == "tle" {
        return Some(TimeOut);
    }
    by_exit_code(words)
}

/// A shell reports a signal as 128 plus its number, and Python as its negative. Any other code may
/// be what a `main` without a `return` left behind.
fn by_exit_code(words: &str) -> Option<IncidentKind> {
    let (_, after) = ["exit code", "with code", "exit status", "退出代码", "代码为"]
        .into_iter()
        .find_map(|phrase| words.split_once(phrase))?;
    let code = after.split(|c: char| !c.is_ascii_digit() && c != '-').find(|code| !code.is_empty());
    match code? {
        "139" | "-11" => Some(BadMemory),
        "136" | "-8" => Some(DivisionByZero),
        "134" | "-6" | "137" | "-9" => Some(Crash),
        "130" => Some(Interrupted),
        _ => None,
    }
}

/// Whether a compiler warns, or adds a note. The program may well have run.
pub(super) fn is_warning(words: &str) -> bool {
    has(
        words,
        ": warning|: note:|: 警告|: 附注|[warning]|: in function|: in member function|: 在函数",
    )
}

/// The line of the student's program in `main.c:12:5`, `(Main.java:12)`, `main.cpp(12)`,
/// `"hw.py", line 12` or a judge's `Line 12:`.
pub(super) fn source_line(words: &str) -> Option<u32> {
    if has(words, "java.base/|at java.|site-packages|/lib/python|\\lib\\|/usr/include|__driver") {
        return None;
    }
    let leading_number = |text: &str| {
        let digits = text.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse::<u32>().ok()
    };
    if words.starts_with("file \"") {
        return leading_number(words.split_once(", line ")?.1);
    }
    if let Some(rest) = words.strip_prefix("line ") {
        return leading_number(rest);
    }
    // Dev-C++ puts the line first.
    if words.contains("[error]") && words.contains('\t') {
        return leading_number(words);
    }
    for (at, _) in words.match_indices([':', '(']) {
        if SOURCE_FILES.iter().any(|ending| words[..at].ends_with(ending)) {
            return leading_number(&words[at + 1..]);
        }
    }
    None
}
