//! Elementwise functions of one operand.

use num_complex::Complex64;

use super::elementwise::{Kernel, float_kernel, unsupported};
use super::error::Result;
use super::{DenseElements, ElementType, Scalar, complex_math, simd, special};

/// An elementwise function of one operand. Integers wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum UnaryOp {
    /// Of a complex number, its real modulus.
    Abs,
    Negate,
    /// Keeps NaN and the sign of zero. Of a complex number, `z / |z|`.
    Sign,
    /// Logical or bitwise.
    Not,
    PopulationCount,
    CountLeadingZeros,
    Ceil,
    Floor,
    Trunc,
    RoundNearestEven,
    /// Ties away from zero.
    RoundNearestAfz,
    Square,
    Reciprocal,
    Sqrt,
    Rsqrt,
    Cbrt,
    Exp,
    Exp2,
    Expm1,
    Log,
    Log2,
    Log1p,
    /// The sigmoid, `1 / (1 + exp(-x))`.
    Logistic,
    /// `log(1 + exp(x))`.
    Softplus,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Asinh,
    Acosh,
    Atanh,
    Erf,
    Erfc,
    ErfInv,
    Lgamma,
    Digamma,
    BesselI0e,
    BesselI1e,
    /// This and the four tests after it give `i1`.
    IsFinite,
    IsNan,
    IsInf,
    IsPosInf,
    IsNegInf,
    /// This and the three after it also take real numbers.
    Real,
    Imag,
    Angle,
    Conj,
}

impl UnaryOp {
    /// The element type of the result for an operand of type `operand`.
    pub fn result_type(self, operand: ElementType) -> ElementType {
        match self {
            Self::IsFinite | Self::IsNan | Self::IsInf | Self::IsPosInf | Self::IsNegInf => ElementType::BOOL,
            Self::Abs | Self::Real | Self::Imag | Self::Angle => operand.real(),
            _ => operand,
        }
    }
}

/// Applies a function to each element.
pub fn unary(op: UnaryOp, x: &DenseElements) -> Result<DenseElements> {
    let ty = x.element_type();
    let kernel = match (op, ty) {
        (_, ElementType::String) => None,
        (UnaryOp::Real, ElementType::Complex(_)) => return super::convert(x, ty.real()),
        (_, ElementType::Complex(_)) => complex_kernel(op, ty),
        (UnaryOp::Real | UnaryOp::Conj, _) => return Ok(x.clone()),
        (UnaryOp::Imag, _) => return DenseElements::splat(ty, x.shape(), Scalar::Int(0)),
        (_, ElementType::Float(_)) => float_kernel(op, ty),
        (UnaryOp::Not, ElementType::BOOL) => Some(Kernel::vector1(|x: u8| x ^ 1).on_storage()),
        (_, ElementType::BOOL) => None,
        _ => integer_kernel(op, ty),
    };
    kernel.ok_or_else(|| unsupported(op, ty))?.apply(&[x], op.result_type(ty))
}

fn integer_kernel(op: UnaryOp, ty: ElementType) -> Option<Kernel> {
    let function: fn(i64, ElementType) -> i64 = match op {
        UnaryOp::Negate => return Some(Kernel::vector1(i64::wrapping_neg)),
        UnaryOp::Not => return Some(Kernel::vector1(|x: i64| !x)),
        UnaryOp::Abs if ty.is_signed() => return Some(Kernel::vector1(i64::wrapping_abs)),
        UnaryOp::Abs
        | UnaryOp::Ceil
        | UnaryOp::Floor
        | UnaryOp::Trunc
        | UnaryOp::RoundNearestEven
        | UnaryOp::RoundNearestAfz => |x, _| x,
        UnaryOp::Square => |x, _| x.wrapping_mul(x),
        UnaryOp::Sign => |x, ty| if ty.is_signed() { x.signum() } else { i64::from(x != 0) },
        UnaryOp::PopulationCount => |x, ty| (x as u64 & ty.part_mask()).count_ones().into(),
        UnaryOp::CountLeadingZeros => {
            |x, ty| ((x as u64 & ty.part_mask()).leading_zeros() + ty.bits() - 64).into()
        }
        _ => return None,
    };
    Some(Kernel::scalar(move |[x]| Ok(function(x, ty))))
}

fn float_kernel(op: UnaryOp, ty: ElementType) -> Option<Kernel> {
    const EXP_WORK: usize = 16;
    let test = |f: fn(f64) -> u8| Kernel::scalar1(f).typed(ElementType::F64, ElementType::BOOL);
    Some(match op {
        UnaryOp::Abs => float_kernel!(ty, vector1, |x| x.abs()),
        UnaryOp::Negate => float_kernel!(ty, vector1, |x| -x),
        UnaryOp::Square => float_kernel!(ty, vector1, |x| x * x),
        UnaryOp::Reciprocal => float_kernel!(ty, vector1, |x| 1.0 / x),
        UnaryOp::Sqrt => float_kernel!(ty, vector1, |x| x.sqrt()),
        UnaryOp::Ceil => Kernel::vector1(f64::ceil),
        UnaryOp::Floor => Kernel::vector1(f64::floor),
        UnaryOp::RoundNearestEven => Kernel::vector1(f64::round_ties_even),
        UnaryOp::Rsqrt if ty != ElementType::F64 => Kernel::vector1(|x: f64| 1.0 / x.sqrt()),
        UnaryOp::Exp if ty == ElementType::F32 => Kernel::vector1(simd::exp).with_work(EXP_WORK),
        UnaryOp::Tanh if ty == ElementType::F32 => {
            let kernel = Kernel::new(|x, out| {
                simd::tanh(x[0], out);
                Ok(())
            });
            kernel.typed(ty, ty).with_work(EXP_WORK)
        }
        UnaryOp::Logistic if ty == ElementType::F32 => Kernel::vector1(simd::logistic).with_work(EXP_WORK),
        UnaryOp::IsFinite => test(|x| x.is_finite().into()),
        UnaryOp::IsNan => test(|x| x.is_nan().into()),
        UnaryOp::IsInf => test(|x| x.is_infinite().into()),
        UnaryOp::IsPosInf => test(|x| (x == f64::INFINITY).into()),
        UnaryOp::IsNegInf => test(|x| (x == f64::NEG_INFINITY).into()),
        _ => Kernel::scalar1(real_function(op)?),
    })
}

fn real_function(op: UnaryOp) -> Option<fn(f64) -> f64> {
    Some(match op {
        UnaryOp::Sign => |x| if x == 0.0 || x.is_nan() { x } else { x.signum() },
        UnaryOp::Trunc => f64::trunc,
        UnaryOp::RoundNearestAfz => f64::round,
        UnaryOp::Angle => |x| pxfm::f_atan2(0.0, x),
        UnaryOp::Rsqrt => pxfm::f_rsqrt,
        UnaryOp::Cbrt => pxfm::f_cbrt,
        UnaryOp::Exp => pxfm::f_exp,
        UnaryOp::Exp2 => pxfm::f_exp2,
        UnaryOp::Log2 => pxfm::f_log2,
        UnaryOp::Expm1 => pxfm::f_expm1,
        UnaryOp::Log => pxfm::f_log,
        UnaryOp::Log1p => pxfm::f_log1p,
        UnaryOp::Logistic => pxfm::f_logistic,
        UnaryOp::Softplus => special::softplus,
        UnaryOp::Sin => pxfm::f_sin,
        UnaryOp::Cos => pxfm::f_cos,
        UnaryOp::Tan => pxfm::f_tan,
        UnaryOp::Asin => pxfm::f_asin,
        UnaryOp::Acos => pxfm::f_acos,
        UnaryOp::Atan => pxfm::f_atan,
        UnaryOp::Sinh => pxfm::f_sinh,
        UnaryOp::Cosh => pxfm::f_cosh,
        UnaryOp::Tanh => pxfm::f_tanh,
        UnaryOp::Asinh => pxfm::f_asinh,
        UnaryOp::Acosh => pxfm::f_acosh,
        UnaryOp::Atanh => pxfm::f_atanh,
        UnaryOp::Erf => pxfm::f_erf,
        UnaryOp::Erfc => pxfm::f_erfc,
        UnaryOp::ErfInv => pxfm::f_erfinv,
        UnaryOp::Lgamma => pxfm::f_lgamma,
        UnaryOp::Digamma => special::digamma,
        UnaryOp::BesselI0e => pxfm::f_i0e,
        UnaryOp::BesselI1e => pxfm::f_i1e,
        _ => return None,
    })
}

fn complex_kernel(op: UnaryOp, ty: ElementType) -> Option<Kernel> {
    let real_valued = |f: fn(Complex64) -> f64| Some(Kernel::scalar1(f));
    let function: fn(Complex64) -> Complex64 = match op {
        UnaryOp::Abs => return real_valued(complex_math::abs),
        UnaryOp::Imag => return real_valued(|z| z.im),
        UnaryOp::Angle => return real_valued(complex_math::angle),
        // Each product rounds as it does in a multiplication.
        UnaryOp::Square if ty == ElementType::C64 => {
            return Some(Kernel::scalar1(|z: num_complex::Complex32| z * z));
        }
        UnaryOp::Square => |z| z * z,
        UnaryOp::Negate => |z| -z,
        UnaryOp::Conj => |z| z.conj(),
        UnaryOp::Sign => complex_math::sign,
        UnaryOp::Reciprocal => complex_math::reciprocal,
        UnaryOp::Sqrt => complex_math::sqrt,
        UnaryOp::Rsqrt => |z| complex_math::reciprocal(complex_math::sqrt(z)),
        UnaryOp::Cbrt => complex_math::cbrt,
        UnaryOp::Exp => complex_math::exp,
        UnaryOp::Exp2 => complex_math::exp2,
        UnaryOp::Log2 => |z| complex_math::log(z) / std::f64::consts::LN_2,
        UnaryOp::Expm1 => complex_math::expm1,
        UnaryOp::Log => complex_math::log,
        UnaryOp::Log1p => complex_math::log1p,
        UnaryOp::Logistic => |z| complex_math::reciprocal(complex_math::exp(-z) + 1.0),
        UnaryOp::Sin => complex_math::sin,
        UnaryOp::Cos => complex_math::cos,
        UnaryOp::Tan => complex_math::tan,
        UnaryOp::Asin => complex_math::asin,
        UnaryOp::Acos => complex_math::acos,
        UnaryOp::Atan => complex_math::atan,
        UnaryOp::Sinh => complex_math::sinh,
        UnaryOp::Cosh => complex_math::cosh,
        UnaryOp::Tanh => complex_math::tanh,
        UnaryOp::Asinh => complex_math::asinh,
        UnaryOp::Acosh => complex_math::acosh,
        UnaryOp::Atanh => complex_math::atanh,
        _ => return None,
    };
    Some(Kernel::scalar1(function))
}
