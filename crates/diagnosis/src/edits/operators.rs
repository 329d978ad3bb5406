//! One sign or keyword for another.

use super::Editor;
use crate::outline::{Kind, Statement};
use program::diagnosis::Idea;

/// A sign, the idea behind changing it, and what to try with the cost of each.
type Swap = (&'static str, Idea, &'static [(&'static str, u32)]);

const SWAPS: [Swap; 30] = [
    ("<", Idea::Comparison, &[("<=", 1), (">", 4), (">=", 4)]),
    ("<=", Idea::Comparison, &[("<", 1), (">=", 4), (">", 4)]),
    (">", Idea::Comparison, &[(">=", 1), ("<", 3), ("<=", 4)]),
    (">=", Idea::Comparison, &[(">", 1), ("<=", 4), ("<", 4)]),
    ("==", Idea::Comparison, &[("!=", 3), (">", 2), (">=", 4), ("<", 5)]),
    ("!=", Idea::Comparison, &[("==", 3), ("<", 5), (">", 5)]),
    ("&&", Idea::Logic, &[("||", 2)]),
    ("||", Idea::Logic, &[("&&", 2)]),
    ("and", Idea::Logic, &[("or", 2)]),
    ("or", Idea::Logic, &[("and", 2)]),
    ("any", Idea::Logic, &[("all", 2)]),
    ("all", Idea::Logic, &[("any", 2)]),
    ("true", Idea::Logic, &[("false", 2)]),
    ("false", Idea::Logic, &[("true", 2)]),
    ("True", Idea::Logic, &[("False", 2)]),
    ("False", Idea::Logic, &[("True", 2)]),
    ("+", Idea::Operator, &[("-", 2), ("*", 5)]),
    ("-", Idea::Operator, &[("+", 2)]),
    ("++", Idea::Operator, &[("--", 2)]),
    ("--", Idea::Operator, &[("++", 2)]),
    ("+=", Idea::Operator, &[("-=", 3), ("=", 4)]),
    ("-=", Idea::Operator, &[("+=", 3)]),
    ("|", Idea::Operator, &[("&", 3), ("^", 4)]),
    ("&", Idea::Operator, &[("|", 3)]),
    ("/", Idea::Operator, &[("%", 4), ("//", 4)]),
    ("max", Idea::Comparison, &[("min", 3)]),
    ("min", Idea::Comparison, &[("max", 3)]),
    ("break", Idea::LeavesEarly, &[("continue", 1)]),
    ("continue", Idea::LeavesEarly, &[("break", 4)]),
    ("equals", Idea::Logic, &[("contains", 6)]),
];

impl Editor<'_> {
    pub(super) fn change_operator(&mut self, statement: &Statement, at: usize) {
        let (outline, token) = (self.outline, at..at + 1);
        let text = outline.text(at);
        for &(_, idea, others) in SWAPS.iter().filter(|swap| swap.0 == text) {
            for &(other, cost) in others {
                self.replace(idea, cost, &token, other);
                if cost <= 2 {
                    self.replace_each(idea, cost, &token, other, statement.head.clone());
                }
            }
        }
        let is_tested =
            outline.condition(statement).is_some_and(|condition| condition.contains(&at))
                || outline.text(statement.head.start) == "return";
        self.add_brackets(statement, at);
        let is_printed = statement.head.clone().any(|at| outline.text(at) == "cout");
        match text {
            "=" if outline.text(at + 1) == "+" => {
                self.replace(Idea::Operator, 1, &(at..at + 2), "+=")
            }
            "abs" if outline.text(at + 1) == "(" => {
                let call = if outline.before(at) == "." { at - 2 } else { at }
                    ..outline.closing(at + 1) + 1;
                self.replace(Idea::Offset, 3, &call, outline.spelling(&(at + 2..call.end - 1)));
            }
            "memset"
                if let [array, _, bytes] =
                    &outline.split(&(at + 2..outline.closing(at + 1)), &[","])[..] =>
            {
                self.replace(
                    Idea::FirstValue,
                    2,
                    bytes,
                    &format!("sizeof({})", outline.spelling(array)),
                );
            }
            "remove" | "pop" if outline.before(at) == "." && outline.text(at + 1) == "(" => {
                self.take_other_item(at)
            }
            "=" if is_tested => self.replace(Idea::AssignsInTest, 1, &token, "=="),
            "=" if statement.kind == Kind::Simple && !outline.is_declaration(at - 1) => {
                self.replace(Idea::Operator, 4, &token, "+=")
            }
            "==" if statement.kind == Kind::Simple && !is_tested => {
                self.replace(Idea::AssignsInTest, 1, &token, "=")
            }
            "!" | "not" | "~" => {
                let bytes = outline.bytes(&token).start..outline.bytes(&(at + 1..at + 2)).start;
                self.add(Idea::Logic, 3, at, vec![(bytes, String::new())]);
            }
            "<<" if !is_printed => self.replace(Idea::Operator, 2, &token, ">>"),
            ">>" => self.replace(Idea::Operator, 2, &token, "<<"),
            ">" if outline.text(at + 1) == ">" && outline.text(statement.head.start) != "cin" => {
                self.replace(Idea::Operator, 2, &(at..at + 2), "<<")
            }
            "-" if outline.ends_value(at.wrapping_sub(1)) => self.turn_difference_round(at),
            _ => {}
        }
    }

    /// Shifts and masks bind less tightly than they look.
    fn add_brackets(&mut self, statement: &Statement, at: usize) {
        let outline = self.outline;
        let has =
            |words: &[&str]| statement.head.clone().any(|at| words.contains(&outline.text(at)));
        if !["<<", "&", "|", "^", "+"].contains(&outline.text(at))
            || !has(&["<<", ">>", "&", "|", "^"])
            || has(&["cout"])
        {
            return;
        }
        let bracketed = |sign: usize| {
            let tokens = sign - 1..outline.operand(sign + 1).end;
            (outline.bytes(&tokens), format!("({})", outline.spelling(&tokens)))
        };
        let signs: Vec<usize> = (at..statement.head.end)
            .filter(|&other| {
                outline.text(other) == outline.text(at) && outline.ends_value(other.wrapping_sub(1))
            })
            .collect();
        for count in 1..=signs.len().min(3) {
            self.add(
                Idea::Operator,
                2,
                at,
                signs[..count].iter().map(|&sign| bracketed(sign)).collect(),
            );
        }
    }

    /// The last item and not another, or the first. Java's `remove` takes a number for an index.
    fn take_other_item(&mut self, method: usize) {
        let (outline, call) = (self.outline, method..self.outline.closing(method + 1) + 1);
        let (list, item) =
            (outline.text(method.wrapping_sub(2)), outline.spelling(&(method + 2..call.end - 1)));
        let others = if outline.is_python() {
            ["pop()".to_owned(), "pop(0)".to_owned()]
        } else {
            [format!("remove({list}.size() - 1)"), format!("remove(Integer.valueOf({item}))")]
        };
        for other in others {
            self.replace(Idea::OtherItem, 2, &call, &other);
        }
    }

    /// `a - b` for `b - a`, and the same with `abs` around it.
    fn turn_difference_round(&mut self, minus: usize) {
        let outline = self.outline;
        let starts_operand = |&start: &usize| {
            outline.operand(start).end == minus
                && ![".", "->"].contains(&outline.before(start))
                && !outline.ends_value(start.wrapping_sub(1))
        };
        let Some(start) = (minus.saturating_sub(16)..minus).rev().find(starts_operand) else {
            return;
        };
        let (left, right) = (start..minus, outline.operand(minus + 1));
        let whole = start..right.end;
        if outline.number(minus + 1).is_some() {
            return;
        }
        let turned = format!(
            "{}{}{}",
            outline.spelling(&right),
            &outline.source[outline.bytes(&left).end..outline.bytes(&right).start],
            outline.spelling(&left)
        );
        self.replace(Idea::Swapped, 2, &whole, &turned);
        let is_in_abs = outline.text(start.wrapping_sub(2)) == "abs";
        if !is_in_abs && outline.before(start) != "[" {
            self.replace(
                Idea::Absolute,
                1,
                &whole,
                &format!("{}({})", self.abs(), outline.spelling(&whole)),
            );
        }
        let sign = right.end + usize::from(outline.text(right.end) == ")");
        let other = sign + 1 + usize::from(outline.text(sign + 1) == "(");
        let middle = outline.operand(other).end;
        if ["==", "!="].contains(&outline.text(sign)) && outline.text(middle) == "-" {
            let second = other..outline.operand(middle + 1).end;
            let wrapped = |tokens: &std::ops::Range<usize>| {
                (outline.bytes(tokens), format!("{}({})", self.abs(), outline.spelling(tokens)))
            };
            if is_in_abs && outline.text(right.end) != ")" {
                // `abs(a - b == c - d)`
                let end = outline.bytes(&whole).end;
                let start = outline.bytes(&second).start;
                self.add(
                    Idea::Absolute,
                    2,
                    minus,
                    vec![(end..end, ")".to_owned()), (start..start, format!("{}(", self.abs()))],
                );
            } else {
                self.add(Idea::Absolute, 2, minus, vec![wrapped(&whole), wrapped(&second)]);
            }
        }
        let function = outline
            .statement_at(minus)
            .and_then(|index| outline.function_of(index))
            .map_or(0..0, |function| function.tokens.clone());
        for size in self.size_names(minus) {
            for offset in [format!("{size} - 1"), size] {
                let shifted = format!("{} + {offset}", outline.spelling(&whole));
                if outline.before(start) == "[" || outline.before(start) == "=" {
                    self.replace(Idea::Offset, 2, &whole, &shifted);
                    self.replace_each(Idea::Offset, 1, &whole, &shifted, function.clone());
                    self.replace_each(Idea::Offset, 2, &whole, &shifted, outline.places());
                }
                if is_in_abs && outline.text(right.end) == ")" {
                    let call = start
                        - if outline.text(start.wrapping_sub(3)) == "." { 4 } else { 2 }
                        ..right.end + 1;
                    self.replace(Idea::Offset, 2, &call, &shifted);
                    self.replace_each(Idea::Offset, 2, &call, &shifted, outline.places());
                }
            }
        }
    }
}
