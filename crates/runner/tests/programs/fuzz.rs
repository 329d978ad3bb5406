//! No source makes a front end or the machine panic or hang. `ROUNDS=N` and `SEED=N` search further.

use program::{Language, Launch, Motion};
use runner::Timeline;
use solver::Random;

const ODD_PIECES: [&str; 24] = [
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "'",
    "\\",
    "\n",
    "*",
    "&",
    "-",
    "0",
    "-1",
    "99999999999999999999",
    "皇",
    "；",
    "#",
    "<",
    ">",
    ":",
    ".",
    ",",
];

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

/// Words, and single characters between them.
fn pieces(source: &str) -> Vec<&str> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let parts = source.split_inclusive(|letter| !is_word(letter));
    parts
        .flat_map(|part| {
            <[&str; 2]>::from(part.split_at(part.trim_end_matches(|letter| !is_word(letter)).len()))
        })
        .filter(|piece| !piece.is_empty())
        .collect()
}

fn mutated(source: &str, random: &mut Random) -> String {
    let mut pieces = pieces(source);
    for _ in 0..=random.below(3) {
        let (at, other) = (random.below(pieces.len()), random.below(pieces.len()));
        // Putting one word for another mostly still parses, and so reaches the later stages.
        let is_alike = |piece: &&&str| {
            piece.starts_with(char::is_alphanumeric)
                == pieces[at].starts_with(char::is_alphanumeric)
        };
        match random.below(8) {
            0 => drop(pieces.drain(at..(at + random.below(6)).min(pieces.len() - 1))),
            1 => pieces.insert(at, random.pick(&ODD_PIECES).unwrap()),
            2 => pieces[at] = random.pick(&ODD_PIECES).unwrap(),
            _ => pieces[at] = pieces[other..].iter().find(is_alike).unwrap_or(&""),
        }
    }
    pieces.concat()
}

#[test]
fn damaged_programs_end_in_an_orderly_way() {
    let mut originals: Vec<Launch> =
        crate::samples::all().into_iter().map(|sample| sample.1).collect();
    for name in ["language.c", "language.cpp", "Language.java", "language.py"].repeat(8) {
        originals.push(Launch::new(
            &crate::read(&format!("tours/{name}")),
            Language::of_file_name(name).unwrap(),
            &crate::read("tours/input.java.txt"),
        ));
    }
    let mut random = Random::new(setting("SEED", 1));
    for round in 0..setting("ROUNDS", 400) {
        let original = &originals[random.below(originals.len())];
        let launch = Launch {
            source: mutated(&original.source, &mut random),
            runs_on: round % 2 == 0,
            ..original.clone()
        };
        let step = 1 + random.below(1500) as u64;
        let attempt = std::panic::catch_unwind(|| {
            program::is_source(&launch.source);
            Language::detect(&launch.source);
            let mut timeline = Timeline::new(&launch);
            timeline.go(Motion::To(step));
            (0..20).any(|_| timeline.work());
            timeline.moment();
            timeline.run().outcome(100)
        });
        let changed: Vec<&str> = launch
            .source
            .lines()
            .filter(|line| !original.source.lines().any(|old| old == *line))
            .collect();
        assert!(
            attempt.is_ok(),
            "round {round}, step {step}, {:?}, with the lines {changed:#?}",
            launch.language
        );
    }
}
