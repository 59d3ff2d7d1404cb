//! Contiguous loops, compiled for each level of vector instructions and chosen at run time.
//!
//! Rust never contracts a multiply and an add by itself, and `mul_add` rounds once on every processor,
//! so all levels give the same bits.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use multiversion::multiversion;

macro_rules! vectorized {
    ($($function:item)*) => {
        $(#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl+avx2+fma", "x86_64+avx2+fma"))]
        $function)*
    };
}

vectorized! {
    pub(super) fn map1<A: Pod, R: Pod>(a: &[u8], out: &mut [u8], f: impl Fn(A) -> R) {
        for (slot, &a) in cast_slice_mut(out).iter_mut().zip(cast_slice(a)) {
            *slot = f(a);
        }
    }

    pub(super) fn map2<A: Pod, R: Pod>(a: &[u8], b: &[u8], out: &mut [u8], f: impl Fn(A, A) -> R) {
        for ((slot, &a), &b) in cast_slice_mut(out).iter_mut().zip(cast_slice(a)).zip(cast_slice(b)) {
            *slot = f(a, b);
        }
    }

    pub(super) fn map3<A: Pod, R: Pod>(a: &[u8], b: &[u8], c: &[u8], out: &mut [u8], f: impl Fn(A, R, R) -> R) {
        let operands = cast_slice(a).iter().zip(cast_slice(b)).zip(cast_slice(c));
        for (slot, ((&a, &b), &c)) in cast_slice_mut(out).iter_mut().zip(operands) {
            *slot = f(a, b, c);
        }
    }

    pub(super) fn all<A: Pod>(a: &[u8], f: impl Fn(A) -> bool) -> bool {
        let mut holds = true;
        for &a in cast_slice(a) {
            holds &= f(a);
        }
        holds
    }
}

/// Splits `e^x` into `2^k` and `e^r - 1`, the latter to a relative error under 2^-30. Needs `|x| < 700`.
#[inline(always)]
fn split_exp(x: f64) -> (f64, f64) {
    // Adding 1.5 * 2^52 leaves the nearest integer in the low bits, here with the exponent's bias on top.
    const SHIFTER: f64 = 6_755_399_441_055_744.0 + 1023.0;
    let shifted = x.mul_add(std::f64::consts::LOG2_E, SHIFTER);
    let r = (shifted - SHIFTER).mul_add(-std::f64::consts::LN_2, x);
    let series = r
        .mul_add(1.0 / 40320.0, 1.0 / 5040.0)
        .mul_add(r, 1.0 / 720.0)
        .mul_add(r, 1.0 / 120.0)
        .mul_add(r, 1.0 / 24.0)
        .mul_add(r, 1.0 / 6.0)
        .mul_add(r, 0.5)
        .mul_add(r, 1.0);
    (f64::from_bits(shifted.to_bits() << 52), series * r)
}

/// `e^x` without branches, within 0.52 ULP.
#[inline(always)]
pub(super) fn exp(x: f32) -> f32 {
    let (scale, fraction) = split_exp(f64::from(x.clamp(-110.0, 110.0)));
    scale.mul_add(fraction, scale) as f32
}

/// The hyperbolic tangent without branches, within 0.52 ULP.
#[inline(always)]
pub(super) fn tanh(x: f32) -> f32 {
    let (scale, fraction) = split_exp(f64::from((x + x).abs().clamp(0.0, 40.0)));
    let exp_minus_one = scale.mul_add(fraction, scale - 1.0);
    ((exp_minus_one / (exp_minus_one + 2.0)) as f32).copysign(x)
}

/// `1 / (1 + e^-x)` without branches, within 0.52 ULP.
#[inline(always)]
pub(super) fn logistic(x: f32) -> f32 {
    let (scale, fraction) = split_exp(f64::from(-x.clamp(-110.0, 110.0)));
    (1.0 / scale.mul_add(fraction, scale + 1.0)) as f32
}
