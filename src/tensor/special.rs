//! Real special functions that `pxfm` lacks, or whose edge cases the frameworks define differently.

use pxfm::{f_exp, f_lgamma, f_log, f_log1p, f_pow};

/// The rounded sum and what the rounding lost.
pub(super) fn two_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    let from_b = sum - a;
    (sum, (a - (sum - from_b)) + (b - from_b))
}

pub(super) fn softplus(x: f64) -> f64 {
    if x > 0.0 { x + f_log1p(f_exp(-x)) } else { f_log1p(f_exp(x)) }
}

fn is_pole(x: f64) -> bool {
    x <= 0.0 && x == x.floor()
}

/// NaN at the poles, where the two sides have different signs.
pub(super) fn digamma(x: f64) -> f64 {
    if is_pole(x) { f64::NAN } else { pxfm::f_digamma(x) }
}

/// The sum of `(q + k)^-x` over all `k` from 0, by the Euler-Maclaurin formula.
pub(super) fn zeta(x: f64, q: f64) -> f64 {
    if x == 1.0 {
        return f64::INFINITY;
    }
    if x < 1.0 || x.is_nan() || q.is_nan() || (q <= 0.0 && x != x.floor()) {
        return f64::NAN;
    }
    if is_pole(q) {
        return if x % 2.0 == 0.0 { f64::INFINITY } else { f64::NAN };
    }
    if q > 0.0 {
        return zeta_of_positive(x, q);
    }
    // The negative terms mirror a stretch of a series of positive ones.
    let fraction = q - q.floor();
    let mirrored = zeta_of_positive(x, q.ceil() - q) - zeta_of_positive(x, 1.0 - q);
    zeta_of_positive(x, fraction) + if x % 2.0 == 0.0 { mirrored } else { -mirrored }
}

fn zeta_of_positive(x: f64, q: f64) -> f64 {
    const DIRECT_TERMS: u32 = 16;
    /// `B(2k) / (2k)!` for the Bernoulli numbers from `k = 1`.
    const CORRECTIONS: [f64; 8] = [
        1.0 / 12.0,
        -1.0 / 720.0,
        1.0 / 30_240.0,
        -1.0 / 1_209_600.0,
        1.0 / 47_900_160.0,
        -691.0 / 1_307_674_368_000.0,
        1.0 / 74_724_249_600.0,
        -3617.0 / 10_670_622_842_880_000.0,
    ];
    let start = q + f64::from(DIRECT_TERMS);
    let first = f_pow(start, -x);
    let mut sum = f_pow(start, 1.0 - x) / (x - 1.0) + first / 2.0;
    if first > 0.0 {
        let mut derivative = first * x / start;
        for (k, correction) in (1..).map(f64::from).zip(CORRECTIONS) {
            sum += correction * derivative;
            derivative *= (x + 2.0 * k - 1.0) / start * ((x + 2.0 * k) / start);
        }
    }
    (0..DIRECT_TERMS).rev().fold(sum, |sum, k| sum + f_pow(q + f64::from(k), -x))
}

pub(super) fn polygamma(n: f64, x: f64) -> f64 {
    if n == 0.0 {
        return digamma(x);
    }
    if n < 0.0 || n != n.floor() {
        return f64::NAN;
    }
    let (factorial, series) = (pxfm::f_tgamma(n + 1.0), zeta(n + 1.0, x));
    let magnitude = if factorial.is_infinite() && series > 0.0 {
        f_exp(f_lgamma(n + 1.0) + f_log(series))
    } else {
        factorial * series
    };
    if n % 2.0 == 1.0 { magnitude } else { -magnitude }
}
