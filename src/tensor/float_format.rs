//! The floating-point formats, with one codec for all that are narrower than `f32`.

/// A floating-point format. The variants are MLIR's types of the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum FloatFormat {
    F16,
    BF16,
    F32,
    F64,
    F8E5M2,
    F8E4M3,
    F8E4M3FN,
    F8E5M2FNUZ,
    F8E4M3FNUZ,
    F8E4M3B11FNUZ,
    F8E3M4,
    F8E8M0FNU,
    F6E2M3FN,
    F6E3M2FN,
    F4E2M1FN,
}

/// Which bit patterns are not finite numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Specials {
    /// The largest exponent holds the infinities and NaNs.
    Ieee,
    /// The largest magnitude is NaN.
    AllOnesNan,
    /// The pattern of negative zero is NaN.
    NegativeZeroNan,
    /// Every pattern is finite.
    None,
}

#[derive(Clone, Copy)]
struct Layout {
    name: &'static str,
    exponent_bits: u32,
    mantissa_bits: u32,
    bias: i32,
    specials: Specials,
}

/// `2^exponent`, for exponents of normal doubles.
pub(super) const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

impl FloatFormat {
    /// Every format.
    pub const ALL: [Self; 15] = [
        Self::F32,
        Self::F64,
        Self::F16,
        Self::BF16,
        Self::F8E5M2,
        Self::F8E4M3,
        Self::F8E4M3FN,
        Self::F8E5M2FNUZ,
        Self::F8E4M3FNUZ,
        Self::F8E4M3B11FNUZ,
        Self::F8E3M4,
        Self::F8E8M0FNU,
        Self::F6E2M3FN,
        Self::F6E3M2FN,
        Self::F4E2M1FN,
    ];

    const fn layout(self) -> Layout {
        let (name, exponent_bits, mantissa_bits, bias, specials) = match self {
            Self::F16 => ("f16", 5, 10, 15, Specials::Ieee),
            Self::BF16 => ("bf16", 8, 7, 127, Specials::Ieee),
            Self::F32 => ("f32", 8, 23, 127, Specials::Ieee),
            Self::F64 => ("f64", 11, 52, 1023, Specials::Ieee),
            Self::F8E5M2 => ("f8E5M2", 5, 2, 15, Specials::Ieee),
            Self::F8E4M3 => ("f8E4M3", 4, 3, 7, Specials::Ieee),
            Self::F8E4M3FN => ("f8E4M3FN", 4, 3, 7, Specials::AllOnesNan),
            Self::F8E5M2FNUZ => ("f8E5M2FNUZ", 5, 2, 16, Specials::NegativeZeroNan),
            Self::F8E4M3FNUZ => ("f8E4M3FNUZ", 4, 3, 8, Specials::NegativeZeroNan),
            Self::F8E4M3B11FNUZ => ("f8E4M3B11FNUZ", 4, 3, 11, Specials::NegativeZeroNan),
            Self::F8E3M4 => ("f8E3M4", 3, 4, 3, Specials::Ieee),
            Self::F8E8M0FNU => ("f8E8M0FNU", 8, 0, 127, Specials::AllOnesNan),
            Self::F6E2M3FN => ("f6E2M3FN", 2, 3, 1, Specials::None),
            Self::F6E3M2FN => ("f6E3M2FN", 3, 2, 3, Specials::None),
            Self::F4E2M1FN => ("f4E2M1FN", 2, 1, 1, Specials::None),
        };
        Layout { name, exponent_bits, mantissa_bits, bias, specials }
    }

    /// The spelling in MLIR.
    pub const fn name(self) -> &'static str {
        self.layout().name
    }

    /// The format that MLIR spells `name`.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name().as_bytes() == name)
    }

    /// The width in bits.
    pub const fn bits(self) -> u32 {
        self.has_sign() as u32 + self.exponent_bits() + self.mantissa_bits()
    }

    #[inline]
    pub(super) const fn byte_width(self) -> usize {
        match self {
            Self::F64 => 8,
            Self::F32 => 4,
            Self::F16 | Self::BF16 => 2,
            _ => 1,
        }
    }

    /// The width of the exponent field.
    pub const fn exponent_bits(self) -> u32 {
        self.layout().exponent_bits
    }

    /// The width of the fraction field, which leaves out the leading one.
    pub const fn mantissa_bits(self) -> u32 {
        self.layout().mantissa_bits
    }

    /// Whether the format has infinities.
    pub const fn has_infinity(self) -> bool {
        matches!(self.layout().specials, Specials::Ieee)
    }

    /// Whether the format has a NaN.
    pub const fn has_nan(self) -> bool {
        !matches!(self.layout().specials, Specials::None)
    }

    /// Whether the format has a negative zero.
    pub const fn has_negative_zero(self) -> bool {
        self.has_sign() && !matches!(self.layout().specials, Specials::NegativeZeroNan)
    }

    /// False only for `f8E8M0FNU`, which has no zero and no subnormals either.
    pub(super) const fn has_sign(self) -> bool {
        !matches!(self, Self::F8E8M0FNU)
    }

    /// The largest finite value.
    pub fn max_finite(self) -> f64 {
        self.decode(self.max_finite_bits())
    }

    /// The smallest positive normal value.
    pub fn min_normal(self) -> f64 {
        power_of_two(self.min_exponent())
    }

    /// The smallest positive value.
    pub fn min_positive(self) -> f64 {
        self.decode(u64::from(self.has_sign()))
    }

    fn min_exponent(self) -> i32 {
        i32::from(self.has_sign()) - self.layout().bias
    }

    /// The mask of all bits but the sign.
    pub(super) const fn magnitude_mask(self) -> u64 {
        (1 << (self.exponent_bits() + self.mantissa_bits())) - 1
    }

    pub(super) const fn sign_mask(self) -> u64 {
        if self.has_sign() { self.magnitude_mask() + 1 } else { 0 }
    }

    fn max_finite_bits(self) -> u64 {
        match self.layout().specials {
            Specials::Ieee => self.magnitude_mask() - (1 << self.mantissa_bits()),
            Specials::AllOnesNan => self.magnitude_mask() - 1,
            Specials::NegativeZeroNan | Specials::None => self.magnitude_mask(),
        }
    }

    /// The bits of the value nearest to `value`, ties to even.
    ///
    /// What is too large becomes infinity, else NaN, else the largest value, whichever the format has.
    /// A format without NaN takes it as too large.
    pub fn encode(self, value: f64) -> u64 {
        if self == Self::F64 {
            return value.to_bits();
        }
        if self == Self::F32 && !value.is_nan() {
            return u64::from((value as f32).to_bits());
        }
        let Layout { mantissa_bits, specials, .. } = self.layout();
        let sign = if value.is_sign_negative() { self.sign_mask() } else { 0 };
        let magnitude = if value.is_finite() && (self.has_sign() || value >= 0.0) {
            self.round_magnitude(value.abs())
        } else {
            u64::MAX
        };
        let largest = self.max_finite_bits();
        match specials {
            Specials::NegativeZeroNan if magnitude == 0 => 0,
            _ if magnitude <= largest => sign | magnitude,
            Specials::Ieee if value.is_nan() => {
                let payload = (value.to_bits() >> (52 - mantissa_bits)) & ((1 << mantissa_bits) - 1);
                sign | (largest + 1) | payload | 1 << (mantissa_bits - 1)
            }
            Specials::Ieee | Specials::AllOnesNan => sign | (largest + 1),
            Specials::NegativeZeroNan => self.sign_mask(),
            Specials::None => sign | largest,
        }
    }

    /// Rounds as if the exponent field had no upper limit.
    fn round_magnitude(self, magnitude: f64) -> u64 {
        let Layout { mantissa_bits, bias, .. } = self.layout();
        let exponent = ((magnitude.to_bits() >> 52) as i32 - 1023).clamp(self.min_exponent(), 512);
        let units = (magnitude * power_of_two(mantissa_bits as i32 - exponent)).round_ties_even() as u32;
        // The leading one of `units` lands in the exponent field, and so does a carry from rounding.
        ((((exponent + bias) as u64) << mantissa_bits) + u64::from(units)).saturating_sub(1 << mantissa_bits)
    }

    /// The value of a bit pattern. Every format converts to a double exactly.
    pub fn decode(self, bits: u64) -> f64 {
        match self {
            Self::F64 => return f64::from_bits(bits),
            Self::F32 => return f64::from(f32::from_bits(bits as u32)),
            _ => {}
        }
        let Layout { mantissa_bits, bias, specials, .. } = self.layout();
        let negative = bits & self.sign_mask() != 0;
        let magnitude = bits & self.magnitude_mask();
        let fraction = magnitude & ((1 << mantissa_bits) - 1);
        let field = (magnitude >> mantissa_bits) as i32;
        let value = if specials == Specials::NegativeZeroNan && negative && magnitude == 0 {
            f64::NAN
        } else if magnitude > self.max_finite_bits() {
            f64::from_bits(match specials {
                Specials::Ieee if fraction == 0 => f64::INFINITY.to_bits(),
                Specials::Ieee => f64::NAN.to_bits() | fraction << (52 - mantissa_bits),
                _ => f64::NAN.to_bits(),
            })
        } else if field == 0 && self.has_sign() {
            fraction as f64 * power_of_two(1 - bias - mantissa_bits as i32)
        } else {
            (fraction | 1 << mantissa_bits) as f64 * power_of_two(field - bias - mantissa_bits as i32)
        };
        if negative { -value } else { value }
    }

    /// The bits of the value nearest to an integer, rounded once.
    pub(super) fn encode_integer(self, value: i128) -> u64 {
        if self == Self::F64 {
            return (value as f64).to_bits();
        }
        // Rounding to odd keeps the second rounding from seeing a tie that is not there.
        let magnitude = value.unsigned_abs();
        let excess = (128 - magnitude.leading_zeros()).saturating_sub(53);
        let sticky = u64::from(magnitude & ((1 << excess) - 1) != 0);
        let odd = ((magnitude >> excess) as u64 | sticky) as f64 * power_of_two(excess as i32);
        self.encode(if value < 0 { -odd } else { odd })
    }

    pub(super) fn holds_all_of(self, other: Self) -> bool {
        self.mantissa_bits() >= other.mantissa_bits()
            && self.max_finite() >= other.max_finite()
            && self.min_positive() <= other.min_positive()
            && self.has_infinity() >= other.has_infinity()
            && self.has_nan() >= other.has_nan()
            && self.has_sign() >= other.has_sign()
            && self.has_negative_zero() >= other.has_negative_zero()
    }
}
