//! How long a whole queens search is, without running it.

use super::{Algorithm, Masks, Plan};
use crate::Random;
use crate::puzzles::queens::Givens;

const PROBES: u32 = 2000;

/// Knuth's estimate: along a random descent, the product of the branching factors is an unbiased
/// guess at the number of nodes on each level.
pub(crate) fn estimate_steps(givens: &Givens, algorithm: Algorithm) -> f64 {
    let by_column = algorithm == Algorithm::Flags;
    let plan = Plan::new(&if by_column { givens.transposed() } else { givens.clone() });
    let (n, depths) = (f64::from(plan.n), plan.rows.len());
    if algorithm == Algorithm::Brute {
        let placements: f64 = (1..=depths).map(|depth| n.powi(depth as i32)).sum();
        return 2.0 * placements + n.powi(depths as i32);
    }
    let mut random = Random::new(0);
    if algorithm == Algorithm::Forward {
        let steps: f64 = (0..PROBES).map(|_| super::forward::probe(&plan, &mut random)).sum();
        return steps / f64::from(PROBES);
    }
    let mut steps = 0.0;
    for _ in 0..PROBES {
        let (mut masks, mut calls) = (Masks::first(&plan), 1.0);
        for depth in 0..depths {
            let safe: Vec<u16> = masks.free_cols().collect();
            let checks = match algorithm {
                Algorithm::Bits => safe.len() as f64,
                Algorithm::Swap => (depths - depth) as f64,
                _ => n,
            };
            steps += calls * (checks + 2.0 * safe.len() as f64);
            let Some(col) = random.pick(&safe) else { break };
            calls *= safe.len() as f64;
            masks = masks.below(&plan, depth, col);
        }
    }
    steps / f64::from(PROBES)
}
