//! Why a source would not compile.

use super::quoted;
use crate::{Locale, phrases};
use ::program::Mistake;

pub(super) fn explain(locale: Locale, mistake: &Mistake) -> String {
    let letter = |letter: &char| quoted(&letter.to_string());
    match mistake {
        Mistake::FullWidth { plain: ' ', .. } => wide_space(locale).to_owned(),
        Mistake::FullWidth { found, plain } => full_width(locale, &letter(found), &letter(plain)),
        Mistake::StrayCharacter(found) => {
            stray(locale, &letter(found), &format!("{:04X}", *found as u32))
        }
        Mistake::UnclosedText => unclosed_text(locale).to_owned(),
        Mistake::UnclosedComment => unclosed_comment(locale).to_owned(),
        Mistake::BadLiteral(text) => bad_literal(locale, &quoted(text)),
        Mistake::Expected(text) => expected(locale, &quoted(text)),
        Mistake::Unexpected(text) if text.is_empty() => unfinished(locale).to_owned(),
        Mistake::Unexpected(text) => unexpected(locale, &quoted(text)),
        Mistake::Indentation => indentation(locale).to_owned(),
        Mistake::Undeclared(name) => undeclared(locale, &quoted(name)),
        Mistake::Redeclared(name) => redeclared(locale, &quoted(name)),
        Mistake::NoMember { owner, name } => no_member(locale, &quoted(owner), &quoted(name)),
        Mistake::Mismatch { from, to } => mismatch(locale, &quoted(from), &quoted(to)),
        Mistake::BadOperands { operator, types } => {
            bad_operands(locale, &quoted(operator), &quoted(types))
        }
        Mistake::NoMatchingCall(call) => no_matching_call(locale, &quoted(call)),
        Mistake::NotAssignable => not_assignable(locale).to_owned(),
        Mistake::Misplaced(word) => misplaced(locale, &quoted(word)),
        Mistake::MissingReturn(name) => missing_return(locale, &quoted(name)),
        Mistake::Unreachable => never_reached(locale).to_owned(),
        Mistake::NeedsObject(name) => needs_object(locale, &quoted(name)),
        Mistake::NoMain => no_main(locale).to_owned(),
        Mistake::PrintStatement => print_statement(locale).to_owned(),
    }
}

phrases! {
    wide_space: "This is a full-width space, from a Chinese keyboard. Type a plain space instead.", "这里是一个全角空格，请换成半角空格。";
    full_width(found, plain):
        "{found} is full-width punctuation, from a Chinese keyboard or a document. Type {plain} instead.",
        "{found}是全角（中文）标点，请切换到英文输入法，改成{plain}。";
    stray(found, code): "{found} (U+{code}) cannot stand in code. Delete it, or put it in a comment.", "代码里不能出现{found}（U+{code}）。请删掉，或放进注释。";
    unclosed_text: "The quote that opens here is never closed.", "这里的引号没有配对。";
    unclosed_comment: "The comment that opens here has no */ to end it.", "这里开始的注释缺少结尾的 */。";
    bad_literal(text): "{text} is not a valid number, character or string here.", "{text}在这里不是合法的数、字符或字符串。";
    expected(text): "{text} is missing.", "缺少{text}。";
    unfinished: "The statement breaks off here.", "语句到这里还没写完。";
    unexpected(text): "{text} cannot stand here. Look at what comes just before it too.", "这里不能出现{text}，也请看看它前面的内容。";
    indentation: "The indentation does not match the lines above. Check that spaces and tabs are not mixed.", "缩进和上面的行对不上。请检查是否混用了空格和制表符。";
    undeclared(name): "{name} is not declared here. Check its spelling, and that it is declared before it is used.", "{name}在这里没有声明。请检查拼写，以及是否先声明后使用。";
    redeclared(name): "{name} is declared twice.", "{name}重复声明了。";
    no_member(owner, name): "{owner} has nothing called {name}.", "{owner}没有名为{name}的成员。";
    mismatch(from, to): "This is of type {from}, and {to} is needed.", "类型不匹配：这里是{from}，而需要的是{to}。";
    bad_operands(operator, types): "{operator} cannot be used on {types}.", "{operator}不能用于{types}。";
    no_matching_call(call): "No function fits the call {call}. Check the number and the types of its arguments.", "没有与{call}匹配的函数，请检查参数的个数和类型。";
    not_assignable: "This cannot be assigned to. To compare, write ==.", "这里不能赋值。如果是想比较，请写 ==。";
    misplaced(word): "{word} has no if, loop or function to belong to here. Check the braces, semicolons and indentation above it.", "这里的{word}没有对应的 if、循环或函数。请检查上面的大括号、分号和缩进。";
    missing_return(name): "{name} can reach its end without returning a value.", "{name}可能执行到末尾也没有返回值。";
    never_reached: "This statement can never be reached.", "这条语句永远执行不到。";
    needs_object(name): "{name} belongs to an object, and there is none here. Make it static, or use it through an object.", "{name}属于对象，而这里没有对象。请把它声明为 static，或通过对象来使用。";
    no_main:
        "It has no main function, and is not a LeetCode class with solveNQueens or totalNQueens. Paste the whole program.",
        "没有找到 main 函数，也不是带 solveNQueens 或 totalNQueens 的力扣类。请粘贴完整的程序。";
    print_statement: "In Python 3, print needs brackets: print(…).", "Python 3 的 print 要加括号：print(…)。";
}
