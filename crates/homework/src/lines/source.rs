//! Lines of C, C++, Java and Python.

use super::words::{has, starts};

/// One of these is enough to show a program.
const OPENINGS: &str = "#include|using namespace |class solution|public class |import java\
    |public static void main|int main(|int main (|void main(";
const DECLARATIONS: &str = "int |void |bool |boolean |char |long |const |static |public |private \
    |vector<|list<|string |auto |struct |typedef |unsigned |double ";
const STATEMENTS: &str = "#define |for (|for(|while (|while(|if (|if(|else if|} else|printf(|scanf(\
    |cout <<|cout<<|cin >>|cin>>|std::|system.out.|print(|self.";
const PYTHON_BLOCKS: &str = "if |elif |while |class |else";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Code {
    /// Only a program has such a line.
    Opening,
    /// A student may also have typed it at a prompt.
    Statement,
}

/// `words` is the line in lower case, without the space around it.
pub(super) fn code_in(line: &[char], words: &str) -> Option<Code> {
    // Prose starts with a capital, and code seldom does.
    let first = line.iter().find(|c| !c.is_ascii_whitespace())?;
    if first.is_ascii_uppercase() && !starts(words, "system.out.|list<|string ") {
        return None;
    }
    let opens_block = words.ends_with(':');
    if starts(words, OPENINGS) || (words.starts_with("def ") && words.contains('(')) {
        return Some(Code::Opening);
    }
    let is_statement = starts(words, STATEMENTS)
        || (starts(words, DECLARATIONS) && words.ends_with([';', '{', ')']))
        || (starts(words, PYTHON_BLOCKS) && opens_block)
        || (words.starts_with("for ") && words.contains(" in ") && opens_block)
        || (words.starts_with("return") && !has(words, "value|code|:"))
        || (starts(words, "import |from ") && words.contains("import "));
    if is_statement { Some(Code::Statement) } else { None }
}
