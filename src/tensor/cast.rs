//! Converts runs of elements from one type to another. Every conversion rounds once.

use bytemuck::{cast_slice, cast_slice_mut};
use half::f16;
use half::slice::HalfFloatSliceExt;

use super::buffer::{read_word, write_word};
use super::error::{Result, TensorError};
use super::simd::{map1, try_map1};
use super::{ElementType as T, FloatFormat};

/// Elements converted at a time when a conversion takes two steps.
const STEP: usize = 128;

/// What a float becomes in an integer type that cannot hold its whole part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OutOfRange {
    Undefined,
    /// The nearest value, and zero for NaN.
    Saturate,
}

pub(super) fn cast(from: T, to: T, source: &[u8], out: &mut [u8], out_of_range: OutOfRange) -> Result<()> {
    let is_word = |ty: T| ty.is_integer() && ty.byte_width() == 8;
    let through = |middle: T, out: &mut [u8]| {
        let mut scratch = [0u64; STEP];
        for (source, out) in
            source.chunks(STEP * from.byte_width()).zip(out.chunks_mut(STEP * to.byte_width()))
        {
            let len = source.len() / from.byte_width() * middle.byte_width();
            let scratch = &mut cast_slice_mut(&mut scratch)[..len];
            cast(from, middle, source, scratch, out_of_range)?;
            cast(middle, to, scratch, out, out_of_range)?;
        }
        Ok(())
    };
    match (from, to) {
        (T::String, _) | (_, T::String) => {
            return Err(TensorError::Unsupported(format!("cannot convert {from} to {to}")));
        }
        _ if from == to => out.copy_from_slice(source),
        (T::Complex(_), T::Complex(_)) => cast(from.real(), to.real(), source, out, out_of_range)?,
        (T::Complex(_), _) if to == from.real() => {
            for (slot, pair) in out.chunks_exact_mut(to.byte_width()).zip(source.chunks(from.byte_width())) {
                write_word(slot, read_word(&pair[..slot.len()]));
            }
        }
        (_, T::Complex(_)) if from == to.real() => {
            for (pair, real) in out.chunks_exact_mut(to.byte_width()).zip(source.chunks(from.byte_width())) {
                write_word(&mut pair[..real.len()], read_word(real));
                write_word(&mut pair[real.len()..], 0);
            }
        }
        (T::Complex(_), _) => through(from.real(), out)?,
        (_, T::Complex(_)) => through(to.real(), out)?,

        (T::F32, T::F64) => map1(source, out, |x: f32| f64::from(x)),
        (T::F64, T::F32) => map1(source, out, |x: f64| x as f32),
        (T::F16, T::F32) => cast_slice::<u8, f16>(source).convert_to_f32_slice(cast_slice_mut(out)),
        (T::F32, T::F16) => cast_slice_mut::<u8, f16>(out).convert_from_f32_slice(cast_slice(source)),
        (T::BF16, T::F32) => map1(source, out, |x: u16| u32::from(x) << 16),
        (T::F32, T::BF16) => map1(source, out, round_to_bf16),
        (T::F16 | T::BF16, _) => through(T::F32, out)?,
        (T::Float(format), T::F64) => map_words(from, to, source, out, |bits| format.decode(bits).to_bits()),
        (T::F64, T::Float(format)) => round_doubles(format, source, out)?,
        (T::F64, T::BOOL) => map1(source, out, |x: f64| u8::from(x != 0.0)),
        (T::F32, T::I32) if try_map1(source, out, truncate_to_i32) => {}
        (T::F64, _) => truncate_doubles(to, source, out, out_of_range)?,
        (T::Float(_), _) => through(T::F64, out)?,

        (T::I32, T::F32) => map1(source, out, |x: i32| x as f32),
        (T::I8, T::F32) => map1(source, out, |x: i8| f32::from(x)),
        (T::U8 | T::BOOL, T::F32) => map1(source, out, |x: u8| f32::from(x)),
        (T::I64, T::F32) => map1(source, out, |x: i64| x as f32),
        (T::I64, T::F64) => map1(source, out, |x: i64| x as f64),
        (_, T::Float(_)) if from.bits() <= 16 && to.bits() == 16 => through(T::F32, out)?,
        (_, T::Float(format)) if is_word(from) => map_words(from, to, source, out, |word| {
            format.encode_integer(if from.is_signed() { (word as i64).into() } else { word.into() })
        }),
        _ if is_word(from) => narrow_words(to, source, out),
        (_, T::I64) => widen_integers(from, source, out),
        _ => through(T::I64, out)?,
    }
    Ok(())
}

#[inline(always)]
fn round_to_bf16(x: f32) -> u16 {
    let bits = x.to_bits();
    let rounded = bits.wrapping_add(0x7FFF + (bits >> 16 & 1));
    (if x.is_nan() { bits | 0x40_0000 } else { rounded } >> 16) as u16
}

/// The whole part of an `f32`, and whether it is in range. Unlike the saturating cast, this vectorizes.
#[inline(always)]
fn truncate_to_i32(bits: u32) -> (i32, bool) {
    let exponent = bits >> 23 & 0xFF;
    let magnitude = (bits << 8 | 1 << 31).unbounded_shr(158u32.wrapping_sub(exponent)) as i32;
    (if bits >> 31 == 0 { magnitude } else { magnitude.wrapping_neg() }, exponent < 158)
}

fn map_words(from: T, to: T, source: &[u8], out: &mut [u8], f: impl Fn(u64) -> u64) {
    for (slot, word) in out.chunks_exact_mut(to.byte_width()).zip(source.chunks_exact(from.byte_width())) {
        write_word(slot, f(read_word(word)));
    }
}

fn round_doubles(format: FloatFormat, source: &[u8], out: &mut [u8]) -> Result<()> {
    if !format.has_nan() && cast_slice::<u8, f64>(source).iter().any(|x| x.is_nan()) {
        return Err(TensorError::Undefined(format!("{} has no NaN", format.name())));
    }
    map_words(T::F64, T::Float(format), source, out, |bits| format.encode(f64::from_bits(bits)));
    Ok(())
}

fn truncate_doubles(to: T, source: &[u8], out: &mut [u8], out_of_range: OutOfRange) -> Result<()> {
    let (least, greatest) = to.integer_range().unwrap_or_default();
    // Both ends are zero or a power of two, so they are exact.
    let range = least as f64..(greatest + 1) as f64;
    if out_of_range == OutOfRange::Undefined
        && let Some(x) = cast_slice::<u8, f64>(source).iter().find(|x| !range.contains(&x.trunc()))
    {
        return Err(TensorError::Undefined(format!("{x:?} is outside the range of {to}")));
    }
    map_words(T::F64, to, source, out, |bits| match f64::from_bits(bits) {
        x if to.is_signed() => (x as i64).clamp(least as i64, greatest as i64) as u64,
        x => (x as u64).min(greatest as u64),
    });
    Ok(())
}

fn widen_integers(from: T, source: &[u8], out: &mut [u8]) {
    match (from.byte_width(), from.is_signed()) {
        (1, true) => map1(source, out, |x: i8| i64::from(x)),
        (1, false) => map1(source, out, |x: u8| i64::from(x)),
        (2, true) => map1(source, out, |x: i16| i64::from(x)),
        (2, false) => map1(source, out, |x: u16| i64::from(x)),
        (_, true) => map1(source, out, |x: i32| i64::from(x)),
        (_, false) => map1(source, out, |x: u32| i64::from(x)),
    }
}

fn narrow_words(to: T, source: &[u8], out: &mut [u8]) {
    match to.bits() {
        1 if to.is_bool() => map1(source, out, |x: u64| u8::from(x != 0)),
        8 => map1(source, out, |x: u64| x as u8),
        16 => map1(source, out, |x: u64| x as u16),
        32 => map1(source, out, |x: u64| x as u32),
        64 => out.copy_from_slice(source),
        _ => map_words(T::U64, to, source, out, |word| to.extend(word)),
    }
}
