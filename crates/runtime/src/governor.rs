//! Picks the finest quality tier that holds the frame rate.

use ivyholm_game::Quality;
use ivyholm_grid::sort_by_number;
use ivyholm_render::Tier;

/// A tier whose median frame takes longer than this is given up for good.
const TOO_SLOW: f64 = 1.0 / 40.0;
/// One whose frames take less has room for the next.
const AMPLE: f64 = 1.0 / 160.0;
/// Three frames running that take this long are enough to judge by.
const HOPELESS: f64 = 0.15;
/// The median of so many is not moved by the first frames of a tier, which compile its shaders.
const FRAMES_JUDGED: usize = 15;

pub(crate) struct Governor {
    tier: Tier,
    ceiling: Tier,
    costs: Vec<f64>,
}

impl Governor {
    pub(crate) fn new(is_software: bool) -> Self {
        Self { tier: if is_software { Tier::Lowest } else { Tier::High }, ceiling: Tier::High, costs: Vec::new() }
    }

    pub(crate) fn tier(&self, quality: Quality) -> Tier {
        match quality {
            Quality::Auto => self.tier,
            Quality::Lowest => Tier::Lowest,
            Quality::Low => Tier::Low,
            Quality::Medium => Tier::Medium,
            Quality::High => Tier::High,
        }
    }

    /// Takes in the seconds that a frame of the automatic tier took.
    pub(crate) fn record(&mut self, cost: f64) {
        self.costs.push(cost);
        let is_hopeless = self.costs.len() >= 3 && self.costs.iter().all(|&cost| cost > HOPELESS);
        if self.costs.len() < FRAMES_JUDGED && !is_hopeless {
            return;
        }
        sort_by_number(&mut self.costs, |cost| (cost * 1e6) as i64);
        let (median, rank) = (self.costs[self.costs.len() / 2], self.tier as usize);
        self.costs.clear();
        if median > TOO_SLOW {
            self.tier = Tier::ALL[rank.saturating_sub(1)];
            self.ceiling = self.tier;
        } else if median < AMPLE && self.tier < self.ceiling {
            self.tier = Tier::ALL[rank + 1];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tiers used, in order, on a device whose frames cost so many milliseconds on each tier.
    fn tiers_used(is_software: bool, costs: [f64; 4]) -> Vec<Tier> {
        let mut governor = Governor::new(is_software);
        let mut used = Vec::new();
        for frame in 0..500 {
            used.push(governor.tier(Quality::Auto));
            let hiccup = if frame % 10 == 0 { 900.0 } else { 0.0 };
            governor.record((costs[governor.tier as usize] + hiccup) / 1e3);
        }
        used.dedup();
        used
    }

    #[test]
    fn it_settles_on_the_finest_tier_that_keeps_up() {
        use Tier::*;
        assert_eq!(tiers_used(false, [1.0, 2.0, 3.0, 9.0]), [High]);
        assert_eq!(tiers_used(false, [3.0, 5.0, 30.0, 60.0]), [High, Medium, Low]);
        assert_eq!(tiers_used(true, [60.0, 90.0, 200.0, 500.0]), [Lowest]);
        assert_eq!(tiers_used(true, [3.0, 5.0, 30.0, 60.0]), [Lowest, Low, Medium, Low]);
    }
}
