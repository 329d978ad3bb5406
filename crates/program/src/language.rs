//! Tells source from printed output, and one language from another.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

const JAVA_SIGNS: [&str; 9] = [
    "import java",
    "System.out",
    "public class ",
    "public static ",
    "boolean ",
    "String[]",
    "ArrayList<",
    "public int ",
    "public List<",
];
const CPP_SIGNS: [&str; 14] = [
    "iostream",
    "stdc++",
    "namespace ",
    "std::",
    "cout",
    "vector<",
    "public:",
    "<cstdio>",
    "<cstdlib>",
    "<cmath>",
    "<cstring>",
    "= new ",
    "&)",
    "<algorithm>",
];
const PYTHON_OPENINGS: [&str; 7] = ["def ", "class ", "for ", "while ", "if ", "elif ", "else"];

impl Language {
    pub const ALL: [Self; 4] = [Self::C, Self::Cpp, Self::Java, Self::Python];

    pub fn id(self) -> &'static str {
        ["c", "cpp", "java", "python"][self as usize]
    }

    pub fn of_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }

    pub fn name(self) -> &'static str {
        ["C", "C++", "Java", "Python"][self as usize]
    }

    pub fn of_file_name(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// The likeliest language of a text that is taken to be source.
    pub fn detect(source: &str) -> Self {
        let lines = code_lines(source);
        let has_any =
            |signs: &[&str]| lines.iter().any(|line| signs.iter().any(|sign| line.contains(sign)));
        let count = |test: fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
        if count(is_include) == 0 {
            if count(opens_python_block) >= count(ends_like_c) {
                return Self::Python;
            }
            if has_any(&JAVA_SIGNS) && !has_any(&["public:", "vector<"]) {
                return Self::Java;
            }
        }
        if has_any(&CPP_SIGNS) || has_any(&["class "]) { Self::Cpp } else { Self::C }
    }
}

/// Whether the text is a program, rather than what a program or a compiler printed.
pub fn is_source(text: &str) -> bool {
    let lines = code_lines(text);
    let count = |test: fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
    if count(is_error_report) > 0 {
        return false;
    }
    let has_curly_function = count(is_include) > 0
        || lines.iter().any(|line| line.contains("main(") || line.contains("main ("))
        || count(|line| line.contains("class ") || line.starts_with("void ")) > 0;
    let has_python_statement = count(|line| {
        line.starts_with("def ") || line.contains("print(") || line.contains("range(")
    }) > 0;
    (has_curly_function && count(ends_like_c) > 0)
        || (has_python_statement && count(opens_python_block) > 0)
        || count(|line| line.starts_with("print(") || line.starts_with("def ")) > 0
}

/// The first lines, without their indentation and without comments at their ends.
fn code_lines(text: &str) -> Vec<&str> {
    let start = &text[..text.floor_char_boundary(crate::limits::SOURCE_BYTES)];
    let mut lines = Vec::new();
    for line in start.lines().map(str::trim) {
        let comment = line.find(if is_include(line) { "//" } else { "#" });
        let line = line[..comment.unwrap_or(line.len())].trim_end();
        let before_slashes = line.split("//").next().unwrap_or_default().trim_end();
        // In Python, `//` divides.
        let is_comment = before_slashes.is_empty() || ends_like_c(before_slashes);
        lines.push(if is_comment { before_slashes } else { line });
    }
    lines
}

fn is_include(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| {
        let rest = rest.trim_start();
        rest.starts_with("include") && rest.contains(['<', '"'])
    })
}

fn ends_like_c(line: &str) -> bool {
    line.ends_with([';', '；'])
        || line.ends_with(") {")
        || line.ends_with("){")
        || line.ends_with(";}")
        || line.ends_with("; }")
}

fn opens_python_block(line: &str) -> bool {
    line.ends_with([':', '：']) && PYTHON_OPENINGS.iter().any(|word| line.starts_with(word))
}

/// A traceback or a compiler's message quotes lines of source.
fn is_error_report(line: &str) -> bool {
    let is_quoted = line.contains(['"', '\'']) && line.contains('(');
    line.starts_with("Traceback (most")
        || line.starts_with("File \"")
        || line.starts_with("Exception in thread")
        || (!is_quoted && [": error", ": 错误", "[Error]"].iter().any(|sign| line.contains(sign)))
}
