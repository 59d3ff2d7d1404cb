//! Complex functions with the branch cuts of C's Annex G, built on the real ones of `pxfm`.
//!
//! `num_complex` has most of these, but it calls the platform's library, overflows in `divide` and loses
//! the small parts of `expm1`, `log1p` and the inverse functions. Those here follow Kahan's
//! "Branch Cuts for Complex Elementary Functions".

use std::f64::consts::{FRAC_PI_2, LN_2};

use num_complex::Complex64 as C;
use pxfm::{f_asinh, f_atan2, f_cos, f_cosh, f_exp, f_hypot, f_log, f_log1p, f_sin, f_sinh};

use super::special::two_sum;

/// Beyond this, a square overflows, and adding one changes nothing.
const HUGE: f64 = 1e150;

/// `exp` of less than this is finite.
const EXP_LIMIT: f64 = 709.0;

fn times_i(z: C) -> C {
    C::new(-z.im, z.re)
}

fn over_i(z: C) -> C {
    C::new(z.im, -z.re)
}

fn largest_part(z: C) -> f64 {
    z.re.abs().max(z.im.abs())
}

pub(super) fn abs(z: C) -> f64 {
    f_hypot(z.re, z.im)
}

pub(super) fn angle(z: C) -> f64 {
    f_atan2(z.im, z.re)
}

/// Splits off a power of two, which leaves a number whose products neither overflow nor underflow.
fn normalize(z: C) -> (C, i32) {
    let exponent = if z.is_finite() { libm::frexp(largest_part(z)).1 } else { 0 };
    (C::new(libm::scalbn(z.re, -exponent), libm::scalbn(z.im, -exponent)), exponent)
}

pub(super) fn sign(z: C) -> C {
    let (scaled, _) = normalize(z);
    if z == C::ZERO { z } else { scaled / abs(scaled) }
}

/// `a * b + c * d` without cancellation of the rounding errors.
fn sum_of_products(a: f64, b: f64, c: f64, d: f64) -> f64 {
    let product = c * d;
    let (sum, lost) = (a.mul_add(b, product), c.mul_add(d, -product));
    if lost == 0.0 || !lost.is_finite() { sum } else { sum + lost }
}

pub(super) fn divide(a: C, b: C) -> C {
    let ((x, up), (y, down)) = (normalize(a), normalize(b));
    let norm = sum_of_products(y.re, y.re, y.im, y.im);
    let quotient = C::new(
        libm::scalbn(sum_of_products(x.re, y.re, x.im, y.im) / norm, up - down),
        libm::scalbn(sum_of_products(x.im, y.re, -x.re, y.im) / norm, up - down),
    );
    if !(quotient.re.is_nan() && quotient.im.is_nan()) {
        return quotient;
    }
    let direction = |z: C| {
        let unit = |part: f64| f64::from(u8::from(part.is_infinite())).copysign(part);
        C::new(unit(z.re), unit(z.im))
    };
    if b == C::ZERO {
        a * f64::INFINITY.copysign(b.re)
    } else if largest_part(a).is_infinite() && b.is_finite() {
        direction(a) * b.conj() * f64::INFINITY
    } else if largest_part(b).is_infinite() && a.is_finite() {
        x * direction(b).conj() * 0.0
    } else {
        quotient
    }
}

pub(super) fn reciprocal(z: C) -> C {
    divide(C::ONE, z)
}

pub(super) fn sqrt(z: C) -> C {
    if z.im.is_infinite() {
        return C::new(f64::INFINITY, z.im);
    }
    if z == C::ZERO {
        return C::new(0.0, z.im);
    }
    let scale = match largest_part(z) {
        size if size > HUGE => 0.5,
        size if size < 1.0 / HUGE => 2f64.powi(54),
        _ => 1.0,
    };
    let scaled = z * (scale * scale);
    let larger = ((scaled.re.abs() + abs(scaled)) / 2.0).sqrt() / scale;
    let smaller = z.im.abs() / (2.0 * larger);
    if z.re >= 0.0 { C::new(larger, smaller.copysign(z.im)) } else { C::new(smaller, larger.copysign(z.im)) }
}

pub(super) fn cbrt(z: C) -> C {
    let third = angle(z) / 3.0;
    let modulus =
        if largest_part(z) > HUGE { 2.0 * pxfm::f_cbrt(abs(z / 8.0)) } else { pxfm::f_cbrt(abs(z)) };
    C::new(f_cos(third), f_sin(third)) * modulus
}

/// `e^x * factor / divisor`, where `e^x` alone may overflow and `factor / divisor` underflow.
fn times_exp(x: f64, factor: f64, divisor: f64) -> f64 {
    if x > EXP_LIMIT && x < 4.0 * EXP_LIMIT {
        let half = x / 2.0;
        times_exp(half, times_exp(half, factor, divisor), 1.0)
    } else {
        f_exp(x) / divisor * factor
    }
}

pub(super) fn exp(z: C) -> C {
    match z.re {
        _ if z.im == 0.0 => C::new(f_exp(z.re), z.im),
        f64::NEG_INFINITY if !z.im.is_finite() => C::new(0.0, 0f64.copysign(z.im)),
        f64::INFINITY if !z.im.is_finite() => C::new(z.re, f64::NAN),
        _ => C::new(times_exp(z.re, f_cos(z.im), 1.0), times_exp(z.re, f_sin(z.im), 1.0)),
    }
}

pub(super) fn exp2(z: C) -> C {
    // Scaling by the whole part is exact, so a large exponent adds no error.
    let whole = if z.re.abs() < 4096.0 { z.re.trunc() } else { 0.0 };
    let rest = exp((z - whole) * LN_2);
    C::new(libm::scalbn(rest.re, whole as i32), libm::scalbn(rest.im, whole as i32))
}

pub(super) fn expm1(z: C) -> C {
    let whole = exp(z);
    if z.re.abs() < 1.0 && z != C::ZERO {
        C::new(pxfm::f_expm1(z.re).mul_add(f_cos(z.im), pxfm::f_cosm1(z.im)), whole.im)
    } else {
        whole - 1.0
    }
}

/// `offset + |z|^2`, accurate when the two nearly cancel.
fn norm_plus(offset: f64, z: C) -> f64 {
    let (re2, im2) = (z.re * z.re, z.im * z.im);
    let (partial, first_loss) = two_sum(offset, re2);
    let (sum, second_loss) = two_sum(partial, im2);
    sum + (first_loss + second_loss + z.re.mul_add(z.re, -re2) + z.im.mul_add(z.im, -im2))
}

pub(super) fn log(z: C) -> C {
    let log_modulus = match largest_part(z) {
        size if size > HUGE => f_log(abs(z / 2.0)) + LN_2,
        size if size < 1.0 / HUGE => f_log(abs(z * 2f64.powi(54))) - 54.0 * LN_2,
        0.5..2.0 => f_log1p(norm_plus(-1.0, z)) / 2.0,
        _ => f_log(abs(z)),
    };
    C::new(log_modulus, angle(z))
}

pub(super) fn log1p(z: C) -> C {
    let shifted = log(z + 1.0);
    if z.re.abs() < 0.5 && z.im.abs() < 2.0 {
        C::new(f_log1p(norm_plus(2.0 * z.re, z)) / 2.0, shifted.im)
    } else {
        shifted
    }
}

pub(super) fn power(base: C, exponent: C) -> C {
    if exponent == C::ZERO || base == C::ONE {
        C::ONE
    } else if base == C::ZERO && exponent.re > 0.0 {
        C::ZERO
    } else {
        exp(exponent * log(base))
    }
}

pub(super) fn atan2(y: C, x: C) -> C {
    over_i(log(divide(x + times_i(y), sqrt(x * x + y * y))))
}

/// `cosh(x) * a` and `sinh(x) * b`, where a zero factor gives zero and only the products may overflow.
fn hyperbolic_products(x: f64, a: f64, b: f64) -> (f64, f64) {
    let (with_cosh, with_sinh) = if x.abs() > EXP_LIMIT {
        (times_exp(x.abs(), a, 2.0), times_exp(x.abs(), b * x.signum(), 2.0))
    } else {
        (f_cosh(x) * a, f_sinh(x) * b)
    };
    match (a, b) {
        _ if x == 0.0 && b.is_nan() => (a, x),
        (0.0, _) => (a, with_sinh),
        (_, 0.0) => (with_cosh, b * 1f64.copysign(x)),
        _ if x.is_infinite() && b.is_nan() => (f64::INFINITY, f64::INFINITY),
        _ => (with_cosh, with_sinh),
    }
}

pub(super) fn sinh(z: C) -> C {
    let (im, re) = hyperbolic_products(z.re, f_sin(z.im), f_cos(z.im));
    C::new(re, if z.im.is_finite() { im } else { f64::NAN })
}

pub(super) fn cosh(z: C) -> C {
    let (re, im) = hyperbolic_products(z.re, f_cos(z.im), f_sin(z.im));
    C::new(re, if z.im.is_finite() || z.re == 0.0 { im } else { f64::NAN })
}

pub(super) fn tanh(z: C) -> C {
    if z.im == 0.0 {
        return C::new(pxfm::f_tanh(z.re), z.im);
    }
    if !z.im.is_finite() {
        return match z.re.abs() {
            f64::INFINITY => C::new(z.re.signum(), 0f64.copysign(z.im)),
            0.0 => C::new(z.re, f64::NAN),
            _ => C::new(f64::NAN, f64::NAN),
        };
    }
    let (sin, cos) = (f_sin(z.im), f_cos(z.im));
    if z.re.abs() > 22.0 {
        return C::new(z.re.signum(), 4.0 * sin * cos * f_exp(-2.0 * z.re.abs()));
    }
    let sinh = f_sinh(z.re);
    C::new(sinh * f_cosh(z.re), sin * cos) / sum_of_products(sinh, sinh, cos, cos)
}

pub(super) fn sin(z: C) -> C {
    over_i(sinh(times_i(z)))
}

pub(super) fn cos(z: C) -> C {
    cosh(times_i(z))
}

pub(super) fn tan(z: C) -> C {
    over_i(tanh(times_i(z)))
}

/// The real parts of `asin(z)` and `acos(z)`, and the imaginary part of the first.
fn arcsine_parts(z: C) -> (f64, f64, f64) {
    if largest_part(z) > HUGE {
        let height = z.im.abs();
        return (f_atan2(z.re, height), f_atan2(height, z.re), (log(z).re + LN_2).copysign(z.im));
    }
    let (below, above) = (sqrt(C::new(1.0 - z.re, -z.im)), sqrt(C::new(1.0 + z.re, z.im)));
    let cosine = sum_of_products(below.re, above.re, -below.im, above.im);
    let sinh = sum_of_products(below.re, above.im, -below.im, above.re);
    if z.re == 0.0 {
        return (z.re, FRAC_PI_2, f_asinh(z.im));
    }
    (f_atan2(z.re, cosine), 2.0 * f_atan2(below.re, above.re), f_asinh(sinh).copysign(z.im))
}

pub(super) fn asin(z: C) -> C {
    let (re, _, im) = arcsine_parts(z);
    C::new(re, im)
}

pub(super) fn acos(z: C) -> C {
    let (_, re, im) = arcsine_parts(z);
    C::new(re, -im)
}

pub(super) fn asinh(z: C) -> C {
    over_i(asin(times_i(z)))
}

pub(super) fn acosh(z: C) -> C {
    let (_, angle, height) = arcsine_parts(z);
    C::new(height.abs(), angle.copysign(z.im))
}

pub(super) fn atanh(z: C) -> C {
    let (x, y) = (z.re.abs(), z.im.abs());
    let (re, im) = if largest_part(z) > HUGE {
        let re = if z.is_finite() { reciprocal(z).re } else { 0.0 };
        (re, if y.is_nan() { y } else { FRAC_PI_2 })
    } else if x == 0.0 {
        (0.0, pxfm::f_atan(y))
    } else {
        let re = if x == 1.0 && y < 1.0 / HUGE {
            (LN_2 - f_log(y)) / 2.0
        } else {
            f_log1p(4.0 * x / sum_of_products(1.0 - x, 1.0 - x, y, y)) / 4.0
        };
        (re, f_atan2(2.0 * y, 0.0 - norm_plus(-1.0, z)) / 2.0)
    };
    C::new(re.copysign(z.re), im.copysign(z.im))
}

pub(super) fn atan(z: C) -> C {
    over_i(atanh(times_i(z)))
}
