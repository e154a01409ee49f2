//! Powers and logarithms of 2, to about seven digits. The system's differ between machines in their
//! last bits, which would change the solution found. These use only what IEEE 754 rounds one way.

use std::f64::consts::{LN_2, SQRT_2};

/// The bits of an `f64` below its exponent, which is stored with 1023 added.
const FRACTION_BITS: u32 = 52;

/// 2 to this power, which is first brought within ±300.
pub(super) fn power(exponent: f64) -> f64 {
    let exponent = exponent.clamp(-300.0, 300.0);
    let stored = (exponent + 1023.5) as i32;
    let x = (exponent - f64::from(stored - 1023)) * LN_2;
    let series = [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0]
        .iter()
        .fold(1.0 / 720.0, |sum, c| sum * x + c);
    series * f64::from_bits((stored as u64) << FRACTION_BITS)
}

/// For a normal number above 0.
pub(super) fn logarithm(number: f64) -> f64 {
    let stored = (number * SQRT_2).to_bits() >> FRACTION_BITS;
    let whole = f64::from_bits(stored << FRACTION_BITS);
    let x = (number - whole) / (number + whole);
    let series = [0.2, 1.0 / 3.0, 1.0].iter().fold(1.0 / 7.0, |sum, c| sum * x * x + c);
    stored as f64 - 1023.0 + 2.0 / LN_2 * x * series
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_agree_with_the_systems() {
        for exponent in (-2900..2900).map(|step| f64::from(step) * 0.1003) {
            assert!((super::power(exponent) / exponent.exp2() - 1.0).abs() < 1e-6);
            assert!((super::logarithm(exponent.exp2()) - exponent).abs() < 1e-6);
        }
    }
}
