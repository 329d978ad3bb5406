//! A code comes through whatever a chat app does to it, and damage never passes for another hand-in.

use assignment::{Answer, Assignment, HandIn, Student, Trouble, code};
use program::{Language, SourceEdit};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver::Square;
use solver::keys::{Reader, Writer};

fn sample() -> HandIn {
    let answers = vec![
        Answer::Choices(vec![Square::new(0, 1), Square::new(31, 2)]),
        Answer::Blank,
        Answer::Edit(SourceEdit::of(Language::Java, "a < b", "a <= b").unwrap()),
        Answer::Source(Language::Python, "print('皇后')\n".into()),
        Answer::Source(Language::Cpp, "int main() {}".into()),
    ];
    HandIn {
        assignment: 0xdead_beef,
        student: Student::new("0021", "张三"),
        changed_at: 1_800_000_000,
        answers,
    }
}

#[test]
fn a_code_of_version_1_is_read() {
    let released = "BTLAB1-9G000-0A702-WFZVZ-XPVTG-T11G6-0S321-Q5QJG-E9E49-G2JAF-PG60M-0G400-13W10-00G20-C102F-830C8-\
        70WK9-DST2G-9Z7KA-3YB44-E4WMG-M0R11-NMPWX-10DNG-PJVH8-54G7P-ZB44Q-62J";
    assert_eq!(code::find(released), [Ok(sample())]);
    assert_eq!(code::find("BTLAB2-ABCDE, and a subtle btlab"), [Err(Trouble::Newer)]);
}

#[test]
fn codes_are_found_among_other_text() {
    let code = code::write(&sample());
    let (start, end) = code.split_at(40);
    let text = format!(
        "张三 10:02\n老师好：{code}thanks!\n李四\n{start}\n> <{code}> <p>{start}<br>&nbsp;{end}</p>"
    );
    assert_eq!(
        code::find(&text),
        [Ok(sample()), Err(Trouble::Damaged), Ok(sample()), Ok(sample())]
    );
}

#[test]
fn a_link_that_was_cut_short_is_no_assignment() {
    let whole = "assignment=1:7&q1.exercise=trace:1:0:scan&q2.marks=3&q2.board=maze&q3.program=knight&q3.n=5";
    let (assignment, mut writer) =
        (Assignment::read(&mut Reader::new(whole)).unwrap(), Writer::default());
    assignment.write(&mut writer);
    let written = writer.finish();
    let id_end = written.find('&').unwrap();
    for end in id_end..written.len() {
        assert_eq!(
            Assignment::read(&mut Reader::new(&written[..end])),
            None,
            "{}",
            &written[..end]
        );
    }
    assert_eq!(
        Assignment::read(&mut Reader::new(&written.replace("marks=3", "marks=5"))).unwrap().id(),
        assignment.id()
    );
    assert_eq!(Assignment::read(&mut Reader::new(&written.replace("=1:7", "=2:7"))), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn spaces_breaks_case_and_width_change_nothing(changes in prop::collection::vec(0..12usize, 200)) {
        let change = |(letter, change): (char, &usize)| match change {
            0 => char::from_u32(letter as u32 + 0xfee0).unwrap().to_string(),
            1 => letter.to_ascii_lowercase().to_string(),
            2..=6 => format!("{letter}{}", [" ", "\r\n", "\u{200b}", "\u{3000}", "\n> "][change - 2]),
            7 if letter == '-' => "—".to_owned(),
            _ => letter.to_string(),
        };
        let text: String = code::write(&sample()).chars().zip(changes.iter().cycle()).map(change).collect();
        prop_assert_eq!(code::find(&text), [Ok(sample())]);
    }

    #[test]
    fn a_changed_lost_or_extra_sign_is_noticed(place in any::<prop::sample::Index>(), sign in "[0-9A-HJKMNP-TV-Z]?", kept in 0..2usize) {
        let whole = code::write(&sample()).replace('-', "");
        let at = 6 + place.index(whole.len() - 8);
        let text = [&whole[..at], &sign, &whole[at + 1 - kept..]].concat();
        prop_assume!(!text.starts_with(&whole));
        prop_assert_eq!(code::find(&text), [Err(Trouble::Damaged)]);
    }
}
