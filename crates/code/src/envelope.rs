//! What every version of a code shares: `ivy`, a version, a length, the payload and a checksum.

use crate::CodeError;
use crate::coder::BASE;

pub(crate) const PREFIX: &str = "ivy";
const DIGITS: &[u8; BASE as usize] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// A length takes two digits if the first is at least this, and three if it is at least the other.
const LONGER: [u64; 2] = [30, 54];
const CHECK_DIGITS: usize = 5;

pub(crate) fn digit(letter: u8) -> Option<u8> {
    DIGITS.iter().position(|&other| other == letter).map(|digit| digit as u8)
}

fn places<const COUNT: usize>(number: u64) -> [u8; COUNT] {
    std::array::from_fn(|place| (number / BASE.pow((COUNT - 1 - place) as u32) % BASE) as u8)
}

/// A polynomial modulo the largest prime that five digits hold. It is sure to catch one wrong digit or two swapped,
/// and misses other damage once in 900 million times.
fn checksum(digits: &[u8]) -> [u8; CHECK_DIGITS] {
    const PRIME: u64 = 916_132_829;
    places(digits.iter().fold(1, |sum, &digit| (sum + u64::from(digit)) * 566_201_239 % PRIME))
}

pub(crate) fn seal(version: u8, payload: &[u8]) -> String {
    let mut digits = vec![version];
    match payload.len() as u64 {
        length if length < LONGER[0] => digits.push(length as u8),
        length if length < (LONGER[1] - LONGER[0]) * BASE => digits.extend(places::<2>(LONGER[0] * BASE + length)),
        length => digits.extend(places::<3>(LONGER[1] * BASE * BASE + length)),
    }
    digits.extend(payload);
    digits.extend(checksum(&digits));
    PREFIX.chars().chain(digits.into_iter().map(|digit| char::from(DIGITS[usize::from(digit)]))).collect()
}

/// The version and the payload of the code that starts these digits, which follow the prefix. They may run on past its end.
pub(crate) fn unseal(digits: &[u8], newest: u8) -> Result<(u8, &[u8]), CodeError> {
    let &[version, first, second, third, ..] = digits else { return Err(CodeError::Damaged) };
    let (start, length) = match [first, second, third].map(u64::from) {
        [length, ..] if length < LONGER[0] => (2, length),
        [high, low, _] if high < LONGER[1] => (3, (high - LONGER[0]) * BASE + low),
        [high, middle, low] => (4, ((high - LONGER[1]) * BASE + middle) * BASE + low),
    };
    let end = start + length as usize;
    if digits.get(end..end + CHECK_DIGITS).is_none_or(|check| check != checksum(&digits[..end])) {
        return Err(CodeError::Damaged);
    }
    match version {
        0 => Err(CodeError::Damaged),
        _ if version > newest => Err(CodeError::Newer),
        _ => Ok((version, &digits[start..end])),
    }
}

#[cfg(test)]
mod tests {
    use ivyholm_world::Moment;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_later_version_is_named_as_one() {
        for version in [crate::FORMATS.len() as u8 + 1, 9, 61] {
            assert_eq!(crate::read(&seal(version, &[7; 80]), Moment(0)).unwrap_err(), CodeError::Newer);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 150, rng_seed: proptest::test_runner::RngSeed::Fixed(5), ..Default::default() })]

        #[test]
        fn a_forged_payload_is_refused_or_is_an_island_that_shares_again(version in 1..=2_u8, payload in prop::collection::vec(0..62_u8, 0..900)) {
            match crate::read(&seal(version, &payload), Moment(0)) {
                Err(error) => prop_assert_eq!(error, CodeError::Damaged),
                Ok(island) => {
                    let again = crate::read(&crate::of_island(&island, Moment(0)), Moment(0)).unwrap();
                    prop_assert!(island.plots().eq(again.plots()) && island.life() == again.life());
                    prop_assert_eq!(island.origin, again.origin);
                }
            }
        }
    }
}
