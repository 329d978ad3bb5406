//! What stopped a running program.

use super::quoted;
use crate::{Grouped, Locale, phrases, sentences};
use ::program::{Fault, Language};

pub(super) fn explain(locale: Locale, language: Language, fault: &Fault) -> String {
    let named =
        |name: &str, unnamed: &str| if name.is_empty() { unnamed.to_owned() } else { quoted(name) };
    match fault {
        Fault::OutOfRange { name, index, length: 0 } => {
            no_cells(locale, index, &named(name, the_array(locale)))
        }
        Fault::OutOfRange { name, index, length } => {
            outside(locale, index, &named(name, the_array(locale)), &(length - 1))
        }
        Fault::Unset(name) if language == Language::Python => {
            not_assigned(locale, &named(name, a_value(locale)))
        }
        Fault::Unset(name) => unset(locale, &named(name, a_value(locale))),
        Fault::Null(name) => null(locale, &named(name, a_value(locale))),
        Fault::Dangling(name) => dangling(locale, &named(name, the_pointer(locale))),
        Fault::NoReturn(function) => no_return(locale, &quoted(function)),
        Fault::DivisionByZero => by_zero(locale).to_owned(),
        Fault::TooDeep { function, depth } => {
            too_deep(locale, &quoted(function), &Grouped((*depth).into()))
        }
        Fault::Empty(name) => empty(locale, &named(name, the_container(locale))),
        Fault::BadFormat(conversion) => bad_format(locale, &quoted(conversion)),
        Fault::Thrown { class, message } => {
            let whole =
                if message.is_empty() { class.clone() } else { format!("{class}: {message}") };
            sentences(locale, &[meaning(locale, class), &thrown(locale, &quoted(&whole))])
        }
    }
}

fn meaning(locale: Locale, class: &str) -> &'static str {
    match class {
        "TypeError" | "ClassCastException" => wrong_type(locale),
        "AttributeError" => no_attribute(locale),
        "KeyError" => no_key(locale),
        "ValueError" | "NumberFormatException" | "InputMismatchException" => bad_value(locale),
        "EOFError" | "NoSuchElementException" | "EmptyStackException" => nothing_left(locale),
        "ConcurrentModificationException" => changed(locale),
        "assert" | "AssertionError" => assertion(locale),
        _ if class.contains("Format") => format_misfit(locale),
        _ => "",
    }
}

phrases! {
    the_array: "the array", "数组";
    a_value: "a value", "有一个值";
    the_pointer: "a pointer", "指针";
    the_container: "the container", "容器";
    outside(index, name, last): "Index {index} is outside {name}, whose indices go from 0 to {last}.", "下标越界：用了下标 {index}，而{name}的下标范围是 0 到 {last}。";
    no_cells(index, name): "Index {index} is outside {name}, which is empty.", "下标越界：用了下标 {index}，而{name}是空的。";
    unset(name): "It reads {name}, which has not been given a value. Set it first.", "{name}还没有赋值就被读取了，请先初始化。";
    not_assigned(name):
        "It reads {name}, which has no value. Check its spelling. To change a variable from outside a function, declare it global or nonlocal there.",
        "{name}还没有值就被读取了。请检查拼写；如果要在函数里修改外面的变量，需要先声明 global 或 nonlocal。";
    null(name): "It uses {name}, which is null: it points to nothing. Create what it should point to first.", "{name}是空指针（null），不指向任何东西。请先创建它要指向的对象。";
    dangling(name):
        "It uses {name}, which points to memory that is gone: it was freed, or belonged to a call that has returned.",
        "{name}指向的内存已经失效：它已被释放，或属于一次已经返回的函数调用。";
    no_return(function):
        "{function} reached its end without returning a value, and its caller uses one. Add a return for this case.",
        "{function}执行到末尾也没有 return，而调用它的地方要用返回值。请为这种情况补上 return。";
    by_zero: "It divides by zero.", "除数为 0。";
    too_deep(function, depth):
        "{function} keeps calling itself, and is {depth} calls deep. Check the base case, and that each call gets nearer to it.",
        "{function}不停地递归，已经深达 {depth} 层。请检查递归出口，以及每次调用是否更接近出口。";
    empty(name): "It takes an item from {name}, which is empty.", "{name}是空的，却要从中取元素。";
    bad_format(conversion):
        "{conversion} does not fit its argument, or has none. Check the type, and in scanf the & before a variable.",
        "{conversion}与对应的参数不匹配，或缺少参数。请检查类型；scanf 的变量前要加 &。";
    thrown(text): "The error is {text}.", "错误信息是{text}。";
    wrong_type: "A value is not of the type that is needed here.", "这里用到的值类型不对。";
    no_attribute: "The object has nothing of that name.", "这个对象没有该属性或方法。";
    no_key: "That key is not there.", "这个键不存在。";
    bad_value: "A value, perhaps from the input, does not fit here.", "这里的值不合要求，可能是输入有误。";
    nothing_left: "There is nothing left to take, in the input or in a container.", "输入或容器里已经没有可取的内容。";
    changed: "A collection was changed while a loop was going through it.", "集合在被遍历的过程中被修改了。";
    assertion: "An assertion does not hold.", "断言不成立。";
    format_misfit: "The format does not fit its values.", "格式串与参数不匹配。";
}
