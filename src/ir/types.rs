//! Types, and how two of them relate.

use super::{Attr, Context, MAX_ELEMENTS, MAX_RANK, Type};
use crate::tensor::{DenseElements, ElementType, QuantizedType, Shape, element_count};

/// The size of an axis that is not known before run time, written `?`.
pub const DYNAMIC: i64 = -1;

/// What a [`Type`] stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeData {
    /// A number or a string, such as `f32`.
    Scalar(ElementType),
    /// `!quant.uniform<…>`, per tensor or per axis.
    Quantized(Box<QuantizedType>),
    /// `tensor<…>`.
    Tensor(TensorType),
    /// `tuple<…>`.
    Tuple(Box<[Type]>),
    /// `(inputs) -> results`.
    Function {
        /// The types of the arguments.
        inputs: Box<[Type]>,
        /// The types of the results.
        results: Box<[Type]>,
    },
    /// Any other type, kept as it came.
    Opaque {
        /// Its whole spelling.
        text: Box<str>,
        /// The tensor types between its angle brackets, as in `!tf_type.resource<tensor<4xf32>>`.
        subtypes: Box<[Type]>,
    },
}

/// The parts of a tensor type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TensorType {
    /// The sizes, with [`DYNAMIC`] for `?`; `None` if the rank is unknown.
    pub shape: Option<Shape>,
    /// The type of the elements.
    pub element: Type,
    /// The attribute after the comma, if any.
    pub encoding: Option<Attr>,
}

pub(super) struct TypeEntry {
    data: TypeData,
    element_type: Option<ElementType>,
    static_count: Option<u64>,
    is_mutable: bool,
    depth: usize,
    member_count: usize,
}

impl Context {
    /// Uniques a type.
    pub fn ty(&self, data: TypeData) -> Type {
        match data {
            TypeData::Tensor(TensorType { shape, element, encoding: None }) => {
                self.tensor_of(shape.as_deref(), element)
            }
            data => {
                Type(self.types.intern(data, |data, entry| *data == entry.data, |data| self.type_entry(data)))
            }
        }
    }

    fn type_entry(&self, data: TypeData) -> TypeEntry {
        let deepest = |types: &[Type]| types.iter().map(|&ty| self.type_depth(ty)).max().unwrap_or(0);
        let (mut element_type, mut static_count, mut is_mutable) = (None, None, false);
        let inner = match &data {
            TypeData::Scalar(scalar) => {
                element_type = Some(*scalar);
                0
            }
            TypeData::Quantized(_) => 0,
            TypeData::Tensor(tensor) => {
                let element = self.types.get(tensor.element.0);
                (element_type, is_mutable) = (element.element_type, element.is_mutable);
                static_count =
                    tensor.shape.as_deref().filter(|s| !s.contains(&DYNAMIC)).and_then(element_count);
                element.depth.max(tensor.encoding.map_or(0, |encoding| self.attr_depth(encoding)))
            }
            TypeData::Tuple(members) => {
                is_mutable = members.iter().any(|&member| self.is_mutable(member));
                deepest(members)
            }
            TypeData::Function { inputs, results } => deepest(inputs).max(deepest(results)),
            TypeData::Opaque { text, subtypes } => {
                is_mutable = self.registry().dialects().iter().any(|dialect| dialect.is_mutable_type(text));
                deepest(subtypes)
            }
        };
        let members = if let TypeData::Tuple(members) = &data { &members[..] } else { &[] };
        let member_count =
            members.iter().map(|&ty| self.member_count(ty)).fold(members.len(), usize::saturating_add);
        TypeEntry { data, element_type, static_count, is_mutable, depth: inner + 1, member_count }
    }

    /// What the type stands for.
    #[inline]
    pub fn type_data(&self, ty: Type) -> &TypeData {
        &self.types.get(ty.0).data
    }

    pub(crate) fn type_depth(&self, ty: Type) -> usize {
        self.types.get(ty.0).depth
    }

    /// The members of a tuple type, nested ones included.
    pub(crate) fn member_count(&self, ty: Type) -> usize {
        self.types.get(ty.0).member_count
    }

    /// A scalar type, such as `f32`.
    pub fn scalar(&self, element: ElementType) -> Type {
        self.ty(TypeData::Scalar(element))
    }

    /// `!quant.uniform<…>`.
    pub fn quantized_type(&self, quantized: QuantizedType) -> Type {
        self.ty(TypeData::Quantized(Box::new(quantized)))
    }

    /// A ranked tensor type of numbers or strings.
    pub fn tensor(&self, shape: &[i64], element: ElementType) -> Type {
        self.tensor_of(Some(shape), self.scalar(element))
    }

    /// A tensor type of any element type, unranked if `shape` is `None`.
    pub fn tensor_of(&self, shape: Option<&[i64]>, element: Type) -> Type {
        // These are asked for so often that the key borrows its shape.
        let is_it = |_: &_, entry: &TypeEntry| {
            matches!(&entry.data, TypeData::Tensor(it)
                if it.element == element && it.encoding.is_none() && it.shape.as_deref() == shape)
        };
        let data =
            || TypeData::Tensor(TensorType { shape: shape.map(Shape::from_slice), element, encoding: None });
        Type(self.types.intern((shape, element), is_it, |_| self.type_entry(data())))
    }

    /// A ranked tensor type, unless a size is negative or it is beyond the limits on rank and elements.
    pub fn checked_tensor(&self, shape: &[i64], element: Type) -> Option<Type> {
        is_within_limits(shape).then(|| self.tensor_of(Some(shape), element))
    }

    /// The type of a value that has these elements and is said to be of the type `said`, which only tells whether
    /// it is a tensor and how it is quantized.
    pub(crate) fn type_holding(&self, elements: &DenseElements, said: Type) -> Type {
        match self.tensor_type(said) {
            Some(tensor) if self.quantized(said).is_some() => {
                self.tensor_of(Some(elements.shape()), tensor.element)
            }
            Some(_) => self.type_of(elements),
            None => said,
        }
    }

    /// The type of a constant.
    pub fn type_of(&self, elements: &DenseElements) -> Type {
        self.tensor(elements.shape(), elements.element_type())
    }

    /// A type that is kept as this text, and has no types inside.
    pub(crate) fn opaque_type(&self, text: &str) -> Type {
        self.ty(TypeData::Opaque { text: text.into(), subtypes: Box::default() })
    }

    /// A function type.
    pub fn function_type(&self, inputs: &[Type], results: &[Type]) -> Type {
        self.ty(TypeData::Function { inputs: inputs.into(), results: results.into() })
    }

    /// The inputs and results of a function type.
    pub fn signature(&self, ty: Type) -> Option<(&[Type], &[Type])> {
        match self.type_data(ty) {
            TypeData::Function { inputs, results } => Some((inputs, results)),
            _ => None,
        }
    }

    /// The parts of a tensor type.
    #[inline]
    pub fn tensor_type(&self, ty: Type) -> Option<&TensorType> {
        match self.type_data(ty) {
            TypeData::Tensor(tensor) => Some(tensor),
            _ => None,
        }
    }

    /// The sizes of a ranked tensor type.
    #[inline]
    pub fn shape(&self, ty: Type) -> Option<&[i64]> {
        self.tensor_type(ty)?.shape.as_deref()
    }

    /// The sizes of a tensor type, if all of them are known.
    pub fn static_shape(&self, ty: Type) -> Option<&[i64]> {
        self.static_count(ty).and(self.shape(ty))
    }

    /// The number of elements of a tensor type whose sizes are all known.
    #[inline]
    pub fn static_count(&self, ty: Type) -> Option<u64> {
        self.types.get(ty.0).static_count
    }

    /// Like [`static_count`](Self::static_count), but a scalar has one element.
    pub(crate) fn known_count(&self, ty: Type) -> Option<u64> {
        self.static_count(ty).or_else(|| matches!(self.type_data(ty), TypeData::Scalar(_)).then_some(1))
    }

    /// A tensor's element type; any other type is its own.
    pub fn element(&self, ty: Type) -> Type {
        self.tensor_type(ty).map_or(ty, |tensor| tensor.element)
    }

    /// The kind of number or string that a tensor or scalar type holds. A quantized type holds neither.
    #[inline]
    pub fn element_type(&self, ty: Type) -> Option<ElementType> {
        self.types.get(ty.0).element_type
    }

    /// The quantized type that this is, or that its elements have.
    #[inline]
    pub fn quantized(&self, ty: Type) -> Option<&QuantizedType> {
        if self.element_type(ty).is_none()
            && let TypeData::Quantized(quantized) = self.type_data(self.element(ty))
        {
            Some(quantized)
        } else {
            None
        }
    }

    /// The elements of a constant of this type: for a quantized type, the integers that store it.
    #[inline]
    pub fn stored_type(&self, ty: Type) -> Option<ElementType> {
        self.element_type(ty).or_else(|| self.quantized(ty).map(QuantizedType::storage))
    }

    /// Whether it is a tensor of numbers or strings, without an encoding.
    #[inline]
    pub(crate) fn is_plain_tensor(&self, ty: Type) -> bool {
        let entry = self.types.get(ty.0);
        entry.element_type.is_some()
            && matches!(entry.data, TypeData::Tensor(TensorType { encoding: None, .. }))
    }

    /// Whether a value of this type can change after it is made, so that reading it is an effect.
    #[inline]
    pub fn is_mutable(&self, ty: Type) -> bool {
        self.types.get(ty.0).is_mutable
    }

    /// Whether any type met so far [is mutable](Self::is_mutable).
    pub(crate) fn has_mutable_types(&self) -> bool {
        (0..self.types.len() as u32).any(|ty| self.is_mutable(Type(ty)))
    }

    /// Whether one value could have both types.
    #[inline]
    pub fn compatible(&self, a: Type, b: Type) -> bool {
        self.refine(a, b).is_some()
    }

    /// `ty` with the sizes that only `other` knows filled in, or `None` if they contradict each other.
    ///
    /// A type with an encoding stays as it is, since the encoding may describe its unknown sizes.
    #[inline]
    pub fn refine(&self, ty: Type, other: Type) -> Option<Type> {
        if ty == other { Some(ty) } else { self.refine_unequal(ty, other) }
    }

    fn refine_unequal(&self, ty: Type, other: Type) -> Option<Type> {
        match (self.type_data(ty), self.type_data(other)) {
            (TypeData::Tensor(a), TypeData::Tensor(b)) => {
                self.refine(a.element, b.element)?;
                let shape = match (&a.shape, &b.shape) {
                    (Some(a), Some(b)) => Some(merge_shapes(a, b)?),
                    (a, b) => a.clone().or_else(|| b.clone()),
                };
                Some(if a.encoding.is_some() { ty } else { self.tensor_of(shape.as_deref(), a.element) })
            }
            (TypeData::Tuple(a), TypeData::Tuple(b)) => {
                (a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| self.compatible(a, b))).then_some(ty)
            }
            // Parameters, such as a resource's subtype, are for the dialect to compare.
            (TypeData::Opaque { text: a, .. }, TypeData::Opaque { text: b, .. }) => {
                (a.split('<').next() == b.split('<').next()).then_some(ty)
            }
            _ => None,
        }
    }
}

/// The product of the sizes that are known and not zero, unless one is negative or it overflows.
pub(crate) fn extent(shape: &[i64]) -> Option<u64> {
    let mut known = shape.iter().filter(|&&size| size != DYNAMIC && size != 0);
    known.try_fold(1u64, |product, &size| product.checked_mul(size.try_into().ok()?))
}

/// Whether a tensor type may have these sizes.
pub(crate) fn is_within_limits(shape: &[i64]) -> bool {
    shape.len() <= MAX_RANK && extent(shape).is_some_and(|count| count <= MAX_ELEMENTS)
}

fn merge_shapes(a: &[i64], b: &[i64]) -> Option<Shape> {
    let merge = |(&a, &b): (&i64, &i64)| (a == b || a == DYNAMIC || b == DYNAMIC).then_some(a.max(b));
    if a.len() == b.len() { a.iter().zip(b).map(merge).collect() } else { None }
}

/// The size that costs assume for a `?`.
const ASSUMED_SIZE: u64 = 8;

impl Context {
    /// The number of elements of a type, with a guess for each unknown size.
    pub fn estimated_count(&self, ty: Type) -> u64 {
        self.static_count(ty).unwrap_or_else(|| {
            match self.tensor_type(ty).map(|tensor| tensor.shape.as_deref()) {
                None => 0,
                Some(None) => ASSUMED_SIZE * ASSUMED_SIZE,
                Some(Some(shape)) => shape.iter().fold(1, |count: u64, &size| {
                    count.saturating_mul(size.try_into().unwrap_or(ASSUMED_SIZE))
                }),
            }
        })
    }

    /// The bytes that a value of this type takes, with a guess for each unknown size.
    pub fn estimated_bytes(&self, ty: Type) -> u64 {
        let width = self.stored_type(ty).map_or(0, |element| element.byte_width());
        self.estimated_count(ty).saturating_mul(width as u64)
    }
}
