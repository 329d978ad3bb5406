//! Prints a class's codes, one on a line, for the browser tests and the benchmark.
//! `hand_ins KEYS COUNT [SOURCE...]`: every third student leaves the last move out of the first answer,
//! and the sources go round the class, each with a comment of its own.

#[path = "../tests/common/mod.rs"]
mod common;

use assignment::{Answer, Student, code};
use program::Language;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (assignment, sources) = (common::assignment(&arguments[0]), &arguments[2..]);
    for number in 0..arguments[1].parse().expect("a count") {
        let student = Student::new(&format!("{:07}", 21_000 + number), &format!("学生{number}"));
        let mut hand_in = common::right_hand_in(&assignment, student);
        if let (2, Answer::Choices(choices)) = (number % 3, &mut hand_in.answers[0]) {
            choices.pop();
        }
        for (answer, _) in hand_in
            .answers
            .iter_mut()
            .zip(&assignment.items)
            .filter(|(_, item)| item.question.is_program())
        {
            let path: &String = &sources[number % sources.len()];
            let language = Language::of_file_name(path).expect("a source's name");
            let sign = if language == Language::Python { "#" } else { "//" };
            *answer = Answer::Source(
                language,
                format!("{}\n{sign} {number}\n", std::fs::read_to_string(path).expect("a source")),
            );
        }
        println!("{}", code::write(&hand_in));
    }
}
