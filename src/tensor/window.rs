//! Windows that slide over a tensor: their geometry, `reduce_window` and `select_and_scatter`.

use std::slice::from_ref;

use super::body::{Accumulator, Body, Comparator, common_shape, expand_all, require_same_types};
use super::error::{Result, require};
use super::reduce::{Walk, fold_in_order, require_initial_values};
use super::shape::{advance, checked_count, checked_size, row_major_strides};
use super::{DenseElements, Shape, pad};

/// How a window moves. Each list has an entry for each axis, or is empty for the default: no padding, and 1 otherwise.
#[derive(Clone, Copy, Debug, Default)]
pub struct Window<'a> {
    /// The distance from one placement to the next.
    pub strides: &'a [i64],
    /// Elements added before the input, or removed if negative.
    pub padding_low: &'a [i64],
    /// Elements added after the input, or removed if negative.
    pub padding_high: &'a [i64],
    /// The distance at which the input's elements are spread before padding.
    pub base_dilations: &'a [i64],
    /// The distance between the window's elements.
    pub window_dilations: &'a [i64],
}

/// A [`Window`] of known size on an input of known shape, with the defaults filled in.
pub(super) struct Geometry {
    sizes: Shape,
    strides: Shape,
    dilations: Shape,
    pub low: Shape,
    pub high: Shape,
    pub interior: Shape,
    /// The number of placements along each axis.
    pub placements: Shape,
}

impl Window<'_> {
    /// The number of placements along each axis for a window of shape `sizes` on an input of shape `shape`.
    pub fn placements(&self, shape: &[i64], sizes: &[i64]) -> Result<Shape> {
        Ok(self.geometry(shape, sizes)?.placements)
    }

    pub(super) fn geometry(&self, shape: &[i64], sizes: &[i64]) -> Result<Geometry> {
        let rank = shape.len();
        require!(sizes.len() == rank, "a window of shape {sizes:?} does not fit rank {rank}");
        let filled = |list: &[i64], default: i64| -> Result<Shape> {
            require!(list.is_empty() || list.len() == rank, "{list:?} does not have {rank} entries");
            require!(default == 0 || list.iter().all(|&entry| entry > 0), "{list:?} is not positive");
            Ok(if list.is_empty() { Shape::from_elem(default, rank) } else { Shape::from_slice(list) })
        };
        let (strides, dilations) = (filled(self.strides, 1)?, filled(self.window_dilations, 1)?);
        let (low, high) = (filled(self.padding_low, 0)?, filled(self.padding_high, 0)?);
        let spread = filled(self.base_dilations, 1)?;
        let extent = |size: i64, dilation: i64| ((i128::from(size) - 1) * i128::from(dilation) + 1).max(0);
        let mut placements = Shape::new();
        for axis in 0..rank {
            let padded = i128::from(low[axis]) + extent(shape[axis], spread[axis]) + i128::from(high[axis]);
            let room = padded - extent(sizes[axis], dilations[axis]);
            let fits = padded > 0 && room >= 0;
            placements.push(if fits { checked_size(room / i128::from(strides[axis]) + 1)? } else { 0 });
        }
        let interior = spread.iter().map(|dilation| dilation - 1).collect();
        Ok(Geometry { sizes: Shape::from_slice(sizes), strides, dilations, low, high, interior, placements })
    }
}

impl Geometry {
    /// The placements, and the elements of one, in a padded input with the given strides.
    pub fn walks(&self, input_strides: &[i64]) -> (Walk, Walk) {
        // A product can only overflow along an axis of size 1, where it is never used.
        let walk = |shape: &Shape, steps: &Shape| Walk {
            shape: shape.clone(),
            strides: steps
                .iter()
                .zip(input_strides)
                .map(|(step, &stride)| step.wrapping_mul(stride))
                .collect(),
        };
        (walk(&self.placements, &self.strides), walk(&self.sizes, &self.dilations))
    }
}

/// Reduces each placement of a window of shape `sizes`, in order. Padding holds the initial value.
pub fn reduce_window(
    inputs: &[DenseElements],
    initial: &[DenseElements],
    sizes: &[i64],
    window: &Window<'_>,
    body: Body<'_>,
) -> Result<Vec<DenseElements>> {
    let geometry = window.geometry(common_shape(inputs)?, sizes)?;
    require_initial_values(inputs, initial)?;
    require!(sizes.iter().all(|&size| size > 0), "a window of shape {sizes:?} is empty");
    if checked_count(&geometry.placements)? == 0 {
        return inputs.iter().map(|x| DenseElements::empty(x.element_type(), &geometry.placements)).collect();
    }
    let pad = |(x, value)| pad(x, value, &geometry.low, &geometry.high, &geometry.interior);
    let padded = inputs.iter().zip(initial).map(pad).collect::<Result<Vec<_>>>()?;
    let (placements, elements) = geometry.walks(&row_major_strides(padded[0].shape()));
    fold_in_order(&padded, initial, &placements, &elements, body)
}

/// Picks an element of `x` in each placement of a window, and combines that placement's element of
/// `source` into the result there. `select` says whether the pick so far beats the next element.
pub fn select_and_scatter(
    x: &DenseElements,
    source: &DenseElements,
    initial: &DenseElements,
    sizes: &[i64],
    window: &Window<'_>,
    select: Comparator<'_>,
    scatter: Body<'_>,
) -> Result<DenseElements> {
    let shape = common_shape(from_ref(x))?;
    let geometry = window.geometry(shape, sizes)?;
    require!(
        common_shape(from_ref(source))? == &geometry.placements[..],
        "the source needs an element for each window"
    );
    require!(initial.len() == 1, "an initial value has one element");
    require_same_types(from_ref(source), from_ref(initial))?;
    require!(sizes.iter().all(|&size| size > 0), "a window of shape {sizes:?} is empty");
    let is_dense =
        geometry.interior.iter().all(|&gap| gap == 0) && geometry.dilations.iter().all(|&step| step == 1);
    require!(is_dense, "select_and_scatter takes no dilations");
    if x.is_empty() || source.is_empty() {
        return initial.view(initial.element_type(), shape);
    }
    let mut accumulator = Accumulator::new(from_ref(initial), shape, scatter)?;
    let (sources, strides) = (expand_all(from_ref(source))?, row_major_strides(shape));
    select.bind(from_ref(x), &mut |beats| {
        let mut placement = Shape::from_elem(0, shape.len());
        for source_position in 0..source.len() as usize {
            // Only the part of the window that lies inside `x` takes part.
            let (mut origin, mut inside) = (0, Shape::new());
            for axis in 0..shape.len() {
                let start = i128::from(placement[axis]) * i128::from(geometry.strides[axis])
                    - i128::from(geometry.low[axis]);
                let clip = |position: i128| position.clamp(0, shape[axis].into()) as i64;
                origin += clip(start) * strides[axis];
                inside.push(clip(start + i128::from(sizes[axis])) - clip(start));
            }
            if !inside.contains(&0) {
                let (mut picked, mut index) = (origin as usize, Shape::from_elem(0, shape.len()));
                while advance(&mut index, &inside) {
                    let next =
                        origin + index.iter().zip(&strides).map(|(step, stride)| step * stride).sum::<i64>();
                    if !beats(picked, next as usize)? {
                        picked = next as usize;
                    }
                }
                accumulator.combine(picked, &sources, source_position, 1)?;
            }
            advance(&mut placement, &geometry.placements);
        }
        Ok(())
    })?;
    Ok(accumulator.finish(shape)?.remove(0))
}
