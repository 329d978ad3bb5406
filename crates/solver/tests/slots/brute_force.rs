//! Every search, with every choice of pruning and from any position, finds what trying everything finds.

use super::{best, count, solve};
use solver::Random;
use solver::puzzle_api::Count;
use solver::puzzle_api::slots::typed::joined;
use std::collections::BTreeSet;

const ROUNDS: u64 = 40;

/// Every list of `slots` values below `values`.
fn every_list(slots: usize, values: usize) -> impl Iterator<Item = Vec<usize>> {
    let digits = move |number: usize| {
        (0..slots).map(|place| number / values.pow(place as u32) % values).collect()
    };
    (0..values.pow(slots as u32)).map(digits)
}

fn numbers(random: &mut Random, count: usize, most: usize) -> Vec<usize> {
    (0..count).map(|_| 1 + random.below(most)).collect()
}

fn check(link: &str, searches: &[&str], mut expected: Vec<String>) {
    expected.sort();
    for search in searches {
        let mut found = solve(&format!("{link}&goal=all&{search}")).0;
        found.sort();
        assert_eq!(found, expected, "{link}&{search}");
    }
}

#[test]
fn permutations() {
    for mut random in (0..ROUNDS).map(Random::new) {
        let count = 1 + random.below(5);
        let (items, first) = (numbers(&mut random, count, 4), random.below(count));
        let orders =
            every_list(count, count).filter(|order| BTreeSet::from_iter(order).len() == count);
        let all: Vec<String> = orders
            .map(|order| joined(&order.iter().map(|&it| items[it]).collect::<Vec<_>>(), " "))
            .collect();
        let unlike: Vec<String> = BTreeSet::from_iter(all.clone()).into_iter().collect();
        let link = format!("puzzle=permutations&items={}", joined(&items, ","));
        assert_eq!(super::count(&link), Count::Exactly(unlike.len() as u64));
        check(&link, &["off=repeats", "algo=swap&off=repeats"], all);
        check(&link, &["algo=used", "algo=swap"], unlike.clone());
        let begun = unlike.into_iter().filter(|line| line.starts_with(&items[first].to_string()));
        check(&format!("{link}&choices=0,{first}"), &["algo=used", "algo=swap"], begun.collect());
    }
}

#[test]
fn subsets() {
    let searches = [
        "off=",
        "off=over",
        "off=short",
        "off=over,short",
        "algo=start",
        "algo=start&off=over;short",
    ];
    for mut random in (0..ROUNDS).map(Random::new) {
        let count = 1 + random.below(8);
        let (items, target, left) =
            (numbers(&mut random, count, 9), 1 + random.below(25), random.below(count));
        let solutions = |may_take: &dyn Fn(usize) -> bool| {
            let subsets = every_list(count, 2)
                .filter(|flags| (0..count).all(|it| flags[it] == 0 || may_take(it)));
            let taken = subsets.map(|flags| {
                (0..count).filter(|&it| flags[it] == 1).map(|it| items[it]).collect::<Vec<_>>()
            });
            taken
                .filter(|it| it.iter().sum::<usize>() == target)
                .map(|it| format!("{{{}}}", joined(&it, ", ")))
                .collect()
        };
        let link = format!("puzzle=subsets&items={}&target={target}", joined(&items, ","));
        check(&link, &searches, solutions(&|_| true));
        check(&format!("{link}&choices={left},1"), &searches, solutions(&|item| item != left));
    }
}

#[test]
fn knapsack() {
    for mut random in (0..5 * ROUNDS).map(Random::new) {
        let size = 1 + random.below(8);
        let (weights, values, capacity) =
            (numbers(&mut random, size, 12), numbers(&mut random, size, 20), random.below(40));
        let sum = |amounts: &[usize], flags: &[usize]| {
            amounts.iter().zip(flags).map(|(a, b)| a * b).sum::<usize>()
        };
        let loads = every_list(size, 2).filter(|flags| sum(&weights, flags) <= capacity);
        let worths: Vec<u64> = loads.map(|flags| sum(&values, &flags) as u64).collect();
        let most = worths.iter().copied().max();
        let link = format!(
            "puzzle=knapsack&weights={}&values={}&capacity={capacity}",
            joined(&weights, ","),
            joined(&values, ",")
        );
        for algo in ["fractional", "remaining", "plain"] {
            for off in ["", "bound", "capacity", "bound;capacity"] {
                assert_eq!(
                    best(&format!("{link}&algo={algo}&off={off}")),
                    most,
                    "{link} {algo} {off}"
                );
            }
        }
        assert_eq!(
            count(&link),
            Count::Exactly(worths.iter().filter(|&&worth| Some(worth) == most).count() as u64)
        );
    }
}

#[test]
fn colouring() {
    for mut random in (0..ROUNDS).map(Random::new) {
        let (vertices, colours) = (1 + random.below(6), 1 + random.below(4));
        let edges: Vec<Vec<usize>> = every_list(2, vertices)
            .filter(|ends| ends[0] < ends[1] && random.below(2) == 0)
            .collect();
        let proper = every_list(vertices, colours)
            .filter(|it| edges.iter().all(|ends| it[ends[0]] != it[ends[1]]));
        let lines: Vec<String> = proper
            .map(|it| joined(&it.iter().map(|colour| colour + 1).collect::<Vec<_>>(), " "))
            .collect();
        let edges: Vec<String> = edges.iter().map(|ends| joined(ends, "-")).collect();
        let link = format!(
            "puzzle=colouring&edges={}&vertices={vertices}&colours={colours}",
            edges.join(",")
        );
        let searches = ["algo=scan", "algo=degree", "off=clash", "algo=degree&off=clash"];
        check(&link, &searches, lines.clone());
        check(
            &format!("{link}&choices={},0", vertices - 1),
            &searches,
            lines.into_iter().filter(|it| it.ends_with('1')).collect(),
        );
    }
}

#[test]
fn sudoku() {
    let rows: Vec<Vec<usize>> =
        every_list(4, 4).filter(|row| BTreeSet::from_iter(row).len() == 4).collect();
    let grids = every_list(4, rows.len())
        .map(|picks| picks.iter().flat_map(|&pick| rows[pick].clone()).collect::<Vec<_>>());
    let are_peers = |a: usize, b: usize| a % 4 == b % 4 || (a / 8, a % 4 / 2) == (b / 8, b % 4 / 2);
    let valid = grids
        .filter(|grid| (0..16).all(|a| (0..a).all(|b| grid[a] != grid[b] || !are_peers(a, b))));
    let all: Vec<String> =
        valid.map(|grid| grid.iter().map(|digit| (digit + 1).to_string()).collect()).collect();
    assert_eq!(all.len(), 288);
    for mut random in (0..ROUNDS).map(Random::new) {
        let whole = &all[random.below(all.len())];
        let grid: String =
            whole.chars().map(|digit| if random.below(3) == 0 { digit } else { '0' }).collect();
        let agrees = |other: &&String| {
            grid.chars().zip(other.chars()).all(|(given, digit)| given == '0' || given == digit)
        };
        let mut searches =
            vec!["algo=scan", "algo=forward", "algo=fewest", "algo=fewest&off=forward"];
        searches.extend((grid.matches('0').count() < 9).then_some("off=clash"));
        check(
            &format!("puzzle=sudoku&grid={grid}"),
            &searches,
            all.iter().filter(agrees).cloned().collect(),
        );
    }
}
