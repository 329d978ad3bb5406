//! Seeded one-line slips in the right samples. `SEED` and `ROUNDS` give others, and `--nocapture` the rates.

use crate::{judge, samples};
use homework::Status;
use program::{Ending, Launch};
use solver::Random;

const SLIPS: [(&str, &str); 16] = [
    ("<=", "<"),
    (" < ", " <= "),
    (">=", ">"),
    ("==", "!="),
    ("&&", "||"),
    ("||", "&&"),
    (" and ", " or "),
    (" or ", " and "),
    ("+ 1", ""),
    ("- 1", ""),
    (" - ", " + "),
    (" + ", " - "),
    ("= 0", "= 1"),
    ("abs(", "("),
    ("continue", "break"),
    ("false", "true"),
];

#[test]
fn most_slips_are_found_and_mended() {
    let setting =
        |name: &str, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (mut random, rounds) = (Random::new(setting("SEED", 16)), setting("ROUNDS", 20));
    let right: Vec<Launch> = samples()
        .into_iter()
        .filter(|(_, case)| case["right"] == true)
        .map(|sample| sample.0)
        .collect();
    let (mut wrong, mut found, mut mended) = (0, 0, 0);
    while wrong < rounds {
        let launch = &right[random.below(right.len())];
        let (old, new) = SLIPS[random.below(SLIPS.len())];
        let places: Vec<usize> = launch.source.match_indices(old).map(|found| found.0).collect();
        let Some(at) = random.pick(&places) else { continue };
        let mut mutant = launch.clone();
        mutant.source.replace_range(at..at + old.len(), new);
        let verdict = judge(&mutant);
        if verdict.status() != Status::Wrong || matches!(verdict.ending, Ending::Syntax(_)) {
            assert!(verdict.status() == Status::Wrong || verdict.diagnosis.suspects.is_empty());
            continue;
        }
        let line = launch.source[..at].matches('\n').count() as u32 + 1;
        wrong += 1;
        found += u64::from(verdict.diagnosis.suspects.iter().any(|suspect| suspect.line == line));
        if let Some(fix) = verdict.diagnosis.fix {
            mended += 1;
            assert_eq!(judge(&Launch { source: fix.source, ..mutant }).status(), Status::Right);
        }
    }
    println!(
        "{wrong} wrong programs: the line is named in {found}, and an edit is proven in {mended}"
    );
    assert!(10 * found >= 8 * wrong && 10 * mended >= 6 * wrong);
}
