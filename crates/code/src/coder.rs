//! A range coder whose output is digits in base 62.
//!
//! A library's coder writes words, and turning those into letters would waste several of the 32 that a small town has.

pub(crate) const BASE: u64 = 62;
const WINDOW_DIGITS: u32 = 9;
const WINDOW: u64 = BASE.pow(WINDOW_DIGITS);
const TOP_DIGIT: u64 = WINDOW / BASE;

/// Writing and reading are one procedure, so they cannot drift apart. Each method is given the value to write, which
/// a reader ignores, and returns the value that was written or read.
pub(crate) trait Coder {
    /// One of several choices with these odds. A choice with odds of 0 is never read, and must not be written.
    fn choice(&mut self, odds: &[u32], value: usize) -> usize;

    fn flag(&mut self, value: bool) -> bool {
        self.choice(&[1, 1], value.into()) == 1
    }

    /// Any number below `limit`, all alike.
    fn below(&mut self, limit: usize, value: usize) -> usize {
        self.choice(&vec![1; limit], value)
    }

    /// A number under 2^24 that is likely to be small, and most likely 0.
    fn small(&mut self, zero_odds: u32, value: u32) -> u32 {
        let mut odds = [1; 25];
        odds[0] = zero_odds * 64;
        odds[1] = 24;
        odds[2] = 12;
        odds[3] = 7;
        let bits = self.choice(&odds, (u32::BITS - value.leading_zeros()) as usize);
        (1..bits).rev().fold(bits.min(1) as u32, |sum, bit| sum * 2 + u32::from(self.flag(value >> (bit - 1) & 1 == 1)))
    }
}

fn sum(odds: &[u32]) -> u64 {
    odds.iter().copied().map(u64::from).sum()
}

pub(crate) struct Encoder {
    digits: Vec<u8>,
    low: u64,
    range: u64,
}

impl Default for Encoder {
    fn default() -> Self {
        Self { digits: Vec::new(), low: 0, range: WINDOW }
    }
}

impl Encoder {
    /// The fewest digits that lie in the range when zeros are read after them.
    pub(crate) fn finish(mut self) -> Vec<u8> {
        let rounded = (0..=WINDOW_DIGITS).rev().map(|zeros| self.low.next_multiple_of(BASE.pow(zeros)));
        self.low = rounded.into_iter().find(|&value| value < self.low + self.range).unwrap_or(self.low);
        self.carry();
        for _ in 0..WINDOW_DIGITS {
            self.shift();
        }
        while self.digits.pop_if(|digit| *digit == 0).is_some() {}
        self.digits
    }

    fn carry(&mut self) {
        if self.low >= WINDOW {
            self.low -= WINDOW;
            for digit in self.digits.iter_mut().rev() {
                *digit = (*digit + 1) % BASE as u8;
                if *digit > 0 {
                    break;
                }
            }
        }
    }

    fn shift(&mut self) {
        self.digits.push((self.low / TOP_DIGIT) as u8);
        self.low = self.low % TOP_DIGIT * BASE;
    }
}

impl Coder for Encoder {
    fn choice(&mut self, odds: &[u32], value: usize) -> usize {
        assert!(odds[value] > 0, "only what is possible is written");
        let step = self.range / sum(odds);
        self.low += step * sum(&odds[..value]);
        self.range = step * u64::from(odds[value]);
        self.carry();
        while self.range < TOP_DIGIT {
            self.shift();
            self.range *= BASE;
        }
        value
    }
}

/// Any digits read as something, so a reader's work is bounded by what it asks for.
pub(crate) struct Decoder {
    digits: std::vec::IntoIter<u8>,
    offset: u64,
    range: u64,
}

impl Decoder {
    pub(crate) fn new(digits: Vec<u8>) -> Self {
        let mut decoder = Self { digits: digits.into_iter(), offset: 0, range: WINDOW };
        for _ in 0..WINDOW_DIGITS {
            decoder.shift();
        }
        decoder
    }

    fn shift(&mut self) {
        self.offset = self.offset * BASE + u64::from(self.digits.next().unwrap_or(0));
    }
}

impl Coder for Decoder {
    fn choice(&mut self, odds: &[u32], _: usize) -> usize {
        let step = self.range / sum(odds);
        // No writer uses the remainder of the division, but a forged code may point into it.
        self.offset = self.offset.min(step * sum(odds) - 1);
        let mut value = 0;
        while self.offset >= step * u64::from(odds[value]) {
            self.offset -= step * u64::from(odds[value]);
            value += 1;
        }
        self.range = step * u64::from(odds[value]);
        while self.range < TOP_DIGIT {
            self.shift();
            self.range *= BASE;
        }
        value
    }
}
