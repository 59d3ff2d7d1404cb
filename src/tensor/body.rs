//! The functions that reductions, scatters and sorts are given, and the ways to call them.

use super::buffer::Buffer;
use super::elementwise::{Kernel, unsupported};
use super::error::{Result, require};
use super::shape::checked_count;
use super::strided::Expanded;
use super::{BinaryOp, Comparison, DenseElements, ElementType};

/// A function from rank-0 tensors to rank-0 tensors. An error ends the kernel that called it.
pub type Callback<'a> = &'a mut dyn FnMut(&[DenseElements]) -> Result<Vec<DenseElements>>;

/// How to combine what has accumulated so far with a new element.
pub enum Body<'a> {
    /// `op(accumulated, new)`, on one input, in direct loops.
    Op(BinaryOp),
    /// The new element.
    Replace,
    /// Takes the accumulated value of each input, then the new element of each, and gives a value for each.
    Callback(Callback<'a>),
}

/// A test on two positions of one or more tensors.
pub enum Comparator<'a> {
    /// Compares the elements of the first tensor.
    Compare(Comparison),
    /// Takes the two elements of the first tensor, then those of the second and so on, and gives an `i1`.
    Callback(Callback<'a>),
}

fn element(ty: ElementType, bytes: &[u8], index: usize) -> Result<DenseElements> {
    let width = ty.byte_width();
    DenseElements::from_buffer(ty, &[], Buffer::copy_of(&bytes[index * width..][..width])?)
}

/// Checks that there are inputs, of one shape, and that they are numbers.
pub(super) fn common_shape(inputs: &[DenseElements]) -> Result<&[i64]> {
    require!(!inputs.is_empty(), "expected at least one input");
    let shape = inputs[0].shape();
    for input in inputs {
        require!(input.shape() == shape, "inputs have different shapes, {shape:?} and {:?}", input.shape());
        if input.element_type() == ElementType::String {
            return Err(unsupported(format_args!("A kernel with a body"), ElementType::String));
        }
    }
    Ok(shape)
}

/// Checks that two lists of tensors have the same element types.
pub(super) fn require_same_types(a: &[DenseElements], b: &[DenseElements]) -> Result<()> {
    require!(
        a.iter().map(DenseElements::element_type).eq(b.iter().map(DenseElements::element_type)),
        "each input needs one initial value or update, of its own element type"
    );
    Ok(())
}

pub(super) fn expand_all(inputs: &[DenseElements]) -> Result<Vec<Expanded<'_>>> {
    inputs.iter().map(DenseElements::expanded).collect()
}

/// Applies a callback at each index of the inputs, which gives one element of type `ty`.
pub fn map(inputs: &[DenseElements], ty: ElementType, callback: Callback<'_>) -> Result<DenseElements> {
    let shape = common_shape(inputs)?;
    let count = if inputs.iter().all(DenseElements::is_splat) { 1 } else { inputs[0].len() };
    let mut buffer = Buffer::new(count, ty.byte_width())?;
    for (index, slot) in buffer.bytes_mut().chunks_exact_mut(ty.byte_width()).enumerate() {
        let argument =
            |x: &DenseElements| element(x.element_type(), x.bytes(), if x.is_splat() { 0 } else { index });
        let results = call(callback, &inputs.iter().map(argument).collect::<Result<Vec<_>>>()?, &[ty])?;
        slot.copy_from_slice(results[0].bytes());
    }
    DenseElements::from_buffer(ty, shape, buffer)
}

fn call(
    callback: Callback<'_>,
    arguments: &[DenseElements],
    types: &[ElementType],
) -> Result<Vec<DenseElements>> {
    let results = callback(arguments)?;
    require!(
        results.iter().map(DenseElements::element_type).eq(types.iter().copied())
            && results.iter().all(|result| result.len() == 1 && result.strings().is_none()),
        "the body must give one element of each of the types {types:?}"
    );
    Ok(results)
}

/// Tensors that are being updated in place through a [`Body`].
pub(super) struct Accumulator<'a> {
    body: Body<'a>,
    kernel: Option<Kernel>,
    types: Vec<ElementType>,
    columns: Vec<Buffer>,
    previous: Vec<[u64; 2]>,
}

impl<'a> Accumulator<'a> {
    /// Starts from tensors of shape `shape`, or splats.
    pub fn new(initial: &[DenseElements], shape: &[i64], body: Body<'a>) -> Result<Self> {
        let types: Vec<_> = initial.iter().map(DenseElements::element_type).collect();
        let kernel = match (&body, &types[..]) {
            (Body::Op(op), &[ty]) => Some(op.kernel(ty)?),
            _ => None,
        };
        require!(kernel.is_some() || !matches!(body, Body::Op(_)), "a binary function reduces one input");
        let count = checked_count(shape)?;
        let columns = initial.iter().map(|x| x.to_buffer(count)).collect::<Result<_>>()?;
        Ok(Self { body, kernel, types, columns, previous: Vec::new() })
    }

    /// Combines `len` elements of each source, from index `from` on, into those from `at` on.
    pub fn combine(&mut self, at: usize, sources: &[Expanded<'_>], from: usize, len: usize) -> Result<()> {
        if let Body::Callback(callback) = &mut self.body {
            let mut arguments = Vec::with_capacity(2 * sources.len());
            for step in 0..len {
                arguments.clear();
                for (&ty, column) in self.types.iter().zip(&self.columns) {
                    arguments.push(element(ty, column.bytes(), at + step)?);
                }
                for (&ty, source) in self.types.iter().zip(sources) {
                    arguments.push(element(ty, source, from + step)?);
                }
                for (result, column) in call(callback, &arguments, &self.types)?.iter().zip(&mut self.columns)
                {
                    let bytes = result.bytes();
                    column.bytes_mut()[(at + step) * bytes.len()..][..bytes.len()].copy_from_slice(bytes);
                }
            }
            return Ok(());
        }
        for ((&ty, column), source) in self.types.iter().zip(&mut self.columns).zip(sources) {
            let width = ty.byte_width();
            let slots = &mut column.bytes_mut()[at * width..][..len * width];
            let source = &source[from * width..][..len * width];
            let Some(kernel) = &self.kernel else {
                slots.copy_from_slice(source);
                continue;
            };
            const BLOCK_BYTES: usize = 4096;
            self.previous.resize(BLOCK_BYTES / 16, [0; 2]);
            let mut runner = kernel.runner(ty, ty);
            for (slots, source) in slots.chunks_mut(BLOCK_BYTES).zip(source.chunks(BLOCK_BYTES)) {
                let previous = &mut bytemuck::cast_slice_mut(&mut self.previous)[..slots.len()];
                previous.copy_from_slice(slots);
                runner.run(&[previous, source], slots)?;
            }
        }
        Ok(())
    }

    pub fn finish(self, shape: &[i64]) -> Result<Vec<DenseElements>> {
        let columns = self.types.into_iter().zip(self.columns);
        columns.map(|(ty, column)| DenseElements::from_buffer(ty, shape, column)).collect()
    }
}

/// A [`Comparator`] as a test on two row-major positions.
pub(super) type PositionTest<'a> = &'a mut dyn FnMut(usize, usize) -> Result<bool>;

impl Comparator<'_> {
    /// Runs `user` with this comparator bound to the elements of `inputs`.
    pub(super) fn bind(
        self,
        inputs: &[DenseElements],
        user: &mut dyn FnMut(PositionTest<'_>) -> Result<()>,
    ) -> Result<()> {
        let columns = expand_all(inputs)?;
        match self {
            Self::Compare(comparison) => {
                let (ty, bytes) = (inputs[0].element_type(), &columns[0]);
                let at = |position: usize| &bytes[position * ty.byte_width()..][..ty.byte_width()];
                let kernel = comparison.kernel(ty)?;
                let mut runner = kernel.runner(ty, ElementType::BOOL);
                user(&mut |a, b| {
                    let mut outcome = [0];
                    runner.run(&[at(a), at(b)], &mut outcome)?;
                    Ok(outcome == [1])
                })
            }
            Self::Callback(callback) => user(&mut |a, b| {
                let mut arguments = Vec::with_capacity(2 * inputs.len());
                for (ty, bytes) in inputs.iter().map(DenseElements::element_type).zip(&columns) {
                    arguments.extend([element(ty, bytes, a)?, element(ty, bytes, b)?]);
                }
                Ok(call(callback, &arguments, &[ElementType::BOOL])?[0].bytes() == [1])
            }),
        }
    }
}
