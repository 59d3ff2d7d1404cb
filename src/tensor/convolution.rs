//! Convolution, as matrix products of patches of the input with the kernel.

use super::buffer::Buffer;
use super::error::{Result, require};
use super::gemm::{Matrix, accumulator_type, multiply};
use super::parallel::fill_units;
use super::shape::{checked_count, inverse, join, other_axes, pick, product};
use super::strided::Strided;
use super::{DenseElements, ElementType, Scalar, Shape, Window, convert, pad, reverse, transpose};

/// Patches are gathered in pieces of about this size, which stay in the cache.
const PATCH_BYTES: usize = 256 << 10;

/// The attributes of a [`convolution`], under StableHLO's names.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Convolution<'a> {
    pub input_batch: i64,
    pub input_feature: i64,
    pub input_spatial: &'a [i64],
    pub kernel_input_feature: i64,
    pub kernel_output_feature: i64,
    pub kernel_spatial: &'a [i64],
    pub output_batch: i64,
    pub output_feature: i64,
    pub output_spatial: &'a [i64],
    /// Over the spatial axes. Base dilations are `lhs_dilation`, and window dilations `rhs_dilation`.
    pub window: Window<'a>,
    /// For each spatial axis, whether the window is reversed. May be empty.
    pub window_reversal: &'a [bool],
    pub feature_group_count: i64,
    pub batch_group_count: i64,
}

impl Convolution<'_> {
    /// The input as `[batch, spatial..., feature]` and the kernel as `[spatial..., input, output]`.
    fn arrange(
        &self,
        input: &DenseElements,
        kernel: &DenseElements,
    ) -> Result<(DenseElements, DenseElements)> {
        require!(input.rank() == kernel.rank(), "the input and the kernel differ in rank");
        let input =
            transpose(input, &join(&[&[self.input_batch], self.input_spatial, &[self.input_feature]]))?;
        let features = [self.kernel_input_feature, self.kernel_output_feature];
        let kernel = transpose(kernel, &join(&[self.kernel_spatial, &features]))?;
        let spatial_rank = self.input_spatial.len();
        require!(
            [0, spatial_rank].contains(&self.window_reversal.len()),
            "expected a reversal for each spatial axis"
        );
        let reversed: Shape =
            (0..).zip(self.window_reversal).filter_map(|(axis, &is)| is.then_some(axis)).collect();
        Ok((input, reverse(&kernel, &reversed)?))
    }
}

/// Slides `kernel` over `input`. The result has elements of type `ty`, summed as in [`super::dot_general`].
pub fn convolution(
    input: &DenseElements,
    kernel: &DenseElements,
    attributes: &Convolution<'_>,
    ty: ElementType,
) -> Result<DenseElements> {
    let Convolution { feature_group_count: feature_groups, batch_group_count: batch_groups, .. } =
        *attributes;
    let (input, kernel) = attributes.arrange(input, kernel)?;
    let rank = input.rank();
    let (batch, features) = (input.shape()[0], input.shape()[rank - 1]);
    let (window_shape, group_features, outputs) =
        (&kernel.shape()[..rank - 2], kernel.shape()[rank - 2], kernel.shape()[rank - 1]);
    let groups = feature_groups.max(batch_groups);
    require!(
        feature_groups.min(batch_groups) == 1
            && batch % batch_groups == 0
            && outputs % groups == 0
            && group_features.checked_mul(feature_groups) == Some(features),
        "{feature_groups} feature groups and {batch_groups} batch groups do not fit the input and the kernel"
    );
    let geometry = attributes.window.geometry(&input.shape()[1..rank - 1], window_shape)?;
    let order = join(&[&[attributes.output_batch], attributes.output_spatial, &[attributes.output_feature]]);
    require!(other_axes(&order, rank)?.is_empty(), "the output's axes {order:?} leave one out");
    let row_shape = join(&[&[batch / batch_groups], &geometry.placements]);
    let shape = join(&[&row_shape, &[outputs]]);
    let (wide, count) = (accumulator_type(ty)?, checked_count(&shape)?);
    if count == 0 || kernel.is_empty() {
        return DenseElements::splat(ty, &pick(&shape, &inverse(&order)), Scalar::Int(0));
    }

    let spatial_only = |list: &[i64]| join(&[&[0], list, &[0]]);
    let [low, high, interior] =
        [&geometry.low, &geometry.high, &geometry.interior].map(|list| spatial_only(list));
    let zero = DenseElements::splat(wide, &[], Scalar::Int(0))?;
    let padded = pad(&convert(&input, wide)?, &zero, &low, &high, &interior)?;
    let strides = padded.strides();
    let (placements, elements) = geometry.walks(&strides[1..]);
    let patches = Patches {
        source: padded.bytes(),
        layout: Strided::new(
            &join(&[&row_shape, window_shape, &[group_features]]),
            &join(&[&strides[..1], &placements.strides, &elements.strides, &strides[rank - 1..]]),
        ),
        group_stride: if batch_groups > 1 {
            row_shape[0] * strides[0]
        } else {
            group_features * strides[rank - 1]
        },
    };
    let kernel = convert(&kernel, wide)?;
    let weights = kernel.expanded()?;
    let weights = Matrix {
        columns: (outputs / groups) as usize,
        ..Matrix::row_major(&weights, product(&kernel.shape()[..rank - 1]), outputs as usize)
    };
    let mut buffer = Buffer::new(count, wide.byte_width())?;
    patches.multiply(wide, weights, buffer.bytes_mut())?;
    transpose(&convert(&DenseElements::from_buffer(wide, &shape, buffer)?, ty)?, &inverse(&order))
}

/// For each group, a matrix with a row for each placement of the window, holding what lies under it.
struct Patches<'a> {
    source: &'a [u8],
    layout: Strided,
    group_stride: i64,
}

impl Patches<'_> {
    /// `weights` are the first group's columns of the kernel. The other groups' follow, as they do in `out`.
    fn multiply(&self, ty: ElementType, weights: Matrix<'_>, out: &mut [u8]) -> Result<()> {
        let (width, patch_len) = (ty.byte_width(), weights.rows);
        let (row_bytes, group_bytes) = (weights.row_stride * width, weights.columns * width);
        let piece_rows = (PATCH_BYTES / (patch_len * width)).clamp(16, 1024).min(out.len() / row_bytes);
        let piece_bytes = piece_rows * row_bytes;
        fill_units(out, piece_bytes, piece_bytes.saturating_mul(patch_len), &|first_piece, out| {
            let mut patches = Buffer::new((piece_rows * patch_len) as u64, width)?;
            let mut products = Buffer::new(piece_rows as u64, group_bytes)?;
            for (piece, out) in (first_piece..).zip(out.chunks_mut(piece_bytes)) {
                let rows = out.len() / row_bytes;
                let patches = &mut patches.bytes_mut()[..rows * patch_len * width];
                let products = &mut products.bytes_mut()[..rows * group_bytes];
                for group in 0..row_bytes / group_bytes {
                    let origin = group as i64 * self.group_stride;
                    self.layout.read(self.source, width, origin, piece * piece_rows * patch_len, patches);
                    let weights = Matrix { bytes: &weights.bytes[group * group_bytes..], ..weights };
                    multiply(ty, Matrix::row_major(patches, rows, patch_len), weights, products)?;
                    for (row, sums) in out.chunks_mut(row_bytes).zip(products.chunks(group_bytes)) {
                        row[group * group_bytes..][..group_bytes].copy_from_slice(sums);
                    }
                }
            }
            Ok(())
        })
    }
}
