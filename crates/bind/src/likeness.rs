//! Orders functions so that like follows like. A packer pays less for a repeat the nearer it is.

use std::collections::HashMap;

/// Functions are alike by the runs of this many opcodes that they share.
const RUN: usize = 8;
/// A run that is in this many functions says nothing of any.
const COMMONPLACE: usize = 100;
/// How much likeness to one function still counts when the next has been placed.
const FADING: f32 = 0.6;
/// Added to a function's count of runs, so that one shared run does not make a tiny function the best.
const FEWEST_RUNS: usize = 20;

/// Every index of `functions`, each of which is a list of opcodes, once.
pub(crate) fn order(functions: &[Vec<u8>]) -> Vec<usize> {
    let runs: Vec<_> = functions.iter().map(|opcodes| runs_in(opcodes)).collect();
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (function, runs) in runs.iter().enumerate() {
        for run in runs {
            holders.entry(run).or_default().push(function);
        }
    }
    holders.retain(|_, holders| (2..COMMONPLACE).contains(&holders.len()));
    let weights: Vec<_> = runs.iter().map(|runs| ((runs.len() + FEWEST_RUNS) as f32).sqrt().recip()).collect();

    let mut likeness = vec![0.0_f32; functions.len()];
    let (mut left, mut order) = (Vec::from_iter(0..functions.len()), Vec::new());
    while let Some(best) = (0..left.len()).max_by(|&a, &b| likeness[left[a]].total_cmp(&likeness[left[b]])) {
        let placed = left.remove(best);
        order.push(placed);
        for likeness in &mut likeness {
            *likeness *= FADING;
        }
        for holders in runs[placed].iter().filter_map(|run| holders.get(run)) {
            let rarity = (holders.len() as f32).log2().recip();
            for &holder in holders {
                likeness[holder] += rarity * weights[holder];
            }
        }
    }
    order
}

fn runs_in(opcodes: &[u8]) -> Vec<&[u8]> {
    let mut runs: Vec<_> = opcodes.windows(RUN).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_functions_come_together_and_none_is_lost() {
        let functions = [0..20, 100..120, 0..0, 5..30, 105..130, 50..52].map(Vec::from_iter);
        let order = order(&functions);
        let place = |function: usize| order.iter().position(|&other| other == function).unwrap();
        assert_eq!([place(0).abs_diff(place(3)), place(1).abs_diff(place(4))], [1, 1]);
        assert_eq!((order.len(), (0..6).map(place).sum::<usize>()), (6, 15));
    }
}
