//! Elementwise arithmetic on two and three operands.

use num_complex::{Complex32, Complex64};

use super::elementwise::{Kernel, common_type, float_kernel, unsupported};
use super::error::{Result, TensorError};
use super::{
    DenseElements, ElementType, FloatFormat, UnaryOp, complex_math, incomplete, simd, special, unary,
};

/// An elementwise function of two operands of one type. Integers wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum BinaryOp {
    /// On `i1`, or.
    Add,
    Subtract,
    /// On `i1`, and.
    Multiply,
    /// Integers round toward zero. Undefined for an integer divisor of zero, and on overflow.
    Divide,
    /// Has the sign of the dividend. Undefined for an integer divisor of zero.
    Remainder,
    /// The floor of the quotient, which for floats is rounded first.
    FloorDivide,
    /// Has the sign of the divisor, unless it is zero.
    FloorModulo,
    /// Propagates NaN and puts -0 below +0. Complex numbers are ordered by real, then imaginary part.
    Maximum,
    Minimum,
    /// An integer to a negative power is 0, unless it is 1 or -1.
    Power,
    Atan2,
    And,
    Or,
    Xor,
    /// In all three shifts, a count that is negative or not below the width shifts every bit out.
    ShiftLeft,
    ShiftRightArithmetic,
    ShiftRightLogical,
    /// The upper half of the double-width product of two integers.
    MultiplyHigh,
    /// The next float after the first operand in the direction of the second.
    NextAfter,
    /// Hurwitz's `zeta(x, q)`.
    Zeta,
    /// `polygamma(n, x)`.
    Polygamma,
    /// The regularized lower incomplete gamma function `P(a, x)`, for `a` from 10^-6 to 10^6.
    Igamma,
    /// `1 - P(a, x)`.
    Igammac,
    /// `x / y`, but zero where `y` is zero.
    DivideNoNan,
    /// `x * y`, but zero where `y` is zero.
    MultiplyNoNan,
    /// `x / y`, but zero where `x` is zero.
    Xdivy,
    /// `x * log(y)`, but zero where `x` is zero.
    Xlogy,
    /// `x * log1p(y)`, but zero where `x` is zero.
    Xlog1py,
}

impl BinaryOp {
    /// Whether a reduction with this function may take its elements in any order.
    pub(super) fn is_reorderable(self) -> bool {
        matches!(
            self,
            Self::Add | Self::Multiply | Self::Maximum | Self::Minimum | Self::And | Self::Or | Self::Xor
        )
    }

    pub(super) fn kernel(self, ty: ElementType) -> Result<Kernel> {
        let kernel = match ty {
            ElementType::String => None,
            ElementType::BOOL => boolean_kernel(self),
            ElementType::Float(format) => float_kernel(self, format),
            ElementType::Complex(_) => complex_kernel(self, ty),
            _ => integer_kernel(self, ty),
        };
        kernel.ok_or_else(|| unsupported(self, ty))
    }
}

/// Applies a function to each pair of elements, broadcasting by NumPy's rules.
pub fn binary(op: BinaryOp, a: &DenseElements, b: &DenseElements) -> Result<DenseElements> {
    let ty = common_type(&[a, b])?;
    if op == BinaryOp::FloorDivide && ty.is_float() {
        return unary(UnaryOp::Floor, &binary(BinaryOp::Divide, a, b)?);
    }
    op.kernel(ty)?.apply(&[a, b], ty)
}

/// `a * b + c`, rounded once for real floats. The operands broadcast.
pub fn fma(a: &DenseElements, b: &DenseElements, c: &DenseElements) -> Result<DenseElements> {
    let ty = common_type(&[a, b, c])?;
    let kernel = match ty {
        ElementType::F32 => Kernel::new(|x, out| {
            simd::map3(x[0], x[1], x[2], out, f32::mul_add);
            Ok(())
        }),
        ElementType::F64 => Kernel::scalar(|[a, b, c]: [f64; 3]| Ok(a.mul_add(b, c))),
        // The product of two narrow floats is exact in a double.
        ElementType::Float(_) => Kernel::scalar(|[a, b, c]: [f64; 3]| Ok(add_rounding_to_odd(a * b, c))),
        _ => return binary(BinaryOp::Add, &binary(BinaryOp::Multiply, a, b)?, c),
    };
    kernel.apply(&[a, b, c], ty)
}

/// The regularized incomplete beta function `I_x(a, b)`, for `a` and `b` from 10^-6 to 10^6. The operands broadcast.
pub fn betainc(a: &DenseElements, b: &DenseElements, x: &DenseElements) -> Result<DenseElements> {
    let ty = common_type(&[a, b, x])?;
    if !ty.is_float() {
        return Err(unsupported(format_args!("Betainc"), ty));
    }
    Kernel::scalar(|[a, b, x]| incomplete::beta(a, b, x)).apply(&[a, b, x], ty)
}

/// A sum that can be rounded again, to a narrower format, as if it were exact.
fn add_rounding_to_odd(a: f64, b: f64) -> f64 {
    let (sum, error) = special::two_sum(a, b);
    match sum.to_bits() % 2 {
        0 if error > 0.0 => sum.next_up(),
        0 if error < 0.0 => sum.next_down(),
        _ => sum,
    }
}

fn boolean_kernel(op: BinaryOp) -> Option<Kernel> {
    bitwise_kernel(match op {
        BinaryOp::Add | BinaryOp::Maximum => BinaryOp::Or,
        BinaryOp::Multiply | BinaryOp::Minimum => BinaryOp::And,
        _ => op,
    })
}

fn bitwise_kernel(op: BinaryOp) -> Option<Kernel> {
    let kernel = match op {
        BinaryOp::And => Kernel::vector2(|a: u8, b| a & b),
        BinaryOp::Or => Kernel::vector2(|a: u8, b| a | b),
        BinaryOp::Xor => Kernel::vector2(|a: u8, b| a ^ b),
        _ => return None,
    };
    Some(kernel.on_storage())
}

fn integer_kernel(op: BinaryOp, ty: ElementType) -> Option<Kernel> {
    Some(match op {
        BinaryOp::Add if ty.bits() == 32 => Kernel::vector2(i32::wrapping_add).on_storage(),
        BinaryOp::Subtract if ty.bits() == 32 => Kernel::vector2(i32::wrapping_sub).on_storage(),
        BinaryOp::Multiply if ty.bits() == 32 => Kernel::vector2(i32::wrapping_mul).on_storage(),
        BinaryOp::Add => Kernel::vector2(i64::wrapping_add),
        BinaryOp::Subtract => Kernel::vector2(i64::wrapping_sub),
        BinaryOp::Multiply => Kernel::vector2(i64::wrapping_mul),
        BinaryOp::Maximum if ty == ElementType::U64 => Kernel::scalar2(u64::max),
        BinaryOp::Minimum if ty == ElementType::U64 => Kernel::scalar2(u64::min),
        BinaryOp::Maximum => Kernel::vector2(i64::max),
        BinaryOp::Minimum => Kernel::vector2(i64::min),
        BinaryOp::And | BinaryOp::Or | BinaryOp::Xor => bitwise_kernel(op)?,
        _ => {
            let function = integer_function(op)?;
            let value =
                move |word: i64| if ty.is_signed() { i128::from(word) } else { i128::from(word as u64) };
            Kernel::scalar(move |[a, b]: [i64; 2]| match function(value(a), value(b), ty) {
                Some(result) => Ok(result as i64),
                None => {
                    Err(TensorError::Undefined(format!("{op:?} of {} and {} in {ty}", value(a), value(b))))
                }
            })
        }
    })
}

/// Takes the operands' values. Only the low bits of the result count, and `None` is undefined.
type IntegerFunction = fn(i128, i128, ElementType) -> Option<i128>;

fn integer_function(op: BinaryOp) -> Option<IntegerFunction> {
    fn quotient(a: i128, b: i128, ty: ElementType) -> Option<i128> {
        a.checked_div(b)
            .filter(|&quotient| ty.integer_range().is_some_and(|(_, greatest)| quotient <= greatest))
    }
    fn rounds_up(a: i128, b: i128) -> bool {
        a % b != 0 && (a < 0) != (b < 0)
    }
    fn shift_count(count: i128) -> u32 {
        if (0..64).contains(&count) { count as u32 } else { 64 }
    }
    Some(match op {
        BinaryOp::Divide => quotient,
        BinaryOp::Remainder => |a, b, _| a.checked_rem(b),
        BinaryOp::FloorDivide => |a, b, ty| Some(quotient(a, b, ty)? - i128::from(rounds_up(a, b))),
        BinaryOp::FloorModulo => |a, b, _| Some(a.checked_rem(b)? + if rounds_up(a, b) { b } else { 0 }),
        BinaryOp::Power => |a, b, _| Some(integer_power(a, b)),
        BinaryOp::ShiftLeft => |a, b, _| Some(a << shift_count(b)),
        BinaryOp::ShiftRightLogical => |a, b, ty| Some((a & i128::from(ty.part_mask())) >> shift_count(b)),
        BinaryOp::ShiftRightArithmetic => |a, b, ty| {
            let spare = 128 - ty.bits();
            Some(a << spare >> spare >> shift_count(b))
        },
        BinaryOp::MultiplyHigh => |a, b, ty| Some(a.wrapping_mul(b) >> ty.bits()),
        _ => return None,
    })
}

fn integer_power(base: i128, exponent: i128) -> i128 {
    if exponent < 0 && base.abs() != 1 {
        return 0;
    }
    let (mut power, mut square, mut rest) = (1u64, base as u64, exponent.unsigned_abs());
    while rest > 0 {
        if rest % 2 == 1 {
            power = power.wrapping_mul(square);
        }
        (square, rest) = (square.wrapping_mul(square), rest / 2);
    }
    power.into()
}

fn float_kernel(op: BinaryOp, format: FloatFormat) -> Option<Kernel> {
    let ty = ElementType::Float(format);
    Some(match op {
        BinaryOp::Add => float_kernel!(ty, vector2, |a, b| a + b),
        BinaryOp::Subtract => float_kernel!(ty, vector2, |a, b| a - b),
        BinaryOp::Multiply => float_kernel!(ty, vector2, |a, b| a * b),
        BinaryOp::Divide => float_kernel!(ty, vector2, |a, b| a / b),
        BinaryOp::Maximum => float_kernel!(ty, vector2, |a, b| {
            if (a > b) | a.is_nan() | ((a == b) & b.is_sign_negative()) { a } else { b }
        }),
        BinaryOp::Minimum => float_kernel!(ty, vector2, |a, b| {
            if (a < b) | a.is_nan() | ((a == b) & a.is_sign_negative()) { a } else { b }
        }),
        BinaryOp::Igamma => Kernel::scalar(|[a, x]| Ok(incomplete::gamma(a, x)?.0)),
        BinaryOp::Igammac => Kernel::scalar(|[a, x]| Ok(incomplete::gamma(a, x)?.1)),
        BinaryOp::NextAfter => Kernel::scalar(move |[a, b]| Ok(next_after(format, a, b))),
        _ => Kernel::scalar2(real_function(op)?),
    })
}

fn real_function(op: BinaryOp) -> Option<fn(f64, f64) -> f64> {
    Some(match op {
        BinaryOp::Remainder => |a, b| a % b,
        BinaryOp::FloorModulo => |a, b| match a % b {
            rest if rest != 0.0 && (rest < 0.0) != (b < 0.0) => rest + b,
            rest => rest,
        },
        BinaryOp::Power => pxfm::f_pow,
        BinaryOp::Atan2 => pxfm::f_atan2,
        BinaryOp::Zeta => special::zeta,
        BinaryOp::Polygamma => special::polygamma,
        BinaryOp::DivideNoNan => |x, y| if y == 0.0 { 0.0 } else { x / y },
        BinaryOp::MultiplyNoNan => |x, y| if y == 0.0 { 0.0 } else { x * y },
        BinaryOp::Xdivy => |x, y| if x == 0.0 { 0.0 } else { x / y },
        BinaryOp::Xlogy => |x, y| if x == 0.0 { 0.0 } else { x * pxfm::f_log(y) },
        BinaryOp::Xlog1py => |x, y| if x == 0.0 { 0.0 } else { x * pxfm::f_log1p(y) },
        _ => return None,
    })
}

fn next_after(format: FloatFormat, from: f64, toward: f64) -> f64 {
    if from.is_nan() || toward.is_nan() {
        f64::NAN
    } else if from == toward {
        toward
    } else if from == 0.0 {
        format.min_positive().copysign(toward)
    } else {
        let magnitude = format.encode(from.abs());
        let outward = (from < toward) == (from > 0.0);
        format.decode(if outward { magnitude + 1 } else { magnitude - 1 }).copysign(from)
    }
}

fn complex_kernel(op: BinaryOp, ty: ElementType) -> Option<Kernel> {
    const ZERO: Complex64 = Complex64::ZERO;
    let function: fn(Complex64, Complex64) -> Complex64 = match (op, ty) {
        (
            BinaryOp::Add | BinaryOp::Subtract,
            ElementType::Complex(format @ (FloatFormat::F32 | FloatFormat::F64)),
        ) => {
            return Some(float_kernel(op, format)?.on_storage());
        }
        (BinaryOp::Multiply, ElementType::C64) => return Some(Kernel::vector2(|a: Complex32, b| a * b)),
        (BinaryOp::Multiply, _) => return Some(Kernel::vector2(|a: Complex64, b| a * b)),
        (BinaryOp::Add, _) => |a, b| a + b,
        (BinaryOp::Subtract, _) => |a, b| a - b,
        (BinaryOp::Divide, _) => complex_math::divide,
        (BinaryOp::Maximum, _) => |a, b| if (a.re, a.im) > (b.re, b.im) { a } else { b },
        (BinaryOp::Minimum, _) => |a, b| if (a.re, a.im) < (b.re, b.im) { a } else { b },
        (BinaryOp::Power, _) => complex_math::power,
        (BinaryOp::Atan2, _) => complex_math::atan2,
        (BinaryOp::DivideNoNan, _) => |x, y| if y == ZERO { ZERO } else { complex_math::divide(x, y) },
        (BinaryOp::MultiplyNoNan, _) => |x, y| if y == ZERO { ZERO } else { x * y },
        (BinaryOp::Xdivy, _) => |x, y| if x == ZERO { ZERO } else { complex_math::divide(x, y) },
        (BinaryOp::Xlogy, _) => |x, y| if x == ZERO { ZERO } else { x * complex_math::log(y) },
        (BinaryOp::Xlog1py, _) => |x, y| if x == ZERO { ZERO } else { x * complex_math::log1p(y) },
        _ => return None,
    };
    Some(Kernel::scalar2(function))
}
