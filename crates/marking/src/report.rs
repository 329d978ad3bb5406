//! Finds the program among the prose of a lab report.

const FIRST_WORDS: [&str; 7] =
    ["#include", "import ", "from ", "public class ", "class ", "def ", "using namespace"];

/// From the first line that begins a program, or the assignments just above it, to the last line of code that follows.
pub(crate) fn source_in(report: &str) -> Option<String> {
    // A word processor curls quotes and puts in spaces of its own.
    let plain = report.replace(['“', '”'], "\"").replace(['‘', '’'], "'").replace('\u{a0}', " ");
    let lines: Vec<&str> = plain.lines().collect();
    let mut first = lines
        .iter()
        .position(|line| FIRST_WORDS.iter().any(|word| line.trim_start().starts_with(word)))?;
    while first > 0
        && (lines[first - 1].trim().is_empty()
            || (is_code(lines[first - 1]) && lines[first - 1].contains('=')))
    {
        first -= 1;
    }
    let has_braces = lines[first..].iter().any(|line| {
        line.trim() == "}" || line.starts_with("#include") || line.contains("static void main")
    });
    let length = if has_braces {
        lines[first..].iter().rposition(|line| line.trim_end().ends_with('}'))? + 1
    } else {
        lines[first..].iter().take_while(|line| is_code(line)).count()
    };
    let source = lines[first..first + length].join("\n");
    program::is_source(&source).then_some(source)
}

/// Whether a line can go on a Python program. Prose, headings and output cannot.
fn is_code(line: &str) -> bool {
    let before_text = line.split(['#', '"', '\'']).next().unwrap_or_default();
    let is_statement = before_text.is_ascii()
        && line.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '_')
        && (before_text.contains(['=', '('])
            || ["for ", "if ", "while ", "else:"]
                .iter()
                .chain(&FIRST_WORDS)
                .any(|word| line.starts_with(word)));
    is_statement || line.is_empty() || line.starts_with([' ', '\t', '#'])
}
