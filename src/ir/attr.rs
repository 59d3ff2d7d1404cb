//! Attributes: the constant data on ops.

use smallvec::SmallVec;

use super::{Attr, Context, DenseResource, DialectAttr, Entries, Entry, Name, ResourceContents, Type};
use crate::tensor::{DenseElements, ElementType, FloatFormat, bitcast};

/// What an [`Attr`] stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AttrData {
    /// `unit`: only its presence counts.
    Unit,
    /// `true` or `false`.
    Bool(bool),
    /// An integer and its type. Unsigned values are zero-extended, all others sign-extended.
    Int(i64, ElementType),
    /// The bits of a float, and their format.
    Float(u64, FloatFormat),
    /// A string of any bytes.
    String(Box<[u8]>),
    /// `@a` or `@a::@b`.
    Symbol(SmallVec<[Name; 2]>),
    /// `[a, b]`.
    Array(Box<[Attr]>),
    /// `array<i64: 1, 2>`. Floats are held as their bits.
    DenseArray(ElementType, SmallVec<[i64; 6]>),
    /// `{a = 1}`, sorted by key. Build one with [`Context::dictionary`].
    Dictionary(Box<[Entry]>),
    /// `dense<…> : type`.
    Dense(Type, DenseElements),
    /// `dense_resource<key> : type`.
    Resource(DenseResource),
    /// A type used as an attribute.
    Type(Type),
    /// `#dialect<kind CASE>`: the kind as `dialect.kind`, and the case.
    Enum(Name, Name),
    /// An attribute that a [`RecordDef`](super::RecordDef) describes: its spelling and its fields.
    Record(Box<str>, Box<[Entry]>),
    /// `#dialect.name<…>`, as a value of a type that the dialect chooses.
    Dialect(DialectAttr),
    /// Any other attribute, kept as it came.
    Opaque(Box<str>),
}

pub(super) struct AttrEntry {
    pub data: AttrData,
    depth: usize,
}

impl Context {
    /// Uniques an attribute.
    pub fn attr(&self, data: AttrData) -> Attr {
        let make = |data| {
            if let AttrData::Dense(_, elements) = &data {
                self.payloads().add(Attr(self.attrs.len() as u32), elements);
            }
            let inner = match &data {
                AttrData::Dense(ty, _)
                | AttrData::Resource(DenseResource { ty, .. })
                | AttrData::Type(ty) => Some(self.type_depth(*ty)),
                data => children(data).map(|child| self.attr_depth(child)).max(),
            };
            AttrEntry { data, depth: inner.unwrap_or(0) + 1 }
        };
        let newest = children(&data).map(Attr::index).max().unwrap_or(0);
        Attr(self.attrs.intern_near(newest, data, |data, entry| *data == entry.data, make))
    }

    /// What the attribute stands for.
    #[inline]
    pub fn attr_data(&self, attr: Attr) -> &AttrData {
        &self.attrs.get(attr.0).data
    }

    pub(crate) fn attr_depth(&self, attr: Attr) -> usize {
        self.attrs.get(attr.0).depth
    }

    /// `true` or `false`.
    pub fn bool_attr(&self, value: bool) -> Attr {
        self.attr(AttrData::Bool(value))
    }

    /// An `i64` attribute.
    pub fn int_attr(&self, value: i64) -> Attr {
        self.attr(AttrData::Int(value, ElementType::I64))
    }

    /// A float attribute, rounded to `format`.
    pub fn float_attr(&self, value: f64, format: FloatFormat) -> Attr {
        self.attr(AttrData::Float(format.encode(value), format))
    }

    /// A string attribute.
    pub fn string_attr(&self, value: impl AsRef<[u8]>) -> Attr {
        self.attr(AttrData::String(value.as_ref().into()))
    }

    /// `@name`.
    pub fn symbol_attr(&self, name: &str) -> Attr {
        self.attr(AttrData::Symbol([self.name(name)].into_iter().collect()))
    }

    /// `array<i64: …>`.
    pub fn ints_attr(&self, values: &[i64]) -> Attr {
        self.attr(AttrData::DenseArray(ElementType::I64, SmallVec::from_slice(values)))
    }

    /// `[…]`.
    pub fn array_attr(&self, items: impl IntoIterator<Item = Attr>) -> Attr {
        self.attr(AttrData::Array(items.into_iter().collect()))
    }

    /// A dictionary. Of two entries with one key, the first stays.
    pub fn dictionary(&self, entries: impl IntoIterator<Item = Entry>) -> Attr {
        let mut entries: Entries = entries.into_iter().collect();
        entries.sort_by_key(|&(name, _)| self.text(name));
        entries.dedup_by_key(|&mut (name, _)| name);
        self.attr(AttrData::Dictionary(entries[..].into()))
    }

    /// `dense<…>`, of the tensor type that fits the elements.
    pub fn dense_attr(&self, elements: DenseElements) -> Attr {
        self.attr(AttrData::Dense(self.type_of(&elements), elements))
    }

    /// A type as an attribute.
    pub fn type_attr(&self, ty: Type) -> Attr {
        self.attr(AttrData::Type(ty))
    }

    /// The value of a boolean attribute.
    pub fn as_bool(&self, attr: Attr) -> Option<bool> {
        if let AttrData::Bool(value) = self.attr_data(attr) { Some(*value) } else { None }
    }

    /// The value of an integer attribute.
    pub fn as_int(&self, attr: Attr) -> Option<i64> {
        if let AttrData::Int(value, _) = self.attr_data(attr) { Some(*value) } else { None }
    }

    /// The value of a float attribute.
    pub fn as_float(&self, attr: Attr) -> Option<f64> {
        if let AttrData::Float(bits, format) = self.attr_data(attr) {
            Some(format.decode(*bits))
        } else {
            None
        }
    }

    /// The bytes of a string attribute.
    pub fn as_bytes(&self, attr: Attr) -> Option<&[u8]> {
        if let AttrData::String(bytes) = self.attr_data(attr) { Some(bytes) } else { None }
    }

    /// The text of a string attribute that is UTF-8.
    pub fn as_str(&self, attr: Attr) -> Option<&str> {
        str::from_utf8(self.as_bytes(attr)?).ok()
    }

    /// The name in `@name`.
    pub fn as_symbol(&self, attr: Attr) -> Option<&str> {
        self.symbol_in(attr).map(|name| self.text(name))
    }

    pub(super) fn symbol_in(&self, attr: Attr) -> Option<Name> {
        match self.attr_data(attr) {
            AttrData::Symbol(path) if path.len() == 1 => Some(path[0]),
            _ => None,
        }
    }

    /// The values of a dense array of integers or booleans.
    pub fn as_ints(&self, attr: Attr) -> Option<&[i64]> {
        match self.attr_data(attr) {
            AttrData::DenseArray(element, values) if !element.is_float() => Some(values),
            _ => None,
        }
    }

    /// The items of `[…]`.
    pub fn as_array(&self, attr: Attr) -> Option<&[Attr]> {
        if let AttrData::Array(items) = self.attr_data(attr) { Some(items) } else { None }
    }

    /// The entries of a dictionary; any other attribute has none.
    #[inline]
    pub fn entries(&self, attr: Attr) -> &[Entry] {
        if let AttrData::Dictionary(entries) = self.attr_data(attr) { entries } else { &[] }
    }

    /// The attribute under `key`.
    #[inline]
    pub fn lookup(&self, entries: &[Entry], key: &str) -> Option<Attr> {
        entries.iter().find(|&&(name, _)| self.text(name) == key).map(|&(_, attr)| attr)
    }

    /// The elements of a dense attribute, or of a resource that has them.
    #[inline]
    pub fn as_dense(&self, attr: Attr) -> Option<&DenseElements> {
        match self.attr_data(attr) {
            AttrData::Dense(_, elements) => Some(elements),
            AttrData::Resource(DenseResource { contents: ResourceContents::Dense(dense), .. }) => {
                self.as_dense(*dense)
            }
            _ => None,
        }
    }

    /// A dense attribute as it is, or a number as one of rank 0.
    pub(super) fn to_dense(&self, attr: Attr) -> Option<Attr> {
        let (element, bits) = match *self.attr_data(attr) {
            AttrData::Bool(value) => (ElementType::BOOL, value.into()),
            AttrData::Int(value, element) => (element, value as u64),
            AttrData::Float(bits, format) => (ElementType::Float(format), bits),
            _ => return self.as_dense(attr).and(Some(attr)),
        };
        Some(self.dense_attr(DenseElements::from_bits(element, &[], [bits]).ok()?))
    }

    /// What a constant of type `ty` with this dense attribute holds at run time.
    pub(crate) fn stored_elements(&self, attr: Attr, ty: Type) -> Option<DenseElements> {
        let elements = self.as_dense(attr)?;
        match self.quantized(ty) {
            Some(quantized) => bitcast(elements, quantized.storage()).ok(),
            None => Some(elements.clone()),
        }
    }

    /// The type in a type attribute.
    pub fn as_type(&self, attr: Attr) -> Option<Type> {
        if let AttrData::Type(ty) = self.attr_data(attr) { Some(*ty) } else { None }
    }

    /// The value in a dialect's attribute, if it is a `T`.
    pub fn as_dialect_attr<T: 'static>(&self, attr: Attr) -> Option<&T> {
        if let AttrData::Dialect(attr) = self.attr_data(attr) { attr.value() } else { None }
    }

    /// Visits `root` and all that it holds, but for the attributes that `is_new` turns down.
    pub(crate) fn visit_attrs(&self, root: Attr, is_new: &mut impl FnMut(Attr) -> bool) {
        if is_new(root) {
            children(self.attr_data(root)).for_each(|child| self.visit_attrs(child, is_new));
        }
    }
}

fn children(data: &AttrData) -> impl Iterator<Item = Attr> {
    let (items, entries): (&[Attr], &[Entry]) = match data {
        AttrData::Array(items) => (items, &[]),
        AttrData::Dictionary(entries) => (&[], entries),
        AttrData::Resource(DenseResource { contents: ResourceContents::Dense(dense), .. }) => {
            (std::slice::from_ref(dense), &[])
        }
        _ => (&[], &[]),
    };
    items.iter().copied().chain(entries.iter().map(|&(_, attr)| attr))
}
