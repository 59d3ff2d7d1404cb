//! The pointer that rules are made of.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

/// A part of a rule: in the binary if the rule is built in, and else on the heap.
pub(crate) enum Kept<T: ?Sized + 'static> {
    Embedded(&'static T),
    Parsed(Arc<T>),
}

impl<T> Kept<T> {
    pub fn new(value: T) -> Self {
        Self::Parsed(Arc::new(value))
    }
}

impl<T: ?Sized> Deref for Kept<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        match self {
            Self::Embedded(value) => value,
            Self::Parsed(value) => value,
        }
    }
}

impl<T: ?Sized> Clone for Kept<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Embedded(value) => Self::Embedded(value),
            Self::Parsed(value) => Self::Parsed(value.clone()),
        }
    }
}

impl<T: ?Sized + fmt::Debug> fmt::Debug for Kept<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl From<&str> for Kept<str> {
    fn from(text: &str) -> Self {
        Self::Parsed(text.into())
    }
}

impl<T> From<Vec<T>> for Kept<[T]> {
    fn from(items: Vec<T>) -> Self {
        Self::Parsed(items.into())
    }
}

impl<T> FromIterator<T> for Kept<[T]> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::Parsed(items.into_iter().collect())
    }
}

impl<'k, T> IntoIterator for &'k Kept<[T]> {
    type Item = &'k T;
    type IntoIter = std::slice::Iter<'k, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Mutation tests edit copies of rules.
#[cfg(test)]
impl<T: ?Sized + ToOwned> std::ops::DerefMut for Kept<T>
where
    Arc<T>: From<T::Owned>,
{
    fn deref_mut(&mut self) -> &mut T {
        *self = Self::Parsed((**self).to_owned().into());
        let Self::Parsed(copy) = self else { unreachable!("it was just set") };
        Arc::get_mut(copy).expect("the copy is new")
    }
}
