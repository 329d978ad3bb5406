use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const QUEENS: &str = "puzzle=queens&view=watch&n=10&algo=swap&vs=brute&goal=first&fixed=0,1\
    &queens=1,3;5,5&blocked=2,2&continue=1&through=2,5&families=1&number=3&member=2&at=solution:2\
    &break=place;solution&break-at=0,0;9,9&break-depth=3&embed=1&lang=zh&base=1&theme=dark&code=cpp";
const KNIGHT: &str = "puzzle=knight&view=play&rows=5&cols=6&algo=custom&order=76543210&goal=all\
    &closed=1&start=0,1&path=0,1;2,2&hints=0&at=check:9&strict=0&shade=1&onward=1&shortcuts=0\
    &from=3&to=40&panes=code;map&lock=board;view&title=%22%E9%A9%AC%22&instructions=a%0Ab+%26+c";

fn parse(text: &str) -> (Link, Vec<&'static str>) {
    let mut reader = Reader::new(text);
    let link = Link::read_whole(&mut reader);
    (link, reader.bad.iter().map(|bad| bad.key).collect())
}

#[test]
fn every_key_survives_a_round_trip() {
    for text in [QUEENS, KNIGHT] {
        let (link, bad) = parse(text);
        assert_eq!((link.write().as_str(), bad), (text, vec![]));
    }
}

#[test]
fn a_bad_value_is_named_and_the_default_is_used() {
    for (text, key) in [
        ("n=0", "n"),
        ("n=999", "n"),
        ("n=abc", "n"),
        ("view=wat", "view"),
        ("puzzle=queens&vie", "view"),
        ("algo=warnsdorff", "algo"),
        ("at=solution:0", "at"),
        ("at=-1", "at"),
        ("to=-1", "to"),
        ("panes=code;board", "panes"),
        ("lock=all", "lock"),
        ("queens=0,0;0,0", "queens"),
        ("queens=8,0", "queens"),
        ("fixed=0,0;1,1", "fixed"),
        ("through=0,0;1,1", "through"),
        ("number=0", "number"),
        ("member=9", "member"),
        ("break=place;place", "break"),
        ("break-at=8,0", "break-at"),
        ("break-depth=0", "break-depth"),
        ("puzzle=knight&start=8,8", "start"),
        ("puzzle=knight&path=0,0;1,1", "path"),
        ("puzzle=knight&order=01234566", "order"),
    ] {
        let (link, bad) = parse(text);
        assert_eq!((bad, &link), (vec![key], &Link::new(link.puzzle)), "{text}");
    }
}

#[test]
fn unknown_keys_are_ignored() {
    assert_eq!(parse("#utm_source=mail&zebra"), (Link::new(Puzzle::Queens), vec![]));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn any_splice_of_links_reads_as_a_search_that_writes_back_cleanly(
        head in 0..=QUEENS.len(),
        tail in 0..=KNIGHT.len(),
    ) {
        for text in [[&QUEENS[..head], &KNIGHT[tail..]].concat(), [&KNIGHT[..tail], &QUEENS[head..]].concat()] {
            let (link, _) = parse(&text);
            prop_assert_eq!(link.setup(link.algo).size(), link.instance.size);
            prop_assert_eq!(parse(&link.write()), (link, vec![]));
        }
    }
}
