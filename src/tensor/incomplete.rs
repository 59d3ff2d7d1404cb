//! The regularized incomplete gamma and beta functions, by their series and continued fractions.
//!
//! `pxfm` 0.2 has these, but its `Q(a, x)` is 1 where it should underflow, and it stops short for large `a`.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use pxfm::{f_exp, f_lgamma, f_log, f_log1pmx, f_pow, f_tgamma};

use super::error::{Result, TensorError};

/// Below this range the complements lose their digits, and above it the expansions take too long.
const PARAMETERS: RangeInclusive<f64> = 1e-6..=1e6;

/// The terms needed grow with the square root of the parameters, and stay under half of this.
const MAX_TERMS: u32 = 20_000;

fn check_parameter(a: f64) -> Result<()> {
    if PARAMETERS.contains(&a) {
        return Ok(());
    }
    Err(TensorError::Unsupported(format!("an incomplete gamma or beta function with the parameter {a:e}")))
}

/// `x^a * e^-x / gamma(a)`, for positive `a` and `x`.
fn weight(a: f64, x: f64) -> f64 {
    if a < 30.0 {
        return if x < 700.0 {
            f_pow(x, a) * f_exp(-x) / f_tgamma(a)
        } else {
            f_exp(a * f_log(x) - x - f_lgamma(a))
        };
    }
    // Stirling's series, arranged so that its large terms cancel exactly.
    let excess = (x - a) / a;
    let decay = if excess > -0.5 { f_log1pmx(excess) } else { f_log(x / a) - excess };
    let square = a * a;
    let correction =
        (1.0 / 12.0 - (1.0 / 360.0 - (1.0 / 1260.0 - 1.0 / 1680.0 / square) / square) / square) / a;
    (a / TAU).sqrt() * f_exp(a * decay - correction)
}

/// `first + a1 / (b1 + a2 / (b2 + ...))` by Lentz's method, where `term(n)` is `(an, bn)`.
fn continued_fraction(first: f64, term: impl Fn(f64) -> (f64, f64)) -> f64 {
    let nonzero = |x: f64| if x == 0.0 { 1e-300 } else { x };
    let (mut value, mut numerators, mut denominators) = (first, first, 0.0);
    for (a, b) in (1..MAX_TERMS).map(f64::from).map(term) {
        numerators = nonzero(b + a / numerators);
        denominators = 1.0 / nonzero(b + a * denominators);
        value *= numerators * denominators;
        if (numerators * denominators - 1.0).abs() <= f64::EPSILON {
            break;
        }
    }
    value
}

/// `P(a, x)` and `Q(a, x) = 1 - P(a, x)`.
pub(super) fn gamma(a: f64, x: f64) -> Result<(f64, f64)> {
    match x {
        _ if !(a > 0.0 && x >= 0.0) => return Ok((f64::NAN, f64::NAN)),
        0.0 => return Ok((0.0, 1.0)),
        _ => check_parameter(a)?,
    }
    if x > 1e3 * (a + 1.0) {
        return Ok((1.0, 0.0));
    }
    if x >= a + 1.0 {
        let upper = weight(a, x) / continued_fraction(x + 1.0 - a, |n| (n * (a - n), x + 2.0 * n + 1.0 - a));
        return Ok((1.0 - upper, upper));
    }
    let (mut term, mut sum) = (1.0, 1.0);
    for n in (1..MAX_TERMS).map(f64::from) {
        term *= x / (a + n);
        if sum + term == sum {
            break;
        }
        sum += term;
    }
    let lower = weight(a, x) * sum / a;
    Ok((lower, 1.0 - lower))
}

/// `I_x(a, b)`.
pub(super) fn beta(a: f64, b: f64, x: f64) -> Result<f64> {
    match x {
        _ if !(a > 0.0 && b > 0.0 && (0.0..=1.0).contains(&x)) => return Ok(f64::NAN),
        0.0 | 1.0 => return Ok(x),
        _ => check_parameter(a).and(check_parameter(b))?,
    }
    let total = a + b;
    // This is `x^a * (1 - x)^b / beta(a, b)`.
    let factor = weight(a, total * x) * weight(b, total * (1.0 - x)) / weight(total, total);
    let tail = |a: f64, b: f64, x: f64| {
        let term = |n: f64| {
            let m = (n / 2.0).floor();
            let numerator = if n % 2.0 == 0.0 { m * (b - m) } else { -(a + m) * (total + m) };
            (numerator * x / ((a + n - 1.0) * (a + n)), 1.0)
        };
        factor / (a * continued_fraction(1.0, term))
    };
    Ok(if x < (a + 1.0) / (total + 2.0) { tail(a, b, x) } else { 1.0 - tail(b, a, 1.0 - x) })
}
